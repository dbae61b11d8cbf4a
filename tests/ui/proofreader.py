"""Records what a frame draws, and finds whatever is cut off or overlaps."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

from pygame import Rect

from game.commands.naming import MOST_LETTERS
from game.ui.panels.top_bar import TopBar
from game.ui.theme import INK
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

# A letter's faint edge, and the rounding of a scaled rectangle, may reach so far.
SLACK = 1


class Mark(NamedTuple):
    # "text" or "frame". A "note" floats over both.
    kind: str
    name: str
    rect: Rect


class RecordingHud(Hud):
    """Marks on the map scroll out of the window and under the panels, so the record starts after them."""

    def start_record(self):
        self.marks, self.first_control, self.cut_labels, self._noting = [], len(self.hotspots), [], False

    def keep(self, name, shows, draw):
        draw()

    def panel(self, name, rect):
        first = len(self.marks)
        super().panel(name, rect)
        self.marks[first:] = [Mark("frame", name, rect.copy())]

    def box(self, rect, fill, border=INK):
        super().box(rect, fill, border)
        if rect.height > 2:
            self.marks.append(Mark("frame", "a box", rect.copy()))

    def note(self, text, *place):
        first = len(self.marks)
        rect = super().note(text, *place)
        self.marks[first:] = [Mark("note", text, rect)]
        return rect

    def blit(self, picture, at, most=None):
        rect = super().blit(picture, at, most)
        ink = picture.image.get_bounding_rect(64).move(self.to_pixel(rect.topleft)).clip(self.to_pixels(rect))
        if self.surface.get_clip() != self.surface.get_rect():
            ink = ink.clip(self.surface.get_clip())
        if picture.text and ink:
            self.marks.append(Mark("text", picture.text, Rect([round(each / self.scale) for each in ink])))
        return rect


def faults_in(player):
    """In the frame that is on show, in words."""
    player.wait(0)
    hud, draw_bar, draw_button, draw_screen = player.app.hud, TopBar.draw, Button.draw, player.screen.draw

    def bar(top_bar, _):
        hud.start_record()
        draw_bar(top_bar, hud)

    def topmost(_):
        """What lies under it is out of use, and it makes the list of controls afresh."""
        hud.start_record()
        hud.first_control = 0
        draw_screen(hud)

    def button(shown, *arguments):
        draw_button(shown, *arguments)
        # One with a long name in it may end in dots.
        if 0 < len(shown.label) < MOST_LETTERS and not shown.icon and hud.marks[-1].name != shown.label:
            hud.cut_labels.append(shown.label)

    hud.__class__ = RecordingHud
    hud.start_record()
    try:
        with (
            patch.object(TopBar, "draw", bar),
            patch.object(Button, "draw", button),
            patch.object(player.screen, "draw", topmost),
        ):
            player.app.frame(0)
    finally:
        hud.__class__ = Hud
    spots = [spot for spot in hud.hotspots[hud.first_control :] if spot.rect and not spot.on_wheel]
    controls = [Mark("control", spot.name, spot.rect) for spot in spots]
    return [*_faults(hud.rect, hud.marks, controls), *(f"the label {each!r} is cut short" for each in hud.cut_labels)]


def words_in(player):
    """All that the frame says, and its tooltips."""
    player.app.hud.inputs += 1
    faults_in(player)
    hud = player.app.hud
    return [*(mark.name for mark in hud.marks if mark.kind != "frame"), *(spot.tooltip for spot in hud.hotspots)]


def _faults(window, marks, controls):
    for mark in (*marks, *controls):
        if not _holds(window, mark.rect):
            yield f"{mark.name!r} leaves the window"
    for under, over in combinations(controls, 2):
        if _meet(under.rect, over.rect, 2) and not _holds(under.rect, over.rect):
            yield f"the controls {under.name!r} and {over.name!r} overlap"
    for under, over in combinations(marks, 2):
        if under.kind == "text" and over.kind != "note" and _meet(under.rect, over.rect):
            if _is_shadow(under, over):
                continue
            yield f"{over.name!r} is drawn over {under.name!r}"
        elif (
            (under.kind, over.kind) == ("frame", "text")
            and _meet(under.rect, over.rect, 2)
            and not _holds(under.rect, over.rect)
        ):
            yield f"{over.name!r} crosses the edge of {under.name}"


def _is_shadow(under, over):
    return under.name == over.name and under.rect.inflate(10, 10).contains(over.rect)


def _holds(outer, inner):
    return outer.inflate(2 * SLACK, 2 * SLACK).contains(inner)


def _meet(a, b, slack=SLACK):
    return min(a.clip(b).size) > slack

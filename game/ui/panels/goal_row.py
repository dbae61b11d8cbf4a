"""One goal in full: a meter to each thing that it counts, its terms, and how it is expected to end."""

from pygame import Rect

from game.queries.goals import Standing, State, Tally
from game.queries.wording import capitalised
from game.ui import theme
from game.ui.camera import Point
from game.ui.lettering import lettering, width_of
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

INDENT, TITLE_HEIGHT, METER_HEIGHT, GAP = 34, 22, 22, 6
BUTTON_SIZE = (150, 26)
FORESIGHT = (
    "The game is played three days ahead, or to a deadline within five, storms included, with no traveller taken in "
    "and every fight on Auto. "
    "Any order moves it, if only by who is where, and work that just misses 22:00 ends the next morning."
)


class GoalRow:
    def __init__(self, standing: Standing, width: int) -> None:
        self.standing, self._width, room = standing, width, width - INDENT
        terms = ", ".join(standing.terms)
        labels = [*map(capitalised, standing.counts), *filter(None, [terms if standing.parts else capitalised(terms)])]
        self._labels = list(
            zip(labels, _flowed([width_of(each, Type.SMALL) + 16 for each in labels], room), strict=True)
        )
        self._outlook_at = TITLE_HEIGHT + max((rect.bottom for _, rect in self._labels), default=0)
        self._ink = theme.CYAN if standing.outlook.foreseen else theme.STRAW
        self._wrap = room - (BUTTON_SIZE[0] + GAP) * bool(standing.outlook.remedy)
        text = standing.outlook.text
        outlook = lettering(text, Type.SMALL, self._ink, self._wrap).height if text else 0
        self.height = self._outlook_at + max(outlook, BUTTON_SIZE[1] * bool(standing.outlook.remedy)) + GAP

    def draw(self, hud: Hud, at: Point, seen: Rect, remedy: Button | None = None) -> None:
        """Only what lies within `seen` can be pointed at."""
        standing, rect = self.standing, Rect(at, (self._width, self.height))
        self._draw_title(hud, rect)
        for place, (label, offset) in enumerate(self._labels):
            spot = offset.move(rect.x + INDENT, rect.y + TITLE_HEIGHT)
            if place < len(standing.parts):
                self._draw_meter(hud, standing.parts[place], spot.inflate(0, -2))
            ink, left = (theme.WHITE, 8) if place < len(standing.parts) else (theme.STRAW, 2 * bool(offset.x))
            hud.text(label, (spot.x + left, spot.centery), Type.SMALL, ink, anchor="midleft", fit=spot.width - left)
        if standing.outlook.text:
            corner = (rect.x + INDENT, rect.y + self._outlook_at)
            words = hud.text(standing.outlook.text, corner, Type.SMALL, self._ink, wrap=self._wrap)
            if standing.outlook.foreseen:
                hud.hotspot(f"foresight:{standing.goal.text}", words.clip(seen), tooltip=FORESIGHT)
        button = Rect((rect.right - BUTTON_SIZE[0], rect.y + self._outlook_at), BUTTON_SIZE)
        if remedy and seen.contains(button):
            remedy.draw(hud, button, Type.SMALL)

    def _draw_title(self, hud: Hud, rect: Rect) -> None:
        standing = self.standing
        missed = "Too late" if standing.days_left is not None and standing.days_left < 1 else "Missed"
        verdict = {State.MET: "Done", State.MISSED: missed, State.OPEN: standing.time}[standing.state]
        color = {State.MET: theme.LEAF, State.MISSED: theme.PINK, State.OPEN: theme.WHITE}[standing.state]
        hud.icon(icon_of(standing), (rect.x + 13, rect.y + 20))
        time_color = theme.PINK if standing.pressing else color
        right = hud.text(verdict, rect.topright, Type.STRONG, time_color, anchor="topright").left
        text = f"Harder goal: {standing.goal.text}" if standing.goal.optional else standing.goal.text
        hud.text(text, (rect.x + INDENT, rect.y), Type.STRONG, color, fit=right - rect.x - INDENT - 8)

    def _draw_meter(self, hud: Hud, part: Tally, rect: Rect) -> None:
        share = 1 if self.standing.state is State.MET else min(1, part.reached / part.needed)
        hud.box(rect, theme.INK, theme.BARK)
        inner = rect.inflate(-4, -4)
        hud.fill(
            theme.MOSS if share == 1 else theme.DEEP_WATER, (*inner.topleft, round(inner.width * share), inner.height)
        )


def icon_of(standing: Standing) -> str:
    if standing.state is State.OPEN:
        return "icon.star" if standing.goal.optional else "icon.target"
    return "icon.check" if standing.state is State.MET else "icon.ember_out"


def _flowed(widths: list[int], room: int) -> list[Rect]:
    """Side by side, on as many lines as it takes."""
    rects, x, y = [], 0, 0
    for width in (min(each, room) for each in widths):
        x, y = (x, y) if x + width <= room else (0, y + METER_HEIGHT)
        rects.append(Rect(x, y, width, METER_HEIGHT))
        x += width + 4
    return rects

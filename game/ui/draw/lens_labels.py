"""What the Wear and Idle overlays say of each building."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.model.upkeep import Tier
from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.label_layout import Placed, Wanted, place_labels
from game.ui.draw.mark_layout import MarkLayout
from game.ui.latest import Latest
from game.ui.lettering import Picture, inked_width, lettering, shortened, width_of
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud
from game.ui.widgets.wear_bar import draw_wear_bar

CAPTION_WIDTH, BRIEF_CAPTION_WIDTH = 170, 84
LINE, GAUGE = 19, 13


class Condition(NamedTuple):
    rect: Rect
    tier: Tier
    # Of a system. Whatever else is broken is only framed.
    text: str
    # How long that will last, which is said if there is room.
    lasts: str
    # None if it is broken.
    wear: float | None


class Stall(NamedTuple):
    rect: Rect
    text: str
    stuck: bool


Label = tuple[Condition | Stall, Placed]


class LensLabels:
    def __init__(self, session: Session) -> None:
        self._session = session
        # With the corner of the world in the window, as it was then.
        self._laid_out: Latest[tuple[list[Label], Point]] = Latest()

    def draw(self, hud: Hud, conditions: list[Condition], stalls: list[Stall], marks: MarkLayout) -> None:
        corner = self._session.camera.to_window((0, 0))
        # A gauge can move without its label having to.
        sizes = [(each.rect, each.text, each.lasts) for each in conditions]
        labels, was = self._laid_out.get(
            (sizes, stalls, marks), lambda: (self._lay_out(hud, conditions, stalls, marks), corner)
        )
        window, now = hud.rect, {each.rect.topleft: each for each in conditions}
        for subject, (rect, form) in labels:
            if window.colliderect(rect := rect.move(corner[0] - was[0], corner[1] - was[1])):
                if isinstance(subject, Stall):
                    hud.blit(_captions(subject.text, hud.scale)[form], rect)
                else:
                    self._draw_condition(hud, now[subject.rect.topleft], rect, form)

    def _lay_out(self, hud: Hud, conditions: list[Condition], stalls: list[Stall], marks: MarkLayout) -> list[Label]:
        """The worst come first, so that they are the last to go without."""
        labelled = (each for each in conditions if each.text)
        subjects: list[Condition | Stall] = [
            *sorted(labelled, key=lambda each: each.tier not in (Tier.DAMAGED, Tier.WORN)),
            *sorted(stalls, key=lambda each: not each.stuck),
        ]
        in_window = self._session.camera.rect_in_window
        wanted = [Wanted(in_window(each.rect), _sizes(each, hud.scale)) for each in subjects]
        places = place_labels(wanted, [rect for _, rect in marks.blits])
        return [(subject, place) for subject, place in zip(subjects, places, strict=True) if place]

    def _draw_condition(self, hud: Hud, condition: Condition, rect: Rect, form: int) -> None:
        hud.fill(theme.INK, rect)
        text, color = condition.text + condition.lasts * (form > 1), hud.theme.of(condition.tier).text
        hud.text(text, rect.midtop, Type.SMALL, color, anchor="midtop")
        if condition.wear is not None and form:
            gauge = Rect(rect.x + 2, rect.y + LINE, rect.width - 4, GAUGE - 2)
            draw_wear_bar(hud, self._session.sim.world.dials, condition.wear, gauge)


def _sizes(subject: Condition | Stall, scale: float) -> tuple[Point, ...]:
    """A condition is its figure, then that with its gauge, and then with how long it will last."""
    if isinstance(subject, Stall):
        return tuple((each.width, each.height) for each in _captions(subject.text, scale))
    brief = width_of(subject.text, Type.SMALL) + 8
    if subject.wear is None:
        return ((brief, LINE),)
    whole = max(68, width_of(subject.text + subject.lasts, Type.SMALL) + 12)
    return (brief, LINE), (max(44, brief), LINE + GAUGE), (whole, LINE + GAUGE)


@lru_cache(maxsize=256)
def _captions(text: str, scale: float) -> tuple[Picture, Picture]:
    """Cut short, and whole."""
    brief = lettering(shortened(text, Type.SMALL, BRIEF_CAPTION_WIDTH), Type.SMALL, theme.WHITE, 0, True)
    whole = lettering(text, Type.SMALL, theme.WHITE, CAPTION_WIDTH, True)
    return brief, whole._replace(width=inked_width(whole))

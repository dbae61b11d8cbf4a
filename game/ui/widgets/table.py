"""A list that draws only the rows in view, however many there are."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.ui import theme
from game.ui.keys import Key
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

T = TypeVar("T")

HEADING_HEIGHT = 22
BAR_WIDTH = 20
LEAST_THUMB = 16
MEANINGS = {"Waited": "Since it was ordered. For a workplace, since it last lost a worker or could restart."}


class Sorting(NamedTuple):
    # The headings that can be clicked.
    headings: Collection[str]
    chosen: str
    choose: Callable[[str], None]


def draw_table(
    hud: Hud,
    name: str,
    rect: Rect,
    headings: Sequence[tuple[str, int]],
    rows: Sequence[T],
    row_height: int,
    draw_row: Callable[[T, Rect], None],
    *,
    step: int = 3,
    sorting: Sorting | None = None,
) -> None:
    """Each heading comes with its distance from the left. A click of the wheel moves `step` rows."""
    body = Rect(rect.x, rect.y + HEADING_HEIGHT, rect.width - BAR_WIDTH - 2, rect.height - HEADING_HEIGHT)
    shown = body.height // row_height
    first = hud.scrolled(name, rect, len(rows) - shown, step)
    for text, x in headings:
        color = theme.CYAN if sorting and text == sorting.chosen else theme.STRAW
        heading = hud.text(text, (rect.x + x, rect.y), Type.SMALL, color)
        if sorting and text in sorting.headings:
            tooltip = f"{MEANINGS.get(text, '')} Sort by this, or stop.".strip()
            hud.hotspot(f"{name}:sort:{text}", heading, partial(sorting.choose, text), tooltip)
    if not rows:
        hud.text("Nothing to list.", (body.x + 8, body.y + 6), Type.BODY, theme.STONE)
    for place, row in enumerate(rows[first : first + shown]):
        line = Rect(body.x, body.y + place * row_height, body.width, row_height)
        if line.collidepoint(hud.pointer):
            hud.fill(theme.DEEP_SLATE, line)
        elif (first + place) % 2 == 0:
            hud.fill(hud.theme.colors.stripe, line)
        draw_row(row, line)
    if len(rows) > shown:
        _scroll_bar(hud, name, Rect(body.right + 2, body.y, BAR_WIDTH, shown * row_height), first, shown, len(rows))


def _scroll_bar(hud: Hud, name: str, rect: Rect, first: int, shown: int, count: int) -> None:
    track = rect.inflate(-6, -2 * BAR_WIDTH)
    hud.fill(theme.INK, track)
    length = max(LEAST_THUMB, track.height * shown // count)
    travel = max(1, track.height - length)
    hud.fill(theme.OAK, (track.x, track.y + travel * first // (count - shown), track.width, length))

    def drag() -> None:
        hud.scroll_to_top(name)
        hud.scroll(name, round((hud.pointer[1] - track.y - length / 2) * (count - shown) / travel))
        # The pointer may have strayed off the panel, which would then be shown as it was.
        hud.inputs += 1

    hud.hotspot(f"{name}:bar", track.inflate(6, 0), drag, dragged=True)
    for way, label, y, key in (
        (-1, "\N{UPWARDS ARROW}", rect.y, Key.PAGE_UP),
        (1, "\N{DOWNWARDS ARROW}", rect.bottom - BAR_WIDTH, Key.PAGE_DOWN),
    ):
        page = partial(hud.scroll, name, way * shown)
        turn = Button(f"{name}:page:{way}", label, page, "A page. Or use the wheel, or drag the bar.", key)
        turn.draw(hud, Rect(rect.x, y, BAR_WIDTH, BAR_WIDTH), Type.SMALL)

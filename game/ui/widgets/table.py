"""A list that draws only the rows in view, however many there are."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.ui import theme
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

T = TypeVar("T")

HEADING_HEIGHT = 22
BAR_WIDTH = 20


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
) -> None:
    """Each heading comes with its distance from the left. A click of the wheel moves `step` rows."""
    for text, x in headings:
        hud.text(text, (rect.x + x, rect.y), Type.SMALL, theme.STRAW)
    body = Rect(rect.x, rect.y + HEADING_HEIGHT, rect.width - BAR_WIDTH - 2, rect.height - HEADING_HEIGHT)
    shown = body.height // row_height
    first = hud.scrolled(name, rect, len(rows) - shown, step)
    for place, row in enumerate(rows[first : first + shown]):
        line = Rect(body.x, body.y + place * row_height, body.width, row_height)
        if line.collidepoint(hud.pointer):
            hud.surface.fill(theme.DEEP_SLATE, line)
        elif (first + place) % 2 == 0:
            hud.surface.fill(hud.theme.colors.stripe, line)
        draw_row(row, line)
    if len(rows) > shown:
        _scroll_bar(hud, name, Rect(body.right + 2, body.y, BAR_WIDTH, shown * row_height), first, shown, len(rows))


def _scroll_bar(hud: Hud, name: str, rect: Rect, first: int, shown: int, count: int) -> None:
    track = rect.inflate(-6, -2 * BAR_WIDTH)
    hud.surface.fill(theme.INK, track)
    thumb = (track.x, track.y + track.height * first // count, track.width, max(4, track.height * shown // count))
    hud.surface.fill(theme.OAK, thumb)
    for way, label, y in ((-1, "\N{UPWARDS ARROW}", rect.y), (1, "\N{DOWNWARDS ARROW}", rect.bottom - BAR_WIDTH)):
        turn = Button(f"{name}:page:{way}", label, partial(hud.scroll, name, way * shown), "A page. Or use the wheel.")
        turn.draw(hud, Rect(rect.x, y, BAR_WIDTH, BAR_WIDTH), Type.SMALL)

"""Above a long list: its groups with their counts, and words to look for."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.ui.keys import Key
from game.ui.list_view import ListView
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import Sorting

HEIGHT = 30
FIND_WIDTH = 110
# The board's own cross is in the corner.
CROSS_WIDTH = 28

# Lets the player type the view's words, for the table of that name.
Find = Callable[[str, ListView], None]


def draw_finder(hud: Hud, name: str, view: ListView, counts: dict[str, int], find: Find, rect: Rect) -> Rect:
    """Returns what is left of `rect`. A short list needs none."""
    if not view.is_long:
        return rect
    sieve, chips = view.sieve, []
    for group, count in counts.items():
        look = Look.CHOSEN if group == sieve.group else Look.SLOT if count else Look.SPENT
        choose = partial(_change, hud, name, view, group=group)
        chips.append(Button(f"{name}:group:{group}", f"{group} {count}", choose, f"{group}: {count}.", look=look))
    row = Rect(rect.x, rect.y - 2, rect.width - FIND_WIDTH - CROSS_WIDTH - 4, HEIGHT - 4)
    draw_in_a_row(hud, chips, row, Type.SMALL, gap=1)
    draw_find_button(hud, name, view, find, Rect(row.right + 4, row.y, FIND_WIDTH, row.height))
    return Rect(rect.x, rect.y + HEIGHT, rect.width, rect.height - HEIGHT)


def draw_find_button(hud: Hud, name: str, view: ListView, find: Find, rect: Rect) -> None:
    words = view.sieve.words
    label, look = (words, Look.CHOSEN) if words else ("Find\N{HORIZONTAL ELLIPSIS}", Look.PLAIN)
    button = Button(f"{name}:find", label, partial(find, name, view), "Type how a word begins.", Key.FIND, look)
    button.draw(hud, rect, Type.SMALL)


def sorting(hud: Hud, name: str, view: ListView, headings: Collection[str]) -> Sorting:
    """A second click on a heading puts the list back in its own order."""

    def choose(heading: str) -> None:
        _change(hud, name, view, order="" if heading == view.sieve.order else heading)

    return Sorting(headings, view.sieve.order, choose)


def _change(hud: Hud, name: str, view: ListView, **parts: str) -> None:
    view.change(**parts)
    hud.scroll_to_top(name)

"""Sets a page of help in lines, and draws it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.queries.help.manual import Manual
from game.queries.help.page import Fact, Page, Shelf, Span
from game.ui import theme
from game.ui.camera import Point
from game.ui.draw.sprites import shrunk, sprite
from game.ui.keys import Key
from game.ui.lettering import shortened, width_of
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

SCROLL = "help_page"
PICTURE_SIZE = (172, 112)
LARGEST_SCALE = 5
LABEL_WIDTH = 148
LINE_HEIGHT, FACT_GAP = 21, 6
ICON_WIDTH = 18
FOOT_HEIGHT = 24


class Run(NamedTuple):
    """As much of a span as stands on one line."""

    span: Span
    x: int
    with_icon: bool


class Line(NamedTuple):
    label: str
    runs: list[Run]
    height: int


def draw_page(hud: Hud, rect: Rect, manual: Manual, page: Page, follow: Callable[[str], None]) -> None:
    frame = Rect(rect.topleft, PICTURE_SIZE)
    hud.box(frame, theme.MOSS if page.shelf in (Shelf.BUILDING, Shelf.MONSTER) else theme.DEEP_SLATE, theme.OAK)
    draw_picture(hud, page.picture, frame.inflate(-8, -8))
    left, room = frame.right + 16, rect.right - frame.right - 16
    hud.text(page.title, (left, rect.y), Type.TITLE, fit=room)
    about = list(_broken((Span(page.about),), room))
    for place, runs in enumerate(about[:3]):
        words = "".join(run.span.words for run in runs) + "…" * (place == 2 < len(about) - 1)
        hud.text(words, (left, rect.y + 40 + place * LINE_HEIGHT), color=theme.STRAW, fit=room)
    body = Rect(rect.x, frame.bottom + 10, rect.width, rect.bottom - frame.bottom - 10)
    _draw_facts(hud, body, manual, _lines(tuple(page.facts), body.width - LABEL_WIDTH, hud.scale), follow)


def draw_picture(hud: Hud, name: str, room: Rect) -> None:
    """As large as fits in whole steps."""
    picture = sprite(name)
    excess = max(picture.image.width / room.width, picture.image.height / room.height)
    hud.icon(shrunk(picture, ceil(excess)), room.center, max(1, min(LARGEST_SCALE, int(1 / excess))))


def _draw_facts(hud: Hud, rect: Rect, manual: Manual, lines: list[Line], follow: Callable[[str], None]) -> None:
    overflows = sum(line.height for line in lines) > rect.height
    room = rect.height - FOOT_HEIGHT * overflows
    hidden = next(n for n in range(len(lines) + 1) if sum(line.height for line in lines[n:]) <= room)
    first, y = hud.scrolled(SCROLL, rect, hidden, step=2), rect.y
    for line in lines[first:]:
        if (y := y + line.height) > rect.y + room:
            break
        top = y - LINE_HEIGHT
        hud.text(line.label, (rect.x, top), Type.STRONG, theme.GOLD, fit=LABEL_WIDTH - 8)
        for run in line.runs:
            _draw_run(hud, (rect.x + LABEL_WIDTH + run.x, top), manual, run, follow)
    if hidden:
        leaf = max(1, room // (LINE_HEIGHT + FACT_GAP) - 1)
        for way, label, key, left in (
            (-1, "Back up", Key.PAGE_UP, first),
            (1, "More below", Key.PAGE_DOWN, hidden - first),
        ):
            turn, look = partial(hud.scroll, SCROLL, way * leaf), Look.PLAIN if left else Look.SPENT
            place = Rect(rect.right - 166 + 56 * way, rect.bottom - FOOT_HEIGHT + 2, 110, FOOT_HEIGHT - 2)
            Button(f"read:{way}", label, turn, "Or use the wheel.", key, look).draw(hud, place, Type.SMALL)


def _draw_run(hud: Hud, at: Point, manual: Manual, run: Run, follow: Callable[[str], None]) -> None:
    words, topic = run.span
    if not topic:
        hud.text(words, at, color=theme.PARCHMENT)
        return
    indent, target = ICON_WIDTH * run.with_icon, manual.pages[topic]
    rect = Rect(at, (indent + _width(words.rstrip()), LINE_HEIGHT))
    ink = theme.WHITE if rect.collidepoint(hud.pointer) else theme.CYAN
    if run.with_icon:
        draw_picture(hud, target.picture, Rect(rect.x, rect.y + 2, ICON_WIDTH - 2, LINE_HEIGHT - 4))
    hud.text(words, (rect.x + indent, rect.y), color=ink)
    # Underlined, so that colour is not all that marks a link.
    hud.box(Rect(rect.x + indent, rect.bottom - 2, rect.width - indent, 1), ink, ink)
    hud.hotspot(f"link:{topic}", rect, partial(follow, topic), target.about)


@lru_cache(maxsize=8)
def _lines(facts: tuple[Fact, ...], width: int, scale: float) -> list[Line]:
    return [
        Line("" if place else label, runs, LINE_HEIGHT + FACT_GAP * bool(label and not place))
        for label, spans in facts
        for place, runs in enumerate(_broken(spans, width))
    ]


def _broken(spans: tuple[Span, ...], width: int) -> Iterator[list[Run]]:
    """Plain text breaks between words, and a link stays whole."""
    runs: list[Run] = []
    x = 0
    for span in spans:
        with_icon = span.link.startswith(f"{Shelf.WARE}:")
        for piece in [span.words] if span.link else re.findall(r"\S+\s*|\s+", span.words):
            piece = shortened(" ".join(piece.splitlines()), Type.BODY, width - 2 * ICON_WIDTH)
            # A comma after a link hangs in the margin, rather than begin a line.
            if runs and piece[:1] not in " ,.:" and x + ICON_WIDTH * (with_icon + 1) + _width(piece.rstrip()) > width:
                yield runs
                runs, x = [], 0
            if runs and not span.link and not runs[-1].span.link:
                runs[-1] = runs[-1]._replace(span=Span(runs[-1].span.words + piece))
            else:
                runs.append(Run(Span(piece, span.link), x, with_icon))
            x = runs[-1].x + ICON_WIDTH * with_icon + _width(runs[-1].span.words)
    yield runs


def _width(words: str) -> int:
    return width_of(words, Type.BODY)

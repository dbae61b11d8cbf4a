"""The help: shelves of pages, a search, and the way back. The clock waits."""

from functools import partial

import pygame
from pygame import Rect

from game.content.definitions import Content
from game.content.scenario import Scenario
from game.queries.help.manual import Manual, answers_first
from game.queries.help.page import Page, Shelf
from game.queries.wording import counted
from game.ui import theme
from game.ui.keys import Key
from game.ui.screens.help_page import SCROLL, draw_page, draw_picture
from game.ui.screens.screen import Screen, Screens
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import HEADING_HEIGHT, draw_table
from game.ui.widgets.text_field import TextField

LARGEST_SIZE = (1040, 700)
LIST, LIST_WIDTH, ROW_HEIGHT = "help_list", 256, 28
MOST_LETTERS = 40
NOTHING_FOUND = "No page has that. Try another word, or a shelf above."


class HelpScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, content: Content, scenario: Scenario, topic: str = "") -> None:
        """With no such topic, it opens at the first page."""
        self._screens, self._manual = screens, Manual(content, scenario)
        self._trail = [self._manual.pages.get(topic) or next(iter(self._manual.pages.values()))]
        self._place = 0
        # A page that typing or an arrow only passed over gives its place in the trail to the next.
        self._passing = False
        self._field, self._sought = TextField("", MOST_LETTERS), ""
        self._found: list[Page] = []
        self._scrolled_for: Page | None = None

    @property
    def page(self) -> Page:
        return self._trail[self._place]

    @property
    def listed(self) -> list[Page]:
        return self._found if self._sought else self._manual.on_shelf(self.page.shelf)

    def handle(self, event: pygame.Event, hud: Hud) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_X1, pygame.BUTTON_X2):
            self._retrace(-1 if event.button == pygame.BUTTON_X1 else 1)
        self._field.handle(event)
        self._search(hud)

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        """Up and down go through the list, until the keyboard's pointer has gone to a link or a button."""
        spot = hud.hotspot_at(hud.pointer) if hud.keyed else None
        if not step[1] or (spot and spot.action and not spot.name.startswith("page:")):
            return False
        if pages := self.listed:
            place = pages.index(self.page) + step[1] if self.page in pages else 0
            self._open(pages[max(0, min(place, len(pages) - 1))], passing=True)
        hud.put_pointer_away()
        return True

    def update(self, seconds: float, hud: Hud) -> None:
        self._field.update(seconds)
        self._search(hud)

    def draw(self, hud: Hud) -> None:
        size = min(LARGEST_SIZE[0], hud.rect.width - 8), min(LARGEST_SIZE[1], hud.rect.height - 8)
        inner = hud.dialog("help", size).inflate(-40, -36)
        self._draw_top(hud, Rect(inner.x, inner.y, inner.width, 34))
        self._draw_shelves(hud, Rect(inner.x, inner.y + 40, inner.width, 28))
        left = Rect(inner.x, inner.y + 74, LIST_WIDTH, inner.height - 74)
        self._draw_list(hud, left)
        right = Rect(left.right + 16, left.y + 4, inner.right - left.right - 16, left.height - 4)
        if self._sought and not self._found:
            hud.text(NOTHING_FOUND, right.center, color=theme.PALE_STONE, anchor="center", fit=right.width)
            return
        draw_page(hud, right, self._manual, answers_first(self.page, self._sought), self._follow)

    def _draw_top(self, hud: Hud, rect: Rect) -> None:
        hud.text("Help", rect.midleft, Type.TITLE, anchor="midleft")
        field = Rect(rect.x + 72, rect.y, 420, rect.height)
        self._field.draw(hud, field)
        hud.hotspot("search", field, tooltip="Just type. Every page is searched.")
        if self._field.text:
            Button("clear", "Clear", self._clear, "Stop searching.").draw(
                hud, Rect(field.right + 4, rect.y, 70, rect.height)
            )
        else:
            hud.text("Type to search", (field.x + 18, field.centery), color=theme.PALE_STONE, anchor="midleft")
        buttons = [
            Button(
                name,
                name.title(),
                partial(self._retrace, way),
                tooltip,
                look=Look.PLAIN if self._leads(way) else Look.SPENT,
            )
            for name, way, tooltip in (
                ("back", -1, "The page before."),
                ("forward", 1, "The page that you came back from."),
            )
        ]
        buttons.append(Button("close", "Close", self._screens.close_top, "Leave the help.", Key.BACK))
        draw_in_a_row(hud, buttons, Rect(rect.right - 288, rect.y, 288, rect.height), Type.STRONG, even=True)

    def _draw_shelves(self, hud: Hud, rect: Rect) -> None:
        tabs = []
        for shelf in Shelf:
            if pages := self._manual.on_shelf(shelf):
                look = Look.CHOSEN if shelf is self.page.shelf and not self._sought else Look.SLOT
                show = partial(self._follow, pages[0].topic)
                tabs.append(Button(f"shelf:{shelf}", shelf.label, show, f"{counted(len(pages), 'page')}.", look=look))
        draw_in_a_row(hud, tabs, rect, Type.STRONG, gap=0)

    def _draw_list(self, hud: Hud, rect: Rect) -> None:
        pages = self.listed
        if self._scrolled_for is not self.page:
            self._scrolled_for = self.page
            hud.scroll_to_top(SCROLL)
            shown = (rect.height - HEADING_HEIGHT) // ROW_HEIGHT
            hud.scroll_to_show(LIST, pages.index(self.page) if self.page in pages else 0, shown)
        heading = f"{counted(len(pages), 'page')} found" if self._sought else self.page.shelf.label
        draw_table(hud, LIST, rect, [(heading, 4)], pages, ROW_HEIGHT, partial(self._draw_row, hud))

    def _draw_row(self, hud: Hud, page: Page, rect: Rect) -> None:
        if chosen := page is self.page:
            hud.box(rect, theme.DEEP_SLATE, theme.GOLD)
        draw_picture(hud, page.picture, Rect(rect.x + 4, rect.y + 1, 40, rect.height - 2))
        shelf = page.shelf if self._sought and page.shelf is not Shelf.TOPIC else ""
        kind = hud.text(shelf, (rect.right - 6, rect.centery), Type.SMALL, theme.PALE_STONE, anchor="midright")
        ink = theme.GOLD if chosen else theme.PARCHMENT
        hud.text(page.title, (rect.x + 46, rect.centery), color=ink, anchor="midleft", fit=kind.left - rect.x - 46)
        hud.hotspot(f"page:{page.topic}", rect, partial(self._open, page))

    def _search(self, hud: Hud) -> None:
        if (typed := self._field.text.strip()) != self._sought:
            self._sought, self._found, self._scrolled_for = typed, self._manual.search(typed), None
            if self._found:
                self._open(self._found[0], passing=True)
            if hud.keyed:
                hud.put_pointer_away()

    def _clear(self) -> None:
        self._field.suggest("")
        self._sought, self._scrolled_for = "", None

    def _follow(self, topic: str) -> None:
        self._clear()
        self._passing = False
        self._open(self._manual.pages[topic])

    def _open(self, page: Page, *, passing: bool = False) -> None:
        if page is not self.page:
            self._place += not (passing and self._passing)
            self._trail[self._place :] = [page]
            self._passing = passing
        self._passing &= passing

    def _leads(self, way: int) -> bool:
        return 0 <= self._place + way < len(self._trail)

    def _retrace(self, way: int) -> None:
        if self._leads(way):
            self._place, self._passing = self._place + way, False

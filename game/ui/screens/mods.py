"""The installed mods, each with its switch and its scenarios."""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from pygame import Rect

from game.content.errors import BadInputError, as_id
from game.content.loading import modded_content
from game.content.maps import GameMap
from game.content.mod_maps import load_modded_map
from game.content.mods import read_mod
from game.storage.mod_shelf import installed_mods, mods_folder
from game.ui import theme
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.mods import add_mod, briefly, installed_folder
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import HEADING_HEIGHT, draw_table

WIDTH, HEAD_HEIGHT, FOOT_HEIGHT = 860, 92, 62
ROW_HEIGHT, MOST_ROWS = 68, 7
WORDS_TOP = 32
BUTTON_SIZE = (96, 34)


class Row(NamedTuple):
    """A mod's own, or that of one of its scenarios."""

    mod: str
    title: str
    about: str = ""
    trouble: str = ""
    scenario: GameMap | None = None


class ModsScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._settings = keeper, keeper.screens.settings
        self.rows: list[Row] = []
        self.trouble = ""
        self._look_again()

    def draw(self, hud: Hud) -> None:
        shown = min(len(self.rows), MOST_ROWS, (hud.rect.height - HEAD_HEIGHT - FOOT_HEIGHT) // ROW_HEIGHT)
        rect = hud.dialog("mods", (WIDTH, HEAD_HEIGHT + shown * ROW_HEIGHT + FOOT_HEIGHT))
        hud.text("Mods", (rect.x + 26, rect.y + 20), Type.TITLE)
        about = "New games use those that are on. A colony keeps the mods that it began with."
        hud.text(about, (rect.x + 26, rect.y + 58), Type.SMALL, theme.PARCHMENT)
        table = Rect(rect.x + 22, rect.y + HEAD_HEIGHT, WIDTH - 40, shown * ROW_HEIGHT)
        table.union_ip(table.move(0, -HEADING_HEIGHT))
        draw_table(hud, "mods", table, (), self.rows, ROW_HEIGHT, partial(self._draw_row, hud), step=1)
        foot, y = (rect.x + 26, rect.bottom - 35), rect.bottom - 52
        if trouble := self.trouble or self._settings.trouble:
            hud.text(trouble, foot, Type.SMALL, theme.PINK, anchor="midleft", wrap=570)
        else:
            hud.text(f"Put mods in {mods_folder()}", foot, Type.SMALL, theme.PALE_STONE, anchor="midleft", wrap=570)
        again = Button("look_again", "Refresh", self._look_again, "After adding or editing a mod.", Key.AGAIN)
        again.draw(hud, Rect(rect.right - 244, y, 110, 34))
        close = Button("close", "Close", self._keeper.screens.close_top, "Go back.", Key.BACK)
        close.draw(hud, Rect(rect.right - 126, y, 100, 34))

    def _draw_row(self, hud: Hud, row: Row, rect: Rect) -> None:
        x = rect.x + (52 if row.scenario else 10)
        room = rect.right - BUTTON_SIZE[0] - 28 - x
        if row.scenario:
            hud.icon("icon.scroll", (rect.x + 28, rect.centery))
        hud.text(row.title, (x, rect.y + 6), Type.HEADING, theme.STRAW if row.scenario else theme.WHITE, fit=room)
        words = lettering(row.trouble or row.about, Type.SMALL, theme.PINK if row.trouble else theme.PARCHMENT, room)
        hud.blit(words, (x, rect.y + WORDS_TOP), (room, ROW_HEIGHT - WORDS_TOP))
        if words.height > ROW_HEIGHT - WORDS_TOP:
            hud.hotspot(f"words:{row.title}", rect, tooltip=row.trouble or row.about)
        self._button(row).draw(hud, Rect((0, 0), BUTTON_SIZE).move_to(midright=(rect.right - 10, rect.centery)))

    def _button(self, row: Row) -> Button:
        on = self._is_on(row.mod)
        if row.scenario:
            about = "A new game." if on else "Switches its mod on, and begins a new game."
            return Button(f"play:{row.scenario.path.stem}", "Play", partial(self._play, row.mod, row.scenario), about)
        look = Look.PLAIN if not on else Look.DANGER if row.trouble else Look.GO
        about = "It is left out until it is mended." if on and row.trouble else f"Switch it {'off' if on else 'on'}."
        return Button(f"mod:{row.mod}", "On" if on else "Off", partial(self._switch, row.mod), about, look=look)

    def _is_on(self, name: str) -> bool:
        return name in map(as_id, self._settings.values.mods)

    def _switch(self, name: str) -> None:
        others = [each for each in self._settings.values.mods if as_id(each) != name]
        self._settings.values.mods = others if self._is_on(name) else [*others, name]
        self._settings.save()
        self._look_again()

    def _play(self, name: str, scenario: GameMap) -> None:
        if self._is_on(name):
            self._look_again()
        else:
            self._switch(name)
        if name not in self._keeper.chosen.troubles:
            try:
                self._keeper.start(load_modded_map(scenario.path, self._keeper.content))
            except BadInputError as error:
                self.trouble = briefly(error)

    def _look_again(self) -> None:
        self._keeper.read_mods()
        names, self.trouble = list(map(as_id, self._settings.values.mods)), ""
        try:
            names += installed_mods()
        except BadInputError as error:
            self.trouble = briefly(error)
        self.rows = [row for name in sorted(set(names)) for row in self._rows_of(name)]

    def _rows_of(self, name: str) -> list[Row]:
        """One that is off is tried on top of those that are on, which is where switching it on would put it."""
        title, beneath = name, takewhile(lambda mod: mod.name != name, self._keeper.content.mods)
        try:
            title = (mod := read_mod(installed_folder(name))).title
            scenarios = add_mod(modded_content(tuple(beneath)), mod).scenarios
        except BadInputError as error:
            return [Row(name, title, trouble=briefly(error))]
        plays = (Row(name, each.scenario.title, _goals(each), scenario=each) for each in scenarios)
        return [Row(name, title, mod.about, self._keeper.chosen.troubles.get(name, "")), *plays]


def _goals(game_map: GameMap) -> str:
    return " \N{MIDDLE DOT} ".join(goal.text for goal in game_map.scenario.goals if not goal.optional)

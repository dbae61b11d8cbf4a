"""The title screen, over the first map at night."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.content.errors import BadInputError
from game.content.paths import FIRST_MAP, find_map
from game.content.tiled import load_map
from game.storage.library import Entry
from game.ui import theme
from game.ui.draw.title_backdrop import TitleBackdrop
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.mods import ModsScreen
from game.ui.screens.own_maps import OwnMapsScreen
from game.ui.screens.saves import LoadScreen, situation
from game.ui.screens.screen import Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Action, Hud

MENU_WIDTH, ROW_HEIGHT, GAP = 340, 42, 8


class TitleScreen(Screen):
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._screens = keeper, keeper.screens
        self._backdrop = TitleBackdrop(keeper.screens.settings.values)
        self._saves: Latest[list[Entry]] = Latest()
        self.trouble = keeper.screens.settings.trouble

    def update(self, seconds: float, hud: Hud) -> None:
        self._backdrop.update(seconds)

    def draw_beneath(self, hud: Hud) -> None:
        self._backdrop.draw(hud.surface)

    def draw(self, hud: Hud) -> None:
        self.draw_beneath(hud)
        x, y = hud.rect.width * 3 // 4, hud.rect.centery - 90
        hud.text("Emberhold", (x + 3, y + 4), Type.LOGO, theme.INK, anchor="midbottom", outlined=True)
        hud.text("Emberhold", (x, y), Type.LOGO, theme.GOLD, anchor="midbottom", outlined=True)
        hud.text(
            "Too few hands by day. One turn at a time by night.",
            (x, y),
            Type.HEADING,
            theme.PARCHMENT,
            anchor="midtop",
            outlined=True,
        )
        # The folder is looked at again after any click or key, which is all that could have changed it from here.
        saves = self._saves.get(hud.inputs, self._keeper.library.entries)
        _draw_menu(hud, Rect(x - MENU_WIDTH // 2, y + 56, MENU_WIDTH, ROW_HEIGHT), self._buttons(saves))
        if self.trouble:
            hud.note(self.trouble, (20, hud.rect.bottom - 20), "bottomleft", theme.CRIMSON)

    def _buttons(self, saves: list[Entry]) -> list[Button]:
        keeper, screens = self._keeper, self._screens

        def opening(screen: Callable[[], Screen]) -> Action:
            return lambda: screens.append(screen())

        return [
            *self._resuming(saves),
            Button("campaign", "Campaign", opening(partial(CampaignScreen, keeper)), "It begins with the tutorial."),
            Button("new_game", "The Valley", self._new_game, "A full game. Other colonies stay under Load."),
            Button("sandbox", "Sandbox", self._open_sandbox, "New land, from a seed."),
            Button("own_maps", "Your maps", opening(partial(OwnMapsScreen, keeper)), "Made in Tiled."),
            Button("mods", "Mods", opening(partial(ModsScreen, keeper)), "New buildings, monsters and scenarios."),
            Button("load", "Load", opening(partial(LoadScreen, keeper)), "Or watch a replay.", Key.LOAD),
            Button("settings", "Settings", opening(partial(SettingsScreen, screens)), "Game, display, sound and keys."),
            Button("help", "Help", partial(screens.open_help, ""), "How everything works.", Key.HELP),
            Button("quit", "Quit", keeper.quit, "Your colony is saved." if keeper.current else "Close the window."),
        ]

    def _resuming(self, saves: list[Entry]) -> list[Button]:
        if current := self._keeper.current:
            return [Button("continue", "Continue", partial(self._screens.append, current), "Back to your colony.")]
        if newest := next((each.summary for each in saves if each.summary), None):
            return [
                Button("continue", "Continue", partial(self._load_newest, saves), f"{newest.name}. {situation(newest)}")
            ]
        return []

    def _load_newest(self, saves: list[Entry]) -> None:
        """If it cannot be loaded, the player chooses another: the next may be of another colony, or much older."""
        try:
            self._keeper.load(saves[0].path)
        except BadInputError as error:
            self._screens.append(LoadScreen(self._keeper, error))

    def _open_sandbox(self) -> None:
        # The map generator is slow to import, and is left until it is wanted.
        from game.ui.screens.sandbox import SandboxScreen

        self._screens.append(SandboxScreen(self._keeper))

    def _new_game(self) -> None:
        self._keeper.start(load_map(find_map(FIRST_MAP), self._keeper.content))


def _draw_menu(hud: Hud, top: Rect, buttons: list[Button]) -> None:
    """The first is the default, and has a row to itself. The others go two to a row."""
    rows = [[replace(buttons[0], key=Key.CONFIRM, look=Look.GO)]]
    rows += (buttons[first : first + 2] for first in range(1, len(buttons), 2))
    for place, row in enumerate(rows):
        draw_in_a_row(hud, row, top.move(0, place * (ROW_HEIGHT + GAP)), Type.FIGURE, gap=GAP, even=True)

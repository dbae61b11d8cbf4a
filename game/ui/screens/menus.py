"""The pause menu, drawn over the colony."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.keeper import GameScreen, Keeper
from game.ui.screens.log import LogScreen
from game.ui.screens.saves import LoadScreen, SaveScreen
from game.ui.screens.screen import Screen
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.timeline import TimelineScreen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

BUTTON_SIZE = (260, 42)
CONTROLS = (
    ("Pan", "WASD, middle-drag"),
    ("Point at a cell; a control; click", "Arrows; with Shift; Enter"),
    ("Zoom", "Wheel, or , and ."),
    ("Pause; slower, faster", "Space; - and ="),
    ("Build; group; turn; keep the tool", "1 to 7; [ and ]; R; Shift"),
    ("Gather, mend, demolish, cancel", "G, M, X, C"),
    ("Open, close a slot; everywhere", "E, Q; O"),
    ("Priority; cancel", "Page Up, Down; Delete"),
    ("Remedy; pause work; pin", "Enter; Z; F"),
    ("Upkeep; tune or repair; overhaul", "U; T; N"),
    ("Work, people, stock, graphs", "J, H, K, Y"),
    ("Goals, orders", "F1, F2"),
    ("Idle, light, routes, wear", "F4, F6, F7, F8"),
    ("Quicksave; quickload", "F5; F9"),
    ("Next idle pawn", "Tab"),
    ("Back out; this menu", "Right-click, Esc; F10"),
    ("Move, strike, guard; abilities", "1 to 3; 4 to 9"),
    ("Next fighter; target; auto turn, fight", "Tab; Q, E; T, F"),
    ("End turn; hurry; fight log", "Space; Enter; L"),
    ("Debug layer", "F3"),
)


def draw_buttons(hud: Hud, left: int, top: int, buttons: Sequence[Button]) -> None:
    for place, button in enumerate(buttons):
        button.draw(hud, Rect((left, top + place * (BUTTON_SIZE[1] + 8)), BUTTON_SIZE), Type.FIGURE)


class PauseScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper, colony: GameScreen) -> None:
        self._keeper, self._screens, self._game = keeper, keeper.screens, colony.game

    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("pause_menu", (740, 542))
        hud.text("Paused", (rect.x + 30, rect.y + 24), Type.TITLE)
        resume = Button("resume", "Resume", self._screens.close_top, "Back to the game.", pygame.K_ESCAPE, Look.GO)
        draw_buttons(hud, rect.x + 30, rect.y + 74, [resume, *self._keeping(), *self._looking(), *self._leaving()])
        hud.text("Controls", (rect.x + 320, rect.y + 29), Type.HEADING, theme.STRAW)
        for place, (what, keys) in enumerate(CONTROLS):
            y = rect.y + 74 + 22 * place
            hud.text(what, (rect.x + 320, y), Type.SMALL, theme.PARCHMENT)
            hud.text(keys, (rect.right - 30, y), Type.SMALL, anchor="topright")

    def _keeping(self) -> list[Button]:
        keeper, timeline = self._keeper, partial(TimelineScreen, self._keeper, self._game)
        return [
            self._opening("save", "Save", partial(SaveScreen, keeper), "Under a name of your own.", pygame.K_s),
            Button("quicksave", "Quicksave", self._quicksave, "F9, or Load, comes back to it.", pygame.K_F5),
            self._opening("load", "Load", partial(LoadScreen, keeper), "Or watch a save as a replay.", pygame.K_o),
            self._opening("timeline", "Timeline", timeline, "Go back to any dawn or fight.", pygame.K_r),
        ]

    def _looking(self) -> list[Button]:
        log, settings = (
            partial(LogScreen, self._screens, self._game.sim.world.log),
            partial(SettingsScreen, self._screens),
        )
        return [
            self._opening("log", "Fight log", log, "Reread every line.", pygame.K_l),
            self._opening("settings", "Settings", settings, "Speeds and sights.", pygame.K_g),
        ]

    def _leaving(self) -> list[Button]:
        return [
            Button("title", "Title screen", self._screens.back_to_first, "Continue brings you back.", pygame.K_t),
            Button("quit", "Save and quit", self._keeper.quit, "Closing the window does the same."),
        ]

    def _opening(self, name: str, label: str, screen: Callable[[], Screen], tooltip: str, key: int) -> Button:
        return Button(name, label, lambda: self._screens.append(screen()), tooltip, key)

    def _quicksave(self) -> None:
        self._screens.close_top()
        self._keeper.quicksave()


class ReplayPauseScreen(PauseScreen):
    def _keeping(self) -> list[Button]:
        return []

    def _leaving(self) -> list[Button]:
        return [Button("leave", "Stop watching", self._leave, "Back to where you were.", pygame.K_t)]

    def _leave(self) -> None:
        del self._screens[-2:]

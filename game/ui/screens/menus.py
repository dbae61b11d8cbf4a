"""The pause menu, drawn over the colony."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.ui import theme
from game.ui.screens.log import LogScreen
from game.ui.screens.screen import Screen, Screens
from game.ui.screens.settings import SettingsScreen
from game.ui.session import Session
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
    ("Idle, light, routes, wear", "F5 to F8"),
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

    def __init__(self, screens: Screens, session: Session) -> None:
        self._screens, self._session = screens, session

    def draw(self, hud: Hud) -> None:
        screens, session = self._screens, self._session
        rect = hud.dialog("pause_menu", (740, 498))
        hud.text("Paused", (rect.x + 30, rect.y + 24), Type.TITLE)
        settings, log = SettingsScreen(screens), LogScreen(screens, session.sim.world.log)
        draw_buttons(hud, rect.x + 30, rect.y + 74, [
            Button("resume", "Resume", screens.close_top, "Back to the game.", pygame.K_ESCAPE, Look.GO),
            Button("settings", "Settings", lambda: screens.append(settings), "Speeds and sights.", pygame.K_s),
            Button("log", "Fight log", lambda: screens.append(log), "Reread every line.", pygame.K_l),
            Button("title", "Title screen", screens.back_to_first, "Continue brings you back.", pygame.K_t),
            Button("quit", "Quit without saving", screens.clear, "Games cannot be saved yet.", look=Look.DANGER),
        ])  # fmt: skip
        hud.text("Controls", (rect.x + 320, rect.y + 29), Type.HEADING, theme.STRAW)
        for place, (what, keys) in enumerate(CONTROLS):
            y = rect.y + 74 + 21 * place
            hud.text(what, (rect.x + 320, y), Type.SMALL, theme.PARCHMENT)
            hud.text(keys, (rect.right - 30, y), Type.SMALL, anchor="topright")

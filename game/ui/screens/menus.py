"""The pause menu, drawn over the colony."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.ui import keymap, theme
from game.ui.keeper import GameScreen, Keeper
from game.ui.keys import Key
from game.ui.screens.log import LogScreen
from game.ui.screens.saves import LoadScreen, SaveScreen
from game.ui.screens.screen import Screen
from game.ui.screens.settings import KEYS, SettingsScreen
from game.ui.screens.timeline import TimelineScreen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

BUTTON_SIZE = (260, 42)
# The rest are in the tooltips, and in the list of keys.
FIRST_KEYS = (
    *(Key.PAUSE, Key.FASTER, Key.SLOWER, Key.TURN, Key.UNDO, Key.OPEN_SLOT, Key.NEXT_IDLE, Key.NEXT_SITE),
    *(Key.WORK, Key.END_TURN, Key.QUICKLOAD, Key.SCREENSHOT),
)


def draw_buttons(hud: Hud, left: int, top: int, buttons: Sequence[Button]) -> None:
    for place, button in enumerate(buttons):
        button.draw(hud, Rect((left, top + place * (BUTTON_SIZE[1] + 8)), BUTTON_SIZE), Type.FIGURE)


class PauseScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper, colony: GameScreen) -> None:
        self._keeper, self._screens, self._game = keeper, keeper.screens, colony.game

    def draw_beneath(self, hud: Hud) -> None:
        return

    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("pause_menu", (740, 542))
        hud.text("Paused", (rect.x + 30, rect.y + 24), Type.TITLE)
        resume = Button("resume", "Resume", self._screens.close_top, "Back to the game.", Key.BACK, Look.GO)
        draw_buttons(hud, rect.x + 30, rect.y + 74, [resume, *self._keeping(), *self._looking(), *self._leaving()])
        hud.text("Controls", (rect.x + 320, rect.y + 29), Type.HEADING, theme.STRAW)
        controls = [
            ("Pan", f"{keymap.panning(hud.settings)}, or middle-drag"),
            ("Zoom", "The wheel"),
            ("Back out", f"Right-click, or {hud.key_name(Key.BACK)}"),
            ("Select many", "Drag a box, or Shift-click"),
            *((key.label, hud.key_name(key)) for key in FIRST_KEYS),
        ]
        for place, (what, how) in enumerate(controls):
            line = Rect(rect.x + 320, rect.y + 74 + 24 * place, rect.width - 350, 24)
            if place % 2 == 0:
                hud.fill(hud.theme.colors.stripe, line)
            hud.text(what, (line.x + 6, line.centery), Type.SMALL, theme.PARCHMENT, anchor="midleft")
            hud.text(how, (line.right - 6, line.centery), Type.SMALL, anchor="midright", fit=line.width // 2)
        more = [
            Button("help", "Help", partial(self._screens.open_help, ""), "How everything works.", Key.HELP),
            self._opening(
                "keys", "All keys", partial(SettingsScreen, self._screens, KEYS), "See or change them.", None
            ),
        ]
        draw_in_a_row(
            hud, more, Rect(rect.x + 320, rect.y + 474, rect.width - 350, BUTTON_SIZE[1]), Type.FIGURE, even=True
        )

    def _keeping(self) -> list[Button]:
        keeper, timeline = self._keeper, partial(TimelineScreen, self._keeper, self._game)
        return [
            self._opening("save", "Save", partial(SaveScreen, keeper), "Under a name of your own.", Key.SAVE),
            Button("quicksave", "Quicksave", self._quicksave, "Quickload, or Load, comes back to it.", Key.QUICKSAVE),
            self._opening("load", "Load", partial(LoadScreen, keeper), "Or watch a save as a replay.", Key.LOAD),
            self._opening("timeline", "Timeline", timeline, "Go back to any dawn or fight.", Key.TIMELINE),
        ]

    def _looking(self) -> list[Button]:
        log, settings = (
            partial(LogScreen, self._screens, self._game.sim.world.log),
            partial(SettingsScreen, self._screens),
        )
        return [
            self._opening("log", "Fight log", log, "Reread every line.", Key.LOG),
            self._opening("settings", "Settings", settings, "Game, display, sound and keys.", Key.SETTINGS),
        ]

    def _leaving(self) -> list[Button]:
        return [
            Button("title", "Title screen", self._screens.back_to_first, "Continue brings you back.", Key.TITLE),
            Button("quit", "Save and quit", self._keeper.quit, "Closing the window does the same."),
        ]

    def _opening(self, name: str, label: str, screen: Callable[[], Screen], tooltip: str, key: Key | None) -> Button:
        return Button(name, label, lambda: self._screens.append(screen()), tooltip, key)

    def _quicksave(self) -> None:
        self._screens.close_top()
        self._keeper.quicksave()


class ReplayPauseScreen(PauseScreen):
    def _keeping(self) -> list[Button]:
        return []

    def _leaving(self) -> list[Button]:
        return [Button("leave", "Stop watching", self._leave, "Back to where you were.", Key.TITLE)]

    def _leave(self) -> None:
        del self._screens[-2:]

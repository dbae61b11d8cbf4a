"""The title screen, over the first map at night."""

import random

import pygame
from pygame import Vector2

from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.paths import FIRST_MAP, find_map
from game.content.tiled import load_map
from game.model.clock import NIGHTFALL
from game.model.world import Outcome
from game.simulation import Simulation
from game.ui import theme
from game.ui.screens.colony import ColonyScreen
from game.ui.screens.menus import BUTTON_SIZE, draw_buttons
from game.ui.screens.screen import Screen, Screens
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.story import BriefingScreen
from game.ui.session import Session, Stopwatch
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud


class TitleScreen(Screen):
    def __init__(self, screens: Screens, window: tuple[int, int], stopwatch: Stopwatch) -> None:
        self._screens, self._window, self._stopwatch = screens, window, stopwatch
        self._map = load_map(find_map(FIRST_MAP), load_content())
        self._backdrop = Session(
            Simulation.from_map(self._map, load_content()), self._map, window, screens.settings.values, stopwatch
        )
        self._heart = Vector2(self._backdrop.camera.centre)
        self._game: ColonyScreen | None = None

    def play(self, sim: Simulation, game_map: GameMap) -> None:
        self._game = ColonyScreen(
            self._screens, Session(sim, game_map, self._window, self._screens.settings.values, self._stopwatch)
        )
        self._screens.append(self._game)
        if trouble := self._screens.settings.trouble:
            self._game.session.notices.refuse(trouble, seconds=15)

    def update(self, seconds: float, hud: Hud) -> None:
        self._backdrop.scene.motions.update(seconds)

    def draw(self, hud: Hud) -> None:
        camera = self._backdrop.camera
        self._window = camera.window = hud.rect.size
        camera.zoom = camera.usual_zoom + 1
        camera.centre = self._heart + Vector2(hud.rect.width / 11 / camera.zoom, -18)
        self._backdrop.scene.draw(hud.surface, camera, NIGHTFALL, beat=None)
        x, y = hud.rect.width * 3 // 4, hud.rect.centery - 60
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
        draw_buttons(hud, x - BUTTON_SIZE[0] // 2, y + 60, self._buttons())

    def _buttons(self) -> list[Button]:
        screens, game = self._screens, self._game
        leave = Button("quit", "Quit", screens.clear, "Games cannot be saved yet.")
        settings = Button("settings", "Settings", lambda: screens.append(SettingsScreen(screens)), "Speeds and sights.")
        if game is None or game.session.sim.world.outcome is Outcome.LOST:
            return [
                Button("new_game", "New game", self._new_game, "Settle the valley.", pygame.K_RETURN, Look.GO),
                settings,
                leave,
            ]
        return [
            Button(
                "continue", "Continue", lambda: screens.append(game), "Back to your colony.", pygame.K_RETURN, Look.GO
            ),
            Button("new_game", "Abandon it, and begin again", self._new_game, "The present colony is lost."),
            settings,
            leave,
        ]

    def _new_game(self) -> None:
        self.play(Simulation.from_map(self._map, load_content(), seed=random.randrange(1_000_000)), self._map)
        assert self._game is not None
        self._screens.append(BriefingScreen(self._screens, self._game.session))

"""The two ways into the interface: a window, and a single picture with none."""

import os
from pathlib import Path

import pygame

from game.content.errors import BadInputError
from game.content.maps import GameMap
from game.simulation import Simulation
from game.storage.settings import SettingsFile, settings_path
from game.ui.app import App
from game.ui.camera import Point

DEFAULT_SIZE = (1280, 720)
LARGEST_SIZE = (7680, 4320)
UNSEEN_DRIVERS = ("offscreen", "dummy")
NO_DISPLAY = "there is no display to open a window on. To play without one, use: emberhold run valley --days 1"


def open_window(game: tuple[Simulation, GameMap] | None) -> None:
    """The mixer is never started, so a machine with no sound device plays as any other."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInputError(f"{NO_DISPLAY} ({error})") from error
    try:
        # With no display, SDL falls back in silence to a driver that nobody can see.
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise BadInputError(NO_DISPLAY)
        app = App(DEFAULT_SIZE, SettingsFile(settings_path()))
        if game:
            app.title.play(*game)
        app.run()
    finally:
        pygame.display.quit()


def save_screenshot(sim: Simulation, game_map: GameMap, size: Point, path: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    app = App(size, SettingsFile(None))
    app.title.play(sim, game_map)
    app.frame(0)
    try:
        pygame.image.save(app.hud.surface, path)
    except (pygame.error, OSError) as error:
        raise BadInputError(f"{path}: cannot write it: {error}") from error
    finally:
        app.window.destroy()

"""The real main loop at 1080p, in a window that nobody sees."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.content.maps import GameMap
from game.simulation import Simulation
from game.storage.playthrough import Playthrough
from game.storage.settings import SettingsFile
from game.ui.app import App
from game.ui.session import Session

SIZE = (1920, 1080)


@contextmanager
def unseen_app() -> Iterator[App]:
    """With a folder of its own, so that nothing is autosaved among the player's games."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", EMBERHOLD_HOME=home)
        pygame.display.init()
        try:
            yield App(SIZE, SettingsFile(None))
        finally:
            # Until then SDL takes the signal that would end this process for a click on the window's cross.
            pygame.display.quit()


def show(app: App, sim: Simulation, game_map: GameMap, zoom: float | None = None) -> Session:
    """The scene before is dropped, and not saved."""
    app.keeper.current = None
    app.keeper.play(Playthrough.begin(sim, game_map.art))
    assert app.keeper.current is not None
    session = app.keeper.current.session
    session.camera.zoom = zoom or session.camera.zoom
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=app.hud.rect.center, rel=(0, 0)))
    app.frame(0)
    app.tidy_memory()
    return session


def seconds_of(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began

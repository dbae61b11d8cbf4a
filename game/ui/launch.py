"""The ways into the interface: a window, for a game or a replay, and single pictures with none."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

import pygame

from game.content.errors import BadInputError
from game.storage.playback import Playback
from game.storage.playthrough import Playthrough
from game.storage.records import View
from game.storage.saves import Glimpse, Recording
from game.storage.settings import Settings, SettingsFile, settings_path
from game.ui.app import App
from game.ui.camera import Point
from game.ui.glimpses import glimpse_of, take_up
from game.ui.on_show import showing
from game.ui.pace import SPEEDS
from game.ui.scaling import USUAL_SIZE, first_window
from game.ui.screens.replay import ReplayScreen
from game.ui.session import Session

DEFAULT_SIZE = USUAL_SIZE
LARGEST_SIZE = (7680, 4320)
UNSEEN_DRIVERS = ("offscreen", "dummy")
NO_DISPLAY = "there is no display to open a window on. To play without one, use: emberhold run valley --days 1"
# Ctrl-C, and closing the terminal. SDL already takes a plain kill for a click on the cross.
CLOSING_SIGNALS = ("SIGINT", "SIGHUP")
# How much of the game before an error is shown.
LEAD_UP_TICKS = 120


def open_window(game: Playthrough | None, map_path: Path | None = None) -> None:
    """A game with no map was loaded from a save."""
    with _window() as app:
        if game:
            app.keeper.play(game, (lambda: None) if map_path else app.keeper.announce_load)
            if map_path:
                app.keeper.map_paths[game.colony] = map_path
            if app.title.trouble:
                app.keeper.warn(app.title.trouble)
        app.run()


def show_replay(recording: Recording) -> None:
    """A report's error is left to rise. If no move causes it, the window is set as it was, in case that does."""
    with _window() as app:
        playback, failed = Playback.of(recording), recording.summary.failure is not None
        if failed:
            playback.seek(max(playback.chapter.tick, recording.summary.tick - LEAD_UP_TICKS))
        app.keeper.watch(playback)
        if failed and isinstance(screen := app.screens[-1], ReplayScreen):
            screen.session.pace.speed = SPEEDS[-1] if playback.game.sim.world.encounter else SPEEDS[2]
            screen.at_end = lambda: app.keeper.go_back(replace(playback.game, view=recording.body.view))
        app.run(reporting=not failed)


def show_unseen(game: Playthrough, view: View) -> None:
    """A few frames with the clock stopped, for whatever error they may raise."""
    with _unseen(DEFAULT_SIZE) as app:
        app.keeper.play(replace(game, view=view), app.keeper.announce_load)
        for _ in range(30):
            app.frame(0.1)


def save_screenshot(game: Playthrough, size: Point, path: Path) -> None:
    with _unseen(size) as app:
        app.keeper.play(game)
        app.frame(0)
        try:
            pygame.image.save(app.hud.surface, path)
        except (pygame.error, OSError) as error:
            raise BadInputError(f"{path}: cannot write it: {error}") from error


def glimpse_unseen(game: Playthrough) -> Glimpse:
    """A save does not depend on its picture, so a map whose images cannot be drawn is saved without one."""
    _open_no_display()
    window = pygame.Window(size=(1, 1))
    try:
        window.get_surface()
        with showing(game.sim.content.mods):
            take_up(session := Session(game.sim, game.art, DEFAULT_SIZE, Settings(), time.perf_counter), game.view)
            return glimpse_of(session)._replace(view=game.view)
    except BadInputError:
        return Glimpse(game.view)
    finally:
        window.destroy()


@contextmanager
def _window() -> Iterator[App]:
    """Only a window that can be seen is heard."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInputError(f"{NO_DISPLAY} ({error})") from error
    usual = {each: signal.getsignal(each) for each in signal.Signals if each.name in CLOSING_SIGNALS}
    try:
        # With no display, SDL falls back in silence to a driver that nobody can see.
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise BadInputError(NO_DISPLAY)
        for each in (each for each, handler in usual.items() if handler != signal.SIG_IGN):
            signal.signal(each, _close_as_the_player_would)
        app = App(first_window(pygame.display.get_desktop_sizes()[0]), SettingsFile(settings_path()))
        with nullcontext() if driver in UNSEEN_DRIVERS else app.sound.switched_on():
            yield app
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
        pygame.display.quit()


def _close_as_the_player_would(*_: object) -> None:
    """It may come in the middle of a tick, when there is nothing whole to save. A second Ctrl-C stops at once."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    pygame.event.post(pygame.Event(pygame.QUIT))


@contextmanager
def _unseen(size: Point) -> Iterator[App]:
    _open_no_display()
    app = App(size, SettingsFile(None))
    try:
        yield app
    finally:
        app.window.destroy()


def _open_no_display() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()

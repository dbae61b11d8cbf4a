"""All that the main loop knows of sound. It is silent until it is switched on, and again if the device fails."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.ui.audio.ambience import Ambience
from game.ui.audio.desk import Desk
from game.ui.audio.earshot import Earshot
from game.ui.audio.listener import Listener
from game.ui.audio.music import Mood, Music
from game.ui.audio.speakers import Speakers
from game.ui.keeper import GameScreen
from game.ui.screens.screen import Screens


class Soundscape:
    def __init__(self) -> None:
        self._connect: Callable[[], _Ensemble] | None = None
        self._ensemble: _Ensemble | None = None
        self._clicked = False

    @contextmanager
    def switched_on(self, speakers: Callable[[], Speakers] = Speakers, seed: int | None = None) -> Iterator[None]:
        """The device is opened by the next update, so that the first frame does not wait for it."""
        self._connect = lambda: _Ensemble(Desk(speakers(), random.Random(seed)))
        try:
            yield
        finally:
            self._switch_off()

    def click(self) -> None:
        self._clicked = True

    def update(self, seconds: float, screens: Screens) -> None:
        clicked, self._clicked = self._clicked, False
        try:
            if self._connect:
                self._ensemble, self._connect = self._connect(), None
            if self._ensemble:
                self._ensemble.update(seconds, screens, clicked)
        except (pygame.error, OSError):
            self._switch_off()

    def _switch_off(self) -> None:
        ensemble, self._ensemble, self._connect = self._ensemble, None, None
        if ensemble:
            ensemble.desk.speakers.close()


class _Ensemble:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._music, self._ambience = Music(desk), Ambience(desk)
        self._listener: Listener | None = None
        self._ready = False

    def update(self, seconds: float, screens: Screens, clicked: bool) -> None:
        self._ready = self._ready or self.desk.speakers.ready
        if not self._ready:
            return
        self.desk.update(seconds, screens.settings.values)
        if clicked:
            self.desk.play("signals/click")
        session = next((screen.session for screen in reversed(screens) if isinstance(screen, GameScreen)), None)
        if session is None:
            self._listener = None
            self._ambience.leave()
        else:
            if self._listener is None or self._listener.session is not session:
                self._listener = Listener(self.desk, session)
            earshot = Earshot(session.camera)
            self._listener.update(earshot)
            self._ambience.listen(session.sim, earshot)
        self._ambience.update(seconds)
        self._music.update(seconds, self._listener.mood if self._listener else Mood.TITLE)

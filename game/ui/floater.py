"""Shows the crawl: lines rise over a dark gradient and fade. It decides when the next record may be taken."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from game.model.events import CrawlLine
from game.model.fights import Line, Tone
from game.storage.settings import CrawlSpeed, Settings
from game.ui import theme
from game.ui.lettering import Picture, lettering
from game.ui.theme import Type
from game.ui.widgets.canvas import Canvas

WIDTH = 350
LINE_SECONDS = 0.6
BLANK_SECONDS = 0.15
RECALL_SECONDS = 1.5
BRISK = 0.6
BLANK_HEIGHT = 16
LINGER_SECONDS = 4
SUMMARY_SECONDS = 12
RISE_PER_SECOND = 10
TONES = {Tone.PLAIN: theme.PARCHMENT, Tone.GOOD: theme.LEAF, Tone.BAD: theme.PINK, Tone.PROMPT: theme.GOLD}
RATES = {CrawlSpeed.SLOW: 0.6, CrawlSpeed.NORMAL: 1, CrawlSpeed.FAST: 2.5}


@dataclass(frozen=True)
class _Line:
    text: str
    tone: Tone
    summary: bool = False

    @property
    def words(self) -> Picture:
        style = Type.HEADING if self.tone is Tone.PROMPT else Type.CRAWL
        return lettering(self.text, style, TONES[self.tone], WIDTH - 24, True)

    @property
    def height(self) -> int:
        return self.words.height + 3 if self.text else BLANK_HEIGHT


class Floater:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lines: deque[_Line] = deque(maxlen=40)
        self._showing_for = 0.0
        self._still_to_rise = 0.0
        self._linger = 0.0

    @property
    def ready(self) -> bool:
        """Whether every line so far has been shown."""
        return self._showing_for <= 0

    @property
    def empty(self) -> bool:
        return not self._lines

    def add(self, line: CrawlLine | Line, *, brisk: bool) -> None:
        if self._lines and self._lines[-1].summary:
            self._lines.append(_Line("", Tone.PLAIN))
        self._lines.append(_Line(line.text, line.tone))
        self._still_to_rise = min(self._still_to_rise + self._lines[-1].height, 90)
        self._showing_for = (LINE_SECONDS if line.text else BLANK_SECONDS) * (BRISK if brisk else 1)
        self._linger = LINGER_SECONDS

    def sum_up(self, lines: Iterable[Line]) -> None:
        """They are set off from the tale, and stay for longer."""
        self._lines.append(_Line("", Tone.PLAIN))
        self._lines.extend(_Line(line.text, line.tone, summary=True) for line in lines)
        self._linger = SUMMARY_SECONDS

    def recall(self, lines: Iterable[Line]) -> None:
        """Those that were on show when the game was saved. They stand still for a moment, to be read."""
        for line in lines:
            self.add(line, brisk=False)
        self._still_to_rise, self._showing_for = 0, RECALL_SECONDS

    def update(self, seconds: float, fighting: bool) -> None:
        self._showing_for -= seconds * RATES[self._settings.crawl_speed]
        self._still_to_rise *= max(0, 1 - RISE_PER_SECOND * seconds)
        if not fighting:
            self._linger -= seconds
            if self._linger <= 0:
                self._lines.clear()

    def draw(self, canvas: Canvas, top: int, bottom: int) -> None:
        if not self._lines:
            return
        presence, window = min(1, self._linger), canvas.surface
        # The tale and its shade go first, and leave the summary alone on the map.
        tale = max(0, min(1, self._linger - (SUMMARY_SECONDS - LINGER_SECONDS) * self._lines[-1].summary))
        if tale:
            shade = _shade((round((WIDTH + 90) * canvas.scale), window.height), round(10 * tale))
            window.blit(shade, shade.get_rect(right=window.width), special_flags=pygame.BLEND_RGB_MULT)
        y = bottom + round(self._still_to_rise)
        for line in reversed(self._lines):
            y -= line.height
            if y < top:
                break
            if line.summary and presence == 1:
                canvas.fill(theme.INK, (canvas.rect.width - WIDTH, y, WIDTH - 8, line.height))
                canvas.fill(theme.GOLD, (canvas.rect.width - WIDTH, y, 3, line.height))
            if line.text and (line.summary or tale):
                entering = 1 - 2 * max(0, y + line.height - bottom) / line.height
                words = line.words
                leaving = 1 if line.summary else min(tale, 0.1 + (y - top) / 150)
                words.image.set_alpha(round(255 * presence * max(0, min(entering, leaving, 1))))
                canvas.blit(words, (canvas.rect.width - WIDTH + 10, y))
                # Lettering is shared.
                words.image.set_alpha(255)


@lru_cache(maxsize=4)
def _shade(size: tuple[int, int], tenths: int) -> Surface:
    depth = np.clip(np.linspace(0, 2.6, WIDTH + 90), 0, 1)[:, None, None] * tenths / 10
    row = 255 - depth * (255 - np.array([112, 92, 128]))
    return pygame.transform.scale(pygame.surfarray.make_surface(row), size).convert()

"""The sound device, and the files in assets/sounds. A file is known by its path there, with no suffix."""

from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pygame

from game.content.paths import ASSETS

SOUNDS = ASSETS / "sounds"
RATE, BUFFER_SAMPLES = 32_000, 1024
CHANNELS = 24
# Pieces in this folder are streamed, one at a time. All else is kept in memory.
STREAMED = "music/"

# Left and right, each from 0 to 1.
Levels = tuple[float, float]


@cache
def all_files() -> tuple[str, ...]:
    return tuple(sorted(path.relative_to(SOUNDS).with_suffix("").as_posix() for path in SOUNDS.rglob("*.ogg")))


@cache
def takes_of(name: str) -> tuple[str, ...]:
    """The file of that name, its numbered takes, or all that are in the folder of that name."""
    return tuple(file for file in all_files() if file == name or file.startswith((f"{name}.", f"{name}/")))


class Speakers:
    """With no device, making one raises `pygame.error`."""

    def __init__(self) -> None:
        pygame.mixer.init(RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(CHANNELS)
        self._channels = [pygame.Channel(number) for number in range(CHANNELS)]
        # Decoding locks the mixer, so it is all done before anything plays.
        self._loader = ThreadPoolExecutor(1, "sounds")
        kept = (file for file in all_files() if not file.startswith(STREAMED))
        self._sounds = {file: self._loader.submit(pygame.Sound, SOUNDS / f"{file}.ogg") for file in kept}

    @property
    def ready(self) -> bool:
        return all(sound.done() for sound in reversed(self._sounds.values()))

    def close(self) -> None:
        self._loader.shutdown(cancel_futures=True)
        pygame.mixer.quit()

    def play(self, channel: int, file: str, levels: Levels, *, loop: bool = False) -> None:
        """On a channel that is silent."""
        self.set_levels(channel, levels)
        self._channels[channel].play(self._sounds[file].result(), -1 if loop else 0)

    def play_next(self, channel: int, file: str) -> None:
        """With no gap."""
        self._channels[channel].queue(self._sounds[file].result())

    def has_next(self, channel: int) -> bool:
        return self._channels[channel].get_queue() is not None

    def is_busy(self, channel: int) -> bool:
        return self._channels[channel].get_busy()

    def set_levels(self, channel: int, levels: Levels) -> None:
        """SDL forgets a channel's panning when a sound ends, but keeps a plain volume for the next."""
        left, right = levels
        if left == right:
            self._channels[channel].set_volume(left)
        else:
            self._channels[channel].set_volume(left, right)

    def stop(self, channel: int) -> None:
        """Stopping a sound starts the one that was to follow it."""
        while self.is_busy(channel):
            self._channels[channel].stop()

    def stream(self, file: str) -> None:
        pygame.mixer.music.load(SOUNDS / f"{file}.ogg")
        pygame.mixer.music.play()

    def is_streaming(self) -> bool:
        return pygame.mixer.music.get_busy()

    def set_stream_level(self, level: float) -> None:
        pygame.mixer.music.set_volume(level)

    def stop_stream(self) -> None:
        pygame.mixer.music.stop()

"""python -m tools.sound [FOLDER ...] writes those folders of assets/sounds, or all of them."""

import argparse
from collections.abc import Callable, Iterator

import numpy as np

from game.content.paths import ASSETS
from tools.sound import ambience, effects, pieces, suites
from tools.sound.mastering import at_level, at_loudest, trimmed, write
from tools.sound.signals import signals
from tools.sound.waves import Wave, dice_for

MUSIC_LEVELS = {"title": -21, "day": -22, "night": -23, "fight": -21}
# From 0, the largest files, to 1. Sharp attacks need more care than the rest.
COMPRESSION = {"work": 0.7, "blows": 0.7, "signals": 0.8, "fight": 0.8}
USUAL_COMPRESSION = 0.92

Files = Iterator[tuple[str, Wave]]


def _takes(makers: effects.Takes) -> Files:
    for make, (count, level) in makers.items():
        for name in (f"{make.__name__}.{take}" for take in range(count)):
            yield name, at_loudest(trimmed(make(dice_for(name))), level)


def _pieces() -> Files:
    for name, piece in pieces.PIECES.items():
        yield name, at_level(trimmed(pieces.render(name, piece)), MUSIC_LEVELS[name.split("/")[0]])


def _suites() -> Files:
    """A suite is levelled as a whole, so that its phrases still join."""
    for name, suite in suites.SUITES.items():
        phrases = at_level(np.array(suites.render(name, suite)), MUSIC_LEVELS["fight"])
        yield from ((f"{name}.{number}", phrase) for number, phrase in enumerate(phrases))


def _loops() -> Files:
    return ((make.__name__, at_level(make(dice_for(make.__name__)), level)) for make, level in ambience.LOOPS.items())


FOLDERS: dict[str, Callable[[], Files]] = {
    "work": lambda: _takes(effects.WORK),
    "blows": lambda: _takes(effects.BLOWS),
    "signals": lambda: ((name, at_loudest(trimmed(wave), level)) for name, (wave, level) in signals().items()),
    "calls": lambda: _takes(ambience.CALLS),
    "loops": _loops,
    "fight": _suites,
    "music": _pieces,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.sound")
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help=", ".join(FOLDERS))
    chosen = parser.parse_args().folders or list(FOLDERS)
    if unknown := set(chosen) - set(FOLDERS):
        parser.error(f"no folder is called {min(unknown)}; there are {', '.join(FOLDERS)}")
    for folder in (ASSETS / "sounds" / name for name in chosen):
        files = {folder / f"{name}.ogg": wave for name, wave in FOLDERS[folder.name]()}
        for path, wave in files.items():
            write(path, wave, COMPRESSION.get(folder.name, USUAL_COMPRESSION))
        for stale in set(folder.rglob("*.ogg")) - set(files):
            stale.unlink()
        print(f"{folder.name}: {len(files)} files, {sum(path.stat().st_size for path in files) // 1000} kB")


if __name__ == "__main__":
    main()

"""The screenshot key."""

import time
from itertools import count
from pathlib import Path

import pygame
from pygame import Surface

from game.storage.files import user_folder


def save_snapshot(window: Surface) -> str:
    """Returns what to tell the player. No earlier picture is replaced."""
    folder, stamp = user_folder() / "screenshots", time.strftime("%Y-%m-%d %H.%M.%S")
    names = (f"{stamp}{f' ({number})' * (number > 1)}.png" for number in count(1))
    path: Path = next(folder / name for name in names if not (folder / name).exists())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        pygame.image.save(window, path)
    except (OSError, pygame.error) as error:
        return f"The screenshot could not be saved in {folder}: {error}"
    return f"Screenshot saved as {path}"

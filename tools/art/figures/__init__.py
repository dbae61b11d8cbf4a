"""Draws the people, monsters and items sheets."""

from pathlib import Path

from tools.art.figures import badges, bat, effects, icons, markers, people, slimes, wares
from tools.art.figures.pixels import Pixels
from tools.art.sheet import Sheet


def draw(folder: Path) -> None:
    _write("people", people.sprites(), folder)
    _write("monsters", bat.sprites() | slimes.sprites() | effects.sprites(), folder)
    _write("items", wares.sprites() | icons.sprites() | markers.sprites() | badges.sprites(), folder)


def _write(sheet_name: str, sprites: dict[str, Pixels], folder: Path) -> None:
    sheet = Sheet(sheet_name)
    for name, pixels in sprites.items():
        sheet.add(name, *pixels.render())
    sheet.write(folder)

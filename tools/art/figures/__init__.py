"""Draws the people, soldiers, monsters and items sheets."""

from pathlib import Path

from tools.art.figures import (
    ability_icons,
    badges,
    fight_icons,
    icons,
    markers,
    monsters,
    people,
    relic_icons,
    soldiers,
    wares,
)
from tools.art.figures.pixels import Pixels
from tools.art.sheet import Sheet


def draw(folder: Path) -> None:
    _write("people", people.sprites(), folder)
    _write("soldiers", soldiers.sprites(), folder)
    _write("monsters", monsters.sprites(), folder)
    all_icons = icons.sprites() | fight_icons.sprites() | ability_icons.sprites() | relic_icons.sprites()
    _write("items", wares.sprites() | all_icons | markers.sprites() | badges.sprites(), folder)


def _write(sheet_name: str, sprites: dict[str, Pixels], folder: Path) -> None:
    sheet = Sheet(sheet_name)
    for name, pixels in sprites.items():
        sheet.add(name, *pixels.render())
    sheet.write(folder)

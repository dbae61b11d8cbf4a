"""Draws what grows or is cut during a game: trees, stumps, picked bushes, fields and crops."""

from pathlib import Path

import pygame

from game.mapmaking.tile_kinds import TILE
from tools.art.plants import crops, soil, woods
from tools.art.sheet import Sheet
from tools.art.terrain.patch import MARGIN
from tools.art.terrain.pixels import Image
from tools.art.terrain.props import bare_bush


def draw(folder: Path) -> None:
    sheet = Sheet("plants")
    for name, image in {**woods.sprites(), "bush.bare": bare_bush(), **crops.sprites()}.items():
        # Centred on the cell's bottom edge, as the map's oversized tiles are.
        height, width = image.shape[:2]
        sheet.add(name, _surface(image), ((width - TILE) // 2, height - TILE))
    for name, image in soil.sprites().items():
        sheet.add(name, _surface(image), (MARGIN, MARGIN))
    sheet.write(folder)


def _surface(image: Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), (image.shape[1], image.shape[0]), "RGBA")

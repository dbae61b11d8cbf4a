"""A picture of a sandbox's land, drawn from its sketch, which is far quicker than laying its tiles."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.content.grid import Area
from game.mapmaking.fields import Mask
from game.mapmaking.noise import dice_for
from game.mapmaking.sandbox.layout import lay_out
from game.mapmaking.sandbox.options import Options
from game.mapmaking.sandbox.sketch import Sketch
from game.ui import theme
from game.ui.theme import Color

# Of the sketch, along each side: as few as still give round shapes.
SAMPLES = 200
GROUND: dict[str, Color] = {
    "sunlight": (128, 170, 78),
    "shade": theme.MOSS,
    "gloom": (38, 84, 72),
    "sand": theme.STRAW,
    "dirt": theme.DUST,
    "cobbles": theme.PALE_STONE,
    "ruins": (95, 90, 115),
    "rock": theme.STONE,
    "water": (56, 114, 160),
    "depths": theme.DEEP_WATER,
}
CROWN: Color = (48, 102, 66)
CROWN_SHADOW: Color = (28, 58, 56)
_ROUND = [Vector2(0.62, 0).rotate(angle) for angle in range(0, 360, 30)]
# Each has a colour and an outline of its own.
MARKS: dict[str, tuple[Color, Sequence[Point]]] = {
    "Beacon": (theme.GOLD, ((-1, 0), (0, -1), (1, 0), (0, 1))),
    "Barrow": (theme.VIOLET, ((-1, 0.6), (0, -1.1), (1, 0.6))),
    "Ore": (theme.WHITE, ((-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6))),
    "Berries": (theme.CRIMSON, _ROUND),
}
FINDS = {"ore": "Ore", "berries": "Berries"}


def land_preview(options: Options, side: int) -> Surface:
    layout = lay_out(options)
    sketch = Sketch(layout, detail=max(1, round(SAMPLES / options.size)))
    materials = sketch.materials()
    areas: list[tuple[Mask, Color]] = [(materials[name], color) for name, color in GROUND.items()]
    areas += [
        (materials["ford"] & materials["water"], theme.SHALLOWS),
        ((sketch.cliffs < 0) & ~materials["water"], theme.DEEP_SLATE),
        ((sketch.cliffs < 0) & np.roll(sketch.cliffs < 0, -sketch.plan.detail, 0) & ~materials["water"], theme.STONE),
    ]
    pixels = np.full((*sketch.forest.shape, 3), theme.GRASS, np.uint8)
    for mask, color in areas:
        pixels[mask] = color
    picture = pygame.transform.smoothscale(pygame.surfarray.make_surface(pixels.swapaxes(0, 1)), (side, side))
    _draw_trees(picture, sketch.plan.per_cell(sketch.forest) > 0.3)
    marks = [("Ore", layout.seam), ("Berries", layout.berries)]
    marks += [(FINDS[glade.find], glade.area) for glade in layout.glades if glade.find in FINDS]
    marks += [("Barrow", barrow.mound) for barrow in layout.barrows] + [("Beacon", layout.town.beacon)]
    for name, area in marks:
        draw_mark(picture, name, _middle(area, side / options.size))
    return picture


def draw_mark(surface: Surface, name: str, centre: tuple[float, float], scale: float = 1) -> None:
    fill, outline = MARKS[name]
    for color, size in ((theme.INK, 10), (fill, 6.5)):
        pygame.draw.polygon(surface, color, [Vector2(corner) * size * scale + centre for corner in outline])


def _draw_trees(picture: Surface, forest: Mask) -> None:
    cell, dice = picture.width / len(forest), dice_for("crowns")
    radius = max(1.5, cell * 0.8)
    for row, column in np.argwhere(forest & (dice.random(forest.shape) < min(0.55, cell / 8))).tolist():
        x, y = (column + dice.random()) * cell, (row + 0.5) * cell
        pygame.draw.circle(picture, CROWN_SHADOW, (x + 1, y + 1), radius)
        pygame.draw.circle(picture, CROWN if dice.random() < 0.7 else theme.MOSS, (x, y), radius)


def _middle(area: Area, cell: float) -> tuple[float, float]:
    return (area.x + area.width / 2) * cell, (area.y + area.height / 2) * cell

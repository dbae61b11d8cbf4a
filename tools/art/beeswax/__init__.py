"""Draws the pictures of the example mod."""

from pathlib import Path

import pygame

from tools.art.beeswax import moth
from tools.art.beeswax.apiary import apiary, apiary_icon
from tools.art.buildings.designs import Design, add_designs
from tools.art.figures.pixels import grid
from tools.art.sheet import ASSETS, Sheet

MOD = ASSETS / "mods" / "beeswax"
WAX = grid(
    """
    ..cwwcgg..
    .cwgeggegg
    cggggegggx
    gceggggeex
    ggcggggexx
    geggeexexx
    .ggeeexxx.
    ..eeexx...
    """
)


def draw(folder: Path) -> None:
    sheet = Sheet("beeswax")
    add_designs(sheet, {"apiary": Design(apiary, apiary_icon)})
    for name, pixels in moth.sprites().items():
        sheet.add(name, *pixels.render())
    sheet.write(folder)
    pygame.image.save(WAX.outlined().render()[0], folder / "wax.png")

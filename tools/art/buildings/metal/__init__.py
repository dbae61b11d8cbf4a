"""Draws the sheet of buildings that win stone and ore and work metal."""

from pathlib import Path

from tools.art.buildings.designs import add_designs
from tools.art.buildings.metal import deep_mine, ember_mine, mine, quarry, smelter, smithy
from tools.art.sheet import Sheet

DESIGNS = {
    "quarry": quarry.DESIGN,
    "mine": mine.DESIGN,
    "deep_mine": deep_mine.DESIGN,
    "ember_mine": ember_mine.DESIGN,
    "smelter": smelter.DESIGN,
    "smithy": smithy.DESIGN,
}


def draw(folder: Path) -> None:
    sheet = Sheet("metal")
    add_designs(sheet, DESIGNS)
    sheet.write(folder)

"""Draws the sheet of buildings where guards keep watch, train and are nursed."""

from pathlib import Path

from tools.art.buildings.defence.infirmary import infirmary, infirmary_icon
from tools.art.buildings.defence.tower import parapet, tower, tower_icon
from tools.art.buildings.defence.training_yard import training_yard, training_yard_icon
from tools.art.buildings.designs import Design, add_designs
from tools.art.buildings.site import Facing
from tools.art.sheet import Sheet

DESIGNS = {
    "tower": Design(tower, tower_icon),
    "training_yard": Design(training_yard, training_yard_icon),
    "infirmary": Design(infirmary, infirmary_icon),
}


def draw(folder: Path) -> None:
    sheet = Sheet("defence")
    add_designs(sheet, DESIGNS)
    for facing in Facing:
        sheet.add(f"tower.{facing}.parapet", *parapet(facing).render())
    sheet.write(folder)

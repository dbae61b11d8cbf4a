"""Draws the sheet of workplaces that grow, fell, saw, char and join wood."""

from pathlib import Path

from tools.art.buildings.designs import Design, add_designs
from tools.art.buildings.timber.carpenter import carpenter, carpenter_icon
from tools.art.buildings.timber.forester import forester, forester_icon
from tools.art.buildings.timber.kiln import kiln, kiln_at_work, kiln_icon
from tools.art.buildings.timber.sawmill import sawmill, sawmill_at_work, sawmill_icon
from tools.art.buildings.timber.woodcutter import woodcutter, woodcutter_icon
from tools.art.sheet import Sheet

DESIGNS = {
    "woodcutter": Design(woodcutter, woodcutter_icon),
    "forester": Design(forester, forester_icon),
    "sawmill": Design(sawmill, sawmill_icon, sawmill_at_work),
    "kiln": Design(kiln, kiln_icon, kiln_at_work),
    "carpenter": Design(carpenter, carpenter_icon),
}


def draw(folder: Path) -> None:
    sheet = Sheet("timber")
    add_designs(sheet, DESIGNS)
    sheet.write(folder)

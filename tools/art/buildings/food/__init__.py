"""Draws the sheet of workplaces that gather, grow and make food."""

from pathlib import Path

from tools.art.buildings.designs import Design, add_designs
from tools.art.buildings.food.bakery import bakery, bakery_at_work, bakery_icon
from tools.art.buildings.food.farm import farm, farm_icon
from tools.art.buildings.food.fisher import fisher, fisher_icon
from tools.art.buildings.food.forager import forager, forager_icon
from tools.art.buildings.food.mill import mill, mill_at_work, mill_icon
from tools.art.sheet import Sheet

DESIGNS = {
    "forager": Design(forager, forager_icon),
    "fisher": Design(fisher, fisher_icon),
    "farm": Design(farm, farm_icon),
    "mill": Design(mill, mill_icon, mill_at_work),
    "bakery": Design(bakery, bakery_icon, bakery_at_work),
}


def draw(folder: Path) -> None:
    sheet = Sheet("food")
    add_designs(sheet, DESIGNS)
    sheet.write(folder)

"""Redraws every sheet: python -m tools.art"""

from tools.art import beeswax, buildings, figures, plants, terrain
from tools.art.sheet import ASSETS

buildings.draw(ASSETS / "sprites")
figures.draw(ASSETS / "sprites")
plants.draw(ASSETS / "sprites")
terrain.draw(ASSETS / "tilesets")
beeswax.draw(beeswax.MOD / "sprites")

from tools.art.buildings import draw
from tools.art.sheet import ASSETS

draw(ASSETS / "sprites")

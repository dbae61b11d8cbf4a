from tools.art.plants import draw
from tools.art.sheet import ASSETS

draw(ASSETS / "sprites")

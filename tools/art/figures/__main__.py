from tools.art.figures import draw
from tools.art.sheet import ASSETS

draw(ASSETS / "sprites")

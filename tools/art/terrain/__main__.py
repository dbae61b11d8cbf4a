from tools.art.sheet import ASSETS
from tools.art.terrain import draw

draw(ASSETS / "tilesets")

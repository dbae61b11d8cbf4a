"""The brazier: an iron fire basket on a stone post."""

from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.flame import flame
from tools.art.buildings.site import TILE
from tools.art.buildings.works import scraped_earth

FLAME_SCALE = 0.4
FOOT = stamp(".P11111112. P1111111122 12222322233 22333433344").outlined()
POST = stamp("P111112 2233334 .12233. .11123. .23334. .11223. .11223. .12233.").outlined()
BASKET = stamp(
    """2...2.3...3 2.44444443. 24#B#+B#+43 12222223334 .2#3#3#4#4. .2V3V3V4+4. ..2333444.. ....344...."""
).outlined()


def brazier() -> Canvas:
    """Unlit: the game adds the flame."""
    canvas = Canvas()
    canvas.paste(FOOT, 2, 10)
    canvas.paste(POST, 4, 3)
    canvas.paste(BASKET, 2, -5)
    canvas.marks["flame"] = (8, -2)
    return canvas


def brazier_foot() -> Canvas:
    canvas = Canvas()
    scraped_earth(canvas, 0, 2, TILE, 14)
    canvas.paste(FOOT, 2, 10)
    canvas.paste(POST, 4, 3)
    return canvas


def brazier_icon() -> Canvas:
    icon = brazier()
    icon.paste(flame(0, 0.5), *icon.marks["flame"])
    return icon

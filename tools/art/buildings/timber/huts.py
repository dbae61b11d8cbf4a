"""What the smallest buildings share: a ring of stones, and works that do not bury them."""

import math

from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.site import Site, Stage
from tools.art.buildings.works import add_works, ladder, scraped_earth

COBBLE = stamp(".11. 1122 2233").outlined()


def stone_ring(radius: int, squash: float) -> Canvas:
    """The origin is its centre."""
    ring, count = Canvas(), round(radius * 1.2)
    for angle in sorted((math.tau * (number + 0.5) / count for number in range(count)), key=math.cos):
        ring.paste(COBBLE, round(math.sin(angle) * radius) - 2, round(math.cos(angle) * radius * squash) - 2)
    return ring


def add_hut_works(site: Site) -> None:
    """Like `add_works`, whose scaffold and piles would hide a building two tiles wide."""
    if site.stage is Stage.PLOT:
        add_works(site)
    elif not site.done:
        scraped_earth(site.ground, 0, 0, site.width, site.depth)
        if site.stage is not Stage.FOOTINGS:
            site.paste(ladder(17), 3, site.depth - 19)

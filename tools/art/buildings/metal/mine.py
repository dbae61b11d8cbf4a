"""The mine: a timbered adit in a rocky mound."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import WOOD, Canvas, stamp
from tools.art.buildings.designs import Design
from tools.art.buildings.materials import SHAKES
from tools.art.buildings.metal.rigging import CART_END, CART_SIDE, rails, shed, spar
from tools.art.buildings.metal.stonework import EARTH, crag, yard
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Wing
from tools.art.buildings.works import add_works

VEIN = stamp(".EC.. CCB.E .B..C")
PICK_SIGN = stamp("...WWW11... .WW11OT122. W1...OT..22 1....OT...3" + " .....OT...." * 6).outlined()


def mine(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 2), facing, stage)
    yard(site, EARTH)
    facing.choose(_front, _back, _side)(site)
    add_works(site, scaffold_height=20)
    return site


def _veins(site: Site, *spots: tuple[int, int]) -> None:
    for x, y in spots:
        site.furnish(VEIN, site.turned(x, 5), y)


def _portal(site: Site, base: int) -> None:
    if site.stage is Stage.PLOT:
        return
    height = 10 if site.stage is Stage.FOOTINGS else 20
    top = base - height
    site.rect(15, top, 18, height, p.INK)
    if site.stage >= Stage.ROOFING:
        # A second, dimmer set of timbers leads the eye into the hill.
        site.rect(19, top + 5, 10, 1, p.PLUM_SHADOW)
        for x in (19, 28):
            site.rect(x, top + 5, 1, height - 7, p.PLUM_SHADOW)
        for x, reach in ((15, 4), (32, -4)):
            site.line((x, top + 5), (x + reach, top + 1), p.OAK)
    for x in (13, 32):
        site.paste(spar((x, top), (x, base), WOOD[1:4]))
    if site.stage >= Stage.FRAME:
        site.darken(13, top + 2, 22, 1)
        site.paste(spar((10, top - 3), (37, top - 3), (p.PLASTER, p.STRAW, p.OAK, p.TIMBER)))
        for x in (14, 33):
            site.put(x, top - 1, p.DEEP_SLATE)


def _front(site: Site) -> None:
    crag(site, (12, 6, 22, 15), (4, 14, 17, 21), (28, 14, 17, 22), (0, 24, 15, 19), (34, 24, 14, 17), mossy=True)
    _veins(site, (3, 16), (38, 1))
    site.furnish(PICK_SIGN, 18, -13)
    _portal(site, 21)
    site.furnish(rails(14), 18, 18)
    site.darken(18, 18, 13, 3)
    site.furnish(CART_END, 19, 18)
    site.furnish(props.LANTERN, 36, 4)


def _back(site: Site) -> None:
    _portal(site, 12)
    site.furnish(PICK_SIGN, 18, -22)
    crag(site, (3, 19, 18, 21), (27, 19, 18, 22), (13, 22, 22, 26), (0, 28, 16, 16), mossy=True)
    crag(site, (31, 29, 17, 17), (14, 31, 19, 15), mossy=True)
    _veins(site, (19, 10), (35, 22), (3, 22))
    site.furnish(props.LANTERN, 37, -7)


def _side(site: Site) -> None:
    crag(site, (4, 13, 21, 22), mossy=True)
    if site.done:
        site.ground.paste(rails(18, sideways=True), site.turned(14, 18), 25)
    shed(site, Wing(site.turned(11, 16), 16, 32, 18, 10), SHAKES)
    site.furnish(CART_SIDE, site.turned(19, 13), 23)
    crag(site, (0, 26, 15, 26), (0, 38, 15, 21), (10, 46, 14, 12), (0, 46, 12, 13), mossy=True)
    _veins(site, (3, 11), (4, 28))
    site.furnish(PICK_SIGN, site.turned(17, 11), -6)
    site.furnish(props.LANTERN, site.turned(27, 5), 15)


def _icon() -> Canvas:
    site = Site((3, 2), Facing.SOUTH)
    _front(site)
    return site.picture()


DESIGN = Design(mine, _icon)

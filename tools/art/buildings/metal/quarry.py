"""The quarry: a cut rock face, a crane and the stonecutter's lean-to."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import WOOD, Canvas, stamp
from tools.art.buildings.designs import Design
from tools.art.buildings.materials import THATCH
from tools.art.buildings.metal.rigging import shed, spar
from tools.art.buildings.metal.stonework import EARTH, crag, yard
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Wing
from tools.art.buildings.works import add_works

BLOCK = stamp("..PPPPPPP .PPPPPPP2 WWWWWWW23 111111123 111111123 111111123 11111112. 2222222..").outlined()
BENCH = stamp("......SO. .WPPP.SO. .1112..T. .1122..T. SSSSSSSOO TTTTTTTTB .O.....T.").outlined()
WINCH = stamp("..O.. .SOT. OO1TT .OTB. ..T..").outlined()


def quarry(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 2), facing, stage)
    yard(site, EARTH)
    if facing is Facing.SOUTH:
        crag(site, (19, 14, 18, 20), (32, 18, 16, 18), mossy=True)
        _blocks(site, (38, 23))
        _lean_to(site, 2, 23)
        _crane(site, 24, 25, 18)
        _blocks(site, (29, 27))
    elif facing is Facing.NORTH:
        _lean_to(site, 28, 19)
        _crane(site, 22, 18, -17)
        crag(site, (1, 26, 17, 18), (13, 30, 17, 16), mossy=True)
        _blocks(site, (29, 28), (21, 32))
    else:
        crag(site, (13, 14, 17, 18), (0, 16, 17, 22), mossy=True)
        _blocks(site, (21, 19), (22, 27))
        _crane(site, site.turned(9, 3), 22, 17 if facing is Facing.EAST else -16)
        _lean_to(site, site.turned(2, 17), 44)
    add_works(site, scaffold_height=20)
    return site


def _blocks(site: Site, *corners: tuple[int, int]) -> None:
    for x, foot in corners:
        site.furnish(BLOCK, site.turned(x, 9), foot - 8)


def _lean_to(site: Site, left: int, base: int) -> None:
    shed(site, Wing(left, 17, base, 15, 11), THATCH)
    site.furnish(BENCH, left + 4, base - 8)


def _crane(site: Site, x: int, foot: int, reach: int) -> None:
    """A mast and a raking jib, whose tip lies `reach` to the right."""
    if site.stage < Stage.FRAME:
        return
    head, tip = foot - 38, (x + reach, foot - 42)
    for side in (-4, 5):
        site.paste(spar((x + side, foot - 1), (x, foot - 9)))
    if site.stage >= Stage.ROOFING:
        site.paste(spar((x, foot - 19), tip, WOOD[1:3]))
    site.paste(spar((x, head), (x, foot - 1), WOOD[1:4]))
    for band in (head + 2, foot - 19):
        site.rect(x, band, 3, 1, p.SLATE)
    if site.done:
        site.line((x + 1, head), tip, p.PLUM_SHADOW)
        site.rect(tip[0], tip[1] + 2, 1, 9, p.PLUM_SHADOW)
        site.paste(BLOCK, tip[0] - 4, tip[1] + 11)
        site.rect(tip[0], tip[1] + 10, 1, 9, p.TIMBER)
        site.paste(WINCH, x - 1, foot - 12)
        site.paste(props.LANTERN, x - 5 if reach > 0 else x + 3, head + 5)


def _icon() -> Canvas:
    site = Site((3, 2), Facing.SOUTH)
    crag(site, (27, 24, 19, 18), mossy=True)
    _lean_to(site, 2, 29)
    _crane(site, 24, 30, 18)
    _blocks(site, (38, 29), (29, 32))
    return site.picture()


DESIGN = Design(quarry, _icon)

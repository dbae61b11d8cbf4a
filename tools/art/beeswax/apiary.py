"""The beekeeper's hut, with a gold roof and straw skeps."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.fittings import door, window
from tools.art.buildings.materials import ROUND_TILE, Roofing
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.woodwork import cabin_porch
from tools.art.buildings.wings import Style, Wing, gable_wing
from tools.art.buildings.works import add_works

STYLE = Style(Roofing((p.PLASTER, p.WORN_GOLD, p.EMBER, p.OAK, p.TIMBER, p.BARK), ROUND_TILE))
SKEP = stamp(
    """...PSS... ..PPSSO.. .ODOOTTT. .PPGSSSO. OOOOTTTTB PPGSSSSOO OOOT+TTTB PGS+++SOO BBBBBBBBB .OT...TB."""
).outlined()
LAVENDER = stamp(".k..j.. kj.kv.k jv.j.jv .g.g.g. fgfgfgf .dfffd.")
BEE = stamp(".W. G#G")


def apiary(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 2), facing, stage)
    if facing.sideways:
        _garden(site, (4, 0), (18, 2))
        gable_wing(site, Wing(site.turned(2, 20), 20, 42, 16, 13), STYLE, 10)
        cabin_porch(site, STYLE.roofing)
        window(site, site.turned(8, 5), 30, 5, 5)
        _garden(site, (site.turned(21, 9), 38))
    elif facing is Facing.SOUTH:
        gable_wing(site, Wing(3, 26, 30, 17, 10), STYLE, 11)
        door(site, 21, 29, 8, 12)
        window(site, 8, 17, 5, 5)
        _garden(site, (36, -1), (32, 10), (38, 20))
    else:
        gable_wing(site, Wing(19, 26, 29, 16, 10), STYLE, 11)
        window(site, 29, 17, 5, 5)
        _garden(site, (2, -1), (7, 10), (1, 20))
    add_works(site)
    return site


def apiary_icon() -> Canvas:
    return apiary(Facing.SOUTH).picture()


def _garden(site: Site, *skeps: tuple[int, int]) -> None:
    for x, y in skeps:
        site.furnish(SKEP, x, y)
    x, y = skeps[-1]
    site.furnish(LAVENDER, x + (-8 if x > 16 else 10), y + 5)
    site.furnish(BEE, x + 7, y - 5)

"""The forager's round hut."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.drums import bulge
from tools.art.buildings.fittings import door, window
from tools.art.buildings.food.rounds import limewash, ribs, round_thatch
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.huts import add_hut_works, stone_ring
from tools.art.buildings.timber.lathe import Spot, lathe
from tools.art.buildings.timber.woodwork import side_hood
from tools.art.palette import Color

CENTRE, FLOOR = 16, 23
WALL = 15
EAVE_RADIUS = 16
EAVE_SQUASH = 0.3
# Browner than the straw on the farm and the houses.
REEDS = (p.STRAW, p.PATH_DUST, p.OAK, p.TIMBER, p.BARK, p.PLUM_SHADOW)
TOPKNOT = stamp("..SO.. .SSOT. ..ST.. .mgff. .SOOT.").outlined()
WICKER = "PSSSSSOO .OTOTOB. .TOTOTB."
RED_BERRIES = stamp(f"..kRgm.. .RRVkRV. kRVRRVRV {WICKER}").outlined()
BLUEBERRIES = stamp(f"..abn... .bnabnb. abnbnabn {WICKER}").outlined()
BRAMBLE = stamp(".mg......... mgRfmg...... gffgRgf.mg.. .fRdffgmgRf. ..d..dRfffgf .......d.Rd.")


def forager(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((2, 2), facing, stage)
    if stage >= Stage.FOOTINGS:
        site.paste(stone_ring(11, 0.5), CENTRE, FLOOR + 1)
    if stage >= Stage.FRAME:
        wall = lathe(12, WALL, lambda _: 1, ribs if stage is Stage.FRAME else _daub, 0.4)
        site.paste(wall.outlined(), CENTRE, FLOOR)
        _openings(site)
        _roof(site)
    baskets = {Facing.SOUTH: ((1, 21), (8, 25)), Facing.NORTH: ((8, 25), (17, 25))}.get(facing, ((8, 25), (17, 26)))
    for basket, (x, y) in zip((BLUEBERRIES, RED_BERRIES), baskets, strict=True):
        site.furnish(basket, site.turned(x, 8), y)
    add_hut_works(site)
    return site


def forager_icon() -> Canvas:
    icon = forager(Facing.SOUTH).picture()
    icon.paste(props.BUSH, 30, 19)
    icon.paste(RED_BERRIES, 28, 25)
    return icon


def _daub(spot: Spot) -> Color:
    return p.TIMBER if (spot.angle * 1.3 + 0.2) % 1 < 0.14 else limewash(spot)


def _openings(site: Site) -> None:
    if site.facing is Facing.SOUTH:
        door(site, 21, 28, 6, 12)
    elif site.facing.sideways:
        side_hood(site, 26, 27, 13, REEDS)
    window(site, site.turned(11 if site.facing is Facing.SOUTH else 14, 3), 18, 3, 3)


def _roof(site: Site) -> None:
    eave, height = FLOOR - WALL + 1, 20
    thatched = {Stage.FRAME: 0, Stage.ROOFING: 7}.get(site.stage, height)
    for u in range(-EAVE_RADIUS, EAVE_RADIUS):
        site.darken(CENTRE + u, eave + bulge(u, EAVE_RADIUS, EAVE_SQUASH), 1, 3)
    cone = lathe(
        EAVE_RADIUS,
        height,
        lambda share: (1 - share) ** 0.8,
        lambda spot: round_thatch(REEDS, 12)(spot) if spot.level < thatched else ribs(spot),
        EAVE_SQUASH,
    )
    site.paste(cone.outlined(), CENTRE, eave)
    site.furnish(TOPKNOT, CENTRE - 3, eave - height - 2)
    site.furnish(BRAMBLE, 3 if site.facing in (Facing.SOUTH, Facing.EAST) else 17, eave - 4)

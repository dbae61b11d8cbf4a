"""The long, low farmhouse and its yard."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.fittings import door, hayloft, shutters, window
from tools.art.buildings.food.rounds import GOLDEN_STRAW, round_thatch
from tools.art.buildings.materials import Roofing, post
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.lathe import lathe
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing, side_porch
from tools.art.buildings.works import add_works, scraped_earth

STYLE = Style(Roofing(GOLDEN_STRAW, None))
PAINT = (p.MOSS, p.PINE)
# A pumpkin head and a bare pole keep it from passing for a colonist.
SCARECROW = stamp(
    """......TTB...... ....OTTTTBB.... .....EEEEC..... .....E#E#C..... .....EEECC..... .......T.......
    GSOabbabbbnnOSG S..b.babbn.n..S .....bbGbn..... .....b.bnn..... .....G.T.S..... .......T.......
    .......T....... .......T....... .......T....... .......T....... .......B......."""
).outlined()
COCKEREL = stamp(".RR...... GWW...ff. .RW..fdd. .WWWWWd.. .WWWW1... ..111.... ...E.....").outlined()
HEN = stamp(".R.... GW...W .WWWWW .WW11. ..E...").outlined()


def farm(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((4, 3), facing, stage)
    if site.done:
        scraped_earth(site.ground, 1, site.depth - 22, site.width - 2, 22)
    facing.choose(_front, _back, _side)(site)
    add_works(site)
    return site


def farm_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    long_wing(site, Wing(3, 42, 39, 17, 17), STYLE, hip=8)
    door(site, 24, 38, height=12)
    site.paste(COCKEREL, 27, -2)
    site.paste(_haystack(), 9, 40)
    site.paste(SCARECROW, 33, 27)
    return site.picture()


def _haystack() -> Canvas:
    """The origin is the centre of its base."""
    stack = lathe(9, 16, lambda share: (1 - share**2) ** 0.75, round_thatch(GOLDEN_STRAW, 6), 0.4)
    post(stack, -1, -20, 5)
    return stack.outlined()


def _longhouse(site: Site) -> None:
    long_wing(site, Wing(3, 58, 34, 17, 20), STYLE, hip=10)


def _front(site: Site) -> None:
    _longhouse(site)
    if site.stage > Stage.FOOTINGS:
        gable_wing(site, Wing(31, 18, 36, 17, 9), STYLE, rise=12, valley=5)
    door(site, 40, 35, 10, 13)
    window(site, 23, 23, 4, 4)
    window(site, 38, 14, 4, 3)
    site.furnish(COCKEREL, 15, -11)
    site.furnish(_haystack(), 11, 39)
    site.furnish(SCARECROW, 49, 25)
    site.furnish(HEN, 24, 39)


def _back(site: Site) -> None:
    _longhouse(site)
    for x in (22, 35):
        window(site, x, 23, 5, 4)
        shutters(site, x, 23, PAINT, 5, 4)
    site.furnish(COCKEREL, 40, -11)
    site.furnish(_haystack(), 53, 39)
    site.furnish(SCARECROW, 1, 25)
    site.furnish(props.HAY_BALE, 20, 37)
    site.furnish(HEN, 35, 40)


def _side(site: Site) -> None:
    gable_wing(site, Wing(site.turned(2, 30), 30, 54, 17, 31), STYLE, rise=15)
    side_porch(site, Wing(35, 10, 46, 18, 11), STYLE.roofing)
    hayloft(site, site.turned(17), 37)
    window(site, site.turned(18, 4), 42, 4, 4)
    site.furnish(COCKEREL, site.turned(13, 9), -15)
    site.furnish(_haystack(), site.turned(8), 57)
    site.furnish(SCARECROW, site.turned(22, 15), 46)

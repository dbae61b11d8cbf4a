"""The bakery: a steep-gabled shop with its oven built on at the side."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.fittings import door, window
from tools.art.buildings.food.oven import oven
from tools.art.buildings.materials import ROUND_TILE, Roofing
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing, side_porch
from tools.art.buildings.works import add_works

# Dark green sets off the brick.
STYLE = Style(Roofing((p.GRASS, p.MOSS, p.PINE, p.DEEP_PINE, p.INK, p.INK), ROUND_TILE))
BREAD_SIGN = stamp(
    """.SSSSSSSSSSSS. S++++++++++++O S+++EEEEEC+++O S+EEPEEPEEPC+O SEEPEEPEEPECCO SEEEEEEEECCCTO S+CCCCCCCTTT+O
    .OOOOOOOOOOOO."""
).outlined()
LOAVES = stamp(".ES..ES..ES. EECCEECCEECC SSSSSSSSSSSO TTTTTTTTTTTB")


def bakery(facing: Facing, stage: Stage = Stage.DONE, frame: int | None = None) -> Site:
    site = Site((3, 3), facing, stage)
    facing.choose(_front, _back, _side)(site, frame)
    add_works(site)
    return site


def bakery_at_work(facing: Facing, frame: int) -> Site:
    return bakery(facing, frame=frame)


def bakery_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    _front(site, 0, depth=7, flue_top=5)
    return site.picture()


def _counter(site: Site, x: int, y: int) -> None:
    """A window of loaves under a striped awning."""
    window(site, x + 2, y + 4, 8, 5)
    awning = Canvas()
    for u in range(12):
        top, hem = (p.CANDLE_WHITE, p.PATH_DUST) if u // 2 % 2 else (p.DAMAGE_CRIMSON, p.WINE)
        awning.rect(u, 0, 1, 3, top)
        awning.put(u, 3, hem)
    site.furnish(awning.outlined(), x, y)
    site.furnish(LOAVES, x, y + 9)


def _front(site: Site, frame: int | None, depth: int = 18, flue_top: int = -6) -> None:
    gable_wing(site, Wing(2, 28, 45, 20, depth), STYLE, rise=16)
    oven(site, 39, 39, flue_top, frame)
    door(site, 23, 44)
    _counter(site, 4, 28)
    site.furnish(BREAD_SIGN, 9, 17)


def _back(site: Site, frame: int | None) -> None:
    gable_wing(site, Wing(18, 28, 45, 20, 18), STYLE, rise=16)
    oven(site, 10, 39, -6, frame)
    window(site, 29, 30)
    site.furnish(BREAD_SIGN, 25, 17)
    site.furnish(props.SACK, 21, 40)


def _side(site: Site, frame: int | None) -> None:
    long_wing(site, Wing(site.turned(3, 31), 31, 42, 20, 24), STYLE, hip=2)
    side_porch(site, Wing(36, 9, 33, 19, 10), STYLE.roofing)
    oven(site, site.turned(10), 42, -9, frame)
    _counter(site, site.turned(21, 12), 26)
    site.furnish(BREAD_SIGN, site.turned(17, 14), 9)

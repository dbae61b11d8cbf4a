"""The barn where goods are kept."""

from tools.art.buildings import props
from tools.art.buildings.fittings import barn_doors, dormer, hayloft, window
from tools.art.buildings.materials import SHAKES, red_boards
from tools.art.buildings.roofs import gable_roof
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing, side_porch
from tools.art.buildings.works import add_works
from tools.art.sheet import Point

STYLE = Style(SHAKES, red_boards)


def storehouse(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((4, 3), facing, stage)
    facing.choose(_front, _back, _side)(site)
    add_works(site)
    return site


def storehouse_icon() -> Site:
    site = Site((3, 3), Facing.SOUTH)
    gable_wing(site, Wing(6, 36, 47, 21, 10), STYLE, rise=16)
    _loading_bay(site, 24, 47)
    site.furnish(props.CRATE, 1, 39)
    site.furnish(props.SACK, 39, 40)
    return site


def _moss(site: Site, *spots: Point) -> None:
    for spot in spots:
        site.furnish(props.MOSS, *spot)


def _loading_bay(site: Site, centre: int, base: int) -> None:
    barn_doors(site, centre, base)
    _loft(site, centre, base - 21)


def _loft(site: Site, centre: int, sill: int) -> None:
    hayloft(site, centre, sill)
    site.furnish(props.HOIST.outlined(), centre + 1, sill - 11)
    site.furnish(props.SACK, centre + 4, sill - 5)


def _front(site: Site) -> None:
    long_wing(site, Wing(3, 58, 44, 20, 25), STYLE)
    if site.stage > Stage.FOOTINGS:
        gable_wing(site, Wing(24, 32, 47, 22, 14), STYLE, rise=17, valley=4)
    _loading_bay(site, 40, 47)
    window(site, 14, 29, 5, 4)
    _moss(site, (5, 17), (9, 19), (17, 6))
    for prop, x, y in (
        (props.CRATE, 1, 39),
        (props.CRATE, 10, 39),
        (props.CRATE, 4, 32),
        (props.GRAIN_SACK, 19, 40),
        (props.BARREL, 56, 39),
    ):
        site.furnish(prop, x, y)
    site.furnish(props.LANTERN, 51, 30)


def _back(site: Site) -> None:
    gable_roof(site, 23, 34, 9, 13, 7, STYLE.roofing)  # the loading gable peeps over the ridge
    long_wing(site, Wing(3, 58, 45, 21, 25), STYLE)
    _moss(site, (44, 19), (49, 17), (8, 8))
    for centre in (20, 44):
        dormer(site, centre, 17, STYLE.roofing)
    for x in (12, 29, 47):
        window(site, x, 29, 5, 4)
    for prop, x, y in (
        (props.HAY_BALE, 2, 41),
        (props.HAY_BALE, 13, 41),
        (props.HAY_BALE, 7, 36),
        (props.CART_WHEEL, 36, 38),
        (props.BARREL, 48, 39),
        (props.SACK, 56, 40),
    ):
        site.furnish(prop, x, y)


def _side(site: Site) -> None:
    gable_wing(site, Wing(site.turned(2, 30), 30, 63, 21, 38), STYLE, rise=16)
    side_porch(site, Wing(35, 10, 49, 22, 15), STYLE.roofing)
    _moss(site, (site.turned(3, 6), 27), (site.turned(24, 6), 33))
    _loft(site, site.turned(17), 42)
    window(site, site.turned(15, 5), 48, 5, 4)
    for prop, x, y in (
        (props.CRATE, 33, 55),
        (props.GRAIN_SACK, 41, 56),
        (props.CART_WHEEL, 3, 55),
        (props.SACK, 25, 56),
    ):
        site.furnish(prop, site.turned(x, 8), y)

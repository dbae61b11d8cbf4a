"""The cottage."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.fittings import chimney, door, dormer, hearth, shutters, window
from tools.art.buildings.materials import GREY_SLATE, TERRACOTTA, THATCH
from tools.art.buildings.roofs import gable_roof
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing, side_porch
from tools.art.buildings.works import add_works

STYLES = (Style(TERRACOTTA), Style(THATCH), Style(GREY_SLATE))
SHUTTER_PAINTS = ((p.MOSS, p.PINE), (p.RIVER, p.DEEP_WATER), (p.DAMAGE_CRIMSON, p.WINE))


def house(facing: Facing, stage: Stage = Stage.DONE, variant: int = 0) -> Site:
    site = Site((3, 3), facing, stage)
    facing.choose(_front, _back, _side)(site, variant)
    add_works(site)
    return site


def house_icon() -> Site:
    site = Site((3, 3), Facing.SOUTH)
    _front(site, 0, chimney_top=-1)
    return site


def _body(site: Site, style: Style) -> None:
    long_wing(site, Wing(3, 42, 45, 20, 23), style, hip=6 if style.roofing is THATCH else 2)
    if style.roofing is GREY_SLATE:
        site.furnish(props.MOSS, 4, 19)
        site.furnish(props.MOSS, 38, 14)


def _front(site: Site, variant: int, chimney_top: int = -6) -> None:
    style = STYLES[variant]
    _body(site, style)
    chimney(site, 9 if variant == 2 else 34, chimney_top, 9 - chimney_top)
    for x in (8, 36):
        window(site, x, 30, 4, 6, flowers=True)
    if variant == 0 and site.stage > Stage.FOOTINGS:
        gable_wing(site, Wing(16, 16, 46, 18, 10), style, rise=10, valley=6)
        window(site, 23, 24, 2, 2)
    elif variant == 1:
        dormer(site, 24, 21, style.roofing)
    elif variant == 2:
        dormer(site, 34, 19, style.roofing)
    door(site, 24, 45 + (variant == 0), height=12)
    site.furnish(props.BARREL if variant == 2 else props.BUSH, 40 if variant else 0, 39 if variant == 2 else 41)


def _back(site: Site, variant: int) -> None:
    style = STYLES[variant]
    gable_roof(site, 13, 22, 9, 9, 8, style.roofing)  # the porch peeps over the ridge
    _body(site, style)
    hearth(site, 34, 9, 47)
    window(site, 19, 30)
    shutters(site, 19, 30, SHUTTER_PAINTS[variant])
    site.furnish(props.woodpile(3), 3, 47)
    site.furnish(props.IVY, 39, 37)


def _side(site: Site, variant: int) -> None:
    style = STYLES[variant]
    gable_wing(site, Wing(site.turned(2, 30), 30, 47, 18, 25), style, rise=14)
    side_porch(site, Wing(35, 10, 33, 19, 11), style.roofing)
    chimney(site, site.turned(5, 6), -3, 14)
    x = site.turned(15, 5)
    window(site, x, 34, flowers=True)
    shutters(site, x, 34, SHUTTER_PAINTS[variant])
    window(site, site.turned(16, 3), 23, 3, 4)
    site.furnish(props.BARREL, site.turned(34, 7), 38)
    site.furnish(props.BUSH, site.turned(40, 8), 41)

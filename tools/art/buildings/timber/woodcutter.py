"""The woodcutter's log cabin."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import ROCK, Canvas, stamp
from tools.art.buildings.fittings import door, window
from tools.art.buildings.materials import SQUARE_TILE, post
from tools.art.buildings.roofs import side_roof
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.woodwork import Planks, cabin_porch, logs
from tools.art.buildings.wings import Style, Wing, gable_wing
from tools.art.buildings.works import add_works

STYLE = Style(Planks(ROCK, SQUARE_TILE), logs)
BLOCK = stamp(".SSSSSSSO. SPSOOOSSSO OSSSSSSOOT TOOOOOOTTB OTTBTTBTBB OTTBTTTBBB TTBTTTBBBB").outlined()
AXE = stamp(
    """.223......... S123SSSSSSSSP O123OOOOOOOSS .123.......OO .112......... 11122........ W1112........
    WWWW1........"""
).outlined()
HORNS = stamp("PS......SO .SO....OT. ..SO..OT.. ...SOOT... ....SO....").outlined()
CHIPS = stamp("PS......S. ....SO.... .S......PS")


def woodcutter(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 2), facing, stage)
    facing.choose(_front, _back, _side)(site)
    add_works(site)
    return site


def woodcutter_icon() -> Canvas:
    return woodcutter(Facing.SOUTH).picture()


def _cabin(site: Site, wing: Wing, rise: int) -> None:
    gable_wing(site, wing, STYLE, rise)
    site.furnish(HORNS, wing.left + wing.width // 2 - 5, wing.eave - rise - wing.depth - 3)


def _woodshed(site: Site, left: int, width: int, base: int) -> None:
    if site.stage < Stage.FRAME:
        return
    site.rect(left, base - 14, width, 14, p.PLUM_SHADOW)
    site.furnish(props.woodpile(width // 5), left + 1, base)
    for x in (left, left + width - 2):
        post(site, x, base - 14, 14)
    side_roof(site, left - 2, width + 4, base - 13, 9, STYLE.roofing, (1, 1))


def _block(site: Site, x: int, base: int) -> None:
    site.furnish(BLOCK, x, base - 7)
    site.furnish(AXE, x + 2, base - 13)
    if site.done:
        site.ground.paste(CHIPS, x, base)


def _front(site: Site) -> None:
    _woodshed(site, 30, 17, 12)
    _cabin(site, Wing(3, 28, 30, 18, 11), 12)
    door(site, 22, 29, 8, 12)
    window(site, 9, 17, 5, 5)
    _block(site, 34, 28)


def _back(site: Site) -> None:
    _cabin(site, Wing(17, 28, 28, 16, 11), 12)
    _woodshed(site, 1, 17, 24)
    window(site, 35, 16, 5, 5)
    _block(site, 17, 31)


def _side(site: Site) -> None:
    _cabin(site, Wing(site.turned(2, 20), 20, 42, 18, 21), 10)
    cabin_porch(site, STYLE.roofing)
    window(site, site.turned(8, 5), 29, 5, 5)
    _block(site, site.turned(17, 13), 48)

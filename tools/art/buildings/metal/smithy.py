"""The smithy: an open forge and an anvil under dark slates."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, stamp
from tools.art.buildings.designs import Design
from tools.art.buildings.fittings import window
from tools.art.buildings.materials import SQUARE_TILE, Roofing, masonry
from tools.art.buildings.metal.heat import fire_mouth, shine, sparks
from tools.art.buildings.metal.rigging import shed
from tools.art.buildings.metal.stonework import CHARCOAL, EARTH, RISEN, stack, yard
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing
from tools.art.buildings.works import add_works

DARK_SLATE = Roofing((p.STONE, p.SLATE, p.SLATE, p.DEEP_SLATE, p.INK, p.INK), SQUARE_TILE)
STYLE = Style(DARK_SLATE, masonry)
ANVIL = stamp(
    """....WWWWWWWW1 WW11111111112 .233333333344 ...44333444.. ......334.... ....2333344.. ...334...444.
    ...SSSSSSSOO. ...OTOTTBTBB."""
).outlined()
VANE = stamp("WW1..SO..... W11WW11111.. 1122222222W1 12233333333. 233..OT....." + " .....OT....." * 4).outlined()
TOOLS = stamp("112..1.1..1. 223...2...1. .O...2.2..1. .O...2.2.OOO .T...3.3..T.")
QUENCH_TUB = stamp(".SSSSO. SiabbbT SOOOOTB 1223344 SOOTOTB .OOTTB.").outlined()


def smithy(facing: Facing, stage: Stage = Stage.DONE, frame: int | None = None) -> Site:
    site = Site((3, 3), facing, stage)
    yard(site, EARTH)
    facing.choose(_front, _back, _side)(site, frame)
    add_works(site)
    return site


def _forge(site: Site, centre: int, base: int, height: int, frame: int | None, mouth: int = 10) -> None:
    """A hearth whose hood draws in to a stout chimney."""
    if site.stage is Stage.PLOT:
        return
    widths = [18 - 2 * min(4, max(0, level - 16) // 2) for level in range(round(height * RISEN[site.stage]))]
    site.darken(centre + 5, base - height + 4, 4, height - 4)
    site.paste(stack(widths).outlined(), centre, base)
    if site.done:
        site.paste(stack([12, 12]).outlined(), centre, base - height + 1)
        site.paste(fire_mouth(mouth, mouth, frame), centre, base - 4)
        site.marks["smoke"] = (centre, base - height - 4)
        sparks(site, centre, base - height - 3, frame, 0.5)


def _anvil(site: Site, x: int, y: int, frame: int | None) -> None:
    site.furnish(ANVIL, x, y)
    if frame is not None:
        for u in range(4, 9):
            shine(site, x + u, y - 1, p.WORN_GOLD if (u + frame) % 4 < 2 else p.EMBER)
    sparks(site, x + 6, y - 1, frame)


def _front(site: Site, frame: int | None, slope: int = 21, chimney: int = 48) -> None:
    shed(site, Wing(3, 42, 40, 20, slope), DARK_SLATE, hips=(5, 5))
    _forge(site, 14, 41, chimney, frame)
    site.furnish(TOOLS, 27, 24)
    site.furnish(VANE, 29, 10 - slope)
    site.furnish(QUENCH_TUB, 38, 33)
    _anvil(site, 23, 34, frame)


def _back(site: Site, frame: int | None) -> None:
    long_wing(site, Wing(3, 42, 43, 19, 23), STYLE, hip=5)
    _forge(site, 33, 45, 50, frame, mouth=6)
    window(site, 11, 29, 7, 5)
    site.furnish(VANE, 9, -12)
    site.furnish(CHARCOAL, 15, 41)


def _side(site: Site, frame: int | None) -> None:
    hips = (-6, 2) if site.facing is Facing.EAST else (2, -6)
    shed(site, Wing(site.turned(27, 19), 19, 38, 19, 14), DARK_SLATE, hips)
    gable_wing(site, Wing(site.turned(2, 26), 26, 43, 19, 22), Style(DARK_SLATE), rise=12)
    _forge(site, site.turned(15), 45, 41, frame)
    site.furnish(VANE, site.turned(32, 11), -5)
    site.furnish(props.LANTERN, site.turned(43, 5), 21)
    _anvil(site, site.turned(30, 13), 30, frame)


def _icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    _front(site, 0, slope=12, chimney=34)
    # Sparks in the open air would make it too tall.
    return site.outlined()


DESIGN = Design(smithy, _icon, lambda facing, frame: smithy(facing, frame=frame))

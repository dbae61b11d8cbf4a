"""The worn earth at a door, and what is left standing against a wall. None of it is a ware, which would mislead."""

from collections.abc import Iterator
from math import hypot

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, area, noise, smooth_noise, stamp
from tools.art.buildings.site import Facing

EARTH_VARIANTS = 3
# From the middle of the doorstep's cell to that of the worn patch, and the patch's half width and half height.
PATCHES = {
    Facing.SOUTH: (0, -5, 19, 11),
    Facing.NORTH: (0, 2, 16, 12),
    Facing.EAST: (-3, 1, 13, 13),
    Facing.WEST: (3, 1, 13, 13),
}

FLOWER_TUB = stamp(".k..W.k.. kWk.gkWk. mkgmgfkmR .gfgkfgf. SOOOOOOOT OTTTTTTTB .2233344. .OTTTTTB.").outlined()
SUNFLOWERS = stamp(
    ".GG...... GBBG..GG. GBBE.GBBG .EE..GBBE ..g...EE. mmg...g.. ..gf.mg.. ..g...gff .mgf..g.. gfgfgmgf."
).outlined()
BENCH = stamp("PSSSSSSSSSO OTTTTTTTTTB .T.......B. PSSSSSSSSSO SOOOOOOOOOT .T.......B. .T.......B.").outlined()
BUCKET = stamp(".222. 2iaa3 Oabb3 SOOTB 12334 .OTB.").outlined()
HEN = stamp("....R. ...WWE W..WW. WWWWP. .WPPD. ..E...").outlined()
BROWN_HEN = stamp(".R.... GOO... .OO..T .OOOTT .OTTB. ...G..").outlined()
SKEP = stamp("..PSS.. .PSSSO. .OOOOT. PSSSSSO OOOOOTT SSS+SOO BBBBBBB .T...B.").outlined()
PUMPKIN = stamp("...f... .GEgEC. GECEECC EECEECV .CVCCV.").outlined()
CHOPPING_BLOCK = stamp("......SO .....SO. ..112O.. ..123... .PS23SO. SPSSSSOT TOOOOTTB TTBTTBBB TBBTBBBB").outlined()
GRINDSTONE = stamp(
    "..1112... .111222.. 11122223. 112BSSSSO 12222233O .O2233T.O .O.33.T.. OT....TB. O......B."
).outlined()
TOOL_RACK = stamp(
    ".1122...S.. 1..O.3..O.. ...O....O.. SSSOSSSSOSO T..O....O.B T..O...112B T..O...123B T..T...223B"
).outlined()
SPEAR_RACK = stamp(
    "..W..W..W. ..1..1..1. ..2..2..2. ..O..O..O. SSOSSOSSOO T.O..O..OB T.O..O..OB T.O..O..OB TTTTTTTTBB T........B"
).outlined()


def _together(*parts: tuple[Canvas, int, int]) -> Canvas:
    """The hindmost first."""
    result = Canvas()
    for part, x, y in parts:
        result.paste(part, x, y)
    return result


CASKS = _together((props.BARREL, 0, 0), (props.BARREL, 5, 4))
STORES = _together((props.CRATE, 4, 0), (props.BARREL, 0, 5))
HENS = _together((BROWN_HEN, 6, 0), (HEN, 0, 6))
PUMPKINS = _together((PUMPKIN, 4, 0), (PUMPKIN, 0, 4))
HAY = _together((props.HAY_BALE, 0, 5), (props.HAY_BALE, 1, 0))
WATER_BUTT = _together((props.BARREL, 0, 0), (BUCKET, 7, 5))
# By the building's group.
PROPS = {
    "core": (FLOWER_TUB, WATER_BUTT, HENS, BENCH, SUNFLOWERS, STORES, SKEP),
    "timber": (props.CART_WHEEL, CASKS, CHOPPING_BLOCK, WATER_BUTT, STORES),
    "food": (HAY, HENS, CASKS, SKEP, PUMPKINS, props.CART_WHEEL, SUNFLOWERS),
    "metal": (GRINDSTONE, CASKS, TOOL_RACK, WATER_BUTT, STORES),
    "defence": (SPEAR_RACK, CASKS, GRINDSTONE, BENCH, STORES),
}


def sprites() -> Iterator[tuple[str, Canvas]]:
    for facing, patch in PATCHES.items():
        for variant in range(EARTH_VARIANTS):
            yield f"dooryard.earth.{facing}.{variant}", _worn_earth(*patch, variant)
    for group, things in PROPS.items():
        for number, thing in enumerate(things):
            yield f"dooryard.{group}.{number}", _on_its_foot(thing)


def _worn_earth(x: int, y: int, across: int, down: int, variant: int) -> Canvas:
    """In a path's own colour, and with no lip, so that it runs into any path that it meets."""
    earth = Canvas()
    for u, v in area(-across - 3, -down - 3, 2 * across + 7, 2 * down + 7):
        reach = hypot(u / across, v / down) + 0.45 * (smooth_noise(u / 5 + 9 * variant, v / 4) - 0.5)
        if reach + 0.3 * noise(u // 2, v, variant) < 1.08:
            earth.put(x + u, y + v, p.OAK if noise(u // 2, v, variant, 1) < 0.06 else p.PATH_DUST)
    return earth


def _on_its_foot(thing: Canvas) -> Canvas:
    """The origin is the middle of its lower edge."""
    xs, ys = zip(*thing.pixels, strict=True)
    return _together((thing, -((min(xs) + max(xs)) // 2), -max(ys)))

"""The log wall and its gate."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import WOOD, Canvas, area, noise, stamp
from tools.art.buildings.materials import RED_TILE, beam, masonry
from tools.art.buildings.roofs import spire
from tools.art.buildings.site import TILE, Facing, Joins
from tools.art.buildings.works import pegged_out, scraped_earth

LINE = 12  # the row where an east-west run meets the ground
SLANT = 0.7  # how far a gate in a north-south wall drops in each column
TIP = stamp("..+... .+P+.. .+PS+. +PSSO+ +SSOT+")
BROAD_TIP = stamp("...+... ..+P+.. ..+PO+. .+PSO+. +PSSOT+")


def _log(height: int, seed: int, stout: bool = False) -> Canvas:
    """The origin is the foot's left edge. Neighbours share the outline on either side."""
    log = Canvas()
    steps = (2, 2, 3, 3, 4) if stout else (2, 3, 3, 4)
    log.rect(-1, 5 - height, len(steps) + 2, height - 5, p.PLUM_SHADOW)
    for u, y in area(0, 5 - height, len(steps), height - 6):
        grain = noise(u, y // 3, seed) < 0.14
        log.put(u, y, WOOD[min(4, steps[u] + (grain or y > -4))])
    log.paste(BROAD_TIP if stout else TIP, -1, -height)
    return log


def wall(joins: Joins) -> Canvas:
    canvas = Canvas()
    if Joins.NORTH in joins:
        canvas.paste(_log(22, 1, stout=True), 3, 4)
        canvas.paste(_log(21, 2, stout=True), 8, 7)
    # A log closes every free end, so that a lone piece still fills its cell.
    if Joins.WEST in joins or not joins & (Joins.NORTH | Joins.SOUTH):
        canvas.paste(_log(22, 3), 0, LINE)
    if Joins.EAST in joins or not joins & (Joins.NORTH | Joins.SOUTH):
        canvas.paste(_log(23, 4), 11, LINE)
    upright_run = not joins & (Joins.EAST | Joins.WEST) and joins
    if upright_run:
        canvas.paste(_log(22, 5, stout=True), 3, LINE)
        canvas.paste(_log(21, 6, stout=True), 8, LINE + 3)
    else:
        canvas.paste(_log(25, 5, stout=True), 5, LINE)
        _rail(canvas, joins)
        if Joins.SOUTH in joins:
            canvas.paste(_log(21, 6, stout=True), 8, LINE + 3)
    return canvas


def _rail(canvas: Canvas, joins: Joins) -> None:
    columns = [x for x, y in canvas.pixels if y == LINE - 2]
    left = min(columns) + (Joins.WEST not in joins)
    width = max(columns) + (Joins.EAST in joins) - left
    canvas.rect(left, LINE - 9, width, 1, p.OAK)
    canvas.rect(left, LINE - 8, width, 1, p.TIMBER)
    canvas.rect(left, LINE - 7, width, 1, p.PLUM_SHADOW)
    canvas.paste(stamp("P.D .S. D.O"), 6, LINE - 10)


def wall_plot() -> Canvas:
    canvas = Canvas()
    scraped_earth(canvas, 0, 2, TILE, 13)
    pegged_out(canvas, 3, 6, 13, 14)
    return canvas


def _stump(width: int, height: int) -> Canvas:
    stump = Canvas()
    for u in range(width):
        stump.rect(u, -height, 1, height, WOOD[2 + u * 3 // width])
    stump.rect(0, -height, width, 2, p.STRAW)
    stump.rect(0, -height, width - 1, 1, p.PLASTER)
    return stump.outlined()


def wall_posts() -> Canvas:
    canvas = Canvas()
    scraped_earth(canvas, 0, 4, TILE, 12)
    for x, height in ((1, 10), (6, 13), (11, 7)):
        canvas.paste(_stump(4, height), x, LINE)
    return canvas


def gate_plot() -> Canvas:
    canvas = Canvas()
    scraped_earth(canvas, 0, 0, TILE, TILE)
    pegged_out(canvas, 2, 5, 14, 15)
    return canvas


def gate_posts() -> Canvas:
    canvas = Canvas()
    scraped_earth(canvas, 0, 0, TILE, TILE)
    for x in (-1, 12):
        canvas.paste(_stump(5, 19), x, 14)
        masonry(canvas, x, 10, 5, 4)
    return canvas


def _gatepost(width: int, height: int = 31) -> Canvas:
    """The origin is the bottom left corner."""
    shaft = Canvas()
    for u in range(width):
        shaft.rect(u, -height, 1, height, WOOD[2 + u * 3 // width])
    for y in (7 - height, -11):
        shaft.rect(0, y, width, 1, p.SLATE)
        shaft.rect(0, y, 2, 1, p.PALE_STONE)
    masonry(shaft, 0, -6, width, 6)
    shaft.darken(width - 2, -6, 2, 6)
    shaft.darken(0, 1 - height, width, 2)
    result = shaft.outlined()
    result.paste(spire(width + 4, 8, RED_TILE), -2, -height)
    return result


def _leaf(width: int, height: int, skew: float = 0) -> Canvas:
    """A door leaf hinged at the origin, reaching left if `width` is negative; `skew` drops it per column."""
    leaf = Canvas()
    # Aslant it is seen against the wall's own logs, and must be paler than they are.
    plank, joint = (p.PLASTER, p.STRAW) if skew else (p.OAK, p.TIMBER)
    for u in range(abs(width)):
        x, foot = u if width > 0 else -1 - u, round(u * skew)
        leaf.rect(x, foot - height, 1, height, joint if u % 3 == 2 else plank)
        leaf.put(x, foot - height, p.STRAW)
        for strap in (4, height - 4):
            leaf.put(x, foot - strap, p.PALE_STONE if u % 3 == 1 else p.DEEP_SLATE)
    return leaf.outlined()


def gate(facing: Facing, is_open: bool = False) -> Canvas:
    return _gate_side_on(is_open) if facing.sideways else _gate_face_on(facing, is_open)


def _gate_face_on(facing: Facing, is_open: bool) -> Canvas:
    canvas = Canvas()
    for x, reach in ((2, 1), (14, -1)):
        canvas.paste(_leaf(reach, 20) if is_open else _leaf(6 * reach, 20), x - reach * is_open, LINE + 1)
    if not is_open:
        canvas.rect(7, -7, 1, 20, p.PLUM_SHADOW)
        if facing is Facing.NORTH:
            beam(canvas, 2, 2, 12, fresh=True)  # the bar, seen from inside
        else:
            canvas.paste(stamp("G..G E..E"), 6, 2)
    lintel = Canvas()
    lintel.rect(0, -15, TILE, 1, p.STRAW)
    lintel.rect(0, -14, TILE, 2, p.OAK)
    beam(lintel, 0, -12, TILE)
    canvas.paste(lintel.outlined())
    for x in (-7, 15):
        canvas.paste(_gatepost(8), x, 15)
    canvas.paste(props.SHIELD, 4, -17)
    for x in (-5, 16):
        canvas.paste(props.LANTERN, x, -7)
    return canvas


def _gate_side_on(is_open: bool) -> Canvas:
    """It stands aslant, as seen end-on its near post would hide both the doors and the far post."""
    canvas = Canvas()
    for x in range(-10, 26, 3):
        canvas.paste(stamp("SOB " * 9 + "TT+"), x, 5)  # a boardwalk shows the way through
    canvas.paste(_gatepost(8, 29), -6, 4)
    if is_open:
        canvas.paste(_leaf(-7, 17, 0.5), -4, 5)
    else:
        canvas.paste(_leaf(6, 19, SLANT), 2, 4)
        canvas.paste(_leaf(-6, 19, -SLANT), 14, 12)
        canvas.rect(8, -11, 1, 19, p.PLUM_SHADOW)
        canvas.paste(stamp("G... E... ...G ...E"), 6, -3)
    lintel = Canvas()
    for u in range(14):
        for v, color in enumerate((p.STRAW, p.OAK, p.OAK, p.TIMBER)):
            lintel.put(1 + u, round(u * SLANT) + v - 23, color)
    canvas.paste(lintel.outlined())
    if is_open:
        canvas.paste(_leaf(7, 17, -0.5), 21, 15)
    canvas.paste(_gatepost(8, 31), 14, 17)
    canvas.paste(props.SHIELD, 4, -22)
    for x, y in ((-4, -17), (16, -5)):
        canvas.paste(props.LANTERN, x, y)
    return canvas

"""The plank bridge."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, noise, stamp
from tools.art.buildings.materials import beam
from tools.art.buildings.site import TILE, Joins

RAIL_POST = stamp(".++. +PS+ +OT+ +OT+ +OT+ +OB+ +TB+")
PILE = stamp("+TB+ +B++ anna")
STAKE = stamp(".++. +PS+ +OT+ +OT+ +TB+ i++a .ia.")
POSTS = (2, 10)  # evenly spaced from one tile to the next
BUTTS = (3, 11, 7, 14)  # the row in which each plank meets the next


def bridge(joins: Joins) -> Canvas:
    """Planks lie the same way in every piece: a mask cannot tell which way a broad bridge runs."""
    canvas = Canvas()
    for x, y in area(0, 0, TILE, TILE):
        plank, u = divmod(x, 4)
        grain = u == 1 + plank % 2 and noise(x, y // 3) < 0.3
        body = (p.PATH_DUST, p.OAK) if plank % 2 == 0 else (p.OAK, p.PATH_DUST)
        canvas.put(x, y, p.TIMBER if u == 3 or y == BUTTS[plank] else body[grain])
    if Joins.NORTH not in joins:
        canvas.darken(0, 0, TILE, 1)
        canvas.rect(0, -1, TILE, 1, p.PLUM_SHADOW)
        _level_rail(canvas, 1)
    for side, x in ((Joins.WEST, 0), (Joins.EAST, TILE - 4)):
        if side not in joins:
            _upright_rail(canvas, x, 0 if Joins.NORTH in joins else -5)
    if Joins.SOUTH not in joins:
        beam(canvas, 0, TILE, TILE)
        canvas.rect(0, TILE + 2, TILE, 2, p.DEEP_WATER)  # its shadow on the water
        for x in POSTS:
            canvas.paste(PILE, x, TILE + 1)
        _level_rail(canvas, TILE + 1)
    return canvas


def _level_rail(canvas: Canvas, foot: int) -> None:
    for row, color in enumerate((p.PLUM_SHADOW, p.STRAW, p.BARK)):
        canvas.rect(0, foot - 6 + row, TILE, 1, color)
    for x in POSTS:
        canvas.paste(RAIL_POST, x, foot - 7)


def _upright_rail(canvas: Canvas, x: int, top: int) -> None:
    if x == 0:
        canvas.darken(4, 0, 1, TILE)
    for column, color in enumerate((p.PLUM_SHADOW, p.STRAW, p.TIMBER, p.PLUM_SHADOW)):
        canvas.rect(x + column, top, 1, TILE - top, color)
    for y in POSTS:
        canvas.paste(stamp("++++ +PS+ +OT+ +BB+"), x, y)


def bridge_stakes() -> Canvas:
    canvas = Canvas()
    for x in POSTS:
        for y in (0, 9):
            canvas.paste(STAKE, x, y)
    return canvas


def bridge_joists() -> Canvas:
    canvas = bridge_stakes()
    for y in (1, 10):
        beam(canvas, 0, y, TILE, fresh=True)
        canvas.rect(0, y + 2, TILE, 1, p.PLUM_SHADOW)
    plank = stamp("PSO " * 13).outlined()
    for x in (2, 6):
        canvas.paste(plank, x, 0)
    return canvas

"""Cobbled road."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, noise, stamp
from tools.art.buildings.site import TILE, Joins
from tools.art.buildings.works import scraped_earth

BIG = stamp(".P11. P1111 11112 .222.")
WIDE = stamp(".PP1. 11111 .122.")
SMALL = stamp("P11. 1112 .22.")
SANDY = stamp(".PPS PSSS .OO.")
PEBBLE = stamp("P1 12")
# Some stones wrap round the tile's edge, which hides the grid.
COBBLES = (
    (BIG, 2, 2),
    (SANDY, 7, 1),
    (SMALL, 10, 4),
    (WIDE, 12, 0),
    (PEBBLE, 7, 5),
    (SANDY, 14, 5),
    (SMALL, 2, 7),
    (BIG, 6, 8),
    (PEBBLE, 12, 8),
    (SMALL, 15, 10),
    (SANDY, 2, 11),
    (SMALL, 10, 11),
    (WIDE, 5, 13),
    (PEBBLE, 1, 15),
)


def _depth(joins: Joins, x: int, y: int) -> float:
    """How far a pixel lies inside the road's ragged edge."""
    sides = (
        (Joins.NORTH, y, x),
        (Joins.EAST, TILE - 1 - x, y),
        (Joins.SOUTH, TILE - 1 - y, x),
        (Joins.WEST, x, y),
    )
    gaps = sorted(
        gap - int(noise((along + 1) % TILE // 2, side) * 2.4) for side, gap, along in sides if side not in joins
    )
    if len(gaps) > 1:
        return min(gaps[0], gaps[0] + gaps[1] - 2)  # rounds the outer corners
    return gaps[0] if gaps else TILE


def road(joins: Joins) -> Canvas:
    canvas = Canvas()
    for x, y in area(0, 0, TILE, TILE):
        depth = _depth(joins, x, y)
        if depth >= 0:
            lip = _depth(joins, x, y - 1) < 0 or _depth(joins, x - 1, y) < 0
            canvas.put(x, y, p.OAK if lip or noise(x, y, 5) < 0.12 else p.PATH_DUST)
    for stone, left, top in COBBLES:
        for x, y in ((left, top), (left - TILE, top), (left, top - TILE)):
            spots = {(x + u, y + v): color for (u, v), color in stone.pixels.items()}
            shown = {spot: color for spot, color in spots.items() if min(spot) >= 0 and max(spot) < TILE}
            if all(spot in canvas.pixels for spot in shown):
                canvas.pixels.update(shown)
    return canvas


def road_plot() -> Canvas:
    canvas = Canvas()
    peg = stamp("PS OT OT").outlined()
    for x, y in ((2, 2), (12, 2), (2, 11), (12, 11)):
        canvas.paste(peg, x, y)
    return canvas


def road_bed() -> Canvas:
    canvas = Canvas()
    scraped_earth(canvas, 0, 0, TILE, TILE)
    canvas.paste(SMALL, 4, 5)
    canvas.paste(PEBBLE, 10, 10)
    return canvas

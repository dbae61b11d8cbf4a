"""Cobbled road."""

import random
from functools import cache

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, neighbours, noise, stamp
from tools.art.buildings.site import TILE, Joins
from tools.art.buildings.works import scraped_earth
from tools.art.sheet import Point

BIG = stamp(".PP1. P1111 11112 .222.")
WIDE = stamp(".P11. 11111 .222.")
SMALL = stamp("P11 111 .22")
SANDY = stamp(".PPD PDDD DDDD")
PEBBLE = stamp("PD DD")
STONES = (BIG, WIDE, SANDY, SMALL, PEBBLE)
# These wrap round the tile's edge, which hides the grid. Every variant has them, so that any two join.
SHARED = ((SMALL, 14, 3), (PEBBLE, 15, 10), (WIDE, 6, 14), (PEBBLE, 1, 15))
VARIANTS = 6


@cache
def _cobbles(variant: int) -> list[tuple[Canvas, int, int]]:
    """Stones are dropped at random, the largest first, wherever they touch no other."""
    laid, taken = [], set[Point]()

    def lay(stone: Canvas, left: int, top: int) -> None:
        spots = {((left + u) % TILE, (top + v) % TILE) for u, v in stone.pixels}
        if not spots & taken:
            laid.append((stone, left, top))
            taken.update((x % TILE, y % TILE) for spot in spots for x, y in neighbours(*spot))

    for cobble in SHARED:
        lay(*cobble)
    dice = random.Random(variant)
    for stone in (*dice.choices(STONES[:3], k=30), *dice.choices(STONES[2:4], k=90), *[PEBBLE] * 40):
        width, height = (max(side) + 1 for side in zip(*stone.pixels, strict=True))
        lay(stone, dice.randrange(TILE - width + 1), dice.randrange(TILE - height + 1))
    return laid


def _depth(joins: Joins, x: int, y: int) -> float:
    """How far a pixel lies inside the road's ragged edge."""
    sides = (
        (Joins.NORTH, y, x),
        (Joins.EAST, TILE - 1 - x, y),
        (Joins.SOUTH, TILE - 1 - y, x),
        (Joins.WEST, x, y),
    )
    gaps = sorted(
        gap - int(noise((along + 1) % TILE // 2, side) * 1.9) for side, gap, along in sides if side not in joins
    )
    if len(gaps) > 1:
        return min(gaps[0], gaps[0] + gaps[1] - 2)  # rounds the outer corners
    return gaps[0] if gaps else TILE


def road(joins: Joins, variant: int = 0) -> Canvas:
    canvas = Canvas()
    for x, y in area(0, 0, TILE, TILE):
        depth = _depth(joins, x, y)
        if depth >= 0:
            lip = _depth(joins, x, y - 1) < 0 or _depth(joins, x - 1, y) < 0
            canvas.put(x, y, p.OAK if lip or depth > 1 else p.PATH_DUST)
    for stone, left, top in _cobbles(variant):
        for x, y in ((left, top), (left - TILE, top), (left, top - TILE), (left - TILE, top - TILE)):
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

"""The deep mine: a headframe over a shaft, and the house that winds its rope."""

import math
from itertools import pairwise

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import ROCK, WOOD, Canvas, area, stamp
from tools.art.buildings.designs import WORK_FRAMES, Design
from tools.art.buildings.fittings import window
from tools.art.buildings.materials import RED_TILE, masonry
from tools.art.buildings.metal.rigging import CART_END, CART_SIDE, rails, spar
from tools.art.buildings.metal.stonework import crag, yard
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing
from tools.art.buildings.works import add_works
from tools.art.sheet import Point

STYLE = Style(RED_TILE, masonry)
GRAVEL = (p.PALE_STONE, p.STONE, p.SLATE)
SPOKES = 6
STOREY = 14
KIBBLE = stamp("..2.2.. .2...2. 1111112 .OOTTB. .22334. .OTTBB.").outlined()


def deep_mine(facing: Facing, stage: Stage = Stage.DONE, frame: int = 0) -> Site:
    site = Site((3, 3), facing, stage)
    yard(site, GRAVEL)
    if facing is Facing.SOUTH:
        crag(site, (0, 24, 15, 17), (1, 32, 10, 10), mossy=True)
        gable_wing(site, Wing(29, 17, 29, 15, 13), STYLE, rise=9)
        window(site, 38, 19, 4, 4)
        _winding_rope(site, (33, -15), (39, 2))
        _headframe(site, 22, 39, frame)
        site.furnish(rails(11), 16, 37)
        site.furnish(CART_END, 17, 36)
    elif facing is Facing.NORTH:
        _winding_rope(site, (13, -28), (7, 22))
        _headframe(site, 24, 27, frame)
        crag(site, (33, 36, 15, 16), mossy=True)
        long_wing(site, Wing(4, 24, 46, 14, 12), STYLE)
        for x in (9, 19):
            window(site, x, 36, 4, 4)
        site.furnish(CART_SIDE, 31, 35)
    else:
        crag(site, (3, 16, 17, 17), mossy=True)
        _winding_rope(site, (site.turned(21), -24), (site.turned(8), 14))
        _headframe(site, site.turned(31), 34, frame)
        gable_wing(site, Wing(site.turned(2, 17), 17, 43, 15, 13), STYLE, rise=9)
        window(site, site.turned(8, 5), 33, 5, 4)
        if site.done:
            site.ground.paste(rails(28, sideways=True), site.turned(20, 28), 34)
        site.furnish(CART_SIDE, site.turned(26, 13), 32)
    add_works(site, scaffold_height=34)
    return site


def _winding_rope(site: Site, wheel: Point, house: Point) -> None:
    if site.done:
        site.line(wheel, house, p.PLUM_SHADOW)


def _wheel(radius: int, frame: int) -> Canvas:
    """The origin is its axle. One loop of frames turns it on by a spoke."""
    wheel = Canvas()
    for spoke in range(SPOKES):
        angle = math.tau * (spoke + frame / WORK_FRAMES) / SPOKES
        wheel.line((0, 0), (round(math.cos(angle) * (radius - 1)), round(math.sin(angle) * (radius - 1))), p.PALE_STONE)
    for x, y in area(-radius, -radius, 2 * radius + 1, 2 * radius + 1):
        reach = math.hypot(x, y)
        if radius - 1.6 < reach <= radius + 0.4:
            stud = (math.atan2(y, x) / math.tau * SPOKES - frame / WORK_FRAMES + 0.1) % 1 < 0.2
            wheel.put(x, y, ROCK[1 + stud + (x + y > 0) + (reach < radius - 0.6)])
    return wheel.outlined()


def _collar(site: Site, centre: int, base: int) -> None:
    collar = Canvas()
    masonry(collar, centre - 13, base - 13, 26, 13)
    collar.rect(centre - 13, base - 5, 26, 1, ROCK[0])
    collar.darken(centre - 13, base - 4, 26, 4)
    collar.rect(centre - 9, base - 11, 18, 6, p.INK)
    site.paste(collar.outlined())


def _headframe(site: Site, centre: int, base: int, frame: int, storeys: int = 3, radius: int = 11) -> None:
    if site.stage is Stage.PLOT:
        return
    _collar(site, centre, base)
    built = min(storeys, site.stage)
    # The half width and the row of each girder, from the ground up.
    girders = [(12 - 2 * number, base - 4 - STOREY * number) for number in range(built + 1)]
    half, top = girders[-1]
    if site.done:
        site.rect(centre, top, 1, base - 14 - top, p.PLASTER)
        site.paste(KIBBLE, centre - 3, base - 14)
    for (wide, low), (narrow, high) in pairwise(girders[1:]):
        for side in (-1, 1):
            site.paste(spar((centre + side * (wide - 1), low), (centre - side * (narrow - 1), high + 1), WOOD[3:4]))
    for wide, y in girders[1:]:
        site.paste(spar((centre - wide, y), (centre + wide - 1, y)))
    for side in (-1, 1):
        site.paste(spar((centre - 1 + side * 11, base - 3), (centre - 1 + side * half, top), WOOD[1:4]))
    if site.done:
        axle = top - radius + 3
        site.paste(_wheel(radius, frame), centre, axle)
        site.paste(spar((centre - 1, axle + 2), (centre - 1, top), WOOD[1:4]))
        site.paste(spar((centre - half - 4, top), (centre + half + 4, top), WOOD[1:4]))
        site.paste(stamp("GE EC").outlined(), centre - 1, axle - 1)
        site.paste(props.LANTERN, centre - 16, girders[1][1] + 1)


def _icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    gable_wing(site, Wing(28, 17, 45, 13, 7), STYLE, rise=8)
    window(site, 37, 36, 4, 4)
    _headframe(site, 20, 47, 0, storeys=2, radius=8)
    return site.picture()


DESIGN = Design(deep_mine, _icon, lambda facing, frame: deep_mine(facing, frame=frame))

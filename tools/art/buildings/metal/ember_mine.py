"""The ember mine: an iron-bound shaft among black spires, lit from below."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import FIRE, ROCK, Canvas, area, stamp, tone
from tools.art.buildings.designs import Design
from tools.art.buildings.drums import bulge, drum
from tools.art.buildings.metal.heat import shine, sparks
from tools.art.buildings.metal.rigging import spar
from tools.art.buildings.metal.stonework import Box, crag, yard
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.works import add_works

BASALT = (p.STONE, p.STONE, p.SLATE, p.DEEP_SLATE, p.INK)
ASH = (p.TERRACOTTA, p.BARK, p.PLUM_SHADOW)
IRON = (p.STONE, p.DEEP_SLATE, p.INK)
RADIUS = 15
PULSE = (0.3, 0.9, 1.5, 0.9)  # how many steps hotter the shaft is in each frame of work
HOT = {"G": p.WORN_GOLD, "E": p.EMBER, "C": p.TERRACOTTA, "R": p.DAMAGE_CRIMSON}
SEAM = stamp("..R .C. .E. E.. EC. .GC .E. .C. R..", HOT)
BUCKET = stamp("...G... .EGGEC. 1222233 .33344. .3C3C4. ..444..", HOT).outlined()
# The spires behind the shaft, and those before it.
BEHIND: dict[Facing, tuple[Box, ...]] = {
    Facing.SOUTH: ((16, 16, 15, 24), (33, 22, 13, 36), (2, 22, 14, 42), (0, 33, 9, 20), (39, 33, 9, 17)),
    Facing.NORTH: ((1, 24, 13, 36), (34, 24, 13, 42)),
    Facing.EAST: ((27, 14, 13, 20), (12, 16, 14, 32), (0, 27, 14, 44)),
}
BEFORE: dict[Facing, tuple[Box, ...]] = {
    Facing.SOUTH: (),
    Facing.NORTH: ((2, 43, 13, 25), (34, 43, 12, 22), (18, 47, 13, 14)),
    Facing.EAST: ((0, 42, 11, 24), (14, 47, 12, 12)),
}


def ember_mine(facing: Facing, stage: Stage = Stage.DONE, frame: int | None = None) -> Site:
    site = Site((3, 3), facing, stage)
    layout = Facing.EAST if facing.sideways else facing
    yard(site, ASH)
    _spires(site, *BEHIND[layout])
    if facing is Facing.NORTH:
        _steps(site, 18, 7)
    _shaft(site, 33, frame)
    if facing is Facing.SOUTH:
        _steps(site, 18, 38)
    elif facing.sideways:
        _side_steps(site)
    _gantry(site, 27, 36)
    _spires(site, *BEFORE[layout])
    sparks(site, 24, 20, frame, 1.2)
    add_works(site)
    return site


def _spires(site: Site, *spires: Box) -> None:
    for left, foot, width, height in spires:
        crag(site, (left, foot, width, height), ramp=BASALT, pitch=1.7)
        if height > 21:
            site.furnish(SEAM, site.turned(left + width // 2 - 2, 3), foot - height * 2 // 3)


def _steps(site: Site, x: int, y: int) -> None:
    tread = stamp("122222222223 222222222233 444444444444")
    for step in range(3):
        site.furnish(tread.outlined() if step == 0 else tread, x, y + step * 3)


def _side_steps(site: Site) -> None:
    for step in range(3):
        tread = stamp("12 " * 9 + "44 " * (5 - step * 2)).outlined()
        site.furnish(tread, site.turned(39 + step * 3, 2), 23 + step * 2)


def _shaft(site: Site, y: int, frame: int | None) -> None:
    if site.stage is Stage.PLOT:
        return
    height = 3 if site.stage is Stage.FOOTINGS else 7
    well = drum(RADIUS, height, squash=0.6, ramp=(*ROCK[1:], p.INK))
    for u in range(-RADIUS, RADIUS) if site.stage >= Stage.ROOFING else ():
        rim = bulge(u, RADIUS, 0.6)
        well.rect(u, rim - 5, 1, 2, p.INK)
        if u % 4 == 1:
            well.put(u, rim - 5, p.PALE_STONE)
    inner = RADIUS - 3
    for u, v in area(-inner, -inner, 2 * inner, 2 * inner):
        edge = bulge(u, inner, 0.55)
        if not -edge <= v < edge:
            continue
        if site.done:
            # Hottest at the near edge, where the eye sees farthest down the far wall.
            step = 1 + math.hypot((u + 0.5) / 3.6, (v - 5) / 2.6) + (u + v) % 2 * 0.35
            shine(well, u, v - height, tone(FIRE, step - (0 if frame is None else PULSE[frame])))
        else:
            well.put(u, v - height, p.INK)
    site.paste(well.outlined(), 24, y)


def _gantry(site: Site, foot: int, height: int) -> None:
    if site.stage < Stage.FRAME:
        return
    apex, knee = foot - height, foot - height + 13
    for x in (10, 35):
        site.paste(spar((x, knee), (x, foot), IRON))
    if site.stage >= Stage.ROOFING:
        for x in (10, 35):
            site.paste(spar((x, knee), (23, apex), IRON))
        site.paste(spar((8, knee), (39, knee), IRON))
    if site.done:
        for y in range(apex + 3, foot - 13):
            site.put(24, y, p.PALE_STONE if y % 2 else p.SLATE)
        site.paste(BUCKET, 21, foot - 15)
        site.paste(stamp(".G. GGE GEC .C.", HOT).outlined(), 23, apex - 3)
        for x in (12, 35):
            site.rect(x, foot - 10, 1, 9, p.TERRACOTTA)  # the glow catches the legs' inner edges


def _icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    _spires(site, (34, 34, 13, 30), (1, 34, 13, 35))
    _shaft(site, 35, 1)
    _gantry(site, 30, 28)
    return site.picture()


DESIGN = Design(ember_mine, _icon, lambda facing, frame: ember_mine(facing, frame=frame))

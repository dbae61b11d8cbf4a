"""The smelter: a bottle-shaped furnace, its bellows and its casting bed."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import FIRE, ROCK, Canvas, stamp
from tools.art.buildings.designs import WORK_FRAMES, Design
from tools.art.buildings.materials import SHAKES
from tools.art.buildings.metal.heat import fire_mouth, shine, sparks
from tools.art.buildings.metal.rigging import shed
from tools.art.buildings.metal.stonework import CHARCOAL, EARTH, RISEN, stack, yard
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Wing
from tools.art.buildings.works import add_works

BRICK = (p.EMBER, p.TERRACOTTA, p.TIMBER, p.BARK, p.PLUM_SHADOW, p.INK)
MOULDS = """......444..... ......444..... .444444444444. .4.....4....4. 1112.1112.1112 1223.1223.1223
    2333.2333.2333"""
PLINTH = 21  # rows of stone under the brick


def smelter(facing: Facing, stage: Stage = Stage.DONE, frame: int | None = None) -> Site:
    site = Site((3, 3), facing, stage)
    yard(site, EARTH)
    if facing is Facing.SOUTH:
        _bellows_shed(site, 31, 31, frame)
        _furnace(site, 19, 36, frame)
        _tap(site, 19, 36, frame)
        _casting_bed(site, 19, 36, frame)
    elif facing is Facing.NORTH:
        _furnace(site, 28, 36, frame)
        _tap(site, 30, 32, frame, width=6)
        _bellows_shed(site, 3, 43, frame)
        site.furnish(CHARCOAL, 23, 39)
    else:
        _bellows_shed(site, site.turned(2, 15), 27, frame)
        _furnace(site, site.turned(23), 38, frame)
        _tap(site, site.turned(27), 38, frame, width=8)
        _casting_bed(site, site.turned(27), 38, frame)
        site.furnish(CHARCOAL, site.turned(1, 10), 33)
    add_works(site, scaffold_height=44)
    return site


def _furnace(site: Site, centre: int, base: int, frame: int | None, height: int = 58) -> None:
    if site.stage is Stage.PLOT:
        return
    built = round(height * RISEN[site.stage])
    body = stack([32 - level // 7 * 2 for level in range(min(built, PLINTH))])
    if built > PLINTH:
        tall = height - PLINTH
        body.rect(-12, -PLINTH - 8, 24, 7, ROCK[1])
        widths = [12 + 2 * round(6 * (1 - level / tall) ** 2) for level in range(built - PLINTH)]
        body.paste(stack(widths, BRICK, block=4).outlined(), 0, -PLINTH - 2)
        for level in range(8, len(widths) - 5, 12):
            half, y = widths[level] // 2, -PLINTH - 3 - level
            body.rect(-half, y, 2 * half, 2, p.DEEP_SLATE)
            body.rect(-half, y, half, 1, p.STONE)
    if site.done:
        body.paste(stack([14, 16, 16, 16], ROCK[1:]).outlined(), 0, -height)
        for u in range(-5, 5):
            for row in range(1 if frame is None else 3):
                shine(body, u, -height - 6 - row, FIRE[5 if frame is None else 1 + row + (u + frame) % 3 // 2])
        site.marks["smoke"] = (centre, base - height - 8)
    site.darken(centre + 14, base - PLINTH, 5, PLINTH)
    site.paste(body.outlined(), centre, base)


def _tap(site: Site, centre: int, sill: int, frame: int | None, width: int = 10) -> None:
    if site.done:
        site.paste(fire_mouth(width, width + 3, frame), centre, sill)
        sparks(site, centre, sill - 2, frame)


def _casting_bed(site: Site, x: int, y: int, frame: int | None) -> None:
    """A channel from the tap to a row of moulds, down which the heat travels."""
    bed = stamp(MOULDS)
    if frame is not None:
        for u, v in list(bed.pixels):
            shine(bed, u, v, FIRE[1 + (v > 5) + ((v + abs(u - 7) - frame) % WORK_FRAMES == 0)])
    site.furnish(bed.outlined(), x - 7, y)


def _bellows_shed(site: Site, left: int, base: int, frame: int | None) -> None:
    shed(site, Wing(left, 15, base, 16, 11), SHAKES)
    gape = (5, 4, 2, 4)[frame or 0]
    bellows = Canvas()
    for u in range(9):
        x = 8 - u if site.facing in (Facing.NORTH, Facing.EAST) else u
        rise = 1 + round(gape * u / 8)
        for v in range(rise):
            bellows.put(x, -v, p.WINE if v % 2 else p.DAMAGE_CRIMSON)
        bellows.put(x, -rise, p.STRAW)
        bellows.put(x, 1, p.OAK)
    site.furnish(bellows.outlined(), left + 4, base - 5)
    if site.facing is Facing.NORTH:
        site.furnish(props.LANTERN, left + 15, base - 15)


def _icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    _bellows_shed(site, 31, 36, None)
    _furnace(site, 19, 36, 0, height=36)
    site.paste(fire_mouth(10, 13, 0), 19, 36)
    return site.picture()


DESIGN = Design(smelter, _icon, lambda facing, frame: smelter(facing, frame=frame))

"""The windmill. Its cap turns to the wind, so the sails face south wherever the door is."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import ROCK, WOOD, Canvas, noise, tone
from tools.art.buildings.designs import WORK_FRAMES
from tools.art.buildings.drums import drum
from tools.art.buildings.fittings import door, window
from tools.art.buildings.food.rounds import limewash, ribs
from tools.art.buildings.food.sails import sails
from tools.art.buildings.materials import RED_TILE
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.lathe import Spot, Surface, in_courses, lathe
from tools.art.buildings.timber.woodwork import side_hood
from tools.art.buildings.works import add_works
from tools.art.palette import Color

CENTRE, FLOOR = 24, 36
RADIUS = 17
HEIGHT = 48
GROUND_FLOOR = 19


def mill(facing: Facing, stage: Stage = Stage.DONE, frame: int = 0) -> Site:
    site = Site((3, 3), facing, stage)
    if stage >= Stage.FOOTINGS:
        site.paste(drum(RADIUS + 2, 3).outlined(), CENTRE, FLOOR + 1)
    if stage >= Stage.FRAME:
        boarded = {Stage.FRAME: GROUND_FLOOR + 2, Stage.ROOFING: 37}.get(stage, HEIGHT)
        site.paste(_tower(RADIUS, HEIGHT, _walls(GROUND_FLOOR, boarded)), CENTRE, FLOOR - 2)
        _openings(site)
    if stage >= Stage.ROOFING:
        site.paste(_cap(12, _tiles if site.done else ribs), CENTRE, FLOOR - HEIGHT - 1)
    site.furnish(sails(25, frame / WORK_FRAMES), CENTRE, FLOOR - HEIGHT + 1)
    add_works(site, scaffold_height=48)
    return site


def mill_at_work(facing: Facing, frame: int) -> Site:
    return mill(facing, frame=frame)


def mill_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    site.paste(_tower(11, 25, _walls(11, 25)), 0, 0)
    door(site, 0, 3, 6, 9)
    site.paste(_cap(8, _tiles), 0, -24)
    site.paste(sails(18, 0), 0, -22)
    return site.picture()


def _tower(radius: int, height: int, surface: Surface) -> Canvas:
    return lathe(radius, height, lambda share: 1 - 0.45 * share, surface, 0.42).outlined()


def _cap(radius: int, surface: Surface) -> Canvas:
    cap = lathe(radius, radius + 3, lambda share: (1 - share**1.6) ** 0.85, surface, 0.35)
    cap.rect(-1, -radius - 5, 2, 3, p.WORN_GOLD)
    return cap.outlined()


def _walls(gallery: int, boarded: int) -> Surface:
    """Limewash up to the level `gallery`, then boards dark enough to set off the sails."""

    def surface(spot: Spot) -> Color:
        level = int(spot.level)
        if level >= boarded:
            return ribs(spot)
        if level < gallery:
            block, joint = in_courses(spot, 3, 16)
            bare = not joint and noise(*block, 71) < 0.5 - level * 0.09
            return tone(ROCK, 1.8 - spot.light) if bare else p.OAK if level == gallery - 1 else limewash(spot)
        if level < gallery + 2:
            return tone(WOOD, 2 - spot.light + (level == gallery))
        board, joint = in_courses(spot, 3, 12)
        return tone(WOOD, min(5, 3.3 - 1.1 * spot.light + joint + (noise(*board, 72) - 0.5) * 0.5))

    return surface


def _tiles(spot: Spot) -> Color:
    return tone(RED_TILE.ramp, 2.3 - 1.3 * spot.light + 0.8 * in_courses(spot, 3, 12)[1])


def _openings(site: Site) -> None:
    """All below the sweep of the sails, which would otherwise pass behind a window's night glow."""
    if site.facing is Facing.SOUTH:
        door(site, CENTRE, 42, height=14)
        for x in (13, 32):
            window(site, x, 27, 3, 5)
        site.furnish(props.SACK, 31, 38)
        return
    window(site, site.turned(21, 5), 27, flowers=True)
    if site.facing.sideways:
        side_hood(site, 39, 36, 14, RED_TILE.ramp)
    for x in (13, 28):
        site.furnish(props.SACK, site.turned(x, 7), 38)

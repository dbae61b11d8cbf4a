"""The fisher's boarded shack."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, area, stamp
from tools.art.buildings.fittings import door, window
from tools.art.buildings.materials import SQUARE_TILE
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.woodwork import Planks, cabin_porch, weatherboards
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing
from tools.art.buildings.works import add_works

STYLE = Style(
    Planks((p.SHALLOWS, p.RIVER, p.DEEP_WATER, p.DEEP_SLATE, p.INK, p.INK), SQUARE_TILE),
    weatherboards((p.PALE_STONE, p.SHALLOWS, p.SLATE)),
)
FISH_VANE = stamp(
    """.....aab....... ..aaaaaabb...ab .a#aiaiaabb.abb iiWWiWiiiabbbb. .WWWWWWW11..1bb ...111.1.....1b
    ......OT....... ......OT......."""
).outlined()
HUNG_FISH = stamp("a.a aaa .a. Wia Wia Wia W#a .W.").outlined()
FLOAT = stamp("EC CR")


def fisher(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 2), facing, stage)
    if facing.sideways:
        _side(site)
    else:
        _long_side(site)
    add_works(site)
    return site


def fisher_icon() -> Canvas:
    return fisher(Facing.SOUTH).picture()


def _net(width: int, height: int) -> Canvas:
    """Bare mesh with floats along its sagging hem, to hang over something dark."""
    net = Canvas()
    hem = [height - round(5 * (2 * u / (width - 1) - 1) ** 2) for u in range(width)]
    for u, v in area(0, 0, width, height):
        if v < hem[u] and (v in (0, hem[u] - 1) or (u + v) % 4 == 0 or (u - v) % 4 == 0):
            net.put(u, v, p.PLASTER if v < height // 2 else p.STRAW)
    for u in range(1, width - 1, 4):
        net.paste(FLOAT, u, hem[u] - 1)
    return net


def _rack(fish: int) -> Canvas:
    """The origin is the left end of the rail."""
    frame, width = Canvas(), fish * 4 + 5
    for x in (0, width - 1):
        frame.rect(x, -2, 1, 17, p.OAK)
    frame.rect(0, 0, width, 1, p.STRAW)
    rack = frame.outlined()
    for number in range(fish):
        rack.paste(HUNG_FISH, 3 + 4 * number, 2 + number % 2 * 2)
    return rack


def _long_side(site: Site) -> None:
    south = site.facing is Facing.SOUTH
    left = 3 if south else 17
    long_wing(site, Wing(left, 28, 29, 19, 16), STYLE, hip=3)
    site.furnish(FISH_VANE, left + 7, -15)
    site.furnish(_net(15, 13), left + (1 if south else 12), -3)
    site.furnish(_rack(3), 32 if south else -1, 10)
    if south:
        door(site, 23, 28)
        window(site, 9, 16, 5, 5)
    else:
        window(site, 33, 16, 5, 5)
        site.furnish(props.BARREL, 20, 23)


def _side(site: Site) -> None:
    gable_wing(site, Wing(site.turned(2, 20), 20, 40, 17, 20), STYLE, rise=9)
    cabin_porch(site, STYLE.roofing)
    site.furnish(FISH_VANE, site.turned(5, 15), -13)
    site.furnish(_net(11, 14), site.turned(13, 11), 1)
    window(site, site.turned(6, 4), 28, 4, 5)
    site.furnish(_rack(3), site.turned(13, 17), 32)

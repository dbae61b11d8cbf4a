"""The watchtower: an open fighting platform on braced legs and a stone foot."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import WOOD, Canvas, area, noise, stamp
from tools.art.buildings.defence.drill import pennant
from tools.art.buildings.fittings import door
from tools.art.buildings.materials import beam, masonry, post
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.huts import add_hut_works
from tools.art.buildings.timber.woodwork import side_hood
from tools.art.buildings.works import ladder

BASE = 30
FOOT_HEIGHT = 15
DECK = -4  # the row below the front parapet
# The platform overhangs the footprint, so that three guards fit abreast.
LEFT, WIDTH, DEPTH = -3, 38, 15
BREAST = 7
# As (x, width). The gaps between them are ten pixels apart, one for each guard.
MERLONS = ((-3, 5), (9, 4), (19, 4), (30, 5))
HOOD = (p.STRAW, p.OAK, p.TIMBER, p.BARK)
LOOPHOLE = stamp(".11. 1##3 1##3 1##3 1##3 .11.")


def tower(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((2, 2), facing, stage)
    if stage is Stage.FOOTINGS:
        _first_courses(site)
    elif stage >= Stage.FRAME:
        _foot(site, FOOT_HEIGHT)
        _legs(site, DECK, BASE - FOOT_HEIGHT - 2)
        _entrance(site)
        site.furnish(pennant(14), LEFT + 1, DECK - DEPTH - 7)
        _platform(site, DECK, DEPTH)
        site.furnish(props.LANTERN, site.turned(30, 5), DECK + 2)
    add_hut_works(site)
    return site


def tower_icon() -> Canvas:
    site = Site((2, 2), Facing.SOUTH)
    # Squatter than the real one, to fit a button.
    _foot(site, 10)
    _legs(site, 7, BASE - 12)
    door(site, 16, BASE - 1, 6, 9)
    _platform(site, 7, 11)
    site.paste(props.LANTERN, 30, 9)
    return site.outlined()


def parapet(facing: Facing) -> Canvas:
    """Cut from the finished picture, so that drawing it again changes nothing but the guards' legs."""
    whole, front = tower(facing).picture(), Canvas()
    for spot in _front_parapet(DECK).pixels:
        front.put(*spot, whole.pixels[spot])
    return front


def _first_courses(site: Site) -> None:
    ring = Canvas()
    masonry(ring, 3, 8, 26, BASE - 8)
    ring.rect(7, 12, 18, 11, p.BARK)
    ring.rect(7, 12, 18, 3, p.DEEP_SLATE)
    ring.darken(3, BASE - 4, 26, 4)
    site.paste(ring.outlined())
    site.paste(props.STONE_PILE, 11, 16)


def _foot(site: Site, height: int) -> None:
    foot, top = Canvas(), BASE - height
    masonry(foot, 2, top, 28, height)
    foot.darken(26, top, 4, height)
    for u, v in area(0, 0, 2, height - 4):
        if u < 2 - v // 5:  # battered sides
            del foot.pixels[2 + u, top + v], foot.pixels[29 - u, top + v]
    foot.rect(4, top - 7, 24, 7, p.SLATE)
    foot.rect(3, top - 2, 26, 2, p.PALE_STONE)
    foot.rect(3, top - 2, 8, 1, p.PLASTER)
    foot.darken(4, top, 24, 1)
    site.paste(foot.outlined())
    site.furnish(props.MOSS, 2, BASE - 3)


def _legs(site: Site, top: int, bottom: int) -> None:
    legs, fresh = Canvas(), not site.done
    for x in (8, 22):
        site.rect(x, top, 2, bottom - top - 4, p.BARK)
    for start, end, color in ((24, 7, p.TIMBER), (7, 24, p.OAK)):
        legs.line((start, top + 3), (end, bottom - 2), color)
        legs.line((start, top + 4), (end, bottom - 1), p.BARK if site.done else p.STRAW)
    for x, reach in ((4, -5), (25, 6)):
        for drop in (0, 1):
            legs.line((x + 1, top + 6 + drop), (x + 1 + reach, top + drop), p.TIMBER if drop else p.OAK)
        legs.rect(x, top, 1, bottom - top + 1, p.PLASTER if fresh else p.OAK)
        post(legs, x + 1, top, bottom - top + 1, fresh)
    legs.darken(LEFT, top, WIDTH, 4)
    site.paste(legs.outlined())


def _entrance(site: Site) -> None:
    if site.facing is Facing.SOUTH:
        door(site, 19, BASE, 8, 12)
        site.furnish(LOOPHOLE, 7, 18)
        return
    site.furnish(LOOPHOLE, 14, 19)
    if site.facing.sideways:
        side_hood(site, 28, BASE - 1, 11, HOOD)
    else:
        site.furnish(props.BARREL, 22, 24)


def _platform(site: Site, deck: int, depth: int) -> None:
    floor, back = Canvas(), deck - depth - 2
    for x, y in area(LEFT, back, WIDTH, depth + 2):
        board, row = divmod(y - back, 3)
        if site.stage is Stage.FRAME:
            if (x - LEFT) % 9 < 2 or y < back + 2 or y >= deck - 2:
                floor.put(x, y, p.OAK if (x - LEFT) % 9 == 1 or y in (back + 1, deck - 1) else p.STRAW)
        else:
            pale = noise((x + board * 5) // 11, board, 71) < 0.4
            floor.put(x, y, p.OAK if row == 2 else p.STRAW if pale else p.PATH_DUST)
    site.paste(floor.outlined())
    if site.stage is Stage.FRAME:
        return
    site.darken(LEFT, back, WIDTH, 3)
    site.darken(LEFT + 3, back + 3, 2, depth - 3)
    rear = _boards(back, BREAST - 2)
    rear.darken(LEFT + 2, back - BREAST + 3, WIDTH - 4, BREAST - 3)
    site.paste(rear.outlined())
    if not site.done:
        site.paste(ladder(14), 22, deck - 6)
        return
    for x in (LEFT, LEFT + WIDTH - 2):
        rail = Canvas()
        post(rail, x, back - BREAST + 2, depth, fresh=True)
        site.paste(rail.outlined())
    site.paste(_front_parapet(deck))
    site.marks["guard"] = (16, deck - 5)


def _boards(base: int, height: int) -> Canvas:
    """A crenellated breastwork of upright boards."""
    wall = Canvas()
    for x in range(LEFT, LEFT + WIDTH):
        top = base - height - 3 * any(left <= x < left + width for left, width in MERLONS)
        wall.rect(x, top, 1, base - top, WOOD[3 if (x - LEFT) % 3 == 2 else 2])
        wall.put(x, top, p.PLASTER if x < 14 else p.STRAW)
    return wall


def _front_parapet(deck: int) -> Canvas:
    wall = _boards(deck, BREAST)
    beam(wall, LEFT, deck - 1, WIDTH)
    for x in range(LEFT + 2, LEFT + WIDTH, 8):
        wall.put(x, deck - 1, p.PALE_STONE)
    wall = wall.outlined()
    wall.paste(props.SHIELD, 12, deck - 5)
    return wall

"""The training yard: a low fence round raked sand, where dummies and a target stand."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, area, noise, smooth_noise
from tools.art.buildings.defence.drill import DUMMY, HELMED_DUMMY, RACK, butt, pennant
from tools.art.buildings.materials import BLUE_SLATE, beam, post
from tools.art.buildings.roofs import side_roof
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.woodwork import Planks
from tools.art.buildings.works import add_works, scraped_earth

BOARDS = Planks(BLUE_SLATE.ramp, BLUE_SLATE.tile)
BACK = 6  # where the back fence meets the ground
# Either side of the third cell along, which is the entrance whichever way the yard faces.
GATE = (32, 47)
SHED_WIDTH, SHED_BASE = 22, 19


def training_yard(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((4, 3), facing, stage)
    if stage is Stage.PLOT:
        add_works(site)
        return site
    if stage < Stage.ROOFING:
        scraped_earth(site.ground, 0, 0, site.width, site.depth)
    else:
        _sand(site.ground, site.width, site.depth)
    right, front = site.width - 3, site.depth - 2
    _fence_across(site, 1, right, BACK, gated=facing is Facing.NORTH)
    _fence_down(site, 1, front, gated=facing is Facing.WEST)
    _fence_down(site, right, front, gated=facing is Facing.EAST)
    _lean_to(site, site.turned(4, SHED_WIDTH))
    _equip(site)
    _fence_across(site, 1, right, front, gated=facing is Facing.SOUTH)
    return site


def training_yard_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    _sand(site.ground, 48, 42)
    _fence_across(site, 1, 45, BACK + 2)
    site.paste(pennant(16), 26, 15)
    site.paste(RACK, 12, 19)
    site.paste(butt(), 36, 31)
    site.paste(HELMED_DUMMY, 21, 35)
    _fence_across(site, 1, 45, 42)
    return site.picture()


def _sand(ground: Canvas, width: int, depth: int) -> None:
    for x, y in area(1, BACK - 2, width - 2, depth - BACK + 1):
        raked = (y + round(smooth_noise(x / 9, y / 12) * 4)) % 4 == 0 and noise(x // 4, y, 72) < 0.6
        shaded = y < BACK + 2 or x < 6
        ground.put(x, y, p.OAK if shaded else p.STRAW if raked else p.PATH_DUST)


def _stake(site: Site, x: int, foot: int, height: int = 7) -> None:
    stake = Canvas()
    post(stake, x, foot - height, height, fresh=not site.done)
    stake.rect(x, foot - height, 2, 1, p.PLASTER)
    site.paste(stake.outlined())


def _fence_across(site: Site, left: int, right: int, foot: int, gated: bool = False) -> None:
    for start, end in ((left, GATE[0] - 1), (GATE[1], right)) if gated else ((left, right),):
        if site.stage >= Stage.FRAME:
            rail = Canvas()
            beam(rail, start, foot - 5, end - start, fresh=True)
            site.paste(rail.outlined())
        bays = round((end - start) / 11)
        for bay in range(bays + 1):
            _stake(site, start + (end - start) * bay // bays, foot)
    for x in (GATE[0] - 1, GATE[1]) if gated else ():
        _stake(site, x, foot, 10)


def _fence_down(site: Site, x: int, front: int, gated: bool) -> None:
    # The far gatepost stands back and the near one well forward, or its height would close the gap.
    for start, end in ((BACK, GATE[0] - 1), (GATE[1] + 6, front)) if gated else ((BACK, front),):
        if site.stage >= Stage.FRAME:
            rail = Canvas()
            post(rail, x, start - 5, end - start, fresh=True)
            site.paste(rail.outlined())
        bays = max(1, round((end - start) / 13))
        for bay in range(bays + 1):
            _stake(site, x, start + (end - start) * bay // bays, 6)


def _lean_to(site: Site, left: int) -> None:
    eave = SHED_BASE - 14
    if site.stage >= Stage.ROOFING:
        for u in range(SHED_WIDTH):
            site.rect(left + u, eave, 1, 11, p.PLUM_SHADOW if u % 4 == 0 else p.BARK)
        site.ground.rect(left, eave + 11, SHED_WIDTH + 2, 4, p.TIMBER)
    site.furnish(props.SHIELD, left + 3, eave + 4)
    site.furnish(props.BARREL, left + 12, eave + 6)
    for x in (left, left + SHED_WIDTH - 2):
        _stake(site, x, SHED_BASE, 14)
    side_roof(site, left - 2, SHED_WIDTH + 4, eave, 12, BOARDS, (1, 1))


def _equip(site: Site) -> None:
    if not site.done:
        site.paste(props.HAY_BALE if site.stage is Stage.ROOFING else props.PLANK_PILE, site.width // 2 - 6, 27)
        return
    if site.facing.sideways:
        flag, spots = (site.turned(44, 1), BACK - 5), ((36, 22), (14, 36), (29, 44), (14, 54))
    else:
        # The way in from the north is kept clear.
        rack = (38, 18) if site.facing is Facing.SOUTH else (52, 37)
        flag, spots = (54, BACK - 5), ((53, 31 if site.facing is Facing.SOUTH else 22), rack, (12, 38), (28, 36))
    site.paste(pennant(17), *flag)
    for thing, (x, y) in zip((butt(), RACK, HELMED_DUMMY, DUMMY), spots, strict=True):
        site.ground.darken(site.turned(x) - 3, y - 1, 11, 3)
        site.paste(thing, site.turned(x), y)

"""The charcoal kiln: a stack of billets sealed under earth."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import FIRE, WOOD, Canvas, noise, smooth_noise, stamp, tone
from tools.art.buildings.designs import WORK_FRAMES
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.huts import add_hut_works, stone_ring
from tools.art.buildings.timber.lathe import Spot, dome, in_courses, lathe
from tools.art.palette import Color

CENTRE = (16, 22)
HEIGHT = 18
SQUASH = 0.55
CLAY = (p.PATH_DUST, p.OAK, p.TIMBER, p.BARK, p.PLUM_SHADOW)
SOOT = (p.STONE, p.SLATE, p.DEEP_SLATE, p.PLUM_SHADOW, p.INK)
FLUE = stamp(".111122. 11####23 .122233. .223344. .233344.").outlined()
# In these the ink is the opening, which the fire fills.
VENT = stamp(".+++. +###+ +###+ +###+ .OOO.")
STOKE_HOLE = stamp("...1112... .11211223. .12####23. 11######33 22######44 11######33 12######34 22######44")
SIDE_HOLE = stamp("11112.. 121122. 2222##3 1123### 2233### 1223### 2334##3")
LAMP_POST = stamp("SOOT " + "O... " * 5 + "T... " * 11).outlined()


def kiln(facing: Facing, stage: Stage = Stage.DONE, frame: int | None = None) -> Site:
    site = Site((2, 2), facing, stage)
    if stage >= Stage.FOOTINGS:
        site.paste(stone_ring(14, SQUASH), CENTRE[0], CENTRE[1] + 1)
    if stage is Stage.FOOTINGS:
        site.paste(props.woodpile(2), 11, 24)
    elif stage > Stage.FOOTINGS:
        earthed = {Stage.FRAME: 0, Stage.ROOFING: 9}.get(stage, HEIGHT)
        mound = lathe(15, HEIGHT, dome, lambda spot: _earth(spot) if spot.level < earthed else _billets(spot), 0.45)
        site.paste(mound.outlined(), *CENTRE)
    if site.done:
        _fit_out(site, frame)
    add_hut_works(site)
    return site


def kiln_at_work(facing: Facing, frame: int) -> Site:
    return kiln(facing, frame=frame)


def kiln_icon() -> Canvas:
    icon = Canvas()
    icon.paste(props.woodpile(3), -9, 29)
    icon.paste(kiln_at_work(Facing.SOUTH, 0).picture())
    icon.paste(stamp("...WW1. ..WWW11 ..WW111 ...111. ....... .W1.... .11....").outlined(), 15, -9)
    return icon


def _billets(spot: Spot) -> Color:
    tier, row = divmod(int(spot.level), 7)
    gap = (spot.angle * (4.5 - tier)) % 1 < 0.3
    return p.PLUM_SHADOW if gap or row == 0 else tone(WOOD, 2.4 - spot.light - (row == 6))


def _earth(spot: Spot) -> Color:
    sod, joint = in_courses(spot, 4, 11)
    sooty = spot.level > 10 + 5 * smooth_noise(spot.angle * 3, 7)
    step = 2.1 - 1.5 * spot.light + (noise(*sod, 51) - 0.5) * 0.6 + 0.7 * joint
    return tone(SOOT if sooty else CLAY, min(step, 3.4))


def _fit_out(site: Site, frame: int | None) -> None:
    site.paste(_fired(FLUE, frame), 12, 0)
    site.marks["smoke"] = (16, 1)
    for number, spot in enumerate(((3, 14), (10, 16), (17, 16), (24, 13))):
        site.paste(_fired(VENT, frame, number), *spot)
    if site.facing is Facing.SOUTH:
        site.paste(_fired(STOKE_HOLE, frame).outlined(), 15, 24)
    elif site.facing is Facing.NORTH:
        site.paste(props.woodpile(2), 11, 32)
    else:
        hole = Canvas()
        for (x, y), color in SIDE_HOLE.pixels.items():
            hole.put(site.turned(26 + x, 1), 20 + y, color)
        site.paste(_fired(hole, frame).outlined())
    left = site.turned(0, 5)
    site.paste(LAMP_POST, left, 0)
    site.paste(props.LANTERN, left + 1, 2)


def _fired(opening: Canvas, frame: int | None, lag: int = 0) -> Canvas:
    """`opening` with embers in place of its ink; `lag` keeps neighbours from pulsing together."""
    if frame is None:
        return opening
    result = Canvas()
    result.paste(opening)
    inside = [spot for spot, color in opening.pixels.items() if color == p.INK]
    floor, beat = max(y for _, y in inside), (frame + lag) % WORK_FRAMES
    for x, y in inside:
        heat = 0.7 + (floor - y) * 0.55 + (0, 0.4, 0.9, 0.4)[beat] + noise(x, beat, 52) * 0.8
        result.pixels[x, y] = result.lights[x, y] = tone(FIRE, heat)
    return result

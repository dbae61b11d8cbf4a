"""The bakery's brick oven and its flue."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, noise, stamp, tone
from tools.art.buildings.designs import WORK_FRAMES
from tools.art.buildings.flame import FRAMES, flame
from tools.art.buildings.site import Site, Stage
from tools.art.buildings.timber.lathe import Spot, in_courses, lathe
from tools.art.palette import Color

BRICK = (p.SKIN, p.EMBER, p.TERRACOTTA, p.DAMAGE_CRIMSON, p.WINE, p.PLUM_SHADOW)
MOUTH = stamp(
    """...PP1P12... ..P1####12.. .P1######12. .1########2. .P########3. .1########2. .P########3. .1########2.
    PP1111111122 .2222333333."""
)
FLUE_CAP = stamp("PPP11111 P1####12 11111122 22222333")


def oven(site: Site, centre: int, base: int, top: int, frame: int | None) -> None:
    """`base` is the row of the dome's centre and `top` that of the flue's. No `frame` is cold."""
    if site.stage < Stage.FRAME:
        return
    if site.stage >= Stage.ROOFING:
        site.paste(_flue(base - 14 - top), centre - 3, top)
        site.marks["smoke"] = (centre, top + 1)
    site.paste(lathe(10, 20, lambda share: (1 - share**3) ** 0.5, _bricks, 0.4).outlined(), centre, base)
    site.paste(_mouth(frame), centre - 6, base - 10)


def _bricks(spot: Spot) -> Color:
    brick, joint = in_courses(spot, 3, 11)
    return tone(BRICK, min(4, 2.5 - 1.1 * spot.light + 1.3 * joint + (noise(*brick, 81) - 0.5) * 0.7))


def _flue(height: int) -> Canvas:
    flue = Canvas()
    for u, v in area(0, 0, 6, height):
        joint = v % 3 == 2 or (u + v // 3 % 2 * 2) % 4 == 3
        flue.put(u, v, BRICK[4 if joint else 2 + (u > 3)])
    flue.paste(FLUE_CAP, -1, 0)
    return flue.outlined()


def _mouth(frame: int | None) -> Canvas:
    if frame is None:
        return MOUTH
    mouth = Canvas()
    mouth.paste(MOUTH)
    fire = flame(frame * FRAMES // WORK_FRAMES, 0.36).pixels
    for (x, y), color in MOUTH.pixels.items():
        if color == p.INK:
            mouth.pixels[x, y] = mouth.lights[x, y] = fire.get((x - 6, y - 8), p.WINE)
    return mouth

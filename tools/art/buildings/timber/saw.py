"""The sawmill's bench: a log, a circular blade and the boards that come off it."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, noise, stamp
from tools.art.buildings.designs import WORK_FRAMES
from tools.art.buildings.materials import beam, post
from tools.art.buildings.timber.woodwork import LOG_END

RADIUS = 11
TEETH = 12
GLINTS = 3
SPECKS = 7
DUST_HEAP = stamp("...PP.... .PPSPSS.. PSSSSSDDO")


def saw_bench(reach: int, frame: int | None) -> Canvas:
    """The origin is on the floor under the axle, with `reach` of bench to each side. No `frame` is at rest."""
    bench = Canvas()
    bench.paste(_blade((frame or 0) / WORK_FRAMES), 0, -10)
    bench.paste(_log(reach - 6), -reach, -12)
    table = Canvas()
    for x in (1 - reach, reach - 3):
        post(table, x, -5, 5)
    beam(table, -reach, -7, 2 * reach, fresh=True)
    table.rect(-reach, -5, 2 * reach, 1, p.TIMBER)
    bench.paste(table.outlined())
    boards = Canvas()
    for lift, color in enumerate((p.STRAW, p.PLASTER)):
        boards.rect(8, -9 - lift, reach - 8, 1, color)
    bench.paste(boards.outlined())
    bench.paste(DUST_HEAP, -5, -3)
    if frame is not None:
        _sawdust(bench, frame / WORK_FRAMES)
    return bench


def _blade(time: float) -> Canvas:
    """One loop moves each tooth and each glint on to the place of the next."""
    blade = Canvas()
    for x, y in area(-RADIUS, -RADIUS, 2 * RADIUS, RADIUS + 4):
        out, turn = math.hypot(x + 0.5, y + 0.5), math.atan2(y + 0.5, x + 0.5) / math.tau
        if out < RADIUS + 0.4 - 3.2 * ((turn * TEETH + time) % 1):
            glint = (turn * GLINTS + time) % 1 < 0.25
            if out < 2.6:
                color = p.DEEP_SLATE if out > 1 else p.WORN_GOLD
            elif out < 7:
                color = p.CANDLE_WHITE if glint else p.STONE if out > 5.9 else p.PALE_STONE
            else:
                color = p.CANDLE_WHITE if x + y < 2 else p.PALE_STONE
            blade.put(x, y, color)
    return blade.outlined()


def _log(length: int) -> Canvas:
    log = Canvas()
    for u, v in area(1, 0, length - 1, 4):
        log.put(u, v, p.BARK if v == 3 or noise(u // 3, v, 41) < 0.15 else p.TIMBER if v else p.OAK)
    log.paste(LOG_END)
    return log.outlined()


def _sawdust(bench: Canvas, time: float) -> None:
    for speck in range(SPECKS):
        age = (time + speck / SPECKS) % 1
        x, y = -8 - age * (4 + 7 * noise(speck, 42)), -13 - age * (13 + 9 * noise(speck, 43)) + 13 * age**2
        bench.rect(round(x), round(y), 2 if age < 0.6 else 1, 1, p.WORN_GOLD if speck % 2 else p.PLASTER)

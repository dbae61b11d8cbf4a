"""What a joiner makes and works with."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, stamp
from tools.art.buildings.site import Site

# Iron, because a yellow one reads as a sunflower.
COG = stamp(
    """
    .....WW1.....
    ..W..W11..1..
    .W11W1111112.
    ..111222111..
    ..W12...112..
    WW12.....1111
    W112.....1122
    1222.....1223
    ..111...112..
    ..111111122..
    .11122222223.
    ..2..122..3..
    .....233.....
    """
).outlined()
SIGN = stamp(
    """
    SSSSSSSSSSSO
    S+++++W1+++T
    S+G++W112++T
    S+G+++1222+T
    S+E+++S223+T
    S+G++SO+3++T
    S+E+SO+++++T
    S+G++++++++T
    S+GGEGEGG++T
    S++++++++++T
    OTTTTTTTTTTT
    """
).outlined()
BENCH = stamp(
    """
    .....S.1.......
    ....RRRRR......
    PPPPVVVVVPPPPPS
    PSSSSSSSSSSSSSS
    OOOOOOOOOO121OT
    .OT+++++++.3OT.
    .OTTTTTTTTT2OT.
    .OT.........OT.
    .TB.........TB.
    """
).outlined()
SHAVINGS = stamp(".PP.......... P..S...WP..P. .PS...P..S..S ....S..SS....")


def cartwheel(radius: int = 7) -> Canvas:
    """The origin is the hub, which has a pixel of its own so that the spokes run straight."""
    wheel = Canvas()
    for x, y in area(-radius, -radius, 2 * radius + 1, 2 * radius + 1):
        out, shaded = math.hypot(x, y), x + y > 1
        if out > radius + 0.4:
            continue
        if out > radius - 0.6:
            color = p.OAK if shaded else p.PLASTER
        elif out > radius - 1.6:
            color = p.TIMBER if shaded else p.STRAW
        elif out < 1.5:
            color = p.DEEP_SLATE if out == 0 else p.STONE if x + y > 0 else p.PALE_STONE
        else:
            color = p.STRAW if x * y == 0 or abs(x) == abs(y) else p.PLUM_SHADOW
        wheel.put(x, y, color)
    return wheel.outlined()


def leaning_boards() -> Canvas:
    """The origin is the bottom left corner."""
    boards = Canvas()
    for number, height in enumerate((19, 24, 16)):
        board = Canvas()
        for level in range(height):
            board.put(level // 8, -level, p.PLASTER)
            board.put(level // 8 + 1, -level, p.STRAW if level > 2 else p.OAK)
        boards.paste(board.outlined(), number * 3, number % 2 * -1)
    return boards


def hang_sign(site: Site, x: int, y: int) -> None:
    """A bracket that juts east from `x`, or west if the building is turned."""
    arm = Canvas()
    arm.rect(site.turned(x, 14), y, 14, 1, p.STRAW)
    arm.rect(site.turned(x, 14), y + 1, 14, 1, p.TIMBER)
    site.furnish(arm.outlined(), 0, 0)
    left = site.turned(x + 2, 12)
    site.furnish(SIGN, left, y + 5)
    site.furnish(stamp("1........1 3........3"), left + 1, y + 3)

"""The troll: a mossy boulder of a back, a low head and fists that drag."""

from tools.art.figures.monsters.parts import bust, monster, stacked
from tools.art.figures.pixels import Pixels, grid, grids, line
from tools.art.sheet import Point

BACK = grid(
    """
    .......56655........
    ....4566655544......
    ..456655554444343...
    .45655445444334333..
    .455443443334s33s32.
    454434n33ns33ss3ss2.
    4433nln3nnns3ssssssu
    43n3llnnnnnnssssssuu
    3lnnlnnnnnnnssssssuu
    nlnnnnnnnnnnssssssuu
    nnnsnnnnnnnsssssssuu
    .nnnssnnnnssssssssu.
    .snnnnssssssssssuuu.
    .snnnllnnnnnnssssuu.
    ..snllnnnnnnnnsssu..
    ..snnlnnnnnnnssssu..
    ..ssnnnnnsnnssssuu..
    ...ssnnnnnnssssuu...
    ...otottttttbtbbb...
    ....tottbtttbbbb....
    .......tbttbb.......
    ........t.tb........
    """,
    -10,
    -25,
)
# A toadstool gives the scale, and a spot of warmth.
TOADSTOOL = grid(".rw.\nrwrm\n.cl.", -7, -27)
LEG = grid(
    """
    .nnssu
    .nnssu
    .nnssu
    nlnnsu
    lslsnu
    """,
    -7,
    -4,
)
GLOWERING, ROARING = grids(
    """
    ...llllnn... ...llllnn...
    ..lllnnnnn.. ..lllnnnnn..
    .lllllnlnnn. .lkkllnlnkk.
    nnkkkknkkkss nnngekkkgess
    nnngeklngess nnnnnnlnnsss
    .nnnnllnnsu. .nwkkllnkkw.
    .nwnnsssnwu. .nwkkkkkkkw.
    .nwkkkkkkwu. .nckmrrmmkc.
    .lnnnnnnssu. .lnkwrrwmsu.
    ..nsssssuu.. ..nnnnsssu..
    """,
    -4,
    -20,
)
SHOULDER = grid(
    """
    ..5654..
    .565443.
    l4434n3s
    ll3nnnss
    lnnnnssu
    .nnsssu.
    """,
    -4,
    -3,
)
FOREARM = grid(".lnn.\nlnnss\nnnssu\n.ssu.", -2, -2)
FIST = grid(
    """
    .llllnn.
    lllnnnns
    llnnnnss
    lnnnnsss
    nnsnsnsu
    lnulusuu
    .nunusu.
    """,
    -4,
    -3,
)
CHIP = grid("ln\nns")
RUBBLE = """
    ..........56654...........
    .......4566555443.........
    .....45655444443332.......
    ....4554434n334s3ss2......
    ...l443nn3nnns3sssssu.....
    ...ll3nnnnsnnnsssussu.....
    ..llnnnnnsnnnssssuusuu....
    ..lnnnsnsnnnsssssssuuu....
    ..nnnnnsnnnssssssssuuu....
    ..snnnnssssssssssuuuuu....
    ...sssssssssuuuuuuuuu.....
"""


def sprites() -> dict[str, Pixels]:
    # The fists follow the breath a frame late.
    idle = [_troll(GLOWERING, dip, (-10, -6 + lag), (10, -6 + lag)) for dip, lag in ((0, 0), (1, 0), (1, 1), (0, 1))]
    chips = stacked(*(CHIP.moved(*spot) for spot in ((19, -9), (21, -3), (16, -13), (-4, -2))))
    strike = [
        _troll(GLOWERING, 0, (-10, -28), (9, -28)).moved(-1, 0),
        _troll(ROARING, -1, (-3, -31), (8, -30)).moved(1, 0),
        _troll(ROARING, 3, (3, -2), (12, -3)).moved(2, 0) + chips,
    ]
    # It goes back to being a rock.
    asleep = GLOWERING.swapped({"g": "s", "e": "s"}).moved(20, 23)
    down = stacked(grid(RUBBLE), TOADSTOOL.moved(14, 26), asleep, FIST.moved(3, 9), CHIP.moved(11, 11))
    return monster("troll", idle, strike, down, bust(idle[0], -29, 1))


def _troll(head: Pixels, dip: int, near_fist: Point, far_fist: Point) -> Pixels:
    near, far = _arm((-9, -18 + dip), near_fist), _arm((10, -17 + dip), far_fist)
    legs = LEG + LEG.moved(8, 0)
    trunk = stacked(legs, (BACK + TOADSTOOL).moved(0, dip))
    return far + trunk + near + head.moved(0, dip + dip // 2).outlined()


def _arm(shoulder: Point, fist: Point) -> Pixels:
    upper, lower = sorted((shoulder, fist), key=lambda point: point[1])
    # Drawn upwards, so that the brush's shaded underside is what stays in view.
    limb = line(lower, upper, FOREARM)
    return stacked(limb + SHOULDER.moved(*shoulder), FIST.moved(*fist))

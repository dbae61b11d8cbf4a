"""Flat decoration that pawns walk over. None of it has properties."""

from game.mapmaking.noise import dice_for
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.pixels import Image, blank, from_text, stamp
from tools.art.terrain.tileset import Tileset

VARIANTS = 6
COLORS = {
    "k": p.DEEP_PINE,
    "n": p.PINE,
    "m": p.MOSS,
    "g": p.GRASS,
    "e": p.MEADOW,
    "l": p.SUNLIT_LEAF,
    "u": p.PLUM_SHADOW,
    "b": p.BARK,
    "t": p.TIMBER,
    "o": p.OAK,
    "s": p.STRAW,
    "c": p.PLASTER,
    "w": p.CANDLE_WHITE,
    "1": p.DEEP_SLATE,
    "2": p.SLATE,
    "3": p.STONE,
    "4": p.PALE_STONE,
    "r": p.DAMAGE_CRIMSON,
    "R": p.WINE,
    "T": p.TERRACOTTA,
    "E": p.EMBER,
    "y": p.WORN_GOLD,
    "v": p.BARROW_VIOLET,
    "M": p.SLIME_MAGENTA,
    "P": p.SLIME_PINK,
    "B": p.SHALLOWS,
    "D": p.DEEP_WATER,
}
FLOWERS = (".*. *+* .*. mnm", ".*. *+* .*. .m. .mm", "** ** m.", ".*. *+* .*. m.m", "..* *.m m..")
LILY_PADS = (".eeg.. eegggg egg... .gggm. ..DDD.", ".e.g. eeggg .ggm. ..DD.", "..wP.. .PwwP. egPPgg .gggm. ..DDD.")
STUMPS = (
    "..uuuuu.. .ucsssou. .usoosou. .uossobu. .utttbbu. uttbtbbbu utubbubuu .u.uu.u..",
    "..uuuu... .ucssouu. .usossou. .ugssobu. .umgtbbu. utmttbbbu .uuuuuuu.",
)
REEDS = (
    "..o.... ..t..o. ..b..t. l.l..b. e.e..l. .ee.le. .ge.eg. .gmegm. .nmgmn. ..kkk..",
    "...o. ...t. l..b. e..l. .e.e. .eeg.l .gmge. .nmmn. ..kk..",
)
UNDERGROWTH = (
    "...nnn..nn... ..nleennegn.. .nleegmeggmn. neeggmnggmmnn nggmmnlegnmnk .nmmnneggmnk. ..kkkknmmnk.. .......kkk...",
    "..nnnn... .nleegnn. neeggmegn nggmmngmk .nmnnmnk. ..kkkkk..",
    "....nnn.... .nnnleen... nleneggmnn. neggnmmnegn nggmmnnggmk .kmmnkknmk. ..kkk..kk..",
)
FALLEN_LOG = ".uuuuuuuuuuu.. uooegeootouscu uttmmgttttsosu ubtbbmbtbbsoou ubbbbbbbbbuoou .uuuuuuuuuuuu."


def _flowers(petal: str, heart: str) -> tuple[str, ...]:
    return tuple(rows.replace("*", petal).replace("+", heart) for rows in FLOWERS)


# For each kind: its sprites, and the fewest and the most of them on one tile.
KINDS: dict[str, tuple[tuple[str, ...], int, int]] = {
    "daisies": (_flowers("w", "y"), 3, 5),
    "buttercups": (_flowers("y", "T"), 3, 5),
    "campion": (_flowers("P", "w"), 3, 5),
    "poppies": (_flowers("r", "E"), 2, 3),
    "tufts": (("..l.. l.e.l e.g.e .gmg. .mmm.", "l..l e.e. .gm. .mm.", ".l...l .e.l.e l.ge.g e.mgm. .mmmm."), 1, 2),
    "ferns": (("...e... e..g..e .g.g.g. g.gmg.g .mgmgm. ..nnn..", ".e..e. ..gg.. gg.mgg ..mm.. .nnnn."), 1, 2),
    "pebbles": ((".44. 4433 3322 .11.", "43 22", "443 322", ".443. 44332 33222 .111."), 1, 3),
    "reeds": (REEDS, 2, 2),
    "undergrowth": (UNDERGROWTH, 1, 2),
    "mushrooms": ((".rrr. rwrrR RRRwR ..c.. .nco.", ".r. rwR .c.", ".oo. osot .c.. .cn."), 1, 3),
    "barrow caps": ((".MMv. MPMvv vvvvv ..4.. .k3k.", ".M. MPv .4.", "P v"), 2, 3),
    "bones": (("4....4 .c443. 4....3", ".cc4. cc443 1c143 4443. 3.3..", "c.. .4. ..3"), 1, 2),
    "leaves": (("ET", "T. .r", "yE", "E. T."), 3, 5),
    "lily pads": (LILY_PADS, 1, 3),
    "stump": (STUMPS, 1, 1),
    "fallen log": ((FALLEN_LOG,), 1, 1),
}


def tileset() -> Tileset:
    tiles = Tileset("decor", columns=2 * VARIANTS)
    for kind in KINDS:
        for variant in range(VARIANTS):
            tiles.add([_strewn(kind, variant)], kind)
    return tiles


def _strewn(kind: str, variant: int) -> Image:
    dice = dice_for(kind, variant)
    sprites, fewest, most = KINDS[kind]
    image = blank()
    for index in range(dice.integers(fewest, most + 1)):
        sprite = from_text(sprites[(variant + index) % len(sprites)], COLORS)
        height, width = sprite.shape[:2]
        for _ in range(12):
            x, y = int(dice.integers(TILE - width + 1)), int(dice.integers(TILE - height + 1))
            if not image[max(y - 1, 0) : y + height + 1, max(x - 1, 0) : x + width + 1].any():
                stamp(image, sprite, x, y)
                break
    return image

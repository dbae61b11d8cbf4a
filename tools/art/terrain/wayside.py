"""Flat things that give a place its look: wild flowers, flotsam, rails, decking, quays and broken water."""

import numpy as np

from game.mapmaking.fields import Field, coordinates, shifted
from game.mapmaking.noise import dice_for, noise, pick
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.decor import COLORS
from tools.art.terrain.pixels import Image, blank, from_text, paint, stamp
from tools.art.terrain.tileset import FRAMES, Tileset

VARIANTS = 4
X, Y = coordinates(TILE, TILE)
LUPINS = (".w. .P. PPM .M. PMM .m. gm.", ".P. PM. .MM .m. .mg")
RUSHES = (
    "..b...... ..b...t.. ..t...b.. l.e.l.b.. e.e.e.e.l .ee.e.e.e .ge.geeg. .gegmegm. ..gmgmgm. ..nmnmn..",
    ".s...s. .o.s.o. .e.o.e. .e.e.el le.e.ee .ggegg. .mgmgm. ..nnn..",
)
PLANKS = (
    "......oot ...oottbu oottbuu.. tbuu.....",
    "ooooooo.o tttbttttt uuuuuuuu.",
    "oo.... ttoo.. ubttoo ..ubtb ....uu",
)
DRIFTWOOD = ("..4........ ...4..c44c. c44443333.3 3332222....", "c4...4. .344c3. ..22334")
# For each kind: its sprites, and how many of them may lie on one tile.
STREWN: dict[str, tuple[tuple[str, ...], int]] = {
    "petals": (("PP", "P", "w", "Pw", "P. .P"), 8),
    "bluebells": ((".B. BwB .D. .m.", "BB. DBB .m. gm.", "B. DB m."), 5),
    "lupins": (LUPINS, 4),
    "oxeyes": ((".ww. wyyw .ww. ..m. .gm.", ".w. wyw .w. .m.", "ww ww .m"), 5),
    "kingcups": ((".yy. yEyy .yy. gmmg", "yy yE mg"), 4),
    "rushes": (RUSHES, 2),
    "dry tufts": (("..s.. s.s.c s.o.s .sos. .btb.", "c..s s.s. .so. .bt."), 2),
    "heather": ((".P..P.. PMP.MP. MRMPRMP .RbMRR. ..bub..", "P.P. MPMP RMR. .b.."), 3),
    "gorse": (("..y.g.. .gmygy. ymgmmnm mnymnnk .knnkk.",), 1),
    "shale": (("443. 3322 .uu.", "43 2u", "sst ttb .uu", ".so. sotb .uuu"), 3),
    "wrack": (("n.nn.. .nkbnn ..b..k", ".bn. n.kn", "cw 3c"), 3),
    "driftwood": (DRIFTWOOD, 1),
    "planks": (PLANKS, 2),
    "slates": (("TTo tbb", "oo. ttb .uu", "DB DD", "222 111"), 4),
    "puddle": (("...1111... .11222211. 1223442221 4222223324 .44222244. ...4444...",), 1),
    "bollard": ((".1111. 133221 112211 .1211. .s2so. 11oo11 .1111.",), 1),
    "old pile": ((".uuu. uscou utobu uttbu uttbu utmbu umnku wunuw .wBw.",), 1),
}
# Each bend is a quarter circle about one corner of its tile.
BENDS = {"rails ne": (TILE, 0), "rails nw": (0, 0), "rails se": (TILE, TILE), "rails sw": (0, TILE)}


def tileset() -> Tileset:
    tiles = Tileset("wayside", columns=4 * VARIANTS)
    for variant in range(VARIANTS):
        for kind in STREWN:
            tiles.add([strewn(kind, variant, *STREWN[kind])], kind)
        tiles.add([strewn("shale", variant, *STREWN["shale"])], "spill", terrain="rock")
        tiles.add([_rails(X, Y + 0.5, variant)], "rails ew")
        tiles.add([_rails(Y, X + 0.5, variant)], "rails ns")
        tiles.add([_deck(variant)], "deck", terrain="dirt")
        tiles.add([flags(variant)], "flags", terrain="dirt")
        tiles.add(_quay_face(variant), "flags south")
        tiles.add(_whitecap(variant), "whitecap")
    for variant in range(2 * VARIANTS):
        tiles.add(_current(variant), "current")
    for kind, (x, y) in BENDS.items():
        across, down = abs(X + 0.5 - x), abs(Y + 0.5 - y)
        tiles.add([_rails(np.arctan2(down, across) * 7.6, np.hypot(across, down), 0)], kind)
    tiles.add([_deck_face()], "deck south")
    for side, away in (("north", TILE - 1 - Y), ("east", X), ("west", TILE - 1 - X)):
        edge = blank()
        paint(edge, away < 3 + np.sin((X + Y) * np.pi / 4), p.PALE_STONE)
        paint(edge, away < 2, p.INK)
        paint(edge, away < 1, p.DEEP_SLATE if side == "east" else p.PLASTER)
        tiles.add([edge], f"flags {side}")
    return tiles


def strewn(kind: str, variant: int, sprites: tuple[str, ...], most: int) -> Image:
    dice = dice_for(kind, variant)
    image = blank()
    for index in range(most):
        sprite = from_text(sprites[(variant + index) % len(sprites)], COLORS)
        height, width = sprite.shape[:2]
        for _ in range(8):
            x, y = int(dice.integers(TILE - width + 1)), int(dice.integers(TILE - height + 1))
            if not image[y : y + height, x : x + width].any():
                stamp(image, sprite, x, y)
                break
    return image


def _rails(along: Field, across: Field, variant: int) -> Image:
    """All but the first variant have lost a sleeper."""
    image = blank()
    sleepers = (abs(across - 8) < 6) & (along % 4 >= 1) & (along % 4 < 3) & ((along // 4 != variant) | (variant == 0))
    paint(image, sleepers, p.BARK)
    paint(image, sleepers & (along % 4 >= 2), p.PLUM_SHADOW)
    rails = abs(abs(across - 8) - 3.5) < 0.55
    paint(image, shifted(rails, 0, 1) | shifted(rails, 1, 0), p.DEEP_SLATE)
    paint(image, rails, p.PALE_STONE)
    paint(image, rails & (noise(dice_for("rails", variant), X, Y, (4, 4)) > 0.3), p.STONE)
    return image


def _deck(variant: int) -> Image:
    dice = dice_for("deck", variant)
    image = blank()
    for board in range(4):
        paint(image, np.equal(X // 4, board), pick(dice, (p.OAK, p.OAK, p.PATH_DUST)))
        paint(image, (board == X // 4) & (dice.integers(2 * TILE) == Y), p.TIMBER)
    paint(image, noise(dice, X, Y, (1, 6)) > 0.7, p.TIMBER)
    paint(image, X % 4 == 3, p.BARK)
    return image


def _deck_face() -> Image:
    image = blank()
    paint(image, Y < 7, p.DEEP_WATER)
    paint(image, Y < 4, p.PLUM_SHADOW)
    paint(image, Y < 3, p.TIMBER)
    stamp(image, from_text(STREWN["old pile"][0][0], COLORS), 1, 0)
    return image


def _courses(image: Image, variant: int, course: int, ramp: tuple[p.Color, p.Color, p.Color]) -> None:
    """Dressed stone, each row set half a block along from the last. `ramp` is the joint, the face and its lit edge."""
    along, row = (X + Y // course % 2 * 4) % TILE, Y // course
    paint(image, Y >= 0, ramp[1])
    paint(image, (Y % course == 0) & (noise(dice_for("courses", variant), along // 8, row, (1, 1)) > -0.3), ramp[2])
    paint(image, (along % 8 == 7) | (Y % course == course - 1), ramp[0])


def flags(variant: int) -> Image:
    image = blank()
    _courses(image, variant, 8, (p.STONE, p.PALE_STONE, p.PLASTER))
    paint(image, noise(dice_for("flags", variant), X, Y, (3, 1.5)) > 0.68, p.STONE)
    return image


def _quay_face(variant: int) -> list[Image]:
    still = blank()
    _courses(still, variant, 4, (p.DEEP_SLATE, p.SLATE, p.STONE))
    paint(still, Y + noise(dice_for("weed", variant), X, Y, (2, 4)) * 3 > 9, p.PINE)
    paint(still, Y > 10, p.DEEP_PINE)
    paint(still, Y == 0, p.INK)
    frames = []
    for frame in range(FRAMES):
        image = still.copy()
        swell = 12 + np.sin(X * np.pi / 8 + frame * 2 * np.pi / FRAMES) * 1.3
        image[swell < Y] = 0
        paint(image, abs(Y - swell - 0.5) < 1, p.PALE_STONE)
        paint(image, abs(Y - swell) < 0.5, p.CANDLE_WHITE)
        frames.append(image)
    return frames


def _whitecap(variant: int) -> list[Image]:
    crests = ("....33.... ..33..33..", "...4ww4... .44.33.44. 3........3", ".4w.ww.w4. 4.3.44.3.4", "3..4...4.3")
    frames = []
    for frame in range(FRAMES):
        age = (frame + variant) % FRAMES
        frames.append(blank())
        stamp(frames[-1], from_text(crests[age], COLORS), variant * 2, 10 - variant * 2 - age)
    return frames


def _current(variant: int) -> list[Image]:
    """A tongue of foam that runs south, swelling and breaking up as it goes."""
    dice = dice_for("current", variant)
    across = X - dice.integers(6, 10)
    frames = []
    for frame in range(FRAMES):
        age = (frame + variant) % FRAMES
        behind = 4 + age * 3.4 - across**2 / 13 - Y
        tongue = (abs(across) < (4, 6, 7, 7)[age]) & (behind >= 0)
        froth = noise(dice, X, Y, (1, 3))
        image = blank()
        paint(image, tongue & (behind < 2.5 + froth * 4) & (age < 3), p.SHALLOWS)
        paint(image, tongue & (behind < 1.2) & (froth > (-1, -1, -0.6, 0)[age]), p.TUNED_CYAN if age else p.SHALLOWS)
        paint(image, tongue & (behind < 1.6) & (abs(across) < 3) & (age in (1, 2)), p.CANDLE_WHITE)
        frames.append(image)
    return frames

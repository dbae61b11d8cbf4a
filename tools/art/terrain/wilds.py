"""The ground of the high pass and of the blighted heath: corner sets, and what lies about on them."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.mapmaking.fields import grown, shifted
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain.decor import COLORS, FLOWERS
from tools.art.terrain.ground import BLADES
from tools.art.terrain.patch import Patch, X, Y, canvas, mostly, patches, trimmed
from tools.art.terrain.pixels import Image, blank, from_text, opaque, paint, stamp
from tools.art.terrain.tileset import Tileset

VARIANTS = 6
LETTERS: Mapping[str, p.Color] = COLORS | {"i": p.INK, "A": p.RIVER, "C": p.TUNED_CYAN}
SPECKS = ("xx", "x", "xxx. .xxx", ".xx xx.", "x..x")
CHIPS = ("44 22", ".44. 4332 .22.", "4 2", "22", "443 322", ".443. 44332 .222.", "4", "2")
CRACKS = ("xx.... ..xx.. ..x.xx .x....", "...xx xxx.. ..x..", "xx", "x")
UPRIGHT, LEVEL = (1.6, 2.7), (4.0, 1.6)
# For each: its colour, the grain of its frayed edge, its marks and their colours, and its terrain.
COVERS: dict[str, tuple[p.Color, tuple[float, float], Sequence[str], Sequence[p.Color], str]] = {
    "withered": (p.OAK, UPRIGHT, BLADES, (p.TIMBER, p.PATH_DUST), ""),
    "heath": (p.BARK, UPRIGHT, BLADES, (p.PLUM_SHADOW, p.TIMBER), "dirt"),
    "ash": (p.SLATE, LEVEL, SPECKS, (p.DEEP_SLATE, p.STONE), "dirt"),
    "cinders": (p.DEEP_SLATE, LEVEL, CRACKS, (p.INK, p.SLATE), "dirt"),
}
# For each kind: its sprites, and the fewest and the most of them on one tile.
LITTER: dict[str, tuple[Sequence[str], int, int]] = {
    "gentians": ([rows.replace("*", "A").replace("+", "C") for rows in FLOWERS], 3, 5),
    "edelweiss": (("w.w .y. w.w .m.", "..w.. .wcw. wcycw .wcw. .mwm.", ".w. wcw .m."), 2, 4),
    "alpenrose": (("..P.r.. .rPrnP. nPmrPrn nmrnmmn .kkkkk.", ".P.r. rrPrn nmnmn .kkk."), 1, 2),
    "bilberries": (("..r.E.. .ErmrE. rmrrmrr .mrmrm. ..mmm..", ".E.r. rmrEr .mrm."), 2, 3),
    "cones": ((".t tb bu", "ot. tbu", "o.. .ot", "..o oo."), 2, 4),
    "heather": ((".M..R.. .R.MR.M MR.Ru.R .uRu.u. ..uuu..", "M..M R.R. .uR. .uu."), 2, 3),
    "dead grass": (("..o.. o.t.o t.t.t .bub.", "4..4 3.3. .31.", ".o...o .t.o.t o.bt.b .ubu.."), 1, 2),
    "embers": (("..ii.. iiTRi. .iRETi ..iii.", "iR. .Ti", "E", ".ii iTR .i."), 1, 3),
    "ribs": (
        (
            "......c..c.... .....c..c..c.. .cc4.c..4.4... cicc4c4c4c4c43 cci4.4..4.3... .443.4..3..3.. ......3..3....",
            "c.......c .cc4.cc4. cccccccc4 .cic4ci4. .cccc443. ..cc443.. ..c4i43.. ...iii...",
        ),
        1,
        1,
    ),
    "old arms": (
        (
            "...t... ..oto.. ...b... .44332. ..i4i.. ...42.. ...42.. ..i32i. .iiiii.",
            "..333.. .3RRR2. 3RRyRu2 3RRRuu2 .2Ruu2. .iiiii.",
        ),
        1,
        1,
    ),
}


def tileset() -> Tileset:
    tiles = Tileset("wilds", columns=24)
    for material, (*_, terrain) in COVERS.items():
        for patch in patches(material, edge_variants=2, full_variants=10):
            _add(tiles, patch, _cover(patch), terrain)
    for patch in patches("scree", edge_variants=2, full_variants=10):
        _add(tiles, patch, _scree(patch), "dirt")
    for patch in patches("flagstones", edge_variants=2, full_variants=16):
        _add(tiles, patch, _flagstones(patch), "dirt")
    for patch in patches("snow", edge_variants=1, full_variants=6):
        _add(tiles, patch, _snow(patch), "dirt")
    for patch in patches("mire", edge_variants=1, full_variants=8):
        _add(tiles, patch, _mire(patch), "water")
    tiles.end_row()
    for kind in LITTER:
        for variant in range(VARIANTS):
            tiles.add([_litter(kind, variant)], kind)
    return tiles


def _add(tiles: Tileset, patch: Patch, image: Image, terrain: str) -> None:
    tiles.add_wang(patch.material, patch.corners, [trimmed(image)], terrain if mostly(opaque(image)) else "")


def _cover(patch: Patch) -> Image:
    color, grain, marks, mark_colors, _ = COVERS[patch.material]
    image = canvas()
    covered = patch.depth(sway=6, fray=4.8, fray_grain=grain) > -1
    paint(image, covered, color)
    for _ in range(patch.dice.integers(4)):
        mark = from_text(pick(patch.dice, marks), {**LETTERS, "x": pick(patch.dice, mark_colors)})
        stamp(image, mark, *patch.spot(mark.shape[1], mark.shape[0]))
    image[~covered] = 0
    return image


def _scree(patch: Patch) -> Image:
    """Gravel, with loose stones that stray past its edge."""
    image = canvas()
    depth = patch.depth(sway=5, fray=5.5)
    paint(image, depth > 0, p.STONE)
    for _ in range(9):
        chip = from_text(pick(patch.dice, CHIPS), LETTERS)
        x, y = patch.spot(chip.shape[1], chip.shape[0])
        if depth[y, x] > -6:
            stamp(image, chip, x, y)
    return image


def _flagstones(patch: Patch) -> Image:
    """Square slabs in staggered courses, some cracked and some gone."""
    image = canvas()
    half = TILE // 2
    for row, column in np.ndindex(2, 3):
        left, top = column * half - row * half // 2, row * half
        luck, wear = patch.dice.random(2)
        # A slab that crosses the border must be the same on both tiles.
        if row and column != 1:
            luck = wear = 0.5
        if patch.depth_at(np.array(left + half / 2), np.array(top + half / 2)) < 9 * luck - 4 or luck > 0.9:
            continue
        across, down = X - left, Y - top
        slab = (across > 0) & (across < half - 1) & (down > 0) & (down < half - 1) & (across + down < 13 - wear * 3)
        paint(image, slab | shifted(slab, 1, 1) | shifted(slab, 0, 1), p.DEEP_SLATE)
        paint(image, slab, p.PALE_STONE if luck < 0.3 else p.STONE)
        paint(image, slab & ~shifted(slab, 0, 1) & (across < 6 - wear * 4), p.PALE_STONE)
        if wear > 0.65:
            paint(image, slab & (abs(across - down * patch.dice.uniform(-1, 1) - 3) < 0.6), p.SLATE)
    return image


def _snow(patch: Patch) -> Image:
    """An old drift, thick enough to show a shaded edge."""
    image = canvas()
    drift = patch.depth(sway=4, fray=1.6, fray_grain=LEVEL) > 0
    paint(image, shifted(drift, 0, 1), p.SLATE)
    paint(image, drift, p.PALE_STONE)
    paint(image, drift & shifted(drift, -1, -2) & (patch.texture((7, 2)) < 0.6), p.CANDLE_WHITE)
    return image


def _mire(patch: Patch) -> Image:
    """Black water, which lies dead still under a crust of salt."""
    image = canvas()
    depth = patch.depth(sway=3.2, fray=1.1, fray_grain=(3, 3))
    bed = depth > -1
    water = (depth > 0) & shifted(bed, 0, 3)
    paint(image, depth + patch.texture((4, 2)) * 2 > -2.4, p.STONE)
    paint(image, bed, p.PLUM_SHADOW)
    paint(image, water, p.INK)
    sheen = patch.texture((7, 1))
    paint(image, water & (sheen > 0.55), p.DEEP_SLATE)
    paint(image, water & ((sheen > 0.75) | grown(~water) & (patch.texture((4, 4)) > -0.1)), p.BARROW_VIOLET)
    return image


def _litter(kind: str, variant: int) -> Image:
    dice = dice_for(kind, variant)
    sprites, fewest, most = LITTER[kind]
    image = blank()
    for index in range(dice.integers(fewest, most + 1)):
        sprite = from_text(sprites[(variant + index) % len(sprites)], LETTERS)
        height, width = sprite.shape[:2]
        x, y = int(dice.integers(TILE - width + 1)), int(dice.integers(TILE - height + 1))
        if not image[y : y + height, x : x + width].any():
            stamp(image, sprite, x, y)
    return image

"""Grass, and the corner sets that are laid over it: sunlight, forest floor, paths, sand, paving and crags."""

from collections.abc import Callable, Sequence

import numpy as np

from game.mapmaking.fields import Field, Mask, grown, shifted
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.tile_kinds import FULL, TILE
from tools.art import palette as p
from tools.art.terrain.patch import INTERIOR, Patch, X, Y, canvas, mostly, patches, trimmed
from tools.art.terrain.pixels import Image, from_text, opaque, paint, stamp
from tools.art.terrain.tileset import Tileset

BLADES = ("x.x .x.", "x...x .x.x.", "..x.. x.x.x .x.x.", "x.. x.x", ".x x. x.", "x.x x.x", "x x")
GRIT = ("dd", "d", "ddd. .ddd", "ll dd", "l d", ".dd dd.")
GRASS_VARIANTS = 24


def tileset() -> Tileset:
    tiles = Tileset("ground", columns=GRASS_VARIANTS)
    for variant in range(GRASS_VARIANTS):
        tiles.add([trimmed(_grass(Patch("grass", (FULL, FULL, FULL, FULL), variant)))], "grass", terrain="grass")
    materials: dict[str, tuple[Callable[[Patch], Image], str]] = {
        "sunlight": (lambda patch: _turf(patch, p.MEADOW, (p.GRASS, p.GRASS, p.SUNLIT_LEAF)), ""),
        "shade": (lambda patch: _turf(patch, p.MOSS, (p.PINE, p.PINE, p.GRASS)), ""),
        "gloom": (lambda patch: _turf(patch, p.PINE, (p.DEEP_PINE, p.MOSS)), ""),
        "sand": (_sand, "sand"),
        "dirt": (_dirt, "dirt"),
        "cobbles": (_cobbles, "dirt"),
        "ruins": (_ruins, "dirt"),
        "rock": (_crag, "rock"),
    }
    for material, (painter, terrain) in materials.items():
        for patch in patches(material, edge_variants=3, full_variants=12):
            image = painter(patch)
            tiles.add_wang(material, patch.corners, [trimmed(image)], terrain if mostly(opaque(image)) else "")
        tiles.end_row()
    return tiles


def _sprinkle(image: Image, patch: Patch, within: Mask, sprites: Sequence[Image], most: int) -> None:
    for _ in range(patch.dice.integers(most + 1)):
        sprite = pick(patch.dice, sprites)
        height, width = sprite.shape[:2]
        x, y = patch.spot(width, height)
        if within[y : y + height, x : x + width].all():
            stamp(image, sprite, x, y)


def _blades(colors: Sequence[p.Color]) -> list[Image]:
    return [from_text(rows, {"x": color}) for rows in BLADES for color in colors]


def _grass(patch: Patch) -> Image:
    image = canvas()
    image[:] = (*p.GRASS, 255)
    _sprinkle(image, patch, opaque(image), _blades((p.MOSS, p.MEADOW)), most=3)
    return image


def _turf(patch: Patch, color: p.Color, blade_colors: Sequence[p.Color]) -> Image:
    """Grass of another tone. Its edge frays into upright flecks, so that it reads as blades and not as a puddle."""
    image = canvas()
    turf = patch.depth(sway=6, fray=4.8, fray_grain=(1.6, 2.7)) > -1
    paint(image, turf, color)
    _sprinkle(image, patch, turf, _blades(blade_colors), most=3)
    return image


def _dirt(patch: Patch) -> Image:
    image = canvas()
    depth = patch.depth(sway=3.6, fray=2.4)
    path = depth > 0
    paint(image, path, p.PATH_DUST)
    paint(image, path & ((patch.texture((5, 2.6)) * 0.75 + patch.texture((2, 1)) * 0.35) * INTERIOR > 0.45), p.OAK)
    _sprinkle(image, patch, depth > 2, [from_text(rows, {"d": p.OAK, "l": p.PLASTER}) for rows in GRIT], most=2)
    _sprinkle(image, patch, (depth > -2) & (depth < 5), _blades((p.GRASS, p.MOSS)), most=5)
    # The path is worn below the turf, which shades its top and left sides and catches the light on the others.
    paint(image, path & ~(shifted(path, 0, 1) & shifted(path, 1, 0)), p.OAK)
    paint(image, ~path & shifted(path, 0, -1), p.MOSS)
    paint(image, ~path & shifted(path, 0, 1) & (patch.texture((3, 3)) > -0.2), p.MEADOW)
    return image


def _sand(patch: Patch) -> Image:
    image = canvas()
    depth = patch.depth(sway=3, fray=2.2)
    sand = depth > 0
    paint(image, sand, p.PATH_DUST)
    paint(image, depth + patch.texture((4, 2)) * 9 > 5, p.STRAW)
    grit = [from_text(rows, {"d": p.PATH_DUST, "l": p.PLASTER}) for rows in GRIT]
    _sprinkle(image, patch, depth > 2, grit, most=4)
    paint(image, ~sand & shifted(sand, 0, -1), p.MOSS)
    return image


def _stones(patch: Patch, columns: int, rows: int) -> tuple[Mask, Mask, Field]:
    """Staggered, rounded stones: where they are laid, their faces, and a number from 0 to 1 for each."""
    lots = dice_for(patch.material, "stones").random((rows, columns, 2))
    # Stones that cross the border must be the same on every tile.
    lots[1:-1, 1:-1] = patch.dice.random((rows - 2, columns - 2, 2))
    row, column = np.mgrid[-2 : rows + 2, -2 : columns + 2].reshape(2, -1)
    lot = lots[row % rows, column % columns]
    centre_x = (column + row % 2 * 0.5 + lot[:, 0] * 0.55) * TILE / columns
    centre_y = (row + 0.15 + lot[:, 1] * 0.7) * TILE / rows
    inner = (abs(centre_x - TILE / 2) < 6.5) & (abs(centre_y - TILE / 2) < 7)
    luck = np.where(inner, patch.dice.random(len(row)), 0.5)
    nearest = np.hypot(X[..., None] - centre_x, (Y[..., None] - centre_y) * 1.2).argmin(axis=-1)
    laid = (patch.depth_at(centre_x, centre_y) + (luck - 0.5) * 14 > 0)[nearest]
    joints = (nearest != np.roll(nearest, -1, axis=0)) | (nearest != np.roll(nearest, -1, axis=1))
    return laid, laid & ~joints, luck[nearest]


def _cobbles(patch: Patch) -> Image:
    image = canvas()
    laid, faces, luck = _stones(patch, columns=3, rows=3)
    paint(image, laid, p.STONE)
    paint(image, laid & shifted(faces, 0, 1) & (~shifted(laid, 0, -1) | (luck > 0.7)), p.SLATE)
    paint(image, faces, p.PALE_STONE)
    paint(image, faces & (luck > 0.55) & ~shifted(faces, 0, 1), p.PLASTER)
    paint(image, laid & (luck < 0.17) & shifted(faces, 0, 1), p.SLATE)
    paint(image, faces & (luck < 0.17), p.STONE)
    return image


def _ruins(patch: Patch) -> Image:
    """Old paving, dark and sinking into the moss."""
    image = canvas()
    laid, faces, luck = _stones(patch, columns=3, rows=3)
    paint(image, laid, p.PINE)
    paint(image, laid & shifted(faces, 0, 1), p.DEEP_SLATE)
    paint(image, faces, p.SLATE)
    paint(image, faces & (luck >= 0.5) & ~shifted(faces, 0, 1), p.STONE)
    paint(image, laid & (patch.texture((5, 4)) > 0.45), p.MOSS)
    return image


def _crag(patch: Patch) -> Image:
    """A heap of broken rock, for blocked ground of any shape."""
    image = canvas()
    paint(image, patch.depth(sway=2, fray=1) > 0.5, p.DEEP_SLATE)
    for x, y in ((0, 0), (TILE, 0), (TILE // 2, TILE // 2), (0, TILE), (TILE, TILE)):
        depth = float(patch.depth_at(np.array(x), np.array(y)))
        if depth <= 0:
            continue
        # A stone on the border is shared with the next tile, so it may depend only on what both tiles know.
        shared = (x, y) != (TILE // 2, TILE // 2)
        dice = dice_for("crag", x % TILE, y % TILE, depth) if shared else patch.dice
        reach = min(4 + depth / 3, 8) * dice.uniform(0.85, 1.1)
        across, down = (X - x - dice.uniform(-1.5, 1.5)) / reach, (Y - y - dice.uniform(-1, 1)) / reach
        ridge = across - dice.uniform(-0.3, 0.3) - down * dice.uniform(0, 0.4)
        stone = (abs(ridge) * 0.8 - down < 1.1) & (abs(across) < 0.95) & (down + abs(across) * 0.35 < 0.95)
        paint(image, grown(stone), p.DEEP_SLATE)
        paint(image, stone, p.SLATE)
        paint(image, stone & (ridge < 0.1) & (down < 0.65), p.STONE)
        cap = stone & (ridge < 0.2) & (down - across * 0.5 < dice.uniform(-0.3, 0.1))
        paint(image, cap, p.PALE_STONE if shared else pick(dice, (p.PALE_STONE, p.GRASS)))
    return image

"""Grass, and the corner sets that are laid over it: sunlight, forest floor, paths, sand, cobbles and crags."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.art import palette as p
from tools.art.terrain.noise import dice_for
from tools.art.terrain.patch import Patch, X, Y, canvas, mostly, patches, trimmed
from tools.art.terrain.pixels import TILE, Field, Image, Mask, from_text, grown, opaque, paint, shade, shifted, stamp
from tools.art.terrain.tileset import FULL, Tileset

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
        sprite = sprites[patch.dice.integers(len(sprites))]
        height, width = sprite.shape[:2]
        x, y = patch.spot(width, height)
        if within[y : y + height, x : x + width].all():
            stamp(image, sprite, x, y)


def _blades(colors: Sequence[p.Color]) -> list[Image]:
    return [from_text(rows, {"x": color}) for rows in BLADES for color in colors]


def _grass(patch: Patch) -> Image:
    image = canvas()
    image[:] = (*p.GRASS, 255)
    _sprinkle(image, patch, opaque(image), _blades((p.MOSS, p.MEADOW, p.MEADOW)), most=2)
    return image


def _turf(patch: Patch, color: p.Color, blade_colors: Sequence[p.Color]) -> Image:
    """Grass of another tone. Its edge frays into upright flecks, so that it reads as blades and not as a puddle."""
    image = canvas()
    turf = patch.depth(sway=4, fray=4.2, fray_grain=(1.6, 2.7)) > -1
    paint(image, turf, color)
    _sprinkle(image, patch, turf, _blades(blade_colors), most=2)
    return image


def _dirt(patch: Patch) -> Image:
    image = canvas()
    depth = patch.depth(sway=3, fray=1.7)
    path = depth > 0
    paint(image, path, p.PATH_DUST)
    paint(image, path & (patch.texture((5, 2)) * 0.7 + patch.texture((2, 1)) * 0.3 > 0.56), p.OAK)
    _sprinkle(image, patch, depth > 2, [from_text(rows, {"d": p.OAK, "l": p.PLASTER}) for rows in GRIT], most=2)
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
    paint(image, depth + patch.texture((3, 1)) * 2 > 2.2, p.STRAW)
    grit = [from_text(rows, {"d": p.PATH_DUST, "l": p.PLASTER}) for rows in GRIT]
    _sprinkle(image, patch, depth > 2, grit, most=4)
    paint(image, ~sand & shifted(sand, 0, -1), p.MOSS)
    return image


def _stones(patch: Patch, columns: int, rows: int) -> tuple[Field, Field, Field]:
    """Split the canvas into staggered stones; give each pixel its stone's centre and a number from 0 to 1."""
    lots = dice_for(patch.material, "stones").random((rows, columns, 3))
    # Stones that cross the border must be the same on every tile.
    lots[1:-1, 1:-1] = patch.dice.random((rows - 2, columns - 2, 3))
    row, column = np.mgrid[-2 : rows + 2, -2 : columns + 2].reshape(2, -1)
    lot = lots[row % rows, column % columns]
    centre_x = (column + 0.05 + row % 2 * 0.5 + lot[:, 0] * 0.4) * TILE / columns
    centre_y = (row + 0.3 + lot[:, 1] * 0.4) * TILE / rows
    nearest = (((X[..., None] - centre_x) * columns) ** 2 + ((Y[..., None] - centre_y) * rows) ** 2).argmin(axis=-1)
    luck = np.where((abs(centre_x - TILE / 2) < 6) & (abs(centre_y - TILE / 2) < 7), patch.dice.random(len(row)), 0.5)
    return centre_x[nearest], centre_y[nearest], luck[nearest]


def _cobbles(patch: Patch) -> Image:
    image = canvas()
    centre_x, centre_y, luck = _stones(patch, columns=3, rows=4)
    laid = patch.depth_at(centre_x, centre_y) + (luck - 0.5) * 9 > 0
    under = centre_y != np.roll(centre_y, -1, axis=0)
    beside = centre_x != np.roll(centre_x, -1, axis=1)
    paint(image, laid, p.PALE_STONE)
    paint(image, laid & (luck < 0.16), p.STONE)
    paint(image, laid & (luck > 0.6) & np.roll(under, 1, axis=0), p.PLASTER)
    paint(image, laid & (under | beside), p.STONE)
    paint(image, laid & under & ((luck < 0.16) | ~shifted(laid, 0, -1)), p.SLATE)
    return image


def _crag(patch: Patch) -> Image:
    """A low outcrop of bare rock, for blocked ground of any shape."""
    image = canvas()
    rock = patch.depth(sway=3.5, fray=1.4, fray_grain=(4, 4)) > 0
    relief = patch.texture((8, 5))
    slope = np.roll(relief, (-1, -1), axis=(0, 1)) - relief
    ramp = (p.DEEP_SLATE, p.SLATE, p.STONE, p.PALE_STONE)
    shade(image, rock, ramp, 2.5 + slope * 2.4)
    paint(image, rock & (relief < -0.62), p.MOSS)
    paint(image, rock & ~shifted(rock, 1, 1), p.PALE_STONE)
    face = rock & ~shifted(rock, 0, -4)
    shade(image, face, ramp, 1.3 + patch.texture((2, 16)))
    paint(image, grown(rock) & ~rock, p.DEEP_SLATE)
    return image

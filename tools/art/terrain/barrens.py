"""Corner sets for ground on which little grows: ochre and rusty earth, scree, talus, shingle and fallen leaves."""

from collections.abc import Callable, Sequence

from game.mapmaking.fields import Mask, shifted
from game.mapmaking.noise import pick
from tools.art import palette as p
from tools.art.terrain.patch import INTERIOR, Patch, canvas, mostly, patches, trimmed
from tools.art.terrain.pixels import Image, from_text, opaque, paint, stamp
from tools.art.terrain.tileset import Tileset

# In `l` for light and `d` for dark.
GRIT = ("dd", "d", "ll dd", "l d", "ddd. ..dd")
CHIPS = ("ll. lld .dd", "lll ddd", "l d", "ll dd", ".ll lld dd.")
LEAVES = ("ll", "l. .d", "ld", "dd", ".l ld")


def tileset() -> Tileset:
    tiles = Tileset("barrens", columns=24)
    materials: dict[str, tuple[Callable[[Patch], Image], str]] = {
        "ochre": (_ochre, "dirt"),
        "rust": (_rust, "dirt"),
        "scree": (lambda patch: _stony(patch, p.STONE, p.PALE_STONE, p.SLATE), "dirt"),
        "talus": (lambda patch: _stony(patch, p.BARK, p.TIMBER, p.PLUM_SHADOW), "rock"),
        "shingle": (lambda patch: _stony(patch, p.PALE_STONE, p.PLASTER, p.STONE), "sand"),
        "leaf mould": (_leaf_mould, ""),
    }
    for material, (painter, terrain) in materials.items():
        for patch in patches(material, edge_variants=1, full_variants=10):
            image = painter(patch)
            tiles.add_wang(material, patch.corners, [trimmed(image)], terrain if mostly(opaque(image)) else "")
        tiles.end_row()
    return tiles


def _scatter(
    image: Image, patch: Patch, within: Mask, sprites: Sequence[str], colors: tuple[p.Color, p.Color], count: int
) -> None:
    for _ in range(count):
        sprite = from_text(pick(patch.dice, sprites), dict(zip("ld", colors, strict=True)))
        x, y = patch.spot(sprite.shape[1], sprite.shape[0])
        if within[y, x]:
            stamp(image, sprite, x, y)


def _ochre(patch: Patch) -> Image:
    image = canvas()
    earth = patch.depth(sway=6, fray=5.5, fray_grain=(2, 2.4)) > 0
    paint(image, earth, p.OAK)
    paint(image, earth & (patch.texture((6, 1.6)) * INTERIOR > 0.66), p.PATH_DUST)
    _scatter(image, patch, earth, GRIT, (p.PATH_DUST, p.TIMBER), int(patch.dice.integers(3)))
    paint(image, ~earth & shifted(earth, 0, 1), p.SUNLIT_LEAF)
    return image


def _rust(patch: Patch) -> Image:
    """Earth in shelves, with a lit lip where it ends above and a shadow below."""
    image = canvas()
    depth = patch.depth(sway=5, fray=3.4, fray_grain=(5, 1.6))
    earth = depth > 0
    paint(image, earth, p.TIMBER)
    paint(image, earth & (patch.texture((6, 1.6)) * INTERIOR > 0.6), p.TERRACOTTA)
    paint(image, earth & ~shifted(earth, 0, 2), p.TERRACOTTA)
    paint(image, earth & ~shifted(earth, 0, -1), p.BARK)
    _scatter(image, patch, depth > 2, GRIT, (p.OAK, p.BARK), int(patch.dice.integers(4)))
    return image


def _stony(patch: Patch, bed: p.Color, light: p.Color, dark: p.Color) -> Image:
    """A bed of small stones, some of which have rolled beyond its edge."""
    image = canvas()
    depth = patch.depth(sway=4, fray=4.5, fray_grain=(2.4, 2))
    paint(image, depth > 0, bed)
    _scatter(image, patch, depth > 0, CHIPS, (light, dark), int(patch.dice.integers(7, 13)))
    _scatter(image, patch, abs(depth + 3) < 4, CHIPS, (light, bed), 7)
    return image


def _leaf_mould(patch: Patch) -> Image:
    image = canvas()
    depth = patch.depth(sway=5, fray=8)
    paint(image, depth > 1, p.TIMBER)
    _scatter(image, patch, depth > 1, LEAVES, (p.OAK, p.BARK), 8)
    _scatter(image, patch, depth > -8, LEAVES, (p.EMBER, p.TERRACOTTA), 6)
    return image

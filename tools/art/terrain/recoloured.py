"""Tilesets that take the place of another, in other colours: a grey sea, and cliffs of rusty rock."""

from collections.abc import Mapping
from dataclasses import replace

from game.mapmaking.tile_kinds import Corners
from tools.art import palette as p
from tools.art.terrain import cliffs, water
from tools.art.terrain.pixels import Image, coloured, paint
from tools.art.terrain.tileset import FRAMES, Tileset

GREY_SEA = {
    p.DEEP_WATER: p.DEEP_SLATE,
    p.RIVER: p.SLATE,
    p.SHALLOWS: p.STONE,
    p.TUNED_CYAN: p.CANDLE_WHITE,
    p.PATH_DUST: p.PALE_STONE,
    p.OAK: p.STONE,
    p.TIMBER: p.STONE,
    p.BARK: p.CANDLE_WHITE,
}
RUSTY_ROCK = {
    p.DEEP_SLATE: p.PLUM_SHADOW,
    p.SLATE: p.BARK,
    p.STONE: p.TIMBER,
    p.PALE_STONE: p.TERRACOTTA,
    p.DEEP_PINE: p.PLUM_SHADOW,
    p.PINE: p.BARK,
    p.MOSS: p.TIMBER,
    p.GRASS: p.OAK,
    p.MEADOW: p.PATH_DUST,
    p.SUNLIT_LEAF: p.STRAW,
}


def sea() -> Tileset:
    """With one tile for each shape of shore, to keep the sheet small."""
    source, tiles = water.tileset(), Tileset("sea", columns=8 * FRAMES)
    for material, wangset in source.wangsets.items():
        seen: set[Corners] = set()
        for first, corners in wangset.items():
            if corners not in seen or len(set(corners)) == 1:
                frames = [_recoloured(tile.image, GREY_SEA) for tile in source.tiles[first : first + FRAMES]]
                tiles.add_wang(material, corners, frames, str(source.tiles[first].properties.get("terrain", "")))
            seen.add(corners)
    return tiles


def rusty_cliffs() -> Tileset:
    source = cliffs.tileset()
    tiles = [replace(tile, image=_recoloured(tile.image, RUSTY_ROCK)) for tile in source.tiles]
    return replace(source, name="rusty_cliffs", tiles=tiles)


def _recoloured(image: Image, swaps: Mapping[p.Color, p.Color]) -> Image:
    result = image.copy()
    for old, new in swaps.items():
        paint(result, coloured(image, old), new)
    return result

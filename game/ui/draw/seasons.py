"""Recolours spring's pictures for the other seasons, by hue and brightness, so that any tileset will do."""

import math
import zlib
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.ui import theme
from game.ui.draw.palette import DEEP_PINE, MEADOW, PINE, SLATE, TERRACOTTA
from game.ui.theme import Color

Mask = NDArray[np.bool_]
Ramp = Sequence[Color]


# A ramp has six tones, darkest first. These brightnesses part them, and fall between the palette's six greens.
TONES = (60, 85, 115, 147, 180)
# The palette has no pale blue. Its white glares over a whole screen, and its blues read as water.
SNOW: Ramp = ((98, 112, 152), (146, 166, 200), (180, 198, 222), (206, 218, 233), (219, 228, 238), (236, 241, 245))
TRODDEN: Ramp = (theme.DEEP_SLATE, SLATE, SNOW[1], theme.STONE, theme.PALE_STONE, SNOW[3])
# Nor has it an olive: its paler greens make autumn look fresher than spring.
DRY_GRASS: Ramp = (DEEP_PINE, (62, 88, 66), (106, 120, 64), (142, 148, 70), (168, 164, 78), (212, 192, 106))
LUSH_GRASS: Ramp = (DEEP_PINE, PINE, (58, 116, 64), (88, 146, 62), (116, 164, 64), (184, 200, 84))
ASH: Ramp = (theme.INK, theme.PLUM, theme.DEEP_SLATE, SLATE, theme.STONE, theme.PALE_STONE)
DRY_SHRUB: Ramp = (DEEP_PINE, PINE, theme.MOSS, MEADOW, theme.STRAW, theme.GOLD)
GOLDEN: Ramp = (theme.PLUM, theme.TIMBER, theme.OAK, theme.STRAW, theme.GOLD, theme.PARCHMENT)
AMBER: Ramp = (theme.PLUM, theme.BARK, theme.TIMBER, TERRACOTTA, theme.EMBER, theme.GOLD)
RED: Ramp = (theme.PLUM, theme.WINE, theme.CRIMSON, TERRACOTTA, theme.EMBER, theme.GOLD)
AUTUMN_CROWNS = (GOLDEN, AMBER, RED, GOLDEN, AMBER)
WINTER_CROWN: Ramp = (theme.DEEP_SLATE, SLATE, SNOW[1], SNOW[3], SNOW[5], SNOW[5])
# Brighter than the ground, with the shingles showing faintly through.
ROOF_SNOW: Ramp = (SNOW[1], SNOW[2], SNOW[5], theme.WHITE, theme.WHITE, theme.WHITE)
# Up to this height in pixels, a plant is a shrub.
SHRUB_HEIGHT = 21

# In pixels. A larger picture, such as a painted backdrop, may have too many colours to keep.
LARGEST_TILE = 64 * 64
# By season, what each of the ground's colours becomes.
_GROUND_COLORS: defaultdict[str, dict[int, int]] = defaultdict(dict)


class _Picture:
    """A copy of an image to repaint. Its arrays are indexed [x, y], and describe it as it was."""

    def __init__(self, image: Surface) -> None:
        self.surface = image.copy() if image.get_bitsize() >= 24 else image.convert_alpha()
        alpha = pygame.surfarray.array_alpha(self.surface)
        self.visible, self.solid = alpha > 0, alpha >= 128
        self.y = np.indices(image.size)[1]
        red, green, blue = rgb = np.moveaxis(pygame.surfarray.array3d(self.surface), -1, 0).astype(np.float32, "C")
        self.brightness = 0.299 * red + 0.587 * green + 0.114 * blue
        self.tone = np.digitize(self.brightness, TONES)
        self.hue = np.degrees(np.arctan2(math.sqrt(3) * (green - blue), 2 * red - green - blue)) % 360
        self.saturation = np.ptp(rgb, axis=0) / np.maximum(rgb.max(axis=0), 1)
        # The deepest shade of a leaf leans blue.
        self.green = self.hues(60, 170) | self.hues(170, 200) & (self.tone == 0)

    def hues(self, first: int, last: int, saturation: float = 0.2) -> Mask:
        return np.asarray(self.visible & ((self.hue - first) % 360 < last - first) & (self.saturation > saturation))

    def paint(self, where: Mask, color: Color) -> None:
        pygame.surfarray.pixels3d(self.surface)[where] = color

    def shade(self, where: Mask, ramp: Ramp) -> None:
        pygame.surfarray.pixels3d(self.surface)[where] = np.array(ramp)[self.tone[where]]

    def depth(self) -> NDArray[np.int64]:
        """How far each pixel lies below open air: 1 on an upper edge."""
        return _depth(self.solid)

    def is_conifer(self) -> bool:
        """Pines share their greens with oaks, but taper to a point."""
        widths = np.trim_zeros(self.solid.sum(axis=0))
        return len(widths) > SHRUB_HEIGHT and bool(widths[: len(widths) // 3].mean() < 0.38 * widths.max())


def _depth(solid: Mask) -> NDArray[np.int64]:
    rows = np.arange(solid.shape[1])
    return np.asarray(rows - np.maximum.accumulate(np.where(solid, -1, rows), axis=1))


def seasonal_ground(image: Surface, season: str) -> Surface:
    """A ground tile or decoration. No pixel depends on its neighbours, so tiles still join."""
    if season == "spring":
        return image
    if image.width * image.height > LARGEST_TILE:
        return _ground_in(season, image)
    # A tile has few colours, and shares them with the others, so each is worked out only once.
    recoloured, known = image.convert_alpha(), _GROUND_COLORS[season]
    pixels = pygame.surfarray.pixels2d(recoloured)
    found, places = np.unique(pixels, return_inverse=True)
    colors = found.tolist()
    if new := [color for color in colors if color not in known]:
        swatch = Surface((len(new), 1), 0, recoloured)
        pygame.surfarray.pixels2d(swatch)[:, 0] = new
        known.update(zip(new, pygame.surfarray.pixels2d(_ground_in(season, swatch))[:, 0].tolist(), strict=True))
    pixels[:] = np.array([known[color] for color in colors], pixels.dtype)[places].reshape(pixels.shape)
    return recoloured


def _ground_in(season: str, image: Surface) -> Surface:
    ground = _Picture(image)
    if season != "winter":
        ground.shade(ground.green, DRY_GRASS if season == "autumn" else LUSH_GRASS)
        return ground.surface
    # Flowers are the most vivid things on the ground, the pinkest, or the whitest.
    earth = ground.hues(-15, 60)
    petals = ground.hues(-50, 60, 0.64) | ground.hues(-50, -10, 0.4) & (ground.tone > 0) | (ground.brightness > 235)
    ground.shade(earth, TRODDEN)
    ground.shade(ground.green, SNOW)
    ground.paint(petals, SNOW[3])
    return ground.surface


def seasonal_plant(image: Surface, season: str) -> Surface:
    """One whole tree, bush or rock: its outline tells which."""
    if season not in ("autumn", "winter"):
        return image
    plant = _Picture(image)
    widths = plant.solid.sum(axis=0)
    shrub = np.count_nonzero(widths) <= SHRUB_HEIGHT
    if season == "autumn":
        if plant.is_conifer():
            return image
        # Shrubs never redden, or their berries would be lost.
        crown = AUTUMN_CROWNS[zlib.crc32(plant.solid.tobytes()) % len(AUTUMN_CROWNS)]
        plant.shade(plant.green, DRY_SHRUB if shrub else crown)
        return plant.surface
    grey = plant.solid & (plant.saturation < 0.25)
    if shrub or plant.is_conifer():
        # Evergreens keep their colour in the shade, and moss on a rock is buried.
        lit = plant.green & (plant.tone >= 2)
        plant.shade(lit & ((plant.tone > 2) | np.roll(lit, -1, axis=1) | (grey.sum() > lit.sum() * 4)), WINTER_CROWN)
        plant.paint(grey & (plant.brightness > 160), SNOW[5])
    else:
        above_trunk = plant.y <= np.flatnonzero(widths > 0.45 * widths.max())[-1]
        plant.shade(plant.green | above_trunk & ~grey, WINTER_CROWN)
    plant.paint(np.isin(plant.depth(), (2, 3)) & (plant.tone > 0), SNOW[4])
    return plant.surface


def seasonal_mound(image: Surface, season: str, barren: bool) -> Surface:
    """A barrow, whose turf is as the land around it."""
    mound = _Picture(image)
    ramp = WINTER_CROWN if season == "winter" else ASH if barren else DRY_GRASS if season == "autumn" else None
    if ramp:
        mound.shade(mound.green, ramp)
    return mound.surface


def snow_capped(image: Surface) -> Surface:
    """A building with snow along its upper edges and part of the way down its roof."""
    building = _Picture(image)
    depth = building.depth()
    # Deep on a roof, but a mere cap on a stake, a flag or a barrel.
    heights = depth + _depth(building.solid[:, ::-1])[:, ::-1]
    reach = np.clip(heights * 0.24, 3, 11)
    x = np.arange(image.width)[:, None]
    ragged = 1.6 * np.sin(x * 0.5) + 0.9 * np.sin(x * 1.3 + 1)
    # The outline stays, to part the snow on the roof from the snow on the ground.
    padded = np.pad(building.solid, 1)
    inside = building.solid & padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
    snow = inside & (depth <= reach + ragged * reach / 9)
    building.shade(building.green & (building.tone >= 2), SNOW)
    building.shade(snow, ROOF_SNOW)
    building.paint(snow & ~np.roll(snow, -1, axis=1) & (depth > 3), SNOW[1])
    return building.surface

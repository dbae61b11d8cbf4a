"""The committed sheets and the data agree with each other, and with the palette."""

import numpy as np
import pygame
import pytest

from game.content.grid import Facing
from game.content.loading import load_content
from game.content.paths import ASSETS
from game.ui.draw.buildings import stages_of
from game.ui.draw.sprites import optional_sprite
from tools.art import buildings, figures, plants, terrain
from tools.art.palette import PALETTE

SHEETS = sorted(ASSETS.glob("*/*.png"))


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_a_sheet_uses_only_the_palette_and_no_half_tones(path):
    pixels = np.frombuffer(pygame.image.tobytes(pygame.image.load(path), "RGBA"), np.uint8).reshape(-1, 4)
    shown = np.unique(pixels[pixels[:, 3] > 0].view(np.uint32)).view(np.uint8).reshape(-1, 4).tolist()
    assert {tuple(color) for color in shown} <= {(*color, 255) for color in PALETTE}


def test_everything_in_the_data_has_its_sprites():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    content, names = load_content(), []
    for name, kind in content.buildings.items():
        assert all(len(stages_of(name, facing)) >= 2 for facing in Facing)
        names += [f"icon.{name}", *(f"{name}.{form}" for form in (range(16) if kind.dragged else Facing))]
    for name in content.wares:
        names += [f"ware.{name}", f"load.{name}", f"pile.{name}.2"]
    for name in content.monsters:
        names += [f"{name}.{part}" for part in ("idle.0", "strike.0", "down", "portrait")]
    for kind in content.gatherables.values():
        names += [f"mark.{kind.motion}", f"warden.south.{kind.motion}.0"]
    motions = {recipe.motion for kind in content.buildings.values() if kind.work for recipe in kind.work.recipes}
    for look in ("warden", *(f"settler{number}" for number in range(content.colony.looks))):
        names += [
            f"{look}.portrait",
            f"{look}.sleep",
            *(f"{look}.{side}.{each}.0" for side in Facing for each in motions),
        ]
    assert [name for name in names if not optional_sprite(name)] == []


@pytest.mark.slow
def test_the_generators_write_every_committed_sheet(tmp_path):
    for generator in (buildings, figures, plants, terrain):
        generator.draw(tmp_path)
    assert {path.name for path in tmp_path.glob("*.png")} == {path.name for path in SHEETS}

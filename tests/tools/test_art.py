"""The committed sheets and the data agree with each other, and with the palette."""

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.content.errors import BadInputError
from game.content.loading import load_content
from game.content.paths import ASSETS
from game.ui.draw.sprite_check import check_sprites
from tools.art import buildings, figures, plants, terrain
from tools.art.palette import PALETTE

SHEETS = sorted(ASSETS.glob("*/*.png"))


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.name)
def test_a_sheet_uses_only_the_palette_and_no_half_tones(path):
    pixels = np.frombuffer(pygame.image.tobytes(pygame.image.load(path), "RGBA"), np.uint8).reshape(-1, 4)
    shown = np.unique(pixels[pixels[:, 3] > 0].view(np.uint32)).view(np.uint8).reshape(-1, 4).tolist()
    assert {tuple(color) for color in shown} <= {(*color, 255) for color in PALETTE}


def test_everything_in_the_data_has_its_sprites_and_an_entry_with_none_is_named():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    content = load_content()
    check_sprites(content)
    with pytest.raises(BadInputError, match=r"wares.toml: \[salt\]: no sheet has the sprite 'ware.salt'"):
        check_sprites(replace(content, wares=content.wares | {"salt": content.wares["stone"]}))


@pytest.mark.slow
def test_the_generators_write_every_committed_sheet(tmp_path):
    for generator in (buildings, figures, plants, terrain):
        generator.draw(tmp_path)
    assert {path.name for path in tmp_path.glob("*.png")} == {path.name for path in SHEETS}

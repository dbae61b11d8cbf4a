"""Themes, and the badges that they colour."""

import pygame
import pytest

from game.content.errors import BadInputError
from game.model.upkeep import Tier
from game.ui.draw.badges import badge
from game.ui.themes import DEFAULT, all_themes, read_theme, theme_named

BADGED = (Tier.DAMAGED, Tier.WORN, Tier.TUNED)


def written(folder, text, encoding="utf-8"):
    (folder / "mine.toml").write_bytes(text.encode(encoding))
    return read_theme(folder / "mine.toml")


def test_what_a_theme_leaves_out_falls_back_to_the_defaults(tmp_path):
    default = theme_named(DEFAULT)
    mine = written(tmp_path, '[colors]\npanel = "#010203"\n[damage_colors]\nfill = "#040506"')
    assert mine.colors == default.colors._replace(panel=(1, 2, 3))
    assert mine.damage_colors == default.damage_colors._replace(fill=(4, 5, 6))
    assert (mine.worn_colors, mine.tuned_colors) == (default.worn_colors, default.tuned_colors)
    assert written(tmp_path, "") == default == theme_named("gone")


def test_a_theme_as_people_save_it_reads_as_a_clean_one(tmp_path):
    clean = written(tmp_path, '[worn_colors]\nfill = "#aabbcc"')
    assert written(tmp_path, '[Worn_Colors]\r\n\r\nFill = " AABBCC "\r\n', "utf-8-sig") == clean


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[worn_colours]", "unknown table 'worn_colours'; did you mean 'worn_colors'?"),
        ('[worn_colors]\nfil = "#000000"', "[worn_colors]: unknown key 'fil'; did you mean 'fill'?"),
        ('[colors]\npanel = "plum"', "[colors]: panel must be a colour such as"),
        ("[colors]\npanel = 7", "not 7"),
    ],
)
def test_a_wrong_theme_names_the_file_and_the_cause(tmp_path, text, told):
    with pytest.raises(BadInputError, match=r"mine\.toml") as caught:
        written(tmp_path, text)
    assert told in str(caught.value)


@pytest.mark.parametrize("name", all_themes())
def test_badges_take_a_themes_colours_and_differ_by_shape(at_title, name):
    theme = theme_named(name)
    for tier in BADGED:
        image = badge(tier, theme).image
        shown = {tuple(image.get_at((x, y))) for x in range(image.width) for y in range(image.height)}
        assert {(*color, 255) for color in theme.of(tier)[:3]} <= shown
    shapes = [pygame.mask.from_surface(pygame.transform.scale(badge(tier, theme).image, (30, 30))) for tier in BADGED]
    for one, other in zip(shapes, shapes[1:] + shapes[:1], strict=True):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) > 100

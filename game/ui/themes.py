"""The themes in assets/themes and in mods: the colours of panels, and of the three tiers that have a badge."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.mods import Mods
from game.content.paths import ASSETS
from game.content.toml_files import read_toml
from game.model.upkeep import Tier
from game.ui import theme
from game.ui.theme import Color

DEFAULT = "hearth"


class PanelColors(NamedTuple):
    panel: Color
    stripe: Color
    frame: Color
    frame_light: Color
    stud: Color
    button: Color


class TierColors(NamedTuple):
    fill: Color
    shade: Color
    glyph: Color
    text: Color


class Theme(NamedTuple):
    colors: PanelColors
    damage_colors: TierColors
    worn_colors: TierColors
    tuned_colors: TierColors

    def of(self, tier: Tier) -> TierColors:
        badged = {Tier.DAMAGED: self.damage_colors, Tier.WORN: self.worn_colors, Tier.TUNED: self.tuned_colors}
        return badged.get(tier, _NOMINAL)


_NOMINAL = TierColors(theme.STONE, theme.DEEP_SLATE, theme.INK, theme.PARCHMENT)


@cache
def all_themes(mods: Mods = ()) -> dict[str, Theme]:
    if not mods:
        return {path.stem: read_theme(path) for path in sorted((ASSETS / "themes").glob("*.toml"))}
    before, files = all_themes(mods[:-1]), mods[-1].files("themes", ".toml")
    return before | {name: read_theme(path, before.get(name)) for name, path in files.items()}


def theme_named(name: str, mods: Mods = ()) -> Theme:
    """A setting may outlive its theme's file."""
    return all_themes(mods).get(as_id(name)) or all_themes(mods)[DEFAULT]


def read_theme(path: Path, changed: Theme | None = None) -> Theme:
    """What it leaves out comes from the theme that it changes, or else from the default."""
    own, defaults = _read_tables(path), _read_tables(ASSETS / "themes" / f"{DEFAULT}.toml")
    if changed:
        defaults = {table: colors._asdict() for table, colors in changed._asdict().items()}
    panels, *tiers = (defaults[table] | own.get(table, {}) for table in Theme._fields)
    return Theme(PanelColors(**panels), *(TierColors(**each) for each in tiers))


def _read_tables(path: Path) -> dict[str, dict[str, Color]]:
    tables = {}
    for name, table in read_toml(path, dict[str, dict[str, object]]).items():
        with blaming(path):
            name = known_id("table", name, Theme._fields)
        with blaming(f"{path}: [{name}]"):
            keys = PanelColors._fields if name == "colors" else TierColors._fields
            tables[name] = {known_id("key", key, keys): _color(key, value) for key, value in table.items()}
    return tables


def _color(key: str, value: object) -> Color:
    digits = re.fullmatch(r"\s*#?([0-9a-fA-F]{6})\s*", value) if isinstance(value, str) else None
    if digits is None:
        raise BadInputError(f'{key} must be a colour such as "#ffd447", not {value!r}')
    red, green, blue = bytes.fromhex(digits[1])
    return red, green, blue

"""Checks mods through and through, and gathers those that the player has switched on."""

import os
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from game.content.definitions import Content
from game.content.errors import BadInputError, as_id
from game.content.loading import load_content, modded_content
from game.content.maps import GameMap
from game.content.mod_maps import check_shipped_maps, scenarios_of
from game.content.mods import Mod, read_mod
from game.content.paths import SHIPPED_MODS
from game.storage.mod_shelf import installed_mods, mods_folder
from game.storage.settings import Settings
from game.ui.draw.sprite_check import check_sprites
from game.ui.themes import all_themes


class Added(NamedTuple):
    content: Content
    scenarios: list[GameMap]


class Chosen(NamedTuple):
    content: Content
    # Why each mod that is switched on has been left out.
    troubles: dict[str, str]

    @property
    def warning(self) -> str:
        return "\n".join(f"The mod '{name}' is left out: {why}" for name, why in self.troubles.items())


def check_looks(content: Content) -> None:
    check_sprites(content)
    all_themes(tuple(content.mods))


def add_mod(content: Content, mod: Mod) -> Added:
    """Raises if any of it is wrong: its data, pictures, themes or scenarios."""
    content = modded_content((*content.mods, mod))
    check_looks(content)
    check_shipped_maps(content)
    return Added(content, scenarios_of(mod, content))


def with_mods(mods: Iterable[Mod]) -> Content:
    return reduce(lambda content, mod: add_mod(content, mod).content, mods, load_content())


def content_for_new_games(settings: Settings) -> Chosen:
    """A mod that is broken or missing is left out, and stays switched on for when it is mended."""
    content, troubles = load_content(), {}
    for name in dict.fromkeys(map(as_id, settings.mods)):
        try:
            content = add_mod(content, read_mod(installed_folder(name))).content
        except BadInputError as error:
            troubles[name] = briefly(error)
    return Chosen(content, troubles)


def installed_folder(name: str) -> Path:
    if (folder := installed_mods().get(name)) is None:
        raise BadInputError(f"its folder is no longer in {mods_folder()}")
    return folder


def briefly(error: BadInputError) -> str:
    """Files are named from their mod's folder on."""
    text = str(error)
    for shelf in (mods_folder().absolute(), SHIPPED_MODS):
        text = text.replace(f"{shelf}{os.sep}", "")
    return text if text.endswith("?") else f"{text}."

"""Writes small mods."""

import pygame

from game.storage.mod_shelf import mods_folder

SALT = {"data/wares.toml": 'salt = { like = "stone", one = "salt", many = "salt" }'}


def write_mod(name, files, shelf=None):
    """A file is text, bytes, or a picture's size and colour."""
    folder = (shelf or mods_folder()) / name
    manifest = {} if any(each.lower() == "mod.toml" for each in files) else {"mod.toml": ""}
    for file, holds in (manifest | files).items():
        (path := folder / file).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(holds, tuple):
            (picture := pygame.Surface(holds[0])).fill(holds[1])
            pygame.image.save(picture, path)
        else:
            path.write_bytes(holds if isinstance(holds, bytes) else holds.encode())
    return folder

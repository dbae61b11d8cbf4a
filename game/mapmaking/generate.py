"""Writes a sandbox map, with its scenario and its tilesets beside it."""

import shutil
from pathlib import Path

from game.content.paths import ASSETS
from game.mapmaking.catalog import TILESETS, Catalog
from game.mapmaking.sandbox.dressing import dressed
from game.mapmaking.sandbox.layout import lay_out
from game.mapmaking.sandbox.options import Options
from game.mapmaking.sandbox.scenario import objects_of, scenario_text
from game.mapmaking.tmx import write_tmx

__all__ = ["Options", "generate", "tileset_folder"]


def generate(path: Path, options: Options) -> None:
    """It writes over whatever is there."""
    layout, scenario, tilesets = lay_out(options), path.with_suffix(".toml"), tileset_folder(path)
    tilesets.mkdir(parents=True, exist_ok=True)
    for name in (f"{tileset}{suffix}" for tileset in TILESETS for suffix in (".tsx", ".png")):
        shutil.copyfile(ASSETS / "tilesets" / name, tilesets / name)
    scenario.write_bytes(scenario_text(layout).encode())
    write_tmx(path, dressed(layout, Catalog(tilesets)), objects_of(layout), {"scenario": scenario.name}, tilesets.name)


def tileset_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-tilesets")

"""Draws the Tiled tilesets: ground, water, cliffs, trees and whatever lies about on the ground."""

from pathlib import Path

from tools.art.terrain import cliffs, decor, ground, props, trees, water, waterfall


def draw(folder: Path) -> None:
    """Write every tileset into `folder`, each as a PNG and a .tsx."""
    folder.mkdir(parents=True, exist_ok=True)
    for subject in (ground, water, cliffs, waterfall, decor, props, trees):
        subject.tileset().write(folder)

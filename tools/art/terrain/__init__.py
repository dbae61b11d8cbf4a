"""Draws the Tiled tilesets: ground, water, cliffs, trees and whatever lies about on the ground."""

from pathlib import Path

from tools.art.terrain import (
    barrens,
    cliffs,
    decor,
    ground,
    groves,
    landmarks,
    props,
    recoloured,
    trees,
    water,
    waterfall,
    wayside,
)


def draw(folder: Path) -> None:
    """Write every tileset into `folder`, each as a PNG and a .tsx."""
    folder.mkdir(parents=True, exist_ok=True)
    for subject in (ground, water, cliffs, waterfall, decor, props, trees, groves, barrens, wayside, landmarks):
        subject.tileset().write(folder)
    recoloured.sea().write(folder)
    recoloured.rusty_cliffs().write(folder)

"""Draws the Tiled tilesets: ground, water, cliffs, trees and whatever lies about on the ground."""

from pathlib import Path

from tools.art.terrain import (
    barrens,
    bridges,
    cliffs,
    crags,
    decor,
    great_mound,
    ground,
    groves,
    landmarks,
    props,
    recoloured,
    town,
    trees,
    uplands,
    water,
    waterfall,
    wayside,
    wilds,
)

COMMON = (ground, water, cliffs, waterfall, decor, props, trees)
CAMPAIGN = (groves, barrens, wayside, landmarks, crags, great_mound, uplands, wilds, bridges, town)


def draw(folder: Path) -> None:
    """Write every tileset into `folder`, each as a PNG and a .tsx."""
    folder.mkdir(parents=True, exist_ok=True)
    for subject in (*COMMON, *CAMPAIGN):
        subject.tileset().write(folder)
    recoloured.sea().write(folder)
    recoloured.rusty_cliffs().write(folder)

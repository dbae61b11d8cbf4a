"""Grain at each stage of growth, in rows that follow the soil's ridges."""

from game.mapmaking.noise import dice_for, pick
from game.mapmaking.tile_kinds import TILE
from tools.art.plants.soil import RIDGES
from tools.art.terrain.decor import COLORS
from tools.art.terrain.pixels import Image, blank, from_text, stamp

VARIANTS = 3
# Plants lean into the cells beside them, which hides the joins.
WIDTH, HEIGHT = TILE + 4, TILE + 6
# For each stage: its plants, how many stand in a row, and by how many pixels one may stand lower than the next.
STAGES = (
    ((".cs. .bb.", ".s. .b.", "..c s.b b..", "c.. b.s"), 3, 1),
    (
        (
            "l...l el.le .geg. .nmn.",
            "...l. ll.e. .eeg. .nmn.",
            ".l... .e.ll .geeg .nmn.",
            ".l.l. .eeg. .nmn.",
        ),
        3,
        0,
    ),
    (
        (
            "..l.. ..l.. l.e.l e.ege .eeg. .ggm. .mgm. .nmn.",
            "...l. .l.e. .eeg. .egg. .ggm. .mmn. .nnn.",
            ".l... .le.. ..e.l .gege .egg. .ggm. .mgm. .nmn.",
            "..l.. .le.. .eeg. gegm. .ggm. .mgn. .nmn.",
        ),
        5,
        1,
    ),
    (
        (
            ".c.. cys. yys. syo. .so. oso. oso. totb btb.",
            "..c. .cys .yys .yso .so. oso. oot. btbb",
            ".c.. cy.. yys. yys. sso. osot osot tott .bb.",
            "c... yc.. yyys syyo osot oso. tot. btb.",
        ),
        6,
        1,
    ),
)


def sprites() -> dict[str, Image]:
    return {
        f"crop.{stage}.{variant}": _crop(stage, variant) for stage in range(len(STAGES)) for variant in range(VARIANTS)
    }


def _crop(stage: int, variant: int) -> Image:
    dice = dice_for("crop", stage, variant)
    plants, count, unevenness = STAGES[stage]
    image = blank(WIDTH, HEIGHT)
    for ridge in RIDGES:
        for place in dice.permutation(count):
            plant = from_text(pick(dice, plants), COLORS)
            x = (WIDTH - TILE) // 2 + int((place + dice.uniform(0.3, 0.7)) * TILE / count) - plant.shape[1] // 2
            foot = HEIGHT - TILE + ridge + 2 + int(dice.integers(unevenness + 1))
            stamp(image, plant, x, foot - len(plant))
    return image

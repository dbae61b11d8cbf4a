"""A forester's trees, from seedling to stump."""

from game.mapmaking.noise import dice_for
from game.mapmaking.tile_kinds import TILE
from tools.art import palette as p
from tools.art.terrain import trees
from tools.art.terrain.decor import COLORS
from tools.art.terrain.foliage import crown
from tools.art.terrain.pixels import Image, blank, from_text, outline, stamp

STUMPS = (
    """
    ...uuuuuu...
    ..uccsssou..
    .ucsooossou.
    .ussoscosou.
    .utsssssobu.
    .uotttbtbbu.
    uottbtbtbbbu
    utuutbbuubbu
    .u..uuu..uu.
    """,
    """
    .......uu...
    ...uuuucou..
    ..uccsscou..
    .ucsooosobu.
    .ussoosoobu.
    .uessssobbu.
    .ugettbtbbu.
    utmgbtbbubbu
    .uuuuuuu.uu.
    """,
)
SEEDLING = """
    ......kk..
    .kkk.kllk.
    kllekleek.
    .keeglgk..
    ..kkgkk...
    ..uutuu...
    .uootttu..
    utttbbbbu.
    .uuuuuuu..
"""
# For the two larger saplings: the crown's radii, and the stem beneath it.
SAPLINGS = (
    ((4.6, 4.6), "..utu.. ..utu.. ..utu.. ..utu.. ..utu.. .uotbu. uttbbbu .uuuuu."),
    ((7.6, 9), ".utbu. .utbu. .ubbu. .ubbu. .utbu. .utbu. .utbu. .utbu. .utbu. uttbbu .uuuu."),
)
GROWN = ((trees.oak, trees.GREEN), (trees.pine, trees.NEEDLES)) * 2


def sprites() -> dict[str, Image]:
    found = {f"stump.{variant}": _in_cell(rows) for variant, rows in enumerate(STUMPS)}
    found["sapling.0"] = _in_cell(SEEDLING)
    for size, (radii, stem) in enumerate(SAPLINGS, 1):
        found[f"sapling.{size}"] = _sapling(radii, from_text(stem, COLORS))
    for variant, (painter, ramp) in enumerate(GROWN):
        image = found[f"tree.{variant}"] = blank(trees.WIDTH, trees.HEIGHT)
        painter(image, dice_for("planted", variant), (trees.WIDTH // 2, trees.HEIGHT - 4), ramp)
    return found


def _stand(image: Image, sprite: Image) -> None:
    """Where a grown tree's trunk meets the ground."""
    stamp(image, sprite, (image.shape[1] - sprite.shape[1]) // 2, image.shape[0] - sprite.shape[0] - 2)


def _in_cell(rows: str) -> Image:
    image = blank()
    _stand(image, from_text(rows, COLORS))
    return image


def _sapling(radii: tuple[float, float], stem: Image) -> Image:
    width, height = TILE + 8, 2 * TILE
    image, leaves = blank(width, height), blank(width, height)
    _stand(image, stem)
    crown(leaves, dice_for("sapling", radii), (width / 2, height - len(stem) - radii[1] * 0.8), radii, trees.LIME)
    outline(leaves, p.DEEP_PINE)
    stamp(image, leaves, 0, 0)
    return image

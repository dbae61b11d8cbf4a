"""Settlers' heads with their own hats off and the crown left clear for a uniform's."""

from tools.art.figures import hair_women, portraits
from tools.art.figures.heads import BARE, head_views
from tools.art.figures.pixels import Pixels, grids

# The letters that each hat is drawn in, where it reaches below the brow.
HATS = {
    "kerchief": "XYZw",
    "curls": "XYZ",
    "long_hair": "XYZw",
    "hood": "XYZge",
    "bonnet": "XYZwcl",
    "sun_hat": "XYZc",
    "garland": "whg45",
    "wool_cap": "XYZ",
    "straw_hat": "cyo",
    "headband": "XYZ",
    "feather_cap": "XYZ",
    "turban": "XYZ",
    "fur_hat": "dotb",
    "tall_hat": "XYZ",
}


def head(name: str, view: int) -> Pixels:
    return _uncovered(name, head_views(name)[view], grids(BARE, -7, -11)[view], brow=-6, jaw=-2)


def face(name: str) -> Pixels:
    bare = portraits.WOMAN if name in hair_women.HAIR_AND_HATS else portraits.MAN
    return _uncovered(name, portraits.FACES[name], bare, brow=6, jaw=11)


def _uncovered(name: str, dressed: Pixels, bare: Pixels, brow: int, jaw: int) -> Pixels:
    """Where a hat lay close to the skull there is hair under it; its brims and ties just go."""
    scalp = bare.outlined().where(lambda _, y: y <= jaw).letters
    letters = dict(bare.letters)
    for (x, y), letter in dressed.letters.items():
        if letter not in HATS.get(name, "") or letter == bare.letters.get((x, y)):
            letters[x, y] = letter
        elif (x, y) in scalp:
            letters[x, y] = "I" if y == jaw or (x % 3 == 0 and y > brow + 1) else "H"
    return Pixels(letters).where(lambda _, y: y >= brow)

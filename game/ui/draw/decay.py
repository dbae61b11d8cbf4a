"""Derives worn and ruined looks from any building's picture. Pixels are handled as letters, one for each colour."""

import random
import zlib
from itertools import cycle, product

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Surface

from game.ui import theme
from game.ui.camera import TILE, Point
from game.ui.draw.seasons import DEEP_PINE, MEADOW, PINE, SLATE, TERRACOTTA, Mask
from game.ui.theme import Color

RIVER: Color = (54, 114, 160)
BARROW_VIOLET: Color = (105, 61, 143)
MAGENTA: Color = (184, 73, 143)
SKIN: Color = (245, 185, 144)

# A ramp to a line, darkest first.
COLORS: dict[str, Color] = {
    "#": theme.INK, "p": theme.PLUM, "b": theme.BARK, "t": theme.TIMBER, "o": theme.OAK,
    "d": theme.DUST, "s": theme.STRAW, "P": theme.PARCHMENT, "W": theme.WHITE,
    "N": DEEP_PINE, "n": PINE, "m": theme.MOSS, "g": theme.GRASS, "G": MEADOW, "L": theme.LEAF,
    "1": theme.DEEP_SLATE, "2": SLATE, "3": theme.STONE, "4": theme.PALE_STONE,
    "5": theme.DEEP_WATER, "6": RIVER, "7": theme.SHALLOWS, "8": theme.CYAN,
    "w": theme.WINE, "c": theme.CRIMSON, "r": TERRACOTTA, "e": theme.EMBER, "y": theme.GOLD,
    "v": BARROW_VIOLET, "M": MAGENTA, "K": theme.PINK, "k": SKIN,
}  # fmt: skip
DARKER = bytes.maketrans(b"btodsPWnmgGL12345678wcreyvMKk", b"pbtoodPNnmgg#1231567pwtrs1vMd")
LIGHTER = bytes.maketrans(b"btodsNnmg123456wcre", b"todsPnmgG234P67cres")
DULLER = bytes.maketrans(b"sPLG7ey", b"d4gg3os")

# In a drawing, spaces part the rows. A dot leaves a pixel be, a minus darkens it and a plus lightens it.
PATCH = ".bbbbbbbbb.. bPPPPPPPPsb. bs1sssss1db. .bbbbbbbbbbb .bPPPPPPPPsb .bs1sssss1db ..pppppppppp"
BRACE = ".......bb. .....bbPPb ...bbPP1db .bbPPsdpp. bPPsdpp... bs1pp..... .pp......."
SHINGLES = (
    "p###... #bb#... #tt###p +++#bbp ...++++",
    "p###p #bbbp p+++p .+++- .----",
    "...p##p p###bb# #btt+++ ++++...",
)
MOSSES = ("...GG..... .gGggGg... mgggmmggG. nmmnnmmggm .nn..nmnn. .-....n...", ".gGg.. mggmGg nmmnmn .nn.-.")
STAINS = ("------ -----. .--.-. .--.-. .-.... .-....", "-.... --.-. --.-- ----- -----")
CRACK = "..p. ..p- .p-. .p.. p-p. b..p ...b"
FISSURE = "..#+.. ..#+.. .##+.. .#+... .##+.. #+.#+. #+.##+ ....#+ ...#+. ...p.."
BOARD = "pp......... pPspp...... pooPspp.... .ppooPsppp. ...ppoosPPp .....ppotp. .......pp.."
STAKE = ".........pp.. ......pppsPp. ...pppssosPPp .ppssooottpp. pPsootttpp... .pPttppp..... ..ppp........"
STUMP = ".p.... pPp.p. pPspPp posPtp pootbp pottbp .pppp."
SPLINTER = "....pp. ..ppPsp ppPsop. pPopp.. .pp...."
RUBBLE = "...ppp.... ..p443p... .pp332ppp. p43p2p443p p32ppp322p .pp...ppp."
POTHOLE = "...bbbb... .bbppppbb. bpppbbpppb tpbbbbbbbt Ptbb32bttP .PPttttPP. ...PPPP..."
RUT = ".bbb. bpppb tbbbt .PPP."
GAP = ".P...... p#p..... p##P.... p5#p.P.. p55#p#p. p655##p. p5655#p. p55565p. pP5555p. .+p57Pp. ..p5p+.. ...P...."

# Up to this many pixels above its foot, a building is taken to be wall.
EAVES = 23
# Anything narrower is a post or a stake, with no room for a hole.
SMALL = 20


class _Sketch:
    """A picture as letters, indexed [x, y], with 0 for air."""

    def __init__(self, image: Surface) -> None:
        colors = np.array(list(COLORS.values()), np.float32)
        rgb = pygame.surfarray.array3d(image).astype(np.float32)
        nearest = ((colors**2).sum(axis=1) - 2 * rgb @ colors.T).argmin(axis=-1)
        self.letters = _codes("".join(COLORS))[nearest] * (pygame.surfarray.array_alpha(image) >= 128)
        self.width, self.height = image.size
        self.x, self.y = np.indices(image.size)
        self.dice = random.Random(zlib.crc32(self.letters.tobytes()))

    @property
    def solid(self) -> Mask:
        return np.asarray(self.letters > 0)

    def holds(self, letters: str) -> Mask:
        return np.isin(self.letters, _codes(letters))

    def paint(self, where: Mask, letter: str) -> None:
        self.letters[where] = ord(letter)

    def shift(self, where: Mask, table: bytes) -> None:
        self.letters[where] = np.frombuffer(table, np.uint8)[self.letters[where]]

    def stamp(self, drawing: str, x: int, y: int, within: Mask | None = None, *, flip: bool = False) -> None:
        """Centred on x, y."""
        rows = drawing.split()
        for down, row in enumerate(rows, y - len(rows) // 2):
            for across, letter in enumerate(row[::-1] if flip else row, x - len(row) // 2):
                at = (across, down)
                if letter != "." and 0 <= across < self.width and 0 <= down < self.height:
                    table = {"-": DARKER, "+": LIGHTER}.get(letter)
                    if within is None or within[at]:
                        self.letters[at] = table[self.letters[at]] if table else ord(letter)

    def cut(self, where: Mask) -> None:
        """Clears `where`, outlines the wound, and drops whatever is left hanging in the air."""
        removed = where & self.solid
        self.letters[removed] = 0
        standing = self.solid & (self.y >= self.height - EAVES)
        while not np.array_equal(standing, wider := _grown(standing) & self.solid):
            standing = wider
        self.letters[~standing] = 0
        self.paint(removed & _grown(standing & ~self.holds("#p")), "p")

    def surface(self) -> Surface:
        table = np.zeros((256, 4), np.uint8)
        table[_codes("".join(COLORS))] = [(*color, 255) for color in COLORS.values()]
        return pygame.image.frombytes(
            table[self.letters.T].tobytes(), (self.width, self.height), "RGBA"
        ).convert_alpha()


def _codes(letters: str) -> NDArray[np.uint8]:
    return np.frombuffer(letters.encode(), np.uint8)


def _grown(mask: Mask, steps: int = 1) -> Mask:
    grown = mask.copy()
    grown[1:] |= mask[:-1]
    grown[:-1] |= mask[1:]
    grown[:, 1:] |= mask[:, :-1]
    grown[:, :-1] |= mask[:, 1:]
    return grown if steps == 1 else _grown(grown, steps - 1)


def _inside(mask: Mask) -> Mask:
    return ~_grown(~np.pad(mask, 1))[1:-1, 1:-1]


def _share(mask: Mask, reach: int) -> NDArray[np.float64]:
    """How much of the square around each pixel the mask fills."""
    side = 2 * reach + 1
    rows = sliding_window_view(np.pad(mask, reach), side, axis=0).sum(axis=-1)
    return np.asarray(sliding_window_view(rows, side, axis=1).sum(axis=-1) / side**2)


def _best(score: NDArray[np.float64]) -> Point:
    return divmod(int(score.argmax()), len(score[0]))


def worn(image: Surface) -> Surface:
    """Blemishes are measured from the foot, as sails and sparks change the size of a work frame, but never that."""
    sketch = _Sketch(image)
    foot = sketch.height - 1
    # A thin column may be no more than flying sawdust.
    base = np.flatnonzero(sketch.solid[:, -EAVES:].sum(axis=1) > 8)
    if not len(base):
        return sketch.surface()
    left, span = int(base[0]), int(base[-1] - base[0]) + 1
    dice, high = random.Random(span), sketch.y < foot - EAVES
    # Sparing white lets a sail or a saw pass in front of a blemish.
    face = _inside(sketch.solid) & ~sketch.holds("#W")
    roof, wall = face & ~sketch.holds("Pp"), face & ~sketch.holds("p78eyr")
    # A fire in the hearth stays bright.
    sketch.shift(high | ~sketch.holds("ey7"), DULLER)
    for x in range(left + 4, left + span, 9):
        sketch.stamp(STAINS[0], x, foot - EAVES + dice.randint(5, 7), wall, flip=dice.random() < 0.5)
        sketch.stamp(STAINS[1], x + 4, foot - dice.randint(8, 10), wall, flip=dice.random() < 0.5)
    marks = cycle((SHINGLES[0], MOSSES[0], SHINGLES[1], SHINGLES[2], MOSSES[1]))
    for row, column in product(range(8), range(0, span, 13)):
        x, y = left + column + 3 + 6 * (row % 2), foot - EAVES - 5 - 9 * row
        sketch.stamp(next(marks), x + dice.randint(-2, 2), y + dice.randint(-2, 2), roof, flip=dice.random() < 0.5)
    sketch.stamp(MOSSES[span < SMALL], left + span * 2 // 3, foot - 4, face)
    sketch.stamp(CRACK, left + span * 5 // 7, foot - 14, wall)
    if span > SMALL:
        sketch.stamp(PATCH, left + span // 3, foot - min(span * 3 // 4, 42), face)
    if sketch.height > TILE:
        sketch.stamp(BRACE, left + max(span // 5, 6), foot - 13, face)
    return sketch.surface()


def _ragged(sketch: _Sketch, x: int, y: int, across: float, down: float) -> Mask:
    """An oval torn along courses two pixels high, as shingles and stones come away whole."""
    course = (sketch.y - y) // 2
    slips = np.array([sketch.dice.uniform(-1.6, 1.6) for _ in range(16)])
    off = np.abs(sketch.x - x + slips[course % 8]) + slips[course % 8 + 8] * 0.6
    return np.asarray((off / across) ** 2 + ((course * 2 + 1) / down) ** 2 < 1)


def _tear(sketch: _Sketch, hole: Mask, x: int, y: int, *, rafters: bool) -> None:
    """A hole with soot above it, and a lower lip that catches the light."""
    rim = _grown(hole) & ~hole & _inside(sketch.solid)
    sketch.shift(_grown(hole | np.roll(hole, -2, axis=1), 2) & ~rim & _inside(sketch.solid), DARKER)
    sketch.shift(rim & (sketch.y >= y), LIGHTER)
    sketch.paint(rim & (sketch.y < y), "p")
    sketch.paint(hole, "#")
    lit = hole & np.roll(hole, 1, axis=1)
    if rafters:
        # Every other rafter has snapped.
        bay, place = np.divmod(sketch.x - x + 2, 5)
        whole = lit & ((bay % 2 == 0) | (np.abs(sketch.y - y) > 1))
        sketch.paint(lit & (sketch.y == y - 1) & (sketch.x < x), "b")
        sketch.paint(whole & (place == 0), "d")
        sketch.paint(whole & (place == 1), "t")
    else:
        # A fallen beam shows the hole up against dark stone.
        sketch.stamp("..32.... .3221.32 32211221", x, y + 3, lit)
        sketch.stamp(BOARD, x, y, _grown(hole))


def _bite(sketch: _Sketch, size: float, *, rafters: bool) -> Point:
    """Knocks a piece out of one shoulder, and says where."""
    side, bulk = sketch.dice.choice((-1, 1)), _share(sketch.solid, int(size * 0.7))
    x, y = _best(np.where(bulk >= 0.92 * bulk.max(), side * sketch.x - sketch.y, -np.inf))
    gone = _ragged(sketch, x + 2 * side, y - int(size / 2), size, size + 2) & sketch.solid
    sketch.shift(_grown(gone, 3), DARKER)
    sketch.cut(gone)
    for across, length in ((x - 3, 5), (x + 2, 3)) if rafters else ():
        stubs = np.argwhere((sketch.x == across) & gone & np.roll(sketch.solid & ~gone, -1, axis=1))
        for _, down in stubs[-1:]:
            sketch.stamp(".p.. pPp. " + "pdtp " * length, across, down - length // 2)
    return x, y


def _holes(sketch: _Sketch, bite: Point, size: float, *, rafters: bool) -> None:
    # High up, on something broad that is neither plaster nor already dark.
    roofing = sketch.solid & ~sketch.holds("#pPW")
    score = 2.5 * _share(sketch.solid, int(size)) + _share(roofing, 4) - 1.5 * sketch.y / sketch.height
    x, y = bite
    sketch.shift(sketch.solid, DULLER)
    for scale in (1.1, 0.7, 0.8)[: 2 + (size >= 10)] if rafters else (0.8, 0.5):
        across = size * scale
        score -= 2 * np.maximum(0, 1 - np.hypot(sketch.x - x, sketch.y - y) / (2.6 * size))
        x, y = _best(score)
        hole = _ragged(sketch, x, y, across, across * 0.85) & _inside(_inside(sketch.solid))
        _tear(sketch, hole, x, y, rafters=rafters)
        sketch.stamp(FISSURE, x + 2, y + int(across) + 3, _inside(sketch.solid) & ~sketch.holds("#"))


def _litter(sketch: _Sketch, roofing: int, *, stone: bool) -> None:
    width, foot = sketch.width, sketch.height - 1
    shingle = f"ppppp p{chr(LIGHTER[roofing]) * 3}p p{chr(roofing) * 3}p ppppp"
    for x, y in ((width // 2 - 3, foot - 1), (width // 2 + 1, foot - 3), (width - 9, foot - 7)):
        sketch.stamp(shingle, x, y)
    sketch.stamp(RUBBLE if stone else BOARD, width // 4, foot - 3)
    sketch.stamp(RUBBLE if stone else STAKE, width * 3 // 4 - 1, foot - 3, flip=stone)


def _buckle(sketch: _Sketch) -> None:
    """What has no room for a hole loses half its head, and leans."""
    middle, foot = sketch.width // 2, sketch.height - 1
    sketch.cut(sketch.y < np.minimum(2 * (sketch.x - middle) + 5, 6) + 2 * (sketch.x % 2) + foot // 8 - 1)
    for y in range(foot):
        lean = (foot - y) // 7
        sketch.letters[:, y] = np.pad(sketch.letters[:, y], (lean, 0))[: sketch.width]
    sketch.stamp(FISSURE, middle + 1, foot - 8, _inside(sketch.solid), flip=True)
    sketch.stamp(RUBBLE, middle + 2, foot - 2)


def broken(image: Surface) -> Surface:
    sketch = _Sketch(image)
    if sketch.width <= SMALL:
        _buckle(sketch)
        return sketch.surface()
    area = sketch.solid.sum()
    # A slate roof is grey too, but stands on plaster or logs.
    stone = bool(sketch.holds("1234").sum() > 2.2 * sketch.holds("todsP").sum())
    size = float(np.clip(np.sqrt(area) / 6, 4, 10))
    upper = sketch.solid & ~sketch.holds("#pb") & (sketch.y < sketch.height // 2)
    roofing = int(np.bincount(sketch.letters[upper], minlength=1).argmax()) or ord("t")
    _holes(sketch, _bite(sketch, size, rafters=not stone), size, rafters=not stone)
    for x, lift in ((sketch.width // 4, 12), (sketch.width * 3 // 4, 15)):
        sketch.stamp(FISSURE, x, sketch.height - lift, _inside(sketch.solid), flip=lift < 15)
    _litter(sketch, roofing, stone=stone)
    return sketch.surface()


def breached(image: Surface) -> Surface:
    """A stump at either side, and stakes lying in the gap between them."""
    sketch = _Sketch(image)
    width, foot = sketch.width, sketch.height - 1
    if width < TILE:
        # In a run from north to south the next piece hides all but the far end, so a stake lies across that.
        sketch.letters[:] = 0
        sketch.stamp(STUMP, width - 3, foot - 9)
        sketch.stamp(BOARD, width // 2, foot - 3, flip=True)
        sketch.stamp(STAKE, width // 2, foot - 16)
        return sketch.surface()
    post = round(width * 0.28)
    tall = (foot * 3 // 7, foot // 3) if width > SMALL else (9, 6)
    splinters = np.array((0, 1, 3, 0, 2))[sketch.x % 5]
    top = foot - np.where(sketch.x < width // 2, *tall) - splinters
    sketch.cut((sketch.y < top) | (sketch.x >= post) & (sketch.x < width - post))
    wood = sketch.solid & ~sketch.holds("#p")
    sketch.paint(wood & (sketch.y == top), "P")
    sketch.paint(wood & (sketch.y == top + 1), "s")
    if width > SMALL:
        sketch.stamp(SPLINTER, width // 2 - 2, foot - 11)
    sketch.stamp(STAKE, width // 2, foot - 3)
    return sketch.surface()


def potholed(image: Surface) -> Surface:
    """Cobbles sink into pits, and planks give way over the water."""
    sketch = _Sketch(image)
    x, y, flip = sketch.width // 2, sketch.height // 2, sketch.dice.random() < 0.5
    if sketch.holds("234").any():
        sketch.stamp(POTHOLE, x + (2 if flip else -2), y - 2, sketch.solid)
        sketch.stamp(RUT, x + (-4 if flip else 3), y + 4, sketch.solid)
    else:
        sketch.stamp(GAP, x, y - 1, sketch.solid, flip=flip)
    return sketch.surface()

"""Broken: holes in roofs, breaches in walls and potholes in roads."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Surface

from game.ui.camera import TILE, Point
from game.ui.draw.decay.sketch import DARKER, DULLER, LIGHTER, SMALL, Sketch, grown, inside
from game.ui.draw.seasons import Mask

FISSURE = "..#+.. ..#+.. .##+.. .#+... .##+.. #+.#+. #+.##+ ....#+ ...#+. ...p.."
BOARD = "pp......... pPspp...... pooPspp.... .ppooPsppp. ...ppoosPPp .....ppotp. .......pp.."
STAKE = ".........pp.. ......pppsPp. ...pppssosPPp .ppssooottpp. pPsootttpp... .pPttppp..... ..ppp........"
STUMP = ".p.... pPp.p. pPspPp posPtp pootbp pottbp .pppp."
SPLINTER = "....pp. ..ppPsp ppPsop. pPopp.. .pp...."
RUBBLE = "...ppp.... ..p443p... .pp332ppp. p43p2p443p p32ppp322p .pp...ppp."
POTHOLE = "...bbbb... .bbppppbb. bpppbbpppb tpbbbbbbbt Ptbb32bttP .PPttttPP. ...PPPP..."
RUT = ".bbb. bpppb tbbbt .PPP."
GAP = ".P...... p#p..... p##P.... p5#p.P.. p55#p#p. p655##p. p5655#p. p55565p. pP5555p. .+p57Pp. ..p5p+.. ...P...."


def _share(mask: Mask, reach: int) -> NDArray[np.float64]:
    """How much of the square around each pixel the mask fills."""
    side = 2 * reach + 1
    rows = sliding_window_view(np.pad(mask, reach), side, axis=0).sum(axis=-1)
    return np.asarray(sliding_window_view(rows, side, axis=1).sum(axis=-1) / side**2)


def _best(score: NDArray[np.float64]) -> Point:
    return divmod(int(score.argmax()), len(score[0]))


def _ragged(sketch: Sketch, x: int, y: int, across: float, down: float) -> Mask:
    """An oval torn along courses two pixels high, as shingles and stones come away whole."""
    course = (sketch.y - y) // 2
    slips = np.array([sketch.dice.uniform(-1.6, 1.6) for _ in range(16)])
    off = np.abs(sketch.x - x + slips[course % 8]) + slips[course % 8 + 8] * 0.6
    return np.asarray((off / across) ** 2 + ((course * 2 + 1) / down) ** 2 < 1)


def _tear(sketch: Sketch, hole: Mask, x: int, y: int, *, rafters: bool) -> None:
    """A hole with soot above it, and a lower lip that catches the light."""
    rim = grown(hole) & ~hole & inside(sketch.solid)
    sketch.shift(grown(hole | np.roll(hole, -2, axis=1), 2) & ~rim & inside(sketch.solid), DARKER)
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
        sketch.stamp(BOARD, x, y, grown(hole))


def _bite(sketch: Sketch, size: float, *, rafters: bool) -> Point:
    """Knocks a piece out of one shoulder, and says where."""
    side, bulk = sketch.dice.choice((-1, 1)), _share(sketch.solid, int(size * 0.7))
    x, y = _best(np.where(bulk >= 0.92 * bulk.max(), side * sketch.x - sketch.y, -np.inf))
    gone = _ragged(sketch, x + 2 * side, y - int(size / 2), size, size + 2) & sketch.solid
    sketch.shift(grown(gone, 3), DARKER)
    sketch.cut(gone)
    for across, length in ((x - 3, 5), (x + 2, 3)) if rafters else ():
        stubs = np.argwhere((sketch.x == across) & gone & np.roll(sketch.solid & ~gone, -1, axis=1))
        for _, down in stubs[-1:]:
            sketch.stamp(".p.. pPp. " + "pdtp " * length, across, down - length // 2)
    return x, y


def _holes(sketch: Sketch, bite: Point, size: float, *, rafters: bool) -> None:
    # High up, on something broad that is neither plaster nor already dark.
    roofing = sketch.solid & ~sketch.holds("#pPW")
    score = 2.5 * _share(sketch.solid, int(size)) + _share(roofing, 4) - 1.5 * sketch.y / sketch.height
    x, y = bite
    sketch.shift(sketch.solid, DULLER)
    for scale in (1.1, 0.7, 0.8)[: 2 + (size >= 10)] if rafters else (0.8, 0.5):
        across = size * scale
        score -= 2 * np.maximum(0, 1 - np.hypot(sketch.x - x, sketch.y - y) / (2.6 * size))
        x, y = _best(score)
        hole = _ragged(sketch, x, y, across, across * 0.85) & inside(inside(sketch.solid))
        _tear(sketch, hole, x, y, rafters=rafters)
        sketch.stamp(FISSURE, x + 2, y + int(across) + 3, inside(sketch.solid) & ~sketch.holds("#"))


def _litter(sketch: Sketch, roofing: int, *, stone: bool) -> None:
    width, foot = sketch.width, sketch.height - 1
    shingle = f"ppppp p{chr(LIGHTER[roofing]) * 3}p p{chr(roofing) * 3}p ppppp"
    for x, y in ((width // 2 - 3, foot - 1), (width // 2 + 1, foot - 3), (width - 9, foot - 7)):
        sketch.stamp(shingle, x, y)
    sketch.stamp(RUBBLE if stone else BOARD, width // 4, foot - 3)
    sketch.stamp(RUBBLE if stone else STAKE, width * 3 // 4 - 1, foot - 3, flip=stone)


def _buckle(sketch: Sketch) -> None:
    """What has no room for a hole loses half its head, and leans."""
    middle, foot = sketch.width // 2, sketch.height - 1
    sketch.cut(sketch.y < np.minimum(2 * (sketch.x - middle) + 5, 6) + 2 * (sketch.x % 2) + foot // 8 - 1)
    for y in range(foot):
        lean = (foot - y) // 7
        sketch.letters[:, y] = np.pad(sketch.letters[:, y], (lean, 0))[: sketch.width]
    sketch.stamp(FISSURE, middle + 1, foot - 8, inside(sketch.solid), flip=True)
    sketch.stamp(RUBBLE, middle + 2, foot - 2)


def broken(image: Surface) -> Surface:
    sketch = Sketch(image)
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
        sketch.stamp(FISSURE, x, sketch.height - lift, inside(sketch.solid), flip=lift < 15)
    _litter(sketch, roofing, stone=stone)
    return sketch.surface()


def breached(image: Surface) -> Surface:
    """A stump at either side, and stakes lying in the gap between them."""
    sketch = Sketch(image)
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
    sketch = Sketch(image)
    x, y, flip = sketch.width // 2, sketch.height // 2, sketch.dice.random() < 0.5
    if sketch.holds("234").any():
        sketch.stamp(POTHOLE, x + (2 if flip else -2), y - 2, sketch.solid)
        sketch.stamp(RUT, x + (-4 if flip else 3), y + 4, sketch.solid)
    else:
        sketch.stamp(GAP, x, y - 1, sketch.solid, flip=flip)
    return sketch.surface()

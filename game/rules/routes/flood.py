"""How far one can get in so many steps. A set of cells is the bits of one integer, so a whole ring is a few shifts."""

from collections.abc import Iterable, Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from game.content.grid import DIRECTIONS, Cell

Path = tuple[Cell, ...]


class Bitmap:
    """The arrays have a closed margin at their far edges, which is where a shift off any edge lands."""

    def __init__(self, is_open: NDArray[np.bool_], corner_clear: Mapping[Cell, NDArray[np.bool_]]) -> None:
        self._cells, self._stride, self.open = is_open.size, is_open.shape[1], _as_bits(is_open)
        # For each direction: its shift, and the cells that may be left that way. -1 is all of them.
        self.steps = [
            (dx * self._stride + dy, _as_bits(corner_clear[dx, dy]) if dx and dy else -1) for dx, dy in DIRECTIONS
        ]

    def bits(self, cells: Iterable[Cell]) -> int:
        found = 0
        for x, y in cells:
            if x >= 0 and y >= 0:
                found |= 1 << (x * self._stride + y)
        return found

    def bits_of_many(self, cells: Iterable[Cell]) -> int:
        """For cells on the map. Each step of `bits` copies a number as long as the map is large."""
        found = bytearray(self._cells // 8 + 1)
        for x, y in cells:
            place, bit = divmod(x * self._stride + y, 8)
            found[place] |= 1 << bit
        return int.from_bytes(found, "little")

    def cells(self, bits: int) -> Iterator[Cell]:
        while bits:
            index = bits.bit_length() - 1
            bits ^= 1 << index
            yield divmod(index, self._stride)


class Flood:
    """Spreads only as far as it is asked about."""

    def __init__(self, bitmap: Bitmap, start: Cell, blocked: int = 0) -> None:
        self._bitmap, self._rings = bitmap, [bitmap.bits([start])]
        self._dry = bitmap.open & ~blocked & ~self._rings[0]

    def ring(self, steps: int) -> int:
        """The cells that take exactly so many."""
        while len(self._rings) <= steps:
            last, reached = self._rings[-1], 0
            for shift, clear in self._bitmap.steps if last else ():
                reached |= (last & clear) << shift if shift > 0 else (last & clear) >> -shift
            self._rings.append(reached & self._dry)
            self._dry &= ~reached
        return self._rings[steps]

    def within(self, steps: int) -> int:
        found = 0
        for each in range(steps + 1):
            found |= self.ring(each)
        return found

    def steps_to(self, goals: int, most: int) -> int | None:
        for steps in range(most + 1) if goals else ():
            if not (ring := self.ring(steps)):
                break
            if ring & goals:
                return steps
        return None

    def path_to(self, goals: int, most: int) -> Path | None:
        """The cells stepped on to the nearest of them. Straight steps are preferred."""
        if (steps := self.steps_to(goals, most)) is None:
            return None
        indexes = [(self._rings[steps] & goals).bit_length() - 1]
        for ring in reversed(self._rings[1:steps]):
            backs = ((indexes[-1] - shift, clear) for shift, clear in self._bitmap.steps)
            indexes.append(next(back for back, clear in backs if back >= 0 and (ring & clear) >> back & 1))
        return tuple(next(self._bitmap.cells(1 << index)) for index in reversed(indexes[:steps]))


def _as_bits(cells: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(cells.ravel(), bitorder="little").tobytes(), "little")

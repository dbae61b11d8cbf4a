"""Broken lines of cliff, which step the highlands down from north to south."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from game.content.grid import Area
from game.mapmaking.fields import Mask
from game.mapmaking.noise import dice_for, noise
from game.mapmaking.sandbox.site_map import cells_of
from game.mapmaking.shapes import Knot

ROWS_APART, SHORTEST, FACE_ROWS = 6, 6, 3


@dataclass(frozen=True)
class Scarp:
    left: int
    # Its top in half cells, at each grid line.
    brink: list[int]

    @property
    def face(self) -> list[Knot]:
        tops = list(enumerate(self.brink, self.left))
        return [(x, (top + FACE_ROWS) / 2, FACE_ROWS / 2) for x, top in tops[::2]]

    @property
    def ends(self) -> list[Area]:
        """Where a crag hides the cut edge of the tiles."""
        right = self.left + len(self.brink) - 1
        return [Area(x - 2, top // 2, 4, 4) for x, top in ((self.left, self.brink[0]), (right, self.brink[-1]))]


def scarps_in(room: Mask, seed: str) -> list[Scarp]:
    size, scarps, room = len(room), [], room.copy()
    lines = np.arange(size + 1.0)
    for row in range(ROWS_APART, size - 6):
        dice = dice_for(seed, "scarp", row)
        # Gentle enough that it never falls by more than a cell in a column.
        tops = row + noise(dice, lines, lines * 0, (8, 8)) + noise(dice, lines, lines * 0, (24, 24)) * 2.5
        brink = np.rint(tops * 2).astype(int).tolist()
        standing = noise(dice, lines, lines * 0, (14, 14)) > -0.2
        fits = [standing[x] and room[top // 2 : top // 2 + 4, x].all() for x, top in enumerate(brink[:-1])]
        for stands, run in groupby(range(size), fits.__getitem__):
            columns = list(run)
            # Its crags need room too, but at the map's edge.
            left, right = columns[0] + (columns[0] > 0), columns[-1] + (columns[-1] == size - 1)
            if stands and right - left >= SHORTEST:
                scarps.append(scarp := Scarp(left, brink[left : right + 1]))
                face = Area(left, min(scarp.brink) // 2, right - left, FACE_ROWS + 1)
                room[cells_of(face.grown(ROWS_APART))] = False
    return scarps

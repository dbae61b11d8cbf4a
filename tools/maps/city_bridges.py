"""Gives each of the city's bridges even sides, with parapets and arches, however the cells under it are stepped."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from game.mapmaking.autotile import Layers
from game.mapmaking.fields import Mask
from game.mapmaking.tile_kinds import PARAPET_ROWS, parapet_kind


def dress_bridges(layers: Layers, bridges: Mask) -> None:
    """The river runs from north to south, so no two bridges share a row."""
    for rows in _runs_of_rows(bridges):
        columns = np.flatnonzero(bridges[rows].any(axis=0)).tolist()
        walked = [rows[bridges[rows, x]] for x in columns]
        north = _even_edge([2 * int(each[0]) for each in walked])
        south = [-y for y in _even_edge([-2 * int(each[-1] + 1) for each in walked])]
        for x, upper, lower in zip(columns, pairwise(north), pairwise(south), strict=True):
            for y in range(upper[0] // 2 + 1, lower[0] // 2):
                layers.put("decks", x, y, "bridge flags")
            _lay_strip(layers, "north", x, *upper)
            _lay_strip(layers, "south", x, *lower)


def _runs_of_rows(held: Mask) -> Iterator[np.typing.NDArray[np.intp]]:
    places = np.flatnonzero(held.any(axis=1))
    yield from filter(len, np.split(places, np.flatnonzero(np.diff(places) > 1) + 1))


def _even_edge(tops: list[int]) -> list[int]:
    """In half cells, at each grid line: never below a column's top, and never steeper than one in two."""
    return [
        min(top + max(column - line, line - column - 1) for column, top in enumerate(tops))
        for line in range(len(tops) + 1)
    ]


def _lay_strip(layers: Layers, side: str, x: int, left: int, right: int) -> None:
    for row in range(PARAPET_ROWS):
        if (kind := parapet_kind(side, left % 2, right - left, row)) in layers.catalog.by_kind:
            layers.put(f"{side} parapets", x, left // 2 - 1 + row, kind)

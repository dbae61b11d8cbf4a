"""Labels the connected regions of a grid, so that an unreachable goal never costs a search."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.grid import Area, Cell, Mask

NO_REGION = 0
# How far round a change each look goes. The last is further than any map is wide.
MARGINS = (8, 40, 128, 1 << 16)

Labels = NDArray[np.int32]


def label_regions(is_open: Mask) -> Labels:
    """Four-way regions, which are also the eight-way ones when no corner is cut.

    Only the equality of labels means anything.
    """
    starts_run = is_open.copy()
    starts_run[:, 1:] &= ~is_open[:, :-1]
    runs = np.cumsum(starts_run, dtype=np.int32).reshape(is_open.shape) * is_open
    first_touch = is_open[:-1] & is_open[1:] & (starts_run[:-1] | starts_run[1:])
    lefts, rights = runs[:-1][first_touch], runs[1:][first_touch]
    roots = np.arange(runs.max() + 1, dtype=np.int32)
    # Union-find, for all the pairs at once: hang a root under a lower one that it touches, then flatten the trees.
    while (apart := roots[lefts] != roots[rights]).any():
        lefts, rights = roots[lefts[apart]], roots[rights[apart]]
        np.minimum.at(roots, np.maximum(lefts, rights), np.minimum(lefts, rights))
        while ((higher := roots[roots]) != roots).any():
            roots = higher
    return np.asarray(roots[runs])


class Look(NamedTuple):
    """How the ground falls into pieces within a window of the map."""

    window: Area
    pieces: Labels
    sizes: NDArray[np.int64]
    # Those that run on out of the window, where they may grow or meet.
    unbounded: set[int]

    def piece_at(self, cell: Cell) -> int:
        inside = self.window.holds(cell)
        return self.pieces.item(cell[0] - self.window.x, cell[1] - self.window.y) if inside else NO_REGION


def looks_around(cost: NDArray[np.uint8], area: Area, *, closed: bool = False) -> Iterator[Look]:
    """Ever wider, ending with the whole map. With `closed`, as if nobody could cross `area`."""
    bounds = Area(0, 0, *cost.shape)
    for margin in MARGINS:
        window = area.grown(margin).overlap(bounds)
        is_open = cost[window.slices] > 0
        if closed:
            is_open[area.within(window).slices] = False
        pieces, (x, y, width, height) = label_regions(is_open), window
        edges = (pieces[0], pieces[-1], pieces[:, 0], pieces[:, -1])
        cuts = (x, x + width < bounds.width, y, y + height < bounds.height)
        unbounded = {piece for edge, is_cut in zip(edges, cuts, strict=True) if is_cut for piece in edge.tolist()}
        yield Look(window, pieces, np.bincount(pieces.ravel()), unbounded - {NO_REGION})


def relabel(labels: Labels, cost: NDArray[np.uint8], area: Area) -> Area:
    """After cells of `area` have opened or closed. Returns an area that holds every cell whose label has changed.

    Where a region is parted or joined, its largest part keeps the label, so that little else has to be told.
    """
    labels[area.slices][cost[area.slices] == 0] = NO_REGION
    for look in looks_around(cost, area):
        near = area.grown(1).overlap(look.window)
        pieces, regions = look.pieces[near.within(look.window).slices], labels[near.slices]
        pairs = dict.fromkeys(zip(pieces[pieces > 0].tolist(), regions[pieces > 0].tolist(), strict=True))
        parts: defaultdict[int, list[int]] = defaultdict(list)
        for piece, region in pairs:
            if region:
                parts[region].append(piece)
        if all(len(look.unbounded.intersection(each)) <= 1 for each in parts.values()):
            break
    heirs = {
        region: max(each, key=lambda piece: (piece in look.unbounded, look.sizes[piece]))
        for region, each in parts.items()
    }
    seen, changed, joins = labels[look.window.slices], area, []
    for piece in dict.fromkeys(piece for piece, _ in pairs):
        own = [region for region, heir in heirs.items() if heir == piece]
        if len(own) > 1:
            own.sort(key=lambda region: -np.count_nonzero(labels == region))
        label = own[0] if own else int(labels.max()) + 1
        changed = _paint(seen, (look.pieces == piece) & (seen != label), label, look.window).joined(changed)
        joins += [(region, label) for region in own[1:]]
    for region, label in joins:
        changed = _paint(labels, labels == region, label, Area(0, 0, *labels.shape)).joined(changed)
    return changed


def _paint(labels: Labels, cells: Mask, label: int, window: Area) -> Area:
    """Returns the part of the map that the cells span."""
    labels[cells] = label
    xs, ys = np.flatnonzero(cells.any(axis=1)) + window.x, np.flatnonzero(cells.any(axis=0)) + window.y
    return Area.between((xs.item(0), ys.item(0)), (xs.item(-1), ys.item(-1))) if len(xs) else Area(0, 0, 0, 0)

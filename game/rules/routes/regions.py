"""Labels the connected regions of a grid, so that an unreachable goal never costs a search."""

import numpy as np
from numpy.typing import NDArray

NO_REGION = 0


def label_regions(is_open: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Four-way regions, which are also the eight-way ones when no corner is cut.

    Only the equality of labels means anything.
    """
    starts_run = is_open.copy()
    starts_run[:, 1:] &= ~is_open[:, :-1]
    runs = np.cumsum(starts_run, dtype=np.int32).reshape(is_open.shape) * is_open
    first_touch = is_open[:-1] & is_open[1:] & (starts_run[:-1] | starts_run[1:])
    roots = list(range(int(runs.max()) + 1))

    def root_of(run: int) -> int:
        while roots[run] != run:
            roots[run] = run = roots[roots[run]]
        return run

    for left, right in zip(runs[:-1][first_touch].tolist(), runs[1:][first_touch].tolist(), strict=True):
        roots[root_of(right)] = root_of(left)
    return np.array([root_of(run) for run in range(len(roots))], np.int32)[runs]

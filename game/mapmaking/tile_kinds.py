"""What the tilesets and the maps that are laid from them agree on."""

TILE = 16

# How much of a material lies at a tile's corners: top-left, top-right, bottom-left, bottom-right.
Corners = tuple[int, int, int, int]
BARE, FRINGE, FULL = range(3)

CLIFF_PHASES, CLIFF_ROWS = 12, 6
# The brink's height at a strip's left and right sides, in half tiles below the top of its second row.
CLIFF_SLOPES = ((0, 0), (1, 1), (0, 1), (1, 0), (1, 2), (2, 1), (0, 2), (2, 0), (1, 3), (3, 1))
FALL_ROWS = 5
PARAPET_ROWS = 4


def strip_kind(phase: int, slope: tuple[int, int], row: int) -> str:
    return f"cliff {slope[0]}-{slope[1]} {phase} {row}"


def parapet_kind(side: str, left: int, drop: int, row: int) -> str:
    """The deck's edge starts `left` half tiles below the top of a strip's second row, and drops by `drop` more."""
    return f"parapet {side} {left} {drop} {row}"


def fall_kind(part: str, row: int) -> str:
    return f"waterfall {part} {row}"

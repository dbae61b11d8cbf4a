"""The barrows that a sandbox can hold, and the look of each one's clearing."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.mapmaking.shapes import Knot


@dataclass(frozen=True, kw_only=True)
class Haunt:
    name: str
    monster: str
    # The smallest map that has it.
    from_size: int = 0
    # What its ground is laid with, along strokes that are measured from its mouth.
    material: str
    ground: tuple[tuple[Knot, ...], ...]
    # Each kind of decoration's chance in a cell.
    litter: Mapping[str, float]
    # How many of each stand in the clearing.
    landmarks: Mapping[str, int]
    # The kinds that the forest turns to round the clearing, if it does.
    hedge: tuple[str, ...] = ()
    dais: bool = False


# From the nearest to the farthest.
HAUNTS = (
    Haunt(
        name="Old Barrow",
        monster="pink_slime",
        material="ruins",
        ground=(((0, 0, 1.4), (0, 2, 1.1)),),
        litter={"barrow caps": 0.15, "bones": 0.05, "pebbles": 0.05},
        landmarks={"dead tree": 5},
    ),
    Haunt(
        name="Goblin Warren",
        monster="goblin",
        material="dirt",
        ground=(
            ((0, 0, 1.1), (0, 2.3, 0.9)),
            ((0.5, 2, 0.6), (4, 1.5, 0.55), (4.5, -1, 0.5)),
            ((-0.5, 2, 0.6), (-3.5, 3, 0.55), (-5, 1, 0.6)),
            ((0, 3, 0.6), (0, 5.5, 0.55), (2.5, 6.5, 0.6)),
        ),
        litter={"mushrooms": 0.08, "bones": 0.06, "stump": 0.11, "fallen log": 0.05},
        landmarks={"dead tree": 4, "boulder": 4},
    ),
    Haunt(
        name="Bats' Hollow",
        monster="vampire_bat",
        from_size=112,
        material="dirt",
        ground=(((0, 0, 1.3), (0, 1.5, 1.6)),),
        litter={"bones": 0.14, "leaves": 0.2, "mushrooms": 0.05},
        landmarks={"dead tree": 9},
        hedge=("dead tree", "dark oak"),
    ),
    Haunt(
        name="Archers' Howe",
        monster="skeleton_archer",
        from_size=64,
        material="ruins",
        ground=(((0, 0, 1.2), (0, 2, 0.8), (0, 6, 0.8)), ((-3, 6, 0.7), (3, 6, 0.7))),
        litter={"bones": 0.24, "tufts": 0.14, "barrow caps": 0.02},
        landmarks={"dead tree": 4, "boulder": 3},
        hedge=("dark pine", "dark pine", "dark pine", "dark pine", "dead tree"),
    ),
    Haunt(
        name="Wisps' Mire",
        monster="wisp",
        from_size=160,
        material="ruins",
        ground=(((-2, 1, 0.6), (-4, 4, 0.6), (0, 7, 0.6), (4, 4, 0.6), (2, 1, 0.6)),),
        litter={"reeds": 0.25, "barrow caps": 0.18},
        landmarks={"dead tree": 6},
        hedge=("birch", "dead tree", "dark oak"),
    ),
    Haunt(
        name="Troll Mound",
        monster="troll",
        from_size=72,
        material="dirt",
        ground=(((0, 0, 1.2), (-0.3, 1.2, 1)),),
        litter={"pebbles": 0.2, "bones": 0.12, "ferns": 0.08, "fallen log": 0.03},
        landmarks={"boulder": 14, "dead tree": 2},
        hedge=("dark oak",),
    ),
    Haunt(
        name="King's Barrow",
        monster="barrow_king",
        material="ruins",
        ground=(((-1.5, 3.5, 3.5), (1.5, 3.5, 3.5)), ((0, -1.5, 2.9), (0, 1, 2.9))),
        litter={"barrow caps": 0.22, "bones": 0.08},
        landmarks={"boulder": 9, "dead tree": 5},
        hedge=("dark pine",),
        dais=True,
    ),
)


def haunts_for(size: int) -> list[Haunt]:
    return [haunt for haunt in HAUNTS if haunt.from_size <= size]

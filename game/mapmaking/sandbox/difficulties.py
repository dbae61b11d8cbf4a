"""The difficulties. Normal is the valley's."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    label: str
    about: str
    stock: Mapping[str, int]
    raids: Mapping[str, int | list[int]] = field(default_factory=dict)
    dials: Mapping[str, float] = field(default_factory=dict)
    # The size of the town that wins a peaceful game.
    people: int


DIFFICULTIES = {
    "easy": Difficulty(
        label="Easy",
        about="50% more in store, five embers, mild storms and small raids.",
        stock={"log": 60, "plank": 24, "stone": 18, "bread": 48, "berries": 36, "tools": 2, "arms": 3},
        raids={"first_size": 1, "largest_size": 9, "guardians": 6, "guardians_per_seal": 2, "ranks_from": [20, 32]},
        dials={"embers": 5, "winter_fuel_percent": 125, "storm_gust_percent": 25, "lightning_percent": 40},
        people=15,
    ),
    "normal": Difficulty(
        label="Normal",
        about="Food for four days, wood for six, three embers, and the usual raids.",
        stock={"log": 40, "plank": 16, "stone": 12, "bread": 32, "berries": 24, "tools": 1, "arms": 2},
        people=20,
    ),
    "hard": Difficulty(
        label="Hard",
        about="Food for three days, two embers, bitter winters, and larger raids that turn dire sooner.",
        stock={"log": 32, "plank": 12, "stone": 8, "bread": 24, "berries": 18, "tools": 1, "arms": 2},
        raids={"first_size": 3, "largest_size": 18, "guardians": 10, "ranks_from": [12, 18]},
        dials={"embers": 2, "winter_fuel_percent": 200, "storm_gust_percent": 75, "lightning_percent": 100},
        people=25,
    ),
}

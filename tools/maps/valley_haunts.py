"""The valley's five barrows, each with its clearing and the way by which its raiders reach the town."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.mapmaking.fields import Field
from game.mapmaking.shapes import Knot, Plan, union
from game.mapmaking.tmx import MapObject
from tools.maps.valley_landmarks import Cell

Stroke = tuple[Knot, ...]


@dataclass(frozen=True)
class Haunt:
    name: str
    monster: str
    cell: Cell
    # x, y, half-width and half-height. It runs on past the fighting ground, whose last rows tall trees would hide.
    oval: tuple[float, float, float, float]
    # Cut through the forest to join the clearing to the rest of the valley.
    ride: Stroke
    # By material.
    ground: Mapping[str, tuple[Stroke, ...]]
    # Each kind of decoration's chance in a cell.
    litter: Mapping[str, float]
    # Two or three stand in front of the mouth, as cover, and the rest round the rim.
    landmarks: Mapping[str, tuple[Cell, ...]]
    # The kinds that the forest turns to round the clearing, if it does.
    hedge: tuple[str, ...] = ()

    @property
    def barrow(self) -> MapObject:
        return MapObject("barrow", self.name, self.cell, (3, 3), {"monster": self.monster})

    def clearing(self, plan: Plan) -> Field:
        return plan.oval(*self.oval, squareness=2.7) + plan.wobble(self.name, 3.5) * 0.45


OLD_ROAD = ((46, 39.5, 0.6), (46.3, 43, 0.7), (49, 45.5, 0.7), (52.5, 45, 1.4), (53, 44.6, 1.4))
KINGS_ROAD = ((53, 45, 0.6), (54, 50, 0.6), (56, 55, 0.7), (60, 57.5, 0.8), (66, 57.5, 1))

HAUNTS = (
    # Toadstools and dead trees, where the road turns to broken paving.
    Haunt(
        "Old Barrow",
        "pink_slime",
        (51, 41),
        oval=(52.5, 46.3, 7.3, 7.2),
        ride=((46, 32, 3.2), (46, 36, 2), (46, 39.5, 2), (48, 44, 3)),
        ground={"ruins": (OLD_ROAD,)},
        litter={"barrow caps": 0.15, "bones": 0.05, "pebbles": 0.05},
        landmarks={"dead tree": ((50, 38), (57, 42), (56, 47), (51, 48), (44, 45))},
    ),
    # Trodden runs among the stumps of what the goblins have burnt.
    Haunt(
        "Goblin Warren",
        "goblin",
        (29, 52),
        oval=(30.5, 58.3, 7, 6.6),
        ride=((36, 46, 1.4), (37, 50, 1.9), (34.5, 55, 1.9)),
        ground={
            "dirt": (
                ((30.5, 55, 1.1), (30.5, 57.3, 0.9)),
                ((31, 57, 0.6), (34.5, 56.5, 0.55), (35, 54, 0.5)),
                ((30, 57, 0.6), (27, 58, 0.55), (25.5, 56, 0.6)),
                ((30.5, 58, 0.6), (30.5, 60.5, 0.55), (33, 61.5, 0.6)),
            )
        },
        litter={"mushrooms": 0.08, "bones": 0.06, "stump": 0.11, "fallen log": 0.05},
        landmarks={
            "dead tree": ((27, 53), (33, 53), (34, 59), (24, 59)),
            "boulder": ((27, 60), (28, 60), (28, 52), (37, 57)),
        },
    ),
    # A long paved shooting lane, walled in by black pines.
    Haunt(
        "Archers' Howe",
        "skeleton_archer",
        (71, 33),
        oval=(72.5, 39, 6.3, 6.8),
        ride=((62.5, 23, 1.6), (62, 28, 1.7), (63.5, 33, 1.7), (68, 37, 1.9)),
        ground={
            "ruins": (
                ((72.5, 36, 1.2), (72.5, 38, 0.8), (72.5, 43, 0.8)),
                ((69.5, 43, 0.7), (75.5, 43, 0.7)),
                ((62, 28, 0.2), (63.5, 33, 0.45), (68, 37, 0.5), (72, 37, 0.6)),
            )
        },
        litter={"bones": 0.24, "tufts": 0.14, "barrow caps": 0.02},
        landmarks={
            "dead tree": ((69, 34), (75, 34), (77, 37), (67, 42)),
            "boulder": ((70, 39), (75, 40), (70, 42)),
        },
        hedge=("dark pine", "dark pine", "dark pine", "dark pine", "dead tree"),
    ),
    # Heaped boulders and gnawed bones in a hollow of black oaks.
    Haunt(
        "Troll Mound",
        "troll",
        (6, 38),
        oval=(7.3, 43.8, 6.4, 7.3),
        ride=((12, 28, 1.5), (11.8, 33, 1.7), (13, 36.5, 1.7), (10.5, 41, 2)),
        ground={
            "dirt": (((7.5, 41, 1.2), (7.2, 42.2, 1)),),
        },
        litter={"pebbles": 0.2, "bones": 0.12, "ferns": 0.08, "fallen log": 0.03},
        landmarks={
            "boulder": (
                *((5, 44), (9, 46), (10, 46), (5, 39), (5, 40), (4, 40), (3, 38), (9, 38), (9, 39), (8, 37), (6, 37)),
                *((1, 43), (2, 44), (1, 45), (2, 47), (12, 44), (13, 43), (12, 47), (4, 49), (9, 49)),
            ),
            "dead tree": ((10, 37), (1, 42)),
        },
        hedge=("dark oak",),
    ),
    # The old road's end: a paved court in a ring of stones, with a pale dais before the mouth.
    Haunt(
        "King's Barrow",
        "barrow_king",
        (68, 51),
        oval=(69.5, 56.6, 9, 7.4),
        ride=((54, 50, 1.8), (56, 55, 2), (60, 57.5, 2.2), (64, 57.5, 2.2)),
        ground={
            "ruins": (KINGS_ROAD, ((68, 57.5, 3.7), (71, 57.5, 3.7)), ((69.5, 52.5, 2.9), (69.5, 55, 2.9))),
            "cobbles": (((68.6, 54, 1.5), (70.4, 54, 1.5)),),
        },
        litter={"barrow caps": 0.22, "bones": 0.08},
        landmarks={
            "boulder": (
                *((66, 57), (72, 57), (63, 55), (75, 55), (63, 59), (75, 59), (76, 57)),
                *((64, 61), (74, 61), (67, 62), (71, 62), (60, 55), (60, 59), (57, 58)),
            ),
            "dead tree": ((66, 52), (72, 52), (63, 53), (75, 53), (61, 61), (77, 61)),
        },
        hedge=("dark pine",),
    ),
)


def haunted_ground(plan: Plan, material: str) -> Field:
    return union(*(plan.stroke(stroke) for haunt in HAUNTS for stroke in haunt.ground.get(material, ())))

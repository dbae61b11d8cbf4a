"""Where the city's wards, streets and workings lie. It depends on the number of wards, and never on the map's size."""

from dataclasses import dataclass, field
from math import atan2, cos, dist, radians, sin
from typing import NamedTuple

import numpy as np

from game.content.grid import Cell
from game.mapmaking.fields import Mask
from game.mapmaking.noise import dice_for
from game.mapmaking.shapes import Knot, Plan

Point = tuple[float, float]
Line = list[Knot]

WARD_REACH = 46
# A ward's streets fill about this much to either side of its square.
CORE = (16, 14)
# Each has room for a row of houses between it and the next.
BACK_LANES = (-11, -6, 6, 11)
SQUARE_RADIUS = 4
AVENUE, LANE = 1.2, 0.55


class Haunt(NamedTuple):
    name: str
    monster: str
    cell: Cell


class Seat(NamedTuple):
    name: str
    square: Cell
    # The earlier seats to which it has an avenue: by which of its own gates, and which of theirs.
    avenues: tuple[tuple[str, int, str], ...] = ()


class Country(NamedTuple):
    """The land that holds a city of up to so many wards as it has seats."""

    side: int
    seats: tuple[Seat, ...]
    river: Line
    haunts: tuple[Haunt, ...] = ()


TOWN = Country(
    128,
    (
        Seat("Hallgarth", (41, 39)),
        Seat("Eastbank", (87, 40), (("w", 0, "e"),)),
        Seat("Nethergate", (40, 87), (("n", 0, "s"),)),
        Seat("Saltings", (88, 88), (("n", 1, "s"), ("w", 2, "e"))),
    ),
    [
        (40, -200, 2),
        (80, -90, 2),
        (56, -20, 2),
        (66, 25, 1.6),
        (62, 64, 1.6),
        (65, 105, 1.8),
        (56, 170, 2),
        (80, 330, 3),
    ],
)
CITY = Country(
    256,
    (
        Seat("Hallgarth", (104, 126)),
        Seat("Eastbank", (152, 130), (("w", 0, "e"),)),
        Seat("Highcross", (142, 68), (("s", 1, "n"),)),
        Seat("Nethergate", (116, 188), (("n", 0, "s"),)),
        Seat("Aldermoor", (82, 72), (("s", 0, "n"), ("e", 2, "w"))),
        Seat("Saltings", (176, 184), (("n", 1, "s"), ("w", 3, "e"))),
        Seat("Kingsmead", (196, 76), (("w", 2, "e"),)),
        Seat("Tanfield", (62, 180), (("e", 3, "w"),)),
        Seat("Westering", (44, 124), (("e", 0, "w"), ("s", 7, "n"), ("n", 4, "w"))),
        Seat("Farthing", (212, 132), (("w", 1, "e"), ("n", 6, "s"), ("s", 5, "e"))),
    ),
    [
        *((60, -140, 2), (130, -40, 2), (98, 12, 2), (120, 44, 2.2), (104, 80, 2.2), (131, 104, 2.4)),
        *((124, 146, 2.8), (150, 164, 2.6), (140, 206, 3), (166, 240, 3.4), (140, 300, 4), (200, 400, 4)),
    ],
    (
        Haunt("Goblin Warren", "goblin", (30, 44)),
        Haunt("Archers' Howe", "skeleton_archer", (172, 16)),
        Haunt("Troll Mound", "troll", (228, 212)),
        Haunt("Wisps' Mire", "wisp", (86, 236)),
        Haunt("King's Barrow", "barrow_king", (16, 222)),
    ),
)
GATES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
# For each of a ward's workings: its radius, and the degrees by which it would like to lie off the way out of town.
WORKINGS = {
    "wood": (10, 0),
    "copse": (9.5, -35),
    "fields": (8.5, 40),
    "green": (8, -90),
    "crag": (7, -60),
    "furlong": (6.5, 65),
    "pond": (7, 100),
    "thicket": (4.5, 20),
}


class Patch(NamedTuple):
    x: float
    y: float
    radius: float


@dataclass
class Ward:
    name: str
    square: Point
    # The cells of the country that are its own.
    land: Mask
    workings: dict[str, Patch] = field(default_factory=dict)

    def gate(self, side: str, beyond: float = 0) -> Point:
        (x, y), (across, down) = self.square, GATES[side]
        return x + across * (CORE[0] + beyond), y + down * (CORE[1] + beyond)


class CityPlan:
    def __init__(self, country: Country, wards: int, *, haunted: bool) -> None:
        self.country, self.haunts = country, country.haunts if haunted else ()
        self.sheet = sheet = Plan(country.side, country.side, detail=1)
        self._dice = dice_for("city", wards)
        away = np.array([np.hypot(sheet.x - x, sheet.y - y) for _, (x, y), _ in country.seats])
        self.wards = [
            Ward(name, (x + 0.5, y + 0.5), (away[n] < away.min(axis=0) + 8) & (away[n] < WARD_REACH))
            for n, (name, (x, y), _) in enumerate(country.seats[:wards])
        ]
        self.avenues: list[Line] = []
        self.lanes: list[Line] = []
        # How far each cell is from whatever has been given its place.
        edge = np.minimum(np.minimum(sheet.x, sheet.y), country.side - np.maximum(sheet.x, sheet.y))
        self._room = np.minimum(edge, sheet.stroke(country.river) - 1)
        for ward, seat in zip(self.wards, country.seats, strict=False):
            self._add_streets(ward)
            for gate, other, their_gate in seat.avenues:
                self._add_avenue(ward, gate, self.wards[other], their_gate)
        self.trails = [self._lane_from((x + 1.5, y + 4.5), self.wards) for _, _, (x, y) in self.haunts]
        for trail in self.trails:
            self._room = np.minimum(self._room, sheet.stroke(trail) + 2)
        for name in WORKINGS:
            for ward in self.wards:
                self._add_working(ward, name)

    def _add_streets(self, ward: Ward) -> None:
        x, y = ward.square
        self.avenues += [[(*ward.gate(start), AVENUE), (*ward.gate(end), AVENUE)] for start, end in ("we", "ns")]
        for down in BACK_LANES:
            west, east = (CORE[0] - self._dice.integers(abs(down) // 2, size=2)).tolist()
            self.lanes.append([(x - west, y + down, LANE), (x + east, y + down, LANE)])
        self._room = np.minimum(self._room, self.sheet.oval(x, y, CORE[0] + 1, CORE[1] + 1, 3))

    def _add_avenue(self, ward: Ward, gate: str, other: Ward, their_gate: str) -> None:
        lead = dist(ward.gate(gate), other.gate(their_gate)) / 2.5
        knots = ward.gate(gate), ward.gate(gate, lead), other.gate(their_gate, lead), other.gate(their_gate)
        self.avenues.append([(x, y, AVENUE) for x, y in knots])
        self._room = np.minimum(self._room, self.sheet.stroke(self.avenues[-1]))

    def _add_working(self, ward: Ward, name: str) -> None:
        (x, y), sheet, (radius, turn) = ward.square, self.sheet, WORKINGS[name]
        hand = 1 if dice_for(ward.name).random() < 0.5 else -1
        bearing = atan2(y - self.country.side / 2, x - self.country.side / 2) + hand * radians(turn)
        off_course = np.hypot(sheet.x - x - 28 * cos(bearing), sheet.y - y - 28 * sin(bearing))
        drawback = off_course + 30 * np.maximum(radius - self._room, 0)
        row, column = np.unravel_index(np.where(ward.land, drawback, np.inf).round(6).argmin(), drawback.shape)
        ward.workings[name] = patch = Patch(int(column) + 0.5, int(row) + 0.5, radius)
        self._room = np.minimum(self._room, np.hypot(sheet.x - patch.x, sheet.y - patch.y) - radius)
        if name in ("wood", "copse", "fields", "crag", "pond"):
            self.lanes.append(self._lane_from(_towards(patch[:2], ward.square, 5), [ward]))

    def _lane_from(self, start: Point, wards: list[Ward]) -> Line:
        """It winds to the nearest gate."""
        end = min((ward.gate(side) for ward in wards for side in GATES), key=lambda gate: dist(gate, start))
        sway, bends = dist(start, end) / 8, np.linspace(start, end, 4)
        bends[1:-1] += self._dice.uniform(-sway, sway, (2, 2))
        return [(x, y, LANE + 0.1) for x, y in bends.round(2).tolist()]


def _towards(start: Point, end: Point, cells: float) -> Point:
    share = cells / dist(start, end)
    return round(start[0] + (end[0] - start[0]) * share, 2), round(start[1] + (end[1] - start[1]) * share, 2)

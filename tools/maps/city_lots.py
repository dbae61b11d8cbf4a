"""Finds each ward's buildings a place: as near as may be to what they serve, with the door to a street."""

from collections import Counter
from itertools import product
from math import dist
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.content.definitions import Content
from game.content.grid import Area, Cell, Facing
from game.mapmaking.fields import Mask, grown
from game.mapmaking.noise import dice_for
from tools.maps.city_ground import CityGround
from tools.maps.city_plan import GATES, CityPlan, Point, Ward

# What every ward holds, by where it stands. Each workplace starts with one post.
AT_THE_WORKINGS = {
    "pond": {"fisher": 8},
    "crag": {"quarry": 5, "mine": 7},
    "thicket": {"forager": 4},
    "wood": {"woodcutter": 4, "forester": 2},
    "copse": {"woodcutter": 3, "forester": 2},
    "fields": {"farm": 5},
    "furlong": {"farm": 3},
}
ON_THE_WAY_TO = {
    "crag": {"storehouse": 1, "smelter": 4, "smithy": 2},
    "wood": {"sawmill": 2, "kiln": 4},
    "fields": {"mill": 4, "bakery": 5},
}
HOUSES, BRAZIERS, TOWERS = 34, 8, 2
# The cells that one who works the land likes to have between it and the next building.
ELBOW_ROOM = {"farm": 3}
# In cells of distance. A building looks best from the front.
FACING_DRAWBACKS = {Facing.SOUTH: 0, Facing.EAST: 2.5, Facing.WEST: 2.5, Facing.NORTH: 5}
SEARCH = 40
# A fisher's hut lies wholly within so many cells of water.
SHORE = 8


class Lot(NamedTuple):
    name: str
    kind: str
    area: Area
    facing: Facing

    @property
    def door(self) -> Cell:
        return self.area.entrance(self.facing)


class Lots:
    """Every building, or terrace of houses, has open ground all round it, so none can shut another in."""

    def __init__(self, plan: CityPlan, ground: CityGround, content: Content) -> None:
        self._plan, self._content = plan, content
        self._streets, self._open = ground.streets[ground.country], ground.open[ground.country]
        self._shore = ground.water[ground.country]
        for _ in range(SHORE):
            self._shore = grown(self._shore)
        self.built: Mask = np.zeros_like(self._open)
        self.doors: Mask = np.zeros_like(self._open)
        self._houses = np.zeros_like(self._open)
        self.of_ward: dict[str, list[Lot]] = {ward.name: [] for ward in plan.wards}
        self._counts: Counter[str] = Counter()
        # What townsfolk may not build on.
        self._reserved = np.zeros_like(self._open)
        for ward in plan.wards:
            for name, (x, y, radius) in ward.workings.items():
                self._reserved |= np.hypot(plan.sheet.x - x, plan.sheet.y - y) < radius + (name == "green")

    def build(self, *, guarded: bool) -> None:
        first, wards = self._plan.wards[0], self._plan.wards
        x, y = map(int, first.square)
        self._add(first, "beacon", Area(x - 1, y - 2, 3, 3), Facing.SOUTH, "Great Beacon")
        self._in_town(first, "hall", (x - 5, y - 8), "Guildhall")
        for ward in wards:
            self._in_town(ward, "storehouse", (ward.square[0], ward.square[1] - 5))
        for name, kinds in AT_THE_WORKINGS.items():
            for ward, kind in product(wards, Counter(kinds).elements()):
                self._at_working(ward, kind, name)
        for ward in wards:
            for gate in self._outer_gates(ward) if guarded else ():
                self._in_town(ward, "tower", gate)
            for kind in ("infirmary", *["house"] * (HOUSES // 2)):
                self._in_town(ward, kind, ward.square)
            for name, kinds in ON_THE_WAY_TO.items():
                (x0, y0), (x1, y1, _) = ward.square, ward.workings[name]
                for kind in Counter(kinds).elements():
                    self._in_town(ward, kind, (x0 + (x1 - x0) * 0.6, y0 + (y1 - y0) * 0.6))
        if guarded:
            for kind in ("carpenter", "training_yard", "training_yard"):
                self._in_town(first, kind, first.square)
        for _ in range(HOUSES - HOUSES // 2):
            for ward in wards:
                self._in_town(ward, "house", ward.square)
        for ward in wards:
            self._light(ward)

    def _outer_gates(self, ward: Ward) -> list[Point]:
        """Those that a raid would come to first."""
        barrows = [haunt.cell for haunt in self._plan.haunts]
        return sorted(map(ward.gate, GATES), key=lambda gate: min(dist(gate, each) for each in barrows))[:TOWERS]

    def _light(self, ward: Ward) -> None:
        """At the kerb, in a spiral out from the square."""
        for number in range(BRAZIERS):
            reach, turn = 4 + 1.8 * number, 2.4 * number
            spot = (ward.square[0] + reach * np.cos(turn), ward.square[1] + reach * np.sin(turn))
            self._place(ward, "brazier", spot, ~self._reserved, street_pull=6, kerb=-0.6)

    def _in_town(self, ward: Ward, kind: str, near: Point, name: str = "") -> None:
        self._place(ward, kind, near, ~self._reserved, street_pull=3, name=name)

    def _at_working(self, ward: Ward, kind: str, name: str) -> None:
        x, y, _ = ward.workings[name]
        allowed = self._shore.copy() if name == "pond" else np.ones_like(self._open)
        for lot in self.of_ward[ward.name] if kind in ELBOW_ROOM else ():
            allowed[self._rows_and_columns(lot.area.grown(ELBOW_ROOM[kind]))] = False
        for other in {"green", "thicket"} - {name}:
            patch = ward.workings[other]
            allowed &= np.hypot(self._plan.sheet.x - patch.x, self._plan.sheet.y - patch.y) > patch.radius
        self._place(ward, kind, (x, y), allowed, street_pull=0)

    def _place(
        self, ward: Ward, kind: str, near: Point, allowed: Mask, street_pull: float, name: str = "", kerb: float = 0.2
    ) -> None:
        window = Area(int(near[0]), int(near[1])).grown(SEARCH)
        rows, columns = part = self._rows_and_columns(window)
        surround = self._open[part] & ~self.built[part]
        floor = surround & allowed[part] & (self._streets[part] > kerb) & ~self.doors[part]
        dice, choices = dice_for(ward.name, kind, self._counts.total()), []
        for facing, awkwardness in FACING_DRAWBACKS.items():
            shape = self._content.buildings[kind].footprint((0, 0), facing)
            fits = _all_in(surround, shape.grown(1))
            if kind == "house":
                fits |= self._in_terrace(part, shape, facing)
            fits &= _all_in(floor[1:-1, 1:-1], shape)
            ys, xs = fits.nonzero()
            xs, ys, (door_x, door_y) = xs + columns.start + 1, ys + rows.start + 1, shape.entrance(facing)
            drawbacks = np.hypot(xs + shape.width / 2 - near[0], ys + shape.height / 2 - near[1]) + awkwardness
            drawbacks += street_pull * np.maximum(self._streets[ys + door_y, xs + door_x], 0) + dice.random(len(xs))
            if len(xs):
                best = drawbacks.round(6).argmin()
                choices.append((drawbacks[best].round(6), shape._replace(x=xs.item(best), y=ys.item(best)), facing))
        _, area, facing = min(choices)
        self._add(ward, kind, area, facing, name)

    def _in_terrace(self, part: tuple[slice, slice], shape: Area, facing: Facing) -> Mask:
        """Where a house has nothing but other houses against its sides, and open ground before and behind."""
        free, axis = self._open[part] & ~self.built[part], int(facing in (Facing.EAST, Facing.WEST))
        fits, span = _all_in(free | self._houses[part], shape.grown(1)), shape.width + 2
        lanes = sliding_window_view(free, span, axis=1 - axis).all(axis=2)
        ends = sliding_window_view(lanes, span, axis=axis)
        return np.asarray(fits & ends[..., 0] & ends[..., -1])

    def _add(self, ward: Ward, kind: str, area: Area, facing: Facing, name: str) -> None:
        label = f"{ward.name} {self._content.buildings[kind].label}"
        self._counts[label] += 1
        lot = Lot(name or f"{label} {self._counts[label]}", kind, area, facing)
        self.of_ward[ward.name].append(lot)
        self.built[self._rows_and_columns(area)] = True
        self._houses[self._rows_and_columns(area)] = kind == "house"
        self.doors[lot.door[::-1]] |= self._content.buildings[kind].entrance

    def _rows_and_columns(self, area: Area) -> tuple[slice, slice]:
        return area.overlap(Area(0, 0, *self.built.shape)).slices[::-1]


def _all_in(mask: Mask, shape: Area) -> Mask:
    """For each top-left corner, whether `mask` holds throughout an area of that shape."""
    across = sliding_window_view(mask, shape.width, axis=1).all(axis=2)
    return np.asarray(sliding_window_view(across, shape.height, axis=0).all(axis=2))

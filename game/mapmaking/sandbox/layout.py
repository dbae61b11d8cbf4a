"""Decides where everything lies. Each thing that a game needs gets a site of its own, and a trail from the beacon."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from game.content.grid import Area, Cell, Facing
from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.noise import dice_for, noise, pick
from game.mapmaking.sandbox.haunts import Haunt, haunts_for
from game.mapmaking.sandbox.options import SMALLEST, Options
from game.mapmaking.sandbox.site_map import NoRoomError, SiteMap, cells_of
from game.mapmaking.sandbox.town import Town
from game.mapmaking.sandbox.wilds import Wilds, strokes
from game.mapmaking.shapes import Knot, Plan

# In cells from the beacon. A raid takes 4 minutes a cell, and a night lasts 480.
SHORT_WALK, LONGEST_MARCH, NEAREST_BARROW = 32, 80, 23
# Three mines abreast, with lanes between them and in front.
SEAM_SIZE = (11, 6)
FALL_WIDTH = 3
CELLS_PER_GLADE = 800


@dataclass(frozen=True)
class Barrow:
    haunt: Haunt
    clearing: Area

    @property
    def mound(self) -> Area:
        return Area(self.clearing.centre[0] - 1, self.clearing.y + 2, 3, 3)

    @property
    def mouth(self) -> Cell:
        return self.mound.entrance(Facing.SOUTH)


@dataclass(frozen=True)
class Glade:
    area: Area
    # A kind of tile: "berries", "boulder" or "ore".
    find: str


@dataclass(frozen=True)
class Trail:
    cells: list[Cell]
    # Whether it is worn to bare earth, or is only a way through.
    worn: bool


@dataclass
class Layout:
    options: Options
    town: Town
    # The cliff's top in half cells, at each grid line. Empty where there is none.
    brink: list[int] = field(default_factory=list)
    # The waterfall's left column and its row.
    fall: Cell | None = None
    rivers: list[list[Knot]] = field(default_factory=list)
    pond: Area | None = None
    crag: Area | None = None
    landing: Area = field(init=False)
    seam: Area = field(init=False)
    quarry: Area = field(init=False)
    berries: Area = field(init=False)
    wood: Area = field(init=False)
    barrows: list[Barrow] = field(default_factory=list)
    glades: list[Glade] = field(default_factory=list)
    trails: list[Trail] = field(default_factory=list)

    @property
    def open_sites(self) -> list[Area]:
        return [self.landing, self.seam, self.quarry, self.berries, *(glade.area for glade in self.glades)]


def lay_out(options: Options) -> Layout:
    """A try in which something does not fit, or lies too far, is thrown away."""
    for attempt in count():
        with suppress(NoRoomError):
            return _Planner(options, attempt).plan()
    raise AssertionError


class _Planner:
    def __init__(self, options: Options, attempt: int) -> None:
        self._options, self._land, self._size = options, options.chosen_land, options.size
        self._dice = dice_for(options.land_seed, "layout", attempt)
        self._plan = Plan(self._size, self._size, detail=1)
        # From 0 on the smallest map to 1 on one of the usual size.
        self._room = min(1, (self._size - SMALLEST) / 32)
        spread = self._size // 8 - 3
        x = self._size // 2 + int(self._dice.integers(-spread, spread + 1))
        y = 14 + (self._size - SMALLEST) // 5 if self._land.cliff else round(self._size / 2 - 11 + 6 * self._room)
        self._layout = Layout(options, Town((x, y), pick(self._dice, (-1, 1))))
        self._sites = SiteMap(self._size, (x, y), self._dice)
        self._from_town = self._sites.away_from((x, y + 2))
        self._water: Mask = np.zeros_like(self._sites.taken)

    def plan(self) -> Layout:
        town = self._layout.town
        if self._land.cliff:
            self._raise_cliff()
        if self._land.river:
            self._run_river()
        self._sites.taken[cells_of(town.area)] = True
        self._bar(town.hall, town.beacon)
        self._site_needs()
        if not self._options.peaceful:
            self._site_barrows()
        self._site_glades()
        self._tread_trails()
        return self._layout

    def _raise_cliff(self) -> None:
        (x, y), lines = self._layout.town.heart, np.arange(self._size + 1.0)
        wander = noise(self._dice, lines, lines * 0, (7, 7)) * 1.3
        sweep = noise(self._dice, lines, lines * 0, (26, 26)) * 4 + 2
        # It draws back behind the town, and is level at the waterfall.
        tops = np.maximum(y - 12 + wander + sweep * np.clip((abs(lines - x) - 12) / 12, 0, 1), 1.5)
        if self._land.river:
            left = x - 1 + pick(self._dice, (-1, 1)) * int(self._dice.integers(16, 18 + int(4 * self._room)))
            if not 3 <= left <= self._size - FALL_WIDTH - 3:
                raise NoRoomError
            self._layout.fall = (left, round(tops[left]))
            freedom = np.clip((abs(lines - left - FALL_WIDTH / 2) - 2.5) / 4, 0, 1)
            tops = tops * freedom + round(tops[left]) * (1 - freedom)
        self._layout.brink = np.rint(tops * 2).astype(int).tolist()
        if abs(np.diff(self._layout.brink)).max() > 2:
            raise NoRoomError
        self._sites.taken |= self._plan.y < tops[1:] + 3.5
        self._sites.barred |= self._plan.y < tops[1:] + 5

    def _run_river(self) -> None:
        assert self._layout.fall
        (left, top), (town_x, town_y) = self._layout.fall, self._layout.town.heart
        middle = left + FALL_WIDTH / 2
        above: list[Knot] = [(middle, top + 1, 1.3), (middle, top - 2, 1.3)]
        below: list[Knot] = [(middle, top + 3, 1.6), (middle, top + 6, 1.6)]
        while above[-1][1] > -3:
            above.append((above[-1][0] + self._dice.uniform(-3.5, 3.5), above[-1][1] - 4, 1.4))
        outwards, drift = np.sign(middle - town_x), 0.0
        while below[-1][1] < self._size + 3:
            x, y, _ = below[-1]
            drift = drift * 0.4 + self._dice.uniform(-4, 4)
            x = min(max(x + drift, 3), self._size - 3)
            if y < town_y + 20:
                x = town_x + outwards * min(max((x - town_x) * outwards, 16), 23)
            below.append((x, y + 6, self._dice.uniform(1.6, 2 + 0.5 * self._room)))
        self._layout.rivers = [above, below]
        self._water = strokes(self._plan, [below]) < 1
        self._sites.taken |= self._water

    def _site_needs(self) -> None:
        layout, sites, near = self._layout, self._sites, self._from_town < SHORT_WALK - 6
        # A small map needs all of its south for the barrows.
        near &= self._plan.y < layout.town.heart[1] + 13 + 20 * self._room
        if self._land.cliff:
            at_foot = np.roll(self._plan.y < np.array(layout.brink[1:]) / 2 + 4, 3, axis=0)
            layout.quarry = sites.claim(5, 4, self._from_town, at_foot & near)
        if not self._land.river:
            layout.pond = sites.claim(self._land.pond * 2 + 1, self._land.pond * 2 - 1, self._about(18), near)
            self._water[cells_of(layout.pond)] = True
            self._bar(layout.pond)
        layout.landing = sites.claim(3, 4, self._from_town, grown(grown(self._water)) & self._in_line_with_water())
        layout.seam = sites.claim(*SEAM_SIZE, self._about(20 + 3 * self._room), near)
        if not self._land.cliff:
            x, y, width, _ = sites.claim(7, 9, self._about(15), near)
            layout.crag, layout.quarry = Area(x, y, width, 4), Area(x + 1, y + 5, width - 2, 4)
            self._bar(layout.crag.grown(1))
        layout.berries = sites.claim(6, 6, self._about(14), near)
        layout.wood = sites.claim(8, 9, self._about(17), near)
        self._bar(layout.wood)

    def _in_line_with_water(self) -> Mask:
        """A pond does not fill the corners of its site."""
        if self._layout.pond is None:
            return np.ones_like(self._water)
        x, y = self._layout.pond.centre
        return (abs(self._plan.x - x) < 2) | (abs(self._plan.y - y) < 2)

    def _site_barrows(self) -> None:
        layout, sites = self._layout, self._sites
        haunts = haunts_for(self._size)
        width, height, gap = 9 + 2 * min(2, int(5 * self._room)), 11 + int(2 * self._room), int(4 * self._room)
        for area in (layout.town.area, *layout.open_sites):
            sites.taken[cells_of(area.grown(gap))] = True
        farthest = min(self._size * 0.58, 52)
        from_beacon, crowding = sites.away_from(layout.town.heart), np.zeros_like(self._from_town)
        for haunt, reach in zip(haunts, np.linspace(NEAREST_BARROW + 5, farthest, len(haunts)), strict=True):
            area = sites.claim(width, height, abs(from_beacon - reach) + crowding, from_beacon > NEAREST_BARROW + 2)
            layout.barrows.append(barrow := Barrow(haunt, area))
            sites.taken[cells_of(area.grown(gap))] = True
            crowding += np.maximum(farthest * 0.8 - sites.away_from(area.centre), 0) * 0.6
            self._bar(barrow.mound.grown(2)._replace(height=5))

    def _site_glades(self) -> None:
        crowding = np.zeros_like(self._from_town)
        with suppress(NoRoomError):
            for number in range((self._size**2 - SMALLEST**2) // CELLS_PER_GLADE):
                width, height = int(self._dice.integers(8, 14)), int(self._dice.integers(7, 11))
                area = self._sites.claim(width + 4, height + 4, crowding).grown(-2)
                self._layout.glades.append(Glade(area, self._land.finds[number % len(self._land.finds)]))
                crowding += np.maximum(26 - self._sites.away_from(area.centre), 0)

    def _tread_trails(self) -> None:
        layout, wilds = self._layout, Wilds(self._plan, self._options)
        going = 14 + self._plan.wobble(f"{self._options.land_seed} going", 4) * 9
        going += 25 * (np.minimum(wilds.lakes, wilds.crags) < 1) * (self._from_town > 16) + 60 * self._water
        for area in (layout.berries, layout.seam, *(barrow.clearing.grown(2) for barrow in layout.barrows)):
            going[cells_of(area)] += 25
        if layout.fall:
            going += 200 * self._water * (self._plan.y < layout.fall[1] + 9)
        seam_foot = (layout.seam.centre[0], layout.seam.y + layout.seam.height - 1)
        quarry_foot = (layout.quarry.centre[0], layout.quarry.y + layout.quarry.height - 1)
        # Those that are worn come first, so that no road begins in the middle of a bare way.
        goals = [
            (seam_foot, SHORT_WALK, True),
            (layout.town.hall.entrance(Facing.SOUTH), SHORT_WALK, True),
            (layout.landing.centre, SHORT_WALK, True),
            *(((each.mouth[0], each.mouth[1] + 2), LONGEST_MARCH, True) for each in layout.barrows),
            *((glade.area.centre, np.inf, True) for glade in layout.glades if glade.find == "ore"),
            (quarry_foot, SHORT_WALK, False),
            (layout.berries.centre, SHORT_WALK - 8, False),
            *((glade.area.centre, np.inf, False) for glade in layout.glades if glade.find != "ore"),
        ]
        layout.trails = [Trail(self._sites.trail(goal, going, longest), worn) for goal, longest, worn in goals]

    def _about(self, reach: float) -> Field:
        return abs(self._from_town - reach)

    def _bar(self, *areas: Area) -> None:
        for area in areas:
            self._sites.barred[cells_of(area)] = True

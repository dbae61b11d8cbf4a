"""Draws a layout as fields and materials. Whatever is wild gives way to the layout's sites and trails."""

import numpy as np

from game.content.grid import Area
from game.mapmaking.fields import Field, Mask, grown
from game.mapmaking.noise import dice_for
from game.mapmaking.sandbox.layout import FALL_WIDTH, Layout, Trail
from game.mapmaking.sandbox.scarps import scarps_in
from game.mapmaking.sandbox.wilds import Wilds, ovals, strokes
from game.mapmaking.shapes import Knot, Plan, union

CELLS_PER_KNOT, SWAY = 3, 0.8
FORD_HALF_WIDTH = 1.6


class Sketch:
    """Fields are distances from an edge, and negative inside, but `forest`, which is how far into it a point lies."""

    def __init__(self, layout: Layout, detail: int = 4) -> None:
        options, town = layout.options, layout.town
        self._layout, self._land = layout, options.chosen_land
        self.plan = plan = Plan(options.size, options.size, detail)
        wilds, ragged = Wilds(plan, options), self._wobble("edges", 4)
        tops = np.array(layout.brink or [-99]) / 2
        self.below_brink = plan.y - np.interp(plan.x[0], np.arange(len(tops)), tops)
        self._roads = strokes(plan, [_knots(trail) for trail in layout.trails if trail.worn])
        self.trails = union(self._roads, strokes(plan, [_knots(trail) for trail in layout.trails if not trail.worn]))
        self.haunt = ovals(plan, [barrow.clearing for barrow in layout.barrows], 0.4, 2.7) + ragged * 0.45
        glade = plan.oval(town.heart[0], town.heart[1] + 5.5, self._land.glade, 14, 3).round(6)
        glades = union(glade + self._wobble("glade", 9) * 1.6, ovals(plan, layout.open_sites, 1.8)) + ragged * 1.1
        glades = union(glades, ovals(plan, [town.area, layout.seam, layout.landing, layout.quarry], 1, 8))
        wood = ovals(plan, [layout.wood], 1.5, 2.2) + ragged

        kept = union(glades - 0.5, self.haunt - 1.5, self.trails - 2.4, wood - 1, abs(self.below_brink - 1.5) - 4.5)
        # The shores that they leave wander too.
        kept += self._wobble("shores", 6) * 1.3 + ragged * 0.4 - 0.9
        self._river = self._rivers()
        pond = ovals(plan, filter(None, [layout.pond]), -0.5, 2) + ragged * 0.9
        lakes = _without(wilds.lakes, union(kept, self._river - 3))
        self.water = union(self._river, pond, lakes)
        crag = ovals(plan, filter(None, [layout.crag]), 0, 2.6) + ragged * 0.4
        needed = union(ovals(plan, [town.area, layout.wood, *layout.open_sites], 1.5, 8), self.haunt - 0.5)
        room = plan.per_cell(union(needed, self.trails - 2.2, self.water - 2, self.below_brink - 9)) > 0
        self.scarps = scarps_in(room, options.land_seed) if self._land.scarps else []
        self.cliffs = union(abs(self.below_brink - 1.4) - 1.4, strokes(plan, [each.face for each in self.scarps]))
        buttresses = ovals(plan, [end for scarp in self.scarps for end in scarp.ends], 0, 2) + ragged * 0.4
        self.rock = union(_without(wilds.crags, union(kept, self.water - 2, self.cliffs - 2)), crag, buttresses)

        rides = self.trails - self._land.ride
        meadows = -union(wilds.woods, self.haunt - 2.8 + ragged * 2 - self._land.woods * 2, wood)
        glades = np.maximum(glades, -wood - 1)
        self.forest = union(glades, self.haunt, rides, meadows, self.water - 0.7, self.rock - 0.6, self.cliffs - 0.5)

    def materials(self) -> dict[str, Mask]:
        plan, layout, forest, haunt, water = self.plan, self._layout, self.forest, self.haunt, self.water
        dapple = self._wobble("dapple", 5.5) * 0.9 + self._wobble("fine dapple", 2.4) * 0.75
        (x, y), hall = layout.town.heart, layout.town.hall
        courts = [Area(x - 2, y - 3, 5, 4), Area(hall.x + 1, hall.y + 3, 3, 2)]
        daises = [Area(each.mouth[0] - 2, each.mouth[1] - 1, 5, 3) for each in layout.barrows if each.haunt.dais]
        paving = union(ovals(plan, courts, 0.5, 2), ovals(plan, daises))
        # Bare earth shows from afar where there is ore, and where stone can be quarried.
        seams = [layout.seam, *(glade.area.grown(-2) for glade in layout.glades if glade.find == "ore")]
        scree = Area(layout.quarry.x - 2, layout.quarry.y - 2, layout.quarry.width + 4, 4)
        diggings = union(ovals(plan, seams, -0.3, 2.2), ovals(plan, [scree], 0, 2))
        # A road turns to broken paving as it nears a barrow.
        roads = self._roads - 0.8
        earth = union(np.maximum(roads, 3 - haunt), ovals(plan, courts, 1.1, 2), diggings + dapple * 0.5)
        ruins = union(np.maximum(roads + 0.15, haunt - 4), self._haunted("ruins"))
        beaches = (self._wobble("beaches", 9) > 0.3) | (ovals(plan, [layout.landing], 1.5) < 0)
        beaches &= (self.cliffs > 3) & (haunt > 2)
        return {
            "sunlight": (dapple > 0) & (forest < -1.5) & (haunt > 3),
            "shade": (forest + dapple * 0.8 > -0.9) & (water > 1) | (haunt + dapple < 2.5),
            "gloom": (forest + dapple * 0.6 > 1.2) | (abs(haunt + 3) + dapple * 1.5 > 1.8) & (haunt < 1.5),
            "sand": beaches & self._near(water < -0.8, 2) & (water + dapple * 0.4 < 1.1) & (water > -1.5),
            "dirt": union(earth, self._haunted("dirt")) + self._wobble("verges", 2.5) * 0.2 < 0,
            "cobbles": paving < 0,
            "ruins": (ruins + self._wobble("decay", 1.6) * 0.45 < 0) & (paving > 0),
            "rock": self.rock < 0,
            "water": water < 0,
            "depths": water + dapple * 0.3 < -np.where(self._river < 0, 0.95, 1.7),
            "ford": (self.trails < FORD_HALF_WIDTH) & (water < 2),
        }

    def _rivers(self) -> Field:
        river = strokes(self.plan, self._layout.rivers)
        if self._layout.fall is None:
            return river
        left, row = self._layout.fall
        plunge_pool = self.plan.oval(left + FALL_WIDTH / 2, row + 3.9, 3, 2.2).round(6)
        # The banks must meet the waterfall's sides exactly, so they stop wandering near it.
        freedom = np.clip(abs(self.plan.y - row) / 5 - 0.4, 0, 1)
        return union(river, plunge_pool) + self._wobble("banks", 3) * 0.5 * freedom

    def _haunted(self, material: str) -> Field:
        lines = [
            [(barrow.mouth[0] + 0.5 + x, barrow.mouth[1] + y, half_width) for x, y, half_width in line]
            for barrow in self._layout.barrows
            if barrow.haunt.material == material
            for line in barrow.haunt.ground
        ]
        return strokes(self.plan, lines)

    def _near(self, mask: Mask, cells: int) -> Mask:
        for _ in range((cells + 1) * self.plan.detail):
            mask = grown(mask)
        return mask

    def _wobble(self, name: str, grain: float) -> Field:
        return self.plan.wobble(f"{self._layout.options.land_seed} {name}", grain)


def _knots(trail: Trail) -> list[Knot]:
    cells = [*trail.cells[:-1:CELLS_PER_KNOT], trail.cells[-1]]
    # A way that is found cell by cell runs dead straight unless it is nudged.
    nudges = dice_for(*cells[0]).uniform(-SWAY, SWAY, (len(cells), 2))
    nudges[[0, -1]] = 0
    knots: list[Knot] = [(x, y, 0) for x, y in (nudges + cells + 0.5).tolist()]
    # A stroke needs some length.
    return knots if len(knots) > 1 else [*knots, (knots[0][0] + 0.1, knots[0][1], 0)]


def _without(shape: Field, hole: Field, rounding: float = 3) -> Field:
    """With the corners of the cut rounded off."""
    overlap = np.maximum(rounding - abs(shape + hole), 0)
    return np.asarray(np.maximum(shape, -hole) + overlap * overlap / (4 * rounding))

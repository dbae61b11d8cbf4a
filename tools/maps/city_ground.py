"""Lays the tiles of the city's country, in the middle of as much wilderness as the map has room for."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.content.grid import Area, Cell
from game.content.tmx_cells import MAX_SIDE
from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import Catalog
from game.mapmaking.fields import Field, Mask, coordinates, grown
from game.mapmaking.noise import dice_for
from game.mapmaking.planting import DECOR, FEATURES, sow_flowers, strew
from game.mapmaking.shapes import Plan, union
from tools.art.sheet import ASSETS
from tools.maps.city_bridges import dress_bridges
from tools.maps.city_plan import SQUARE_RADIUS, CityPlan, Line, Patch
from tools.maps.city_streets import dress_streets

TILESETS = ("ground", "water", "decor", "props", "trees", "groves", "wayside", "bridges", "town")
# Distances are worked out only this far from a shape.
FAR = 12
BUSHES, SEAMS = 30, 14
# What grows in clumps on the open grass, and the cells from one clump to the next.
THICKETS = {"undergrowth": 4, "oxeyes": 6, "gorse": 3.5, "lupins": 5, "kingcups": 7}
CRAG_RADIUS, POND_RADIUS = 3, 4.2


class QuickLayers(Layers):
    """Each cell's luck is drawn beforehand, which is many times quicker than a die for each tile."""

    def __init__(self, size: int) -> None:
        super().__init__(Catalog(ASSETS / "tilesets", TILESETS), size, size, "city")
        middle = slice((MAX_SIDE - size) // 2, (MAX_SIDE + size) // 2)
        self.luck = dice_for("city luck").random((MAX_SIDE, MAX_SIDE))[middle, middle]

    def _put_one_of(self, layer: str, x: int, y: int, gids: Sequence[int]) -> None:
        if layer not in self.grids:
            self.grids[layer] = np.zeros((self.height, self.width), np.int64)
        self.grids[layer][y, x] = gids[int(self.luck.item(y, x) * 1e6) % len(gids)]


class CityGround:
    """Its shapes are in the country's own cells, and its masks cover the whole map."""

    def __init__(self, plan: CityPlan, size: int) -> None:
        self._plan, self.layers = plan, QuickLayers(size)
        self.margin = (size - plan.country.side) // 2
        self.country = Area(self.margin, self.margin, plan.country.side, plan.country.side).slices
        self._sheet = sheet = Plan(size, size, detail=2)
        sheet.x, sheet.y = sheet.x - self.margin, sheet.y - self.margin
        self._columns, self._rows = (axis - self.margin for axis in coordinates(size, size))

        ragged = sheet.wobble("city edges", 4)
        squares = self._discs(Patch(*ward.square, SQUARE_RADIUS) for ward in plan.wards)
        paving = union(self._strokes(plan.avenues), squares, self._discs([Patch(*plan.wards[0].square, 6)]))
        self._paving = paving
        streets = union(paving - 0.2, self._strokes(plan.lanes + plan.trails))
        river = self._strokes([plan.country.river]) + ragged * 0.5
        ponds = np.maximum(self._workings("pond", radius=POND_RADIUS) + ragged * 0.9, 1.5 - streets)
        rock = np.maximum(self._workings("crag", radius=CRAG_RADIUS) + ragged * 0.7, 1.5 - streets)
        haunts = self._discs(Patch(x + 1.5, y + 3, 6.5) for _, _, (x, y) in plan.haunts) + ragged
        boroughs = self._discs(Patch(*ward.square, 36) for ward in plan.wards)
        workings = self._discs(patch for ward in plan.wards for patch in ward.workings.values())
        settled = union(boroughs, workings - 3, paving - 8) + ragged * 1.2
        wilds = sheet.wobble("city wilds", 30) * 9 + sheet.wobble("city groves", 9) * 3
        lakes = np.maximum(wilds + 6.5, 6 - union(settled, haunts, streets, river))
        water = union(river, ponds, lakes)
        forest = union(settled, haunts, streets - 1.5, water - 1, wilds + 2.5)
        woods = self._workings("wood", "copse") + ragged
        dapple = sheet.wobble("city dapple", 5.5) * 0.9 + ragged * 0.6
        self._materials = {
            "sunlight": (dapple > 0.1) & (forest < -1.5) & (woods > 1) & (haunts > 3),
            "shade": (forest + dapple > -0.5) | (woods + dapple < -1) | (haunts < 1),
            "gloom": (forest + dapple > 2.5) | (haunts + dapple < -2),
            "sand": (water + dapple < 0.9) & (water > -1.5) & (streets > 1),
            "dirt": union(streets, self._workings("crag") + ragged * 0.8) < 0,
            "cobbles": paving < 0,
            "ruins": haunts + ragged < -4,
            "rock": rock < 0,
            "water": water < 0,
            "depths": water + dapple * 0.3 < -1.4,
        }
        self.layers.lay_ground(self._materials)
        self._forest, self._woods, self._haunts = map(sheet.per_cell, (forest, woods, haunts))
        # How far each cell is from a street.
        self.streets = sheet.per_cell(streets)
        self.water = self.layers.terrain() == "water"
        self._bridges = (self.streets < 0.4) & grown(self.water) & (sheet.per_cell(river) < 2)
        self.dry = ~np.isin(self.layers.terrain(), ("water", "rock")) & ~self._bridges
        self.open = self.dry & (self._forest < -1)

    def finish(self, built: Mask, doors: Mask) -> Layers:
        """Both masks are of the country alone."""
        built, doors = np.pad(built, self.margin), np.pad(doors, self.margin)
        self._materials["dirt"] |= doors.repeat(2, axis=0).repeat(2, axis=1)
        self.layers.grids.clear()
        self.layers.lay_ground(self._materials)
        self._put("bridges", self._bridges, ["flags"])
        terrain = self.layers.terrain()
        beside = sliding_window_view(np.pad(built, 1), (3, 3)).any(axis=(2, 3))
        clear = ~beside & (self.streets > 0.6)
        self._strew(terrain, clear)
        dress_bridges(self.layers, self._bridges)
        self._plant(clear & (terrain == "grass"))
        for ward in self._plan.wards:
            self._scatter("berries", BUSHES, ward.workings["thicket"], ~grown(built) & self.dry & (self.streets > 0))
            self._scatter("ore", SEAMS, ward.workings["crag"], self.dry & ~doors & (self.streets > 0))
        paved = self._sheet.per_cell(self._paving) < -0.4
        squares = [self.on_map((int(ward.square[0]), int(ward.square[1]))) for ward in self._plan.wards]
        dress_streets(self.layers, built, doors, paved & self.dry, squares)
        return self.layers

    def on_map(self, cell: Cell) -> Cell:
        return cell[0] + self.margin, cell[1] + self.margin

    def _strew(self, terrain: np.typing.NDArray[np.str_], clear: Mask) -> None:
        layers, grass, water = self.layers, terrain == "grass", terrain == "water"
        lawn = clear & ~grown(~grass)
        meadow = lawn & (self._forest < 0) & (self._haunts > 2)
        strew(layers, meadow, {"tufts": 0.08})
        sow_flowers(layers, meadow & (self._woods > 0), drifts=40 * len(self._plan.wards))
        for kind, spread in THICKETS.items():
            clumps = self._sheet.per_cell(self._sheet.wobble(f"city {kind}", spread)) > 0.62
            strew(layers, meadow & clumps & (self._woods > 0), {kind: 0.5})
        eaves = (abs(self._forest) < 1.5) | (self._woods < 0)
        strew(layers, lawn & eaves, {"ferns": 0.14, "undergrowth": 0.1, "mushrooms": 0.03})
        strew(layers, clear & ~water & grown(water), {"reeds": 0.25, "rushes": 0.15})
        strew(layers, (terrain == "dirt") & grown(grown(terrain == "rock")), {"pebbles": 0.5})
        self._put(DECOR, lawn & (self._haunts < 0) & (layers.luck > 0.75), ["bones", "barrow caps"])

    def _plant(self, grass: Mask) -> None:
        luck, columns, rows = self.layers.luck, self._columns, self._rows
        # A chequerboard blocks walkers. The wards' own woods have rides between their rows.
        wild = grass & (self._forest > 0) & ((columns + rows) % 2 == 0) & (luck < 0.88)
        spaced = grass & (rows % 2 == 0) & ((columns + rows // 2) % 2 == 0)
        pines = self._sheet.per_cell(self._sheet.wobble("city pines", 14)) > 0
        self._put(FEATURES, wild & pines, ["pine", "dark pine", "dark pine"])
        self._put(FEATURES, wild & ~pines, ["oak", "dark oak", "dark oak", "pine"])
        self._put(FEATURES, spaced & (self._woods < 0), ["oak", "oak", "pine", "pine", "birch"])
        self._put(FEATURES, spaced & (abs(self._haunts + 1) < 1) & (luck < 0.6), ["dead tree"])
        verges = spaced & (self.streets < 2) & (self._woods > 0) & (self._haunts > 8) & (luck < 0.22)
        self._put(FEATURES, verges, ["cherry", "may", "birch", "oak"])

    def _scatter(self, kind: str, count: int, patch: Patch, where: Mask) -> None:
        reach = np.hypot(self._columns - patch.x, self._rows - patch.y) + self.layers.luck * 4
        where = np.pad((where & (self.layers.grids[FEATURES] == 0))[self.country], self.margin)
        reach = np.where(where, reach, np.inf)
        self._put(FEATURES, reach < np.partition(reach, count, axis=None)[count], [kind])

    def _put(self, layer: str, where: Mask, kinds: Sequence[str]) -> None:
        for y, x in np.argwhere(where).tolist():
            self.layers.put(layer, x, y, kinds[int(self.layers.luck.item(y, x) * 1e4) % len(kinds)])

    def _workings(self, *names: str, radius: float = 0) -> Field:
        patches = (ward.workings[name] for ward in self._plan.wards for name in names)
        return self._discs(patch._replace(radius=radius or patch.radius) for patch in patches)

    def _discs(self, patches: Iterable[Patch]) -> Field:
        return self._strokes([[(x, y, radius), (x + 0.1, y, radius)] for x, y, radius in patches])

    def _strokes(self, lines: Iterable[Line]) -> Field:
        field = np.full(self._sheet.x.shape, float(FAR))
        for line in lines:
            knots = np.array(line)
            points, reach = knots[:, :2] + self.margin, knots[:, 2].max() + FAR + 1
            piece, where = self._sheet.part(*(points.min(axis=0) - reach), *(points.max(axis=0) + reach))
            field[where] = np.minimum(field[where], piece.stroke(line))
        return field.round(6)

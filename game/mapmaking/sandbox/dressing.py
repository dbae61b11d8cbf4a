"""Lays a sketch's tiles, and then everything that grows or lies on them."""

import numpy as np

from game.content.grid import Area
from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import Catalog
from game.mapmaking.fields import Field, Mask, grown, shifted
from game.mapmaking.noise import dice_for
from game.mapmaking.planting import FEATURES, plant_forest, replant, sow_flowers, strew
from game.mapmaking.sandbox.landmarks import Landmarks
from game.mapmaking.sandbox.layout import FALL_WIDTH, Layout
from game.mapmaking.sandbox.site_map import cells_of
from game.mapmaking.sandbox.sketch import Sketch
from game.mapmaking.sandbox.wilds import ovals

CELLS_PER_DRIFT, CELLS_PER_LONE_TREE = 14, 70
# From the top-left of a seam: a cell of ore for each of its three mines.
SEAM_CORES = ((1, 2), (5, 1), (9, 2))
FINDS = {"berries": 6, "boulder": 7}


def dressed(layout: Layout, catalog: Catalog) -> Layers:
    options, sketch = layout.options, Sketch(layout)
    layers = Layers(catalog, options.size, options.size, options.land_seed)
    layers.lay_ground(sketch.materials())
    if layout.brink:
        layers.lay_cliff(layout.brink)
    for scarp in sketch.scarps:
        layers.lay_cliff(scarp.brink, scarp.left)
    if layout.fall:
        layers.lay_waterfall(*layout.fall, FALL_WIDTH)
    _Dresser(layers, layout, sketch).dress()
    return layers


class _Dresser:
    def __init__(self, layers: Layers, layout: Layout, sketch: Sketch) -> None:
        self._layers, self._layout, self._plan, self._land = layers, layout, sketch.plan, layout.options.chosen_land
        self._forest, self._haunt, self._trails = map(self._plan.per_cell, (sketch.forest, sketch.haunt, sketch.trails))
        self._terrain = layers.terrain()
        self._built = self._mask(layout.town.hall, layout.town.beacon, *(each.mound for each in layout.barrows))
        fronts = [Area(each.mouth[0] - 2, each.mouth[1] - 4, 5, 7) for each in layout.barrows]
        self._kept_clear = (self._trails < 1.2) | self._mask(
            layout.town.area, layout.seam.grown(1), layout.landing, layout.quarry, *fronts
        )
        # Grass that shares its cell with the edge of a path, a bank or a cliff is left alone.
        edges = ("dirt", "cobbles", "ruins", "sand", "rock", "water", "cliffs")
        edged = np.any([layers.grids[name] > 0 for name in edges if name in layers.grids], axis=0)
        self._lawn = (self._terrain == "grass") & ~edged & ~self._built

    def dress(self) -> None:
        layers, forest, land = self._layers, self._forest, self._land
        self._strew()
        darkness = np.maximum(np.clip(forest / 5 + 0.15, 0, 0.7) + land.darkness, np.clip(1.7 - self._haunt / 4, 0, 1))
        plant_forest(layers, (self._terrain == "grass") & ~self._kept_clear & (forest > 0), darkness, land.pines)
        self._lay_ore()
        landmarks = Landmarks(layers, self._layout.town.heart, self._built, self._kept_clear)
        self._stock_town(landmarks)
        self._haunt_clearings(landmarks)
        self._stock_wilds(landmarks)

    def _strew(self) -> None:
        layers, terrain, lawn = self._layers, self._terrain, self._lawn
        grass, water, rock = terrain == "grass", terrain == "water", terrain == "rock"
        sunny = lawn & (self._forest < -0.5) & (self._haunt > 2)
        strew(layers, sunny, {"tufts": 0.09, "pebbles": 0.008})
        sow_flowers(layers, sunny, drifts=int(sunny.sum()) // CELLS_PER_DRIFT)
        eaves = {"ferns": 0.18, "undergrowth": 0.14, "mushrooms": 0.04, "stump": 0.012, "fallen log": 0.012}
        strew(layers, lawn & (abs(self._forest) < 1.5), eaves)
        strew(layers, grass & shifted(rock, 0, 1), {"pebbles": 0.3, "ferns": 0.15, "undergrowth": 0.2})
        strew(layers, (terrain == "dirt") & grown(grown(rock)), {"pebbles": 0.6})
        strew(layers, grass & grown(water) & ~grown(rock), {"reeds": 0.3, "pebbles": 0.08})
        strew(layers, grown(terrain == "ford") & np.isin(terrain, ("dirt", "grass")), {"pebbles": 0.9})
        if not self._land.river:
            sheltered = self._plan.per_cell(self._plan.wobble(f"{layers.seed} lilies", 7)) > 0.1
            strew(layers, sheltered & ~grown(~water) & grown(grown(grown(~water))), {"lily pads": 0.4})

    def _lay_ore(self) -> None:
        seam = self._layout.seam
        far = self._mask(*(glade.area.grown(-2) for glade in self._layout.glades if glade.find == "ore"))
        beds = (self._mask(seam._replace(height=seam.height - 1)) | far) & (self._terrain == "dirt")
        ore = beds & (dice_for(self._layers.seed, "ore").random(beds.shape) < 0.33)
        for x, y in SEAM_CORES:
            ore[seam.y + y, seam.x + x] = True
        for y, x in np.argwhere(ore).tolist():
            self._layers.put(FEATURES, x, y, "ore")

    def _stock_town(self, landmarks: Landmarks) -> None:
        layout, land = self._layout, self._land
        near = (landmarks.walk < 28) & (self._haunt > 3)
        first = land.bushes * 2 // 3
        landmarks.cluster(["berries"], first, layout.berries.centre, near)
        landmarks.cluster(["berries"], land.bushes - first, landmarks.somewhere(near & (landmarks.walk < 17)), near)
        heaps = land.boulders // 6
        landmarks.cluster(["boulder"], land.boulders - 3 * heaps, (layout.quarry.centre[0], layout.quarry.y - 1), near)
        for _ in range(heaps):
            landmarks.cluster(["boulder"], 3, landmarks.somewhere(near), near)

    def _haunt_clearings(self, landmarks: Landmarks) -> None:
        layers = self._layers
        soft = np.isin(self._terrain, ("grass", "dirt")) & (layers.grids.get("ruins", 0) == 0)
        for barrow in self._layout.barrows:
            clearing = self._distance_from(barrow.clearing)
            strew(layers, soft & (clearing < 0.5), barrow.haunt.litter)
            if barrow.haunt.hedge:
                replant(layers, clearing < 3, barrow.haunt.hedge)
            for kind, count in barrow.haunt.landmarks.items():
                landmarks.scatter([kind], count, clearing < 0.5)

    def _stock_wilds(self, landmarks: Landmarks) -> None:
        for glade in self._layout.glades:
            if glade.find in FINDS:
                landmarks.cluster([glade.find], FINDS[glade.find], glade.area.centre, self._mask(glade.area.grown(1)))
        wild = self._lawn & (self._haunt > 3) & ~self._kept_clear
        landmarks.scatter(self._land.lone_trees, int((wild & (self._forest < 0)).sum()) // CELLS_PER_LONE_TREE, wild)
        scree = wild & grown(grown(grown(self._terrain == "rock")))
        landmarks.scatter(["boulder", "boulder", "pine"], int(scree.sum()) // 14, scree)

    def _distance_from(self, area: Area) -> Field:
        return self._plan.per_cell(ovals(self._plan, [area], 0.4, 2.7))

    def _mask(self, *areas: Area) -> Mask:
        mask = np.zeros(self._terrain.shape, bool)
        for area in areas:
            mask[cells_of(area)] = True
        return mask

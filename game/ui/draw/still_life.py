"""All that stands still, chunk by chunk. The chunks near the view take turns to be looked at again."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from pygame import Rect

from game.content.grid import Area, Cell
from game.content.map_art import MapArt
from game.content.seasons import Season
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.buildings import Circumstances, building_figures, buildings_in
from game.ui.draw.chunks import CHUNK, chunk_area, chunks_under, span_of
from game.ui.draw.dooryards import Dooryards
from game.ui.draw.figure import Figure, Figures, precedence
from game.ui.draw.ground import Ground
from game.ui.draw.hearths import hearths
from game.ui.draw.loose_things import loose_figures
from game.ui.draw.movers import Cast, Movers
from game.ui.draw.plants import Plants
from game.ui.draw.rota import Rota
from game.ui.draw.tiles import TileImages
from game.ui.latest import Latest

# How far outside the view something can stand and still show in it.
SPILL = 7 * TILE
# Of looking at a chunk, and at a building in it. A pile costs 1.
CHUNK_COST, BUILDING_COST = 10, 5
# Of looking at a chunk in a new season, when its trees and roofs may have to be recoloured.
NEW_SEASON_COST = 150


class _Survey(NamedTuple):
    """Of the things whose first cell is in one chunk."""

    figures: Figures
    trees: Figures
    # Those that the night does not darken.
    glows: Figures
    flames: Movers
    smoke: Movers
    land_revision: int
    season: Season | None


_UNSEEN = _Survey(Figures(), Figures(), Figures(), b"", b"", -1, None)


class Changes(NamedTuple):
    picture: list[Rect]
    glows: list[Rect]


class StillLife:
    def __init__(self, sim: Simulation, art: MapArt, cast: Cast) -> None:
        self._sim, self._tiles, self._cast = sim, TileImages(art), cast
        self._tiled_features = art.features(sim.world.bounds[2:])
        self.ground = self._lay_ground()
        self._plants = Plants(sim, self._tiled_features)
        self._dooryards = Dooryards(sim)
        self._rota = Rota()
        self._surveys: dict[Point, _Survey] = {}
        # An ordered set.
        self._changed: dict[Point, None] = {}
        # Of the buildings, as they were at a revision.
        self._areas: dict[int, Area] = {}
        self._revision = -1
        self._occupied: Latest[set[Cell]] = Latest()
        self._hearths: Latest[Movers] = Latest()
        self._hearth_changes = 0

    def look(self, view: Rect, beat: object, dark: bool, seconds: float, budget: int | None) -> Changes:
        """At chunks that have not been seen since `beat` changed: all of them, or as many as `budget` pays for."""
        sim, changes = self._sim, Changes([], [])
        if self.ground.season is not sim.world.season:
            self.ground = self._lay_ground()
        near = view.inflate(CHUNK, CHUNK).clip(area_rect(sim.world.bounds))
        self._rota.follow(span_of(near), (beat, dark, sim.world.season))
        self._notice_new_and_gone()
        now = Circumstances(dark, seconds, partial(self._occupied.get, sim.revision, self._cells_with_people))
        if budget is None:
            self._rota.visit_all(partial(self._survey, now, changes))
        else:
            self._rota.visit_some(partial(self._survey, now, changes), budget)
        return changes

    def hurry(self, area: Area) -> None:
        """It is looked at in the next frame, with the walls or roads that may join it."""
        self._rota.hurry(chunks_under(area_rect(area.grown(1))))

    def knows(self, chunk: Point) -> bool:
        return chunk in self._surveys

    def figures_in(self, rect: Rect) -> list[Figure]:
        """Back to front, as are the trees."""
        return sorted((each for survey in self._around(rect) for each in survey.figures.touching(rect)), key=precedence)

    def trees_in(self, rect: Rect) -> list[Figure]:
        return sorted((each for survey in self._around(rect) for each in survey.trees.touching(rect)), key=precedence)

    def glows_in(self, rect: Rect) -> list[Figure]:
        return [each for survey in self._around(rect) for each in survey.glows.touching(rect)]

    def hearths_near_view(self, *, smoke: bool) -> Movers:
        def gather() -> Movers:
            surveys = (self._surveys.get(chunk, _UNSEEN) for chunk in self._rota.span.cells())
            return b"".join(each.flames + each.smoke if smoke else each.flames for each in surveys)

        return self._hearths.get((self._rota.span, self._hearth_changes, smoke), gather)

    def take_changed(self) -> Iterator[tuple[Point, list[Figure]]]:
        """The trees and figures of each chunk near the view that has changed since it was last taken."""
        for chunk in list(filter(self._rota.span.holds, self._changed)):
            del self._changed[chunk]
            yield chunk, self._surveys[chunk].trees.all + self._surveys[chunk].figures.all

    def untouched_grounds(self) -> tuple[Ground, Ground]:
        """In this season, and with still water: one with nothing growing on it, and one as the map was drawn."""
        drawn, season = self._tiled_features, self.ground.season
        return Ground(self._tiles, np.zeros_like(drawn), drawn, season), Ground(self._tiles, drawn, drawn, season)

    def _lay_ground(self) -> Ground:
        return Ground(self._tiles, self._sim.routes.features, self._tiled_features, self._sim.world.season)

    def _around(self, rect: Rect) -> list[_Survey]:
        chunks = chunks_under(rect.inflate(2 * SPILL, 2 * SPILL))
        return [self._surveys[chunk] for chunk in chunks if chunk in self._surveys]

    def _notice_new_and_gone(self) -> None:
        buildings = self._sim.world.buildings
        if self._revision != self._sim.revision and self._areas.keys() != buildings.keys():
            before, self._areas = self._areas, {each.id: each.area for each in buildings.values()}
            for _, area in before.items() ^ self._areas.items() if self._surveys else ():
                self.hurry(area)
        self._revision = self._sim.revision

    def _cells_with_people(self) -> set[Cell]:
        return {pawn.cell for pawn in self._sim.world.pawns.values()}

    def _survey(self, now: Circumstances, changes: Changes, chunk: Point) -> int:
        """Returns its cost."""
        sim, before = self._sim, self._surveys.get(chunk, _UNSEEN)
        area = chunk_area(chunk).overlap(sim.world.bounds)
        if before.land_revision != sim.land.revision:
            changes.picture.extend(self.ground.follow(sim.routes.features, chunk))
        buildings, loose = buildings_in(sim, area), list(loose_figures(sim, area, now.dark))
        figures = [each for building in buildings for each in building_figures(sim, building, now)]
        figures += (*loose, *self._dooryards.figures(buildings), *self._plants.figures(area))
        flames, smoke = hearths(sim, buildings, self._cast)
        self._hearth_changes += (flames, smoke) != (before.flames, before.smoke)
        self._surveys[chunk] = before._replace(
            flames=flames, smoke=smoke, land_revision=sim.land.revision, season=sim.world.season
        )
        if figures != before.figures.all or self.ground.trees_in(chunk) != before.trees.all:
            self._take_figures(chunk, figures, changes)
        turned = before.season is not sim.world.season
        return CHUNK_COST + BUILDING_COST * len(buildings) + len(loose) + NEW_SEASON_COST * turned

    def _take_figures(self, chunk: Point, figures: list[Figure], changes: Changes) -> None:
        before, trees = self._surveys[chunk], self.ground.trees_in(chunk)
        for figure in set(figures).symmetric_difference(before.figures.all):
            changes.picture.append(figure.rect)
            if figure.bright:
                changes.glows.append(figure.rect)
        standing = before.trees if trees == before.trees.all else Figures(trees)
        if trees and not before.trees.all:
            # They may stand in front of something that has been painted next door.
            changes.picture.extend(each.rect for each in self._hidden_by(standing))
        glows = Figures(each for each in figures if each.bright)
        self._surveys[chunk] = before._replace(figures=Figures(figures), trees=standing, glows=glows)
        self._changed[chunk] = None

    def _hidden_by(self, trees: Figures) -> list[Figure]:
        near = self.figures_in(trees.rects[0].unionall(trees.rects))
        return [figure for figure in near if figure.rect.collidelist(trees.rects) >= 0]

"""All that stands still, chunk by chunk. The chunks near the view take turns to be looked at again."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from pygame import Rect

from game.content.grid import Area, Cell
from game.content.map_art import MapArt
from game.model.clock import TICKS_PER_HOUR
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.buildings import Moment, building_figures, buildings_in, hearths, loose_figures
from game.ui.draw.chunks import CHUNK, chunk_area, chunks_under, from_the_middle, span_of
from game.ui.draw.figure import Figure, Figures, precedence
from game.ui.draw.ground import Ground
from game.ui.draw.movers import Cast, Movers
from game.ui.draw.plants import plant_figures
from game.ui.draw.tiles import TileImages
from game.ui.latest import Latest

# How far outside the view something can stand and still show in it.
SPILL = 7 * TILE
# A frame looks at so much, and so at all of a village and at a part of a city. A building counts as several piles.
SHARE = 160
CHUNK_COST, BUILDING_COST = 10, 5
# Of those that have come into view, or that an order has changed.
URGENT_CHUNKS_PER_FRAME = 6


_Kept = Latest[list[Figure]]


class _Survey(NamedTuple):
    """Of the things whose first cell is in one chunk."""

    figures: Figures
    trees: Figures
    # Those that the night does not darken.
    glows: Figures
    flames: Movers
    smoke: Movers


_UNSEEN = _Survey(Figures(), Figures(), Figures(), b"", b"")


class Changes(NamedTuple):
    picture: list[Rect]
    glows: list[Rect]


class StillLife:
    def __init__(self, sim: Simulation, art: MapArt, cast: Cast) -> None:
        self._sim, self._tiles, self._cast = sim, TileImages(art), cast
        self._tiled_features = art.features(sim.world.bounds[2:])
        self.ground = self._lay_ground()
        self._land: defaultdict[Point, tuple[_Kept, _Kept]] = defaultdict(lambda: (Latest(), Latest()))
        self._surveys: dict[Point, _Survey] = {}
        self._seen_at: dict[Point, object] = {}
        self._span = Area(0, 0, 0, 0)
        # The chunks near the view. The first has waited longest.
        self._queue: deque[Point] = deque()
        # Ordered sets.
        self._urgent: dict[Point, None] = {}
        self._changed: dict[Point, None] = {}
        self._allowance = 0.0
        self._areas: dict[int, Area] = {}
        self._revision = -1
        self._occupied: Latest[set[Cell]] = Latest()
        self._hearths: Latest[Movers] = Latest()
        self._hearth_changes = 0

    def look(self, view: Rect, beat: object, dark: bool, seconds: float, shares: float) -> Changes:
        """At chunks that have not been seen since `beat` changed, for so many frames' shares of them."""
        if self.ground.season is not self._sim.world.season:
            self.ground = self._lay_ground()
        self._queue_up(span_of(view.inflate(CHUNK, CHUNK).clip(area_rect(self._sim.world.bounds))))
        self._notice_new_and_gone()
        occupied = partial(self._occupied.get, self._sim.revision, self._cells_with_people)
        moment, stamp, changes = Moment(dark, seconds, occupied), (beat, dark, self.ground), Changes([], [])
        for chunk in list(islice(self._urgent, None if shares == math.inf else URGENT_CHUNKS_PER_FRAME)):
            self._survey(chunk, moment, changes)
            del self._urgent[chunk]
        # A chunk may cost more than a share, and is then paid off in the frames that follow.
        self._allowance = min(self._allowance, 0) + SHARE * shares
        while self._allowance > 0 and not self._urgent and self._queue and self._seen_at.get(self._queue[0]) != stamp:
            self._allowance -= self._survey(self._queue[0], moment, changes)
            self._seen_at[self._queue[0]] = stamp
            self._queue.rotate(-1)
        return changes

    def hurry(self, area: Area) -> None:
        """It is looked at in the next frame, with the walls or roads that may join it."""
        self._urgent |= dict.fromkeys(filter(self._span.holds, chunks_under(area_rect(area.grown(1)))))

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
        surveys = (self._surveys.get(chunk, _UNSEEN) for chunk in sorted(self._queue))
        hearths = (each.flames + each.smoke if smoke else each.flames for each in surveys)
        return self._hearths.get((self._span, self._hearth_changes, smoke), lambda: b"".join(hearths))

    def take_changed(self) -> Iterator[tuple[Point, list[Figure]]]:
        """The trees and figures of each chunk near the view that has changed since it was last taken."""
        for chunk in list(filter(self._span.holds, self._changed)):
            del self._changed[chunk]
            yield chunk, self._surveys[chunk].trees.all + self._surveys[chunk].figures.all

    def _lay_ground(self) -> Ground:
        return Ground(self._tiles, self._sim.routes.features, self._tiled_features, self._sim.world.season)

    def _around(self, rect: Rect) -> list[_Survey]:
        chunks = chunks_under(rect.inflate(2 * SPILL, 2 * SPILL))
        return [self._surveys[chunk] for chunk in chunks if chunk in self._surveys]

    def _queue_up(self, span: Area) -> None:
        if span != self._span:
            arrived = [chunk for chunk in from_the_middle(span) if not self._span.holds(chunk)]
            self._span, self._queue = span, deque([*filter(span.holds, self._queue), *arrived])
            self._urgent = dict.fromkeys([*filter(span.holds, self._urgent), *arrived])

    def _notice_new_and_gone(self) -> None:
        buildings = self._sim.world.buildings
        if self._revision != self._sim.revision and self._areas.keys() != buildings.keys():
            before, self._areas = self._areas, {each.id: each.area for each in buildings.values()}
            for _, area in before.items() ^ self._areas.items() if self._surveys else ():
                self.hurry(area)
        self._revision = self._sim.revision

    def _cells_with_people(self) -> set[Cell]:
        return {pawn.cell for pawn in self._sim.world.pawns.values()}

    def _survey(self, chunk: Point, moment: Moment, changes: Changes) -> int:
        """Returns its cost."""
        sim, before = self._sim, self._surveys.get(chunk, _UNSEEN)
        area = chunk_area(chunk).overlap(sim.world.bounds)
        buildings, loose = buildings_in(sim, area), list(loose_figures(sim, area, moment.dark))
        figures = [each for building in buildings for each in building_figures(sim, building, moment)]
        figures += (*loose, *self._plants_in(chunk, area, changes))
        flames, smoke = hearths(sim, buildings, self._cast)
        self._hearth_changes += (flames, smoke) != (before.flames, before.smoke)
        self._surveys[chunk] = before._replace(flames=flames, smoke=smoke)
        if figures != before.figures.all or self.ground.trees_in(chunk) != before.trees.all:
            self._take_figures(chunk, figures, changes)
        return CHUNK_COST + BUILDING_COST * len(buildings) + len(loose)

    def _plants_in(self, chunk: Point, area: Area, changes: Changes) -> list[Figure]:
        """Plants grow slowly, so they are looked at once an hour, or when the land there changes."""
        sim, (land, plants) = self._sim, self._land[chunk]

        def look_at_land() -> list[Figure]:
            changes.picture.extend(self.ground.follow(sim.routes.features, chunk))
            growth = sim.land.growth[area.grown(1).overlap(sim.world.bounds).slices].tobytes()
            key = (growth, sim.routes.features[area.slices].tobytes(), hour)
            return plants.get(key, lambda: list(plant_figures(sim, area, self._tiled_features)))

        hour = (sim.world.tick // TICKS_PER_HOUR, sim.world.season)
        return land.get((sim.land.revision, hour), look_at_land)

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

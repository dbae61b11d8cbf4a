"""All that stands still, chunk by chunk. The chunks near the view take turns to be looked at again."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.content.grid import Area, Cell
from game.content.map_art import MapArt
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.buildings import Moment, buildings_in, hearths, standing_figures
from game.ui.draw.chunks import chunk_area, chunks_under, from_the_middle, span_of
from game.ui.draw.figure import Figure, Figures, precedence
from game.ui.draw.ground import Ground
from game.ui.draw.movers import Cast, Movers
from game.ui.draw.plants import Plants
from game.ui.latest import Latest

# How far outside the view something can stand and still show in it.
SPILL = 7 * TILE
# A frame looks at chunks until it has seen so many figures, and so at all of a village and at a part of a city.
FIGURES_PER_FRAME = 160
# What an empty chunk counts as.
CHUNK_FIGURES = 4
NEW_CHUNKS_PER_FRAME = 8


class _Survey(NamedTuple):
    """Of the things whose first cell is in one chunk."""

    figures: Figures
    trees: Figures
    # Those that the night does not darken.
    glows: Figures
    # The figures and the trees.
    everything: list[Figure]
    hearths: Movers


_UNSEEN = _Survey(Figures(), Figures(), Figures(), [], b"")


class Changes(NamedTuple):
    picture: list[Rect]
    glows: list[Rect]


class StillLife:
    def __init__(self, sim: Simulation, art: MapArt, cast: Cast) -> None:
        self._sim, self._art, self._cast = sim, art, cast
        self._tiled_features = art.features(sim.world.bounds[2:])
        self.ground = self._lay_ground()
        self._plants = Plants(sim, self._tiled_features)
        self._surveys: dict[Point, _Survey] = {}
        self._seen_at: dict[Point, object] = {}
        self._span = Area(0, 0, 0, 0)
        # The chunks near the view. The first has waited longest.
        self._queue: list[Point] = []
        self._occupied: Latest[set[Cell]] = Latest()

    def look(self, view: Rect, beat: object, dark: bool, seconds: float, *, thoroughly: bool) -> Changes:
        """At chunks that have not been seen since `beat` changed: a frame's share of them, or all."""
        if self.ground.season is not self._sim.world.season:
            self.ground = self._lay_ground()
        self._queue_up(span_of(self._near(view)))
        occupied = partial(self._occupied.get, self._sim.revision, self._cells_with_people)
        moment, stamp, changes = Moment(dark, seconds, occupied), (beat, dark, self.ground), Changes([], [])
        allowance = FIGURES_PER_FRAME
        while self._queue and self._seen_at.get(chunk := self._queue[0]) != stamp and (thoroughly or allowance > 0):
            is_new = chunk not in self._surveys
            self._survey(chunk, moment, changes)
            self._seen_at[chunk] = stamp
            self._queue.append(self._queue.pop(0))
            seen = CHUNK_FIGURES + len(self._surveys[chunk].figures.all)
            allowance -= FIGURES_PER_FRAME // NEW_CHUNKS_PER_FRAME if is_new else seen
        return changes

    def knows(self, chunk: Point) -> bool:
        return chunk in self._surveys

    def figures_in(self, rect: Rect) -> list[Figure]:
        """Back to front, as are the trees."""
        return sorted((each for survey in self._around(rect) for each in survey.figures.touching(rect)), key=precedence)

    def trees_in(self, rect: Rect) -> list[Figure]:
        return sorted((each for survey in self._around(rect) for each in survey.trees.touching(rect)), key=precedence)

    def glows_in(self, rect: Rect) -> list[Figure]:
        return [each for survey in self._around(rect) for each in survey.glows.touching(rect)]

    def hearths_in_view(self) -> Movers:
        return b"".join([self._surveys.get(chunk, _UNSEEN).hearths for chunk in self._span.cells()])

    def all_in_view(self) -> Iterator[tuple[Point, list[Figure]]]:
        """A chunk keeps the same list until something in it changes."""
        return ((chunk, self._surveys.get(chunk, _UNSEEN).everything) for chunk in self._queue)

    def _lay_ground(self) -> Ground:
        return Ground(self._art, self._sim.routes.features, self._tiled_features, self._sim.world.season)

    def _near(self, rect: Rect) -> Rect:
        return rect.inflate(2 * SPILL, 2 * SPILL).clip(area_rect(self._sim.world.bounds))

    def _around(self, rect: Rect) -> list[_Survey]:
        chunks = chunks_under(rect.inflate(2 * SPILL, 2 * SPILL))
        return [self._surveys[chunk] for chunk in chunks if chunk in self._surveys]

    def _queue_up(self, span: Area) -> None:
        """Those that have just come near go first."""
        if span != self._span:
            arrived = [chunk for chunk in from_the_middle(span) if not self._span.holds(chunk)]
            self._span, self._queue = span, arrived + [chunk for chunk in self._queue if span.holds(chunk)]
            for chunk in arrived:
                self._seen_at.pop(chunk, None)

    def _cells_with_people(self) -> set[Cell]:
        return {pawn.cell for pawn in self._sim.world.pawns.values()}

    def _survey(self, chunk: Point, moment: Moment, changes: Changes) -> None:
        sim, before = self._sim, self._surveys.get(chunk, _UNSEEN)
        area = chunk_area(chunk).overlap(sim.world.bounds)
        changes.picture.extend(self.ground.follow(sim.routes.features, chunk))
        buildings = buildings_in(sim, area)
        figures = [*standing_figures(sim, area, buildings, moment), *self._plants.figures(area)]
        trees, fires = self.ground.trees_in(chunk), b"".join(hearths(sim, buildings, self._cast))
        if figures == before.figures.all and trees == before.trees.all:
            self._surveys[chunk] = before._replace(hearths=fires)
            return
        for figure in set(figures).symmetric_difference(before.figures.all):
            changes.picture.append(figure.rect)
            if figure.bright:
                changes.glows.append(figure.rect)
        if before is _UNSEEN and trees:
            # They may stand in front of something that has been painted next door.
            changes.picture.extend(each.rect for each in self._hidden_by(Figures(trees)))
        self._surveys[chunk] = _Survey(
            Figures(figures),
            before.trees if trees == before.trees.all else Figures(trees),
            Figures(each for each in figures if each.bright),
            trees + figures,
            fires,
        )

    def _hidden_by(self, trees: Figures) -> list[Figure]:
        near = self.figures_in(trees.rects[0].unionall(trees.rects))
        return [figure for figure in near if figure.rect.collidelist(trees.rects) >= 0]

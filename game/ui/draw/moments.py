"""What marks an achievement in the world, and what answers an order. With reduced motion, each is one still picture."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.commands.building import AreaCommand, Demolish, Place
from game.commands.command import Command
from game.content.grid import Area, Cell, run_of_cells
from game.model import events
from game.model.actors import Actor
from game.model.places import Building
from game.simulation import Simulation
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw import flourishes, signs
from game.ui.draw.actors import position_of
from game.ui.draw.buildings import finished_sprite
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.flourishes import Frames
from game.ui.draw.motions import Motions
from game.ui.draw.sprites import Sprite

ANSWER_SECONDS = 0.5
BOUNCE_SECONDS = 0.45
DUST_SECONDS = 0.7
SPARK_SECONDS = 1.0
STAR_SECONDS = 1.7
SEAL_SECONDS = 2.4
# How far outside the view something can happen and still be shown.
SPILL = 6 * TILE


class _Showing(NamedTuple):
    began: float
    seconds: float
    frames: Frames
    # It follows an actor.
    place: Point | Actor
    depth: float
    bright: bool


class Moments:
    def __init__(self, sim: Simulation, motions: Motions) -> None:
        self._sim, self._motions = sim, motions
        self._showing: list[_Showing] = []
        self._near = Rect()

    def notice(self, event: events.Event) -> None:
        layout = self._sim.layout
        match event:
            case events.Built() if self._in_sight(event.area) and (built := layout.building_at.get(event.area[:2])):
                self._finish(built)
            case events.Demolished() if self._in_sight(event.area):
                rect = area_rect(event.area)
                self._show(flourishes.dust(rect.width, rect.height), rect.midbottom, SPARK_SECONDS, bright=False)
                self._show(flourishes.debris(rect.width), rect.midbottom, DUST_SECONDS, bright=False)
            case events.Promoted() | events.Trained() | events.LevelledUp():
                if (pawn := layout.actor_named.get(event.pawn)) and self._in_sight(Area(*pawn.cell)):
                    self._show(star := flourishes.rising_star(), pawn, STAR_SECONDS, still=star[len(star) // 2])
            case events.Sealed():
                # Wherever it is, as the camera goes there.
                door, frames = area_rect(event.area).move(0, -TILE // 2).midbottom, flourishes.seal()
                self._show(frames, door, SEAL_SECONDS, still=frames[len(frames) * 2 // 3])

    def answer(self, command: Command, accepted: bool) -> None:
        """An order that names a place is answered there."""
        for rect in map(area_rect, filter(self._in_sight, self._places_of(command, accepted))):
            if not accepted:
                cross = signs.ringed_cross()
                self._show(flourishes.shaken(cross), rect.center, ANSWER_SECONDS, cross, signs.OVER_GHOST + 1)
                continue
            if isinstance(command, Place):
                self._show(flourishes.dust(rect.width), rect.midbottom, ANSWER_SECONDS, bright=False)
            frames = flourishes.brackets(rect.size)
            self._show(frames, rect.topleft, ANSWER_SECONDS, still=frames[-1])

    def figures(self, view: Rect, tick: float) -> Iterator[Figure]:
        now, self._near = self._motions.now, view.inflate(2 * SPILL, 2 * SPILL)
        self._showing = [each for each in self._showing if now < each.began + each.seconds]
        for began, seconds, frames, place, depth, bright in self._showing:
            position = place if isinstance(place, tuple) else position_of(place, self._motions, tick)
            shown = frames[min(int((now - began) / seconds * len(frames)), len(frames) - 1)]
            yield Figure(shown, position, depth, bright=bright)

    def _finish(self, building: Building) -> None:
        rect = area_rect(building.area)
        self._show(flourishes.dust(rect.width), rect.midbottom, DUST_SECONDS, depth=rect.bottom + 6, bright=False)
        # A road or a wall is finished a cell at a time, which would be too much fanfare.
        if not self._sim.kind_of(building).dragged:
            shown = finished_sprite(self._sim, building)
            self._show(flourishes.bounce(shown), rect.topleft, BOUNCE_SECONDS, depth=rect.bottom, bright=False)
            self._show(
                (flourishes.halo(shown),), rect.topleft, SPARK_SECONDS, flourishes.halo(shown), rect.bottom - 0.4
            )
            self._show(flourishes.sparks(rect.width), rect.midtop, SPARK_SECONDS)

    def _places_of(self, command: Command, accepted: bool) -> set[Area]:
        layout, kinds = self._sim.layout, self._sim.content.buildings
        match command:
            case Place() if accepted:
                run = filter(None, map(layout.building_at.get, run_of_cells(command.at, command.to or command.at)))
                return {each.area for each in run if each.kind == command.kind and not each.built}
            case Place() if command.kind in kinds:
                return {kinds[command.kind].footprint(command.to or command.at, command.facing)}
            case Demolish() if command.target in layout.building_named:
                return {layout.building_named[command.target].area}
            case AreaCommand():
                return {self._area_at(command.to or command.at)}
        return set()

    def _area_at(self, cell: Cell) -> Area:
        building = self._sim.layout.building_at.get(cell)
        return building.area if building else Area(*cell)

    def _in_sight(self, area: Area) -> bool:
        return self._near.colliderect(area_rect(area))

    def _show(
        self,
        frames: Frames,
        place: Point | Actor,
        seconds: float,
        still: Sprite | None = None,
        depth: float = -FLAT,
        *,
        bright: bool = True,
    ) -> None:
        """What has no `still` is only decoration."""
        if self._motions.reduced:
            frames = (still,) if still else ()
        if frames:
            self._showing.append(_Showing(self._motions.now, seconds, frames, place, depth, bright))

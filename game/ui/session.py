"""One game in the window: the simulation, and what the player is looking at and holding."""

from collections.abc import Callable

from pygame import Vector2

from game.bot.fighter import next_command
from game.commands.command import Command
from game.content.grid import Cell
from game.content.maps import GameMap
from game.model import events
from game.model.clock import NIGHTFALL, since_dawn
from game.model.tasks import AnyTask, HaulTask
from game.queries import work
from game.simulation import Simulation
from game.ui.camera import Camera, Point, area_rect, cell_centre
from game.ui.draw.scene import Scene
from game.ui.fight_camera import FightCamera
from game.ui.floater import Floater
from game.ui.notices import Notices
from game.ui.pace import SPEEDS, Pace
from game.ui.tools.tool import Tool
from game.ui.widgets import card

Stopwatch = Callable[[], float]


class Session:
    def __init__(self, sim: Simulation, game_map: GameMap, window: Point, stopwatch: Stopwatch) -> None:
        self.sim = sim
        self.scene = Scene(sim, game_map)
        self.camera = Camera(sim.world.bounds, window, _heart_of(sim))
        self.pace = Pace()
        self.floater = Floater()
        self.notices = Notices()
        self.tool: Tool | None = None
        # A building, pile or actor's id, or a tree or boulder's cell.
        self.selected: int | Cell | None = None
        self.auto_fight = False
        self.debugging = False
        self.tick_seconds = 0.0
        self._selected_task = 0
        self._stopwatch = stopwatch
        self._fight_camera = FightCamera(sim, self.camera)

    @property
    def selected_task(self) -> AnyTask | None:
        """A run stays selected after the cell that was clicked is finished."""
        task = work.job_at(self.sim, self.selected) if self.selected else None
        return None if isinstance(task, HaulTask) else task or self.sim.world.tasks.get(self._selected_task)

    @property
    def drawn_tick(self) -> float:
        """The picture runs a tick behind the simulation, so that it never has to guess."""
        tick = self.sim.world.tick
        return max(0, tick - 1 + self.pace.fraction) if self.sim.clock_runs else tick

    @property
    def night_is_quiet(self) -> bool:
        world = self.sim.world
        abed = all(pawn.step_ends < world.tick for pawn in world.pawns.values())
        return since_dawn(world.tick) > NIGHTFALL and not world.monsters and abed and self.floater.empty

    def select(self, subject: int | Cell | None) -> None:
        self.selected, self._selected_task = subject, 0
        self._selected_task = task.id if (task := self.selected_task) else 0
        if isinstance(subject, int) and (building := self.sim.world.buildings.get(subject)):
            self.camera.keep_left_of(area_rect(building.area), self.camera.window[0] - card.WIDTH - 16)

    def hold(self, tool: Tool | None) -> None:
        self.tool = tool

    def look_at(self, cell: Cell) -> None:
        self.camera.glide_to(cell_centre(cell))

    def send(self, command: Command) -> bool:
        """Every click and key that changes the game comes through here."""
        accepted = self.sim.apply(command) is None
        if accepted:
            self.notices.refusal = ""
        self._show_events()
        return accepted

    def step(self) -> None:
        began = self._stopwatch()
        self.sim.step()
        self.tick_seconds += (self._stopwatch() - began - self.tick_seconds) / 10
        self._show_events()

    def drain_crawl(self) -> None:
        while self.sim.world.crawl:
            self._take_record()

    def update(self, seconds: float) -> None:
        world = self.sim.world
        self.scene.motions.update(seconds)
        self.floater.update(seconds, fighting=world.encounter is not None)
        self.notices.update(seconds)
        for _ in range(self.pace.ticks_due(seconds, self.night_is_quiet) if self.sim.clock_runs else 0):
            self.step()
        while world.encounter and self.floater.ready and not self.scene.motions.anyone_walking:
            if world.crawl:
                self._take_record()
            elif not (self.auto_fight and self.send(next_command(self.sim))):
                break

    def _take_record(self) -> None:
        self.sim.advance_crawl()
        self._show_events()

    def _show_events(self) -> None:
        for event in self.sim.take_events():
            self.scene.notice(event)
            self.notices.notice(self.sim, event)
            self._fight_camera.notice(event)
            if isinstance(event, events.CrawlLine):
                self.floater.add(event)
            elif isinstance(event, events.EncounterBegan | events.EncounterEnded):
                self.tool, self.auto_fight = None, False
                self.select(None)
            if isinstance(event, events.RaidBegan | events.EncounterEnded):
                self.pace.speed = SPEEDS[0]


def _heart_of(sim: Simulation) -> Vector2:
    """The beacon, else a store, else someone, else the middle of the map."""
    for building in (*sim.layout.watch_posts.values(), *sim.layout.stores.values()):
        return Vector2(area_rect(building.area).center)
    return cell_centre(next((pawn.cell for pawn in sim.world.pawns.values()), sim.world.bounds.centre))

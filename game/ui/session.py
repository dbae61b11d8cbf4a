"""One game in the window: the simulation, and what the player is looking at and holding."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import partial

from game.bot.fighter import next_command
from game.commands.building import Cancel
from game.commands.command import Command
from game.commands.labour import OpenSlotEverywhere, SetSlots
from game.content.grid import Area, Cell
from game.content.map_art import MapArt
from game.model import events
from game.model.clock import NIGHTFALL, since_dawn
from game.model.fights import Line, Tone
from game.model.tasks import AnyCrewTask, AnyTask, ConstructionTask, GarrisonTask, HaulTask, OrderTask, Post, WorkTask
from game.queries import defence, fight, people, work
from game.queries.forecast import Forecast, forecast
from game.queries.garrisons import one_more_slot
from game.simulation import Simulation
from game.storage.settings import Reaction, Settings
from game.ui.audio.cues import Happenings
from game.ui.breakages import Breakages
from game.ui.camera import Camera, Point, area_rect, cell_centre
from game.ui.command_post import CommandPost
from game.ui.draw.scene import Scene
from game.ui.fight_camera import FightCamera
from game.ui.fight_teller import FightTeller
from game.ui.floater import Floater
from game.ui.latest import Latest
from game.ui.list_view import ListView
from game.ui.look_ahead import LookAhead
from game.ui.notices import Notices
from game.ui.pace import SPEEDS, Pace, Stopwatch
from game.ui.tools.tool import Tool
from game.ui.watch import Watch
from game.ui.widgets import card

RECALLED_LINES = 20
TOLD_FOR_SECONDS = 8


class Board(StrEnum):
    WORK = "work"
    ORDERS = "orders"
    PEOPLE = "people"
    STOCK = "stock"
    GRAPHS = "graphs"
    GOALS = "goals"
    # The debug layer's, which has no tab.
    DIALS = "dials"


class Lens(StrEnum):
    IDLE = "idle"
    LIGHT = "light"
    ROUTES = "routes"
    WEAR = "wear"


class Session:
    minds_deadlines = True

    def __init__(self, sim: Simulation, art: MapArt, window: Point, settings: Settings, stopwatch: Stopwatch) -> None:
        self.sim = sim
        self.settings = settings
        self.scene = Scene(sim, art, settings)
        self.camera = Camera(sim.world.bounds, window, cell_centre(defence.heart_of(sim)), settings)
        self.pace = Pace(stopwatch)
        self.floater = Floater(settings)
        self.notices = Notices()
        self.happenings = Happenings()
        self.breakages = Breakages(sim)
        self.look_ahead = LookAhead(sim)
        self.watch = Watch(sim, stopwatch, self.look_ahead.of)
        self.tool: Tool | None = None
        self.board: Board | None = None
        self.lists: defaultdict[Board, ListView] = defaultdict(ListView)
        self.lenses: set[Lens] = set()
        self.build_group = next(iter(sim.content.buildings.values())).group
        self.graphed = list(sim.content.wares)[:3]
        # Those that the player has put in the top bar, the latest first.
        self.watched_wares: tuple[str, ...] = ()
        # The ware whose daily output takes the place of the graph of hours.
        self.output_graphed: str | None = None
        # The ware whose stock target has just been clicked.
        self.target_to_type: str | None = None
        # Which of a workplace's two pages is open.
        self.upkeep_page = False
        # Until the first slot is opened.
        self.hinting = True
        # A building, pile or actor's id, or a tree or boulder's cell.
        self.selected: int | Cell | None = None
        self._many: list[int] = []
        # The view keeps to the selected pawn.
        self.following = False
        # The jobs that were laid out in this sitting, by id.
        self._placed: list[int] = []
        self.command_post = CommandPost(sim)
        # The cell that the keyboard points at.
        self.cursor: Cell | None = None
        self.debug_monster = next(iter(sim.content.monsters))
        # At what is left after a defeat, with the ending put aside.
        self.looking_around = False
        # A quiet night keeps to the chosen speed.
        self.unhurried = False
        self.debugging = False
        self.reload_map: Callable[[], None] = lambda: None
        self._cursor_for: tuple[int, int] | None = None
        self._selected_task = 0
        self._commands_sent = 0
        self._forecast: Latest[Forecast | None] = Latest()
        self.fight_camera = FightCamera(sim, self.camera)
        self.teller = FightTeller(sim, self.floater, self.command_post)

    @property
    def selected_task(self) -> AnyTask | None:
        """A run stays selected after the cell that was clicked is finished."""
        task = work.job_at(self.sim, self.selected) if self.selected else None
        run = self.sim.world.tasks.get(self._selected_task)
        return run if task is None or isinstance(task, HaulTask | Post | OrderTask) else task

    @property
    def many(self) -> list[int]:
        """Those that are left of the people, or the buildings, that were selected together."""
        world = self.sim.world
        return [each for each in self._many if each in world.pawns or each in world.buildings]

    @property
    def last_placed(self) -> AnyTask | None:
        """That is not finished yet."""
        return next(filter(None, map(self.sim.world.tasks.get, reversed(self._placed))), None)

    @property
    def drawn_tick(self) -> float:
        """The picture runs a tick behind the simulation, so that it never has to guess."""
        tick = self.sim.world.tick
        return max(0, tick - 1 + self.pace.fraction) if self.sim.clock_runs else tick

    @property
    def time_passes(self) -> bool:
        """Whether pause and the speeds mean anything."""
        return self.sim.clock_runs

    @property
    def hurrying(self) -> bool:
        """Whether a quiet night is passing at top speed."""
        world = self.sim.world
        if since_dawn(world.tick) <= NIGHTFALL or world.monsters or not self.settings.hurry_quiet_nights:
            return False
        lit = all(beacon.fire.lit for beacon in self.sim.layout.beacons.values() if beacon.fire)
        return lit and self.floater.empty and not self.unhurried

    def beat(self, ticks: int, offset: int = 0) -> object:
        """Changes every so many ticks of 1x, and at once on any order. Offsets keep panels from redrawing together."""
        if self.pace.paused or not (self.time_passes and self.sim.clock_runs):
            return self.sim.revision
        speed = SPEEDS[-1] if self.hurrying else self.pace.speed
        return (self.sim.world.tick // speed + offset) // ticks, self._commands_sent

    def forecast_for(self, task: AnyTask) -> Forecast | None:
        if isinstance(task, GarrisonTask):
            return one_more_slot(self.sim, task)
        if not isinstance(task, AnyCrewTask | WorkTask):
            return None
        # At top speed a beat of 10 is over an hour, and a time could be shown that has passed.
        beat = self.beat(max(2, 10 // self.pace.speed) if not people.is_crowded(self.sim) else 10)
        return self._forecast.get((task.id, task.status, beat), partial(forecast, self.sim, task))

    @property
    def panel_left(self) -> int:
        return self.camera.room[0] - card.WIDTH - 16

    def select(self, subject: int | Cell | None, in_view: Area | None = None) -> None:
        """The view slides if the panel would cover the building, or else `in_view`."""
        self.selected, self._selected_task, self._many, self.following = subject, 0, [], False
        self._selected_task = task.id if (task := self.selected_task) else 0
        if isinstance(subject, int) and (building := self.sim.world.buildings.get(subject)):
            self.upkeep_page = building.damaged
            self.camera.keep_left_of(area_rect(in_view or building.area), self.panel_left)

    def select_many(self, subjects: list[int]) -> None:
        self.select(subjects[0] if len(subjects) == 1 else None)
        self._many = subjects if len(subjects) > 1 else []

    def show(self, place: int | Cell) -> None:
        """Select it and look at it."""
        if cell := work.whereabouts(self.sim, place):
            self.select(place if isinstance(place, int) else self._thing_at(cell))
            self.look_at(cell)

    def show_task(self, task: AnyTask) -> None:
        """On the page of its building that it belongs to."""
        self.show(work.place_of(self.sim, task))
        self.upkeep_page |= isinstance(task, OrderTask)

    def _thing_at(self, cell: Cell) -> int | Cell:
        building = self.sim.layout.building_at.get(cell)
        return building.id if building and not work.job_at(self.sim, cell) else cell

    def hold(self, tool: Tool | None) -> None:
        self.tool = tool

    def look_at(self, cell: Cell) -> None:
        self.board, self.cursor, self.following = None, cell, False
        self.camera.bring_into_view(cell_centre(cell))

    def send(self, command: Command) -> bool:
        """Every click and key that changes the game comes through here."""
        before, accepted = self.sim.world.last_task_id, self.sim.apply(command) is None
        self.scene.answer(command, accepted)
        if accepted:
            made = map(self.sim.world.tasks.get, range(before + 1, self.sim.world.last_task_id + 1))
            self._placed += (task.id for task in made if isinstance(task, ConstructionTask))
            self.notices.refusal = ""
            self._commands_sent += 1
            self.look_ahead.notice_order()
            self.happenings.notice(command)
            self.teller.notice_order()
            self.hinting &= not isinstance(command, SetSlots | OpenSlotEverywhere)
        self._show_events()
        return accepted

    def send_all(self, commands: Iterable[Command | None]) -> int:
        """Those that would be refused are passed over, unless all would. Returns how many were accepted."""
        refusal, given = None, 0
        for command in filter(None, commands):
            if objection := self.sim.check(command):
                refusal = refusal or objection
            elif self.send(command):
                given += 1
            else:
                return 0
        if refusal and not given:
            self.notices.refuse(refusal.reason)
        else:
            self.notices.confirm(f"Done for {given}." if given else "They are all so already.")
        return given

    def undo(self) -> None:
        if (task := self.last_placed) is None:
            self.notices.refuse("There is no placement to undo. What is finished has to be demolished.")
        elif self.send(Cancel(task.id)):
            self.notices.confirm(f"{task.target} is cancelled. Nothing is lost.")

    def step(self) -> None:
        self.sim.step()
        self.notices.clock_has_run()
        self._show_events()

    def drain_crawl(self) -> None:
        """An automatic fight is played to its end."""
        while self.sim.world.crawl or (self.command_post.auto_fight and self.sim.world.encounter):
            if not self._fight_on():
                break
        # They would all rise at once, in a heap.
        self.scene.motions.numbers.clear()

    def update(self, seconds: float) -> None:
        world = self.sim.world
        self.scene.motions.update(seconds)
        self.teller.update(seconds)
        self.floater.update(seconds, fighting=world.encounter is not None)
        self.notices.update(seconds, fighting=world.encounter is not None)
        for _ in self.pace.ticks_due(seconds, self.hurrying) if self.time_passes else ():
            self.step()
            if since_dawn(world.tick) == 0 and self.settings.on_dawn is not Reaction.CARRY_ON:
                self._react(self.settings.on_dawn, "it is dawn")
                break
        if not world.monsters:
            self.pace.raid_over()
        board, site = self.board is Board.GOALS, self._site_without_a_time()
        self.look_ahead.update(seconds, goals=board, site=site, quietly=self.minds_deadlines)
        if not world.encounter and self.watch.look((self.beat(5, 1), self.look_ahead.findings)):
            self._react(self.settings.on_danger, "a red alert tells of danger")
        while world.encounter and self.floater.ready and not self.scene.motions.anyone_walking:
            if not self._fight_on():
                break
        self._hand_cursor_on()

    def _site_without_a_time(self) -> AnyTask | None:
        """While a run is being dragged out, the frames are needed for that."""
        task = self.selected_task if self.selected and not self.tool and not self.sim.world.encounter else None
        if not isinstance(task, ConstructionTask):
            return None
        known = self.forecast_for(task)
        return None if known and known.done_at else task

    def join_fight(self) -> None:
        """One that was under way when the game was saved."""
        self.fight_camera.close_in(at_once=True)
        self.floater.recall(fight.told_so_far(self.sim)[-RECALLED_LINES:])

    def _fight_on(self) -> bool:
        """Returns whether anything could be done without the player."""
        if self.sim.world.crawl:
            self._take_record()
            return True
        if danger := self.command_post.hand_back():
            self.floater.add(Line(danger, Tone.BAD), brisk=True)
        return self.command_post.automatic and self.send(next_command(self.sim))

    def _hand_cursor_on(self) -> None:
        """To each fighter whose turn it becomes."""
        current, encounter = self.command_post.current, self.sim.world.encounter
        if current and encounter and not self.sim.world.crawl and (current[0].id, encounter.round) != self._cursor_for:
            self.cursor, self._cursor_for = current[0].cell, (current[0].id, encounter.round)

    def _react(self, reaction: Reaction, cause: str) -> None:
        """A clock that changes by itself says why."""
        if reaction is Reaction.PAUSE and not self.pace.paused:
            self.pace.paused = True
            self.notices.confirm(f"Paused: {cause}. Settings can change that.", TOLD_FOR_SECONDS)
        elif reaction is Reaction.SLOW_DOWN:
            if self.pace.speed > SPEEDS[0]:
                self.notices.confirm(f"Slowed to {SPEEDS[0]}x: {cause}. Settings can change that.", TOLD_FOR_SECONDS)
            self.pace.slow_down()

    def _take_record(self) -> None:
        self.sim.advance_crawl()
        self._show_events()

    def _show_events(self) -> None:
        for event in self.sim.take_events():
            self.scene.notice(event)
            self.happenings.notice(event)
            self.breakages.notice(event)
            self.notices.notice(self.sim, event)
            self.fight_camera.notice(event)
            self.teller.notice(event)
            if isinstance(event, events.EncounterBegan | events.EncounterEnded):
                is_wary = isinstance(event, events.EncounterEnded) and self.settings.on_danger is not Reaction.CARRY_ON
                if self.teller.just_fought_by_hand or is_wary:
                    self.pace.ease_off()
                self.tool, self.board = None, None
                self.command_post.reset(began=isinstance(event, events.EncounterBegan))
                self._cursor_for = None
                self.select(None)
            elif isinstance(event, events.TurnCompleted):
                self.tool = None
            elif isinstance(event, events.RaidAnnounced) and event.great:
                self._react(self.settings.on_danger, "a great raid comes tonight")
            elif isinstance(event, events.RaidBegan):
                self.pace.slow_for_raid()
            elif isinstance(event, events.Sealed):
                self.pace.slow_down()
                self.show(next(each.id for each in self.sim.world.barrows.values() if each.name == event.barrow))

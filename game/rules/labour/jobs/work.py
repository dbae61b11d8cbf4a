"""Holding a post: one cycle of a recipe after another, with errands between them."""

from collections.abc import Hashable, Iterable

from game.content.definitions import Recipe
from game.content.grid import Area
from game.model import events
from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import NoRoute, Obstacle
from game.model.tasks import Cycle, HaulTask, WorkTask
from game.model.transfers import Transfer
from game.rules.colony import outings
from game.rules.colony.chronicle import record_output
from game.rules.colony.skills import pace_of, promote
from game.rules.colony.workplaces import AwaitInputs, Begin, Errand, Step, next_step, plain_halt, workplace_of
from game.rules.game import Game
from game.rules.labour.carrying import carry
from game.rules.labour.job import Job, Places
from game.rules.labour.spots import choose_spot
from game.rules.labour.task_index import Filed
from game.rules.routes.walking import walk_to
from game.rules.upkeep.wear import wear_by_work

# How long a finished load waits for a hauler before its maker takes it to the store.
PATIENCE_TICKS = 60
# How often a worker who waits for inputs looks whether they have come. On the way there, it counts steps.
LOOK_UP_EVERY_TICKS = 4


class Work(Job[WorkTask]):
    def subjects(self, task: WorkTask) -> Iterable[Hashable]:
        return [(Filed.WORK, task.building)]

    def assess(self, game: Game, task: WorkTask) -> Places | Obstacle:
        building = game.world.buildings[task.building]
        places = game.layout.at_door(building)
        if not places:
            return plain_halt(building) or NoRoute()
        if task.has_free_slot and not isinstance(step := next_step(game, task), Step):
            return step
        return places

    def claimed(self, game: Game, task: WorkTask, pawn: Pawn) -> None:
        game.economy.reconsider(holders=[task.building])

    def released(self, game: Game, task: WorkTask, pawn: Pawn) -> None:
        game.transfers.put_down(pawn)
        game.paces.pop(pawn.id, None)
        self._put_cycle_down(game, task, pawn)
        game.economy.reconsider(holders=[task.building])

    def interrupted(self, game: Game, task: WorkTask, pawn: Pawn) -> None:
        """The post is kept, and so is a load in hand."""
        game.transfers.end_unless_in_hand(pawn)
        self._put_cycle_down(game, task, pawn)
        pawn.spot = None

    def reprioritised(self, game: Game, task: WorkTask) -> None:
        # What its workers have reserved may now be taken back for something else.
        errands = filter(None, map(game.world.transfers.get, task.assignees))
        game.economy.reconsider((errand.ware for errand in errands), [task.building])

    def cancelled(self, game: Game, task: WorkTask) -> None:
        for cycle in task.cycles:
            self._give_up(game, task, cycle)

    def work(self, game: Game, task: WorkTask, pawn: Pawn) -> None:
        if pawn.id in game.world.transfers:
            carry(game, pawn)
        elif cycle := task.cycle_of(pawn.id):
            self._labour(game, task, pawn, cycle)
        elif pawn.spot == pawn.cell and game.world.tick % LOOK_UP_EVERY_TICKS:
            return
        elif pawn.spot and pawn.spot == pawn.goal and len(pawn.route) % LOOK_UP_EVERY_TICKS:
            walk_to(game, pawn, pawn.spot)
        elif cycle := self._turn_to_next(game, task, pawn):
            self._labour(game, task, pawn, cycle)

    def _turn_to_next(self, game: Game, task: WorkTask, pawn: Pawn) -> Cycle | None:
        building, pawn.spot = game.world.buildings[task.building], None
        game.paces.pop(pawn.id, None)
        step = self._choose_step(game, task, pawn)
        # Matches are as the tick began. Before giving up on them, see what those earlier in this tick have changed.
        if not isinstance(step, Step) or (isinstance(step, Errand) and not self._still_holds(game, step.haul)):
            game.economy.match()
            step = self._choose_step(game, task, pawn)
        if isinstance(step, Begin):
            inputs = workplace_of(game, task).recipes[step.recipe].inputs
            for ware, count in inputs.items():
                game.goods.store(building, ware, -count)
            step = Cycle(recipe=step.recipe, cell=step.cell, held=dict(inputs), worker=None)
            if step.cell:
                game.land.changed(step.cell)
        if isinstance(step, Cycle):
            game.tasks.hand_cycle(task, step, pawn)
            return step
        if isinstance(step, Errand):
            game.transfers.begin_errand(pawn, step.haul)
        elif isinstance(step, AwaitInputs):
            benches = game.layout.benches(building)
            pawn.spot = pawn.cell if pawn.cell in benches else benches[0]
            walk_to(game, pawn, pawn.spot)
        else:
            game.tasks.stand_down(pawn)
        return None

    def _choose_step(self, game: Game, task: WorkTask, pawn: Pawn) -> Step | Obstacle:
        building = game.world.buildings[task.building]
        step = next_step(game, task) if game.routes.pawns.connects(pawn.cell, game.layout.door(building)) else NoRoute()
        return Errand(overdue) if isinstance(step, Begin) and (overdue := self._overdue_load(game, building)) else step

    def _still_holds(self, game: Game, haul: HaulTask) -> bool:
        return haul.destination in game.world.buildings and game.goods.free(haul.source or 0, haul.ware) >= haul.matched

    def _overdue_load(self, game: Game, building: Building) -> HaulTask | None:
        hauls = game.tasks.waiting_hauls((Filed.STORE_FROM, building.id))
        return next((haul for haul in hauls if game.world.tick - haul.waiting_since >= PATIENCE_TICKS), None)

    def _labour(self, game: Game, task: WorkTask, pawn: Pawn, cycle: Cycle) -> None:
        if pawn.spot is None and self._still_stands(game, task, cycle):
            building = game.world.buildings[task.building]
            cells = Area(*cycle.cell).beside() if cycle.cell else game.layout.benches(building)
            pawn.spot = choose_spot(game, pawn, cells, around=None if cycle.cell else building.area)
        if pawn.spot is None:
            self._give_up(game, task, cycle)
        elif pawn.cell == pawn.spot or walk_to(game, pawn, pawn.spot):
            if (pace := game.paces.get(pawn.id)) is None or game.world.tick >= pace.until:
                pace = game.paces[pawn.id] = pace_of(game, pawn, task, workplace_of(game, task).recipes[cycle.recipe])
            effort, effort_needed, learning, promotion_at, _ = pace
            game.tasks.add_cycle_effort(task, cycle, effort)
            pawn.experience[task.trade] = experience = pawn.experience.get(task.trade, 0) + learning
            if promotion_at is not None and experience >= promotion_at:
                promote(game, pawn, task.trade)
            if cycle.effort >= effort_needed:
                pawn.spot = None
                self._finish(game, task, pawn, cycle, workplace_of(game, task).recipes[cycle.recipe])

    def _still_stands(self, game: Game, task: WorkTask, cycle: Cycle) -> bool:
        """A tree may have been felled by hand meanwhile, a field built on, or the frost come."""
        outing = workplace_of(game, task).recipes[cycle.recipe].outing
        if outing is None or cycle.cell is None:
            return True
        return not outings.is_out_of_season(game, outing) and bool(
            outings.suitable(game, outing, Area(*cycle.cell)).any()
        )

    def _finish(self, game: Game, task: WorkTask, pawn: Pawn, cycle: Cycle, recipe: Recipe) -> None:
        if not self._still_stands(game, task, cycle):
            self._give_up(game, task, cycle)
            return
        building = game.world.buildings[task.building]
        game.tasks.end_cycle(task, cycle)
        game.events.append(events.Produced(game.world.tick, building.name, building.kind, cycle.held, recipe.outputs))
        if recipe.outing and cycle.cell:
            outings.finish_outing(game, recipe.outing, cycle.cell)
            game.land.changed(cycle.cell)
        for ware, count in recipe.outputs.items():
            record_output(game, task, pawn, ware, count)
            if cycle.cell:
                load = Transfer(ware=ware, count=count, source=building.id, destination=building.id, picked_up=True)
                game.transfers.add(pawn, load)
            else:
                game.goods.store(building, ware, count)
        wear_by_work(game, building, recipe.ticks)

    def _put_cycle_down(self, game: Game, task: WorkTask, pawn: Pawn) -> None:
        if (cycle := task.cycle_of(pawn.id)) and cycle.effort:
            game.tasks.hand_cycle(task, cycle, None)
        elif cycle:
            self._give_up(game, task, cycle)

    def _give_up(self, game: Game, task: WorkTask, cycle: Cycle) -> None:
        """Its inputs go back."""
        if not task.finished:
            game.tasks.end_cycle(task, cycle)
        for ware, count in cycle.held.items():
            game.goods.store(game.world.buildings[task.building], ware, count)
        if cycle.cell:
            game.land.changed(cycle.cell)

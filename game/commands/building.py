"""Placing, demolishing, gathering and cancelling."""

from game.commands.command import Command, Target, check_name_is_free, check_priority, find_building, find_task
from game.content.errors import unknown
from game.content.grid import Area, Cell, Facing, run_of_cells
from game.model.places import Building
from game.model.refusals import Cause, Refusal
from game.model.tasks import AnyTask, DeconstructionTask, HaulTask, OrderTask, Post, Priority
from game.rules.colony.outings import nearest_gatherable
from game.rules.colony.placement import lay_out, objection, prohibition
from game.rules.game import Game
from game.rules.labour.jobs.clear import clearing
from game.rules.labour.jobs.deconstruction import condemnation_changed

MOST_GATHERED = 1000


class Place(Command, frozen=True, tag="place"):
    """With `to`, a dragged run from `at`, which skips the cells that are refused."""

    kind: str
    at: Cell
    facing: Facing = Facing.SOUTH
    to: Cell | None = None
    name: str | None = None

    def objections(self, game: Game) -> dict[Cell, str | None]:
        kind = game.content.buildings[self.kind]
        return {cell: objection(game, kind, cell, self.facing) for cell in run_of_cells(self.at, self.to or self.at)}

    def check(self, game: Game) -> None:
        kind = game.content.buildings.get(self.kind)
        if kind is None:
            raise Refusal(Cause.UNKNOWN, unknown("building kind", self.kind, game.content.buildings))
        if reason := prohibition(game, self.kind):
            raise Refusal(Cause.NOT_ALLOWED, reason)
        if self.to and not kind.dragged:
            raise Refusal(Cause.NOT_ALLOWED, f"A {kind.label.lower()} cannot be dragged.")
        if not all(map(game.world.bounds.holds, (self.at, self.to or self.at))):
            raise Refusal(Cause.BAD_SPOT, "It would run off the map.")
        if self.name and any(character < " " for character in self.name):
            raise Refusal(Cause.NOT_ALLOWED, "A name cannot hold line breaks or other control characters.")
        if self.name:
            check_name_is_free(game, self.name.strip())
        objections = list(self.objections(game).values())
        if all(objections):
            raise Refusal(Cause.BAD_SPOT, objections[0] or "")

    def apply(self, game: Game) -> None:
        cells = [cell for cell, reason in self.objections(game).items() if not reason]
        lay_out(game, self.kind, cells, self.facing, self.name and self.name.strip())


class Cancel(Command, frozen=True, tag="cancel"):
    target: Target

    def check(self, game: Game) -> None:
        task = find_task(game, self.target)
        if task.parent or isinstance(task, HaulTask):
            raise Refusal(Cause.NOT_ALLOWED, "Only a whole job can be cancelled, not a haul or clearing for one.")
        if isinstance(task, Post):
            raise Refusal(Cause.NOT_ALLOWED, f"{task.target} is finished. Pause it, or demolish it.")

    def apply(self, game: Game) -> None:
        _call_off(game, find_task(game, self.target))


class Demolish(Command, frozen=True, tag="demolish"):
    """Demolishing a site cancels it."""

    target: str

    def check(self, game: Game) -> None:
        building = find_building(game, self.target)
        if building.built and (reason := _spared(game, building)):
            raise Refusal(Cause.NOT_ALLOWED, reason)

    def apply(self, game: Game) -> None:
        building = find_building(game, self.target)
        if building.built:
            _order_demolition(game, [building])
        else:
            Cancel(self.target).apply(game)


class AreaCommand(Command, frozen=True):
    """Acts on the box with these two corners."""

    at: Cell
    to: Cell | None = None

    def area(self, game: Game) -> Area:
        return Area.between(self.at, self.to or self.at).overlap(game.world.bounds)


class DemolishArea(AreaCommand, frozen=True, tag="demolish_area"):
    """All of it is one job, with one crew."""

    def buildings(self, game: Game) -> list[Building]:
        return [each for each in game.layout.buildings_in(self.area(game)) if each.built and not _spared(game, each)]

    def check(self, game: Game) -> None:
        if not self.buildings(game):
            reasons = (_spared(game, each) for each in game.layout.buildings_in(self.area(game)) if each.built)
            raise Refusal(Cause.BAD_SPOT, next(reasons, None) or "There is no finished building here.")

    def apply(self, game: Game) -> None:
        _order_demolition(game, self.buildings(game))


class Gather(AreaCommand, frozen=True, tag="gather"):
    def cells(self, game: Game) -> list[Cell]:
        return [cell for cell in self.area(game).cells() if game.land.gatherable_at(cell) and not game.tasks.on(cell)]

    def check(self, game: Game) -> None:
        if not self.cells(game):
            raise Refusal(Cause.BAD_SPOT, "There is no unmarked tree, boulder or berry bush here.")

    def apply(self, game: Game) -> None:
        for cell in self.cells(game):
            if feature := game.land.gatherable_at(cell):
                game.tasks.add(clearing(cell, feature, target=None))


class GatherNearest(Command, frozen=True, tag="gather_nearest"):
    """Marks whatever gives the ware by hand, as near to `at` as can be reached, until it would give `count`."""

    ware: str
    at: Cell
    count: int = 8
    priority: int = Priority.HIGH.value

    def check(self, game: Game) -> None:
        check_priority(self.priority)
        if not 0 < self.count <= MOST_GATHERED:
            raise Refusal(Cause.NOT_ALLOWED, f"The count runs from 1 to {MOST_GATHERED:,}.")
        if not game.world.bounds.holds(self.at):
            raise Refusal(Cause.BAD_SPOT, "That is off the map.")
        if not nearest_gatherable(game, self.ware, self.at, self.count):
            raise Refusal(Cause.BAD_SPOT, "Nothing unmarked that gives it by hand can be reached.")

    def apply(self, game: Game) -> None:
        for cell, feature in nearest_gatherable(game, self.ware, self.at, self.count):
            game.tasks.set_priority(game.tasks.add(clearing(cell, feature, target=None)).id, self.priority)


class CancelArea(AreaCommand, frozen=True, tag="cancel_area"):
    """Cancels every site, demolition, order and mark that the box touches."""

    def jobs(self, game: Game) -> list[AnyTask]:
        area = self.area(game)
        subjects = (*area.cells(), *(building.id for building in game.layout.buildings_in(area)))
        found = {task.id: task for subject in subjects for task in game.tasks.on(subject) if not task.parent}
        return list(found.values())

    def check(self, game: Game) -> None:
        if not self.jobs(game):
            raise Refusal(Cause.BAD_SPOT, "There is nothing to cancel here.")

    def apply(self, game: Game) -> None:
        for task in self.jobs(game):
            _call_off(game, task)


def _spared(game: Game, building: Building) -> str | None:
    if game.kind_of(building).permanent:
        return f"The {game.kind_of(building).label.lower()} cannot be demolished."
    return f"{building.name} is already marked for demolition." if game.tasks.is_condemned(building.id) else None


def _call_off(game: Game, task: AnyTask) -> None:
    if isinstance(task, OrderTask):
        game.world.buildings[task.building].declined = True
    game.tasks.cancel(task.id)


def _order_demolition(game: Game, buildings: list[Building]) -> None:
    """A building has one job at most, so any order on it ends here."""
    for order in [task for each in buildings for task in game.tasks.on(each.id)]:
        game.tasks.cancel(order.id)
    game.tasks.add(DeconstructionTask(target=buildings[0].name, effort={each.id: 0 for each in buildings}))
    condemnation_changed(game, [each.id for each in buildings])

"""Checks that a world's ids all point somewhere, its cells are on the map, and its links run both ways.

Only what would break the rules is refused: a colony that can be played is never turned away.
"""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Any

from game.content.definitions import BuildingKind, Content
from game.content.errors import BadInputError, blaming
from game.content.grid import DIRECTIONS, Area, Cell, Feature, Terrain
from game.content.tmx_cells import MAX_SIDE
from game.content.warfare import AXES
from game.model import fights
from game.model.actors import Actor, Applicant, Monster, Pawn
from game.model.places import Building, Stock
from game.model.reasons import NoSupply, OutputFull, TargetReached, WouldShutIn
from game.model.tasks import WHOLE, AnyCrewTask, AnyTask, ClearTask, GarrisonTask, HaulTask, OrderTask, Post, WorkTask
from game.model.world import World


def check_sound(world: World, content: Content) -> None:
    _Inspection(world, content).run()


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BadInputError(otherwise)


def _exist(what: str, ids: Iterable[object], known: Container[object]) -> None:
    for each in ids:
        if each is not None and each not in known:
            raise BadInputError(f"there is no {what} {each!r}")


class _Inspection:
    def __init__(self, world: World, content: Content) -> None:
        self.world, self.content = world, content
        self.actors: dict[int, Actor] = {**world.pawns, **world.monsters}
        # What a few records name may have gone since, but it must have been.
        self.ever, self.tasks_ever = range(1, world.last_id + 1), range(1, world.last_task_id + 1)

    def run(self) -> None:
        world = self.world
        self.ground()
        tables: list[tuple[str, Mapping[int, Any], Any]] = [
            ("building", world.buildings, self.building),
            ("pawn", world.pawns, self.pawn),
            ("monster", world.monsters, self.monster),
            ("pile", world.piles, lambda pile: self.stock({pile.ware: pile.count}, pile.cell)),
            ("barrow", world.barrows, lambda barrow: self.barrow(barrow.area, barrow.monster)),
            ("task", world.tasks, self.task),
        ]
        for what, table, check in tables:
            for key, record in table.items():
                with blaming(f"{what} {key}"):
                    _require(record.id == key, f"it calls itself {record.id}")
                    _exist(what, [key], self.tasks_ever if what == "task" else self.ever)
                    check(record)
        for named in (self.actors, world.buildings):
            _require(len({each.name for each in named.values()}) == len(named), "two things have the same name")
        for part in (self.colony, self.jobs, self.goods, self.fight):
            with blaming(f"its {part.__name__}"):
                part()

    def ground(self) -> None:
        world, (x, y, width, height) = self.world, self.world.bounds
        _require(x == y == 0 and 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE, f"its map is {width}x{height}")
        for what, cells, kinds in (("terrain", world.terrain, Terrain), ("feature", world.features, Feature)):
            _require(len(cells) == width * height, f"its map is {width}x{height}, but has {len(cells)} cells")
            _exist(what, set(cells), set(kinds))
        for key, plot in world.plots.items():
            self.cells(plot.cell)
            _require(key == plot.cell[0] * height + plot.cell[1] and plot.ticks_needed > 0, f"plot {key} is astray")

    def cells(self, *cells: Cell | None) -> None:
        for cell in cells:
            if cell and not self.world.bounds.holds(cell):
                raise BadInputError(f"{cell} is off the map")

    def stock(self, stock: Stock, cell: Cell | None = None) -> None:
        _exist("ware", stock, self.content.wares)
        _require(min(stock.values(), default=1) > 0, "it holds less than one of a ware")
        self.cells(cell)

    def kind_of(self, building: int) -> BuildingKind:
        _exist("building", [building], self.world.buildings)
        return self.content.buildings[self.world.buildings[building].kind]

    def building(self, building: Building) -> None:
        _exist("kind of building", [building.kind], self.content.buildings)
        kind, area = self.kind_of(building.id), building.area
        _require(min(area[2:]) > 0 and self.world.bounds.covers(area), "it is off the map")
        self.stock(building.stock)
        self.cells(*building.doorway)
        if building.built:
            parts = (bool(building.fire), bool(building.roster), bool(building.entrance))
            _require(parts == (bool(kind.fuel), bool(kind.garrison), kind.entrance), f"it is no {building.kind}")
        if roster := building.roster:
            _exist("pawn", [roster.pupil, roster.exchange and roster.exchange.walker], self.ever)
            _exist("building", [roster.exchange and roster.exchange.to], self.ever)

    def barrow(self, area: Area, monster: str | None) -> None:
        self.cells((area.x, area.y))
        _exist("kind of monster", [monster], self.content.monsters)

    def actor(self, actor: Actor) -> None:
        self.cells(actor.cell, actor.came_from, actor.haunt)
        _exist("direction", actor.route, range(len(DIRECTIONS)))
        steps = [DIRECTIONS[each] for each in actor.route]
        end = actor.cell[0] + sum(dx for dx, _ in steps), actor.cell[1] + sum(dy for _, dy in steps)
        _require(not steps or end == actor.goal, "its route does not lead to its goal")

    def pawn(self, pawn: Pawn) -> None:
        world, content = self.world, self.content
        self.actor(pawn)
        self.person(pawn, pawn.ranks | dict.fromkeys(pawn.experience.keys() - pawn.ranks, 0))
        self.cells(pawn.spot)
        _exist("task", [pawn.task, pawn.pinned_to], world.tasks)
        _require(not pawn.task or pawn.id in world.tasks[pawn.task].assignees, f"task {pawn.task} does not list it")
        _exist("building", [pawn.bed, pawn.inside, pawn.making_way_for, pawn.piece], world.buildings)
        _exist("weapon", [pawn.weapon, pawn.enlisting, pawn.militia], content.weapons)
        _exist("ware", [pawn.dressing], content.wares)
        _exist("ability", pawn.abilities, content.abilities)
        _exist("kind of level", pawn.levels, AXES)

    def person(self, person: Pawn | Applicant, ranks: Mapping[str, int]) -> None:
        _exist("trait", person.traits, self.content.traits)
        _exist("look", [person.look], range(self.content.colony.looks))
        _exist("trade", ranks, self.content.trades)
        for trade, rank in ranks.items():
            _exist(f"{trade}'s rank", [rank], range(len(self.content.trades[trade])))

    def monster(self, monster: Monster) -> None:
        self.actor(monster)
        self.stock(monster.loot)
        _exist("kind of monster", [monster.kind], self.content.monsters)
        _exist("rank", [monster.rank], range(len(self.content.colony.monster_ranks) + 1))
        _exist("barrow", [monster.guards], self.world.barrows)

    def task(self, task: AnyTask) -> None:
        world = self.world
        _require(not task.finished, f"it is {task.status}")
        _exist("pawn", [*task.assignees, *task.barred, *task.expected], world.pawns)
        _exist("task", [task.parent, *task.children], world.tasks)
        _exist("task", task.expected.values(), self.tasks_ever)
        _require(len(task.assignees) <= task.open_slots <= task.max_workers, "it has more workers or slots than fit")
        _require(all(world.pawns[each].task == task.id for each in task.assignees), "a worker of its is elsewhere")
        _require(all(world.tasks[each].parent == task.id for each in task.children), "a child of its is another's")
        _require(not task.parent or task.id in world.tasks[task.parent].children, "its parent does not list it")
        _require(not task.parent or task.parent < task.id, "it is older than its parent")
        if isinstance(task.obstacle, NoSupply | OutputFull | TargetReached):
            _exist("ware", [task.obstacle.ware], self.content.wares)
        elif isinstance(task.obstacle, WouldShutIn):
            _exist("building or pawn", [task.obstacle.site, task.obstacle.trapped], self.ever)
        self.work(task)

    def work(self, task: AnyTask) -> None:
        world = self.world
        if isinstance(task, AnyCrewTask):
            _require(task.effort, "it has nothing to work on")
            _exist("building", task.effort, world.buildings)
        match task:
            case OrderTask():
                _require(list(task.effort) == [task.building], f"it is not at building {task.building}")
                self.stock(task.delivered)
            case HaulTask():
                self.stock({task.ware: task.count})
                _exist("building", [task.destination], world.buildings)
                _exist("building or pile", [task.source], self.ever)
                _require(world.transfers.keys() >= set(task.assignees), "its hauler has no load")
            case ClearTask():
                self.cells(task.cell)
                _require(WHOLE in task.effort and task.feature in self.content.gatherables, "it has nothing to clear")
            case GarrisonTask():
                _require(self.kind_of(task.building).garrison, f"building {task.building} takes no soldiers")
            case WorkTask():
                work = self.kind_of(task.building).work
                _require(work, f"building {task.building} is no workplace")
                _exist("trade and rank", [(task.trade, task.rank)], list(self.content.rungs.values()))
                for cycle in task.cycles:
                    _exist("recipe", [cycle.recipe], range(len(work.recipes) if work else 0))
                    _exist("worker", [cycle.worker], task.assignees)
                    self.stock(cycle.held, cycle.cell)

    def jobs(self) -> None:
        world = self.world
        pieces = {piece for task in world.tasks.values() for piece in task.effort}
        posts = Counter(task.building for task in world.tasks.values() if isinstance(task, Post))
        _exist(
            "job on building", [*world.closing, *(key for key, it in world.buildings.items() if not it.built)], pieces
        )
        for key, building in world.buildings.items():
            staffed = building.built and bool(self.kind_of(key).work or self.kind_of(key).garrison)
            _require(posts[key] == staffed, f"building {key} has {posts[key]} sets of posts")

    def goods(self) -> None:
        world, spoken_for = self.world, Counter[tuple[int, str]]()
        _exist("pawn", [*world.transfers, *world.pickups], world.pawns)
        _require(all(each.destination for each in world.transfers.values()), "a load is going nowhere")
        _require(all(each.use for each in world.pickups.values()), "something is being fetched for no use")
        jobs = {piece for task in world.tasks.values() for piece in task.effort}
        _exist("job on building", (each.destination for each in world.transfers.values() if each.materials), jobs)
        for transfer in (*world.transfers.values(), *world.pickups.values()):
            self.stock({transfer.ware: transfer.count})
            _exist("building", [transfer.destination], world.buildings)
            _exist("building or pile", [transfer.source], self.ever)
            spoken_for[transfer.source, transfer.ware] += transfer.count * (not transfer.picked_up)
        for haul in (task for task in world.tasks.values() if isinstance(task, HaulTask)):
            if haul.source is not None and not haul.assignees:
                spoken_for[haul.source, haul.ware] += haul.matched
        for (holder, ware), count in (+spoken_for).items():
            pile, building = world.piles.get(holder), world.buildings.get(holder)
            held = {pile.ware: pile.count} if pile else building.stock if building else {}
            _require(count <= held.get(ware, 0), f"there is no building or pile {holder} with {count} {ware}")

    def colony(self) -> None:
        world, content, scenario, past = self.world, self.content, self.world.scenario, self.world.chronicle
        _require(world.tick >= 0, f"it is at tick {world.tick}")
        _exist("goal", world.goals_met, range(len(scenario.goals)))
        _exist("building", [world.muster], world.buildings)
        _exist("building", [world.storm.lightning[1]] if world.storm and world.storm.lightning else [], self.ever)
        _exist("barrow", [world.sortie and world.sortie.barrow], world.barrows)
        _exist("relic", world.relics, content.relics)
        _exist("kind of monster", scenario.raids.monsters, content.monsters)
        _exist("kind of building", [*world.unlocked, *scenario.unlocks], content.buildings)
        for condition in (*scenario.goals, *scenario.unlocks.values()):
            _exist("kind of building", condition.built, content.buildings)
            _exist("ware", [*condition.made, *condition.stock], content.wares)
        for wares in (world.stock_targets, world.plentiful, past.made, *past.output.values()):
            _exist("ware", wares, content.wares)
        for applicant in world.applicants:
            self.person(applicant, {applicant.trade: applicant.rank} if applicant.trade else {})

    def fight(self) -> None:
        world = self.world
        _require(world.encounter or not world.crawl, "there is a crawl, but no encounter")
        if encounter := world.encounter:
            _exist("pawn", encounter.fighters, world.pawns)
            _exist("monster", encounter.intents, world.monsters)
            _exist("pawn or monster", [*encounter.others, *encounter.to_act], self.actors)
            _exist("intent of monster", world.monsters.keys() & encounter.others, encounter.intents)
            _exist("ability", encounter.ready_at, self.content.abilities)
            self.cells(*(turn.moved_from for turn in encounter.fighters.values()))
            for intent in encounter.intents.values():
                _exist("target", [intent.target], self.ever)
        for deed in self.deeds():
            self.deed(deed)

    def deeds(self) -> Iterator[fights.Deed]:
        for record in self.world.crawl:
            if isinstance(record, fights.ActorTurn):
                _exist("pawn or monster", [record.actor], self.ever)
            if isinstance(deed := record.deed if isinstance(record, fights.Line) else record, fights.Deed):
                yield deed

    def deed(self, deed: fights.Deed) -> None:
        if not isinstance(deed, fights.EndEncounter):
            _exist("pawn or monster", [deed.actor], self.actors)
        match deed:
            case fights.Walk():
                _require(deed.path, "a walk has no steps")
                self.cells(*deed.path)
            case fights.Swing():
                _exist("pawn or monster", [deed.target], self.actors)
            case fights.Spawn():
                _exist("kind of monster", [deed.kind], self.content.monsters)
            case fights.TakeShelter():
                _exist("building", [deed.building], self.world.buildings)
            case fights.Mischief():
                _exist("building", [deed.intent.target], self.world.buildings)
            case fights.Intend():
                _exist("target", [deed.intent.target], self.ever)

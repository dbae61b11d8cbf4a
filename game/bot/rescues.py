"""Orders that might save a goal from missing its deadline, the least disturbing first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.commands.colony import Pause
from game.commands.command import Command
from game.commands.labour import SendPawn, SetPriority, SetSlots
from game.commands.upkeep import FileOrder
from game.content.scenario import Goal
from game.model.tasks import AnyTask, ConstructionTask, Priority, WorkTask
from game.queries import goals, work
from game.queries.forecast import output_a_day
from game.queries.wording import capitalised, listed
from game.simulation import Simulation

MOST_NAMED = 2


class Rescue(NamedTuple):
    # What the player is to do, a phrase to each measure.
    measures: tuple[str, ...] = ()
    orders: tuple[Command, ...] = ()

    @property
    def words(self) -> str:
        return capitalised(listed(self.measures))


def rescues(sim: Simulation, goal: Goal) -> Iterator[Rescue]:
    """No two are alike, and none is empty."""
    makers = [post for ware in goals.wares_lacking(sim, goal) for post in work.posts_making(sim, ware)]
    tried: set[tuple[str, ...]] = {()}
    for measures in _for_wares(sim, makers) if makers else _for_building(sim):
        taken = [each for each in measures if each.orders]
        words = tuple(phrase for each in taken for phrase in each.measures)
        if words not in tried:
            tried.add(words)
            yield Rescue(words, tuple(order for each in taken for order in each.orders))


def _for_wares(sim: Simulation, makers: list[WorkTask]) -> list[list[Rescue]]:
    resume = _resume(sim, makers)
    slots, hurry, send = _every_slot(makers), _hurry(makers), _fastest_hand(sim, makers)
    orders = (FileOrder(post.target or "", priority=Priority.HIGH.value) for post in makers)
    tuning = [order for order in orders if not sim.check(order)]
    care = Rescue((f"mend or tune {_named([order.target for order in tuning])}",), tuple(tuning))
    return [[resume], [resume, slots], [resume, send], [resume, slots, hurry], [resume, slots, hurry, send, care]]


def _for_building(sim: Simulation) -> list[list[Rescue]]:
    jobs = work.jobs(sim)
    sites = [task for task in jobs if isinstance(task, ConstructionTask)]
    crews = _every_slot(sites, "your sites")
    posts = _every_slot([task for task in jobs if isinstance(task, WorkTask)], "your workplaces")
    return [[crews], [posts], [crews, posts], [crews, posts, _hurry(sites, "the sites")]] if sites else []


def _every_slot(jobs: Sequence[AnyTask], where: str = "") -> Rescue:
    closed = [task for task in jobs if task.open_slots < task.max_workers]
    orders = tuple(SetSlots(task.id, task.max_workers) for task in closed)
    return Rescue((f"open every slot at {where or _names_of(closed)}",), orders)


def _hurry(jobs: Sequence[AnyTask], what: str = "") -> Rescue:
    lesser = [task for task in jobs if task.priority < Priority.HIGH]
    orders = tuple(SetPriority(task.id, Priority.HIGH.value) for task in lesser)
    return Rescue((f"raise {what or _names_of(lesser)} to High",), orders)


def _resume(sim: Simulation, makers: list[WorkTask]) -> Rescue:
    paused = [each.name for post in makers if (each := sim.world.buildings[post.building]).paused]
    return Rescue((f"resume {_named(paused)}",), tuple(Pause(name, False) for name in paused))


def _fastest_hand(sim: Simulation, makers: list[WorkTask]) -> Rescue:
    """The one move that adds the most, of someone who is making none of it now."""
    pawns, gains = sim.world.pawns, {}
    others = [pawn for pawn in pawns.values() if all(pawn.id not in post.assignees for post in makers)]
    for post in makers:
        paces = [output_a_day(sim, post, [pawns[each]])[0] for each in post.assignees]
        displaced = min(paces) if len(paces) == post.max_workers else 0
        for pawn in others:
            if not sim.check(order := SendPawn(pawn.name, post.id)):
                gains[Rescue((f"send {pawn.name} to {post.target}",), (order,))] = (
                    output_a_day(sim, post, [pawn])[0] - displaced
                )
    return max((each for each in gains if gains[each] > 0), key=gains.__getitem__, default=Rescue())


def _names_of(jobs: Sequence[AnyTask]) -> str:
    return _named([task.target or "" for task in jobs])


def _named(names: list[str]) -> str:
    return listed(names) if 0 < len(names) <= MOST_NAMED else "its makers"

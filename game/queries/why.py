"""Why a task waits, traced through its children to the root cause, and the sentence that says so."""

from enum import Enum, auto
from typing import NamedTuple, assert_never

from game.content.grid import Cell
from game.model.clock import is_night
from game.model.reasons import AwaitsChildren, AwaitsClearing, NobodyFree, NoRoute, NoSupply, Reason, WouldShutIn
from game.model.tasks import AnyTask, ClearTask, HaulTask, Status
from game.queries.work import is_idle
from game.rules.game import Game


class Remedy(Enum):
    GATHER = auto()
    GATE = auto()


class Why(NamedTuple):
    reason: Reason
    sentence: str
    # It will not mend itself: the player has to act.
    stuck: bool = False
    remedy: Remedy | None = None
    # Where the trouble is, when that is not the site as a whole.
    cell: Cell | None = None


def why_waiting(game: Game, task: AnyTask) -> Why | None:
    """None while someone is on it."""
    if task.assignees or task.finished:
        return None
    match reason := task.obstacle or NobodyFree():
        case AwaitsChildren():
            return _trace(game, game.tasks.children(task))
        case AwaitsClearing():
            return Why(reason, "Waiting for the ground to be cleared.")
        case NoSupply():
            return _no_supply(game, task, reason)
        case NoRoute():
            return _no_route(game, task, reason)
        case WouldShutIn():
            return _shut_in(game, reason)
        case NobodyFree():
            return Why(reason, _short_of_hands(game, task))
        case _:
            assert_never(reason)


def _short_of_hands(game: Game, task: AnyTask) -> str:
    if is_night(game.world.tick) and game.world.pawns:
        return "Nobody is free: work starts again at 06:00."
    # Work is handed out as a tick begins, so an order given while paused has to wait for one.
    places, region = game.tasks.index.places[task.id], game.routes.pawns.region
    idle = (pawn for pawn in game.world.pawns.values() if pawn.task is None and is_idle(game, pawn))
    if any(region(pawn.cell) in places and pawn.id not in task.barred for pawn in idle):
        return "Ready: idle people set out as soon as time moves."
    return "Nobody is free."


def _trace(game: Game, children: list[AnyTask]) -> Why:
    """The child that is worst off speaks for the parent."""
    clearings = [child for child in children if isinstance(child, ClearTask)]
    # A tree behind another has no route only until the first is down.
    felling = any(child.status is not Status.BLOCKED for child in clearings)
    wares = {child.ware: child for child in children if isinstance(child, HaulTask) and child.obstacle}
    speakers = [child for child in children if not isinstance(child, HaulTask) or not child.obstacle]
    speakers += [child for child in children if child.obstacle == NoRoute()] + list(wares.values())
    whys = [why for child in speakers if (why := why_waiting(game, child))]
    stuck = [why for why in whys if why.stuck and not (felling and why.reason == NoRoute())]
    if stuck:
        sentences = dict.fromkeys(why.sentence for why in stuck if type(why.reason) is type(stuck[0].reason))
        return stuck[0]._replace(sentence=" ".join(list(sentences)[: len(wares) or 1]))
    if busy := [child for child in children if child.assignees]:
        if isinstance(busy[0], ClearTask):
            return Why(AwaitsClearing(), "The ground is being cleared.")
        coming = dict.fromkeys(game.content.wares[child.ware].many for child in busy if isinstance(child, HaulTask))
        return Why(AwaitsChildren(), f"On the way: {', '.join(coming)}.")
    return next((why for why in whys if why.reason == NobodyFree()), whys[0])


def _no_supply(game: Game, task: AnyTask, reason: NoSupply) -> Why:
    world, many = game.world, game.content.wares[reason.ware].many
    to_stores = (each for haul, each in world.transfers.items() if world.tasks[haul].parent is None)
    if any(transfer.ware == reason.ware for transfer in to_stores):
        return Why(reason, f"Waiting for {many} to reach a store.")
    sources = {feature: kind for feature, kind in game.content.gatherables.items() if kind.ware == reason.ware}
    for other in world.tasks.values():
        if isinstance(other, ClearTask) and other.feature in sources and other.status is not Status.BLOCKED:
            return Why(reason, f"Waiting for {many} to be gathered.")
    assert isinstance(task, HaulTask)
    sides = game.layout.approaches(world.buildings[task.destination])
    supplies = list(game.economy.supplies([reason.ware]))
    if any(supply.region in sides for supply in supplies):
        text = f"No {many} to spare: other sites come first."
    elif supplies:
        return Why(NoRoute(), f"No route to the {many}.", stuck=True, cell=supplies[0].cell)
    else:
        text = f"No supply of {many}."
    if kind := next(iter(sources.values()), None):
        return Why(reason, f"{text} Mark {kind.label.lower()}s to gather.", stuck=True, remedy=Remedy.GATHER)
    return Why(reason, text, stuck=True)


def _no_route(game: Game, task: AnyTask, reason: NoRoute) -> Why:
    if isinstance(task, ClearTask):
        label = game.content.gatherables[task.feature].label.lower()
        return Why(reason, f"No route to the {label}.", stuck=True, cell=task.cell)
    if isinstance(task, HaulTask) and task.parent is None:
        return Why(reason, "No route to the pile.", stuck=True)
    site = game.world.buildings[task.destination if isinstance(task, HaulTask) else next(iter(task.effort))]
    return Why(reason, "No route to the site.", stuck=True, cell=site.area.centre)


def _shut_in(game: Game, reason: WouldShutIn) -> Why:
    site, trapped = game.world.buildings[reason.site], game.world.buildings[reason.trapped]
    cell = site.area.centre
    if trapped is site:
        return Why(reason, "It would shut in its own entrance. Clear a way, or build a gate.", True, Remedy.GATE, cell)
    if trapped.built or trapped.entrance:
        return Why(reason, f"It would shut in {trapped.name}. Build a gate.", True, Remedy.GATE, cell)
    text = f"It would shut in {trapped.name}, so it waits until that is built, or for a gate."
    return Why(reason, text, remedy=Remedy.GATE, cell=cell)

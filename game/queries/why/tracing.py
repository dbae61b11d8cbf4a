"""Follows a wait through children, wares and the workplaces that make them."""

from typing import assert_never

from game.content.grid import Cell, distance
from game.model import reasons
from game.model.places import Building
from game.model.reasons import AwaitsChildren, AwaitsClearing, NobodyFree, NoRoute, NoSupply, TargetReached
from game.model.tasks import AnyTask, ClearTask, GarrisonTask, HaulTask, OrderTask, Post, Status, WorkTask
from game.queries import remedies
from game.queries.goods import has_maker
from game.queries.why import causes, hands
from game.queries.why.answers import Why, because
from game.queries.why.causes import halted
from game.queries.wording import listed
from game.queries.work import name_of, place_of
from game.rules.game import Game
from game.rules.labour.task_index import Filed
from game.rules.upkeep.orders import lacks_carpenter

# Of the workplaces and sites that could make a ware but do not, only the nearest few are asked why.
MOST_MAKERS = 3

# The wares that are already being asked after, in order.
Trail = tuple[str, ...]


def why_waiting(game: Game, task: AnyTask, trail: Trail = ()) -> Why | None:
    """None while someone is on it."""
    return None if task.assignees or task.finished else _why_none_come(game, task, trail)


def why_unfilled(game: Game, task: AnyTask) -> Why | None:
    """Why an open post stands empty beside one that is held."""
    vacant = isinstance(task, WorkTask) and task.assignees and task.has_free_slot and not task.expected
    return _why_none_come(game, task, ()).behind("a post stands open", None) if vacant else None


def _why_none_come(game: Game, task: AnyTask, trail: Trail) -> Why:
    # Its hauls go on meanwhile, but they are not what the player needs to hear of.
    match reason := reasons.NoCarpenter() if lacks_carpenter(game, task) else task.obstacle or NobodyFree():
        case NobodyFree() if isinstance(task, GarrisonTask):
            return hands.short_of_soldiers(game, task)
        case NobodyFree():
            return hands.short_of_hands(game, task)
        case AwaitsChildren():
            return _worst_child(game, task, trail)
        case AwaitsClearing():
            return because(reason, f"{task.target} waits for its ground to be cleared", place_of(game, task))
        case NoSupply() if isinstance(task, GarrisonTask):
            return why_unfed(game, task)
        case NoSupply():
            return _lacks(game, task, [reason.ware], trail)
        case NoRoute():
            return causes.no_route(game, task)
        case reasons.Damaged():
            assert isinstance(task, Post)
            return why_broken(game, game.world.buildings[task.building], trail)
        case reasons.NoCarpenter():
            return _no_carpenter(game, task, trail)
        case reasons.WouldShutIn():
            return causes.shut_in(game, reason)
        case reasons.Paused() | reasons.Condemned() | reasons.TargetReached() | reasons.OutputFull():
            assert isinstance(task, Post)
            return causes.halted(game, task, reason, missed=bool(trail))
        case reasons.NothingInRange() | reasons.OutOfSeason():
            assert isinstance(task, WorkTask)
            return causes.barren(game, task, reason)
        case _:
            assert_never(reason)


def why_lacking(game: Game, ware: str, asker: Building, trail: Trail = ()) -> Why:
    """Why no more of the ware is to be had than there is."""
    many, near = game.content.wares[ware].many, asker.area.centre
    if ware in trail:
        return _circle(game, trail[trail.index(ware) :], near)
    makers = [maker for kind in game.content.makers[ware] for maker in game.layout.of_kind[kind].values()]
    makers.sort(key=lambda maker: (not maker.built, distance(near, maker.area.centre)))
    tasks = (_job_of(game, maker) for maker in makers)
    busy = next((task for task in tasks if task.assignees), None)
    if isinstance(busy, WorkTask) and ware in game.world.plentiful:
        # It is at work on its other ware.
        return halted(game, busy, TargetReached(ware), missed=True)
    if busy:
        doing = "is working on more" if isinstance(busy, WorkTask) else "is being built"
        return because(NoSupply(ware), f"{busy.target} {doing}", place_of(game, busy), remedies.speed_up(game, busy))
    whys = [why for maker in makers[:MOST_MAKERS] if (why := why_waiting(game, _job_of(game, maker), (*trail, ware)))]
    whys += filter(None, [_by_hand(game, ware)])
    if whys:
        return min(whys, key=lambda why: (why.stuck, why.stuck and why.remedy is None))
    remedy = remedies.gather(game, ware, near) or remedies.build(game, *game.content.makers[ware])
    return because(NoSupply(ware), f"nothing in the colony makes {many}", None, remedy, stuck=True)


def _job_of(game: Game, maker: Building) -> AnyTask:
    return game.tasks.work_at(maker.id) if maker.built else game.tasks.on(maker.id)[0]


def why_unfed(game: Game, yard: GarrisonTask) -> Why:
    """The food that is likeliest to come speaks for the rest."""
    whys = (why_lacking(game, ware, game.world.buildings[yard.building]) for ware in game.content.foods)
    return min(whys, key=lambda why: why.stuck).behind(f"{yard.target} has no food for a lesson", yard.building)


def why_broken(game: Game, building: Building, trail: Trail = ()) -> Why:
    text, job = f"{building.name} is broken", next(iter(game.tasks.on(building.id)), None)
    if job is None:
        return because(reasons.Damaged(), text, building.id, remedies.mend([building]), stuck=True)
    if not isinstance(job, OrderTask):
        return because(reasons.Damaged(), f"{text}, and marked for demolition", building.id)
    under_way = because(reasons.Damaged(), f"{name_of(job)} is under way", building.id, remedies.open_slot(game, job))
    return (why_waiting(game, job, trail) or under_way).behind(text, building.id)


def _no_carpenter(game: Game, order: AnyTask, trail: Trail) -> Why:
    """A carpenter is never overhauled, so this cannot come back to itself."""
    shops = [each for kind in game.content.carpenters for each in game.layout.of_kind[kind].values()]
    text, place = f"{name_of(order)} has no carpenter", place_of(game, order)
    if not shops:
        return because(reasons.NoCarpenter(), text, place, remedies.patch_instead(order), stuck=True)
    if shops[0].built:
        return why_broken(game, shops[0], trail).behind(text, place)
    return because(reasons.NoCarpenter(), f"{shops[0].name} is not finished yet", shops[0].id).behind(text, place)


def _worst_child(game: Game, task: AnyTask, trail: Trail) -> Why:
    children, place = game.tasks.children(task), place_of(game, task)
    # A tree behind another has no route only until the first is down.
    felling = any(isinstance(child, ClearTask) and child.status is not Status.BLOCKED for child in children)
    if cut_off := next((child for child in children if child.obstacle == NoRoute() and not felling), None):
        return causes.no_route(game, cut_off)
    if lacking := list(dict.fromkeys(each.obstacle.ware for each in children if isinstance(each.obstacle, NoSupply))):
        return _lacks(game, task, lacking, trail)
    if busy := [child for child in children if child.assignees]:
        if isinstance(busy[0], ClearTask):
            return because(AwaitsClearing(), f"the ground for {task.target} is being cleared", place)
        coming = dict.fromkeys(game.content.wares[child.ware].many for child in busy if isinstance(child, HaulTask))
        return because(AwaitsChildren(), f"on the way to {task.target}: {listed(coming)}", place)
    return hands.short_of_hands(game, next(child for child in children if not child.obstacle))


def _lacks(game: Game, task: AnyTask, wares: list[str], trail: Trail) -> Why:
    """The ware that is worst off speaks for the rest."""
    place = place_of(game, task)
    assert isinstance(place, int)
    asker = game.world.buildings[place]
    whys = [_withheld(game, task, ware, asker) or why_lacking(game, ware, asker, trail) for ware in wares]
    many = listed(game.content.wares[ware].many for ware in wares)
    text = (
        f"{name_of(task)} {'has no' if asker.built and not task.parent and not task.children else 'waits for'} {many}"
    )
    why, ware = max(zip(whys, wares, strict=True), key=lambda pair: pair[0].stuck)
    if rival := _served_first(game, task, ware):
        why = why.behind(f"what there is goes to {rival.target} first", rival.destination)
        why = why._replace(
            remedy=remedies.burn_instead(game, game.world.buildings[rival.destination], ware) or why.remedy
        )
    if why.stuck and isinstance(task, OrderTask) and not game.content.wares[ware].patches:
        why = why._replace(remedy=remedies.patch_instead(task))
    return why.behind(text, place)


def _withheld(game: Game, task: AnyTask, ware: str, asker: Building) -> Why | None:
    """If the colony has the ware, why it does not come."""
    world, many = game.world, game.content.wares[ware].many
    for pawn_id, load in world.transfers.items():
        if (
            load.ware == ware
            and load.bound_for_stock
            and game.goods.is_spare(world.buildings[load.bound_for_stock], ware)
        ):
            return because(NoSupply(ware), f"{world.pawns[pawn_id].name} is bringing some in", pawn_id)
    supplies, sides = list(game.goods.supplies(ware)), game.layout.approaches(asker)
    if supplies and all(supply.region not in sides for supply in supplies):
        unreached = causes.cut_off(game, f"there is no route to the {many}", supplies[0].cell, task)
        # Those that can be had some other way are not worth a road.
        # Nor can a bridge be made of what only a bridge would reach.
        circular = isinstance(unreached.remedy, remedies.Span) and unreached.remedy.kind == asker.kind
        return None if has_maker(game, ware) or circular else unreached
    return None


def _served_first(game: Game, task: AnyTask, ware: str) -> HaulTask | None:
    hauls = (each for each in game.tasks.on((Filed.REQUESTED, ware)) if type(each) is HaulTask and each.source)
    return next((haul for haul in hauls if not haul.assignees and haul.target != task.target), None)


def _by_hand(game: Game, ware: str) -> Why | None:
    gives = {feature for feature, kind in game.content.gatherables.items() if kind.ware == ware}
    tasks = game.world.tasks.values() if gives else ()
    marks = [each for each in tasks if type(each) is ClearTask and each.feature in gives]
    if busy := next((mark for mark in marks if mark.assignees), None):
        return because(NoSupply(ware), f"{game.world.pawns[busy.assignees[0]].name} is gathering some", busy.cell)
    ready = max((mark for mark in marks if not mark.obstacle), key=lambda mark: mark.priority, default=None)
    return hands.short_of_hands(game, ready) if ready else None


def _circle(game: Game, wares: Trail, near: Cell) -> Why:
    names = [game.content.wares[ware].many for ware in wares]
    text = f"this goes round in a circle: it takes {names[0]} to get {' to get '.join([*names[:0:-1], names[0]])}"
    remedy = next(filter(None, (remedies.gather(game, ware, near) for ware in wares)), None)
    return because(NoSupply(wares[0]), text, None, remedy, stuck=True)

"""A pawn's day: working, eating, resting, hiding, standing to arms and stepping out of the way."""

from game.content.grid import distance
from game.model.actors import Pawn
from game.model.clock import is_night, night_is_ending
from game.model.tasks import WorkTask
from game.model.transfers import Use
from game.rules.colony.closing import way_out
from game.rules.colony.meals import eat
from game.rules.colony.pickups import fetch
from game.rules.colony.shelter import go_indoors
from game.rules.defence import exchanges, healing, muster, sealing
from game.rules.defence.soldiers import take_up_arms
from game.rules.economy.staffing import NEIGHBOURHOOD
from game.rules.game import Game
from game.rules.routes.walking import walk_on, walk_to

# Long enough for the next task to turn up, so that nobody sets off home between two jobs.
LINGER_TICKS = 6


def is_on_duty(game: Game, pawn: Pawn) -> bool:
    """Whether the pawn is there for the colony's work. A soldier never is."""
    tick = game.world.tick
    if tick < pawn.alarm_until or tick < pawn.out_until or tick < pawn.busy_until or pawn.making_way_for:
        return False
    return not (is_night(tick) or pawn.weapon or pawn.dressing) and pawn.id not in game.world.pickups


def works_late(game: Game, pawn: Pawn) -> bool:
    """Nightfall stops neither a load in hand nor fuel for the beacon."""
    transfer = game.world.transfers.get(pawn.id)
    return transfer is not None and (transfer.picked_up or transfer.destination in game.layout.beacons)


def leave_work(game: Game, pawn: Pawn) -> None:
    """Free the slot, unless it is a post or the player pinned the claim."""
    if pawn.task:
        task = game.world.tasks[pawn.task]
        game.tasks.job(task).interrupted(game, task, pawn)


def live_a_tick(game: Game) -> None:
    world, routes = game.world, game.routes
    tick, night, pickups, homes = world.tick, is_night(world.tick), world.pickups, game.layout.shelters
    if night_is_ending(tick):
        _wake_up(game)
    routes.allow_plans(game.allowance)
    for pawn in world.pawns.values():
        if not pawn.health and tick >= pawn.out_until:
            pawn.health = max(1, game.stats_of(pawn).health // 2 - pawn.starved)
        if pawn.step_ends > tick:
            continue
        if pawn.making_way_for and pawn.making_way_for not in world.closing:
            pawn.making_way_for = None
        alarmed = tick < pawn.alarm_until
        if pawn.making_way_for:
            walk_to(game, pawn, way_out(game, pawn, world.buildings[pawn.making_way_for]))
        elif tick < pawn.out_until or (tick < pawn.busy_until and not alarmed):
            continue
        elif not (night or alarmed or pawn.dressing or pawn.id in pickups):
            _go_about_the_day(game, pawn)
        elif (pawn.inside not in homes and (homes or alarmed)) or not _is_abed(game, pawn):
            _go_about_the_night(game, pawn, night, alarmed)


def _wake_up(game: Game) -> None:
    for pawn in game.world.pawns.values():
        pawn.rough_nights = 0 if pawn.bed or pawn.warden or muster.is_guard(game, pawn) else pawn.rough_nights + 1
        if pawn.health:
            healing.rest(game, pawn)


def _is_abed(game: Game, pawn: Pawn) -> bool:
    """For someone at home, or with no home to go to: nothing calls them out, and they hold no slot to give up."""
    world = game.world
    if pawn.fights or pawn.dressing or pawn.id in world.pickups or pawn.id in world.transfers:
        return False
    task = world.tasks[pawn.task] if pawn.task else None
    return task is None or (isinstance(task, WorkTask) and not (pawn.spot or task.cycle_of(pawn.id)))


def _go_about_the_night(game: Game, pawn: Pawn, night: bool, alarmed: bool) -> None:
    """Or anything else that keeps one from work: a fright, a meal or a wound."""
    late = night and works_late(game, pawn)
    fetching, hurt = pawn.id in game.world.pickups and not late, pawn.dressing and not alarmed
    off_duty = (alarmed or (night and not late)) and not (pawn.weapon and muster.is_guard(game, pawn))
    if not (fetching or hurt or off_duty):
        _go_about_the_day(game, pawn)
    # In a rush, tools are put down as routes are planned: so many a tick.
    elif pawn.spot is None or game.routes.may_plan:
        leave_work(game, pawn)
        if fetching:
            _fetch_and_use(game, pawn)
        elif hurt:
            healing.go_and_be_treated(game, pawn)
        else:
            _stand_down(game, pawn, alarmed)


def _fetch_and_use(game: Game, pawn: Pawn) -> None:
    if (goods := fetch(game, pawn)) is None:
        return
    if goods.use is Use.ARMS:
        take_up_arms(game, pawn)
    elif goods.use is Use.SALVE:
        pawn.dressing = goods.ware
    elif goods.use is Use.SEAL and game.world.sortie:
        game.world.sortie.has_stone = True
    else:
        eat(game, pawn, goods)


def _stand_down(game: Game, pawn: Pawn, alarmed: bool) -> None:
    if pawn.fights and alarmed and sealing.is_marching(game):
        sealing.march(game, pawn)
    elif pawn.warden or (pawn.weapon and alarmed):
        muster.stand_to(game, pawn)
    else:
        go_indoors(game, pawn, alarmed)


def _go_about_the_day(game: Game, pawn: Pawn) -> None:
    pawn.inside = None
    if pawn.weapon and pawn.id not in game.world.transfers and (garrison := exchanges.exchange_of(game, pawn)):
        exchanges.walk_to_exchange(game, garrison, pawn)
    elif pawn.route and pawn.goal == pawn.spot and pawn.id in game.world.transfers:
        walk_on(game, pawn)
    elif pawn.task:
        # Someone with no spot has a decision to make, which in a rush waits its turn.
        if pawn.spot or pawn.weapon or game.routes.may_plan:
            task = game.world.tasks[pawn.task]
            game.tasks.job(task).work(game, task, pawn)
    elif pawn.cell != pawn.haunt and game.world.tick - pawn.idle_since >= LINGER_TICKS:
        _stroll_home(game, pawn)


def _stroll_home(game: Game, pawn: Pawn) -> None:
    """Someone whom work has taken to another part of a city waits there for more."""
    under_way = bool(pawn.route) and pawn.goal == pawn.haunt
    if not (under_way or game.routes.may_plan):
        return
    left_behind = not under_way and distance(pawn.cell, pawn.haunt) > NEIGHBOURHOOD
    if left_behind or game.layout.is_claimed(pawn.haunt) or not game.routes.pawns.connects(pawn.cell, pawn.haunt):
        taken = {other.haunt for other in game.world.pawns.values()}
        doors = game.layout.entrances
        free = (cell for cell in game.layout.spread_from(pawn.cell) if cell not in taken and not doors.get(cell))
        pawn.haunt = next(free, pawn.cell)
    walk_to(game, pawn, pawn.haunt)

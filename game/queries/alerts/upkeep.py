"""Alerts about storms, what is broken or worn, and orders that nobody gets round to."""

from collections.abc import Iterable, Iterator

from game.content.definitions import Pool
from game.model.clock import TICKS_PER_HOUR
from game.model.places import Building
from game.model.reasons import NobodyFree
from game.model.upkeep import StandingOrder, Tier
from game.queries import remedies, upkeep
from game.queries.alerts.alert import MANY, MOST_NAMES, Alert, Urgency, ids_of
from game.queries.why import why_waiting
from game.queries.wording import and_others, counted, moment
from game.rules.game import Game
from game.rules.upkeep.storms import gusts_for

# An order that waits less than this may yet find an idle hand.
PATIENCE_TICKS = 2 * TICKS_PER_HOUR


def _unattended(game: Game, buildings: Iterable[Building]) -> list[Building]:
    """One whose order the player cancelled has been attended to."""
    return [each for each in buildings if not game.tasks.has(each.id) and not each.declined]


def _who_is(buildings: list[Building]) -> str:
    first, count = buildings[0].name, len(buildings)
    if count >= MANY:
        return f"{count} buildings are"
    return f"{and_others(first, count - 1)} {'is' if count == 1 else 'are'}"


def broken(game: Game) -> Iterator[Alert]:
    for beacon in (each for each in game.layout.beacons.values() if each.damaged):
        order, cost = upkeep.order_on(game, beacon), "It cannot burn, and the dark costs embers."
        why = why_waiting(game, order) if order else None
        remedy = (why and why.remedy) or remedies.open_slot(game, order) if order else remedies.mend([beacon])
        advice = f"{cost} {why.sentence}" if why else cost
        yield Alert("beacon", Urgency.DANGER, "damaged", "The beacon is broken", advice, beacon.id, remedy)
    damaged = (each for each in game.world.buildings.values() if each.damaged and each.id not in game.layout.beacons)
    if found := sorted(_unattended(game, damaged), key=lambda each: (not each.entrance, not game.kind_of(each).pool)):
        advice = f"{found[0].name}: {upkeep.effect(game, found[0])} Repairs wait for your order."
        yield _about(found, "broken", Urgency.WARNING, Tier.DAMAGED, advice)


def _about(found: list[Building], state: str, urgency: Urgency, tier: Tier, advice: str) -> Alert:
    title, mend, ignore = f"{_who_is(found)} {state}", remedies.mend(found), remedies.ignore(found)
    return Alert(state, urgency, tier, title, advice, found[0].id, mend, ids_of(found), dismissal=ignore)


def siege(game: Game) -> Iterator[Alert]:
    cells = {monster.cell for monster in game.world.monsters.values()}
    battered = (each for each in game.world.buildings.values() if each.blows) if cells else ()
    struck = [each for each in battered if not cells.isdisjoint(each.area.ring())]
    if len(struck) > MOST_NAMES:
        title, advice = f"{len(struck)} buildings are under attack", "What stands until dawn starts afresh."
        yield Alert("siege", Urgency.WARNING, "shield", title, advice, struck[0].id, None, ids_of(struck))
        return
    for gate in struck:
        blows = counted(upkeep.blows_left(game, gate), "more blow")
        advice = f"{blows} will break it. If it stands until dawn, it starts afresh."
        yield Alert(f"siege:{gate.name}", Urgency.WARNING, "shield", f"{gate.name} is under attack", advice, gate.id)


def worn(game: Game) -> Iterator[Alert]:
    tired = (each for each in game.layout.systems.values() if upkeep.tier_of(game, each) is Tier.WORN)
    if found := _unattended(game, tired):
        advice = f"{found[0].name}: {upkeep.effect(game, found[0])} Tuning takes only labour, and beats new."
        yield _about(found, "worn", Urgency.NOTE, Tier.WORN, advice)


def backlog(game: Game) -> Iterator[Alert | None]:
    left = []
    for order in upkeep.orders(game):
        if game.world.tick - order.waiting_since >= PATIENCE_TICKS and (why := why_waiting(game, order)):
            left += [(order, why)] * (why.stuck and why.reason == NobodyFree())
            yield None
    if left:
        (first, why), title = left[0], "An order waits" if len(left) == 1 else f"{len(left)} orders wait"
        title, places = f"{title} for hands", tuple(order.building for order, _ in left)
        yield Alert("backlog", Urgency.NOTE, "hammer", title, why.sentence, first.building, why.remedy, places)


def storm(game: Game) -> Iterator[Alert]:
    world, dials = game.world, game.world.dials
    if world.storm is None:
        return
    edge = world.storm.ends if world.storm.raging else world.storm.begins
    title = f"{'The storm blows until' if world.storm.raging else 'A storm breaks at'} {moment(edge, world.tick)}"
    gusts = len(world.storm.gusts) if world.storm.raging else sum(gusts_for(game, pool) for pool in Pool)
    harms = (
        f"{counted(gusts, 'gust')} to come, each adding {dials.storm_wear:.0%} wear to a workplace, light or gate."
        * bool(dials.storm_wear and gusts),
        "Lightning may break a building, but none that is tuned by then." * bool(dials.lightning_percent),
    )
    prepared = len(world.standing_orders) == len(StandingOrder)
    advice = (
        " ".join(filter(None, (*harms, "Your standing orders will see to it." * prepared)))
        or "It will do no more harm."
    )
    remedy = remedies.StandBy("Switch on standing orders") if any(harms) and not prepared else None
    yield Alert("storm", Urgency(bool(remedy) and not world.storm.raging), "storm", title, advice, None, remedy)

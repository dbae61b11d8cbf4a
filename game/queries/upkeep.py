"""A building's condition: what it is worth, how long it will last, and what each order would cost and gain."""

from math import ceil
from statistics import fmean
from typing import NamedTuple

from game.content.definitions import BuildingKind, Passage, Pool
from game.content.dials import FULL_WEAR, as_wear
from game.model.actors import PLAIN_SKILL
from game.model.clock import NIGHT_TICKS, WORK_TICKS_PER_DAY, day_of
from game.model.places import Building, Stock
from game.model.tasks import OrderTask, Status
from game.model.upkeep import OrderKind, Tier
from game.queries import work
from game.queries.forecast import output_a_day
from game.queries.wording import counted
from game.rules.colony.lights import reach_of
from game.rules.colony.workplaces import round_ticks, workplace_of
from game.rules.game import Game
from game.rules.upkeep.condition import efficiency, in_steps, is_system, members, strength, tier_at, tier_of, worth
from game.rules.upkeep.orders import cost_of, effort_of, kind_wanted, objection, order_on, wear_after
from game.rules.upkeep.standing_orders import is_covered

__all__ = ["efficiency", "is_system", "kind_wanted", "order_on", "tier_of"]

TIER_LABELS = {Tier.DAMAGED: "Broken", Tier.WORN: "Worn", Tier.NOMINAL: "Nominal", Tier.TUNED: "Tuned"}
# Further off than this, a change of tier is not worth a date.
FAR_OFF_DAYS = 99


class Offer(NamedTuple):
    kind: OrderKind
    materials: Stock
    work_ticks: int
    leaves: Tier
    gain: str


class PoolState(NamedTuple):
    pool: Pool
    # The mean of its members, or None with no members.
    efficiency: float | None
    tiers: dict[Tier, int]
    # Those that are broken, and then those that are worn.
    ailing: list[Building]


def wear_of(building: Building) -> float:
    return building.wear / FULL_WEAR


def offers(game: Game, building: Building) -> list[Offer]:
    """Exactly the orders that it would accept."""
    found = []
    for kind in (each for each in OrderKind if not objection(game, building, each)):
        leaves = tier_at(game.world.dials, wear_after(game, building, kind))
        leaves = leaves if is_system(game, building) else Tier.NOMINAL
        ticks = effort_of(game, building, kind) // PLAIN_SKILL
        found.append(Offer(kind, cost_of(game, building, kind), ticks, leaves, _gain(game, building, leaves)))
    return found


def overhaul_lacks_carpenter(game: Game, building: Building) -> bool:
    return building.damaged and is_system(game, building) and bool(objection(game, building, OrderKind.OVERHAUL))


def is_passed_by(game: Game, building: Building) -> bool:
    """Whether a standing order would have filed one, had the player not cancelled it."""
    return building.declined and is_covered(game, building)


def effect(game: Game, building: Building) -> str:
    """What its tier does to it now, beside a nominal one."""
    tier, kind = tier_of(game, building), game.kind_of(building)
    if tier is Tier.DAMAGED:
        return _loss(kind)
    if not is_system(game, building):
        return ""
    (now, unit), (plain, _) = _measure(game, building, tier), _measure(game, building, Tier.NOMINAL)
    difference = f" ({round(now - plain, 1):+g} from {'tuning' if tier is Tier.TUNED else 'wear'})"
    filled = ", with its open slots filled" * bool((post := work.post_at(game, building.id)) and post.has_free_slot)
    return f"{'Up to ' * unit.endswith('a day')}{now:g} {unit}{difference * (tier is not Tier.NOMINAL)}{filled}."


def _loss(kind: BuildingKind) -> str:
    if kind.leaves_rubble:
        return "It is slow going." if kind.passage is Passage.ALL else "Anyone can get through, monsters too."
    losses = (
        (kind.work, "Nobody can work there."),
        (kind.garrison, "No soldier can be posted there."),
        (kind.fuel, "It cannot burn."),
        (kind.store, "It takes no goods in."),
        (kind.beds, "Nobody can sleep there."),
        (kind.overhauls, "Without a carpenter, what breaks can be patched but not overhauled."),
    )
    return " ".join(text for applies, text in losses if applies)


def _gain(game: Game, building: Building, leaves: Tier) -> str:
    if not is_system(game, building):
        return "It is whole again."
    (then, unit), (now, _) = _measure(game, building, leaves), _measure(game, building, tier_of(game, building))
    return f"{then:g} {unit}" + ("." if building.damaged else f" ({round(then - now, 1):+g}).")


def _measure(game: Game, system: Building, tier: Tier) -> tuple[float, str]:
    """The one figure that shows what a system does, in that tier. A workplace's open posts are taken to be filled."""
    scale = worth(game.world.dials, tier)
    if post := work.post_at(game, system.id):
        crew = [game.world.pawns[each] for each in post.assignees]
        count, what = output_a_day(game, post, [*crew, *[None] * (post.open_slots - len(crew))], scale)
        return round(count, 1), f"{what} a day"
    if system.fire:
        return reach_of(game, system, scale), "cells of light"
    if (garrison := game.kind_of(system).garrison) and garrison.trains:
        return round(WORK_TICKS_PER_DAY * scale / game.world.dials.lesson_minutes, 1), "lessons a day"
    if garrison:
        return in_steps(garrison.damage, scale), "damage a shot"
    if tier is tier_of(game, system):
        return system.blows + blows_left(game, system), "blows to break it"
    return strength(game, system, scale), "blows to break it"


def blows_left(game: Game, building: Building) -> int:
    """With the wear of those blows allowed for, which may cost it a tier on the way."""
    dials, more = game.world.dials, 1

    def strength_after(blows: int) -> int:
        tier = tier_at(dials, building.wear + blows * as_wear(dials.wear_per_hit))
        return strength(game, building, worth(dials, tier) if is_system(game, building) else 1)

    while building.blows + more < strength_after(more - 1):
        more += 1
    return more


def days_left_in_tier(game: Game, system: Building) -> float | None:
    """At the present use, with no storm or blow. None if it would stay as it is.

    Yesterday's use counts if it was more, so that the answer does not leap whenever a worker is borrowed.
    """
    dials, tier, kind = game.world.dials, tier_of(game, system), game.kind_of(system)
    worked = NIGHT_TICKS / WORK_TICKS_PER_DAY * bool(kind.fuel and not system.paused)
    if post := work.post_at(game, system.id):
        ticks = sum(recipe.ticks for recipe in workplace_of(game, post).round)
        worked = sum(ticks / round_ticks(game, game.world.pawns[each], post) for each in post.assignees)
        if not system.paused and (each_round := sum(workplace_of(game, post).recipes[0].outputs.values())):
            worked = max(worked, recent_output(game, system)[0] / each_round * ticks / WORK_TICKS_PER_DAY)
    if system.roster and system.roster.pupil:
        worked = 1
    rate = FULL_WEAR * (dials.wear_per_day + dials.wear_per_work_day * worked) * game.relics.wear_percent / 100
    if tier is Tier.TUNED:
        rate, room = rate * dials.tuned_wear_percent / 100, dials.tuned_at + 1 - system.wear
    else:
        room = dials.worn_at - system.wear
    return room / rate if rate and tier in (Tier.TUNED, Tier.NOMINAL) else None


def outlook(game: Game, system: Building) -> str:
    tier, days = tier_of(game, system), days_left_in_tier(game, system)
    if tier is Tier.WORN:
        return "Wear never breaks it, but it stays worn until it is tuned."
    if days is None or days > FAR_OFF_DAYS:
        return f"It stays {TIER_LABELS[tier].lower()} at this use."
    left = (
        f"{days:.1f} days" if 1 <= days < 10 else f"{days:.0f} days" if days >= 1 else counted(ceil(days * 24), "hour")
    )
    change = "Stays tuned for" if tier is Tier.TUNED else "Worn in"
    return f"{change} about {left} at this use{', storm aside' * bool(game.world.storm)}."


def recent_output(game: Game, workplace: Building) -> tuple[int, int]:
    """Yesterday's, and today's so far."""
    record, today = game.world.chronicle.recent_output, day_of(game.world.tick)
    return record.get(today - 1, {}).get(workplace.id, 0), record.get(today, {}).get(workplace.id, 0)


def pools(game: Game) -> list[PoolState]:
    states = []
    for pool in Pool:
        buildings = list(members(game, pool))
        tiers = [tier_of(game, each) for each in buildings]
        ailing = [
            each
            for bad in (Tier.DAMAGED, Tier.WORN)
            for each, tier in zip(buildings, tiers, strict=True)
            if tier is bad
        ]
        mean = fmean(worth(game.world.dials, tier) for tier in tiers) if tiers else None
        states.append(PoolState(pool, mean, {tier: tiers.count(tier) for tier in Tier if tier in tiers}, ailing))
    return states


def orders(game: Game) -> list[OrderTask]:
    """The highest priority first, and then the oldest."""
    found = (task for task in game.world.tasks.values() if isinstance(task, OrderTask))
    return sorted(found, key=lambda order: (-order.priority, order.id))


def state_of(game: Game, order: OrderTask) -> str:
    if order.status is Status.IN_PROGRESS:
        return f"{int(100 * work.progress(game, order))}% done"
    if order.status is Status.CLAIMED:
        return "On the way"
    if any(child.assignees for child in game.tasks.children(order)):
        return "Hauling"
    is_ready = order.status is Status.PENDING or any(not child.obstacle for child in game.tasks.children(order))
    return "Waiting" if is_ready else "Blocked"

"""Raids, barrows, soldiers and their garrisons, as the player is told of them."""

import math
from collections import Counter
from collections.abc import Iterable

from game.content.grid import Cell
from game.content.warfare import AXES, TOP_LEVEL
from game.model.actors import Pawn
from game.model.chronicle import Death
from game.model.clock import day_of, is_night
from game.model.places import Barrow
from game.model.tasks import GarrisonTask
from game.queries.wording import counted, listed
from game.rules.combat.abilities import on_offer
from game.rules.combat.raids import Raid, kinds_sent, next_raid, rank_on
from game.rules.defence import militia
from game.rules.defence.exchanges import exchange_of, is_under_attack, leaver_of
from game.rules.defence.garrisons import all_garrisons, halt_of, posted_at, roster_of
from game.rules.defence.healing import needs_treatment, wounds_of
from game.rules.defence.muster import field_force, muster_post, quarry_of
from game.rules.defence.sealing import guardians_of, is_marching, relic_of, warden_of
from game.rules.defence.soldiers import arms_to_spare
from game.rules.game import Game
from game.rules.labour.task_index import Filed

__all__ = [
    "AXES",
    "TOP_LEVEL",
    "arms_to_spare",
    "field_force",
    "guardians_of",
    "halt_of",
    "kinds_sent",
    "muster_post",
    "needs_treatment",
    "next_raid",
    "posted_at",
    "relic_of",
    "roster_of",
    "warden_of",
    "wounds_of",
]

COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


def garrison_at(game: Game, building: int) -> GarrisonTask | None:
    return next((task for task in game.tasks.on((Filed.WORK, building)) if isinstance(task, GarrisonTask)), None)


def heart_of(game: Game) -> Cell:
    """The beacon, else a store, else someone, else the middle of the map."""
    for building in (*game.layout.beacons.values(), *game.layout.stores.values()):
        return building.area.centre
    return next((pawn.cell for pawn in game.world.pawns.values()), game.world.bounds.centre)


def direction_of(game: Game, barrow: Barrow) -> str:
    return bearing(heart_of(game), barrow.area.centre)


def bearing(start: Cell, end: Cell) -> str:
    (from_x, from_y), (x, y) = start, end
    return COMPASS[round(math.atan2(y - from_y, x - from_x) / math.tau * len(COMPASS)) % len(COMPASS)]


def band_in_words(game: Game, kinds: Iterable[str], day: int | None = None) -> str:
    """As they would be on the day, or today."""
    rank = rank_on(game, day or day_of(game.world.tick))
    counts = Counter(kinds)
    each_rank = rank if len(counts) == 1 else 0
    words = [counted(count, monster_label(game, kind, each_rank).lower()) for kind, count in counts.items()]
    shared = f", all {game.content.colony.monster_ranks[rank - 1]}" if rank != each_rank else ""
    return listed(words) + shared if words else "nothing"


def monster_label(game: Game, kind: str, rank: int) -> str:
    label = game.content.monsters[kind].label
    return f"{game.content.colony.monster_ranks[rank - 1].title()} {label.lower()}" if rank else label


def rank_in_words(game: Game, rank: int) -> str:
    colony = game.content.colony
    name, growth = colony.monster_ranks[rank - 1].title(), colony.monster_growth
    gains = ((growth.health, " health"), (growth.damage, " damage"), (growth.hit_percent, "% to hit"))
    return f"{name} monsters have {listed(f'+{int(gain * rank)}{what}' for gain, what in gains if gain)}."


def hardening_in_words(game: Game) -> str:
    """What rank the barrows send now, and when the next comes."""
    rank, firsts = rank_on(game, day_of(game.world.tick)), sorted(game.world.scenario.raids.ranks_from)
    coming = zip(game.content.colony.monster_ranks[rank:], firsts[rank:], strict=False)
    words = [rank_in_words(game, rank)] if rank else []
    return " ".join(words + [f"From day {day} its monsters will be {name}, and stronger." for name, day in coming][:1])


def epitaph(death: Death) -> str:
    return f"{death.name}, {death.cause} on day {day_of(death.tick)}."


def raid_tonight(game: Game) -> Raid | None:
    raid = next_raid(game)
    return raid if raid and raid.day == day_of(game.world.tick) else None


def marching_party(game: Game) -> list[Pawn]:
    """The militia will have laid its arms down by the time that a march sets out, and recruits will have theirs."""
    recruits = (pawn for pawn in game.world.pawns.values() if pawn.enlisting)
    return [pawn for pawn in (*field_force(game), *recruits) if not pawn.militia]


def still_to_arm(game: Game) -> list[Pawn]:
    """Recruits who are fetching arms, and as many of the militia as there will be arms for."""
    members = militia.at_work(game)
    recruits = [pawn for pawn in game.world.pawns.values() if pawn.enlisting]
    return recruits + members[: max(0, arms_to_spare(game, members[0])) if members else 0]


def militia_without_arms(game: Game) -> list[Pawn]:
    """They are armed in the order of the People board, for as long as the sets last."""
    to_arm = still_to_arm(game)
    return [pawn for pawn in militia.at_work(game) if pawn not in to_arm]


def whose_arms_a_recruit_takes(game: Game, recruit: Pawn) -> Pawn | None:
    if recruit.weapon or recruit.enlisting or recruit.militia or militia.arms_for_one_more(game, recruit):
        return None
    return next((pawn for pawn in reversed(still_to_arm(game)) if not pawn.enlisting), None)


def ability_choice(game: Game) -> list[str]:
    """Those on offer, while the Warden has a level to spend and no fight is on."""
    warden = warden_of(game)
    return on_offer(game, warden) if warden and not game.world.encounter else []


def exchanges_in_words(game: Game, task: GarrisonTask) -> list[tuple[Pawn, str]]:
    """Who is walking to or from the garrison, and why."""
    found = []
    for owner in all_garrisons(game):
        exchange, leaver = roster_of(game, owner).exchange, leaver_of(game, owner)
        if exchange and leaver and task.building in (owner.building, exchange.to):
            walker, there = game.world.pawns[exchange.walker], game.world.buildings[exchange.to]
            then = "comes here to train" if owner is task else f"goes to {owner.target} to train"
            then = then if there.id != owner.building else "stands down"
            waits = " They wait until no monster is near." * (
                there.id in game.layout.towers and is_under_attack(game, garrison_at(game, there.id) or owner)
            )
            going = f"{walker.name} (level {walker.level}) is walking to {there.name}."
            found.append((walker, f"{going} Then {leaver.name} (level {leaver.level}) {then}.{waits}"))
    return found


def duty_of(game: Game, pawn: Pawn) -> str | None:
    """What a fighter is about, if it is soldiering."""
    world, post = game.world, posted_at(game, pawn)
    if post and not post.trains and not exchange_of(game, pawn):
        if pawn.inside != post.building:
            return f"Going to {post.target}"
        return f"On watch in {post.target}" if is_night(world.tick) or world.monsters else f"Asleep in {post.target}"
    if pawn.fights and world.tick < pawn.alarm_until:
        if world.sortie and is_marching(game):
            return f"Marching on {world.barrows[world.sortie.barrow].name}"
        if quarry := quarry_of(game, pawn):
            return f"Going after {quarry.name}"
        return f"Standing to at {place.name}" if (place := muster_post(game, pawn)) else "Standing to"
    if not pawn.weapon or is_night(world.tick):
        return None
    if (owner := exchange_of(game, pawn)) and (exchange := roster_of(game, owner).exchange):
        return f"Walking to relieve someone at {world.buildings[exchange.to].name}"
    if post and pawn.id in world.transfers:
        return f"Fetching food for {post.target}"
    if post:
        return f"{'Training' if roster_of(game, post).pupil == pawn.id else 'Awaiting a lesson'} at {post.target}"
    return "Waiting: no tower or yard is free"

"""How fast a pawn works, and how they get better at it."""

from game.content.definitions import Recipe
from game.model import events
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import WORK_TICKS_PER_DAY, next_dawn, ticks_in
from game.model.tasks import WorkTask
from game.rules.game import Game
from game.rules.labour.pace import Pace
from game.rules.upkeep.condition import efficiency

# Experience is counted in hundredths of a tick.
EXPERIENCE_PER_DAY = 100 * WORK_TICKS_PER_DAY


def starves_at(game: Game, pawn: Pawn) -> int:
    return pawn.fed_until + ticks_in(game.world.dials.hunger_warning_days)


def is_starving(game: Game, pawn: Pawn) -> bool:
    return game.world.tick > pawn.fed_until and game.world.tick >= starves_at(game, pawn)


def is_tired(game: Game, pawn: Pawn) -> bool:
    return pawn.rough_nights >= game.world.dials.rough_nights_to_tire


def effort_by_hand(game: Game, pawn: Pawn) -> int:
    """Added in each tick of work."""
    effort = pawn.skill * game.relics.work_percent // 100
    for trait in pawn.traits:
        effort = effort * game.content.traits[trait].work_percent // 100
    if pawn.fed_until < game.world.tick and is_starving(game, pawn):
        effort = effort * game.world.dials.starving_work_percent // 100
    if pawn.rough_nights and is_tired(game, pawn):
        effort = effort * game.world.dials.tired_work_percent // 100
    return effort or 1


def effort_in_building(game: Game, pawn: Pawn) -> int:
    effort = effort_by_hand(game, pawn) * game.relics.build_percent // 100
    for trait in pawn.traits:
        effort = effort * game.content.traits[trait].build_percent // 100
    return effort or 1


def _effort_in_trade(game: Game, pawn: Pawn, trade: str) -> int:
    effort = effort_by_hand(game, pawn) * game.content.rank(trade, pawn.ranks.get(trade, 0)).speed_percent // 100
    for trait in pawn.traits:
        effort = effort * game.content.traits[trait].trade_percent.get(trade, 100) // 100
    return effort or 1


def effort_at_post(game: Game, pawn: Pawn | None, post: WorkTask, scale: float | None = None) -> int:
    """At the workplace's own efficiency, or at another. None stands for a plain worker."""
    scale = efficiency(game, game.world.buildings[post.building]) if scale is None else scale
    return round((_effort_in_trade(game, pawn, post.trade) if pawn else PLAIN_SKILL) * scale) or 1


def experience_for(game: Game, trade: str, rank: int) -> int | None:
    """All that it takes to reach the rank from nothing, if there is such a rank."""
    days = game.content.days_to_rank[trade]
    return round(EXPERIENCE_PER_DAY * days[rank]) if rank < len(days) else None


def learning_rate(game: Game, pawn: Pawn) -> int:
    rate = 100
    for trait in pawn.traits:
        rate = rate * game.content.traits[trait].learning_percent // 100
    return rate or 1


def pace_of(game: Game, pawn: Pawn, post: WorkTask, recipe: Recipe) -> Pace:
    tick, starves = game.world.tick, starves_at(game, pawn)
    return Pace(
        effort_at_post(game, pawn, post),
        recipe.ticks * PLAIN_SKILL,
        learning_rate(game, pawn),
        experience_for(game, post.trade, pawn.ranks.get(post.trade, 0) + 1),
        min(next_dawn(tick) - 1, starves if tick <= starves else next_dawn(tick)),
    )


def promote(game: Game, pawn: Pawn, trade: str) -> None:
    game.paces.pop(pawn.id, None)
    grant_rank(game, pawn, trade, pawn.ranks.get(trade, 0) + 1)
    game.events.append(events.Promoted(game.world.tick, pawn.name, trade, pawn.ranks[trade]))


def grant_rank(game: Game, pawn: Pawn, trade: str, rank: int) -> None:
    pawn.experience[trade] = max(pawn.experience.get(trade, 0), experience_for(game, trade, rank) or 0)
    if rank:
        pawn.ranks[trade] = rank

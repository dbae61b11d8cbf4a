"""How fast a pawn works, and how they get better at it."""

from game.model import events
from game.model.actors import PLAIN_SKILL, Pawn
from game.model.clock import WORK_TICKS_PER_DAY, ticks_in
from game.model.tasks import WorkTask
from game.rules.game import Game
from game.rules.upkeep.condition import efficiency

# Experience is counted in hundredths of a tick.
EXPERIENCE_PER_DAY = 100 * WORK_TICKS_PER_DAY


def is_starving(game: Game, pawn: Pawn) -> bool:
    late = game.world.tick - pawn.fed_until
    return late > 0 and late >= ticks_in(game.world.dials.hunger_warning_days)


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


def practise(game: Game, pawn: Pawn, trade: str) -> None:
    """One tick of work in the trade."""
    pawn.experience[trade] = experience = pawn.experience.get(trade, 0) + learning_rate(game, pawn)
    needed = experience_for(game, trade, pawn.ranks.get(trade, 0) + 1)
    if needed is not None and experience >= needed:
        promote(game, pawn, trade)


def promote(game: Game, pawn: Pawn, trade: str) -> None:
    grant_rank(game, pawn, trade, pawn.ranks.get(trade, 0) + 1)
    game.events.append(events.Promoted(game.world.tick, pawn.name, trade, pawn.ranks[trade]))


def grant_rank(game: Game, pawn: Pawn, trade: str, rank: int) -> None:
    pawn.experience[trade] = max(pawn.experience.get(trade, 0), experience_for(game, trade, rank) or 0)
    if rank:
        pawn.ranks[trade] = rank

"""What state a building is in, and what that is worth. Nothing here is kept: it follows from wear and the dials."""

from math import ceil

from game.content.definitions import Pool
from game.content.dials import Dials
from game.model.places import Building
from game.model.upkeep import Tier
from game.rules.game import Game


def is_system(game: Game, building: Building) -> bool:
    """Only systems wear and can be tuned."""
    return building.id in game.layout.systems


def tier_at(dials: Dials, wear: int) -> Tier:
    return Tier.WORN if wear >= dials.worn_at else Tier.TUNED if wear <= dials.tuned_at else Tier.NOMINAL


def tier_of(game: Game, building: Building) -> Tier:
    if building.damaged:
        return Tier.DAMAGED
    return tier_at(game.world.dials, building.wear) if building.built and is_system(game, building) else Tier.NOMINAL


def worth(dials: Dials, tier: Tier) -> float:
    if tier is Tier.NOMINAL:
        return 1.0
    return dials.tuned_efficiency if tier is Tier.TUNED else dials.worn_efficiency if tier is Tier.WORN else 0.0


def efficiency(game: Game, building: Building) -> float:
    return worth(game.world.dials, tier_of(game, building))


def in_steps(base: int, scale: float) -> int:
    """For what counts in rings or blows. Rounding up is what makes any tuning cross a step."""
    return ceil(round(base * scale, 6))


def strength(game: Game, building: Building, scale: float | None = None) -> int:
    """The blow of a night that breaks it, at its own efficiency or another."""
    base = game.kind_of(building).strength * game.relics.strength_percent // 100
    return in_steps(base, efficiency(game, building) if scale is None else scale)


def members(game: Game, pool: Pool) -> list[Building]:
    return [each for each in game.layout.systems.values() if each.built and game.kind_of(each).pool is pool]

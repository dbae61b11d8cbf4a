"""How much of everything there is."""

from collections import Counter

from game.model.actors import Pawn
from game.model.places import Pile
from game.model.transfers import Transfer
from game.rules.game import Game


def stored(game: Game) -> Counter[str]:
    counts: Counter[str] = Counter()
    for store in game.layout.stores.values():
        if store.built:
            counts.update(store.stock)
    return counts


def loose(game: Game) -> Counter[str]:
    """In piles, and being carried to a store."""
    counts: Counter[str] = Counter()
    for pile in game.world.piles.values():
        counts[pile.ware] += pile.count
    for haul, transfer in game.world.transfers.items():
        if transfer.picked_up and game.world.tasks[haul].parent is None:
            counts[transfer.ware] += transfer.count
    return counts


def available(game: Game) -> Counter[str]:
    """What no site has yet been given."""
    return stored(game) + loose(game)


def all_wares(game: Game) -> Counter[str]:
    """All that exists: stored, piled, carried, and delivered to unfinished sites."""
    counts: Counter[str] = Counter()
    for building in game.world.buildings.values():
        counts.update(building.stock)
    for pile in game.world.piles.values():
        counts[pile.ware] += pile.count
    for transfer in game.world.transfers.values():
        if transfer.picked_up:
            counts[transfer.ware] += transfer.count
    return counts


def load_of(game: Game, pawn: Pawn) -> Transfer | None:
    return game.economy.load_of(pawn)


def has_store_in_reach(game: Game, pile: Pile) -> bool:
    return game.economy.nearest_store(pile.cell) is not None

"""Pawns arriving and leaving."""

from game.content.grid import Cell
from game.content.warfare import AXES
from game.model import events
from game.model.actors import WARDEN, Pawn
from game.model.chronicle import Death
from game.model.clock import next_dawn
from game.model.world import Outcome
from game.rules.colony.faces import spare_look, usual_look
from game.rules.colony.numbering import numbered_name
from game.rules.colony.skills import grant_rank
from game.rules.game import Game


def add_pawn(
    game: Game,
    cell: Cell,
    name: str = "",
    *,
    warden: bool = False,
    trade: str | None = None,
    rank: int = 0,
    traits: tuple[str, ...] = (),
    weapon: str | None = None,
    levels: tuple[int, ...] = (),
) -> Pawn:
    """Fed and rested."""
    world, colony = game.world, game.content.colony
    if not name:
        unused = (each for each in ((WARDEN,) if warden else colony.names) if not game.layout.name_is_taken(each))
        name = next(unused, "") or numbered_name(game, WARDEN if warden else "Settler")
    pawn_id = world.new_id()
    look = usual_look(game, name, pawn_id)
    pawn = Pawn(
        id=pawn_id,
        name=name,
        health=0,
        cell=cell,
        came_from=cell,
        haunt=cell,
        warden=warden,
        look=look if warden else spare_look(game, look),
        traits=traits,
        weapon=weapon,
        levels={axis: level for axis, level in zip(AXES, levels, strict=False) if level},
        fed_until=next_dawn(world.tick),
    )
    pawn.health = game.stats_of(pawn).health
    if trade:
        grant_rank(game, pawn, trade, rank)
    game.layout.add_actor(pawn)
    # Stock targets go by the head.
    game.economy.reconsider(game.content.wares)
    if game.routes.pawns.region(cell) not in game.layout.peopled_regions:
        game.look_for_people()
    return pawn


def bury(game: Game, pawn: Pawn, cause: str) -> None:
    game.events.append(events.Died(game.world.tick, pawn.name, pawn.cell, None))
    game.world.chronicle.deaths.append(Death(pawn.name, game.world.tick, pawn.cell, cause))
    remove_pawn(game, pawn)


def remove_pawn(game: Game, pawn: Pawn) -> None:
    game.tasks.forget_pawn(pawn)
    game.transfers.end_pickup(pawn)
    for ware in filter(None, (pawn.dressing, pawn.weapon and game.content.colony.arms)):
        game.goods.drop(pawn.cell, ware, 1)
    if pawn.weapon:
        game.events.append(events.Disarmed(game.world.tick, pawn.name))
    game.layout.remove_actor(pawn)
    game.economy.reconsider(game.content.wares)
    game.look_for_people()
    if not game.world.pawns:
        game.world.outcome, game.world.applicants = Outcome.LOST, []

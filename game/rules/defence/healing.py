"""Wounds last. Rest mends a little each night, and salve at an infirmary much more."""

from game.content.grid import distance
from game.model import events
from game.model.actors import Pawn
from game.model.clock import is_night
from game.model.places import Building
from game.model.transfers import Use
from game.rules.colony.pickups import reserve_nearest
from game.rules.game import Game
from game.rules.routes.walking import walk_to

CALL_EVERY_TICKS = 30
TREATMENT_TICKS = 60


def wounds_of(game: Game, pawn: Pawn) -> int:
    """No salve mends what hunger has cost."""
    return max(0, game.stats_of(pawn).health - pawn.starved - pawn.health)


def needs_treatment(game: Game, pawn: Pawn) -> bool:
    """Less than a night's rest would mend is not worth a salve."""
    return pawn.health > 0 and wounds_of(game, pawn) > game.world.dials.rest_heals


def rest(game: Game, pawn: Pawn) -> None:
    pawn.health += min(game.world.dials.rest_heals, wounds_of(game, pawn)) * (not pawn.starved)


def infirmary_for(game: Game, pawn: Pawn) -> Building | None:
    wards = (each for kind in game.content.infirmaries for each in game.layout.of_kind[kind].values() if each.usable)
    near = (each for each in wards if game.routes.pawns.connects(pawn.cell, game.layout.door(each)))
    return min(near, key=lambda each: distance(pawn.cell, each.area.centre), default=None)


def call_the_wounded(game: Game) -> None:
    """By day. The worst hurt first."""
    world = game.world
    if (
        world.tick % CALL_EVERY_TICKS
        or is_night(world.tick)
        or not any(game.layout.of_kind[kind] for kind in game.content.infirmaries)
    ):
        return
    for pawn in sorted(
        (each for each in world.pawns.values() if needs_treatment(game, each)), key=lambda each: each.health
    ):
        busy = pawn.dressing or pawn.id in world.pickups or world.tick < max(pawn.alarm_until, pawn.busy_until)
        if not busy and not game.transfers.load_of(pawn) and (ward := infirmary_for(game, pawn)):
            for salve in game.kind_of(ward).heals:
                if reserve_nearest(game, pawn, salve, Use.SALVE):
                    break


def go_and_be_treated(game: Game, pawn: Pawn) -> None:
    """With the salve in hand."""
    ward, salve = infirmary_for(game, pawn), pawn.dressing
    assert salve is not None
    pawn.inside = None
    if ward is None or salve not in game.kind_of(ward).heals:
        pawn.dressing = None
        game.goods.drop(pawn.cell, salve, 1)
    elif walk_to(game, pawn, game.layout.door(ward)):
        healed = min(game.kind_of(ward).heals[salve], wounds_of(game, pawn))
        pawn.health, pawn.dressing, pawn.inside = pawn.health + healed, None, ward.id
        pawn.busy_until = game.world.tick + TREATMENT_TICKS
        game.events.append(events.Treated(game.world.tick, pawn.name, salve, healed, pawn.cell))

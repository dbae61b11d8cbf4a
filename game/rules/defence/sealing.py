"""The march on a barrow: the Warden brings an emberstone, its guardians wake, and when they are dead it is sealed."""

from game.content.grid import Cell, distance, steps_apart
from game.model import events
from game.model.actors import Monster, Pawn
from game.model.clock import day_of, is_night
from game.model.defence import Sortie
from game.model.places import Barrow
from game.model.transfers import Use
from game.rules.colony.pickups import reserve_nearest
from game.rules.combat.blows import sentence
from game.rules.combat.monsters import add_band
from game.rules.combat.raids import band_of, kinds_sent, mouth_of, rank_on, sealed_count
from game.rules.defence.muster import close_on, field_force, form_up, place_in_line
from game.rules.game import Game
from game.rules.routes.flood import Flood
from game.rules.routes.walking import walk_to

# The party forms up so many steps from the mouth.
STAGING_STEPS = 8
# How near their place in the line a soldier counts as arrived, and how long the Warden waits for the rest.
GATHERED_STEPS = 3
PATIENCE_TICKS = 240


def warden_of(game: Game) -> Pawn | None:
    return next((pawn for pawn in game.layout.fighters.values() if pawn.warden), None)


def is_royal(game: Game, barrow: Barrow) -> bool:
    return barrow.monster is not None and bool(game.content.monsters[barrow.monster].sends)


def relic_of(game: Game, barrow: Barrow) -> str | None:
    kinds = [barrow.monster] if barrow.monster else kinds_sent(game, barrow)
    return next(filter(None, (game.content.monsters[kind].relic for kind in kinds)), None)


def guardians_of(game: Game, barrow: Barrow) -> list[str]:
    """A king stands for all that the seals would add."""
    raids, kinds = game.world.scenario.raids, kinds_sent(game, barrow)
    king = barrow.monster if is_royal(game, barrow) else None
    size = raids.guardians + (0 if king else raids.guardians_per_seal * sealed_count(game))
    kinds = (game.content.monsters[king].guarded_by or kinds[:1]) if king else kinds
    band = band_of(game, list(kinds), -(-size * barrow.strength_percent // 100))
    return [king, *band] if king else band


def objection(game: Game, barrow: Barrow) -> str | None:
    world, warden, stone = game.world, warden_of(game), game.content.colony.seal
    if barrow.sealed:
        return f"{barrow.name} is already sealed."
    if world.sortie:
        return f"The march on {world.barrows[world.sortie.barrow].name} is under way."
    if is_royal(game, barrow) and any(not each.sealed and not is_royal(game, each) for each in world.barrows.values()):
        return f"{barrow.name} can be sealed only when all the others are."
    if warden is None:
        return "Only a Warden can seal a barrow, and this hold has none."
    if not warden.health:
        return "The Warden has fallen, and cannot march until risen."
    if not game.routes.pawns.connects(warden.cell, mouth_of(barrow)):
        return sentence(game, "{actor} has no route to {target}.", warden, barrow.name)
    if not any(game.routes.pawns.connects(warden.cell, each.cell) for each in game.goods.supplies(stone)):
        return f"It takes {game.content.wares[stone].counted(1)}, and there is none in stock."
    return None


def call_off(game: Game) -> None:
    """The stone is put down, and the guardians go back in."""
    world, warden = game.world, warden_of(game)
    assert world.sortie is not None
    if world.sortie.has_stone:
        game.goods.drop(
            warden.cell if warden else mouth_of(world.barrows[world.sortie.barrow]), game.content.colony.seal, 1
        )
    elif warden and (pickup := world.pickups.get(warden.id)) and pickup.use is Use.SEAL:
        game.transfers.end_pickup(warden)
    for guardian in _guardians(game):
        game.layout.remove_actor(guardian)
    world.sortie = None


def is_marching(game: Game) -> bool:
    """Night calls the party back to the watch, unless the guardians are already awake. It sets out again at dawn."""
    sortie = game.world.sortie
    return sortie is not None and sortie.has_stone and (sortie.woke_guardians or not is_night(game.world.tick))


def lead_sortie(game: Game) -> None:
    world, sortie, warden = game.world, game.world.sortie, warden_of(game)
    if sortie is None:
        return
    barrow = world.barrows[sortie.barrow]
    if warden is None or not warden.health or not game.routes.pawns.connects(warden.cell, mouth_of(barrow)):
        game.events.append(events.SortieFailed(world.tick, barrow.name))
        call_off(game)
    elif not sortie.has_stone:
        if warden.id not in world.pickups and not is_night(world.tick) and world.tick >= warden.alarm_until:
            reserve_nearest(game, warden, game.content.colony.seal, Use.SEAL)
    elif not is_marching(game):
        sortie.arrived_at = None
    elif not sortie.woke_guardians:
        _wake_when_gathered(game, sortie, warden)
    elif not _guardians(game) and steps_apart(warden.cell, mouth_of(barrow)) <= 1:
        _seal(game, barrow)


def march(game: Game, pawn: Pawn) -> None:
    sortie = game.world.sortie
    assert sortie is not None
    barrow, pawn.inside = game.world.barrows[sortie.barrow], None
    if guardian := min(_guardians(game), key=lambda each: distance(pawn.cell, each.cell), default=None):
        close_on(game, pawn, guardian)
    elif sortie.woke_guardians and pawn.warden:
        walk_to(game, pawn, mouth_of(barrow))
    elif not sortie.woke_guardians:
        form_up(game, pawn, staging_cell(game, barrow))


def staging_cell(game: Game, barrow: Barrow) -> Cell:
    """Out in front of the mouth."""
    bitmap, (x, y) = game.routes.walkers.bitmap, mouth_of(barrow)
    flood = Flood(bitmap, (x, y))
    ring = next(filter(None, map(flood.ring, range(STAGING_STEPS, -1, -1))))
    return min(bitmap.cells(ring), key=lambda cell: distance(cell, (x, y + STAGING_STEPS)))


def _guardians(game: Game) -> list[Monster]:
    return [monster for monster in game.world.monsters.values() if monster.guards]


def _wake_when_gathered(game: Game, sortie: Sortie, warden: Pawn) -> None:
    world, barrow = game.world, game.world.barrows[sortie.barrow]
    if steps_apart(warden.cell, staging := staging_cell(game, barrow)) > 1:
        return
    sortie.arrived_at = world.tick if sortie.arrived_at is None else sortie.arrived_at
    party = (pawn for pawn in field_force(game) if game.routes.pawns.connects(pawn.cell, warden.cell))
    gathered = all(steps_apart(pawn.cell, place_in_line(game, pawn, staging)) <= GATHERED_STEPS for pawn in party)
    if gathered or world.tick - sortie.arrived_at >= PATIENCE_TICKS:
        sortie.woke_guardians = True
        rank = rank_on(game, day_of(world.tick))
        for guardian in add_band(game, guardians_of(game, barrow), mouth_of(barrow), rank):
            guardian.guards = barrow.id


def _seal(game: Game, barrow: Barrow) -> None:
    world, relic = game.world, relic_of(game, barrow)
    barrow.sealed, world.sortie = True, None
    if relic and relic not in world.relics:
        world.relics.append(relic)
        game.relics = game.content.combined(world.relics)
        game.paces.clear()
    game.events.append(events.Sealed(world.tick, barrow.name, barrow.area, relic))

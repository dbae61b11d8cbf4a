"""Who drops their work for a monster: settlers to hide, and fighters to stand to arms."""

from game.content.grid import steps_apart
from game.model.actors import Pawn
from game.model.clock import DUSK, NIGHTFALL, day_of, is_night, since_dawn
from game.rules.colony.shelter import nearest_refuge
from game.rules.combat.raids import Raid, mouth_of, raid_on
from game.rules.combat.ranges import ALARM_RANGE, contacts
from game.rules.defence import muster, sealing
from game.rules.game import Game

HIDING_TICKS = 30
# Fright is checked now and then, because it costs a search for each monster near anyone.
ALARM_EVERY_TICKS = 5
# A call to arms is renewed every tick.
CALL_TICKS = 2
# A Warden who is further than this from the muster would be late for the raid.
FAR_STEPS = 12
# Settlers so near to the barrow that will open take shelter at dusk.
UNSAFE_STEPS = 14


def raise_alarm(game: Game) -> None:
    """Settlers who have somewhere to run to leave their work while a monster is near."""
    world = game.world
    if not world.monsters or world.tick % ALARM_EVERY_TICKS:
        return
    for pawn in {pawn.id: pawn for _, pawn in contacts(game, ALARM_RANGE, indoors_too=True)}.values():
        if not pawn.fights and nearest_refuge(game, pawn):
            pawn.alarm_until = world.tick + HIDING_TICKS


def call_to_arms(game: Game) -> None:
    """For a raid, a march, or a monster at its mischief. Soldiers stand to from dusk on a raid's night.

    While a raid is out, everyone else makes for the nearest roof rather than for a bed that may be far off.
    """
    world = game.world
    if not (world.monsters or world.sortie or (world.barrows and since_dawn(world.tick) >= DUSK)):
        return
    raided = any(monster.raider for monster in world.monsters.values())
    expected = since_dawn(world.tick) >= DUSK and not is_night(world.tick) and raid_on(game, day_of(world.tick))
    for pawn in muster.field_force(game):
        if (
            sealing.is_marching(game)
            or muster.quarry_of(game, pawn)
            or raided
            or (expected and _leaves_at_dusk(game, pawn))
        ):
            pawn.alarm_until = world.tick + CALL_TICKS
    if expected and world.tick % ALARM_EVERY_TICKS == 0:
        _clear_the_ground(game, expected)
    for pawn in world.pawns.values() if raided else ():
        if not pawn.fights and not game.transfers.load_of(pawn):
            pawn.alarm_until = max(pawn.alarm_until, world.tick + CALL_TICKS)


def _clear_the_ground(game: Game, raid: Raid) -> None:
    """Whoever worked by the barrow until it opened would be caught before they had taken a step."""
    tick = game.world.tick
    for pawn in game.world.pawns.values():
        near = steps_apart(pawn.cell, mouth_of(raid.barrow)) <= UNSAFE_STEPS
        if near and not (pawn.fights or pawn.militia or pawn.id in game.world.transfers) and nearest_refuge(game, pawn):
            pawn.alarm_until = max(pawn.alarm_until, tick - since_dawn(tick) + NIGHTFALL + CALL_TICKS)


def _leaves_at_dusk(game: Game, pawn: Pawn) -> bool:
    """The Warden works on until nightfall, unless that is far off and no load is in hand."""
    if pawn.weapon or game.world.tick < pawn.alarm_until:
        return True
    post = muster.muster_post(game, pawn)
    return (
        post is not None and not game.transfers.load_of(pawn) and steps_apart(pawn.cell, post.area.centre) > FAR_STEPS
    )

"""What a line of the crawl does to the world as it is shown."""

from typing import assert_never

from game.content.dials import as_wear
from game.model import events, fights
from game.model.actors import Monster, Pawn
from game.model.clock import TICKS_PER_DAY
from game.model.fights import Aim, Deed, Encounter, FighterTurn, Flare, Intent
from game.rules.colony.people import bury
from game.rules.colony.shelter import nearest_shelter
from game.rules.combat import turns
from game.rules.combat.abilities import gain_renown
from game.rules.combat.alarm import HIDING_TICKS
from game.rules.combat.mischief import do_mischief
from game.rules.combat.monsters import add_monster
from game.rules.combat.ranges import Field
from game.rules.combat.sight import shoots, stand_of, tower_of
from game.rules.game import Game
from game.rules.routes.walking import put_at
from game.rules.upkeep.wear import set_wear

FLARE_ROUNDS = 3


def do_deed(game: Game, encounter: Encounter, deed: Deed) -> None:
    world = game.world
    if isinstance(deed, fights.EndEncounter):
        turns.end_encounter(game)
        return
    actor = world.actor(deed.actor)
    match deed:
        case fights.Walk():
            game.events.append(events.Walked(world.tick, actor.name, (actor.cell, *deed.path), deed.thrown))
            put_at(actor, deed.path[-1])
            # The Warden can haul someone out of a place that has no way in.
            if deed.thrown:
                game.look_for_people()
        case fights.Swing():
            target = world.actor(deed.target)
            cells = stand_of(game, actor, target.cell), stand_of(game, target, actor.cell)
            game.events.append(events.Attacked(world.tick, actor.name, target.name, *cells, shoots(game, actor)))
            if tower := tower_of(game, actor):
                set_wear(game, tower, tower.wear + as_wear(world.dials.wear_per_shot))
        case fights.ChangeHealth():
            actor.health = max(0, min(actor.health + deed.change, game.stats_of(actor).health))
            if deed.change < 0:
                encounter.last_damage_round = encounter.round
            game.events.append(
                events.HealthChanged(world.tick, actor.name, deed.change, stand_of(game, actor, actor.cell))
            )
        case fights.Spawn():
            assert isinstance(actor, Monster)
            _spawn(game, encounter, actor, deed.kind)
        case fights.TakeShelter():
            assert isinstance(actor, Pawn)
            _leave(encounter, actor)
            actor.inside, actor.alarm_until = deed.building, world.tick + HIDING_TICKS
        case fights.Fall():
            _leave(encounter, actor)
            _fall(game, encounter, actor, deed.killer)
        case fights.Intend():
            encounter.intents[actor.id] = deed.intent
        case fights.Mischief():
            assert isinstance(actor, Monster)
            do_mischief(game, actor, deed.intent)
            encounter.last_damage_round = encounter.round
            if actor.id not in world.monsters:
                _leave(encounter, actor)
        case fights.Blaze():
            game.events.append(events.Blazed(world.tick, actor.name, deed.cell, isinstance(actor, Monster)))
            if isinstance(actor, Pawn):
                encounter.flares.append(Flare(deed.cell, encounter.round + FLARE_ROUNDS - 1))
        case fights.Rouse():
            encounter.fighters[actor.id] = FighterTurn()
        case _:
            assert_never(deed)


def _spawn(game: Game, encounter: Encounter, parent: Monster, kind: str) -> None:
    """To one side if there is room, where neither hides the other. It first acts in the next round."""
    free = (cell for cell, path in Field(game).moves(parent, 2).items() if path)
    parent.has_split = True
    if cell := min(
        free, key=lambda cell: abs(cell[0] - parent.cell[0]) + 2 * abs(cell[1] - parent.cell[1]), default=None
    ):
        monster = add_monster(game, kind, cell, raider=parent.raider)
        monster.guards, monster.haunt = parent.guards, parent.haunt
        encounter.intents[monster.id] = Intent(Aim.ROAM)
        encounter.others.append(monster.id)


def _leave(encounter: Encounter, actor: Pawn | Monster) -> None:
    encounter.fighters.pop(actor.id, None)
    encounter.intents.pop(actor.id, None)
    encounter.others = [other for other in encounter.others if other != actor.id]
    encounter.to_act = [other for other in encounter.to_act if other != actor.id]


def _fall(game: Game, encounter: Encounter, actor: Pawn | Monster, killer: str) -> None:
    world = game.world
    if isinstance(actor, Monster):
        game.events.append(events.Died(world.tick, actor.name, actor.cell, actor.kind))
        game.layout.remove_actor(actor)
        world.chronicle.kills += 1
        for ware, count in actor.loot.items():
            game.goods.drop(actor.cell, ware, count)
        for warden in (world.pawns[each] for each in encounter.fighters if world.pawns[each].warden):
            gain_renown(game, warden, game.content.monsters[actor.kind].renown)
    elif actor.warden:
        game.events.append(events.Fell(world.tick, actor.name))
        game.tasks.release_pawn(actor)
        game.transfers.end_pickup(actor)
        actor.out_until = world.tick + TICKS_PER_DAY
        if home := nearest_shelter(game, actor):
            put_at(actor, game.layout.door(home))
            actor.inside = home.id
    else:
        bury(game, actor, f"slain by {killer}")

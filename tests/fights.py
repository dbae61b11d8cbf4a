"""Getting into a fight, and checking what was told of it."""

from game.commands.fighting import EndTurn
from game.model import events
from tests.scenes import Scene


def at_once(picture, **more):
    """At the player's first turn, with everyone where they were drawn."""
    scene = Scene.draw(picture, **more)
    for actor in scene.layout.actor_named.values():
        actor.step_ends = 1
    scene.run(1)
    assert scene.world.encounter
    scene.drain()
    scene.events.clear()
    return scene


def turn(scene):
    scene.do(EndTurn())
    scene.drain()


def told(scene):
    return [line.text for line in scene.seen(events.CrawlLine)]


def check_the_telling(told_events, monsters):
    """Nobody dead acts or is attacked, rounds never interleave, and monsters wait for `TurnComplete`."""
    gone, attacks_in_round, monsters_may_act = set(), 0, False
    for event in told_events:
        match event:
            case events.Died() | events.Fell():
                gone.add(event.actor)
            case events.Attacked():
                attacks_in_round += 1
                assert attacks_in_round == 1
                assert not {event.actor, event.target} & gone
                assert monsters_may_act or not event.actor.startswith(monsters)
            case events.MonsterTurn():
                assert monsters_may_act and event.actor not in gone
            case events.Walked() | events.HealthChanged():
                assert event.actor not in gone
            case events.TurnCompleted():
                monsters_may_act = True
            case events.CrawlLine(text="Your move.") | events.EncounterEnded():
                monsters_may_act = False
            case events.CrawlLine(text=""):
                attacks_in_round = 0
    return gone

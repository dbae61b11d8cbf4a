import re
from pathlib import Path

import pytest

import game
from game.bot.fighter import fight_to_the_end, next_command
from game.commands.debug import SkipToDusk
from game.commands.fighting import EndTurn, Guard, Move, Strike
from game.commands.labour import SendPawn
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.fights import ActorTurn, Line, TurnComplete
from game.model.refusals import Cause
from game.model.world import Outcome
from tests.caches import reloaded
from tests.fights import check_the_telling
from tests.scenes import Scene

MELEE = """
    .......
    ..pWv..
    .......
"""
HOLD = """
    H....L...................X..
    ............................
    ............................
    ............................
    .@.W........................
"""
SLIME, BAT = "Pink slime 1", "Vampire bat 1"


def fight(picture=MELEE, seed=0):
    scene = Scene.draw(picture, seed=seed)
    scene.until(lambda: scene.world.encounter)
    scene.drain()
    scene.events.clear()
    return scene


def sure_to_kill_the_slime():
    """The next roll of seed 0 is a hit."""
    scene = fight()
    scene.monster("pink_slime").health = 1
    return scene


def test_monsters_move_in_real_time_until_they_are_in_range_and_then_the_clock_stops():
    scene = Scene.draw("W" + "." * 20 + "p")
    assert scene.until(lambda: scene.world.encounter) > 50
    assert scene.monster("pink_slime").cell == (6, 0)
    before = scene.world.state_hash()
    scene.run(10)
    assert scene.world.state_hash() == before
    assert scene.seen(events.Attacked) == []


def test_a_walled_in_monster_never_holds_the_clock_but_a_bat_flies_out():
    picture = """
        ..www
        W.w{}w
        ..www
    """
    slime, bat = Scene.draw(picture.format("p")), Scene.draw(picture.format("v"))
    slime.run(200)
    bat.run(200)
    assert (slime.world.tick, bat.world.tick) == (200, 1)


def test_a_gate_keeps_a_walker_from_the_settlers():
    scene = Scene.draw("""
        ..w...
        @.g..p
        ..w...
    """)
    scene.run(200)
    assert (scene.world.tick, scene.monster("pink_slime").cell) == (200, (3, 1))


def test_settlers_leave_their_work_and_run_for_shelter():
    scene = Scene.draw("""
        H.............................
        ..............................
        ..............................
        ..@..........................p
    """)
    road = scene.place("road", (4, 0), to=(5, 3))
    scene.until(lambda: scene.pawn("Ada").inside)
    assert (road.finished, road.assignees, scene.seen(events.EncounterBegan)) == (False, [], [])


def test_a_fight_frees_the_slot_unless_the_claim_is_pinned():
    for pinned in (False, True):
        scene = Scene.draw("W" + "." * 12 + "p")
        road = scene.place("road", (0, 0), to=(3, 0))
        scene.do(*[SendPawn("Warden", road.id)] * pinned)
        scene.until(lambda scene=scene: scene.world.encounter)
        assert len(road.assignees) == pinned


def test_with_no_fighter_turns_end_by_themselves_and_civilians_flee():
    scene = Scene.draw("." * 20 + "@...p")
    scene.run(1)
    scene.drain()
    assert scene.world.encounter is None
    assert scene.seen(events.TurnCompleted)
    assert scene.pawn("Ada").cell[0] < 20


def test_ten_turns_without_damage_end_it_and_then_the_clock_runs_for_thirty_ticks():
    """The bat's bite does nothing against a guard, and the Warden never strikes."""
    scene = fight("Wv")
    while scene.world.encounter:
        scene.do(Guard("Warden"))
        scene.drain()
    assert len(scene.seen(events.TurnCompleted)) == 10
    assert scene.until(lambda: scene.world.encounter) == 31


def test_the_crawl_is_plain_data_at_every_record():
    scene = fight()
    scene.do(Move("Warden", (3, 0)), Strike("Warden", SLIME))
    while scene.world.crawl:
        copy = reloaded(scene)
        copy.advance_crawl()
        scene.advance_crawl()
        assert copy.world == scene.world


def test_ending_the_turn_only_queues_turn_complete():
    scene = fight()
    scene.do(EndTurn())
    assert (scene.world.crawl, scene.events) == ([TurnComplete()], [])


def test_monsters_act_only_after_the_lines_before_turn_complete_have_drained():
    scene = fight()
    scene.do(Move("Warden", (3, 0)), Strike("Warden", BAT))
    *lines, last = scene.world.crawl
    assert last == TurnComplete()
    for _ in lines:
        scene.advance_crawl()
    assert scene.seen(events.TurnCompleted, events.MonsterTurn) == []
    assert [event.text for event in scene.seen(events.CrawlLine)] == [line.text for line in lines]
    scene.drain()
    order = [type(event) for event in scene.seen(events.TurnCompleted, events.MonsterTurn)]
    assert order == [events.TurnCompleted, events.MonsterTurn, events.MonsterTurn]


def test_exactly_one_place_enqueues_turn_complete():
    sources = (path.read_text(encoding="utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    assert sum(len(re.findall(r"(?<!case fights\.)\bTurnComplete\(\)", source)) for source in sources) == 1


def test_only_one_actors_record_is_queued_at_a_time_and_behind_the_last_round():
    scene = fight()
    scene.do(EndTurn())
    while not scene.seen(events.TurnCompleted):
        scene.advance_crawl()
    assert scene.world.crawl == [ActorTurn(scene.monster("pink_slime").id)]
    scene.advance_crawl()
    *batch, following = scene.world.crawl
    assert all(isinstance(record, Line) for record in batch)
    assert following == ActorTurn(scene.monster("vampire_bat").id)


def test_a_slain_monster_never_strikes_and_the_order_is_attack_hit_death():
    scene = sure_to_kill_the_slime()
    scene.do(Move("Warden", (3, 0)), Strike("Warden", SLIME))
    scene.drain()
    assert [line.text for line in scene.seen(events.CrawlLine)][:4] == [
        "The Warden swings at the pink slime.",
        "A hit! The pink slime takes 3.",
        "The pink slime bursts and lies still.",
        "",
    ]
    assert [event.actor for event in scene.seen(events.MonsterTurn)] == [BAT]
    assert SLIME in scene.refuses(Strike("Warden", SLIME)).reason


def test_an_attacker_whose_target_has_died_picks_again():
    def blows(seed):
        scene = Scene.draw("v@v@", seed=seed)
        scene.pawn("Ada").health = 1
        scene.run(1)
        scene.drain()
        return [(type(event), getattr(event, "target", None)) for event in scene.seen(events.Attacked, events.Died)]

    killed_at_once = [found for found in map(blows, range(6)) if found[1][0] is events.Died]
    assert killed_at_once
    for found in killed_at_once:
        assert found[:3] == [(events.Attacked, "Ada"), (events.Died, None), (events.Attacked, "Bo")]


def test_health_changes_with_its_line_and_never_ahead_of_it():
    scene = sure_to_kill_the_slime()
    slime = scene.monster("pink_slime")
    scene.do(Strike("Warden", SLIME))
    states = [(slime.health, slime.id in scene.world.monsters)]
    for _ in range(3):
        scene.advance_crawl()
        states.append((slime.health, slime.id in scene.world.monsters))
    assert states == [(1, True), (1, True), (0, True), (0, False)]


def test_fight_commands_are_refused_during_the_telling():
    scene = fight()
    scene.do(Strike("Warden", BAT))
    for command in (Move("Warden", (3, 0)), Strike("Warden", SLIME), Guard("Warden"), EndTurn()):
        assert scene.refuses(command).cause is Cause.TELLING


def test_a_turn_takes_many_inputs_and_a_refused_one_costs_nothing():
    scene = fight("W.....p....")
    assert scene.refuses(Move("Warden", (4, 0))).cause is Cause.OUT_OF_REACH
    assert scene.refuses(Strike("Warden", SLIME)).cause is Cause.OUT_OF_REACH
    scene.do(Move("Warden", (3, 0)))
    assert scene.world.crawl == []
    assert scene.refuses(Move("Warden", (4, 0))).cause is Cause.OUT_OF_TURN
    scene.do(Guard("Warden"))
    assert scene.world.crawl[-1] == TurnComplete()


def test_the_last_blow_ends_the_fight_without_an_end_turn():
    scene = fight("Wp")
    scene.monster("pink_slime").health = 1
    scene.do(Strike("Warden", SLIME))
    scene.drain()
    assert (scene.world.encounter, scene.world.log[-1].text) == (None, "The fight is won.")


def test_a_guard_weakens_blows_a_bite_heals_and_a_wounded_slime_splits():
    scene = fight("pW")
    for _ in range(6):
        scene.do(Guard("Warden"))
        scene.drain()
    assert {event.change for event in scene.seen(events.HealthChanged)} == {-1}
    scene = fight()
    scene.monster("vampire_bat").health = 1
    scene.do(Strike("Warden", SLIME))
    scene.drain()
    assert scene.monster("slimelet").id in scene.world.encounter.others
    for _ in range(2):
        scene.do(EndTurn())
        scene.drain()
    assert scene.monster("vampire_bat").health > 1


def test_on_the_first_night_a_bat_and_a_slime_leave_the_barrow():
    scene = Scene.draw(HOLD)
    scene.run(NIGHTFALL)
    assert scene.world.monsters == {}
    scene.run(1)
    assert [monster.kind for monster in scene.world.monsters.values()] == ["vampire_bat", "pink_slime"]


def test_a_fallen_warden_is_carried_home_and_is_out_for_a_day_and_raiders_leave_at_dawn():
    scene = Scene.draw(HOLD, piles=[((4, 4), "charcoal", 4)])
    scene.do(SkipToDusk())
    scene.until(lambda: scene.world.encounter)
    warden = scene.pawn("Warden")
    while scene.world.encounter:
        scene.apply(EndTurn())
        scene.drain()
    (fell,) = scene.seen(events.Fell)
    assert (warden.inside, scene.seen(events.Died)) == (scene.layout.building_named["House 1"].id, [])
    scene.until(lambda: scene.world.tick == TICKS_PER_DAY)
    assert scene.world.monsters == {}
    assert "fallen" in scene.refuses(SendPawn("Warden", scene.place("road", (9, 4)).id)).reason
    scene.until(lambda: warden.health)
    assert (scene.world.tick - 1, warden.health) == (fell.tick + TICKS_PER_DAY, 7)


def test_a_monster_from_the_map_does_not_leave_at_dawn():
    scene = Scene.draw("@.#p")
    scene.run(TICKS_PER_DAY + 1)
    assert len(scene.world.monsters) == 1


def test_the_game_is_lost_when_everyone_is_dead_but_not_when_it_began_with_nobody():
    scene, empty = Scene.draw("@v"), Scene.draw(".v")
    for _ in range(100):
        for each in (scene, empty):
            each.step()
            fight_to_the_end(each)
    assert (scene.world.outcome, empty.world.outcome) == (Outcome.LOST, Outcome.PLAYING)


@pytest.mark.parametrize("seed", range(25))
def test_in_a_crowded_fight_the_dead_never_act_and_rounds_never_interleave(seed):
    picture = """
        .@..T....v.
        ..W....p...
        .@..~~..p.v
    """
    scene = fight(picture, seed)
    while scene.world.encounter:
        scene.do(next_command(scene))
        scene.drain()
    assert check_the_telling(scene.events, ("Vampire", "Pink", "Slimelet"))

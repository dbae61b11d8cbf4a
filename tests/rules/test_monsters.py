"""Each kind of monster asks its own question."""

import pytest

from game.commands.debug import CallRaid
from game.commands.fighting import EndTurn, Guard, Move, Strike
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.fights import Aim
from game.model.upkeep import Tier
from game.queries import fight, goods
from tests.fights import at_once, told, turn
from tests.scenes import Scene

STORE = "S" + "." * 29 + "\n" + ("." * 30 + "\n") * 3


def test_a_goblin_steals_in_real_time_and_what_it_gets_home_with_is_lost():
    scene = Scene.draw(STORE + "." * 29 + "G", {"log": 20, "ore": 3})
    scene.until(lambda: scene.seen(events.Stole))
    assert (goods.stored(scene), goods.all_wares(scene)["log"]) == ({"log": 14, "ore": 3}, 20)
    scene.until(lambda: scene.seen(events.GotAway))
    assert goods.all_wares(scene)["log"] == 14 and scene.monster("goblin").cell[0] >= 28


def test_fighters_go_after_a_thief_who_drops_what_it_stole():
    scene = Scene.draw(STORE + "." * 29 + "G", {"log": 20}, seed=1)
    scene.until(lambda: scene.seen(events.Stole))
    scene.enlist((20, 4), "bow", (3, 0, 0))
    scene.until(lambda: scene.world.encounter)
    assert fight.threats(scene)[0].intent.aim is Aim.FLEE
    scene.fight_on()
    assert scene.seen(events.Died, kind="goblin") and [pile.count for pile in scene.world.piles.values()] == [6]


def test_a_skeleton_archer_shoots_from_afar_and_not_through_cover():
    scene = at_once("W....k\n......\n.###..\n......")
    turn(scene)
    assert [(each.cell, each.shot) for each in scene.seen(events.Attacked)] == [((5, 0), True)]
    scene = at_once("......k\nW......\n.######\n.......")
    scene.do(Move("Warden", (1, 3)))
    assert not fight.threats(scene)[0].lands
    turn(scene)
    assert not scene.seen(events.Attacked)


def test_a_troll_breaks_a_wall_to_get_at_a_building_and_that_is_the_next_days_repair():
    scene = Scene.draw("H....w....t\n.....w.....\n.....w.....\n.....w.....")
    scene.until(lambda: scene.tier("House 1") is Tier.DAMAGED)
    assert [each.target[:4] for each in scene.seen(events.Struck)] == ["Wall"] * 3 + ["Hous"] * 3


@pytest.mark.parametrize("wall", ["w.", "ww"])
def test_raiders_who_are_walled_out_with_no_gate_break_in(wall):
    picture = "\n".join(f"{start}.....{wall}......{end}.." for start, end in ("LX", "..", "..", "..", ".."))
    scene = Scene.draw(picture, barrows=["skeleton_archer"], dials={"embers": 9})
    scene.do(CallRaid())
    scene.until(lambda: any(each.cell[0] < 6 for each in scene.world.monsters.values()))
    assert sum(each.damaged for each in scene.world.buildings.values()) == wall.count("w")


def test_a_troll_leaves_the_hall_and_the_beacon_standing():
    scene = Scene.draw("L..........t\n" + "............\n" * 4, buildings={"hall": ("hall", (4, 0))})
    scene.run(600)
    assert not scene.seen(events.Struck)


def test_a_trolls_blow_throws_until_something_is_in_the_way():
    for row, ends_at in (("...Wt", 1), (".#.Wt", 2)):
        scene = at_once(row, seed=1)
        turn(scene)
        assert (scene.pawn("Warden").cell[0], scene.pawn("Warden").health) == (ends_at, 9)


def test_a_wisp_drinks_a_fire_dark():
    def burnt(picture):
        scene = Scene.draw(picture + "\n............" * 3)
        scene.goods.store(scene.building("Beacon 1"), "log", 6)
        scene.world.tick = NIGHTFALL
        scene.run(240)
        return len(scene.seen(events.Burnt)), scene.building("Beacon 1").fire.lit

    assert (burnt("L..........."), burnt("L..........i")) == ((3, True), (6, False))


def test_the_king_strikes_burns_marked_ground_and_raises_the_dead_in_turn():
    scene = at_once("......\n.W.K..\n......\n......\n......")
    aims = []
    for _ in range(3):
        aims.append(fight.threats(scene)[0].intent.aim)
        scene.pawn("Warden").health = 14
        turn(scene)
        if aims[-1] is Aim.DOOM:
            assert scene.pawn("Warden").health == 9
    assert aims == [Aim.STRIKE, Aim.DOOM, Aim.SUMMON] and scene.monster("skeleton_archer")


def test_grave_fire_misses_whoever_has_left_the_marked_ground():
    scene = at_once("......\n.W.K..\n......\n......\n......")
    scene.do(Guard("Warden"))
    scene.drain()
    health = scene.pawn("Warden").health
    assert fight.damage_due(scene, scene.pawn("Warden"), fight.threats(scene)) == 5
    scene.do(Move("Warden", (1, 4)))
    turn(scene)
    assert "Grave-fire bursts from the ground." in told(scene) and scene.pawn("Warden").health == health


def test_a_monster_batters_a_gate_in_turns_too_while_a_spear_strikes_over_it():
    scene = at_once("..w...\n.sg.p.\n..w...")
    assert fight.threats(scene)[0].intent.aim is Aim.BATTER
    turn(scene)
    scene.do(Strike("Gil", "Pink slime 1"))
    assert scene.building("Gate 1").blows == 1


@pytest.mark.parametrize("mark", "pGkK")
@pytest.mark.parametrize("fighter", "Wa@")
def test_a_monster_that_is_walled_in_never_holds_the_clock(mark, fighter):
    scene = Scene.draw(f"..www\n{fighter}.w{mark}w\n..www")
    scene.run(TICKS_PER_DAY)
    assert scene.world.tick == TICKS_PER_DAY


def test_a_monster_across_water_holds_the_clock_only_for_someone_who_can_shoot():
    for fighter, stops in (("W", False), ("a", True)):
        scene = Scene.draw(f"{fighter}.~~p")
        scene.run(50)
        assert bool(scene.world.encounter) == stops


def test_a_fight_that_a_thief_ends_by_getting_away_is_not_called_won():
    scene = Scene.draw(STORE + "." * 29 + "G", {"log": 20}, seed=1)
    scene.until(lambda: scene.seen(events.Stole))
    scene.until(lambda: scene.monster("goblin").cell[0] >= 26)
    scene.monster("goblin").raider = True
    scene.enlist((22, 4), "spear")
    scene.until(lambda: scene.world.encounter)
    scene.drain()
    scene.do(EndTurn())
    scene.drain()
    assert scene.seen(events.GotAway) and scene.world.log[-1].text == "It is over, and the loot is gone."

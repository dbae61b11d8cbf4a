"""The militia works by day and is armed for a raid, and fighters who are elsewhere come to a fight."""

import pytest

from game.commands.building import Place
from game.commands.colony import SetStockTarget
from game.commands.defence import Discharge, Enlist, Hunt, SetMilitia
from game.commands.labour import SendPawn
from game.model.clock import DUSK, NIGHTFALL, TICKS_PER_DAY
from game.queries import defence, fight, goods
from game.queries.alerts import alerts
from game.queries.strength import hunt_in_words
from game.rules.defence.militia import CALL_UP
from tests.fights import turn
from tests.scenes import Scene

HAMLET = """
    S.......L.........X...
    ......................
    ......................
    ......................
    .@.@.W................
    ......................
"""
ISLET = """
    S.....~.......................
    ......~.......................
    ......~.......................
    ......~.......................
    .@.s..~......................p
"""


def hamlet(arms=2):
    return Scene.draw(HAMLET, {"arms": arms, "log": 60, "bread": 60}, barrows=["pink_slime"])


def raid_alert(scene):
    return next(each for each in alerts(scene) if each.name == "raid")


def test_the_militia_is_armed_only_from_a_raids_evening_until_dawn():
    scene = hamlet()
    ada = scene.pawn("Ada")
    scene.do(SetMilitia("Ada", "bow"))
    weapons = []
    for tick in (CALL_UP - 1, NIGHTFALL, TICKS_PER_DAY + 1, TICKS_PER_DAY + NIGHTFALL, 3 * TICKS_PER_DAY + NIGHTFALL):
        while scene.world.tick < tick:
            scene.step()
            scene.fight_on()
        weapons.append(ada.weapon)
    assert weapons == [None, "bow", None, None, "bow"]
    assert goods.all_wares(scene)["arms"] == 1


def test_each_of_the_militia_needs_a_set_of_arms_and_the_raid_alert_counts_them():
    scene = hamlet(arms=1)
    scene.run(1)
    scene.do(SetMilitia("Ada"))
    assert "no set of arms" in scene.refuses(SetMilitia("Bo")).reason
    assert "You have the Warden and 1 of the militia." in raid_alert(scene).advice
    scene.do(Enlist("Bo"))
    assert "You have the Warden and 1 soldier." in raid_alert(scene).advice


def test_enlisting_or_discharging_someone_takes_them_out_of_the_militia():
    scene = hamlet()
    scene.do(SetMilitia("Ada"), SetMilitia("Bo"), Enlist("Ada"))
    scene.run(CALL_UP + 60)
    scene.do(Discharge("Bo"))
    scene.run(30)
    assert [(scene.pawn(name).militia, scene.pawn(name).weapon) for name in ("Ada", "Bo")] == [
        (None, "spear"),
        (None, None),
    ]


def test_the_fighters_go_after_a_monster_when_sent_as_soon_as_there_is_a_way():
    scene = Scene.draw(ISLET, {"plank": 8})
    slime = scene.monster("pink_slime")
    scene.do(Hunt(slime.name))
    scene.run(60)
    assert not scene.pawn("Gil").alarm_until and "no way to it yet" in hunt_in_words(scene, slime)
    scene.do(Place("bridge", (6, 4)))
    scene.until(lambda: scene.pawn("Gil").alarm_until)
    scene.until(lambda: scene.world.encounter)
    assert scene.pawn("Gil").id in scene.world.encounter.fighters


def test_with_no_fighter_nobody_can_be_sent():
    scene = Scene.draw(ISLET.replace("s", "."))
    assert "nobody to send" in scene.refuses(Hunt(scene.monster("pink_slime").name)).reason


def far_off_warden():
    scene = Scene.draw("W" + "." * 27 + "s..t\n" + "." * 32)
    scene.do(Hunt(scene.monster("troll").name))
    scene.until(lambda: scene.world.encounter)
    scene.drain()
    return scene


def test_a_fighter_who_is_far_off_runs_to_the_fight_and_then_takes_orders():
    scene = far_off_warden()
    warden, said = scene.pawn("Warden"), []
    while fight.absentees(scene):
        said.append(fight.why_absent(scene, warden))
        assert all(each.intent.target != warden.id for each in fight.threats(scene))
        scene.pawn("Gil").health = 8
        turn(scene)
    assert said == ["on the way"] * 4 and warden.id in scene.world.encounter.fighters
    assert [line.text for line in scene.world.log].count("The Warden is on the way.") == 1


def test_arms_across_the_water_are_said_to_be_out_of_reach():
    assert Scene.draw(ISLET, piles=[((9, 0), "arms", 1)]).refuses(Enlist("Ada")).reason.endswith("out of reach.")


@pytest.mark.parametrize(("x", "at_work"), [(14, True), (40, False)])
def test_a_warden_who_works_far_off_leaves_in_time_for_the_raid(x, at_work):
    rows = ["S.......L" + "." * 40 + "X...", *["." * 53] * 5, ("." * x + "W").ljust(53, "."), "." * 53]
    scene = Scene.draw("\n".join(rows), {"bread": 60}, barrows=["pink_slime"])
    scene.run(DUSK - 10)
    scene.place("road", (x, 7), to=(x + 6, 7))
    scene.run(15)
    assert bool(scene.pawn("Warden").task) is at_work


def pinned_sawyer(**places):
    buildings = {"saw": ("sawmill", (5, 0)), **places}
    scene = Scene.draw(HAMLET, {"arms": 1, "bread": 40, "log": 90}, buildings=buildings, barrows=["pink_slime"])
    scene.do(SendPawn("Bo", "saw"), SetMilitia("Bo"))
    scene.until(lambda: scene.pawn("Bo").weapon)
    return scene


def test_one_of_the_militia_mans_a_tower_by_night_and_is_back_on_their_pin_in_the_morning():
    scene = pinned_sawyer(tower=("tower", (10, 0)))
    bo = scene.pawn("Bo")
    scene.until(lambda: bo.task and scene.world.tasks[bo.task].target == "tower", 30)
    while scene.world.tick < TICKS_PER_DAY + 120:
        scene.step()
        scene.fight_on()
    assert (scene.staff("saw"), bo.pinned) == (["Bo"], True)


@pytest.mark.parametrize("order", [Enlist("Bo"), SetMilitia("Bo", None)])
def test_one_who_stays_a_soldier_is_no_longer_awaited_at_work(order):
    scene = pinned_sawyer()
    scene.do(order)
    assert scene.pawn("Bo").pinned_to is None


def test_whoever_a_recruit_leaves_without_arms_is_named_before_and_after():
    scene = hamlet(arms=1)
    scene.run(1)
    scene.do(SetMilitia("Ada"))
    assert defence.whose_arms_a_recruit_takes(scene, scene.pawn("Bo")).name == "Ada"
    assert not defence.militia_without_arms(scene)
    scene.do(Enlist("Bo"))
    assert [pawn.name for pawn in defence.militia_without_arms(scene)] == ["Ada"]
    assert [pawn.name for pawn in defence.marching_party(scene)] == ["Warden", "Bo"]


def test_a_gifted_worker_has_their_post_back_on_the_morning_after_a_call_up():
    stock, saw = {"arms": 1, "bread": 40, "log": 90}, {"saw": ("sawmill", (12, 0))}
    gifted = {"Bo": {"traits": ("woodwise",)}}
    scene = Scene.draw(HAMLET, stock, buildings=saw, barrows=["pink_slime"], pawns=gifted)
    scene.do(SetMilitia("Bo"), SetStockTarget("plank", 99))
    scene.run(CALL_UP + 60)
    assert scene.staff("saw") == ["Ada"]
    while scene.world.tick < TICKS_PER_DAY + 2:
        scene.step()
        scene.fight_on()
    assert scene.staff("saw") == ["Bo"]

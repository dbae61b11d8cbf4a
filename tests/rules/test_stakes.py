"""Fuel, embers, goals and endings."""

import pytest

from game.commands.colony import Pause, PlayOn
from game.commands.debug import GiveWares, SkipToSeason, SpawnMonster
from game.commands.labour import SetPriority
from game.content.scenario import Goal
from game.model import events
from game.model.clock import FUEL_CALL, NIGHTFALL, TICKS_PER_DAY
from game.model.tasks import Priority
from game.model.world import Outcome
from game.queries import goods, story
from game.rules.colony.lights import in_firelight
from game.rules.combat.rounds import attack_round
from tests.scenes import YARD, Scene, yard

BEACON = {"fire": ("beacon", (8, 0))}


def hold(stock, count=1, buildings=None, **more):
    return yard(count, stock | {"bread": 99}, buildings=BEACON | (buildings or {}), **more)


@pytest.mark.parametrize(
    ("ware", "winter", "burnt"), [("log", False, 6), ("charcoal", False, 2), ("log", True, 9), ("charcoal", True, 3)]
)
def test_a_night_burns_six_logs_or_two_charcoal_and_half_as_much_again_in_winter(ware, winter, burnt):
    scene = hold({ware: 18})
    scene.do(*[SkipToSeason()] * 3 * winter)
    assert goods.nights_of_fuel(scene, scene.building("fire")) == pytest.approx(
        18 / burnt, abs=0.1 + 1.5 * winter * (ware == "charcoal")
    )
    scene.run(TICKS_PER_DAY)
    assert (goods.all_wares(scene)[ware], scene.world.dark_ticks) == (18 - burnt, 0)


def test_charcoal_is_fetched_before_logs_and_logs_make_up_the_rest():
    scene = hold({"log": 10, "charcoal": 1})
    scene.run(NIGHTFALL)
    assert scene.building("fire").stock == {"charcoal": 1, "log": 9}


def test_fuel_is_critical_from_six_in_the_evening_and_takes_a_worker():
    scene = hold({"log": 6}, buildings={"pit": ("mine", (15, 0))})
    scene.do(SetPriority("pit", Priority.HIGH))
    scene.run(FUEL_CALL)
    (haul,) = (task for task in scene.world.tasks.values() if task.target == "fire")
    assert (haul.priority, haul.assignees) == (Priority.NORMAL, [])
    scene.run(2)
    assert (haul.priority, len(haul.assignees)) == (Priority.CRITICAL, 1)
    scene.run(TICKS_PER_DAY - FUEL_CALL + 30)
    assert (scene.world.dark_ticks, scene.staff("pit")) == (0, ["Ada"])


def test_neither_a_workshop_nor_a_site_takes_tonights_fuel():
    scene = hold({"log": 6}, 4, {"saw": ("sawmill", (14, 0))})
    scene.run(1)
    scene.place("wall", (5, 8), to=(9, 8))
    scene.run(TICKS_PER_DAY)
    assert (scene.world.dark_ticks, len(scene.seen(events.Burnt))) == (0, 6)


@pytest.mark.parametrize("priority", [Priority.HIGH, Priority.CRITICAL])
def test_a_hurried_workshop_takes_only_what_the_beacon_can_spare_tonight(priority):
    scene = hold({"log": 9}, 4, {"saw": ("sawmill", (14, 0))})
    scene.do(SetPriority("saw", priority))
    scene.run(TICKS_PER_DAY)
    assert (scene.world.dark_ticks, scene.world.chronicle.made) == (0, {"plank": 3})


def test_each_two_dark_hours_cost_an_ember_and_a_fully_lit_night_restores_one():
    scene = hold({"log": 3})
    scene.run(TICKS_PER_DAY)
    assert [event.embers for event in scene.seen(events.EmbersChanged)] == [2, 1]
    scene.do(GiveWares((0, 0), 30))
    for embers in (2, 3, 3):
        scene.run(TICKS_PER_DAY)
        assert scene.world.embers == embers


def test_the_game_is_lost_with_the_last_ember():
    scene = hold({})
    scene.run(2 * TICKS_PER_DAY)
    assert (scene.world.outcome, scene.world.tick) == (Outcome.LOST, NIGHTFALL + 360)
    assert story.ending(scene).title == "The beacon has gone out"
    scene.refuses(PlayOn())


def test_a_map_with_no_beacon_or_no_pawns_is_not_lost():
    for scene in (yard(1, {"bread": 9}), hold({}, 0)):
        scene.run(2 * TICKS_PER_DAY)
        assert scene.world.outcome is Outcome.PLAYING


def test_the_warden_feeds_the_beacon_by_night():
    scene = Scene.draw(YARD.replace("@", "W", 1), {"bread": 99}, buildings=BEACON)
    scene.run(NIGHTFALL + 30)
    scene.do(GiveWares((0, 0), 9))
    scene.run(TICKS_PER_DAY - NIGHTFALL)
    assert 30 < scene.world.dark_ticks < 120


def test_a_brazier_burns_two_logs_a_night_and_a_paused_one_none():
    scene = yard(1, {"log": 10, "bread": 9}, buildings={"lamp": ("brazier", (12, 5))})
    scene.run(NIGHTFALL + 1)
    assert in_firelight(scene, (14, 5)) and not in_firelight(scene, (19, 5))
    scene.run(TICKS_PER_DAY - NIGHTFALL)
    scene.do(Pause("lamp"))
    scene.run(NIGHTFALL + 100)
    assert (goods.all_wares(scene)["log"], in_firelight(scene, (14, 5))) == (8, False)


def test_monsters_miss_more_often_in_firelight():
    def hits(stock):
        scene = Scene.draw(
            "S......\n.......\n.......\n.......\n..W....", stock, buildings={"lamp": ("brazier", (5, 3))}
        )
        scene.run(NIGHTFALL + 1)
        scene.do(SpawnMonster("vampire_bat", (3, 4)))
        scene.until(lambda: scene.world.encounter)
        bat = scene.monster("vampire_bat")
        rounds = [attack_round(scene, bat, bat.cell, scene.pawn("Warden")) for _ in range(1000)]
        return sum(lines[1].text != "A miss." for lines in rounds) / 10

    assert (hits({}), hits({"log": 2})) == (pytest.approx(80, abs=4), pytest.approx(60, abs=4))


def test_the_game_is_won_when_every_goal_has_been_met_and_can_be_played_on():
    goals = (Goal(text="Dig", made={"ore": 2}), Goal(text="Last", day=2))
    scene = yard(1, {"bread": 9}, buildings={"pit": ("mine", (8, 0))}, goals=goals)
    scene.run(2 * TICKS_PER_DAY)
    assert [event.text for event in scene.seen(events.GoalMet)] == ["Dig", "Last"]
    assert (scene.world.outcome, scene.world.tick) == (Outcome.WON, TICKS_PER_DAY)
    scene.do(PlayOn())
    scene.run(100)
    assert (scene.world.outcome, scene.world.tick) == (Outcome.PLAYING, TICKS_PER_DAY + 100)


def test_tomorrows_fuel_is_kept_from_a_workshop_but_not_from_a_site():
    scene = hold({"log": 6}, 4, {"saw": ("sawmill", (14, 0))})
    scene.run(100)
    scene.goods.drop((12, 5), "log", 6)
    camp = scene.place("woodcutter", (5, 7))
    scene.run(800)
    assert (camp.finished, scene.building("fire").stock, scene.world.chronicle.made) == (True, {"log": 8}, {})

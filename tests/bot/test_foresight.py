"""What the Goals board foresees is what then happens."""

import re

import pytest

from game.bot.foresight import Foresight
from game.commands.colony import Pause
from game.commands.labour import Pin, SendPawn, SetSlots
from game.content.scenario import Goal
from game.model import events
from game.model.clock import TICKS_PER_DAY, day_of, time_of_day
from game.model.world import Outcome
from game.queries import goals
from game.queries.wording import at_moment
from tests.queries.test_bridges import RIVER
from tests.scenes import YARD, Scene, yard


def river(**goal):
    wanted = (Goal(text="Cross", reach="Ferry", **goal), Goal(text="Last", day=9))
    return Scene.draw(RIVER, {"plank": 20, "bread": 40}, buildings={"Ferry": ("house", (13, 0))}, goals=wanted)


def looked_ahead(scene):
    foresight = Foresight(scene)
    while foresight.looking:
        foresight.look_further(100)
    return foresight


def foreseen(scene):
    return [each.outlook.text for each in goals.standings(scene, looked_ahead(scene).of)]


def test_a_goal_is_met_at_the_minute_that_was_foreseen_and_looking_changes_nothing():
    scene = river()
    scene.place("bridge", (6, 4), to=(11, 4))
    before, said = scene.world.state_hash(), foreseen(scene)
    assert scene.world.state_hash() == before
    scene.until(lambda: scene.world.goals_met)
    assert said[0] == f"With no more orders, it is met at {time_of_day(scene.seen(events.GoalMet)[0].tick)}."


def test_a_goal_that_nothing_is_being_done_about_is_foreseen_to_be_unmet_or_missed():
    assert foreseen(river())[0].startswith("With no more orders, it is not met by the end of day 4. The shortest way")
    assert foreseen(river(by_day=2))[0].startswith("With no more orders it is missed. No building work is ordered.")


def test_a_deadline_that_more_builders_would_save_says_so_and_they_then_do():
    scene = river(by_day=1)
    scene.run(400)
    bridge = scene.place("bridge", (6, 4), to=(11, 4))
    said = foreseen(scene)[0]
    scene.do(SetSlots(bridge.id, 3))
    scene.until(lambda: scene.world.goals_met)
    met = time_of_day(scene.seen(events.GoalMet)[0].tick)
    assert said == f"With no more orders it is missed. Open every slot at your sites, and it is met at {met}."


def test_a_deadline_that_no_slot_would_save_says_where_the_time_goes():
    scene = river(by_day=1)
    scene.run(650)
    scene.place("bridge", (6, 4), to=(11, 4))
    shares = dict(map(reversed, re.findall(r"(\d+)% on (building|carrying)", foreseen(scene)[0])))
    assert shares.keys() == {"building", "carrying"} and 90 <= sum(map(int, shares.values())) <= 101


def test_a_loss_that_is_foreseen_comes_with_its_cause():
    scene = Scene.draw("L....\n.....\n.....\n.....\n.@...", goals=(Goal(text="Last", day=5),))
    assert re.fullmatch(r".* lost first, on day 1\. The beacon's last ember .* for want of fuel\.", foreseen(scene)[0])


def test_a_goal_whose_day_is_too_far_off_gives_the_state_of_the_colony():
    said = foreseen(yard(2, {"bread": 40}, goals=(Goal(text="Last", day=21, people=2),)))
    assert said == ["With no more orders, day 4 ends with 2 of 2 people and food for 6.0 days."]


def sawing(planks, wear=None, by_day=2, **more):
    goal, saw = Goal(text="Saw", made={"plank": planks}, by_day=by_day), {"saw": ("sawmill", (6, 0), wear)}
    return Scene.draw(YARD, {"log": 200, "bread": 200}, buildings=saw, goals=(goal,), **more)


def paused():
    scene = sawing(10)
    scene.do(Pause("saw", True))
    return scene


def slow_master():
    masters = {"Ada": {"trade": "miner", "rank": 2, "traits": ("fears_the_dark",)}, "Bo": {"trade": "miner", "rank": 2}}
    goal, pit = Goal(text="Saw", made={"emberstone": 3}, by_day=2), {"pit": ("ember_mine", (6, 0))}
    scene = Scene.draw(YARD, {"bread": 200}, buildings=pit, pawns=masters, goals=(goal,))
    scene.do(SendPawn("Ada", "pit"), Pin("Ada", False))
    return scene


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (paused, "Resume saw"),
        (lambda: sawing(40), "Open every slot at saw"),
        (slow_master, "Send Bo to pit"),
        (
            lambda: sawing(48, wear=0.7),
            "Open every slot at saw, raise saw to High, send Ada to saw and mend or tune saw",
        ),
    ],
)
def test_a_late_goal_is_offered_the_least_that_saves_it_and_that_does_at_the_minute_named(make, advice):
    scene, untouched = make(), make()
    foresight = looked_ahead(scene)
    (outlook,) = (each.outlook for each in goals.standings(scene, foresight.of))
    scene.do(*foresight.rescue_of(0).orders)
    for each in (scene, untouched):
        each.until(lambda each=each: each.world.outcome is not Outcome.PLAYING, limit=2 * TICKS_PER_DAY + 1)
    assert (scene.world.outcome, untouched.world.outcome) == (Outcome.WON, Outcome.LOST)
    met = at_moment(scene.seen(events.GoalMet)[0].tick, 0)
    assert outlook.remedy and outlook.text.endswith(f". {advice}, and it is met {met}.")


def test_a_goal_that_nothing_would_save_says_how_near_it_could_come_and_offers_no_click():
    scene = sawing(200)
    (outlook,) = (each.outlook for each in goals.standings(scene, looked_ahead(scene).of))
    as_it_is, at_best = map(int, re.findall(r"(\d+) of 200 planks made", outlook.text))
    scene.until(lambda: scene.world.outcome is Outcome.LOST)
    assert as_it_is == scene.world.chronicle.made["plank"] < at_best and outlook.remedy is None


def test_a_rescue_that_was_not_taken_up_in_time_is_withdrawn():
    scene = sawing(40)
    foresight = looked_ahead(scene)
    assert foresight.rescue_of(0).orders
    scene.run(TICKS_PER_DAY + 600)
    for _ in range(100):
        foresight.look_further(100)
    assert not foresight.rescue_of(0).orders


def test_beyond_the_look_a_goal_is_met_on_the_day_that_its_pace_gave():
    scene = sawing(90, by_day=9)
    (said,) = foreseen(scene)
    scene.until(lambda: scene.world.goals_met, limit=9 * TICKS_PER_DAY)
    day = day_of(scene.world.tick)
    assert re.fullmatch(rf".* day 4 ends with \d+ of 90 planks made\. At that pace it is met on day {day}\.", said)
    assert foreseen(sawing(150, by_day=9))[0].endswith("which is too late.")


def test_the_look_goes_on_to_a_deadline_that_is_nearly_in_sight():
    assert foreseen(sawing(70, by_day=6))[0].startswith("With no more orders, it is met on day 5")


def test_goals_with_the_same_text_are_each_foreseen_for_themselves():
    wanted = (Goal(text="Saw", made={"plank": 5}), Goal(text="Saw", made={"plank": 90}, stock={"log": 1}))
    scene = Scene.draw(YARD, {"log": 200, "bread": 200}, buildings={"saw": ("sawmill", (6, 0))}, goals=wanted)
    first, second = foreseen(scene)
    assert first.startswith("With no more orders, it is met at") and "of 90 planks made" in second

"""What the Goals board foresees is what then happens."""

import re

from game.bot.foresight import Foresight
from game.commands.labour import SetSlots
from game.content.scenario import Goal
from game.model import events
from game.model.clock import time_of_day
from game.queries import goals
from tests.queries.test_bridges import RIVER
from tests.scenes import Scene, yard


def river(**goal):
    wanted = (Goal(text="Cross", reach="Ferry", **goal), Goal(text="Last", day=9))
    return Scene.draw(RIVER, {"plank": 20, "bread": 40}, buildings={"Ferry": ("house", (13, 0))}, goals=wanted)


def foreseen(scene):
    foresight = Foresight(scene)
    while foresight.looking:
        foresight.look_further()
    return [foresight.of(each) for each in goals.standings(scene)]


def test_a_goal_is_met_at_the_minute_that_was_foreseen_and_looking_changes_nothing():
    scene = river()
    scene.place("bridge", (6, 4), to=(11, 4))
    before, said = scene.world.state_hash(), foreseen(scene)
    assert scene.world.state_hash() == before
    scene.until(lambda: scene.world.goals_met)
    assert said[0] == f"With no more orders, it is met: {time_of_day(scene.seen(events.GoalMet)[0].tick)}."


def test_a_goal_that_nothing_is_being_done_about_is_foreseen_to_be_unmet_or_missed():
    assert foreseen(river())[0] == "With no more orders, it is not met by the end of day 4."
    assert foreseen(river(by_day=2))[0].endswith("would not save it. No building work is ordered.")


def test_a_deadline_that_more_builders_would_save_says_so_and_they_then_do():
    scene = river(by_day=1)
    scene.run(400)
    bridge = scene.place("bridge", (6, 4), to=(11, 4))
    said = foreseen(scene)[0]
    scene.do(SetSlots(bridge.id, 3))
    scene.until(lambda: scene.world.goals_met)
    met = time_of_day(scene.seen(events.GoalMet)[0].tick)
    assert said == f"With no more orders, it is missed. Open every slot at your sites, and it is met: {met}."


def test_a_deadline_that_no_slot_would_save_says_where_the_time_goes():
    scene = river(by_day=1)
    scene.run(650)
    scene.place("bridge", (6, 4), to=(11, 4))
    shares = dict(map(reversed, re.findall(r"(\d+)% on (building|carrying)", foreseen(scene)[0])))
    assert shares.keys() == {"building", "carrying"} and 90 <= sum(map(int, shares.values())) <= 101


def test_a_loss_that_is_foreseen_comes_with_its_cause():
    scene = Scene.draw("L....\n.....\n.....\n.....\n.@...", goals=(Goal(text="Grow", people=5),))
    assert re.fullmatch(r".* lost first, on day 1\. The beacon's last ember .* for want of fuel\.", foreseen(scene)[0])


def test_a_goal_whose_day_is_too_far_off_gives_the_state_of_the_colony():
    said = foreseen(yard(2, {"bread": 40}, goals=(Goal(text="Last", day=21, people=2),)))
    assert said == ["With no more orders, day 4 ends with 2 people (2/2) and food for 6.0 days."]

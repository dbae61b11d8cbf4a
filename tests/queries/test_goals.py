"""Goals in words, the alerts before a deadline, and the ending after one."""

import pytest

from game.commands.colony import PlayOn, SetStockTarget, Welcome
from game.commands.debug import GiveWares
from game.commands.labour import SetSlots
from game.content.scenario import Goal
from game.content.seasons import Season
from game.model.clock import TICKS_PER_DAY, day_of
from game.model.world import Outcome
from game.queries import goals, people, story
from game.queries.alerts import Urgency, alerts
from tests.scenes import YARD, Scene

LOGS = Goal(text="Lay in logs", stock={"log": 50}, by_day=3)


def colony(*wanted):
    return Scene.draw(YARD, stock={"log": 10, "bread": 60}, goals=wanted, epilogue="So it was.")


def deadlines(scene):
    return [alert.urgency for alert in alerts(scene) if alert.name.startswith("deadline")]


def test_a_deadline_counts_down_warns_and_then_loses_the_game():
    scene, seen = colony(LOGS), []
    assert goals.current(scene)[0].detail == "10 of 50 logs in stock, by the end of day 3"
    while scene.world.outcome is Outcome.PLAYING:
        seen.append((goals.current(scene)[0].time, deadlines(scene)))
        scene.run(TICKS_PER_DAY)
    # The first is because nothing here makes logs.
    assert seen == [("3 days left", [Urgency.NOTE]), ("2 days left", [Urgency.WARNING]), ("Last day", [Urgency.DANGER])]
    ending = story.ending(scene)
    assert (ending.title, ending.epilogue) == ("Too late", "")
    assert ending.tale.startswith("Day 3 ended with a goal unmet: Lay in logs.")


def test_a_missed_harder_goal_is_only_a_note_and_then_leaves_the_current_goals():
    scene = colony(Goal(text="Hoard", stock={"log": 50}, by_day=1, optional=True), Goal(text="Last", day=3))
    assert ([each.goal.text for each in goals.current(scene)], deadlines(scene)) == (["Last", "Hoard"], [Urgency.NOTE])
    scene.run(TICKS_PER_DAY)
    assert [each.state for each in goals.standings(scene)] == [goals.State.OPEN, goals.State.MISSED]
    assert ([each.time for each in goals.current(scene)], deadlines(scene)) == (["Until dawn"], [])
    scene.run(TICKS_PER_DAY)
    assert (story.ending(scene).epilogue, goals.harder_goals_met(scene)) == ("So it was.", False)


def test_a_goal_that_only_waits_for_its_day_raises_no_alert():
    assert not deadlines(colony(Goal(text="Last", day=2, by_day=2, people=1)))


def sawing(*wanted):
    scene = Scene.draw(YARD, {"log": 200, "bread": 200}, buildings={"saw": ("sawmill", (6, 0))}, goals=wanted)
    scene.do(SetStockTarget("plank", 100))
    return scene


@pytest.mark.parametrize("wares", [{"made": {"plank": 45}}, {"stock": {"plank": 45}}])
def test_a_goal_names_the_day_on_which_it_will_be_met(wares):
    scene = sawing(Goal(text="Saw", by_day=9, **wares))
    scene.run(TICKS_PER_DAY - 1)
    assert not goals.current(scene)[0].outlook.text
    scene.run(1)
    outlook, a_day = goals.current(scene)[0].outlook, scene.world.chronicle.made["plank"]
    assert not deadlines(scene)
    scene.until(lambda: scene.world.goals_met, limit=9 * TICKS_PER_DAY)
    assert outlook[:3] == (
        f"At {a_day} planks a day there will be enough on day {day_of(scene.world.tick)}.",
        False,
        True,
    )


def test_a_goal_that_is_falling_behind_says_so_days_before_its_deadline():
    scene = sawing(Goal(text="Saw", made={"plank": 90}, by_day=5))
    scene.run(TICKS_PER_DAY)
    assert deadlines(scene) == [Urgency.NOTE] and goals.current(scene)[0].in_full.endswith("which is too late.")
    scene.do(SetSlots(scene.post("saw").id, 2))
    scene.run(TICKS_PER_DAY)
    assert not goals.current(scene)[0].outlook.behind and not deadlines(scene)


@pytest.mark.parametrize("wares", [{"made": {"plank": 45}}, {"stock": {"plank": 45}}])
def test_a_goal_tells_of_a_stock_target_that_is_in_its_way(wares):
    scene = sawing(Goal(text="Saw", by_day=9, **wares))
    scene.do(SetStockTarget("plank", 4))
    scene.run(TICKS_PER_DAY)
    assert goals.current(scene)[0].outlook[:3] == (
        "Work stops at 4 planks in stock: raise that under Stock.",
        True,
        False,
    )


def test_a_ware_that_nothing_makes_is_named_and_raises_an_alert_once_the_deadline_is_near():
    scene = sawing(Goal(text="Both", made={"plank": 9, "iron": 2}, by_day=5))
    assert goals.current(scene)[0].outlook[:3] == ("No workplace makes iron yet.", False, False)
    scene.run(TICKS_PER_DAY)
    assert deadlines(scene) == [Urgency.NOTE]


def test_the_harder_goal_stays_in_sight_behind_any_number_of_deadlines():
    orders = [Goal(text=f"Order {day}", made={"plank": 9 * day}, by_day=day) for day in (3, 4, 5, 6)]
    scene = sawing(*orders, Goal(text="Harder", optional=True, people=9))
    assert [each.goal.text for each in goals.current(scene)] == ["Order 3", "Order 4", "Order 5", "Harder"]


def test_a_goal_on_the_way_to_a_deadline_stays_in_sight():
    steps = [Goal(text=f"Step {count}", made={"plank": 9 * count}) for count in (1, 2, 3)]
    scene = sawing(*steps[:2], Goal(text="Due", made={"plank": 99}, by_day=6), steps[2])
    assert [each.goal.text for each in goals.current(scene)] == ["Step 1", "Step 2", "Due"]


def test_the_harder_goal_ends_with_the_win_and_says_so_beforehand():
    scene = colony(Goal(text="Last", day=2), Goal(text="Rich", optional=True, stock={"log": 50}, by_day=5))
    assert goals.current(scene)[-1].in_full.endswith(goals.BY_THE_WIN)
    scene.until(lambda: scene.world.outcome is Outcome.WON)
    scene.do(PlayOn(), GiveWares((5, 5), 60))
    scene.run(100)
    assert goals.standings(scene)[-1].state is goals.State.MISSED and not deadlines(scene)


def test_a_goal_of_several_counts_shows_how_near_it_is():
    scene = colony(Goal(text="Stock", stock={"log": 20, "bread": 60}))
    assert goals.current(scene)[0].fraction == "75%"


def felling(count, by_day, days=1):
    picture = "\n".join(["S.......TTTTTTTT", *["........TTTTTTTT"] * 6, ".@.@....TTTTTTTT"])
    wanted = (Goal(text="Fell", made={"log": count}, by_day=by_day),)
    scene = Scene.draw(picture, {"bread": 60}, buildings={"Camp": ("woodcutter", (4, 2))}, goals=wanted)
    scene.run(days * TICKS_PER_DAY + 30)
    return scene


def test_a_goal_that_is_behind_allows_for_the_hands_that_have_been_added_since():
    scene = felling(100, 4, days=2)
    assert goals.current(scene)[0].outlook.behind
    scene.do(SetSlots("Camp", 2))
    scene.run(5)
    outlook = goals.current(scene)[0].outlook
    assert not outlook.behind and outlook.text.endswith("more a day, and have enough on day 4.")


def test_a_last_day_is_no_danger_while_the_pace_is_enough():
    assert (deadlines(felling(30, 2)), deadlines(felling(75, 2))) == ([Urgency.WARNING], [Urgency.DANGER])


def test_what_is_lacking_is_never_worded_as_if_it_were_there():
    scene = colony(Goal(text="All", built={"house": 1, "storehouse": 1}, stock={"log": 50}, sealed=1))
    assert goals.current(scene)[0].counts == [
        "no barrow sealed yet",
        "no finished house yet",
        "a finished storehouse",
        "10 of 50 logs in stock",
    ]


def growing(wanted):
    """Travellers come on days 2 and 3, and then it is winter."""
    goal, seasons = Goal(text="Grow", people=wanted, by_day=5), (Season.AUTUMN, Season.WINTER)
    homes = {f"home {place}": ("house", (5 + 4 * place, 0)) for place in range(3)}
    more = {"goals": (goal,), "seasons": seasons, "arrivals": True, "dials": {"season_days": 3}}
    return Scene.draw(YARD, {"bread": 400}, buildings=homes, **more)


@pytest.mark.parametrize(("more", "outcome"), [(2, Outcome.WON), (3, Outcome.LOST)])
def test_a_goal_of_people_is_out_of_reach_just_when_taking_in_every_traveller_would_miss_it(more, outcome):
    scene = growing(len(growing(1).world.pawns) + more)
    assert (goals.current(scene)[0].time == "Out of reach") == (outcome is Outcome.LOST)
    while scene.world.outcome is Outcome.PLAYING:
        promised = people.prospect_of_arrivals(scene).startswith("Travellers will ask")
        scene.until(lambda: scene.world.outcome is not Outcome.PLAYING or scene.world.tick % TICKS_PER_DAY == 1439)
        scene.run(1)
        if scene.world.outcome is Outcome.PLAYING:
            assert bool(scene.world.applicants) == promised
            scene.apply(Welcome())
            scene.run(1)
    assert scene.world.outcome is outcome

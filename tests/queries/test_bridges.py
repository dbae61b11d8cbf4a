"""A river between the colony and its goal."""

import pytest

from game.content.scenario import Goal
from game.queries import goals, goods, people
from game.queries.alerts import alerts
from game.queries.bridges import gaps_between, to_the_banks
from game.queries.forecast import forecast
from tests.scenes import Scene

RIVER = "\n".join(["S.....~~~~~~.....", *["......~~~~~~....."] * 3, ".@.@..~~~~~~.....", "......~~~~~~....."])


def river():
    buildings, wanted = {"Ferry": ("house", (13, 0))}, (Goal(text="Cross", reach="Ferry"), Goal(text="Last", day=9))
    return Scene.draw(RIVER, {"plank": 20, "bread": 20}, buildings=buildings, goals=wanted)


def test_the_goal_counts_down_the_cells_of_bridge_as_they_are_finished():
    scene, told = river(), []
    scene.place("bridge", (6, 4), to=(11, 4))
    while not scene.world.goals_met:
        told.append(
            goals.current(scene)[0].outlook.text.removeprefix("The way that you have laid out lacks ").split()[0]
        )
        scene.run(20)
    assert list(dict.fromkeys(told)) == list("654321")


def test_a_stretch_beyond_an_unfinished_one_only_waits_but_one_beyond_a_gap_has_stalled():
    scene = river()
    scene.place("bridge", (6, 4), to=(7, 4))
    ahead, adrift = scene.place("bridge", (8, 4), to=(9, 4), name="Ahead"), scene.place("bridge", (9, 1), name="Adrift")
    scene.until(lambda: not ahead.children)
    assert (scene.why(ahead).sentence, scene.why(ahead).stuck) == (
        "Ahead waits for the bridge before it to be finished.",
        False,
    )
    assert scene.why(adrift).stuck and not any("Ahead" in each.title for each in alerts(scene))


def test_beds_count_only_once_someone_can_walk_to_them():
    scene = river()
    assert people.beds_and_sleepers(scene) == (0, 2)
    scene.place("bridge", (6, 4), to=(11, 4))
    scene.until(lambda: scene.world.goals_met)
    assert people.beds_and_sleepers(scene) == (3, 2)


def test_planks_go_to_the_stretch_that_can_be_built_whichever_was_laid_first():
    scene = Scene.draw(RIVER, {"plank": 6, "bread": 20})
    far, near = scene.place("bridge", (9, 4), to=(11, 4)), scene.place("bridge", (6, 4), to=(8, 4))
    scene.until(lambda: near.finished)
    assert far.children


def test_a_stretch_beyond_an_island_only_waits_once_the_way_to_the_island_is_planned():
    scene = Scene.draw(RIVER.replace("~~~~~~", "~~..~~"), {"bread": 20})
    beyond = scene.place("bridge", (10, 4), to=(11, 4), name="Beyond")
    assert scene.why(beyond).stuck
    scene.place("bridge", (6, 1), to=(7, 1))
    assert (
        scene.why(beyond).sentence == "Beyond waits for the bridge before it to be finished."
        and not scene.why(beyond).stuck
    )


def test_the_goal_says_how_many_planks_are_still_to_be_made():
    goal = (Goal(text="Cross", reach="Ferry"),)
    scene = Scene.draw(RIVER, {"plank": 5, "bread": 20}, buildings={"Ferry": ("house", (13, 0))}, goals=goal)
    assert goals.current(scene)[0].outlook.text.startswith(
        "The shortest way lacks 6 cells of bridge, for which you are 7 planks short"
    )
    job = scene.place("bridge", (6, 4), to=(11, 4))
    scene.until(lambda: not goods.in_stock(scene, "plank") and not scene.world.transfers)
    assert job.children and "for which you are 7 planks short." in goals.current(scene)[0].outlook.text


def test_the_goal_falls_behind_once_a_full_crew_could_not_build_it_in_time():
    goal = (Goal(text="Cross", reach="Ferry", by_day=1),)
    scene = Scene.draw(RIVER, {"plank": 12, "bread": 20}, buildings={"Ferry": ("house", (13, 0))}, goals=goal)
    scene.run(700)
    assert not goals.current(scene)[0].outlook.behind
    scene.run(100)
    assert goals.current(scene)[0].outlook.text.endswith("could not finish before tomorrow 06:32.")


def test_the_first_bridge_is_not_told_to_wait_for_a_bridge_to_its_own_planks():
    scene = Scene.draw(RIVER, piles=[((14, 4), "plank", 9)])
    assert scene.why(scene.place("bridge", (6, 4), to=(11, 4))).remedy.label == "Build a sawmill"


def test_a_stretch_that_is_adrift_shows_the_cells_that_would_join_it_up():
    scene = river()
    scene.place("bridge", (6, 4), to=(7, 4))
    remedy = scene.why(scene.place("bridge", (10, 4), to=(11, 4))).remedy
    assert gaps_between(scene, remedy.start, remedy.end) == [(8, 4), (9, 4)]


def test_planks_that_are_being_carried_to_the_bridge_are_not_called_lacking():
    buildings, goal = {"Ferry": ("house", (13, 0))}, (Goal(text="Cross", reach="Ferry"),)
    scene = Scene.draw(RIVER, {"plank": 12, "bread": 20}, buildings=buildings, goals=goal)
    scene.place("bridge", (6, 4), to=(11, 4))
    for _ in range(120):
        scene.step()
        assert "planks" not in goals.current(scene)[0].outlook.text


@pytest.mark.parametrize(
    ("kind", "dragged", "meant"),
    [
        ("bridge", ((7, 2), (10, 2)), ((6, 2), (11, 2))),
        ("bridge", ((10, 2), (8, 2)), ((11, 2), (8, 2))),
        ("bridge", ((7, 2), (10, 3)), ((7, 2), (10, 3))),
        ("bridge", ((7, 1), (7, 4)), ((7, 1), (7, 4))),
        ("road", ((7, 2), (10, 2)), ((7, 2), (10, 2))),
    ],
)
def test_a_bridge_dragged_one_cell_short_of_a_bank_reaches_it(kind, dragged, meant):
    assert to_the_banks(river(), kind, *dragged) == meant


def test_no_default_target_stops_the_planks_for_a_bridge_that_a_goal_needs():
    picture = "\n".join("." * 12 + "~" * 20 + "." * 6 for _ in range(24))
    buildings, goal = {"Ferry": ("house", (33, 0))}, (Goal(text="Cross", reach="Ferry"),)
    plain, racing = (Scene.draw(picture, buildings=buildings, goals=each) for each in ((), goal))
    assert goods.target_for(plain, "plank").count_wanted < 40 <= goods.target_for(racing, "plank").count_wanted


def test_a_stretch_beyond_an_unfinished_one_is_promised_hours_of_work_and_no_time():
    scene = river()
    near, far = scene.place("bridge", (6, 4), to=(8, 4)), scene.place("bridge", (9, 4), to=(11, 4))
    scene.until(lambda: not far.children)
    assert forecast(scene, near).done_at and forecast(scene, far).done_at is None

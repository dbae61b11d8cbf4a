"""A river between the colony and its goal."""

from game.content.scenario import Goal
from game.queries import goals, people
from game.queries.alerts import alerts
from tests.scenes import Scene

RIVER = "\n".join(["S.....~~~~~~.....", *["......~~~~~~....."] * 3, ".@.@..~~~~~~.....", "......~~~~~~....."])


def river():
    buildings, wanted = {"Ferry": ("house", (13, 0))}, (Goal(text="Cross", reach="Ferry"), Goal(text="Last", day=9))
    return Scene.draw(RIVER, {"plank": 20, "bread": 20}, buildings=buildings, goals=wanted)


def test_the_goal_counts_down_the_cells_of_bridge_as_they_are_finished():
    scene, told = river(), []
    scene.place("bridge", (6, 4), to=(11, 4))
    while not scene.world.goals_met:
        told.append(goals.current(scene)[0].outlook.text.split()[4])
        scene.run(20)
    assert list(dict.fromkeys(told)) == list("654321")


def test_a_stretch_beyond_an_unfinished_one_only_waits_but_one_beyond_a_gap_has_stalled():
    scene = river()
    scene.place("bridge", (6, 4), to=(7, 4))
    ahead, adrift = scene.place("bridge", (8, 4), to=(9, 4), name="Ahead"), scene.place("bridge", (9, 1), name="Adrift")
    scene.until(lambda: not ahead.children)
    assert (scene.why(ahead).sentence, scene.why(ahead).stuck) == ("Ahead waits for the bridge to reach it.", False)
    assert scene.why(adrift).stuck and not any("Ahead" in each.title for each in alerts(scene))


def test_beds_count_only_once_someone_can_walk_to_them():
    scene = river()
    assert people.beds_and_sleepers(scene) == (0, 2)
    scene.place("bridge", (6, 4), to=(11, 4))
    scene.until(lambda: scene.world.goals_met)
    assert people.beds_and_sleepers(scene) == (3, 2)

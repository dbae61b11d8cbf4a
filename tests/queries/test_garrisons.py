"""A yard says why no lesson is on, and a slot at a yard or a tower says what it would buy."""

from game.commands.colony import Pause
from game.commands.defence import SetPolicy
from game.commands.labour import SetSlots
from game.model import events
from game.model.clock import NIGHTFALL
from game.model.defence import Policy
from game.queries.alerts import alerts
from game.queries.garrisons import lesson_in_words, one_more_slot
from game.rules.defence.garrisons import garrison_at
from tests.scenes import Scene

CAMP = """
    S...................
    ....................
    ....................
    ....................
    ....................
    .s.s.s..............
"""


def camp(kind, picture=CAMP, bread=60):
    scene = Scene.draw(picture, {"bread": bread}, buildings={"post": (kind, (12, 0))})
    scene.run(2)
    return scene, garrison_at(scene, scene.layout.building_at[12, 0].id)


def test_a_yard_says_what_its_next_lesson_waits_for():
    scene, yard = camp("training_yard")
    assert lesson_in_words(scene, yard) == "A lesson waits for food: 0/2"
    scene.until(lambda: "food" not in lesson_in_words(scene, yard))
    pupil = scene.world.pawns[yard.assignees[0]].name
    assert lesson_in_words(scene, yard) == f"A lesson waits for {pupil}"
    scene.run(30)
    assert lesson_in_words(scene, yard) == f"{pupil}: attack 1"
    assert lesson_in_words(*camp("training_yard", CAMP.replace("s", "@"))) == "No lesson: nobody is here"


def test_another_slot_at_a_yard_adds_no_lessons_as_it_says():
    def lessons_with(slots):
        scene, yard = camp("training_yard")
        assert one_more_slot(scene, yard).buys == "One more would add no lessons."
        scene.do(SetSlots(yard.id, slots))
        scene.run(NIGHTFALL)
        return sum(isinstance(each, events.Trained) for each in scene.events)

    assert lessons_with(1) == lessons_with(2) == 3


def test_a_towers_next_slot_names_the_soldier_who_then_fills_it():
    scene, tower = camp("tower", CAMP.replace("s", ".", 1))
    said = one_more_slot(scene, tower)
    scene.do(SetSlots(tower.id, 2))
    scene.run(2)
    assert said.costs == f"{scene.world.pawns[tower.assignees[1]].name} leaves the muster."
    assert one_more_slot(scene, tower).costs == "No soldier is free."


def test_the_food_alert_counts_what_lessons_take():
    for kind, said in (
        ("training_yard", "eats 6 a day. Lessons take up to 8 more, unless you pause them. "),
        ("tower", "eats 6 a day. N"),
    ):
        scene, _ = camp(kind, bread=10)
        assert said in next(each.advice for each in alerts(scene) if each.name == "food")


def test_a_rookies_tower_takes_a_raw_trainee_before_a_free_veteran():
    places = {"school": ("training_yard", (12, 0)), "keep": ("tower", (7, 0))}
    scene = Scene.draw(CAMP.replace("s", ".", 1), {"bread": 20}, buildings=places, pawns={"Gil": {"levels": (2, 2, 2)}})
    scene.do(Pause("keep"), SetPolicy("keep", Policy.ROOKIES))
    scene.run(2)
    scene.do(Pause("keep", False))
    scene.run(2)
    assert scene.world.tasks[scene.pawn("Hal").task].target == "keep"

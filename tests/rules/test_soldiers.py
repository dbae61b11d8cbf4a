"""Arms, wounds, towers, the training yard and its exchanges."""

import pytest

from game.cli.report import report
from game.commands.building import Demolish
from game.commands.colony import Pause
from game.commands.debug import RemovePawn, SpawnMonster
from game.commands.defence import Discharge, Enlist, SetPolicy
from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots
from game.model import events
from game.model.clock import TICKS_PER_DAY
from game.model.defence import Policy
from game.model.tasks import Status
from game.queries import defence, goods, people
from game.queries.alerts import alerts
from tests.fights import at_once, turn
from tests.scenes import NO_WEAR, SOLDIERS, Scene, yard

QUICK = NO_WEAR | {"lesson_minutes": 20}
YARD, TOWER = {"yard": ("training_yard", (5, 0))}, {"tower": ("tower", (48, 1))}


def camp(near, far=(), buildings=YARD, food=200, slots=None, **dials):
    """Soldiers with so many levels by the yard, and 40 cells off by the tower."""
    row = ("." * 5 + "s" * len(near)).ljust(47, ".") + ("s" * len(far)).ljust(13, ".")
    pawns = {
        name: {"levels": tuple((level + 2 - axis) // 3 for axis in range(3))}
        for name, level in zip(SOLDIERS, (*near, *far), strict=False)
    }
    picture = "\n".join(["S" + "." * 59, *["." * 60] * 4, row])
    scene = Scene.draw(picture, {"bread": food} if food else {}, buildings=buildings, pawns=pawns, dials=QUICK | dials)
    scene.do(*(SetSlots(name, count) for name, count in (slots or {}).items()))
    return scene


def levels(scene):
    return [pawn.level for pawn in scene.world.pawns.values()]


def roster(scene, name="yard"):
    return scene.building(name).roster


def watching(scene, happened, *guarded):
    """Runs on, and fails if a guarded building is ever empty or over its capacity."""

    def check():
        assert all(
            any(pawn.inside == scene.building(name).id for pawn in scene.world.pawns.values()) for name in guarded
        )
        assert all(len(task.assignees) <= task.open_slots for task in scene.world.tasks.values())
        return happened()

    scene.until(check)


def swapping_with_the_tower():
    scene = camp([3], [0, 0], YARD | TOWER, slots={"tower": 2})
    scene.until(lambda: roster(scene).exchange)
    return scene


def test_a_settler_fetches_arms_and_is_a_pair_of_hands_lost_until_discharged():
    scene = yard(2, {"arms": 1, "log": 9})
    scene.do(Enlist("Ada", "bow"))
    assert "no set of arms" in scene.refuses(Enlist("Bo")).reason
    scene.until(lambda: scene.pawn("Ada").weapon)
    wall = scene.place("wall", (8, 7), to=(15, 7))
    scene.do(SetSlots(wall.id, 3))
    scene.until(lambda: wall.status is Status.IN_PROGRESS)
    scene.run(30)
    assert scene.crew(wall) == [scene.pawn("Bo")] and "arms" not in goods.all_wares(scene)
    assert scene.refuses(SendPawn("Ada", wall.id)).reason.endswith("A soldier does no other work.")
    assert (report(scene)["pawns"][0]["trade"], scene.pawn("Ada").health) == ("soldier", 6)
    scene.do(Discharge("Ada"))
    scene.run(2)
    assert (len(wall.assignees), goods.all_wares(scene)["arms"], scene.pawn("Ada").health) == (2, 1, 4)


def test_only_a_soldier_can_hold_a_tower():
    scene = yard(1, buildings={"tower": ("tower", (8, 0))})
    scene.run(50)
    assert scene.refuses(SendPawn("Ada", "tower")).reason.endswith("It needs a soldier.")
    assert (
        scene.why(scene.post("tower")).sentence
        == "tower has no soldier > there is no set of arms to enlist anyone with."
    )


def test_wounds_last_and_a_nights_rest_heals_two():
    scene = camp([3], buildings={})
    scene.pawn("Gil").health = 1
    scene.run(2 * TICKS_PER_DAY)
    assert scene.pawn("Gil").health == 5


def test_an_infirmary_makes_salve_from_berries_and_heals_with_it():
    scene = yard(1, {"berries": 4}, buildings={"ward": ("infirmary", (6, 0))})
    soldier = scene.enlist((18, 8), "spear")
    soldier.health = 1
    scene.until(lambda: scene.seen(events.Treated))
    assert (soldier.health, soldier.cell, people.activity(scene, soldier)) == (7, (7, 3), "Being treated in ward")
    scene.run(400)
    assert (goods.all_wares(scene), soldier.health) == ({"salve": 1}, 7)


def test_the_dead_are_mourned_by_name_and_leave_their_arms():
    scene = at_once("at.W")
    scene.pawn("Gil").health = 1
    while "Gil" in scene.layout.actor_named:
        turn(scene)
    (mourning,) = [each for each in alerts(scene) if each.name == "mourning"]
    assert (mourning.title, mourning.advice) == (
        "The hold mourns Gil",
        "Gil, slain by the troll on day 1. Grief slows nobody.",
    )
    assert goods.all_wares(scene) == {"arms": 1}


@pytest.mark.parametrize(("policy", "guard"), [("any", "Ivy"), ("veterans", "Hal"), ("rookies", "Gil")])
def test_a_tower_takes_the_nearest_the_best_or_the_least_trained(policy, guard):
    scene = camp([0, 6, 3], buildings=TOWER)
    scene.do(SetPolicy("tower", Policy(policy)))
    scene.run(1)
    assert scene.staff("tower") == [guard]
    assert "one of: any, veterans, rookies" in scene.refuses(SetPolicy("tower", Policy.HEROES)).reason


def test_a_guard_whose_relief_is_forty_cells_off_stays_until_it_has_arrived():
    scene = camp([6], [0], TOWER)
    scene.run(20)
    scene.do(SetPolicy("tower", Policy.VETERANS))
    watching(scene, lambda: scene.seen(events.Relieved), "tower")
    assert scene.staff("tower") == ["Gil"] and scene.world.tick > 120


def test_a_guard_whose_relief_dies_on_the_way_has_not_left():
    scene = camp([6], [0], TOWER)
    scene.run(20)
    scene.do(SetPolicy("tower", Policy.VETERANS))
    scene.run(60)
    assert roster(scene, "tower").exchange
    scene.do(RemovePawn("Gil"))
    watching(scene, lambda: scene.world.tick > 400, "tower")
    assert (scene.staff("tower"), roster(scene, "tower").exchange) == (["Hal"], None)


def test_a_yard_with_food_in_store_trains_with_no_set_up_and_each_lesson_costs_food_and_time():
    scene = camp([0], lesson_minutes=100)
    scene.until(lambda: levels(scene) == [3])
    first, second, third = scene.seen(events.Trained)
    assert (second.tick - first.tick, scene.pawn("Gil").levels) == (100, {"attack": 1, "health": 1, "defence": 1})
    assert goods.all_wares(scene)["bread"] == 200 - 3 * 2 and third.tick - second.tick > 100


@pytest.mark.parametrize(("policy", "result"), [("even", [1, 1, 1, 1]), ("heroes", [4, 0, 0, 0])])
def test_four_recruits_and_supplies_for_four_lessons(policy, result):
    scene = camp([0] * 4, food=8, slots={"yard": 4})
    scene.do(SetPolicy("yard", Policy(policy)))
    scene.run(800)
    assert sorted(levels(scene), reverse=True) == result


def test_a_trainee_who_reaches_the_top_as_supplies_run_out_leaves_at_once():
    scene = camp([8], food=2)
    scene.until(lambda: levels(scene) == [9])
    assert scene.staff("yard") == []
    scene.run(100)
    assert scene.staff("yard") == []


def test_the_counter_halves_rounding_up_and_a_change_of_capacity_resets_it():
    scene, seen = camp([0] * 3, slots={"yard": 3}), []
    for lessons in range(7):
        scene.until(lambda lessons=lessons: sum(levels(scene)) == lessons)
        seen.append((roster(scene).counter, roster(scene).max_counter))
    assert seen == [(0, 3), (1, 3), (2, 3), (0, 2), (1, 2), (0, 1), (0, 1)]
    scene.do(SetSlots("yard", 3))
    assert roster(scene).max_counter == 1
    scene.do(SetSlots("yard", 4))
    assert (roster(scene).counter, roster(scene).max_counter) == (0, 4)


def test_a_free_soldier_who_is_rawer_comes_and_then_the_best_trainee_leaves():
    scene = camp([0, 1], [3, 1], slots={"yard": 2})
    scene.until(lambda: roster(scene).exchange)
    assert (levels(scene), roster(scene).exchange.walker) == ([2, 2, 3, 1], scene.pawn("Jo").id)
    ((walker, text),) = defence.exchanges_in_words(scene, scene.post("yard"))
    assert (walker.name, text) == ("Jo", "Jo (level 1) is walking to yard. Then Gil (level 2) stands down.")
    watching(scene, lambda: scene.seen(events.Relieved))
    assert (levels(scene), scene.staff("yard")) == ([2, 2, 3, 1], ["Hal", "Jo"])


def test_with_nobody_free_the_best_trainee_relieves_a_towers_rookie_and_the_tower_never_stands_empty():
    scene = swapping_with_the_tower()
    assert scene.staff("yard") == ["Gil"]
    watching(scene, lambda: scene.seen(events.Relieved), "tower")
    (relief,) = scene.seen(events.Relieved)
    assert levels(scene) == [4, 0, 0] and (relief.pawn, relief.target) == ("Gil", "tower")
    assert scene.staff("yard") == [relief.relieved] and "Gil" in scene.staff("tower") and len(scene.staff("tower")) == 2
    watching(scene, lambda: sum(levels(scene)) == 5, "tower")


def test_a_free_soldier_is_chosen_before_a_guard():
    scene = camp([3], [0, 0], YARD | TOWER, slots={"tower": 2})
    scene.run(1)
    free = scene.enlist((30, 5), "bow", (1, 0, 0))
    scene.until(lambda: roster(scene).exchange)
    assert roster(scene).exchange.walker == free.id


@pytest.mark.parametrize(
    ("far", "commands"),
    [
        ([0], []),
        ([8, 8], []),
        ([0, 0], [SetPolicy("tower", Policy.ROOKIES)]),
        ([0, 0], [SetPolicy("yard", Policy.HEROES)]),
        ([0, 0], [Pin("Hal"), Pin("Ivy")]),
        ([0, 0], [Pin("Gil")]),
        ([0, 0], [SpawnMonster("pink_slime", (59, 0))]),
    ],
    ids=["alone", "no gain", "rookies", "heroes", "pinned guards", "pinned trainee", "under attack"],
)
def test_no_exchange_is_made(far, commands):
    scene = camp(
        [3],
        far,
        YARD | TOWER | {"a": ("wall", (58, 0)), "b": ("wall", (58, 1)), "c": ("wall", (59, 1))},
        slots={"tower": len(far)},
    )
    scene.run(1)
    scene.do(*commands)
    scene.until(lambda: roster(scene).exchange or levels(scene)[0] == 7)
    assert roster(scene).exchange is None


@pytest.mark.parametrize(
    "upset", [RemovePawn("Gil"), RemovePawn("Hal"), Pause("yard"), Pause("tower"), Demolish("tower"), Discharge("Gil")]
)
def test_an_exchange_that_is_upset_on_the_way_leaves_nothing_dangling(upset):
    scene = swapping_with_the_tower()
    scene.run(30)
    scene.do(upset)
    scene.run(1)
    assert roster(scene).exchange is None or roster(scene).exchange.to == scene.building("yard").id
    scene.run(200)
    assert not scene.seen(events.Relieved, target="tower")


def test_an_unsupplied_yard_exchanges_nobody_and_says_why():
    scene = camp([3], [0], food=2)
    scene.do(SendPawn("Gil", "yard"), Pin("Gil", False))
    scene.run(400)
    assert (levels(scene), roster(scene).exchange, scene.staff("yard")) == ([4, 0], None, ["Gil"])
    hungry = camp([0], food=0)
    assert hungry.why(hungry.post("yard")).sentence.startswith("yard has no food for a lesson > ")


def test_a_tower_takes_a_trainee_unless_the_yard_is_more_important():
    scene = camp([0], buildings=YARD | TOWER)
    scene.do(SetPriority("yard", 80), SendPawn("Gil", "yard"), Pin("Gil", False))
    scene.run(10)
    assert scene.why(scene.post("tower")).remedy.label == "Raise tower to High"
    scene.do(SetPriority("tower", 80))
    scene.run(1)
    assert scene.staff("tower") == ["Gil"]


def test_a_guard_keeps_the_tower_by_night_and_sleeps_there_by_day():
    scene = camp([0], buildings={"tower": ("tower", (6, 0))})
    scene.run(300)
    assert people.activity(scene, scene.pawn("Gil")) == "Asleep in tower"
    scene.run(900)
    assert people.activity(scene, scene.pawn("Gil")) == "On watch in tower" and scene.seen(events.Ate)

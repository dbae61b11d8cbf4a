"""Experience, requirements, and the exchange of experts."""

import pytest

from game.commands.colony import Pause, SetStockTarget
from game.commands.debug import Promote, RemovePawn
from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots
from game.model import events
from game.model.clock import TICKS_PER_DAY, WORK_TICKS_PER_DAY
from game.model.reasons import NobodyOfRank
from game.model.tasks import Status
from game.rules.economy.staffing import Requirement
from tests.scenes import yard

PIT, DEEP, EMBER = {"pit": ("mine", (6, 0))}, {"deep": ("deep_mine", (11, 0))}, {"ember": ("ember_mine", (16, 0))}


def miners(*ranks, buildings, stock=None):
    pawns = {
        name: {"trade": "miner", "rank": rank} for name, rank in zip(("Ada", "Bo", "Cy", "Di"), ranks, strict=False)
    }
    return yard(len(ranks), stock or {}, buildings=buildings, pawns=pawns)


def with_the_expert_in_the_shallow_mine(rank=2):
    scene = miners(rank, 0, buildings=PIT | DEEP)
    scene.do(Pause("deep"), SendPawn("Ada", "pit"), Pin("Ada", False))
    scene.run(60)
    return scene


def test_experience_promotes_along_the_becomes_chain():
    scene = miners(0, buildings=PIT | {"home": ("house", (11, 0))}, stock={"bread": 40})
    scene.do(SetStockTarget("ore", 999))
    ada = scene.pawn("Ada")
    for rank, days in ((1, 2), (2, 6)):
        scene.until(lambda rank=rank: ada.rank == rank, limit=8 * TICKS_PER_DAY)
        assert ada.experience == {"miner": 100 * days * WORK_TICKS_PER_DAY}
    assert [(event.trade, event.rank) for event in scene.seen(events.Promoted)] == [("miner", 1), ("miner", 2)]
    assert scene.refuses(Promote("Ada")).reason == "Ada is already a master miner."


def test_a_higher_rank_works_faster():
    ticks = []
    for rank in (0, 2):
        scene = miners(rank, buildings=PIT)
        scene.until(lambda scene=scene: scene.seen(events.TaskStarted))
        ticks.append(scene.until(lambda scene=scene: scene.seen(events.Produced)) + 1)
    assert ticks[0] / ticks[1] == pytest.approx(1.3, abs=0.02)


def test_a_lower_rank_never_fills_a_higher_post_and_the_post_stays_pending():
    scene = miners(0, buildings=DEEP)
    scene.run(50)
    post = scene.post("deep")
    assert (post.status, scene.why(post).reason) == (Status.PENDING, NobodyOfRank())
    assert scene.tasks.next_for(scene.pawn("Ada")) is None
    assert "needs a chief miner" in scene.refuses(SendPawn("Ada", "deep")).reason


@pytest.mark.parametrize(("bias", "first"), [(-1, "Cy"), (1, "Ada"), (0, "Ada")])
def test_a_requirement_has_limits_and_a_bias(bias, first):
    scene = miners(2, 0, 1, buildings={})
    requirement = Requirement({"miner": (1, 2)}, bias)
    assert min(filter(requirement.admits, scene.world.pawns.values()), key=requirement.drawback).name == first
    assert [pawn.name for pawn in scene.world.pawns.values() if Requirement({"miner": (0, 1)}, 0).admits(pawn)] == [
        "Bo",
        "Cy",
    ]


def test_a_post_prefers_the_lowest_rank_and_distance_only_breaks_ties():
    scene = miners(0, 0, 1, 2, buildings=PIT)
    scene.run(1)
    assert scene.staff("pit") == ["Bo"]


def test_the_most_demanding_posts_are_matched_first():
    scene = miners(1, 2, 0, buildings=PIT | DEEP | EMBER)
    scene.run(1)
    assert [scene.staff(name) for name in ("pit", "deep", "ember")] == [["Cy"], ["Ada"], ["Bo"]]
    assert scene.seen(events.TaskReleased) == []


def test_a_master_in_a_shallow_mine_moves_to_the_deep_one_and_a_novice_fills_in():
    scene = with_the_expert_in_the_shallow_mine()
    scene.do(Pause("deep", False))
    scene.run(1)
    assert (scene.staff("deep"), scene.staff("pit")) == (["Ada"], ["Bo"])
    scene.run(TICKS_PER_DAY)
    assert [(each.pawn, each.left, each.target) for each in scene.seen(events.Exchanged)] == [("Ada", "pit", "deep")]


def test_a_promotion_sets_off_the_exchange_with_no_click():
    scene = miners(0, 0, buildings=PIT | DEEP, stock={"bread": 40})
    scene.until(lambda: scene.staff("deep"), limit=4 * TICKS_PER_DAY)
    (promoted,) = scene.seen(events.Promoted)
    assert scene.staff("deep") == [promoted.pawn] != scene.staff("pit")


def test_a_free_expert_is_taken_before_one_with_a_post():
    scene = miners(1, 2, buildings=PIT | DEEP)
    scene.do(SendPawn("Ada", "pit"), Pin("Ada", False))
    scene.run(1)
    assert (scene.staff("deep"), scene.seen(events.Exchanged)) == (["Bo"], [])


def test_with_only_masters_free_one_takes_a_novices_post_and_can_be_called_away():
    scene = miners(2, buildings=PIT | DEEP)
    scene.do(Pause("deep"))
    scene.run(60)
    assert scene.staff("pit") == ["Ada"]
    scene.do(Pause("deep", False))
    scene.run(1)
    assert (scene.staff("deep"), scene.staff("pit")) == (["Ada"], [])


def test_a_vacancy_asks_for_the_posts_rank_and_exchanges_cascade():
    scene = miners(2, 1, 0, buildings=PIT | DEEP | EMBER)
    scene.do(Pause("ember"), SendPawn("Ada", "deep"), SendPawn("Bo", "pit"), Pin("Ada", False), Pin("Bo", False))
    scene.run(60)
    scene.do(Pause("ember", False))
    scene.run(1)
    assert [scene.staff(name) for name in ("ember", "deep", "pit")] == [["Ada"], ["Bo"], ["Cy"]]


def test_no_exchange_is_made_without_a_strict_gain():
    scene = miners(2, buildings=DEEP | {"other": ("deep_mine", (16, 0))})
    scene.run(TICKS_PER_DAY)
    assert len(scene.seen(events.TaskClaimed, kind="work")) == 1


def test_a_more_important_shallow_mine_keeps_its_expert_unless_there_is_a_relief():
    scene = with_the_expert_in_the_shallow_mine()
    scene.do(RemovePawn("Bo"), SetPriority("pit", 80), Pause("deep", False))
    scene.run(300)
    assert (scene.staff("pit"), scene.seen(events.TaskReleased, kind="work")) == (["Ada"], [])
    scene = with_the_expert_in_the_shallow_mine()
    scene.do(SetPriority("pit", 80), Pause("deep", False))
    scene.run(300)
    assert (scene.staff("pit"), scene.staff("deep")) == (["Bo"], ["Ada"])


@pytest.mark.parametrize("hindrance", [Pause("deep"), SetStockTarget("ore", 0), Pin("Ada")])
def test_a_stopped_building_exchanges_nobody_and_a_pinned_pawn_is_never_moved(hindrance):
    scene = with_the_expert_in_the_shallow_mine()
    scene.do(Pause("deep", False), hindrance)
    scene.run(300)
    assert scene.seen(events.TaskClaimed, target="deep") == []


def test_a_pinned_worker_is_not_taken_by_a_site_and_the_site_says_so():
    scene = miners(0, buildings=PIT)
    scene.run(1)
    scene.do(Pin("Ada"))
    road = scene.place("road", (15, 8))
    scene.do(SetPriority(road.id, 100))
    scene.run(400)
    assert scene.why(road).sentence == "Nobody is free for Road 1 > Ada is pinned elsewhere."


def test_a_pin_outlasts_a_standstill():
    scene = miners(0, 2, buildings=PIT | {"other": ("mine", (16, 0))})
    scene.do(SendPawn("Bo", "pit"), Pause("other"), Pause("pit"), Pause("other", False), SetSlots("other", 2))
    scene.run(200)
    assert sorted(scene.staff("other")) == ["Ada", "Bo"]
    scene.do(Pause("pit", False))
    scene.run(1)
    assert (scene.staff("pit"), scene.pawn("Bo").pinned) == (["Bo"], True)


@pytest.mark.parametrize("dies", ["Ada", "Bo"])
def test_a_death_on_the_way_leaves_no_post_dangling(dies):
    scene = with_the_expert_in_the_shallow_mine()
    scene.do(Pause("deep", False))
    scene.run(3)
    scene.do(RemovePawn(dies))
    scene.run(3)
    expected = {"Ada": ([], ["Bo"]), "Bo": (["Ada"], [])}[dies]
    assert (scene.staff("deep"), scene.staff("pit")) == expected
    assert scene.post("deep" if dies == "Ada" else "pit").status is Status.PENDING


def test_where_no_post_needs_an_expert_the_best_and_then_the_gifted_are_preferred():
    pawns = {"Ada": {"trade": "sawyer", "rank": 1}, "Bo": {"traits": ("woodwise",)}}
    scene = yard(4, buildings={"saw": ("sawmill", (8, 0))}, pawns=pawns)
    scene.do(SetStockTarget("plank", 99), SetSlots("saw", 2))
    scene.run(1)
    assert scene.staff("saw") == ["Ada", "Bo"]


def test_the_relief_may_come_from_another_post():
    scene = miners(1, 0, buildings=PIT | DEEP | {"other": ("mine", (17, 0))})
    scene.do(Pause("deep"), SetPriority("pit", 80), SendPawn("Ada", "pit"), Pin("Ada", False))
    scene.run(100)
    scene.do(Pause("deep", False))
    scene.run(600)
    assert (scene.staff("deep"), scene.staff("pit"), len(scene.seen(events.Exchanged))) == (["Ada"], ["Bo"], 1)

"""A dragged run for which there is not enough is built as its goods come."""

import pytest

from game.commands.building import Cancel
from game.commands.labour import SendPawn, SetSlots
from game.queries import work
from game.queries.forecast import forecast
from tests.scenes import Scene, yard

RIVER = "\n".join(["S.....~~~~~~~~~~~~...", *["......~~~~~~~~~~~~..."] * 3, ".@.@..~~~~~~~~~~~~..."])


def standing(scene, kind):
    return sorted(each.area.x for each in scene.layout.of_kind[kind].values() if each.built)


def bring(scene, ware, count):
    scene.goods.drop((1, 1), ware, count)


@pytest.mark.parametrize(("start", "end"), [((6, 4), (17, 4)), ((17, 4), (6, 4))])
def test_a_bridge_grows_from_the_bank_as_its_planks_come_whichever_way_it_was_dragged(start, end):
    scene = Scene.draw(RIVER, {"plank": 9, "bread": 40})
    job = scene.place("bridge", start, to=end)
    scene.run(900)
    assert standing(scene, "bridge") == [6, 7, 8, 9]
    assert "waits for planks" in scene.why(job).sentence
    bring(scene, "plank", 15)
    scene.until(lambda: job.finished)
    assert standing(scene, "bridge") == list(range(6, 18)) and not scene.goods.in_stock("plank")


def test_a_wall_goes_up_as_far_as_there_are_whole_stretches_of_logs():
    scene = yard(stock={"log": 17, "bread": 40})
    scene.place("wall", (1, 8), to=(20, 8))
    scene.run(900)
    assert len(standing(scene, "wall")) == 16


def test_a_run_that_can_be_supplied_asks_for_it_all_and_is_promised_a_time():
    plenty, short = (Scene.draw(RIVER, {"plank": count, "bread": 40}) for count in (24, 23))
    whole, part = (each.place("bridge", (6, 4), to=(17, 4)) for each in (plenty, short))
    assert sum(haul.count for haul in plenty.tasks.children(whole)) == 24 and forecast(plenty, whole).done_at
    assert sum(haul.count for haul in short.tasks.children(part)) == 8 and forecast(short, part).done_at is None


def test_one_drag_crosses_an_island():
    scene = Scene.draw(RIVER.replace("~" * 12, "~~~~~..~~~~~"), {"plank": 20, "bread": 40})
    job = scene.place("bridge", (6, 4), to=(17, 4))
    scene.until(lambda: job.finished)
    assert len(standing(scene, "bridge")) == 10


def test_its_slots_and_its_pins_last_from_one_stretch_to_the_next():
    scene = Scene.draw(RIVER, {"plank": 8, "bread": 40})
    job, (pawn, _) = scene.place("bridge", (6, 4), to=(17, 4)), scene.world.pawns.values()
    scene.do(SetSlots(job.id, 2), SendPawn(pawn.name, job.id))
    scene.until(lambda: job.pieces_done == 4)
    scene.run(5)
    assert (job.assignees, job.open_slots, pawn.pinned_to) == ([], 2, job.id)
    bring(scene, "plank", 8)
    scene.until(lambda: len(job.assignees) == 2)
    assert pawn.pinned


def test_cancelling_between_stretches_loses_nothing():
    scene = Scene.draw(RIVER, {"plank": 11, "bread": 40})
    job = scene.place("bridge", (6, 4), to=(17, 4))
    scene.run(900)
    scene.do(Cancel(job.id))
    scene.run(200)
    assert (len(standing(scene, "bridge")), scene.goods.in_stock("plank")) == (4, 3)


def test_a_dead_end_is_still_filled_from_its_far_end_when_logs_are_short():
    corridor = "\n".join(["S...##############", ".@...............#", ".@..##############"])
    scene = Scene.draw(corridor, {"log": 8, "bread": 40})
    job = scene.place("wall", (5, 1), to=(16, 1))
    scene.run(600)
    bring(scene, "log", 4)
    scene.until(lambda: job.finished)
    assert len(standing(scene, "wall")) == 12


def test_a_run_says_what_its_builders_are_waiting_for():
    scene = Scene.draw(RIVER, {"plank": 5, "bread": 40})
    job = scene.place("bridge", (6, 4), to=(17, 4))
    scene.run(300)
    assert work.next_step_of_run(scene, job) == (
        "Goods are short, so it is built a stretch at a time. The next stretch waits for 3 planks."
    )
    bring(scene, "plank", 3)
    scene.until(lambda: job.assignees)
    assert not work.next_step_of_run(scene, job)


def test_runs_are_numbered_in_turn_whatever_their_length():
    scene = yard()
    first, second = (scene.place("road", (1, y), to=(9, y)) for y in (5, 7))
    assert (first.target, second.target) == ("Road 1", "Road 2")
    assert [each.name for each in work.pieces(scene, second)[:3]] == ["Road 2", "Road 2-2", "Road 2-3"]

"""What a slot is said to buy and cost, and that it comes true. tests/test_forecast_accuracy.py measures it widely."""

import re

import pytest

from game.commands.building import Gather
from game.commands.colony import Pause
from game.commands.labour import Pin, SendPawn, SetSlots
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model.clock import TICKS_PER_DAY
from game.queries.forecast import forecast
from game.queries.land import good_spot
from tests.scenes import PLENTY, YARD, Scene, yard

MINES = {"west": ("mine", (5, 0)), "middle": ("mine", (11, 0)), "east": ("mine", (17, 0))}


def comes_true(scene, site):
    said, began = forecast(scene, site), scene.world.tick
    scene.do(SetSlots(site.id, site.open_slots + 1))
    scene.until(lambda: not site.has_free_slot)
    assert said.pawn.id in site.assignees
    scene.until(lambda: site.finished)
    assert scene.world.tick - began == pytest.approx(said.done_with_one_more - began, rel=0.1)
    return said


def test_it_names_the_time_and_the_worker_who_leaves_a_post():
    scene = yard(3, buildings=MINES)
    scene.run(400)
    said = comes_true(scene, scene.supplied("house", (17, 5)))
    assert re.fullmatch(r"Done at \d\d:\d\d instead of tomorrow \d\d:\d\d\.", said.buys)
    assert said.costs == f"{said.pawn.name} leaves east. Those idle now will be busy."


def test_it_allows_for_hauling_clearing_and_the_night():
    scene = Scene.draw(YARD.replace("....\n", "..T.\n", 2), PLENTY | {"bread": 30})
    scene.run(600)
    said = comes_true(scene, scene.place("storehouse", (17, 0)))
    assert said.done_with_one_more > TICKS_PER_DAY
    assert said.costs.endswith("is free, and would come.")


def test_the_time_that_it_gives_for_leaving_things_alone_comes_true_too():
    scene = yard(3, PLENTY | {"bread": 30}, buildings=MINES)
    scene.run(200)
    site = scene.place("storehouse", (12, 5))
    said = forecast(scene, site)
    scene.until(lambda: site.finished)
    assert scene.world.tick - 200 == pytest.approx(said.done_at - 200, rel=0.05)


def test_a_pinned_worker_is_never_named_and_with_nobody_left_it_says_so():
    scene = yard(2, buildings=MINES)
    scene.run(5)
    site = scene.supplied("house", (17, 5))
    scene.run(200)
    scene.do(Pin(forecast(scene, site).pawn.name))
    assert (forecast(scene, site).pawn, forecast(scene, site).costs) == (
        None,
        "Nobody would be free for another slot in time.",
    )


def test_a_site_that_lacks_goods_is_promised_no_time():
    scene = yard(2, {})
    said = forecast(scene, scene.place("house", (17, 5)))
    assert (said.buys, said.done_at) == ("4 h of work instead of 8 h.", None)


def test_the_pawn_that_was_on_screen_is_called_off_a_chore():
    scene = Scene.draw(YARD.replace("....\n", "...T\n", 4))
    road = scene.place("road", (0, 9), to=(20, 9))
    scene.do(Gather((21, 0), (21, 3)))
    scene.run(100)
    gatherer = next(pawn for pawn in scene.world.pawns.values() if pawn.task != road.id)
    scene.do(SetSlots(road.id, 2, gatherer.name))
    scene.run(1)
    assert gatherer.task == road.id


def test_a_promise_gives_way_to_an_idle_pawn_rather_than_empty_a_post():
    scene = yard(3, buildings={"east": MINES["east"]})
    road = scene.place("road", (0, 9), to=(20, 9))
    scene.run(100)
    (miner,) = scene.staff("east")
    scene.do(SetSlots(road.id, 2, miner))
    scene.run(200)
    assert (scene.staff("east"), len(road.assignees)) == ([miner], 2)


def test_a_post_is_forecast_in_goods_a_day():
    scene = yard(2, {}, buildings={"east": MINES["east"]})
    scene.run(100)
    said = forecast(scene, scene.post("east"))
    assert said.buys == "Up to 8 ore more a day."
    scene.do(SetSlots("east", 2))
    scene.run(1)
    assert scene.staff("east")[1] == said.pawn.name
    assert forecast(scene, scene.post("east")).buys == "It would stand empty."
    scene.do(Pause("east"))
    assert "nothing to do" in forecast(scene, scene.post("east")).buys


def test_nobody_is_promised_to_two_sites_at_once():
    scene = yard(4)
    sites = [scene.place("house", (x, 5)) for x in (8, 13)]
    for site in sites:
        scene.do(SetSlots(site.id, 2))
    assert len({pawn for site in sites for pawn in site.expected}) == 4


def test_nobody_is_promised_to_two_sites_while_there_are_others_to_name():
    sim = Scene.from_map(load_map(find_map("firstlight"), load_content()), load_content(), 0)
    sites = []
    for kind in ("woodcutter", "forager", "house"):
        spot = good_spot(sim, sim.content.buildings[kind])
        sites.append(site := sim.place(kind, (spot.x, spot.y)))
        if kind != "forager":
            sim.do(SetSlots(site.id, 2, forecast(sim, site).pawn.name))
    assert len({*sites[0].expected, *sites[2].expected}) == 4


def test_a_slot_that_would_stand_empty_says_whether_the_rank_or_a_pin_is_the_cause():
    chief, mines = {"trade": "miner", "rank": 1}, {"deep": ("deep_mine", (6, 0)), "east": MINES["east"]}
    alone = yard(2, {}, buildings=mines, pawns={"Ada": chief})
    alone.run(100)
    assert forecast(alone, alone.post("deep")).costs == "There is no chief miner for it."
    both = yard(2, {}, buildings=mines, pawns={"Ada": chief, "Bo": chief})
    both.do(SendPawn("Bo", "east"))
    both.run(100)
    assert forecast(both, both.post("deep")).costs == "Bo could come, but is pinned elsewhere."


def test_the_only_expert_is_not_counted_on_as_idle_and_is_named_as_the_only_one():
    pit, master = {"pit": ("ember_mine", (12, 0))}, {"trade": "miner", "rank": 2}
    scene = yard(4, buildings=pit, pawns={"Di": master})
    site = scene.supplied("house", (5, 6))
    scene.do(SetSlots(site.id, 3))
    assert scene.pawn("Di").id not in site.expected and len(site.expected) == 3
    scene = yard(2, buildings=pit, pawns={"Bo": master})
    site = scene.supplied("house", (5, 6))
    scene.run(20)
    assert forecast(scene, site).costs == "Bo leaves pit, where nobody else can work."

"""Alerts, lists and forecasts where there are too many to name."""

import random
from itertools import count
from statistics import median

import msgspec
import pytest

from game.commands.building import Cancel, Gather, Place
from game.commands.colony import SetStockTarget
from game.commands.debug import GiveWares
from game.commands.defence import SetMuster
from game.commands.labour import SetPriority, SetSlots
from game.content.grid import Area
from game.content.loading import load_content
from game.content.tiled import load_map
from game.model.clock import TICKS_PER_DAY
from game.model.tasks import HaulTask, Post, Purpose
from game.model.world import World
from game.queries import goods, remedies, task_tree, work
from game.queries.alerts import Urgency, alerts, look_round, most_urgent_first
from game.queries.forecast import forecast
from game.queries.lists import Sieve, people_listing, task_listing
from game.rules.labour.offers import grade_of
from game.simulation import Simulation
from tests.crowds import NAMES, borough
from tests.scenes import PLENTY
from tools.maps.city import full_employment, write_city


def titled(scene):
    return {each.title: each for each in alerts(scene)}


def test_workplaces_with_one_trouble_share_an_alert_that_holds_them_all():
    scene = borough()
    found = titled(scene)
    assert [title for title in found if "lack" in title] == ["8 sawmills lack logs", "6 mills lack grain"]
    assert found["8 sawmills lack logs"].places == tuple(scene.layout.of_kind["sawmill"])
    kinds = (
        msgspec.structs.replace(load_content().buildings["house"], label=each)
        for each in ("Smithy", "Deep mine", "Causeway")
    )
    assert [kind.plural for kind in kinds] == ["smithies", "deep mines", "causeways"]


def test_stalls_beyond_the_few_that_are_named_are_counted_and_none_is_lost():
    more = {kind: (kind, (2 + 6 * n, 14)) for n, kind in enumerate(("smelter", "woodcutter", "fisher"))}
    stalls = [each for each in alerts(borough(buildings=more)) if each.name.startswith("stall")]
    assert stalls[-1].title == "3 other jobs have stalled"
    assert len({place for each in stalls for place in each.places}) == 8 + 6 + 3


def test_a_lasting_shortage_is_told_even_though_a_maker_is_at_work():
    scene = borough(picture_rows=("T." * 20,), buildings={"camp": ("woodcutter", (20, 20))})
    scene.run(30)
    assert not any("sawmills" in title for title in titled(scene))
    scene.run(160)
    (shortage,) = [each for each in alerts(scene) if each.name.startswith("shortage")]
    assert shortage.title.endswith("sawmills lack logs") and isinstance(shortage.remedy, remedies.OpenSlot)


def test_an_idle_city_is_told_which_stock_target_stops_it():
    scene = borough({"log": 99, "plank": 12})
    scene.do(SetStockTarget("plank", 10))
    scene.run(61)
    idle = titled(scene)["70 people are idle"]
    assert idle.advice == "8 workplaces have reached the stock target of 10 planks."
    assert idle.remedy.ware == "plank" and idle.remedy.count > 12


def test_a_raid_on_a_city_offers_the_store_nearest_its_barrow_to_muster_at():
    scene = borough(picture_rows=("X", "", "", ""), buildings={"outpost": ("storehouse", (6, 18))})
    (raid,) = [each for each in alerts(scene) if each.name == "raid"]
    assert raid.remedy == remedies.Muster("Muster at outpost", "outpost")
    scene.do(SetMuster("outpost"))
    assert not any(isinstance(each.remedy, remedies.Muster) for each in alerts(scene))


def test_a_look_round_can_be_put_down_while_the_jobs_that_it_has_yet_to_see_end():
    scene = borough()
    sites = [scene.place("house", (2 + 4 * n, 14)) for n in range(6)]
    assert "6 sites lack logs" in titled(scene)
    found = []
    for alert in look_round(scene):
        found.append(alert)
        scene.step()
        if len(found) > 18 and sites:
            scene.do(Cancel(sites.pop().id))
    assert not sites and "8 sawmills lack logs" in [each.title for each in most_urgent_first(found)]


def test_the_tree_is_in_the_order_that_a_plain_sort_gives():
    scene = borough(PLENTY | {"grain": 40}, picture_rows=("T." * 20,))
    scene.do(Gather((0, 25), (47, 25)), SetPriority("West Mill 3", 80))
    scene.place("house", (30, 14))
    scene.place("house", (2, 20))
    scene.run(150)
    scene.place("house", (36, 14))
    tasks, expected = scene.world.tasks.values(), []
    posts = {task.building: task for task in tasks if isinstance(task, Post)}

    def above(task):
        if isinstance(task, HaulTask) and not task.parent:
            return posts.get(task.source if task.purpose is Purpose.STORE else task.destination)
        return scene.world.tasks.get(task.parent)

    for root in sorted((each for each in tasks if not above(each)), key=lambda each: (-each.priority, -grade_of(each))):
        expected += [(0, root), *((1, each) for each in tasks if above(each) is root)]
    assert list(task_tree.with_depths(scene)) == expected and sum(depth for depth, _ in expected) > 3


def test_lists_are_counted_narrowed_and_sorted():
    scene = borough({"log": 99})
    scene.run(40)
    rows, counts = task_listing(scene, Sieve("Posts", " MILL west"))
    assert [each.target for each in rows] == [f"West Mill {n}" for n in range(1, 7)] and counts["Posts"] == 6
    assert not task_listing(scene, Sieve(words="mill east")).rows
    assert task_listing(scene, Sieve("Posts", order="Who, or why not")).rows[0].target == "West Mill 1"
    rows, counts = people_listing(scene, Sieve(order="Name"))
    assert [each.name for each in rows] == sorted(NAMES)
    assert counts["Posts"] == 8 and counts.pop("All") == sum(counts.values()) == 70
    assert len(people_listing(scene, Sieve(words="oak")).rows) == 35
    last = scene.pawn(NAMES[-1])
    assert people_listing(scene, Sieve(), near=last.cell).rows[0] is last


def test_in_a_crowd_the_pawn_whom_a_forecast_names_comes():
    scene = borough(PLENTY)
    site = scene.place("house", (8, 14))
    said = forecast(scene, site)
    scene.do(SetSlots(site.id, 2))
    scene.until(lambda: len(site.assignees) == 2)
    assert said.pawn.id in site.assignees and said.done_with_one_more < said.done_at


@pytest.mark.slow
def test_a_wards_forecasts_are_mostly_on_time(tmp_path):
    content, moments, errors, named = load_content(), [], [], 0
    ward = Simulation.from_map(load_map(write_city(tmp_path, 1, 128), content), content)
    for order in full_employment():
        ward.apply(order)
    while ward.world.tick < 2 * TICKS_PER_DAY:
        ward.step()
        if ward.world.tick % TICKS_PER_DAY in range(60, 800, 120):
            moments.append(msgspec.json.encode(ward.world))
    for rng in map(random.Random, count()):
        if len(errors) == 100:
            break
        sim, sites = Simulation(msgspec.json.decode(rng.choice(moments), type=World), content), rng.randint(1, 4)
        while sites:
            cell = (rng.randrange(10, 70), rng.randrange(10, 70))
            if not sim.layout.crowding[Area(*cell, 3, 3).slices].any():
                sites -= not sim.apply(Place("house", cell, name=f"site {sites}"))
        for _ in range(rng.choice((0, 20, 80))):
            sim.step()
        site, began, came = work.job_at(sim, sim.layout.building_named["site 1"].id), sim.world.tick, set()
        if (said := forecast(sim, site)).done_with_one_more and said.pawn:
            sim.apply(SetSlots(site.id, 2))
            while not site.finished and sim.world.tick < began + 3 * TICKS_PER_DAY:
                sim.step()
                came.update(site.assignees)
            errors.append(abs(sim.world.tick - said.done_with_one_more) / (said.done_with_one_more - began))
            named += said.pawn.id in came
    on_time = sum(error <= 0.15 for error in errors)
    print(f"\n{len(errors)} sites: {on_time} within 15% (median error {median(errors):.1%}), {named} named rightly")
    assert on_time >= 60 and named >= 85


def test_one_citizen_who_is_late_for_breakfast_raises_no_alarm():
    scene = borough({"bread": 200})
    scene.run(2)
    scene.pawn(NAMES[0]).fed_until = 0
    assert all(alert.urgency is not Urgency.DANGER for alert in alerts(scene))


def test_a_trend_counts_up_to_this_moment():
    scene = borough()
    scene.run(2)
    scene.do(GiveWares((20, 20), 7))
    assert goods.trend(scene, "stone") == goods.in_stock(scene, "stone") == 7

"""Standing tasks: their posts, their errands, and why they stop."""

import pytest

from game.commands.building import Cancel, Demolish
from game.commands.colony import Pause, SetStockTarget
from game.commands.debug import GiveWares, RemovePawn
from game.commands.labour import OpenSlotEverywhere, SendPawn, SetPriority, SetSlots, TakeOff
from game.content.loading import load_content
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.reasons import Condemned, NoSupply, OutputFull, Paused, TargetReached
from game.model.tasks import Status
from game.queries import goods
from game.rules.labour.jobs.work import LOOK_UP_EVERY_TICKS
from game.rules.labour.task_index import Filed
from tests.scenes import PLENTY, Scene, yard

SAW = {"saw": ("sawmill", (8, 0))}
TWO_MINES = {"near": ("mine", (6, 0)), "far": ("mine", (17, 0))}
BENCH_KINDS = [name for name, kind in load_content().buildings.items() if kind.work and not kind.work.range]


def mid_cycle(scene, name):
    scene.until(lambda: any(cycle.effort for cycle in scene.post(name).cycles))


def made(scene, ware):
    return scene.world.chronicle.made.get(ware, 0)


@pytest.mark.parametrize("kind", BENCH_KINDS)
def test_a_recipe_turns_exactly_its_inputs_into_its_outputs(kind):
    recipe = load_content().buildings[kind].work.recipes[0]
    scene = yard(1, recipe.inputs, buildings={"shop": (kind, (8, 0))}, pawns={"Ada": {"trade": "miner", "rank": 2}})
    scene.until(lambda: scene.seen(events.Produced))
    assert goods.all_wares(scene) == recipe.outputs


def test_a_finished_workplace_is_a_standing_task_with_one_open_post():
    scene = yard(4, PLENTY | {"plank": 0})
    site = scene.place("sawmill", (8, 0), name="saw")
    scene.do(SetSlots("saw", 3))
    scene.until(lambda: site.finished)
    scene.run(5)
    post = scene.post("saw")
    assert (post.kind, post.open_slots, post.max_workers, len(post.assignees)) == ("work", 1, 2, 1)
    scene.do(SetSlots("saw", 9))
    scene.until(lambda: len(post.assignees) == 2)
    assert "Pause it" in scene.refuses(Cancel("saw")).reason


def test_two_posts_make_twice_as_much():
    counts = []
    for slots in (1, 2):
        scene = yard(4, {}, buildings={"pit": ("mine", (6, 0))})
        scene.do(SetSlots("pit", slots))
        scene.run(NIGHTFALL)
        counts.append(made(scene, "ore"))
    assert counts == [8, 16]


def test_the_o_key_opens_a_post_too():
    scene = yard(buildings=SAW)
    scene.do(OpenSlotEverywhere())
    assert scene.post("saw").open_slots == 2


def test_a_lone_worker_fetches_and_delivers_and_keeps_the_post():
    scene = yard(1, {"log": 40}, buildings=SAW)
    scene.until(lambda: goods.stored(scene)["plank"] >= 8)
    assert [event.kind for event in scene.seen(events.TaskClaimed, events.TaskReleased)] == ["work"]


def test_with_a_hauler_free_the_worker_stays_at_the_bench():
    scene = yard(2, {"log": 40}, buildings=SAW)
    mid_cycle(scene, "saw")
    (worker,) = scene.crew(scene.post("saw"))
    for _ in range(700):
        scene.step()
        assert worker.id not in scene.world.transfers
    assert goods.stored(scene)["plank"] >= 8


def test_a_post_is_kept_through_supper_and_sleep():
    scene = yard(2, {"log": 40, "bread": 9}, buildings=SAW | {"home": ("house", (15, 0))})
    scene.run(TICKS_PER_DAY + 200)
    assert len(scene.seen(events.Ate)) == 2
    assert (len(scene.seen(events.TaskClaimed, kind="work")), scene.seen(events.TaskReleased, kind="work")) == (1, [])


def test_a_paused_workplace_finishes_its_cycle_lets_its_worker_go_and_only_then_is_blocked():
    scene = yard(1, {"log": 40}, buildings=SAW)
    mid_cycle(scene, "saw")
    post = scene.post("saw")
    scene.do(Pause("saw"))
    assert (post.status, made(scene, "plank")) == (Status.IN_PROGRESS, 0)
    scene.until(lambda: post.status is Status.BLOCKED)
    assert (post.obstacle, made(scene, "plank")) == (Paused(), 1)
    assert [type(event) for event in scene.seen(events.TaskEvent, task=post.id)][-2:] == [
        events.TaskReleased,
        events.TaskBlocked,
    ]
    scene.do(Pause("saw", False))
    scene.until(lambda: made(scene, "plank") == 2)


def test_a_paused_workplace_gives_up_its_inputs():
    scene = yard(1, {"log": 4}, buildings=SAW)
    mid_cycle(scene, "saw")
    wall = scene.place("wall", (15, 5))
    assert scene.why(wall).stuck
    scene.do(Pause("saw"))
    scene.until(lambda: wall.finished)


@pytest.mark.parametrize("target", ["Storehouse 1", "site", "nothing"])
def test_only_workplaces_and_braziers_can_be_paused(target):
    scene = yard()
    scene.place("sawmill", (8, 0), name="site")
    scene.refuses(Pause(target))


def test_with_no_input_it_lets_its_worker_go_and_restarts_unaided():
    scene = yard(1, {"log": 2}, buildings=SAW)
    post = scene.post("saw")
    scene.until(lambda: post.status is Status.BLOCKED and made(scene, "plank"))
    assert (post.obstacle, made(scene, "plank")) == (NoSupply("log"), 2)
    scene.do(GiveWares((0, 0), 1))
    scene.until(lambda: made(scene, "plank") == 3)


def test_it_stops_at_the_stock_target_and_restarts_a_load_below():
    scene = yard(2, {"log": 40, "stone": 9, "plank": 14}, buildings=SAW)
    scene.do(SetStockTarget("plank", 16))
    post = scene.post("saw")
    scene.until(lambda: post.obstacle == TargetReached("plank") and not post.assignees)
    assert goods.in_stock(scene, "plank") == 16
    scene.supplied("house", (14, 5))
    assert (goods.in_stock(scene, "plank"), post.status) == (14, Status.BLOCKED)
    scene.supplied("house", (18, 5))
    scene.until(lambda: made(scene, "plank") > 2)


def test_default_targets_grow_with_the_people_until_the_player_sets_one():
    scene = yard(3)
    before = goods.target_for(scene, "bread").count_wanted
    scene.do(RemovePawn("Ada"))
    assert goods.target_for(scene, "bread") == (before - scene.content.wares["bread"].target_per_head, True)
    scene.do(SetStockTarget("bread", 5), RemovePawn("Bo"))
    assert goods.target_for(scene, "bread") == (5, False)
    assert "did you mean 'bread'" in scene.refuses(SetStockTarget("bred", 5)).reason
    scene.refuses(SetStockTarget("bread", -1))


def test_the_smithy_makes_whatever_is_furthest_from_its_target():
    scene = yard(2, {"iron": 3, "charcoal": 3, "tools": 3}, buildings={"forge": ("smithy", (8, 0))})
    scene.until(lambda: len(scene.seen(events.Produced)) == 3)
    assert scene.world.chronicle.made == {"arms": 3}


def test_with_no_store_it_fills_up_and_a_site_still_takes_from_it():
    scene = Scene.draw("@" + "." * 15 + "\n" + ("." * 16 + "\n") * 6, piles=[((1, 5), "log", 30)], buildings=SAW)
    post = scene.post("saw")
    scene.until(lambda: post.status is Status.BLOCKED)
    assert (post.obstacle, made(scene, "plank")) == (OutputFull("plank"), 12)
    site = scene.place("storehouse", (2, 0))
    scene.until(lambda: scene.world.buildings[next(iter(site.effort))].stock.get("plank") == 4)


def test_three_haulers_and_room_for_one_load_fetch_one_load():
    scene = yard(4, {"log": 40}, buildings=SAW)
    scene.run(1)
    for _ in range(20):
        scene.step()
        assert scene.transfers.incoming(scene.building("saw").id, "log") <= 4
    scene.run(600)
    assert all(event.target == "saw" or goods.stored(scene)["plank"] for event in scene.seen(events.TaskCompleted))
    assert scene.building("saw").stock.get("log", 0) <= 5


def test_goods_go_straight_from_maker_to_user():
    scene = yard(3, {"charcoal": 4}, buildings={"pit": ("mine", (12, 0)), "furnace": ("smelter", (17, 0))})
    scene.until(lambda: made(scene, "iron") == 2 or goods.stored(scene)["ore"])
    assert not goods.stored(scene)["ore"]


def test_a_site_is_served_before_a_workshop_of_its_priority():
    scene = yard(0, {"log": 4, "plank": 2, "stone": 2}, buildings=SAW)
    house = scene.place("house", (14, 5))
    assert all(haul.source for haul in scene.tasks.children(house))
    assert scene.why(scene.post("saw")).links[1].text == "what there is goes to House 1 first"


def test_a_worker_taken_off_the_near_post_goes_to_the_other_and_stays():
    scene = yard(1, {}, buildings=TWO_MINES)
    scene.run(30)
    assert scene.staff("near") == ["Ada"]
    scene.do(TakeOff("Ada"))
    scene.run(TICKS_PER_DAY)
    assert [event.target for event in scene.seen(events.TaskClaimed, kind="work")] == ["near", "far"]


def test_a_site_takes_the_nearest_worker_between_cycles_and_keeps_them_to_its_end():
    scene = yard(2, {}, buildings=TWO_MINES)
    mid_cycle(scene, "far")
    (stays,), (leaves,) = scene.staff("near"), scene.staff("far")
    road = scene.place("road", (20, 8), to=(14, 8))
    scene.until(lambda: road.assignees)
    assert [pawn.name for pawn in scene.crew(road)] == [leaves]
    assert (len(scene.seen(events.Produced, target="far")), scene.post("far").cycles) == (1, [])
    scene.until(lambda: road.finished)
    scene.run(2)
    assert (scene.staff("near"), scene.staff("far")) == ([stays], [leaves])
    assert [event.pawn for event in scene.seen(events.TaskReleased)] == [leaves]


def test_no_worker_is_taken_while_someone_is_idle_or_for_a_lesser_site():
    scene = yard(3, {}, buildings=TWO_MINES)
    scene.run(50)
    first, second = scene.place("road", (20, 8), to=(8, 8)), scene.place("road", (20, 6), to=(8, 6))
    scene.do(SetPriority(second.id, 10))
    scene.until(lambda: first.finished)
    assert scene.seen(events.TaskReleased, kind="work") == []


def test_a_more_important_site_takes_a_worker_at_once_and_the_cycle_is_not_lost():
    scene = yard(1, {"log": 1}, buildings=SAW)
    mid_cycle(scene, "saw")
    scene.run(20)
    (cycle,) = scene.post("saw").cycles
    effort, road = cycle.effort, scene.place("road", (20, 8))
    scene.do(SetPriority(road.id, 80))
    scene.run(1)
    assert (len(road.assignees), cycle.effort, goods.all_wares(scene)) == (1, effort, {"log": 1})
    scene.until(lambda: made(scene, "plank"))


def test_demolishing_a_workplace_returns_its_stock_and_ends_all_that_it_asked_for():
    scene = yard(1, {"log": 9}, buildings=SAW)
    mid_cycle(scene, "saw")
    post = scene.post("saw")
    scene.do(Demolish("saw"))
    scene.until(lambda: post.status is Status.BLOCKED)
    assert post.obstacle == Condemned()
    scene.until(lambda: not scene.world.tasks)
    assert goods.stored(scene) == {"log": 8 + 4, "plank": 1, "stone": 1}


def test_a_borrowed_worker_goes_back_to_their_own_trade_rather_than_the_nearest_vacancy():
    scene = yard(1, {"log": 40}, buildings={"pit": ("mine", (5, 0)), "saw": ("sawmill", (17, 0))})
    mid_cycle(scene, "pit")
    road = scene.place("road", (20, 5))
    scene.until(lambda: road.finished)
    scene.run(2)
    assert scene.staff("pit") == ["Ada"]


def test_a_full_yard_whose_goods_are_nearly_all_promised_does_not_trap_its_worker_at_the_door():
    picture = "S.......TTTT ........TTTT ........TTTT .@......TTTT " + "............ " * 9
    scene = Scene.draw(picture, buildings={"axe": ("woodcutter", (5, 1))})
    scene.goods.store(scene.building("axe"), "log", 10)
    for site in (scene.place("woodcutter", (1, 6)), scene.place("woodcutter", (6, 6)), scene.place("wall", (1, 11))):
        scene.do(SetPriority(site.id, 10))
    scene.do(SetPriority("axe", 80))
    scene.run(30)
    assert len(scene.seen(events.TaskClaimed, target="axe")) == 1


def test_a_first_site_for_a_maker_notes_that_its_ware_is_already_plentiful():
    scene = yard(stock={"charcoal": 30})
    scene.place("kiln", (12, 5))
    assert scene.world.plentiful == ["charcoal"]


@pytest.mark.parametrize("start", [(2, 7), (12, 7), (20, 3), (20, 7), (3, 9), (21, 9), (16, 9)])
def test_a_worker_who_waits_for_inputs_begins_soon_after_they_come_from_whichever_side_they_walked_up(start):
    rows = [list("." * 70) for _ in range(11)]
    rows[start[1]][start[0]] = rows[0][68] = "@"
    picture = "\n".join(map("".join, rows))
    scene = Scene.draw(picture, piles=[((69, 0), "log", 4)], buildings={"saw": ("sawmill", (10, 2))})
    post, far = scene.post("saw"), next(pawn for pawn in scene.world.pawns.values() if pawn.cell == (68, 0))
    scene.do(SendPawn(far.name, scene.tasks.on((Filed.SUPPLY_TO, post.building))[0].id))
    scene.until(lambda: not far.task)
    assert scene.until(lambda: post.cycles, limit=20) <= LOOK_UP_EVERY_TICKS + 1

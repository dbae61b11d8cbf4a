from game.commands.building import Cancel
from game.commands.labour import SetPriority
from game.model import events
from game.model.tasks import Priority, Status
from game.queries import goods
from tests.scenes import HOUSE, PLENTY, Scene, yard

TWO_STORES = """
    S...............S.....
    ......................
    ......................
    ......................
    .........@.@.@........
    ......................
"""


def test_a_transfer_exists_only_while_goods_are_on_their_way_and_reserves_them():
    scene = yard(stock={"log": 5})
    wall = scene.place("wall", (12, 3))
    assert scene.world.transfers == {}
    scene.run(1)
    (transfer,) = scene.world.transfers.values()
    assert (transfer.ware, transfer.count) == ("log", 1)
    assert [supply.count_free for supply in scene.goods.supplies("log")] == [4]
    scene.until(lambda: not wall.children)
    assert (scene.world.transfers, goods.all_wares(scene), goods.stored(scene)) == ({}, {"log": 5}, {"log": 4})


def test_building_uses_up_exactly_its_cost():
    scene = yard()
    house = scene.place("house", (10, 3))
    while not house.finished:
        assert goods.all_wares(scene) == PLENTY
        scene.step()
    assert goods.all_wares(scene) == {ware: PLENTY[ware] - HOUSE[ware] for ware in PLENTY}


def test_higher_priority_is_served_first():
    scene = yard(stock=HOUSE)
    first, second = scene.place("house", (6, 6)), scene.place("house", (17, 3))
    scene.do(SetPriority(second.id, Priority.HIGH))
    scene.until(lambda: second.finished)
    assert first.status is Status.BLOCKED


def test_higher_priority_takes_back_goods_that_are_reserved_but_not_yet_in_hand():
    scene = yard(stock={}, piles=[((21, 9), "log", 1)])
    first = scene.place("wall", (6, 6))
    scene.run(5)
    second = scene.place("wall", (9, 1))
    scene.do(SetPriority(second.id, Priority.HIGH))
    scene.until(lambda: second.finished)
    assert not first.finished


def test_a_request_that_cannot_be_met_holds_up_no_other():
    scene = yard(2, stock={"log": 4, "plank": 6})
    starved = [scene.place("house", (x, 6)) for x in (6, 11, 16)]
    gate = scene.place("gate", (20, 1))
    scene.until(lambda: gate.finished)
    for site in starved:
        assert site.assignees == []
        assert "stone" in scene.why(site).sentence


def test_a_site_out_of_reach_takes_no_goods_from_one_in_reach():
    scene = Scene.draw("@....~..", piles=[((1, 0), "log", 1)])
    scene.do(SetPriority(scene.place("gate", (7, 0)).id, Priority.CRITICAL))
    near = scene.place("wall", (4, 0))
    scene.until(lambda: near.finished)
    assert goods.all_wares(scene) == {}


def test_scarce_materials_complete_one_site_before_they_are_spread():
    scene = yard(stock={"log": 6, "plank": 3, "stone": 3})
    sites = [scene.place("house", (x, 6)) for x in (16, 11, 6)]
    scene.run(900)
    assert [site.finished for site in sites] == [True, False, False]


def test_a_load_is_made_up_from_several_small_piles():
    piles = [((x, 8), "log", 1) for x in (2, 4, 6, 8)]
    scene = yard(stock=HOUSE | {"log": 0}, piles=piles)
    house = scene.place("house", (12, 3))
    scene.until(lambda: house.finished)
    assert goods.all_wares(scene) == {}


def test_loose_piles_go_to_the_nearest_store_at_low_priority():
    scene = Scene.draw(TWO_STORES, piles=[((6, 5), "log", 9), ((15, 5), "stone", 3)])
    assert {task.priority for task in scene.world.tasks.values()} == {Priority.LOW}
    scene.until(lambda: not scene.world.tasks)
    assert [store.stock for store in scene.layout.stores.values()] == [{"log": 9}, {"stone": 3}]


def test_a_loose_pile_goes_straight_to_whoever_needs_it():
    scene = yard(stock={}, piles=[((20, 8), "log", 4)])
    scene.run(5)
    run = scene.place("wall", (17, 6), to=(20, 6))
    scene.until(lambda: run.finished)
    assert scene.seen(events.TaskCompleted, target="Storehouse 1") == []


def test_nothing_travels_between_stores_for_no_reason():
    scene = Scene.draw(TWO_STORES, PLENTY)
    scene.run(300)
    assert scene.events == []


def test_three_haulers_and_one_load_wanted_send_one_and_nothing_shuttles():
    scene = yard(3)
    run = scene.place("wall", (17, 6), to=(20, 6))
    scene.until(lambda: run.finished)
    scene.run(50)
    assert len(scene.seen(events.TaskClaimed, kind="haul")) == 1


def test_with_no_store_a_pile_is_left_alone_until_there_is_one():
    picture = "\n".join(["@@@.......", *[".........."] * 5])
    scene = Scene.draw(picture, piles=[((0, 5), "log", 9), ((1, 5), "plank", 4), ((2, 5), "stone", 2)])
    assert scene.world.tasks == {}
    scene.place("storehouse", (5, 1))
    scene.until(lambda: goods.stored(scene) == {"log": 3})


def test_cancelling_one_site_hands_its_goods_to_the_next():
    scene = yard(stock=HOUSE)
    first, second = scene.supplied("house", (6, 6)), scene.place("house", (17, 3))
    scene.do(Cancel(first.id))
    scene.until(lambda: second.finished)
    assert goods.all_wares(scene) == {}


def test_no_goods_are_handed_across_water_to_part_of_a_run():
    scene = Scene.draw("@....~..\n.....~..", piles=[((1, 0), "log", 4)])
    run = scene.place("wall", (3, 0), to=(7, 0))
    scene.until(lambda: run.pieces_done == 2)
    scene.run(100)
    assert scene.why(run).links == (("there is no route to Wall 1", (6, 0)),)
    scene.do(Cancel(run.id))
    assert all(pile.cell[0] < 5 for pile in scene.world.piles.values())

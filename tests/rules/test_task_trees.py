from collections import Counter

import pytest

from game.commands.building import Cancel, CancelArea, Demolish, DemolishArea, Gather
from game.commands.debug import GiveWares
from game.commands.labour import SetPriority
from game.content.grid import Feature
from game.model import events
from game.model.reasons import AwaitsClearing, NobodyFree, NoRoute, NoSupply
from game.model.refusals import Refusal
from game.model.tasks import Status
from game.queries import goods
from game.rules.labour.jobs.clear import clearing
from game.rules.labour.task_manager import HISTORY_LIMIT
from tests.scenes import HOUSE, PLENTY, Scene, yard

GROVE = """
    S.......TB......
    ................
    .........T......
    .@.@.@..........
    ................
"""


def chore(x):
    return clearing((x, 0), Feature.TREE, None)


def three_generations():
    scene = Scene.draw("""
        TTTTT
        @...@
    """)
    root = scene.tasks.add(chore(0))
    child, sibling = (scene.tasks.add_subtask(root.id, chore(x)) for x in (1, 2))
    grandchild = scene.tasks.add_subtask(child.id, chore(3))
    scene.settle()
    return scene, root, child, sibling, grandchild


def test_a_subtask_is_registered_and_linked_both_ways():
    scene, root, child, sibling, _ = three_generations()
    assert (root.parent, root.children, child.parent) == (None, [child.id, sibling.id], root.id)
    assert scene.tasks.get(child.id) is child


def test_a_child_inherits_priority_after_a_later_change_unless_given_its_own():
    scene, root, child, _, grandchild = three_generations()
    own = scene.tasks.add_subtask(root.id, chore(4), priority=10)
    scene.do(SetPriority(root.id, 80))
    assert [task.priority for task in (child, grandchild, own)] == [80, 80, 10]


def test_a_subtask_for_an_unknown_or_finished_parent_is_refused_and_not_registered():
    scene, _, _, sibling, grandchild = three_generations()
    scene.tasks.complete(sibling.id, "Ada")
    scene.tasks.cancel(grandchild.id)
    scene.settle()
    before = scene.world.state_hash()
    for parent in (999, sibling.id, grandchild.id):
        with pytest.raises(Refusal, match=str(parent)):
            scene.tasks.add_subtask(parent, chore(4))
    assert scene.world.state_hash() == before


def test_a_parent_cannot_start_while_a_child_is_unfinished_at_any_depth():
    scene, root, child, sibling, grandchild = three_generations()
    assert [scene.tasks.can_start(task.id) for task in (root, child, grandchild)] == [False, False, True]
    scene.tasks.cancel(sibling.id)
    scene.until(lambda: root.finished)
    assert [event.task for event in scene.seen(events.TaskCompleted)] == [grandchild.id, child.id, root.id]


def test_with_no_children_left_the_kinds_own_condition_is_asked():
    scene = Scene.draw("@.~.T")
    scene.do(Gather((4, 0)))
    assert not scene.tasks.can_start(1)


def test_finishing_the_last_child_unblocks_the_parent_at_once():
    scene, _, child, _, grandchild = three_generations()
    assert child.status is Status.BLOCKED
    scene.tasks.complete(grandchild.id, "Ada")
    assert child.status is Status.PENDING
    assert scene.events[-1] == events.TaskUnblocked(0, child.id, "clear", None)


def test_cancelling_goes_depth_first_and_releases_each_before_it_is_cancelled():
    scene, root, child, sibling, grandchild = three_generations()
    done = scene.tasks.add_subtask(root.id, chore(4))
    scene.tasks.complete(done.id, "Ada")
    scene.run(2)
    scene.do(Cancel(root.id))
    assert [(type(event), event.task) for event in scene.seen(events.TaskReleased, events.TaskCancelled)] == [
        (events.TaskReleased, grandchild.id),
        (events.TaskCancelled, grandchild.id),
        (events.TaskCancelled, child.id),
        (events.TaskReleased, sibling.id),
        (events.TaskCancelled, sibling.id),
        (events.TaskCancelled, root.id),
    ]
    assert [scene.tasks.get(task.id).status for task in (done, grandchild)] == [Status.COMPLETE, Status.CANCELLED]


def test_ids_are_never_reused_and_the_history_is_bounded():
    scene = Scene.draw("@.T")
    for _ in range(HISTORY_LIMIT + 5):
        scene.apply(Gather((2, 0)))
        scene.apply(CancelArea((2, 0)))
    assert list(scene.world.task_history) == list(range(6, HISTORY_LIMIT + 6))


def test_a_site_spawns_a_haul_for_each_load_and_a_clearing_for_each_obstacle():
    scene = Scene.draw(GROVE, PLENTY)
    children = scene.tasks.children(scene.place("storehouse", (8, 0), name="barn"))
    assert {task.cell for task in children if task.kind == "clear"} == {(8, 0), (9, 0), (9, 2)}
    loads = [(task.ware, task.count) for task in children if task.kind == "haul"]
    assert loads == [("log", 4), ("log", 2), ("plank", 4), ("stone", 2)]
    assert {task.target for task in children} == {"barn"}


def test_hauls_wait_for_the_clearing():
    scene = Scene.draw(GROVE, PLENTY)
    site = scene.place("house", (8, 0), name="h")
    assert {task.obstacle for task in scene.tasks.children(site) if task.kind == "haul"} == {AwaitsClearing()}
    scene.until(lambda: site.finished)
    cleared = scene.seen(events.TaskCompleted, kind="clear")[-1].tick
    assert scene.seen(events.TaskClaimed, kind="haul", target="h")[0].tick > cleared


def test_a_site_in_the_woods_clears_a_way_to_its_door():
    picture = """
        S......TTTTTT
        .......TTTTTT
        .......TTTTTT
        .@.@.@.TTTTTT
        .@.@.@.TTTTTT
    """
    scene = Scene.draw(picture, PLENTY)
    site = scene.place("house", (7, 0), name="h")
    scene.run(50)
    assert not scene.why(site).stuck
    scene.until(lambda: site.finished)
    assert scene.routes.pawns.connects((0, 4), scene.layout.building_named["h"].entrance)


@pytest.mark.parametrize("kind", ["haul", "clear"])
def test_a_child_cancelled_on_its_own_is_replaced(kind):
    scene = Scene.draw(GROVE, PLENTY)
    site = scene.place("house", (8, 0))
    child = next(task for task in scene.tasks.children(site) if task.kind == kind)
    count = len(site.children)
    assert "whole job" in scene.refuses(Cancel(child.id)).reason
    scene.tasks.cancel(child.id)
    assert len(site.children) == count
    assert child.id not in site.children
    scene.until(lambda: site.status is Status.COMPLETE)


def test_cancelling_a_site_loses_nothing_delivered_carried_or_reserved():
    scene = yard(3, stock={"plank": 20, "stone": 20}, piles=[((14, 8), "log", 40)])
    site = scene.place("storehouse", (16, 3), name="barn")

    def all_three_at_once():
        in_hand = {transfer.picked_up for transfer in scene.world.transfers.values()}
        return scene.layout.building_named["barn"].stock and in_hand == {True, False}

    scene.until(all_three_at_once)
    scene.do(Cancel(site.id))
    free = Counter()
    for supply in (supply for ware in PLENTY for supply in scene.goods.supplies(ware)):
        free[supply.ware] += supply.count_free
    assert (free, scene.world.transfers) == (PLENTY, {})
    scene.until(lambda: goods.stored(scene) == PLENTY)


def test_cancelling_a_half_built_site_returns_all_its_materials():
    scene = yard()
    scene.supplied("house", (10, 3), name="h")
    scene.run(200)
    scene.do(Demolish("h"))
    assert goods.all_wares(scene) == PLENTY
    assert "h" not in scene.layout.building_named


def test_demolishing_returns_the_stock_and_half_the_cost_and_ends_what_it_asked_for():
    scene = yard(stock={"plank": 7}, piles=[((20, 8), "stone", 40)])
    scene.run(100)
    scene.do(Demolish("Storehouse 1"))
    scene.until(lambda: not scene.world.buildings)
    assert goods.all_wares(scene) == {"log": 3, "plank": 7 + 2, "stone": 40 + 1}
    assert (scene.world.tasks, scene.world.transfers) == ({}, {})


def test_a_box_of_demolition_is_one_job_and_can_be_called_off():
    scene = Scene.draw("""
        wwww
        @@@.
    """)
    scene.do(DemolishArea((0, 0), (3, 0)))
    scene.until(lambda: len(scene.world.buildings) == 3)
    (task,) = scene.world.tasks.values()
    assert len(task.assignees) == 1
    scene.do(Cancel(task.id))
    scene.run(100)
    assert len(scene.world.buildings) == 3


def test_a_site_with_no_supply_names_the_ware_and_the_reason_goes_when_mended():
    scene = yard(stock=HOUSE | {"stone": 0})
    site = scene.place("house", (10, 3))
    scene.run(200)
    why = scene.why(site)
    assert (site.status, why.reason, why.stuck) == (Status.BLOCKED, NoSupply("stone"), True)
    assert why.sentence == "House 1 waits for stone > nothing in the colony makes stone."
    scene.do(GiveWares((5, 5), 2))
    assert not scene.why(site).stuck
    scene.until(lambda: site.finished)


def test_no_route_to_the_site_and_no_route_to_the_goods_are_told_apart():
    picture = """
        S.....~...
        ......~...
        ......~...
        .@....~...
    """
    scene = Scene.draw(picture, piles=[((9, 3), "log", 4)])
    far, near = scene.place("wall", (8, 1)), scene.place("wall", (5, 0))
    assert (scene.why(far).reason, scene.why(far).sentence) == (NoRoute(), "There is no route to Wall 1.")
    assert scene.why(near).sentence == "Wall 2 waits for logs > there is no route to the logs."
    assert scene.why(far).remedy.kind == scene.why(near).remedy.kind == "bridge"


def test_a_task_that_only_lacks_hands_stays_pending():
    scene = yard(1)
    scene.place("road", (2, 6))
    second = scene.place("road", (20, 8))
    assert scene.why(second).sentence == "Ada is free, but other work comes before Road 2."
    scene.run(5)
    assert (second.status, scene.why(second).reason) == (Status.PENDING, NobodyFree())
    assert scene.why(second).sentence == "Every hand is busy, so Road 2 waits for one to come free."


def test_gathering_by_hand_is_a_way_back_from_no_wood():
    scene = Scene.draw(GROVE)
    wall = scene.place("wall", (13, 3))
    assert scene.why(wall).sentence == "Wall 1 waits for logs > nothing in the colony makes logs."
    scene.do(Gather((9, 2)))
    assert not scene.why(wall).stuck
    scene.until(lambda: wall.finished and goods.stored(scene) == {"log": 1})

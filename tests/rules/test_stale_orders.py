"""Work orders: none outlives its building, its need or its game."""

import pytest

from game.commands.building import Cancel, Demolish
from game.commands.debug import Damage, RemovePawn, SetDial, SetWear
from game.commands.labour import SendPawn
from game.commands.upkeep import FileOrder
from game.model.upkeep import Tier
from game.queries import goods, upkeep
from tests.caches import reloaded
from tests.rules.towns import SHOPS, town, under_way


def assert_gone(scene, order):
    assert order.finished and order.id not in scene.world.tasks and upkeep.orders(scene) == []
    assert all(pawn.task != order.id and pawn.pinned_to != order.id for pawn in scene.world.pawns.values())
    assert all(task.parent != order.id for task in scene.world.tasks.values())


@pytest.mark.parametrize("ticks", [3, 120])
def test_an_order_ends_when_its_building_is_marked_for_demolition_and_a_new_one_there_has_none(ticks):
    scene = town()
    scene.do(Damage("saw"), FileOrder("saw"))
    order, logs = scene.order("saw"), goods.all_wares(scene)["log"]
    scene.run(ticks)
    scene.do(Demolish("saw"))
    assert_gone(scene, order)
    scene.until(lambda: "saw" not in scene.layout.building_named)
    assert goods.all_wares(scene)["log"] == logs + 4
    site = scene.place("sawmill", (6, 0), name="saw")
    scene.until(lambda: site.finished)
    assert (upkeep.orders(scene), scene.tier("saw")) == ([], Tier.NOMINAL)


@pytest.mark.parametrize("ticks", [0, 8, 45])
def test_an_order_ends_when_its_wall_is_replaced_by_a_gate(ticks):
    scene = town(buildings=SHOPS | {"wall": ("wall", (11, 7), None, True)})
    scene.do(FileOrder("wall"))
    order, logs = scene.order("wall"), goods.all_wares(scene)["log"]
    scene.run(ticks)
    scene.place("gate", (11, 7))
    assert_gone(scene, order)
    assert goods.all_wares(scene)["log"] == logs + 1


@pytest.mark.parametrize("other_way", [SetWear("saw", 0.05), SetDial("tuned_threshold", 0.3)])
def test_an_order_ends_when_the_work_is_done_some_other_way(other_way):
    scene = town()
    order = under_way(scene, "saw")
    scene.do(SendPawn("Ada", "saw"), other_way)
    assert_gone(scene, order)


def test_a_worker_who_dies_leaves_the_order_to_another():
    scene = town()
    order = under_way(scene, "saw")
    scene.do(RemovePawn(scene.crew(order)[0].name))
    assert (order.assignees, upkeep.state_of(scene, order)) == ([], "Waiting")
    scene.until(lambda: scene.tier("saw") is Tier.TUNED)


def test_another_game_sees_only_its_own_orders():
    scene = town()
    earlier = reloaded(scene)
    under_way(scene, "saw")
    later = reloaded(scene)
    assert (upkeep.orders(earlier), upkeep.orders(town()), upkeep.orders(later)) == ([], [], upkeep.orders(scene))
    assert upkeep.order_on(earlier, earlier.layout.building_named["saw"]) is None


def test_a_pawn_who_was_sent_ahead_is_let_off_when_the_order_ends():
    scene = town()
    scene.do(Damage("saw"), FileOrder("saw"), SendPawn("Ada", "saw"))
    order = scene.order("saw")
    scene.do(Cancel("saw"))
    assert_gone(scene, order)

"""Work orders: who goes, and who can be sent."""

import pytest

from game.commands.debug import Damage
from game.commands.labour import BumpPriority, SendPawn, TakeOff
from game.commands.upkeep import FileOrder
from game.model import events
from game.model.tasks import Priority, Status
from game.queries import upkeep
from game.queries.forecast import forecast
from tests.rules.towns import STOCK, town, under_way
from tests.scenes import NO_WEAR, Scene, yard


def busy_town():
    """Three people, each at a post."""
    pits = {f"pit {place}": ("mine", (5 + 4 * place, 0)) for place in range(3)}
    scene = yard(3, STOCK, buildings=pits | {"gate": ("gate", (15, 6))}, dials=NO_WEAR)
    scene.run(60)
    assert all(scene.staff(name) for name in pits)
    scene.events.clear()
    return scene


def test_sending_a_second_pawn_opens_a_slot_pins_them_and_keeps_the_priority():
    scene = town(3)
    order = under_way(scene, "saw", priority=80)
    other = next(pawn for pawn in scene.world.pawns.values() if pawn.id not in order.assignees)
    scene.do(SendPawn(other.name, "saw"))
    assert (len(order.assignees), order.open_slots, order.priority, other.pinned) == (2, 2, 80, True)
    scene.until(lambda: order.finished)
    assert all(pawn.task is None and pawn.pinned_to is None for pawn in scene.world.pawns.values())
    assert len(scene.seen(events.TaskCompleted, task=order.id)) == 1


def test_an_order_outlives_its_last_worker_who_is_not_offered_it_again_unless_sent():
    scene = town(1)
    order = under_way(scene, "saw")
    scene.run(10)
    scene.do(TakeOff("Ada"))
    done = dict(order.effort)
    scene.run(100)
    assert (order.status, order.effort, upkeep.orders(scene)) == (Status.PENDING, done, [order])
    scene.do(SendPawn("Ada", "saw"))
    scene.until(lambda: order.finished)


def test_pawns_sent_before_the_materials_have_come_are_called_when_they_have():
    scene = busy_town()
    scene.do(Damage("gate"), FileOrder("gate"), SendPawn("Ada", "gate"), SendPawn("Bo", "gate"))
    order = scene.order("gate")
    assert (order.open_slots, order.priority, order.assignees) == (2, 50, [])
    scene.until(lambda: not order.children)
    scene.run(1)
    assert [(pawn.name, pawn.pinned) for pawn in scene.crew(order)] == [("Ada", True), ("Bo", True)]


def test_tuning_at_low_takes_nobody_from_a_post_and_its_forecast_names_no_time():
    scene = busy_town()
    scene.do(FileOrder("gate"))
    assert forecast(scene, scene.order("gate")).done_at is None
    scene.run(500)
    assert not scene.seen(events.TaskClaimed, kind="maintain")
    assert scene.why(scene.order("gate")).remedy.label == "Raise it to Normal"


def test_at_normal_it_takes_the_nearest_worker_between_cycles_as_forecast():
    scene = busy_town()
    (nearest,) = scene.staff("pit 2")
    scene.do(FileOrder("gate", priority=Priority.NORMAL))
    order = scene.order("gate")
    promised = forecast(scene, order).done_at
    scene.until(lambda: order.finished)
    (claim,) = scene.seen(events.TaskClaimed, task=order.id)
    assert claim.pawn == nearest and claim.tick - scene.seen(events.Produced, target="pit 2")[0].tick <= 1
    assert abs(scene.world.tick - promised) <= 5


def test_bumped_to_critical_it_calls_one_pawn_away_once():
    scene = busy_town()
    scene.do(FileOrder("gate"), BumpPriority("gate", 3))
    order = scene.order("gate")
    scene.run(1)
    assert len(order.assignees) == 1
    scene.until(lambda: order.finished)
    assert (len(scene.seen(events.TaskReleased)), len(scene.seen(events.TaskClaimed))) == (1, 1)


@pytest.mark.parametrize("priority", [10, 50, 100])
def test_a_pawn_walking_between_two_equal_orders_never_turns_round(priority):
    """The second is filed when it is the nearer by far."""
    scene = Scene.draw("g" + "." * 20 + "@" + "." * 9 + "\n" + "." * 30 + "g", dials=NO_WEAR)
    scene.do(FileOrder("Gate 1", priority=priority))
    scene.run(4)
    scene.do(FileOrder("Gate 2", priority=priority))
    xs = []
    scene.until(lambda: xs.append(scene.pawn("Ada").cell[0]) or not upkeep.orders(scene))
    turn = xs.index(min(xs))
    assert xs[:turn] == sorted(xs[:turn], reverse=True) and xs[turn:] == sorted(xs[turn:])
    assert [each.target for each in scene.seen(events.TaskClaimed)] == ["Gate 1", "Gate 2"]

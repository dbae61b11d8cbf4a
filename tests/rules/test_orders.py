"""Work orders: what is accepted, what each does, and who goes."""

import pytest

from game.commands.building import Cancel, CancelArea, Demolish, Place
from game.commands.colony import Pause
from game.commands.debug import Damage, RemovePawn, SetDial, SetWear
from game.commands.labour import BumpPriority, SendPawn, SetPriority, SetSlots, TakeOff
from game.commands.upkeep import FileOrder, OrderArea
from game.model import events
from game.model.reasons import NoCarpenter, WouldShutIn
from game.model.tasks import Priority, Status
from game.model.upkeep import OrderKind, Tier
from game.queries import goods, remedies, upkeep
from game.queries.forecast import forecast
from tests.caches import reloaded
from tests.scenes import NO_WEAR, PLENTY, Scene, yard

REPAIR, OVERHAUL, MAINTAIN = OrderKind
SHOPS = {
    "saw": ("sawmill", (6, 0)),
    "joiner": ("carpenter", (11, 0)),
    "home": ("house", (15, 0)),
    "gate": ("gate", (12, 7)),
}
STOCK = PLENTY | {"tools": 2, "bread": 50}


def town(pawns=2, stock=STOCK, buildings=SHOPS):
    """The sawmill is paused, so that everyone is free."""
    scene = yard(pawns, stock, buildings=buildings, dials=NO_WEAR)
    scene.do(Pause("saw"))
    return scene


def under_way(scene, name, kind=None, priority=None):
    scene.do(FileOrder(name, kind, priority))
    order = scene.order(name)
    scene.until(lambda: order.status is Status.IN_PROGRESS)
    return order


def busy_town():
    """Three people, each at a post."""
    pits = {f"pit {place}": ("mine", (5 + 4 * place, 0)) for place in range(3)}
    scene = yard(3, STOCK, buildings=pits | {"gate": ("gate", (15, 6))}, dials=NO_WEAR)
    scene.run(60)
    assert all(scene.staff(name) for name in pits)
    scene.events.clear()
    return scene


@pytest.mark.parametrize(
    ("name", "state", "wanted", "accepted"),
    [
        ("saw", SetWear("saw", 0.1), None, []),
        ("saw", SetWear("saw", 0.11), MAINTAIN, [MAINTAIN]),
        ("saw", SetWear("saw", 0.9), MAINTAIN, [MAINTAIN]),
        ("saw", Damage("saw"), REPAIR, [REPAIR, OVERHAUL]),
        ("gate", Damage("gate"), REPAIR, [REPAIR, OVERHAUL]),
        ("home", Damage("home"), REPAIR, [REPAIR]),
        ("home", Damage("saw"), None, []),
    ],
)
def test_a_building_accepts_exactly_what_its_panel_offers(name, state, wanted, accepted):
    scene = town()
    scene.do(state)
    assert upkeep.kind_wanted(scene, scene.building(name)) is wanted
    assert [offer.kind for offer in upkeep.offers(scene, scene.building(name))] == accepted
    assert [kind for kind in OrderKind if not scene.check(FileOrder(name, kind))] == accepted
    if wanted:
        scene.do(FileOrder(name))
        assert scene.order(name).kind == wanted


@pytest.mark.parametrize(
    ("before", "order", "told"),
    [
        ([], FileOrder("saw", REPAIR), "saw is not broken."),
        ([], FileOrder("home"), "home is not broken."),
        ([], FileOrder("home", MAINTAIN), "home does not wear, so it can only be repaired when it breaks."),
        ([SetWear("saw", 0)], FileOrder("saw"), "saw is already tuned."),
        ([Damage("saw")], FileOrder("saw", MAINTAIN), "saw is broken, and must be repaired before it can be tuned."),
        ([Damage("saw"), Damage("joiner")], FileOrder("saw", OVERHAUL), "An overhaul needs a carpenter"),
        ([Demolish("saw")], FileOrder("saw"), "saw is marked for demolition."),
        ([Place("kiln", (5, 6), name="new")], FileOrder("new"), "new is not finished."),
        ([], FileOrder("SAW"), "There is no building or site called SAW. Did you mean saw?"),
        ([], FileOrder("mill"), "There is no building or site called mill."),
        ([], FileOrder("saw", priority=-1), "A priority runs from 0"),
    ],
)
def test_an_order_that_would_not_be_accepted_is_refused_with_the_reason(before, order, told):
    scene = town()
    scene.do(*before)
    assert scene.refuses(order).reason.startswith(told)


@pytest.mark.parametrize(
    ("kind", "used", "ticks", "wear", "tier"),
    [
        (REPAIR, {"log": 3}, 384, 0.75, Tier.WORN),
        (OVERHAUL, {"log": 4, "stone": 1, "tools": 1}, 240, 0.25, Tier.NOMINAL),
        (MAINTAIN, {}, 130, 0, Tier.TUNED),
    ],
)
def test_each_kind_takes_what_was_offered_and_leaves_what_was_promised(kind, used, ticks, wear, tier):
    scene = town(1)
    scene.do(*[Damage("saw")] * (kind is not MAINTAIN))
    (offer,) = [each for each in upkeep.offers(scene, scene.building("saw")) if each.kind is kind]
    before = goods.all_wares(scene)
    scene.do(FileOrder("saw", kind))
    order = scene.order("saw")
    assert {haul.ware: haul.count for haul in scene.tasks.children(order)} == used == offer.materials
    scene.until(lambda: order.status is Status.IN_PROGRESS)
    assert scene.until(lambda: order.finished) + 1 == ticks == offer.work_ticks
    assert (scene.wear("saw"), scene.tier("saw"), before - goods.all_wares(scene)) == (wear, tier, used)
    assert offer.leaves is tier


def test_a_repair_takes_only_logs_planks_and_stone_and_always_something():
    kinds = [name for name, kind in town().content.buildings.items() if kind.cost]
    scene = Scene.draw(
        "\n".join(["." * 150] * 6), buildings={k: (k, (6 * n, 0), None, True) for n, k in enumerate(kinds)}
    )
    for kind in kinds:
        cost = upkeep.offers(scene, scene.building(kind))[0].materials
        assert cost and cost.keys() <= {"log", "plank", "stone"}


def test_a_broken_workplace_gives_up_its_own_inputs_for_its_repair():
    scene = yard(1, {"log": 4}, buildings=SHOPS)
    scene.until(lambda: scene.building("saw").stock.get("log") == 3)
    scene.do(Damage("saw"), FileOrder("saw"))
    scene.until(lambda: scene.tier("saw") is Tier.WORN)


def test_there_is_one_order_to_a_building_and_filing_again_keeps_its_priority_unless_one_is_given():
    scene = town()
    scene.do(FileOrder("saw"), Damage("home"), FileOrder("home"))
    order = scene.order("saw")
    assert (order.priority, scene.order("home").priority, order.open_slots, order.max_workers) == (10, 50, 1, 3)
    scene.do(FileOrder("saw", priority=70), FileOrder("saw"), FileOrder("saw", MAINTAIN))
    assert (upkeep.orders(scene), order.priority) == ([order, scene.order("home")], 70)
    for steps, priority in ((1, 100), (1, 100), (-1, 80), (-3, 10), (-1, 10)):
        scene.do(BumpPriority("saw", steps))
        assert order.priority == priority


def test_a_name_means_the_order_while_there_is_one_and_then_the_workplace():
    scene = town()
    scene.do(FileOrder("saw"), SetSlots("saw", 3), SetPriority("saw", 80))
    assert (scene.order("saw").open_slots, scene.post("saw").open_slots, scene.post("saw").priority) == (3, 1, 50)
    scene.do(Cancel("saw"), SetSlots("saw", 3))
    assert scene.post("saw").open_slots == 2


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


def test_a_workplace_works_on_while_it_is_tuned():
    scene = yard(2, STOCK, buildings=SHOPS)
    order = under_way(scene, "saw")
    scene.until(lambda: order.finished)
    assert scene.seen(events.Produced) and not scene.seen(events.TaskReleased, kind="work")


@pytest.mark.parametrize(("priority", "becomes"), [(10, 50), (50, 50), (90, 90)])
def test_a_building_that_breaks_under_maintenance_turns_the_order_into_a_repair(priority, becomes):
    scene = town()
    order = under_way(scene, "saw", priority=priority)
    scene.do(SetSlots("saw", 2))
    scene.run(30)
    scene.do(Damage("saw"))
    assert (scene.order("saw"), order.kind, order.priority) == (order, "repair", becomes)
    assert (order.assignees, set(order.effort.values()), order.status) == ([], {0}, Status.BLOCKED)
    assert [(haul.kind, haul.priority) for haul in scene.tasks.children(order)] == [("haul", becomes)]
    assert len(scene.seen(events.TaskReleased, task=order.id)) == 2


def test_a_finished_repair_does_not_come_back_as_maintenance():
    scene = town()
    scene.do(FileOrder("saw"), Damage("saw"))
    scene.until(lambda: scene.tier("saw") is Tier.WORN)
    scene.run(500)
    assert (upkeep.orders(scene), scene.wear("saw")) == ([], 0.75)


def test_a_repair_made_into_an_overhaul_and_back_keeps_what_was_delivered_and_loses_nothing():
    scene = town()
    scene.do(Damage("saw"))
    before, order = goods.all_wares(scene), under_way(scene, "saw", priority=80)
    scene.do(FileOrder("saw", OVERHAUL))
    assert {haul.ware: haul.count for haul in scene.tasks.children(order)} == {"log": 1, "stone": 1, "tools": 1}
    scene.until(lambda: order.status is Status.IN_PROGRESS)
    scene.do(FileOrder("saw", REPAIR))
    assert (order.delivered, order.children, order.priority, goods.all_wares(scene)) == ({"log": 3}, [], 80, before)


@pytest.mark.parametrize("ticks", [1, 12, 30, 90])
def test_cancelling_loses_nothing(ticks):
    scene = town()
    before = goods.stored(scene)
    scene.do(Damage("saw"), FileOrder("saw", OVERHAUL))
    scene.run(ticks)
    scene.do(Cancel("saw"))
    scene.until(lambda: goods.stored(scene) == before)


def test_a_dial_that_changes_the_price_is_followed_by_the_orders_under_way():
    scene = town()
    scene.do(Damage("saw"))
    order = under_way(scene, "saw")
    scene.do(SetDial("repair_cost_percent", 100))
    assert (order.assignees, order.status) == ([], Status.BLOCKED)
    scene.until(lambda: order.finished)
    assert scene.seen(events.Mended)[0].used == {"log": 8, "stone": 2}


def test_an_overhaul_that_loses_its_carpenter_says_so_and_goes_on_once_that_is_mended():
    scene = town()
    scene.do(Damage("saw"), FileOrder("saw", OVERHAUL), Damage("joiner"))
    order = scene.order("saw")
    why = scene.why(order)
    assert forecast(scene, order).done_at is None
    scene.until(lambda: order.obstacle == NoCarpenter())
    assert why == scene.why(order)
    assert why.sentence == "The overhaul of saw has no carpenter > joiner is broken."
    assert why.remedy == remedies.Mend("Repair joiner", ("joiner",))
    scene.do(FileOrder("joiner"))
    scene.until(lambda: scene.tier("saw") is Tier.NOMINAL)


def test_an_overhaul_with_no_tools_to_be_had_offers_a_repair_instead():
    scene = town(stock=PLENTY)
    scene.do(Damage("saw"), FileOrder("saw", OVERHAUL, 80))
    why = scene.why(scene.order("saw"))
    assert why.sentence == "The overhaul of saw waits for tools > nothing in the colony makes tools."
    assert why.remedy == remedies.Mend("Repair it instead", ("saw",), 80)


def test_pawns_sent_before_the_materials_have_come_are_called_when_they_have():
    scene = busy_town()
    scene.do(Damage("gate"), FileOrder("gate"), SendPawn("Ada", "gate"), SendPawn("Bo", "gate"))
    order = scene.order("gate")
    assert (order.open_slots, order.priority, order.assignees) == (2, 50, [])
    scene.until(lambda: not order.children)
    scene.run(1)
    assert [(pawn.name, pawn.pinned) for pawn in scene.crew(order)] == [("Ada", True), ("Bo", True)]


def test_a_pawn_who_was_sent_ahead_is_let_off_when_the_order_ends():
    scene = town()
    scene.do(Damage("saw"), FileOrder("saw"), SendPawn("Ada", "saw"))
    order = scene.order("saw")
    scene.do(Cancel("saw"))
    assert_gone(scene, order)


def test_a_box_orders_what_each_building_wants_and_leaves_those_that_have_an_order():
    scene = town()
    scene.do(Damage("home"), Damage("gate"), FileOrder("gate", OVERHAUL, 80), OrderArea((0, 0), (21, 9)))
    listed = [(order.target, order.kind, order.priority) for order in upkeep.orders(scene)]
    assert listed == [("gate", "overhaul", 80), ("home", "repair", 50), ("saw", "maintain", 10)]
    assert scene.refuses(OrderArea((0, 0), (21, 9))).reason == "Nothing here needs an order that it does not have."
    assert scene.refuses(OrderArea((11, 0))).reason == "joiner is not broken."
    scene.do(CancelArea((0, 0), (21, 9)))
    assert upkeep.orders(scene) == []


def test_mending_a_breach_shuts_nobody_in():
    scene = Scene.draw("S.....www\n......w@w\n......www\n.@.......", PLENTY)
    scene.do(Damage("Wall 4"), FileOrder("Wall 4"), SetSlots("Wall 4", 2))
    scene.until(lambda: scene.tier("Wall 4") is Tier.NOMINAL)
    assert scene.routes.pawns.connects(scene.pawn("Ada").cell, scene.pawn("Bo").cell)


def test_a_breach_that_is_the_only_way_to_a_door_waits_for_a_gate():
    scene = Scene.draw("S......wH..\n.......w...\n.......w...\n.@.....w...", PLENTY)
    scene.do(Damage("Wall 4"), FileOrder("Wall 4"))
    order = scene.order("Wall 4")
    scene.until(lambda: isinstance(order.obstacle, WouldShutIn))
    assert (scene.why(order).sentence, scene.why(order).remedy.kind) == (
        "Mending Wall 4 would shut in House 1. It needs a gate.",
        "gate",
    )


# Who goes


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


# Stale orders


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

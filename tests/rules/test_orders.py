"""Work orders: what is accepted, and what each kind takes and does."""

import pytest

from game.commands.building import Cancel, CancelArea, Demolish, Place
from game.commands.debug import Damage, SetDial, SetWear
from game.commands.labour import BumpPriority, SetPriority, SetSlots
from game.commands.upkeep import FileOrder, OrderArea
from game.model import events
from game.model.reasons import NoCarpenter, WouldShutIn
from game.model.tasks import Status
from game.model.upkeep import OrderKind, Tier
from game.queries import goods, remedies, upkeep
from game.queries.forecast import forecast
from tests.rules.towns import MAINTAIN, OVERHAUL, REPAIR, SHOPS, STOCK, town, under_way
from tests.scenes import PLENTY, Scene, yard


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

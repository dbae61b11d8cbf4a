"""Wear and orders, by clicks and keys in the real main loop."""

import pygame
import pytest

from game.model.tasks import Status
from game.model.upkeep import StandingOrder, Tier
from game.queries import upkeep
from tests.ui.driver import SAWMILL, street


@pytest.fixture
def player(at_title):
    player = at_title.start(street())
    player.click("pause")
    return player


def offered(player):
    return [name for name in player.controls if name in ("order:repair", "order:overhaul", "order:maintain")]


def test_a_worn_sawmill_is_tuned_from_its_panel(player):
    player.click(SAWMILL, "page:upkeep")
    assert offered(player) == ["order:maintain"]
    player.click("order:maintain", "priority:high", "open_slot")
    order = player.sim.order("Sawmill")
    assert (order.priority, order.open_slots) == (80, 2)
    player.sim.until(lambda: order.finished)
    player.wait(0)
    assert (player.sim.tier("Sawmill"), offered(player), "tuned:Sawmill" in player.controls) == (Tier.TUNED, [], True)


def test_broken_under_maintenance_the_panel_shows_a_repair_that_can_be_made_an_overhaul(player):
    player.click(SAWMILL)
    player.press(pygame.K_t, pygame.K_F3, pygame.K_END, pygame.K_F3)
    assert player.sim.order("Sawmill").kind == "repair" and "material:log" in player.controls
    player.click("order:overhaul")
    assert "material:tools" in player.controls
    player.press(pygame.K_DELETE)
    assert offered(player) == ["order:repair", "order:overhaul"] and not player.sim.tasks.has(player.session.selected)


def test_a_chosen_pawn_is_sent_from_either_panel_and_taken_off(player):
    player.click(SAWMILL)
    player.press(pygame.K_t, pygame.K_PAGEUP, pygame.K_PAGEUP)
    order = player.sim.order("Sawmill")
    player.click("call", "person:Edda")
    player.click("board:people", "person:Maren", "send", SAWMILL)
    assert player.sim.pawn("Maren").pinned_to == player.sim.post("Sawmill").id
    player.click("board:people", "person:Rolf", "send")
    player.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    player.click(SAWMILL)
    player.post(pygame.KEYUP, key=pygame.K_LSHIFT)
    assert ([pawn.name for pawn in player.sim.crew(order)], order.priority) == (["Edda", "Rolf"], 80)
    player.click(SAWMILL, "page:upkeep", "take_off:0")
    assert [pawn.name for pawn in player.sim.crew(order)] == ["Rolf"]


def test_a_dragged_box_orders_the_street_and_the_list_bumps_and_cancels(player):
    player.click("tool:order_area")
    player.drag((32, 21), (46, 26))
    orders = upkeep.orders(player.sim)
    assert [(each.target, each.kind) for each in orders] == [
        ("Breach", "repair"),
        ("Kiln", "repair"),
        ("Gate", "maintain"),
        ("Sawmill", "maintain"),
    ]
    last = orders[-1]
    player.click("board:orders", *[f"bump:{last.id}:1"] * 3, f"cancel:{orders[0].id}")
    player.hover("board:orders")
    player.wait(0)
    rows = [name for name in player.controls if name.startswith("task:")]
    assert rows == [f"task:{each.id}" for each in (last, *orders[1:3])] and orders[0].status is Status.CANCELLED


def test_standing_orders_are_switched_in_the_list_and_in_a_panel(player):
    player.click("pool:defence", "standing:repair")
    assert player.world.standing_orders == [StandingOrder.REPAIR] and player.sim.order("Kiln")
    player.press(pygame.K_ESCAPE)
    player.click(SAWMILL, "page:upkeep", "keep_tuned")
    assert player.sim.order("Sawmill").priority == 50


def test_an_alert_orders_every_repair_in_one_click(player):
    player.click("alert:broken", "alert_remedy")
    assert [each.target for each in upkeep.orders(player.sim)] == ["Kiln", "Breach"]


def test_the_order_list_names_what_has_no_order_yet(player):
    player.click("board:orders", "unordered:worn")
    player.wait(0)
    assert player.sim.order("Sawmill") and {"unordered:broken", "unordered:worn"} & player.controls.keys() == {
        "unordered:broken"
    }


def test_debug_keys_step_wear_call_a_storm_and_turn_a_dial(player):
    player.click(SAWMILL)
    player.press(pygame.K_F3, pygame.K_9, pygame.K_9, pygame.K_0, pygame.K_BACKQUOTE, pygame.K_BACKSLASH)
    assert (player.sim.wear("Sawmill"), player.world.storm.begins) == (0.6, 30)
    player.click("dials:page:1", "dial:worn_threshold:+")
    assert (player.world.dials.worn_threshold, player.sim.tier("Sawmill")) == (0.65, Tier.NOMINAL)
    player.click("dial:worn_threshold:least")
    assert player.world.dials.worn_threshold == 0.65 and "tuned_threshold" in player.session.notices.refusal


def test_a_selected_order_whose_building_goes_leaves_no_panel(player):
    player.click(SAWMILL)
    player.press(pygame.K_t)
    player.click("call", "close_board", "tool:demolish_area", SAWMILL)
    player.sim.until(lambda: "Sawmill" not in player.sim.layout.building_named)
    player.wait(0.5)
    assert "card" not in player.controls


def test_a_workplace_that_is_being_tuned_opens_on_its_work_and_its_order_on_its_upkeep(player):
    player.click(SAWMILL)
    player.press(pygame.K_t, pygame.K_ESCAPE)
    player.click(SAWMILL)
    assert not player.session.upkeep_page
    player.click("board:orders", f"task:{player.sim.order('Sawmill').id}")
    assert player.session.upkeep_page

from collections import Counter

import pygame
import pytest

from game.commands.labour import Pin
from game.content.grid import Facing
from game.model.tasks import Status
from game.queries import goods, work
from game.queries.wording import moment
from tests.scenes import YARD, draw_map
from tests.ui.proofreader import words_in


def test_place_a_house_open_two_slots_and_close_one(player):
    site = player.build_house()
    player.press(pygame.K_ESCAPE)
    assert "open_slot" not in player.controls
    player.click("speed:8")
    player.wait_until(lambda: site.status is Status.IN_PROGRESS)
    player.click("speed:1", (44, 18))
    assert "workers 1/1" in player.controls
    player.click("open_slot", "open_slot")
    player.wait_until(lambda: sum(bool(work.working_on(player.sim, pawn)) for pawn in player.sim.crew(site)) == 3)
    assert "workers 3/3" in player.controls
    stayers = site.assignees[:2]
    player.click("close_slot")
    assert (site.assignees, "workers 2/2" in player.controls) == (stayers, True)


def test_two_clicks_within_one_frame_open_two_slots(player):
    site = player.build_house()
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=player.point("open_slot"), button=1))
    player.wait(0)
    assert site.open_slots == 3


def test_o_opens_a_slot_on_both_sites_with_the_debug_layer_shut(player):
    sites = [player.build_house(centre) for centre in ((44, 18), (43, 24))]
    player.press(pygame.K_o)
    assert [site.open_slots for site in sites] == [2, 2]


def test_cancelling_a_half_supplied_site_gives_everything_back(player):
    before = goods.all_wares(player.sim)
    site = player.build_house()
    player.wait_until(lambda: 0 < len(site.children) < 3)
    player.click("cancel", "speed:8")
    player.wait_until(lambda: goods.stored(player.sim) + Counter(player.sim.building("Great Beacon").stock) == before)
    assert "card" not in player.controls


def test_orders_work_while_paused_and_priority_is_set_by_click_and_key(player):
    player.press(pygame.K_SPACE)
    site = player.build_house()
    player.click("priority:high")
    player.press(pygame.K_PAGEUP)
    player.wait(1)
    assert (player.world.tick, site.priority) == (0, 100)


def test_the_ghost_turns_and_a_refused_spot_says_why_and_keeps_the_tool(player):
    player.press(pygame.K_1, pygame.K_r)
    player.click((38, 19))
    assert player.session.notices.refusal == "Great Beacon is in the way."
    player.click((44, 18))
    assert player.sim.layout.building_at[44, 18].facing is Facing.WEST


@pytest.mark.parametrize("kind", ["wall", "road"])
def test_a_run_is_dragged_as_one_job(player, kind):
    player.choose(kind)
    player.drag((30, 24), (35, 25))
    assert len(player.session.selected_task.effort) == 7


def test_marks_are_made_by_box_and_by_panel_and_cancelled_by_box(player):
    def marks():
        return [task for task in player.world.tasks.values() if task.kind == "clear"]

    player.click("tool:gather")
    player.drag((44, 14), (48, 17))
    assert len(marks()) >= 2
    cell = marks()[0].cell
    player.click("tool:cancel_area")
    player.drag((44, 14), (48, 17))
    assert marks() == []
    player.click(cell, button=pygame.BUTTON_RIGHT)
    player.click(cell, "gather")
    assert [mark.cell for mark in marks()] == [cell]


def test_a_building_is_demolished_from_its_panel_but_the_hall_stays(player):
    site = player.build_house()
    player.click("slot:2", "speed:8")
    player.wait_until(lambda: site.finished)
    player.click("demolish")
    player.wait_until(lambda: (44, 18) not in player.sim.layout.building_at)
    player.click("tool:demolish_area", (31, 17))
    assert "hall" in player.session.notices.refusal


def test_a_chosen_pawn_is_sent_and_taken_off(player):
    player.click("pause", "tool:road", (42, 24))
    road, bram = player.session.selected_task, player.sim.pawn("Bram")
    player.press(pygame.K_ESCAPE)
    player.click(bram.cell, "send", (42, 24))
    assert (road.assignees, bram.pinned) == ([bram.id], True)
    player.click((42, 24), "take_off:0")
    assert (road.assignees, road.barred) == ([], [bram.id])


def test_a_starved_site_offers_its_remedy_as_a_click(at_title):
    player = at_title.start(draw_map(YARD))
    player.build_house((10, 4))
    player.click("remedy")
    assert player.session.tool.name == "woodcutter"


def test_a_site_hidden_behind_a_wall_can_be_clicked_and_plaques_keep_apart(at_title):
    player = at_title.start(draw_map("@.........\n" + "..........\n" * 4 + ".....w...."))
    player.choose("wall")
    player.click((5, 4), (6, 4))
    player.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    player.click((5, 4))
    assert player.session.selected == player.sim.layout.building_at[5, 4].id
    first, second = (spot.rect for name, spot in player.controls.items() if name.startswith("plaque"))
    assert not first.colliderect(second)


def test_a_selected_site_slides_out_from_under_its_panel(player):
    player.build_house((50, 22))
    player.wait(1)
    assert player.point((51, 22))[0] < player.controls["card"].rect.left


def test_a_refused_click_is_answered_on_the_spot(at_title):
    at_title.app.screens.settings.values.reduce_motion = True
    player = at_title.start()
    player.click("pause", "tool:house")
    player.hover((38, 19))
    before = pygame.image.tobytes(player.session.scene.middle, "RGB")
    player.click((38, 19))
    assert pygame.image.tobytes(player.session.scene.middle, "RGB") != before
    player.wait(1)
    assert pygame.image.tobytes(player.session.scene.middle, "RGB") == before


def test_a_site_that_waits_for_goods_to_be_made_is_done_when_its_panel_said(at_title):
    player = at_title.start(
        draw_map(YARD, {"log": 30, "stone": 2, "bread": 40}, buildings={"saw": ("sawmill", (6, 0))})
    )
    player.session.pace.paused = True
    player.click("tool:house", (14, 7))
    player.wait(3)
    said = next(text for text in words_in(player) if text.startswith("With no more orders"))
    site = player.session.selected_task
    player.sim.until(lambda: site.finished)
    assert said == f"With no more orders, it is done at {moment(player.world.tick - 1, 0)}."


def test_someone_who_is_pinned_to_a_workplace_that_stands_still_keeps_their_face_in_its_slot(at_title):
    player = at_title.start(draw_map(YARD, {"log": 1, "bread": 40}, buildings={"saw": ("sawmill", (6, 0))}))
    player.sim.until(lambda: player.sim.staff("saw"))
    player.sim.do(Pin(name := player.sim.staff("saw")[0]))
    player.sim.until(lambda: not player.sim.staff("saw"))
    player.click((7, 1))
    assert player.controls["slot:0"].tooltip.startswith(f"{name} is pinned here")

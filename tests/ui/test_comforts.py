"""Undo, copy, selecting many, cycling, following, renaming, screenshots and the window's edges."""

import pygame
import pytest

from game.commands.building import Place
from game.commands.labour import SendPawn
from game.commands.naming import Rename
from game.content.grid import Facing
from game.content.scenario import Goal
from game.queries import goods
from game.storage.files import user_folder
from game.ui.camera import cell_centre
from game.ui.session import Board
from tests.scenes import yard
from tests.ui.proofreader import words_in

PLOTS = ((44, 18), (44, 24), (32, 25))


def sites(player):
    return [each for each in player.world.buildings.values() if not each.built]


def test_undo_takes_placements_back_newest_first_and_loses_nothing(player):
    before = goods.all_wares(player.sim)
    first, second = (player.build_house(plot) for plot in PLOTS[:2])
    player.wait(6)
    player.press(pygame.K_z, ctrl=True)
    assert (first.finished, second.finished) == (False, True)
    player.click("undo")
    assert (sites(player), goods.all_wares(player.sim)) == ([], before)
    player.press(pygame.K_z, ctrl=True)
    assert "no placement to undo" in player.session.notices.refusal


def test_a_copy_is_of_the_same_kind_and_faces_the_same_way(player):
    player.choose("woodcutter")
    player.click("turn", PLOTS[0], "copy", PLOTS[1])
    assert [(each.kind, each.facing) for each in sites(player)] == [("woodcutter", Facing.WEST)] * 2


def test_next_site_goes_round_them_all(player):
    tasks, seen = [player.build_house(plot) for plot in PLOTS], []
    for _ in range(4):
        player.click("next_site")
        seen.append(player.session.selected_task)
    assert seen == [*tasks, tasks[0]]


def test_many_sites_take_one_order(player):
    player.press(pygame.K_SPACE)
    tasks = [player.build_house(plot) for plot in PLOTS]
    player.click("select_alike", "many:Open a slot", "many:High")
    assert {(task.open_slots, task.priority) for task in tasks} == {(2, 80)}
    player.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    player.click(PLOTS[0])
    player.press(pygame.K_LSHIFT, pygame.K_DELETE)
    assert [task.finished for task in tasks] == [False, True, True]
    assert "card" not in player.controls


def test_a_box_selects_the_people_in_it_and_they_are_sent_together(player):
    player.press(pygame.K_SPACE)
    road = player.sim.place("road", (42, 22), to=(46, 22))
    xs, ys = zip(*(pawn.cell for pawn in player.world.pawns.values()), strict=True)
    player.drag((max(xs) + 1, max(ys) + 1), (min(xs) - 1, min(ys) - 1))
    assert player.session.many == list(player.world.pawns)
    player.click("send", (43, 22))
    assert len(road.assignees) == road.max_workers and player.session.notices.confirmation == "Done for 3."


def test_the_view_follows_a_pawn_until_it_is_panned(player):
    pawn, camera = player.sim.pawn("Maren"), player.session.camera
    player.session.select(pawn.id)
    player.wait(0)
    player.click("follow")
    player.sim.do(Place("road", (50, 22), name="far"))
    player.sim.do(SendPawn("Maren", "far"))
    player.wait(8)
    assert pawn.cell[0] > 46 and camera.centre.distance_to(cell_centre(pawn.cell)) < 32
    player.post(pygame.KEYDOWN, key=pygame.K_a)
    player.wait(0.5)
    assert not player.session.following


def test_a_site_is_renamed_with_its_jobs_and_a_taken_name_is_held_back(player):
    task = player.build_house()
    player.click("rename")
    player.type("Maren")
    player.press(pygame.K_RETURN)
    assert player.screen_name == "RenameScreen"
    player.type("s Stübchen")
    player.press(pygame.K_RETURN)
    assert {each.target for each in (task, *player.sim.tasks.children(task))} == {"Marens Stübchen"}
    player.sim.until(lambda: task.finished)
    assert player.sim.building("Marens Stübchen").built


def test_a_renamed_person_answers_to_the_new_name_alone():
    scene = yard()
    scene.do(Rename("Ada", " Άννα "), Rename("Bo", "Ada"))
    assert [pawn.name for pawn in scene.world.pawns.values()][:2] == ["Άννα", "Ada"]
    assert "no building or site called Bo" in scene.refuses(Rename("Bo", "Cid")).reason


@pytest.mark.parametrize(
    ("name", "told"), [("", "1 to 30"), ("x" * 31, "1 to 30"), ("a\nb", "control"), ("Cy", "taken")]
)
def test_a_bad_name_is_refused(name, told):
    assert told in yard().refuses(Rename("Ada", name)).reason


def test_what_a_goal_names_keeps_its_name():
    scene = yard(buildings={"Keep": ("house", (15, 1))}, goals=(Goal(text="Reach it", reach="Keep", day=9),))
    assert "scenario" in scene.refuses(Rename("Keep", "Hut")).reason


def test_each_screenshot_is_a_file_of_its_own(player):
    player.press(pygame.K_F12, pygame.K_F12)
    assert [pygame.image.load(each).size for each in (user_folder() / "screenshots").iterdir()] == [(1280, 720)] * 2


@pytest.mark.parametrize("on", [False, True])
def test_edge_scrolling_and_pausing_on_leaving_follow_their_settings(player, on):
    player.session.settings.edge_scrolling = player.session.settings.pause_unfocused = on
    before = player.session.camera.centre.x
    player.hover(pygame.Rect(1279, 400, 0, 0))
    player.wait(0.2)
    assert (player.session.camera.centre.x > before) is on
    player.post(pygame.WINDOWFOCUSLOST)
    before = player.session.camera.centre.x
    player.wait(0.2)
    assert (player.session.pace.paused, player.session.camera.centre.x) == (on, before)


def test_help_opens_at_what_is_selected_and_from_any_screen(player):
    player.build_house()
    player.click("about")
    assert player.screen._trail[0].title == "House"
    player.press(pygame.K_F1, pygame.K_ESCAPE)
    player.click("menu", "settings")
    player.press(pygame.K_F1)
    assert player.screen_name == "HelpScreen"


def test_a_panels_small_buttons_stay_put_while_its_notes_come_and_go(player):
    site = player.build_house()
    places, heights = set(), set()
    while not site.finished:
        places.add(tuple(player.controls["copy"].rect))
        heights.add(player.controls["card"].rect.height)
        player.session.pace.choose(8)
        player.wait(0.5)
    assert len(places) == 1 < len(heights)


def test_a_stock_target_is_typed_in_and_what_is_no_target_is_held_back(player):
    for typed, said in (("1,200", "Type a whole number"), ("9" * 20, "A stock target runs from 0")):
        player.session.board = Board.STOCK
        player.wait(0.2)
        player.click("target:log")
        player.wait(0.2)
        player.type(typed)
        player.press(pygame.K_RETURN)
        assert (
            any(text.startswith(said) for text in words_in(player)) and goods.target_for(player.sim, "log").is_default
        )
        player.click("keep")
    player.click("target:log")
    player.wait(0.2)
    player.type(" 240 ")
    player.press(pygame.K_RETURN)
    assert (goods.target_for(player.sim, "log").count_wanted, player.screen_name) == (240, "ColonyScreen")

"""What a click has done is told, and what is told is still true."""

import pygame
import pytest

from game.commands.building import Place
from game.commands.debug import Damage, GiveWares
from game.content.grid import Area, Feature
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.scenario import Goal
from game.content.tiled import load_map
from game.model import events
from game.model.places import Growth
from game.model.tasks import Priority
from game.queries import goods
from game.ui import theme
from game.ui.camera import TILE, area_rect
from game.ui.notices import Notices
from game.ui.tools.select import subject_under
from tests.scenes import PLENTY, YARD, Scene, draw_map
from tests.ui.driver import street
from tests.ui.proofreader import words_in

STORE = "S" + "." * 29 + "\n" + ("." * 30 + "\n") * 3


def test_hurry_settles_an_automatic_fight_but_only_tells_the_rest_of_any_other(player):
    player.reach_the_first_fight()
    player.click("auto_turn", "hurry")
    assert player.world.encounter
    player.wait_for_turn()
    player.click("auto", "hurry")
    assert not player.world.encounter and player.world.chronicle.kills


def test_news_of_a_theft_goes_when_the_thief_dies():
    scene, notices = Scene.draw(STORE + "." * 29 + "G", {"log": 20}, seed=1), Notices()
    scene.until(lambda: scene.seen(events.Stole))
    notices.notice(scene, *scene.seen(events.Stole))
    assert [each.detail for each in notices.news] == ["Kill the thief to get 6 logs back."]
    scene.enlist((20, 4), "bow", (3, 0, 0))
    scene.until(lambda: scene.world.encounter)
    scene.fight_on()
    notices.notice(scene, *scene.seen(events.Died))
    assert notices.news == []


def test_a_slot_that_sending_opens_is_told_of(player):
    sim = player.start(street()).sim
    post = sim.post("Forager")
    player.wait_until(lambda: post.assignees)
    sent = next(pawn for pawn in player.world.pawns.values() if pawn.task != post.id)
    player.session.select(sent.id)
    player.wait(0.1)
    player.click("send", sim.building("Forager").area.centre)
    assert post.open_slots == 2 and player.session.notices.confirmation.startswith(f"A slot was opened for {sent.name}")


def test_a_ware_that_is_pinned_stays_in_the_top_bar_through_a_save(player):
    assert "ware:tools" not in player.controls
    player.click("board:stock", "watch:tools")
    player.press(pygame.K_F5, pygame.K_F9)
    player.wait(0.1)
    assert "ware:tools" in player.controls
    player.click("watch:tools")
    assert "ware:tools" not in player.controls


def test_the_beacons_panel_chooses_its_fuel_and_the_top_bar_says_what_it_has_taken(player):
    player.session.send(GiveWares((38, 24), 10))
    player.click("beacon", "fuel:log", "speed:8")
    player.wait(3)
    assert goods.beacon_of(player.sim).stock == {"log": 12}
    assert any("besides 12 taken for the fires" in each for each in words_in(player))


def test_a_run_that_has_just_been_laid_is_not_called_in_its_own_way(player):
    player.choose("wall")
    player.drag((42, 24), (46, 24))
    player.wait(0.1)
    assert not any("in the way" in each for each in words_in(player))
    player.hover((45, 24))
    player.wait(0.1)
    assert any("in the way" in each for each in words_in(player))


def test_a_run_opens_its_panel_and_the_view_slides_only_to_keep_its_end_in_sight(player):
    camera = player.session.camera
    before = camera.centre.copy()
    player.choose("road")
    player.drag((52, 23), (44, 23))
    player.wait(1)
    assert "card" in player.controls and camera.centre == before
    player.click("close")
    player.drag((46, 22), (52, 22))
    player.wait(1)
    assert camera.rect_in_window(area_rect(Area(52, 22))).right < player.controls["card"].rect.left


def test_an_open_slot_is_clicked_to_choose_who_fills_it(player):
    site = player.build_house((44, 22))
    player.click("slot:0")
    pawn = list(player.world.pawns.values())[3]
    player.click(f"person:{pawn.name}")
    assert pawn.pinned_to == site.id and player.session.board is None


def test_pointing_at_a_pile_says_what_it_is(player):
    player.sim.goods.pile_up((44, 22), "stone", 7)
    player.hover((44, 22))
    player.wait(0.1)
    assert "7 stone, lying loose" in words_in(player)


def test_no_row_of_the_work_board_moves_while_the_pointer_is_on_its_buttons(player):
    player.click("pause")
    first, second = (player.build_house(cell) for cell in ((44, 22), (34, 24)))
    player.click("board:work")
    where = player.controls[f"bump:{second.id}:1"].rect
    player.click(where, where)
    assert (first.priority, second.priority) == (50, 100)
    player.hover("board:work")
    player.wait(0.1)
    assert next(name for name in player.controls if name.startswith("task:")) == f"task:{second.id}"


def test_a_scenario_with_a_deadline_waits_for_the_player_after_its_briefing(at_title):
    at_title.app.keeper.start(load_map(find_map("crossing"), load_content()), 0)
    at_title.wait(0)
    at_title.click("begin")
    at_title.wait(2)
    assert at_title.world.tick == 0 and "Space starts it" in at_title.session.notices.confirmation


def test_the_ghost_says_what_has_to_be_cleared_first(player):
    player.sim.land.set_feature((44, 22), Feature.BOULDER)
    player.choose("house")
    player.hover((44, 22))
    player.wait(0.1)
    assert any(words.count("1 boulder to clear first: ") for words in words_in(player))


def test_a_bare_bush_says_when_it_bears_again(player):
    player.sim.land.set_growth((44, 22), Growth.BARE_BUSH)
    player.hover((44, 22))
    player.wait(0.1)
    assert f"Picked bare. It bears again in {24 * player.world.dials.berry_days:.0f} hours" in words_in(player)


def test_a_monster_is_attacked_from_its_panel(at_title):
    player = at_title.start(draw_map("W" + "." * 16 + "#p\n" + "." * 19))
    player.click("pause")
    player.session.show(player.sim.monster("pink_slime").id)
    player.wait(0.1)
    player.click("hunt")
    assert player.sim.monster("pink_slime").at_large and "Call the fighters off" in words_in(player)


def test_ruins_that_are_let_be_raise_no_alert_until_something_else_breaks(at_title):
    ruins = {"Old kiln": ("kiln", (6, 0), 0.3, True), "Saw": ("sawmill", (12, 0))}
    player = at_title.start(draw_map(YARD, {"bread": 90}, buildings=ruins))
    player.click("alert_dismissal")
    # Whichever alert comes under the pointer next would stay open.
    player.hover("menu")
    player.wait(1)
    assert "alert:broken" not in player.controls
    player.session.send(Damage("Saw"))
    player.wait(1)
    assert "Saw is broken" in player.controls["alert:broken"].tooltip + " ".join(words_in(player))
    assert player.session.watch.unfolded.places == (player.sim.layout.building_named["Saw"].id,)


def test_the_militia_is_joined_and_armed_from_the_people_board(at_title):
    player = at_title.start(draw_map(YARD, {"arms": 1}))
    player.click("board:people", "militia:Ada", "weapon:Ada")
    assert (player.sim.pawn("Ada").militia, player.sim.pawn("Ada").enlisting) == ("bow", None)
    player.click("militia:Ada")
    assert player.sim.pawn("Ada").militia is None


@pytest.mark.parametrize("role", ["soldier", "militia"])
def test_a_lit_role_always_makes_a_settler_again_even_of_one_who_is_armed(at_title, role):
    player = at_title.start(draw_map(YARD, {"arms": 1}))
    player.click("board:people", "soldier:Ada")
    places = [player.controls[f"{name}:Ada"].rect for name in ("soldier", "militia", "weapon")]
    player.sim.until(lambda: player.sim.pawn("Ada").weapon)
    player.click("weapon:Ada", *["militia:Ada"] * (role == "militia"))
    assert places == [player.controls[f"{name}:Ada"].rect for name in ("soldier", "militia", "weapon")]
    assert player.sim.pawn("Ada").weapon == "bow"
    player.click(f"{role}:Ada")
    assert (player.sim.pawn("Ada").weapon, player.sim.pawn("Ada").militia) == (None, None)


def test_the_goals_board_looks_ahead_and_looks_again_after_an_order(at_title):
    player = at_title.start(draw_map(YARD, PLENTY | {"bread": 90}, goals=(Goal(text="Roof", built={"house": 1}),)))
    player.click("pause", "board:goals")
    assert "Looking ahead\N{HORIZONTAL ELLIPSIS}" in words_in(player)
    player.session.send(Place("house", (8, 5)))
    player.wait(3)
    assert any(text.startswith("With no more orders, it is met at 1") for text in words_in(player))


def test_the_ghost_warns_before_a_building_blocks_a_ford(at_title):
    player = at_title.start(
        draw_map("\n".join(["." * 14 + "~~...."] * 4 + [".@" + "." * 12 + "==...."] + ["." * 14 + "~~...."] * 4))
    )
    player.choose("forager")
    warned = []
    for cell in ((13, 4), (6, 4)):
        player.hover(cell)
        warned.append(any("block the only way to 38 cells" in text for text in words_in(player)))
    assert warned == [True, False]


def test_a_click_on_bare_ground_says_what_it_is_unless_it_only_closes_a_panel(at_title):
    player = at_title.start(draw_map("@....=~\n......."))
    player.click("pause", (0, 0), (5, 0))
    assert not player.session.notices.confirmation
    player.click((5, 0))
    assert player.session.notices.confirmation.startswith("A ford.")


def test_the_gap_in_a_bridge_is_signposted_wherever_the_pointer_is(at_title):
    player = at_title.start(draw_map("S.....~~~~~~..\n" + "......~~~~~~..\n" * 3 + ".@....~~~~~~..", {"plank": 20}))
    player.session.send(Place("bridge", (7, 4), to=(11, 4)))
    player.session.show((8, 4))
    player.wait(0.5)
    player.click("remedy")
    player.wait(1)
    gap = player.session.camera.rect_in_window(area_rect(Area(6, 4)))
    assert player.app.hud.surface.get_at((gap.centerx, gap.top - 3))[:3] == theme.WHITE


def test_from_afar_a_plaque_is_no_wider_than_its_site_unless_that_is_selected(player):
    site = player.build_house()
    player.session.camera.zoom = 1
    player.wait(1)
    assert player.controls[f"plaque:{site.target}"].rect.width > 3 * TILE
    player.press(pygame.K_ESCAPE)
    player.wait(1)
    assert player.controls[f"plaque:{site.target}"].rect.width <= 3 * TILE


def test_gathering_says_what_it_takes_and_gives(at_title):
    player = at_title.start(draw_map("......\n.TTB..\n......\n@....."))
    player.click("tool:gather")
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.point((0, 2)), button=pygame.BUTTON_LEFT)
    player.hover((4, 0))
    assert "Gather 2 trees and 1 boulder, for 4 logs and 2 stone.\nIt takes up to 3 idle people." in words_in(player)


def test_a_second_click_on_pause_does_not_start_the_clock_but_the_key_does(player):
    player.click("pause", "pause")
    assert player.session.pace.paused
    player.press(pygame.K_SPACE)
    assert not player.session.pace.paused


def mining(player):
    miners = {"Ada": {"trade": "miner", "rank": 2, "traits": ("fears_the_dark",)}, "Bo": {"trade": "miner", "rank": 2}}
    player.start(draw_map(YARD, {"bread": 90}, buildings={"pit": ("ember_mine", (6, 0))}, pawns=miners))
    player.session.pace.paused = True
    player.session.select(player.sim.building("pit").id)
    player.wait(0.5)
    return player


def test_whoever_might_be_sent_to_a_post_is_listed_with_what_they_would_make_there(at_title):
    player = mining(at_title)
    player.click("slot:0")
    rates = [float(text.split()[2]) for text in words_in(player) if text.endswith("emberstones a day")]
    assert len(rates) == 2 and rates[1] == pytest.approx(2 * rates[0], abs=0.2)
    assert "Cannot go there" in words_in(player)
    assert player.controls["person:Ada"].tooltip == "Send Ada. Fears the dark: Half as fast in a mine."


def test_a_workplace_gives_its_forecast_before_the_clock_has_first_run(at_title):
    player = at_title.start(draw_map(YARD, {"log": 90}, buildings={"saw": ("sawmill", (6, 0))}))
    player.session.pace.paused = True
    player.session.select(player.sim.building("saw").id)
    player.wait(0.5)
    assert "forecast" in player.controls and player.sim.post("saw").has_free_slot


@pytest.mark.parametrize(("control", "priority"), [("tune_now", Priority.NORMAL), ("order:maintain", Priority.LOW)])
def test_tuning_is_ordered_for_now_or_for_idle_hands(at_title, control, priority):
    player = mining(at_title)
    player.click("page:upkeep", control)
    assert player.sim.order("pit").priority == priority


def test_a_pool_goes_round_its_broken_and_worn_buildings(at_title):
    player, shown = at_title.start(street()), []
    for _ in range(3):
        player.click("pool:timber")
        shown.append(player.world.buildings[player.session.selected].name)
    assert shown == ["Kiln", "Sawmill", "Kiln"]


def test_a_broken_building_says_what_broke_it(at_title):
    dials = {"first_storm_day": 1, "lightning_percent": 100}
    player = at_title.start(draw_map(YARD, {"bread": 90}, storms=True, dials=dials))
    (store,) = player.world.buildings.values()
    player.sim.until(lambda: store.damaged)
    player.wait(0.2)
    player.session.select(store.id)
    player.wait(0.5)
    assert any(text.startswith("Lightning broke it on day 1.") for text in words_in(player))


def test_a_clock_that_slows_by_itself_says_why(at_title):
    player = at_title.start(draw_map(YARD))
    player.click("speed:8")
    player.wait_until(lambda: player.session.pace.speed == 1)
    assert any(text.startswith("Slowed to 1x: a red alert") for text in words_in(player))


def test_a_guard_gives_way_to_the_tower_by_day_and_tells_their_health_in_a_fight(at_title):
    player = at_title.meet_a_mixed_raid()
    jo = player.screen.fight_marks.standings[player.sim.pawn("Jo").id]
    player.hover(jo.body.move(0, -4))
    assert any(text.startswith("Jo: 6/6.") and "takes no orders" in text for text in words_in(player))
    assert subject_under(player.session, jo.body.move(0, -4).center) == player.sim.building("Tower").id

"""Steering many people: grouped alerts and news, and finding things in long lists."""

from itertools import count

import pygame
import pytest

from game.commands.building import Gather
from game.content.grid import Area
from game.model import events
from game.queries.alerts import alerts
from game.ui.camera import area_rect
from game.ui.news import NEWS_SECONDS
from game.ui.notices import HUSH_SECONDS, Notices
from game.ui.watch import Watch
from tests.crowds import NAMES, borough, borough_map
from tests.scenes import draw_map, yard


@pytest.fixture
def mayor(at_title):
    return at_title.start(borough_map(picture_rows=("T." * 24, "", "T." * 24)))


def listed(player):
    return [name.removeprefix("person:") for name in player.controls if name.startswith("person:")]


def test_each_click_on_a_shared_alert_shows_the_next_of_them(mayor):
    sawmills, seen = list(mayor.sim.layout.of_kind["sawmill"]), []
    for control in ("alert:stall:sawmills lack logs", *["alert_next"] * 8):
        mayor.click(control)
        seen.append(mayor.session.selected)
        post = mayor.sim.post(mayor.world.buildings[seen[-1]].name)
        assert mayor.session.watch.unfolded.advice == mayor.sim.why(post).sentence
    assert seen == [*sawmills, sawmills[0]]


def test_a_long_list_is_paged_dragged_sorted_and_searched(mayor):
    mayor.press(pygame.K_h)
    page = len(listed(mayor))
    mayor.press(pygame.K_PAGEDOWN)
    assert listed(mayor)[0] == NAMES[page]
    mayor.drag("people:bar", pygame.Rect(1200, 700, 0, 0))
    assert listed(mayor)[-1] == NAMES[-1]
    mayor.click("people:sort:Name")
    assert listed(mayor) == sorted(NAMES)[:page]
    mayor.press(pygame.K_SLASH)
    # H would close the board, if the words did not have the keyboard.
    mayor.press(pygame.K_h)
    mayor.type("Hilde")
    mayor.press(pygame.K_RETURN)
    assert listed(mayor) == ["Hilde Ashby", "Hilde Oakley"]
    mayor.press(pygame.K_SLASH, pygame.K_ESCAPE)
    assert len(listed(mayor)) == page


def test_one_click_gives_an_order_to_every_workplace_listed(mayor):
    mayor.session.send(Gather((0, 20), (47, 25)))
    mayor.click("board:work", "work:group:Posts", "work:find")
    mayor.type("mill")
    mayor.press(pygame.K_RETURN)
    mayor.click("all:Open a slot", "all:High", "all:Pause")

    def states(kind):
        posts = ((each, mayor.sim.post(each.name)) for each in mayor.sim.layout.of_kind[kind].values())
        return {(post.open_slots, post.priority, each.paused) for each, post in posts}

    assert (states("mill"), states("sawmill")) == ({(2, 80, True)}, {(1, 50, False)})
    assert mayor.session.notices.confirmation == "Done for 6."


def test_alerts_that_take_many_frames_are_the_same_as_those_found_at_once():
    scene, slow_clock = borough(), count()
    watch = Watch(scene, lambda: next(slow_clock))
    watch.look("first")
    before = watch.alerts
    assert before == alerts(scene)
    scene.place("house", (2, 14))
    frames = next(frame for frame in range(99) if watch.look("second") or watch.alerts is not before)
    assert frames > 10 and watch.alerts == alerts(scene) != before


def test_a_flood_of_everyday_news_is_one_item_and_is_then_saved_up():
    scene, notices = borough(), Notices()

    def promote(names):
        for name in names:
            notices.notice(scene, events.Promoted(0, name, "miner", 1))
        return [news.title for news in notices.news]

    notices.notice(scene, events.GoalMet(0, "Bake"))
    assert promote(NAMES[:9]) == ["A goal is met", "9 people are promoted"]
    assert [notices.news[1].turn() for _ in range(2)] == [scene.pawn(name).id for name in NAMES[:2]]
    notices.update(NEWS_SECONDS, fighting=False)
    assert promote(NAMES[9:13]) == []
    notices.update(HUSH_SECONDS, fighting=False)
    assert promote([]) == ["4 people are promoted"]


def test_a_city_is_told_of_changes_of_guard_only_now_and_then():
    scene, notices = borough(), Notices()
    for name in NAMES[:4]:
        notices.notice(scene, events.Relieved(0, name, NAMES[-1], "Tower"))
        notices.update(NEWS_SECONDS, fighting=False)
    notices.update(HUSH_SECONDS - 4 * NEWS_SECONDS, fighting=False)
    assert [news.title for news in notices.news] == ["3 guards are relieved"]


def test_a_towers_change_of_guard_is_news_and_a_yards_change_of_pupil_is_not():
    scene, notices = yard(buildings={"Keep": ("tower", (6, 0)), "School": ("training_yard", (12, 0))}), Notices()
    for place in ("Keep", "School"):
        notices.notice(scene, events.Relieved(0, "Ada", "Bo", place))
    assert [news.detail for news in notices.news] == ["At Keep."]


def test_a_fight_too_large_for_the_window_shows_the_fighters(at_title):
    rows = ["W" + "." * 29, *["." * 30] * 39]
    for y in range(4, 13, 2):
        rows[y] = "v" + rows[y][1:]
    rows[14] = "....@" + "." * 25
    rows[18] = rows[22] = "...v" + "." * 26
    player = at_title.start(draw_map("\n".join(["." * 30] * 20 + rows)))
    player.wait(3)
    assert player.world.encounter
    x, y = player.session.camera.rect_in_window(area_rect(Area(*player.sim.pawn("Warden").cell))).topleft
    assert x > 0 and y > 140


@pytest.mark.slow
def test_the_sandbox_screen_opens_the_city(at_title):
    at_title.click("sandbox", "city")
    assert at_title.screen_name == "BriefingScreen"
    at_title.press(pygame.K_RETURN)
    at_title.wait(1)
    assert len(at_title.world.pawns) == 1000 and at_title.world.tick > 0

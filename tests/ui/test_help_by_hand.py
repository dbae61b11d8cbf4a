import pygame
import pytest

from game.content.scenario import free_play
from game.ui.app import SMALLEST_SIZE
from game.ui.screens.help import HelpScreen
from tests.mods import write_mod
from tests.ui.driver import Player
from tests.ui.test_screenshots import looks_like  # noqa: F401


@pytest.fixture
def reader():
    player = Player(SMALLEST_SIZE)
    yield player
    player.app.window.destroy()


def open_help(player, topic=""):
    screens, content = player.app.screens, player.app.keeper.content
    screens.append(screen := HelpScreen(screens, content, free_play(content), topic))
    player.wait(0)
    return screen


def test_the_mouse_alone_follows_links_and_goes_back_and_forward(reader):
    screen = open_help(reader)
    reader.click("shelf:ware", "page:ware:plank", "link:building:sawmill", "link:trade:sawyer", "back", "back")
    assert screen.page.topic == "ware:plank"
    reader.click("forward")
    assert screen.page.topic == "building:sawmill"
    reader.click("link:ware:log", "forward")
    assert screen.page.topic == "ware:log"
    reader.click("search", button=pygame.BUTTON_X1)
    assert screen.page.topic == "building:sawmill"
    reader.click("close")
    assert reader.screen_name == "TitleScreen"


def test_the_keyboard_alone_searches_follows_a_link_and_goes_back(reader):
    screen = open_help(reader, "topic:food")
    for letter in "troll":
        reader.type(letter)
    assert screen.page.topic == "monster:troll"
    reader.press(pygame.K_DOWN)
    assert screen.page.topic == "relic:knuckle"
    reader.reach("link:topic:barrows")
    reader.press(pygame.K_RETURN)
    assert screen.page.topic == "topic:barrows"
    reader.reach("back")
    reader.press(pygame.K_RETURN, pygame.K_RETURN)
    # The pages that typing passed over are not in the way.
    assert screen.page.topic == "topic:food"
    reader.press(pygame.K_ESCAPE)
    assert reader.screen_name == "TitleScreen"


def test_a_search_that_finds_nothing_keeps_the_page(reader):
    screen = open_help(reader, "ware:no_such_thing")
    reader.type("zzz")
    reader.press(pygame.K_DOWN)
    assert (screen.listed, screen.page.topic) == ([], "topic:start")
    reader.click("clear")
    assert "page:topic:slots" in reader.controls


def assert_all_links_can_be_reached(player, screen):
    seen, frame = set(), player.controls["help"].rect.inflate(-16, -16)
    for _ in range(20):
        links = [spot for spot in player.app.hud.hotspots if spot.name.startswith("link:")]
        assert all(frame.contains(spot.rect) for spot in links)
        seen |= {spot.name.removeprefix("link:") for spot in links}
        if seen == set(screen.page.links):
            return
        player.click("read:1")
    pytest.fail(f"{screen.page.topic} never showed {set(screen.page.links) - seen}")


@pytest.mark.slow
def test_every_page_shows_all_its_links_in_the_smallest_window(reader):
    screen = open_help(reader)
    for shelf in [name for name in reader.controls if name.startswith("shelf:")]:
        reader.click(shelf)
        for page in screen.listed:
            assert screen.page is page
            assert_all_links_can_be_reached(reader, screen)
            reader.press(pygame.K_DOWN)


def test_a_mod_s_long_page_is_drawn_and_scrolls(reader):
    entry = '[hut{0}]\nlike = "sawmill"\nlabel = "Très longue scierie {0}{1}"\n'
    write_mod("huts", {"data/buildings.toml": "".join(entry.format(n, " x" * 40 * (n == 3)) for n in range(12))})
    reader.app.screens.settings.values.mods = ["huts"]
    reader.app.keeper.read_mods()
    screen = open_help(reader, "ware:log")
    assert "building:hut11" in screen.page.links and "read:1" in reader.controls
    assert_all_links_can_be_reached(reader, screen)


def test_a_pan_key_let_go_in_the_help_does_not_stick_in_a_fight(reader):
    reader.meet_a_mixed_raid()
    reader.post(pygame.KEYDOWN, key=pygame.K_d, mod=0, unicode="d")
    reader.press(pygame.K_F1)
    assert reader.screen_name == "HelpScreen"
    reader.post(pygame.KEYUP, key=pygame.K_d, mod=0)
    reader.press(pygame.K_ESCAPE)
    reader.wait(1)
    before = tuple(reader.session.camera.to_window((0, 0)))
    reader.wait(0.3)
    assert tuple(reader.session.camera.to_window((0, 0))) == before


def test_the_help(reader, looks_like):  # noqa: F811
    open_help(reader)
    reader.type("log")
    looks_like(reader, "help")

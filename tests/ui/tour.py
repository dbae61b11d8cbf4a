"""Ways through every screen and panel. Each yields a name whenever there is something new on show."""

from dataclasses import replace
from itertools import count, cycle

import pygame

from game.commands.debug import LevelUp
from game.commands.labour import SetSlots
from game.commands.naming import MOST_LETTERS, Rename
from game.content.grid import Feature
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model.clock import TICKS_PER_DAY
from game.model.world import Outcome
from game.rules.colony.people import bury
from game.storage.progress import Best, Progress
from game.ui.recovery import recover
from game.ui.session import Board, Lens
from tests.steward import valley
from tests.storage.games import FIXTURES
from tests.ui.driver import fortified, street
from tests.ui.stranger import Stranger, begin_tutorial

NAMES = (
    "Wolfeschlegelsteinhausenbergerdorff",
    "Παναγιώτης Χατζηκωνσταντίνου Μέγας",
    "Щедрослава Шереметьева-Жемчужникова",
    "Ångström Éloïse Dvořáková-Müller",
    "W" * MOST_LETTERS,
)


def give_long_names(player):
    world = player.world
    subjects = (*world.pawns.values(), *world.buildings.values())
    for subject, name, number in zip(subjects, cycle(NAMES), count(100)):
        assert player.sim.apply(Rename(subject.name, f"{name[: MOST_LETTERS - 3]}{number}")) is None
    player.sim.take_events()


def _each(player, prefix):
    for name in [name for name, spot in player.controls.items() if name.startswith(prefix) and spot.action]:
        player.click(name)
        yield name


def _opened(player, *names):
    for name in names:
        screen = player.screen
        player.click(name)
        player.wait(0.3)
        assert player.screen is not screen
        yield name
        player.app.screens.back_to(screen)
        player.wait(0)


def _selected(player, subjects):
    for subject in subjects:
        player.session.select(subject)
        player.wait(0)
        assert "card" in player.controls
        yield f"card of {subject}"
        yield from _each(player, "page:")
        if "more" in player.controls:
            player.click("more")
            yield f"foot of the card of {subject}"
            player.app.hud.scroll_to_top("card")


def _boards(player):
    for board in Board:
        player.session.board = board
        player.app.hud.inputs += 1
        player.wait(0)
        yield f"board {board}"
        yield from _each(player, "lower:")
    player.session.board = None


def menus(player):
    yield "title"
    Progress().add("firstlight", Best(4, harder_goal=True))
    yield from _opened(player, "campaign", "sandbox", "own_maps", "mods", "load")


def settings(player):
    player.click("settings")
    yield from _each(player, "page:")


def help_pages(player):
    player.click("help")
    for shelf in _each(player, "shelf:"):
        yield shelf
        yield from _each(player, "page:")
    player.wait(0.1)
    player.type(NAMES[2])
    yield "nothing found"


def first_day(player):
    player.start(street())
    give_long_names(player)
    assert player.build_house((46, 21))
    player.wait(1)
    yield "a site"
    yield from _selected(player, list(player.world.pawns)[:2])
    yield from _opened(player, "rename", "menu")
    player.click("tool:order_area")
    player.drag((35, 21), (43, 25))
    player.session.hold(None)
    player.click("board:stock")
    yield from _opened(player, "target:log")
    player.click("close_board")
    yield from _boards(player)


def panels(player):
    player.start(replace(fortified(), starts=(*fortified().starts, *street().starts[len(valley().starts) + 1 :][:3])))
    player.sim.do(SetSlots("Tower", 2), SetSlots("Yard", 2))
    player.sim.until(lambda: player.sim.building("Yard").roster.exchange)
    give_long_names(player)
    world, session = player.world, player.session
    player.wait(0.5)
    yield from _each(player, "group:")
    kinds = {each.kind: each.id for each in world.buildings.values()}
    y, x = (int(each[0]) for each in (valley().features == Feature.TREE).nonzero())
    yield from _selected(player, [*kinds.values(), *world.pawns, *world.barrows, *list(world.piles)[:1], (x, y)])
    for many in (world.pawns, world.buildings):
        session.select_many(list(many))
        player.app.hud.inputs += 1
        yield "many"
    session.lenses.update(Lens)
    yield "overlays"
    player.sim.do(LevelUp())
    player.wait(0)
    yield from _opened(player, "level_up")
    player.press(pygame.K_F3)
    yield "debug"


def a_grown_colony(player):
    player.start(until_tick=6 * TICKS_PER_DAY)
    give_long_names(player)
    player.wait(0.5)
    yield from _boards(player)
    yield from _selected(player, list({each.kind: each.id for each in player.world.buildings.values()}.values()))
    for alert in list(player.session.watch.alerts):
        player.session.watch.unfold(alert)
        yield alert.name


def travellers(player):
    player.start(until_tick=TICKS_PER_DAY)
    yield from _opened(player, "travellers")


def the_city(player):
    player.start(load_map(find_map("city"), load_content()))
    player.wait(1)
    yield from _boards(player)
    player.click("board:people")
    yield from _opened(player, "people:find")


def a_fight(player):
    player.start(fortified(), seed=1)
    give_long_names(player)
    player.sim.until(lambda: player.world.monsters)
    player.wait(0.3)
    yield "a raid"
    yield from _selected(player, list(player.world.monsters)[:1])
    player.meet_a_mixed_raid()
    for pawn, name in zip(player.world.pawns.values(), NAMES * 4, strict=False):
        player.sim.layout.rename(pawn, f"{name[: MOST_LETTERS - 3]}{pawn.id}")
    player.wait(0)
    yield from _each(player, "fighter:")
    player.press(pygame.K_F3)
    yield "debug"
    player.press(pygame.K_F3)
    player.click("auto")
    for _ in range(3):
        player.wait(2)
        yield "the crawl"
    player.click("menu")
    yield from _opened(player, "log")


def saves_and_replays(player):
    player.app.keeper.load(FIXTURES / "1-mid-game.save")
    player.wait(0)
    player.click("menu", "save")
    player.wait(0.1)
    player.type(NAMES[2] + NAMES[4])
    yield "saving"
    player.press(pygame.K_RETURN)
    player.app.screens.back_to(player.app.keeper.current)
    yield "saved"
    player.click("menu", "save", "replace:0")
    yield "a question"
    player.app.screens.back_to(player.app.keeper.current)
    player.wait(0)
    player.click("menu")
    yield from _opened(player, "load")
    player.click("timeline", "day:8")
    yield "timeline"
    player.click("watch", "replay_pause")
    yield "replay"
    yield from _opened(player, "menu")
    recover(player.app.keeper, ValueError(" ".join(NAMES)))
    yield "an error"


def endings(player):
    for outcome in Outcome.WON, Outcome.LOST:
        player.app.keeper.load(FIXTURES / "1-mid-game.save")
        give_long_names(player)
        bury(player.sim, list(player.world.pawns.values())[2], "slain by a troll")
        player.sim.settle()
        player.world.outcome = outcome
        player.wait_until(lambda: player.screen_name == "EndingScreen")
        yield from _each(player, "page:")


def the_tutorial(player):
    player.app.keeper.start(valley(), seed=0)
    player.wait(0)
    yield "briefing"
    stranger = Stranger(begin_tutorial(player))
    while not stranger.step or stranger.step.title != "Move":
        before = stranger.step
        stranger.follow_until(lambda before=before: stranger.step not in (None, before))
        yield stranger.step.title


TOURS = (
    *(menus, settings, help_pages, first_day, panels, a_grown_colony, travellers, the_city),
    *(a_fight, saves_and_replays, endings, the_tutorial),
)

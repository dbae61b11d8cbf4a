import pytest

from game import simulation
from game.commands.building import Place
from game.commands.debug import SkipToSeason
from game.commands.fighting import EndTurn
from game.commands.labour import SetPriority
from game.queries.highlights import Mark
from game.storage.playback import Playback
from tests.storage.games import forge, hamlet, play, read, saved


@pytest.fixture(scope="module")
def two_days():
    """With an order given in the middle of a crawl, and one that was refused."""
    game = hamlet(900)
    game.sim.do(Place("house", (12, 6), name="second"))
    game.sim.until(lambda: game.sim.world.encounter)
    game.sim.advance_crawl()
    game.sim.refuses(EndTurn())
    game.sim.do(SetPriority("second", 80))
    game.sim.fight_on()
    play(game, 2000 - game.sim.world.tick)
    return game


@pytest.fixture
def path(two_days, tmp_path):
    return saved(two_days, tmp_path / "a.replay")


def watched(path):
    (playback := Playback.of(read(path))).finish()
    return playback


def test_a_game_has_a_chapter_for_each_dawn_and_each_fight_with_what_happened_in_it(two_days):
    founding, fight, dawn = two_days.history.chapters
    assert [(each.dawn, each.fight) for each in (founding, fight, dawn)] == [
        (True, False),
        (False, True),
        (True, False),
    ]
    assert (founding.tick, dawn.tick) == (0, 1440)
    assert [each.mark for each in founding.highlights] == [Mark.BUILT, Mark.RAID]
    assert founding.highlights[0].text == "home was finished"


def test_a_replay_arrives_at_the_same_world_and_the_same_history(two_days, path):
    playback = watched(path)
    assert (playback.differs_at, playback.under_other_rules) == (None, False)
    assert playback.game.sim.world == two_days.sim.world
    assert playback.game.history.chapters == two_days.history.chapters


@pytest.mark.parametrize("tick", [0, 333, 1439, 1440, 1999])
def test_the_first_tick_that_differs_is_named_exactly(path, monkeypatch, tick):
    def slip(game):
        game.world.truce_until += game.world.tick == tick

    monkeypatch.setattr(simulation, "forget_blows", slip)
    assert watched(path).differs_at == tick


def test_a_difference_in_the_records_of_the_past_is_found_where_the_chapter_ends(path):
    forge(path, world=lambda world: world["chronicle"].update(kills=99))
    assert watched(path).differs_at == 1999


def test_a_replay_that_goes_astray_is_set_right_at_the_next_chapter(two_days, path):
    playback = watched(forge(path, body=lambda body: body["chapters"][0]["commands"].pop(0)))
    assert playback.differs_at == 0
    assert playback.game.sim.world == two_days.sim.world


def test_a_game_from_other_rules_says_so_and_plays_on_in_a_chapter_of_its_own(path):
    def age(body):
        for chapter in body["chapters"]:
            chapter["rules"] = "earlier"

    play(game := read(forge(path, body=age)).game, 10)
    playback = watched(saved(game, path))
    assert (playback.under_other_rules, playback.differs_at) == (True, None)
    assert [(each.tick, each.moves) for each in playback.chapters[-2:]] == [(1440, 560), (2000, 10)]


@pytest.mark.parametrize("chapter", [0, 1, 2])
def test_going_back_gives_the_world_as_it_was_and_a_history_that_still_replays(two_days, path, chapter):
    before = two_days.history.so_far()
    game = two_days.back_at(before, chapter)
    assert (game.sim.world.tick, bool(game.sim.world.encounter)) == (before[chapter].tick, chapter == 1)
    assert game.sim.apply(Place("wall", (20, 8))) is None or chapter == 1
    play(game, 100)
    playback = watched(saved(game, path))
    assert (playback.differs_at, playback.game.sim.world) == (None, game.sim.world)
    assert two_days.history.chapters == before


def test_a_replay_can_be_taken_over_at_any_tick(path):
    playback = Playback.of(read(path))
    playback.seek(1700)
    playback.seek(700)
    game = playback.game
    assert game.sim.apply(Place("storehouse", (12, 6))) is None
    play(game, 50)
    again = watched(saved(game, path))
    assert (again.differs_at, again.game.sim.world.tick, again.game.sim.world) == (None, 750, game.sim.world)


def test_a_skipped_morning_is_a_dawn_too(tmp_path):
    (game := hamlet()).sim.do(SkipToSeason())
    assert [(each.tick, each.dawn) for each in game.history.chapters] == [(0, True), (4 * 1440, True)]
    assert watched(saved(game, tmp_path / "a.save")).differs_at is None

import pytest

from game.bot.bridging import next_run
from game.bot.habits import Habits, Slots
from game.bot.outlook import Outlook
from game.bot.wishes import wishes
from game.cli.headless import play_headless
from game.cli.main import main
from game.commands.building import Place
from game.content.scenario import Condition, Goal
from game.model import events
from game.model.world import Outcome
from game.storage.playback import Playback
from tests import balance
from tests.cli.test_command_line import report
from tests.scenes import Scene
from tests.storage.games import read

RIVER = """
    TTTT..S...........~~~~~~......
    TTTT..............~~~~~~......
    TTTT..............~~~~~~......
    TTTT..............~~~~~~......
    TTTT..@.@.@.@.....~~~~~~..H...
    TTTT..............~~~~~~......
    TTTT..............~~~~~~......
    TTTT..............~~~~~~......
    TTTT..............~~~~~~......
    TTTT..............~~~~~~......
    TTTT..............~~~~........
    TTTT................~~........
"""
STOCK = {"log": 30, "stone": 10, "bread": 60}


class Remembering(Scene):
    def take_events(self):
        return []


def played(days, *goals, habits=None, **more):
    scene = Remembering.draw(RIVER, STOCK, goals=goals, **more)
    play_headless(scene, days * 1440, habits=habits or Habits())
    return scene


def test_it_builds_the_chain_that_a_goal_needs_and_bridges_where_the_water_is_narrowest():
    scene = played(3, Goal(text="", reach="House 1"))
    assert scene.world.outcome is Outcome.WON
    assert [event.area[:2] for event in scene.seen(events.Built, kind="bridge")] == [(20, 11), (21, 11)]
    assert scene.seen(events.Built, kind="sawmill") and not scene.seen(events.Refused)


def test_it_wants_the_planks_for_the_whole_bridge_before_any_is_laid():
    scene = Scene.draw(RIVER, STOCK | {"plank": 1}, goals=(Goal(text="", reach="House 1"),))
    assert Outlook(scene, Habits()).for_goals == {"plank": 3}


@pytest.mark.parametrize(("unlocks", "grows"), [({}, False), ({"bridge": Condition(people=9)}, True)])
def test_a_bridge_with_a_deadline_comes_before_growth_unless_it_is_locked(unlocks, grows):
    goals = (Goal(text="", reach="House 1", by_day=5),)
    scene = Scene.draw(RIVER, STOCK, goals=goals, unlocks=unlocks)
    assert ("house" in dict(wishes(Outlook(scene, Habits())))) == grows


@pytest.mark.parametrize(
    ("water", "end"),
    [
        ([(x, 0) for x in range(18, 24)], (23, 0)),
        ([(18, 0), (19, 0), (19, 1), (20, 1)], (19, 0)),
        ([(18, 0), (20, 0)], (18, 0)),
    ],
)
def test_a_run_of_bridge_ends_at_a_bend_or_a_gap(water, end):
    assert list(next_run(Scene.draw(RIVER), water)) == [Place("bridge", water[0], to=end)]


@pytest.mark.parametrize(
    ("slots", "holds"),
    [
        (Slots.NEVER_A_SECOND, lambda task: task.open_slots == 1),
        (Slots.ALWAYS_ALL, lambda task: task.open_slots == task.max_workers),
    ],
)
def test_a_variant_keeps_its_habit_with_slots(slots, holds):
    scene = played(1, Goal(text="", made={"plank": 99}), habits=Habits(slots=slots))
    assert scene.layout.workplaces and all(
        holds(scene.post(each.name)) for each in scene.layout.workplaces.values() if each.built
    )


@pytest.mark.parametrize("tunes", [True, False])
def test_it_repairs_what_a_goal_needs_and_tunes_it_unless_that_is_not_its_habit(tunes):
    mill = {"saw": ("sawmill", (12, 0), 0.3, True)}
    scene = played(2, Goal(text="", made={"plank": 99}), habits=Habits(tunes=tunes), buildings=mill)
    assert [event.kind for event in scene.seen(events.Mended, target="saw")] == ["repair", *["maintain"] * tunes]


def test_its_game_is_made_of_commands_alone_and_is_the_same_after_a_save(capsys, tmp_path):
    path = tmp_path / "a.save"
    whole = report(capsys, "run", "valley", "--bot", "--ticks", "700")
    assert main(["run", "valley", "--bot", "--ticks", "333", "--save", str(path)]) == 0
    capsys.readouterr()
    assert report(capsys, "run", str(path), "--bot", "--ticks", "367", "--save", str(path)) == whole
    (playback := Playback.of(read(path))).finish()
    assert (playback.differs_at, len(whole["buildings"]) > 4) == (None, True)


def test_it_wins_the_valley_with_nobody_idle_beside_work():
    result = balance.play(balance.Match("valley", 0, Habits()))
    assert (result.outcome, result.idlers) == (Outcome.WON, [])


@pytest.mark.parametrize(("slots", "outcome"), [(Slots.AS_NEEDED, Outcome.WON), (Slots.NEVER_A_SECOND, Outcome.LOST)])
def test_the_crossing_turns_on_worker_slots(slots, outcome):
    result = balance.play(balance.Match("crossing", 0, Habits(slots=slots)))
    assert (result.outcome, result.beacon_lost, result.idlers) == (outcome, False, [])


def test_the_watch_for_idlers_notices_a_dispatcher_that_does_nothing(monkeypatch):
    monkeypatch.setattr("game.simulation.dispatch", lambda game: None)
    assert balance.play(balance.Match("valley", 0, None, days=1)).idlers


@pytest.mark.parametrize("picture", ["@", "...", "W~", "s", "L.. ... ... .@.", "~T~ T@T ~T~"])
def test_it_copes_with_a_map_that_lacks_almost_everything(picture):
    goals = (Goal(text="", sealed=1, made={"bread": 1}, built={"mine": 1}),)
    play_headless(scene := Scene.draw(picture, goals=goals), 130, habits=Habits())
    assert scene.world.tick == 130

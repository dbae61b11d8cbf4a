"""A deadline's alert comes of playing ahead, and its button gives the orders that were found to save it."""

from game.commands.labour import SetSlots
from game.content.scenario import Goal
from game.model.clock import TICKS_PER_DAY
from game.model.world import Outcome
from tests.scenes import YARD, draw_map


def sawing(player, planks):
    goals, saw = (Goal(text="Saw", made={"plank": planks}, by_day=2),), {"saw": ("sawmill", (6, 0))}
    player.start(draw_map(YARD, {"log": 200, "bread": 200}, buildings=saw, goals=goals))
    player.session.pace.paused = True
    return player


def deadline_alerts(player):
    player.wait(0.2)
    player.wait_until(lambda: not player.session.look_ahead.looking)
    player.wait(0.2)
    return [each for each in player.session.watch.alerts if each.name.startswith("deadline")]


def test_the_alert_names_the_goal_and_its_button_saves_it(at_title):
    player = sawing(at_title, 40)
    assert [each.title for each in deadline_alerts(player)] == ["By tomorrow: Saw"]
    player.click("alert:deadline:Saw", "alert_remedy")
    assert not deadline_alerts(player)
    player.sim.until(lambda: player.world.outcome is not Outcome.PLAYING)
    assert player.world.outcome is Outcome.WON


def test_the_goals_board_has_the_same_button(at_title):
    player = sawing(at_title, 40)
    player.click("board:goals")
    deadline_alerts(player)
    player.click("save_goal")
    assert player.sim.post("saw").open_slots == 2


def test_no_alert_says_late_of_a_goal_that_will_be_met_though_yesterday_was_slow(at_title):
    player = sawing(at_title, 30)
    player.sim.run(TICKS_PER_DAY)
    player.session.send(SetSlots("saw", 2))
    for _ in range(30):
        player.wait(0.1)
        assert not any(each.name.startswith("deadline") for each in player.session.watch.alerts)
    assert not deadline_alerts(player)


def test_looking_ahead_in_the_background_changes_nothing(at_title):
    player = sawing(at_title, 40)
    before = player.world.state_hash()
    assert deadline_alerts(player) and player.world.state_hash() == before

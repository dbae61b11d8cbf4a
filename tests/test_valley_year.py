"""The valley from its first morning to its end."""

import pytest

from game.bot.fighter import fight_to_the_end
from game.commands.debug import AddPawn
from game.content.loading import load_content
from game.model import events
from game.model.clock import TICKS_PER_DAY, day_of
from game.model.world import Outcome
from game.queries.alerts import alerts
from tests.invariants import check_invariants
from tests.scenes import Scene
from tests.steward import Care, play, valley, valley_with


def test_with_no_orders_the_beacon_is_lost_after_days_of_warnings_that_say_what_to_do():
    scene, advice = Scene.from_map(valley(), load_content()), {}
    while scene.clock_runs:
        scene.step()
        fight_to_the_end(scene)
        for alert in alerts(scene) if scene.world.tick % 60 == 0 else ():
            if alert.name == "fuel" and alert.remedy:
                advice.setdefault(alert.remedy.label, day_of(scene.world.tick))
    assert (scene.world.outcome, scene.world.embers, len(scene.world.pawns)) == (Outcome.LOST, 0, 7)
    assert list(advice) == ["Build a woodcutter", "Fell trees by hand"]
    assert day_of(scene.world.tick) - advice["Build a woodcutter"] >= 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
def test_a_plain_plan_lives_through_winter_and_wins(seed):
    scene = Scene.from_map(valley(), load_content(), seed)
    for day in range(1, 37):
        play(scene, day * TICKS_PER_DAY)
        check_invariants(scene)
    assert (scene.world.outcome, scene.seen(events.Starved)) == (Outcome.WON, [])


@pytest.mark.slow
def test_repairs_and_then_keeping_workplaces_tuned_each_make_more_goods():
    """Newcomers come on fixed days. Else one loaf more or less on an early morning outweighs any care."""
    made = {}
    for care in Care:
        scenes = [valley_with(seed, arrivals=False) for seed in range(30)]
        for scene in scenes:
            for day in (1, 2, 3, 4, 8, 9, 10, 11):
                play(scene, day * TICKS_PER_DAY, care)
                scene.apply(AddPawn(next(iter(scene.world.pawns.values())).haunt))
            play(scene, 16 * TICKS_PER_DAY, care)
        days = (day for scene in scenes for day in scene.world.chronicle.output.values())
        made[care.name] = sum(output.made for day in days for output in day.values()) // len(scenes)
    print(f"\n{made}")
    assert 1.03 * made["NONE"] < made["REPAIR"] and 1.03 * made["REPAIR"] < made["KEEP_WORKPLACES_TUNED"]

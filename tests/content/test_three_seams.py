"""Three Seams turns on where Hawise works. `pytest -s -m "" tests/content/test_three_seams.py` prints the figures."""

import pytest

from game.cli.headless import play_headless
from game.commands.building import Place
from game.commands.colony import Pause, SetFuel
from game.commands.defence import Seal
from game.commands.labour import SendPawn, SetPriority, SetSlots, TakeOff
from game.commands.script import Cue
from game.commands.upkeep import FileOrder
from game.content.loading import load_content
from game.model import events
from game.model.clock import TICKS_PER_DAY
from game.model.tasks import Priority
from game.model.upkeep import OrderKind
from game.model.world import Outcome
from game.queries.goals import harder_goals_met
from game.rules.combat.raids import raid_on
from tests.balance import shipped
from tests.scenes import Scene

PIT, DROP, ADIT = "Ember Pit", "Long Drop", "West Adit"
PINNED, MOVED = {1: PIT}, {1: PIT, 3: DROP, 7: PIT}


class Remembering(Scene):
    def take_events(self):
        return []


def played(days, hawise, orders):
    """Each order is given at the dawn of its day. Hawise goes first, or she would be sent to the tuning of a mine."""
    scene = Remembering.from_map(shipped("seams"), load_content())
    dated = [(day, SendPawn("Hawise", mine)) for day, mine in hawise.items()]
    dated += [(day, order) for day, each in orders.items() for order in each]
    cues = [Cue((day - 1) * TICKS_PER_DAY, order) for day, order in sorted(dated, key=lambda pair: pair[0])]
    play_headless(scene, days * TICKS_PER_DAY, cues, show_progress=False)
    world = scene.world
    made = {ware: world.chronicle.made.get(ware, 0) for ware in ("emberstone", "ore", "iron")}
    print(f"\nHawise {hawise}: {world.outcome} after {world.tick / TICKS_PER_DAY:.1f} days, with {made}")
    assert not scene.seen(events.Refused)
    return scene


def plain_orders(slots):
    return {1: [Place("woodcutter", (36, 21)), SetSlots(ADIT, slots)]}


def tune(name):
    return FileOrder(name, OrderKind.MAINTAIN, Priority.NORMAL.value)


CAREFUL_ORDERS = {
    1: [*plain_orders(3)[1], SendPawn("Gunnar", ADIT), SendPawn("Petra", ADIT), tune(PIT)],
    2: [Seal("Goblin Diggings")],
    3: [SendPawn("Petra", DROP), tune(DROP)],
    5: [Place("kiln", (27, 27)), SetFuel("Pit Light", "log")],
    6: [Place("smelter", (22, 27))],
    7: [SetSlots(ADIT, 2), tune(PIT)],
    8: [SetPriority("Smelter 1", Priority.HIGH.value), tune(DROP), Pause("Woodcutter 1")],
    10: [TakeOff("Petra"), SendPawn("Hawise", DROP)],
}


def test_the_same_orders_lose_with_hawise_pinned_to_the_pit_and_hold_if_she_is_moved():
    pinned, moved = (played(9, hawise, plain_orders(2)).world for hawise in (PINNED, MOVED))
    assert (pinned.outcome, pinned.tick) == (Outcome.LOST, 6 * TICKS_PER_DAY)
    assert (moved.outcome, moved.goals_met) == (Outcome.PLAYING, [0, 1, 2])


@pytest.mark.parametrize(("hawise", "last_day"), [({1: DROP}, 3), ({1: PIT, 3: DROP}, 9)])
def test_she_cannot_be_left_in_the_deep_mine_either(hawise, last_day):
    world = played(last_day, hawise, plain_orders(2)).world
    assert (world.outcome, world.tick) == (Outcome.LOST, last_day * TICKS_PER_DAY)


@pytest.mark.slow
def test_the_harder_goal_can_be_met():
    scene = played(10, {1: PIT, 3: DROP, 6: PIT}, CAREFUL_ORDERS)
    assert scene.world.outcome is Outcome.WON and harder_goals_met(scene)


def test_the_great_raid_is_larger_than_any_ordinary_one():
    scene = Scene.from_map(shipped("seams"), load_content())
    raids = [raid for day in range(1, 13) if (raid := raid_on(scene, day))]
    great, ordinary = ([len(raid.kinds) for raid in raids if raid.great is flag] for flag in (True, False))
    assert min(great) > max(ordinary)


def test_the_default_muster_strikes_before_goblins_reach_the_hall():
    scene = played(4, MOVED, plain_orders(2))
    seen = [event for event in scene.seen(events.Attacked, events.Stole) if event.tick > 3 * TICKS_PER_DAY]
    first = next(event for event in seen if isinstance(event, events.Stole) or event.actor == "Warden")
    assert isinstance(first, events.Attacked)

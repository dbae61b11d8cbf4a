"""No default stands in a goal's way, and what the player has chosen outlasts what they have not."""

import pytest

from game.commands.colony import SetFuel, SetStockTarget
from game.commands.defence import Discharge, Enlist
from game.commands.labour import SendPawn, SetSlots
from game.content.scenario import Goal
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.queries import goods
from tests.scenes import YARD, Scene, yard

SAW = {"saw": ("sawmill", (5, 0))}
LAST = Goal(text="Last", day=99)


@pytest.mark.parametrize("wares", [{"made": {"plank": 30}}, {"stock": {"plank": 70}}])
def test_the_default_stock_target_gives_way_to_a_goal_until_it_is_met(wares):
    stock = {"log": 99, "plank": 40, "bread": 99}
    usual = goods.target_for(yard(2, stock, buildings=SAW), "plank")
    scene = yard(2, stock, buildings=SAW, goals=(Goal(text="Saw", **wares), LAST))
    assert usual.count_wanted < 40
    scene.until(lambda: scene.world.goals_met, limit=4 * TICKS_PER_DAY)
    scene.run(TICKS_PER_DAY)
    assert goods.target_for(scene, "plank") == usual and goods.in_stock(scene, "plank") <= 72


def test_the_players_own_target_holds_against_a_goal():
    scene = yard(2, {"log": 99, "bread": 99}, buildings=SAW, goals=(Goal(text="Saw", made={"plank": 30}),))
    scene.do(SetStockTarget("plank", 4))
    scene.run(TICKS_PER_DAY)
    assert goods.in_stock(scene, "plank") <= 5


@pytest.mark.parametrize(("logs", "burnt"), [(30, {"log"}), (0, {"charcoal"})])
def test_a_fire_burns_the_chosen_fuel_and_another_when_that_runs_out(logs, burnt):
    stock = {"charcoal": 9, "bread": 9} | ({"log": logs} if logs else {})
    scene = yard(2, stock, buildings={"fire": ("beacon", (10, 0))})
    scene.do(SetFuel("fire", "log"))
    scene.run(NIGHTFALL + 400)
    assert {each.ware for each in scene.seen(events.Burnt)} == burnt and not scene.world.dark_ticks


def test_only_a_fire_takes_a_fuel_and_only_one_that_it_burns():
    scene = yard(1, buildings=SAW | {"fire": ("beacon", (10, 0))})
    assert "not a finished fire" in scene.refuses(SetFuel("saw", "log")).reason
    assert "charcoal" in scene.refuses(SetFuel("fire", "charcol")).reason


def test_closing_a_slot_spares_whoever_is_pinned():
    scene = yard(2, {"log": 99, "bread": 9}, buildings=SAW)
    scene.until(lambda: scene.staff("saw"))
    (other,) = {"Ada", "Bo"} - set(scene.staff("saw"))
    scene.do(SendPawn(other, "saw"), SetSlots("saw", 1))
    assert scene.staff("saw") == [other] and scene.pawn(other).pinned


def test_arms_that_are_being_tidied_away_can_still_be_taken_up():
    scene = Scene.draw(YARD.replace(".@.@.@.@..............", ".@.................s.."), {"bread": 9})
    scene.do(Discharge("Gil"))
    scene.until(lambda: any(load.picked_up for load in scene.world.transfers.values()))
    scene.do(Enlist("Ada", "bow"))
    scene.refuses(Enlist("Gil"))
    scene.until(lambda: scene.pawn("Ada").weapon == "bow", limit=300)

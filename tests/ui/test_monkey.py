"""Seeded random input through the real main loop."""

import pytest

from game.ui.keeper import Keeper
from game.ui.screens.colony import ColonyScreen
from tests.ui.monkey.batches import BATCH_EVENTS, run_batch, run_batches


def test_a_little_random_input_does_no_harm():
    tally = run_batch(0, events=500, stay=20)
    assert not tally.faults, str(tally)
    assert len(tally.screens) >= 4 and tally.deeds["invariants checked"] and tally.deeds["closed and continued"]


def overheal(keeper):
    for pawn in keeper.current.game.sim.world.pawns.values() if keeper.current else ():
        pawn.health = 99


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "method", "spoilt", "told"),
    [
        (ColonyScreen, "step_cursor", lambda *_: 1 / 0, "ZeroDivisionError"),
        (ColonyScreen, "_open_menu", lambda _: None, "ColonyScreen cannot be left"),
        (Keeper, "quit", lambda keeper: keeper.screens.clear(), "open_again"),
        (Keeper, "update", overheal, "check_invariants"),
    ],
)
def test_it_notices_a_fault(monkeypatch, owner, method, spoilt, told):
    monkeypatch.setattr(owner, method, spoilt)
    [fault] = run_batch(0).faults
    assert told in fault


@pytest.mark.slow
def test_a_batch_goes_the_same_way_again():
    assert run_batches([7], events=2000) == run_batches([7], events=2000)


@pytest.mark.slow
def test_200_000_events_do_no_harm_on_any_screen():
    print(tally := run_batches(range(200_000 // BATCH_EVENTS)))
    assert not tally.faults and not tally.missed
    assert tally.events.total() >= 200_000 and tally.deeds["frames of a fight"]

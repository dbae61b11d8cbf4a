"""The dials, and the page of the manual that lists them."""

import re
from pathlib import Path

import pytest

from game.commands.debug import SetDial
from game.content.dials import dial_ranges, turned
from game.content.loading import load_content
from game.model.clock import TICKS_PER_DAY
from tests.steward import play, stewarded_valley


def test_the_manual_lists_every_dial_with_its_default_its_range_and_a_meaning():
    page = (Path(__file__).parents[2] / "docs" / "dials.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (\S+) \| (.+?) \| .{9,} \|$", page, re.MULTILINE)
    assert rows == [
        (name, f"{getattr(load_content().dials, name):g}", f"{limits.least:g} to {limits.most:,g}")
        for name, limits in dial_ranges().items()
    ]


def test_both_thresholds_can_move_past_where_the_other_was():
    dials = turned(load_content().dials, {"Tuned_Threshold": 0.7, "worn threshold": "0.8"})
    assert (dials.tuned_at, dials.worn_at) == (700_000, 800_000)


@pytest.mark.slow
@pytest.mark.parametrize("end", ["least", "most"])
@pytest.mark.parametrize("name", dial_ranges())
def test_the_valley_plays_on_with_any_dial_at_either_end(name, end):
    scene, limits = stewarded_valley(4 * TICKS_PER_DAY - 60), dial_ranges()[name]
    assert scene.apply(SetDial(name, getattr(limits, end))) is None or name.endswith("threshold")
    play(scene, 5 * TICKS_PER_DAY + 300)
    scene.run(1)

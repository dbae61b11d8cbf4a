"""The sounds of work."""

import numpy as np
import pytest

from game.content.loading import load_content
from game.ui.audio import work
from tests.ui.audio.hearer import at_work


def test_every_motion_in_the_data_has_a_stroke():
    content = load_content()
    recipes = [recipe for kind in content.buildings.values() if kind.work for recipe in kind.work.recipes]
    assert {each.motion for each in (*recipes, *content.gatherables.values())} <= set(work.BY_MOTION)


@pytest.mark.parametrize(
    ("kind", "sound"),
    [("sawmill", "saw"), ("smithy", "anvil"), ("smelter", "bellows"), ("mill", "stir"), ("mine", "pickaxe")],
)
def test_work_sounds_as_its_data_says(no_game, kind, sound):
    assert set(no_game.start(at_work(kind)).names("work/", 3, playing=True)) == {sound}


def test_a_motion_that_a_mod_has_drawn_is_heard(monkeypatch):
    scene = at_work("mill")
    monkeypatch.delitem(work.BY_MOTION, "stir")
    assert work.stroke_of(scene, scene.pawn("Ada")) == work.HANDIWORK


def test_work_is_heard_from_its_side_and_less_from_afar(no_game):
    hearer = no_game.start(at_work("smithy"))
    x, y = hearer.sim.pawn("Ada").cell

    def levels(across):
        hearer.look_at(x + across, y)
        hearer.names("work/", 2.5, playing=True)
        return np.mean([each.levels for each in hearer.speakers.heard("work/")] or [(0, 0)], axis=0)

    near, (left, right), far = levels(0), levels(15), levels(60)
    assert near[0] == pytest.approx(near[1], rel=0.05) and near[0] > left > 1.5 * right > 0 and not far.any()
    hearer.session.camera.zoom = 0.5
    assert 0 < levels(0)[0] < 0.6 * near[0]


def test_work_stops_with_the_clock_and_is_no_rattle_at_speed(no_game):
    hearer = no_game.start(at_work("smithy"))
    hearer.session.pace.choose(8)
    assert 2 <= len(hearer.names("work/", 2, playing=True)) <= 5
    hearer.session.pace.paused = True
    assert not hearer.names("work/", 2, playing=True)

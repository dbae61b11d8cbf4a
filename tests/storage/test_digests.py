import pytest

from game.content.grid import Area
from game.model.clock import TICKS_PER_DAY, day_of
from game.storage.digests import MOST_RECORDS, digest_of
from game.storage.history import History
from tests.scenes import Scene


@pytest.mark.parametrize(("piles", "ticks"), [(MOST_RECORDS, 1), (2 * MOST_RECORDS, 8)])
@pytest.mark.parametrize("which", [0, 200, -1])
def test_a_difference_in_any_record_shows_within_one_round_of_turns(piles, ticks, which):
    cells = Area(0, 0, 32, 32).cells()[:piles]
    world = Scene.draw("\n".join(["." * 32] * 32), piles=[(cell, "log", 1) for cell in cells]).world

    def digests():
        return [digest_of(world) for world.tick in range(ticks)]

    before = digests()
    list(world.piles.values())[which].count += 1
    assert sum(old != new for old, new in zip(before, digests(), strict=True)) == 1


@pytest.mark.parametrize(("digested", "days"), [(True, [1, 2, 3]), (False, [3])])
def test_a_run_that_will_not_be_saved_keeps_only_the_day_under_way(digested, days):
    scene = Scene.draw("...")
    history = History(scene, digested=digested)
    scene.run(2 * TICKS_PER_DAY + 1)
    assert [day_of(chapter.tick) for chapter in history.chapters] == days

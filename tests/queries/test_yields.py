"""What bushes and water are said to give is what they give."""

import pytest

from game.commands.colony import Pause, SetStockTarget
from game.commands.labour import SetSlots
from game.content.grid import Facing
from game.model.clock import TICKS_PER_DAY
from game.queries import land, remedies
from game.queries.forecast import forecast
from game.queries.yields import land_yields
from tests.scenes import NO_WEAR, Scene

BUSHES = """
    S.............b.b.
    ..................
    ..............b.b.
    .@.@.@............
    ..............b.b.
    ..................
    ..................
"""
# The middle of it is out of any fisher's reach.
POND = """
    S.............~~~~
    ..............~~~~
    ..............~~~~
    .@.@.@........~~~~
    ..................
    ..................
    ..................
"""


def worked(picture, kind, **more):
    buildings = {"hut": (kind, (10, 1))} | more
    return Scene.draw(picture, {"bread": 99}, buildings=buildings, dials=NO_WEAR | {"season_days": 20})


def said(scene):
    hut = scene.building("hut")
    return land_yields(scene, scene.kind_of(hut), hut.area, hut)


@pytest.mark.parametrize(("picture", "kind", "ware"), [(BUSHES, "forager", "berries"), (POND, "fisher", "fish")])
def test_a_full_crew_brings_in_nearly_that_much_and_no_more(picture, kind, ware):
    scene = worked(picture, kind)
    most = said(scene)
    scene.do(SetSlots("hut", 2), SetStockTarget(ware, 999))
    scene.run(2 * TICKS_PER_DAY)
    before = scene.world.chronicle.made[ware]
    scene.run(6 * TICKS_PER_DAY)
    assert 0.7 * most <= (scene.world.chronicle.made[ware] - before) / 6 <= most == said(scene)


def test_a_neighbour_at_work_takes_half():
    scene = worked(BUSHES, "forager", other=("forager", (10, 4)))
    assert said(scene) == 4
    scene.do(Pause("other"))
    assert said(scene) == 8


def test_the_ghost_says_what_is_left_for_it():
    scene = worked(BUSHES, "forager")
    kind = scene.content.buildings["forager"]
    assert land.lasting_yield(scene, kind, kind.footprint((10, 4), Facing.SOUTH)) == ", for at most 4 berries a day"


def test_no_worker_is_recommended_for_land_that_is_picked_clean():
    scene = worked(BUSHES, "forager")
    scene.run(30)
    assert remedies.open_slot(scene, scene.post("hut")) is None
    assert forecast(scene, scene.post("hut"))[:2] == (
        "Another worker would add nothing.",
        "The land in range gives only 8 berries a day.",
    )
    rich = worked(BUSHES.replace("b.b", "bbb").replace("." * 18, "." * 13 + "bbbbb"), "forager")
    rich.run(30)
    assert remedies.open_slot(rich, rich.post("hut")) and forecast(rich, rich.post("hut")).pawn

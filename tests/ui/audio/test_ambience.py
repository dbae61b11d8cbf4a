"""The sound of the place."""

from game.content.seasons import Season
from game.model.clock import NIGHTFALL
from game.model.upkeep import Storm
from tests.scenes import Scene


def test_the_place_is_heard_by_season_hour_and_weather(hearer):
    world, level_of = hearer.sim.world, hearer.speakers.level_of
    spring = hearer.names("calls/", 90)
    assert "blackbird" in spring and not level_of("loops/crickets") and not level_of("loops/water")
    world.tick = NIGHTFALL
    assert set(hearer.names("calls/", 90)) == {"owl"} and level_of("loops/crickets")
    world.tick, world.season, breeze = 0, Season.WINTER, level_of("loops/wind")
    assert {"crow", "tit"} >= set(winter := hearer.names("calls/", 90)) and len(winter) < len(spring)
    assert level_of("loops/wind") > breeze
    world.season, world.storm = Season.SPRING, Storm(begins=0, ends=99, raging=True)
    assert set(hearer.names("calls/", 60)) == {"thunder"} and level_of("loops/rain")
    hearer.screens.clear()
    hearer.listen(3)
    assert not level_of("loops/")


def test_water_and_fire_are_heard_near_the_camera(no_game):
    scene = Scene.draw(f"~~~~~~...L{'.' * 70}\n" + f"~~~~~~{'.' * 74}\n" * 5)
    next(iter(scene.layout.lights.values())).fire.lit = True
    hearer = no_game.start(scene)
    for x, audible in ((12, True), (70, False)):
        hearer.look_at(x, 3)
        hearer.listen(4)
        assert [bool(hearer.speakers.level_of(f"loops/{each}")) for each in ("water", "fire")] == [audible] * 2
    assert all(each.levels[0] >= each.levels[1] for each in hearer.speakers.heard("loops/water"))

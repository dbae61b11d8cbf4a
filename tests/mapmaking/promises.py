"""What every sandbox must offer, checked on the map as the game loads it."""

import numpy as np
import tcod
from numpy.lib.stride_tricks import sliding_window_view

from game.content.grid import Area, Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.tiled import load_map
from game.mapmaking.generate import generate
from game.rules.colony.placement import objection
from tests.scenes import Scene

FAR = 10_000
SHORT_WALK, LONGEST_MARCH, SHORTEST_MARCH = 32, 85, 18


def generated(folder, options):
    generate(folder / "wild.tmx", options)
    return load_map(folder / "wild.tmx", load_content())


class Survey:
    def __init__(self, game_map):
        self.map, self.scene = game_map, Scene.from_map(game_map, load_content())
        world = self.scene.world
        self.start = self.scene.layout.building_named["Great Beacon"].entrance
        blocked = np.isin(game_map.features, (Feature.TREE, Feature.BOULDER, Feature.BERRIES))
        passable = ~np.isin(game_map.terrain, (Terrain.WATER, Terrain.ROCK)) & ~blocked
        for thing in (*world.buildings.values(), *world.barrows.values()):
            passable[thing.area.slices] = False
        # Diagonals must not squeeze between two obstacles.
        self.walk = self._spread(self._spread(passable, None) < FAR, 14)
        self.near = self.walk <= SHORT_WALK

    def _spread(self, passable, diagonal):
        tenths = np.full(self.map.size, 10 * FAR, np.int32)
        tenths[self.start] = 0
        return tcod.path.dijkstra2d(tenths, passable.astype(np.int32), 10, diagonal, out=tenths) / 10

    def within_reach(self, things):
        near = np.pad(self.near, 1)
        return (things & (near[:-2, 1:-1] | near[2:, 1:-1] | near[1:-1, :-2] | near[1:-1, 2:])).sum()

    def has_room_for(self, kind_id, count=1):
        """With nothing to clear first, and none on another's doorstep."""
        kind, free = self.scene.content.buildings[kind_id], self.walk <= SHORT_WALK + 6
        for x, y in np.argwhere(self.near).tolist():
            plot = kind.footprint((x, y), Facing.SOUTH)
            plot = plot._replace(height=plot.height + 1)
            if free[plot.slices].all() and not objection(self.scene, kind, (x, y), Facing.SOUTH):
                free[plot.slices] = False
                if not (count := count - 1):
                    return True
        return False


def check_promises(game_map, options):
    survey = Survey(game_map)
    scene, world, features, terrain = survey.scene, survey.scene.world, game_map.features, game_map.terrain
    assert game_map.size == (options.size, options.size)
    assert sorted(building.kind for building in world.buildings.values()) == ["beacon", "hall"]
    assert sorted(pawn.warden for pawn in world.pawns.values()) == [False] * 6 + [True]
    assert all(survey.near[pawn.cell] for pawn in world.pawns.values())
    assert survey.near[scene.layout.building_named["Ember Hall"].entrance]

    assert sliding_window_view(survey.near & (terrain != Terrain.FORD), (22, 16)).all(axis=(2, 3)).any()
    assert (survey.near & (terrain == Terrain.GRASS)).sum() >= 300
    assert survey.within_reach(features == Feature.TREE) >= 20
    assert (features[Area(*survey.start).grown(24).overlap(world.bounds).slices] == Feature.TREE).sum() >= 60
    assert survey.within_reach(features == Feature.BERRIES) >= 12
    assert survey.within_reach(features == Feature.BOULDER) >= 10
    assert survey.within_reach(terrain == Terrain.WATER) >= 6
    assert survey.has_room_for("ember_mine", 3)
    assert survey.has_room_for("fisher")
    assert survey.has_room_for("quarry")

    mouths = [barrow.area.entrance(Facing.SOUTH) for barrow in world.barrows.values()]
    assert len(mouths) == 0 if options.peaceful else len(mouths) == world.scenario.goals[-1].sealed >= 3
    for mouth in mouths:
        assert SHORTEST_MARCH <= survey.walk[mouth] <= LONGEST_MARCH
        assert scene.routes.walkers.connects(survey.start, mouth)

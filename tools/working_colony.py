"""The benchmark's town: 60 people and 80 buildings at work, on open land in the valley's own tiles."""

from dataclasses import replace
from itertools import cycle

import numpy as np

from game.commands.building import Place
from game.commands.labour import SetSlots
from game.content.grid import Area, Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.map_art import TileLayer
from game.content.maps import BuildingStart, GameMap, PawnStart, PileStart, Start
from game.content.paths import find_map
from game.content.scenario import free_play
from game.content.tiled import load_map
from game.simulation import Simulation

PAWNS, BRAZIERS = 60, 7
MINERS_RANKS = {1: 2, 2: 1, 3: 1}
TOWN = Area(23, 13, 55, 42)
PLOT = (5, 5)
# Those that work the land, along the town's edges, where the valley's woods and river are left.
OUTSKIRTS = {"woodcutter": 5, "forester": 2, "quarry": 2, "fisher": 4, "farm": 4, "forager": 2}
CENTRE = {
    **{"hall": 1, "beacon": 1, "house": 19, "storehouse": 5, "sawmill": 3, "kiln": 3},
    **{"mine": 5, "deep_mine": 2, "ember_mine": 1, "smelter": 4, "smithy": 2, "mill": 4, "bakery": 4},
}
STOCK = {"log": 90, "plank": 40, "stone": 40, "bread": 300, "grain": 150, "flour": 30, "ore": 20, "charcoal": 12}


def working_colony(across: int = 1, down: int = 1) -> tuple[Simulation, GameMap]:
    """A larger one is so many copies of the town and its valley, side by side."""
    content = load_content()
    valley = load_map(find_map("valley"), content)
    valley = _with_room_for_a_town(valley)
    starts: list[Start] = [*_buildings()]
    stores = cycle([start.cell for start in starts if isinstance(start, BuildingStart) and start.kind == "storehouse"])
    starts += [PileStart(next(stores), ware, count // 2) for ware, count in STOCK.items() for _ in range(2)]
    for number in range(PAWNS):
        cell = (TOWN.x + 8 + number % 30, TOWN.y + 14 + 5 * (number // 30))
        rank = MINERS_RANKS.get(number)
        starts.append(PawnStart("", cell, number == 0, "miner" if rank else None, rank or 0))
    game_map = _repeated(replace(valley, starts=tuple(starts), scenario=free_play(content)), across, down)
    return Simulation.from_map(game_map, content), game_map


def order_work(sim: Simulation, sites: int) -> None:
    """Second posts at the mines and sawmills, and some houses to build."""
    for building in sim.layout.workplaces.values():
        if building.kind in ("mine", "sawmill"):
            sim.apply(SetSlots(building.name, 2))
    spots = (cell for cell in TOWN.grown(-4).cells() if not sim.layout.crowding[Area(*cell, 3, 3).slices].any())
    for _ in range(sites):
        sim.apply(Place("house", next(spots)))


def _with_room_for_a_town(valley: GameMap) -> GameMap:
    """Inside the town only the lowest layer, the grass, is kept."""
    features, terrain = valley.features.copy(), valley.terrain.copy()
    features[TOWN.slices], terrain[TOWN.slices] = Feature.NONE, Terrain.GRASS
    layers = [valley.art.layers[0]]
    for layer in valley.art.layers[1:]:
        assert isinstance(layer, TileLayer)
        tile_ids = layer.tile_ids.copy()
        tile_ids[TOWN.slices] = 0
        layers.append(replace(layer, tile_ids=tile_ids))
    return replace(valley, features=features, terrain=terrain, art=replace(valley.art, layers=tuple(layers)))


def _repeated(one: GameMap, across: int, down: int) -> GameMap:
    (width, height), copies = one.size, (across, down)
    settlers = [replace(each, warden=False) if isinstance(each, PawnStart) else each for each in one.starts]
    starts = [
        replace(start, cell=(start.cell[0] + x * width, start.cell[1] + y * height))
        for x, y in Area(0, 0, *copies).cells()
        for start in (settlers if x or y else one.starts)
    ]
    layers = (
        replace(each, tile_ids=np.tile(each.tile_ids, copies)) for each in one.art.layers if isinstance(each, TileLayer)
    )
    terrain, features = np.tile(one.terrain, copies), np.tile(one.features, copies)
    art = replace(one.art, layers=tuple(layers))
    return replace(one, terrain=terrain, features=features, starts=tuple(starts), art=art)


def _buildings() -> list[BuildingStart]:
    columns, rows = (
        range(TOWN.x + 1, TOWN.x + TOWN.width - 4, PLOT[0]),
        range(TOWN.y + 1, TOWN.y + TOWN.height - 8, PLOT[1]),
    )
    bottom = TOWN.y + TOWN.height - 4
    edges = {
        "fisher": [(columns[0], y) for y in rows[1:]],
        "quarry": [(x, rows[0]) for x in columns[2:]],
        "forager": [(columns[0], rows[0]), (columns[1], rows[0])],
        "woodcutter": [(x, bottom) for x in columns[::2]],
        "forester": [(x, bottom) for x in columns[1::6]],
        "farm": [(columns[-1], y) for y in rows[::2]],
    }
    placed = {cell: kind for kind, count in OUTSKIRTS.items() for cell in edges[kind][:count]}
    kinds = sorted(((number + 0.5) / count, kind) for kind, count in CENTRE.items() for number in range(count))
    free = (cell for y in rows for x in columns if (cell := (x, y)) not in placed)
    placed |= {cell: kind for cell, (_, kind) in zip(free, kinds, strict=False)}
    placed |= {(x + 4, rows[3] + 4): "brazier" for x in columns[1 : 1 + BRAZIERS]}
    return [BuildingStart("", cell, kind, Facing.SOUTH) for cell, kind in placed.items()]

"""The first map: a clearing under the cliffs, between a river and the forest that hides five barrows."""

from pathlib import Path

import numpy as np

from game.mapmaking.autotile import Layers
from game.mapmaking.catalog import Catalog
from game.mapmaking.fields import Field, Mask, grown, shifted
from game.mapmaking.planting import DECOR, FEATURES, plant_forest, replant, sow_flowers, strew
from game.mapmaking.shapes import Plan, union
from game.mapmaking.tmx import MapObject, write_tmx
from tools.art.sheet import ASSETS
from tools.maps.valley_haunts import HAUNTS, haunted_ground
from tools.maps.valley_landmarks import LANDMARKS, STUMPS

WIDTH, HEIGHT = 80, 64
PROPERTIES: dict[str, str | int] = {"scenario": "valley.toml"}

OBJECTS = (
    MapObject("building", "Ember Hall", (29, 15), (5, 4), {"kind": "hall"}),
    MapObject("building", "Great Beacon", (37, 18), (3, 3), {"kind": "beacon"}),
    *(haunt.barrow for haunt in HAUNTS),
    MapObject("warden", "Warden", (40, 22)),
    MapObject("pawn", "Maren", (30, 20), properties={"traits": "stoneborn"}),
    MapObject("pawn", "Tobin", (33, 21), properties={"traits": "woodwise"}),
    MapObject("pawn", "Edda", (35, 19), properties={"traits": "green_thumb"}),
    MapObject("pawn", "Rolf", (36, 23), properties={"traits": "hearthwise, stubborn"}),
    MapObject("pawn", "Isolde", (42, 20), properties={"traits": "quick_study"}),
    MapObject("pawn", "Bram", (27, 22), properties={"traits": "woodwise, fears_the_dark"}),
    MapObject("pile", "hall logs", (30, 16), properties={"ware": "log", "count": 32}),
    MapObject("pile", "hall planks", (31, 16), properties={"ware": "plank", "count": 16}),
    MapObject("pile", "hall stone", (32, 16), properties={"ware": "stone", "count": 12}),
    MapObject("pile", "hall bread", (30, 17), properties={"ware": "bread", "count": 32}),
    MapObject("pile", "hall berries", (31, 17), properties={"ware": "berries", "count": 24}),
    MapObject("pile", "hall tools", (33, 17), properties={"ware": "tools", "count": 1}),
    MapObject("pile", "hall arms", (32, 17), properties={"ware": "arms", "count": 2}),
    MapObject("pile", "north logs", (52, 16), properties={"ware": "log", "count": 4}),
    MapObject("pile", "south logs", (53, 24), properties={"ware": "log", "count": 4}),
)

# The cliff's top as (x, y). It is level at the waterfall, and draws back behind the hall and the beacon's flame.
BRINK = (
    *((0, 12), (4, 12.5), (8, 10.5), (13, 10), (17, 11), (25, 11), (27, 10.5), (29, 9.5), (34, 9.5), (37, 8.5)),
    *((41, 9), (44, 10), (48, 10), (51, 9), (55, 10), (58, 12), (63, 12.5), (68, 10.5), (74, 11), (80, 13)),
)
FALL_LEFT, FALL_ROW, FALL_WIDTH = 20, 11, 3
UPPER_RIVER = ((26, -2, 1.4), (25, 2, 1.5), (21, 5, 1.5), (21.5, 8, 1.3), (21.5, 12, 1.3))
RIVER = (
    *((21.5, 14, 1.6), (20.5, 18, 1.5), (21.8, 21.5, 1.9), (21.3, 25, 1.9), (19.5, 28, 1.7), (21.5, 33, 1.9)),
    *((23, 38, 1.8), (18, 44, 2.2), (15, 50, 2), (20, 56, 2.4), (19, 66, 2.2)),
)
FORD_ROWS = (21, 23)
FORD_ROAD = ((38, 22.3, 0.9), (34, 21.4, 0.8), (30, 21, 0.8), (26, 22.2, 0.8), (18, 22, 0.9), (15, 22.8, 0.7))
MEADOW_TRACK = ((15, 22.8, 0.7), (12, 22, 0.7), (10, 19, 0.7))
HALL_WALK = ((31.5, 19, 0.9), (31.6, 21.4, 0.9))
SOUTH_ROAD = ((38.5, 22, 1), (38.3, 25.5, 0.9), (40.5, 29, 0.9), (45.5, 32, 0.9), (46.2, 36, 0.9), (46, 40.5, 0.7))
EAST_TRACK = ((40, 21.5, 0.8), (44, 22, 0.7), (48, 20.4, 0.7), (53, 20.8, 0.7), (58, 23, 0.7), (64, 22, 0.6))
WEST_DIGGINGS = ((7, 18.2, 1.6), (9.5, 17.2, 2.4), (12, 16.2, 1.9), (14, 16.6, 1.5))
EAST_DIGGINGS = ((68.7, 17.4, 1.2), (70.4, 16.8, 1.5))
SCREE = ((43.8, 13.2, 0.9), (47, 13.8, 1.7), (50, 13, 1.5), (52.3, 12.4, 1))


def write(path: Path) -> None:
    plan = Plan(WIDTH, HEIGHT)
    layers = Layers(Catalog(ASSETS / "tilesets"), WIDTH, HEIGHT, seed="valley")
    brink = np.interp(plan.x, *np.transpose(BRINK))
    water = _water(plan)
    haunt = union(*(each.clearing(plan) for each in HAUNTS))
    forest = _forest(plan, brink, water, haunt)

    layers.lay_ground(_materials(plan, water, forest, haunt))
    layers.lay_cliff(np.rint(np.interp(np.arange(WIDTH + 1), *np.transpose(BRINK)) * 2).astype(int).tolist())
    layers.lay_waterfall(FALL_LEFT, FALL_ROW, FALL_WIDTH)
    _plant(layers, plan.per_cell(forest), plan.per_cell(haunt))
    _haunt(layers, plan)
    write_tmx(path, layers, OBJECTS, PROPERTIES)


def _water(plan: Plan) -> Field:
    plunge_pool = plan.oval(21.5, 14.9, 3, 2.2)
    pond = union(plan.oval(69.5, 23, 3.8, 2.6), plan.oval(68, 25.3, 2.4, 1.8))
    # The banks must meet the waterfall's sides exactly, so they stop wandering near it.
    freedom = np.clip(abs(plan.y - FALL_ROW) / 5 - 0.4, 0, 1)
    water = union(plan.stroke(UPPER_RIVER), plan.stroke(RIVER), plunge_pool, pond)
    return water + plan.wobble("banks", 3) * 0.5 * freedom


def _forest(plan: Plan, brink: Field, water: Field, haunt: Field) -> Field:
    """How far into the forest each point lies; negative in the open."""
    glades = union(
        plan.oval(39, 23, 17, 12.5, squareness=3),
        plan.oval(32.5, 34, 8.5, 7, squareness=2.6),
        plan.oval(11, 22, 7.5, 10, squareness=2.5),
        plan.oval(68, 23, 7.5, 8),
        plan.oval(68.5, 16.5, 5.5, 3.5),
        plan.oval(32, 48, 6.5, 5),
        haunt,
    )
    rides = union(
        *(plan.stroke(each.ride) for each in HAUNTS),
        plan.stroke(EAST_TRACK) - 1,
        plan.stroke(FORD_ROAD) - 2,
        plan.stroke(((30, 34, 1.4), (28, 39, 1.3), (31, 45, 1.4))),
    )
    openings = union(glades + plan.wobble("forest edge", 4) * 1.1, rides, water - 0.7, abs(plan.y - brink - 1.2) - 2.2)
    # Above the cliffs the forest is unbroken, but for the river and the brink itself.
    return np.where(plan.y < brink, union(water - 0.7, brink - plan.y - 0.4), openings)


def _materials(plan: Plan, water: Field, forest: Field, haunt: Field) -> dict[str, Mask]:
    dapple = plan.wobble("dapple", 5.5) * 0.9 + plan.wobble("fine dapple", 2.4) * 0.75
    roads = union(*map(plan.stroke, (FORD_ROAD, MEADOW_TRACK, HALL_WALK, SOUTH_ROAD, EAST_TRACK)))
    yards = union(plan.oval(38.5, 20.4, 3.7, 2.6), plan.oval(31.5, 19.4, 2.6, 1.2))
    forecourts = union(plan.oval(38.5, 20.2, 3.1, 2.3), plan.oval(31.5, 19.2, 2.1, 1.3))
    dais = haunted_ground(plan, "cobbles")
    # Bare earth shows from afar where there is ore, and where the cliff can be quarried.
    diggings = union(*map(plan.stroke, (WEST_DIGGINGS, EAST_DIGGINGS, SCREE))) + dapple * 0.35
    beaches = union(plan.oval(22.5, 28.5, 2.2, 2.2), plan.oval(66, 24, 2.6, 3), plan.oval(18.5, 37, 2, 3))
    return {
        "sunlight": (dapple > 0) & (forest < -1.5) & (haunt > 3),
        "shade": (forest + dapple * 0.8 > -0.9) | (haunt + dapple < 2.5),
        "gloom": (forest + dapple * 0.6 > 1.2) | (abs(haunt + 3) + dapple * 1.5 > 1.8) & (haunt < 1.5),
        "sand": (beaches < 0) & (water + dapple * 0.3 < 1.15),
        "dirt": union(roads, yards, diggings, haunted_ground(plan, "dirt")) + plan.wobble("verges", 2.5) * 0.2 < 0,
        "cobbles": union(forecourts, dais) < 0,
        "ruins": (haunted_ground(plan, "ruins") + plan.wobble("decay", 1.6) * 0.45 < 0) & (dais > 0),
        "water": water < 0,
        "depths": water + plan.wobble("depths", 3) * 0.25 < -0.95,
        "ford": (plan.y > FORD_ROWS[0]) & (plan.y < FORD_ROWS[1]) & (plan.x < WIDTH / 2),
    }


def _plant(layers: Layers, forest: Field, haunt: Field) -> None:
    terrain = layers.terrain()
    grass, water, rock = terrain == "grass", terrain == "water", terrain == "rock"
    built = np.zeros((HEIGHT, WIDTH), bool)
    for thing in OBJECTS:
        (x, y), (width, height) = thing.cell, thing.size
        margin = 2 if thing.type == "barrow" else 0
        built[y - margin : y + height + margin, x - margin : x + width + margin] = True
    # Grass that shares its cell with the edge of a path, a bank or a cliff is left alone.
    edged = np.any([layers.grids[name] > 0 for name in ("dirt", "cobbles", "ruins", "sand", "water", "cliffs")], axis=0)
    lawn = grass & ~edged & ~built
    sunny = lawn & (forest < -0.5) & (haunt > 2)

    strew(layers, sunny, {"tufts": 0.09, "pebbles": 0.008})
    sow_flowers(layers, sunny, drifts=75)
    strew(
        layers,
        lawn & (abs(forest) < 1.5),
        {"ferns": 0.18, "undergrowth": 0.14, "mushrooms": 0.04, "stump": 0.012, "fallen log": 0.012},
    )
    strew(layers, grass & shifted(rock, 0, 1), {"pebbles": 0.3, "ferns": 0.15, "undergrowth": 0.2})
    strew(layers, (terrain == "dirt") & grown(grown(rock)), {"pebbles": 0.6})
    strew(layers, grass & grown(water) & ~grown(rock), {"reeds": 0.3, "pebbles": 0.08})
    strew(layers, grown(terrain == "ford") & np.isin(terrain, ("dirt", "grass")), {"pebbles": 0.9})
    pond = water & ~grown(~water)
    pond[:, : WIDTH // 2] = False
    strew(layers, pond, {"lily pads": 0.45})
    for x, y in STUMPS:
        layers.put(DECOR, x, y, "stump")
    for x, y in (*LANDMARKS["autumn oak"], *LANDMARKS["autumn birch"]):
        layers.put(DECOR, x, y, "leaves")

    darkness = np.maximum(np.clip(forest / 5 + 0.15, 0, 0.75), np.clip(1.7 - haunt / 4, 0, 1))
    plant_forest(layers, grass & ~built & (forest > 0), darkness)
    for kind, cells in LANDMARKS.items():
        for x, y in cells:
            layers.put(FEATURES, x, y, kind)


def _haunt(layers: Layers, plan: Plan) -> None:
    """Give each barrow's clearing its own litter, trees and stones."""
    soft = np.isin(layers.terrain(), ("grass", "dirt")) & (layers.grids["ruins"] == 0)
    for haunt in HAUNTS:
        clearing = plan.per_cell(haunt.clearing(plan))
        strew(layers, soft & (clearing < 0.5), haunt.litter)
        if haunt.hedge:
            replant(layers, clearing < 2.5, haunt.hedge)
        for kind, cells in haunt.landmarks.items():
            for x, y in cells:
                layers.put(FEATURES, x, y, kind)


if __name__ == "__main__":
    write(ASSETS.parent / "maps" / "valley.tmx")

"""The High Pass: an alp under a waterfall, and the one gap in the mountains, with three barrows beyond it."""

from pathlib import Path

import numpy as np

from game.mapmaking.fields import Field, Mask, grown, shifted
from game.mapmaking.planting import strew
from game.mapmaking.shapes import Plan, union
from game.mapmaking.tmx import MapObject, write_tmx
from tools.art.sheet import ASSETS
from tools.maps.dressing import Landscape

WIDTH, HEIGHT = 56, 52
NECK, WALL_ROW, GATE = range(25, 32), 22, 28

OBJECTS = (
    MapObject("building", "Pass Hall", (21, 29), (5, 4), {"kind": "hall"}),
    MapObject("building", "Pass Beacon", (30, 28), (3, 3), {"kind": "beacon"}),
    MapObject("building", "North Gate", (GATE, WALL_ROW), properties={"kind": "gate"}),
    *(MapObject("building", f"Old Wall {x}", (x, WALL_ROW), properties={"kind": "wall"}) for x in NECK if x != GATE),
    MapObject("building", "West Brazier", (27, 24), properties={"kind": "brazier"}),
    MapObject("building", "East Brazier", (29, 24), properties={"kind": "brazier"}),
    MapObject("building", "Garrison Yard", (35, 28), (4, 3), {"kind": "training_yard"}),
    MapObject("building", "Upper House", (40, 29), (3, 3), {"kind": "house"}),
    MapObject("building", "Lower House", (43, 33), (3, 3), {"kind": "house"}),
    MapObject("building", "Fisher", (17, 30), (3, 2), {"kind": "fisher"}),
    MapObject("barrow", "Squealing Barrow", (27, 5), (3, 3), {"monster": "vampire_bat"}),
    MapObject("barrow", "Bowmen's Cairn", (11, 6), (3, 3), {"monster": "skeleton_archer"}),
    MapObject("barrow", "Troll's Larder", (44, 6), (3, 3), {"monster": "troll"}),
    MapObject("pawn", "Edric", (28, 29), properties={"trade": "soldier", "weapon": "spear"}),
    MapObject("pawn", "Garrick", (28, 23), properties={"trade": "soldier", "weapon": "spear"}),
    MapObject("pawn", "Hob", (27, 26), properties={"trade": "soldier", "weapon": "spear"}),
    MapObject("pawn", "Signy", (35, 32), properties={"trade": "soldier", "weapon": "bow"}),
    MapObject("pawn", "Wat", (37, 32), properties={"trade": "soldier", "weapon": "bow"}),
    MapObject("pawn", "Hilde", (22, 34), properties={"traits": "green_thumb"}),
    MapObject("pawn", "Osric", (19, 36), properties={"traits": "woodwise"}),
    MapObject("pawn", "Petra", (25, 34), properties={"traits": "stoneborn, stubborn"}),
    MapObject("pawn", "Colm", (27, 32), properties={"traits": "handy"}),
    MapObject("pawn", "Nessa", (31, 33)),
    MapObject("pile", "hall logs", (22, 30), properties={"ware": "log", "count": 30}),
    MapObject("pile", "hall planks", (23, 30), properties={"ware": "plank", "count": 16}),
    MapObject("pile", "hall stone", (24, 30), properties={"ware": "stone", "count": 16}),
    MapObject("pile", "hall bread", (22, 31), properties={"ware": "bread", "count": 70}),
    MapObject("pile", "hall arms", (23, 31), properties={"ware": "arms", "count": 2}),
)

# The tops of the two cliffs as (x, y). The lower is level at the waterfall, and draws back into the neck.
BRINK = (
    (0, 26),
    (5, 24.5),
    (9, 23),
    (17, 23),
    (20, 22.5),
    (24, 20),
    (33, 20),
    (37, 22.5),
    (43, 23),
    (50, 26),
    (56, 27),
)
FAR_BRINK = ((0, 5), (7, 3), (13, 2), (20, 3.5), (25, 1), (32, 1), (38, 3.5), (44, 2), (50, 3), (56, 5))
FALL_LEFT, FALL_ROW, FALL_WIDTH = 12, 23, 3
SPRING = ((11.5, 19.3, 1.5), (13.5, 20, 1.4), (13.5, 22, 1.3), (13.5, 26, 1.3))
BECK = ((13, 30, 1.6), (11, 33, 1.3), (11.5, 37, 1.3), (9, 41, 1.3), (11, 46, 1.4), (14, 49, 1.4), (14, 54, 1.4))
FORD_ROWS = (34, 36)
ROAD = (
    *((28.5, 13, 0.7), (28.5, 20, 0.9), (28.5, 28, 1), (28.6, 32.4, 0.9), (34, 32.4, 0.8), (40.5, 33, 0.8)),
    *((42.5, 38, 0.8), (40.5, 43, 0.8), (42, 48, 0.8), (38, 53, 0.9)),
)
LANE = ((29, 32, 0.8), (25, 33.8, 0.8), (20, 33.2, 0.7), (15, 35, 0.7), (8, 35, 0.6))
TRAILS = (
    ((28.5, 15, 0.6), (27.5, 11.5, 0.55), (28.5, 8, 0.8)),
    ((28.5, 16, 0.6), (24, 12.5, 0.55), (18, 12, 0.55), (12.5, 11, 0.55), (12.5, 9, 0.8)),
    ((28.5, 16, 0.6), (33, 12.5, 0.55), (39, 12.5, 0.55), (45.5, 11.5, 0.55), (45.5, 9, 0.8)),
)
SCREES = (
    ((19, 25.2, 0.7), (23, 24, 1.1)),
    ((33, 24, 0.8), (38, 25.2, 0.4), (44, 27, 1.5), (46, 29, 1)),
    ((41, 7, 1.6), (46, 8, 3), (50, 10, 2)),
    ((8, 8, 2), (13, 7, 2.4), (19, 7.5, 1.4)),
    ((24, 17, 1.2), (24.5, 21, 1.5)),
    ((33, 17, 1.2), (32.5, 21, 1.5)),
)
DRIFTS = (
    ((17, 6, 0.6), (20, 6.6, 1.1), (23.5, 5, 0.7)),
    ((33, 4.5, 0.6), (36, 6, 1.3), (40, 6, 0.6)),
    ((5, 8, 1.2), (6, 11.5, 0.9)),
    ((18.5, 9, 0.6), (20.5, 8.8, 0.7)),
    ((50, 12, 0.8), (51.5, 8, 1.1)),
    ((17, 21, 0.6), (21, 20, 0.8)),
    ((38, 20.6, 0.7), (42, 21, 0.8), (47, 22.6, 0.6)),
)
LANDMARKS = {
    "cairn": (
        (26, 18),
        (30, 15),
        (25, 10),
        (20, 13),
        (15, 10),
        (36, 11),
        (41, 13),
        (40, 36),
        (43, 42),
        (39, 48),
        (14, 33),
    ),
    "berries": (
        *((16, 33), (17, 40), (18, 42), (16, 42), (17, 44), (18, 46), (18, 39), (8, 32), (7, 33)),
        *((20, 27), (22, 26), (18, 28), (34, 26), (36, 26), (46, 37), (43, 40), (48, 35), (18, 48), (17, 47)),
    ),
    "boulder": (
        *((19, 26), (23, 25), (39, 26), (43, 27), (44, 28), (46, 30), (45, 28), (9, 29), (33, 25), (30, 49)),
        *((42, 8), (48, 8), (49, 10), (43, 11), (48, 12), (9, 10), (32, 9)),
    ),
    "bleached tree": ((9, 8), (16, 8), (31, 7), (24, 8), (40, 10)),
    "young spruce": ((17, 27), (8, 30), (47, 32), (45, 30), (19, 10), (34, 10), (37, 9), (22, 10)),
    "peak": ((20, 19), (6, 20), (37, 19), (42, 20), (47, 21)),
    "bluff": ((23, 20), (33, 20)),
    "birch": ((15, 39), (44, 39), (27, 50)),
}


def write(path: Path) -> None:
    plan = Plan(WIDTH, HEIGHT)
    land = Landscape(WIDTH, HEIGHT, seed="pass")
    brink, far_brink = (np.interp(plan.x, *np.transpose(line)) for line in (BRINK, FAR_BRINK))
    water = _water(plan)
    mountains = _mountains(plan, brink, far_brink, water)
    woods = union(
        plan.oval(10, 43, 6.5, 8), plan.oval(48.5, 44, 4.5, 7), plan.oval(24, 52.5, 12, 3), plan.oval(6, 31, 2, 4)
    ) + plan.wobble("woods", 3)

    land.cover(_materials(plan, brink, water, mountains, woods))
    for line in (FAR_BRINK, BRINK):
        land.lay_cliff(np.rint(np.interp(np.arange(WIDTH + 1), *np.transpose(line)) * 2).astype(int).tolist())
    land.grids["cliffs"][WALL_ROW - 6 :, NECK.start - 1 : NECK.stop + 1] = 0
    land.lay_waterfall(FALL_LEFT, FALL_ROW, FALL_WIDTH)
    _dress(land, plan.per_cell(mountains), plan.per_cell(woods), plan.per_cell(brink - plan.y))
    write_tmx(path, land, OBJECTS, {"scenario": "pass.toml"})


def _water(plan: Plan) -> Field:
    # The banks must meet the waterfall's sides exactly, so they stop wandering near it.
    freedom = np.clip(abs(plan.y - FALL_ROW) / 5 - 0.4, 0, 1)
    water = union(plan.stroke(SPRING), plan.oval(13.3, 28.4, 3.4, 3), plan.oval(14.6, 30.3, 2, 1.5), plan.stroke(BECK))
    return water + plan.wobble("beck", 3) * 0.4 * freedom


def _mountains(plan: Plan, brink: Field, far_brink: Field, water: Field) -> Field:
    """How far into the rock each point lies; negative in the open, and on the cliffs and their ledges."""
    alp = np.maximum(plan.oval(28, 37, 23.5, 17, squareness=4), brink - plan.y)
    corrie = union(plan.oval(28.5, 8.5, 23.5, 6.3, squareness=4), plan.oval(28.5, 13, 7, 5))
    rough = union(alp, corrie) + plan.wobble("mountains", 3.5) * 0.8
    neck = np.maximum(abs(plan.x - GATE - 0.5) - len(NECK) / 2, abs(plan.y - WALL_ROW) - 7)
    ledge = np.maximum(abs(plan.y - brink - 0.8) - 2.6, 6 - abs(plan.x - GATE - 0.5))
    inland = np.maximum(abs(plan.x - WIDTH / 2) - 22, 0)
    open_ground = union(rough, neck, water - 0.8, ledge + inland * 2, abs(plan.y - far_brink - 1.5) - 2 + inland * 2)
    # Two buttresses close the cliffs' ends and hold the wall.
    jambs = union(*(plan.oval(x, WALL_ROW - 1.5, 1, 3.5, squareness=8) for x in (NECK.start - 1, NECK.stop + 1)))
    return np.maximum(open_ground, -jambs)


def _materials(plan: Plan, brink: Field, water: Field, mountains: Field, woods: Field) -> dict[str, Mask]:
    dapple = plan.wobble("alp", 5) * 0.9 + plan.wobble("fine alp", 2.4) * 0.7
    beyond = plan.y < brink - 2
    paving = union(plan.oval(31.3, 30.2, 2.9, 2.2), plan.oval(23.5, 33.2, 2, 1.1), plan.oval(28.5, 23, 2.6, 2.6))
    return {
        "sunlight": (dapple > 0) & (woods > 1.5) & ~beyond,
        "shade": (woods + dapple < 1) | (mountains + dapple > -0.8) & (plan.y > brink + 3) | beyond & (dapple < 0.5),
        "gloom": (woods + dapple < -1.5) | beyond & (dapple < -0.5),
        "scree": union(*map(plan.stroke, SCREES), 0.5 - mountains, 1 - mountains * 9) + dapple * 0.5 < 0.3,
        "dirt": union(*map(plan.stroke, (ROAD, LANE, *TRAILS))) + plan.wobble("verges", 2.5) * 0.2 < 0,
        "cobbles": paving < 0,
        "snow": union(*map(plan.stroke, DRIFTS)) + dapple * 0.4 < 0,
        "rock": mountains > 0,
        "water": water < 0,
        "depths": water < -1.3,
        "ford": (plan.y > FORD_ROWS[0]) & (plan.y < FORD_ROWS[1]),
    }


def _dress(land: Landscape, mountains: Field, woods: Field, above_brink: Field) -> None:
    terrain, free = land.terrain(), ~land.around(OBJECTS)
    lawn = land.lawn() & free
    alp, beyond = lawn & (above_brink < 0) & (woods > 0), lawn & (above_brink > 5)
    strew(land, lawn, {"tufts": 0.1, "pebbles": 0.02})
    for kind, drifts in (("buttercups", 9), ("campion", 8), ("alpenrose", 5), ("edelweiss", 14), ("gentians", 18)):
        land.drift(alp, kind, drifts)
    strew(land, beyond, {"bones": 0.08, "barrow caps": 0.05, "edelweiss": 0.06, "pebbles": 0.1})
    strew(land, lawn & (woods < 1), {"ferns": 0.2, "cones": 0.15, "alpenrose": 0.08})
    strew(land, (terrain == "grass") & grown(terrain == "water"), {"pebbles": 0.4, "gentians": 0.2})
    strew(land, (terrain == "grass") & shifted(terrain == "rock", 0, 1), {"pebbles": 0.3, "alpenrose": 0.3})

    grass = (terrain == "grass") & free
    land.stand(grass & (woods < 0), ("spruce", "young spruce", "young spruce", "pine"), share=0.92)
    ledges = (abs(above_brink - 1.2) < 0.9) & (mountains > -1.6) & (land.grids["water"] == 0)
    ledges[:, NECK.start - 2 : NECK.stop + 2] = False
    land.stand(grass & ledges, ("young spruce", "spruce"), share=0.55)
    land.raise_crags(mountains > 0, "low crag", ("crag", "bluff", "bluff", "snowy crag"))
    heights = ~grown(grown(mountains <= 0)) & ~shifted(mountains <= 0, 0, 3)
    land.stand(heights, ("peak",), share=0.3)
    # The buttresses are rock in every cell, so that nothing slips past the wall's ends.
    land.place({"crag": [(x, y) for x in (NECK.start - 1, NECK.stop) for y in range(WALL_ROW - 2, WALL_ROW + 2)]})
    land.place(LANDMARKS)


if __name__ == "__main__":
    write(ASSETS.parent / "maps" / "pass.tmx")

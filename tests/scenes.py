"""Tiny games drawn in ASCII.

.  grass     ~  water      #  rock      =  ford      T  tree     B  boulder     b  berries     o  ore
@  pawn (Ada, Bo, Cy, Di, Ed and Flo, in reading order)          W  the Warden
s  spear     a  bow (Gil, Hal, Ivy, Jo, Kit, Lu and so on)       w  wall        g  gate
v  bat       p  slime      G  goblin    k  skeleton     t  troll    i  wisp     K  the king
S, H, L, X   the top-left cell of a storehouse (4x3), house, beacon or barrow (3x3)

`buildings` adds any others, finished, as {name: (kind, cell)} with wear and damaged after those if need be.
`pawns` gives trades, ranks and traits by name, and a soldier's levels. `barrows` gives their monsters in order.
"""

from pathlib import Path
from textwrap import dedent

import numpy as np
from msgspec.structs import replace

from game.bot.fighter import fight_to_the_end
from game.commands.building import Place
from game.commands.debug import SpawnMonster
from game.content.dials import turned
from game.content.grid import Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.map_art import MapArt
from game.content.maps import BarrowStart, BuildingStart, GameMap, MonsterStart, PawnStart, PileStart
from game.content.scenario import free_play
from game.model import events
from game.queries import upkeep
from game.queries.why import why_waiting
from game.rules.colony.people import add_pawn
from game.rules.labour.task_index import Filed
from game.simulation import Simulation
from tests.invariants import check_invariants

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
TERRAIN = {"~": Terrain.WATER, "#": Terrain.ROCK, "=": Terrain.FORD}
FEATURES = {"T": Feature.TREE, "B": Feature.BOULDER, "b": Feature.BERRIES, "o": Feature.ORE}
BUILDINGS = {"S": "storehouse", "H": "house", "L": "beacon", "w": "wall", "g": "gate"}
SOLDIERS = ("Gil", "Hal", "Ivy", "Jo", "Kit", "Lu", "Mo", "Ned", "Oz", "Pip", "Quin", "Ro")
WEAPONS = {"s": "spear", "a": "bow"}
MONSTERS = {"v": "vampire_bat", "p": "pink_slime", "G": "goblin", "k": "skeleton_archer"}
MONSTERS |= {"t": "troll", "i": "wisp", "K": "barrow_king"}
PLENTY = {"log": 40, "plank": 20, "stone": 20}
HOUSE = {"log": 4, "plank": 2, "stone": 2}
NO_WEAR = dict.fromkeys(
    ("wear_per_day", "wear_per_work_day", "wear_per_hit", "wear_per_shot", "storm_wear", "lightning_percent"), 0
)

YARD = """
    S.....................
    ......................
    ......................
    ......................
    .@.@.@.@..............
    ......................
    ......................
    ......................
    ......................
    ......................
"""


def draw_map(picture, stock=None, piles=(), buildings=None, pawns=None, barrows=(), **scenario):
    barrows = iter(barrows)
    rows = dedent(picture).split()
    terrain, features = np.zeros((2, len(rows[0]), len(rows)), np.uint8)
    starts, names, soldiers, stock = [], iter(NAMES), iter(SOLDIERS), dict(stock or {})
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            terrain[x, y], features[x, y] = TERRAIN.get(mark, 0), FEATURES.get(mark, 0)
            if mark in "@W":
                name = next(names) if mark == "@" else "Warden"
                starts.append(PawnStart(name, (x, y), mark == "W", **(pawns or {}).get(name, {})))
            elif mark in WEAPONS:
                name = next(soldiers)
                starts.append(PawnStart(name, (x, y), False, weapon=WEAPONS[mark], **(pawns or {}).get(name, {})))
            elif mark in BUILDINGS:
                starts.append(BuildingStart("", (x, y), BUILDINGS[mark], Facing.SOUTH))
            elif mark in MONSTERS:
                starts.append(MonsterStart("", (x, y), MONSTERS[mark]))
            elif mark == "X":
                starts.append(BarrowStart("", (x, y), next(barrows, None), 1))
            while mark == "S" and stock:
                starts.append(PileStart((x, y), *stock.popitem()))
    starts += [PileStart(*pile) for pile in piles]
    starts += [
        BuildingStart(name, cell, kind, Facing.SOUTH, *condition)
        for name, (kind, cell, *condition) in (buildings or {}).items()
    ]
    rules = amended(free_play(load_content()), **scenario)
    return GameMap(Path("scene"), terrain, features, tuple(starts), MapArt(16, {}, ()), rules)


def amended(scenario, dials=None, **changes):
    return replace(scenario, dials=turned(scenario.dials, dials or {}), **changes)


def yard(count=4, stock=PLENTY, piles=(), **more):
    """A store, some pawns and open ground."""
    return Scene.draw(YARD.replace("@", "!", count).replace("@", ".").replace("!", "@"), stock, piles, **more)


class Scene(Simulation):
    """Keeps all its events, and checks the invariants after every command and run."""

    @classmethod
    def draw(cls, picture, stock=None, piles=(), seed=0, **more):
        return cls.from_map(draw_map(picture, stock, piles, **more), load_content(), seed)

    def do(self, *commands):
        for command in commands:
            assert self.apply(command) is None
        check_invariants(self)

    def refuses(self, command):
        before = self.world.state_hash()
        refusal = self.apply(command)
        assert refusal is not None
        assert self.world.state_hash() == before
        assert self.events[-1] == events.Refused(self.world.tick, command.verb(), refusal.reason)
        return refusal

    def place(self, kind, at, **more):
        self.do(Place(kind, at, **more))
        return next(task for task in reversed(self.world.tasks.values()) if task.kind == "construction")

    def supplied(self, kind, at, **more):
        """A site whose materials have just arrived."""
        task = self.place(kind, at, **more)
        self.until(lambda: not task.children)
        return task

    def run(self, ticks):
        for _ in range(ticks):
            self.step()
        check_invariants(self)

    def until(self, happened, limit=3000):
        for ticks in range(limit):
            if happened():
                check_invariants(self)
                return ticks
            self.step()
        raise AssertionError(f"it had not happened after {limit} ticks")

    def drain(self):
        while self.world.crawl:
            self.advance_crawl()
        check_invariants(self)

    def fight_on(self):
        fight_to_the_end(self)

    def spawn(self, kind, at):
        self.do(SpawnMonster(kind, at))

    def enlist(self, at, weapon, levels=()):
        pawn = add_pawn(self, at, weapon=weapon, levels=levels)
        self.settle()
        return pawn

    def pawn(self, name):
        return next(pawn for pawn in self.world.pawns.values() if pawn.name == name)

    def building(self, name):
        return self.layout.building_named[name]

    def post(self, name):
        return self.tasks.on((Filed.WORK, self.building(name).id))[0]

    def order(self, name):
        return upkeep.order_on(self, self.building(name))

    def tier(self, name):
        return upkeep.tier_of(self, self.building(name))

    def wear(self, name):
        return upkeep.wear_of(self.building(name))

    def staff(self, name):
        return [pawn.name for pawn in self.crew(self.post(name))]

    def monster(self, kind):
        return next(monster for monster in self.world.monsters.values() if monster.kind == kind)

    def crew(self, task):
        return [self.world.pawns[pawn] for pawn in task.assignees]

    def why(self, task):
        return why_waiting(self, task)

    def seen(self, *kinds, **fields):
        found = (event for event in self.events if isinstance(event, kinds))
        return [event for event in found if all(getattr(event, key) == value for key, value in fields.items())]

"""The kinds of things in the game, as they stand in assets/data."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from math import prod
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from game.content.dials import Dials
from game.content.fields import Amounts, Count, Days, Definition, Percent, Positive
from game.content.grid import Area, Cell, Facing, Feature
from game.content.mods import Mod
from game.content.warfare import Ability, Entry, Garrison, LevelGain, MonsterKind, Raids, Relic, Stats, Weapon

LONGEST_SIDE = 5
Side = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]

BARROW_SIDE = 3


class WareKind(Entry, frozen=True):
    one: str
    many: str
    target: Count
    target_per_head: Count = 0
    food: bool = False
    # A field repair may take it.
    patches: bool = False

    def counted(self, count: int) -> str:
        return f"{count} {self.one if count == 1 else self.many}"


class Passage(StrEnum):
    """Who can walk through a finished building."""

    NOBODY = "nobody"
    PAWNS = "pawns"
    ALL = "all"


class Place(StrEnum):
    """What a building must stand on or by."""

    LAND = "land"
    WATER = "water"
    SHORE = "shore"
    ROCK = "rock"
    ORE = "ore"


class Pool(StrEnum):
    """Each kind of system belongs to one."""

    FOOD = "food"
    TIMBER = "timber"
    METAL = "metal"
    LIGHT = "light"
    DEFENCE = "defence"


class Outing(StrEnum):
    """Work that is done out on the land."""

    FELL = "fell"
    PLANT = "plant"
    PICK = "pick"
    FISH = "fish"
    QUARRY = "quarry"
    SOW = "sow"
    REAP = "reap"


class Recipe(Definition, frozen=True):
    ticks: Positive
    motion: str
    inputs: Amounts = {}
    outputs: Amounts = {}
    outing: Outing | None = None


class Workplace(Definition, frozen=True, dict=True):
    # The lowest rank that can fill a post.
    worker: str
    posts: Annotated[int, Meta(ge=1, le=3)]
    recipes: Annotated[tuple[Recipe, ...], Meta(min_length=1)]
    range: Annotated[int, Meta(ge=0, le=30)] = 0

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ware for recipe in self.recipes for ware in recipe.outputs))

    @cached_property
    def round(self) -> tuple[Recipe, ...]:
        """Its first recipe, with those that bring nothing back, such as sowing, and so are part of its price."""
        return (self.recipes[0], *(recipe for recipe in self.recipes[1:] if not recipe.outputs))

    @cached_property
    def wares(self) -> tuple[str, ...]:
        """Its outputs, and then its inputs."""
        return (*self.outputs, *dict.fromkeys(ware for recipe in self.recipes for ware in recipe.inputs))


class BuildingKind(Entry, frozen=True):
    label: str
    group: str
    about: str
    build_days: Days
    size: tuple[Side, Side] = (1, 1)
    cost: Amounts = {}
    place: Place = Place.LAND
    limit: Positive | None = None
    # It cannot be demolished.
    permanent: bool = False
    entrance: bool = True
    dragged: bool = False
    passage: Passage = Passage.NOBODY
    step_ticks: Annotated[int, Meta(ge=1, le=10)] | None = None
    store: bool = False
    beds: Count = 0
    work: Workplace | None = None
    beacon: bool = False
    fuel: Amounts = {}
    light_radius: Annotated[int, Meta(ge=0, le=30)] = 0
    # The blow of a night that breaks it.
    strength: Annotated[int, Meta(ge=1, le=1000)] = 12
    garrison: Garrison | None = None
    # An infirmary: how much one unit of each salve heals.
    heals: Amounts = {}
    pool: Pool | None = None
    # It allows overhauls, and each takes these besides its materials.
    overhauls: Amounts = {}
    joins: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ("road",)

    @property
    def solid(self) -> bool:
        return self.passage is Passage.NOBODY

    @property
    def leaves_rubble(self) -> bool:
        """Broken, it can be crossed by anyone, slowly."""
        return self.dragged or not self.solid

    @property
    def plural(self) -> str:
        return re.sub("(?<=[^aeiou])y$", "ie", self.label.lower()) + "s"

    def footprint(self, cell: Cell, facing: Facing) -> Area:
        width, depth = self.size
        return Area(*cell, depth, width) if facing in (Facing.EAST, Facing.WEST) else Area(*cell, width, depth)


class Gatherable(Definition, frozen=True):
    label: str
    plural: str
    verb: str
    motion: str
    ware: str
    count: Positive
    work_ticks: Positive
    blocks: bool = True


class Rank(Entry, frozen=True):
    label: str
    speed_percent: Percent = 100
    becomes: str | None = None
    after_days: Days | None = None


class Rung(NamedTuple):
    """Where a rank stands: in which trade, and how high."""

    trade: str
    rank: int


class Trait(Entry, frozen=True):
    label: str
    about: str
    flaw: bool = False
    work_percent: Percent = 100
    build_percent: Percent = 100
    learning_percent: Percent = 100
    appetite_percent: Percent = 100
    extra_step_ticks: Annotated[int, Meta(ge=-1, le=3)] = 0
    trade_percent: dict[str, Percent] = {}


class Colony(Definition, frozen=True):
    looks: Annotated[int, Meta(ge=1, le=1000)]
    names: Annotated[tuple[str, ...], Meta(min_length=1)]
    # The wares that make a soldier, and that seal a barrow.
    arms: str
    seal: str
    settler: Stats
    warden: Stats
    # The renown that each of the Warden's levels takes, from the second.
    warden_levels: tuple[Positive, ...]
    warden_growth: LevelGain
    soldier_growth: LevelGain
    monster_ranks: tuple[str, ...]
    monster_growth: LevelGain
    raids: Raids

    def level_at(self, renown: int) -> int:
        return 1 + bisect_right(self.warden_levels, renown)


class Content(Definition, frozen=True, dict=True):
    wares: dict[str, WareKind]
    buildings: dict[str, BuildingKind]
    gatherables: dict[Feature, Gatherable]
    ranks: dict[str, Rank]
    traits: dict[str, Trait]
    monsters: dict[str, MonsterKind]
    weapons: dict[str, Weapon]
    abilities: dict[str, Ability]
    relics: dict[str, Relic]
    colony: Colony
    dials: Dials

    @cached_property
    def mods(self) -> list[Mod]:
        """Those that it was read with, in order. This is no field, as where they lie is no part of the rules."""
        return []

    @cached_property
    def foods(self) -> tuple[str, ...]:
        return tuple(ware for ware, kind in self.wares.items() if kind.food)

    @cached_property
    def trades(self) -> dict[str, tuple[str, ...]]:
        """Each trade's `becomes` chain, lowest rank first."""
        promoted = {rank.becomes for rank in self.ranks.values()}
        chains = {name: [name] for name in self.ranks if name not in promoted}
        for chain in chains.values():
            while following := self.ranks[chain[-1]].becomes:
                chain.append(following)
        return {trade: tuple(chain) for trade, chain in chains.items()}

    @cached_property
    def rungs(self) -> dict[str, Rung]:
        return {name: Rung(trade, rank) for trade, chain in self.trades.items() for rank, name in enumerate(chain)}

    @cached_property
    def days_to_rank(self) -> dict[str, tuple[float, ...]]:
        """For each trade, the pawn-days of work that each rank takes from nothing."""
        steps = {
            trade: [self.ranks[rank].after_days or 0 for rank in chain[:-1]] for trade, chain in self.trades.items()
        }
        return {trade: tuple(accumulate(days, initial=0.0)) for trade, days in steps.items()}

    @cached_property
    def demanding_trades(self) -> list[str]:
        """Those in which some post needs a rank."""
        rungs = (self.rungs[kind.work.worker] for kind in self.buildings.values() if kind.work)
        return list(dict.fromkeys(trade for trade, rank in rungs if rank))

    @cached_property
    def fuels(self) -> frozenset[str]:
        return frozenset(ware for kind in self.buildings.values() for ware in kind.fuel)

    @cached_property
    def makers(self) -> dict[str, list[str]]:
        """The kinds of workplace that make each ware."""
        works = {name: kind.work for name, kind in self.buildings.items() if kind.work}
        return {ware: [name for name, work in works.items() if ware in work.outputs] for ware in self.wares}

    @cached_property
    def carpenters(self) -> list[str]:
        return [name for name, kind in self.buildings.items() if kind.overhauls]

    @cached_property
    def overhaul_wares(self) -> Amounts:
        return {ware: count for kind in self.buildings.values() for ware, count in kind.overhauls.items()}

    @cached_property
    def infirmaries(self) -> list[str]:
        return [name for name, kind in self.buildings.items() if kind.heals]

    def combined(self, names: Iterable[str]) -> Relic:
        """All of them as one."""
        relics, merged = [self.relics[name] for name in names], dict[str, Any]()
        for field in (each.name for each in msgspec.structs.fields(Relic) if not each.required and each.name != "like"):
            values = [getattr(relic, field) for relic in relics]
            merged[field] = (
                round(100 * prod(each / 100 for each in values)) if field.endswith("percent") else sum(values)
            )
        return Relic("", "", **merged)

    def rank(self, trade: str, rank: int) -> Rank:
        return self.ranks[self.trades[trade][rank]]

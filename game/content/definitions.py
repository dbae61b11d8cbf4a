"""The kinds of things in the game, read from assets/data."""

from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from game.content.errors import BadInputError, known_id
from game.content.grid import Area, Cell, Facing, Feature
from game.content.paths import ASSETS

Positive = Annotated[int, Meta(ge=1)]
Side = Annotated[int, Meta(ge=1, le=5)]
T = TypeVar("T")

BARROW_SIDE = 3


class Definition(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class WareKind(Definition, frozen=True):
    one: str
    many: str

    def counted(self, count: int) -> str:
        return f"{count} {self.one if count == 1 else self.many}"


class Passage(StrEnum):
    """Who can walk through a finished building."""

    NOBODY = "nobody"
    PAWNS = "pawns"
    ALL = "all"


class BuildingKind(Definition, frozen=True):
    label: str
    about: str
    build_days: Annotated[float, Meta(gt=0)]
    size: tuple[Side, Side] = (1, 1)
    cost: dict[str, Positive] = {}
    buildable: bool = True
    entrance: bool = True
    dragged: bool = False
    passage: Passage = Passage.NOBODY
    step_ticks: Positive | None = None
    store: bool = False
    shelter: bool = False
    watch_post: bool = False
    light_radius: int = 0
    joins: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()

    @property
    def solid(self) -> bool:
        return self.passage is Passage.NOBODY

    def footprint(self, cell: Cell, facing: Facing) -> Area:
        width, depth = self.size
        return Area(*cell, depth, width) if facing in (Facing.EAST, Facing.WEST) else Area(*cell, width, depth)


class Gatherable(Definition, frozen=True):
    label: str
    verb: str
    motion: str
    ware: str
    count: Positive
    work_ticks: Positive


class Stats(Definition, frozen=True):
    health: Positive
    damage: int
    hit_percent: int
    move: Positive


class MonsterKind(Definition, frozen=True):
    label: str
    about: str
    attack_line: str
    death_line: str
    stats: Stats
    flies: bool = False
    heals: int = 0
    splits_into: str | None = None


class Raids(Definition, frozen=True):
    monsters: tuple[str, ...]
    first_size: Positive
    largest_size: Positive


class Colony(Definition, frozen=True):
    names: tuple[str, ...]
    settler: Stats
    warden: Stats
    raids: Raids


class Content(Definition, frozen=True):
    wares: dict[str, WareKind]
    buildings: dict[str, BuildingKind]
    gatherables: dict[Feature, Gatherable]
    monsters: dict[str, MonsterKind]
    colony: Colony


def read_toml(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=shape)
    except (OSError, ValueError, msgspec.MsgspecError) as error:
        raise BadInputError(f"{path}: {error}") from error


def _read_entries(path: Path, shape: type[T]) -> dict[str, T]:
    entries = {}
    for name, table in read_toml(path, dict[str, object]).items():
        try:
            entries[name] = msgspec.convert(table, shape)
        except msgspec.ValidationError as error:
            raise BadInputError(f"{path}: [{name}]: {error}") from error
    return entries


@cache
def load_content(folder: Path = ASSETS / "data") -> Content:
    features = [feature.name.lower() for feature in Feature]
    return Content(
        wares=_read_entries(folder / "wares.toml", WareKind),
        buildings=_read_entries(folder / "buildings.toml", BuildingKind),
        gatherables={
            Feature[known_id("feature", name, features).upper()]: entry
            for name, entry in _read_entries(folder / "gathering.toml", Gatherable).items()
        },
        monsters=_read_entries(folder / "monsters.toml", MonsterKind),
        colony=read_toml(folder / "colony.toml", Colony),
    )

"""The TOML file beside a map: its briefing, goals, raids, unlocks and dials."""

import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from game.content.definitions import Content
from game.content.dials import Dials, dial_ranges, turned
from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.fields import Amounts, Count, Definition, Positive
from game.content.seasons import Season
from game.content.toml_files import by_id, convert, read_toml
from game.content.warfare import Raids

C = TypeVar("C", bound="Condition")


class Condition(Definition, frozen=True, kw_only=True):
    """Holds when all of its parts do."""

    day: Positive | None = None
    people: Positive | None = None
    sealed: Positive | None = None
    slain: Positive | None = None
    tuned: Positive | None = None
    # The soldiers' levels, summed.
    levels: Positive | None = None
    # The name of a building or barrow, to which somebody can walk.
    reach: str | None = None
    most_dead: Count | None = None
    built: Amounts = {}
    made: Amounts = {}
    stock: Amounts = {}


class Goal(Condition, frozen=True, kw_only=True):
    text: str
    optional: bool = False
    # The last day on which it can be met.
    by_day: Positive | None = None


class Scenario(Definition, frozen=True, kw_only=True):
    """With the defaults filled in, so that a game keeps the rules that it began with."""

    raids: Raids
    dials: Dials
    title: str = "Free play"
    # Of its file, which is how the campaign knows it.
    name: str = ""
    briefing: str = ""
    epilogue: str = ""
    tutorial: bool = False
    seasons: Annotated[tuple[Season, ...], msgspec.Meta(min_length=1)] = tuple(Season)
    arrivals: bool = False
    storms: bool = False
    goals: tuple[Goal, ...] = ()
    # What must hold before a kind of building can be placed. Kinds that are left out are free from the start.
    unlocks: dict[str, Condition] = {}


class _File(Definition, frozen=True):
    title: str = ""
    briefing: str = ""
    epilogue: str = ""
    tutorial: bool = False
    seasons: list[str] = []
    arrivals: bool = True
    storms: bool = True
    goals: list[object] = []
    unlocks: dict[str, object] = {}
    raids: dict[str, object] = {}
    dials: dict[str, object] = {}


def free_play(content: Content) -> Scenario:
    return Scenario(raids=content.colony.raids, dials=content.dials)


def read_scenario(path: Path, content: Content) -> Scenario:
    file, goals, unlocks = _read_file(path), [], {}
    for number, table in enumerate(file.goals, 1):
        with blaming(f"{path}: goal {number}"):
            goals.append(_condition(table, Goal, content))
    for name, table in file.unlocks.items():
        with blaming(f"{path}: [unlocks] {name}"):
            unlocks[known_id("building", name, content.buildings)] = _condition(table, Condition, content)
    with blaming(f"{path}: [raids]"):
        raids = convert(msgspec.structs.asdict(content.colony.raids) | by_id(file.raids), Raids)
        monsters = tuple(known_id("monster", name, content.monsters) for name in raids.monsters)
    with blaming(f"{path}: [dials]"):
        dials = turned(content.dials, file.dials)
    with blaming(f"{path}: seasons"):
        seasons = tuple(Season(known_id("season", name, Season)) for name in file.seasons or Season)
    return Scenario(
        name=path.stem,
        epilogue=file.epilogue.strip(),
        tutorial=file.tutorial,
        seasons=seasons,
        title=file.title or path.stem,
        briefing=file.briefing.strip(),
        arrivals=file.arrivals,
        storms=file.storms,
        goals=tuple(goals),
        unlocks=unlocks,
        raids=msgspec.structs.replace(raids, monsters=monsters),
        dials=dials,
    )


def _read_file(path: Path) -> _File:
    """In TOML a line belongs to the last heading above it, which is easy to get wrong."""
    table = read_toml(path, dict[str, object])
    with blaming(path):
        if dial := next((key for key in table if as_id(key) in dial_ranges()), None):
            raise BadInputError(f"{dial} is a dial: put it under [dials]")
        file = convert(table, _File)
        if key := next((key for key in file.dials if as_id(key) in _File.__struct_fields__), None):
            raise BadInputError(f"{key} is not a dial: put it at the top, above any [heading]")
    return file


def _condition(table: object, shape: type[C], content: Content) -> C:
    found = convert(table, shape)
    parts = [part for part in Condition.__struct_fields__ if part != "most_dead"]
    if not any(getattr(found, part) for part in parts):
        raise BadInputError(f"it needs one of {', '.join(f'`{part}`' for part in parts)}")
    return msgspec.structs.replace(
        found,
        reach=found.reach and unicodedata.normalize("NFC", found.reach).strip(),
        built=_amounts("building", found.built, content.buildings),
        made=_amounts("ware", found.made, content.wares),
        stock=_amounts("ware", found.stock, content.wares),
    )


def _amounts(what: str, amounts: Amounts, known: Collection[str]) -> Amounts:
    for name, count in amounts.items():
        if count < 1:
            raise BadInputError(f"{as_id(name)} must be 1 or more, not {count}")
    return {known_id(what, name, known): count for name, count in by_id(amounts).items()}

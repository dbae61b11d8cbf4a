"""Lays a mod's data files over the game's, key by key."""

import re
from typing import Any

from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.mods import Mod
from game.content.toml_files import by_id, read_toml

Table = dict[str, Any]

LARGEST_NUMBER = 1_000_000
# Keys whose text is for the player to read. Any other text is an id.
WORDS = (
    *("label", "about", "answer", "one", "many", "plural", "verb", "soldier", "group"),
    *("attack_line", "death_line", "names", "monster_ranks"),
)
AMOUNTS = ("cost", "fuel", "heals", "overhauls")
# Each of these files is one record, and each of the others a table of entries.
RECORDS = ("colony", "dials")


def patched(files: dict[str, Table], mod: Mod) -> dict[str, Table]:
    files = dict(files)
    for name, path in mod.files("data", ".toml").items():
        table = read_toml(path, Table)
        with blaming(path):
            old = files[known_id("file", name, files)]
            files[name] = _merged(old, _tidy("", table)) if name in RECORDS else _with_entries(old, table)
    return files


def _with_entries(old: Table, changes: Table) -> Table:
    entries = dict(old)
    for name, table in by_id(changes).items():
        with blaming(f"[{name}]"):
            if not isinstance(table, dict):
                raise BadInputError("this key belongs to no entry; put it under an entry's [heading]")
            if not re.fullmatch(r"[\w-]+", name):
                raise BadInputError("an id can hold only letters, digits, spaces, _ and -")
            table = _tidy("", table)
            if "like" in table and name in old:
                raise BadInputError("`like` is for a new entry, and there is one of this name already")
            model = known_id("`like`", str(table["like"]), entries) if "like" in table else name
            entry = _merged(entries.get(model, {}), table)
            if "group" in entry:
                entry["group"] = _spelt_as_before(entry["group"], entries)
            entries[name] = entry
    return entries


def _spelt_as_before(group: object, entries: Table) -> object:
    """Or "food" would open a second tab beside "Food"."""
    groups = (entry["group"] for entry in entries.values() if "group" in entry)
    return next((each for each in groups if as_id(str(each)) == as_id(str(group))), group)


def _merged(old: Table, changes: Table, *, amounts: bool = False) -> Table:
    """Tables are merged and lists replaced. `false` takes a key away, as 0 does a ware."""
    table = dict(old)
    for key, value in changes.items():
        if key in old and (value is False or (amounts and value == 0)) and not isinstance(old[key], bool):
            del table[key]
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            table[key] = _merged(old[key], value, amounts=key in AMOUNTS)
        else:
            table[key] = value
    return table


def _tidy(key: str, value: Any) -> Any:
    """With keys and ids as the game's own files spell them."""
    match value:
        case dict():
            return {inner: _tidy(inner, each) for inner, each in by_id(value).items()}
        case list():
            return [_tidy(key, each) for each in value]
        case str() if key in WORDS:
            if not value.strip():
                raise BadInputError(f"`{key}` cannot be empty")
            return " ".join(value.split())
        case str():
            return as_id(value)
        case int() | float() if not abs(value) <= LARGEST_NUMBER:
            raise BadInputError(f"`{key}` must be a number within {LARGEST_NUMBER:,}, not {value}")
    return value

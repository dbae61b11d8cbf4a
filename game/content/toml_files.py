"""Reads TOML into typed records, with errors that name the file, the entry and the cause."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, reduce
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import inspect

from game.content.errors import BadInputError, as_id, blaming, unknown

T = TypeVar("T")

MAX_TOML_MB = 4

_shape_of: Callable[[object], inspect.Type] = cache(inspect.type_info)


def read_text(path: Path, most_mb: int) -> str:
    """As any editor saves UTF-8: with a byte-order mark or without, and with any line ends."""
    try:
        if path.stat().st_size > most_mb << 20:
            raise BadInputError(f"it is too large: the limit is {most_mb} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInputError(f"cannot read it: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise BadInputError("it is not UTF-8 text; save it as UTF-8") from error


def read_toml(path: Path, shape: type[T]) -> T:
    with blaming(path):
        try:
            table = msgspec.toml.decode(read_text(path, MAX_TOML_MB))
        except (msgspec.MsgspecError, RecursionError) as error:
            raise BadInputError(str(error)) from error
        return convert(table, shape)


def read_entries(path: Path, shape: type[T]) -> dict[str, T]:
    entries = {}
    for name, table in read_toml(path, dict[str, object]).items():
        with blaming(f"{path}: [{name}]"):
            entries[name] = convert(table, shape)
    return entries


def convert(table: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(_tidied(table, _shape_of(shape)), shape, strict=False)
    except msgspec.ValidationError as error:
        if misspelt := re.match(r"Object contains unknown field `(.*?)`", str(error)):
            raise BadInputError(unknown("key", misspelt[1], set(_keys(_shape_of(shape))))) from error
        raise BadInputError(str(error).replace("`$.", "`")) from error


def by_id(table: Mapping[str, T]) -> dict[str, T]:
    """With its keys spelt as ids."""
    spelt: dict[str, str] = {}
    for key in table:
        if (first := spelt.setdefault(as_id(key), key)) != key:
            raise BadInputError(f"'{first}' and '{key}' are the same key; keep one")
    return {key: table[written] for key, written in spelt.items()}


def _tidied(value: object, shape: inspect.Type) -> object:
    """With its records' keys, and its choices from a fixed list, spelt as ids. Names that people give are left."""
    match shape, value:
        case inspect.StructType(fields=fields), dict(table):
            shapes = {field.encode_name: field.type for field in fields}
            return {key: _tidied(each, shapes.get(key, inspect.AnyType())) for key, each in by_id(table).items()}
        case inspect.DictType(value_type=inner), dict(table):
            return {key: _tidied(each, inner) for key, each in table.items()}
        case inspect.CollectionType(item_type=inner), list(items):
            return [_tidied(each, inner) for each in items]
        case inspect.UnionType(types=members), _:
            return reduce(_tidied, members, value)
        case inspect.EnumType(), str(text):
            return as_id(text)
    return value


def _keys(shape: inspect.Type) -> Iterator[str]:
    """Every key of the record, and of the records inside it."""
    match shape:
        case inspect.StructType():
            for field in shape.fields:
                yield field.name
                yield from _keys(field.type)
        case inspect.UnionType():
            yield from (key for member in shape.types for key in _keys(member))
        case inspect.CollectionType():
            yield from _keys(shape.item_type)

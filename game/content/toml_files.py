"""Reads TOML into typed records, with errors that name the file, the entry and the cause."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import inspect

from game.content.errors import BadInputError, blaming, unknown

T = TypeVar("T")

MAX_TOML_MB = 4


def read_toml(path: Path, shape: type[T]) -> T:
    with blaming(path):
        try:
            if path.stat().st_size > MAX_TOML_MB << 20:
                raise BadInputError(f"it is too large: the limit is {MAX_TOML_MB} MB")
            table = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"))
        except OSError as error:
            raise BadInputError(f"cannot read it: {error.strerror}") from error
        except UnicodeDecodeError as error:
            raise BadInputError("it is not UTF-8 text; save it as UTF-8") from error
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
        return msgspec.convert(table, shape, strict=False)
    except msgspec.ValidationError as error:
        if misspelt := re.match(r"Object contains unknown field `(.*?)`", str(error)):
            raise BadInputError(unknown("key", misspelt[1], set(_keys(inspect.type_info(shape))))) from error
        raise BadInputError(str(error).replace("`$.", "`")) from error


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

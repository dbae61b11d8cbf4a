"""A few bytes for the world after each move, by which a replay finds where it first went astray."""

import zlib
from itertools import islice
from typing import TypeVar

import msgspec

from game.model.chronicle import Chronicle
from game.model.world import World

T = TypeVar("T")

DIGEST_BYTES = 4
# A village's records of each kind, and its cells, are all taken. More are taken in turns, a quarter as many at a time.
MOST_RECORDS, MOST_CELLS = 256, 128 * 128


def digest_of(world: World) -> bytes:
    """The terrain and the records of the past are left out. The whole world is compared where a chapter ends."""
    tables = ("pawns", "buildings", "piles", "plots", "tasks", "transfers", "pickups")
    present = msgspec.structs.replace(
        world,
        terrain=b"",
        features=world.features[_turn(len(world.features), MOST_CELLS, world.tick)],
        task_history={},
        log=[],
        chronicle=Chronicle(),
        **{name: _some_of(getattr(world, name), world.tick) for name in tables},
    )
    return zlib.crc32(msgspec.json.encode(present)).to_bytes(DIGEST_BYTES)


def _some_of(records: dict[int, T], tick: int) -> dict[int, T]:
    turn = _turn(len(records), MOST_RECORDS, tick)
    return {key: records[key] for key in islice(records, turn.start, turn.stop)}


def _turn(count: int, most: int, tick: int) -> slice:
    at_a_time = most if count <= most else most // 4
    first = tick % max(1, -(-count // at_a_time)) * at_a_time
    return slice(first, first + at_a_time)

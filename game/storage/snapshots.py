"""A world as compressed JSON, and a running game again from that."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from game.content.definitions import Content
from game.content.errors import BadInputError
from game.model.world import World
from game.simulation import Simulation
from game.storage.packing import compress, unpack
from game.storage.rules_stamp import rules_stamp
from game.storage.soundness import check_sound

MAX_WORLD_MB = 128


@contextmanager
def looking_inside() -> Iterator[None]:
    """The checksum has held, so whatever goes wrong now was written that way, and no list of flaws is complete."""
    try:
        yield
    except Exception as error:
        told = isinstance(error, BadInputError | msgspec.MsgspecError)
        raise BadInputError(f"it is inconsistent inside: {error if told else repr(error)}") from error


def snapshot_of(world: World) -> bytes:
    return compress(msgspec.json.encode(world))


def copy_of(sim: Simulation) -> Simulation:
    return Simulation(msgspec.json.decode(msgspec.json.encode(sim.world), type=World), sim.content)


def json_in(snapshot: bytes) -> bytes:
    return unpack(snapshot, MAX_WORLD_MB << 20)


def restore(snapshot: bytes, content: Content, rules: str) -> Simulation:
    """`rules` is the stamp of those that it was played under."""
    text = json_in(snapshot)
    with looking_inside():
        check_sound(world := msgspec.json.decode(text, type=World), content)
        sim = Simulation(world, content)
        if rules != rules_stamp(content):
            sim.adopt_new_rules()
        return sim

"""Recorded games to save, and saves that the game itself would never write."""

from pathlib import Path

import msgspec

from game.commands.building import Place
from game.commands.labour import SetSlots
from game.content.loading import load_content
from game.content.map_art import MapArt
from game.storage import saves
from game.storage.packing import SectionReader, compress, join_sections, unpack
from game.storage.playthrough import Playthrough
from game.storage.records import Kind
from tests.scenes import PLENTY, Scene

FIXTURES = Path(__file__).parents[1] / "saves"
HAMLET = """
    S.......L.........X...
    ......................
    ......................
    ......................
    .@.@.W.s..............
    ......................
    ......................
    ......................
    ......................
    ......................
"""


def hamlet(ticks=60):
    """With a house going up, and a raid on the first night."""
    game = Playthrough.begin(Scene.draw(HAMLET, PLENTY | {"bread": 60}), MapArt(16, {}, ()))
    game.sim.do(Place("house", (2, 6), name="home"), SetSlots("home", 2))
    play(game, ticks)
    return game


def play(game, ticks):
    for _ in range(ticks):
        game.sim.step()
        Scene.fight_on(game.sim)


def encoding(game, name="A save"):
    return saves.capture(game, name, Kind.NAMED, saves.Glimpse())


def saved(game, path):
    saves.write(path, encoding(game))
    return path


def read(path):
    return saves.read(path, load_content())


def forge(path, *, version=None, summary=None, body=None, world=None):
    """Each function changes plain data in place. The checksums are made to match."""
    with path.open("rb") as file:
        reader = SectionReader(file)
        head, rest = msgspec.msgpack.decode(reader.next()), msgspec.msgpack.decode(unpack(reader.last(), 1 << 30))
    present = msgspec.json.decode(unpack(rest["world"], 1 << 30))
    if world:
        world(present)
    rest["world"] = compress(msgspec.json.encode(present))
    for change, plain in ((summary, head), (body, rest)):
        if change:
            change(plain)
    path.write_bytes(
        join_sections(version or reader.version, [msgspec.msgpack.encode(head), compress(msgspec.msgpack.encode(rest))])
    )
    return path

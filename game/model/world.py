"""The whole state of a game. Everything else is derived from it."""

import hashlib
from enum import StrEnum

import msgspec

from game.content.grid import Area
from game.model.actors import Monster, Pawn
from game.model.dice import Dice
from game.model.fights import Encounter, Line, Record
from game.model.places import Barrow, Building, Pile
from game.model.tasks import AnyTask
from game.model.transfers import Transfer


class Outcome(StrEnum):
    PLAYING = "playing"
    LOST = "lost"


class World(msgspec.Struct, kw_only=True):
    bounds: Area
    # One byte to a cell, column by column.
    terrain: bytes
    features: bytearray
    dice: Dice
    tick: int = 0
    outcome: Outcome = Outcome.PLAYING

    # Pawns, monsters, buildings, piles and barrows share one run of ids.
    last_id: int = 0
    name_numbers: dict[str, int] = {}
    pawns: dict[int, Pawn] = {}
    monsters: dict[int, Monster] = {}
    buildings: dict[int, Building] = {}
    piles: dict[int, Pile] = {}
    barrows: dict[int, Barrow] = {}

    last_task_id: int = 0
    tasks: dict[int, AnyTask] = {}
    task_history: dict[int, AnyTask] = {}
    # By the id of their haul.
    transfers: dict[int, Transfer] = {}
    # Sites whose work is done and that wait for people to step clear, with who struck the last blow.
    closing: dict[int, str] = {}

    encounter: Encounter | None = None
    crawl: list[Record] = []
    log: list[Line] = []
    truce_until: int = 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def actor(self, actor_id: int) -> Pawn | Monster:
        return self.pawns.get(actor_id) or self.monsters[actor_id]

    def state_hash(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()

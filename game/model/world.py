"""The whole state of a game. Everything else is derived from it."""

import hashlib
from enum import StrEnum

import msgspec

from game.content.dials import Dials
from game.content.grid import Area
from game.content.scenario import Scenario
from game.content.seasons import Season
from game.model.actors import Applicant, Monster, Pawn
from game.model.chronicle import Chronicle
from game.model.defence import Sortie
from game.model.dice import Dice
from game.model.fights import Encounter, Line, Record
from game.model.places import Barrow, Building, Pile, Plot
from game.model.tasks import AnyTask
from game.model.transfers import Transfer
from game.model.upkeep import StandingOrder, Storm


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class World(msgspec.Struct, kw_only=True):
    bounds: Area
    # One byte to a cell, column by column.
    terrain: bytes
    features: bytearray
    dice: Dice
    scenario: Scenario
    tick: int = 0
    outcome: Outcome = Outcome.PLAYING
    # Indexes into the scenario's goals. A goal once met stays met, and a kind once unlocked stays so.
    goals_met: list[int] = []
    unlocked: list[str] = []

    # Rules read these rather than the clock, so that nothing changes between two ticks.
    season: Season = Season.SPRING
    too_late_to_sow: bool = False
    storm: Storm | None = None
    embers: int
    # Since the night began. By day, those of the night before.
    dark_ticks: int = 0

    # Pawns, monsters, buildings, piles and barrows share one run of ids.
    last_id: int = 0
    name_numbers: dict[str, int] = {}
    pawns: dict[int, Pawn] = {}
    monsters: dict[int, Monster] = {}
    buildings: dict[int, Building] = {}
    piles: dict[int, Pile] = {}
    barrows: dict[int, Barrow] = {}
    # By their cell's place in `terrain`.
    plots: dict[int, Plot] = {}
    applicants: list[Applicant] = []

    last_task_id: int = 0
    tasks: dict[int, AnyTask] = {}
    task_history: dict[int, AnyTask] = {}
    # By the id of their pawn.
    transfers: dict[int, Transfer] = {}
    pickups: dict[int, Transfer] = {}
    # Only those that the player has set.
    stock_targets: dict[str, int] = {}
    # Wares that have reached their target, and not yet fallen far enough below it. Sorted.
    plentiful: list[str] = []
    # Those that are switched on. Sorted.
    standing_orders: list[StandingOrder] = []
    # Sites, breaches and bridges whose work is done and that wait for people to step clear, with who finished it.
    closing: dict[int, str] = {}

    # The building at which the fighters gather, if not the beacon.
    muster: int | None = None
    sortie: Sortie | None = None
    relics: list[str] = []
    encounter: Encounter | None = None
    crawl: list[Record] = []
    log: list[Line] = []
    truce_until: int = 0

    chronicle: Chronicle = msgspec.field(default_factory=Chronicle)

    @property
    def dials(self) -> Dials:
        return self.scenario.dials

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def actor(self, actor_id: int) -> Pawn | Monster:
        return self.pawns.get(actor_id) or self.monsters[actor_id]

    def state_hash(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self)).hexdigest()

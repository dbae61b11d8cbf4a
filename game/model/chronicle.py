"""The colony's past, kept for trends, graphs and goals."""

from enum import StrEnum

import msgspec

from game.content.grid import Cell
from game.model.places import Stock


class Pursuit(StrEnum):
    """Where a working hour goes."""

    PRODUCING = "producing"
    BUILDING = "building"
    GATHERING = "gathering"
    HAULING = "hauling"
    WALKING = "walking"
    SOLDIERING = "soldiering"
    AWAY = "away"
    IDLE = "idle"


class PostTime(StrEnum):
    """Where an hour of a workplace's open post goes."""

    WORKING = "working"
    WALKING = "walking"
    CARRYING = "carrying"
    AWAY = "away"
    NO_WORKER = "no_worker"
    NO_GOODS = "no_goods"
    AT_TARGET = "at_target"
    FULL = "full"
    NOTHING_IN_RANGE = "nothing_in_range"
    PAUSED = "paused"
    BROKEN = "broken"
    CUT_OFF = "cut_off"


class Sample(msgspec.Struct):
    tick: int
    people: int
    wares: Stock


class Output(msgspec.Struct):
    made: int = 0
    # In hundredths of a unit: the part of it that is owed to tuning, and what wear has cost.
    gained: int = 0
    lost: int = 0


class Death(msgspec.Struct):
    name: str
    tick: int
    cell: Cell
    cause: str


class Chronicle(msgspec.Struct):
    samples: list[Sample] = []
    # Pawn-ticks, by day.
    hours: dict[int, dict[Pursuit, int]] = {}
    made: Stock = {}
    # What workplaces made, by day and ware.
    output: dict[int, dict[str, Output]] = {}
    # The same by day and building, for the last two days.
    recent_output: dict[int, dict[int, int]] = {}
    # Post-ticks by day and building, for the last two days.
    timesheets: dict[int, dict[int, dict[PostTime, int]]] = {}
    arrivals: int = 0
    kills: int = 0
    deaths: list[Death] = []

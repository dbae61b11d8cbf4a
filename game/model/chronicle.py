"""The colony's past, kept for trends, graphs and goals."""

from enum import StrEnum

import msgspec

from game.model.places import Stock


class Pursuit(StrEnum):
    """Where a working hour goes."""

    PRODUCING = "producing"
    BUILDING = "building"
    GATHERING = "gathering"
    HAULING = "hauling"
    WALKING = "walking"
    AWAY = "away"
    IDLE = "idle"


class Sample(msgspec.Struct):
    tick: int
    people: int
    wares: Stock


class Chronicle(msgspec.Struct):
    samples: list[Sample] = []
    # Pawn-ticks, by day.
    hours: dict[int, dict[Pursuit, int]] = {}
    made: Stock = {}
    arrivals: int = 0
    deaths: list[str] = []

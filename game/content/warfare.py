"""The kinds of things that fight, and that are fought with and for."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from game.content.fields import Count, Definition, Percent, Positive, Share

Cells = Annotated[int, Meta(ge=1, le=10)]
RaidSize = Annotated[int, Meta(ge=0, le=100)]

# What a soldier is trained in, in the order that ties are taught.
AXES = ("attack", "health", "defence")
TOP_LEVEL = 3
FULLY_TRAINED = TOP_LEVEL * len(AXES)


class Entry(Definition, frozen=True, kw_only=True):
    # In a mod: the entry that it takes its other keys from, and its pictures if it has none.
    like: str | None = None


class LevelGain(Definition, frozen=True):
    health: Count
    damage: float
    evasion: Share = 0
    hit_percent: Share = 0


class Stats(Definition, frozen=True):
    health: Positive
    damage: Count
    hit_percent: Share
    move: Cells
    range: Cells = 1
    # Taken from an attacker's chance to hit.
    evasion: Share = 0

    def grown(self, growth: LevelGain, attack: int, health: int, defence: int) -> "Stats":
        if not (attack or health or defence):
            return self
        return Stats(
            self.health + growth.health * health,
            self.damage + int(growth.damage * attack),
            min(100, self.hit_percent + growth.hit_percent * attack),
            self.move,
            self.range,
            self.evasion + growth.evasion * defence,
        )


class Weapon(Entry, frozen=True):
    label: str
    soldier: str
    about: str
    attack_line: str
    stats: Stats
    # It strikes over a wall, and when braced it stops what comes within its range.
    reaches: bool = False


class MonsterKind(Entry, frozen=True):
    """assets/data/monsters.toml says what each key means."""

    label: str
    about: str
    answer: str
    attack_line: str
    death_line: str
    stats: Stats
    threat: Count = 1
    from_day: Positive = 1
    relic: str | None = None
    flies: bool = False
    heavy: bool = False
    loves_light: bool = False
    heals: Count = 0
    pushes: Count = 0
    wrecks: Count = 0
    steals: Count = 0
    drinks: Count = 0
    doom: Count = 0
    splits_into: str | None = None
    summons: str | None = None
    sends: tuple[str, ...] = ()
    guarded_by: tuple[str, ...] = ()

    @property
    def renown(self) -> int:
        return max(1, self.threat)


class Effect(StrEnum):
    CLEAVE = "cleave"
    FLARE = "flare"
    BASH = "bash"
    CHALLENGE = "challenge"
    COMMAND = "command"
    RESCUE = "rescue"
    CHARGE = "charge"
    BIND = "bind"


class Ability(Entry, frozen=True):
    label: str
    about: str
    effect: Effect
    # Rounds from one use to the next.
    cooldown: Positive
    range: Cells = 1
    power: Count = 0


class Relic(Entry, frozen=True):
    label: str
    about: str
    pierces: bool = False
    heals_on_hit: Count = 0
    extra_step_ticks: Annotated[int, Meta(ge=-1, le=0)] = 0
    extra_rings: Annotated[int, Meta(ge=0, le=10)] = 0
    wear_percent: Percent = 100
    fuel_percent: Percent = 100
    work_percent: Percent = 100
    build_percent: Percent = 100
    strength_percent: Percent = 100


class Raids(Definition, frozen=True):
    monsters: tuple[str, ...]
    first_size: RaidSize
    largest_size: RaidSize
    size_per_seal: RaidSize
    great_percent: Percent
    guardians: RaidSize
    guardians_per_seal: RaidSize
    ranks_from: tuple[Positive, ...]
    size_per_raid: RaidSize = 1


class Garrison(Definition, frozen=True):
    """A building that soldiers are posted to: a yard that trains them, or a tower that they shoot from."""

    posts: Annotated[int, Meta(ge=1, le=4)]
    trains: bool = False
    damage: Count = 0
    range: Cells = 1

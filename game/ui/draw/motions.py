"""Short animations that events set off. They belong to the view alone, and no rule waits for them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.content.grid import Area, Cell, Facing, steps_apart
from game.model import events
from game.storage.settings import Settings
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.figure import FLAT, Figure
from game.ui.draw.sprites import Sprite, series, sprite
from game.ui.draw.storm_strikes import BOLT_SIZE, bolt, gust_frames

WALK_SECONDS_PER_CELL = 0.11
STRIKE_SECONDS = 0.36
FLASH_SECONDS = 0.16
BURST_SECONDS = 0.4
NUMBER_SECONDS = 1.1
REMAINS_SECONDS = 15
GUST_SECONDS = 0.9
BOLT_SECONDS = 0.5
BOLTS = 8
# Where in its cell an actor stands.
FEET = (TILE // 2, TILE - 4)


Act = events.Walked | events.Attacked | events.Struck | events.Drank


def feet(cell: Cell, towards: Cell | None = None, part: float = 0) -> Point:
    x, y = Vector2(cell).lerp(towards or cell, part) * TILE + FEET
    return round(x), round(y)


def facing_towards(start: Cell, end: Cell) -> Facing:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if dx and abs(dx) >= abs(dy):
        return Facing.EAST if dx > 0 else Facing.WEST
    return Facing.NORTH if dy < 0 else Facing.SOUTH


class Pose(NamedTuple):
    position: Point
    facing: Facing
    motion: str
    frame: float


@dataclass(frozen=True)
class _Mark:
    began: float
    frames: Sequence[Sprite]
    position: Point
    seconds: float = BURST_SECONDS


@dataclass(frozen=True)
class Number:
    began: float
    text: str
    color: theme.Color
    position: Point


class Motions:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.now = 0.0
        self.numbers: list[Number] = []
        self.acts: dict[str, tuple[float, Act]] = {}
        self.hurt_at: dict[str, float] = {}
        self._bursts: list[_Mark] = []
        self._remains: list[_Mark] = []

    @property
    def reduced(self) -> bool:
        return self._settings.reduce_motion

    @property
    def idle_seconds(self) -> float:
        """The clock of whatever moves only for decoration."""
        return 0 if self.reduced else self.now

    def rise_of(self, number: Number) -> float:
        """From 0 to 1."""
        return 0.5 if self.reduced else (self.now - number.began) / NUMBER_SECONDS

    def update(self, seconds: float) -> None:
        self.now += seconds
        self.acts = {name: act for name, act in self.acts.items() if self.now < act[0] + _duration(act[1])}
        self.hurt_at = {name: at for name, at in self.hurt_at.items() if self.now < at + FLASH_SECONDS}
        self.numbers = [number for number in self.numbers if self.now < number.began + NUMBER_SECONDS]
        self._bursts = [mark for mark in self._bursts if self.now < mark.began + mark.seconds]
        self._remains = [mark for mark in self._remains if self.now < mark.began + REMAINS_SECONDS]

    def notice(self, event: events.Event) -> None:
        match event:
            case events.Walked() | events.Attacked() | events.Drank():
                self.acts[event.actor] = (self.now, event)
            case events.HealthChanged():
                color = theme.LEAF if event.change > 0 else theme.WHITE
                self.numbers.append(Number(self.now, f"{event.change:+}", color, _middle(event.cell)))
                if event.change < 0 and not self.reduced:
                    self.hurt_at[event.actor] = self.now
                self._bursts.append(
                    _Mark(self.now, series("slash.{}" if event.change < 0 else "heal.{}"), _middle(event.cell))
                )
            case events.Died():
                self._puff(Area(*event.cell))
                if event.kind:
                    self._remains.append(_Mark(self.now, [sprite(f"{event.kind}.down")], feet(event.cell)))
            case events.Treated():
                self._bursts.append(_Mark(self.now, series("heal.{}"), _middle(event.cell), GUST_SECONDS))
            case events.Blazed(grave_fire=True):
                self._bursts += [
                    _Mark(self.now, series("doom.{}"), _middle(cell)) for cell in Area(*event.cell).grown(1).cells()
                ]
            case events.Gathered():
                self._puff(Area(*event.cell))
            case events.Mended():
                self._puff(event.area)
            case events.Struck():
                self.acts[event.actor] = (self.now, event)
                self._bursts.append(_Mark(self.now, series("slash.{}"), _middle(event.target_cell)))
            case events.Buffeted() | events.LightningStruck():
                roof = area_rect(event.area).midtop
                self._bursts.append(_Mark(self.now, gust_frames(), roof, GUST_SECONDS))
                if isinstance(event, events.LightningStruck) and not self.reduced:
                    self._bursts.append(_Mark(self.now, [bolt(event.tick % BOLTS)], roof, BOLT_SECONDS))

    @property
    def anyone_walking(self) -> bool:
        return any(isinstance(event, events.Walked) for _, event in self.acts.values())

    def pose(self, name: str) -> Pose:
        began, event = self.acts[name]
        part = min((self.now - began) / _duration(event), 0.999)
        if not isinstance(event, events.Walked):
            lunge = 0.35 * (1 - abs(2 * part - 1)) / max(1, steps_apart(event.cell, event.target_cell))
            lunge *= not (self.reduced or (isinstance(event, events.Attacked) and event.shot))
            position = feet(event.cell, event.target_cell, lunge)
            return Pose(position, facing_towards(event.cell, event.target_cell), "strike", 3 * part)
        step, along = divmod(part * (len(event.path) - 1), 1)
        start, end = event.path[int(step)], event.path[int(step) + 1]
        facing = facing_towards(end, start) if event.thrown else facing_towards(start, end)
        return Pose(feet(start, end, along), facing, "walk", 2 * (step + along))

    def figures(self, view: Rect) -> Iterator[Figure]:
        near = view.inflate(2 * BOLT_SIZE[1], 2 * BOLT_SIZE[1])
        for began, shot in self.acts.values():
            if (
                isinstance(shot, events.Attacked)
                and shot.shot
                and (part := 2 * (self.now - began) / STRIKE_SECONDS - 1) > 0
            ):
                start, end = Vector2(_middle(shot.cell)), Vector2(_middle(shot.target_cell))
                x, y = start.lerp(end, min(part, 1))
                yield Figure(
                    _arrow(round((end - start).as_polar()[1] / 15) * 15), (round(x), round(y)), -FLAT, bright=True
                )
        for mark in self._remains:
            yield Figure(mark.frames[0], mark.position, FLAT + 1)
        for mark in (each for each in self._bursts if near.collidepoint(each.position)):
            age = 0.5 if self.reduced else (self.now - mark.began) / mark.seconds
            shown = mark.frames[min(int(age * len(mark.frames)), len(mark.frames) - 1)]
            yield Figure(shown, mark.position, -FLAT, bright=True)

    def _puff(self, area: Area) -> None:
        if not self.reduced:
            self._bursts += [_Mark(self.now, series("puff.{}"), _middle(cell)) for cell in area.cells()]


def _middle(cell: Cell) -> Point:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 3


def _duration(event: Act) -> float:
    if isinstance(event, events.Walked):
        return WALK_SECONDS_PER_CELL * max(len(event.path) - 1, 2 * event.thrown)
    return STRIKE_SECONDS


@cache
def _arrow(degrees: int) -> Sprite:
    image, middle, half = Surface((13, 13), pygame.SRCALPHA), Vector2(6, 6), Vector2(5, 0).rotate(degrees)
    pygame.draw.line(image, theme.STRAW, middle - half, middle + half)
    pygame.draw.line(image, theme.WHITE, middle + 0.6 * half, middle + half, 2)
    return Sprite(image, (6, 6))

"""Checks a map's objects and turns them into the things that a game starts with."""

import difflib
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from game.content.definitions import BARROW_SIDE, Content
from game.content.errors import BadInputError, as_id, blaming, known_id
from game.content.grid import Area, Cell, Facing
from game.content.maps import BarrowStart, BuildingStart, MonsterStart, PawnStart, PileStart, Start
from game.content.warfare import AXES, TOP_LEVEL

CLASSES = ("pawn", "warden", "building", "pile", "monster", "barrow")
MAX_PILE = 1_000_000
MAX_STRENGTH = 20
MAX_RANK = 2
FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
SOLDIER = "soldier"


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    class_name: str
    position: tuple[float, float]
    properties: dict[str, str]

    def __str__(self) -> str:
        return f"object {self.id} ('{self.name}')" if self.name else f"object {self.id}"

    def text(self, key: str) -> str:
        if key not in self.properties:
            raise BadInputError(f"it needs the property '{key}'")
        return self.properties[key]

    def number(self, key: str, most: int) -> float:
        text = self.text(key)
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not 0 <= value <= most:
            raise BadInputError(f"'{key}' must be a number from 0 to {most:,}, not '{text}'")
        return value

    def whole_number(self, key: str, most: int) -> int:
        if not (value := self.number(key, most)).is_integer():
            raise BadInputError(f"'{key}' must be a whole number, not '{self.text(key)}'")
        return int(value)

    def flag(self, key: str) -> bool:
        if (value := FLAGS.get(as_id(self.properties.get(key, "false")))) is None:
            raise BadInputError(f"'{key}' must be true or false, not '{self.text(key)}'")
        return value


@lru_cache
def is_meant_as_class(text: str) -> bool:
    """Tilesets give their tiles classes for purposes of their own, which are no mistake."""
    return bool(difflib.get_close_matches(as_id(text), CLASSES, cutoff=0.8))


def read_starts(objects: Iterable[MapObject], size: tuple[int, int], content: Content) -> tuple[Start, ...]:
    bounds = Area(0, 0, *size)
    starts = []
    # Names, cells and the Warden's post can each belong to one object only.
    owners: dict[str, MapObject] = {}
    for thing in objects:
        with blaming(thing):
            start = _start(thing, _cell(thing, bounds), content)
            for claim in _claims(start, bounds, content):
                if (owner := owners.setdefault(claim, thing)) is not thing:
                    raise BadInputError(f"{claim} is already taken by {owner}")
        starts.append(start)
    return tuple(starts)


def _cell(thing: MapObject, bounds: Area) -> Cell:
    x, y = thing.position
    if not (0 <= x < bounds.width and 0 <= y < bounds.height):
        raise BadInputError(f"it stands outside the {bounds.width}x{bounds.height} map, at ({x:g}, {y:g})")
    return int(x), int(y)


def _start(thing: MapObject, cell: Cell, content: Content) -> Start:
    match known_id("class", thing.class_name, CLASSES):
        case "building":
            facing = known_id("facing", thing.properties.get("facing", "south"), Facing)
            kind = known_id("building kind", thing.text("kind"), content.buildings)
            wear = thing.number("wear", 1) if "wear" in thing.properties else None
            return BuildingStart(thing.name, cell, kind, Facing(facing), wear, thing.flag("damaged"))
        case "pile":
            ware = known_id("ware", thing.text("ware"), content.wares)
            return PileStart(cell, ware, thing.whole_number("count", MAX_PILE))
        case "monster":
            return MonsterStart(thing.name, cell, known_id("monster kind", thing.text("kind"), content.monsters))
        case "barrow":
            monster = thing.properties.get("monster")
            strength = thing.number("strength", MAX_STRENGTH) if "strength" in thing.properties else 1
            return BarrowStart(thing.name, cell, monster and known_id("monster", monster, content.monsters), strength)
        case class_name:
            names = filter(str.strip, re.split("[,;\n]", thing.properties.get("traits", "")))
            traits = tuple(dict.fromkeys(known_id("trait", name.strip(), content.traits) for name in names))
            warden = class_name == "warden"
            soldiering = (None, ()) if warden else _weapon_and_levels(thing, content)
            return PawnStart(thing.name, cell, warden, *_trade_and_rank(thing, content), traits, *soldiering)


def _weapon_and_levels(thing: MapObject, content: Content) -> tuple[str | None, tuple[int, ...]]:
    levels = tuple(thing.whole_number(axis, TOP_LEVEL) if axis in thing.properties else 0 for axis in AXES)
    if as_id(thing.properties.get("trade", "")) != SOLDIER:
        if any(levels):
            raise BadInputError("'attack', 'defence' and 'health' need the trade 'soldier'")
        return None, ()
    return known_id("weapon", thing.properties.get("weapon", next(iter(content.weapons))), content.weapons), levels


def _trade_and_rank(thing: MapObject, content: Content) -> tuple[str | None, int]:
    text = thing.properties.get("trade", "0")
    trade = None if text == "0" else known_id("trade", text, (*content.trades, SOLDIER))
    if trade is None or trade == SOLDIER:
        if "rank" in thing.properties and thing.whole_number("rank", MAX_RANK) and trade is None:
            raise BadInputError("a 'rank' needs a 'trade'")
        return None, 0
    return trade, thing.whole_number("rank", len(content.trades[trade]) - 1) if "rank" in thing.properties else 0


def _claims(start: Start, bounds: Area, content: Content) -> list[str]:
    if isinstance(start, PileStart):
        return []
    claims = [f"the name '{start.name}'"] if start.name else []
    if isinstance(start, PawnStart) and start.warden:
        claims.append("the Warden's post")
    elif isinstance(start, BarrowStart):
        claims += [f"cell {cell}" for cell in Area(*start.cell, BARROW_SIDE, BARROW_SIDE).cells()]
    elif isinstance(start, BuildingStart):
        area = content.buildings[start.kind].footprint(start.cell, start.facing)
        if not bounds.covers(area):
            raise BadInputError(f"its {area.width}x{area.height} footprint at {start.cell} runs off the map")
        claims += [f"cell {cell}" for cell in area.cells()]
    return claims

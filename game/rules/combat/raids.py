"""The raid calendar. A raid follows from the day and the barrows, so what the morning announces is what comes."""

from itertools import cycle
from typing import NamedTuple

from game.content.grid import Cell, Facing
from game.model import events
from game.model.clock import NIGHTFALL, day_of, night_is_ending, since_dawn
from game.model.places import Barrow
from game.rules.combat.mischief import get_away
from game.rules.combat.monsters import add_band
from game.rules.game import Game

FIRST_REGULAR_DAY = 4


class Raid(NamedTuple):
    day: int
    barrow: Barrow
    kinds: list[str]
    great: bool


def mouth_of(barrow: Barrow) -> Cell:
    return barrow.area.entrance(Facing.SOUTH)


def sealed_count(game: Game) -> int:
    return sum(barrow.sealed for barrow in game.world.barrows.values())


def rank_on(game: Game, day: int) -> int:
    """Of whatever comes out of a barrow. It keeps raids a danger to trained soldiers."""
    reached = sum(day >= first for first in game.world.scenario.raids.ranks_from)
    return min(reached, len(game.content.colony.monster_ranks))


def kinds_sent(game: Game, barrow: Barrow) -> tuple[str, ...]:
    if barrow.monster is None:
        return game.world.scenario.raids.monsters
    return game.content.monsters[barrow.monster].sends or (barrow.monster,)


def band_of(game: Game, kinds: list[str], size: int) -> list[str]:
    """The kinds in turn, while they fit into the size. There is always one."""
    threats = {kind: max(1, game.content.monsters[kind].threat) for kind in kinds}
    band: list[str] = []
    for kind in cycle(kinds if size > 0 else ()):
        if threats[kind] <= size or not band:
            band.append(kind)
            size -= threats[kind]
        if size < min(threats.values()):
            break
    return band


def raid_on(game: Game, day: int) -> Raid | None:
    """On the first night, on even nights from the fourth, and at each season's end. It is one band, from each barrow
    in turn, with monsters from all that are awake."""
    world, raids = game.world, game.world.scenario.raids
    great = day >= FIRST_REGULAR_DAY and day % world.dials.season_days == 0
    if not (day == 1 or great or (day >= FIRST_REGULAR_DAY and day % 2 == 0)):
        return None
    sent = {
        each.id: kinds_sent(game, each) for each in world.barrows.values() if not each.sealed and each.strength_percent
    }
    due = {
        barrow: [kind for kind in kinds if game.content.monsters[kind].from_day <= day]
        for barrow, kinds in sent.items()
    }
    awake = [(barrow, kinds) for barrow, kinds in (due if any(due.values()) else sent).items() if kinds]
    if not awake:
        return None
    number = max(0, day // 2 - 1)
    first = number % len(awake)
    source = world.barrows[awake[first][0]]
    size = min(
        raids.first_size + raids.size_per_raid * number + raids.size_per_seal * sealed_count(game), raids.largest_size
    )
    size = size * (raids.great_percent if great else 100) // 100
    kinds = list(dict.fromkeys(kind for _, each in awake[first:] + awake[:first] for kind in each))
    band = band_of(game, kinds, -(-size * source.strength_percent // 100))
    return Raid(day, source, band, great and raids.great_percent > 100) if band else None


def next_raid(game: Game) -> Raid | None:
    """Tonight's, until night has fallen."""
    first = day_of(game.world.tick) + (since_dawn(game.world.tick) > NIGHTFALL)
    return next(filter(None, (raid_on(game, day) for day in range(first, first + FIRST_REGULAR_DAY))), None)


def let_loose(game: Game, raid: Raid) -> None:
    if band := add_band(game, raid.kinds, mouth_of(raid.barrow), rank_on(game, raid.day), raider=True):
        game.events.append(events.RaidBegan(game.world.tick, raid.barrow.name, mouth_of(raid.barrow), len(band)))


def send_raiders_home(game: Game) -> None:
    for raider in [each for each in game.world.monsters.values() if each.raider]:
        get_away(game, raider, for_good=True)


def open_and_close_barrows(game: Game) -> None:
    world, minute = game.world, since_dawn(game.world.tick)
    if night_is_ending(world.tick):
        send_raiders_home(game)
    elif minute in (0, NIGHTFALL) and (raid := raid_on(game, day_of(world.tick))):
        if minute:
            let_loose(game, raid)
        else:
            game.events.append(events.RaidAnnounced(world.tick, raid.barrow.name, raid.kinds, raid.great))

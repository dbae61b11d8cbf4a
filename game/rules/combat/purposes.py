"""What a monster is after while nobody stands in its way. Real time and turns both ask here."""

from collections.abc import Iterable
from itertools import chain

from game.content.definitions import Passage
from game.content.grid import Cell, distance
from game.model.actors import Monster
from game.model.fights import Aim, Intent
from game.model.places import Building
from game.rules.combat.mischief import plunder
from game.rules.combat.ranges import network_of
from game.rules.game import Game


def errand_of(game: Game, monster: Monster) -> Intent | None:
    """What its kind wants more than blood, if that is to be had. A barrow's guardians want only blood."""
    kind, layout = game.content.monsters[monster.kind], game.layout
    if monster.guards:
        return None
    if monster.loot:
        return _through_gates(game, monster, [(monster.haunt, Intent(Aim.FLEE, cell=monster.haunt))])
    if kind.steals:
        return _at_buildings(
            game, monster, Aim.STEAL, (each for each in layout.stores.values() if plunder(game, each, 1))
        )
    if kind.drinks:
        burning = [each for each in layout.lights.values() if each.fire and each.fire.lit]
        return _at_buildings(
            game, monster, Aim.DRINK, [each for each in burning if each.id in layout.beacons] or burning
        )
    return _wreckage(game, monster) if kind.wrecks else None


def purpose_of(game: Game, monster: Monster) -> Intent:
    """Its errand, or the nearest person out of doors. Failing that, raiders make for the light and others for home."""
    if errand := errand_of(game, monster):
        return errand
    people = sorted(
        (pawn for pawn in game.world.pawns.values() if pawn.exposed), key=lambda pawn: distance(monster.cell, pawn.cell)
    )
    lights = [game.layout.door(beacon) for beacon in game.layout.beacons.values() if monster.raider]
    wants = chain(
        ((pawn.cell, Intent(Aim.STRIKE, pawn.id)) for pawn in people),
        ((cell, Intent(Aim.ROAM, cell=cell)) for cell in lights),
    )
    home = [(monster.haunt, Intent(Aim.ROAM, cell=monster.haunt))]
    way_in = _through_gates(game, monster, wants) or (_through_walls(game, monster, lights[0]) if lights else None)
    return way_in or _through_gates(game, monster, home) or Intent(Aim.ROAM)


def _through_walls(game: Game, monster: Monster, goal: Cell) -> Intent | None:
    """Or a few logs with no gate in them would keep a whole raid at home. A thick wall is broken a layer at a time."""
    kinds = (name for name, kind in game.content.buildings.items() if kind.leaves_rubble and kind.solid)
    walls = [each for kind in kinds for each in game.layout.of_kind[kind].values()]
    return _best_breach(game, monster, walls, goal) or _best_breach(game, monster, walls, goal, parting=False)


def _through_gates(game: Game, monster: Monster, wants: Iterable[tuple[Cell, Intent]]) -> Intent | None:
    """The first of them that it can get to, or the gate that is in the way of that."""
    for cell, intent in wants:
        if network_of(game, monster).connects(monster.cell, cell):
            return intent
        if game.routes.pawns.connects(monster.cell, cell):
            gates = (each for each in game.layout.systems.values() if game.kind_of(each).passage is Passage.PAWNS)
            if breach := _best_breach(game, monster, gates, cell):
                return breach
    return None


def _best_breach(
    game: Game, monster: Monster, barriers: Iterable[Building], goal: Cell, *, parting: bool = True
) -> Intent | None:
    """If `parting`, one with ground behind it that the monster cannot yet walk to."""
    walkers, here = game.routes.walkers, game.routes.walkers.region(monster.cell)
    in_reach = (
        each
        for each in barriers
        if each.usable
        and here in (sides := walkers.by_region(each.area.beside()))
        and (len(sides) > 1 or not parting or each.id in game.layout.systems)
    )
    best = min(
        in_reach,
        key=lambda each: distance(monster.cell, each.area.centre) + distance(each.area.centre, goal),
        default=None,
    )
    return Intent(Aim.BATTER, best.id) if best else None


def _at_buildings(game: Game, monster: Monster, aim: Aim, buildings: Iterable[Building]) -> Intent | None:
    nearest = sorted(buildings, key=lambda each: distance(monster.cell, each.area.centre))
    return _through_gates(game, monster, ((game.layout.door(each), Intent(aim, each.id)) for each in nearest))


def _wreckage(game: Game, monster: Monster) -> Intent | None:
    """The nearest building that may be lost, through a wall if that is in the way. The hall and the beacon stand."""
    standing = [each for each in game.world.buildings.values() if each.usable and not game.kind_of(each).permanent]
    prizes = [game.layout.door(each) for each in standing if not game.kind_of(each).leaves_rubble]
    prizes = prizes or [pawn.cell for pawn in game.world.pawns.values() if pawn.exposed]
    if not prizes:
        return None
    goal = min(prizes, key=lambda cell: distance(monster.cell, cell))
    barriers = (
        each for each in standing if game.kind_of(each).leaves_rubble and game.kind_of(each).passage is not Passage.ALL
    )
    if not game.routes.walkers.connects(monster.cell, goal) and (breach := _best_breach(game, monster, barriers, goal)):
        return breach
    return _at_buildings(game, monster, Aim.BATTER, (each for each in standing if not game.kind_of(each).leaves_rubble))

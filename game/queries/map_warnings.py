"""What would spoil play on a map that is otherwise valid."""

from collections.abc import Iterator

import numpy as np

from game.content.grid import Feature, Terrain
from game.model.clock import NIGHT_TICKS
from game.queries.prospects import Prospects
from game.queries.wording import counted
from game.rules.colony.goals import is_locked
from game.rules.combat.raids import mouth_of
from game.rules.game import Game

# Of each sort.
MOST_LISTED = 5


def warnings(game: Game) -> list[str]:
    """Of a game that has just been founded. What takes only a bridge, felling or demolition is in reach."""
    if not game.world.pawns:
        return ["Nobody lives here. Add a warden and some pawns."]
    prospects, lines = Prospects(game), []
    for sort in (_goals, _beacons, _livelihood, _people, _barrows, _doors, _ore, _piles, _unlocks):
        found = list(sort(game, prospects))
        lines += found[:MOST_LISTED]
        if len(found) > MOST_LISTED:
            lines.append(f"And {len(found) - MOST_LISTED:,} more like that.")
    return lines


def _goals(game: Game, prospects: Prospects) -> Iterator[str]:
    for goal in game.world.scenario.goals:
        late = goal.day and goal.by_day and goal.day > goal.by_day + 1
        if cause := "its `day` comes after its `by_day`" if late else next(prospects.obstacles(goal), None):
            yield f"The goal '{goal.text}' can never be met: {cause}."


def _unlocks(game: Game, prospects: Prospects) -> Iterator[str]:
    for kind, condition in game.world.scenario.unlocks.items():
        if is_locked(game, kind) and (cause := next(prospects.obstacles(condition), None)):
            yield f"The {game.content.buildings[kind].label.lower()} can never be unlocked: {cause}."


def _beacons(game: Game, prospects: Prospects) -> Iterator[str]:
    for beacon in game.layout.beacons.values():
        fuel = game.kind_of(beacon).fuel
        if sum(prospects.held[ware] * ticks for ware, ticks in fuel.items()) < NIGHT_TICKS:
            night = " or ".join(game.content.wares[ware].counted(-(-NIGHT_TICKS // fuel[ware])) for ware in fuel)
            yield f"{beacon.name} has no fuel for its first night. Add a pile of at least {night}."


def _livelihood(game: Game, prospects: Prospects) -> Iterator[str]:
    content = game.content
    wood, stone = (content.gatherables[feature].ware for feature in (Feature.TREE, Feature.BOULDER))
    if not prospects.has_near(Feature.TREE) and not _is_made_already(game, prospects, wood):
        yield "There is no wood in reach. Paint some trees."
    wild = prospects.has_near(Feature.BERRIES) or prospects.has_near(Terrain.WATER)
    if not wild and not any(_is_made_already(game, prospects, food) for food in content.foods):
        yield "There is no food in reach. Paint berry bushes, or water to fish in."
    if not any(prospects.held[food] for food in content.foods):
        yield "There is nothing to eat on the first day. Add a pile of food."
    if not prospects.can_have(stone):
        yield "There is no stone in reach, and a house takes some. Paint boulders or rock."


def _is_made_already(game: Game, prospects: Prospects, ware: str) -> bool:
    return ware in prospects.makeable and not prospects.standing.isdisjoint(game.content.makers[ware])


def _people(game: Game, prospects: Prospects) -> Iterator[str]:
    pawns = list(game.world.pawns.values())
    regions = [prospects.regions.item(pawn.cell) for pawn in pawns]
    home = np.bincount(regions).argmax()
    for pawn, region in zip(pawns, regions, strict=True):
        if region != home:
            yield f"{pawn.name}, at {pawn.cell}, is cut off from the others."
    can_fight = any(pawn.warden or pawn.weapon for pawn in pawns) or prospects.can_have(game.content.colony.arms)
    if (game.world.barrows or game.world.monsters) and not can_fight:
        yield "Nobody can fight the monsters. Add a warden, a soldier or a pile of arms."


def _barrows(game: Game, prospects: Prospects) -> Iterator[str]:
    for barrow in game.world.barrows.values():
        if not prospects.can_seal(barrow):
            yield f"Nobody can reach the mouth of {barrow.name}, at {mouth_of(barrow)}."


def _doors(game: Game, prospects: Prospects) -> Iterator[str]:
    for building in game.world.buildings.values():
        if (door := building.entrance) is None:
            continue
        if not prospects.can_get_to(building.area):
            yield f"Nobody can reach the door of {building.name}, at {door}."
        elif not prospects.reaches([door]) or not (game.routes.pawns.is_open(door) or game.land.obstacle_at(door)):
            yield f"The door of {building.name}, at {door}, is blocked. Move it, or change its `facing`."


def _ore(game: Game, prospects: Prospects) -> Iterator[str]:
    if len(lost := np.argwhere((game.routes.features == Feature.ORE) & ~prospects.near)):
        yield f"Nobody can reach {counted(len(lost), 'cell')} of ore, starting at {tuple(lost[0].tolist())}."


def _piles(game: Game, prospects: Prospects) -> Iterator[str]:
    for pile in game.world.piles.values():
        if not prospects.reaches([pile.cell]):
            yield f"Nobody can reach the pile of {game.content.wares[pile.ware].many} at {pile.cell}."

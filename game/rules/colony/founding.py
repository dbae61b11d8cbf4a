"""Starts a game from a map."""

from game.content.definitions import Content
from game.content.dials import as_wear
from game.content.errors import BadInputError
from game.content.grid import Area, Cell, Feature
from game.content.maps import BarrowStart, BuildingStart, GameMap, MonsterStart, PawnStart, PileStart
from game.model.dice import Dice
from game.model.places import Barrow, Building
from game.model.world import World
from game.rules.colony.goals import area_named, check_unlocks
from game.rules.colony.numbering import numbered_name
from game.rules.colony.people import add_pawn
from game.rules.colony.seasons import turn_the_year
from game.rules.colony.sites import commission
from game.rules.combat.monsters import add_monster
from game.rules.combat.ranges import network_for
from game.rules.game import Game
from game.rules.labour.jobs import JOBS
from game.rules.routes.network import Network


def found_world(game_map: GameMap, content: Content, seed: int) -> World:
    world = World(
        bounds=Area(0, 0, *game_map.size),
        terrain=game_map.terrain.tobytes(),
        features=bytearray(game_map.features.tobytes()),
        dice=Dice(seed),
        scenario=game_map.scenario,
        embers=game_map.scenario.dials.embers,
    )
    # The ground is settled first, so that the second game's routes know of every building.
    _raise_buildings(Game(world, content, JOBS), game_map)
    _bring_the_rest(Game(world, content, JOBS), game_map)
    return world


def _raise_buildings(game: Game, game_map: GameMap) -> None:
    given = {getattr(start, "name", "") for start in game_map.starts}

    def fresh_name(label: str) -> str:
        while (name := numbered_name(game, label)) in given:
            pass
        return name

    world = game.world
    for start in game_map.starts:
        if isinstance(start, BuildingStart):
            kind = game.content.buildings[start.kind]
            area = kind.footprint(start.cell, start.facing)
            building = Building(
                id=world.new_id(),
                name=start.name or fresh_name(kind.label),
                kind=start.kind,
                area=area,
                facing=start.facing,
                entrance=area.entrance(start.facing) if kind.entrance else None,
                built=True,
                wear=as_wear(world.dials.new_wear if start.wear is None else start.wear),
                damaged=start.damaged,
            )
            game.layout.add_building(building)
            under = game.routes.features[area.slices]
            under[under != Feature.ORE] = Feature.NONE
        elif isinstance(start, BarrowStart):
            barrow = Barrow(
                id=world.new_id(),
                name=start.name or fresh_name("Barrow"),
                cell=start.cell,
                monster=start.monster,
                strength_percent=round(100 * start.strength),
            )
            world.barrows[barrow.id] = barrow
            game.routes.features[barrow.area.slices] = Feature.NONE


def _bring_the_rest(game: Game, game_map: GameMap) -> None:
    def standing_room(network: Network, cell: Cell) -> Cell:
        if (found := network.nearest_open(cell)) is None:
            raise BadInputError(f"{game_map.path}: there is no open ground for the object at {cell} to stand on")
        return found

    for building in game.world.buildings.values():
        commission(game, building)
    # Those with names come first, so that no name is made up that the map goes on to use.
    for start in sorted(game_map.starts, key=lambda start: not getattr(start, "name", "")):
        if isinstance(start, PawnStart):
            cell, trade, rank = standing_room(game.routes.pawns, start.cell), start.trade, start.rank
            add_pawn(
                game,
                cell,
                start.name,
                warden=start.warden,
                trade=trade,
                rank=rank,
                traits=start.traits,
                weapon=start.weapon,
                levels=start.levels,
            )
        elif isinstance(start, MonsterStart):
            add_monster(game, start.kind, standing_room(network_for(game, start.kind), start.cell), start.name)
        elif isinstance(start, PileStart) and start.count:
            _stock(game, start)
    scenario = game.world.scenario
    for name in (each.reach for each in (*scenario.goals, *scenario.unlocks.values()) if each.reach):
        if area_named(game, name) is None:
            raise BadInputError(f"{game_map.path}: its scenario asks for a way to '{name}', and nothing is called that")
    turn_the_year(game, 0)
    check_unlocks(game, 0)


def _stock(game: Game, pile: PileStart) -> None:
    """A pile on a store's footprint is that store's stock."""
    building = game.layout.building_at.get(pile.cell)
    if building and game.kind_of(building).store:
        game.goods.store(building, pile.ware, pile.count)
    elif game.layout.is_claimed(pile.cell):
        game.goods.drop(pile.cell, pile.ware, pile.count)
    else:
        game.goods.pile_up(pile.cell, pile.ware, pile.count)

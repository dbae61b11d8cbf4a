"""Buildings that could never work on this map, for want of the ground that they or their supplies need."""

from game.content.definitions import Place
from game.content.grid import Feature, Terrain
from game.queries.wording import listed
from game.rules.game import Game


def dead_end(game: Game, name: str) -> str:
    """Why, or nothing. It is cheap enough for every piece of advice, as it does not ask what people can reach."""
    kind = game.content.buildings[name]
    if ground := _missing_ground(game, kind.place):
        return f"This map has no {ground}."
    inputs = {ware for recipe in (kind.work.recipes if kind.work else ()) for ware in recipe.inputs}
    wanted = (ware for ware in game.content.wares if ware in kind.cost or ware in inputs)
    if lacked := {ware: ground for ware in wanted if (ground := _ground_lacked_for(game, ware, frozenset()))}:
        wares = listed(game.content.wares[ware].many for ware in lacked)
        return f"It needs {wares}, and this map has no {next(iter(lacked.values()))}."
    return ""


def _missing_ground(game: Game, place: Place) -> str:
    routes = game.routes
    if place is Place.ORE and not (routes.features == Feature.ORE).any():
        return "ore seam"
    return "water" if place is Place.SHORE and not (routes.terrain == Terrain.WATER).any() else ""


def _ground_lacked_for(game: Game, ware: str, waiting: frozenset[str]) -> str:
    """Nothing if there is some in stock, or any way to get more. `waiting` are the wares that it would go to make."""
    content = game.content
    if ware in waiting or game.goods.in_stock(ware) or any(each.ware == ware for each in content.gatherables.values()):
        return ""
    lacks = []
    for name in content.makers[ware]:
        kind = content.buildings[name]
        ground = "" if game.layout.of_kind[name] else _missing_ground(game, kind.place)
        for recipe in (each for each in (kind.work.recipes if kind.work else ()) if ware in each.outputs):
            upstream = (_ground_lacked_for(game, each, waiting | {ware}) for each in recipe.inputs)
            lacks.append(ground or next(filter(None, upstream), ""))
    return lacks[0] if lacks and all(lacks) else ""

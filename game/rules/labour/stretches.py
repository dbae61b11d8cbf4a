"""A dragged run that cannot all be supplied is fetched for and built a stretch at a time, by the same crew."""

from game.content.definitions import BuildingKind
from game.model.places import Building
from game.model.tasks import LOAD_UNITS, ClearTask, ConstructionTask, HaulTask
from game.rules.game import Game

# A stretch is as many cells as this much material makes.
STRETCH_UNITS = 2 * LOAD_UNITS


def has_its_materials(game: Game, site: Building) -> bool:
    return all(site.stock.get(ware, 0) >= count for ware, count in game.kind_of(site).cost.items())


def next_stretch(game: Game, task: ConstructionTask) -> list[Building]:
    """The sites to fetch for now: all of them if there are the goods, and else one stretch."""
    sites = [game.world.buildings[piece] for piece in task.effort]
    lacking = [site for site in sites if not has_its_materials(game, site)]
    if len(lacking) < 2:
        return lacking
    supplied = task.pieces_done + len(sites) - len(lacking)
    if not any(isinstance(child, ClearTask) for child in game.tasks.children(task)):
        # What lies beyond an island can be supplied only once the bridge gets there.
        lacking = [site for site in lacking if game.layout.approaches(site)] or lacking
    # A load goes to the nearest cells, whichever it was asked for. Those that have had part of one come first.
    lacking.sort(key=lambda site: not site.stock)
    cost = game.kind_of(sites[0]).cost
    if all(_to_be_had(game, task, lacking, ware) >= count * len(lacking) for ware, count in cost.items()):
        return lacking
    length = stretch_length(game.kind_of(sites[0]))
    return lacking[: length - supplied % length]


def stretch_length(kind: BuildingKind) -> int:
    return max(1, STRETCH_UNITS // max(kind.cost.values()))


def is_all_asked_for(game: Game, task: ConstructionTask) -> bool:
    sites = [game.world.buildings[piece] for piece in task.effort]
    asked = sum(child.count for child in game.tasks.children(task) if isinstance(child, HaulTask))
    delivered = sum(count for site in sites for count in site.stock.values())
    return asked + delivered >= len(sites) * sum(game.kind_of(sites[0]).cost.values())


def _to_be_had(game: Game, task: ConstructionTask, sites: list[Building], ware: str) -> int:
    carriers = (pawn for child in game.tasks.children(task) for pawn in child.assignees)
    loads = filter(None, map(game.world.transfers.get, carriers))
    in_hand = sum(load.count for load in loads if load.picked_up and load.ware == ware)
    return game.goods.in_stock(ware) + in_hand + sum(site.stock.get(ware, 0) for site in sites)

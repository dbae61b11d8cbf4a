"""The slow and obvious ways to work out what the game keeps in caches."""

from collections import Counter
from itertools import groupby

import numpy as np

from game.content.grid import distance
from game.rules.economy.requests import Precedence
from game.rules.economy.supplies import Supply
from game.rules.routes.regions import label_regions


def _spare(sim):
    for pile in sim.world.piles.values():
        yield pile.id, pile.ware, pile.count, pile.cell
    for building in sim.world.buildings.values():
        for ware, count in building.stock.items():
            if sim.goods.is_spare(building, ware):
                yield building.id, ware, count, sim.layout.door(building)


def supplies(sim):
    reserved = Counter()
    for transfer in (*sim.world.transfers.values(), *sim.world.pickups.values()):
        reserved[transfer.source, transfer.ware] += transfer.count * (not transfer.picked_up)
    return sorted(
        Supply(holder, ware, free, cell, sim.routes.pawns.region(cell))
        for holder, ware, count, cell in _spare(sim)
        if (free := count - reserved[holder, ware])
    )


def stock(sim):
    counts, peopled = Counter(), sim.layout.peopled_regions
    for _, ware, count, cell in _spare(sim):
        counts[ware] += count * (not peopled or sim.routes.pawns.region(cell) in peopled)
    for load in sim.world.transfers.values():
        if load.picked_up and load.bound_for_stock:
            counts[load.ware] += load.count * sim.goods.is_spare(sim.world.buildings[load.destination], load.ware)
    return counts


def match(requests, supplies):
    """By haul, the holders that it draws on, with how much."""
    left, shares = {supply: supply.count_free for supply in supplies}, {}

    def pool(region, ware):
        return [each for each, count in left.items() if count and (each.region, each.ware) == (region, ware)]

    def total(region, ware):
        return sum(left[each] for each in pool(region, ware))

    def place(request):
        return max(request.places, key=lambda each: total(each[0], request.ware))

    def can_be_met(job):
        wanted = Counter()
        for request in job:
            wanted[place(request)[0], request.ware] += request.count_wanted
        return all(total(*key) >= count for key, count in wanted.items())

    def serve(request):
        region, cell = place(request)
        wanted = request.count_wanted if total(region, request.ware) >= request.least else 0
        while wanted and (choices := pool(region, request.ware)):
            best = min(choices, key=lambda each: (left[each] < wanted, distance(cell, each.cell), each.holder))
            count = min(wanted, left[best])
            shares.setdefault(request.haul, []).append((best.holder, count))
            left[best], wanted = left[best] - count, wanted - count

    def lifted(request):
        rivals = [each.rank for each in requests if (each.ware, each.precedence) == (request.ware, Precedence.UPKEEP)]
        if request.precedence is Precedence.BEACON and min(rivals, default=0) < request.rank:
            return request._replace(rank=min(rivals), precedence=Precedence.RESERVE)
        return request

    for (_, precedence), equals in groupby(sorted(map(lifted, requests)), key=lambda request: request[:2]):
        starved = []
        for job in (list(loads) for _, loads in groupby(equals, key=lambda request: request.job)):
            if precedence is Precedence.SITE and not can_be_met(job):
                starved += job
            else:
                for request in job:
                    serve(request)
        for request in starved:
            serve(request)
    return shares


def nearest_roof(sim, cell, homes_only):
    layout = sim.layout
    groups = [layout.shelters] if homes_only else [layout.shelters, layout.stores, layout.workplaces]
    roofs = [each for group in groups for each in group.values() if each.usable]
    near = [each for each in roofs if sim.routes.pawns.connects(cell, layout.door(each))]
    return min(near, key=lambda each: distance(cell, layout.door(each)), default=None)


def pockets(sim, site):
    """The cells that closing it would part from the side that is kept, by a look at the whole map."""
    network = sim.routes.pawns
    if not network.could_split(site.area):
        return set()
    is_open = network.cost > 0
    is_open[site.area.slices] = False
    labels = label_regions(is_open)
    pieces = list(dict.fromkeys(labels[cell] for cell in site.area.beside() if network.is_open(cell)))
    doors = [cell for cell, owners in sim.layout.entrances.items() if owners and site.built and network.is_open(cell)]
    pieces.remove(
        max(pieces, key=lambda piece: (sum(labels[door] == piece for door in doors), (labels == piece).sum()))
    )
    return {(x, y) for x, y in np.argwhere(np.isin(labels, pieces)).tolist()}

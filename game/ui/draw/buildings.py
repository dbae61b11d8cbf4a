"""Figures for buildings and their sites."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect

from game.content.definitions import Passage, Place
from game.content.grid import SIDES, Area, Cell, Facing, Terrain
from game.content.seasons import Season
from game.model.places import Building
from game.model.upkeep import Tier
from game.queries import goods, upkeep, work
from game.simulation import Simulation
from game.ui.camera import area_rect
from game.ui.draw import decay
from game.ui.draw.chunks import by_columns
from game.ui.draw.figure import FLAT, Figure, luck_of, shadow_of
from game.ui.draw.loose_things import heap_of
from game.ui.draw.sprites import (
    Sprite,
    decayed,
    faded,
    in_season,
    optional_sprite,
    series,
    sprite,
    under_snow,
)

WORK_FPS = 5
CROSSABLE_ALPHA = 180
# Of a building, and of a piece of road.
VARIANTS, RUN_VARIANTS = 3, 6
# Sides that a piece joins on, as bits.
NORTH, UPRIGHT, LEVEL = 0b0001, 0b0101, 0b1010
_LOOKS = {Tier.WORN: decay.worn, Tier.DAMAGED: decay.broken}


class Circumstances(NamedTuple):
    dark: bool
    # For whatever turns.
    seconds: float
    cells_with_people: Callable[[], set[Cell]]


def finished_name(
    sim: Simulation, kind_id: str, cell: Cell, facing: Facing, also: frozenset[Cell] = frozenset()
) -> str:
    """The sprite of a finished building. `also` are cells to join up with as if they were built."""
    kind = sim.content.buildings[kind_id]
    joined = 0
    for bit, (dx, dy) in enumerate(SIDES if kind.joins else ()):
        near = (cell[0] + dx, cell[1] + dy)
        other = sim.layout.building_at.get(near)
        # A wall that ran on up to a breach behind it would hide the gap.
        gap = other and other.damaged and kind.solid and dy
        if near in also or (other and other.kind in kind.joins and (other.built or not kind.dragged) and not gap):
            joined |= 1 << bit
        elif kind.place is Place.WATER and sim.world.bounds.holds(near):
            joined |= (sim.routes.terrain.item(near) != Terrain.WATER) << bit
    if kind.solid and joined == UPRIGHT and _is_gate(sim, (cell[0], cell[1] - 1)):
        # Likewise a gate's doors.
        joined &= ~NORTH
    if kind.dragged:
        name = f"{kind_id}.{joined}"
        variant = f"{name}.v{luck_of(cell) % RUN_VARIANTS}"
        return variant if optional_sprite(variant) else name
    # A gate turns to fit its wall.
    upright, level = joined & UPRIGHT, joined & LEVEL
    if bool(upright) != bool(level):
        facing = Facing.EAST if upright else Facing.SOUTH
    name = f"{kind_id}.{facing}"
    variant = f"{name}.v{luck_of(cell) % VARIANTS}"
    return variant if optional_sprite(variant) else name


def _is_gate(sim: Simulation, cell: Cell) -> bool:
    building = sim.layout.building_at.get(cell)
    return building is not None and sim.kind_of(building).passage is Passage.PAWNS


def finished_sprite(sim: Simulation, building: Building) -> Sprite:
    """As new, and at rest."""
    shown = sprite(finished_name(sim, building.kind, building.area[:2], building.facing))
    return under_snow(shown) if sim.world.season is Season.WINTER else shown


def stages_of(kind_id: str, facing: Facing) -> tuple[Sprite, ...]:
    """A small thing's stages look the same from every side."""
    return series(f"{kind_id}.{facing}.stage{{}}") or series(f"{kind_id}.stage{{}}")


def buildings_in(sim: Simulation, area: Area) -> list[Building]:
    """Those whose first cell is there."""
    at = sim.layout.building_at
    return [each for cell in filter(at.__contains__, by_columns(area)) if (each := at[cell]).area[:2] == cell]


def building_figures(sim: Simulation, building: Building, now: Circumstances) -> Iterator[Figure]:
    """All of it that changes no faster than a mill's sails."""
    rect = area_rect(building.area)
    return _finished(sim, building, rect, now) if building.built else _site(sim, building, rect)


def _finished(sim: Simulation, building: Building, rect: Rect, now: Circumstances) -> Iterator[Figure]:
    kind, cell = sim.kind_of(building), (building.area.x, building.area.y)
    name = finished_name(sim, building.kind, cell, building.facing)
    if kind.passage is Passage.ALL:
        shown = decayed(sprite(name), decay.potholed) if building.damaged else sprite(name)
        shown = shown if kind.place is Place.WATER else in_season(shown, sim.world.season, ground=True)
        yield Figure(shown, rect.topleft, FLAT - 1, building.id)
        return
    if building.damaged and kind.leaves_rubble:
        yield Figure(decayed(sprite(name), decay.breached), rect.topleft, rect.top + 1, building.id)
        return
    depth, opened = rect.bottom - 1.0, ""
    if kind.passage is Passage.PAWNS:
        # Over the ends of the wall beside it.
        depth += 0.5
        opened = ".open" * (not now.cells_with_people().isdisjoint(Area(*cell).grown(1).cells()))
    yield Figure(shadow_of(sprite(name), rect.height), rect.topleft, FLAT)
    if kind.work and work.is_running(sim, building) and (frames := series(name + ".work.{}")):
        name += f".work.{round(now.seconds * WORK_FPS) % len(frames)}"
    shown = sprite(name + opened)
    if look := _LOOKS.get(upkeep.tier_of(sim, building)):
        shown = decayed(shown, look)
    yield Figure(under_snow(shown) if sim.world.season is Season.WINTER else shown, rect.topleft, depth, building.id)
    if now.dark and _shines(sim, building) and (glow := optional_sprite(f"{name}.glow")):
        yield Figure(glow, rect.topleft, depth, bright=True)
    if building.usable and (parapet := optional_sprite(f"{name}.parapet")):
        yield Figure(parapet, rect.topleft, depth + 2, building.id)
    if building.stock and (kind.store or kind.work):
        # Each ware keeps to its corner for as long as it is there: a workplace's products on the right.
        corners = ((rect.right - 5, 0), (rect.left + 5, 0), (rect.left - 7, -9), (rect.right + 7, -9))
        order = kind.work.wares if kind.work else [ware for ware in sim.content.wares if ware in building.stock]
        for (x, lift), ware in zip(corners, order, strict=False):
            if count := building.stock.get(ware):
                heap = heap_of(ware, count // 2 if kind.store else count)
                yield Figure(heap, (x, rect.bottom + 5 + lift), depth + 0.2, building.id)


def _shines(sim: Simulation, building: Building) -> bool:
    return not building.damaged and (not sim.kind_of(building).fuel or goods.light_radius(sim, building) > 0)


def _site(sim: Simulation, site: Building, rect: Rect) -> Iterator[Figure]:
    kind, task = sim.kind_of(site), work.job_at(sim, site.id)
    done = work.piece_progress(sim, task, site) if task else 0
    stages = stages_of(site.kind, site.facing)
    stage = min(1 + int(done * (len(stages) - 1)), len(stages) - 1) if done else 0
    shown, flat = stages[stage], stage == 0 or kind.passage is Passage.ALL
    if sim.world.encounter and not flat:
        # Fighters can cross a site, so what stands on it must not hide them or look like a wall.
        shown, flat = faded(shown, CROSSABLE_ALPHA), True
    yield Figure(shown, rect.topleft, FLAT - 1 if flat else rect.bottom - 5, site.id)
    small = site.area.width == 1
    for place, (ware, count) in enumerate(sorted(site.stock.items())):
        if (left := round(count * (1 - done))) and not (small and done):
            # Inside the pegs until work starts, and then out of the builders' way.
            x = rect.centerx if small else rect.left + 9 + 15 * place
            y = rect.bottom - 3 - 4 * place if small else rect.bottom + (4 if done else -12)
            yield Figure(heap_of(ware, left * (1 if small else 2)), (x, y), y - 2, site.id)

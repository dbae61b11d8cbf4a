"""Figures for buildings, sites, piles and barrows."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.definitions import Passage, Place
from game.content.grid import SIDES, Cell, Facing, Terrain, steps_apart
from game.content.seasons import Season
from game.model.places import Building
from game.model.upkeep import Tier
from game.queries import goods, upkeep, work
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw import decay
from game.ui.draw.figure import FLAT, Figure, shadow
from game.ui.draw.motions import feet
from game.ui.draw.sprites import Sprite, decayed, frame, marked_point, optional_sprite, series, sprite, under_snow

FLAME_FPS = 9
WORK_FPS = 5
SMOKE_PUFFS = 4
SMOKE_FRAMES, SMOKE_FPS = 8, 10
# The counts from which a pile is drawn medium, and large.
PILE_STEPS = (3, 7)
# How far outside the view a building can stand and still show in it.
SPILL = (4 * TILE, 12 * TILE)
_LOOKS = {Tier.WORN: decay.worn, Tier.DAMAGED: decay.broken}


class Hearth(NamedTuple):
    """A flame, or a chimney's mouth."""

    owner: int
    position: Point
    depth: float
    # The name of the flame's frames, or None for smoke.
    flame: str | None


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
    if kind.dragged:
        return f"{kind_id}.{joined}"
    # A gate turns to fit its wall.
    upright, level = joined & 0b0101, joined & 0b1010
    if bool(upright) != bool(level):
        facing = Facing.EAST if upright else Facing.SOUTH
    name = f"{kind_id}.{facing}"
    variant = f"{name}.v{(cell[0] * 7 + cell[1] * 5) % 3}"
    return variant if optional_sprite(variant) else name


def stages_of(kind_id: str, facing: Facing) -> tuple[Sprite, ...]:
    """A small thing's stages look the same from every side."""
    return series(f"{kind_id}.{facing}.stage{{}}") or series(f"{kind_id}.stage{{}}")


def standing_figures(sim: Simulation, view: Rect, dark: bool, seconds: float) -> Iterator[Figure]:
    """All that changes no faster than a mill's sails."""
    near = view.inflate(*SPILL)
    for building in sim.world.buildings.values():
        if near.colliderect(rect := area_rect(building.area)):
            yield from _finished(sim, building, rect, dark, seconds) if building.built else _site(sim, building, rect)
    for barrow in sim.world.barrows.values():
        rect = area_rect(barrow.area)
        yield Figure(shadow(rect.width + 8, 26), (rect.centerx + 4, rect.bottom - 9), FLAT)
        name = "barrow.sealed" if barrow.sealed else "barrow"
        yield Figure(sprite(name), rect.topleft, rect.bottom - 1, barrow.id)
        if dark:
            yield Figure(sprite(f"{name}.glow"), rect.topleft, rect.bottom - 1, bright=True)
    for death in sim.world.chronicle.deaths:
        if death.cell not in sim.layout.building_at:
            yield Figure(sprite("grave"), foot := feet(death.cell), foot[1] - 3)
    for pile in sim.world.piles.values():
        if near.collidepoint(foot := (pile.cell[0] * TILE + TILE // 2, pile.cell[1] * TILE + TILE - 3)):
            yield Figure(_heap(pile.ware, pile.count), foot, foot[1] - 2, pile.id)


def _heap(ware: str, count: int) -> Sprite:
    return sprite(f"pile.{ware}.{sum(count >= step for step in PILE_STEPS)}")


def _finished(sim: Simulation, building: Building, rect: Rect, dark: bool, seconds: float) -> Iterator[Figure]:
    kind, cell = sim.kind_of(building), (building.area.x, building.area.y)
    name = finished_name(sim, building.kind, cell, building.facing)
    if kind.passage is Passage.ALL:
        shown = decayed(sprite(name), decay.potholed) if building.damaged else sprite(name)
        yield Figure(shown, rect.topleft, FLAT - 1, building.id)
        return
    if building.damaged and kind.leaves_rubble:
        yield Figure(decayed(sprite(name), decay.breached), rect.topleft, rect.top + 1, building.id)
        return
    depth, opened = rect.bottom - 1.0, ""
    if kind.passage is Passage.PAWNS:
        # Over the ends of the wall beside it.
        depth += 0.5
        opened = ".open" * any(steps_apart(pawn.cell, cell) <= 1 for pawn in sim.world.pawns.values())
    rounding = rect.width // 2 if kind.beacon else 3
    yield Figure(
        shadow(rect.width + 3, rect.height * 3 // 4, rounding), (rect.x + 3, rect.y + rect.height // 4 + 3), FLAT
    )
    if kind.work and work.is_running(sim, building) and (frames := series(name + ".work.{}")):
        name += f".work.{round(seconds * WORK_FPS) % len(frames)}"
    shown = sprite(name + opened)
    if look := _LOOKS.get(upkeep.tier_of(sim, building)):
        shown = decayed(shown, look)
    yield Figure(under_snow(shown) if sim.world.season is Season.WINTER else shown, rect.topleft, depth, building.id)
    shines = not building.damaged and (not kind.fuel or goods.light_radius(sim, building))
    if dark and shines and (glow := optional_sprite(f"{name}.glow")):
        yield Figure(glow, rect.topleft, depth, bright=True)
    if building.usable and (parapet := optional_sprite(f"{name}.parapet")):
        yield Figure(parapet, rect.topleft, depth + 2, building.id)
    if building.stock and (kind.store or kind.work):
        # Each ware keeps to its corner for as long as it is there: a workplace's products on the right.
        corners = ((rect.right - 5, 0), (rect.left + 5, 0), (rect.left - 7, -9), (rect.right + 7, -9))
        order = kind.work.wares if kind.work else [ware for ware in sim.content.wares if ware in building.stock]
        for (x, lift), ware in zip(corners, order, strict=False):
            if count := building.stock.get(ware):
                heap = _heap(ware, count // 2 if kind.store else count)
                yield Figure(heap, (x, rect.bottom + 5 + lift), depth + 0.2, building.id)


def _site(sim: Simulation, site: Building, rect: Rect) -> Iterator[Figure]:
    kind, task = sim.kind_of(site), work.job_at(sim, site.id)
    done = work.piece_progress(sim, task, site) if task else 0
    stages = stages_of(site.kind, site.facing)
    stage = min(1 + int(done * (len(stages) - 1)), len(stages) - 1) if done else 0
    # Fighters can cross a site, so its scaffolding must not hide them or look like a wall.
    stage *= sim.world.encounter is None
    flat = stage == 0 or kind.passage is Passage.ALL
    yield Figure(stages[stage], rect.topleft, FLAT - 1 if flat else rect.bottom - 5, site.id)
    small = site.area.width == 1
    for place, (ware, count) in enumerate(sorted(site.stock.items())):
        if (left := round(count * (1 - done))) and not (small and done):
            # Inside the pegs until work starts, and then out of the builders' way.
            x = rect.centerx if small else rect.left + 9 + 15 * place
            y = rect.bottom - 3 - 4 * place if small else rect.bottom + (4 if done else -12)
            yield Figure(_heap(ware, left * (1 if small else 2)), (x, y), y - 2, site.id)


def hearths(sim: Simulation, view: Rect) -> list[Hearth]:
    found, near = [], view.inflate(*SPILL)
    for building in sim.world.buildings.values():
        kind = sim.kind_of(building)
        if building.usable and (kind.entrance or kind.fuel) and near.colliderect(rect := area_rect(building.area)):
            name = finished_name(sim, building.kind, (building.area.x, building.area.y), building.facing)
            if (at := marked_point(f"{name}.flame")) and goods.light_radius(sim, building):
                flame = "flame.beacon" if kind.beacon else "flame.brazier"
                found.append(Hearth(building.id, (rect.x + at[0], rect.y + at[1]), rect.bottom, flame))
            if (at := marked_point(f"{name}.smoke")) and (not kind.work or work.is_running(sim, building)):
                found.append(Hearth(building.id, (rect.x + at[0], rect.y + at[1]), rect.bottom, None))
    return found


def fire_and_smoke(in_view: list[Hearth], seconds: float) -> Iterator[Figure]:
    for owner, (x, y), depth, flame in in_view:
        if flame:
            yield Figure(frame(flame, seconds * FLAME_FPS + owner), (x, y), depth, owner, bright=True)
        else:
            yield Figure(_plume(int((seconds + owner) * SMOKE_FPS) % SMOKE_FRAMES), (x, y), depth)


@cache
def _plume(step: int) -> Sprite:
    """All of a chimney's puffs in one picture, as a town has dozens. Each rises to where the one above it began."""
    image, mouth = pygame.Surface((20, 32), pygame.SRCALPHA), (4, 30)
    for puff in reversed(range(SMOKE_PUFFS)):
        age = (puff + step / SMOKE_FRAMES) / SMOKE_PUFFS
        centre = (mouth[0] + round(9 * age * age), mouth[1] - 2 - round(22 * age))
        pygame.draw.circle(image, (*theme.WHITE, round(150 - 130 * age)), centre, 2 + int(3 * age))
    return Sprite(image, mouth)

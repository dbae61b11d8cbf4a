"""Flames, and chimneys' smoke."""

from functools import cache

import pygame

from game.model.places import Building
from game.queries import goods, work
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import area_rect
from game.ui.draw.buildings import finished_name
from game.ui.draw.movers import Cast, Movers, spot
from game.ui.draw.sprites import (
    Sprite,
    marked_point,
    series,
)

FLAME_FPS = 9
SMOKE_PUFFS = 4
SMOKE_FRAMES, SMOKE_FPS = 8, 10


def hearths(sim: Simulation, buildings: list[Building], cast: Cast) -> tuple[Movers, Movers]:
    """The flames, and apart from them the smoke, which is not drawn from afar."""
    flames = smoke = b""
    for building in buildings:
        kind, owner = sim.kind_of(building), building.id
        if building.usable and (kind.entrance or kind.fuel):
            name, rect = finished_name(sim, building.kind, building.area[:2], building.facing), area_rect(building.area)
            if (at := marked_point(f"{name}.flame")) and goods.light_radius(sim, building):
                look = cast.look(
                    series("flame.beacon.{}" if kind.beacon else "flame.brazier.{}"), 0, FLAME_FPS, bright=True
                )
                flames += look + spot((rect.x + at[0], rect.y + at[1]), rect.bottom, owner, head_start=owner)
            if (at := marked_point(f"{name}.smoke")) and (not kind.work or work.is_running(sim, building)):
                look = cast.look(_plumes(), 0, SMOKE_FPS)
                smoke += look + spot((rect.x + at[0], rect.y + at[1]), rect.bottom, head_start=owner * SMOKE_FPS)
    return flames, smoke


@cache
def _plumes() -> tuple[Sprite, ...]:
    return tuple(map(_plume, range(SMOKE_FRAMES)))


def _plume(step: int) -> Sprite:
    """All of a chimney's puffs in one picture, as a town has dozens. Each rises to where the one above it began."""
    image, mouth = pygame.Surface((20, 32), pygame.SRCALPHA), (4, 30)
    for puff in reversed(range(SMOKE_PUFFS)):
        age = (puff + step / SMOKE_FRAMES) / SMOKE_PUFFS
        centre = (mouth[0] + round(9 * age * age), mouth[1] - 2 - round(22 * age))
        pygame.draw.circle(image, (*theme.WHITE, round(150 - 130 * age)), centre, 2 + int(3 * age))
    return Sprite(image, mouth)

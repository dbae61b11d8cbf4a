"""Draws the campaign's picture of each map, and the `title`'s: `python -m tools.maps.pictures [NAME ...]`."""

import os
import statistics
import sys

import pygame
from pygame import Surface

from game.content.campaign import PICTURE_SIZE, campaign
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.paths import find_map
from game.content.tiled import load_map
from game.queries.defence import heart_of
from game.simulation import Simulation
from game.storage.settings import Settings
from game.ui.camera import TILE, Camera, cell_centre
from game.ui.draw.scene import Scene
from game.ui.draw.title_backdrop import STILL, paint_still

# Any wider, and a building is too small to make out.
MOST_CELLS_ACROSS = 42
NOON = 360


def picture_of(game_map: GameMap) -> Surface:
    """The colony as it begins, in the season that it spends most time in."""
    sim = Simulation.from_map(game_map, load_content())
    sim.world.season = statistics.mode(game_map.scenario.seasons)
    width = TILE * min(MOST_CELLS_ACROSS, sim.world.bounds.width)
    view = Surface((width, width * PICTURE_SIZE[1] // PICTURE_SIZE[0]))
    camera = Camera(sim.world.bounds, view.size, cell_centre(heart_of(sim)))
    camera.zoom = 1
    camera.jump_to(cell_centre(heart_of(sim)))
    Scene(sim, game_map.art, Settings()).draw(view, camera, NOON, beat=None)
    return pygame.transform.smoothscale(view, PICTURE_SIZE)


def main(names: list[str]) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    for stage in (each for each in campaign() if each.name in names or not names):
        stage.picture.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture_of(load_map(find_map(stage.name), load_content())), stage.picture)
    if "title" in names or not names:
        pygame.image.save(paint_still(), STILL)


if __name__ == "__main__":
    main(sys.argv[1:])

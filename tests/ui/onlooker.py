"""Looks at the valley with no HUD over it."""

from dataclasses import replace

from pygame import Surface

from game.content.grid import Facing
from game.content.loading import load_content
from game.content.maps import BuildingStart
from game.storage.settings import Settings
from game.ui.camera import Camera, cell_centre
from game.ui.draw.scene import Scene
from tests import scenes
from tests.steward import valley

WINDOW = (400, 280)
NOON = 360


class Onlooker:
    def __init__(self, *more, **settings):
        more = [("house", (43, 17)), *more]
        starts = (*valley().starts, *(BuildingStart("", cell, kind, Facing.SOUTH) for kind, cell in more))
        self.sim = scenes.Scene.from_map(replace(valley(), starts=starts), load_content())
        self.settings = Settings(**settings)
        self.scene = Scene(self.sim, valley().art, self.settings)
        self.camera = Camera(self.sim.world.bounds, WINDOW, cell_centre((38, 22)), self.settings)

    def look(self, seconds=0.0, at=None, tick=NOON, extra=()):
        if at:
            self.camera.jump_to(cell_centre(at))
        self.scene.motions.update(seconds)
        self.scene.draw(window := Surface(WINDOW), self.camera, tick, beat=None, extra=extra)
        return window

    def order(self, command):
        self.scene.answer(command, self.sim.apply(command) is None)

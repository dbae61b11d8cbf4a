"""Plays the real main loop by posting real events, and finds controls by name."""

from dataclasses import replace

import pygame

from game.content.grid import Facing
from game.content.loading import load_content
from game.content.maps import BuildingStart
from game.storage.settings import SettingsFile
from game.ui.app import App
from game.ui.camera import cell_centre
from tests.scenes import Scene
from tests.steward import stewarded_valley, valley

FRAME_SECONDS = 0.1
SAWMILL = (43, 25)


def street():
    """The valley, with a building of each tier south of the beacon, a carpenter, and a wall with a breach."""
    more = [
        ("Forager", (32, 24), "forager", 0.0),
        ("Kiln", (36, 24), "kiln", 0.3, True),
        ("Sawmill", (42, 23), "sawmill", 0.7),
        ("Carpenter", (42, 16), "carpenter"),
        ("Gate", (39, 22), "gate"),
        ("Breach", (37, 22), "wall", None, True),
        *(("", (x, 22), "wall") for x in (36, 38, 40)),
    ]
    starts = (BuildingStart(name, cell, kind, Facing.SOUTH, *condition) for name, cell, kind, *condition in more)
    return replace(valley(), starts=(*valley().starts, *starts))


class Player:
    def __init__(self, size=(1280, 720), settings=None):
        pygame.display.init()
        pygame.event.clear()
        # A stopped stopwatch keeps timings out of the pictures.
        self.app = App(size, settings or SettingsFile(None), stopwatch=lambda: 0.0)
        self.wait(0)

    def start(self, game_map=None, seed=0, until_tick=0):
        """With `until_tick`, the steward has played the valley so far."""
        game_map = game_map or valley()
        self.sim = stewarded_valley(until_tick) if until_tick else Scene.from_map(game_map, load_content(), seed)
        self.world = self.sim.world
        self.app.title.play(self.sim, game_map)
        self.session = self.app.screens[-1].session
        self.wait(0)
        return self

    @property
    def controls(self):
        return {spot.name: spot for spot in self.app.hud.hotspots}

    @property
    def screen_name(self):
        return type(self.app.screens[-1]).__name__

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.app.frame(FRAME_SECONDS)
        self.app.frame(0)

    def wait_until(self, happened, seconds=120):
        for _ in range(round(seconds / FRAME_SECONDS)):
            if happened():
                return
            self.app.frame(FRAME_SECONDS)
        raise AssertionError(f"it had not happened after {seconds} seconds")

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.frame(0)

    def point(self, where):
        """A control's name, or a cell."""
        if isinstance(where, str):
            return self.controls[where].rect.center
        return self.session.camera.to_window(cell_centre(where))

    def hover(self, where):
        self.post(pygame.MOUSEMOTION, pos=self.point(where), rel=(0, 0))

    def click(self, *places, button=pygame.BUTTON_LEFT):
        for where in places:
            self.drag(where, where, button)

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        first, last = self.point(start), self.point(end)
        self.post(pygame.MOUSEMOTION, pos=first, rel=(0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
        self.post(pygame.MOUSEMOTION, pos=last, rel=(last[0] - first[0], last[1] - first[1]))
        self.post(pygame.MOUSEBUTTONUP, pos=last, button=button)

    def press(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key)
            self.post(pygame.KEYUP, key=key)

    def choose(self, kind):
        self.click(f"group:{self.sim.content.buildings[kind].group.lower()}", f"tool:{kind}")

    def build_house(self, centre=(44, 18)):
        self.click("tool:house", centre)
        return self.session.selected_task

    def reach_the_first_fight(self):
        self.press(pygame.K_F3, pygame.K_HOME, pygame.K_F3)
        self.click("speed:8")
        self.wait_until(lambda: self.world.encounter and not self.world.crawl)
        self.wait(1)

    def wait_for_turn(self):
        self.wait_until(lambda: not self.world.crawl)
        self.wait(0.5)

"""Plays the real main loop by posting real events, and finds controls by name."""

from dataclasses import replace

import pygame

from game.commands.colony import Pause
from game.commands.debug import LevelUp
from game.commands.defence import Learn
from game.content.grid import Facing
from game.content.loading import load_content
from game.content.maps import BuildingStart, PawnStart
from game.rules.routes.walking import put_at
from game.storage.playthrough import Playthrough
from game.storage.settings import SettingsFile
from game.ui.app import App
from game.ui.camera import cell_centre
from tests.scenes import Scene
from tests.steward import stewarded_valley, valley

FRAME_SECONDS = 0.1
SAWMILL = (43, 25)
MIXED_RAID = [("troll", (36, 29)), ("pink_slime", (42, 28)), ("vampire_bat", (44, 26)), ("skeleton_archer", (32, 27))]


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


def fortified():
    """The valley, with a wall, two braziers, a tower and a yard south of the beacon, and four soldiers."""
    buildings = [
        ("Gate", (38, 24), "gate"),
        ("Tower", (41, 22), "tower"),
        ("Yard", (32, 20), "training_yard"),
        *(("", (x, 25), "brazier") for x in (35, 42)),
        *(("", (x, 24), "wall") for x in (*range(33, 38), *range(39, 44))),
    ]
    soldiers = [("Gil", 37, "spear", (1, 1, 1)), ("Hal", 39, "spear", (1, 0, 1)), ("Ivy", 40, "bow", ())]
    starts = (
        *(BuildingStart(name, cell, kind, Facing.SOUTH) for name, cell, kind in buildings),
        *(PawnStart(name, (x, 26), False, weapon=weapon, levels=levels) for name, x, weapon, levels in soldiers),
        PawnStart("Jo", (41, 25), False, weapon="bow"),
    )
    return replace(valley(), starts=(*valley().starts, *starts))


class Player:
    def __init__(self, size=(1280, 720), settings=None, stopwatch=lambda: 0.0):
        """A stopped stopwatch keeps timings out of the pictures."""
        pygame.display.init()
        pygame.event.clear()
        self.app = App(size, settings or SettingsFile(None), stopwatch)
        self.wait(0)

    def start(self, game_map=None, seed=0, until_tick=0):
        """With `until_tick`, the steward has played the valley so far."""
        game_map = game_map or valley()
        sim = stewarded_valley(until_tick) if until_tick else Scene.from_map(game_map, load_content(), seed)
        self.app.keeper.play(Playthrough.begin(sim, game_map.art))
        self.wait(0)
        return self

    @property
    def session(self):
        return self.app.keeper.current.session

    @property
    def sim(self):
        return self.session.sim

    @property
    def world(self):
        return self.sim.world

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def controls(self):
        return {spot.name: spot for spot in self.app.hud.hotspots}

    @property
    def screen_name(self):
        return type(self.screen).__name__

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
        """The pixel in the middle of a named control, a rectangle of the layout, or a cell."""
        if isinstance(where, pygame.Rect):
            return self.app.hud.pixel_in(where.center)
        if isinstance(where, str):
            return self.point(self.controls[where].rect)
        return self.app.hud.pixel_in(self.session.camera.to_window(cell_centre(where)))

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

    def press(self, *keys, ctrl=False):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=pygame.KMOD_LCTRL * ctrl)
            self.post(pygame.KEYUP, key=key)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def reach(self, control):
        """With Shift and the arrows alone."""
        self.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
        for _ in range(30):
            rect, (x, y) = self.controls[control].rect, self.app.hud.pointer
            if self.app.hud.keyed and rect.collidepoint(x, y):
                break
            across = abs(rect.centerx - x) * (not rect.left <= x < rect.right)
            down = abs(rect.centery - y) * (not rect.top <= y < rect.bottom)
            ways = (pygame.K_LEFT, pygame.K_RIGHT) if across > 3 * down else (pygame.K_UP, pygame.K_DOWN)
            self.press(ways[rect.centerx > x if across > 3 * down else rect.centery > y])
        self.post(pygame.KEYUP, key=pygame.K_LSHIFT)
        assert self.controls[control].rect.collidepoint(self.app.hud.pointer)

    def cursor_to(self, cell):
        """With the arrows alone."""
        self.press(pygame.K_LEFT)
        for axis, ways in enumerate(((pygame.K_LEFT, pygame.K_RIGHT), (pygame.K_UP, pygame.K_DOWN))):
            gap = cell[axis] - self.session.cursor[axis]
            self.press(*[ways[gap > 0]] * abs(gap))
        assert self.session.cursor == cell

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

    def meet_a_mixed_raid(self):
        """Before the gate, in place of the first night's, with the settlers abed and the Warden at level 2."""
        scene = self.start(fortified(), seed=1).sim
        scene.do(Pause("Yard"), LevelUp(), Learn("bash"), LevelUp(), Learn("charge"))
        scene.until(lambda: self.world.monsters)
        for monster in list(self.world.monsters.values()):
            scene.layout.remove_actor(monster)
        scene.run(120)
        for name, cell in (("Warden", (38, 27)), ("Gil", (36, 26)), ("Hal", (40, 27)), ("Ivy", (39, 25))):
            put_at(pawn := scene.pawn(name), cell)
            pawn.inside, pawn.step_ends = None, self.world.tick + 1
        for kind, cell in MIXED_RAID:
            scene.spawn(kind, cell)
        scene.take_events()
        self.wait_until(lambda: self.world.encounter)
        self.wait_for_turn()
        self.wait(1)
        return self

    def wait_for_turn(self):
        self.wait_until(lambda: not self.world.crawl)
        self.wait(0.5)

"""A player who does only what the tutorial points at, and takes a while to read each step."""

from functools import cache

import pygame

from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map

# The dialogs leave the choice to the player, who takes the first.
CHOICES = ("learn:", "welcome:")


@cache
def first_light():
    return load_map(find_map("firstlight"), load_content())


def begin_tutorial(player, seed=0):
    player.app.keeper.start(first_light(), seed)
    player.wait(0)
    player.click("begin")
    return player


class Stranger:
    def __init__(self, player, reading_seconds=0.0, frame_seconds=0.5):
        self.player, self._reading_seconds, self._frame_seconds = player, reading_seconds, frame_seconds
        self.seconds = 0.0
        # When each title was first shown.
        self.shown = {}

    @property
    def guide(self):
        return self.player.app.keeper.current.guide

    @property
    def step(self):
        return self.guide.step

    def follow_until(self, happened, seconds=600):
        while not happened():
            assert self.seconds < seconds, f"stuck at {self.step}"
            self._act()
        return self

    def follow_to(self, title):
        return self.follow_until(lambda: self.step and self.step.title == title)

    def _act(self):
        player, step = self.player, self.step
        if choice := next((name for name in player.controls if name.startswith(CHOICES)), None):
            player.click(choice)
            return
        if step:
            self.shown.setdefault(step.title, self.seconds)
        self._pass(self._reading_seconds if self.guide.pointing_at else self._frame_seconds)
        if self.guide.pointing_at and self.step == step and player.screen_name == "ColonyScreen":
            if step.task.startswith("Point"):
                player.hover(self.guide.pointing_at)
                player.wait(0)
            elif step.task.startswith("Drag"):
                first, *_, last = step.target.cells()
                player.drag(first, last)
            else:
                player.click(self.guide.pointing_at)
            self._pass(0.1)
        elif self.step and self.step.task.startswith("Right-click"):
            player.click(player.app.hud.rect, button=pygame.BUTTON_RIGHT)

    def _pass(self, seconds):
        for _ in range(int(seconds / self._frame_seconds)):
            self.player.app.frame(self._frame_seconds)
        self.player.app.frame(seconds % self._frame_seconds)
        self.seconds += seconds

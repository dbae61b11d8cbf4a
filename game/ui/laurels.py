"""Adds a campaign win to the player's progress, as it happens."""

from game.content.campaign import stage_of
from game.model.clock import day_of
from game.model.world import Outcome
from game.queries import goals
from game.simulation import Simulation
from game.storage.progress import Best, Progress


class Laurels:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        # A game that was won before it was taken up, as at the end of a replay, earns nothing.
        self._undecided = sim.world.outcome is Outcome.PLAYING
        self.unstored: Best | None = None
        self.trouble = ""

    def update(self) -> None:
        world = self._sim.world
        if self._undecided and world.outcome is Outcome.WON:
            self._undecided = False
            if stage_of(world.scenario) and not self._sim.content.mods:
                self.unstored = Best(day_of(world.tick), goals.harder_goals_met(self._sim))
                self.store()

    def store(self) -> None:
        progress = Progress()
        if self.unstored and progress.add(self._sim.world.scenario.name, self.unstored):
            self.unstored = None
        self.trouble = progress.trouble

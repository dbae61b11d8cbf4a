"""A session whose moves come from a recording, and not from the player."""

from game.commands.command import Command
from game.storage.playback import Playback
from game.storage.settings import Reaction, Settings
from game.ui.camera import Point
from game.ui.pace import Pace, Stopwatch
from game.ui.session import Session


class _SteadyPace(Pace):
    """The watcher has nothing to react to, so the speed is theirs alone."""

    def slow_down(self) -> None:
        pass

    def slow_for_raid(self) -> None:
        pass


class ReplaySession(Session):
    minds_deadlines = False

    def __init__(self, playback: Playback, window: Point, settings: Settings, stopwatch: Stopwatch) -> None:
        super().__init__(playback.game.sim, playback.game.art, window, settings, stopwatch)
        self.playback = playback
        self.pace = _SteadyPace(stopwatch)
        self.hinting = False

    @property
    def time_passes(self) -> bool:
        """Also false once the playback has gone on to another snapshot, which takes a new session."""
        return not self.playback.finished and self.playback.game.sim is self.sim

    def send(self, command: Command) -> bool:
        self.notices.refuse("This is a replay. Play from here, to give orders.")
        return False

    def step(self) -> None:
        """One tick, with the orders that were given before it."""
        tick = self.sim.world.tick
        while self.sim.world.tick == tick and not self.sim.world.encounter and self._move():
            pass

    def drain_crawl(self) -> None:
        while self.sim.world.crawl and self._move():
            pass

    def update(self, seconds: float) -> None:
        """Fights pause and speed up with the clock."""
        super().update(seconds * self.pace.speed * (not self.pace.paused) if self.sim.world.encounter else seconds)

    def _fight_on(self) -> bool:
        return not self.pace.paused and self._move()

    def _react(self, reaction: Reaction, cause: str) -> None:
        pass

    def _move(self) -> bool:
        if not self.time_passes:
            return False
        if self.playback.next_command is not None:
            self._commands_sent += 1
            self.look_ahead.notice_order()
        self.playback.move()
        self._show_events()
        return True

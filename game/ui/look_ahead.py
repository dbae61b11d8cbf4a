"""Keeps one look ahead going for as long as it holds: briskly for an open panel, and quietly for a deadline."""

from game.bot.foresight import LOOKING, Foresight, can_foresee, deadlines, last_day_in_sight
from game.commands.command import Command
from game.content.scenario import Goal
from game.model.clock import day_of
from game.model.tasks import AnyTask
from game.model.world import Outcome
from game.queries.goal_outlook import Outlook
from game.simulation import Simulation

TICKS_A_FRAME = 96
# With no panel waiting for it, a frame plays so many ticks of one person's life.
QUIET_SHARE = 120
# Orders come in bursts, and each would have the game copied again.
CALM_SECONDS = 0.5


class LookAhead:
    def __init__(self, sim: Simulation) -> None:
        self._sim, self._day, self._calm_seconds = sim, 0, 0.0
        # The same orders bring the same days, so it holds until another is given.
        self._foresight: Foresight | None = None
        self._wanted = False
        # By the goal's text. It stands in until the next look is done, so that alerts do not blink.
        self._last_seen: dict[str, Outlook] = {}
        # When the selected site would be finished, in words, if its own forecast cannot tell.
        self.end_of_site = ""

    @property
    def looking(self) -> bool:
        return self._wanted and (self._foresight is None or self._foresight.looking)

    @property
    def findings(self) -> object:
        """Changes whenever there is more to tell."""
        return self._wanted, self._foresight and self._foresight.findings

    def notice_order(self) -> None:
        self._foresight, self._calm_seconds = None, 0

    def update(self, seconds: float, *, goals: bool, site: AnyTask | None, quietly: bool) -> None:
        sim = self._sim
        if self._day != day_of(sim.world.tick):
            self._foresight, self._day = None, day_of(sim.world.tick)
        self._calm_seconds += seconds
        self._wanted = (goals or (quietly and self._has_a_deadline())) and can_foresee(sim)
        is_asked = (goals or site is not None) and can_foresee(sim)
        if not self._foresight and sim.clock_runs and (is_asked or (self._wanted and self._is_calm)):
            self._foresight = Foresight(sim)
        foresight = self._foresight if sim.clock_runs else None
        self.end_of_site = foresight.look_for_the_end_of(site, TICKS_A_FRAME) if foresight and site else ""
        if foresight and self._wanted and self.end_of_site != LOOKING:
            foresight.look_further(TICKS_A_FRAME if goals else QUIET_SHARE // max(1, len(sim.world.pawns)))

    def of(self, goal: Goal, guess: Outlook) -> Outlook:
        """What is foreseen for an open goal, or else `guess`."""
        if guess.hopeless or not self._wanted or self._sim.world.outcome is not Outcome.PLAYING:
            return guess
        if self._foresight and (seen := self._foresight.of(goal, guess)):
            self._last_seen[goal.text] = seen
            return seen
        last = self._last_seen.get(goal.text, Outlook(in_time=True))
        return last._replace(text=LOOKING, remedy=None, foreseen=True)

    def orders_to_save(self, goal: int) -> tuple[Command, ...]:
        return self._foresight.rescue_of(goal).orders if self._foresight else ()

    @property
    def _is_calm(self) -> bool:
        return self._calm_seconds >= CALM_SECONDS

    def _has_a_deadline(self) -> bool:
        """One that is in sight, or of which the pace can tell."""
        unmet = deadlines(self._sim)
        return any(goal.made or goal.stock or (goal.by_day or 0) <= last_day_in_sight(self._sim) for goal in unmet)

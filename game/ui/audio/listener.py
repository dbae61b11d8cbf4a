"""Follows one game, and sounds what happens in it."""

from game.model.clock import DUSK, TICKS_PER_DAY, is_night
from game.model.world import Outcome
from game.queries.alerts import Urgency
from game.ui.audio.cues import cue_for
from game.ui.audio.desk import FULL, Desk
from game.ui.audio.earshot import Earshot
from game.ui.audio.music import Mood
from game.ui.audio.work import WorkSounds
from game.ui.session import Session

# The least seconds between two of the same. At top speed a day takes 18.
CLOCK_GAP = 60
ALERTS = {Urgency.WARNING: ("signals/alert", 20), Urgency.DANGER: ("signals/danger", 10)}
ENDINGS = {Outcome.WON: "signals/victory", Outcome.LOST: "signals/defeat"}
# An ending's tune is heard alone.
ENDING_SECONDS = 12


class Listener:
    """What was already so when it began to listen makes no sound."""

    def __init__(self, desk: Desk, session: Session) -> None:
        self.session, self._desk = session, desk
        self._work = WorkSounds(desk, session.sim)
        self._tick, self._outcome = session.sim.world.tick, session.sim.world.outcome
        self._refusal, self._alerts = session.notices.refusal, session.watch.alerts
        self._hushed_until = 0.0
        session.happenings.clear()

    @property
    def mood(self) -> Mood:
        """A night that is hurried through is too short for music of its own."""
        world = self.session.sim.world
        if self._desk.now < self._hushed_until:
            return Mood.HUSH
        if world.encounter:
            return Mood.FIGHT
        night = is_night(world.tick) and not self.session.hurrying
        return Mood.NIGHT if night or world.outcome is Outcome.LOST else Mood.DAY

    def update(self, earshot: Earshot) -> None:
        session = self.session
        self._hear_ending()
        while session.happenings:
            if cue := cue_for(session.sim, session.happenings.popleft()):
                self._desk.play(cue.sound, earshot.levels(cue.cell, cue.least_level) if cue.cell else FULL, cue.gap)
        if session.notices.refusal not in ("", self._refusal):
            self._desk.play("signals/refusal")
        self._refusal = session.notices.refusal
        self._hear_alerts()
        self._hear_clock()
        self._work.update(earshot, session.drawn_tick)

    def _hear_ending(self) -> None:
        world = self.session.sim.world
        if world.outcome is not self._outcome and not world.encounter:
            self._outcome = world.outcome
            if ending := ENDINGS.get(world.outcome):
                # Whatever brought it about would be a second tune over the first.
                self.session.happenings.clear()
                self._tick, self._hushed_until = world.tick, self._desk.now + ENDING_SECONDS
                self._desk.play(ending)

    def _hear_alerts(self) -> None:
        before, self._alerts = self._alerts, self.session.watch.alerts
        if before is not self._alerts:
            known = {alert.name: alert.urgency for alert in before}
            risen = [alert.urgency for alert in self._alerts if alert.urgency > known.get(alert.name, Urgency.NOTE)]
            if risen:
                sound, gap = ALERTS[max(risen)]
                self._desk.play(sound, gap=gap)

    def _hear_clock(self) -> None:
        before, self._tick = self._tick, self.session.sim.world.tick
        for sound, hour in (("signals/dawn", 0), ("signals/dusk", DUSK)):
            if (self._tick - hour) // TICKS_PER_DAY > (before - hour) // TICKS_PER_DAY:
                self._desk.play(sound, gap=CLOCK_GAP)
                return

"""Tells a fight: hands its lines to the floater, knows whom each is about, and sums it up at the end."""

from game.model import events
from game.model.fights import Line, Tone
from game.queries import fight
from game.simulation import Simulation
from game.ui.command_post import CommandPost
from game.ui.fight_tally import FightTally
from game.ui.floater import Floater

# A fight of more than so many is told briskly, as an automatic one is.
CROWD = 8
# For so long after a fight, a key may still be meant for it.
AFTERMATH_SECONDS = 1.5
AFTERWARDS = "Choose an ability after the fight."


class FightTeller:
    def __init__(self, sim: Simulation, floater: Floater, post: CommandPost) -> None:
        self._sim, self._floater, self._post = sim, floater, post
        # By name: who acts in the line on show, and who is struck.
        self.actor = self.target = ""
        # They stay over a blank line, or the marks would flicker.
        self._told_out = False
        # A save does not hold the tally of a fight that is under way.
        self._tally = FightTally(sim, joined_in=sim.world.encounter.round) if sim.world.encounter else None
        # Left over from the last fight. If they are met again, one tally covers the whole raid.
        self._raiders: set[int] = set()
        self._commanded = False
        self._aftermath = 0.0

    @property
    def just_fought_by_hand(self) -> bool:
        return self._aftermath > 0

    def update(self, seconds: float) -> None:
        self._aftermath -= seconds

    def notice_order(self) -> None:
        self._commanded, self.actor, self.target = True, "", ""

    def notice(self, event: events.Event) -> None:
        if self._tally:
            self._tally.notice(event)
        match event:
            case events.EncounterBegan():
                if self._tally and not self._raiders.isdisjoint(self._sim.world.monsters):
                    self._tally.go_on()
                else:
                    self._tally = FightTally(self._sim)
                self._commanded, self._aftermath = False, 0
            case events.EncounterEnded() if self._tally:
                if self._tally.is_eventful:
                    self._floater.sum_up(self._tally.lines())
                self._raiders = {each.id for each in self._sim.world.monsters.values() if each.raider}
                self._tally = self._tally if self._raiders else None
                self._aftermath = AFTERMATH_SECONDS if self._commanded and not self._post.auto_fight else 0
            case events.CrawlLine():
                self._tell(Line(event.text, event.tone))
            case events.LevelledUp() if self._tally:
                self._floater.add(Line(f"The Warden reaches level {event.level}! {AFTERWARDS}", Tone.GOOD), brisk=True)
            case events.Attacked():
                self.actor, self.target = event.actor, event.target
            case events.HealthChanged() if event.actor != self.actor:
                self.target = event.actor
            case events.Struck() | events.Drank() | events.Stole() | events.Blazed():
                self.actor, self.target = event.actor, ""
            case events.MonsterTurn():
                self.actor, self.target, self._told_out = event.actor, "", False

    def _tell(self, line: Line) -> None:
        if self._told_out or line.tone is Tone.PROMPT:
            self.actor = self.target = ""
        self._told_out = not line.text
        if line.text == fight.YOUR_MOVE and self._post.auto_fight and (encounter := self._sim.world.encounter):
            line = Line(f"Round {encounter.round}.", Tone.PROMPT)
        self._floater.add(line, brisk=self._post.automatic or len(fight.combatants(self._sim)) > CROWD)

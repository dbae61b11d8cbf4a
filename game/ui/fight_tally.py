"""What one fight has come to, counted from its events."""

from collections import Counter

from game.model import events
from game.model.actors import Pawn
from game.model.fights import Line, Tone
from game.model.upkeep import Tier
from game.queries.defence import monster_label
from game.queries.wording import counted, listed, wares_in_words, with_article
from game.simulation import Simulation

MOST_NAMED = 4


class FightTally:
    def __init__(self, sim: Simulation, joined_in: int = 0) -> None:
        """`joined_in` is the round in which a saved fight was taken up."""
        self._sim, self._joined_in, self._rounds = sim, joined_in, joined_in
        # The rounds of each fight before this one.
        self._earlier: list[int] = []
        self._killed: Counter[str] = Counter()
        # By name. A monster is gone by the time that its death is told.
        self._ranks = {each.name: each.rank for each in sim.world.monsters.values()}
        self._hurt: list[str] = []
        self._fallen: list[str] = []
        self._dead: list[str] = []
        self._broken: list[str] = []
        # By thief, for as long as it lives.
        self._stolen: dict[str, dict[str, int]] = {}

    def notice(self, event: events.Event) -> None:
        if (encounter := self._sim.world.encounter) and not isinstance(event, events.EncounterBegan):
            self._rounds = encounter.round
        if isinstance(event, events.Attacked | events.HealthChanged):
            self._ranks |= {each.name: each.rank for each in self._sim.world.monsters.values()}
        match event:
            case events.Died(kind=str(kind)):
                self._killed[monster_label(self._sim, kind, self._ranks.get(event.actor, 0)).lower()] += 1
                self._stolen.pop(event.actor, None)
            case events.Died():
                self._dead.append(event.actor)
            case events.Fell():
                self._fallen.append(event.actor)
            case events.HealthChanged() if event.change < 0:
                if isinstance(self._sim.layout.actor_named.get(event.actor), Pawn):
                    self._hurt.append(event.actor)
            case events.Stole() | events.GotAway():
                self._stolen[event.actor] = event.loot
            case events.TierChanged(tier=Tier.DAMAGED):
                self._broken.append(event.target)

    def go_on(self) -> None:
        """Into another fight with the same raid."""
        self._earlier.append(self._rounds)

    @property
    def is_eventful(self) -> bool:
        return any((self._killed, self._hurt, self._stolen, self._broken))

    def lines(self) -> list[Line]:
        kills = [with_article(label) if count == 1 else counted(count, label) for label, count in self._killed.items()]
        loot = sum(map(Counter, self._stolen.values()), Counter[str]())
        losses = {
            "Dead": _named(self._dead),
            "Out for a day": _named(self._fallen),
            "Hurt": _named([name for name in self._hurt if name not in (*self._dead, *self._fallen)]),
            "Stolen": wares_in_words(self._sim.content, loot),
            "Broken": _named(self._broken),
        }
        since = f" Since loading, in round {self._joined_in}:" if self._joined_in else ""
        what = f"Tonight's {len(self._earlier) + 1} fights" if self._earlier else "It"
        return [
            Line(f"{what} took {counted(self._rounds + sum(self._earlier), 'round')}.{since}"),
            Line(f"Killed: {listed(kills)}.", Tone.GOOD) if kills else Line("No monster was killed."),
            *([] if self._hurt else [Line("Nobody was hurt.", Tone.GOOD)]),
            *(Line(f"{what}: {which}.", Tone.BAD) for what, which in losses.items() if which),
        ]


def _named(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} others"]
    return listed(names) if names else ""

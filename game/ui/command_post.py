"""The player's side of a fight: which fighter has the orders, and how much is left to the automatic one."""

from game.model.actors import Pawn
from game.model.fights import ActorTurn, FighterTurn, RoundComplete
from game.queries import fight
from game.queries.fight import Threat
from game.simulation import Simulation
from game.ui.latest import Latest


class CommandPost:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.auto_fight = False
        self._auto_round: int | None = None
        # With the round, and whether they had acted when they were chosen.
        self._chosen: tuple[int, int, bool] | None = None
        self._threats: Latest[list[Threat]] = Latest()

    @property
    def _round(self) -> int:
        return self._sim.world.encounter.round if self._sim.world.encounter else 0

    @property
    def current(self) -> tuple[Pawn, FighterTurn] | None:
        """The one who was chosen, until they have acted and moved. Else the first with something left to do."""
        fighters = fight.fighters(self._sim)
        for pawn, turn in fighters:
            if (
                self._chosen
                and self._chosen[:2] == (pawn.id, self._round)
                and (self._chosen[2] or not (turn.acted and turn.moved))
            ):
                return pawn, turn
        return min(fighters, key=lambda pair: (pair[1].acted, pair[1].acted and pair[1].moved), default=None)

    @property
    def automatic(self) -> bool:
        return self.auto_fight or self._auto_round == self._round

    @property
    def threats(self) -> list[Threat]:
        """Those that are still to come this round."""
        return self._threats.get(self._sim.revision, self._find_threats)

    def choose(self, fighter: Pawn) -> None:
        turn = next(turn for pawn, turn in fight.fighters(self._sim) if pawn is fighter)
        self._chosen = fighter.id, self._round, turn.acted and turn.moved

    def choose_next(self) -> None:
        """Those who are done are passed over."""
        fighters, current = fight.fighters(self._sim), self.current
        place = next((place for place, (pawn, _) in enumerate(fighters) if current and pawn is current[0]), 0)
        ring = fighters[place + 1 :] + fighters[: place + 1]
        if following := next((pawn for pawn, turn in ring if not (turn.acted and turn.moved)), None):
            self.choose(following)

    def auto_turn(self) -> None:
        self._auto_round = self._round

    def reset(self) -> None:
        self.auto_fight, self._auto_round, self._chosen = False, None, None

    def _find_threats(self) -> list[Threat]:
        world, found = self._sim.world, fight.threats(self._sim)
        if world.encounter and world.crawl and isinstance(last := world.crawl[-1], ActorTurn | RoundComplete):
            due = {*world.encounter.to_act, last.actor if isinstance(last, ActorTurn) else 0}
            return [threat for threat in found if threat.monster.id in due]
        return found

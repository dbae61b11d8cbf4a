"""The player's side of a fight: which fighter has the orders, and how much is left to the automatic one."""

from game.content.grid import Cell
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
        # The cell to which the pointer would take the current fighter.
        self.supposing: Cell | None = None
        self._auto_round: int | None = None
        self._warned_at: object = None
        # In which End turn was first asked for.
        self._first_round = 0
        self._left_on_auto: set[int] = set()
        # Those for whose sake the automatic fight has stopped once already.
        self._risked: set[int] = set()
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
        """Those that are still to come this round, after any move that is being supposed."""
        return self._threats.get((self._sim.revision, self._supposed_move()), self._find_threats)

    def damage_due(self, pawn: Pawn) -> int:
        moved = self._supposed_move()
        return fight.damage_due(self._sim, pawn, self.threats, moved[1] if moved and moved[0] == pawn.id else None)

    def second_thought(self) -> str:
        """A reason not to end the turn yet. It is given once, so that asking again goes ahead."""
        first, self._warned_at = self._warned_at != self._state(), self._state()
        if not first or self._sim.world.crawl:
            return ""
        # The key that ends a turn also pauses, and may have been meant for that.
        self._first_round = self._first_round or self._round
        busy = any(turn.moved or turn.acted for _, turn in fight.fighters(self._sim))
        untouched = self._round == self._first_round and not busy
        return fight.left_undone(self._sim) or "Nobody has moved or acted yet." * untouched

    def choose(self, fighter: Pawn) -> None:
        self.supposing = None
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

    def hand_back(self) -> str:
        """Stops an automatic fight the first time that each person in it could be killed, and says why."""
        if not self.auto_fight or any(turn.acted or turn.moved for _, turn in fight.fighters(self._sim)):
            return ""
        known = fight.threats(self._sim)
        fighters = [pawn for pawn, _ in fight.fighters(self._sim)]
        ours = (each for each in fight.combatants(self._sim) if isinstance(each, Pawn) and fighters)
        at_risk = [pawn for pawn in ours if fight.damage_due(self._sim, pawn, known) >= pawn.health]
        if (pawn := next((each for each in at_risk if each.id not in self._risked), None)) is None:
            return ""
        self._risked.update(each.id for each in at_risk)
        self.auto_fight = False
        if pawn in fighters:
            self.choose(pawn)
        advice = "Give orders" if pawn in fighters else "They take no orders, so kill what aims at them"
        return f"Auto fight has stopped, as {fight.called(self._sim, pawn)} could fall. {advice}, or click it again."

    def reset(self, *, began: bool) -> None:
        """As a fight begins or ends. One that broke off on Auto is taken up on Auto, with the same monsters."""
        encounter, monsters = self._sim.world.encounter, self._sim.world.monsters
        if not began:
            self._left_on_auto = {each for each in monsters if monsters[each].raider} if self.auto_fight else set()
        self.auto_fight = began and encounter is not None and not self._left_on_auto.isdisjoint(encounter.intents)
        self._risked.clear()
        self._auto_round, self._chosen, self._first_round = None, None, 0

    def _state(self) -> object:
        turns = [(pawn.cell, turn.acted) for pawn, turn in fight.fighters(self._sim)]
        return self._sim.world.tick, self._round, turns, bool(self._sim.world.crawl)

    def _supposed_move(self) -> tuple[int, Cell] | None:
        current = self.current if self.supposing and not self._sim.world.crawl else None
        return (current[0].id, self.supposing) if current and self.supposing else None

    def _find_threats(self) -> list[Threat]:
        world, moved = self._sim.world, self._supposed_move()
        found = fight.threats(self._sim, (world.pawns[moved[0]], moved[1]) if moved else None)
        if world.encounter and world.crawl and isinstance(last := world.crawl[-1], ActorTurn | RoundComplete):
            due = {*world.encounter.to_act, last.actor if isinstance(last, ActorTurn) else 0}
            return [threat for threat in found if threat.monster.id in due]
        return found

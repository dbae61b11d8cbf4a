"""A fighter's turn: one move and one action, in either order."""

from game.commands.command import Command, find_pawn
from game.content.grid import Cell
from game.model.actors import Monster, Pawn
from game.model.fights import Encounter, FighterTurn, Line, Walk
from game.model.refusals import Cause, Refusal
from game.rules.combat import turns
from game.rules.combat.crawl import do_deed
from game.rules.combat.ranges import can_strike, moves
from game.rules.combat.rounds import BLANK, attack_round, sentence
from game.rules.game import Game


class Move(Command, frozen=True, tag="move"):
    fighter: str
    to: Cell

    def check(self, game: Game) -> None:
        _, fighter, turn = _fighter(game, self.fighter)
        if turn.moved:
            raise Refusal(Cause.OUT_OF_TURN, sentence(game, "{actor} has already moved.", fighter))
        if not moves(game, fighter, game.stats_of(fighter).move).get(self.to):
            raise Refusal(Cause.OUT_OF_REACH, sentence(game, "{actor} cannot get there this turn.", fighter))

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        do_deed(game, encounter, Walk(fighter.id, moves(game, fighter, game.stats_of(fighter).move)[self.to]))
        turn.moved = True
        turns.fighter_finished(game, encounter)


class Strike(Command, frozen=True, tag="strike"):
    fighter: str
    target: str

    def check(self, game: Game) -> None:
        fighter, target = _able_to_act(game, self.fighter), self._monster(game)
        if not can_strike(game, fighter.cell, target.cell):
            raise Refusal(Cause.OUT_OF_REACH, sentence(game, "{actor} is out of reach.", target))

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        game.world.crawl += attack_round(game, fighter, self._monster(game))
        turn.acted = True
        turns.fighter_finished(game, encounter)

    def _monster(self, game: Game) -> Monster:
        if isinstance(monster := game.layout.actor_named.get(self.target), Monster):
            return monster
        raise Refusal(Cause.UNKNOWN, f"There is no monster called {self.target}.")


class Guard(Command, frozen=True, tag="guard"):
    fighter: str

    def check(self, game: Game) -> None:
        _able_to_act(game, self.fighter)

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        game.world.crawl += [Line(sentence(game, "{actor} raises a shield.", fighter)), BLANK]
        turn.acted = turn.guarding = True
        turns.fighter_finished(game, encounter)


class EndTurn(Command, frozen=True, tag="end_turn"):
    def check(self, game: Game) -> None:
        _players_turn(game)

    def apply(self, game: Game) -> None:
        for fighter_id, turn in _players_turn(game).fighters.items():
            if not turn.acted:
                game.world.crawl += [Line(sentence(game, "{actor} waits.", game.world.pawns[fighter_id])), BLANK]
        turns.end_turn(game)


def _players_turn(game: Game) -> Encounter:
    if game.world.encounter is None:
        raise Refusal(Cause.OUT_OF_TURN, "There is no fight.")
    if game.world.crawl:
        raise Refusal(Cause.TELLING, "Wait until the tale is told.")
    return game.world.encounter


def _fighter(game: Game, name: str) -> tuple[Encounter, Pawn, FighterTurn]:
    encounter, pawn = _players_turn(game), find_pawn(game, name)
    if pawn.id not in encounter.fighters:
        raise Refusal(Cause.NOT_ALLOWED, f"{pawn.name} is not a fighter in this fight.")
    return encounter, pawn, encounter.fighters[pawn.id]


def _able_to_act(game: Game, name: str) -> Pawn:
    _, fighter, turn = _fighter(game, name)
    if turn.acted:
        raise Refusal(Cause.OUT_OF_TURN, sentence(game, "{actor} has already acted.", fighter))
    return fighter

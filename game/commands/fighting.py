"""A fighter's turn: one move and one action, in either order."""

from game.commands.command import Command, find_monster, find_pawn
from game.content.grid import Cell, steps_apart
from game.content.warfare import Effect
from game.model.actors import Pawn
from game.model.fights import Encounter, FighterTurn, Line, Walk
from game.model.refusals import Cause, Refusal
from game.rules.combat import abilities, turns
from game.rules.combat.blows import BLANK, fighters_attack, sentence
from game.rules.combat.deeds import do_deed
from game.rules.combat.ranges import Field
from game.rules.combat.sight import can_hit, has_spear, range_of
from game.rules.game import Game


class Move(Command, frozen=True, tag="move"):
    fighter: str
    to: Cell

    def check(self, game: Game) -> None:
        _, fighter, turn = _fighter(game, self.fighter)
        if turn.moved:
            text = "{actor} is holding this ground." if turn.guarding else "{actor} has already moved."
            raise Refusal(Cause.OUT_OF_TURN, sentence(game, text, fighter))
        if not Field(game).moves(fighter, game.stats_of(fighter).move).get(self.to):
            raise Refusal(Cause.OUT_OF_REACH, sentence(game, "{actor} cannot get there this turn.", fighter))

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        turn.moved_from = fighter.cell
        do_deed(game, encounter, Walk(fighter.id, Field(game).moves(fighter, game.stats_of(fighter).move)[self.to]))
        turns.fighter_finished(game, encounter)


class TakeBack(Command, frozen=True, tag="take_back"):
    """A move, until its fighter has acted."""

    fighter: str

    def check(self, game: Game) -> None:
        _, fighter, turn = _fighter(game, self.fighter)
        if turn.moved_from is None or turn.acted:
            text = "{actor} has acted, so the move stands." if turn.moved_from else "{actor} has not moved."
            raise Refusal(Cause.OUT_OF_TURN, sentence(game, text, fighter))
        field = Field(game)
        if not field.bitmap.bits([turn.moved_from]) & field.free_for(fighter):
            raise Refusal(Cause.BAD_SPOT, "Someone else is standing there now.")

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        assert turn.moved_from is not None
        do_deed(game, encounter, Walk(fighter.id, (turn.moved_from,)))
        turn.moved_from = None


class Strike(Command, frozen=True, tag="strike"):
    fighter: str
    target: str

    def check(self, game: Game) -> None:
        fighter, target = _able_to_act(game, self.fighter), find_monster(game, self.target)
        if not can_hit(game, fighter, fighter.cell, target):
            in_range = 1 < range_of(game, fighter) >= steps_apart(fighter.cell, target.cell)
            text = "There is no clear line to {actor}." if in_range else "{actor} is out of reach."
            raise Refusal(Cause.OUT_OF_REACH, sentence(game, text, target))

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        game.world.crawl += fighters_attack(game, fighter, find_monster(game, self.target))
        turn.acted = True
        turns.fighter_finished(game, encounter)


class Guard(Command, frozen=True, tag="guard"):
    """It ends the fighter's turn. A spear is braced too."""

    fighter: str

    def check(self, game: Game) -> None:
        _able_to_act(game, self.fighter)

    def apply(self, game: Game) -> None:
        encounter, fighter, turn = _fighter(game, self.fighter)
        turn.acted, turn.guarding, turn.braced = True, True, has_spear(game, fighter)
        text = "{actor} braces a spear." if turn.braced else "{actor} stands on guard."
        game.world.crawl += [Line(sentence(game, text, fighter)), BLANK]
        turns.fighter_finished(game, encounter)


class UseAbility(Command, frozen=True, tag="ability"):
    """`at` has a cell for each of its inputs."""

    fighter: str
    ability: str
    at: tuple[Cell, ...] = ()

    def check_so_far(self, game: Game) -> list[Cell]:
        """For an ability that is still being aimed. Returns what the next input may be."""
        fighter, encounter = _able_to_act(game, self.fighter), _players_turn(game)
        if self.ability not in fighter.abilities:
            raise Refusal(Cause.NOT_ALLOWED, sentence(game, "{actor} has not learnt that.", fighter))
        ability = game.content.abilities[self.ability]
        prompts, wait = abilities.PROMPTS[ability.effect], encounter.ready_at.get(self.ability, 0) - encounter.round
        if wait > 0:
            raise Refusal(
                Cause.OUT_OF_TURN, f"{ability.label} is ready in {wait} {'round' if wait == 1 else 'rounds'}."
            )
        if not (allowed := abilities.ability_options(game, fighter, ability, ())):
            needs = abilities.NEEDS[ability.effect].format(range=ability.range)
            raise Refusal(Cause.OUT_OF_REACH, f"{ability.label} has no target: it needs {needs}.")
        for place, cell in enumerate(self.at):
            if place >= len(prompts) or cell not in allowed:
                raise Refusal(
                    Cause.OUT_OF_REACH,
                    f"Choose {prompts[place]}, among the marked cells."
                    if place < len(prompts)
                    else f"{ability.label} takes no more aiming.",
                )
            allowed = abilities.ability_options(game, fighter, ability, self.at[: place + 1])
        return allowed

    def check(self, game: Game) -> None:
        self.check_so_far(game)
        if prompts := abilities.PROMPTS[game.content.abilities[self.ability].effect][len(self.at) :]:
            raise Refusal(Cause.NOT_ALLOWED, f"Choose {prompts[0]}.")

    def apply(self, game: Game) -> None:
        (encounter, fighter, turn), ability = _fighter(game, self.fighter), game.content.abilities[self.ability]
        game.world.crawl += abilities.use(game, fighter, ability, self.at)
        turn.acted, encounter.ready_at[self.ability] = True, encounter.round + ability.cooldown
        if ability.effect is not Effect.COMMAND:
            turns.fighter_finished(game, encounter)


class EndTurn(Command, frozen=True, tag="end_turn"):
    def check(self, game: Game) -> None:
        _players_turn(game)

    def apply(self, game: Game) -> None:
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

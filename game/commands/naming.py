"""Giving a person or a building a name of the player's own."""

from game.commands.command import Command, check_name_is_free, check_playing, find_building
from game.model.actors import Pawn
from game.model.places import Building
from game.model.refusals import Cause, Refusal
from game.rules.game import Game

MOST_LETTERS = 30


class Rename(Command, frozen=True, tag="rename"):
    target: str
    name: str

    def check(self, game: Game) -> None:
        check_playing(game)
        subject, name, scenario = self._subject(game), self.name.strip(), game.world.scenario
        if not 0 < len(name) <= MOST_LETTERS:
            raise Refusal(Cause.NOT_ALLOWED, f"A name has 1 to {MOST_LETTERS} letters.")
        if not name.isprintable():
            raise Refusal(Cause.NOT_ALLOWED, "A name cannot hold line breaks or other control characters.")
        if name == subject.name:
            return
        check_name_is_free(game, name)
        if any(each.reach in (subject.name, name) for each in (*scenario.goals, *scenario.unlocks.values())):
            raise Refusal(Cause.NOT_ALLOWED, "The scenario goes by that name, so it must stay as it is.")

    def apply(self, game: Game) -> None:
        subject, name = self._subject(game), self.name.strip()
        game.tasks.rename_target(subject.name, name)
        game.layout.rename(subject, name)

    def _subject(self, game: Game) -> Pawn | Building:
        pawn = game.layout.actor_named.get(self.target.strip())
        return pawn if isinstance(pawn, Pawn) else find_building(game, self.target)

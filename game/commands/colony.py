"""Pausing workplaces, fuel, stock targets, newcomers, and playing on after a win."""

from game.commands.command import Command, check_playing, find_building
from game.content.errors import unknown
from game.model.refusals import Cause, Refusal
from game.model.world import Outcome
from game.rules.colony.arrivals import welcome
from game.rules.colony.workplaces import set_paused
from game.rules.economy.needs import MAX_STOCK_TARGET
from game.rules.game import Game


class Pause(Command, frozen=True, tag="pause"):
    """A workplace stops after the cycles in hand. A brazier goes out, and gives up its fuel."""

    target: str
    value: bool = True

    def check(self, game: Game) -> None:
        building = find_building(game, self.target)
        kind = game.kind_of(building)
        if not building.built:
            raise Refusal(Cause.NOT_ALLOWED, f"{building.name} is not finished. Lower its priority, or cancel it.")
        if kind.beacon or not (kind.work or kind.fuel or kind.garrison):
            raise Refusal(Cause.NOT_ALLOWED, f"A {kind.label.lower()} cannot be paused.")

    def apply(self, game: Game) -> None:
        set_paused(game, find_building(game, self.target), self.value)


class SetFuel(Command, frozen=True, tag="fuel"):
    """What a fire fetches first. When there is none of that it takes another, so it never goes dark for this."""

    target: str
    ware: str

    def check(self, game: Game) -> None:
        light = find_building(game, self.target)
        if not light.built or not light.fire:
            raise Refusal(Cause.NOT_ALLOWED, f"{light.name} is not a finished fire.")
        if self.ware not in (fuels := game.kind_of(light).fuel):
            raise Refusal(Cause.UNKNOWN, unknown("fuel", self.ware, fuels))

    def apply(self, game: Game) -> None:
        light = find_building(game, self.target)
        assert light.fire is not None
        light.fire.prefers = self.ware
        game.economy.reconsider(game.kind_of(light).fuel, [light.id])


class SetStockTarget(Command, frozen=True, tag="stock_target"):
    """For the whole colony. With no count it goes back to the default, which grows with the people."""

    ware: str
    count: int | None = None

    def check(self, game: Game) -> None:
        if self.ware not in game.content.wares:
            raise Refusal(Cause.UNKNOWN, unknown("ware", self.ware, game.content.wares))
        if not 0 <= (self.count or 0) <= MAX_STOCK_TARGET:
            raise Refusal(Cause.NOT_ALLOWED, f"A stock target runs from 0 to {MAX_STOCK_TARGET:,}.")

    def apply(self, game: Game) -> None:
        game.economy.set_target(self.ware, self.count)


class Welcome(Command, frozen=True, tag="welcome"):
    """`choice` counts from 0. The others move on."""

    choice: int = 0

    def check(self, game: Game) -> None:
        check_playing(game)
        _check_anyone_asks(game)
        if not 0 <= self.choice < len(game.world.applicants):
            raise Refusal(Cause.UNKNOWN, f"The choice runs from 0 to {len(game.world.applicants) - 1}.")

    def apply(self, game: Game) -> None:
        welcome(game, game.world.applicants[self.choice])


class TurnAway(Command, frozen=True, tag="turn_away"):
    def check(self, game: Game) -> None:
        _check_anyone_asks(game)

    def apply(self, game: Game) -> None:
        game.world.applicants = []


class PlayOn(Command, frozen=True, tag="play_on"):
    def check(self, game: Game) -> None:
        if game.world.outcome is not Outcome.WON:
            raise Refusal(Cause.NOT_ALLOWED, "Only a game that has been won can be played on.")

    def apply(self, game: Game) -> None:
        game.world.outcome = Outcome.PLAYING


def _check_anyone_asks(game: Game) -> None:
    if not game.world.applicants:
        raise Refusal(Cause.NOT_ALLOWED, "Nobody is asking to join.")

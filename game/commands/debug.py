"""Commands behind the debug keys. Scripts can send them too."""

from game.commands.command import Command, find_pawn
from game.content.errors import unknown
from game.content.grid import Cell
from game.model.clock import DUSK, since_dawn
from game.model.refusals import Cause, Refusal
from game.model.world import Outcome
from game.rules.colony.people import add_pawn, remove_pawn
from game.rules.combat.monsters import add_monster, network_for
from game.rules.game import Game
from game.rules.routes.network import Network

MAX_GIFT = 10_000


class AddPawn(Command, frozen=True, tag="add_pawn"):
    at: Cell

    def check(self, game: Game) -> None:
        _check_clock_runs(game)
        _check_open(game.routes.pawns, self.at)

    def apply(self, game: Game) -> None:
        add_pawn(game, self.at)


class RemovePawn(Command, frozen=True, tag="remove"):
    pawn: str

    def check(self, game: Game) -> None:
        _check_clock_runs(game)
        find_pawn(game, self.pawn)

    def apply(self, game: Game) -> None:
        remove_pawn(game, find_pawn(game, self.pawn))


class GiveWares(Command, frozen=True, tag="give"):
    """So many of every ware, into the store at the cell or else onto the ground there."""

    at: Cell
    count: int = 20

    def check(self, game: Game) -> None:
        if not 0 < self.count <= MAX_GIFT:
            raise Refusal(Cause.NOT_ALLOWED, f"A gift is 1 to {MAX_GIFT:,} of each ware.")
        if not game.world.bounds.holds(self.at):
            raise Refusal(Cause.BAD_SPOT, "That is off the map.")

    def apply(self, game: Game) -> None:
        building = game.layout.building_at.get(self.at)
        for ware in game.content.wares:
            if building and building.built and game.kind_of(building).store:
                game.economy.store(building, ware, self.count)
            else:
                game.economy.drop(self.at, ware, self.count)


class SpawnMonster(Command, frozen=True, tag="spawn"):
    kind: str
    at: Cell

    def check(self, game: Game) -> None:
        _check_clock_runs(game)
        if self.kind not in game.content.monsters:
            raise Refusal(Cause.UNKNOWN, unknown("monster kind", self.kind, game.content.monsters))
        _check_open(network_for(game, self.kind), self.at)

    def apply(self, game: Game) -> None:
        add_monster(game, self.kind, self.at)


class SkipToDusk(Command, frozen=True, tag="skip_to_dusk"):
    def check(self, game: Game) -> None:
        _check_clock_runs(game)
        if since_dawn(game.world.tick) >= DUSK:
            raise Refusal(Cause.NOT_ALLOWED, "Dusk has already come.")

    def apply(self, game: Game) -> None:
        game.world.tick += DUSK - since_dawn(game.world.tick)


def _check_clock_runs(game: Game) -> None:
    if game.world.encounter:
        raise Refusal(Cause.OUT_OF_TURN, "Not during a fight.")
    if game.world.outcome is not Outcome.PLAYING:
        raise Refusal(Cause.OUT_OF_TURN, "The game is over.")


def _check_open(network: Network, cell: Cell) -> None:
    if not network.is_open(cell):
        raise Refusal(Cause.BAD_SPOT, "Nobody can stand there.")

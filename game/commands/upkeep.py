"""Work orders and standing orders."""

from game.commands.building import AreaCommand
from game.commands.command import Command, check_priority, find_building
from game.model.places import Building
from game.model.refusals import Cause, Refusal
from game.model.upkeep import OrderKind, StandingOrder
from game.rules.game import Game
from game.rules.upkeep import standing_orders
from game.rules.upkeep.condition import is_system
from game.rules.upkeep.orders import file_order, kind_wanted, objection


class FileOrder(Command, frozen=True, tag="order"):
    """With no kind, the one that the building wants."""

    target: str
    kind: OrderKind | None = None
    priority: int | None = None

    def check(self, game: Game) -> None:
        building = find_building(game, self.target)
        check_priority(self.priority or 0)
        if reason := objection(game, building, self.kind):
            raise Refusal(Cause.NOT_ALLOWED, reason)

    def apply(self, game: Game) -> None:
        building = find_building(game, self.target)
        kind = self.kind or kind_wanted(game, building)
        assert kind is not None
        file_order(game, building, kind, self.priority)


class OrderArea(AreaCommand, frozen=True, tag="order_area"):
    """An order for each building that would accept one and has none."""

    kind: OrderKind | None = None
    priority: int | None = None

    def buildings(self, game: Game) -> list[Building]:
        found = game.layout.buildings_in(self.area(game))
        return [each for each in found if not game.tasks.has(each.id) and not objection(game, each, self.kind)]

    def check(self, game: Game) -> None:
        check_priority(self.priority or 0)
        if self.buildings(game):
            return
        match game.layout.buildings_in(self.area(game)):
            case [only]:
                reason = objection(game, only, self.kind) or f"{only.name} already has an order."
            case _:
                reason = "Nothing here needs an order that it does not have."
        raise Refusal(Cause.BAD_SPOT, reason)

    def apply(self, game: Game) -> None:
        for building in self.buildings(game):
            FileOrder(building.name, self.kind, self.priority).apply(game)


class SetStandingOrder(Command, frozen=True, tag="standing_order"):
    kind: StandingOrder
    value: bool = True

    def apply(self, game: Game) -> None:
        standing_orders.switch(game, self.kind, self.value)


class KeepTuned(Command, frozen=True, tag="keep_tuned"):
    target: str
    value: bool = True

    def check(self, game: Game) -> None:
        if not is_system(game, building := find_building(game, self.target)):
            raise Refusal(Cause.NOT_ALLOWED, f"{building.name} does not wear, so it cannot be tuned.")

    def apply(self, game: Game) -> None:
        standing_orders.keep_tuned(game, find_building(game, self.target), self.value)


class LetBe(Command, frozen=True, tag="let_be"):
    """Alerts and standing orders pass it by, until its condition changes or it is given an order."""

    target: str

    def check(self, game: Game) -> None:
        if game.tasks.has((building := find_building(game, self.target)).id):
            raise Refusal(Cause.NOT_ALLOWED, f"{building.name} has work in hand. Cancel that instead.")

    def apply(self, game: Game) -> None:
        find_building(game, self.target).declined = True

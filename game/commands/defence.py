"""Soldiers, policies, the muster, the Warden's abilities, and sealing a barrow."""

from game.commands.command import Command, check_playing, find_building, find_monster, find_pawn
from game.content.errors import unknown
from game.model.actors import Pawn
from game.model.defence import TOWER_POLICIES, YARD_POLICIES, Policy, Sortie
from game.model.places import Barrow
from game.model.refusals import Cause, Refusal
from game.rules.combat.abilities import on_offer
from game.rules.combat.blows import sentence
from game.rules.defence import militia, sealing, soldiers
from game.rules.defence.muster import field_force
from game.rules.game import Game


class Enlist(Command, frozen=True, tag="enlist"):
    """A soldier changes weapon."""

    pawn: str
    weapon: str = "spear"

    def check(self, game: Game) -> None:
        check_playing(game)
        pawn = find_pawn(game, self.pawn)
        armed = bool(pawn.weapon or pawn.enlisting)
        _check_recruit(game, pawn, self.weapon, armed or soldiers.arms_to_spare(game, pawn) > 0)

    def apply(self, game: Game) -> None:
        soldiers.leave_militia(game, pawn := find_pawn(game, self.pawn))
        soldiers.enlist(game, pawn, self.weapon)


class SetMilitia(Command, frozen=True, tag="militia"):
    """With no weapon they leave it. One who is armed at the time stays a soldier."""

    pawn: str
    weapon: str | None = "spear"

    def check(self, game: Game) -> None:
        check_playing(game)
        pawn = find_pawn(game, self.pawn)
        if self.weapon is not None:
            _check_recruit(game, pawn, self.weapon, militia.arms_for_one_more(game, pawn))

    def apply(self, game: Game) -> None:
        if self.weapon is None:
            soldiers.leave_militia(game, find_pawn(game, self.pawn))
        else:
            find_pawn(game, self.pawn).militia = self.weapon


def _check_recruit(game: Game, pawn: Pawn, weapon: str, can_be_armed: bool) -> None:
    if weapon not in game.content.weapons:
        raise Refusal(Cause.UNKNOWN, unknown("weapon", weapon, game.content.weapons))
    if pawn.warden:
        raise Refusal(Cause.NOT_ALLOWED, sentence(game, "{actor} fights already.", pawn))
    if not can_be_armed:
        region, sets = game.routes.pawns.region(pawn.cell), game.goods.supplies(game.content.colony.arms)
        cure = "Some lie out of reach." if any(each.region != region for each in sets) else "More take a smithy."
        raise Refusal(Cause.NOT_ALLOWED, f"There is no set of arms to spare. {cure}")


class Discharge(Command, frozen=True, tag="discharge"):
    pawn: str

    def check(self, game: Game) -> None:
        check_playing(game)
        if not (pawn := find_pawn(game, self.pawn)).weapon and not pawn.enlisting:
            raise Refusal(Cause.NOT_ALLOWED, f"{pawn.name} is not a soldier.")

    def apply(self, game: Game) -> None:
        (pawn := find_pawn(game, self.pawn)).militia = None
        soldiers.discharge(game, pawn)


class SetPolicy(Command, frozen=True, tag="policy"):
    target: str
    value: Policy

    def check(self, game: Game) -> None:
        building = find_building(game, self.target)
        if building.roster is None:
            raise Refusal(Cause.NOT_ALLOWED, f"{building.name} is not a finished tower or training yard.")
        if self.value not in (allowed := TOWER_POLICIES if building.id in game.layout.towers else YARD_POLICIES):
            raise Refusal(Cause.NOT_ALLOWED, f"The policy of {building.name} is one of: {', '.join(allowed)}.")

    def apply(self, game: Game) -> None:
        roster = find_building(game, self.target).roster
        assert roster is not None
        roster.policy = self.value


class SetMuster(Command, frozen=True, tag="muster"):
    """Where the fighters gather for a raid. With no target, the beacon."""

    target: str | None = None

    def check(self, game: Game) -> None:
        if self.target and not find_building(game, self.target).built:
            raise Refusal(Cause.NOT_ALLOWED, f"{self.target} is not finished.")

    def apply(self, game: Game) -> None:
        game.world.muster = find_building(game, self.target).id if self.target else None


class Hunt(Command, frozen=True, tag="hunt"):
    """Every fighter who holds no tower goes after a monster, as soon as there is a way to it."""

    target: str
    value: bool = True

    def check(self, game: Game) -> None:
        check_playing(game)
        find_monster(game, self.target)
        if self.value and not field_force(game):
            raise Refusal(Cause.NOT_ALLOWED, "There is nobody to send: no Warden, and no soldier outside a tower.")

    def apply(self, game: Game) -> None:
        find_monster(game, self.target).at_large = self.value


class Learn(Command, frozen=True, tag="learn"):
    ability: str

    def check(self, game: Game) -> None:
        check_playing(game)
        if (warden := sealing.warden_of(game)) is None:
            raise Refusal(Cause.NOT_ALLOWED, "There is no Warden.")
        if not (offered := on_offer(game, warden)):
            raise Refusal(Cause.NOT_ALLOWED, sentence(game, "{actor} has no level to spend.", warden))
        if self.ability not in offered:
            raise Refusal(Cause.NOT_ALLOWED, f"The choice is of {', '.join(offered)}.")

    def apply(self, game: Game) -> None:
        warden = sealing.warden_of(game)
        assert warden is not None
        warden.abilities.append(self.ability)


class Seal(Command, frozen=True, tag="seal"):
    """The Warden fetches an emberstone, and marches on the barrow with every soldier who holds no tower."""

    target: str

    def barrow(self, game: Game) -> Barrow:
        if barrow := next((each for each in game.world.barrows.values() if each.name == self.target.strip()), None):
            return barrow
        raise Refusal(Cause.UNKNOWN, f"There is no barrow called {self.target}.")

    def check(self, game: Game) -> None:
        check_playing(game)
        if reason := sealing.objection(game, self.barrow(game)):
            raise Refusal(Cause.NOT_ALLOWED, reason)

    def apply(self, game: Game) -> None:
        game.world.sortie = Sortie(self.barrow(game).id)


class Retreat(Command, frozen=True, tag="retreat"):
    def check(self, game: Game) -> None:
        check_playing(game)
        if game.world.sortie is None:
            raise Refusal(Cause.NOT_ALLOWED, "Nobody is marching on a barrow.")

    def apply(self, game: Game) -> None:
        sealing.call_off(game)

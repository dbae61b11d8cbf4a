"""Commands behind the debug keys. Scripts can send them too."""

from game.commands.command import Command, check_playing, find_building, find_pawn
from game.content.dials import as_wear, turned
from game.content.errors import BadInputError, unknown
from game.content.grid import Cell
from game.model.clock import DUSK, next_dawn, next_season_begins, since_dawn
from game.model.places import Building
from game.model.refusals import Cause, Refusal
from game.rules.colony.people import add_pawn, remove_pawn
from game.rules.colony.seasons import turn_the_year
from game.rules.colony.skills import promote
from game.rules.combat.abilities import gain_renown
from game.rules.combat.monsters import add_monster
from game.rules.combat.raids import let_loose, next_raid, send_raiders_home
from game.rules.combat.ranges import network_for
from game.rules.defence.sealing import warden_of
from game.rules.game import Game
from game.rules.labour.posts import post_of
from game.rules.routes.network import Network
from game.rules.upkeep.condition import is_system
from game.rules.upkeep.damage import break_down
from game.rules.upkeep.dials import set_dials
from game.rules.upkeep.storms import announce_storm
from game.rules.upkeep.wear import set_wear

MAX_GIFT = 10_000
CALLED_STORM_TICKS = 30


class AddPawn(Command, frozen=True, tag="add_pawn"):
    """With a weapon, a soldier."""

    at: Cell
    weapon: str | None = None

    def check(self, game: Game) -> None:
        check_playing(game)
        _check_open(game.routes.pawns, self.at)
        if self.weapon and self.weapon not in game.content.weapons:
            raise Refusal(Cause.UNKNOWN, unknown("weapon", self.weapon, game.content.weapons))

    def apply(self, game: Game) -> None:
        add_pawn(game, self.at, weapon=self.weapon)


class RemovePawn(Command, frozen=True, tag="remove"):
    pawn: str

    def check(self, game: Game) -> None:
        check_playing(game)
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
                game.goods.store(building, ware, self.count)
            else:
                game.goods.drop(self.at, ware, self.count)


class SpawnMonster(Command, frozen=True, tag="spawn"):
    kind: str
    at: Cell

    def check(self, game: Game) -> None:
        check_playing(game)
        if self.kind not in game.content.monsters:
            raise Refusal(Cause.UNKNOWN, unknown("monster kind", self.kind, game.content.monsters))
        _check_open(network_for(game, self.kind), self.at)

    def apply(self, game: Game) -> None:
        add_monster(game, self.kind, self.at)


class SkipToDusk(Command, frozen=True, tag="skip_to_dusk"):
    def check(self, game: Game) -> None:
        check_playing(game)
        if since_dawn(game.world.tick) >= DUSK:
            raise Refusal(Cause.NOT_ALLOWED, "Dusk has already come.")

    def apply(self, game: Game) -> None:
        game.world.tick += DUSK - since_dawn(game.world.tick)


class SkipToSeason(Command, frozen=True, tag="skip_to_season"):
    """To the first dawn of the next. Everyone is fed, and nothing grows, burns or wears in the days skipped."""

    def check(self, game: Game) -> None:
        check_playing(game)

    def apply(self, game: Game) -> None:
        world = game.world
        dawn = next_season_begins(world.tick, world.scenario)
        for pawn in world.pawns.values():
            pawn.fed_until, pawn.starved = next_dawn(dawn), 0
        send_raiders_home(game)
        world.tick, world.applicants, world.storm = dawn, [], None
        turn_the_year(game, dawn)


class Promote(Command, frozen=True, tag="promote"):
    """In the trade given, else that of the pawn's post, else their best, else one in which a post needs a rank."""

    pawn: str
    trade: str | None = None

    def trade_of(self, game: Game) -> str:
        pawn = find_pawn(game, self.pawn)
        post = post_of(game, pawn)
        return self.trade or (post.trade if post else pawn.trade) or next(iter(game.content.demanding_trades), "")

    def check(self, game: Game) -> None:
        if (trade := self.trade_of(game)) not in game.content.trades:
            raise Refusal(Cause.UNKNOWN, unknown("trade", trade, game.content.trades))
        if (rank := find_pawn(game, self.pawn).ranks.get(trade, 0)) == len(game.content.trades[trade]) - 1:
            raise Refusal(
                Cause.NOT_ALLOWED, f"{self.pawn} is already a {game.content.rank(trade, rank).label.lower()}."
            )

    def apply(self, game: Game) -> None:
        promote(game, find_pawn(game, self.pawn), self.trade_of(game))


class CallRaid(Command, frozen=True, tag="raid"):
    """The next on the calendar comes now, and again when it is due."""

    def check(self, game: Game) -> None:
        check_playing(game)
        if next_raid(game) is None:
            raise Refusal(Cause.NOT_ALLOWED, "No barrow is left to send one.")

    def apply(self, game: Game) -> None:
        raid = next_raid(game)
        assert raid is not None
        let_loose(game, raid)


class HealEveryone(Command, frozen=True, tag="heal"):
    def check(self, game: Game) -> None:
        if game.world.crawl:
            raise Refusal(Cause.TELLING, "Wait until the tale is told.")

    def apply(self, game: Game) -> None:
        for pawn in game.world.pawns.values():
            pawn.health, pawn.starved, pawn.out_until = game.stats_of(pawn).health, 0, 0


class LevelUp(Command, frozen=True, tag="level_up"):
    """The Warden."""

    def check(self, game: Game) -> None:
        check_playing(game)
        if (warden := warden_of(game)) is None or warden.renown >= game.content.colony.warden_levels[-1]:
            raise Refusal(Cause.NOT_ALLOWED, "There is no Warden with a level to gain.")

    def apply(self, game: Game) -> None:
        warden = warden_of(game)
        assert warden is not None
        gain_renown(
            game,
            warden,
            next(each for each in game.content.colony.warden_levels if each > warden.renown) - warden.renown,
        )


class Damage(Command, frozen=True, tag="damage"):
    target: str

    def check(self, game: Game) -> None:
        check_playing(game)
        _check_usable(find_building(game, self.target))

    def apply(self, game: Game) -> None:
        break_down(game, find_building(game, self.target))


class SetWear(Command, frozen=True, tag="wear"):
    target: str
    value: float

    def check(self, game: Game) -> None:
        _check_usable(building := find_building(game, self.target))
        if not is_system(game, building):
            raise Refusal(Cause.NOT_ALLOWED, f"{building.name} does not wear.")
        if not 0 <= self.value <= 1:
            raise Refusal(Cause.NOT_ALLOWED, f"Wear must be from 0 to 1, not {self.value:g}.")

    def apply(self, game: Game) -> None:
        set_wear(game, find_building(game, self.target), as_wear(self.value))


class CallStorm(Command, frozen=True, tag="storm"):
    """It takes the place of one that has been announced."""

    def check(self, game: Game) -> None:
        check_playing(game)
        if game.world.storm and game.world.storm.raging:
            raise Refusal(Cause.NOT_ALLOWED, "A storm is already blowing.")

    def apply(self, game: Game) -> None:
        announce_storm(game, CALLED_STORM_TICKS)


class SetDial(Command, frozen=True, tag="dial"):
    name: str
    value: float

    def check(self, game: Game) -> None:
        try:
            turned(game.world.dials, {self.name: self.value})
        except BadInputError as error:
            raise Refusal(Cause.NOT_ALLOWED, str(error)) from error

    def apply(self, game: Game) -> None:
        set_dials(game, turned(game.world.dials, {self.name: self.value}))


def _check_usable(building: Building) -> None:
    if not building.usable:
        raise Refusal(Cause.NOT_ALLOWED, f"{building.name} is {'broken' if building.built else 'not finished'}.")


def _check_open(network: Network, cell: Cell) -> None:
    if not network.is_open(cell):
        raise Refusal(Cause.BAD_SPOT, "Nobody can stand there.")

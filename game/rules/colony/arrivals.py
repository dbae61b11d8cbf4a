"""At dawn, while there are beds, food and light, three travellers ask to join. One may."""

from enum import Enum, auto

from game.content.definitions import Trait
from game.content.seasons import Season
from game.model import events
from game.model.actors import Applicant
from game.model.clock import NIGHTFALL, next_dawn, night_is_ending, season_at, since_dawn
from game.rules.colony.beds import bed_count, sleepers
from game.rules.colony.faces import looks_in_use, spare_look, usual_look
from game.rules.colony.meals import food_in_stock, food_per_day
from game.rules.colony.numbering import numbered_name
from game.rules.colony.people import add_pawn
from game.rules.game import Game

APPLICANTS = 3
# The chance that a traveller is already of the second rank in some trade.
SKILLED_PERCENT = 30


class Deterrent(Enum):
    NO_ROAD = auto()
    WINTER = auto()
    NO_BED = auto()
    LITTLE_FOOD = auto()
    DARK = auto()


def deterrent(game: Game) -> Deterrent | None:
    """At the coming dawn, if nothing changes."""
    world = game.world
    if not world.scenario.arrivals or not world.pawns:
        return Deterrent.NO_ROAD
    if season_at(next_dawn(world.tick), world.scenario) is Season.WINTER:
        return Deterrent.WINTER
    if bed_count(game) <= len(sleepers(game)):
        return Deterrent.NO_BED
    if food_in_stock(game) < world.dials.arrival_food_days * food_per_day(game):
        return Deterrent.LITTLE_FOOD
    return Deterrent.DARK if world.dark_ticks else None


def receive_travellers(game: Game) -> None:
    """They wait until nightfall."""
    world = game.world
    if since_dawn(world.tick) == NIGHTFALL:
        world.applicants = []
    elif night_is_ending(world.tick) and not deterrent(game):
        for _ in range(APPLICANTS):
            world.applicants.append(_applicant(game))


def welcome(game: Game, applicant: Applicant) -> None:
    world, layout = game.world, game.layout
    doors = (layout.door(house) for house in layout.shelters.values() if house.built)
    cells = (*doors, *(pawn.cell for pawn in world.pawns.values()))
    door = next(cell for cell in cells if game.routes.pawns.region(cell) in layout.peopled_regions)
    taken = {pawn.haunt for pawn in world.pawns.values()} | {door}
    cell = next((each for each in layout.spread_from(door) if each not in taken), door)
    name = numbered_name(game, applicant.name) if layout.name_is_taken(applicant.name) else applicant.name
    pawn = add_pawn(game, cell, name, trade=applicant.trade, rank=applicant.rank, traits=applicant.traits)
    pawn.look, world.applicants = applicant.look, []
    world.chronicle.arrivals += 1
    game.events.append(events.Arrived(world.tick, pawn.name))


def _applicant(game: Game) -> Applicant:
    """No two share a name or a gift, nor while there are faces to spare a face."""
    world, content, pick = game.world, game.content, game.world.dice.pick
    used = {*(each.name for each in world.chronicle.deaths), *(each.name for each in world.applicants)}
    fresh = [name for name in content.colony.names if name not in used and not game.layout.name_is_taken(name)]
    faces = looks_in_use(game)
    name = pick([each for each in fresh if usual_look(game, each) not in faces] or fresh or content.colony.names)
    offered = {trait for each in world.applicants for trait in each.traits}
    traits: list[str] = []
    for flaw in (False, True):
        fitting = [
            each
            for each, trait in content.traits.items()
            if trait.flaw is flaw and each not in offered and not any(_clash(trait, content.traits[t]) for t in traits)
        ]
        traits += [pick(fitting)] if fitting else []
    skilled = [trade for trade, chain in content.trades.items() if len(chain) > 1]
    trade = pick(skilled) if skilled and world.dice.chance(SKILLED_PERCENT) else None
    look = spare_look(game, usual_look(game, name))
    return Applicant(name=name, look=look, traits=tuple(traits), trade=trade, rank=1 if trade else 0)


def _clash(a: Trait, b: Trait) -> bool:
    """Whether both change the same thing."""
    plain = Trait(label="", about="")
    effects = (name for name in Trait.__struct_fields__ if name not in ("label", "about", "flaw", "like"))
    return any(getattr(a, name) != getattr(plain, name) != getattr(b, name) for name in effects)

"""Where fighters stand while monsters are about, and when they go after one."""

from itertools import chain, islice

from game.content.grid import Cell, distance, steps_apart
from game.model.actors import Monster, Pawn
from game.model.clock import day_of
from game.model.places import Building
from game.rules.combat.raids import raid_on
from game.rules.defence.garrisons import posted_at
from game.rules.game import Game
from game.rules.routes.walking import pursued_cell, walk_to

# The first stands this far before the door, where there is room to fight.
WATCH_STEPS = 1


def is_guard(game: Game, pawn: Pawn) -> bool:
    return (post := posted_at(game, pawn)) is not None and not post.trains


def field_force(game: Game) -> list[Pawn]:
    """The fighters who are on their feet and hold no tower, the Warden first."""
    able = (pawn for pawn in game.layout.fighters.values() if pawn.health and not is_guard(game, pawn))
    return sorted(able, key=lambda pawn: not pawn.warden)


def muster_post(game: Game, pawn: Pawn) -> Building | None:
    """The one that the player chose, else the beacon, else the nearest home."""
    layout, chosen = game.layout, game.world.buildings.get(game.world.muster or 0)

    def serves(post: Building) -> bool:
        return post.built and game.routes.pawns.connects(pawn.cell, layout.door(post))

    return next(filter(serves, (*filter(None, [chosen]), *layout.beacons.values())), None) or min(
        filter(serves, layout.shelters.values()), key=lambda each: distance(pawn.haunt, each.area.centre), default=None
    )


def watch_cell(game: Game, post: Building) -> Cell:
    """Before its door. By a wall or a gate, the side towards the beacon, and by a store, the side towards the raid."""
    layout, centre = game.layout, post.area.centre
    if post.id == game.world.muster and post.id in layout.stores and (raid := raid_on(game, day_of(game.world.tick))):
        sides = (cell for cell in post.area.beside() if game.routes.walkers.connects(cell, layout.door(post)))
        return min(sides, key=lambda cell: distance(cell, raid.barrow.cell), default=layout.door(post))
    heart = next((layout.door(each) for each in chain(layout.beacons.values(), layout.shelters.values())), centre)
    if post.entrance is None:
        return min(
            filter(game.routes.walkers.is_open, post.area.beside()),
            key=lambda cell: distance(cell, heart),
            default=layout.door(post),
        )
    x, y = door = layout.door(post)
    ahead = x + WATCH_STEPS * ((x > centre[0]) - (x < centre[0])), y + WATCH_STEPS * ((y > centre[1]) - (y < centre[1]))
    return ahead if game.routes.walkers.connects(door, ahead) and not layout.is_claimed(ahead) else door


def quarry_of(game: Game, pawn: Pawn) -> Monster | None:
    """The nearest monster that is at large, and that the fighter could get at."""
    found = (each for each in game.world.monsters.values() if each.at_large and _way_to(game, pawn, each))
    return min(found, key=lambda each: distance(pawn.cell, each.cell), default=None)


def can_get_at(game: Game, monster: Monster) -> bool:
    return any(_way_to(game, pawn, monster) for pawn in field_force(game))


def _way_to(game: Game, pawn: Pawn, monster: Monster) -> Cell | None:
    x, y = monster.cell
    near = ((x + dx, y + dy) for dx, dy in ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)))
    return next((cell for cell in near if game.routes.pawns.connects(pawn.cell, cell)), None)


def close_on(game: Game, pawn: Pawn, monster: Monster) -> None:
    if steps_apart(pawn.cell, monster.cell) > 2 and (cell := _way_to(game, pawn, monster)):
        walk_to(game, pawn, pursued_cell(pawn, cell))


def form_up(game: Game, pawn: Pawn, around: Cell) -> None:
    walk_to(game, pawn, place_in_line(game, pawn, around))


def place_in_line(game: Game, pawn: Pawn, around: Cell) -> Cell:
    """Each on a cell of their own, on the same side of any gate."""
    place, known = field_force(game).index(pawn), game.layout.formations
    if (around, place) not in known:
        near = islice(game.layout.spread_from(around), 4 * place + 1)
        cells = [cell for cell in near if game.routes.walkers.connects(around, cell)] or [around]
        cells.sort(key=lambda cell: (abs(cell[1] - around[1]) > 0, distance(cell, around)))
        known[around, place] = cells[min(place, len(cells) - 1)]
    return known[around, place]


def stand_to(game: Game, pawn: Pawn) -> None:
    pawn.inside = None
    if quarry := quarry_of(game, pawn):
        close_on(game, pawn, quarry)
    elif post := muster_post(game, pawn):
        form_up(game, pawn, watch_cell(game, post))

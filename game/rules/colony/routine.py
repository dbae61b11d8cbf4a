"""A pawn's day: working, eating, resting, hiding, keeping watch and stepping out of the way."""

from collections.abc import Iterable

from game.content.grid import Cell, distance
from game.model.actors import Pawn
from game.model.clock import is_night, night_is_ending
from game.model.places import Building
from game.rules.colony.closing import way_out
from game.rules.colony.meals import go_and_eat
from game.rules.game import Game
from game.rules.routes.walking import walk_to

# Long enough for the next task to turn up, so that nobody sets off home between two jobs.
LINGER_TICKS = 6
# The Warden stands this far before the door of the post, where there is room to fight.
WATCH_STEPS = 1


def is_on_duty(game: Game, pawn: Pawn) -> bool:
    tick = game.world.tick
    if tick < pawn.hiding_until or tick < pawn.out_until or tick < pawn.eating_until or pawn.making_way_for:
        return False
    return not is_night(tick) and pawn.id not in game.world.meals


def works_late(game: Game, pawn: Pawn) -> bool:
    """Nightfall stops neither a load in hand nor fuel for the beacon."""
    transfer = game.world.transfers.get(pawn.id)
    return transfer is not None and (transfer.picked_up or transfer.destination in game.layout.beacons)


def leave_work(game: Game, pawn: Pawn) -> None:
    """Free the slot, unless it is a post or the player pinned the claim."""
    if pawn.task:
        task = game.world.tasks[pawn.task]
        game.tasks.job(task).interrupted(game, task, pawn)


def live_a_tick(game: Game) -> None:
    world = game.world
    tick, night, dawn = world.tick, is_night(world.tick), night_is_ending(world.tick)
    for pawn in world.pawns.values():
        if dawn:
            pawn.rough_nights = 0 if pawn.bed or pawn.warden else pawn.rough_nights + 1
        if tick >= pawn.out_until and ((dawn and not pawn.starved) or not pawn.health):
            pawn.health = max(1, game.stats_of(pawn).health - pawn.starved)
        if pawn.step_ends > tick:
            continue
        if pawn.making_way_for and pawn.making_way_for not in world.closing:
            pawn.making_way_for = None
        if pawn.making_way_for:
            walk_to(game, pawn, way_out(game, pawn, world.buildings[pawn.making_way_for]))
        elif tick < pawn.out_until or (tick < pawn.eating_until and tick >= pawn.hiding_until):
            continue
        elif pawn.id in world.meals and not (night and works_late(game, pawn)):
            leave_work(game, pawn)
            go_and_eat(game, pawn)
        elif tick < pawn.hiding_until or (night and not works_late(game, pawn)):
            leave_work(game, pawn)
            if pawn.warden:
                _keep_watch(game, pawn)
            else:
                _go_indoors(game, pawn)
        else:
            pawn.inside = None
            if pawn.task:
                task = world.tasks[pawn.task]
                game.tasks.job(task).work(game, task, pawn)
            elif tick - pawn.idle_since >= LINGER_TICKS and pawn.cell != pawn.haunt:
                _stroll_home(game, pawn)


def nearest_shelter(game: Game, pawn: Pawn) -> Building | None:
    return _nearest(game, pawn, game.layout.shelters.values())


def _nearest(game: Game, pawn: Pawn, buildings: Iterable[Building]) -> Building | None:
    """The one that the pawn is already heading for wins, so that a winding route causes no dithering."""
    door = game.layout.door
    usable = [each for each in buildings if each.usable and game.routes.pawns.connects(pawn.cell, door(each))]
    return min(usable, key=lambda each: (door(each) != pawn.goal, distance(pawn.cell, door(each))), default=None)


def _go_indoors(game: Game, pawn: Pawn) -> None:
    """To bed, unless frightened or without one; then to the nearest roof."""
    if pawn.inside:
        return
    shelter = game.world.buildings[pawn.bed] if pawn.bed and game.world.tick >= pawn.hiding_until else None
    if shelter is None or not game.routes.pawns.connects(pawn.cell, game.layout.door(shelter)):
        shelter = nearest_shelter(game, pawn)
    if shelter and walk_to(game, pawn, game.layout.door(shelter)):
        pawn.inside = shelter.id


def _keep_watch(game: Game, pawn: Pawn) -> None:
    pawn.inside = None
    posts = (post for post in game.layout.beacons.values() if post.built)
    for post in (*posts, *filter(None, [nearest_shelter(game, pawn)])):
        if game.routes.pawns.connects(pawn.cell, game.layout.door(post)):
            walk_to(game, pawn, _watch_cell(game, post))
            return


def _watch_cell(game: Game, post: Building) -> Cell:
    x, y = door = game.layout.door(post)
    centre_x, centre_y = post.area.centre
    dx, dy = (x > centre_x) - (x < centre_x), (y > centre_y) - (y < centre_y)
    ahead = (x + dx * WATCH_STEPS, y + dy * WATCH_STEPS)
    return ahead if game.routes.pawns.connects(door, ahead) and not game.layout.is_claimed(ahead) else door


def _stroll_home(game: Game, pawn: Pawn) -> None:
    if game.layout.is_claimed(pawn.haunt) or not game.routes.pawns.connects(pawn.cell, pawn.haunt):
        taken = {other.haunt for other in game.world.pawns.values()}
        free = (cell for cell in game.layout.spread_from(pawn.cell) if cell not in taken)
        pawn.haunt = next(free, pawn.cell)
    walk_to(game, pawn, pawn.haunt)

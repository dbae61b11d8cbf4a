"""Figures for pawns and monsters. The simulation decides where they are; this only glides between ticks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.grid import Cell, Facing, steps_apart
from game.model.actors import Actor, Monster, Pawn
from game.queries import defence, fight, goods, people, work
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import TILE, Point, area_rect
from game.ui.draw.figure import Figure
from game.ui.draw.motions import FEET, Motions, facing_towards
from game.ui.draw.movers import STILL, Cast, Look, Spot, spot
from game.ui.draw.sprites import Sprite, frame, marked_point, mirrored, overlaid, series, silhouette, sprite

# Walking and work keep time with the game, and stop with it. Breathing keeps real time.
WALK_FRAMES_PER_TICK = 0.8
WORK_FRAMES_PER_TICK = 0.55
IDLE_FPS = 1.6
MONSTER_FPS = 6
# How many frames ahead of the one before each actor is.
OUT_OF_STEP = 0.37
# A flier is drawn over the trees and roofs that it crosses.
FLIGHT_DEPTH = 3 * TILE
PERCHES = (0, -10, 10)
ARMED_MOTIONS = ("idle", "walk", "ready", "strike", "guard")


class Stance(NamedTuple):
    """How an actor looks from one tick to the next."""

    actor: Actor
    frames: tuple[Sprite, ...]
    frames_per_tick: float = 0
    frames_per_second: float = 0
    load: Sprite | None = None
    bright: bool = False
    lift: float = 0
    # A guard's place on a tower.
    perch: Point | None = None


def settler_look(number: int) -> str:
    return f"settler{number}"


def look_of(pawn: Pawn, *, armed: bool = True) -> str:
    """A soldier eats, sleeps and carries out of armour."""
    if pawn.warden:
        return "warden"
    return f"{settler_look(pawn.look)}.{pawn.weapon}" if pawn.weapon and armed else settler_look(pawn.look)


def perch_of(sim: Simulation, actor: Pawn | Monster) -> Point | None:
    tower, post = fight.tower_of(sim, actor), defence.posted_at(sim, actor) if isinstance(actor, Pawn) else None
    if tower is None or post is None:
        return None
    x, y = marked_point(f"{tower.kind}.{tower.facing}.guard") or (TILE * tower.area.width // 2, 0)
    return tower.area.x * TILE + x + PERCHES[post.assignees.index(actor.id) % len(PERCHES)], tower.area.y * TILE + y


def portrait(actor: Pawn | Monster) -> Sprite:
    return sprite(f"{look_of(actor) if isinstance(actor, Pawn) else actor.kind}.portrait")


def lifts_in_a_pack(sim: Simulation) -> dict[int, float]:
    """What to add to each fighter's depth, by id, so that nobody is hidden on their own cell.

    Figures are larger than cells. So one is drawn over the head of whoever stands in front, and over a broader
    neighbour's wings.
    """
    pack = {actor.cell: actor for actor in fight.combatants(sim) if not fight.tower_of(sim, actor)}
    depths: dict[Cell, int] = {}
    for x, y in sorted(pack, key=lambda cell: (-cell[1], cell[0])):
        in_front = (depths[cell] + 1 for across in (-1, 0, 1) if (cell := (x + across, y + 1)) in depths)
        depth, left = max((*in_front, depths.get((x - 1, y), y * TILE))), x
        # Those shoulder to shoulder share one depth, so that precedence alone decides between them.
        while (left, y) in pack:
            depths[left, y], left = depth, left - 1
    return {actor.id: depths[x, y] - y * TILE + _precedence(sim, actor) / 1000 for (x, y), actor in pack.items()}


def _precedence(sim: Simulation, actor: Pawn | Monster) -> int:
    """The narrow before the broad. But a giant, whose head may be covered, is known by its arms."""
    if isinstance(actor, Pawn):
        return 0
    return 1 if sim.content.monsters[actor.kind].heavy else -sprite(f"{actor.kind}.idle.0").bounds.width


def position_of(actor: Actor, motions: Motions, tick: float) -> Point:
    """Of the feet, at a moment between ticks."""
    if actor.name in motions.acts:
        return motions.pose(actor.name).position
    x, y = actor.cell
    if tick >= actor.step_ends:
        return x * TILE + FEET[0], y * TILE + FEET[1]
    (from_x, from_y), to_go = actor.came_from, min(1, (actor.step_ends - tick) / (actor.step_ends - actor.step_began))
    return round((x + (from_x - x) * to_go) * TILE) + FEET[0], round((y + (from_y - y) * to_go) * TILE) + FEET[1]


def monster_stance(sim: Simulation, monster: Monster) -> Stance:
    aloft = sim.content.monsters[monster.kind].flies and not sim.routes.pawns.is_open(monster.cell)
    frames = (series(monster.kind + ".laden.{}") if monster.loot else ()) or series(monster.kind + ".idle.{}")
    frames = tuple(map(mirrored, frames)) if _faces_left(sim, monster) else frames
    return Stance(monster, frames, frames_per_second=MONSTER_FPS, bright=True, lift=FLIGHT_DEPTH * aloft)


def _faces_left(sim: Simulation, monster: Monster) -> bool:
    intent = sim.world.encounter.intents.get(monster.id) if sim.world.encounter else None
    goal = (work.whereabouts(sim, intent.target) if intent.target else intent.cell) if intent else monster.goal
    return goal is not None and goal[0] < monster.cell[0]


def looks_of(cast: Cast, stance: Stance, *, in_one: bool = False) -> tuple[Look, ...]:
    """The body's and the load's. Zoomed out they can be `in_one`, which is half as much to draw."""
    _, frames, per_tick, per_second, load, bright, _, _ = stance
    if load and in_one:
        frames, load = tuple(overlaid(each, load) for each in frames), None
    body = cast.look(frames, per_tick, per_second, bright=bright, actor=True)
    return (body, cast.look((load,))) if load else (body,)


def spot_of(actor: Actor, lift: float = 0, perch: Point | None = None) -> Spot:
    (x, y), (from_x, from_y), glide = actor.cell, actor.came_from, STILL
    position = perch or (x * TILE + FEET[0], y * TILE + FEET[1])
    if actor.step_ends > actor.step_began and not perch:
        glide = ((from_x - x) * TILE, (from_y - y) * TILE, actor.step_began, actor.step_ends)
    return spot(position, position[1] + lift, actor.id, actor.id * OUT_OF_STEP, glide)


def acting_figures(stances: Iterable[Stance], motions: Motions, tick: float) -> Iterator[Figure]:
    """Those whom an event has set moving, or has hurt."""
    for actor, frames, per_tick, per_second, load, bright, lift, perch in stances:
        position = perch or position_of(actor, motions, tick)
        shown = frames[int(tick * per_tick + motions.idle_seconds * per_second + actor.id * OUT_OF_STEP) % len(frames)]
        if actor.name in motions.acts:
            shown = _acting(actor, motions) or shown
        if actor.name in motions.hurt_at:
            shown = silhouette(shown, theme.WHITE)
        yield Figure(shown, position, position[1] + lift, actor.id, bright, True)
        if load:
            yield Figure(load, position, position[1], actor.id)


def _acting(actor: Actor, motions: Motions) -> Sprite | None:
    pose = motions.pose(actor.name)
    if isinstance(actor, Monster):
        blow = frame(f"{actor.kind}.strike", pose.frame)
        return None if pose.motion != "strike" else mirrored(blow) if pose.facing is Facing.WEST else blow
    assert isinstance(actor, Pawn)
    return frame(f"{look_of(actor)}.{pose.facing}.{pose.motion}", pose.frame)


def pawn_stance(sim: Simulation, pawn: Pawn, tick: float, fighting: bool) -> Stance:
    # A fighter keeps the load, but needs both hands.
    transfer = None if fighting and pawn.fights else goods.load_of(sim, pawn)
    load = sprite(f"load.{transfer.ware}") if transfer else None

    def stance(facing: Facing, motion: str, per_tick: float = 0, per_second: float = 0) -> Stance:
        frames = series(f"{look_of(pawn, armed=motion in ARMED_MOTIONS)}.{facing}.{motion}.{{}}")
        return Stance(pawn, frames, per_tick, per_second, load, fighting)

    if pawn.inside and (perch := perch_of(sim, pawn)) and (tower := fight.tower_of(sim, pawn)):
        on_watch = stance(Facing.SOUTH, "ready" if sim.world.monsters else "idle", per_second=IDLE_FPS)
        return on_watch._replace(perch=perch, lift=area_rect(tower.area).bottom - perch[1])
    if tick < pawn.step_ends:
        return stance(facing_towards(pawn.came_from, pawn.cell), "carry" if load else "walk", WALK_FRAMES_PER_TICK)
    if sim.world.encounter and pawn.id in sim.world.encounter.fighters:
        foe = min(fight.foes(sim), key=lambda foe: steps_apart(foe.cell, pawn.cell), default=pawn)
        motion = "guard" if sim.world.encounter.fighters[pawn.id].guarding else "ready"
        return stance(facing_towards(pawn.cell, foe.cell), motion, per_second=2 * IDLE_FPS)
    if not pawn.health or (
        work.is_resting(sim, pawn) and not fighting and tick >= max(pawn.step_ends, pawn.busy_until) + 2
    ):
        return Stance(pawn, (sprite(f"{look_of(pawn, armed=False)}.{'sleep' if pawn.health else 'down'}"),))
    if people.is_eating(sim, pawn):
        return stance(Facing.SOUTH, "eat", WORK_FRAMES_PER_TICK)
    if load:
        return stance(facing_towards(pawn.came_from, pawn.cell), "carry")
    if (
        (yard := defence.posted_at(sim, pawn))
        and defence.roster_of(sim, yard).pupil == pawn.id
        and pawn.spot == pawn.cell
    ):
        return stance(
            facing_towards(pawn.cell, sim.world.buildings[yard.building].area.centre),
            "strike",
            WORK_FRAMES_PER_TICK / 2,
        )
    if job := work.working_on(sim, pawn):
        motion, cell = job
        return stance(facing_towards(pawn.cell, cell), motion, WORK_FRAMES_PER_TICK)
    return stance(Facing.SOUTH, "idle", per_second=IDLE_FPS)

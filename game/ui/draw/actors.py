"""Figures for pawns and monsters. The simulation decides where they are; this only glides between ticks."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.content.grid import Facing, steps_apart
from game.model.actors import Actor, Monster, Pawn
from game.queries import fight, goods, people, work
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import TILE, Point
from game.ui.draw.figure import Figure
from game.ui.draw.motions import FEET, Motions, facing_towards
from game.ui.draw.sprites import Sprite, frame, series, silhouette, sprite

# Walking and work keep time with the game, and stop with it. Breathing keeps real time.
WALK_FRAMES_PER_TICK = 0.8
WORK_FRAMES_PER_TICK = 0.55
IDLE_FPS = 1.6
MONSTER_FPS = 6
# A flier is drawn over the trees and roofs that it crosses.
FLIGHT_DEPTH = 3 * TILE


class Stance(NamedTuple):
    """How an actor looks from one tick to the next."""

    actor: Actor
    frames: tuple[Sprite, ...]
    frames_per_tick: float = 0
    frames_per_second: float = 0
    load: Sprite | None = None
    bright: bool = False
    lift: int = 0


def settler_look(number: int) -> str:
    return f"settler{number}"


def look_of(pawn: Pawn) -> str:
    return "warden" if pawn.warden else settler_look(pawn.look)


def portrait(actor: Pawn | Monster) -> Sprite:
    return sprite(f"{look_of(actor) if isinstance(actor, Pawn) else actor.kind}.portrait")


def position_of(actor: Actor, motions: Motions, tick: float) -> Point:
    """Of the feet, at a moment between ticks."""
    if actor.name in motions.acts:
        return motions.pose(actor.name).position
    x, y = actor.cell
    if tick >= actor.step_ends:
        return x * TILE + FEET[0], y * TILE + FEET[1]
    (from_x, from_y), to_go = actor.came_from, min(1, (actor.step_ends - tick) / (actor.step_ends - actor.step_began))
    return round((x + (from_x - x) * to_go) * TILE) + FEET[0], round((y + (from_y - y) * to_go) * TILE) + FEET[1]


def stances(sim: Simulation, view: Rect, tick: float) -> list[Stance]:
    near = view.inflate(4 * TILE, 6 * TILE)
    fighting = {actor.id for actor in fight.combatants(sim)}
    found = [
        _pawn_stance(sim, pawn, tick, pawn.id in fighting)
        for pawn in sim.world.pawns.values()
        if pawn.inside is None and near.collidepoint(pawn.cell[0] * TILE, pawn.cell[1] * TILE)
    ]
    for monster in sim.world.monsters.values():
        aloft = sim.content.monsters[monster.kind].flies and not sim.routes.pawns.is_open(monster.cell)
        frames = series(monster.kind + ".idle.{}")
        found.append(Stance(monster, frames, frames_per_second=MONSTER_FPS, bright=True, lift=FLIGHT_DEPTH * aloft))
    return found


def actor_figures(in_view: list[Stance], motions: Motions, tick: float) -> Iterator[Figure]:
    for actor, frames, per_tick, per_second, load, bright, lift in in_view:
        position = position_of(actor, motions, tick)
        shown = frames[int(tick * per_tick + motions.now * per_second + actor.id * 0.37) % len(frames)]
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
        return frame(f"{actor.kind}.strike", pose.frame) if pose.motion == "strike" else None
    assert isinstance(actor, Pawn)
    return frame(f"{look_of(actor)}.{pose.facing}.{pose.motion}", pose.frame)


def _pawn_stance(sim: Simulation, pawn: Pawn, tick: float, fighting: bool) -> Stance:
    look, transfer = look_of(pawn), goods.load_of(sim, pawn)
    load = sprite(f"load.{transfer.ware}") if transfer else None

    def stance(facing: Facing, motion: str, per_tick: float = 0, per_second: float = 0) -> Stance:
        return Stance(pawn, series(f"{look}.{facing}.{motion}.{{}}"), per_tick, per_second, load, fighting)

    if tick < pawn.step_ends:
        return stance(facing_towards(pawn.came_from, pawn.cell), "carry" if load else "walk", WALK_FRAMES_PER_TICK)
    if fighting and pawn.warden and sim.world.encounter:
        foe = min(fight.foes(sim), key=lambda foe: steps_apart(foe.cell, pawn.cell), default=pawn)
        motion = "guard" if sim.world.encounter.fighters[pawn.id].guarding else "ready"
        return stance(facing_towards(pawn.cell, foe.cell), motion, per_second=2 * IDLE_FPS)
    if not pawn.health or (work.is_resting(sim, pawn) and not fighting and tick >= pawn.step_ends + 2):
        return Stance(pawn, (sprite(f"{look}.sleep" if pawn.health else f"{look}.down"),))
    if people.is_eating(sim, pawn):
        return stance(Facing.SOUTH, "eat", WORK_FRAMES_PER_TICK)
    if load:
        return stance(facing_towards(pawn.came_from, pawn.cell), "carry")
    if job := work.working_on(sim, pawn):
        motion, cell = job
        return stance(facing_towards(pawn.cell, cell), motion, WORK_FRAMES_PER_TICK)
    return stance(Facing.SOUTH, "idle", per_second=IDLE_FPS)

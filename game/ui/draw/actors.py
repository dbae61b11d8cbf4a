"""Figures for pawns and monsters. The simulation decides where they are; this only glides between ticks."""

from collections.abc import Iterator

from pygame import Rect, Vector2

from game.content.grid import Facing, steps_apart
from game.model.actors import Actor, Monster, Pawn
from game.queries import fight, goods, work
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import TILE
from game.ui.draw.figure import FLAT, Figure, shadow
from game.ui.draw.motions import Motions, Pose, facing_towards, feet
from game.ui.draw.sprites import Sprite, frame, series, silhouette, sprite

WALK_FRAMES_PER_TICK = 0.8
WORK_FRAMES_PER_TICK = 0.55
IDLE_FPS = 1.6
MONSTER_FPS = 6


def look_of(pawn: Pawn) -> str:
    return "warden" if pawn.warden else f"settler{pawn.look % len(series('settler{}.portrait'))}"


def portrait(actor: Pawn | Monster) -> Sprite:
    return sprite(f"{look_of(actor) if isinstance(actor, Pawn) else actor.kind}.portrait")


def position_of(actor: Actor, motions: Motions, tick: float) -> Vector2:
    """Of the feet, at a moment between ticks."""
    if pose := motions.pose(actor.name):
        return pose.position
    if tick >= actor.step_ends:
        return feet(actor.cell)
    part = max(0, (tick - actor.step_began) / (actor.step_ends - actor.step_began))
    return feet(actor.came_from).lerp(feet(actor.cell), part)


def actor_figures(sim: Simulation, view: Rect, motions: Motions, tick: float) -> Iterator[Figure]:
    near = view.inflate(4 * TILE, 6 * TILE)
    fighting = {actor.id for actor in fight.combatants(sim)}
    for pawn in sim.world.pawns.values():
        if pawn.inside is None and near.collidepoint(pawn.cell[0] * TILE, pawn.cell[1] * TILE):
            yield from _pawn(sim, pawn, motions, tick, pawn.id in fighting)
    for monster in sim.world.monsters.values():
        x, y = map(round, position_of(monster, motions, tick))
        pose = motions.pose(monster.name)
        if pose and pose.motion == "strike":
            shown = frame(f"{monster.kind}.strike", pose.frame)
        else:
            shown = frame(f"{monster.kind}.idle", motions.now * MONSTER_FPS + monster.id)
        lift = 3 * TILE * sim.content.monsters[monster.kind].flies * (not sim.routes.pawns.is_open(monster.cell))
        yield Figure(shadow(12, 5), (x, y), FLAT)
        yield Figure(_flashed(shown, monster, motions), (x, y), y + lift, monster.id, bright=True, traced=True)


def _pawn(sim: Simulation, pawn: Pawn, motions: Motions, tick: float, fighting: bool) -> Iterator[Figure]:
    pose = motions.pose(pawn.name) or _pose(sim, pawn, position_of(pawn, motions, tick), motions.now, tick, fighting)
    position = x, y = round(pose.position.x), round(pose.position.y)
    look = look_of(pawn)
    shown = (
        sprite(f"{look}.down") if pose.motion == "down" else frame(f"{look}.{pose.facing}.{pose.motion}", pose.frame)
    )
    yield Figure(shadow(12, 5), (x + 1, y), FLAT)
    yield Figure(_flashed(shown, pawn, motions), position, y, pawn.id, bright=fighting, traced=True)
    if load := goods.load_of(sim, pawn):
        yield Figure(sprite(f"load.{load.ware}"), position, y, pawn.id)


def _pose(sim: Simulation, pawn: Pawn, position: Vector2, seconds: float, tick: float, fighting: bool) -> Pose:
    carrying = goods.load_of(sim, pawn) is not None
    heading = facing_towards(pawn.came_from, pawn.cell)
    if tick < pawn.step_ends:
        return Pose(position, heading, "carry" if carrying else "walk", tick * WALK_FRAMES_PER_TICK + pawn.id)
    if fighting and pawn.warden and sim.world.encounter:
        foe = min(fight.foes(sim), key=lambda foe: steps_apart(foe.cell, pawn.cell), default=pawn)
        motion = "guard" if sim.world.encounter.fighters[pawn.id].guarding else "ready"
        return Pose(position, facing_towards(pawn.cell, foe.cell), motion, seconds * 2 * IDLE_FPS)
    if not pawn.health or (work.is_resting(sim, pawn) and not fighting and tick > pawn.step_ends + 2):
        return Pose(position, Facing.SOUTH, "down", 0)
    if carrying:
        return Pose(position, heading, "carry", 0)
    if job := work.working_on(sim, pawn):
        motion, cell = job
        return Pose(position, facing_towards(pawn.cell, cell), motion, tick * WORK_FRAMES_PER_TICK + pawn.id)
    return Pose(position, Facing.SOUTH, "idle", seconds * IDLE_FPS + pawn.id * 0.37)


def _flashed(shown: Sprite, actor: Actor, motions: Motions) -> Sprite:
    return silhouette(shown, theme.WHITE) if motions.is_flashing(actor.name) else shown

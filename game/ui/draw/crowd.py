"""Everyone near the view. A person's stance is worked out again only when it may have changed."""

from pygame import Rect

from game.content.grid import Area
from game.model.actors import Actor, Monster, Pawn
from game.queries import fight
from game.simulation import Simulation
from game.ui.camera import TILE
from game.ui.draw.actors import Stance, acting_figures, describe_stance, monster_stance, pawn_stance
from game.ui.draw.chunks import span_of, span_rect
from game.ui.draw.motions import Motions
from game.ui.draw.movers import Cast, Movers
from game.ui.latest import Latest

# How far outside the view someone can stand and still show in it.
SPILL = (4 * TILE, 6 * TILE)
# Someone who stands may change pose with no outward sign. So many are checked on each tick, in turn.
CHECKED_PER_TICK = 80


class Crowd:
    def __init__(self, sim: Simulation, cast: Cast, motions: Motions) -> None:
        self._sim, self._cast, self._motions = sim, cast, motions
        # By id: the outward signs of a stance, and its description.
        self._known: dict[int, tuple[object, Movers]] = {}
        self._looks = 0
        self._all: Latest[Movers] = Latest()

    def movers(self, view: Rect, tick: float) -> Movers:
        sim, motions, span = self._sim, self._motions, span_of(view.inflate(SPILL))
        acting = motions.acts.keys() | motions.hurt_at.keys()
        steady = self._all.get((sim.revision, span, acting), lambda: self._look(span, tick, acting))
        actors = [
            actor for name in sorted(acting) if (actor := sim.layout.actor_named.get(name)) and self._shows(actor)
        ]
        fighting = self._fighting() if actors else set()
        stances = (self._stance(actor, tick, fighting) for actor in actors)
        return steady + self._cast.describe_figures(acting_figures(stances, motions, tick))

    def _look(self, span: Area, tick: float, acting: set[str]) -> Movers:
        world, fighting, near = self._sim.world, self._fighting(), span_rect(span)
        left, top, right, bottom = (side // TILE for side in (*near.topleft, *near.bottomright))
        towers, transfers, before, known = self._sim.layout.towers, world.transfers, self._known, {}
        turns = 1 if world.encounter else 1 + len(before) // CHECKED_PER_TICK
        self._looks += 1
        turn = self._looks % turns
        for place, pawn in enumerate(world.pawns.values()):
            x, y = cell = pawn.cell
            if not (left <= x < right and top <= y < bottom) or (pawn.inside and pawn.inside not in towers):
                continue
            if acting and pawn.name in acting:
                continue
            walking, load = tick < pawn.step_ends, transfers.get(pawn.id)
            signs = (cell, pawn.step_ends, walking, pawn.task, pawn.inside, pawn.health, load and load.picked_up)
            kept = before.get(pawn.id)
            if kept is None or kept[0] != signs or (place % turns == turn and (turns == 1 or not walking)):
                kept = signs, describe_stance(self._cast, pawn_stance(self._sim, pawn, tick, pawn.id in fighting))
            known[pawn.id] = kept
        self._known = known
        monsters = (monster_stance(self._sim, each) for each in world.monsters.values() if each.name not in acting)
        return b"".join([movers for _, movers in known.values()] + [describe_stance(self._cast, m) for m in monsters])

    def _shows(self, actor: Actor) -> bool:
        return not isinstance(actor, Pawn) or actor.inside is None or actor.inside in self._sim.layout.towers

    def _fighting(self) -> set[int]:
        return {actor.id for actor in fight.combatants(self._sim)}

    def _stance(self, actor: Pawn | Monster, tick: float, fighting: set[int]) -> Stance:
        if isinstance(actor, Pawn):
            return pawn_stance(self._sim, actor, tick, actor.id in fighting)
        return monster_stance(self._sim, actor)

"""Everyone near the view. A person's stance is worked out again only when it may have changed."""

from pygame import Rect

from game.content.grid import Area
from game.model.actors import Actor, Monster, Pawn
from game.queries import fight
from game.simulation import Simulation
from game.ui.camera import TILE
from game.ui.draw.actors import Stance, acting_figures, lifts_in_a_pack, looks_of, monster_stance, pawn_stance, spot_of
from game.ui.draw.chunks import span_of, span_rect
from game.ui.draw.motions import Motions
from game.ui.draw.movers import Cast, Look, Movers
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
        # By all that a walker's looks depend on.
        self._gaits: dict[object, tuple[Look, ...]] = {}
        self._lifts: dict[int, float] = {}
        self._rounds = 0
        self._small = False
        self._steady: Latest[Movers] = Latest()

    def movers(self, view: Rect, tick: float, *, small: bool) -> Movers:
        """Those whom an event has set moving, or has hurt, are worked out for each frame."""
        sim, motions, span = self._sim, self._motions, span_of(view.inflate(SPILL))
        if small != self._small:
            self._small, self._known, self._gaits = small, {}, {}
        acting = motions.acts.keys() | motions.hurt_at.keys()
        steady = self._steady.get((sim.revision, span, acting, small), lambda: self._look(span, tick, acting))
        if not acting:
            return steady
        actors, fighting = filter(None, map(sim.layout.actor_named.get, sorted(acting))), self._fighting()
        stances = (self._stance(actor, tick, fighting) for actor in actors if self._shows(actor))
        return steady + self._cast.describe(acting_figures(stances, motions, tick))

    def _look(self, span: Area, tick: float, acting: set[str]) -> Movers:
        world, fighting, before = self._sim.world, self._fighting(), self._known
        turns = 1 if world.encounter else 1 + len(before) // CHECKED_PER_TICK
        self._rounds, self._known, self._lifts = self._rounds + 1, {}, lifts_in_a_pack(self._sim)
        known, transfers, turn = self._known, world.transfers, self._rounds % turns
        for place, pawn in enumerate(self._pawns_in(span, acting)):
            walking, transfer = tick < pawn.step_ends and not pawn.inside, transfers.get(pawn.id)
            load = transfer.ware if transfer and transfer.picked_up else None
            signs = (pawn.cell, pawn.step_ends, walking, load, pawn.task, pawn.inside, not fighting)
            kept = before.get(pawn.id)
            if walking and not fighting:
                if kept is None or kept[0] != signs:
                    kept = signs, self._describe_walker(pawn, load, tick)
            elif kept is None or kept[0] != signs or place % turns == turn:
                kept = signs, self._describe(self._stance(pawn, tick, fighting))
            known[pawn.id] = kept
        monsters = [
            self._describe(monster_stance(self._sim, m)) for m in world.monsters.values() if m.name not in acting
        ]
        return b"".join([movers for _, movers in known.values()] + monsters)

    def _pawns_in(self, span: Area, left_out: set[str]) -> list[Pawn]:
        near, towers = span_rect(span), self._sim.layout.towers
        left, top, right, bottom = (side // TILE for side in (*near.topleft, *near.bottomright))
        pawns = [
            pawn
            for pawn in self._sim.world.pawns.values()
            if left <= pawn.cell[0] < right
            and top <= pawn.cell[1] < bottom
            and (not pawn.inside or pawn.inside in towers)
        ]
        return [pawn for pawn in pawns if pawn.name not in left_out] if left_out else pawns

    def _describe(self, stance: Stance) -> Movers:
        spot = spot_of(stance.actor, stance.lift + self._lifts.get(stance.actor.id, 0), stance.perch)
        return spot.join(looks_of(self._cast, stance, in_one=self._small)) + spot

    def _describe_walker(self, pawn: Pawn, load: str | None, tick: float) -> Movers:
        (x, y), (from_x, from_y) = pawn.cell, pawn.came_from
        gait = (pawn.look, pawn.warden, pawn.weapon, load, x - from_x, y - from_y)
        if (looks := self._gaits.get(gait)) is None:
            looks = self._gaits[gait] = looks_of(
                self._cast, pawn_stance(self._sim, pawn, tick, False), in_one=self._small
            )
        spot = spot_of(pawn)
        return spot.join(looks) + spot

    def _shows(self, actor: Actor) -> bool:
        return not isinstance(actor, Pawn) or actor.inside is None or actor.inside in self._sim.layout.towers

    def _fighting(self) -> set[int]:
        return {actor.id for actor in fight.combatants(self._sim)}

    def _stance(self, actor: Pawn | Monster, tick: float, fighting: set[int]) -> Stance:
        if isinstance(actor, Pawn):
            return pawn_stance(self._sim, actor, tick, actor.id in fighting)
        return monster_stance(self._sim, actor)

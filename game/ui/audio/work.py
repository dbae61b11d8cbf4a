"""The work that is nearest the middle of the view, stroke by stroke, in time with its picture."""

import math
from typing import NamedTuple

from game.content.definitions import Pool
from game.model.actors import Pawn
from game.model.tasks import WorkTask
from game.queries import work
from game.simulation import Simulation
from game.ui.audio.desk import Desk
from game.ui.audio.earshot import OUT_OF_HEARING, Earshot
from game.ui.draw.actors import OUT_OF_STEP, WORK_FRAMES_PER_TICK

MOST_WORKERS = 4
# Of those who stand nearest, only so many are asked what they are doing.
MOST_ASKED = 24
LOOK_SECONDS = 0.4
# The frame of a motion on which its tool lands.
LANDING_FRAME = 2


class Stroke(NamedTuple):
    sound: str
    # How many frames of the motion there are to a stroke.
    frames: int
    # However fast the game runs, one worker's are no closer than this.
    least_seconds: float


BY_MOTION = {
    "chop": Stroke("work/chop", 3, 0.4),
    "hammer": Stroke("work/mallet", 3, 0.4),
    "mine": Stroke("work/pickaxe", 3, 0.4),
    "saw": Stroke("work/saw", 4, 0.65),
    "reap": Stroke("work/scythe", 4, 0.65),
    "pick": Stroke("work/rustle", 8, 1.2),
    "stir": Stroke("work/stir", 8, 1.2),
    "fish": Stroke("work/splash", 24, 3.5),
}
ANVIL, BELLOWS = Stroke("work/anvil", 3, 0.4), Stroke("work/bellows", 8, 1.2)
# For a motion that a mod has drawn.
HANDIWORK = Stroke("work/mallet", 8, 1.2)


def stroke_of(sim: Simulation, pawn: Pawn) -> Stroke | None:
    """A hammer rings in a metal works, and whatever is stirred over a fire has bellows."""
    if not (job := work.working_on(sim, pawn)):
        return None
    motion, task = job[0], sim.world.tasks[pawn.task or 0]
    if isinstance(task, WorkTask):
        kind = sim.kind_of(sim.world.buildings[task.building])
        if motion == "hammer" and kind.pool is Pool.METAL:
            return ANVIL
        if motion == "stir" and kind.work and not sim.content.fuels.isdisjoint(kind.work.wares):
            return BELLOWS
    return BY_MOTION.get(motion, HANDIWORK)


class WorkSounds:
    def __init__(self, desk: Desk, sim: Simulation) -> None:
        self._desk, self._sim = desk, sim
        self._workers: list[tuple[Pawn, Stroke]] = []
        self._look_at = 0.0
        self._tick = math.inf
        # By worker.
        self._quiet_until: dict[int, float] = {}

    def update(self, earshot: Earshot, tick: float) -> None:
        before, self._tick, now = self._tick, tick, self._desk.now
        if tick <= before:
            return
        if now >= self._look_at:
            self._workers, self._look_at = self._nearest(earshot), now + LOOK_SECONDS
            self._quiet_until = {pawn: until for pawn, until in self._quiet_until.items() if until > now}
        for pawn, stroke in self._workers:
            landed = _strokes_by(tick, pawn, stroke) > _strokes_by(before, pawn, stroke)
            if landed and now >= self._quiet_until.get(pawn.id, 0) and self._is_still_at_it(pawn):
                self._quiet_until[pawn.id] = now + stroke.least_seconds
                # Evenly struck, it would sound like a machine.
                force, (left, right) = self._desk.dice.uniform(0.65, 1), earshot.levels(pawn.cell)
                self._desk.play(stroke.sound, (force * left, force * right))

    def _is_still_at_it(self, pawn: Pawn) -> bool:
        return pawn.id in self._sim.world.pawns and work.working_on(self._sim, pawn) is not None

    def _nearest(self, earshot: Earshot) -> list[tuple[Pawn, Stroke]]:
        middle, reach = earshot.middle, OUT_OF_HEARING * earshot.half_view[0]
        standing = (pawn for pawn in self._sim.world.pawns.values() if pawn.spot == pawn.cell)
        near = sorted((distance, pawn.id) for pawn in standing if (distance := math.dist(pawn.cell, middle)) < reach)
        asked = (self._sim.world.pawns[pawn] for _, pawn in near[:MOST_ASKED])
        return [(pawn, stroke) for pawn in asked if (stroke := stroke_of(self._sim, pawn))][:MOST_WORKERS]


def _strokes_by(tick: float, pawn: Pawn, stroke: Stroke) -> float:
    return (tick * WORK_FRAMES_PER_TICK + pawn.id * OUT_OF_STEP - LANDING_FRAME) // stroke.frames

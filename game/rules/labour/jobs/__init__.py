"""What each kind of task needs, and what a pawn does on it."""

from game.model.tasks import (
    ClearTask,
    ConstructionTask,
    DeconstructionTask,
    GarrisonTask,
    HaulTask,
    OrderTask,
    Task,
    WorkTask,
)
from game.rules.labour.job import AnyJob
from game.rules.labour.jobs.clear import Clear
from game.rules.labour.jobs.construction import Construction
from game.rules.labour.jobs.deconstruction import Deconstruction
from game.rules.labour.jobs.garrison import Garrison
from game.rules.labour.jobs.haul import Haul
from game.rules.labour.jobs.order import Order
from game.rules.labour.jobs.work import Work

JOBS: dict[type[Task], AnyJob] = {
    ConstructionTask: Construction(),
    DeconstructionTask: Deconstruction(),
    OrderTask: Order(),
    HaulTask: Haul(),
    ClearTask: Clear(),
    WorkTask: Work(),
    GarrisonTask: Garrison(),
}

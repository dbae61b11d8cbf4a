"""What every rule is handed: the world, the definitions, and the indexes derived from them."""

from collections.abc import Mapping

from game.content.definitions import BuildingKind, Content
from game.content.grid import Area
from game.content.warfare import AXES, Stats
from game.model.actors import Monster, Pawn
from game.model.events import Event
from game.model.places import Building
from game.model.tasks import Task
from game.model.world import World
from game.rules.colony.enclosure import Enclosures
from game.rules.colony.land import Land
from game.rules.colony.layout import Layout
from game.rules.colony.surroundings import reconsider_around
from game.rules.economy.economy import Economy
from game.rules.economy.goods import Goods
from game.rules.economy.supplies import Supplies
from game.rules.economy.transfers import Transfers
from game.rules.labour.job import AnyJob
from game.rules.labour.pace import Pace
from game.rules.labour.task_manager import TaskManager
from game.rules.routes.routes import Routes

LEAST_ALLOWANCE = 24
# How long it takes for everyone to have had a turn.
RUSH_TICKS = 10


class Game:
    def __init__(self, world: World, content: Content, jobs: Mapping[type[Task], AnyJob]) -> None:
        self.world = world
        self.content = content
        self.events: list[Event] = []
        # Goes up whenever the world may have changed, so that a view can keep what it has worked out.
        self.revision = 0
        self.relics = content.combined(world.relics)
        # By worker. Dropped by whatever may change it: a command, a relic, a promotion or the workplace's tier.
        self.paces: dict[int, Pace] = {}
        self.routes = Routes(world, content)
        self.layout = Layout(world, content, self.routes.pawns)
        self.enclosures = Enclosures(world, self.layout, self.routes.pawns)
        self.land = Land(self)
        self.tasks = TaskManager(self, jobs)
        self.goods = Goods(self)
        self.transfers = Transfers(self)
        self.supplies = Supplies(self)
        self.economy = Economy(self)

    @property
    def allowance(self) -> int:
        """How many routes are planned, tasks handed out or meals served in a tick. Only a rush, as at dusk, needs more.

        The rest wait for the next, so that no tick is much longer than the others.
        """
        return max(LEAST_ALLOWANCE, len(self.world.pawns) // RUSH_TICKS)

    def kind_of(self, building: Building) -> BuildingKind:
        return self.content.buildings[building.kind]

    def stats_of(self, actor: Pawn | Monster) -> Stats:
        colony = self.content.colony
        if isinstance(actor, Monster):
            return self.content.monsters[actor.kind].stats.grown(colony.monster_growth, *(actor.rank,) * len(AXES))
        if actor.weapon:
            levels = (actor.levels.get(axis, 0) for axis in AXES)
            return self.content.weapons[actor.weapon].stats.grown(colony.soldier_growth, *levels)
        if actor.warden:
            return colony.warden.grown(colony.warden_growth, *(colony.level_at(actor.renown) - 1,) * len(AXES))
        return colony.settler

    def map_changed(self, area: Area) -> None:
        """Something in `area` was placed, finished, felled or removed."""
        relabelled = self.routes.refresh(area, self.layout.buildings_in(area))
        reconsider_around(self, relabelled or area)
        if relabelled:
            self.look_for_people()

    def look_for_people(self) -> None:
        """If other regions now have people in them, everything may be within reach or out of it."""
        if self.layout.find_people():
            self.tasks.reconsider_all()
            self.economy.reconsider_everything()

    def settle(self) -> None:
        """Bring matches, blocking and offers up to date. Afterwards nothing is pending outside `world`."""
        self.economy.match()
        self.tasks.evaluate_stale()
        self.revision += 1

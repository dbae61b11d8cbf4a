"""What broke each building, for as long as the game is open. The timeline keeps it for good."""

from game.model import events
from game.model.actors import Monster
from game.model.clock import day_of
from game.model.places import Building
from game.queries.wording import with_article
from game.simulation import Simulation


class Breakages:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        # By the building's id.
        self._causes: dict[int, str] = {}

    def notice(self, event: events.Event) -> None:
        if not isinstance(event, events.LightningStruck | events.Struck | events.Mended):
            return
        if (building := self._sim.layout.building_named.get(event.target)) is None:
            return
        if isinstance(event, events.Mended):
            self._causes.pop(building.id, None)
        elif building.damaged:
            self._causes[building.id] = f"{self._culprit(event)} broke it on day {day_of(event.tick)}."

    def cause_of(self, building: Building) -> str:
        return self._causes.get(building.id, "") * building.damaged

    def _culprit(self, event: events.LightningStruck | events.Struck) -> str:
        if isinstance(event, events.LightningStruck):
            return "Lightning"
        monster = self._sim.layout.actor_named.get(event.actor)
        label = self._sim.content.monsters[monster.kind].label if isinstance(monster, Monster) else "monster"
        return with_article(label).capitalize()

"""Keeps the alerts up to date, and knows which are new and which one is unfolded."""

from collections.abc import Callable, Iterator

from game.content.grid import Cell
from game.queries.alerts import Alert, Urgency, look_round, most_urgent_first
from game.queries.goals import Foresee, as_guessed
from game.simulation import Simulation

# A frame's share of a look round the colony. A village's is done in one, and a city's takes a second or so.
SECONDS_A_FRAME = 0.0007
# Of play, after which a warning that unfolded by itself gives the map back.
SECONDS_UNFOLDED = 15


class Watch:
    def __init__(self, sim: Simulation, stopwatch: Callable[[], float], foresee: Foresee = as_guessed) -> None:
        self._sim, self._stopwatch, self._foresee = sim, stopwatch, foresee
        self.alerts: list[Alert] = []
        self._looked_at: object = None
        self._looking: Iterator[Alert | None] | None = None
        self._found: list[Alert] = []
        self._chosen: str | None = None
        self._being_read: str | None = None
        self._under_pointer: str | None = None
        # By an alert's name, the last of its places that the player was shown.
        self._visited: dict[str, int | Cell] = {}
        # One that grows more urgent, or clears and comes back, unfolds again.
        self._folded: set[tuple[str, Urgency]] = set()
        self._shown_for: dict[tuple[str, Urgency], float] = {}

    @property
    def unfolded(self) -> Alert | None:
        chosen = (alert for alert in self.alerts if alert.name == (self._under_pointer or self._chosen))
        alert = next(chosen, None) or self._most_pressing()
        return alert and alert.about(self._visited.get(alert.name))

    def _most_pressing(self) -> Alert | None:
        """The one that is being read gives way only to something more urgent."""
        pressing = (each for each in self.alerts if each.urgency and (each.name, each.urgency) not in self._folded)
        return max(pressing, key=lambda each: (each.urgency, each.name == self._being_read), default=None)

    def age(self, seconds: float) -> None:
        """A danger stays open, and so does whatever the player has opened."""
        if self._chosen is None and (alert := self._most_pressing()) and alert.urgency is Urgency.WARNING:
            shown = alert.name, alert.urgency
            self._shown_for[shown] = self._shown_for.get(shown, 0) + seconds
            if self._shown_for[shown] >= SECONDS_UNFOLDED:
                self._folded.add(shown)

    def hold_still(self, pointed_at: bool) -> None:
        """Or another alert's button could take the place of the one that is about to be clicked."""
        self._under_pointer = alert.name if pointed_at and (alert := self.unfolded) else None

    def unfold(self, alert: Alert) -> None:
        self._chosen, self._under_pointer = alert.name, None

    def fold(self) -> None:
        self._under_pointer = None
        self._chosen, self._folded = None, {(alert.name, alert.urgency) for alert in self.alerts}

    def position_in(self, alert: Alert) -> int:
        """Of the place last shown, from 1. Before any, 0."""
        last = self._visited.get(alert.name)
        return alert.places.index(last) + 1 if last in alert.places else 0

    def next_place(self, alert: Alert) -> int | Cell | None:
        """Its own, and then each of the others in turn."""
        position = self.position_in(alert)
        place = alert.places[position % len(alert.places)] if position else alert.place
        if place is not None:
            self._visited[alert.name] = place
        return place

    def look(self, beat: object) -> bool:
        """Returns whether a danger has just arisen."""
        at_once = self._looked_at is None
        if self._looking is None:
            if beat == self._looked_at:
                return False
            self._looking, self._found, self._looked_at = look_round(self._sim, self._foresee), [], beat
        until = self._stopwatch() + SECONDS_A_FRAME
        for alert in self._looking:
            if alert:
                self._found.append(alert)
            elif not at_once and self._stopwatch() > until:
                return False
        self._looking = None
        return self._take_up(most_urgent_first(self._found))

    def _take_up(self, alerts: list[Alert]) -> bool:
        known = {(alert.name, alert.urgency) for alert in self.alerts}
        present = {(alert.name, alert.urgency) for alert in alerts}
        self._being_read = reading.name if (reading := self._most_pressing()) else None
        if news := next((each for each in alerts if each.is_news and (each.name, each.urgency) not in known), None):
            self._being_read, self._chosen = news.name, None
        # Nothing new may push the one that is being pointed at down the column.
        places = {alert.name: place for place, alert in enumerate(self.alerts)} if self._under_pointer else {}
        self.alerts = sorted(alerts, key=lambda alert: places.get(alert.name, len(places)))
        self._folded &= present
        self._shown_for = {each: self._shown_for[each] for each in present & self._shown_for.keys()}
        self._visited = {name: self._visited[name] for name, _ in present if name in self._visited}
        danger = any(urgency is Urgency.DANGER for _, urgency in present - known)
        if danger or all(name != self._chosen for name, _ in present):
            self._chosen = None
        return danger

"""Keeps the alerts up to date, and knows which are new and which one is unfolded."""

from game.queries.alerts import Alert, Urgency, alerts
from game.simulation import Simulation


class Watch:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.alerts: list[Alert] = []
        self._looked_at: object = None
        self._chosen: str | None = None
        # Folded by the player. One that grows more urgent, or clears and comes back, unfolds again.
        self._folded: set[tuple[str, Urgency]] = set()

    @property
    def unfolded(self) -> Alert | None:
        chosen = (alert for alert in self.alerts if alert.name == self._chosen)
        pressing = (each for each in self.alerts if each.urgency and (each.name, each.urgency) not in self._folded)
        return next(chosen, None) or next(pressing, None)

    def unfold(self, alert: Alert) -> None:
        self._chosen = alert.name

    def fold(self) -> None:
        self._chosen, self._folded = None, {(alert.name, alert.urgency) for alert in self.alerts}

    def look(self, beat: object) -> bool:
        """Returns whether a danger has just arisen."""
        if beat == self._looked_at:
            return False
        known = {(alert.name, alert.urgency) for alert in self.alerts}
        self.alerts, self._looked_at = alerts(self._sim), beat
        present = {(alert.name, alert.urgency) for alert in self.alerts}
        self._folded &= present
        danger = any(urgency is Urgency.DANGER for _, urgency in present - known)
        if danger or all(name != self._chosen for name, _ in present):
            self._chosen = None
        return danger

"""Alerts about goals whose last day is near."""

from collections.abc import Iterator

from game.queries import goals
from game.queries.alerts.alert import Alert, Urgency
from game.queries.wording import listed
from game.rules.game import Game


def deadlines(game: Game) -> Iterator[Alert]:
    for each in goals.standings(game):
        if not each.pressing:
            continue
        today, harder = each.days_left == 1, each.goal.optional
        urgency = Urgency.NOTE if harder else Urgency.DANGER if today else Urgency.WARNING
        title = f"{'Today' if today else 'Tomorrow'} is the last day for {'a harder' if harder else 'a'} goal"
        advice = f"{each.goal.text}. It needs {listed(map(goals.progress_of, each.lacking))}."
        yield Alert(
            f"deadline:{each.goal.text}", urgency, "hourglass", title, advice + " Or the game is lost." * (not harder)
        )

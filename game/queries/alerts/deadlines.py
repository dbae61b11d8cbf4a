"""Alerts about goals whose last day is near, or would be missed at the present pace."""

from collections.abc import Iterator

from game.queries import goals
from game.queries.alerts.alert import Alert, Urgency
from game.queries.wording import listed
from game.rules.game import Game


def deadlines(game: Game) -> Iterator[Alert]:
    for each in goals.standings(game):
        name, harder = f"deadline:{each.goal.text}", each.goal.optional
        if each.pressing:
            today = each.days_left == 1
            at_risk = not harder and not each.outlook.in_time
            urgency = Urgency.NOTE if harder else Urgency(today + at_risk)
            title = f"{'Today' if today else 'Tomorrow'} is the last day for {'a harder' if harder else 'a'} goal"
            needs = f"{each.goal.text}. It needs {listed(map(goals.progress_of, each.lacking))}."
            advice = " ".join(filter(None, (needs, "Or the game is lost." * at_risk, each.outlook.text)))
            yield Alert(name, urgency, "hourglass", title, advice)
        elif each.outlook.behind and not harder:
            advice = f"{each.goal.text}, by the end of day {each.goal.by_day}. {each.outlook.text}"
            yield Alert(name, Urgency.NOTE, "hourglass", "A goal is falling behind", advice)

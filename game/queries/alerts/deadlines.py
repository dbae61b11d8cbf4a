"""Alerts about goals that would miss their deadline, or may do."""

from collections.abc import Iterator

from game.queries import goals
from game.queries.alerts.alert import Alert, Urgency
from game.queries.wording import listed
from game.rules.game import Game


def deadlines(game: Game, foresee: goals.Foresee = goals.as_guessed) -> Iterator[Alert]:
    for each in goals.standings(game, foresee):
        goal, outlook, harder = each.goal, each.outlook, each.goal.optional
        if each.pressing and not (harder and outlook.foreseen and outlook.remedy is None):
            today, at_risk = each.days_left == 1, not harder and not outlook.in_time
            urgency = Urgency.NOTE if harder else Urgency(today + at_risk)
            title = f"{'Last day' if today else 'By tomorrow'}: {goal.text}"
            so_far = "" if outlook.foreseen else f"So far: {listed(map(goals.progress_of, each.lacking))}."
            stakes = "A win does not need it." if harder else "Missing it loses the game." * at_risk
        # On the first day nothing has been done about it yet, and the player knows.
        elif outlook.behind and not harder and (each.today > 1 or not outlook.foreseen):
            urgency, title = Urgency(outlook.remedy is not None), f"Falling behind: {goal.text}"
            so_far, stakes = "", f"Its last day is day {goal.by_day}."
        else:
            continue
        advice = " ".join(filter(None, (stakes, so_far, outlook.text)))
        yield Alert(f"deadline:{goal.text}", urgency, "target", title, advice, remedy=outlook.remedy)

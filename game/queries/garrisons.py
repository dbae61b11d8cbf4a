"""What a tower or a yard is doing, and what one more slot there would buy."""

from game.model.actors import PLAIN_SKILL
from game.model.clock import WORK_TICKS_PER_DAY, is_night
from game.model.tasks import GarrisonTask
from game.queries.forecast import Forecast
from game.queries.remedies import enlist
from game.rules.defence.garrisons import all_garrisons, food_held, free_soldiers, next_for, roster_of
from game.rules.defence.training import next_axis, next_pupil
from game.rules.game import Game
from game.rules.upkeep.condition import efficiency


def lesson_progress(game: Game, yard: GarrisonTask) -> float:
    return min(1, (roster_of(game, yard).effort or 0) / (game.world.dials.lesson_minutes * PLAIN_SKILL))


def lesson_in_words(game: Game, yard: GarrisonTask) -> str:
    """The lesson under way, or what the next one waits for."""
    roster, pupil, building = roster_of(game, yard), next_pupil(game, yard), game.world.buildings[yard.building]
    if pupil is None:
        return "No lesson: nobody is here"
    if roster.pupil:
        return f"{pupil.name}: {next_axis(pupil)} {pupil.levels.get(next_axis(pupil), 0) + 1}"
    if roster.exchange:
        return "No lesson during an exchange"
    if is_night(game.world.tick):
        return "No lesson by night"
    if roster.effort is None and (held := food_held(game, building)) < game.world.dials.lesson_food:
        return f"A lesson waits for food: {held}/{game.world.dials.lesson_food}"
    return f"A lesson waits for {pupil.name}"


def lessons_food_in_words(game: Game) -> str:
    """To follow what the colony eats in a day."""
    yards, dials = (each for each in all_garrisons(game) if each.trains and each.assignees), game.world.dials
    lessons = sum(efficiency(game, game.world.buildings[each.building]) for each in yards) * WORK_TICKS_PER_DAY
    most = round(lessons / dials.lesson_minutes * dials.lesson_food)
    return f" Lessons take up to {most} more, unless you pause them." * bool(most)


def one_more_slot(game: Game, task: GarrisonTask) -> Forecast | None:
    if task.open_slots == task.max_workers or task.has_free_slot:
        return None
    if task.trains:
        return Forecast(
            "One more would add no lessons.",
            "It would only share them among more soldiers. Another yard would teach more.",
        )
    if (guard := next_for(game, task, free_soldiers(game))) is None:
        return Forecast(
            "Another slot would stand empty.", "No soldier is free." + " Arm a settler." * bool(enlist(game))
        )
    leaves = game.world.tasks[guard.task].target if guard.task else "the muster"
    return Forecast("Another guard adds a shot a round.", f"{guard.name} leaves {leaves}.", guard)

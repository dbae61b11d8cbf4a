"""When a goal will have its wares, at the pace at which they are coming in, or how much bridge it lacks."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from game.content.scenario import Goal
from game.model.chronicle import Output
from game.model.clock import WORK_TICKS_PER_DAY, after_work, day_of, since_dawn
from game.queries import goods, people
from game.queries.bridges import building_ticks, materials_for, water_between
from game.queries.forecast import most_a_day
from game.queries.remedies import Remedy
from game.queries.why import why_lacking
from game.queries.wording import counted, moment, wares_in_words
from game.queries.work import posts_making
from game.rules.colony.workplaces import workplace_of
from game.rules.combat.raids import sealed_count
from game.rules.game import Game

# On a larger map the search for a way would hold a frame up.
MOST_CELLS = 128 * 128
# To build a maker and have it work.
DAYS_TO_BEGIN = 4
# A bridge grows from one end, so by one crew.
MOST_BUILDERS = 3


class Outlook(NamedTuple):
    text: str = ""
    # It would miss its deadline.
    behind: bool = False
    # At the pace that it has shown, it will not.
    in_time: bool = False
    # It is a sum on yesterday's output.
    from_the_pace: bool = False
    # It comes of playing the game ahead.
    foreseen: bool = False
    remedy: Remedy | None = None
    # No order could meet it any more.
    hopeless: bool = False

    def after(self, foreseen: str) -> "Outlook":
        return self._replace(text=f"{foreseen} {self.text}".strip(), foreseen=True)


class _Want(NamedTuple):
    ware: str
    lacking: int
    a_day: int
    # The stock target stands in its way.
    capped: bool


def outlook_for(game: Game, goal: Goal) -> Outlook:
    """The slowest ware speaks for the rest. There is none before a day has shown the pace."""
    wares, tick = game.content.wares, game.world.tick
    wants = [want for want in _wants(game, goal) if want.lacking > 0]
    if (lacking := (goal.people or 0) - len(game.world.pawns)) > 0:
        newcomers = _newcomers_for(game, goal, lacking)
        if newcomers.hopeless or not wants:
            return newcomers
    if capped := next((want.ware for want in wants if want.capped), None):
        target = wares[capped].counted(goods.target_for(game, capped).count_wanted)
        return Outlook(f"Work stops at {target} in stock: raise that under Stock.", goal.by_day is not None)
    if unmade := next((want.ware for want in wants if not goods.has_maker(game, want.ware)), None):
        soon = goal.by_day is not None and goal.by_day - day_of(tick) < DAYS_TO_BEGIN
        return Outlook(f"No workplace makes {wares[unmade].many} yet.", soon)
    if goal.sealed and not wants:
        return _stones_for(game, goal.sealed)
    if goal.reach and not wants:
        return _way_to(game, goal, goal.reach)
    return _at_this_pace(game, goal, wants)


def _newcomers_for(game: Game, goal: Goal, lacking: int) -> Outlook:
    if not game.world.scenario.arrivals:
        return Outlook(people.prospect_of_arrivals(game), goal.by_day is not None, hopeless=True)
    rule = "One traveller can be taken in each day, given a bed and food, and none in winter."
    if not (last_day := goal.by_day or goal.optional * _day_before_the_win(game)):
        return Outlook(rule)
    most = people.most_arrivals(game, last_day)
    if most < lacking:
        text = f"{rule} That could bring only {len(game.world.pawns) + most} in time."
        return Outlook(text, goal.by_day is not None, hopeless=True)
    return Outlook(f"{rule} You need {lacking} more, and have {counted(most, 'such day')} left.")


def _day_before_the_win(game: Game) -> int:
    """The last on which a harder goal can be worked for, where the deadlines settle that. Otherwise 0."""
    last_days = [goal.by_day or _only_waits_until(goal) for goal in game.world.scenario.goals if not goal.optional]
    return max(last_days) if last_days and all(last_days) else 0


def _only_waits_until(goal: Goal) -> int:
    return goal.day - 1 if goal.day and goal == Goal(text=goal.text, day=goal.day) else 0


def _at_this_pace(game: Game, goal: Goal, wants: list[_Want]) -> Outlook:
    if not wants or day_of(game.world.tick) == 1 or any(want.a_day <= 0 for want in wants):
        return Outlook()
    if idle := next((want.ware for want in wants if _is_unmade(game, want.ware)), None):
        return Outlook(f"Whatever makes {game.content.wares[idle].many} is paused or broken.")
    slowest = max(wants, key=lambda want: want.lacking / want.a_day)
    when, behind = _when(game, goal, slowest.lacking / slowest.a_day)
    if behind and not _has_a_whole_day(game, slowest.ware):
        return Outlook()
    text = f"At {game.content.wares[slowest.ware].counted(slowest.a_day)} a day there will be enough {when}."
    # The pace is yesterday's, and the player may have moved people since.
    if behind and (more := _crews_could_make(game, slowest.ware) - _made_a_day(game, slowest.ware)) > 0:
        when, behind = _when(game, goal, slowest.lacking / (slowest.a_day + more))
        text += f" Today's crews could make {more} more a day, and have enough {when}."
        return Outlook(text, behind, from_the_pace=True)
    return Outlook(text, behind, in_time=not behind, from_the_pace=True)


def _is_unmade(game: Game, ware: str) -> bool:
    makers = [each for kind in game.content.makers[ware] for each in game.layout.of_kind[kind].values()]
    return bool(makers) and all(each.paused or each.damaged for each in makers)


def _when(game: Game, goal: Goal, days: float) -> tuple[str, bool]:
    """In words, and whether that is after the deadline."""
    tick = game.world.tick
    days_on = ceil(min(1, since_dawn(tick) / WORK_TICKS_PER_DAY) + days) - 1
    late = goal.by_day is not None and day_of(tick) + days_on > goal.by_day
    return f"on day {day_of(tick) + days_on}{', which is too late' * late}", late


def _crews_could_make(game: Game, ware: str) -> int:
    """In a day, of a ware that is dug or gathered. What a workshop can make depends on its inputs."""
    posts = posts_making(game, ware)
    raw = (post for post in posts if not any(recipe.inputs for recipe in workplace_of(game, post).recipes))
    return round(sum(most_a_day(game, post, [game.world.pawns[each] for each in post.assignees]) for post in raw))


def _stones_for(game: Game, barrows: int) -> Outlook:
    stone, sortie = game.content.colony.seal, game.world.sortie
    lacking = barrows - sealed_count(game) - goods.in_stock(game, stone) - bool(sortie and sortie.has_stone)
    if lacking <= 0 or (asker := goods.beacon_of(game)) is None:
        return Outlook()
    why = why_lacking(game, stone, asker)
    return Outlook(f"You are {game.content.wares[stone].counted(lacking)} short. {why.sentence}")


def _way_to(game: Game, goal: Goal, name: str) -> Outlook:
    start = next((pawn.cell for pawn in game.world.pawns.values()), None)
    if start is None or game.routes.terrain.size > MOST_CELLS or not (water := water_between(game, start, name)):
        return Outlook()
    short = materials_for(game, water) - Counter({ware: goods.in_stock(game, ware) for ware in game.content.wares})
    pace = _at_this_pace(game, goal, [_Want(ware, n, _made_a_day(game, ware), False) for ware, n in short.items()])
    more = f", for which you are {wares_in_words(game.content, short)} short" if short else ""
    hours = building_ticks(game, len(water))
    done = after_work(game.world.tick, -(-hours // MOST_BUILDERS))
    late = goal.by_day is not None and day_of(done - 1) > goal.by_day
    work = f"Even {MOST_BUILDERS} builders could not finish before {moment(done, game.world.tick)}. " * late
    way = (
        "The way that you have laid out"
        if any(cell in game.layout.building_at for cell in water)
        else "The shortest way"
    )
    text = f"{way} lacks {counted(len(water), 'cell')} of bridge{more}. {work}{pace.text}"
    return Outlook(text.strip(), pace.behind or late)


def _wants(game: Game, goal: Goal) -> list[_Want]:
    world = game.world
    to_make = [
        _Want(ware, count - world.chronicle.made.get(ware, 0), _made_a_day(game, ware), ware in world.plentiful)
        for ware, count in goal.made.items()
    ]
    return to_make + [
        _Want(
            ware,
            count - goods.in_stock(game, ware),
            goods.trend(game, ware),
            goods.has_maker(game, ware) and goods.target_for(game, ware).count_wanted < count,
        )
        for ware, count in goal.stock.items()
    ]


def _made_a_day(game: Game, ware: str) -> int:
    """Yesterday's, or today's once that is more."""
    output, today = game.world.chronicle.output, day_of(game.world.tick)
    return max(output.get(day, {}).get(ware, Output()).made for day in (today - 1, today))


def _has_a_whole_day(game: Game, ware: str) -> bool:
    """A maker that began late in a day would seem far slower than it is."""
    chronicle, yesterday = game.world.chronicle, day_of(game.world.tick) - 1
    sheets = chronicle.timesheets.get(yesterday, {})
    makers = (each for kind in game.content.makers[ware] for each in game.layout.of_kind[kind] if each in sheets)
    hours = (sum(sheets[each].values()) / game.tasks.work_at(each).open_slots for each in makers)
    stood_all_day = any(each > 0.9 * WORK_TICKS_PER_DAY for each in hours)
    return stood_all_day or any(day < yesterday and ware in made for day, made in chronicle.output.items())

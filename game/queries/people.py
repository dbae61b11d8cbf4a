"""How a pawn is, what they are good at, and what they are doing."""

from enum import StrEnum

from game.content.grid import Area
from game.content.seasons import Season
from game.model.actors import Applicant, Pawn
from game.model.clock import TICKS_PER_DAY, after_work, day_of, is_night, next_dawn, season_at, time_of_day
from game.model.tasks import WorkTask
from game.model.transfers import Use
from game.queries import defence, goods, timesheets, work
from game.rules.colony import arrivals, beds, skills
from game.rules.colony.arrivals import Deterrent
from game.rules.forecast.cast import is_crowded as is_crowded
from game.rules.game import Game
from game.rules.labour import posts


class Hunger(StrEnum):
    FED = "fed"
    HUNGRY = "hungry"
    STARVING = "starving"


class Rest(StrEnum):
    RESTED = "rested"
    SLEPT_ROUGH = "slept rough"
    TIRED = "tired"


def hunger_of(game: Game, pawn: Pawn) -> Hunger:
    if skills.is_starving(game, pawn):
        return Hunger.STARVING
    return Hunger.HUNGRY if game.world.tick > pawn.fed_until else Hunger.FED


def rest_of(game: Game, pawn: Pawn) -> Rest:
    return Rest.TIRED if skills.is_tired(game, pawn) else Rest.SLEPT_ROUGH if pawn.rough_nights else Rest.RESTED


def post_of(game: Game, pawn: Pawn) -> WorkTask | None:
    return posts.post_of(game, pawn)


def title_of(game: Game, person: Pawn | Applicant) -> str:
    if isinstance(person, Pawn) and person.weapon and not person.militia:
        return f"{game.content.weapons[person.weapon].soldier}, level {person.level}"
    if isinstance(person, Pawn) and person.warden:
        level = game.content.colony.level_at(person.renown)
        if person.rank and person.trade in game.content.demanding_trades:
            return f"{game.content.rank(person.trade, person.rank).label}, Warden"
        return f"Warden, level {level}"
    trade = person.trade
    if isinstance(person, Pawn) and not person.rank and not is_crowded(game):
        # In a village everyone has tried everything, so an hour at a trade would name them for good.
        trade = post.trade if (post := post_of(game, person)) else None
    title = game.content.rank(trade, person.rank).label if trade else "Settler"
    return f"{title}, level {person.level}" if isinstance(person, Pawn) and person.level else title


def shows_a_rank(game: Game, pawn: Pawn) -> bool:
    """Whether their title is that of a chief or a master."""
    return bool(
        pawn.rank and pawn.trade and title_of(game, pawn).startswith(game.content.rank(pawn.trade, pawn.rank).label)
    )


def worth_of_trade(game: Game, person: Applicant) -> str:
    if not (person.trade and person.rank):
        return "Can fill any post that needs no rank, and gets faster with practice."
    rank = game.content.rank(person.trade, person.rank)
    return f"{rank.speed_percent - 100}% faster than a novice at that trade, and like anyone else at other work."


def is_militia(game: Game, name: str) -> bool:
    return isinstance(pawn := game.layout.actor_named.get(name), Pawn) and pawn.militia is not None


def speed_percent(game: Game, pawn: Pawn) -> int:
    """At the present post, or else at building."""
    post = post_of(game, pawn)
    return skills.effort_at_post(game, pawn, post, 1) if post else skills.effort_in_building(game, pawn)


def ticks_to_rank(game: Game, pawn: Pawn, trade: str, rank: int) -> int:
    lacking = (skills.experience_for(game, trade, rank) or 0) - pawn.experience.get(trade, 0)
    return max(0, lacking // skills.learning_rate(game, pawn))


def when_promoted(game: Game, pawn: Pawn, trade: str, rank: int) -> str:
    """If they keep their post. Only time at the bench teaches, so walking and carrying put it off."""
    post, ticks, now = post_of(game, pawn), ticks_to_rank(game, pawn, trade, rank), game.world.tick
    if post is None or post.trade != trade or not ticks:
        return ""
    share = timesheets.share_at_the_bench(game, game.world.buildings[post.building])
    due = after_work(now, round(ticks / (share or 1)))
    when = f"today at {time_of_day(-(-due // 30) * 30)}" if day_of(due) == day_of(now) else f"on day {day_of(due)}"
    return f"{when} at this pace" if share else f"{when} at the soonest"


def progress_in(game: Game, pawn: Pawn, trade: str) -> float:
    """Towards the next rank; 1 at the highest."""
    rank = pawn.ranks.get(trade, 0)
    start, end = skills.experience_for(game, trade, rank) or 0, skills.experience_for(game, trade, rank + 1)
    return (pawn.experience.get(trade, 0) - start) / max(1, end - start) if end else 1


def beds_and_sleepers(game: Game) -> tuple[int, int]:
    return beds.bed_count(game), len(beds.sleepers(game))


def prospect_of_arrivals(game: Game) -> str:
    food_days = game.world.dials.arrival_food_days
    # Supper comes out of the stock before dawn does.
    needed = round((food_days + (not is_night(game.world.tick))) * goods.food_per_day(game))
    proviso = f", if food reaches {needed} by supper" * (goods.food_in_stock(game) < needed)
    coming = ", which begins at dawn" * (game.world.season is not Season.WINTER)
    return {
        None: f"Travellers will ask to join at dawn{proviso}.",
        Deterrent.NO_ROAD: "No travellers come this way.",
        Deterrent.WINTER: f"Nobody travels in winter{coming}.",
        Deterrent.NO_BED: "Nobody will ask to join until there is a free bed.",
        Deterrent.LITTLE_FOOD: f"Nobody will ask to join with under {food_days} days of food in stock.",
        Deterrent.DARK: "Nobody asks to join after a night when the beacon was dark.",
    }[arrivals.deterrent(game)]


def most_arrivals(game: Game, last_day: int) -> int:
    """Who could still be taken in by the end of that day."""
    world = game.world
    dawns = range(next_dawn(world.tick), last_day * TICKS_PER_DAY, TICKS_PER_DAY) if world.scenario.arrivals else ()
    return bool(world.applicants) + sum(season_at(dawn, world.scenario) is not Season.WINTER for dawn in dawns)


def is_eating(game: Game, pawn: Pawn) -> bool:
    treated = pawn.inside is not None and game.kind_of(game.world.buildings[pawn.inside]).heals
    return game.world.tick < pawn.busy_until and not treated


def activity(game: Game, pawn: Pawn) -> str:
    world = game.world
    home = f" in {world.buildings[pawn.inside].name}" if pawn.inside else ""
    if not pawn.health:
        return f"Fallen; recovering{home} until {time_of_day(pawn.out_until)}"
    if world.encounter and (pawn.id in world.encounter.fighters or pawn.id in world.encounter.others):
        return "Fighting" if pawn.fights else "Fleeing"
    if pawn.making_way_for:
        return "Stepping clear of a site"
    if pickup := world.pickups.get(pawn.id):
        return "Going to eat" if pickup.use is Use.MEAL else f"Fetching {game.content.wares[pickup.ware].counted(1)}"
    if pawn.dressing and world.tick >= pawn.alarm_until:
        return "Going to the infirmary"
    if world.tick < pawn.busy_until:
        return "Eating" if is_eating(game, pawn) else f"Being treated{home}"
    if duty := defence.duty_of(game, pawn):
        return duty
    if world.tick < pawn.alarm_until:
        return f"Hiding{home} from {'a monster' if world.monsters else 'the raid'}"
    if work.is_resting(game, pawn):
        return f"Asleep{home}" if home or pawn.step_ends < world.tick else "Going to bed"
    if is_night(world.tick) and not work.works_late(game, pawn):
        return "Keeping watch"
    if pawn.task is None:
        return "Idle"
    task, load = world.tasks[pawn.task], world.transfers.get(pawn.id)
    if isinstance(task, WorkTask) and load and load.destination:
        verb = "Bringing in" if load.source == load.destination else "Fetching"
        verb = verb if load.destination == task.building else "Delivering"
        return f"{verb} {game.content.wares[load.ware].many} for {task.target}"
    if isinstance(task, WorkTask) and not task.cycle_of(pawn.id) and pawn.step_ends < world.tick - 1:
        # One who has no spot yet has only to set out.
        return f"Waiting for goods at {task.target}" if pawn.spot else work.describe_task(game, task)
    return work.describe_task(game, task)


def best_builder(game: Game, outside: Area) -> Pawn | None:
    """Of those who are out of doors, the idle first."""
    able = (pawn for pawn in game.world.pawns.values() if pawn.exposed and pawn.health and not pawn.weapon)
    able = (pawn for pawn in able if not outside.holds(pawn.cell))
    return max(able, key=lambda pawn: (pawn.task is None, skills.effort_in_building(game, pawn)), default=None)

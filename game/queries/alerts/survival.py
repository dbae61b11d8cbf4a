"""Alerts about fuel, food, beds and winter."""

from collections.abc import Iterator

from game.content.grid import Cell
from game.content.seasons import Season
from game.model.clock import (
    NIGHTFALL,
    TICKS_PER_HOUR,
    is_night,
    since_dawn,
)
from game.model.places import Building
from game.model.reasons import NobodyFree, NoSupply
from game.model.tasks import ClearTask, Priority
from game.queries import goods, people, remedies, work
from game.queries.alerts.alert import Alert, Urgency, ids_of, names_in_brief
from game.queries.forecast import is_worth_a_worker
from game.queries.garrisons import lessons_food_in_words
from game.queries.help.buildings import users_of
from game.queries.people import Hunger
from game.queries.remedies import Remedy
from game.queries.why import Why, why_lacking, why_unfilled, why_waiting
from game.queries.wording import counted, moment, with_article
from game.rules.colony.skills import starves_at
from game.rules.forecast.cast import is_crowded
from game.rules.game import Game
from game.rules.labour.task_index import Filed

# Stocks that would last fewer days than this are worth a warning.
WARNING_DAYS = 3
# Below so many nights of fuel there is a warning even while more is being made.
LOW_NIGHTS = 1.5
# 14:00. Later than this, felling by hand would hardly be done by nightfall.
LAST_CHANCE = 8 * TICKS_PER_HOUR
# Of the workplaces that make food and stand idle, so many are asked why.
MOST_TRACES = 24
# So many times what is eaten leaves room for lessons too.
AMPLE_HARVEST = 1.5
PECKISH_TICKS = 4 * TICKS_PER_HOUR


def fuel(game: Game) -> Iterator[Alert]:
    beacon, world = goods.beacon_of(game), game.world
    if beacon is None or beacon.fire is None or beacon.damaged:
        return
    nights, fuels = goods.nights_of_fuel(game, beacon), game.kind_of(beacon).fuel
    # The plainest, unless the colony makes another from nothing but the land.
    ware = min(fuels, key=lambda each: (not goods.is_gathered(game, each), fuels[each]))
    dark = is_night(world.tick) and not beacon.fire.lit
    cut_off = not game.layout.approaches(beacon) and goods.share_of_tonight_held(game, beacon) < 1
    if nights >= WARNING_DAYS and not dark and not cut_off:
        return
    why, near = why_lacking(game, ware, beacon), beacon.area.centre
    cost = f"Each {world.dials.dark_hours_per_ember} dark hours cost an ember, and the last loses the game."
    if cut_off:
        stalls = (why_waiting(game, haul) for haul in game.tasks.on((Filed.SUPPLY_TO, beacon.id)))
        remedy = next((stall.remedy for stall in stalls if stall), None)
        yield Alert("fuel", Urgency.DANGER, "flame", "No route to the beacon", cost, beacon.id, remedy)
    elif dark and any(goods.in_stock(game, each) for each in fuels):
        yield Alert("fuel", Urgency.DANGER, "flame", "The beacon is dark", f"{_why_unfed(game)} {cost}", beacon.id)
    elif dark or (nights < 1 and (why.stuck or since_dawn(world.tick) >= LAST_CHANCE)):
        title = "The beacon is dark" if dark else "Not enough fuel for tonight"
        # More marks are no help while those that there are, or a woodcutter, lack hands.
        marked = any(isinstance(task, ClearTask) and task.priority > Priority.NORMAL for task in world.tasks.values())
        by_hand = None if marked or why.reason == NobodyFree() else remedies.gather(game, ware, near)
        remedy = None if is_night(world.tick) else by_hand or why.remedy
        advice = f"The beacon needs {_fuels(game, beacon)}. {why.sentence}{_rivals(game, ware, beacon)} {cost}"
        yield Alert("fuel", Urgency.DANGER, "flame", title, advice, beacon.id, remedy)
    elif why.stuck or nights < LOW_NIGHTS:
        unmade = not goods.has_maker(game, ware)
        remedy = (remedies.build(game, *game.content.makers[ware]) if unmade else None) or why.remedy
        gauge = goods.nights_left(game, beacon)
        title = f"Fuel for {gauge:.1f} nights" if nights >= 1 else "Tonight's fuel is not in yet"
        advice = f"The beacon burns {_fuels(game, beacon)}. {why.sentence}{_rivals(game, ware, beacon)}"
        yield Alert("fuel", Urgency.WARNING, "flame", title, advice, _root(why) or beacon.id, remedy)


def _why_unfed(game: Game) -> str:
    """There is fuel in stock, but none in the fire."""
    monsters = game.world.monsters.values()
    drinker = next((kind for each in monsters if (kind := game.content.monsters[each.kind]).drinks), None)
    cause = (
        f"{with_article(drinker.label).capitalize()} has drunk its fuel." if drinker else "Its own fuel has run out."
    )
    if not any(pawn.warden and pawn.health for pawn in game.world.pawns.values()):
        return f"{cause} There is more in stock, but by night only the Warden fetches it."
    return f"{cause} There is more in stock, which the Warden fetches{' once no monster is about' * bool(monsters)}."


def _fuels(game: Game, beacon: Building) -> str:
    return " or ".join(game.content.wares[ware].many for ware in reversed(game.kind_of(beacon).fuel))


def _rivals(game: Game, ware: str, beacon: Building) -> str:
    hauls = game.tasks.on((Filed.REQUESTED, ware))
    # The workshops first: they take far more than a brazier or a site.
    users = (each for kind in users_of(game.content, ware) for each in game.layout.of_kind[kind].values())
    shops = [each.name for each in users if (post := work.post_at(game, each.id)) and post.assignees]
    names = list(
        dict.fromkeys((*shops, *(haul.target for haul in hauls if haul.target and haul.target != beacon.name)))
    )
    return f" Also asking for {game.content.wares[ware].many}: {names_in_brief(names)}." if names else ""


def _root(why: Why) -> int | Cell | None:
    return next((link.place for link in reversed(why.links) if link.place), None)


def food(game: Game) -> Iterator[Alert]:
    world, days = game.world, goods.days_of_food(game)
    unfed = (pawn for pawn in world.pawns.values() if pawn.fed_until < world.tick and pawn.id not in world.pickups)
    # A fallen Warden eats on getting up.
    hungry = [pawn for pawn in unfed if pawn.health or days < 1]
    if days >= 1 and is_crowded(game):
        # In a city with food somebody is always about to go and eat, or will on getting up.
        hungry = [pawn for pawn in hungry if world.tick - pawn.fed_until > PECKISH_TICKS]
    if not hungry and days >= WARNING_DAYS:
        return
    advice, place, remedy = _more_food(game) if days < WARNING_DAYS else ("", None, None)
    if hungry:
        worst = min(hungry, key=lambda pawn: pawn.fed_until)
        starving = people.hunger_of(game, worst) is Hunger.STARVING
        who = f"{hungry[0].name} is" if len(hungry) == 1 else f"{len(hungry)} people are"
        harm = (
            "Hunger is costing them health."
            if starving
            else f"It starts to harm them: {moment(starves_at(game, worst), world.tick)}."
        )
        by_hand = next(
            filter(None, (remedies.gather(game, ware, worst.cell, 2 * len(hungry)) for ware in game.content.foods)),
            None,
        )
        title = f"{who} {'starving' if starving else 'hungry'}"
        if goods.food_in_stock(game) >= len(hungry):
            harm += " They missed supper, and go to eat when no load is in hand and they can reach the food."
        yield Alert(
            "food",
            Urgency.DANGER,
            "hungry",
            title,
            f"{harm} {advice}".strip(),
            worst.id,
            by_hand or remedy,
            ids_of(hungry),
        )
    elif days < 1 or ((days < WARNING_DAYS - 1 or _food_is_falling(game)) and not _is_catching_up(game)):
        title = f"Food for under {int(days) + 1} days" if days >= 1 else "Not enough food for supper"
        yield Alert("food", Urgency.WARNING, "food", title, advice, place, remedy)


def _is_catching_up(game: Game) -> bool:
    rising = sum(goods.trend(game, ware) for ware in game.content.foods) > 0
    return rising and goods.food_made_yesterday(game) > goods.food_per_day(game)


def _food_is_falling(game: Game) -> bool:
    """Until the first supper, a dip is only food on its way somewhere. With no maker, a rise is only a find."""
    foods = game.content.foods
    dwindling = sum(goods.trend(game, ware) for ware in foods) < 0
    return game.world.tick >= NIGHTFALL and (dwindling or not any(goods.has_maker(game, ware) for ware in foods))


def _more_food(game: Game) -> tuple[str, int | Cell | None, Remedy | None]:
    kinds = [kind for ware in game.content.foods for kind in game.content.makers[ware]]
    posts = [game.tasks.work_at(each.id) for kind in kinds for each in game.layout.of_kind[kind].values() if each.built]
    eaten = f"The colony eats {round(goods.food_per_day(game))} a day.{lessons_food_in_words(game)}"
    eaten += goods.food_made_in_words(game)
    for post in [each for each in posts if not each.assignees][:MOST_TRACES]:
        if (why := why_waiting(game, post)) and why.stuck:
            return f"{eaten} {why.sentence}", _root(why), why.remedy
    vacant = (post for post in posts if post.has_free_slot and not post.obstacle and not is_night(game.world.tick))
    for post in (each for each in vacant if not each.assignees or is_worth_a_worker(game, each, len(each.assignees))):
        if (why := why_waiting(game, post) or why_unfilled(game, post)) and why.remedy:
            return f"{eaten} A post at {post.target} stands empty.", post.building, why.remedy
        return f"{eaten} A post at {post.target} has been opened.", post.building, None
    for post in posts:
        if post.assignees and not post.has_free_slot and (remedy := remedies.open_slot(game, post)):
            return f"{eaten} More hands on food would help.", post.building, remedy
    if game.world.season is Season.WINTER:
        return f"{eaten} Only fish and stored grain give food in winter.", None, remedies.build(game, "fisher")
    whys = (why_waiting(game, post) for post in posts[:MOST_TRACES] if isinstance(post.obstacle, NoSupply))
    coming = next((f" {why.sentence}" for why in whys if why), "")
    lacking = {kind: goods.missing_links(game, kind) for kind in kinds}
    kinds.sort(key=lambda kind: len(game.layout.of_kind[kind]) + len(lacking[kind]))
    build = remedies.build(game, *((*lacking[kind], kind)[0] for kind in kinds))
    if build is None and (site := next(filter(None, (remedies.going_up(game, kind) for kind in kinds)), None)):
        return f"{eaten} {site.name} is still being built.", site.id, None
    if not coming and goods.food_made_yesterday(game) > AMPLE_HARVEST * goods.food_per_day(game):
        return f"{eaten} That is enough, if it keeps up.", None, None
    dearth = " Too little food is coming in." if posts else " No workplace is bringing food in."
    return eaten + (coming or dearth), None, build


def beds(game: Game) -> Iterator[Alert]:
    beds, sleepers = people.beds_and_sleepers(game)
    if sleepers > beds:
        slower = 100 - game.world.dials.tired_work_percent
        advice = (
            f"{counted(game.world.dials.rough_nights_to_tire, 'night')} without one make a person {slower}% slower."
        )
        remedy: Remedy | None = remedies.build(game, "house")
        if broken := [each for each in game.layout.shelters.values() if each.damaged and game.kind_of(each).beds]:
            advice = f"Broken: {names_in_brief([each.name for each in broken])}. {advice}"
            unattended = [each for each in broken if not game.tasks.has(each.id)]
            remedy = remedies.mend(unattended) if unattended else None
        yield Alert("beds", Urgency.WARNING, "bed", f"{counted(sleepers - beds, 'bed')} short", advice, None, remedy)

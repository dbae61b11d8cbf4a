"""The alert that winter is near, with all that it will take and all that has been laid in."""

from collections.abc import Iterator
from math import ceil

from game.content.seasons import Season
from game.model.clock import NIGHT_TICKS, TICKS_PER_DAY, next_season_begins, ticks_to_winter
from game.queries import goods, remedies
from game.queries.alerts.alert import Alert, Urgency
from game.queries.remedies import RaiseTarget, Remedy
from game.rules.colony.lights import burn_rate
from game.rules.economy.needs import FUEL_SCALE
from game.rules.game import Game

WARNING_DAYS = 3


def winter(game: Game) -> Iterator[Alert]:
    world, wait = game.world, ticks_to_winter(game.world.tick, game.world.scenario)
    if not wait or Season.WINTER not in world.scenario.seasons:
        return
    lasts = (next_season_begins(world.tick + wait, world.scenario) - world.tick - wait) // TICKS_PER_DAY
    # A long winter takes longer to prepare for.
    if (days := ceil(wait / TICKS_PER_DAY)) > max(WARNING_DAYS, lasts // 2):
        return
    needed, have = round(goods.food_per_day(game) * lasts), goods.food_in_stock(game)
    worth = goods.food_worth(game.content, [kind for kind, built in game.layout.of_kind.items() if built])
    advice = f"Nothing grows for {lasts} days. It will take {needed} food, and {have} is in stock."
    advice += goods.food_to_be_made_in_words(game)
    short = needed - have - sum(goods.food_to_be_made(game).values())
    title = "Winter comes tomorrow" if days == 1 else f"Winter comes in {days} days"
    remedy = _lay_in_more(game, worth, short) if short > 0 else None
    yield Alert("winter", Urgency(short > 0), "winter", title, f"{advice} {_fuel(game, lasts)}".strip(), None, remedy)


def _lay_in_more(game: Game, worth: dict[str, float], short: int) -> Remedy | None:
    """A stock target that has stopped the harvest comes before any new building."""
    if ware := next((each for each in reversed(worth) if each in game.world.plentiful), None):
        count = min(goods.in_stock(game, ware) + ceil(short / worth[ware]), goods.MAX_STOCK_TARGET)
        return RaiseTarget(f"Stock up to {game.content.wares[ware].counted(count)}", ware, count)
    if game.world.too_late_to_sow:
        return remedies.build(game, "fisher")
    # Fields yield far more than a second fisher would.
    links = (link for food in game.content.foods for kind in game.content.makers[food] for link in _unbuilt(game, kind))
    return remedies.build(game, *dict.fromkeys(links), "farm", "fisher")


def _unbuilt(game: Game, kind: str) -> list[str]:
    return [*goods.missing_links(game, kind), *[kind] * (not game.layout.of_kind[kind])]


def _fuel(game: Game, nights: int) -> str:
    if (beacon := goods.beacon_of(game)) is None:
        return ""
    due, fuels = nights * NIGHT_TICKS * burn_rate(game, Season.WINTER) / FUEL_SCALE, game.kind_of(beacon).fuel
    amounts = (
        game.content.wares[ware].counted(ceil(due / fuels[ware])) for ware in sorted(fuels, key=fuels.__getitem__)
    )
    return f"The beacon will burn {' or '.join(amounts)}, which can still be made in winter."

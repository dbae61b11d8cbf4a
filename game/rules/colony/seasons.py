"""The turning year, and what ripens in it."""

import numpy as np

from game.content.grid import Area, Cell, Feature
from game.content.seasons import Season
from game.model import events
from game.model.clock import WORK_TICKS_PER_DAY, season_at, ticks_in, ticks_to_winter
from game.model.places import Growth, Plot
from game.rules.colony.land import GROW_EVERY_TICKS
from game.rules.game import Game
from game.rules.labour.task_index import Filed

# The least time that a crop must have between ripening and the frost to be worth sowing.
REAPING_TICKS = WORK_TICKS_PER_DAY


def turn_the_year(game: Game, tick: int) -> None:
    """Bring the season up to `tick`."""
    world, dials = game.world, game.world.dials
    season = season_at(tick, world.scenario)
    too_late = ticks_to_winter(tick, world.scenario) < ticks_in(dials.crop_days) + REAPING_TICKS
    if (season, too_late) != (world.season, world.too_late_to_sow):
        for workplace in game.layout.ranges.keys:
            game.tasks.reconsider((Filed.WORK, workplace))
    if season is not world.season:
        game.events.append(events.SeasonBegan(world.tick, season))
        if season is Season.WINTER:
            _frost(game)
    world.season, world.too_late_to_sow = season, too_late


def grow(game: Game) -> None:
    dormant = (Growth.RIPE_CROP, Growth.BARE_BUSH) if game.world.season is Season.WINTER else (Growth.RIPE_CROP,)
    for plot in game.land.plots_due():
        if plot.growth not in dormant:
            plot.ticks_grown = min(plot.ticks_grown + GROW_EVERY_TICKS, plot.ticks_needed)
            if plot.ticks_grown == plot.ticks_needed:
                _ripen(game, plot)


def _frost(game: Game) -> None:
    """Standing crops are lost, and the bushes are bare until the first morning of spring."""
    for x, y in np.argwhere(game.routes.features == Feature.BERRIES).tolist():
        game.land.harvest((x, y))
        game.land.drop_marks((x, y))
    for plot in list(game.world.plots.values()):
        if plot.growth in (Growth.CROP, Growth.RIPE_CROP):
            game.land.set_growth(plot.cell, Growth.STUBBLE)
        elif plot.growth is Growth.BARE_BUSH:
            plot.ticks_grown = plot.ticks_needed


def _ripen(game: Game, plot: Plot) -> None:
    land, cell, has_room = game.land, plot.cell, not game.layout.crowding.item(plot.cell)
    match plot.growth:
        case Growth.STUMP if has_room:
            land.set_growth(cell, Growth.SAPLING)
        case Growth.SAPLING if has_room:
            if _tree_would_be_in_no_way(game, cell):
                land.set_growth(cell, Growth.NONE)
                land.set_feature(cell, Feature.TREE)
        case Growth.BARE_BUSH:
            land.set_growth(cell, Growth.NONE)
            land.set_feature(cell, Feature.BERRIES)
        case Growth.CROP:
            land.set_growth(cell, Growth.RIPE_CROP)
        case _:
            land.set_growth(cell, Growth.NONE)


def _tree_would_be_in_no_way(game: Game, cell: Cell) -> bool:
    if game.layout.piles_at(cell) or game.routes.pawns.could_split(Area(*cell)):
        return False
    return cell not in [actor.cell for actor in game.layout.actor_named.values()]

"""After an unexpected error: the report, and the way back into the game."""

import sys
from contextlib import suppress
from functools import partial

from game.storage.playback import Playback
from game.storage.playthrough import Playthrough
from game.storage.records import Failure
from game.storage.reports import whereabouts, write_report
from game.storage.saves import Glimpse
from game.ui.glimpses import view_of
from game.ui.keeper import GameScreen, Keeper
from game.ui.screens.error import ErrorScreen


def recover(keeper: Keeper, error: Exception) -> None:
    """The game that was on show may be half changed, so it is dropped, and never saved as it stands."""
    screens, failure, glimpse = keeper.screens, Failure.of(error), Glimpse()
    shown = next((each for each in reversed(screens) if isinstance(each, GameScreen)), keeper.current)
    with suppress(Exception):
        glimpse = Glimpse(view_of(shown.session)) if shown else glimpse
    where = whereabouts(write_report(failure, shown.game if shown else None, glimpse))
    print(f"{failure.traceback}\nemberhold: {where}", file=sys.stderr)
    go_on = None
    if shown and shown is keeper.current:
        keeper.current, go_on = None, partial(_go_on, keeper, shown.game)
    screens.back_to_first()
    screens.append(ErrorScreen(keeper, failure.error, where, go_on))


def _go_on(keeper: Keeper, game: Playthrough) -> None:
    """The moves that worked are played again, from the last snapshot."""
    playback = Playback(game, game.history.so_far(), chapter=len(game.history.chapters) - 1)
    playback.finish()
    keeper.go_back(playback.game)

"""A recorded game, shown on the colony's own screen with a bar to move through it in place of the orders."""

from collections.abc import Callable
from dataclasses import replace

from game.content.errors import BadInputError
from game.model.clock import day_of, time_of_day
from game.storage.playback import Playback
from game.storage.records import View
from game.ui.glimpses import take_up, view_of
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.panels import fight_bar
from game.ui.panels.replay_bar import ReplayControls, draw_replay_bar
from game.ui.replay_session import ReplaySession
from game.ui.screens.colony import ColonyScreen
from game.ui.screens.menus import ReplayPauseScreen
from game.ui.tools.tool import Tool
from game.ui.widgets.hud import Action, Hud

OTHER_RULES = "It was recorded under other rules, so it may not play as it did. Each dawn and fight sets it right."


class ReplayScreen(ColonyScreen):
    def __init__(self, keeper: Keeper, playback: Playback, new_session: Callable[[Playback], ReplaySession]) -> None:
        super().__init__(keeper, playback.game, new_session(playback))
        self.playback, self._new_session = playback, new_session
        self._told_of_difference = False
        # Called once the last move has been shown.
        self.at_end: Action | None = None
        take_up(self.session, View())
        if playback.under_other_rules:
            self.session.notices.refuse(OTHER_RULES, seconds=12)

    @property
    def _tool(self) -> Tool:
        return self._select_tool

    def update(self, seconds: float, hud: Hud) -> None:
        self._attempt(lambda: self._pass_time(seconds, hud))
        self._follow_playback(hud)
        if (tick := self.playback.differs_at) is not None and not self._told_of_difference:
            self._told_of_difference = True
            where = f"From {time_of_day(tick)} on day {day_of(tick)} this is not the game that was recorded."
            self.session.notices.refuse(f"{where} {OTHER_RULES * self.playback.under_other_rules}", seconds=12)
        if self.playback.finished and self.at_end:
            action, self.at_end = self.at_end, None
            action()

    def _draw_orders(self, hud: Hud) -> None:
        def seek(tick: int) -> None:
            self._attempt(lambda: self.playback.seek(tick))
            self._follow_playback(hud)

        if self.session.sim.world.encounter:
            fight_bar.draw_crawl_controls(hud, self.session, self._open_log)
        draw_replay_bar(
            hud, self.session, self.playback, ReplayControls(seek, self._take_over, self._screens.close_top)
        )

    def _open_menu(self) -> None:
        self._open(ReplayPauseScreen(self._keeper, self))

    def _saving_key(self, key: Key) -> None:
        self.session.notices.refuse("This is a replay. Play from here, to save it.")

    def _take_over(self) -> None:
        self._keeper.go_back(replace(self.playback.game, view=view_of(self.session)))

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except BadInputError as error:
            self.session.pace.paused = True
            self.session.notices.refuse(f"The replay cannot go on: {error}.", seconds=12)

    def _follow_playback(self, hud: Hud) -> None:
        """It has opened another snapshot."""
        if self.game is not self.playback.game:
            view, paused, debugging = view_of(self.session), self.session.pace.paused, self.session.debugging
            self._show(self.playback.game, self._new_session(self.playback))
            take_up(self.session, view)
            self.session.pace.paused, self.session.debugging = paused, debugging
            hud.forget_panels()

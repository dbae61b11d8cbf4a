"""A game's beginning and its end, both drawn over the colony."""

from dataclasses import replace
from enum import StrEnum
from functools import cached_property, partial

from pygame import Rect

from game.commands.colony import PlayOn
from game.content.campaign import Stage, stage_after, stage_of
from game.model.world import Outcome
from game.queries import story
from game.ui import keys, theme
from game.ui.keeper import GameScreen, Keeper
from game.ui.keys import Key
from game.ui.laurels import Laurels
from game.ui.panels.goals import draw_goals, goals_height
from game.ui.panels.graphs import draw_graphs
from game.ui.screens import annals
from game.ui.screens.campaign import CampaignScreen, start_stage
from game.ui.screens.screen import Screen
from game.ui.screens.timeline import TimelineScreen, days_in
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

BRIEFING_WIDTH, TALLEST = 860, 580
ENDING_SIZE = (960, TALLEST)
AFRESH = "It begins afresh: nothing carries over."


class Page(StrEnum):
    STORY = "story"
    PEOPLE = "people"
    NIGHTS = "nights"
    GRAPHS = "graphs"


class _StoryScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper, colony: GameScreen) -> None:
        self._keeper, self._screens, self._game, self._session = keeper, keeper.screens, colony.game, colony.session


class BriefingScreen(_StoryScreen):
    def __init__(self, keeper: Keeper, colony: GameScreen) -> None:
        """No deadline runs while the player is still looking at the map."""
        super().__init__(keeper, colony)
        self._timed = any(goal.by_day and not goal.optional for goal in self._session.sim.world.scenario.goals)
        self._session.pace.paused |= self._timed

    def draw(self, hud: Hud) -> None:
        height = min(TALLEST, goals_height(self._session.sim, BRIEFING_WIDTH - 60) + 104)
        rect = hud.dialog("briefing", (BRIEFING_WIDTH, height))
        draw_goals(hud, self._session, Rect(rect.x + 30, rect.y + 24, rect.width - 60, rect.height - 94))
        begin = Button("begin", "Begin", partial(self._begin, hud), "Goals shows this again.", Key.CONFIRM, Look.GO)
        begin.draw(hud, Rect(rect.centerx - 100, rect.bottom - 64, 200, 40), Type.FIGURE)
        hud.hotspot("skip", Rect(), partial(self._begin, hud), key=Key.BACK)

    def _begin(self, hud: Hud) -> None:
        self._screens.close_top()
        if self._timed:
            self._session.notices.confirm(f"The clock waits while you plan. {hud.key_name(Key.PAUSE)} starts it.", 12)
            self._session.notices.until_the_clock_runs = True


class EndingScreen(_StoryScreen):
    def __init__(self, keeper: Keeper, colony: GameScreen, laurels: Laurels) -> None:
        super().__init__(keeper, colony)
        self.page, self.trouble, self._laurels = Page.STORY, "", laurels
        self.ending = story.ending(colony.game.sim)
        self.days = days_in(colony.game.history.so_far())
        self._likeness = annals.likeness_of(colony.session)
        self._won = colony.game.sim.world.outcome is Outcome.WON
        self._stage = stage_of(colony.game.sim.world.scenario)

    @cached_property
    def lives(self) -> list[annals.Life]:
        return annals.lives_in(self._game)

    def draw(self, hud: Hud) -> None:
        rect = hud.dialog("ending", ENDING_SIZE)
        hud.icon("icon.flame" if self._won else "icon.ember_out", (rect.x + 50, rect.y + 46), scale=3)
        color = theme.GOLD if self._won else theme.PINK
        hud.text(self.ending.title, (rect.x + 84, rect.y + 18), Type.TITLE, color)
        hud.text(self._game.sim.world.scenario.title, (rect.x + 84, rect.y + 50), color=theme.STRAW, fit=420)
        draw_in_a_row(hud, self._tabs(hud), Rect(rect.right - 430, rect.y + 30, 400, 34), Type.STRONG, even=True)
        hud.fill(hud.theme.colors.button, (rect.x + 30, rect.y + 80, rect.width - 60, 2))
        body = Rect(rect.x + 30, rect.y + 92, rect.width - 60, rect.height - 166)
        match self.page:
            case Page.STORY:
                annals.draw_story(hud, self._game.sim, self.ending, self._likeness, body)
            case Page.PEOPLE:
                annals.draw_people(hud, self.lives, body)
            case Page.NIGHTS:
                annals.draw_nights(hud, self._game, self.days, body)
            case Page.GRAPHS:
                draw_graphs(hud, self._session, body)
        row = Rect(body.x, rect.bottom - 64, body.width, 40)
        draw_in_a_row(hud, self._buttons(), row, Type.STRONG, gap=8, even=True)
        if self._laurels.unstored:
            note = hud.note(
                f"{self._laurels.trouble} Click to try again.", body.bottomleft, "bottomleft", theme.CRIMSON
            )
            hud.hotspot("store_win", note, self._laurels.store)
        elif trouble := self.trouble or self._laurels.trouble:
            hud.note(trouble, body.bottomleft, "bottomleft", theme.CRIMSON)

    def _tabs(self, hud: Hud) -> list[Button]:
        def turn_to(page: Page) -> None:
            self.page = page
            hud.scroll_to_top("annals")

        return [
            Button(f"page:{page}", page.title(), partial(turn_to, page), "Turn to this page.", keys.choice(place),
                   Look.CHOSEN if page is self.page else Look.PLAIN)
            for place, page in enumerate(Page)
        ]  # fmt: skip

    def _buttons(self) -> list[Button]:
        go_back = Button("timeline", "Go back", self._go_back, "To any dawn, or any fight.", Key.TIMELINE)
        if self._won:
            play_on = Button("play_on", "Play on", self._play_on, "Keep the colony going.", Key.BACK)
            buttons = [*self._onward(), play_on, go_back]
        else:
            buttons = [go_back, Button("stay", "Look around", self._look_around, "See what is left.", Key.BACK)]
            if self._stage:
                buttons.append(Button("again", "Try again", partial(self._start, self._stage), "From the first day."))
        title = Button("title", "Title screen", self._screens.back_to_first, "Begin again.", Key.TITLE)
        return [replace(buttons[0], look=Look.GO), *buttons[1:], title]

    def _onward(self) -> list[Button]:
        if self._stage is None:
            return []
        campaign = Button("campaign", "The campaign", self._open_campaign, "Choose a scenario, or see how each went.")
        if following := stage_after(self._stage):
            label, start = f"Next: {following.scenario.title}", partial(self._start, following)
            return [Button("next", label, start, f"{following.question} {AFRESH}", Key.NEW), campaign]
        return [replace(campaign, name="next", key=Key.NEW)]

    def _start(self, stage: Stage) -> None:
        self.trouble = start_stage(self._keeper, stage)

    def _open_campaign(self) -> None:
        self._screens.back_to_first()
        self._screens.append(CampaignScreen(self._keeper))

    def _go_back(self) -> None:
        self._screens.append(TimelineScreen(self._keeper, self._game))

    def _play_on(self) -> None:
        self._session.send(PlayOn())
        self._session.pace.choose(1)
        self._screens.close_top()

    def _look_around(self) -> None:
        self._session.looking_around = self._session.pace.paused = True
        self._screens.close_top()

"""The colony's days and what happened in them, with the way back to each dawn and each fight."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.content.errors import BadInputError
from game.model.clock import day_of, season_at, time_of_day
from game.queries.highlights import Mark
from game.storage.history import Chapter
from game.storage.playback import Playback
from game.storage.playthrough import Playthrough
from game.ui import theme
from game.ui.draw.badges import themed_icon
from game.ui.keeper import Keeper
from game.ui.keys import Key
from game.ui.screens.screen import Screen
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import HEADING_HEIGHT, draw_table

SIZE = (960, 580)
DAYS_WIDTH, ROW_HEIGHT, ROWS = 500, 34, 12
ICONS = {
    Mark.DEATH: "skull",
    Mark.DARK: "ember_out",
    Mark.TRIUMPH: "seal",
    Mark.RAID: "moon",
    Mark.HARM: "damaged",
    Mark.STORM: "storm",
    Mark.BUILT: "hammer",
    Mark.PEOPLE: "people",
}
COLORS = {Mark.DEATH: theme.PINK, Mark.DARK: theme.PINK, Mark.TRIUMPH: theme.GOLD}
A_FIGHT = "There was a fight"


class Happening(NamedTuple):
    tick: int
    # None for a fight.
    mark: Mark | None
    text: str
    # The one that a fight begins.
    chapter: int | None = None


@dataclass
class Day:
    number: int
    # Its first, which is its dawn unless that is no longer kept.
    chapter: int
    happenings: list[Happening] = field(default_factory=list)

    @property
    def headline(self) -> Happening | None:
        return next((each for mark in Mark for each in reversed(self.happenings) if each.mark is mark), None)


def days_in(chapters: list[Chapter]) -> list[Day]:
    days: dict[int, Day] = {}
    for index, chapter in enumerate(chapters):
        day = days.setdefault(day_of(chapter.tick), Day(day_of(chapter.tick), index))
        if chapter.fight:
            day.happenings.append(Happening(chapter.tick, None, A_FIGHT, index))
        day.happenings += (Happening(each.tick, each.mark, each.text) for each in chapter.highlights)
    return list(days.values())


class TimelineScreen(Screen):
    overlay = True

    def __init__(self, keeper: Keeper, game: Playthrough) -> None:
        self._keeper, self._game, self._chapters = keeper, game, game.history.so_far()
        self.days = days_in(self._chapters)[::-1]
        self.chosen = self.days[0]
        self.trouble = ""
        self._scrolled_for: Day | None = None

    def step_cursor(self, step: tuple[int, int], hud: Hud) -> bool:
        if step[1]:
            place = max(0, min(self.days.index(self.chosen) + step[1], len(self.days) - 1))
            self.chosen = self.days[place]
            hud.scroll_to_show("days", place, ROWS)
            hud.put_pointer_away()
        return bool(step[1])

    def draw(self, hud: Hud) -> None:
        if self._scrolled_for is None:
            hud.scroll_to_top("days")
        if self._scrolled_for is not self.chosen:
            hud.scroll_to_top("happenings")
            self._scrolled_for = self.chosen
        rect = hud.dialog("timeline", SIZE)
        title = hud.text("Timeline", (rect.x + 26, rect.y + 20), Type.TITLE)
        about = self.trouble or "Going back loses nothing: the present is kept as a save."
        color = theme.PINK if self.trouble else theme.STRAW
        hud.text(about, (title.right + 20, title.centery + 2), Type.SMALL, color, anchor="midleft", wrap=760)
        left = Rect(rect.x + 24, rect.y + 70, DAYS_WIDTH, HEADING_HEIGHT + ROWS * ROW_HEIGHT)
        headings = (("Day", 8), ("People", 100), ("What stood out", 160))
        draw_table(hud, "days", left, headings, self.days, ROW_HEIGHT, partial(self._draw_day, hud))
        right = Rect(left.right + 14, left.y, rect.right - left.right - 32, left.height)
        happenings, heading = self.chosen.happenings, ((f"Day {self.chosen.number}", 8),)
        draw_table(hud, "happenings", right, heading, happenings, ROW_HEIGHT, partial(self._draw_happening, hud))
        draw_in_a_row(
            hud, self._buttons(), Rect(rect.x + 24, rect.bottom - 62, rect.width - 48, 40), Type.STRONG, gap=8
        )

    def _buttons(self) -> list[Button]:
        day, first = self.chosen, self._chapters[self.chosen.chapter]
        back, watch = (partial(self._attempt, way, day.chapter) for way in (self._go_back, self._watch))
        when = "the dawn" if first.dawn else time_of_day(first.tick)
        label = f"Back to {when} of day {day.number}"
        buttons = [Button("back_to_dawn", label, back, "Choose the day in the list.", Key.CONFIRM, Look.GO)]
        if fights := [index for index, chapter in enumerate(self._chapters) if chapter.fight]:
            tick, again = self._chapters[fights[-1]].tick, partial(self._attempt, self._go_back, fights[-1])
            about = f"As it began, at {time_of_day(tick)} on day {day_of(tick)}."
            buttons.append(Button("back_to_fight", "Back to the last fight", again, about, Key.LAST_FIGHT))
        return [
            *buttons,
            Button("watch", f"Watch from day {day.number}", watch, "You can take over at any time.", Key.WATCH),
            Button("close", "Close", self._keeper.screens.close_top, "Stay in the present.", Key.BACK),
        ]

    def _draw_day(self, hud: Hud, day: Day, rect: Rect) -> None:
        first = self._chapters[day.chapter]
        if day is self.chosen:
            hud.box(rect, theme.DEEP_SLATE, theme.GOLD)
        hud.icon(f"icon.{season_at(first.tick, self._game.sim.world.scenario)}", (rect.x + 20, rect.centery))
        hud.text(str(day.number), (rect.x + 42, rect.centery), Type.HEADING, anchor="midleft")
        hud.text(str(first.people), (rect.x + 120, rect.centery), Type.STRONG, theme.PARCHMENT, anchor="center")
        if headline := day.headline:
            _draw_words(hud, headline, Rect(rect.x + 160, rect.y, rect.width - 164, rect.height))
        hud.hotspot(f"day:{day.number}", rect, partial(setattr, self, "chosen", day), "See this day.")

    def _draw_happening(self, hud: Hud, happening: Happening, rect: Rect) -> None:
        hud.text(time_of_day(happening.tick), (rect.x + 8, rect.centery), Type.SMALL, theme.STRAW, anchor="midleft")
        _draw_words(hud, happening, Rect(rect.x + 50, rect.y, rect.width - 54, rect.height))
        if happening.chapter is None:
            hud.hotspot("happening", rect, tooltip=happening.text)
        else:
            again = partial(self._attempt, self._go_back, happening.chapter)
            button = Button(f"fight:{happening.chapter}", "Fight it again", again, "Go back to its first turn.")
            button.draw(hud, Rect(rect.right - 114, rect.y + 3, 110, rect.height - 6), Type.SMALL)

    def _go_back(self, chapter: int) -> None:
        self._keeper.go_back(self._game.back_at(self._chapters, chapter))

    def _watch(self, chapter: int) -> None:
        self._keeper.watch(Playback(self._game, self._chapters, chapter=chapter))

    def _attempt(self, action: Callable[[int], None], chapter: int) -> None:
        try:
            action(chapter)
        except BadInputError as error:
            self.trouble = f"That moment cannot be opened: {error}."


def _draw_words(hud: Hud, happening: Happening, rect: Rect) -> None:
    mark = happening.mark
    hud.icon(themed_icon(ICONS[mark] if mark else "sword", hud.theme), (rect.x + 14, rect.centery))
    color = COLORS.get(mark, theme.WHITE) if mark else theme.WHITE
    hud.text(happening.text, (rect.x + 34, rect.centery), color=color, anchor="midleft", fit=rect.width - 34)

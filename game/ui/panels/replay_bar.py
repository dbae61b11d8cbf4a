"""Where a replay has got to, with the ways to move through it and to take it over."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.model.clock import TICKS_PER_DAY, day_of, next_dawn, since_dawn, time_of_day
from game.storage.playback import Playback
from game.ui import theme
from game.ui.keys import Key
from game.ui.panels import build_bar
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Action, Hud

HEIGHT = 84
LABEL_WIDTH = 130
# So soon after dawn, a step back means the dawn before.
JUST_AFTER_DAWN = 120


class ReplayControls(NamedTuple):
    seek: Callable[[int], None]
    take_over: Action
    leave: Action


def draw_replay_bar(hud: Hud, session: Session, playback: Playback, controls: ReplayControls) -> None:
    rect, tick = build_bar.place_in(hud, HEIGHT), session.sim.world.tick
    hud.panel("replay_bar", rect)
    _draw_track(hud, Rect(rect.x + 14, rect.y + 13, rect.width - 28, 20), tick, playback, controls.seek)
    label, color = ("The end", theme.GOLD) if playback.finished else ("Replay", theme.WHITE)
    shown = hud.text(label, (rect.x + 16, rect.y + 55), Type.HEADING, color, anchor="midleft")
    days = f"{day_of(tick)}/{day_of(playback.last_tick)}"
    hud.text(days, (shown.right + 6, shown.centery + 2), Type.SMALL, theme.STRAW, anchor="midleft")
    earlier = tick - since_dawn(tick) - TICKS_PER_DAY * (since_dawn(tick) < JUST_AFTER_DAWN)
    back, on = partial(controls.seek, earlier), partial(controls.seek, next_dawn(tick))
    pause = "Resume" if session.pace.paused else "Pause"
    buttons = (
        Button("earlier", "\N{LEFTWARDS ARROW} Day", back, "Back to a dawn.", Key.DAY_EARLIER),
        Button("replay_pause", pause, session.pace.toggle_pause, "The speeds are at the top.", Key.PAUSE),
        Button("later", "Day \N{RIGHTWARDS ARROW}", on, "On to the next dawn.", Key.DAY_LATER),
        Button("take_over", "Play from here", controls.take_over, "The recording is kept.", Key.TAKE_OVER, Look.GO),
        Button("leave", "Leave", controls.leave, "Stop watching."),
    )
    row = Rect(rect.x + 14 + LABEL_WIDTH, rect.y + 39, rect.width - 28 - LABEL_WIDTH, 32)
    draw_in_a_row(hud, buttons, row, Type.STRONG)


def _draw_track(hud: Hud, rect: Rect, tick: int, playback: Playback, seek: Callable[[int], None]) -> None:
    """With a notch for each dawn, and a red mark for each fight."""
    first, inner = playback.chapters[0].tick, rect.inflate(-4, -4)
    length = max(1, playback.last_tick - first)

    def x_of(moment: int) -> int:
        return inner.x + inner.width * min(length, max(0, moment - first)) // length

    def pointed_at() -> int:
        return first + round(length * min(1, max(0, (hud.pointer[0] - inner.x) / inner.width)))

    hud.box(rect, theme.DEEP_SLATE)
    hud.fill(theme.OAK, (inner.x, inner.y, x_of(tick) - inner.x, inner.height))
    for chapter in playback.chapters[1:]:
        if chapter.dawn:
            hud.fill(theme.INK, (x_of(chapter.tick), inner.y, 1, inner.height))
        if chapter.fight:
            hud.box(Rect(x_of(chapter.tick) - 4, inner.centery - 4, 8, 8), theme.CRIMSON)
    hud.box(Rect(x_of(tick) - 4, rect.y - 2, 8, rect.height + 4), theme.WHITE)
    about = f"Go to day {day_of(pointed_at())}, {time_of_day(pointed_at())}. Red marks are fights."
    hud.hotspot("track", rect, lambda: seek(pointed_at()), about)

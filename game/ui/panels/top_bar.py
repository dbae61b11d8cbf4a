"""The clock, the speed, the goods and the people."""

from functools import partial

import pygame
from pygame import Rect

from game.model.clock import day_of, is_night, time_of_day
from game.queries import goods, work
from game.ui import theme
from game.ui.pace import SPEEDS
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Action, Hud

HEIGHT = 44
MIDDLE = 20


def draw_top_bar(hud: Hud, session: Session, open_menu: Action) -> None:
    tick, rect = session.sim.world.tick, Rect(0, 0, hud.rect.width, HEIGHT)
    hud.surface.fill(theme.PLUM, rect)
    for y, color in ((38, theme.TIMBER), (40, theme.OAK), (42, theme.INK)):
        hud.surface.fill(color, (0, y, rect.width, 2))
    hud.hotspot("top_bar", rect)
    hud.icon("icon.moon" if is_night(tick) else "icon.sun", (24, MIDDLE))
    hud.text(f"Day {day_of(tick)}", (46, MIDDLE), Type.TITLE, anchor="midleft")
    hud.text(time_of_day(tick), (144, MIDDLE), Type.FIGURE, anchor="midleft")
    _speeds(hud, session, 206)
    x = _wares(hud, session, 420)
    _people(hud, session, x)
    Button("menu", "Menu", open_menu, "Pause menu and controls", pygame.K_F10).draw(
        hud, Rect(rect.right - 76, 5, 68, 29)
    )


def _speeds(hud: Hud, session: Session, x: int) -> None:
    pace, running = session.pace, session.sim.clock_runs
    stopped = pace.paused or not running
    rect = Rect(x, 5, 36, 29)
    look = Look.CHOSEN if stopped else Look.PLAIN
    Button("pause", "", pace.toggle_pause, "Pause", pygame.K_SPACE if running else None, look).draw(hud, rect)
    for offset in (-6, 2):
        hud.surface.fill(look.value[2], (rect.centerx + offset, rect.y + 9, 4, 12))
    shown = SPEEDS[-1] if session.night_is_quiet else pace.speed
    for place, speed in enumerate(SPEEDS, 1):
        look = Look.SPENT if not running else Look.CHOSEN if speed == shown and not stopped else Look.PLAIN
        tooltip = f"Speed {speed}x. The - and = keys step through the speeds. A quiet night passes at top speed."
        Button(f"speed:{speed}", f"{speed}x", partial(pace.choose, speed), tooltip, look=look).draw(
            hud, rect.move(38 * place, 0)
        )


def _wares(hud: Hud, session: Session, x: int) -> int:
    stored, loose = goods.stored(session.sim), goods.loose(session.sim)
    for ware, kind in session.sim.content.wares.items():
        hud.icon(f"ware.{ware}", (x + 14, MIDDLE))
        right = hud.text(str(stored[ware]), (x + 34, MIDDLE), Type.FIGURE, anchor="midleft").right
        if loose[ware]:
            right = hud.text(f"+{loose[ware]}", (right + 5, MIDDLE), Type.SMALL, theme.LEAF, anchor="midleft").right
        tooltip = f"{kind.counted(stored[ware])} in store" + (
            f", and {loose[ware]} more to bring in." if loose[ware] else "."
        )
        hud.hotspot(f"ware:{ware}", Rect(x, 0, right - x, HEIGHT), tooltip=tooltip)
        x = max(x + 100, right + 14)
    return x


def _people(hud: Hud, session: Session, x: int) -> None:
    pawns = list(session.sim.world.pawns.values())
    idle = [pawn for pawn in pawns if work.is_idle(session.sim, pawn) and session.sim.clock_runs]
    hud.icon("icon.people", (x + 14, MIDDLE))
    right = hud.text(str(len(pawns)), (x + 34, MIDDLE), Type.FIGURE, anchor="midleft").right
    if idle:
        right = hud.text(f"{len(idle)} idle", (right + 8, MIDDLE), Type.BODY, theme.STRAW, anchor="midleft").right

    def show_next() -> None:
        ring = idle or pawns
        after = session.selected if isinstance(session.selected, int) else 0
        if pawn := next((pawn for pawn in ring if pawn.id > after), ring[0] if ring else None):
            session.select(pawn.id)
            session.look_at(pawn.cell)

    hud.hotspot(
        "people", Rect(x, 0, right - x, HEIGHT), show_next, "Your people. Click for the next idle one.", pygame.K_TAB
    )

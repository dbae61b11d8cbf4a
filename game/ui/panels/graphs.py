"""Graphs of the wares in stock, and of where the colony's hours went."""

from functools import partial

import pygame
from pygame import Rect

from game.model.chronicle import Pursuit
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, Season, season_at
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

LINE_COLORS = (theme.GOLD, theme.CYAN, theme.PINK, theme.LEAF, theme.WHITE)
PURSUITS = {
    Pursuit.PRODUCING: ("Producing", theme.GRASS),
    Pursuit.BUILDING: ("Building", theme.GOLD),
    Pursuit.GATHERING: ("By hand", theme.OAK),
    Pursuit.HAULING: ("Hauling", theme.SHALLOWS),
    Pursuit.WALKING: ("Walking", theme.PALE_STONE),
    Pursuit.AWAY: ("Away", theme.STONE),
    Pursuit.IDLE: ("Idle", theme.CRIMSON),
}
AXIS_WIDTH, LEGEND_WIDTH = 34, 122
LEAST_DAYS = 4


def draw_graphs(hud: Hud, session: Session, rect: Rect) -> None:
    world = session.sim.world
    first_day = world.chronicle.samples[0].tick // TICKS_PER_DAY if world.chronicle.samples else 0
    days = range(first_day, max(first_day + LEAST_DAYS, world.tick // TICKS_PER_DAY + 1))
    for place, ware in enumerate(session.sim.content.wares):
        look = Look.CHOSEN if ware in session.graphed else Look.SLOT
        spot = Rect(rect.x + place * 38, rect.y, 36, 30)
        tooltip = f"Show or hide {session.sim.content.wares[ware].many}."
        Button(f"graph:{ware}", "", partial(_toggle, session, ware), tooltip, look=look).draw(hud, spot)
        hud.icon(f"ware.{ware}", spot.center)
    width, height = rect.width - AXIS_WIDTH - LEGEND_WIDTH, (rect.height - 84) // 2
    _wares(hud, session, Rect(rect.x + AXIS_WIDTH, rect.y + 40, width, height), days)
    hours = Rect(rect.x + AXIS_WIDTH, rect.bottom - height - 16, width, height)
    hud.text(
        "Where the working hours went, by day", (hours.x, hours.y - 2), Type.SMALL, theme.STRAW, anchor="bottomleft"
    )
    _hours(hud, session, hours, days)


def _toggle(session: Session, ware: str) -> None:
    shown = session.graphed
    session.graphed = [each for each in shown if each != ware] if ware in shown else [*shown, ware][-len(LINE_COLORS) :]


def _frame(hud: Hud, session: Session, rect: Rect, days: range, most: int) -> int:
    """Winters are tinted. Returns the round number that the top stands for."""
    top: int = next(step * 10**power for power in range(12) for step in (10, 20, 40, 60) if step * 10**power >= most)
    hud.surface.fill(theme.INK, rect)
    for place, day in enumerate(days):
        left, right = (rect.x + rect.width * edge // len(days) for edge in (place, place + 1))
        if season_at(day * TICKS_PER_DAY, session.sim.world.dials.season_days) is Season.WINTER:
            hud.surface.fill(theme.DEEP_WATER, (left, rect.y, right - left, rect.height))
    for half in range(3):
        y = rect.bottom - 1 - (rect.height - 1) * half // 2
        hud.surface.fill(theme.DEEP_SLATE, (rect.x, y, rect.width, 1))
        hud.text(str(top * half // 2), (rect.x - 4, y), Type.SMALL, theme.PALE_STONE, anchor="midright")
    return top


def _wares(hud: Hud, session: Session, rect: Rect, days: range) -> None:
    samples, wares = session.sim.world.chronicle.samples, session.graphed
    top = _frame(
        hud, session, rect, days, max((each.wares.get(ware, 0) for each in samples for ware in wares), default=0)
    )
    per_tick, origin = rect.width / (len(days) * TICKS_PER_DAY), days.start * TICKS_PER_DAY
    for place, (ware, color) in enumerate(zip(wares, LINE_COLORS, strict=False)):
        counts = [(each.tick, each.wares.get(ware, 0)) for each in samples]
        points = [
            (rect.x + (tick - origin) * per_tick, rect.bottom - 2 - (rect.height - 3) * n / top) for tick, n in counts
        ]
        if len(points) > 1:
            pygame.draw.lines(hud.surface, color, False, points, 2)
        label = f"{session.sim.content.wares[ware].many.capitalize()} {counts[-1][1] if counts else ''}"
        _key(hud, (rect.right + 8, rect.y + 18 * place), color, label)


def _hours(hud: Hud, session: Session, rect: Rect, days: range) -> None:
    hours = session.sim.world.chronicle.hours
    top = _frame(
        hud, session, rect, days, max((sum(day.values()) for day in hours.values()), default=0) // TICKS_PER_HOUR
    )
    for place, day in enumerate(days):
        left, right = (rect.x + rect.width * edge // len(days) for edge in (place, place + 1))
        spent, y = hours.get(day + 1, {}), float(rect.bottom)
        for pursuit, (_, color) in PURSUITS.items():
            above = y - rect.height * spent.get(pursuit, 0) / (top * TICKS_PER_HOUR)
            if round(y) > round(above):
                hud.surface.fill(color, (left + 1, round(above), right - left - 2, round(y) - round(above)))
            y = above
        if place % -(-len(days) // 16) == 0:
            hud.text(str(day + 1), ((left + right) // 2, rect.bottom), Type.SMALL, theme.PALE_STONE, anchor="midtop")
        parts = (f"{label} {spent[each] // TICKS_PER_HOUR} h" for each, (label, _) in PURSUITS.items() if each in spent)
        hud.hotspot(f"hours:{day + 1}", Rect(left, rect.y, right - left, rect.height), tooltip=", ".join(parts))
    total = sum(sum(day.values()) for day in hours.values()) or 1
    for place, (pursuit, (label, color)) in enumerate(reversed(PURSUITS.items())):
        share = 100 * sum(day.get(pursuit, 0) for day in hours.values()) // total
        _key(hud, (rect.right + 8, rect.y - 4 + 17 * place), color, f"{label} {share}%")


def _key(hud: Hud, at: tuple[int, int], color: theme.Color, text: str) -> None:
    hud.surface.fill(color, (at[0], at[1] + 4, 10, 10))
    hud.text(text, (at[0] + 15, at[1]), Type.SMALL, theme.PARCHMENT, fit=LEGEND_WIDTH - 22)

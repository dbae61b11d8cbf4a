"""Graphs of the wares in stock, of what was made each day, and of where the colony's hours went."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import Rect

from game.content.seasons import Season
from game.model.chronicle import Output, Pursuit
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, season_at
from game.queries import goods
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.weaves import WEAVES, Weave, fill_woven

LINE_COLORS = (theme.GOLD, theme.CYAN, theme.PINK, theme.LEAF, theme.WHITE)
PURSUITS = {
    Pursuit.PRODUCING: ("Producing", theme.GRASS),
    Pursuit.BUILDING: ("Building", theme.GOLD),
    Pursuit.GATHERING: ("By hand", theme.OAK),
    Pursuit.HAULING: ("Hauling", theme.SHALLOWS),
    Pursuit.WALKING: ("Walking", theme.PALE_STONE),
    Pursuit.SOLDIERING: ("Soldiering", theme.VIOLET),
    Pursuit.AWAY: ("Away", theme.STONE),
    Pursuit.IDLE: ("Idle", theme.CRIMSON),
}
MEANINGS = {
    Pursuit.PRODUCING: "At work in a post.",
    Pursuit.BUILDING: "Building, pulling down, mending and tuning.",
    Pursuit.GATHERING: "Taking marked trees, boulders and berries by hand.",
    Pursuit.HAULING: "Fetching and carrying goods.",
    Pursuit.WALKING: "On the way to work. Roads and nearer beds shorten it.",
    Pursuit.SOLDIERING: "All of a soldier's hours.",
    Pursuit.AWAY: "Off work by day: eating, hiding, being healed or on a march.",
    Pursuit.IDLE: "With no open slot to fill, or waiting at a post for its goods.",
}
AXIS_WIDTH, LEGEND_WIDTH = 40, 122
LEAST_DAYS = 4
LEGEND_PITCH = 17
PLAIN, HATCHED = WEAVES[:2]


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
    width, height = rect.width - AXIS_WIDTH - LEGEND_WIDTH, (rect.height - 94) // 2
    _wares(hud, session, Rect(rect.x + AXIS_WIDTH, rect.y + 40, width, height), days)
    lower = Rect(rect.x + AXIS_WIDTH, rect.bottom - height - 16, width, height)
    _choose_lower(hud, session, Rect(lower.x, lower.y - 26, 400, 23))
    if session.output_graphed:
        _output(hud, session, session.output_graphed, lower, days)
    else:
        _hours(hud, session, lower, days)


def _choose_lower(hud: Hud, session: Session, rect: Rect) -> None:
    made = session.sim.world.chronicle.made
    ware = session.output_graphed or max(
        session.graphed or session.sim.content.wares, key=lambda each: made.get(each, 0)
    )
    choices = (
        ("hours", None, "Where the hours went", "Everyone's working hours, by day."),
        (
            "output",
            ware,
            f"Made a day: {session.sim.content.wares[ware].many}",
            "With what tuning added, and wear cost. Choose the ware above.",
        ),
    )
    tabs = []
    for name, value, label, tooltip in choices:
        look = Look.CHOSEN if value == session.output_graphed else Look.SLOT
        tabs.append(
            Button(f"lower:{name}", label, partial(setattr, session, "output_graphed", value), tooltip, look=look)
        )
    draw_in_a_row(hud, tabs, rect, Type.SMALL, even=True)


def _toggle(session: Session, ware: str) -> None:
    shown = session.graphed
    if session.output_graphed:
        shown, session.output_graphed = [each for each in shown if each != ware], ware
    session.graphed = [each for each in shown if each != ware] if ware in shown else [*shown, ware][-len(LINE_COLORS) :]


def _frame(hud: Hud, session: Session, rect: Rect, days: range, most: int, unit: str = "") -> int:
    """Winters are marked. Returns the round number that the top stands for."""
    top: int = next(
        step * 10**power for power in range(12) for step in (10, 14, 20, 30, 40, 60, 80) if step * 10**power >= most
    )
    hud.fill(theme.INK, rect)
    for place, day in enumerate(days):
        left, right = (rect.x + rect.width * edge // len(days) for edge in (place, place + 1))
        if season_at(day * TICKS_PER_DAY, session.sim.world.scenario) is Season.WINTER:
            hud.fill(theme.DEEP_WATER, (left, rect.y, right - left, rect.height))
            hud.icon("icon.winter", ((left + right) // 2, rect.y + 9), scale=1)
    for half in range(3):
        y = rect.bottom - 1 - (rect.height - 1) * half // 2
        hud.fill(theme.DEEP_SLATE, (rect.x, y, rect.width, 1))
        figure = top * half // 2
        text = f"{figure // 1000}k" if figure and figure % 1000 == 0 else str(figure)
        hud.text(text + unit, (rect.x - 4, y), Type.SMALL, theme.PALE_STONE, anchor="midright")
    return top


def _wares(hud: Hud, session: Session, rect: Rect, days: range) -> None:
    """Each line is named where it ends, which is at this very tick."""
    sim, wares = session.sim, session.graphed
    now = {ware: goods.in_stock(sim, ware) for ware in wares}
    samples = [*((each.tick, each.wares) for each in sim.world.chronicle.samples), (sim.world.tick, now)]
    top = _frame(hud, session, rect, days, max((had.get(ware, 0) for _, had in samples for ware in wares), default=0))
    per_tick, origin = rect.width / (len(days) * TICKS_PER_DAY), days.start * TICKS_PER_DAY
    colors, label_y = dict(zip(wares, LINE_COLORS, strict=False)), rect.y - LEGEND_PITCH // 2
    for place, ware in enumerate(sorted(wares, key=now.__getitem__, reverse=True)):
        points = [
            (rect.x + (tick - origin) * per_tick, rect.bottom - 2 - (rect.height - 3) * had.get(ware, 0) / top)
            for tick, had in samples
        ]
        if len(points) > 1:
            hud.lines(colors[ware], points, 2)
        lowest = rect.bottom - LEGEND_PITCH * (len(wares) - place - 1) - 6
        label_y = min(max(round(points[-1][1]), label_y + LEGEND_PITCH), lowest)
        hud.lines(theme.STONE, [points[-1], (rect.right, label_y), (rect.right + 6, label_y)])
        label = f"{sim.content.wares[ware].many.capitalize()} {now[ware]}"
        hud.text(label, (rect.right + 9, label_y), Type.SMALL, colors[ware], anchor="midleft", fit=LEGEND_WIDTH - 10)


def _hours(hud: Hud, session: Session, rect: Rect, days: range) -> None:
    hours = session.sim.world.chronicle.hours
    most = max((sum(day.values()) for day in hours.values()), default=0) // TICKS_PER_HOUR
    top = _frame(hud, session, rect, days, most, " h")
    fills = {each: (color, weave) for (each, (_, color)), weave in zip(PURSUITS.items(), WEAVES, strict=True)}
    for day, column in _columns(hud, rect, days):
        spent = hours.get(day, {})
        _stack(hud, column, [(spent.get(each, 0) / (top * TICKS_PER_HOUR), *fill) for each, fill in fills.items()])
        parts = (f"{label} {spent[each] // TICKS_PER_HOUR} h" for each, (label, _) in PURSUITS.items() if each in spent)
        hud.hotspot(f"hours:{day}", column, tooltip=", ".join(parts))
    total = sum(sum(day.values()) for day in hours.values()) or 1
    for place, (pursuit, (label, _)) in enumerate(reversed(PURSUITS.items())):
        share = 100 * sum(day.get(pursuit, 0) for day in hours.values()) // total
        line = Rect(rect.right + 8, rect.y - 4 + LEGEND_PITCH * place, LEGEND_WIDTH - 8, LEGEND_PITCH)
        _key(hud, line.topleft, *fills[pursuit], f"{label} {share}%")
        hud.hotspot(f"pursuit:{pursuit}", line, tooltip=MEANINGS[pursuit])


def _output(hud: Hud, session: Session, ware: str, rect: Rect, days: range) -> None:
    """Each bar is what was made, with tuning's part of it on top. What wear cost is an empty box above."""
    made = {day: wares[ware] for day, wares in session.sim.world.chronicle.output.items() if ware in wares}
    top = _frame(
        hud, session, rect, days, max((ceil(each.made + each.lost / 100) for each in made.values()), default=0)
    )
    tuned, worn = hud.theme.tuned_colors.fill, hud.theme.worn_colors.fill
    for day, column in _columns(hud, rect, days):
        output = made.get(day, Output())
        gained, lost = output.gained / 100, output.lost / 100
        y = _stack(hud, column, [((output.made - gained) / top, theme.OAK, PLAIN), (gained / top, tuned, HATCHED)])
        if missing := round(column.height * lost / top):
            hud.rectangle(worn, (column.x + 1, y - missing, column.width - 2, missing), 2)
        if output.made and column.width >= max(22, 8 * len(str(output.made))):
            hud.text(str(output.made), (column.centerx, column.bottom), Type.SMALL, anchor="midbottom", outlined=True)
        tooltip = f"Day {day}: {output.made} made. Tuning added {gained:.1f}, and wear cost {lost:.1f}."
        hud.hotspot(f"output:{day}", column, tooltip=tooltip)
    keys = (
        (worn, None, f"Wear cost {sum(each.lost for each in made.values()) / 100:.0f}"),
        (tuned, HATCHED, f"By tuning {sum(each.gained for each in made.values()) / 100:.0f}"),
        (theme.OAK, PLAIN, f"Made {sum(each.made for each in made.values())}"),
    )
    for place, key in enumerate(keys):
        _key(hud, (rect.right + 8, rect.y + LEGEND_PITCH * place), *key)


def _columns(hud: Hud, rect: Rect, days: range) -> Iterator[tuple[int, Rect]]:
    """Numbers the days along the foot."""
    hud.text("Day", (rect.x - 4, rect.bottom + 6), Type.SMALL, theme.STRAW, anchor="topright")
    for place, day in enumerate(days):
        left, right = (rect.x + rect.width * edge // len(days) for edge in (place, place + 1))
        if place % -(-len(days) // 16) == 0:
            hud.text(str(day + 1), ((left + right) // 2, rect.bottom), Type.SMALL, theme.PALE_STONE, anchor="midtop")
        yield day + 1, Rect(left, rect.y, right - left, rect.height)


def _stack(hud: Hud, column: Rect, parts: list[tuple[float, theme.Color, Weave]]) -> int:
    """Each part is a share of the column's height. Returns the top."""
    y = float(column.bottom)
    for share, color, weave in parts:
        above = y - column.height * share
        if round(y) > round(above):
            fill_woven(hud, color, weave, Rect(column.x + 1, round(above), column.width - 2, round(y) - round(above)))
        y = above
    return round(y)


def _key(hud: Hud, at: tuple[int, int], color: theme.Color, weave: Weave | None, text: str) -> None:
    """With no weave it is an empty box."""
    swatch = Rect(at[0], at[1] + 2, 14, 14)
    if weave:
        fill_woven(hud, color, weave, swatch)
    else:
        hud.rectangle(color, swatch, 2)
    hud.text(text, (swatch.right + 4, at[1]), Type.SMALL, theme.PARCHMENT, fit=LEGEND_WIDTH - 22)

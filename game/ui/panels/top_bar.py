"""The clock, the speed, the goods with their trends, the people and the beacon."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.model.clock import TICKS_PER_DAY, day_of, is_night, next_season_begins, time_of_day
from game.model.places import Building
from game.queries import defence, goods, people, work
from game.queries.garrisons import lessons_food_in_words
from game.queries.wording import counted
from game.ui import theme
from game.ui.keys import Key
from game.ui.latest import Latest
from game.ui.lettering import width_of
from game.ui.pace import SPEEDS
from game.ui.panels.stock import signed
from game.ui.session import Board, Session
from game.ui.theme import Color, Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Action, Hud

HEIGHT = 44
MIDDLE = 20
WARE_WIDTH, PEOPLE_WIDTH, BEACON_WIDTH, MENU_WIDTH = 82, 100, 166, 60
REAL_SPEED_WIDTH = 42
# For each digit of the people and the idle beyond two.
DIGIT_WIDTH = 16
PEOPLE_PER_BEAT = 200


class _Figure(NamedTuple):
    name: str
    icon: str
    count_shown: int
    change: int
    tooltip: str
    color: Color = theme.WHITE


class _Counts(NamedTuple):
    figures: list[_Figure]
    idle: list[int]
    housing: str
    nights_of_fuel: float


class TopBar:
    def __init__(self, session: Session, open_menu: Action) -> None:
        self._session, self._open_menu = session, open_menu
        self._counts: Latest[_Counts] = Latest()

    def draw(self, hud: Hud) -> None:
        session, pace = self._session, self._session.pace
        hud.keep("top_bar", (session.beat(2), pace.speed, pace.real_speed), partial(self._draw, hud))

    def _draw(self, hud: Hud) -> None:
        # A city takes longer to count, and is counted less often than the clock moves.
        beat = self._session.beat(2 * (1 + len(self._session.sim.world.pawns) // PEOPLE_PER_BEAT))
        counts = self._counts.get((beat, self._session.watched_wares), partial(_count, self._session))
        _draw_bar(hud, self._session, counts, self._open_menu)


def _count(session: Session) -> _Counts:
    sim, beacon = session.sim, goods.beacon_of(session.sim)
    beds, sleepers = people.beds_and_sleepers(sim)
    bedless = ", and the Warden needs none" * bool(defence.warden_of(sim))
    return _Counts(
        figures=list(_figures(session)),
        idle=[pawn.id for pawn in sim.world.pawns.values() if work.is_idle(sim, pawn)] if sim.clock_runs else [],
        housing=f"{sleepers} of {beds} beds taken{bedless}. {people.prospect_of_arrivals(sim)}",
        nights_of_fuel=goods.nights_left(sim, beacon) if beacon else 0,
    )


def _draw_bar(hud: Hud, session: Session, counts: _Counts, open_menu: Action) -> None:
    rect = Rect(0, 0, hud.rect.width, HEIGHT)
    hud.fill(hud.theme.colors.panel, rect)
    for y, color in ((38, hud.theme.colors.frame), (40, hud.theme.colors.frame_light), (42, theme.INK)):
        hud.fill(color, (0, y, rect.width, 2))
    hud.hotspot("top_bar", rect)
    _calendar(hud, session)
    _speeds(hud, session, 190)
    left = 360 + _real_speed(hud, session, 356)
    right = rect.right - MENU_WIDTH - 6
    Button("menu", "Menu", open_menu, "Pause menu and controls", Key.MENU).draw(hud, Rect(right, 5, MENU_WIDTH, 29))
    if beacon := goods.beacon_of(session.sim):
        right -= BEACON_WIDTH
        _beacon(hud, session, beacon, counts.nights_of_fuel, right)
    width = PEOPLE_WIDTH + DIGIT_WIDTH * max(0, len(str(len(session.sim.world.pawns))) - 2)
    _people(hud, session, counts, Rect(right := right - width, 0, width, HEIGHT))
    for x, figure in zip(range(left, right - WARE_WIDTH + 8, WARE_WIDTH), counts.figures, strict=False):
        _ware(hud, session, figure, x)


def _calendar(hud: Hud, session: Session) -> None:
    world = session.sim.world
    hud.icon("icon.moon" if is_night(world.tick) else f"icon.{world.season}", (22, MIDDLE))
    hud.text(f"Day {day_of(world.tick)}", (42, MIDDLE), Type.HEADING, anchor="midleft")
    hud.text(time_of_day(world.tick), (152, 12), Type.STRONG, anchor="center")
    hud.text(world.season.title(), (152, 28), Type.SMALL, theme.STRAW, anchor="center")
    left = -(-(next_season_begins(world.tick, world.scenario) - world.tick) // TICKS_PER_DAY)
    season = f"{counted(left, 'day')} of {world.season} left."
    if len(set(world.scenario.seasons)) == 1:
        season = f"It is {world.season} for the whole of this game."
    tooltip = f"{season} People work from 06:00 to 22:00, and a day ends at 06:00."
    hud.hotspot("calendar", Rect(0, 0, 186, HEIGHT), tooltip=tooltip)


def _speeds(hud: Hud, session: Session, x: int) -> None:
    pace, running = session.pace, session.time_passes
    stopped = pace.paused or not running
    rect = Rect(x, 5, 32, 29)
    look = Look.CHOSEN if stopped else Look.PLAIN
    # Only the key toggles: a click that comes just after the game has paused itself must not start it again.
    tooltip = f"Pause. Click a speed to go on.  [{hud.key_name(Key.PAUSE)} does both]"
    Button("pause", "", partial(setattr, pace, "paused", True), tooltip, look=look).draw(hud, rect)
    hud.hotspot("toggle_pause", Rect(), pace.toggle_pause, key=Key.PAUSE if running else None)
    for offset in (-6, 2):
        hud.fill(look.colors(hud.theme)[2], (rect.centerx + offset, rect.y + 9, 4, 12))
    shown = SPEEDS[-1] if session.hurrying else pace.speed
    for place, speed in enumerate(SPEEDS, 1):
        look = Look.SPENT if not running else Look.CHOSEN if speed == shown and not stopped else Look.PLAIN
        tooltip = f"Speed {speed}x.  [{hud.key_name(Key.SLOWER)} and {hud.key_name(Key.FASTER)}]"
        button = Button(f"speed:{speed}", f"{speed}x", partial(pace.choose, speed), tooltip, look=look)
        button.draw(hud, rect.move(33 * place, 0))


def _real_speed(hud: Hud, session: Session, x: int) -> int:
    """Returns the width that it takes."""
    if not session.time_passes or (speed := session.pace.real_speed) is None:
        return 0
    rect = Rect(x, 0, REAL_SPEED_WIDTH, HEIGHT)
    hud.text(f"{speed:.1f}x", (rect.centerx, 12), Type.STRONG, theme.EMBER, anchor="center")
    hud.text("real", (rect.centerx, 28), Type.SMALL, theme.STRAW, anchor="center")
    hud.hotspot("real_speed", rect, tooltip=f"This computer is managing {speed:.1f}x. Nothing is skipped to keep up.")
    return rect.width


def _figures(session: Session) -> Iterator[_Figure]:
    sim, days = session.sim, goods.days_of_food(session.sim)
    change = sum(goods.trend(sim, ware) for ware in sim.content.foods)
    tooltip = f"Food for {days:.1f} days, at {round(goods.food_per_day(sim))} a day.{lessons_food_in_words(sim)}"
    tooltip += goods.food_made_in_words(sim) + goods.food_to_be_made_in_words(sim)
    yield _Figure(
        "food", "icon.food", goods.food_in_stock(sim), change, tooltip, theme.PINK if days < 2 else theme.WHITE
    )
    for ware in dict.fromkeys((*session.watched_wares, *goods.worth_watching(sim))):
        count, burning = goods.in_stock(sim, ware), goods.held_by_fires(sim, ware) if ware in sim.content.fuels else 0
        aside = f", besides {burning} taken for the fires" * bool(burning)
        tooltip = f"{sim.content.wares[ware].counted(count)} in stock{aside}."
        yield _Figure(ware, f"ware.{ware}", count, goods.trend(sim, ware), tooltip)


def _ware(hud: Hud, session: Session, figure: _Figure, x: int) -> None:
    hud.icon(figure.icon, (x + 14, MIDDLE))
    count = _briefly(figure.count_shown)
    text, color = signed(figure.change)
    right = hud.text(count, (x + 31, MIDDLE), Type.FIGURE, figure.color, anchor="midleft").right
    if right + width_of(text, Type.SMALL) < x + WARE_WIDTH - 3:
        hud.text(text, (right + 2, MIDDLE + 1), Type.SMALL, color, anchor="midleft")
    elif text:
        hud.icon("icon.up" if figure.change > 0 else "icon.down", (right + 8, MIDDLE), scale=1)
    trend = f" {text} in the last 24 hours." if text else ""
    show = partial(setattr, session, "board", Board.STOCK)
    hud.hotspot(
        f"ware:{figure.name}",
        Rect(x, 0, WARE_WIDTH, HEIGHT),
        show,
        f"{figure.tooltip}{trend} Click for every ware, and to choose those shown here.",
    )


def _briefly(count: int) -> str:
    return str(count) if count < 1000 else f"{count // 100 / 10:g}k" if count < 10_000 else f"{count // 1000}k"


def _people(hud: Hud, session: Session, counts: _Counts, rect: Rect) -> None:
    pawns, idle, x = session.sim.world.pawns, counts.idle, rect.x
    hud.icon("icon.people", (x + 18, MIDDLE))
    right = hud.text(str(len(pawns)), (x + 35, MIDDLE), Type.FIGURE, anchor="midleft").right
    if idle:
        hud.text(f"{len(idle)} idle", (right + 6, MIDDLE), Type.SMALL, theme.GOLD, anchor="midleft")

    def show_next() -> None:
        ring = [each for each in idle if each in pawns] or list(pawns)
        after = session.selected if isinstance(session.selected, int) else 0
        if ring:
            session.show(next((each for each in ring if each > after), ring[0]))

    tooltip = f"{counts.housing} Click for the next idle person."
    hud.hotspot("people", rect, show_next, tooltip, Key.NEXT_IDLE)


def _beacon(hud: Hud, session: Session, beacon: Building, nights: float, x: int) -> None:
    world = session.sim.world
    hud.icon("icon.flame", (x + 13, MIDDLE))
    bar = Rect(x + 28, 8, 92, 23)
    hud.bar(bar, min(1, nights / 8), theme.EMBER if nights >= 2 else theme.CRIMSON)
    text = f"{nights:.1f} nights" if nights < 10 else f"{nights:.0f} nights"
    hud.text(text, bar.center, Type.SMALL, anchor="center", outlined=True)
    pitch = 39 // world.dials.embers
    for ember in range(world.dials.embers):
        hud.icon("icon.ember" if ember < world.embers else "icon.ember_out", (bar.right + 9 + pitch * ember, MIDDLE), 1)
    tooltip = (
        f"How long the beacon would burn on all the fuel in stock. It has {counted(world.embers, 'ember')} left."
        f" Each {world.dials.dark_hours_per_ember} dark hours cost one, and the last loses the game."
    )
    hud.hotspot("beacon", Rect(x, 0, BEACON_WIDTH, HEIGHT), partial(session.show, beacon.id), tooltip)

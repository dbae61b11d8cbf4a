"""Every ware, with its trend, its makers, its stock target and its uses."""

from functools import partial
from math import inf

from pygame import Rect

from game.commands.colony import SetStockTarget
from game.queries import goods
from game.queries.wording import capitalised
from game.ui import theme
from game.ui.draw.sprites import faded, sprite
from game.ui.session import Board, Session
from game.ui.theme import Color, Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

ROW_HEIGHT = 27
NAME, COUNT, TREND, MAKERS, TARGET = 62, 170, 236, 296, 490
TARGET_WIDTH = 88
# Below each size, what a click adds or takes.
STEPS = ((20, 2), (50, 5), (100, 10), (200, 20), (1000, 50), (inf, 500))
USES, LEAST_USES_WIDTH = 650, 120


def draw_stock_board(hud: Hud, session: Session, rect: Rect) -> None:
    headings = (("Ware", NAME), ("In stock", COUNT), ("A day", TREND), ("Made by", MAKERS), ("Work stops at", TARGET))
    uses = [("Good for", USES)] * (rect.width - USES > LEAST_USES_WIDTH)
    draw_table(
        hud,
        "stock",
        rect,
        [*headings, *uses],
        list(session.sim.content.wares),
        ROW_HEIGHT,
        partial(_row, hud, session, bool(uses)),
    )


def signed(change: int) -> tuple[str, Color]:
    return (f"{change:+}" if change else ""), theme.LEAF if change > 0 else theme.PINK


def draw_target(hud: Hud, session: Session, ware: str, rect: Rect) -> None:
    """At the right of `rect`."""
    count, is_default = goods.target_for(session.sim, ware)
    tooltip = "The whole colony's stock target." + " By default it grows with the people, and for a goal." * is_default
    stepping = f"{tooltip} Click the figure to type one."
    for way, sign, x in ((-1, "-", rect.right - TARGET_WIDTH), (1, "+", rect.right - 24)):
        size = count if way > 0 else count - 1
        step = next(step for below, step in STEPS if size < below)
        wanted = min(max(0, (size // step + (way > 0)) * step), goods.MAX_STOCK_TARGET)
        button = Button(f"target:{ware}:{way}", sign, partial(session.send, SetStockTarget(ware, wanted)), stepping)
        button.draw(hud, Rect(x, rect.centery - 12, 24, 24))
    color = theme.PARCHMENT if is_default else theme.GOLD
    figure = hud.text(str(count), (rect.right - TARGET_WIDTH // 2, rect.centery), Type.STRONG, color, anchor="center")
    between = Rect(rect.right - TARGET_WIDTH + 24, figure.y, TARGET_WIDTH - 48, figure.height)
    typing = partial(setattr, session, "target_to_type", ware)
    hud.hotspot(f"target:{ware}", between, typing, f"{tooltip} Click to type another.")


def _row(hud: Hud, session: Session, roomy: bool, ware: str, rect: Rect) -> None:
    sim, middle = session.sim, rect.centery
    uses = ", ".join(goods.purposes(sim.content, ware)) or "nothing"
    hud.hotspot(f"stock:{ware}", rect, partial(_show_graph, session, ware), f"Good for {uses}. Click for its graph.")
    if roomy:
        room = rect.width - USES
        hud.text(capitalised(uses), (rect.x + USES, middle), Type.SMALL, theme.PALE_STONE, anchor="midleft", fit=room)
    watched, pin = ware in session.watched_wares, Rect(rect.x + 2, middle - 11, 22, 22)
    tooltip, look = (
        ("Stop keeping it first in the top bar.", Look.CHOSEN) if watched else ("Keep it in the top bar.", Look.PLAIN)
    )
    Button(f"watch:{ware}", "", partial(_toggle_watch, session, ware), tooltip, look=look).draw(hud, pin)
    hud.icon(sprite("icon.pin") if watched else faded(sprite("icon.pin"), 190), pin.center, scale=1)
    hud.icon(f"ware.{ware}", (rect.x + 43, middle))
    hud.text(sim.content.wares[ware].many.capitalize(), (rect.x + NAME, middle), Type.BODY, anchor="midleft")
    hud.text(str(goods.in_stock(sim, ware)), (rect.x + COUNT, middle), Type.STRONG, anchor="midleft")
    text, color = signed(goods.trend(sim, ware))
    hud.text(text, (rect.x + TREND, middle), Type.STRONG, color, anchor="midleft")
    counts = {sim.content.buildings[kind].label: len(sim.layout.of_kind[kind]) for kind in sim.content.makers[ware]}
    makers = ", ".join(f"{label} ({count})" for label, count in counts.items())
    color = theme.PARCHMENT if any(counts.values()) else theme.STONE
    hud.text(makers, (rect.x + MAKERS, middle), Type.SMALL, color, anchor="midleft", fit=TARGET - MAKERS - 6)
    draw_target(hud, session, ware, Rect(rect.x + TARGET, rect.y, TARGET_WIDTH, rect.height))
    if not goods.target_for(sim, ware).is_default:
        reset = Button(
            f"target:{ware}:default", "Default", partial(session.send, SetStockTarget(ware)), "Back to the default."
        )
        reset.draw(hud, Rect(rect.x + TARGET + TARGET_WIDTH + 6, middle - 12, 60, 24), Type.SMALL)


def _toggle_watch(session: Session, ware: str) -> None:
    others = tuple(each for each in session.watched_wares if each != ware)
    session.watched_wares = others if ware in session.watched_wares else (ware, *others)


def _show_graph(session: Session, ware: str) -> None:
    session.board, session.graphed = Board.GRAPHS, [ware]

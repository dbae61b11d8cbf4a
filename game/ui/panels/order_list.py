"""Every work order, under the pools and the colony's standing orders."""

from functools import partial

from pygame import Rect

from game.commands.building import Cancel
from game.commands.upkeep import SetStandingOrder
from game.model.tasks import OrderTask
from game.model.upkeep import StandingOrder
from game.queries import upkeep, work
from game.queries.alerts import Alert
from game.queries.lists import Sieve, order_listing
from game.queries.remedies import Mend
from game.queries.why import why_waiting
from game.queries.wording import listed
from game.ui import theme
from game.ui.draw.badges import badge, themed_icon
from game.ui.keys import Key
from game.ui.list_view import LONG
from game.ui.panels import pools
from game.ui.panels.crew import draw_slots
from game.ui.panels.finder import Find, draw_finder
from game.ui.panels.priority import draw_priority
from game.ui.panels.work_board import draw_ended, is_over
from game.ui.remedies import remedy_button
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

ROW_HEIGHT = 24
TARGET, KIND, PRIORITY, STATE, SLOTS, WHO = 26, 140, 208, 310, 390, 466
HEADINGS = (
    *(("Target", TARGET), ("Kind", KIND), ("Priority", PRIORITY + 22)),
    *(("State", STATE), ("Workers", SLOTS + 6), ("Who, or why not", WHO)),
)
# What a ward's name adds to a building's.
CITY_NAME_WIDTH = 60
SWITCH_WIDTH, FOOT_HEIGHT = 200, 26
# The alerts about what has no order yet.
UNORDERED = ("beacon", "broken", "worn")
_STANDING = {
    StandingOrder.REPAIR: ("Repair what breaks", Key.STANDING_REPAIRS),
    StandingOrder.MAINTAIN: ("Tune what is worn", Key.STANDING_TUNING),
}


def draw_order_list(hud: Hud, session: Session, find: Find, rect: Rect) -> None:
    pools.draw_pools(hud, session, Rect(rect.x, rect.y - 4, rect.width - 28, pools.HEIGHT + 2))
    _standing_orders(hud, session, Rect(rect.x, rect.y + 28, rect.width, 28))
    view = session.lists[Board.ORDERS]
    rows, counts = view.listing(session.sim.revision, partial(order_listing, session.sim))
    table = draw_finder(hud, "orders", view, counts, find, Rect(rect.x, rect.y + 64, rect.width, rect.height - 64))
    for alert in (each for each in session.watch.alerts if isinstance(each.remedy, Mend) and each.name in UNORDERED):
        table.height -= FOOT_HEIGHT
        _unordered(hud, session, alert, Rect(table.bottomleft, (table.width, FOOT_HEIGHT)))
    extra = CITY_NAME_WIDTH * (len(session.sim.world.pawns) > LONG)
    headings = [(text, x + extra * (x > TARGET)) for text, x in HEADINGS]
    rows = view.steadied(rows, is_over(hud, table, PRIORITY + extra, table.width))
    draw_table(hud, "orders", table, headings, rows, ROW_HEIGHT, partial(_row, hud, session, extra))
    if not rows and view.sieve == Sieve():
        text = "There are no orders. Select a building and press Tune or Repair, or drag a box with Mend."
        hud.text(text, table.center, color=theme.PALE_STONE, anchor="center", fit=table.width)


def _standing_orders(hud: Hud, session: Session, rect: Rect) -> None:
    x = hud.text("Standing orders", (rect.x + 6, rect.centery), Type.STRONG, theme.STRAW, anchor="midleft").right + 12
    for kind, (label, key) in _STANDING.items():
        on = kind in session.sim.world.standing_orders
        tooltip = "It files orders at Normal, but never one that you have cancelled."
        switch, look = partial(session.send, SetStandingOrder(kind, not on)), Look.CHOSEN if on else Look.PLAIN
        button = Button(f"standing:{kind}", f"{label}: {'on' if on else 'off'}", switch, tooltip, key, look)
        button.draw(hud, Rect(x, rect.y, SWITCH_WIDTH, rect.height), Type.SMALL)
        x += SWITCH_WIDTH + 4


def _unordered(hud: Hud, session: Session, alert: Alert, rect: Rect) -> None:
    assert alert.remedy is not None
    hud.icon(themed_icon(alert.icon, hud.theme), (rect.x + 12, rect.centery), scale=1)
    text, room = f"{alert.title}, with no order.", rect.width - SWITCH_WIDTH - TARGET
    hud.text(text, (rect.x + TARGET, rect.centery), Type.SMALL, anchor="midleft", fit=room)
    button = remedy_button(session, alert.remedy, f"unordered:{alert.name}")
    button.draw(hud, Rect(rect.right - SWITCH_WIDTH, rect.y + 2, SWITCH_WIDTH, rect.height - 2), Type.SMALL)


def _row(hud: Hud, session: Session, extra: int, order: OrderTask, rect: Rect) -> None:
    if order.finished:
        draw_ended(hud, session, order, rect)
        return
    sim, why = session.sim, why_waiting(session.sim, order)
    building, color = (
        sim.world.buildings[order.building],
        theme.LEAF if not why else theme.PINK if why.stuck else theme.PALE_STONE,
    )
    who = why.sentence if why else listed(sim.world.pawns[each].name for each in order.assignees)
    hud.hotspot(f"task:{order.id}", rect, partial(session.show_task, order), f"{work.describe_task(sim, order)}. {who}")
    hud.icon(badge(upkeep.tier_of(sim, building), hud.theme), (rect.x + 12, rect.centery), scale=1)
    room = KIND + extra - TARGET - 4
    hud.text(building.name, (rect.x + TARGET, rect.centery), Type.SMALL, anchor="midleft", fit=room)
    rect = Rect(rect.x + extra, rect.y, rect.width - extra, rect.height)
    cells = (
        (work.ORDER_VERBS[order.work], KIND, PRIORITY, theme.PARCHMENT),
        (upkeep.state_of(sim, order), STATE, SLOTS, color),
        (why.links[-1].line.replace(f" {work.name_of(order)}", " it") if why else who, WHO, rect.width - 22, color),
    )
    for text, left, right, ink in cells:
        hud.text(text, (rect.x + left, rect.centery), Type.SMALL, ink, anchor="midleft", fit=right - left - 4)
    draw_priority(hud, session, order, rect.move(PRIORITY, 0))
    draw_slots(hud, session, order, rect.move(SLOTS, 0))
    cancel = partial(session.send, Cancel(order.id))
    cross = Button(f"cancel:{order.id}", "\N{MULTIPLICATION SIGN}", cancel, "Cancel the order.", look=Look.DANGER)
    cross.draw(hud, Rect(rect.right - 20, rect.y + 3, 18, 18), Type.SMALL)

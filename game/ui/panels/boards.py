"""The tabs under the top bar, and the board that is open beneath them. The game runs on meanwhile."""

from functools import partial

from pygame import Rect

from game.ui.keys import Key
from game.ui.panels import minimap, pools
from game.ui.panels.dials import draw_dials
from game.ui.panels.finder import Find
from game.ui.panels.goals import draw_goals
from game.ui.panels.graphs import draw_graphs
from game.ui.panels.order_list import draw_order_list
from game.ui.panels.people_list import draw_people_list
from game.ui.panels.stock import draw_stock_board
from game.ui.panels.work_board import draw_work_board
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets import card
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

TAB_SIZE = (57, 26)
LARGEST = (900, 520)
_TABS = {
    Board.WORK: (Key.WORK, "Every task, who is on it, and why not."),
    Board.ORDERS: (Key.ORDERS, "Repairs and tuning, and the standing orders."),
    Board.PEOPLE: (Key.PEOPLE, "Everyone, and what they are doing."),
    Board.STOCK: (Key.STOCK, "Every ware, and when to stop making it."),
    Board.GRAPHS: (Key.GRAPHS, "Wares over time, output by day, and where the hours went."),
    Board.GOALS: (Key.GOALS, "The briefing, and what it takes to win."),
}
TABS = Rect(8, 48, len(_TABS) * TAB_SIZE[0], TAB_SIZE[1])
POOLS = Rect(TABS.x, TABS.bottom + 2, TABS.width, pools.HEIGHT)


def draw_tabs(hud: Hud, session: Session) -> None:
    hud.hotspot("tabs", TABS)
    for place, (board, (key, tooltip)) in enumerate(_TABS.items()):
        look = Look.CHOSEN if session.board is board else Look.PLAIN
        tab = Button(f"board:{board}", board.title(), partial(_toggle, session, board), tooltip, key, look)
        tab.draw(hud, Rect((TABS.x + place * TAB_SIZE[0], TABS.y), TAB_SIZE), Type.SMALL)


def draw_board(hud: Hud, session: Session, find: Find) -> None:
    room = (hud.rect.width - card.WIDTH - 20, hud.rect.height - TABS.bottom - minimap.HEIGHT - 8)
    rect = Rect(TABS.x, TABS.bottom + 2, min(room[0], LARGEST[0]), min(room[1], LARGEST[1]))
    hud.panel("board", rect)
    inner = rect.inflate(-32, -32)
    match session.board:
        case Board.WORK:
            draw_work_board(hud, session, find, inner)
        case Board.ORDERS:
            draw_order_list(hud, session, find, inner)
        case Board.DIALS:
            draw_dials(hud, session, inner.inflate(-16, 0).move(-8, 0))
        case Board.PEOPLE:
            draw_people_list(hud, session, find, inner)
        case Board.STOCK:
            draw_stock_board(hud, session, inner)
        case Board.GRAPHS:
            draw_graphs(hud, session, inner)
        case Board.GOALS:
            draw_goals(hud, session, inner.inflate(-24, -12), under_way=True)
    close = Button(
        "close_board",
        "\N{MULTIPLICATION SIGN}",
        partial(_toggle, session, session.board),
        f"Close  [{hud.key_name(Key.BACK)}]",
    )
    close.draw(hud, Rect(rect.right - 36, rect.y + 12, 22, 22))


def _toggle(session: Session, board: Board | None) -> None:
    session.board = None if session.board is board else board
    # It would lie over the board's last line.
    session.notices.confirm("")

"""Every task as a tree, with its priority, its workers, how long it has waited and why."""

from functools import partial

from pygame import Rect

from game.model.tasks import AnyTask, Status
from game.queries import task_tree, work
from game.queries.lists import POSTS, TASK_ORDERS, Sieve, task_listing
from game.queries.why import why_waiting
from game.queries.wording import listed, waited
from game.ui import theme
from game.ui.panels.crew import draw_slots
from game.ui.panels.finder import Find, draw_finder, sorting
from game.ui.panels.orders_to_all import draw_orders_to_all
from game.ui.panels.priority import draw_priority
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

ROW_HEIGHT = 24
# From where the tasks' titles end.
WORKERS, WAITED, STATE = 100, 178, 226
TITLE_WIDTH, WIDE_TITLE_WIDTH = 206, 290
FOOT_HEIGHT = 30


def draw_work_board(hud: Hud, session: Session, find: Find, rect: Rect) -> None:
    view = session.lists[Board.WORK]
    rows, counts = view.listing(session.sim.revision, partial(task_listing, session.sim))
    rect = draw_finder(hud, "work", view, counts, find, rect)
    if view.sieve.group == POSTS and rows:
        rect = Rect(rect.topleft, (rect.width, rect.height - FOOT_HEIGHT))
        draw_orders_to_all(hud, session, rows, Rect(rect.x, rect.bottom + 4, rect.width, FOOT_HEIGHT - 4))
    x = WIDE_TITLE_WIDTH if view.is_long and rect.width > 2.5 * WIDE_TITLE_WIDTH else TITLE_WIDTH
    headings = (
        *(("Task", 6), ("Priority", x + 22), ("Workers", x + WORKERS + 6)),
        *(("Waited", x + WAITED - 4), ("Who, or why not", x + STATE)),
    )
    rows = view.steadied(rows, is_over(hud, rect, x, x + WAITED))
    draw_row = partial(_row, hud, session, x, view.sieve == Sieve())
    draw_table(hud, "work", rect, headings, rows, ROW_HEIGHT, draw_row, sorting=sorting(hud, "work", view, TASK_ORDERS))
    if not rows:
        text = "There is no such task." if session.sim.world.tasks else "Nothing has been ordered."
        hud.text(text, rect.center, color=theme.PALE_STONE, anchor="center")


def _row(hud: Hud, session: Session, title_width: int, as_tree: bool, task: AnyTask, rect: Rect) -> None:
    if task.finished:
        draw_ended(hud, session, task, rect)
        return
    sim, depth, rest = session.sim, task_tree.depth_of(session.sim, task), rect.move(title_width, 0)
    why, ink = why_waiting(sim, task), theme.PARCHMENT if depth else theme.WHITE
    state = why.sentence if why else listed(sim.world.pawns[each].name for each in task.assignees)
    title, indent = work.describe_task(sim, task), 6 + 14 * depth * as_tree
    hud.hotspot(f"task:{task.id}", rect, partial(session.show_task, task), f"{title}. {state}")
    hud.text(title, (rect.x + indent, rect.centery), Type.SMALL, ink, anchor="midleft", fit=title_width - indent - 4)
    draw_priority(hud, session, task, rest, fixed=bool(depth))
    draw_slots(hud, session, task, rest.move(WORKERS, 0), fixed=bool(depth))
    if why:
        wait = waited(sim.world.tick - task.waiting_since)
        hud.text(wait, (rest.x + WAITED, rect.centery), Type.SMALL, ink, anchor="midleft")
        state = why.in_brief(task.target)
    color, x = theme.LEAF if not why else theme.PINK if why.stuck else theme.PALE_STONE, rest.x + STATE
    hud.text(state, (x, rect.centery), Type.SMALL, color, anchor="midleft", fit=rect.right - x - 2)


def is_over(hud: Hud, table: Rect, left: int, right: int) -> bool:
    """Whether the pointer is in those columns. Where there are buttons, a row must not move from under it."""
    return Rect(table.x + left, table.y, right - left, table.height).collidepoint(hud.pointer)


def draw_ended(hud: Hud, session: Session, task: AnyTask, row: Rect) -> None:
    text = f"{work.describe_task(session.sim, task)}: {'done' if task.status is Status.COMPLETE else 'cancelled'}"
    hud.text(text, (row.x + 6, row.centery), Type.SMALL, theme.PALE_STONE, anchor="midleft", fit=row.width - 12)

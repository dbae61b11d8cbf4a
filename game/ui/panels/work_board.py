"""Every task as a tree, with its priority, its workers, how long it has waited and why."""

from functools import partial

from pygame import Rect

from game.commands.labour import BumpPriority, SetSlots
from game.model.tasks import AnyTask, Priority
from game.queries import work
from game.queries.lists import POSTS, TASK_ORDERS, Sieve, task_listing
from game.queries.why import why_waiting
from game.queries.wording import listed, waited
from game.ui import theme
from game.ui.panels.finder import Find, draw_finder, sorting
from game.ui.panels.orders_to_all import draw_orders_to_all
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets.button import Button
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
    draw_row = partial(_row, hud, session, x, view.sieve == Sieve())
    draw_table(hud, "work", rect, headings, rows, ROW_HEIGHT, draw_row, sorting=sorting(hud, "work", view, TASK_ORDERS))
    if not rows:
        text = "There is no such task." if session.sim.world.tasks else "Nothing has been ordered."
        hud.text(text, rect.center, color=theme.PALE_STONE, anchor="center")


def _row(hud: Hud, session: Session, title_width: int, as_tree: bool, task: AnyTask, rect: Rect) -> None:
    sim, depth, rest = session.sim, work.depth_of(session.sim, task), rect.move(title_width, 0)
    why, ink = why_waiting(sim, task), theme.PARCHMENT if depth else theme.WHITE
    state = why.sentence if why else listed(sim.world.pawns[each].name for each in task.assignees)
    title, indent = work.describe_task(sim, task), 6 + 14 * depth * as_tree
    hud.hotspot(f"task:{task.id}", rect, partial(session.show, work.place_of(sim, task)), f"{title}. {state}")
    hud.text(title, (rect.x + indent, rect.centery), Type.SMALL, ink, anchor="midleft", fit=title_width - indent - 4)
    draw_priority(hud, session, task, rest, fixed=bool(depth))
    draw_slots(hud, session, task, rest.move(WORKERS, 0), fixed=bool(depth))
    if why:
        wait = waited(sim.world.tick - task.waiting_since)
        hud.text(wait, (rest.x + WAITED, rect.centery), Type.SMALL, ink, anchor="midleft")
        state = why.links[-1].line
    color, x = theme.LEAF if not why else theme.PINK if why.stuck else theme.PALE_STONE, rest.x + STATE
    hud.text(state, (x, rect.centery), Type.SMALL, color, anchor="midleft", fit=rect.right - x - 2)


def draw_priority(hud: Hud, session: Session, task: AnyTask, row: Rect, *, fixed: bool = False) -> None:
    """At the left of `row`, between buttons that bump it."""
    rung = Priority(task.priority).name.title() if task.priority in list(Priority) else str(task.priority)
    hud.text(rung, (row.x + 46, row.centery), Type.SMALL, theme.PARCHMENT if fixed else theme.WHITE, anchor="center")
    for change, sign, verb, x in () if fixed else ((-1, "-", "Lower", 0), (1, "+", "Raise", 74)):
        bump = partial(session.send, BumpPriority(task.id, change))
        button = Button(f"bump:{task.id}:{change}", sign, bump, f"{verb} its priority.")
        button.draw(hud, Rect(row.x + x, row.y + 3, 18, 18), Type.SMALL)


def draw_slots(hud: Hud, session: Session, task: AnyTask, row: Rect, *, fixed: bool = False) -> None:
    crew = f"{len(task.assignees)}/{task.open_slots}"
    hud.text(crew, (row.x + 34, row.centery), Type.SMALL, theme.PARCHMENT if fixed else theme.WHITE, anchor="center")
    for change, sign, verb, x in () if fixed else ((-1, "-", "Close", 0), (1, "+", "Open", 50)):
        if 1 <= task.open_slots + change <= task.max_workers:
            slots = partial(session.send, SetSlots(task.id, task.open_slots + change))
            button = Button(f"slots:{task.id}:{change}", sign, slots, f"{verb} a slot.")
            button.draw(hud, Rect(row.x + x, row.y + 3, 18, 18), Type.SMALL)

"""Every task as a tree, with its priority, its workers, how long it has waited and why."""

from functools import partial

from pygame import Rect

from game.commands.labour import BumpPriority, SetSlots
from game.model.tasks import AnyTask, Priority
from game.queries import work
from game.queries.why import why_waiting
from game.queries.wording import listed, waited
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

ROW_HEIGHT = 24
PRIORITY, WORKERS, WAITED, STATE = 206, 306, 384, 432
HEADINGS = (
    ("Task", 6),
    ("Priority", PRIORITY + 22),
    ("Workers", WORKERS + 6),
    ("Waited", WAITED - 4),
    ("Who, or why not", STATE),
)


def draw_work_board(hud: Hud, session: Session, rect: Rect) -> None:
    rows = list(work.task_tree(session.sim))
    draw_table(hud, "work", rect, HEADINGS, rows, ROW_HEIGHT, partial(_row, hud, session))
    if not rows:
        hud.text("Nothing has been ordered.", rect.center, color=theme.PALE_STONE, anchor="center")


def _row(hud: Hud, session: Session, row: tuple[int, AnyTask], rect: Rect) -> None:
    (depth, task), sim = row, session.sim
    why, ink = why_waiting(sim, task), theme.PARCHMENT if depth else theme.WHITE
    state = why.sentence if why else listed(sim.world.pawns[each].name for each in task.assignees)
    title, indent = work.describe_task(sim, task), 6 + 14 * depth
    hud.hotspot(f"task:{task.id}", rect, partial(session.show, work.place_of(sim, task)), f"{title}. {state}")
    hud.text(title, (rect.x + indent, rect.centery), Type.SMALL, ink, anchor="midleft", fit=PRIORITY - indent - 4)
    draw_priority(hud, session, task, rect.move(PRIORITY, 0), fixed=bool(depth))
    draw_slots(hud, session, task, rect.move(WORKERS, 0), fixed=bool(depth))
    if why:
        hud.text(
            waited(sim.world.tick - task.waiting_since),
            (rect.x + WAITED, rect.centery),
            Type.SMALL,
            ink,
            anchor="midleft",
        )
        state = why.links[-1].line
    color = theme.LEAF if not why else theme.PINK if why.stuck else theme.PALE_STONE
    hud.text(state, (rect.x + STATE, rect.centery), Type.SMALL, color, anchor="midleft", fit=rect.width - STATE - 2)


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

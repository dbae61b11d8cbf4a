"""The F3 layer: timings, the debug keys, the task tree, and the crawl's pending records."""

from itertools import islice

from pygame import Rect

from game.model.fights import ActorTurn, Line, Record, Walk
from game.model.tasks import Status
from game.queries import task_tree, work
from game.ui import theme
from game.ui.debug_keys import DEBUG_KEYS
from game.ui.panels import boards
from game.ui.session import Session
from game.ui.theme import Color, Type
from game.ui.widgets.hud import Hud

WIDTH = 410
LINE_HEIGHT = 17
MOST_RECORDS = 8
# In a low window they are scrolled to.
LEAST_TASKS = 10
STATUS_COLORS = {Status.BLOCKED: theme.PINK, Status.PENDING: theme.PALE_STONE, Status.CLAIMED: theme.CYAN}

# Indent, left text, right text, colour.
Row = tuple[int, str, str, Color]


def draw_debug_panel(hud: Hud, session: Session, frame_seconds: float) -> None:
    sim, world = session.sim, session.sim.world
    timings = f"tick {1000 * session.pace.tick_seconds:.2f} ms, frame {1000 * frame_seconds:.1f} ms"
    rows: list[Row] = [(0, f"Tick {world.tick}, cell {session.camera.cell_at(hud.pointer)}", timings, theme.GOLD)]
    rows += [(1, key.label, hud.key_name(key), theme.PARCHMENT) for key in DEBUG_KEYS]
    rows.append((0, "Crawl", f"{len(world.crawl)} pending", theme.GOLD))
    rows += [(1, _describe(session, record), "", theme.PARCHMENT) for record in world.crawl[:MOST_RECORDS]]
    rows.append((0, "Tasks", f"{len(world.tasks)} unfinished", theme.GOLD))
    top = (hud.rect_of("party") or boards.TABS).bottom + 2
    room = (hud.rect.height - top - 188) // LINE_HEIGHT
    for depth, task in islice(task_tree.with_depths(sim), max(LEAST_TASKS, room - len(rows))):
        state = f"{task.status}, workers {len(task.assignees)}/{task.open_slots}"
        rows.append(
            (
                depth + 1,
                f"{task.id}  {work.describe_task(sim, task)}",
                state,
                STATUS_COLORS.get(task.status, theme.LEAF),
            )
        )
    rect = Rect(8, top, WIDTH, min(len(rows), room) * LINE_HEIGHT + 14)
    hud.box(rect, theme.INK, theme.DEEP_SLATE)
    hud.hotspot("debug", rect)
    first = hud.scrolled("debug", rect, len(rows) - room)
    for place, (indent, left, right, color) in enumerate(rows[first : first + room]):
        x, y = rect.x + 8 + 12 * indent, rect.y + 6 + place * LINE_HEIGHT
        edge = hud.text(right, (rect.right - 8, y), Type.SMALL, color, anchor="topright").left
        hud.text(left, (x, y), Type.SMALL, color, fit=edge - x - 6)


def _describe(session: Session, record: Record) -> str:
    if isinstance(record, Line):
        return f'Line "{record.text}"'
    if isinstance(record, ActorTurn | Walk):
        return f"{type(record).__name__}: {session.sim.world.actor(record.actor).name}"
    return type(record).__name__

"""Under the work board's posts: one click for all the workplaces that are listed."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.commands.colony import Pause
from game.commands.command import Command
from game.commands.labour import SetPriority, SetSlots
from game.model.tasks import AnyTask, Post, Priority
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, draw_in_a_row
from game.ui.widgets.hud import Hud

LABEL_WIDTH = 110

# The command for a post, or None if it is so already.
Order = Callable[[Post], Command | None]


def draw_orders_to_all(hud: Hud, session: Session, rows: Sequence[AnyTask], rect: Rect) -> None:
    orders: dict[str, Order] = {
        "Open a slot": partial(_slots, 1),
        "Close a slot": partial(_slots, -1),
        **{rung.name.title(): partial(_priority, rung) for rung in Priority},
        "Pause": partial(_pause, session, True),
        "Resume": partial(_pause, session, False),
    }
    buttons = [
        Button(f"all:{label}", label, partial(_give, session, rows, order), "At every workplace in this list.")
        for label, order in orders.items()
    ]
    hud.text(f"For all {len(rows)}:", (rect.x + 6, rect.centery), Type.STRONG, theme.STRAW, anchor="midleft")
    draw_in_a_row(hud, buttons, Rect(rect.x + LABEL_WIDTH, rect.y, rect.width - LABEL_WIDTH, rect.height), Type.SMALL)


def _give(session: Session, rows: Sequence[AnyTask], order: Order) -> None:
    session.send_all(order(post) for post in rows if isinstance(post, Post) and not post.finished)


def _slots(change: int, post: Post) -> Command | None:
    return SetSlots(post.id, post.open_slots + change) if 1 <= post.open_slots + change <= post.max_workers else None


def _priority(rung: Priority, post: Post) -> Command | None:
    return None if post.priority == rung else SetPriority(post.id, rung.value)


def _pause(session: Session, paused: bool, post: Post) -> Command | None:
    building = session.sim.world.buildings[post.building]
    return None if building.paused is paused else Pause(building.name, paused)

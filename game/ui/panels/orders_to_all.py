"""Under the work board's posts: one click for all the workplaces that are listed."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.commands.command import Command
from game.model.tasks import AnyTask, Post, Priority
from game.ui import theme
from game.ui.panels.group_orders import change_slots, set_paused, set_priority
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, draw_in_a_row
from game.ui.widgets.hud import Hud

LABEL_WIDTH = 110

# The command for a post, or None if it is so already.
Order = Callable[[Post], Command | None]


def draw_orders_to_all(hud: Hud, session: Session, rows: Sequence[AnyTask], rect: Rect) -> None:
    orders: dict[str, Order] = {
        "Open a slot": partial(change_slots, 1),
        "Close a slot": partial(change_slots, -1),
        **{rung.name.title(): partial(set_priority, rung) for rung in Priority},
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


def _pause(session: Session, paused: bool, post: Post) -> Command | None:
    return set_paused(paused, session.sim.world.buildings[post.building])

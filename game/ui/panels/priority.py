"""A task's priority: as four buttons in a panel, and between two in a list."""

from functools import partial

from pygame import Rect

from game.commands.labour import BumpPriority, SetPriority
from game.model.tasks import AnyTask, Priority
from game.ui import theme
from game.ui.keys import Key
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card
from game.ui.widgets.hud import Hud


def add_priority(card: Card, session: Session, task: AnyTask) -> None:
    if task.priority not in list(Priority):
        card.label("Priority", str(task.priority))
    stepping = f"{card.hud.key_name(Key.PAGE_UP)} and {card.hud.key_name(Key.PAGE_DOWN)}"
    rungs = [
        Button(
            f"priority:{rung.name.lower()}",
            rung.name.title(),
            partial(session.send, SetPriority(task.id, rung.value)),
            f"Priority. The higher gets people and goods first. {stepping} step it.",
            look=Look.CHOSEN if task.priority == rung else Look.PLAIN,
        )
        for rung in Priority
    ]
    card.buttons(rungs, Type.SMALL)
    # With a board open, these keys turn its pages.
    for key, steps in () if session.board else ((Key.PAGE_UP, 1), (Key.PAGE_DOWN, -1)):
        card.hud.hotspot(f"bump:{steps}", Rect(), partial(session.send, BumpPriority(task.id, steps)), key=key)


def draw_priority(hud: Hud, session: Session, task: AnyTask, row: Rect, *, fixed: bool = False) -> None:
    """At the left of `row`, between buttons that bump it."""
    rung = Priority(task.priority).name.title() if task.priority in list(Priority) else str(task.priority)
    hud.text(rung, (row.x + 46, row.centery), Type.SMALL, theme.PARCHMENT if fixed else theme.WHITE, anchor="center")
    for change, sign, verb, x in () if fixed else ((-1, "-", "Lower", 0), (1, "+", "Raise", 74)):
        bump = partial(session.send, BumpPriority(task.id, change))
        button = Button(f"bump:{task.id}:{change}", sign, bump, f"{verb} its priority.")
        button.draw(hud, Rect(row.x + x, row.y + 3, 18, 18), Type.SMALL)

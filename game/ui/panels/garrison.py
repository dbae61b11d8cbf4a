"""The page of a tower or a training yard: its policy, its soldiers' levels, the counter, and any exchange."""

from functools import partial

from pygame import Rect

from game.commands.defence import SetPolicy
from game.model.actors import Pawn
from game.model.defence import TOWER_POLICIES, YARD_POLICIES, Policy
from game.model.reasons import NoSupply
from game.model.tasks import GarrisonTask
from game.queries import defence, garrisons
from game.queries.why import why_unfed
from game.queries.wording import counted
from game.ui import theme
from game.ui.lettering import lettering
from game.ui.panels.priority import add_priority
from game.ui.panels.why_trace import add_why
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import INNER, Card
from game.ui.widgets.hud import Hud

AXIS_WIDTH = 50
_AXES = {
    "attack": ("icon.sword", "Attack: 1 more damage a level."),
    "health": ("icon.heart", "Health: 2 more a level."),
    "defence": ("icon.shield", "Defence: 10 off a monster's chance to hit, a level."),
}
_POLICIES = {
    Policy.EVEN: "It teaches the least trained, and swaps its best for anyone rawer outside but a tower's only guard.",
    Policy.HEROES: "It teaches its best, and keeps them until they are fully trained.",
    Policy.ANY: "Whoever is nearest. With two guards or more, a yard may swap the rawest for a better one.",
    Policy.VETERANS: "The best trained. A better one who is free relieves the worst.",
    Policy.ROOKIES: "The least trained, to keep the best in the field. No yard swaps with it.",
}


def add_garrison(card: Card, session: Session, task: GarrisonTask) -> None:
    roster = defence.roster_of(session.sim, task)
    policies = [
        Button(f"policy:{each}", each.title(), partial(session.send, SetPolicy(task.target or "", each)),
               _POLICIES[each], look=Look.CHOSEN if each is roster.policy else Look.PLAIN)
        for each in (YARD_POLICIES if task.trains else TOWER_POLICIES)
    ]  # fmt: skip
    card.buttons(policies, Type.SMALL, height=26, even=True)
    if task.trains:
        card.bar(garrisons.lesson_progress(session.sim, task), garrisons.lesson_in_words(session.sim, task))
        card.row(16, partial(_counter, card.hud, session, task))
    add_priority(card, session, task)


def add_soldiers(card: Card, session: Session, task: GarrisonTask) -> None:
    """After the slots, as its rows come and go."""
    sim = session.sim
    for pawn in map(sim.world.pawns.__getitem__, task.assignees):
        card.row(15, partial(draw_levels, card.hud, pawn, pawn.name))
    for walker, text in defence.exchanges_in_words(sim, task):
        image = lettering(text, Type.SMALL, theme.INK, INNER - 40)
        card.row(image.height + 8, partial(_exchange, card.hud, session, walker, text))
    if task.assignees and isinstance(defence.halt_of(sim, task), NoSupply):
        add_why(card, session, why_unfed(sim, task))


def draw_levels(hud: Hud, pawn: Pawn, label: str, rect: Rect) -> None:
    left = rect.right - AXIS_WIDTH * len(defence.AXES) + 4
    hud.text(label, rect.midleft, Type.SMALL, anchor="midleft", fit=left - rect.x - 4)
    for place, axis in enumerate(defence.AXES):
        (icon, tooltip), part = _AXES[axis], Rect(left + place * AXIS_WIDTH, rect.y, AXIS_WIDTH, rect.height)
        hud.icon(icon, (part.x + 7, part.centery), scale=1)
        _pips(hud, (part.x + 16, part.centery), pawn.levels.get(axis, 0), defence.TOP_LEVEL)
        hud.hotspot(f"level:{pawn.name}:{axis}", part, tooltip=tooltip)


def _pips(hud: Hud, at: tuple[int, int], filled: int, count: int) -> None:
    for pip in range(count):
        hud.box(Rect(at[0] + 9 * pip, at[1] - 6, 10, 12), theme.GOLD if pip < filled else theme.DEEP_SLATE)


def _counter(hud: Hud, session: Session, yard: GarrisonTask, rect: Rect) -> None:
    roster = defence.roster_of(session.sim, yard)
    text = (
        f"Next swap: after {counted(roster.max_counter - roster.counter, 'lesson')}"
        if roster.policy is Policy.EVEN
        else "Heroes are not swapped"
    )
    ink = theme.PARCHMENT if roster.policy is Policy.EVEN else theme.STONE
    hud.text(text, rect.midleft, Type.SMALL, ink, anchor="midleft")
    _pips(hud, (rect.right - 9 * roster.max_counter - 1, rect.centery), roster.counter, roster.max_counter)
    tooltip = "Then an Even yard sends its best pupil out, if a less trained soldier can come in."
    hud.hotspot("counter", rect, tooltip=tooltip)


def _exchange(hud: Hud, session: Session, walker: Pawn, text: str, rect: Rect) -> None:
    hud.box(rect, theme.PARCHMENT)
    hud.icon("icon.swap", (rect.x + 17, rect.y + 18))
    hud.text(text, (rect.x + 34, rect.y + 4), Type.SMALL, theme.INK, wrap=INNER - 40)
    hud.hotspot("exchange", rect, partial(session.show, walker.id), f"Go to {walker.name}.")

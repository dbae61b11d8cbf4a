"""The panel of a job: a site, a demolition, or a mark on a tree, boulder or bush."""

from functools import partial

from pygame import Rect

from game.commands.building import Cancel
from game.model.tasks import AnyTask, ClearTask, ConstructionTask
from game.queries import work
from game.ui import theme
from game.ui.draw.sprites import sprite
from game.ui.keys import Key
from game.ui.panels.crew import add_crew
from game.ui.panels.goal_row import FORESIGHT
from game.ui.panels.priority import add_priority
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card

MATERIALS_IN_A_ROW = 3


def fill_site_card(card: Card, session: Session, task: AnyTask) -> None:
    _header(card, session, task)
    done = work.progress(session.sim, task)
    card.bar(done, "Progress", f"{int(100 * done)}%")
    add_materials(card, session, task)
    if task.parent is None:
        add_priority(card, session, task)
        cancel = partial(session.send, Cancel(task.id))
        card.buttons([Button("cancel", "Cancel", cancel, "Call it off. Nothing is lost.", Key.DELETE, Look.DANGER)])
    add_crew(card, session, task)
    if waiting_for := work.next_step_of_run(session.sim, task):
        card.paragraph(waiting_for, theme.STRAW, small=True)
    if end := session.look_ahead.end_of_site:
        card.paragraph(end, theme.CYAN, small=True, tooltip=FORESIGHT)


def add_materials(card: Card, session: Session, task: AnyTask) -> None:
    materials = work.materials(session.sim, task)
    for first in range(0, len(materials), MATERIALS_IN_A_ROW):
        card.row(22, partial(_materials, card, session, materials[first : first + MATERIALS_IN_A_ROW]))


def _header(card: Card, session: Session, task: AnyTask) -> None:
    close = partial(session.select, None)
    if isinstance(task, ClearTask):
        kind = session.sim.content.gatherables[task.feature]
        purpose = f"Clearing for {task.target}" if task.target else "Marked for gathering"
        card.header(sprite(f"mark.{kind.motion}"), kind.label, purpose, close)
        return
    first, count = work.pieces(session.sim, task)[0], len(task.effort) + task.pieces_done
    state = "Under construction" if isinstance(task, ConstructionTask) else "Being demolished"
    title = task.target or first.name
    subtitle = state if count == 1 else f"{state}, {task.pieces_done}/{count}"
    card.header(sprite(f"icon.{first.kind}"), title, subtitle, close)


def _materials(card: Card, session: Session, materials: list[work.Material], rect: Rect) -> None:
    hud, width = card.hud, rect.width // MATERIALS_IN_A_ROW
    for place, (ware, delivered, coming, needed) in enumerate(materials):
        part = Rect(rect.x + place * width, rect.y, width, rect.height)
        hud.icon(f"ware.{ware}", (part.x + 14, part.centery))
        color = theme.LEAF if delivered == needed else theme.WHITE
        right = hud.text(
            f"{delivered}/{needed}", (part.x + 32, part.centery), Type.STRONG, color, anchor="midleft"
        ).right
        if delivered == needed:
            hud.icon("icon.check", (right + 9, part.centery), scale=1)
        tooltip = f"{delivered} of {session.sim.content.wares[ware].counted(needed)} delivered"
        hud.hotspot(f"material:{ware}", part, tooltip=tooltip + (f", and {coming} on the way." if coming else "."))

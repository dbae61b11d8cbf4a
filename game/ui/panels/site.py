"""The panel of a job: a site, a demolition, or a mark on a tree or boulder."""

from functools import partial

import pygame
from pygame import Rect

from game.commands.building import Cancel, Gather
from game.commands.labour import BumpPriority, SetPriority, SetSlots, TakeOff
from game.model.tasks import AnyTask, ClearTask, ConstructionTask, Priority
from game.queries import work
from game.queries.why import Remedy, why_waiting
from game.ui import theme
from game.ui.draw.actors import portrait
from game.ui.draw.sprites import sprite
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.area import AreaTool
from game.ui.tools.place import PlaceTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card

FACE_WIDTH, FACE_HEIGHT = 80, 66


def fill_site_card(card: Card, session: Session, task: AnyTask) -> None:
    _header(card, session, task)
    done = work.progress(session.sim, task)
    card.label("Progress", f"{int(100 * done)}%")
    card.bar(done)
    for material in work.materials(session.sim, task):
        card.row(20, partial(_material, card, session, material))
    card.rule()
    _workers(card, session, task)
    _outlook(card, session, task)
    if task.parent is None:
        _priority(card, session, task)
        cancel = partial(session.send, Cancel(task.id))
        card.buttons(
            [Button("cancel", "Cancel", cancel, "Call it off. Nothing is lost.", pygame.K_DELETE, Look.DANGER)]
        )


def _header(card: Card, session: Session, task: AnyTask) -> None:
    close = partial(session.select, None)
    if isinstance(task, ClearTask):
        kind = session.sim.content.gatherables[task.feature]
        purpose = f"Clearing for {task.target}" if task.target else "Marked for gathering"
        card.header(sprite(f"mark.{kind.motion}"), kind.label, purpose, close)
        return
    first, count = work.pieces(session.sim, task)[0], len(task.effort) + task.pieces_done
    state = "Under construction" if isinstance(task, ConstructionTask) else "Being demolished"
    title = first.name if count == 1 else session.sim.kind_of(first).label
    card.header(
        sprite(f"icon.{first.kind}"), title, state if count == 1 else f"{state}, {task.pieces_done}/{count}", close
    )


def _material(card: Card, session: Session, material: work.Material, rect: Rect) -> None:
    hud, name = card.hud, session.sim.content.wares[material.ware].many
    hud.icon(f"ware.{material.ware}", (rect.x + 14, rect.centery))
    hud.text(
        f"{material.delivered}/{material.needed} {name}", (rect.x + 36, rect.centery), Type.STRONG, anchor="midleft"
    )
    if material.delivered == material.needed:
        hud.icon("icon.check", (rect.right - 13, rect.centery))
    elif material.coming:
        hud.text(f"{material.coming} on the way", rect.midright, Type.SMALL, theme.LEAF, anchor="midright")


def _workers(card: Card, session: Session, task: AnyTask) -> None:
    def heading(rect: Rect) -> None:
        crew = f"workers {len(task.assignees)}/{task.open_slots}"
        right = card.hud.text(crew.capitalize(), rect.midleft, Type.FIGURE, anchor="midleft").right
        card.hud.text(f"(max {task.max_workers})", (right + 8, rect.centery), Type.BODY, theme.STRAW, anchor="midleft")
        card.hud.hotspot(crew, rect, tooltip="Workers on it, of the slots that are open.")

    def faces(rect: Rect) -> None:
        for slot in range(task.max_workers):
            _face(card, session, task, slot, Rect(rect.x + slot * (FACE_WIDTH + 4), rect.y, FACE_WIDTH, FACE_HEIGHT))

    card.row(20, heading)
    card.row(FACE_HEIGHT + 18, faces)
    if task.max_workers == 1:
        return
    more, fewer = (partial(session.send, SetSlots(task.id, task.open_slots + change)) for change in (1, -1))
    can_open, can_close = task.open_slots < task.max_workers, task.open_slots > 1
    open_tip = "One more pair of hands, taken from other work if nobody is idle." if can_open else "All slots are open."
    close_tip = "The newest worker leaves." if can_close else "One slot always stays open."
    card.buttons([
        Button("open_slot", "Open worker slot", more, open_tip, pygame.K_e, Look.GO if can_open else Look.SPENT),
        Button("close_slot", "Close slot", fewer, close_tip, pygame.K_q, Look.PLAIN if can_close else Look.SPENT),
    ])  # fmt: skip


def _face(card: Card, session: Session, task: AnyTask, slot: int, rect: Rect) -> None:
    hud, below = card.hud, (rect.centerx, rect.bottom)
    if slot >= task.open_slots:
        hud.box(rect, theme.INK, theme.DEEP_SLATE)
        hud.icon("icon.lock", rect.center)
        hud.text("Locked", below, Type.SMALL, theme.PALE_STONE, anchor="midtop")
        hud.hotspot(
            f"slot:{slot}", rect, partial(session.send, SetSlots(task.id, slot + 1)), "Click to open this slot."
        )
    elif slot >= len(task.assignees):
        hud.box(rect, theme.DEEP_SLATE, theme.OAK)
        hud.icon("icon.hourglass", rect.center)
        hud.text("Open", below, Type.SMALL, theme.STRAW, anchor="midtop")
    else:
        pawn = session.sim.world.pawns[task.assignees[slot]]
        hud.box(rect, (theme.SHALLOWS, theme.DUST, theme.GRASS)[slot % 3], theme.OAK)
        hud.icon(portrait(pawn), (rect.centerx, rect.centery + 1), scale=3)
        hud.text(pawn.name, below, Type.SMALL, theme.PARCHMENT, anchor="midtop", fit=rect.width)
        hud.hotspot(f"slot:{slot}", rect, partial(session.select, pawn.id), f"Select {pawn.name}.")
        if pawn.pinned:
            hud.icon("icon.pin", (rect.x + 9, rect.y + 11), scale=1)
        tooltip = f"Take {pawn.name} off this job."
        off = Button(f"take_off:{slot}", "\N{MULTIPLICATION SIGN}", partial(session.send, TakeOff(pawn.name)), tooltip)
        off.draw(hud, Rect(rect.right - 18, rect.y, 18, 18), Type.SMALL)


def _outlook(card: Card, session: Session, task: AnyTask) -> None:
    why = why_waiting(session.sim, task)
    if why:
        card.parchment(
            "icon.warning" if why.stuck else "icon.hourglass", why.sentence, theme.WINE if why.stuck else theme.INK
        )
        if why.remedy is Remedy.GATHER:
            gather = partial(session.hold, AreaTool(Gather))
            card.buttons([Button("remedy", "Mark for gathering", gather, "Take up the Gather tool.", look=Look.GO)])
        elif why.remedy is Remedy.GATE:
            gate = partial(session.hold, PlaceTool("gate"))
            card.buttons([Button("remedy", "Place a gate", gate, "A gate can go on any wall cell.", look=Look.GO)])
        elif why.cell:
            card.buttons([Button("remedy", "Show where", partial(session.look_at, why.cell), "Look at the cause.")])
    elif task.max_workers > 1:
        crew = len(task.assignees)
        text = f"{_span(work.work_ticks_left(session.sim, task, crew))} of work left."
        if crew < task.max_workers:
            text += f"\n{_span(work.work_ticks_left(session.sim, task, crew + 1))} with one more."
        card.parchment("icon.hourglass", text)


def _span(ticks: int) -> str:
    hours, minutes = divmod(ticks, 60)
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min"


def _priority(card: Card, session: Session, task: AnyTask) -> None:
    card.label("Priority", "" if task.priority in list(Priority) else str(task.priority))
    rungs = [
        Button(
            f"priority:{rung.name.lower()}",
            rung.name.title(),
            partial(session.send, SetPriority(task.id, rung.value)),
            "Higher priority gets people and goods first. Page Up and Page Down step it.",
            look=Look.CHOSEN if task.priority == rung else Look.PLAIN,
        )
        for rung in Priority
    ]
    card.buttons(rungs, Type.SMALL)
    for key, steps in ((pygame.K_PAGEUP, 1), (pygame.K_PAGEDOWN, -1)):
        card.hud.hotspot(f"bump:{steps}", Rect(), partial(session.send, BumpPriority(task.id, steps)), key=key)

"""The panel for several buildings, or several people, with one order for them all."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from game.commands.building import Demolish
from game.commands.command import Command
from game.commands.defence import Discharge, Enlist
from game.commands.labour import Pin, TakeOff
from game.commands.upkeep import FileOrder
from game.model.actors import Pawn
from game.model.places import Building
from game.model.tasks import Priority
from game.queries import people, work
from game.queries.wording import counted
from game.ui.draw.actors import portrait
from game.ui.draw.sprites import sprite
from game.ui.keys import Key
from game.ui.panels.group_orders import change_slots, set_paused, set_priority
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.select import SendTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card

T = TypeVar("T")

MOST_KINDS = 5


def fill_card_of_many(card: Card, session: Session) -> None:
    world = session.sim.world
    if pawns := [world.pawns[each] for each in session.many if each in world.pawns]:
        _people(card, session, pawns)
    else:
        _buildings(card, session, [world.buildings[each] for each in session.many])


def _buildings(card: Card, session: Session, buildings: list[Building]) -> None:
    sim, close = session.sim, partial(session.select, None)
    card.header(sprite(f"icon.{buildings[0].kind}"), counted(len(buildings), "building"), "Selected together", close)
    _tally(card, (sim.kind_of(each).label + " site" * (not each.built) for each in buildings))
    jobs = (next(iter(sim.tasks.on(each.id)), None) or work.post_at(sim, each.id) for each in buildings)
    tasks = list({task.id: task for task in jobs if task}.values())

    card.buttons([
        _for_all(session, "Open a slot", tasks, partial(change_slots, 1), Key.OPEN_SLOT, Look.GO),
        _for_all(session, "Close a slot", tasks, partial(change_slots, -1), Key.CLOSE_SLOT),
    ])  # fmt: skip
    card.buttons(
        [_for_all(session, rung.name.title(), tasks, partial(set_priority, rung)) for rung in Priority], Type.SMALL
    )
    card.buttons([
        _for_all(session, "Pause", buildings, partial(set_paused, True), Key.PAUSE_WORK),
        _for_all(session, "Resume", buildings, partial(set_paused, False)),
        _for_all(session, "Mend", buildings, lambda each: FileOrder(each.name), Key.TUNE),
    ])  # fmt: skip
    label = "Demolish" if any(each.built for each in buildings) else "Cancel"
    card.buttons([_for_all(session, label, buildings, lambda each: Demolish(each.name), Key.DELETE, Look.DANGER)])


def _people(card: Card, session: Session, pawns: list[Pawn]) -> None:
    sim, close = session.sim, partial(session.select, None)
    card.header(portrait(pawns[0]), counted(len(pawns), "person", "people"), "Selected together", close)
    _tally(card, (people.title_of(sim, pawn) for pawn in pawns))
    send = partial(session.hold, SendTool(*(pawn.name for pawn in pawns)))
    card.buttons([Button("send", "Send to a job", send, "As many as it has room for.", Key.SEND, Look.GO)])
    card.buttons([
        _for_all(session, "Pin", pawns, lambda pawn: None if pawn.pinned_to else Pin(pawn.name), Key.PIN),
        _for_all(session, "Unpin", pawns, lambda pawn: Pin(pawn.name, False) if pawn.pinned_to else None),
        _for_all(session, "Take off", pawns, lambda pawn: TakeOff(pawn.name), Key.TAKE_OFF),
    ])  # fmt: skip
    arming = [
        _for_all(session, kind.label, pawns, partial(_enlist, name)) for name, kind in sim.content.weapons.items()
    ]
    card.buttons([*arming, _for_all(session, "Discharge", pawns, lambda pawn: Discharge(pawn.name))], Type.SMALL)


def _enlist(weapon: str, pawn: Pawn) -> Command:
    return Enlist(pawn.name, weapon)


def _tally(card: Card, labels: Iterable[str]) -> None:
    counts = Counter(labels).most_common()
    for label, count in counts[:MOST_KINDS]:
        card.label(label, str(count))
    if rest := sum(count for _, count in counts[MOST_KINDS:]):
        card.label("Others", str(rest))
    card.rule()


def _for_all(
    session: Session,
    label: str,
    subjects: Sequence[T],
    order: Callable[[T], Command | None],
    key: Key | None = None,
    look: Look = Look.PLAIN,
) -> Button:
    """An order of None is so already."""
    return Button(
        f"many:{label}", label, lambda: session.send_all(map(order, subjects)), "For each that can.", key, look
    )

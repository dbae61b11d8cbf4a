"""Small conveniences: a row over the build bar, and one on the panel of whatever is selected."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.commands.labour import OpenSlotEverywhere
from game.model.actors import Pawn
from game.model.places import Building
from game.model.tasks import AnyCrewTask
from game.queries import land, work
from game.ui.keys import Key
from game.ui.lettering import width_of
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.place import PlaceTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card
from game.ui.widgets.hud import Hud

HEIGHT = 24


class Dialogs(NamedTuple):
    # Given a topic, and a name.
    help: Callable[[str], None]
    rename: Callable[[str], None]


def draw_handy_row(hud: Hud, session: Session, bar: Rect, dialogs: Dialogs) -> None:
    """From the right, each only while it has something to do."""
    buttons = [Button("help", "Help", partial(dialogs.help, _topic(session)), "How everything works.", Key.HELP)]
    everywhere, tip = partial(session.send, OpenSlotEverywhere()), "Open one more slot on every site and workplace."
    buttons.append(Button("slots_everywhere", "+ All slots", everywhere, tip, Key.SLOTS_EVERYWHERE))
    buttons.append(Button("next_site", "Next site", partial(_show_next_site, session), "Go to it.", Key.NEXT_SITE))
    if session.last_placed:
        buttons.append(Button("undo", "Undo", session.undo, f"Cancel {work.name_of(session.last_placed)}.", Key.UNDO))
    else:
        hud.hotspot("undo", Rect(), session.undo, key=Key.UNDO)
    if isinstance(tool := session.tool, PlaceTool) and session.sim.content.buildings[tool.name].entrance:
        buttons.append(Button("turn", "Turn", tool.turn, "Face another way.", Key.TURN))
    right = bar.right - 10
    for button in buttons:
        width = width_of(button.label, Type.SMALL) + 16
        button.draw(hud, Rect(right := right - width - 2, bar.y - HEIGHT + 2, width, HEIGHT), Type.SMALL)


def add_handy_buttons(card: Card, session: Session, dialogs: Dialogs) -> None:
    world, selected, buttons = session.sim.world, session.selected, []
    subject = (world.pawns.get(selected) or world.buildings.get(selected)) if isinstance(selected, int) else None
    if isinstance(subject, Pawn):
        look, follow = (
            Look.CHOSEN if session.following else Look.PLAIN,
            partial(setattr, session, "following", not session.following),
        )
        buttons.append(Button("follow", "Follow", follow, "Keep them in view, until you pan.", Key.FOLLOW, look))
    elif subject:
        buttons.append(Button("copy", "Copy", partial(_copy, session, subject), "Build another like it.", Key.COPY))
        alike, tip = partial(_select_alike, session, subject), f"Select all {session.sim.kind_of(subject).plural}."
        buttons.append(Button("select_alike", "All", alike, tip, Key.SELECT_ALIKE))
    if subject:
        buttons.append(
            Button("rename", "Rename", partial(dialogs.rename, subject.name), "A name of your own.", Key.RENAME)
        )
    if topic := _topic(session):
        buttons.append(Button("about", "About", partial(dialogs.help, topic), "Its page in the help.", Key.HELP))
    card.crown(buttons)


def _topic(session: Session) -> str:
    world, selected = session.sim.world, session.selected
    if isinstance(session.tool, PlaceTool):
        return f"building:{session.tool.name}"
    if not isinstance(selected, int):
        return ""
    if building := world.buildings.get(selected):
        return f"building:{building.kind}"
    if pile := world.piles.get(selected):
        return f"ware:{pile.ware}"
    if barrow := world.barrows.get(selected):
        return f"monster:{barrow.monster}" if barrow.monster else ""
    return f"monster:{world.monsters[selected].kind}" if selected in world.monsters else ""


def _copy(session: Session, building: Building) -> None:
    if barred := land.prohibition(session.sim, building.kind):
        session.notices.refuse(barred)
    else:
        session.board, session.build_group = None, session.sim.kind_of(building).group
        session.hold(PlaceTool(building.kind, building.facing))


def _select_alike(session: Session, building: Building) -> None:
    session.select_many(list(session.sim.layout.of_kind[building.kind]))


def _show_next_site(session: Session) -> None:
    sites = [task for task in session.sim.world.tasks.values() if isinstance(task, AnyCrewTask)]
    if not sites:
        session.notices.refuse("Nothing is being built, mended or pulled down.")
        return
    present = work.job_at(session.sim, session.selected) if session.selected else None
    after = present.id if isinstance(present, AnyCrewTask) else 0
    session.show(next(iter(next((task for task in sites if task.id > after), sites[0]).effort)))

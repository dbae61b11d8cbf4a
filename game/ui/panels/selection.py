"""The panel for whatever is selected."""

from functools import partial

from game.commands.building import Gather
from game.content.grid import Cell, Feature
from game.model.places import Pile
from game.queries import goods, land
from game.ui.draw.sprites import sprite
from game.ui.keys import Key
from game.ui.panels.building import fill_building_card
from game.ui.panels.foes import fill_barrow_card, fill_monster_card
from game.ui.panels.handy import Dialogs, add_handy_buttons
from game.ui.panels.many import fill_card_of_many
from game.ui.panels.pawn import fill_pawn_card
from game.ui.panels.site import fill_site_card
from game.ui.session import Session
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card
from game.ui.widgets.hud import Action, Hud


def draw_selection(hud: Hud, session: Session, dialogs: Dialogs) -> None:
    world, subject, card = session.sim.world, session.selected, Card(hud)
    close = partial(session.select, None)
    if session.many:
        fill_card_of_many(card, session)
    elif task := session.selected_task:
        fill_site_card(card, session, task)
    elif isinstance(subject, tuple) and (feature := land.gatherable_at(session.sim, subject)):
        _feature(card, session, subject, feature, close)
    elif not isinstance(subject, int):
        return
    elif subject in world.pawns:
        fill_pawn_card(card, session, world.pawns[subject])
    elif subject in world.buildings:
        fill_building_card(card, session, world.buildings[subject])
    elif subject in world.monsters:
        fill_monster_card(card, session, world.monsters[subject])
    elif subject in world.barrows:
        fill_barrow_card(card, session, world.barrows[subject])
    elif subject in world.piles:
        _pile(card, session, world.piles[subject], close)
    else:
        return
    add_handy_buttons(card, session, dialogs)
    card.show()


def _feature(card: Card, session: Session, cell: Cell, feature: Feature, close: Action) -> None:
    kind = session.sim.content.gatherables[feature]
    card.header(sprite(f"mark.{kind.motion}"), kind.label, f"{kind.work_ticks // 60} hours of work", close)
    card.wares({kind.ware: kind.count}, session.sim.content.wares)
    mark = partial(session.send, Gather(cell))
    card.buttons([Button("gather", f"{kind.verb} it", mark, "Mark it for gathering.", Key.MARK, Look.GO)])


def _pile(card: Card, session: Session, pile: Pile, close: Action) -> None:
    card.header(
        sprite(f"pile.{pile.ware}.2"), session.sim.content.wares[pile.ware].counted(pile.count), "Loose pile", close
    )
    if goods.has_store_in_reach(session.sim, pile):
        card.paragraph("It goes to whoever needs it, or else to the nearest store when someone is free.")
    else:
        card.paragraph("No store can be reached from here, so it waits until a site needs it.")

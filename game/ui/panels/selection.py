"""The panel for whatever is selected."""

from collections import Counter
from functools import partial

import pygame

from game.commands.building import Demolish, Gather
from game.commands.labour import TakeOff
from game.content.grid import Cell, Feature
from game.model.actors import Monster, Pawn
from game.model.clock import day_of
from game.model.places import Barrow, Building, Pile
from game.queries import fight, goods, work
from game.ui import theme
from game.ui.draw.actors import portrait
from game.ui.draw.sprites import sprite
from game.ui.panels.site import fill_site_card
from game.ui.session import Session
from game.ui.tools.select import SendTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card
from game.ui.widgets.hud import Action, Hud

MOST_NAMES = 12


def draw_selection(hud: Hud, session: Session) -> None:
    world, subject, card = session.sim.world, session.selected, Card(hud)
    close = partial(session.select, None)
    if task := session.selected_task:
        fill_site_card(card, session, task)
    elif isinstance(subject, tuple) and (feature := work.gatherable_at(session.sim, subject)):
        _feature(card, session, subject, feature, close)
    elif not isinstance(subject, int):
        return
    elif subject in world.pawns:
        _pawn(card, session, world.pawns[subject], close)
    elif subject in world.buildings:
        _building(card, session, world.buildings[subject], close)
    elif subject in world.monsters:
        _monster(card, session, world.monsters[subject], close)
    elif subject in world.barrows:
        _barrow(card, session, world.barrows[subject], close)
    elif subject in world.piles:
        _pile(card, session, world.piles[subject], close)
    else:
        return
    card.show()


def _pawn(card: Card, session: Session, pawn: Pawn, close: Action) -> None:
    card.header(portrait(pawn), pawn.name, "Keeper of the beacon" if pawn.warden else "Settler", close)
    card.hearts(pawn.health, session.sim.stats_of(pawn).health)
    card.paragraph(work.activity(session.sim, pawn) + (" (sent by you)" if pawn.pinned else ""), theme.WHITE)
    send, off = partial(session.hold, SendTool(pawn.name)), partial(session.send, TakeOff(pawn.name))
    card.buttons([
        Button("send", "Send to a job", send, "Opens a slot if need be. They stay until it ends.", pygame.K_e, Look.GO),
        Button("take_off", "Take off", off, "They leave this job, and do not come back to it.", pygame.K_q,
               Look.PLAIN if pawn.task else Look.SPENT),
    ])  # fmt: skip


def _building(card: Card, session: Session, building: Building, close: Action) -> None:
    sim, kind = session.sim, session.sim.kind_of(building)
    card.header(sprite(f"icon.{building.kind}"), building.name, "Finished" if kind.buildable else kind.label, close)
    card.paragraph(kind.about)
    if kind.store:
        card.rule()
        card.label("In store" if building.stock else "Nothing in store")
        for ware, count in sorted(building.stock.items()):
            card.goods(ware, sim.content.wares[ware].counted(count))
    if inside := [pawn.name for pawn in sim.world.pawns.values() if pawn.inside == building.id]:
        more = f" and {len(inside) - MOST_NAMES} more" if len(inside) > MOST_NAMES else ""
        card.paragraph(f"Inside: {', '.join(inside[:MOST_NAMES])}{more}", theme.WHITE)
    if kind.buildable:
        back = ", ".join(sim.content.wares[ware].counted(count) for ware, count in work.salvage(sim, building).items())
        tooltip = f"Pull it down, for {back}." if back else "Pull it down."
        demolish = partial(session.send, Demolish(building.name))
        card.buttons([Button("demolish", "Demolish", demolish, tooltip, pygame.K_DELETE, Look.DANGER)])


def _feature(card: Card, session: Session, cell: Cell, feature: Feature, close: Action) -> None:
    kind = session.sim.content.gatherables[feature]
    card.header(sprite(f"mark.{kind.motion}"), kind.label, f"{kind.work_ticks // 60} hours of work", close)
    card.goods(kind.ware, session.sim.content.wares[kind.ware].counted(kind.count))
    mark = partial(session.send, Gather(cell))
    card.buttons([Button("gather", f"{kind.verb} it", mark, "Mark it for gathering.", pygame.K_e, Look.GO)])


def _pile(card: Card, session: Session, pile: Pile, close: Action) -> None:
    card.header(
        sprite(f"pile.{pile.ware}.2"), session.sim.content.wares[pile.ware].counted(pile.count), "Loose pile", close
    )
    if goods.has_store_in_reach(session.sim, pile):
        card.paragraph("It goes to whoever needs it, or else to the nearest store when someone is free.")
    else:
        card.paragraph("No store can be reached from here, so it waits until a site needs it.")


def _monster(card: Card, session: Session, monster: Monster, close: Action) -> None:
    kind = session.sim.content.monsters[monster.kind]
    card.header(portrait(monster), kind.label, f"Moves {kind.stats.move}, hits for {kind.stats.damage}", close)
    card.hearts(monster.health, kind.stats.health)
    card.paragraph(kind.about)


def _barrow(card: Card, session: Session, barrow: Barrow, close: Action) -> None:
    sim = session.sim
    day, kinds = fight.next_raid(sim, barrow)
    card.header(sprite("icon.barrow"), barrow.name, "Barrow", close)
    when = "tonight" if day == day_of(sim.world.tick) else f"on day {day}"
    band = ", ".join(f"{sim.content.monsters[kind].label} x{count}" for kind, count in Counter(kinds).items())
    card.paragraph(f"It opens {when} at 22:00.\n{band}" if kinds else "Nothing stirs in it.")

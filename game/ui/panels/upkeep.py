"""The rows of a building's panel about its condition: the gauge, the orders that it would accept, and its order."""

from functools import partial

from pygame import Rect

from game.commands.building import Cancel
from game.commands.upkeep import FileOrder, KeepTuned
from game.model.places import Building
from game.model.tasks import OrderTask, Priority
from game.model.upkeep import OrderKind
from game.queries import goods, upkeep, work
from game.queries.upkeep import TIER_LABELS, Offer
from game.queries.wording import listed, span, wares_in_words
from game.ui import theme
from game.ui.draw.badges import badge
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.panels.crew import choose_pawn
from game.ui.panels.priority import add_priority
from game.ui.panels.site import add_materials
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.card import INNER, Card
from game.ui.widgets.wear_bar import draw_wear_bar

BECOMES_A_REPAIR = "It orders no repair, but a tuning order on a building that breaks turns into one."
_KEYS = {OrderKind.REPAIR: Key.TUNE, OrderKind.MAINTAIN: Key.TUNE, OrderKind.OVERHAUL: Key.OVERHAUL}
_ABOUT = {
    OrderKind.REPAIR: "A field patch, with plain materials.",
    OrderKind.OVERHAUL: "New parts from the carpenter.",
    OrderKind.MAINTAIN: "It costs only labour, and work goes on meanwhile.",
}


def add_gauge(card: Card, session: Session, building: Building) -> None:
    sim, hud, tier = session.sim, card.hud, upkeep.tier_of(session.sim, building)
    dials, colors = sim.world.dials, hud.theme.of(tier)

    def draw(rect: Rect) -> None:
        hud.icon(badge(tier, hud.theme), (rect.x + 13, rect.centery))
        text = TIER_LABELS[tier] + ("" if building.damaged else f", {upkeep.efficiency(sim, building):.0%}")
        hud.text(text, (rect.x + 32, rect.centery), Type.STRONG, colors.text, anchor="midleft")
        if not building.damaged:
            draw_wear_bar(hud, dials, upkeep.wear_of(building), Rect(rect.right - 100, rect.y + 4, 100, 16))
            limits = f"Tuned up to {dials.tuned_threshold:.0%}, and worn from {dials.worn_threshold:.0%}."
            limits += " That changes the speed of its work, and not of the walking between." * bool(
                work.post_at(sim, building.id)
            )
            hud.hotspot("wear", rect, tooltip=f"Wear: {upkeep.wear_of(building):.1%}. {limits}")

    card.row(24, draw)


def add_upkeep(card: Card, session: Session, building: Building) -> None:
    """All but the order's crew, which has to come last in the panel."""
    sim, order = session.sim, upkeep.order_on(session.sim, building)
    card.paragraph(
        f"{session.breakages.cause_of(building)} {upkeep.effect(sim, building)}".strip(), theme.WHITE, small=True
    )
    if order:
        _order(card, session, building, order)
        return
    if not building.damaged:
        card.paragraph(upkeep.outlook(sim, building), small=True)
    for offer in upkeep.offers(sim, building):
        _offer(card, session, building, offer)
    if upkeep.overhaul_lacks_carpenter(sim, building):
        card.paragraph("With a carpenter and tools it could be overhauled instead.", theme.STRAW, small=True)
    if upkeep.is_passed_by(sim, building):
        card.paragraph("You have let it be, so standing orders pass it by for now.", theme.STRAW, small=True)
    if upkeep.is_system(sim, building):
        card.buttons([_keep_tuned(session, building)], Type.SMALL)


def add_order_keys(card: Card, session: Session, building: Building) -> None:
    """For a page that shows no offers."""
    for offer in upkeep.offers(session.sim, building):
        card.hud.hotspot(
            f"key:{offer.kind}", Rect(), partial(_file, session, building, offer.kind), key=_KEYS[offer.kind]
        )
    card.hud.hotspot("key:keep_tuned", Rect(), partial(_switch_keeping, session, building), key=Key.KEEP_TUNED)


def _switch_keeping(session: Session, building: Building) -> None:
    session.upkeep_page |= session.send(KeepTuned(building.name, not building.keep_tuned))


def _file(session: Session, building: Building, kind: OrderKind, priority: int | None = None) -> None:
    session.upkeep_page |= session.send(FileOrder(building.name, kind, priority))


def _ways_to_order(session: Session, building: Building, kind: OrderKind) -> list[Button]:
    """Tuning starts at Low, where a colony with no idle hands never gets to it."""
    usual, about = partial(_file, session, building, kind), _ABOUT[kind]
    if kind is not OrderKind.MAINTAIN:
        return [Button(f"order:{kind}", work.ORDER_VERBS[kind], usual, about, _KEYS[kind], Look.GO)]
    now = partial(_file, session, building, kind, Priority.NORMAL.value)
    return [
        Button("tune_now", "Tune now", now, f"{about} At Normal, it may take a worker from a post.", look=Look.GO),
        Button(f"order:{kind}", "When idle", usual, f"{about} At Low, it waits for a free hand.", _KEYS[kind]),
    ]


def _cost(session: Session, offer: Offer) -> str:
    labour = f"{span(offer.work_ticks)} of work"
    sim = session.sim
    short = [
        sim.content.wares[ware].many for ware, count in offer.materials.items() if goods.in_stock(sim, ware) < count
    ]
    wait = f" It would wait for {listed(short)}." if short else ""
    return f"Takes {wares_in_words(sim.content, offer.materials, labour)}.{wait}"


def _offer(card: Card, session: Session, building: Building, offer: Offer) -> None:
    hud, width = card.hud, INNER - 34
    gain = lettering(f"{TIER_LABELS[offer.leaves]}: {offer.gain}", Type.SMALL, hud.theme.of(offer.leaves).text, width)
    cost = lettering(_cost(session, offer), Type.SMALL, theme.PARCHMENT, width)
    buttons = _ways_to_order(session, building, offer.kind)

    def draw(rect: Rect) -> None:
        hud.box(rect, theme.INK, hud.theme.colors.button)
        draw_in_a_row(hud, buttons, Rect(rect.x, rect.y, rect.width, 30), Type.STRONG, even=True)
        for icon, image, y in ((badge(offer.leaves, hud.theme), gain, 33), ("icon.hourglass", cost, 33 + gain.height)):
            hud.icon(icon, (rect.x + 15, rect.y + y + 9), scale=1)
            hud.blit(image, (rect.x + 28, rect.y + y))

    card.row(38 + gain.height + cost.height, draw)


def _keep_tuned(session: Session, building: Building, label: str = "") -> Button:
    on = building.keep_tuned
    tooltip = f"A standing order: whenever it is no longer tuned, tuning is ordered at Normal. {BECOMES_A_REPAIR}"
    switch = partial(session.send, KeepTuned(building.name, not on))
    label = label or f"Keep tuned: {'on' if on else 'off'}"
    return Button("keep_tuned", label, switch, tooltip, Key.KEEP_TUNED, Look.CHOSEN if on else Look.PLAIN)


def _order(card: Card, session: Session, building: Building, order: OrderTask) -> None:
    sim = session.sim
    card.bar(work.progress(sim, order), work.ORDER_NOUNS[order.work].capitalize(), upkeep.state_of(sim, order))
    add_materials(card, session, order)
    add_priority(card, session, order)
    cancel, tooltip = partial(session.send, Cancel(order.id)), "Choose who. They are pinned to it until it is done."
    buttons = [
        Button("call", "Send", partial(choose_pawn, session, order), tooltip, Key.CALL),
        Button("cancel", "Cancel", cancel, "Call the order off. Nothing is lost.", Key.DELETE, Look.DANGER),
    ]
    for offer in (each for each in upkeep.offers(sim, building) if each.kind is not order.work):
        tooltip = f"Start again with that instead. {_cost(session, offer)} {TIER_LABELS[offer.leaves]}: {offer.gain}"
        change = partial(_file, session, building, offer.kind)
        buttons.insert(
            1, Button(f"order:{offer.kind}", work.ORDER_VERBS[offer.kind], change, tooltip, _KEYS[offer.kind])
        )
    if order.work is OrderKind.MAINTAIN:
        buttons.insert(1, _keep_tuned(session, building, "Keep tuned"))
    card.buttons(buttons, Type.SMALL)

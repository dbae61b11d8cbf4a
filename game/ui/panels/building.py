"""The panels of finished buildings: workplaces, stores, homes and fires."""

from functools import partial

from pygame import Rect

from game.commands.building import Demolish
from game.commands.colony import Pause, SetFuel
from game.commands.defence import SetMuster
from game.content.definitions import Passage, Recipe, Workplace
from game.model.places import Building
from game.model.tasks import GarrisonTask, OrderTask, Post, Status, WorkTask
from game.queries import defence, goods, land, people, timesheets, upkeep, work
from game.queries.forecast import daily_output
from game.queries.why import why_lacking, why_waiting
from game.queries.wording import listed, wares_in_words, with_article
from game.ui import theme
from game.ui.draw.sprites import sprite
from game.ui.keys import Key
from game.ui.panels.crew import add_crew
from game.ui.panels.garrison import add_garrison, add_soldiers
from game.ui.panels.priority import add_priority
from game.ui.panels.stock import draw_target
from game.ui.panels.upkeep import add_gauge, add_order_keys, add_upkeep
from game.ui.panels.why_trace import add_why
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import Card
from game.ui.widgets.hud import Action, Hud

MOST_NAMES = 12


def fill_building_card(card: Card, session: Session, building: Building) -> None:
    sim, kind = session.sim, session.sim.kind_of(building)
    post, order = (
        work.post_at(sim, building.id) or defence.garrison_at(sim, building.id),
        upkeep.order_on(sim, building),
    )
    subtitle = _state_of(session, post) if post else "Paused" if building.paused else kind.label
    card.header(sprite(f"icon.{building.kind}"), building.name, subtitle, partial(session.select, None))
    if has_condition := building.damaged or upkeep.is_system(sim, building):
        add_gauge(card, session, building)
    if post:
        _page_tabs(card, session, order)
        if kind.work:
            _recent_output(card, session, building, kind.work)
        if not session.upkeep_page:
            _post_page(card, session, building, post)
            return
    elif not order and not building.damaged:
        card.paragraph(kind.about, small=has_condition)
    if has_condition:
        add_upkeep(card, session, building)
    if order:
        add_crew(card, session, order)
    elif not post:
        _ending(card, session, building)
    elif not building.damaged and post.obstacle and (why := why_waiting(sim, post)):
        add_why(card, session, why)


def _page_tabs(card: Card, session: Session, order: OrderTask | None) -> None:
    pages = (
        (False, "work", "Work", "Its goods, its posts and its priority."),
        (True, "upkeep", f"Upkeep: {work.ORDER_NOUNS[order.work]}" if order else "Upkeep", "Wear, tuning and repairs."),
    )
    tabs = []
    for page, name, label, tooltip in pages:
        key, look = (None, Look.CHOSEN) if page is session.upkeep_page else (Key.UPKEEP_PAGE, Look.SLOT)
        tabs.append(Button(f"page:{name}", label, partial(setattr, session, "upkeep_page", page), tooltip, key, look))
    card.buttons(tabs, Type.SMALL, height=24, even=True)


def _recent_output(card: Card, session: Session, building: Building, workplace: Workplace) -> None:
    def show_graph() -> None:
        session.board, session.output_graphed = Board.GRAPHS, workplace.outputs[0]

    if workplace.outputs:
        yesterday, today = upkeep.recent_output(session.sim, building)
        label = f"Made {yesterday} yesterday, and {today} today" if yesterday else f"Made {today} today"
        card.row(40, partial(_output_and_loss, card.hud, label, timesheets.shares(session.sim, building), show_graph))


def _output_and_loss(hud: Hud, made: str, shares: list[timesheets.Share], show_graph: Action, rect: Rect) -> None:
    loss, hours = timesheets.greatest_loss(shares), ", ".join(f"{each.words} {each.percent}%" for each in shares)
    advice = (loss and loss.advice, hours and f"Its hours, yesterday and today: {hours}.", "Click for the graph.")
    Button("output", "", show_graph, "\n".join(filter(None, advice)), look=Look.SLOT).draw(hud, rect)
    lost, ink = (f"{loss.percent}% lost to {loss.words}", theme.GOLD) if loss else ("No time lost", theme.LEAF)
    for y, text, color in (
        (12, made, theme.PARCHMENT),
        (28, lost if shares else "Too new to judge", ink if shares else theme.STONE),
    ):
        hud.text(text, (rect.centerx, rect.y + y), Type.SMALL, color, anchor="center", fit=rect.width - 8)


def _ending(card: Card, session: Session, building: Building) -> None:
    """What can be done with anything but a workplace, and what it holds."""
    sim, kind = session.sim, session.sim.kind_of(building)
    card.buttons(_actions(session, building))
    if kind.fuel and not building.damaged:
        _fire(card, session, building)
    if kind.store:
        card.rule()
        card.label("In store" if building.stock else "Nothing in store")
        card.wares(
            {ware: building.stock[ware] for ware in sim.content.wares if ware in building.stock}, sim.content.wares
        )
    if kind.beds and not building.damaged:
        _beds(card, session, building)
    elif kind.beds:
        beds, sleepers = people.beds_and_sleepers(sim)
        card.paragraph(f"{sleepers} of {beds} other beds are taken. {people.prospect_of_arrivals(sim)}", small=True)


def _state_of(session: Session, post: Post) -> str:
    if session.sim.world.buildings[post.building].damaged:
        return "Standing still"
    if isinstance(post, GarrisonTask) and not post.obstacle:
        return upkeep.effect(session.sim, session.sim.world.buildings[post.building]).split(" (")[0].rstrip(".")
    if isinstance(post, WorkTask) and post.assignees:
        output = daily_output(session.sim, post, [session.sim.world.pawns[each] for each in post.assignees])
        return "Pausing" if session.sim.world.buildings[post.building].paused else f"Up to {output} a day"
    if session.sim.world.buildings[post.building].paused:
        return "Paused"
    return "Standing still" if post.status is Status.BLOCKED else "No worker"


def _post_page(card: Card, session: Session, building: Building, post: Post) -> None:
    if isinstance(post, GarrisonTask):
        add_garrison(card, session, post)
    elif workplace := session.sim.kind_of(building).work:
        _workplace(card, session, building, workplace, post)
    card.buttons(_actions(session, building), Type.STRONG if isinstance(post, WorkTask) else Type.SMALL)
    add_order_keys(card, session, building)
    add_crew(card, session, post)
    if isinstance(post, GarrisonTask):
        add_soldiers(card, session, post)


def _workplace(card: Card, session: Session, building: Building, workplace: Workplace, post: WorkTask) -> None:
    sim = session.sim
    for recipe in workplace.recipes:
        if recipe.outputs:
            card.row(22, partial(_recipe, card, session, building, recipe))
    rank = with_article(sim.content.rank(post.trade, post.rank).label)
    needs = f"Needs {rank}" if post.rank and not post.assignees else "This cycle"
    card.bar(work.progress(sim, post), needs, land.what_is_left(sim, building))
    for ware in workplace.outputs:
        card.row(24, partial(_target, card, session, ware))
    add_priority(card, session, post)


def _recipe(card: Card, session: Session, building: Building, recipe: Recipe, rect: Rect) -> None:
    """What it holds of each ware, over what one cycle takes or gives."""
    hud, x, wares = card.hud, rect.x, session.sim.content.wares
    for amounts, verb in ((recipe.inputs, "takes"), (recipe.outputs, "gives")):
        if verb == "gives" and recipe.inputs:
            x = hud.text(">", (x, rect.centery), Type.FIGURE, theme.GOLD, anchor="midleft").right + 8
        for ware, count in amounts.items():
            held = building.stock.get(ware, 0)
            hud.icon(f"ware.{ware}", (x + 14, rect.centery))
            text = f"{held}/{count}" if verb == "takes" else f"{held} here"
            right = hud.text(text, (x + 31, rect.centery), Type.STRONG, anchor="midleft").right
            tooltip = f"A cycle {verb} {wares[ware].counted(count)}. It holds {held}."
            hud.hotspot(f"holds:{ware}", Rect(x, rect.y, right - x, rect.height), tooltip=tooltip)
            x = right + 8


def _target(card: Card, session: Session, ware: str, rect: Rect) -> None:
    card.hud.icon(f"ware.{ware}", (rect.x + 14, rect.centery))
    text = f"{goods.in_stock(session.sim, ware)} in stock; stop at"
    card.hud.text(text, (rect.x + 31, rect.centery), Type.SMALL, theme.PARCHMENT, anchor="midleft")
    draw_target(card.hud, session, ware, rect)


def _fire(card: Card, session: Session, light: Building) -> None:
    sim, kind = session.sim, session.sim.kind_of(light)
    held = goods.share_of_tonight_held(sim, light)
    card.rule()
    card.bar(held, "Fuel for tonight", f"{int(100 * held)}%", theme.EMBER)
    card.wares(light.stock, sim.content.wares)
    if len(kind.fuel) > 1:
        card.buttons([_fuel_button(session, light, ware) for ware in kind.fuel], Type.SMALL, height=24, even=True)
    if kind.beacon:
        card.label("Embers", f"{sim.world.embers} of {sim.world.dials.embers}")
        card.label("Fuel in the colony", f"{goods.nights_left(sim, light):.1f} nights")
        card.paragraph(
            "From 18:00 its fuel comes before all other work. A fully lit night restores an ember.", small=True
        )
    cheapest = min(kind.fuel, key=kind.fuel.__getitem__)
    if held < 1 and not light.paused and not any(goods.in_stock(sim, ware) for ware in kind.fuel):
        text = f"{light.name} needs {sim.content.wares[cheapest].many}"
        add_why(card, session, why_lacking(sim, cheapest, light).behind(text, light.id))


def _fuel_button(session: Session, light: Building, ware: str) -> Button:
    many, look = session.sim.content.wares[ware].many, Look.SLOT
    if ware == goods.first_fuel(session.sim, light):
        look = Look.CHOSEN
    tooltip = f"Fetch {many} while there is any, and leave other fuel to the workshops."
    return Button(
        f"fuel:{ware}",
        f"{many.capitalize()} first",
        partial(session.send, SetFuel(light.name, ware)),
        tooltip,
        look=look,
    )


def _beds(card: Card, session: Session, house: Building) -> None:
    sim = session.sim
    names = [pawn.name for pawn in sim.world.pawns.values() if house.id in (pawn.bed, pawn.inside)]
    beds, sleepers = people.beds_and_sleepers(sim)
    card.rule()
    card.label("Beds in the colony", f"{sleepers} of {beds} taken")
    if defence.warden_of(sim):
        card.paragraph("The Warden keeps watch, and needs none.", small=True)
    if names:
        more = [f"{len(names) - MOST_NAMES} more"] if len(names) > MOST_NAMES else []
        card.paragraph(f"Here: {listed([*names[:MOST_NAMES], *more])}", theme.WHITE, small=True)
    card.paragraph(people.prospect_of_arrivals(sim), theme.STRAW, small=True)


def _actions(session: Session, building: Building) -> list[Button]:
    sim, kind, buttons = session.sim, session.sim.kind_of(building), []
    pause = Pause(building.name, not building.paused)
    if not sim.check(pause):
        label, look = ("Resume", Look.GO) if building.paused else ("Pause", Look.PLAIN)
        tooltip = "While it is paused its people do other work, and what it holds is free for others."
        buttons.append(Button("pause_work", label, partial(session.send, pause), tooltip, Key.PAUSE_WORK, look))
    if not kind.work and kind.passage is not Passage.ALL:
        chosen = sim.world.muster == building.id
        gather = partial(session.send, SetMuster(None if chosen else building.name))
        tooltip = "The Warden and the soldiers gather before its door for a raid. With no place chosen, at the beacon."
        buttons.append(Button("muster", "Muster", gather, tooltip, Key.MUSTER, Look.CHOSEN if chosen else Look.PLAIN))
    if not kind.permanent:
        back = wares_in_words(sim.content, work.salvage(sim, building))
        tooltip = f"Pull it down, for {back}." if back else "Pull it down."
        demolish = partial(session.send, Demolish(building.name))
        buttons.append(Button("demolish", "Demolish", demolish, tooltip, Key.DELETE, Look.DANGER))
    return buttons

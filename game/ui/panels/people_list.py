"""Everyone, with their trade, traits, needs and work."""

from functools import partial
from itertools import pairwise

from pygame import Rect

from game.commands.labour import SendPawn
from game.model.actors import Pawn
from game.queries import defence, goods, people, work
from game.queries.aptitude import aptitude, why_so
from game.queries.lists import PEOPLE_ORDERS, people_listing
from game.queries.people import Hunger, Rest
from game.ui import theme
from game.ui.draw.actors import portrait
from game.ui.list_view import LONG
from game.ui.panels.arms import arms_buttons
from game.ui.panels.finder import Find, draw_finder, sorting
from game.ui.panels.pawn import pin_button
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.tools.select import CallTool
from game.ui.widgets.button import draw_in_a_row
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import BAR_WIDTH, draw_table

ROW_HEIGHT = 26
# Where the name, the trade, the traits and the work begin. A city's people have surnames.
COLUMNS, ROOMY_COLUMNS, CITY_COLUMNS = (30, 96, 236, 372), (30, 116, 256, 440), (30, 166, 296, 396)
ROOMY_WIDTH = 840
PIN_WIDTH, ARMS_WIDTH = 50, 164
FOOT_HEIGHT = 22


def draw_people_list(hud: Hud, session: Session, find: Find, rect: Rect) -> None:
    sim, view = session.sim, session.lists[Board.PEOPLE]
    # Whoever is to be sent to a job is best looked for near it.
    calling = isinstance(session.tool, CallTool) and len(sim.world.pawns) > LONG
    near = work.whereabouts(sim, session.selected) if calling and session.selected else None
    rows, counts = view.listing((sim.revision, near), partial(people_listing, sim, near=near))
    table = draw_finder(hud, "people", view, counts, find, Rect(rect.topleft, (rect.width, rect.height - FOOT_HEIGHT)))
    columns = CITY_COLUMNS if view.is_long else ROOMY_COLUMNS if rect.width >= ROOMY_WIDTH else COLUMNS
    headings = list(zip(("Name", "Trade", "Traits", "Doing"), columns, strict=True))
    if isinstance(session.tool, CallTool):
        headings.append(("If sent there", table.width - PIN_WIDTH - ARMS_WIDTH - BAR_WIDTH - 2))
    draw_row, order = partial(_row, hud, session, columns), sorting(hud, "people", view, PEOPLE_ORDERS)
    draw_table(hud, "people", table, headings, rows, ROW_HEIGHT, draw_row, sorting=order)
    beds, sleepers = people.beds_and_sleepers(sim)
    arms = sim.content.wares[sim.content.colony.arms].counted(goods.in_stock(sim, sim.content.colony.arms))
    watch = ", and the Warden needs none" * bool(defence.warden_of(sim))
    foot = f"{arms} in stock. {sleepers} of {beds} beds taken{watch}. {people.prospect_of_arrivals(sim)}"
    if isinstance(session.tool, CallTool):
        foot = "Click the person to send." + " The nearest are first." * bool(near and not view.sieve.order)
    hud.text(foot, rect.bottomleft, Type.SMALL, theme.STRAW, anchor="bottomleft", fit=rect.width)


def _row(hud: Hud, session: Session, columns: tuple[int, ...], pawn: Pawn, rect: Rect) -> None:
    sim, doing = session.sim, people.activity(session.sim, pawn)
    traits = [sim.content.traits[trait] for trait in pawn.traits]
    needs: list[str] = [
        need
        for need in (people.hunger_of(sim, pawn), people.rest_of(sim, pawn))
        if need not in (Hunger.FED, Rest.RESTED)
    ]
    needs += ["no arms"] * bool(pawn.militia and pawn in defence.militia_without_arms(sim))
    tooltip = " ".join([f"{doing}.", *(f"{trait.label}: {trait.about}" for trait in traits)])
    if isinstance(session.tool, CallTool):
        _candidate(hud, session, session.tool, pawn, rect)
    else:
        hud.hotspot(f"person:{pawn.name}", rect, partial(session.show, pawn.id), tooltip)
        _buttons(hud, session, pawn, rect)
    hud.icon(portrait(pawn), (rect.x + 14, rect.centery), scale=1)
    color = theme.PINK if needs else theme.GOLD if work.is_idle(sim, pawn) else theme.PARCHMENT
    cells = (
        (pawn.name, theme.WHITE),
        (people.title_of(sim, pawn), theme.GOLD if people.shows_a_rank(sim, pawn) else theme.PARCHMENT),
        (", ".join(trait.label for trait in traits), theme.PALE_STONE),
        (f"{', '.join(needs).capitalize()}. {doing}" if needs else doing, color),
    )
    edges = pairwise((*columns, rect.width - PIN_WIDTH - ARMS_WIDTH))
    for (text, ink), (left, right) in zip(cells, edges, strict=True):
        hud.text(text, (rect.x + left, rect.centery), Type.SMALL, ink, anchor="midleft", fit=right - left - 4)


def _candidate(hud: Hud, session: Session, tool: CallTool, pawn: Pawn, rect: Rect) -> None:
    """What they would be worth at the job that is being filled."""
    sim, task = session.sim, session.sim.world.tasks.get(tool.task_id)
    refusal = sim.check(SendPawn(pawn.name, tool.task_id))
    if refusal or task is None:
        worth, tooltip = "Cannot go there", refusal.reason if refusal else ""
    else:
        worth, tooltip = aptitude(sim, task, pawn), f"Send {pawn.name}. {why_so(sim, task, pawn)}".strip()
    hud.hotspot(f"person:{pawn.name}", rect, partial(tool.call, session, pawn.name), tooltip)
    room, ink = PIN_WIDTH + ARMS_WIDTH, theme.STONE if refusal else theme.LEAF
    hud.text(worth, (rect.right - room, rect.centery), Type.SMALL, ink, anchor="midleft", fit=room)


def _buttons(hud: Hud, session: Session, pawn: Pawn, rect: Rect) -> None:
    pin = pin_button(session, pawn, f"pin:{pawn.name}")
    pin.draw(hud, Rect(rect.right - PIN_WIDTH, rect.y + 2, PIN_WIDTH, rect.height - 4), Type.SMALL)
    if not pawn.warden:
        room = Rect(rect.right - PIN_WIDTH - ARMS_WIDTH, rect.y + 2, ARMS_WIDTH - 2, rect.height - 4)
        draw_in_a_row(hud, arms_buttons(session, pawn), room, Type.SMALL, gap=0, even=True)

"""A task's slots: who holds them, the buttons that open and close them, and the forecast."""

from functools import partial

from pygame import Rect

from game.commands.labour import SetSlots, TakeOff
from game.model.actors import Pawn
from game.model.tasks import AnyTask, WorkTask
from game.queries import work
from game.queries.aptitude import aptitude, why_so
from game.queries.forecast import Forecast
from game.queries.people import title_of
from game.queries.why import why_unfilled, why_waiting
from game.ui import theme
from game.ui.draw.actors import portrait
from game.ui.draw.sprites import faded
from game.ui.keys import Key
from game.ui.lettering import lettering, width_of
from game.ui.panels.why_trace import add_why
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.tools.select import CallTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import INNER, Card
from game.ui.widgets.hud import Hud

FACE_WIDTH, FACE_HEIGHT = 80, 64
FORECAST = (
    "It names whoever would be free, or nearest, once the work can begin. Opening the slot promises it to them. "
    "Someone who is promised to two jobs goes first to whichever has its materials first."
)


def add_crew(card: Card, session: Session, task: AnyTask) -> None:
    """Last in a panel, because its notes come and go and would move any control beneath them."""
    forecast, why = session.forecast_for(task), why_waiting(session.sim, task) or why_unfilled(session.sim, task)
    card.rule()
    _slots(card, session, task, forecast)
    if why and why.stuck:
        add_why(card, session, why)
    # While a post stands open, what matters is why, unless it is about to be filled.
    if forecast and not (isinstance(task, WorkTask) and task.has_free_slot and not forecast.pawn):
        _forecast(card, forecast, "With one more:" if forecast.pawn else "")
    if why and not why.stuck:
        add_why(card, session, why)


def _slots(card: Card, session: Session, task: AnyTask, forecast: Forecast | None) -> None:
    def heading(rect: Rect) -> None:
        crew = f"workers {len(task.assignees)}/{task.open_slots}"
        right = card.hud.text(crew.capitalize(), rect.midleft, Type.FIGURE, anchor="midleft").right
        card.hud.text(f"(max {task.max_workers})", (right + 8, rect.centery), Type.BODY, theme.STRAW, anchor="midleft")
        card.hud.hotspot(crew, rect, tooltip="Workers on it, of the slots that are open.")

    def faces(rect: Rect) -> None:
        for slot in range(task.max_workers):
            width = min(FACE_WIDTH, (rect.width + 4) // task.max_workers - 4)
            frame = Rect(rect.x + slot * (width + 4), rect.y, width, FACE_HEIGHT)
            _face(card, session, task, slot, frame, forecast)

    card.row(18, heading)
    card.row(FACE_HEIGHT + 16, faces)
    if task.max_workers == 1:
        return
    fewer = partial(session.send, SetSlots(task.id, task.open_slots - 1))
    can_open, can_close = task.open_slots < task.max_workers, task.open_slots > 1
    open_tip = (
        f"Room for one more.{' The note below says what that would bring.' * bool(forecast)}"
        if can_open
        else "All slots are open."
    )
    close_tip = "The newest worker who is not pinned leaves." if can_close else "One slot always stays open."
    opening = Look.SPENT if not can_open else Look.PLAIN if forecast and forecast.is_no_gain else Look.GO
    more = partial(_open_up_to, session, task, task.open_slots + 1, forecast)
    card.buttons([
        Button("open_slot", "Open worker slot", more, open_tip, Key.OPEN_SLOT, opening),
        Button("close_slot", "Close slot", fewer, close_tip, Key.CLOSE_SLOT, Look.PLAIN if can_close else Look.SPENT),
    ])  # fmt: skip


def _open_up_to(session: Session, task: AnyTask, count: int, forecast: Forecast | None) -> None:
    """The name that was on screen goes with the click, so that the promise made is the one that was read."""
    named = forecast.pawn.name if forecast and forecast.pawn else None
    session.send(SetSlots(task.id, count, named))


def _face(card: Card, session: Session, task: AnyTask, slot: int, rect: Rect, forecast: Forecast | None) -> None:
    hud, below, pawns = card.hud, (rect.centerx, rect.bottom - 1), session.sim.world.pawns
    if slot >= task.open_slots:
        hud.box(rect, theme.INK, theme.DEEP_SLATE)
        hud.icon("icon.lock", rect.center)
        hud.text("Locked", below, Type.SMALL, theme.PALE_STONE, anchor="midtop")
        hud.hotspot(f"slot:{slot}", rect, partial(_open_up_to, session, task, slot + 1, forecast), "Open this slot.")
    elif slot < len(task.assignees):
        _worker(card, session, task, pawns[task.assignees[slot]], slot, rect)
    elif (place := slot - task.open_slots + len(awaited := work.awaited_at(session.sim, task))) >= 0:
        pawn = awaited[place]
        hud.box(rect, theme.DEEP_SLATE, theme.OAK)
        hud.icon(faded(portrait(pawn), 120), (rect.centerx, rect.centery), scale=3)
        hud.icon("icon.hourglass", (rect.right - 12, rect.y + 12), scale=1)
        hud.text(_to_fit(pawn.name, rect), below, Type.SMALL, theme.STRAW, anchor="midtop", fit=rect.width)
        tooltip = f"The slot is promised to {pawn.name}, who comes when the work can begin."
        if pawn.pinned_to == task.id:
            hud.icon("icon.pin", (rect.x + 9, rect.y + 11), scale=1)
            tooltip = f"{pawn.name} is pinned here, and does other work until this can go on."
        hud.hotspot(f"slot:{slot}", rect, partial(session.show, pawn.id), tooltip)
    else:
        hud.box(rect, theme.DEEP_SLATE, theme.OAK)
        hud.icon("icon.hourglass", rect.center)
        hud.text("Open", below, Type.SMALL, theme.STRAW, anchor="midtop")
        tooltip = "It is filled by itself when someone can come. Click to choose who, and pin them here."
        hud.hotspot(f"slot:{slot}", rect, partial(choose_pawn, session, task), tooltip)


def choose_pawn(session: Session, task: AnyTask) -> None:
    session.board = Board.PEOPLE
    session.hold(CallTool(task.id))


def _worker(card: Card, session: Session, task: AnyTask, pawn: Pawn, slot: int, rect: Rect) -> None:
    hud = card.hud
    hud.box(rect, (theme.SHALLOWS, theme.DUST, theme.GRASS)[slot % 3], theme.OAK)
    hud.icon(portrait(pawn), (rect.centerx, rect.centery), scale=3)
    name = _to_fit(pawn.name, rect)
    hud.text(name, (rect.centerx, rect.bottom - 1), Type.SMALL, theme.PARCHMENT, anchor="midtop", fit=rect.width)
    sim, worth = session.sim, aptitude(session.sim, task, pawn)
    about = f"Select {pawn.name}, {title_of(sim, pawn).lower()}. {worth}{'.' * bool(worth)} {why_so(sim, task, pawn)}"
    hud.hotspot(f"slot:{slot}", rect, partial(session.select, pawn.id), about.strip())
    if pawn.pinned:
        hud.icon("icon.pin", (rect.x + 9, rect.y + 11), scale=1)
    if pawn.rank:
        hud.icon(f"icon.rank{min(pawn.rank, 2)}", (rect.x + 10, rect.bottom - 11), scale=1)
    tooltip = f"Take {pawn.name} off this job. They come back to it only if you send them."
    off = Button(f"take_off:{slot}", "\N{MULTIPLICATION SIGN}", partial(session.send, TakeOff(pawn.name)), tooltip)
    off.draw(hud, Rect(rect.right - 18, rect.y, 18, 18), Type.SMALL)


def _to_fit(name: str, rect: Rect) -> str:
    """A first name is better than half of a surname."""
    return name if width_of(name, Type.SMALL) <= rect.width else name.partition(" ")[0]


def _forecast(card: Card, forecast: Forecast, lead: str) -> None:
    parts = (
        (lead, Type.SMALL, theme.TIMBER),
        (forecast.buys.replace(" instead", "\ninstead"), Type.STRONG, theme.INK),
        (forecast.costs, Type.SMALL, theme.DEEP_WATER if forecast.pawn and not forecast.pawn.task else theme.WINE),
    )
    images = [lettering(text, style, color, INNER - 46) for text, style, color in parts if text]

    def draw(rect: Rect) -> None:
        card.hud.box(rect, theme.PARCHMENT)
        card.hud.icon("icon.hourglass", (rect.x + 19, rect.y + 20))
        y = rect.centery - sum(image.height - 1 for image in images) // 2
        for image in images:
            y += card.hud.blit(image, (rect.x + 38, y)).height - 1
        card.hud.hotspot("forecast", rect, tooltip=FORECAST * bool(forecast.pawn))

    card.row(max(40, sum(image.height - 1 for image in images) + 10), draw)


def draw_slots(hud: Hud, session: Session, task: AnyTask, row: Rect, *, fixed: bool = False) -> None:
    crew = f"{len(task.assignees)}/{task.open_slots}"
    hud.text(crew, (row.x + 34, row.centery), Type.SMALL, theme.PARCHMENT if fixed else theme.WHITE, anchor="center")
    for change, sign, verb, x in () if fixed else ((-1, "-", "Close", 0), (1, "+", "Open", 50)):
        if 1 <= task.open_slots + change <= task.max_workers:
            slots = partial(session.send, SetSlots(task.id, task.open_slots + change))
            button = Button(f"slots:{task.id}:{change}", sign, slots, f"{verb} a slot.")
            button.draw(hud, Rect(row.x + x, row.y + 3, 18, 18), Type.SMALL)

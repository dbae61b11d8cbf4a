"""Buildings in groups, with their costs, and the gather, mend, demolish and cancel tools."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.commands.building import CancelArea, DemolishArea, Gather
from game.commands.upkeep import OrderArea
from game.queries import goods, land
from game.queries.wording import wares_in_words
from game.ui import keys, theme
from game.ui.draw.sprites import faded, sprite
from game.ui.keys import Key
from game.ui.lettering import width_of
from game.ui.panels import minimap
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.area import AreaTool
from game.ui.tools.place import PlaceTool
from game.ui.tools.tool import Tool
from game.ui.widgets import card
from game.ui.widgets.button import Button, Look, draw_in_a_row
from game.ui.widgets.hud import Hud

WIDTH, HEIGHT = 548, 136
TAB_HEIGHT = 26
TOOLS_WIDTH = 236
SLOT_WIDTH = 88
ICON_WIDTH = 20
_AREA_TOOLS = (
    (Gather, "Gather", Key.GATHER, "Mark trees, boulders and berries for slow gathering by hand."),
    (
        OrderArea,
        "Mend",
        Key.MEND,
        "Order repairs for what is broken and tuning for the rest: a street or a wall at once.",
    ),
    (DemolishArea, "Demolish", Key.DEMOLISH, "Pull buildings down, for their stock and half their cost."),
    (CancelArea, "Cancel", Key.CANCEL, "Cancel sites, demolitions, orders and marks. Nothing is lost."),
)


def place_in(hud: Hud, height: int) -> Rect:
    """At the bottom, clear of the minimap and the side panel."""
    left = max(minimap.WIDTH + 6, min(hud.rect.centerx - WIDTH // 2, hud.rect.right - card.WIDTH - 12 - WIDTH))
    return Rect(left, hud.rect.bottom - height - 4, WIDTH, height)


def draw_build_bar(hud: Hud, session: Session) -> None:
    sim, rect = session.sim, place_in(hud, HEIGHT)
    hud.panel("build_bar", rect)
    _tabs(hud, session, Rect(rect.x + 10, rect.y + 8, WIDTH - 20, TAB_HEIGHT))
    kinds = [name for name, kind in sim.content.buildings.items() if kind.group == session.build_group]
    width = min(SLOT_WIDTH, (WIDTH - 20) // len(kinds))
    for place, kind in enumerate(kinds):
        slot = Rect(rect.centerx - width * len(kinds) // 2 + place * width, rect.y + 8 + TAB_HEIGHT, width, 94)
        _slot(hud, session, kind, slot, keys.choice(place))


def _tabs(hud: Hud, session: Session, rect: Rect) -> None:
    groups, tabs, tools = list(dict.fromkeys(kind.group for kind in session.sim.content.buildings.values())), [], []
    stepping = f"{hud.key_name(Key.PREVIOUS_GROUP)} and {hud.key_name(Key.NEXT_GROUP)} step through the groups."
    for group in groups:
        look, choose = Look.CHOSEN if group == session.build_group else Look.SLOT, partial(_choose, session, group)
        tabs.append(Button(f"group:{group.lower()}", group, choose, stepping, look=look))
    for key, step in ((Key.PREVIOUS_GROUP, -1), (Key.NEXT_GROUP, 1)):
        following = groups[(groups.index(session.build_group) + step) % len(groups)]
        hud.hotspot(f"group:{step}", Rect(), partial(_choose, session, following), key=key)
    for command, label, key, tooltip in _AREA_TOOLS:
        held = _is_held(session, command.verb())
        take = partial(_take, session, partial(AreaTool, command), held)
        tools.append(Button(f"tool:{command.verb()}", label, take, tooltip, key, Look.CHOSEN if held else Look.PLAIN))
    draw_in_a_row(hud, tabs, Rect(rect.x, rect.y, rect.width - TOOLS_WIDTH - 6, rect.height), Type.SMALL, gap=0)
    draw_in_a_row(hud, tools, Rect(rect.right - TOOLS_WIDTH, rect.y, TOOLS_WIDTH, rect.height), Type.SMALL, gap=0)


def _slot(hud: Hud, session: Session, name: str, slot: Rect, key: Key | None) -> None:
    sim, kind, held = session.sim, session.sim.content.buildings[name], _is_held(session, name)
    barred, cost = land.prohibition(sim, name), wares_in_words(sim.content, kind.cost)
    take = (
        partial(session.notices.refuse, barred) if barred else partial(_take, session, partial(PlaceTool, name), held)
    )
    tooltip = "\n".join(filter(None, (kind.about, barred or (cost and f"It costs {cost}."))))
    Button(f"tool:{name}", "", take, tooltip, key, Look.SLOT).draw(hud, slot)
    hud.fill(theme.INK, (slot.x + 2, slot.y + 56, slot.width - 4, slot.height - 58))
    picture = sprite(f"icon.{name}")
    hud.icon(faded(picture, 90) if barred else picture, (slot.centerx, slot.y + 30), scale=1)
    if barred:
        hud.icon("icon.lock", (slot.right - 11, slot.y + 13), scale=1)
    hud.text(hud.key_name(key) if key else "", (slot.x + 6, slot.y + 2), Type.SMALL, theme.STRAW, fit=slot.width - 26)
    ink = theme.GOLD if held else theme.STONE if barred else theme.PARCHMENT
    hud.text(kind.label, (slot.centerx, slot.y + 55), Type.SMALL, ink, anchor="midtop", fit=slot.width - 4)
    _cost(hud, session, kind.cost, slot)
    if held:
        hud.rectangle(theme.GOLD, slot, 2)


def _cost(hud: Hud, session: Session, cost: dict[str, int], slot: Rect) -> None:
    """The icons give way under their numbers when there is not room for both."""
    widths = {ware: width_of(str(count), Type.SMALL) for ware, count in cost.items()}
    icon = min(ICON_WIDTH, (slot.width - 6 - sum(widths.values())) // max(1, len(cost)))
    x = slot.centerx - (sum(widths.values()) + icon * len(cost)) // 2
    for ware, count in cost.items():
        hud.icon(f"ware.{ware}", (x + icon // 2, slot.y + 82), scale=1)
        color = theme.PINK if goods.in_stock(session.sim, ware) < count else theme.WHITE
        hud.text(str(count), (x + icon - 2, slot.y + 82), Type.SMALL, color, anchor="midleft", outlined=True)
        x += icon + widths[ware]


def _is_held(session: Session, name: str) -> bool:
    return session.tool is not None and session.tool.name == name


def _choose(session: Session, group: str) -> None:
    session.build_group = group


def _take(session: Session, make_tool: Callable[[], Tool], held: bool) -> None:
    session.board = None
    session.hold(None if held else make_tool())

"""Buildings in groups, with their costs, and the gather, mend, demolish and cancel tools."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import Rect

from game.commands.building import CancelArea, DemolishArea, Gather
from game.commands.upkeep import OrderArea
from game.content.definitions import BuildingKind
from game.queries import goods, land
from game.queries.dead_ends import dead_end
from game.queries.wording import listed, wares_in_words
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
# Of a ware in a cost: its icon, and the least and the most room after its number.
ICON_WIDTH, LEAST_GAP, MOST_GAP = 15, 3, 7
# Beside a slot's words.
PADDING = 10
MORE = "\N{HORIZONTAL ELLIPSIS}"
_AREA_TOOLS = (
    (
        Gather,
        "Gather",
        Key.GATHER,
        "Mark trees, boulders and berries for slow gathering by hand. Each mark takes one idle person.",
    ),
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
    kinds = {name: kind for name, kind in sim.content.buildings.items() if kind.group == session.build_group}
    widths = _shared_out(WIDTH - 20, [_width_needed(kind) for kind in kinds.values()])
    x = rect.centerx - sum(widths) // 2
    for place, (name, width) in enumerate(zip(kinds, widths, strict=True)):
        _slot(hud, session, name, Rect(x, rect.y + 8 + TAB_HEIGHT, width, 94), keys.choice(place))
        x += width


def _width_needed(kind: BuildingKind) -> int:
    return PADDING + max(min(width_of(kind.label, Type.SMALL), SLOT_WIDTH - PADDING), _cost_width(kind.cost.values()))


def _shared_out(room: int, needs: list[int]) -> list[int]:
    """Slots are alike, but for any that needs more, which the others make room for while they can."""
    for usual in range(SLOT_WIDTH, min(needs) - 1, -1):
        if sum(widths := [max(usual, need) for need in needs]) <= room:
            return widths
    return [need * room // sum(needs) for need in needs] if sum(needs) > room else needs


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


def shortages(session: Session) -> list[bool]:
    """Which costs are shown in red. The bar is redrawn as they change, or at speed it would contradict the top bar."""
    kinds = (each for each in session.sim.content.buildings.values() if each.group == session.build_group)
    return [goods.in_stock(session.sim, ware) < count for kind in kinds for ware, count in kind.cost.items()]


def _slot(hud: Hud, session: Session, name: str, slot: Rect, key: Key | None) -> None:
    sim, kind, held = session.sim, session.sim.content.buildings[name], _is_held(session, name)
    barred, cost = land.prohibition(sim, name), wares_in_words(sim.content, kind.cost)
    take = (
        partial(session.notices.refuse, barred) if barred else partial(_take, session, partial(PlaceTool, name), held)
    )
    short = [sim.content.wares[ware].many for ware, count in kind.cost.items() if goods.in_stock(sim, ware) < count]
    lack = f" You are short of {listed(short)}, so it would wait for more." if short else ""
    useless = dead_end(sim, name)
    tooltip = "\n".join(filter(None, (kind.about, barred or useless or (cost and f"It costs {cost}.{lack}"))))
    Button(f"tool:{name}", "", take, tooltip, key, Look.SLOT).draw(hud, slot)
    # The rim parts one slot's cost from the next one's.
    hud.fill(theme.DEEP_SLATE, (slot.x, slot.y + 56, slot.width, slot.height - 58))
    hud.fill(theme.INK, (slot.x + 1, slot.y + 56, slot.width - 2, slot.height - 58))
    picture = sprite(f"icon.{name}")
    hud.icon(faded(picture, 90) if barred or useless else picture, (slot.centerx, slot.y + 30), scale=1)
    if barred:
        hud.icon("icon.lock", (slot.right - 11, slot.y + 13), scale=1)
    hud.text(hud.key_name(key) if key else "", (slot.x + 6, slot.y + 2), Type.SMALL, theme.STRAW, fit=slot.width - 26)
    ink = theme.GOLD if held else theme.STONE if barred or useless else theme.PARCHMENT
    hud.text(kind.label, (slot.centerx, slot.y + 55), Type.SMALL, ink, anchor="midtop", fit=slot.width - 4)
    _cost(hud, session, kind.cost, slot)
    if held:
        hud.rectangle(theme.GOLD, slot, 2)


def _cost_width(counts: Collection[int], gap: int = LEAST_GAP) -> int:
    return sum(ICON_WIDTH + width_of(str(count), Type.SMALL) + gap for count in counts) - gap


def _cost(hud: Hud, session: Session, cost: dict[str, int], slot: Rect) -> None:
    """Wares that there is no room for are left to the tooltip."""
    shown, room, dots = dict(cost), slot.width - PADDING, 0
    while shown and _cost_width(shown.values()) + dots > room:
        shown.popitem()
        dots = width_of(MORE, Type.SMALL) + LEAST_GAP
    gap = min(MOST_GAP, LEAST_GAP + (room - dots - _cost_width(shown.values())) // max(1, len(shown)))
    x, y = slot.centerx - (_cost_width(shown.values(), gap) + dots) // 2, slot.y + 82
    for ware, count in shown.items():
        hud.icon(f"ware.{ware}", (x + ICON_WIDTH // 2, y), scale=1)
        color = theme.PINK if goods.in_stock(session.sim, ware) < count else theme.WHITE
        x = hud.text(str(count), (x + ICON_WIDTH, y), Type.SMALL, color, anchor="midleft").right + gap
    hud.text(MORE if dots else "", (x, y), Type.SMALL, anchor="midleft")


def _is_held(session: Session, name: str) -> bool:
    return session.tool is not None and session.tool.name == name


def _choose(session: Session, group: str) -> None:
    session.build_group = group


def _take(session: Session, make_tool: Callable[[], Tool], held: bool) -> None:
    session.board = None
    session.hold(None if held else make_tool())

"""Buildings with their costs, and the gather, demolish and cancel tools."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.commands.building import CancelArea, DemolishArea, Gather
from game.queries import goods
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.area import AreaTool
from game.ui.tools.place import PlaceTool
from game.ui.tools.tool import Tool
from game.ui.widgets import card
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud, key_name

SLOT_WIDTH = 88
HEIGHT = 116


class _Entry(NamedTuple):
    name: str
    label: str
    icon: str
    tooltip: str
    key: int
    make_tool: Callable[[], Tool]


_AREA_TOOLS = [
    _Entry(command.verb(), label, f"icon.{label.lower()}", tooltip, key, partial(AreaTool, command))
    for command, label, key, tooltip in (
        (Gather, "Gather", pygame.K_g, "Mark trees for logs, and boulders for stone."),
        (DemolishArea, "Demolish", pygame.K_x, "Pull buildings down, for their stock and half their cost."),
        (CancelArea, "Cancel", pygame.K_c, "Cancel sites, demolitions and marks. Nothing is lost."),
    )
]


def draw_build_bar(hud: Hud, session: Session) -> None:
    available = goods.available(session.sim)
    costs = {each for kind in session.sim.content.buildings.values() for each in kind.cost.items()}
    lacking = {(ware, count) for ware, count in costs if available[ware] < count}
    hud.keep("build_bar", (lacking, session.tool), lambda: _draw(hud, session, lacking))


def _draw(hud: Hud, session: Session, lacking: set[tuple[str, int]]) -> None:
    kinds = {name: kind for name, kind in session.sim.content.buildings.items() if kind.buildable}
    entries = [
        _Entry(name, kind.label, f"icon.{name}", kind.about, pygame.K_1 + place, partial(PlaceTool, name))
        for place, (name, kind) in enumerate(kinds.items())
    ] + _AREA_TOOLS
    rect = Rect(0, hud.rect.bottom - HEIGHT - 4, len(entries) * SLOT_WIDTH + 20, HEIGHT)
    rect.x = max(0, min(hud.rect.centerx - rect.width // 2, hud.rect.right - card.WIDTH - 12 - rect.width))
    hud.panel("build_bar", rect)
    for place, entry in enumerate(entries):
        slot = Rect(rect.x + 10 + place * SLOT_WIDTH, rect.y + 10, SLOT_WIDTH, HEIGHT - 20)
        held = session.tool is not None and session.tool.name == entry.name
        take = partial(_take, session, entry, held)
        Button(f"tool:{entry.name}", "", take, entry.tooltip, entry.key, Look.SLOT).draw(hud, slot)
        hud.surface.fill(theme.INK, (slot.x + 2, slot.y + 58, slot.width - 4, slot.height - 60))
        hud.icon(entry.icon, (slot.centerx, slot.y + 31), scale=1 if entry.name in kinds else 2)
        hud.text(key_name(entry.key), (slot.x + 6, slot.y + 2), Type.SMALL, theme.STRAW)
        hud.text(
            entry.label,
            (slot.centerx, slot.y + 57),
            Type.SMALL,
            theme.GOLD if held else theme.PARCHMENT,
            anchor="midtop",
        )
        cost = kinds[entry.name].cost if entry.name in kinds else {}
        for index, (ware, count) in enumerate(cost.items()):
            x = slot.centerx - 14 * len(cost) + 28 * index
            hud.icon(f"ware.{ware}", (x + 9, slot.y + 84), scale=1)
            color = theme.PINK if (ware, count) in lacking else theme.WHITE
            hud.text(str(count), (x + 18, slot.y + 84), Type.SMALL, color, anchor="midleft")
        if held:
            pygame.draw.rect(hud.surface, theme.GOLD, slot, 2)


def _take(session: Session, entry: _Entry, held: bool) -> None:
    session.hold(None if held else entry.make_tool())

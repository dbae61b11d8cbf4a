"""The five pools' efficiency, in one strip."""

from functools import partial

from pygame import Rect

from game.content.definitions import Pool
from game.model.upkeep import Tier
from game.queries import upkeep
from game.queries.alerts.alert import names_in_brief
from game.queries.upkeep import TIER_LABELS, PoolState
from game.queries.wording import counted, listed
from game.ui import theme
from game.ui.draw.badges import badge
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets.hud import Action, Hud

HEIGHT = 24
TIERS = "Wear decides it: tuned is better than nominal, and worn is worse."
# From this width a pool has room for its name.
NAMED_WIDTH = 120
_ICONS = {
    Pool.FOOD: "icon.food",
    Pool.TIMBER: "ware.log",
    Pool.METAL: "ware.iron",
    Pool.LIGHT: "icon.flame",
    Pool.DEFENCE: "icon.shield",
}


def draw_pools(hud: Hud, session: Session, rect: Rect) -> None:
    hud.box(rect, theme.INK, hud.theme.colors.button)
    hud.hotspot("pools", rect)
    width = (rect.width - 4) // len(Pool)
    for place, state in enumerate(upkeep.pools(session.sim)):
        _pool(hud, session, state, Rect(rect.x + 2 + place * width, rect.y, width, rect.height))


def _pool(hud: Hud, session: Session, state: PoolState, rect: Rect) -> None:
    mean, name = state.efficiency, state.pool.capitalize()
    trend = Tier.NOMINAL if mean is None or mean == 1 else Tier.TUNED if mean > 1 else Tier.WORN
    shown = Tier.DAMAGED if Tier.DAMAGED in state.tiers else trend
    hud.icon(_ICONS[state.pool], (rect.x + 9, rect.centery), scale=1)
    figure = "\N{EN DASH}" if mean is None else f"{mean:.0%}"
    text, ink = f"{name} {figure}" if rect.width >= NAMED_WIDTH else figure, hud.theme.of(shown).text
    right = hud.text(
        text, (rect.x + 18, rect.centery), Type.SMALL, ink if state.tiers else theme.STONE, anchor="midleft"
    ).right
    if shown is not Tier.NOMINAL:
        hud.icon(badge(shown, hud.theme), (right + 7, rect.centery), scale=1)
    counts = [counted(count, f"{TIER_LABELS[tier].lower()} building") for tier, count in state.tiers.items()]
    tooltip = f"No {state.pool} building stands yet."
    if counts:
        tooltip = f"{name} works at {figure}, from {listed(counts)}. {TIERS}"
    click: Action = partial(setattr, session, "board", Board.ORDERS)
    if state.ailing:
        tooltip += f" Click to go to {names_in_brief([each.name for each in state.ailing])}."
        click = partial(_show_next, session, [each.id for each in state.ailing])
    hud.hotspot(f"pool:{state.pool}", rect, click, tooltip)


def _show_next(session: Session, buildings: list[int]) -> None:
    last = buildings.index(session.selected) if session.selected in buildings else -1
    session.show(buildings[(last + 1) % len(buildings)])
    session.upkeep_page = True

"""A needle over the three tiers' stretches of wear."""

from pygame import Rect

from game.content.dials import Dials
from game.model.upkeep import Tier
from game.ui import theme
from game.ui.widgets.hud import Hud


def draw_wear_bar(hud: Hud, dials: Dials, wear: float, rect: Rect) -> None:
    inner = rect.inflate(-4, -4)
    hud.fill(theme.INK, rect)
    for tier, start in ((Tier.TUNED, 0), (Tier.NOMINAL, dials.tuned_threshold), (Tier.WORN, dials.worn_threshold)):
        left = inner.x + round(inner.width * start)
        hud.fill(hud.theme.of(tier).shade, (left, inner.y, inner.right - left, inner.height))
    x = inner.x + round((inner.width - 2) * wear)
    hud.fill(theme.INK, (x - 2, rect.y - 2, 6, rect.height + 4))
    hud.fill(theme.WHITE, (x, rect.y - 1, 2, rect.height + 2))

"""The tiers' badges, which differ by shape, in a theme's colours."""

from functools import cache

import pygame

from game.model.upkeep import Tier
from game.ui.draw.sprites import Sprite, sprite
from game.ui.themes import DEFAULT, Theme, theme_named


def badge(tier: Tier, theme: Theme) -> Sprite:
    """The sheet has them in the default theme's colours. A nominal building's is only for lists."""
    return sprite("icon.nominal") if tier is Tier.NOMINAL else _recoloured(sprite(f"mark.{tier}"), tier, theme)


@cache
def _recoloured(drawn: Sprite, tier: Tier, theme: Theme) -> Sprite:
    image = drawn.image.copy()
    for old, new in zip(theme_named(DEFAULT).of(tier)[:3], theme.of(tier)[:3], strict=True):
        pygame.mask.from_threshold(drawn.image, old, (1, 1, 1, 255)).to_surface(image, setcolor=new, unsetcolor=None)
    return Sprite(image, drawn.anchor)


def themed_icon(name: str, theme: Theme) -> Sprite:
    """For alerts and news, whose icon may be a tier's."""
    return badge(Tier(name), theme) if name in list(Tier) else sprite(f"icon.{name}")

"""The rows of a panel that trace a wait to its cause, and offer the remedy."""

from functools import partial

from pygame import Rect

from game.queries.why import Why
from game.ui import theme
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.remedies import remedy_button
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.card import INNER, Card

LINK_INDENT = 26


def add_why(card: Card, session: Session, why: Why) -> None:
    """A line to each link, which jumps to its place, and then the remedy."""
    texts = [link.line for link in why.links]
    last = theme.PINK if why.stuck else theme.LEAF
    colors = [*[theme.PARCHMENT] * (len(texts) - 1), last if len(texts) > 1 or why.stuck else theme.PARCHMENT]
    images = [
        lettering(text, Type.SMALL, color, INNER - LINK_INDENT - 6) for text, color in zip(texts, colors, strict=True)
    ]

    def draw(rect: Rect) -> None:
        hud, y = card.hud, rect.y + 4
        hud.box(rect, theme.INK, theme.CRIMSON if why.stuck else theme.BARK)
        for place, (link, image) in enumerate(zip(why.links, images, strict=True)):
            line = Rect(rect.x + 2, y, rect.width - 4, image.height + 3)
            if link.place is not None:
                if line.collidepoint(hud.pointer):
                    hud.fill(theme.DEEP_SLATE, line)
                hud.hotspot(f"why:{place}", line, partial(session.show, link.place), "Go there.")
            if place:
                hud.text(">", (line.x + 13, y + 10), Type.STRONG, theme.GOLD, anchor="center")
            else:
                hud.icon("icon.warning" if why.stuck else "icon.hourglass", (line.x + 13, y + 10), scale=1)
            hud.blit(image, (rect.x + LINK_INDENT, y + 1))
            y = line.bottom

    card.row(sum(image.height + 3 for image in images) + 8, draw)
    if why.remedy:
        card.buttons([remedy_button(session, why.remedy, key=Key.CONFIRM)])

"""Draws fighters again over the scene, to single some out."""

from collections.abc import Collection
from functools import cache

from game.ui.draw.figure import Figure
from game.ui.draw.sprites import Sprite, enlarged, faded, outline
from game.ui.session import Session
from game.ui.theme import Color
from game.ui.widgets.hud import Hud

DIM = (115, 110, 145)


def draw_spotlight(hud: Hud, session: Session, dimmed: Collection[int], ringed: dict[int, Color]) -> None:
    """The ringed come to the front, and the first of them foremost."""
    if session.camera.shrink > 1 or not ringed:
        return
    figures = {each.owner: each for each in session.scene.people()}
    for owner, figure in figures.items():
        if owner in dimmed:
            _draw(hud, session, figure, faded(figure.sprite, 255, DIM))
    for owner, color in reversed(ringed.items()):
        if owner in figures:
            _draw(hud, session, figures[owner], _ringed(figures[owner].sprite, color))


def _draw(hud: Hud, session: Session, figure: Figure, look: Sprite) -> None:
    """In the window's own pixels, so that it lies exactly on the scene's."""
    zoom, view, (x, y) = int(session.camera.zoom), session.camera.view, figure.position
    large = enlarged(look, zoom)
    hud.surface.blit(large.image, large.bounds.move((x - view.x) * zoom, (y - view.y) * zoom))


@cache
def _ringed(original: Sprite, color: Color) -> Sprite:
    image = outline(original, color).copy()
    image.blit(original.image, (1, 1))
    return Sprite(image, (original.anchor[0] + 1, original.anchor[1] + 1))

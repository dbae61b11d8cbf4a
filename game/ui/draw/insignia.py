"""A monster's rank, or a skull for whoever would fall, at one end of the pips."""

from collections.abc import Iterator

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.ui import theme
from game.ui.draw.elbow_room import clearest
from game.ui.draw.lineup import ON_BODY, ON_FACE, ON_PIPS, Lineup
from game.ui.session import Session
from game.ui.widgets.hud import Hud

SKULL = (22, 22)
CHEVRON, CHEVRON_PITCH = ((6, 0), (12, 5), (12, 10), (6, 5), (0, 10), (0, 5)), 6

Insignia = tuple[Pawn | Monster, Rect]


def insignia_in(session: Session, lineup: Lineup) -> Iterator[Insignia]:
    obstacles = ((list(lineup.pips.values()), ON_PIPS), (lineup.faces, ON_FACE), (lineup.bodies, ON_BODY / 4))
    for actor, *_ in lineup.standings.values():
        if isinstance(actor, Monster):
            size = (13, 5 + CHEVRON_PITCH * actor.rank) if actor.rank else None
        else:
            size = SKULL if session.command_post.damage_due(actor) >= actor.health > 0 else None
        if size:
            pips, rect = lineup.pips[actor.id], Rect((0, 0), size)
            beside = [rect.move_to(midleft=pips.midright), rect.move_to(midright=pips.midleft)]
            over = [rect.move_to(midbottom=pips.midtop), rect.move_to(midtop=pips.midbottom)]
            places = beside + over if pips.width > pips.height else over + beside
            yield actor, clearest(((place, 20 * turn) for turn, place in enumerate(places)), obstacles)


def draw_insignia(hud: Hud, actor: Pawn | Monster, rect: Rect) -> None:
    if isinstance(actor, Pawn):
        hud.icon("icon.skull", rect.center)
        return
    for stripe in reversed(range(actor.rank)):
        chevron = [Vector2(rect.x, rect.y + CHEVRON_PITCH * stripe) + corner for corner in CHEVRON]
        hud.polygon(theme.GOLD, chevron)
        hud.polygon(theme.INK, chevron, 1)

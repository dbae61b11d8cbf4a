"""The round, and who acts in what order."""

from functools import partial

from pygame import Rect

from game.model.actors import Monster
from game.model.fights import Encounter
from game.queries import fight
from game.ui import floater, theme
from game.ui.draw.actors import portrait
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud

TOP, HEIGHT = 52, 116
PITCH = 62
MOST_SHOWN = 5


def draw_turn_order(hud: Hud, session: Session, encounter: Encounter) -> None:
    rect = Rect(hud.rect.right - floater.WIDTH, TOP, floater.WIDTH - 8, HEIGHT)
    hud.panel("turn_order", rect)
    actors = fight.combatants(session.sim)
    if len(actors) > MOST_SHOWN:
        # Those who only flee give up their places first.
        actors.sort(key=lambda actor: not isinstance(actor, Monster) and actor.id not in encounter.fighters)
    hud.text(f"Round {encounter.round}", (rect.x + 17, rect.y + 10), Type.HEADING)
    note = f"and {len(actors) - MOST_SHOWN} more" if len(actors) > MOST_SHOWN else "Time is stopped"
    hud.text(note, (rect.right - 17, rect.y + 15), Type.SMALL, theme.STRAW, anchor="topright")
    for place, actor in enumerate(actors[:MOST_SHOWN]):
        frame = Rect(rect.x + 17 + place * PITCH, rect.y + 39, PITCH - 4, 48)
        acting = actor.id in encounter.fighters and not session.sim.world.crawl
        if isinstance(actor, Monster):
            fill, edge, name = (
                theme.WINE,
                theme.CRIMSON,
                session.sim.content.monsters[actor.kind].label.split()[-1].title(),
            )
        else:
            fill, edge, name = theme.DEEP_WATER, theme.SHALLOWS, actor.name
        hud.box(frame, fill, theme.GOLD if acting else edge)
        hud.icon(portrait(actor), (frame.centerx, frame.centery + 2))
        hud.text(
            name, frame.midbottom, Type.SMALL, theme.GOLD if acting else theme.PARCHMENT, anchor="midtop", fit=PITCH
        )
        tooltip = f"{actor.name}: {actor.health} health"
        hud.hotspot(f"actor:{actor.name}", frame, partial(session.look_at, actor.cell), tooltip)

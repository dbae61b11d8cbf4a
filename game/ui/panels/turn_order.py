"""The fighters to choose from, and who acts after them in what order."""

from collections import Counter
from functools import partial

from pygame import Rect

from game.content.grid import steps_apart
from game.model.actors import Monster, Pawn
from game.model.fights import Encounter
from game.queries import fight
from game.queries.alerts.alert import names_in_brief
from game.queries.wording import counted, listed
from game.ui import floater, theme
from game.ui.draw.actors import portrait
from game.ui.draw.sprites import faded
from game.ui.keys import Key
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud

TOP, HEIGHT = 52, 116
PITCH = 62
MOST_SHOWN, MOST_ABSENT = 5, 3


def below(hud: Hud) -> tuple[int, int]:
    """The top right of the room for a note, above the crawl."""
    return hud.rect.right - 12, TOP + HEIGHT + 4


def draw_turn_order(hud: Hud, session: Session, encounter: Encounter) -> None:
    rect = Rect(hud.rect.right - floater.WIDTH, TOP, floater.WIDTH - 8, HEIGHT)
    hud.panel("turn_order", rect)
    actors = [session.sim.world.actor(each) for each in encounter.others]
    if len(actors) > MOST_SHOWN:
        # The monsters matter most, and those who only flee least.
        actors.sort(key=lambda actor: (isinstance(actor, Pawn), isinstance(actor, Pawn) and not actor.fights))
    hud.text(f"Round {encounter.round}", (rect.x + 17, rect.y + 10), Type.HEADING)
    _count_the_rest(hud, session, actors[MOST_SHOWN:], (rect.right - 17, rect.y + 15))
    threats = {each.monster.id: fight.describe(session.sim, each) for each in session.command_post.threats}
    for place, actor in enumerate(actors[:MOST_SHOWN]):
        frame = Rect(rect.x + 17 + place * PITCH, rect.y + 39, PITCH - 4, 48)
        if isinstance(actor, Monster):
            name, doing = session.sim.content.monsters[actor.kind].label.split()[-1].title(), threats.get(actor.id, "")
            hud.box(frame, theme.WINE, theme.CRIMSON)
        else:
            name, doing = actor.name, _part_of(session, actor)
            hud.box(frame, theme.DEEP_WATER, theme.SHALLOWS)
        hud.icon(portrait(actor), (frame.centerx, frame.centery + 2))
        hud.text(name, frame.midbottom, Type.SMALL, theme.PARCHMENT, anchor="midtop", fit=PITCH)
        tooltip = f"{actor.name}: {actor.health} health. {doing}"
        hud.hotspot(f"actor:{actor.name}", frame, partial(session.look_at, actor.cell), tooltip)


def _count_the_rest(hud: Hud, session: Session, rest: list[Pawn | Monster], corner: tuple[int, int]) -> None:
    kinds = Counter(session.sim.content.monsters[each.kind].label.lower() for each in rest if isinstance(each, Monster))
    names = [each.name for each in rest if isinstance(each, Pawn)]
    counts = ((kinds.total(), "monster", "monsters"), (len(names), "person", "people"))
    more = ", ".join(counted(*each) for each in counts if each[0])
    words = hud.text(
        f"and {more}" if more else "These act after you", corner, Type.SMALL, theme.STRAW, anchor="topright"
    )
    unshown = [*(counted(count, kind) for kind, count in kinds.items()), *([names_in_brief(names)] if names else ())]
    hud.hotspot("more_actors", words, tooltip=f"Also acting: {listed(unshown)}." if unshown else "")


def _part_of(session: Session, pawn: Pawn) -> str:
    if fight.is_coming(session.sim, pawn):
        steps = min((steps_apart(pawn.cell, foe.cell) for foe in fight.foes(session.sim)), default=0)
        return f"Runs to the fight, from {steps} cells off, and takes your orders once near."
    return (
        "Shoots from the tower: at the worst that it can kill, or else at the weakest."
        if pawn.fights
        else "Runs for shelter."
    )


def draw_party(hud: Hud, session: Session) -> None:
    """A lone fighter needs no choosing."""
    fighters, post = fight.fighters(session.sim), session.command_post
    if len(fighters) < 2 or post.current is None:
        return
    pitch = min(PITCH, (hud.rect.width - floater.WIDTH - 44) // len(fighters))
    rect = Rect(8, TOP, pitch * len(fighters) + 22, 90)
    hud.panel("party", rect)
    for place, (pawn, turn) in enumerate(fighters):
        frame, chosen = Rect(rect.x + 13 + place * pitch, rect.y + 13, pitch - 4, 48), pawn is post.current[0]
        hud.box(frame, theme.DEEP_SLATE if turn.acted else theme.DEEP_WATER, theme.GOLD if chosen else theme.SHALLOWS)
        hud.icon(faded(portrait(pawn), 110) if turn.acted else portrait(pawn), (frame.centerx, frame.centery + 2))
        most, due = session.sim.stats_of(pawn).health, post.damage_due(pawn)
        bar = Rect(frame.x + 2, frame.bottom - 7, frame.width - 4, 5)
        for color, points in ((theme.INK, most), (theme.EMBER, pawn.health), (theme.LEAF, max(0, pawn.health - due))):
            hud.fill(color, (*bar.topleft, bar.width * points // most, bar.height))
        if due >= pawn.health:
            hud.icon("icon.skull", (frame.x + 10, frame.y + 10))
        if not turn.moved:
            hud.icon("icon.boot", (frame.right - 8, frame.y + 9), scale=1)
        hud.text(
            pawn.name,
            frame.midbottom,
            Type.SMALL,
            theme.GOLD if chosen else theme.PARCHMENT,
            anchor="midtop",
            fit=pitch,
        )
        left = " and ".join(part for part, spent in (("a move", turn.moved), ("an action", turn.acted)) if not spent)
        danger = f" Up to {due} damage is coming." * bool(due)
        danger += " The skull means that it could kill." * (due >= pawn.health)
        tooltip = f"{pawn.name}: {pawn.health} health, with {left or 'nothing'} left.{danger}"
        tooltip += f"  [{hud.key_name(Key.NEXT_FIGHTER)}]"
        hud.hotspot(f"fighter:{pawn.name}", frame, partial(_choose, session, pawn), tooltip)
    hud.hotspot("next_fighter", Rect(), partial(_choose, session, None), key=Key.NEXT_FIGHTER)


def draw_absentees(hud: Hud, session: Session) -> None:
    sim, party = session.sim, hud.rect_of("party")
    if not (missing := fight.absentees(sim)):
        return
    lines = [f"{pawn.name}: {fight.why_absent(sim, pawn)}" for pawn in missing[:MOST_ABSENT]]
    lines += [f"And {len(missing) - MOST_ABSENT} more"] * (len(missing) > MOST_ABSENT)
    rect = hud.note("\n".join(lines), (8, party.bottom + 4 if party else TOP), "topleft")
    tooltip = "The clock has stopped. Fighters who are called out and within earshot run here, and join once near."
    hud.hotspot("absentees", rect, partial(session.look_at, missing[0].cell), tooltip)


def _choose(session: Session, pawn: Pawn | None) -> None:
    session.hold(None)
    if pawn:
        session.command_post.choose(pawn)
    else:
        session.command_post.choose_next()

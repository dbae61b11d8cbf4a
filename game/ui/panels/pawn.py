"""A pawn's panel."""

from functools import partial

from pygame import Rect

from game.commands.labour import Pin, TakeOff
from game.content.definitions import Trait
from game.model.actors import Pawn
from game.queries import people, work
from game.queries.people import Hunger, Rest
from game.queries.why import why_idle
from game.queries.wording import days, listed
from game.ui import theme
from game.ui.draw.actors import portrait
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.panels.arms import arms_buttons
from game.ui.panels.garrison import draw_levels
from game.ui.panels.why_trace import add_why
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.select import SendTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import INNER, Card
from game.ui.widgets.hud import Hud

MOST_TRADES = 3
TRAIT_INDENT = 20
ARMOUR = "Arms add health. Wounds stay as deep when they are laid down, but never kill."
PROMOTION = "Work at the trade fills it, but not walking or carrying. Each rank is faster there, and is kept for good."


def fill_pawn_card(card: Card, session: Session, pawn: Pawn) -> None:
    sim = session.sim
    card.header(portrait(pawn), pawn.name, people.title_of(sim, pawn), partial(session.select, None))
    healing = f"Each night mends {sim.world.dials.rest_heals}, raid or none, and an infirmary far more."
    card.hearts(pawn.health, sim.stats_of(pawn).health, healing if pawn.warden else f"{healing} {ARMOUR}")
    card.row(22, partial(_needs, card, session, pawn))
    send, off = partial(session.hold, SendTool(pawn.name)), partial(session.send, TakeOff(pawn.name))
    card.buttons([
        Button("send", "Send to a job", send, "Opens a slot if need be, and pins them there.", Key.SEND, Look.GO),
        pin_button(session, pawn, "pin", Key.PIN),
        Button("take_off", "Take off", off, "They leave this job, and come back only if sent.", Key.TAKE_OFF,
               Look.PLAIN if pawn.task else Look.SPENT),
    ], Type.SMALL)  # fmt: skip
    _soldiering(card, session, pawn)
    for trait in map(sim.content.traits.__getitem__, pawn.traits):
        card.row(trait_height(trait, INNER), partial(draw_trait, card.hud, trait))
    for trade in sorted(pawn.experience, key=lambda each: -pawn.experience[each])[:MOST_TRADES]:
        rank = pawn.ranks.get(trade, 0)
        to_go = people.ticks_to_rank(sim, pawn, trade, rank + 1)
        next_rank, when = f"{days(to_go)} to go" * bool(to_go), people.when_promoted(sim, pawn, trade, rank + 1)
        coming = f" {sim.content.rank(trade, rank + 1).label} is next{f', {when}' * bool(when)}." if to_go else ""
        tooltip = f"{PROMOTION}{coming}"
        card.bar(
            people.progress_in(sim, pawn, trade), sim.content.rank(trade, rank).label, next_rank, theme.MOSS, tooltip
        )
    if not pawn.weapon:
        where = "the post" if people.post_of(sim, pawn) else "building"
        card.label(f"Speed at {where}", f"{people.speed_percent(sim, pawn)}%")
    card.rule()
    if (kept := sim.world.tasks.get(pawn.pinned_to or 0)) and kept.id != pawn.task:
        card.paragraph(f"Pinned to {work.name_of(kept)}, and does other work until that can go on.", small=True)
    if why := why_idle(sim, pawn):
        add_why(card, session, why)
    else:
        _doing(card, session, pawn)
    if pawn.pinned_to:
        card.paragraph(f"Pinned: {work.describe_task(sim, sim.world.tasks[pawn.pinned_to])}", theme.GOLD, small=True)


def _soldiering(card: Card, session: Session, pawn: Pawn) -> None:
    sim, colony = session.sim, session.sim.content.colony
    if pawn.warden:
        needed = next((each for each in colony.warden_levels if each > pawn.renown), pawn.renown)
        tooltip = "Each kill in the Warden's fights adds 1 or more. A full bar is a level, with a new ability."
        card.bar(pawn.renown / max(1, needed), "Renown, from kills", f"{pawn.renown}/{needed}", theme.CRIMSON, tooltip)
        if pawn.abilities:
            card.paragraph(f"Knows {listed(sim.content.abilities[each].label for each in pawn.abilities)}.", small=True)
        return
    card.buttons(arms_buttons(session, pawn), Type.SMALL, even=True)
    if pawn.weapon or pawn.level:
        card.row(15, partial(draw_levels, card.hud, pawn, "Training"))


def pin_button(session: Session, pawn: Pawn, name: str, key: Key | None = None) -> Button:
    pinned = pawn.pinned_to is not None
    look = Look.CHOSEN if pinned else Look.PLAIN if pawn.task else Look.SPENT
    tooltip = "Let them be moved again." if pinned else "Nothing will move them off this job."
    return Button(
        name, "Unpin" if pinned else "Pin", partial(session.send, Pin(pawn.name, not pinned)), tooltip, key, look
    )


def trait_height(trait: Trait, width: int) -> int:
    return lettering(trait.about, Type.SMALL, theme.PARCHMENT, width - TRAIT_INDENT).height + 17


def draw_trait(hud: Hud, trait: Trait, rect: Rect) -> None:
    hud.icon("icon.down" if trait.flaw else "icon.up", (rect.x + 8, rect.y + 9), scale=1)
    hud.text(trait.label, (rect.x + TRAIT_INDENT, rect.y - 2), Type.STRONG, theme.PINK if trait.flaw else theme.LEAF)
    hud.text(
        trait.about, (rect.x + TRAIT_INDENT, rect.y + 17), Type.SMALL, theme.PARCHMENT, wrap=rect.width - TRAIT_INDENT
    )


def _doing(card: Card, session: Session, pawn: Pawn) -> None:
    image = lettering(people.activity(session.sim, pawn), Type.BODY, theme.WHITE, INNER)

    def draw(rect: Rect) -> None:
        card.hud.blit(image, rect)
        if task := session.sim.world.tasks.get(pawn.task or 0):
            card.hud.hotspot("job", rect, partial(session.show_task, task), "Go to the job.")

    card.row(image.height, draw)


def _needs(card: Card, session: Session, pawn: Pawn, rect: Rect) -> None:
    sim, dials = session.sim, session.sim.world.dials
    hunger, rest = people.hunger_of(sim, pawn), people.rest_of(sim, pawn)
    bed = f"Sleeps in {sim.world.buildings[pawn.bed].name}." if pawn.bed else "Beds are shared out at nightfall."
    tiring = f"{dials.rough_nights_to_tire} nights without one make a person {100 - dials.tired_work_percent}% slower."
    needs = (
        (
            "food" if hunger is Hunger.FED else "hungry",
            hunger,
            "Supper is at 22:00. Hunger warns for a day, then harms.",
        ),
        ("bed", rest, "The Warden keeps watch, and needs no bed." if pawn.warden else f"{bed} {tiring}"),
    )
    for place, (icon, state, tooltip) in enumerate(needs):
        part = Rect(rect.x + place * rect.width // 2, rect.y, rect.width // 2, rect.height)
        color = theme.PARCHMENT if state in (Hunger.FED, Rest.RESTED) else theme.PINK
        card.hud.icon(f"icon.{icon}", (part.x + 13, part.centery))
        card.hud.text(state.capitalize(), (part.x + 32, part.centery), Type.BODY, color, anchor="midleft")
        card.hud.hotspot(f"need:{icon}", part, tooltip=tooltip)

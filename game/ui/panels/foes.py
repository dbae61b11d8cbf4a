"""The panels of a monster and of a barrow."""

from functools import partial

from pygame import Rect

from game.commands.defence import Hunt, Retreat, Seal
from game.model.actors import Monster
from game.model.clock import day_of
from game.model.places import Barrow
from game.queries import defence
from game.queries.marching import arrival_in_words
from game.queries.strength import hunt_in_words, outmatches, party_in_words, prospect_of_a_march
from game.ui import theme
from game.ui.draw.actors import portrait
from game.ui.draw.sprites import sprite
from game.ui.keys import Key
from game.ui.lettering import lettering
from game.ui.session import Session
from game.ui.theme import Color, Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import INNER, Card

INDENT = 48


def fill_monster_card(card: Card, session: Session, monster: Monster) -> None:
    sim, kind = session.sim, session.sim.content.monsters[monster.kind]
    stats, label = sim.stats_of(monster), defence.monster_label(sim, monster.kind, monster.rank)
    summary = f"Moves {stats.move}, hits for {stats.damage} ({stats.hit_percent}%)"
    card.header(portrait(monster), label, summary, partial(session.select, None))
    card.hearts(monster.health, stats.health)
    card.paragraph(kind.about)
    card.paragraph(kind.answer, theme.LEAF)
    card.wares(monster.loot, sim.content.wares)
    if not sim.world.encounter:
        _hunt_button(card, session, monster)


def _hunt_button(card: Card, session: Session, monster: Monster) -> None:
    sim, hunt = session.sim, Hunt(monster.name, not monster.at_large)
    refusal, tooltip = sim.check(hunt), "The Warden and every soldier who holds no tower drop their work and go."
    if monster.at_large:
        tooltip = "They set out again if it steals, drinks or breaks anything."
    label, look = ("Call the fighters off", Look.PLAIN) if monster.at_large else ("Send the fighters", Look.GO)
    card.buttons([Button("hunt", label, partial(session.send, hunt), tooltip, look=Look.SPENT if refusal else look)])
    card.paragraph(refusal.reason if refusal else hunt_in_words(sim, monster), theme.STRAW, small=True)


def fill_barrow_card(card: Card, session: Session, barrow: Barrow) -> None:
    sim, relic = session.sim, defence.relic_of(session.sim, barrow)
    where = f"{'Sealed, to' if barrow.sealed else 'To'} the {defence.direction_of(sim, barrow)}"
    card.header(
        sprite("icon.seal" if barrow.sealed else "icon.barrow"), barrow.name, where, partial(session.select, None)
    )
    if not barrow.sealed:
        _seal_button(card, session, barrow)
    if relic:
        _entry(
            card,
            f"icon.{relic}",
            f"Relic: {sim.content.relics[relic].label}",
            sim.content.relics[relic].about,
            theme.VIOLET,
        )
    if barrow.sealed:
        return
    others = any(not each.sealed and each is not barrow for each in sim.world.barrows.values())
    growth = " Sealing another barrow adds to them." * bool(others and sim.world.scenario.raids.guardians_per_seal)
    guardians = defence.band_in_words(sim, defence.guardians_of(sim, barrow))
    card.paragraph(f"Guardians: {guardians}.{growth}", theme.PINK, small=True)
    if (raid := defence.next_raid(sim)) and raid.barrow is barrow:
        when = "tonight" if raid.day == day_of(sim.world.tick) else f"on day {raid.day}"
        others = any(each is not barrow and not each.sealed for each in sim.world.barrows.values())
        opens = f"It opens {when} at 22:00, for {defence.band_in_words(sim, raid.kinds, raid.day)}."
        card.paragraph(opens + " Sealing it only passes that raid to another barrow." * others, theme.GOLD, small=True)
    if hardening := defence.hardening_in_words(sim):
        card.paragraph(hardening, theme.STRAW, small=True)
    card.rule()
    for name in dict.fromkeys(filter(None, (barrow.monster, *defence.kinds_sent(sim, barrow)))):
        kind = sim.content.monsters[name]
        _entry(card, f"{name}.portrait", kind.label, f"{kind.about} {kind.answer}", theme.WHITE)


def _seal_button(card: Card, session: Session, barrow: Barrow) -> None:
    sim, sortie = session.sim, session.sim.world.sortie
    if sortie and sortie.barrow == barrow.id:
        back = partial(session.send, Retreat())
        card.buttons([Button("retreat", "Call the march off", back, "The stone is kept.", Key.DELETE, Look.DANGER)])
        card.paragraph(arrival_in_words(sim, barrow) or "Its guardians are awake.", theme.STRAW, small=True)
        return
    refusal, party = sim.check(Seal(barrow.name)), defence.marching_party(sim)
    tooltip = "The Warden takes an emberstone, and every soldier who holds no tower. Its raids will end."
    march = partial(session.send, Seal(barrow.name))
    rash = outmatches(sim, defence.guardians_of(sim, barrow), party)
    look = Look.SPENT if refusal else Look.DANGER if rash else Look.GO
    card.buttons([Button("seal", "March to seal it", march, tooltip, Key.MARCH, look)])
    ready = party_in_words(sim, party)
    odds = prospect_of_a_march(sim, defence.guardians_of(sim, barrow), party)
    words = f"{refusal.reason} {odds}" if refusal else f"{ready} {odds} {arrival_in_words(sim, barrow)}"
    card.paragraph(words.strip(), theme.STRAW, small=True)


def _entry(card: Card, picture: str, title: str, text: str, ink: Color) -> None:
    image = lettering(text, Type.SMALL, theme.PARCHMENT, INNER - INDENT)

    def draw(rect: Rect) -> None:
        card.hud.icon(picture, (rect.x + 20, rect.y + 20))
        card.hud.text(title, (rect.x + INDENT, rect.y - 2), Type.STRONG, ink)
        card.hud.blit(image, (rect.x + INDENT, rect.y + 17))

    card.row(max(40, image.height + 17), draw)

"""The fighter's health and actions."""

from functools import partial

import pygame
from pygame import Rect

from game.commands.fighting import EndTurn, Guard, Strike
from game.model.actors import Pawn
from game.queries import fight
from game.ui import floater, theme
from game.ui.draw.actors import portrait
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tools.fight import FightTool
from game.ui.widgets.button import Button, Look
from game.ui.widgets.card import draw_hearts
from game.ui.widgets.hud import Action, Hud

HEIGHT = 76
BUTTON_WIDTH = 114
FIGHTER_WIDTH = 236


def draw_fight_bar(hud: Hud, session: Session, open_log: Action) -> None:
    _draw_crawl_controls(hud, session, open_log)
    if (current := fight.current_fighter(session.sim)) is None:
        return
    fighter, stats, buttons = current[0], session.sim.stats_of(current[0]), _actions(session)
    rect = Rect(0, hud.rect.bottom - HEIGHT - 4, FIGHTER_WIDTH + len(buttons) * (BUTTON_WIDTH + 2) + 10, HEIGHT)
    rect.centerx = hud.rect.centerx
    hud.panel("fight_bar", rect)
    hud.box(face := Rect(rect.x + 13, rect.y + 13, 50, 50), theme.DEEP_WATER, theme.GOLD)
    hud.icon(portrait(fighter), (face.centerx, face.centery + 3))
    hud.text(fighter.name, (face.right + 10, rect.y + 12), Type.HEADING, fit=100)
    hud.text(
        f"{fighter.health}/{stats.health}",
        (rect.x + FIGHTER_WIDTH - 10, rect.y + 16),
        Type.STRONG,
        theme.STRAW,
        anchor="topright",
    )
    draw_hearts(hud, Rect(face.right + 8, rect.y + 42, FIGHTER_WIDTH - 84, 18), fighter.health, stats.health)
    for place, button in enumerate(buttons):
        button.draw(hud, Rect(rect.x + FIGHTER_WIDTH + place * (BUTTON_WIDTH + 2), rect.y + 12, BUTTON_WIDTH, 52))


def _actions(session: Session) -> list[Button]:
    current = fight.current_fighter(session.sim)
    assert current is not None
    fighter, turn = current
    stats, telling = session.sim.stats_of(fighter), bool(session.sim.world.crawl)
    aiming = session.tool is not None

    def look(spent: bool, otherwise: Look = Look.PLAIN) -> Look:
        return Look.SPENT if spent or telling else otherwise

    def toggle_auto() -> None:
        session.auto_fight = not session.auto_fight

    auto = session.auto_fight
    return [
        Button("move", "Move", partial(_move, session), "Click a marked cell. One move and one action make a turn.",
               pygame.K_1, look(turn.moved, Look.PLAIN if aiming else Look.CHOSEN), "icon.boot", f"{stats.move} cells"),
        Button("strike", "Strike", partial(_strike, session, fighter), "Or click a monster, to close in and strike.",
               pygame.K_2, look(turn.acted, Look.CHOSEN if aiming else Look.PLAIN), "icon.sword",
               f"{stats.damage} damage"),
        Button("guard", "Guard", partial(session.send, Guard(fighter.name)), "Weakens every blow until your next turn.",
               pygame.K_3, look(turn.acted), "icon.shield", f"Blocks {fight.GUARD_BLOCKS}"),
        Button("auto", "Auto", toggle_auto, "The Warden fights the rest of this fight alone.",
               pygame.K_4, Look.CHOSEN if auto else Look.PLAIN, "icon.auto", "On" if auto else "Off"),
        Button("end_turn", "End turn", partial(session.send, EndTurn()), "The monsters act once the tale is told.",
               pygame.K_SPACE, look(False, Look.GO), "icon.hourglass", "Space"),
    ]  # fmt: skip


def _move(session: Session) -> None:
    session.hold(None)
    if refusal := session.sim.check(EndTurn()):
        session.notices.refuse(refusal.reason)


def _strike(session: Session, fighter: Pawn) -> None:
    """With one foe in reach there is nothing to aim at."""
    foes = fight.foes(session.sim)
    in_reach = [foe for foe in foes if fight.can_strike(session.sim, fighter.cell, foe)]
    encounter = session.sim.world.encounter
    unable = session.sim.world.crawl or (encounter and encounter.fighters[fighter.id].acted)
    if len(in_reach) == 1 or (unable and foes):
        session.send(Strike(fighter.name, (in_reach or foes)[0].name))
    else:
        session.hold(FightTool(aiming=True))


def _draw_crawl_controls(hud: Hud, session: Session, open_log: Action) -> None:
    x, y = hud.rect.right - floater.WIDTH + 10, hud.rect.bottom - HEIGHT - 40
    if session.sim.world.crawl:
        hud.text("Monsters wait until the tale is told", (x, y + 14), Type.SMALL, theme.PALE_STONE, anchor="midleft")
    look = Look.PLAIN if session.sim.world.crawl else Look.SPENT
    hurry = Button("hurry", "Hurry", session.drain_crawl, "Tell the rest at once.", pygame.K_RETURN, look)
    hurry.draw(hud, Rect(hud.rect.right - 116, y, 58, 28), Type.SMALL)
    log = Button("log", "Log", open_log, "Reread every line.", pygame.K_l)
    log.draw(hud, Rect(hud.rect.right - 55, y, 46, 28), Type.SMALL)

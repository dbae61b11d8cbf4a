"""All that is drawn over a fight. Each mark has one place on its owner's cell, and no arrow goes over a plate."""

import pygame
from pygame import Vector2

from game.model.actors import Monster, Pawn
from game.queries import fight
from game.ui import theme
from game.ui.camera import TILE
from game.ui.draw.health_pips import draw_health
from game.ui.draw.insignia import draw_insignia
from game.ui.draw.intent_layout import Arrow, arrows_of
from game.ui.draw.intents import draw_arrow, draw_chip, draw_doomed_ground
from game.ui.draw.lineup import Standing, standings
from game.ui.draw.spotlight import DIM, draw_spotlight
from game.ui.lettering import lettering
from game.ui.session import Session
from game.ui.theme import Color, Type
from game.ui.widgets.hud import Hud

# In the art's pixels. Any further, and a number would be on the cell behind.
NUMBER_RISE = 5


class FightMarks:
    def __init__(self, session: Session) -> None:
        self._session = session
        # As last drawn.
        self.standings: dict[int, Standing] = {}
        self.arrows: list[Arrow] = []

    def draw(self, hud: Hud, pointed_at: Pawn | Monster | None) -> None:
        self.standings, self.arrows = standings(self._session), []
        if self.standings:
            self._draw_fight(hud, pointed_at)
        self._draw_numbers(hud)

    def _draw_fight(self, hud: Hud, pointed_at: Pawn | Monster | None) -> None:
        session, post = self._session, self._session.command_post
        telling = bool(session.sim.world.crawl) or session.scene.motions.anyone_walking
        # The keyboard's cursor rests on whoever has the orders.
        resting = hud.keyed and post.current and pointed_at is post.current[0]
        chosen = pointed_at.id if pointed_at and not (telling or resting or post.automatic) else None
        ringed = self._concerned_with(chosen) if chosen else self._told_of() if session.sim.world.crawl else {}
        dimmed = self.standings.keys() - ringed.keys() if ringed else set()
        in_command = post.current[0].id if post.current and not (telling or post.automatic) else None
        if in_command and isinstance(pointed_at, Monster):
            # They would be the one to strike it.
            dimmed.discard(in_command)
        gilded = in_command if len(fight.fighters(session.sim)) > 1 and in_command not in dimmed else None
        if gilded:
            ringed.setdefault(gilded, theme.GOLD)
        draw_spotlight(hud, session, dimmed, ringed)
        draw_doomed_ground(hud, session)
        self.arrows = [] if telling or post.automatic else arrows_of(session, self.standings, chosen)
        for arrow in self.arrows:
            draw_arrow(hud, arrow)
        threats = {each.monster.id: each for each in post.threats}
        for actor, _, _, _, bar, chip in self.standings.values():
            draw_insignia(hud, session, actor, bar)
            draw_health(hud, session, actor, bar)
            if actor.id == gilded:
                hud.rectangle(theme.GOLD, bar.inflate(4, 4), 2)
            if chip:
                draw_chip(hud, session, threats.get(actor.id), chip)
            for rect in filter(None, (bar, chip)) if actor.id in dimmed else ():
                hud.fill(DIM, rect.clip(hud.rect), pygame.BLEND_RGB_MULT)
            hud.lettered.append(bar)

    def _concerned_with(self, chosen: int) -> dict[int, Color]:
        """They themselves, whom they mean to strike, and who means to strike them."""
        blows = [(each.monster.id, each.intent.target or 0) for each in self._session.command_post.threats]
        others = (each for blow in blows if chosen in blow for each in blow if each != chosen)
        return {chosen: theme.WHITE} | dict.fromkeys(others, theme.CRIMSON)

    def _told_of(self) -> dict[int, Color]:
        """Whoever the crawl's line is about."""
        teller, ids = self._session.teller, {each.actor.name: each.actor.id for each in self.standings.values()}
        parts = ((teller.actor, theme.WHITE), (teller.target, theme.CRIMSON))
        return {ids[name]: color for name, color in parts if name in ids}

    def _draw_numbers(self, hud: Hud) -> None:
        """Wounds and cures."""
        camera, motions = self._session.camera, self._session.scene.motions
        near = camera.view.inflate(4 * TILE, 4 * TILE)
        for number in (each for each in motions.numbers if near.collidepoint(each.position)):
            words = lettering(number.text, Type.TITLE, number.color, 0, True)
            x, y = camera.to_window(Vector2(0, -NUMBER_RISE * min(motions.rise_of(number), 1)) + number.position)
            hud.blit(words, (x - words.width // 2, y - words.height // 2))

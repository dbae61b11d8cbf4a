"""All that is drawn over a fight. Nothing goes over the pips, and the chips keep off faces."""

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.ui.camera import TILE
from game.ui.draw.elbow_room import covered
from game.ui.draw.health_pips import draw_health
from game.ui.draw.insignia import Insignia, draw_insignia, insignia_in
from game.ui.draw.intent_layout import Sign, signs_of
from game.ui.draw.intents import draw_arrow, draw_chip, draw_doomed_ground, draw_tether
from game.ui.draw.lineup import Lineup, standings
from game.ui.latest import Latest
from game.ui.lettering import lettering
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud


class FightMarks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._lineup: Latest[Lineup] = Latest()
        self._insignia: Latest[list[Insignia]] = Latest()
        self._signs: Latest[list[Sign]] = Latest()
        # As last drawn.
        self.lineup = Lineup([], 1)
        self.signs: list[Sign] = []

    def draw(self, hud: Hud, pointed_at: Pawn | Monster | None) -> None:
        session, camera, motions = self._session, self._session.camera, self._session.scene.motions
        if not session.sim.world.encounter:
            self.lineup, self.signs = self._lineup.get(None, lambda: Lineup([], 1)), []
            self._draw_numbers(hud)
            return
        key = (session.sim.revision, camera.view, camera.unit_zoom, motions.anyone_walking and motions.now)
        self.lineup = lineup = self._lineup.get(key, lambda: Lineup(standings(session), camera.unit_zoom))
        post, self.signs = session.command_post, []
        outlook = (lineup, post.supposing, post.current and post.current[0].id)
        insignia = self._insignia.get(outlook, lambda: list(insignia_in(session, lineup)))
        if not motions.anyone_walking:
            self.signs = self._signs.get(
                (outlook, pointed_at and pointed_at.id),
                lambda: signs_of(session, lineup, [rect for _, rect in insignia], pointed_at),
            )
            draw_doomed_ground(hud, session)
        for sign in self.signs:
            draw_arrow(hud, sign)
            draw_tether(hud, sign)
        for actor, rect in insignia:
            draw_insignia(hud, actor, rect)
        for sign in self.signs:
            draw_chip(hud, session, sign)
        self._draw_numbers(hud)
        for each in lineup.standings.values():
            draw_health(hud, session, each.actor, lineup.pips[each.actor.id])
        hud.lettered += lineup.pips.values()

    def _draw_numbers(self, hud: Hud) -> None:
        """Wounds and cures, which rise on whichever side has fewer pips."""
        camera, motions = self._session.camera, self._session.scene.motions
        near, pips = camera.view.inflate(4 * TILE, 4 * TILE), list(self.lineup.pips.values())
        for number in (each for each in motions.numbers if near.collidepoint(each.position)):
            words = lettering(number.text, Type.TITLE, number.color, 0, True)
            rect, rise = Rect(0, 0, words.width, words.height), motions.rise_of(number)
            ways = [
                [rect.move_to(center=camera.to_window(Vector2(number.position) + at)) for at in ends]
                for across in (10, -10, 17, -17)
                for ends in [(Vector2(across, 2), Vector2(1.3 * across, -6))]
            ]
            start, end = min(ways, key=lambda way: covered(way[0].union(way[1]).inflate(0, -12), pips))
            x, y = Vector2(start.topleft).lerp(end.topleft, min(rise, 1))
            hud.blit(words, (round(x), round(y)))

"""All that is drawn over a fight. Nothing goes over the pips, and the chips keep off faces."""

from functools import partial

from pygame import Rect, Vector2

from game.model.actors import Monster, Pawn
from game.queries import fight
from game.simulation import Simulation
from game.ui.camera import TILE
from game.ui.draw.actors import position_of
from game.ui.draw.elbow_room import covered
from game.ui.draw.health_pips import draw_health
from game.ui.draw.insignia import Insignia, draw_insignia, insignia_in
from game.ui.draw.intent_layout import Sign, signs_of, worth_an_arrow
from game.ui.draw.intents import draw_arrow, draw_chip, draw_doomed_ground, draw_tether
from game.ui.draw.lineup import Lineup, Standing, standings
from game.ui.latest import Latest
from game.ui.lettering import lettering
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.hud import Hud


class FightMarks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._cells: Latest[object] = Latest()
        self._stands: object = None
        # Where the corner of the world was in the window.
        self._corner = (0, 0)
        self._insignia_for: object = None
        self._signs_for: object = None
        # As last drawn.
        self.lineup = Lineup([], 1)
        self.insignia: list[Insignia] = []
        self.signs: list[Sign] = []

    def draw(self, hud: Hud, pointed_at: Pawn | Monster | None) -> None:
        session = self._session
        if not session.sim.world.encounter:
            if self.lineup.pips:
                self.lineup, self.insignia, self.signs, self._stands = Lineup([], 1), [], [], None
            self._draw_numbers(hud)
            return
        self._follow_camera()
        self._line_up()
        if not session.scene.motions.anyone_walking:
            self._draw_intents(hud, pointed_at)
        self._draw_numbers(hud)
        for each in self.lineup.standings.values():
            pips = self.lineup.pips[each.actor.id].move(self._still_to_walk(each))
            draw_health(hud, session, each.actor, pips)
            hud.lettered.append(pips)

    def _follow_camera(self) -> None:
        """Moving it all is far quicker than laying it out again."""
        was, self._corner = self._corner, self._session.camera.to_window((0, 0))
        if shift := Vector2(self._corner) - was:
            self.lineup.move(shift)
            for rect in (*(rect for _, rect in self.insignia), *(sign.chip for sign in self.signs if sign.chip)):
                rect.move_ip(shift)
            for point in (each for sign in self.signs for each in (*sign.arc, *sign.tether)):
                point.update(point + shift)

    def _line_up(self) -> None:
        """Again, if anyone has moved, come or gone."""
        sim, zoom = self._session.sim, self._session.camera.unit_zoom
        stands = zoom, self._cells.get(sim.revision, partial(_who_stands_where, sim))
        if stands != self._stands:
            self._stands, self.lineup = stands, Lineup(standings(self._session), zoom)

    def _still_to_walk(self, standing: Standing) -> Vector2:
        actor, session, motions = standing.actor, self._session, self._session.scene.motions
        if actor.name in motions.acts:
            walking = motions.pose(actor.name).motion == "walk"
        else:
            walking = session.drawn_tick < actor.step_ends
        if standing.on_tower or not walking:
            return Vector2()
        return session.camera.to_window(position_of(actor, motions, session.drawn_tick)) - standing.feet

    def _draw_intents(self, hud: Hud, pointed_at: Pawn | Monster | None) -> None:
        session, post, lineup = self._session, self._session.command_post, self.lineup
        if (outlook := (lineup, session.sim.revision, post.supposing, post.threats)) != self._insignia_for:
            self._insignia_for, self.insignia = outlook, list(insignia_in(session, lineup))
        asked = (lineup, post.threats, [each.id for each, _ in self.insignia], worth_an_arrow(session, pointed_at))
        if asked != self._signs_for:
            self._signs_for, self.signs = asked, signs_of(session, lineup, [r for _, r in self.insignia], asked[-1])
        draw_doomed_ground(hud, session)
        for sign in self.signs:
            draw_arrow(hud, sign)
            draw_tether(hud, sign)
        for actor, rect in self.insignia:
            draw_insignia(hud, actor, rect)
        for sign in self.signs:
            draw_chip(hud, session, sign)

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


def _who_stands_where(sim: Simulation) -> object:
    everyone = fight.combatants(sim)
    return [(each.id, each.cell, sim.stats_of(each).health, not fight.tower_of(sim, each)) for each in everyone]

"""Draws the tutorial's step: its card, and a ring and an arrow on what it means."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect, Vector2

from game.content.grid import Area
from game.ui import theme
from game.ui.camera import Point, area_rect
from game.ui.draw.elbow_room import covered
from game.ui.draw.overlays import round_actor
from game.ui.lettering import lettering
from game.ui.panels import boards
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.tutorial.step import BRISK, Step
from game.ui.tutorial.tutor import Tutor
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

WIDTH, PADDING = 368, 14
# Pointing down, from its tip.
ARROW = ((0, 0), (15, -17), (6, -17), (6, -33), (-6, -33), (-6, -17), (-15, -17))
ARROWHEAD = (*ARROW[:2], ARROW[-1])
GAP, BOB_PIXELS, BOBS_PER_SECOND = 7, 7, 1.2
SMALL_ARROW = 0.6


class _Arrow(NamedTuple):
    tip: Point | Vector2
    turn: int
    size: float
    shape: tuple[Point, ...] = ARROW

    def corners(self, gap: float) -> list[Vector2]:
        return [Vector2(x, y - gap).rotate(self.turn) * self.size + self.tip for x, y in self.shape]

    @property
    def swept(self) -> Rect:
        """All that it covers as it bobs."""
        first, *rest = (Rect(each, (1, 1)) for each in (*self.corners(GAP), *self.corners(GAP + BOB_PIXELS)))
        return first.unionall(rest).inflate(2, 2)


class Guide:
    def __init__(self, session: Session, colony: str) -> None:
        self._session, self._tutor = session, Tutor(session, colony)
        self.step: Step | None = None
        # In the window, as last drawn.
        self.pointing_at: Rect | None = None
        # The last step that asked for anything, which outlasts the telling of what came of it.
        self._asked: Step | None = None
        self._stopped_for: str | None = None
        # The clock is stopped for a lesson, and starts again after it.
        self._holding = False
        self._seconds = 0.0
        self._brought_into_view: Area | int | None = None
        if session.sim.world.tick == 0 and self._tutor.step(0):
            # So that a slow reader does not lose the first day.
            session.pace.paused = True

    def update(self, seconds: float, pointer: Point | None) -> None:
        self._seconds += seconds
        self._tutor.watch(pointer, self._asked)

    def draw(self, hud: Hud) -> None:
        """After the controls, so that it can find them."""
        session = self._session
        self.step, self.pointing_at = self._tutor.step(hud.inputs), None
        self._mind_the_clock(self.step)
        if self.step is None:
            return
        self._asked = self.step if self.step.task else self._asked
        if session.board:
            self._point(hud, hud.rect_of("close_board"))
            return
        card, target = self._draw_card(hud, self.step), self.step.target
        if reading := hud.rect_of(self.step.reading):
            _ring(hud, reading, theme.CYAN)
        if isinstance(target, Area | int):
            self._point(hud, self._on_map(hud, target, card))
        elif target:
            # In a low window the panel's last rows have to be scrolled to.
            self._point(hud, hud.rect_of(target) or hud.rect_of("more"))

    def _mind_the_clock(self, step: Step | None) -> None:
        """Or the moment that a lesson is about would be gone before it had been read."""
        session, pace = self._session, self._session.pace
        stopping = step.title if step and step.stops_clock else None
        if stopping != self._stopped_for:
            if stopping or self._holding:
                pace.paused, self._holding = bool(stopping), bool(stopping)
            self._stopped_for = stopping
        # Once the player has started the clock, it is theirs.
        self._holding &= pace.paused
        session.unhurried = bool(step and step.target not in (None, BRISK) and not session.sim.world.encounter)
        # After a lesson that stops the clock, it goes on at the player's own speed.
        if step and session.unhurried and not step.stops_clock and (not self._asked or self._asked.title != step.title):
            pace.slow_down()

    def _skip(self) -> None:
        self._tutor.skip()
        self._session.pace.paused &= self._session.sim.world.tick > 0

    def _draw_card(self, hud: Hud, step: Step) -> Rect:
        fighting = self._session.sim.world.encounter is not None
        waiting = " The clock waits for you." * self._holding
        why = lettering(step.why, Type.BODY, theme.INK, WIDTH - 2 * PADDING)
        task = lettering(step.task + waiting, Type.STRONG, theme.WINE, WIDTH - 2 * PADDING)
        left = max(hud.rect.centerx - WIDTH // 2, boards.TABS.right + 8)
        above = hud.rect_of("party") or Rect(0, 0, 0, boards.TABS.y - 2)
        corner = (boards.TABS.x, above.bottom + 4) if fighting else (left, boards.TABS.y + 2)
        rect = Rect(corner, (WIDTH, 50 + why.height + (task.height + 4) * bool(step.task)))
        hud.box(rect, theme.GOLD)
        hud.box(rect.inflate(-8, -8), theme.PARCHMENT, theme.OAK)
        hud.hotspot("tutorial", rect)
        hud.text(step.title, (rect.x + PADDING, rect.y + 10), Type.HEADING, theme.INK)
        hud.blit(why, (rect.x + PADDING, rect.y + 38))
        hud.blit(task, (rect.x + PADDING, rect.y + 42 + why.height))
        skip = Button("skip_tutorial", "Skip tutorial", self._skip, "Play the rest of this game without it.")
        skip.draw(hud, Rect(rect.right - 102, rect.y + 11, 90, 22), Type.SMALL)
        return rect

    def _on_map(self, hud: Hud, place: Area | int, card: Rect) -> Rect:
        """A place that is out of sight is brought into view once. After that the player has to ask."""
        camera = self._session.camera
        bounds = area_rect(place) if isinstance(place, Area) else round_actor(self._session, place)
        rect, middle = camera.rect_in_window(bounds), Vector2(bounds.center)
        hidden = not hud.rect.contains(rect) or any(spot.rect.colliderect(rect) for spot in hud.hotspots)
        if place != self._brought_into_view and not self._session.sim.world.encounter:
            self._brought_into_view = place
            if hidden:
                camera.bring_into_view(middle)
        if hud.rect.collidepoint(rect.center) and not hud.hotspot_at(rect.center):
            return rect
        show = Button("show_me", "Show me where", lambda: camera.glide_to(middle), "Move the view there.", look=Look.GO)
        show.draw(hud, button := Rect(card.x, card.bottom + 2, 130, 28))
        return button

    def _point(self, hud: Hud, rect: Rect | None) -> None:
        self.pointing_at = rect
        if rect is None:
            return
        _ring(hud, rect, theme.GOLD)
        gap = GAP + BOB_PIXELS * abs(math.sin(math.pi * BOBS_PER_SECOND * self._seconds))
        points = _clearest_arrow(hud, rect).corners(gap)
        hud.polygon(theme.GOLD, points)
        hud.polygon(theme.INK, points, 3)


def _clearest_arrow(hud: Hud, rect: Rect) -> _Arrow:
    """The first that hides no words, and if it can be helped no other control."""
    controls = [spot.rect for spot in hud.hotspots if spot.tooltip and not spot.rect.colliderect(rect.inflate(-4, -4))]

    def harm(arrow: _Arrow) -> tuple[bool, int, bool]:
        swept = arrow.swept
        return not hud.rect.contains(swept), covered(swept, hud.lettered), swept.collidelist(controls) >= 0

    return min(_arrows_at(hud, rect), key=harm)


def _arrows_at(hud: Hud, rect: Rect) -> Iterator[_Arrow]:
    """The likeliest first."""
    sides = {0: rect.midtop, 180: rect.midbottom, -90: rect.midleft, 90: rect.midright}
    spot = hud.hotspot_at(rect.center)
    if spot and spot.name in ("open_slot", "remedy"):
        usual = -90
    elif spot and rect.left < boards.TABS.right and boards.POOLS.bottom < rect.top < hud.rect.centery:
        usual = 90
    else:
        usual = 180 if rect.top < hud.rect.centery and (spot or rect.top < hud.rect.height // 3) else 0
    for size in (1, SMALL_ARROW):
        for turn in sorted(sides, key=lambda turn: turn != usual):
            yield _Arrow(sides[turn], turn, size)
    # A building in the bar is hemmed in by labels, so it is pointed at from above the tabs.
    if (bar := hud.rect_of("build_bar")) and bar.contains(rect):
        yield _Arrow((rect.centerx, bar.top + GAP), 0, 1)
    for turn, tip in sides.items():
        yield _Arrow(tip, turn, SMALL_ARROW, ARROWHEAD)
        # Astride the ring.
        for overlap in (3, 10):
            yield _Arrow(Vector2(0, overlap).rotate(turn) + tip, turn, SMALL_ARROW, ARROWHEAD)


def _ring(hud: Hud, rect: Rect, color: theme.Color) -> None:
    hud.rectangle(theme.INK, rect.inflate(12, 12), 7, radius=6)
    hud.rectangle(color, rect.inflate(8, 8), 3, radius=4)

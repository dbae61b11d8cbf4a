"""The arrow keys move the pointer and Enter clicks, so that whatever the mouse can do, the keyboard can."""

import pygame
from pygame import Event, Vector2

from game.ui import theme
from game.ui.keys import Key
from game.ui.screens.screen import Screen
from game.ui.widgets.hud import Hotspot, Hud

ARROWS = {Key.UP: (0, -1), Key.DOWN: (0, 1), Key.LEFT: (-1, 0), Key.RIGHT: (1, 0)}
SHIFT_KEYS = {pygame.K_LSHIFT, pygame.K_RSHIFT}
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.3, 0.05
# A control straight ahead is preferred to a nearer one off to the side.
SIDEWAYS_COST, ABREAST_COST = 3, 100


class KeyboardPointer:
    def __init__(self) -> None:
        self._held: set[int] = set()
        # Each by the key that is being held for it.
        self._steps: dict[int, tuple[int, int]] = {}
        self._pressing: int | None = None
        self._repeat_in = 0.0

    def translate(self, event: Event, hud: Hud, screen: Screen) -> Event | None:
        """The event to handle in its place, if any. Holding Enter while moving is a drag."""
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            hud.keyed = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._steps.clear()
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._steps.pop(event.key, None)
            if event.key == self._pressing:
                self._pressing = None
                return Event(pygame.MOUSEBUTTONUP, pos=hud.pixel_in(hud.pointer), button=pygame.BUTTON_LEFT)
        elif event.type == pygame.KEYDOWN:
            self._held.add(event.key)
            pressed = () if screen.takes_any_key else hud.pressed(event)
            if step := next((ARROWS[key] for key in pressed if key in ARROWS), None):
                self._steps[event.key], self._repeat_in = step, FIRST_REPEAT_SECONDS
                self._move(step, hud, screen)
                return None
            spot = hud.hotspot_at(hud.pointer)
            if Key.CONFIRM in pressed and hud.keyed and (spot.action if spot else screen.takes_clicks):
                self._pressing = event.key
                return Event(pygame.MOUSEBUTTONDOWN, pos=hud.pixel_in(hud.pointer), button=pygame.BUTTON_LEFT)
        return event

    def update(self, seconds: float, hud: Hud, screen: Screen) -> None:
        self._repeat_in -= seconds
        for step in self._steps.values() if self._repeat_in <= 0 and not self._held & SHIFT_KEYS else ():
            self._repeat_in = REPEAT_SECONDS
            screen.step_cursor(step, hud)

    def draw(self, hud: Hud) -> None:
        """On the map, the screen draws its own cursor."""
        if hud.keyed and (spot := hud.hotspot_at(hud.pointer)) and spot.action:
            hud.rectangle(theme.INK, spot.rect.inflate(6, 6), 4)
            hud.rectangle(theme.WHITE, spot.rect.inflate(4, 4), 2)

    def _move(self, step: tuple[int, int], hud: Hud, screen: Screen) -> None:
        to_a_control = bool(self._held & SHIFT_KEYS) or not screen.step_cursor(step, hud)
        if to_a_control and (spot := _next_control(hud, Vector2(hud.pointer_or_middle), Vector2(step))):
            screen.drop_cursor()
            hud.pointer = spot.rect.center
        hud.keyed, hud.inputs = True, hud.inputs + 1


def _next_control(hud: Hud, start: Vector2, heading: Vector2) -> Hotspot | None:
    def cost(spot: Hotspot) -> float:
        nearest = Vector2(pygame.Rect(start, (0, 0)).clamp(spot.rect).topleft) - start
        # One in the next row, whose middle only happens to lie a little ahead, loses to a neighbour in this row.
        abreast = ABREAST_COST * (nearest.dot(heading) <= 0)
        return (spot.rect.center - start).dot(heading) + SIDEWAYS_COST * abs(nearest.cross(heading)) + abreast

    clickable = (spot for spot in hud.hotspots if spot.action and hud.hotspot_at(spot.rect.center) is spot)
    ahead = (
        spot
        for spot in clickable
        if (spot.rect.center - start).dot(heading) > 0 and spot is not hud.hotspot_at(hud.pointer)
    )
    return min(ahead, key=cost, default=None)

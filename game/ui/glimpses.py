"""What a save keeps of the window: where the player was looking, and a small picture of it."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.content.errors import BadInputError
from game.storage.packing import unpack
from game.storage.records import PICTURE_SIZE, View
from game.storage.saves import Glimpse
from game.ui.camera import ZOOMS
from game.ui.pace import SPEEDS
from game.ui.session import Board, Lens, Session

PICTURE_BYTES = 3 * PICTURE_SIZE[0] * PICTURE_SIZE[1]
# The picture shows the middle of the view, at half the art's size.
FRAMED = Rect(0, 0, 2 * PICTURE_SIZE[0], 2 * PICTURE_SIZE[1])


def view_of(session: Session) -> View:
    centre, zoom = session.fight_camera.usual_view
    return View(
        centre=(round(centre.x), round(centre.y)),
        zoom=math.ceil(zoom),
        speed=session.pace.speed,
        selected=session.selected,
        board=session.board,
        lenses=tuple(sorted(session.lenses)),
        auto_fight=session.command_post.auto_fight,
        watched_wares=session.watched_wares,
    )


def take_up(session: Session, view: View) -> None:
    """A game that is in the middle of a fight is shown so, with the last lines of its crawl."""
    world, camera, selected = session.sim.world, session.camera, view.selected
    camera.zoom = view.zoom if view.zoom in ZOOMS else camera.zoom
    camera.centre = Vector2(view.centre or camera.centre)
    session.pace.speed = view.speed if view.speed in SPEEDS else SPEEDS[0]
    session.lenses = {lens for lens in Lens if lens in view.lenses}
    session.watched_wares = tuple(ware for ware in view.watched_wares if ware in session.sim.content.wares)
    if world.encounter:
        session.join_fight()
        session.command_post.auto_fight = view.auto_fight
        return
    session.board = next((board for board in Board if board == view.board), None)
    if not isinstance(selected, tuple) or world.bounds.holds(selected):
        session.select(selected)


def glimpse_of(session: Session) -> Glimpse:
    if session.scene.middle is None:
        session.scene.draw(Surface(session.camera.window), session.camera, session.drawn_tick, beat=None)
    assert session.scene.middle is not None
    whole = session.scene.middle.get_rect()
    frame = (FRAMED if whole.contains(FRAMED) else FRAMED.fit(whole)).move_to(center=whole.center)
    picture = pygame.transform.smoothscale(session.scene.middle.subsurface(frame), PICTURE_SIZE)
    return Glimpse(view_of(session), pygame.image.tobytes(picture, "RGB"))


def picture_from(packed: bytes) -> Surface | None:
    try:
        return pygame.image.frombytes(unpack(packed, PICTURE_BYTES), PICTURE_SIZE, "RGB").convert()
    except (BadInputError, ValueError):
        return None

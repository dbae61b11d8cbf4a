"""Words about what is pointed at in a fight, near the pointer but over nobody."""

from pygame import Rect

from game.content.grid import Area
from game.ui import theme
from game.ui.camera import Point, area_rect
from game.ui.draw.elbow_room import clearest
from game.ui.draw.lineup import standings
from game.ui.session import Session
from game.ui.widgets.hud import Hud, note_size

STEP, MOST_STEPS = 24, 16


def note_clear_of_the_fight(
    hud: Hud, session: Session, text: str, point: Point, border: theme.Color = theme.OAK
) -> None:
    """Below, above or beside the cell that is pointed at, as far out as it takes."""
    camera, note = session.camera, Rect((0, 0), note_size(text, hud.scale))
    cells = {camera.cell_at(point), session.command_post.supposing}
    taken = [camera.rect_in_window(area_rect(Area(*cell))) for cell in cells if cell]
    taken += [each.body for each in standings(session).values()] + [spot.rect for spot in hud.hotspots]
    places = (
        (place.clamp(hud.rect), step)
        for step in range(1, MOST_STEPS)
        for ring in [Rect(point, (0, 0)).inflate(2 * STEP * step, 2 * STEP * step)]
        for place in (
            note.move_to(midtop=ring.midbottom),
            note.move_to(midleft=ring.midright),
            note.move_to(midright=ring.midleft),
            note.move_to(midbottom=ring.midtop),
        )
    )
    hud.note(text, clearest(places, [(taken, 1)]).topleft, "topleft", border)

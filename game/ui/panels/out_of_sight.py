"""At the edge of a fight's view, a marker for each monster that is beyond it."""

from functools import partial

from pygame import Rect, Vector2

from game.content.grid import steps_apart
from game.model.actors import Monster
from game.queries import fight
from game.queries.wording import counted
from game.ui import theme
from game.ui.camera import cell_centre
from game.ui.draw.actors import portrait
from game.ui.draw.lineup import standings
from game.ui.session import Session
from game.ui.widgets.hud import Hud

SIZE, POINT = 48, 10


def mark_monsters_out_of_sight(hud: Hud, session: Session) -> None:
    stage, taken = session.fight_camera.stage, [spot.rect for spot in hud.hotspots]
    taken += (each.body.union(each.plate) for each in standings(session).values())
    if party := hud.rect_of("party"):
        stage = stage.clip(stage.move(0, party.bottom - stage.top))
    for monster in fight.foes(session.sim):
        place = session.camera.to_window(cell_centre(monster.cell))
        if hud.rect.collidepoint(place) and not hud.hotspot_at(place):
            continue
        frame = Rect(0, 0, SIZE, SIZE).move_to(center=place).clamp(stage.inflate(-2 * POINT, -2 * POINT))
        way = Vector2(place) - frame.center
        along = (0, SIZE + 2) if abs(way.x) > abs(way.y) else (SIZE + 2, 0)
        places = (frame.move(Vector2(along) * step) for step in (0, 1, -1, 2, -2, 3, -3, 4, -4))
        free = next((each for each in places if stage.contains(each) and each.collidelist(taken) < 0), None)
        if way and free:
            _draw_marker(hud, session, monster, free, way.normalize())
            taken.append(free)


def _draw_marker(hud: Hud, session: Session, monster: Monster, frame: Rect, way: Vector2) -> None:
    edge = way * SIZE / 2 / max(abs(way.x), abs(way.y)) + frame.center
    point = [edge + way * POINT, *(edge + way.rotate(turn) * (POINT + 2) for turn in (115, -115))]
    hud.polygon(theme.WHITE, point)
    hud.box(frame, theme.WINE, theme.WHITE)
    hud.icon(portrait(monster), frame.center)
    steps = min((steps_apart(monster.cell, pawn.cell) for pawn, _ in fight.fighters(session.sim)), default=0)
    away = f", {counted(steps, 'cell')} from your nearest fighter" * bool(steps)
    tooltip = f"{monster.name} is out of sight{away}. Click to look."
    hud.hotspot(f"out_of_sight:{monster.name}", frame, partial(session.look_at, monster.cell), tooltip)

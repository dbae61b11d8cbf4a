"""Marks the water and the bushes in a workplace's range: a tick where they are ready, an hourglass where they rest."""

from game.content.definitions import BuildingKind
from game.content.grid import Area
from game.queries.yields import Harvest, harvest_in
from game.ui.camera import TILE, cell_centre
from game.ui.draw.sprites import sprite
from game.ui.session import Session
from game.ui.widgets.hud import Hud


def draw_harvest(hud: Hud, session: Session, kind: BuildingKind, area: Area) -> None:
    camera = session.camera
    # From afar a mark would be larger than its cell.
    if camera.shrink > 1:
        return
    zoom, (left, top) = camera.unit_zoom, cell_centre((0, 0)) - camera.view.topleft
    for name, cells in zip(Harvest._fields, harvest_in(session.sim, kind, area), strict=True):
        image = hud.crisp(sprite(f"mark.{name}"), camera.mark_scale).image
        dx, dy = left * zoom - image.width / hud.scale / 2, top * zoom - image.height / hud.scale / 2
        hud.blit_many([(image, (x * TILE * zoom + dx, y * TILE * zoom + dy)) for x, y in cells])

"""The first map at night, behind the title. A picture of it stands in until the map itself has been loaded."""

from collections.abc import Iterator
from functools import cache

from pygame import Surface, Vector2, transform

from game.content.grid import Area
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.paths import ASSETS, FIRST_MAP, find_map
from game.content.tiled import load_map
from game.model.clock import NIGHTFALL
from game.queries.defence import heart_of
from game.simulation import Simulation
from game.storage.settings import Settings
from game.ui import theme
from game.ui.camera import Camera, cell_centre
from game.ui.draw.atlas import read_picture, shipped_sheets
from game.ui.draw.enlarger import Enlarger
from game.ui.draw.scene import Scene

STILL = ASSETS / "pictures" / "title" / "backdrop.png"
# Around the beacon, at the art's own size. It fills all but the very largest windows.
STILL_SIZE = (800, 400)


@cache
def first_map() -> GameMap:
    return load_map(find_map(FIRST_MAP), load_content())


class TitleBackdrop:
    def __init__(self, settings: Settings | None = None) -> None:
        self._settings = settings or Settings()
        self._still = read_picture(STILL)
        self._scene: Scene | None = None
        self._heart = Vector2(self._still.get_rect().center)
        self._loading = self._load()

    def update(self, seconds: float) -> None:
        if self._scene:
            self._scene.motions.update(seconds)
        else:
            next(self._loading, None)

    def draw(self, window: Surface) -> None:
        camera = _camera_on(self._heart, window.size)
        camera.zoom = zoom = camera.usual_zoom + 1
        camera.centre += (window.width / 11 / zoom, -18)
        if self._scene:
            self._scene.draw(window, camera, NIGHTFALL, beat=None)
            return
        canvas = Surface(camera.view.size)
        canvas.fill(theme.INK)
        canvas.blit(self._still, (-camera.view.x, -camera.view.y))
        Enlarger().enlarge(canvas, window, zoom)

    def _load(self) -> Iterator[None]:
        """A step in each frame after the first, so that the menu answers meanwhile. A game needs the sheets too."""
        yield
        for sheet in shipped_sheets():
            sheet.read()
            yield
        first_map()
        yield
        self._scene, self._heart = _first_night(self._settings)


def paint_still() -> Surface:
    """It is drawn enlarged, as the title is, since fireflies show only then."""
    (scene, heart), window = _first_night(Settings()), Surface(2 * Vector2(STILL_SIZE))
    camera = _camera_on(heart, window.size)
    camera.zoom = 2
    scene.draw(window, camera, NIGHTFALL, beat=None)
    return transform.scale(window, STILL_SIZE)


def _first_night(settings: Settings) -> tuple[Scene, Vector2]:
    sim = Simulation.from_map(first_map(), load_content())
    return Scene(sim, first_map().art, settings), cell_centre(heart_of(sim))


def _camera_on(heart: Vector2, window: tuple[int, int]) -> Camera:
    """It is free to look past the map's edge."""
    camera = Camera(Area(0, 0), window, Vector2())
    camera.centre = Vector2(heart)
    return camera

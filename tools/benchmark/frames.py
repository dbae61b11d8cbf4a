"""Times ticks and whole 1080p frames, HUD included, as multiples of one full-screen blit in the same run.

python -m tools.benchmark
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from itertools import product

import pygame

from game.bot.fighter import fight_to_the_end
from game.commands.building import Gather, Place
from game.commands.debug import AddPawn, GiveWares, SkipToDusk
from game.commands.labour import OpenSlotEverywhere
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.simulation import Simulation
from game.storage.playthrough import Playthrough
from game.storage.settings import SettingsFile
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.camera import cell_centre
from game.ui.screens.colony import ColonyScreen
from game.ui.session import Board, Session
from tools.working_colony import PAWNS, order_work, working_colony

SIZE = (1920, 1080)
SITE_FRAME_TARGET, TOWN_FRAME_TARGET, TOWN_TICK_TARGET = 12, 14, 3
WARM_UP_FRAMES, FRAMES = 90, 240

Judge = Callable[[list[float]], float]


def busy_valley(app: App, zoom: int, dusk: bool) -> Session:
    """Sixty people building, hauling and felling, with a site's panel open."""
    game_map = load_map(find_map("valley"), load_content())
    sim = Simulation.from_map(game_map, load_content())
    spots = ((x, y) for y in range(20, 27) for x in range(26, 50, 2))
    while len(sim.world.pawns) < PAWNS:
        sim.apply(AddPawn(next(spots)))
    sim.apply(GiveWares((31, 17), 300))
    for x in range(26, 51, 4):
        sim.apply(Place("house", (x, 23)))
        sim.apply(Place("storehouse", (x, 15)))
    for command in (Place("wall", (25, 28), to=(50, 28)), Gather((44, 12), (56, 18)), *[OpenSlotEverywhere()] * 2):
        sim.apply(command)
    for _ in range(150):
        sim.step()
        fight_to_the_end(sim)
    if dusk:
        sim.apply(SkipToDusk())
    return shown(app, sim, game_map, zoom)


def busy_town(app: App, zoom: int) -> Session:
    """The working colony on its second morning, with the work board open and a site's forecast showing."""
    sim, game_map = working_colony()
    for _ in range(TICKS_PER_DAY + 120):
        sim.step()
    order_work(sim, sites=3)
    session = shown(app, sim, game_map, zoom)
    session.board = Board.WORK
    return session


def show(app: App, sim: Simulation, game_map: GameMap) -> None:
    """The scene before is dropped, or it would be autosaved among the player's own games."""
    app.keeper.current = None
    app.keeper.play(Playthrough.begin(sim, game_map.art))


def shown(app: App, sim: Simulation, game_map: GameMap, zoom: int) -> Session:
    sim.take_events()
    show(app, sim, game_map)
    screen = app.screens[-1]
    assert isinstance(screen, ColonyScreen)
    screen.session.camera.zoom = zoom
    screen.session.selected = next(each.id for each in sim.world.buildings.values() if not each.built)
    return screen.session


def seconds_of(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def measure(app: App, session: Session) -> tuple[list[float], float, int]:
    """Each frame's time, the median blit's, and the fewest pawns in view.

    Blits are timed between the frames, so that both see the same machine, and with a warm cache, which is their best.
    """
    window = app.window.get_surface()
    source = window.copy()
    frames, blits, in_view = [], [], []
    for _ in range(WARM_UP_FRAMES + FRAMES):
        frames.append(seconds_of(lambda: app.frame(1 / FRAMES_PER_SECOND)))
        blits.append(min(seconds_of(lambda: window.blit(source)) for _ in range(2)))
        view, pawns = session.camera.view, session.sim.world.pawns.values()
        in_view.append(sum(pawn.exposed and view.collidepoint(cell_centre(pawn.cell)) for pawn in pawns))
    return frames[WARM_UP_FRAMES:], statistics.median(blits[WARM_UP_FRAMES:]), min(in_view)


def measure_ticks(app: App) -> tuple[list[float], float]:
    """Each tick of the working colony's second day and night, and the median blit."""
    sim, _ = working_colony()
    window = app.window.get_surface()
    source = window.copy()
    for _ in range(TICKS_PER_DAY):
        sim.step()
    order_work(sim, sites=3)
    ticks, blits = [], []
    for tick in range(TICKS_PER_DAY):
        ticks.append(seconds_of(sim.step))
        sim.take_events()
        # Seldom, because a blit pushes the simulation out of the processor's cache, which a headless game never does.
        if tick % 40 == 0:
            blits.append(min(seconds_of(lambda: window.blit(source)) for _ in range(3)))
    return ticks, statistics.median(blits)


def row(name: str, pawns: int, seconds: list[float], blit: float, target: int, judged: Judge) -> bool:
    median, mean, met = statistics.median(seconds), statistics.mean(seconds), judged(seconds) / blit <= target
    verdict = f"{judged.__name__} <= {target}: {'met' if met else 'MISSED'}"
    print(f"{name:24}{pawns:6}{1000 * blit:9.2f}{median / blit:8.1f}{mean / blit:8.1f}  {verdict}")
    return met


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    app, met = App(SIZE, SettingsFile(None)), []
    print(f"{'scene, in blits':24}{'pawns':>6}{'blit ms':>9}{'median':>8}{'mean':>8}  target")
    for zoom, dusk in product((3, 2), (False, True)):
        frames, blit, pawns = measure(app, busy_valley(app, zoom, dusk))
        name = f"sites, {'dusk' if dusk else 'day'}, zoom {zoom}"
        met.append(row(name, pawns, frames, blit, SITE_FRAME_TARGET, statistics.median))
    for zoom in (3, 2):
        frames, blit, pawns = measure(app, busy_town(app, zoom))
        met.append(row(f"town frame, zoom {zoom}", pawns, frames, blit, TOWN_FRAME_TARGET, statistics.mean))
    ticks, blit = measure_ticks(app)
    met.append(row("town tick", PAWNS, ticks, blit, TOWN_TICK_TARGET, statistics.mean))
    row("town tick, by day alone", PAWNS, ticks[:NIGHTFALL], blit, TOWN_TICK_TARGET, statistics.mean)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

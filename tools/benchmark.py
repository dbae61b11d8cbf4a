"""Times a whole 1080p frame, HUD included, as a multiple of one full-screen blit in the same run.

python -m tools.benchmark
"""

import os
import statistics
import sys
import time
from collections.abc import Callable

import pygame

from game.bot.fighter import fight_to_the_end
from game.commands.building import Gather, Place
from game.commands.debug import AddPawn, GiveWares, SkipToDusk
from game.commands.labour import OpenSlotEverywhere
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.simulation import Simulation
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.camera import cell_centre
from game.ui.screens.colony import ColonyScreen
from game.ui.session import Session

SIZE = (1920, 1080)
PAWNS = 60
TARGET = 12
WARM_UP_FRAMES, FRAMES = 90, 240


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
    sim.take_events()
    app.screens.back_to_first()
    app.title.play(sim, game_map)
    screen = app.screens[-1]
    assert isinstance(screen, ColonyScreen)
    screen.session.camera.zoom = zoom
    screen.session.select(next(each.id for each in sim.world.buildings.values() if not each.built))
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


def main() -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    app, worst = App(SIZE), 0.0
    print(f"{'scene':12}{'pawns':>6}{'blit ms':>9}{'median ms':>11}{'in blits':>10}{'mean ms':>9}{'in blits':>10}")
    for zoom in (3, 2):
        for dusk in (False, True):
            frames, blit, pawns = measure(app, busy_valley(app, zoom, dusk))
            median, mean = statistics.median(frames), statistics.mean(frames)
            scene = f"{'dusk' if dusk else 'day'}, {zoom}x"
            print(f"{scene:12}{pawns:6}{1000 * blit:9.2f}", end="")
            print(f"{1000 * median:11.2f}{median / blit:10.1f}{1000 * mean:9.2f}{mean / blit:10.1f}")
            worst = max(worst, median / blit)
    print(f"The worst median is {worst:.1f} blits, and the target is at most {TARGET}.")
    return int(worst > TARGET)


if __name__ == "__main__":
    sys.exit(main())

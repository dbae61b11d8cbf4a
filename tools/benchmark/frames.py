"""Whole 1080p frames of the real main loop at 1x, with the HUD and with the ticks that fall in them."""

import random
import statistics
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.bot.fighter import fight_to_the_end
from game.commands.building import Gather, Place
from game.commands.debug import AddPawn, GiveWares, SkipToDusk
from game.commands.labour import OpenSlotEverywhere
from game.content.grid import Area, Cell
from game.content.loading import load_content
from game.content.maps import GameMap, PileStart
from game.content.paths import find_map
from game.content.tiled import load_map
from game.model.actors import Pawn
from game.model.clock import NIGHTFALL
from game.simulation import Simulation
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.camera import TILE, ZOOMS, cell_centre
from game.ui.session import Board, Session
from tools.benchmark.colonies import CITY, city_map
from tools.benchmark.meters import milliseconds
from tools.benchmark.row import Row
from tools.benchmark.window import show, unseen_app
from tools.maps.city import full_employment

VILLAGE_TARGET, CITY_TARGET, BOARD_TARGET = 8, 16, 1.3
VILLAGERS, CITIZENS, PILES = 60, 1000, 5000
# So many more than must be in view are put there, because some walk out of it or go indoors.
SPARE_CITIZENS = 60
WARM_UP_FRAMES, FRAMES = 30, 180
FRAMES_TO_A_NOTCH = 10


class Timing(NamedTuple):
    """In milliseconds."""

    frames: list[float]
    blit: float


def rows() -> Iterator[Row]:
    with unseen_app() as app:
        # Every scene is to run on at 1x.
        app.screens.settings.values.hurry_quiet_nights = False
        yield from village_rows(app)
        yield from look_ahead_rows(app)
        city = littered(city_map(*CITY))
        yield from night_rows(app, city)
        yield from camera_rows(app, city)
        yield from board_rows(app, city)


def village_rows(app: App) -> Iterator[Row]:
    for zoom, dusk in ((3, False), (3, True), (2, False), (2, True)):
        session = show(app, *busy_valley(dusk), zoom)
        session.selected = next(each.id for each in session.sim.world.buildings.values() if not each.built)
        timing = measure(app)
        scene = f"{len(in_view(session))} in view, {'dusk' if dusk else 'day'}, zoom {zoom}"
        yield from typical(scene, timing, VILLAGE_TARGET)


def look_ahead_rows(app: App) -> Iterator[Row]:
    """On the first morning of a scenario with deadlines, through the fight of its first night and on."""
    content, frames = load_content(), {}
    game_map = load_map(find_map("seams"), content)
    for case in ("no", "a quiet", "the Goals board's"):
        session = show(app, Simulation.from_map(game_map, content, 0), game_map)
        session.minds_deadlines, session.board = case != "no", Board.GOALS if "board" in case else None
        frames[case] = measure(app, frames=FRAMES // 3 if session.board else FRAMES, warm_up=2).frames
    usual = statistics.mean(frames.pop("no"))
    for case, times in frames.items():
        yield Row(f"Mean frame with {case} look ahead / without", statistics.mean(times), usual, "ms", None)
        yield Row("  the worst", max(times), usual, "ms", None)


def night_rows(app: App, city: GameMap) -> Iterator[Row]:
    """The first minutes of the night, when everyone is on the way to supper and to bed."""
    for zoom, target in ((ZOOMS[0], CITY_TARGET), (ZOOMS[1], None)):
        sim = at_work(city, ticks=0)
        sim.apply(SkipToDusk())
        run(sim, NIGHTFALL - sim.world.tick - 1)
        session = show(app, sim, city, zoom)
        fill_the_view(session)
        timing, seen = measure(app), in_view(session)
        walking = sum(pawn.step_ends >= sim.world.tick for pawn in seen)
        yield from typical(f"{len(seen)} in view ({walking} walk), night, zoom {zoom:g}", timing, target)


def camera_rows(app: App, city: GameMap) -> Iterator[Row]:
    """Over land that has not been drawn before, at dusk, when the light changes too."""
    for zoom in (3, *ZOOMS[1::-1]):
        show_at_dusk(app, city, zoom)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_s))
        yield from slowest(f"panning, zoom {zoom:g}", measure(app, warm_up=0, frames=FRAMES // 3))
    show_at_dusk(app, city, 3)
    notches = iter([-1, -1, -1, 0, 0, 0, 1, 1, 1] * FRAMES)

    def turn_the_wheel(frame: int) -> None:
        if frame % FRAMES_TO_A_NOTCH == 0 and (notch := next(notches)):
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=notch))

    yield from slowest("zooming right out and in", measure(app, turn_the_wheel, warm_up=0))


def board_rows(app: App, city: GameMap) -> Iterator[Row]:
    """Each from the same moment, so that the same ticks are run."""
    means = {}
    for board in (None, Board.WORK, Board.PEOPLE):
        session = show(app, at_work(city, ticks=10), city, zoom=3)
        session.board = board
        means[board] = statistics.mean(measure(app).frames)
    world = session.sim.world
    for board, listed in ((Board.WORK, world.tasks), (Board.PEOPLE, world.pawns)):
        what = f"Mean frame, {board} board of {len(listed)} / without"
        yield Row(what, means[board], means[None], "ms", BOARD_TARGET)


def typical(scene: str, timing: Timing, target: int | None) -> Iterator[Row]:
    """One frame in six runs a tick, which the mean counts and the median does not."""
    yield Row(f"Median frame, {scene}", statistics.median(timing.frames), timing.blit, "ms", target)
    yield Row(f"Mean frame, {scene}", statistics.mean(timing.frames), timing.blit, "ms", target)


def slowest(doing: str, timing: Timing) -> Iterator[Row]:
    yield Row(f"Mean frame, city, {doing}", statistics.mean(timing.frames), timing.blit, "ms", None)
    yield Row(f"Worst frame, city, {doing}", max(timing.frames), timing.blit, "ms", None)


# Scenes


def busy_valley(dusk: bool) -> tuple[Simulation, GameMap]:
    """Sixty people building, hauling and felling."""
    game_map = load_map(find_map("valley"), load_content())
    sim = Simulation.from_map(game_map, load_content())
    spots = ((x, y) for y in range(20, 27) for x in range(26, 50, 2))
    while len(sim.world.pawns) < VILLAGERS:
        sim.apply(AddPawn(next(spots)))
    sim.apply(GiveWares((31, 17), 300))
    for x in range(26, 51, 4):
        sim.apply(Place("house", (x, 23)))
        sim.apply(Place("storehouse", (x, 15)))
    for command in (Place("wall", (25, 28), to=(50, 28)), Gather((44, 12), (56, 18)), *[OpenSlotEverywhere()] * 2):
        sim.apply(command)
    run(sim, 150)
    if dusk:
        sim.apply(SkipToDusk())
    return sim, game_map


def littered(city: GameMap) -> GameMap:
    """With loose piles all over it, each of which is a task."""
    sim = Simulation.from_map(city, load_content())
    cells = random.Random(0).sample(open_cells(sim, sim.world.bounds), PILES)
    return replace(city, starts=(*city.starts, *(PileStart(cell, "stone", 4) for cell in cells)))


def at_work(city: GameMap, ticks: int) -> Simulation:
    sim = Simulation.from_map(city, load_content())
    for command in full_employment():
        sim.apply(command)
    run(sim, ticks)
    return sim


def show_at_dusk(app: App, city: GameMap, zoom: float) -> None:
    sim = at_work(city, ticks=0)
    sim.apply(SkipToDusk())
    run(sim, 20)
    show(app, sim, city, zoom)


def fill_the_view(session: Session) -> None:
    """The city is larger than the window, so newcomers make up the number."""
    view = session.camera.view.inflate(-24 * TILE, -24 * TILE)
    cells = open_cells(session.sim, Area(*(side // TILE for side in view)))
    for cell in random.Random(0).sample(cells, CITIZENS + SPARE_CITIZENS - len(in_view(session))):
        session.sim.apply(AddPawn(cell))


def open_cells(sim: Simulation, area: Area) -> list[Cell]:
    someone = next(iter(sim.world.pawns.values())).cell
    return [cell for cell in area.cells() if sim.routes.pawns.connects(someone, cell)]


def in_view(session: Session) -> list[Pawn]:
    view, pawns = session.camera.view, session.sim.world.pawns.values()
    return [pawn for pawn in pawns if pawn.exposed and view.collidepoint(cell_centre(pawn.cell))]


def run(sim: Simulation, ticks: int) -> None:
    for _ in range(ticks):
        sim.step()
        fight_to_the_end(sim)
    sim.take_events()


# Measuring


def measure(
    app: App, before: Callable[[int], None] = lambda _: None, *, warm_up: int = WARM_UP_FRAMES, frames: int = FRAMES
) -> Timing:
    """Blits are timed between the frames, so that both see the same machine, and with a warm cache, their best."""
    window = app.window.get_surface()
    source, took, blits = window.copy(), [], []
    for frame in range(warm_up + frames):
        before(frame)
        took.append(milliseconds(lambda: app.frame(1 / FRAMES_PER_SECOND)))
        blits.append(min(milliseconds(lambda: window.blit(source)) for _ in range(2)))
    return Timing(took[warm_up:], statistics.median(blits))

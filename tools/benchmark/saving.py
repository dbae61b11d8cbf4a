"""Times a dawn's autosave against the frames around it, and a colony's save against one ten times its size."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.model.clock import TICKS_PER_DAY
from game.storage import saves
from game.storage.playthrough import Playthrough
from game.storage.records import Kind
from game.ui.app import FRAMES_PER_SECOND, App
from tools.benchmark import colonies
from tools.benchmark.colonies import CITY, WARD
from tools.benchmark.frames import busy_valley
from tools.benchmark.meters import play
from tools.benchmark.row import Row
from tools.benchmark.window import seconds_of, unseen_app

MORNING, AUTOSAVES, REPEATS = TICKS_PER_DAY + 120, 15, 9
TARGET_FRAMES, TARGET_GROWTH = 3, 12


def played(wards: int, size: int) -> Playthrough:
    game = Playthrough.begin(colonies.working(wards, size), colonies.city_map(wards, size).art)
    play(game.sim, MORNING)
    return game


def frames_held(app: App, game: Playthrough) -> tuple[float, float]:
    """How long all the frames together are held up, from the dawn's snapshot until the file is written; and a frame."""
    clock = pygame.Clock()

    def frame() -> float:
        clock.tick(FRAMES_PER_SECOND)
        return seconds_of(lambda: app.frame(0))

    usual = statistics.median(frame() for _ in range(20))
    # The date jumps with the clock stopped, and the panels catch up untimed, so that only the save is measured.
    game.sim.witness.move_begins(None)
    game.sim.world.tick += TICKS_PER_DAY
    assert app.keeper.current is not None
    app.keeper.current.session.update(0)
    app.keeper.current.draw(app.hud)
    snapshot = seconds_of(game.sim.witness.move_ends)
    frames = [snapshot + frame()]
    while app.keeper.saving:
        frames.append(frame())
    return sum(max(0, each - usual) for each in frames), usual


def cost_of_saving(game: Playthrough, path: Path) -> tuple[float, int]:
    """The time of all of it, the flush to disk included, and the file's size."""
    times = [
        seconds_of(lambda: saves.write(path, saves.capture(game, "", Kind.AUTO, saves.Glimpse())))
        for _ in range(REPEATS)
    ]
    return statistics.median(times), path.stat().st_size


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home, unseen_app() as app:
        sim, valley = busy_valley(dusk=False)
        for people, game, target in (
            ("60", Playthrough.begin(sim, valley.art), TARGET_FRAMES),
            ("1,000", played(*CITY), None),
        ):
            app.keeper.play(game)
            runs = [frames_held(app, game) for _ in range(AUTOSAVES)]
            held, frame = (1000 * statistics.median(each) for each in zip(*runs, strict=True))
            yield Row(f"Window held by an autosave of {people}, against a frame", held, frame, "ms", target)
        small, large = (cost_of_saving(played(*each), Path(home) / "a.save") for each in (WARD, CITY))
    yield Row("Saving, 1,000 pawns against 100", 1000 * large[0], 1000 * small[0], "ms", TARGET_GROWTH)
    yield Row("  the file's size", large[1] / 1e6, small[1] / 1e6, "MB", TARGET_GROWTH)

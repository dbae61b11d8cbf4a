"""Times a dawn's autosave against the frames around it, and a colony's save against one ten times its size.

python -m tools.save_benchmark
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

import pygame

from game.model.clock import TICKS_PER_DAY
from game.storage import saves
from game.storage.playthrough import Playthrough
from game.storage.records import Kind
from game.storage.settings import SettingsFile
from game.storage.snapshots import snapshot_of
from game.ui.app import FRAMES_PER_SECOND, App
from tools.benchmark.frames import SIZE, seconds_of
from tools.working_colony import order_work, working_colony

DAYS_PLAYED, AUTOSAVES, REPEATS = 10, 15, 9
TARGET_FRAMES, TARGET_GROWTH = 3, 12


def played(ticks: int, across: int = 1, down: int = 1) -> Playthrough:
    sim, game_map = working_colony(across, down)
    game = Playthrough.begin(sim, game_map.art)
    order_work(sim, sites=3)
    for _ in range(ticks):
        sim.step()
        sim.take_events()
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


def cost_of_saving(game: Playthrough, path: Path) -> tuple[float, int, int]:
    """The time of all of it, the flush to disk included; the file's size; and that of the world alone."""
    times = [
        seconds_of(lambda: saves.write(path, saves.capture(game, "", Kind.AUTO, saves.Glimpse())))
        for _ in range(REPEATS)
    ]
    return statistics.median(times), path.stat().st_size, len(snapshot_of(game.sim.world))


def judge(what: str, ratio: float, target: int) -> bool:
    print(f"{what}: {ratio:.1f}. At most {target}: {'met' if ratio <= target else 'MISSED'}")
    return ratio <= target


def main(home: Path) -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", EMBERHOLD_HOME=str(home))
    pygame.display.init()
    app, game = App(SIZE, SettingsFile(None)), played(DAYS_PLAYED * TICKS_PER_DAY + 120)
    app.keeper.play(game)
    runs = [frames_held(app, game) for _ in range(AUTOSAVES)]
    held, frame = (1000 * statistics.median(each) for each in zip(*runs, strict=True))
    worst = 1000 * max(held for held, _ in runs)
    print(f"{len(game.sim.world.pawns)} pawns: an autosave holds the window for {held:.1f} ms, at worst {worst:.1f}.")
    met = [judge(f"In frames of {frame:.1f} ms", held / frame, TARGET_FRAMES)]
    costs = []
    for each in (played(TICKS_PER_DAY + 120), played(TICKS_PER_DAY + 120, 5, 2)):
        costs.append(cost := cost_of_saving(each, home / "a.save"))
        print(f"{len(each.sim.world.pawns)} pawns: a whole save takes {1000 * cost[0]:.0f} ms and {cost[1] >> 10} KB.")
    for what, small, large in zip(("Time", "Size", "Size of the world alone"), *costs, strict=True):
        met.append(judge(f"{what}, the large by the small", large / small, TARGET_GROWTH))
    return int(not all(met))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))

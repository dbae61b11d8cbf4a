"""How long deciding the monsters' turn takes with 12 fighters and 40 monsters, in frames of that same fight."""

import statistics
from collections.abc import Iterator
from itertools import cycle, islice

from game.commands.debug import AddPawn, SpawnMonster
from game.commands.fighting import EndTurn
from game.content.grid import Area
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.tiled import load_map
from game.queries import fight
from game.simulation import Simulation
from game.ui.app import FRAMES_PER_SECOND, App
from tools.benchmark.row import Row
from tools.benchmark.window import seconds_of, show, unseen_app

FIGHTERS, MONSTERS, SEEDS = 12, 40, 9
KINDS = ("vampire_bat", "pink_slime", "goblin", "skeleton_archer", "pink_slime", "wisp", "skeleton_archer", "troll")
TARGET_FRAMES = 10


def frames_to_a_turn(app: App, seed: int) -> tuple[float, float]:
    """The whole of it: each monster's move and blow, and then the next round's contacts and intents."""
    game_map = load_map(find_map("valley"), load_content())
    sim = Simulation.from_map(game_map, load_content(), seed)
    for cell, weapon in islice(zip(Area(35, 23, 6, 2).cells(), cycle(sim.content.weapons)), FIGHTERS - 1):
        sim.apply(AddPawn(cell, weapon))
    spots = (cell for cell in Area(33, 27, 10, 5).cells() if sim.routes.walkers.is_open(cell))
    for cell, kind in islice(zip(spots, cycle(KINDS)), MONSTERS):
        sim.apply(SpawnMonster(kind, cell))
    show(app, sim, game_map)
    while not sim.world.encounter or sim.world.crawl:
        app.frame(0.1)
    assert (len(fight.fighters(sim)), len(fight.foes(sim))) == (FIGHTERS, MONSTERS)
    frames = [seconds_of(lambda: app.frame(1 / FRAMES_PER_SECOND)) for _ in range(120)]

    def monsters_turn() -> None:
        while sim.world.crawl:
            sim.advance_crawl()

    sim.apply(EndTurn())
    return seconds_of(monsters_turn), statistics.median(frames[60:])


def rows() -> Iterator[Row]:
    with unseen_app() as app:
        turns, frames = zip(*(frames_to_a_turn(app, seed) for seed in range(SEEDS)), strict=True)
    turn, frame = 1000 * statistics.median(turns), 1000 * statistics.median(frames)
    yield Row(f"The turn of {MONSTERS} monsters against a frame of the fight", turn, frame, "ms", TARGET_FRAMES)

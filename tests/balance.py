"""Plays whole games with the built-in player on all cores, and prints the table in docs/balance.md.

python -m tests.balance [ROW ...] [--scenarios NAME ...] [--seeds N] [--each]
"""

import argparse
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.bot.habits import Habits, Slots
from game.cli.headless import play_headless
from game.content.loading import load_content
from game.content.paths import find_map, shipped_maps
from game.content.tiled import load_map
from game.mapmaking.generate import Options, generate
from game.model.clock import TICKS_PER_DAY, TICKS_PER_HOUR, day_of
from game.model.world import Outcome
from game.queries import work
from game.simulation import Simulation, Witness
from tests.invariants import check_invariants

MOST_DAYS, SEEDS, LEAST_WINS = 45, 10, 8
# Chosen before any game was played: those that turn on slots, on care and on training.
VARIANT_SCENARIOS, VARIANT_SEEDS = ("crossing", "ruin", "pass"), 4
VARIANTS = {
    "never a second slot": Habits(slots=Slots.NEVER_A_SECOND),
    "always every slot": Habits(slots=Slots.ALWAYS_ALL),
    "never tuning": Habits(tunes=False),
    "never training": Habits(trains=False),
}
GENERATED, GENERATED_DAY, LEAST_ALIVE = 20, 16, 16
SANDBOX = "generated"
ROWS = ("bot", "idle", "variants", SANDBOX)


class Match(NamedTuple):
    scenario: str
    seed: int
    # None gives no orders at all.
    habits: Habits | None
    days: int = MOST_DAYS


class Result(NamedTuple):
    outcome: Outcome
    days: float
    beacon_lost: bool
    people: int
    deaths: int
    goals: list[int]
    idlers: list[str]


class IdleWatch(Witness):
    """Notes whoever has idled for an hour, with a task on offer to them at every look."""

    def __init__(self, sim):
        self.sim, self.since, self.idlers = sim, {}, []

    def move_ends(self, *, refused=False):
        sim, tick = self.sim, self.sim.world.tick
        if tick % 10 == 0 and sim.clock_runs:
            idle = {pawn.name: sim.tasks.next_for(pawn) for pawn in sim.world.pawns.values() if work.is_idle(sim, pawn)}
            self.since = {name: self.since.get(name, tick) for name, task in idle.items() if task}
            for name in [name for name, since in self.since.items() if tick - since >= TICKS_PER_HOUR]:
                self.idlers.append(
                    f"{name} at tick {self.since.pop(name)}, beside {work.describe_task(sim, idle[name])}"
                )


@cache
def shipped(name):
    return load_map(find_map(name), load_content())


def generated(seed):
    with tempfile.TemporaryDirectory() as folder:
        generate(path := Path(folder) / "land.tmx", Options(seed=seed))
        return load_map(path, load_content())


def play(match):
    game_map = generated(match.seed) if match.scenario == SANDBOX else shipped(match.scenario)
    sim = Simulation.from_map(game_map, load_content(), match.seed)
    world, sim.witness = sim.world, IdleWatch(sim)
    while sim.clock_runs and day_of(world.tick) <= match.days:
        play_headless(sim, TICKS_PER_DAY, habits=match.habits, show_progress=False)
        try:
            check_invariants(sim)
        except Exception as error:
            error.add_note(f"{match}, at tick {world.tick}")
            raise
    days, deaths = world.tick / TICKS_PER_DAY, len(world.chronicle.deaths)
    return Result(world.outcome, days, not world.embers, len(world.pawns), deaths, world.goals_met, sim.witness.idlers)


def matches_of(row, scenarios, seeds):
    if row == "bot":
        return {name: [Match(name, seed, Habits()) for seed in range(seeds or SEEDS)] for name in scenarios}
    if row == "idle":
        return {name: [Match(name, 0, None)] for name in scenarios}
    if row == SANDBOX:
        return {row: [Match(row, seed, Habits(), GENERATED_DAY - 1) for seed in range(seeds or GENERATED)]}
    names = [name for name in VARIANT_SCENARIOS if name in scenarios]
    return {
        label: [Match(name, seed, habits) for name in names for seed in range(seeds or VARIANT_SEEDS)]
        for label, habits in ({"the bot": Habits()} | VARIANTS).items()
    }


def won(matches, results):
    return {match[:2]: results[match].days for match in matches if results[match].outcome is Outcome.WON}


def judge(row, label, groups, results):
    """Whether the target is met, and the figures."""
    matches = groups[label]
    wins = won(matches, results)
    if row == "idle":
        (result,) = (results[match] for match in matches)
        return (
            result.beacon_lost and not wins,
            f"{result.outcome} on day {int(result.days) + 1}, beacon lost: {result.beacon_lost}",
        )
    if row == SANDBOX:
        alive = sum(results[match].outcome is not Outcome.LOST for match in matches)
        return alive * GENERATED >= LEAST_ALIVE * len(
            matches
        ), f"alive on day {GENERATED_DAY}: {alive} of {len(matches)}"
    figures = f"{len(wins)} of {len(matches)} won"
    if row == "bot":
        days = f", in {min(wins.values()):.1f} to {max(wins.values()):.1f} days" if wins else ""
        return len(wins) * SEEDS >= LEAST_WINS * len(matches), figures + days
    usual = won(groups["the bot"], results)
    slower = statistics.mean([wins[key] / usual[key] for key in wins.keys() & usual.keys()] or [1])
    by_name = ", ".join(f"{name} {sum(key[0] == name for key in wins)}" for name in VARIANT_SCENARIOS)
    worse = label == "the bot" or len(wins) <= 0.8 * len(usual) or slower >= 1.2
    return worse, f"{figures} ({by_name}); where both won, {slower - 1:+.0%} days"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; by default all")
    parser.add_argument("--scenarios", nargs="+", default=[name for name in shipped_maps() if name != "city"])
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--each", action="store_true", help="print every game")
    args = parser.parse_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}")
    table = {row: matches_of(row, args.scenarios, args.seeds) for row in args.rows or ROWS}
    matches = list(dict.fromkeys(match for groups in table.values() for group in groups.values() for match in group))
    results = {}
    with ProcessPoolExecutor() as pool:
        for match, result in zip(matches, pool.map(play, matches), strict=True):
            results[match] = result
            print(f"{len(results)} of {len(matches)} games", end="\r", file=sys.stderr, flush=True)
            name = next((label for label, habits in VARIANTS.items() if habits == match.habits), "")
            if args.each:
                told = f"{result.outcome} in {result.days:.1f} days; {result.people} people, {result.deaths} dead"
                print(f"{match.scenario} {match.seed} {name}: {told}; goals met {result.goals}", flush=True)
            for idler in result.idlers:
                print(f"Idle in {match.scenario} {match.seed} {name}: {idler}")
    verdicts = [(row, label, *judge(row, label, groups, results)) for row, groups in table.items() for label in groups]
    for row, label, met, figures in verdicts:
        print(f"{row:10}{label:21}{'met' if met else 'MISSED':8}{figures}")
    print(f"Idle for an hour beside work: {sum(len(each.idlers) for each in results.values())} times")
    return int(not all(met for _, _, met, _ in verdicts))


if __name__ == "__main__":
    sys.exit(main())

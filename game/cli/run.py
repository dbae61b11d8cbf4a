"""`emberhold run`: its inputs, its outputs, and the report that it leaves if it fails."""

import argparse
import json
import sys
from contextlib import nullcontext
from itertools import product
from pathlib import Path

from game.bot.habits import Habits
from game.cli.games import open_game
from game.cli.headless import play_headless
from game.cli.report import report, summary
from game.commands.script import read_script
from game.content.errors import BadInputError, folded
from game.model.clock import TICKS_PER_DAY
from game.storage import saves
from game.storage.playthrough import Playthrough
from game.storage.records import Failure, Kind, View
from game.storage.reports import whereabouts, write_report
from game.ui.launch import glimpse_unseen, save_screenshot

FAILED = 1


def run_game(args: argparse.Namespace) -> int:
    game, source, loaded = open_game(args.game, args.seed, args.mods, digested=bool(args.save or args.record))
    _check_outputs(args, source, loaded=loaded)
    try:
        _run(args, game)
    except (BadInputError, BrokenPipeError):
        raise
    except Exception as error:
        path = write_report(failure := Failure.of(error), game, saves.Glimpse(View(auto_fight=True)))
        print(f"{failure.traceback}\nemberhold: {whereabouts(path)}", file=sys.stderr)
        return FAILED
    return 0


def _run(args: argparse.Namespace, game: Playthrough) -> None:
    sim, first_tick = game.sim, game.sim.world.tick
    script = read_script(args.script, sim.content) if args.script else []
    cues = [cue for cue in script if cue.tick >= first_tick]
    try:
        with args.events.open("wb") if args.events else nullcontext() as event_log:
            ticks = args.ticks if args.days is None else args.days * TICKS_PER_DAY
            refused = play_headless(sim, ticks, cues, event_log, Habits() if args.bot else None)
    except OSError as error:
        raise BadInputError(f"{args.events}: cannot write it: {error.strerror}") from error
    if paths := list(filter(None, (args.save, args.record))):
        glimpse = glimpse_unseen(game)
        for path in paths:
            if aside := saves.make_way(path):
                print(f"emberhold: {path} could not be read, and is kept as {aside.name}", file=sys.stderr)
            saves.write(path, saves.capture(game, path.stem, Kind.NAMED, glimpse))
    if args.screenshot:
        save_screenshot(game, args.size, args.screenshot)
    if args.json:
        print(json.dumps(report(sim)))
        return
    print(summary(sim))
    if passed := len(script) - len(cues):
        print(f"Passed by: {passed} of the script's lines, from before the save's tick {first_tick}")
    if refused:
        first = refused[0]
        print(f"Refused:   {len(refused)}, the first a `{first.do}` at tick {first.tick}: {first.reason}")


def _check_outputs(args: argparse.Namespace, source: Path, *, loaded: bool) -> None:
    """Before a long run rather than after it. A save may be carried on in place."""
    kept, written = [args.save, args.record], [args.events, args.screenshot]
    for path in filter(None, kept + written):
        inputs = filter(None, (args.script, None if loaded and path in kept and path not in written else source))
        if not path.parent.is_dir():
            raise BadInputError(f"{path}: cannot write it: there is no folder {path.parent}")
        if path.exists() and any(other.exists() and path.samefile(other) for other in inputs):
            raise BadInputError(f"{path}: writing it would destroy one of this run's inputs")
    for path, other in [*product(kept, written), written]:
        # Windows and macOS take two names that differ only in letter case for one file.
        if path and other and folded(str(path.resolve())) == folded(str(other.resolve())):
            raise BadInputError(f"{path}: two of this run's outputs have that name")
    for path in filter(None, kept):
        if path.exists() and not (path.is_file() and (saves.is_save(path) or not path.stat().st_size)):
            raise BadInputError(f"{path}: it is not a save, so it is not replaced by one")
    if args.screenshot and args.screenshot.suffix.lower() != ".png":
        raise BadInputError(f"{args.screenshot}: a screenshot's name must end in .png")

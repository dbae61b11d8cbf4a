"""The `emberhold` command."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from game.cli.headless import play_headless
from game.cli.report import contents, report, summary
from game.commands.script import read_script
from game.content.errors import BadInputError
from game.content.loading import load_content
from game.content.maps import GameMap
from game.content.paths import find_map, shipped_maps
from game.content.tiled import load_map
from game.model.clock import TICKS_PER_DAY
from game.simulation import Simulation
from game.ui.app import SMALLEST_SIZE
from game.ui.launch import DEFAULT_SIZE, LARGEST_SIZE, open_window, save_screenshot

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        args.action(args)
    except BadInputError as error:
        print(f"emberhold: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="emberhold", description="With no command, opens the title screen.")
    parser.set_defaults(action=lambda _: open_window(None))
    commands = parser.add_subparsers(title="commands")
    play = commands.add_parser("play", help="open a window straight into a game")
    run = commands.add_parser("run", help="play with no window, and print a summary")
    check = commands.add_parser("check", help="validate a map, and say what it holds")
    commands.add_parser("maps", help="list the shipped maps").set_defaults(action=_list_maps)
    for command, action in ((play, _play), (run, _run), (check, _check)):
        command.set_defaults(action=action, seed=0)
        command.add_argument("map", metavar="MAP", help="a shipped map's name, or a path to a .tmx")
    for command in (play, run):
        command.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    for command in (run, check):
        command.add_argument("--json", action="store_true", help="print the report, alone")
    length = run.add_mutually_exclusive_group(required=True)
    length.add_argument("--ticks", type=_count, metavar="N", help="how many game minutes to play")
    length.add_argument("--days", type=_count, metavar="N", help="how many days to play")
    run.add_argument("--script", type=Path, metavar="FILE", help="commands to apply, as JSON Lines")
    run.add_argument("--events", type=Path, metavar="FILE", help="write every event, as JSON Lines")
    run.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the last frame, HUD included")
    run.add_argument("--size", type=_size, default=DEFAULT_SIZE, metavar="WxH", help="of the screenshot")
    return parser


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number, 0 or more")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[xX](\d+)", text.strip())
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(low <= side <= high for low, side, high in zip(SMALLEST_SIZE, size, LARGEST_SIZE, strict=True)):
        limits = " to ".join("x".join(map(str, limit)) for limit in (SMALLEST_SIZE, LARGEST_SIZE))
        raise argparse.ArgumentTypeError(f"'{text}' is not a size from {limits}")
    return size


def _start(args: argparse.Namespace) -> tuple[Simulation, GameMap]:
    game_map = load_map(find_map(args.map), load_content())
    return Simulation.from_map(game_map, load_content(), args.seed), game_map


def _play(args: argparse.Namespace) -> None:
    open_window(_start(args))


def _run(args: argparse.Namespace) -> None:
    sim, game_map = _start(args)
    cues = read_script(args.script, sim.content) if args.script else []
    _check_outputs([args.events, args.screenshot], inputs=[args.script, game_map.path])
    if args.screenshot and args.screenshot.suffix.lower() != ".png":
        raise BadInputError(f"{args.screenshot}: a screenshot's name must end in .png")
    try:
        with args.events.open("wb") if args.events else nullcontext() as event_log:
            ticks = args.ticks if args.days is None else args.days * TICKS_PER_DAY
            refused = play_headless(sim, ticks, cues, event_log)
    except OSError as error:
        raise BadInputError(f"{args.events}: cannot write it: {error.strerror}") from error
    if args.screenshot:
        save_screenshot(sim, game_map, args.size, args.screenshot)
    print(json.dumps(report(sim)) if args.json else summary(sim))
    if refused and not args.json:
        first = refused[0]
        print(f"Refused:   {len(refused)}, the first a `{first.do}` at tick {first.tick}: {first.reason}")


def _check_outputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    """Before a long run rather than after it."""
    for path in filter(None, outputs):
        if not path.parent.is_dir():
            raise BadInputError(f"{path}: cannot write it: there is no folder {path.parent}")
        if path.exists() and any(path.samefile(other) for other in filter(None, inputs)):
            raise BadInputError(f"{path}: writing it would destroy one of this run's inputs")


def _check(args: argparse.Namespace) -> None:
    sim, game_map = _start(args)
    width, height = game_map.size
    print(json.dumps(report(sim)) if args.json else f"{game_map.path.name} is a valid {width}x{height} map.")
    if not args.json:
        print(contents(sim))


def _list_maps(_: argparse.Namespace) -> None:
    for name, path in shipped_maps().items():
        width, height = load_map(path, load_content()).size
        print(f"{name}  {width}x{height}")

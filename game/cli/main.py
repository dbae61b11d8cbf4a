"""The `emberhold` command."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.games import add_mod_argument, open_game
from game.cli.replay import replay_file
from game.cli.report import contents, report, summary
from game.cli.run import run_game
from game.cli.starter import copy_starter
from game.content.errors import BadInputError
from game.content.loading import load_content
from game.content.paths import shipped_maps
from game.content.tiled import load_map
from game.queries.map_warnings import warnings
from game.ui.app import SMALLEST_SIZE
from game.ui.launch import DEFAULT_SIZE, LARGEST_SIZE, open_window

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe or a file gets the local code page, which lacks most of the letters that a name may hold.
        sys.stdout.reconfigure(errors="backslashreplace")
    argv = sys.argv[1:] if argv is None else argv
    args = _parser().parse_args(argv) if argv else argparse.Namespace(action=_open_title)
    try:
        status = args.action(args) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # Whoever was reading, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except BadInputError as error:
        print(f"emberhold: {error}", file=sys.stderr)
        return BAD_INPUT
    except OSError as error:
        # Even asking whether a file exists fails, if its name is too long or its folder is closed to the user.
        if error.filename is None:
            raise
        print(f"emberhold: {error.filename}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _open_title(_: argparse.Namespace) -> None:
    open_window(None)


def _parser() -> argparse.ArgumentParser:
    # The map generator is slow to import, and the title screen does without it.
    from game.cli import generate

    parser = argparse.ArgumentParser(prog="emberhold", description="With no command, opens the title screen.")
    parser.set_defaults(action=_open_title)
    commands = parser.add_subparsers(title="commands")
    play = commands.add_parser("play", help="open a window straight into a game")
    run = commands.add_parser("run", help="play with no window, and print a summary")
    check = commands.add_parser("check", help="validate a map, and say what it holds")
    commands.add_parser("maps", help="list the shipped maps").set_defaults(action=_list_maps)
    replay = commands.add_parser("replay", help="show a replay, a save or an error report as it was played")
    replay.set_defaults(action=lambda args: replay_file(args.file, verify=args.verify, mods=args.mods))
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--verify", action="store_true", help="check it with no window")
    generate.add_arguments(commands.add_parser("generate", help="write a sandbox map that Tiled opens"))
    starter = commands.add_parser("starter", help="copy a starter map and its Tiled project, to make a map from")
    starter.set_defaults(action=lambda args: copy_starter(args.folder))
    starter.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="default: a new one among your maps")
    for command, action in ((play, _play), (run, run_game), (check, _check)):
        command.set_defaults(action=action, seed=None)
        command.add_argument("game", metavar="GAME", help="a shipped map's name, or a path to a .tmx or a .save")
    for command in (play, run, check, replay):
        add_mod_argument(command)
    for command in (play, run):
        command.add_argument("--seed", type=int, metavar="N", help="of a new game; default: 0")
    for command in (run, check):
        command.add_argument("--json", action="store_true", help="print the report, alone")
    length = run.add_mutually_exclusive_group(required=True)
    length.add_argument("--ticks", type=_count, metavar="N", help="how many game minutes to play")
    length.add_argument("--days", type=_count, metavar="N", help="how many days to play")
    run.add_argument("--script", type=Path, metavar="FILE", help="commands to apply, as JSON Lines")
    run.add_argument("--bot", action="store_true", help="let the built-in player give the orders")
    run.add_argument("--events", type=Path, metavar="FILE", help="write every event, as JSON Lines")
    run.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the last frame, HUD included")
    run.add_argument("--size", type=_size, default=DEFAULT_SIZE, metavar="WxH", help="of the screenshot")
    run.add_argument("--save", type=Path, metavar="FILE", help="save the game at the end")
    run.add_argument("--record", type=Path, metavar="FILE", help="write a replay of it")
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


def _play(args: argparse.Namespace) -> None:
    opened = open_game(args.game, args.seed, args.mods)
    open_window(opened.game, None if opened.loaded else opened.path)


def _check(args: argparse.Namespace) -> None:
    game, path, loaded = open_game(args.game, args.seed, args.mods, digested=False)
    _, _, width, height = game.sim.world.bounds
    if args.json:
        print(json.dumps(report(game.sim)))
    elif loaded:
        print(f"{path.name} is a sound save.\n{summary(game.sim)}")
    else:
        print(f"{path.name} is a valid {width}x{height} map.\n{contents(game.sim)}")
        for warning in warnings(game.sim):
            print(f"Warning: {warning}")


def _list_maps(_: argparse.Namespace) -> None:
    for name, path in shipped_maps().items():
        game_map = load_map(path, load_content())
        print(f"{name:12}{'x'.join(map(str, game_map.size)):8}{game_map.scenario.title}")

"""`emberhold replay`, in a window or as a check with none."""

import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli.games import content_asked_for
from game.content.errors import BadInputError, blaming
from game.model.clock import day_of, time_of_day
from game.storage import saves
from game.storage.playback import Playback
from game.storage.records import Failure
from game.storage.saves import Recording
from game.ui.launch import show_replay, show_unseen

DIFFERS = FAILED = 1
PROGRESS_EVERY_MOVES = 500
OTHER_RULES = "was recorded under other rules: the game's data or code has changed since."


def replay_file(path: Path, *, verify: bool, mods: Sequence[str] = ()) -> int:
    recording = saves.read(path, content_asked_for(mods))
    with blaming(path):
        playback = Playback.of(recording)
        if playback.under_other_rules:
            print(f"{path.name} {OTHER_RULES}", flush=True)
        if recorded := recording.summary.failure:
            return _reach_the_error(path, recording, recorded, playback if verify else None)
        if verify:
            return _verify(path, playback)
    show_replay(recording)
    return 0


def _verify(path: Path, playback: Playback) -> int:
    first, moves, shown = playback.game.sim.world.tick, 0, sys.stderr.isatty()
    total = sum(chapter.moves for chapter in playback.chapters)
    while not playback.finished and playback.differs_at is None:
        playback.move()
        playback.game.sim.take_events()
        moves += 1
        if shown and moves % PROGRESS_EVERY_MOVES == 0:
            print(f"{moves / total:4.0%}", end="\r", file=sys.stderr, flush=True)
    if playback.differs_at is not None:
        print(f"{path.name} first differs at {_moment(playback.differs_at)}.")
        return DIFFERS
    world = playback.game.sim.world
    print(f"{path.name} plays as recorded, from tick {first} to tick {world.tick}. Its hash is {world.state_hash()}")
    return 0


def _reach_the_error(path: Path, recording: Recording, recorded: Failure, unseen: Playback | None) -> int:
    try:
        if unseen:
            unseen.finish()
            show_unseen(unseen.game, recording.body.view)
        else:
            show_replay(recording)
    except BadInputError:
        raise
    except Exception as error:
        reached = Failure.of(error)
        verdict = "the same error" if reached.error == recorded.error else f"another error than {recorded.error}"
        print(reached.traceback, file=sys.stderr)
        print(f"{path.name} reaches {verdict}. It was recorded at {_moment(recording.summary.tick)}.")
        return FAILED
    print(f"{path.name} did not reach its error, which was at {_moment(recording.summary.tick)}:\n{recorded.traceback}")
    return 0


def _moment(tick: int) -> str:
    return f"tick {tick} (day {day_of(tick)}, {time_of_day(tick)})"

import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.content.errors import BadInputError
from game.storage.library import AUTOSAVES, Library
from game.storage.saves import Glimpse
from tests.storage.games import FIXTURES, encoding, forge, hamlet, play, read, saved

NAMES = ["Home", "home", "HOME", "home ", "../../up", "a/b\\c", "CON", "nul.txt", ".", "..", "-rf", '?*:<>|"', "\0"]
NAMES += ["Åsa", "Asa", "Жизнь", "谷", "\N{FIRE}", "x" * 60, "x" * 59, "two\nlines", "quick-000000000000"]
WRITER = """
import itertools, pathlib, sys
from game.storage.files import write_whole
target, *sources = map(pathlib.Path, sys.argv[1:])
versions = [source.read_bytes() for source in sources]
print(flush=True)
for data in itertools.cycle(versions):
    write_whole(target, data)
"""


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "saves")


def ticks_in(library):
    return [entry.summary.tick for entry in library.entries()]


def autosave_later(library, game, times=1):
    for _ in range(times):
        play(game, 1)
        library.autosave(game, Glimpse()).result()


def test_any_name_gets_a_plain_file_of_its_own_and_stays_as_typed(library):
    game = hamlet(0)
    for name in NAMES:
        library.store(library.named(name), encoding(game, name))
    entries = library.entries()
    assert sorted(entry.summary.name for entry in entries) == sorted(NAMES)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9-]{9,48}\.save", entry.path.name) for entry in entries)
    assert library.named("A\N{COMBINING RING ABOVE}sa") == library.named("Åsa")


def test_autosaves_rotate_across_runs_and_leave_other_saves_alone(library):
    game = hamlet(0)
    library.store(library.named("mine"), encoding(game))
    autosave_later(library, game, 5)
    assert sorted(ticks_in(library)) == [0, 3, 4, 5]
    newest = max(library.entries(), key=lambda entry: entry.summary.tick)
    autosave_later(Library(library.folder), read(newest.path).game, 2)
    assert sorted(ticks_in(library)) == [0, 5, 6, 7]


@pytest.mark.parametrize("same_colony", [False, True])
def test_two_running_games_keep_their_own_autosaves(library, same_colony):
    one, other = hamlet(10), hamlet(100)
    autosave_later(library, one)
    if same_colony:
        play(other := read(library.entries()[0].path).game, 89)
    theirs = Library(library.folder)
    for _ in range(5):
        play(one, 1)
        play(other, 1)
        writing = [library.autosave(one, Glimpse()), theirs.autosave(other, Glimpse())]
        assert [each.result() for each in writing] == [None, None]
    autosave_later(theirs, other, 10)
    assert sorted(read(entry.path).game.sim.world.tick for entry in library.entries()) == [14, 15, 16, 113, 114, 115]


def test_playing_on_from_an_old_autosave_never_rotates_out_the_later_ones(library):
    autosave_later(library, hamlet(0), AUTOSAVES)
    oldest = read(min(library.entries(), key=lambda entry: entry.summary.tick).path).game
    play(oldest, 100)
    autosave_later(library, oldest, 5)
    assert sorted(ticks_in(library)) == [2, 3, 104, 105, 106]


def test_a_disk_that_fills_halfway_keeps_every_earlier_save_and_leaves_no_draft(library, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    game = hamlet(0)
    library.store(library.named("mine"), encoding(game))
    autosave_later(library, game, AUTOSAVES)
    before = {path: path.read_bytes() for path in library.folder.iterdir()}
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", fail)
        for _ in range(AUTOSAVES):
            for writing in (library.autosave(game, Glimpse()), library.store(library.named("mine"), encoding(game))):
                with pytest.raises(BadInputError, match="cannot write it: No space left on device"):
                    writing.result()
    assert {path: path.read_bytes() for path in library.folder.iterdir()} == before
    autosave_later(library, game)
    assert sorted(ticks_in(library)) == [0, 2, 3, 4]


def held_open(monkeypatch, method, times):
    """As Windows refuses to touch a file that another program is reading."""
    real, refusals = getattr(Path, method), iter(range(times))

    def refusing(path, *args, **more):
        if any(Path(each).suffix == ".save" for each in (path, *args)) and next(refusals, None) is not None:
            raise PermissionError(13, "Access is denied")
        return real(path, *args, **more)

    monkeypatch.setattr(Path, method, refusing)


def test_a_save_waits_a_moment_for_a_file_that_is_held_open_and_no_longer(library, monkeypatch):
    path = saved(hamlet(0), library.named("mine"))
    held_open(monkeypatch, "replace", 2)
    library.store(path, encoding(hamlet(1))).result()
    held_open(monkeypatch, "replace", 100)
    with pytest.raises(BadInputError, match="cannot write it: Access is denied"):
        library.store(path, encoding(hamlet(2))).result()
    assert (ticks_in(library), list(library.folder.iterdir())) == ([1], [path])


def test_an_autosave_that_is_held_open_is_rotated_out_the_next_time(library, monkeypatch):
    held_open(monkeypatch, "unlink", 1)
    autosave_later(library, game := hamlet(0), AUTOSAVES + 1)
    assert sorted(ticks_in(library)) == [1, 2, 3, 4]
    autosave_later(library, game)
    assert sorted(ticks_in(library)) == [3, 4, 5]


@pytest.mark.parametrize("kills", [20, pytest.param(100, marks=pytest.mark.slow)])
def test_a_process_killed_at_random_points_of_a_save_leaves_the_old_or_the_new_one_whole(library, kills):
    sources, rng = sorted(FIXTURES.glob("1-*.save")), random.Random(0)
    whole, target = [source.read_bytes() for source in sources], saved(hamlet(0), library.folder / "a.save")
    target.write_bytes(whole[0])
    for _ in range(kills):
        command = [sys.executable, "-c", WRITER, target, *sources]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=FIXTURES.parents[1]) as writer:
            assert writer.stdout.readline()
            time.sleep(rng.uniform(0, 0.01))
            writer.kill()
        assert target.read_bytes() in whole
    drafts = list(library.folder.glob("*.draft"))
    assert drafts, "no kill came in the middle of a write"
    os.utime(drafts[0], (0, 0))
    assert [entry.path for entry in library.entries()] == [target]
    assert set(library.folder.glob("*.draft")) == set(drafts[1:])


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: forge(path, version=999),
        lambda path: path.write_bytes(b"notes"),
        lambda path: os.truncate(path, 2000),
    ],
)
def test_a_file_that_cannot_be_read_is_listed_with_its_cause_and_set_aside_rather_than_overwritten(library, spoil):
    game = hamlet(0)
    spoil(path := saved(game, library.quicksave_of(game)))
    before, (entry,) = path.read_bytes(), library.entries()
    assert entry.summary is None and re.match("it is (from a newer|not an|cut short)", entry.trouble)
    assert library.store(path, encoding(game)).result().read_bytes() == before
    assert read(path).game.sim.world == game.sim.world


def test_the_newest_comes_first_even_after_the_folder_was_copied(library):
    for name, saved_at in (("new", 2000), ("old", 1000), ("from a clock that is ahead", 2**40)):
        path = saved(hamlet(0), library.named(name))
        forge(path, summary=lambda summary, name=name, at=saved_at: summary.update(name=name, saved_at=at))
    os.utime(path, (1500, 1500))
    assert [entry.summary.name for entry in library.entries()] == ["new", "from a clock that is ahead", "old"]

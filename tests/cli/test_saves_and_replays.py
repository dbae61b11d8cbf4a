import shutil
from pathlib import Path

import pygame
import pytest

from game import simulation
from game.bot import fighter
from game.cli.main import main
from game.commands.labour import SetSlots
from game.storage.files import user_folder
from game.ui.glimpses import picture_from
from tests.cli.test_command_line import complaint, report, script
from tests.storage.games import FIXTURES, forge, hamlet, read, saved
from tests.tmx import layer, thing, things, write_tmx

ORDERS = (
    {"tick": 0, "do": "place", "kind": "house", "at": [4, 2], "name": "h1"},
    {"tick": 20, "do": "slots", "target": "h1", "count": 2},
    {"tick": 40, "do": "place", "kind": "road", "at": [0, 5]},
)


@pytest.fixture
def field(tmp_path):
    (folder := tmp_path / "map").mkdir()
    piles = [thing("pile", (2, y), ware=ware, count=9) for y, ware in enumerate(("log", "plank", "stone"))]
    objects = things(thing("pawn", (1, 1)), thing("warden", (1, 2)), *piles)
    return str(write_tmx(folder, layer([1] * 47 + [3]), objects, external=True))


@pytest.fixture
def out(tmp_path):
    return str(tmp_path / "a.save")


def said(capsys, status, *args):
    capsys.readouterr()
    assert main(args) == status
    return "".join(capsys.readouterr())


def test_stopping_to_save_gives_the_same_game_even_with_the_same_script_and_in_place(capsys, tmp_path, field, out):
    orders = ("--script", script(tmp_path, *ORDERS))
    whole = report(capsys, "run", field, "--seed", "7", "--ticks", "90", *orders)
    report(capsys, "run", field, "--seed", "7", "--ticks", "20", "--save", out, *orders)
    assert "Passed by: 1 of the script's lines" in said(capsys, 0, "run", out, "--ticks", "30", "--save", out, *orders)
    assert report(capsys, "run", out, "--ticks", "40", "--seed", "7", *orders) == whole
    assert "keeps its own seed, which is 7" in complaint(capsys, "run", out, "--ticks", "1", "--seed", "8")
    assert "a.save is a sound save.\nDay 1, 06:50" in said(capsys, 0, "check", out)


def test_a_save_looks_the_same_after_its_map_and_tileset_are_gone(tmp_path, field, out):
    before, after = tmp_path / "before.png", tmp_path / "after.png"
    assert main(["run", field, "--ticks", "9", "--save", out, "--screenshot", str(before)]) == 0
    shutil.rmtree(Path(field).parent)
    moved = Path(out).rename(tmp_path / "moved, with no suffix")
    assert main(["run", str(moved), "--ticks", "0", "--screenshot", str(after)]) == 0
    assert pygame.image.tobytes(pygame.image.load(before), "RGB") == pygame.image.tobytes(
        pygame.image.load(after), "RGB"
    )
    assert picture_from(read(moved).summary.picture) is not None
    assert not user_folder().exists()


def test_running_a_save_from_the_middle_of_a_crawl_finishes_the_fight_and_goes_on(capsys):
    found = report(capsys, "run", str(FIXTURES / "1-mid-crawl.save"), "--ticks", "5")
    assert found["tick"] == 5403 + 5


@pytest.mark.parametrize("command", [["run", "--ticks", "1"], ["play"], ["check"], ["replay"], ["replay", "--verify"]])
def test_a_bad_save_is_status_2_with_its_name_and_its_cause(capsys, out, command):
    Path(out).touch()
    assert complaint(capsys, *command, out) == f"emberhold: {out}: it is empty\n"


def test_a_save_never_replaces_another_kind_of_file(capsys, tmp_path, field, out):
    (notes := tmp_path / "notes.txt").write_text("mine")
    run = ("run", field, "--ticks", "1")
    assert "not a save" in complaint(capsys, *run, "--save", str(notes))
    assert "destroy one of this run's inputs" in complaint(capsys, *run, "--record", field)
    assert "two of this run's outputs" in complaint(capsys, *run, "--save", out, "--events", out)
    assert "there is no folder" in complaint(capsys, *run, "--save", str(tmp_path / "none" / "a.save"))
    saved(hamlet(0), Path(out))
    assert "destroy one of this run's inputs" in complaint(capsys, "run", out, "--ticks", "1", "--events", out)
    assert notes.read_text() == "mine"


def test_verify_passes_a_replay_and_names_the_first_tick_that_differs(capsys, tmp_path, field, monkeypatch):
    replay = str(tmp_path / "a.replay")
    found = report(capsys, "run", field, "--ticks", "90", "--script", script(tmp_path, *ORDERS), "--record", replay)
    verdict = said(capsys, 0, "replay", replay, "--verify")
    assert verdict == f"a.replay plays as recorded, from tick 0 to tick 90. Its hash is {found['hash']}\n"
    monkeypatch.setattr(SetSlots, "apply", lambda command, game: None)
    assert said(capsys, 1, "replay", replay, "--verify") == "a.replay first differs at tick 20 (day 1, 06:20).\n"
    forge(Path(replay), body=lambda body: body["chapters"][0].update(rules="earlier"))
    assert "was recorded under other rules" in said(capsys, 1, "replay", replay, "--verify")


def fail(*_):
    raise KeyError("a planted fault")


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (simulation, "forget_blows", lambda game: game.world.tick == 33 and fail()),
        (SetSlots, "check", fail),
        (simulation, "take_next_record", fail),
        (fighter, "_act", fail),
    ],
    ids=["in a tick", "in a command", "in the crawl", "in the automatic fighter"],
)
def test_an_error_leaves_a_report_that_reaches_it_again(capsys, tmp_path, field, out, monkeypatch, owner, name, fault):
    orders = script(tmp_path, *ORDERS, {"tick": 50, "do": "spawn", "kind": "pink_slime", "at": [0, 0]})
    before = saved(hamlet(0), Path(out)).read_bytes()
    with monkeypatch.context() as faulty:
        faulty.setattr(owner, name, fault)
        told = said(capsys, 1, "run", field, "--ticks", "90", "--script", orders, "--save", out)
        (path,) = (user_folder() / "reports").iterdir()
        assert f"A report is in {path}" in told and b"KeyError: 'a planted fault'" in path.read_bytes()
        again = said(capsys, 1, "replay", str(path), "--verify")
    assert "reaches the same error" in again and "in fail\n" in again
    assert "did not reach its error" in said(capsys, 0, "replay", str(path), "--verify")
    assert Path(out).read_bytes() == before
    assert report(capsys, "check", str(path))["tick"] in (0, 51)

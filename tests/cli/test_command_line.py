import json
import os
import subprocess
import sys

import pygame
import pytest

from game.cli.main import main
from tests.tmx import thing, things, write_tmx

PLACE = {"tick": 0, "do": "place", "kind": "house", "at": [43, 16], "name": "h1"}


def script(folder, *lines):
    path = folder / "orders.jsonl"
    path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines), "utf-8")
    return str(path)


def report(capsys, *args):
    assert main([*args, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def complaint(capsys, *args):
    assert main(args) == 2
    out, err = capsys.readouterr()
    assert out == ""
    return err


def in_a_new_process(*args, **environment):
    clean = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    command = [sys.executable, "-m", "game", *args]
    return subprocess.run(command, env=clean | environment, capture_output=True, text=True, timeout=60)


def test_importing_the_whole_game_sets_off_no_search_for_garbage():
    program = "import gc, game.cli; gc.callbacks.append(print); import game.cli.main; gc.callbacks.clear()"
    assert "generation" not in subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60)


def test_maps_lists_the_valley_first(capsys):
    assert main(["maps"]) == 0
    assert capsys.readouterr().out.split()[0] == "valley"


def test_check_says_what_a_map_holds_and_its_json_is_the_report_at_tick_0(capsys):
    assert main(["check", "Valley"]) == 0
    assert "1 hall, 1 beacon" in capsys.readouterr().out
    checked = report(capsys, "check", "valley")
    assert checked == report(capsys, "run", "valley", "--ticks", "0")
    assert sum(checked["terrain"].values()) == checked["size"][0] * checked["size"][1]


def test_a_script_is_played_and_reported(capsys, tmp_path):
    orders = script(tmp_path, {"tick": 5, "do": "slots", "target": "h1", "count": 9}, PLACE)
    found = report(capsys, "run", "valley", "--ticks", "150", "--script", orders)
    (site,) = (task for task in found["tasks"] if task["kind"] == "construction")
    assert (found["tick"], found["day"], found["outcome"]) == (150, 1, "playing")
    assert (site["target"], site["status"], site["open_slots"], site["blocked"]) == ("h1", "in_progress", 3, None)
    assert site["assignees"]
    assert set(site["assignees"]) == {pawn["name"] for pawn in found["pawns"] if pawn["task"] == site["id"]}
    assert found["wares"]["plank"] == found["stored"]["plank"] + 2 == 16
    assert {"name": "h1", "kind": "house", "cell": [43, 16], "state": "site"}.items() <= found["buildings"][-1].items()


def test_wear_and_orders_are_in_maps_scripts_and_the_report(capsys, tmp_path):
    buildings = (
        thing("building", (0, 0), 'name="kiln"', kind="kiln", wear=" 0.6 "),
        thing("building", (3, 0), 'name="gate"', kind="gate", damaged="True"),
        thing("building", (5, 0), 'name="home"', kind="house", wear=0.9, damaged="false"),
    )
    game = str(write_tmx(tmp_path, things(*buildings, thing("pawn", (1, 4)))))

    def conditions(told):
        return [(each["wear"], each["tier"], each["efficiency"]) for each in told["buildings"]]

    assert conditions(report(capsys, "check", game)) == [(0.6, "worn", 0.75), (0.25, "damaged", 0), (0.9, "nominal", 1)]
    orders = script(
        tmp_path,
        {"tick": 0, "do": "order", "target": "kiln", "kind": " Tune", "priority": "High"},
        {"tick": 0, "do": "order", "target": "home", "kind": "maintain"},
        {"tick": 0, "do": "dial", "name": "Tuned Efficiency", "value": "1.5"},
        {"tick": 0, "do": "dial", "name": "wear_per_day", "value": 0},
        {"tick": 1, "do": "damage", "target": "home"},
        {"tick": 1, "do": "standing_order", "kind": "repair"},
    )
    told = report(capsys, "run", game, "--ticks", "400", "--script", orders)
    assert conditions(told) == [(0, "tuned", 1.5), (0.25, "damaged", 0), (0.9, "damaged", 0)]
    assert [(task["target"], task["blocked"]) for task in told["tasks"] if task["kind"] == "repair"] == [
        (name, f"The repair of {name} waits for logs > nothing in the colony makes logs.") for name in ("gate", "home")
    ]


@pytest.mark.parametrize(
    ("properties", "cause"),
    [({"wear": 60}, "'wear' must be a number from 0 to 1, not '60'"), ({"damaged": "maybe"}, "must be true or false")],
)
def test_a_wrong_condition_on_a_map_is_named(capsys, tmp_path, properties, cause):
    game = write_tmx(tmp_path, things(thing("building", kind="kiln", **properties)))
    assert cause in complaint(capsys, "check", str(game))


def test_a_script_as_people_save_it_plays_as_a_clean_one(capsys, tmp_path):
    clean = report(capsys, "run", "valley", "--ticks", "9", "--script", script(tmp_path, PLACE))
    typed = json.dumps(PLACE | {"do": " Place", "kind": "HOUSE ", "facing": "South", "tick": "0", "at": [43.0, 16]})
    path = script(tmp_path, "\ufeff\r", typed + "\r", "  ", "")
    assert report(capsys, "run", "valley", "--ticks", "9", "--script", path) == clean


def test_an_accent_is_the_same_however_it_was_typed(capsys, tmp_path):
    lines = (PLACE | {"name": "Hu\u0308tte"}, {"tick": 0, "do": "slots", "target": "H\u00fctte", "count": 2})
    orders = script(tmp_path, *(json.dumps(line, ensure_ascii=False) for line in lines))
    tasks = report(capsys, "run", "valley", "--ticks", "1", "--script", orders)["tasks"]
    assert [task["open_slots"] for task in tasks if task["kind"] == "construction"] == [2]


def test_refusals_and_fights_are_in_the_events(capsys, tmp_path):
    orders, log = script(tmp_path, {"tick": 3, "do": "cancel", "target": "nothing"}), tmp_path / "events.jsonl"
    assert report(capsys, "run", "valley", "--days", "1", "--script", orders, "--events", str(log))["day"] == 2
    events = [json.loads(line) for line in log.read_text("utf-8").splitlines()]
    reason = "There is no building or site called nothing."
    assert {"type": "refused", "tick": 3, "do": "cancel", "reason": reason} in events
    assert {"task_claimed", "crawl_line", "turn_complete", "monster_turn", "attack", "died"} <= {
        e["type"] for e in events
    }
    assert [event["tick"] for event in events] == sorted(event["tick"] for event in events)


def test_the_same_seed_is_the_same_game_in_any_process_and_another_seed_is_not(capsys, tmp_path):
    args = ["run", "valley", "--days", "1", "--script", script(tmp_path, PLACE), "--seed"]
    ours = report(capsys, *args, "3")
    assert json.loads(in_a_new_process(*args, "3", "--json", PYTHONHASHSEED="99").stdout) == ours
    assert report(capsys, *args, "4")["hash"] != ours["hash"]


def test_a_screenshot_has_the_size_asked_for_and_changes_nothing(capsys, tmp_path):
    picture, args = tmp_path / "day.png", ["run", "valley", "--ticks", "20"]
    assert report(capsys, *args, "--screenshot", str(picture), "--size", "1025x601") == report(capsys, *args)
    assert pygame.image.load(picture).size == (1025, 601)


def test_a_run_stops_at_the_ending(capsys, tmp_path):
    path = write_tmx(tmp_path, things(thing("pawn"), thing("monster", (1, 0), kind="vampire_bat")))
    found = report(capsys, "run", str(path), "--days", "1")
    assert (found["outcome"], found["pawns"], found["day"]) == ("lost", [], 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{not json", "malformed"),
        ("[1]", "Expected `object`"),
        ({"tick": 0, "do": "plaec"}, "did you mean 'place'?"),
        ({"tick": 0}, "`do`"),
        ({"do": "cancel", "target": "h1"}, "`tick`"),
        (PLACE | {"tick": -1}, "$.tick"),
        (PLACE | {"kind": "castle"}, "unknown kind 'castle'"),
        (PLACE | {"at": [1]}, "$.at"),
        (PLACE | {"facin": "east"}, "facin"),
        ({"tick": 0, "do": "slots", "target": "h1"}, "count"),
        ({"tick": 0, "do": "order", "target": "h1", "priority": "urgent"}, "choose from critical, high, low, normal"),
        ({"tick": 0, "do": "order", "target": "h1", "kind": "repare"}, "did you mean 'repair'?"),
        ({"tick": 0, "do": "dial", "name": "storm_ware", "value": 0}, "did you mean 'storm_wear'?"),
    ],
)
def test_a_broken_script_line_is_found_before_play(capsys, tmp_path, line, cause):
    said = complaint(capsys, "run", "valley", "--ticks", "0", "--script", script(tmp_path, PLACE, line))
    assert "orders.jsonl: line 2" in said
    assert cause in said


def test_missing_and_unwritable_files_are_named(capsys, tmp_path):
    gone, run = str(tmp_path / "gone" / "file"), ("run", "valley", "--ticks", "1")
    assert "did you mean 'valley'?" in complaint(capsys, "check", "valey")
    assert f"{gone}.tmx: no such file" in complaint(capsys, "play", f"{gone}.tmx")
    assert tmp_path.name in complaint(capsys, "check", str(tmp_path))
    for option in ("--script", "--events", "--screenshot"):
        assert gone in complaint(capsys, *run, option, f"{gone}.png")


@pytest.mark.parametrize(
    "args", [("check",), ("check", "valley", "--mod"), ("run", "valley", "--ticks", "1", "--save")], ids=" ".join
)
def test_a_name_that_the_system_refuses_is_bad_input(capsys, args):
    assert "x" * 300 in complaint(capsys, *args, "x" * 300)


@pytest.mark.parametrize(
    "options", [("--save", "--events"), ("--record", "--screenshot"), ("--events", "--screenshot")]
)
def test_two_outputs_cannot_share_a_name_in_any_letter_case(capsys, tmp_path, options):
    outputs = (options[0], str(tmp_path / "Out.png"), options[1], str(tmp_path / "out.png"))
    assert "two of this run's outputs" in complaint(capsys, "run", "valley", "--ticks", "1", *outputs)


def test_a_letter_that_the_output_cannot_hold_is_escaped(tmp_path):
    orders = script(tmp_path, {"tick": 0, "do": "cancel", "target": "Ж"})
    done = in_a_new_process("run", "valley", "--ticks", "1", "--script", orders, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("called \\u0416.\n")


def test_an_output_never_overwrites_an_input(capsys, tmp_path):
    orders = script(tmp_path, PLACE)
    assert "destroy" in complaint(capsys, "run", "valley", "--ticks", "1", "--script", orders, "--events", orders)
    assert json.loads((tmp_path / "orders.jsonl").read_text()) == PLACE


@pytest.mark.parametrize("args", [[], ["--ticks", "-1"], ["--ticks", "1", "--size", "9x9"], ["--ticks=1", "--days=1"]])
def test_bad_arguments_end_with_status_2(args):
    with pytest.raises(SystemExit, match="2"):
        main(["run", "valley", *args])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_play_says_so_and_points_to_run():
    result = in_a_new_process("play", "valley", XDG_RUNTIME_DIR=os.devnull)
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "emberhold run" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(("policy", "levels"), [("even", [2, 1]), (" Heroes", [3, 0])])
def test_a_yard_on_a_map_with_food_trains_by_the_policy_of_a_script(tmp_path, capsys, policy, levels):
    objects = things(
        thing("building", (0, 0), kind="storehouse"),
        thing("pile", (0, 0), ware="bread", count=40),
        thing("building", (6, 0), 'name="yard"', kind="training_yard"),
        *(thing("pawn", (x, 5), trade="Soldier") for x in (4, 5)),
    )
    lines = {"do": "slots", "count": 2}, {"do": "policy", "value": policy}
    orders = script(tmp_path, *({"tick": 0, "target": "yard"} | line for line in lines))
    path = str(write_tmx(tmp_path, objects, size=(12, 8)))
    pawns = report(capsys, "run", path, "--ticks", "900", "--script", orders)["pawns"]
    assert sorted((pawn["level"] for pawn in pawns), reverse=True) == levels
    assert {(pawn["trade"], pawn["workplace"]) for pawn in pawns} == {("soldier", "yard")}


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ({"do": "policy", "target": "yard", "value": "heros"}, "did you mean 'heroes'?"),
        ({"do": "enlist", "pawn": "Maren", "weapon": "speer"}, "did you mean 'spear'?"),
        ({"do": "learn", "ability": "clave"}, "did you mean 'cleave'?"),
    ],
)
def test_a_wrong_policy_weapon_or_ability_is_found_before_play(tmp_path, capsys, line, told):
    assert told in complaint(capsys, "run", "valley", "--ticks", "1", "--script", script(tmp_path, {"tick": 9} | line))


def test_the_summary_says_what_was_refused(tmp_path, capsys):
    assert main(["run", "valley", "--ticks", "9", "--script", script(tmp_path, {"tick": 3, "do": "retreat"})]) == 0
    assert "Refused:   1, the first a `retreat` at tick 3: " in capsys.readouterr().out


def test_a_starter_and_a_mods_scenario_are_reached_from_the_command_line(capsys, tmp_path):
    assert main(["starter", str(tmp_path / "mine")]) == 0
    assert main(["check", str(tmp_path / "mine" / "blank.tmx")]) == 0
    assert "\nWarning: " in capsys.readouterr().out
    assert "unknown map 'moth_meadow'" in complaint(capsys, "check", "moth_meadow")
    assert report(capsys, "check", "moth_meadow", "--mod", "beeswax")["pawns"]

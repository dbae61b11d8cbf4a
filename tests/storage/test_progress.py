"""The campaign's wins are not lost, whatever is found on the disk."""

import pytest

from game.storage.progress import Best, Progress, progress_folder


def test_the_quickest_win_and_the_harder_goal_are_each_kept():
    for result in (Best(6, False), Best(9, True), Best(5, False), Best(7, False)):
        assert Progress().add("crossing", result)
    assert Progress().best == {"crossing": Best(5, True)}
    assert len(list(progress_folder().iterdir())) == 3


def test_two_running_games_keep_each_others_wins():
    first, second = Progress(), Progress()
    first.add("crossing", Best(5, False))
    second.add("crossing", Best(6, True))
    second.add("pass", Best(13, False))
    assert Progress().best == {"crossing": Best(5, True), "pass": Best(13, False)}


@pytest.mark.parametrize("spoilt", [b"", b'{"version": 1, "scen', b"\xff\xfe", b'{"version": 1}', b"[" * 100_000])
def test_an_unreadable_file_is_set_aside_once_and_costs_no_other_win(spoilt):
    Progress().add("pass", Best(13, False))
    (progress_folder() / "ruin.json").write_bytes(spoilt)
    progress = Progress()
    assert list(progress.best) == ["pass"] and "It is kept as ruin.unreadable-1.json" in progress.trouble
    assert (progress_folder() / "ruin.unreadable-1.json").read_bytes() == spoilt
    assert not Progress().trouble


def test_a_newer_games_file_is_left_alone():
    progress_folder().mkdir(parents=True)
    (path := progress_folder() / "ruin.json").write_text('{"version": 2, "wins": []}')
    assert "newer" in Progress().trouble and path.exists()


def test_a_file_resaved_by_an_editor_still_counts():
    Progress().add("pass", Best(13, True))
    (path,) = progress_folder().iterdir()
    path.write_text(path.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert Progress().best == {"pass": Best(13, True)}

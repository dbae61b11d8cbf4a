import os

import pytest

from game.storage.settings import Reaction, Settings, SettingsFile, settings_path


def test_settings_are_kept_in_the_user_folder_and_found_again(tmp_path):
    file = SettingsFile(settings_path())
    file.values.on_danger = Reaction.PAUSE
    file.save()
    assert settings_path().parent == tmp_path / "home"
    assert SettingsFile(settings_path()).values == Settings(on_danger=Reaction.PAUSE)


def test_a_file_edited_by_hand_may_leave_keys_out(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"show_minimap": false}\r\n', encoding="utf-8-sig")
    assert SettingsFile(path).values == Settings(show_minimap=False)


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b'{"on_danger": "panic"}'])
def test_a_file_that_cannot_be_read_is_set_aside_and_the_player_is_told(tmp_path, content):
    for _ in range(2):
        (path := tmp_path / "settings.json").write_bytes(content)
        file = SettingsFile(path)
        file.save()
    assert file.values == Settings() and "settings.unreadable-2.json" in file.trouble
    assert [each.read_bytes() for each in tmp_path.glob("*unreadable*")] == [content] * 2


def test_a_full_disk_leaves_the_old_settings(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    file = SettingsFile(tmp_path / "settings.json")
    file.save()
    file.values.show_minimap = False
    monkeypatch.setattr(os, "fsync", fail)
    file.save()
    assert "No space left" in file.trouble
    assert SettingsFile(tmp_path / "settings.json").values == Settings()


def test_a_file_from_a_newer_game_is_set_aside_rather_than_stripped_of_what_this_one_does_not_know(tmp_path):
    (path := tmp_path / "settings.json").write_text(text := '{"smell": 3}', encoding="utf-8")
    (file := SettingsFile(path)).save()
    assert "smell" in file.trouble
    assert (tmp_path / "settings.unreadable-1.json").read_text("utf-8") == text

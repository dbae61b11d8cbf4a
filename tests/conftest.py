import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
pytest.register_assert_rewrite("tests.invariants", "tests.scenes", "tests.ui.driver")


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """No test reads or writes the real player's files."""
    monkeypatch.setenv("EMBERHOLD_HOME", str(tmp_path / "home"))


def pytest_addoption(parser):
    parser.addoption("--renew-screenshots", action="store_true", help="overwrite the reference pictures")

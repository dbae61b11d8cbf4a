import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
pytest.register_assert_rewrite("tests.invariants", "tests.scenes", "tests.ui.driver")


def pytest_addoption(parser):
    parser.addoption("--renew-screenshots", action="store_true", help="overwrite the reference pictures")

import pytest

from tests.ui.driver import Player


@pytest.fixture
def at_title():
    player = Player()
    yield player
    player.app.window.destroy()


@pytest.fixture
def player(at_title):
    return at_title.start()

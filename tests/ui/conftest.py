import pygame
import pytest

from tests.ui.driver import Player


@pytest.fixture
def display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


@pytest.fixture
def at_title():
    player = Player()
    yield player
    player.app.window.destroy()


@pytest.fixture
def player(at_title):
    return at_title.start()

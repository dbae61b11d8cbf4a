import pygame
import pytest

from game.ui.audio.soundscape import Soundscape
from tests.scenes import yard
from tests.ui.audio.hearer import FakeSpeakers, Hearer


@pytest.fixture
def no_game():
    pygame.display.init()
    pygame.font.init()
    window, sound, speakers = pygame.Window(size=(1, 1)), Soundscape(), FakeSpeakers()
    window.get_surface()
    with sound.switched_on(lambda: speakers, seed=1):
        yield Hearer(sound, speakers)
    assert speakers.closed
    window.destroy()


@pytest.fixture
def hearer(no_game):
    return no_game.start(yard())

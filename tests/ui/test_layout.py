"""Nothing is cut off or overlaps, in any window, at any scale, with any names."""

import pytest

from game.storage.settings import SettingsFile
from game.ui.panels import messages, people_list
from game.ui.screens import settings as settings_screen
from game.ui.widgets.canvas import Canvas
from tests.ui import tour
from tests.ui.driver import Player
from tests.ui.proofreader import faults_in

SMALLEST = ((1024, 600), 100)
# The extremes, and at each scale the least window that allows it.
DISPLAYS = [
    *(SMALLEST, ((1024, 600), 75), ((3840, 2160), 75), ((3840, 2160), 200)),
    *(((1280, 750), 125), ((1536, 900), 150), ((1792, 1050), 175), ((2048, 1200), 200)),
]


def faults_on(way, size, percent):
    settings = SettingsFile(None)
    settings.values.scale_percent = percent
    player = Player(size, settings)
    try:
        assert player.app.hud.scale == percent / 100
        seen = [(name, faults_in(player)) for name in way(player)]
    finally:
        player.app.window.destroy()
    assert seen
    return [f"{name}: {fault}" for name, faults in seen for fault in faults]


@pytest.mark.parametrize(("way", "display"), [(tour.first_day, SMALLEST), (tour.settings, ((1280, 750), 125))])
def test_a_few_screens_with_the_least_room(way, display):
    assert faults_on(way, *display) == []


@pytest.mark.slow
@pytest.mark.parametrize("display", DISPLAYS, ids=lambda each: f"{each[0][0]}x{each[0][1]}-{each[1]}")
@pytest.mark.parametrize("way", tour.TOURS)
def test_every_screen(way, display):
    assert faults_on(way, *display) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("way", "module", "name", "value", "fault"),
    [
        (tour.settings, settings_screen, "SIZE", (760, 640), "'settings' leaves the window"),
        (tour.settings, settings_screen, "SIZE", (760, 380), "and 'done' overlap"),
        (tour.settings, settings_screen, "ROW_HEIGHT", 26, "is drawn over"),
        (tour.settings, settings_screen, "CONTROL_WIDTH", 50, "'Normal' is cut short"),
        (tour.first_day, people_list, "PIN_WIDTH", 10, "'Pin' is cut short"),
        (tour.a_fight, messages, "NEWS_HEIGHT", 40, "crosses the edge of news"),
    ],
)
def test_a_planted_fault_is_found(monkeypatch, way, module, name, value, fault):
    monkeypatch.setattr(module, name, value)
    assert any(fault in each for each in faults_on(way, *SMALLEST))


@pytest.mark.slow
def test_long_names_that_are_left_whole_are_found(monkeypatch):
    text = Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *given, fit=0, **named: text(*given, **named))
    assert any("Παναγιώτης" in each for each in faults_on(tour.first_day, *SMALLEST))

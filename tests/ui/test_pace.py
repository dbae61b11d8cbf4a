"""A machine too slow for the chosen speed. Its clock is a fake, which moves only when a tick or a frame says so."""

from itertools import pairwise

import pygame
import pytest

from game.model.tasks import Status
from game.ui.pace import Pace
from tests.ui.driver import Player

FRAME = 1 / 60


class Machine:
    def __init__(self, speed, drawing=0.004):
        self.now, self._drawing, self._last_frame = 0.0, drawing, FRAME
        self.pace = Pace(lambda: self.now)
        self.pace.choose(speed)

    def frame(self, tick_seconds):
        """Returns how many ticks it ran."""
        began, ticks = self.now, 0
        for _ in self.pace.ticks_due(self._last_frame, hurried=False):
            self.now, ticks = self.now + tick_seconds, ticks + 1
        self._last_frame = max(FRAME, self.now + self._drawing - began)
        self.now = began + self._last_frame
        return ticks

    def run(self, frames, tick_seconds):
        """Returns each frame's ticks, and the speed that they came to."""
        began, ticks = self.now, [self.frame(tick_seconds) for _ in range(frames)]
        return ticks, sum(ticks) / (self.now - began) / 10


@pytest.mark.parametrize(("speed", "tick_seconds"), [(1, 0.010), (1, 0.030), (4, 0.010), (8, 0.005)])
def test_a_speed_that_fits_is_kept_and_not_remarked_on(speed, tick_seconds):
    machine = Machine(speed)
    assert machine.run(600, tick_seconds)[1] == pytest.approx(speed, rel=0.02)
    assert machine.pace.real_speed is None


@pytest.mark.parametrize("tick_seconds", [0.008, 0.02, 0.06, 0.3])
def test_one_that_does_not_is_slowed_evenly_and_truly_told(tick_seconds):
    machine = Machine(8)
    machine.run(600, tick_seconds)
    ticks, speed = machine.run(1200, tick_seconds)
    frames_with_one = [frame for frame, count in enumerate(ticks) if count]
    gaps = {later - frame for frame, later in pairwise(frames_with_one)}
    assert max(ticks) == 1 and max(gaps) - min(gaps) <= 1
    assert speed < 7 and machine.pace.real_speed == pytest.approx(speed, rel=0.25)


def test_a_long_tick_is_not_made_up_for_in_a_burst():
    machine = Machine(8)
    usual = max(machine.run(120, 0.005)[0])
    assert machine.frame(0.06) == 1
    assert max(machine.run(120, 0.005)[0]) <= usual


def test_slow_drawing_alone_does_not_slow_the_game():
    assert Machine(8, drawing=0.05).run(200, 0.002)[1] == pytest.approx(8, rel=0.02)


def test_the_real_speed_goes_when_the_machine_catches_up():
    machine = Machine(8)
    machine.run(200, 0.02)
    assert machine.pace.real_speed
    assert machine.run(300, 0.001)[1] > 7 and machine.pace.real_speed is None


def test_a_slowed_game_shows_its_speed_pans_at_the_usual_rate_and_answers_a_click_in_the_next_frame(monkeypatch):
    now = [0.0]
    player = Player(stopwatch=lambda: now[0]).start()
    site = player.build_house()
    player.sim.until(lambda: site.status is Status.IN_PROGRESS)
    step, camera = player.sim.step, player.session.camera

    def slow_step():
        step()
        now[0] += 0.1

    monkeypatch.setattr(player.sim, "step", slow_step)
    player.click("speed:8")
    assert "real_speed" not in player.controls
    player.wait(3)
    assert "managing 0." in player.controls["real_speed"].tooltip
    assert player.controls["speed:8"].rect.right <= player.controls["real_speed"].rect.left

    player.post(pygame.KEYDOWN, key=pygame.K_s)
    for _ in range(8):
        before = camera.centre.y
        player.app.frame(FRAME)
        assert camera.centre.y - before == pytest.approx(7.5)

    slots, point = site.open_slots, player.point("open_slot")
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_LEFT))
    player.app.frame(FRAME)
    assert any(name.startswith("workers") and name.endswith(f"/{slots + 1}") for name in player.controls)
    player.app.window.destroy()

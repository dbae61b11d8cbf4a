"""Volumes, channels and the device, and once what comes out of SDL's own mixer."""

import random
import time

import numpy as np
import pygame
import pytest
import soundfile

from game.storage.settings import Settings, SettingsFile
from game.ui.audio import work
from game.ui.audio.desk import Desk
from game.ui.audio.soundscape import Soundscape
from game.ui.audio.speakers import BUFFER_SAMPLES, SOUNDS, Speakers, takes_of
from game.ui.screens.screen import Screens
from tests.ui.audio.hearer import STEP, FakeSpeakers, at_work


def test_only_so_many_of_a_kind_sound_at_once():
    desk = Desk(speakers := FakeSpeakers(), random.Random(0))
    desk.update(0, Settings())
    for stroke in work.BY_MOTION.values():
        desk.play(stroke.sound)
    desk.play("signals/click")
    desk.play("signals/click")
    assert (len(speakers.heard("work/")), len(speakers.heard("signals/"))) == (4, 1)


def test_volumes_are_followed_live_and_apart(hearer):
    level_of = hearer.speakers.level_of
    hearer.listen(10)
    hearer.sound.click()
    hearer.listen(STEP)
    music, wind, click = map(level_of, ("music/", "loops/", "signals/"))
    hearer.settings.music_volume, hearer.settings.interface_volume = 30, 100
    hearer.listen(STEP)
    assert 0 < level_of("music/") < music and level_of("loops/") == wind > 0 and level_of("signals/") > click > 0
    hearer.settings.volume = 0
    hearer.listen(STEP)
    assert level_of("") == 0


def test_listening_changes_nothing(no_game):
    hearer, unheard = no_game.start(at_work("sawmill")), at_work("sawmill")
    dice = random.getstate()
    assert hearer.names("", 10, playing=True)
    unheard.run(hearer.sim.world.tick - unheard.world.tick)
    assert hearer.sim.world.state_hash() == unheard.world.state_hash() and random.getstate() == dice


def test_a_device_that_fails_in_mid_game_leaves_silence(hearer, monkeypatch):
    def gone(*_):
        raise pygame.error("Audio device lost")

    monkeypatch.setattr(hearer.speakers, "is_streaming", gone)
    hearer.listen(1, playing=True)
    hearer.sound.click()
    assert hearer.speakers.closed and not hearer.names("", 1, playing=True) and hearer.sim.world.tick > 15


def test_with_no_device_there_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    sound = Soundscape()
    with sound.switched_on():
        for _ in range(2):
            sound.update(STEP, Screens(SettingsFile(None)))
        assert pygame.mixer.get_init() is None


def test_the_main_loop_is_heard_only_when_switched_on_and_after_its_first_frame(at_title, monkeypatch):
    app, speakers, frames = at_title.app, FakeSpeakers(), []
    assert pygame.mixer.get_init() is None

    def connect():
        assert frames
        return speakers

    def frame(seconds, frame=app.frame):
        if len(frames) == 1:
            click = {"pos": at_title.point("campaign"), "button": pygame.BUTTON_LEFT}
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, click))
        if len(frames) == 2:
            pygame.event.post(pygame.Event(pygame.QUIT))
        frames.append(frame(seconds))

    monkeypatch.setattr(app, "frame", frame)
    with app.sound.switched_on(connect):
        app.run(reporting=False)
    assert [each.name for each in speakers.played] == ["music/title/hearth", "signals/click"]


@pytest.mark.slow
def test_what_comes_out_of_the_real_mixer(tmp_path, monkeypatch):
    """A loop on the left alone, a pause, and a fight's phrase at half volume that runs into the next."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    speakers, phrases = Speakers(), takes_of("fight/torches")[:2]
    try:
        while not speakers.ready:
            time.sleep(0.01)
        speakers.play(0, "loops/rain", (0.5, 0), loop=True)
        time.sleep(0.2)
        speakers.stop(0)
        time.sleep(0.2)
        speakers.play(0, phrases[0], (0.5, 0.5))
        speakers.play_next(0, phrases[1])
        while speakers.is_busy(0) or speakers.has_next(0):
            time.sleep(0.05)
        speakers.stream("music/title/hearth")
        speakers.set_stream_level(0)
        assert speakers.is_streaming()
        time.sleep(0.1)
    finally:
        speakers.close()
    out = np.fromfile(tmp_path / "out.raw", np.int16).reshape(-1, 2) / 32768
    wanted = 0.5 * np.concatenate([soundfile.read(SOUNDS / f"{file}.ogg")[0] for file in phrases])
    start = np.flatnonzero(out[:, 1])[0] // BUFFER_SAMPLES * BUFFER_SAMPLES
    assert np.abs(out[:start, 0]).max() > 0.05
    assert np.abs(out[start : start + len(wanted)] - wanted).max() < 0.002

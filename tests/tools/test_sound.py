"""The committed sounds, by measurement, and the tunes, by the rules of harmony."""

import subprocess
import sys
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.ui.audio.speakers import RATE, SOUNDS, all_files, takes_of
from tools.sound.__main__ import FOLDERS
from tools.sound.instruments import chime, flute, harp, horn, lute, viol
from tools.sound.notation import MAJOR, Key, Note, in_chord, strain
from tools.sound.pieces import PIECES
from tools.sound.suites import BARS, SUITES

SHORT = ("work", "blows", "signals", "calls")
LONG = ("loops", *(pytest.param(folder, marks=pytest.mark.slow) for folder in ("fight", "music")))


@cache
def read(file, start=0, stop=None):
    return soundfile.read(SOUNDS / f"{file}.ogg", start=start, stop=stop, always_2d=True, dtype="float32")[0]


def decibels(wave):
    return 10 * np.log10(np.mean(wave**2) + 1e-12)


def levels(wave, seconds):
    step = round(seconds * RATE)
    return np.array([decibels(wave[start : start + step]) for start in range(0, len(wave), step)])


def test_the_files_are_small_and_at_the_mixers_rate():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 8_000_000
    assert {soundfile.info(SOUNDS / f"{file}.ogg").samplerate for file in all_files()} == {RATE}
    assert {file.partition("/")[0] for file in all_files()} == set(FOLDERS)


@pytest.mark.parametrize("folder", [*SHORT, *LONG])
def test_nothing_clips_or_is_off_centre(folder):
    for file in takes_of(folder):
        assert 0.03 < np.abs(read(file)).max() < 0.85, file
        assert np.abs(read(file).mean(axis=0)).max() < 0.002, file


@pytest.mark.parametrize("folder", SHORT)
def test_a_short_sound_is_prompt_and_begins_and_ends_at_rest(folder):
    for file in takes_of(folder):
        wave = read(file)
        assert np.abs(wave[[0, -1]]).max() < 0.01, file
        assert -33 < levels(wave, 0.1).max() < -11, file
        assert np.argmax(np.abs(wave).max(axis=1) > 0.03 * np.abs(wave).max()) < 0.1 * RATE, file


def assert_seamless(before, after, name):
    """A click would be a sharper bend than any near it."""
    joined = np.concatenate([before[-RATE // 4 :], after[: RATE // 4]])
    bends, seam = np.abs(np.diff(joined, 2, axis=0)).max(axis=1), slice(RATE // 4 - 2, RATE // 4)
    assert bends[seam].max() < max(np.delete(bends, seam).max(), 0.005), name


def test_loops_have_no_seam():
    for file in takes_of("loops"):
        wave = read(file)
        assert_seamless(wave, wave, file)
        assert abs(decibels(wave[-RATE:]) - decibels(wave[:RATE])) < 4, file
        assert -35 < decibels(wave) < -22, file
        assert len(wave) > 10 * RATE, file


@pytest.mark.parametrize("name", SUITES)
def test_any_phrase_of_a_fight_can_follow_any_other(name):
    suite, phrases = SUITES[name], takes_of(f"fight/{name}")
    length = round(BARS * suite.last_bar[0].pulses_in_bar * suite.pulse * RATE)
    assert [soundfile.info(SOUNDS / f"{file}.ogg").frames for file in phrases] == [length] * len(suite.phrases)
    for first, second in product(phrases, repeat=2):
        assert_seamless(read(first, length - RATE), read(second, 0, RATE), (first, second))


@pytest.mark.slow
def test_pieces_are_long_evenly_loud_and_die_away():
    for file in takes_of("music"):
        wave = read(file)
        body = levels(wave[: -5 * RATE], 3)[2:-1]
        assert len(wave) > 60 * RATE and -24 < decibels(wave) < -20, file
        assert body.max() - body.min() < 11, file
        assert np.abs(wave[[0, -1]]).max() < 0.002 and decibels(wave[-RATE // 4 :]) < -55, file
        assert decibels(wave.mean(axis=1)) > decibels(wave) - 2, f"{file} is lost on one speaker"


@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS)
def test_the_files_are_what_the_generator_makes(folder):
    made = {f"{folder}/{name}": np.atleast_2d(wave).T for name, wave in FOLDERS[folder]()}
    assert set(made) == set(takes_of(folder))
    for file, wave in made.items():
        assert wave.shape == read(file).shape and decibels(wave - read(file)) < decibels(wave) - 3, file


def test_the_generator_refuses_an_unknown_folder():
    command = [sys.executable, "-m", "tools.sound", "musak"]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert result.returncode == 2 and "musak" in result.stderr


@pytest.mark.parametrize("instrument", [harp, lute, chime, viol, flute, horn])
def test_instruments_are_in_tune(instrument):
    spectrum = np.abs(np.fft.rfft(instrument(69, 1.0), 4 * RATE))
    assert abs(1200 * np.log2(spectrum.argmax() / 4 / 440)) < 5


def test_notation():
    assert strain("1: 1 - . 5, | 4: 3' - - -") == ((0, 3), (Note(0, 2, 0), Note(3, 1, -3), Note(4, 4, 9)), 4)
    with pytest.raises(ValueError, match="one length"):
        strain("1: 1 - | 4: 3")


def test_every_bar_begins_on_its_chord_and_no_chord_is_diminished():
    music = [(name, piece.key, piece.verses) for name, piece in PIECES.items()]
    music += [(name, suite.key, [*suite.phrases, suite.last_bar]) for name, suite in SUITES.items()]
    home = {Key(62, MAJOR).pitch(step) % 12 for step in range(7)}
    for name, key, verses in music:
        assert len({key.pitch(step) % 12 for step in range(7)} - home) <= 1, name
        for each, _ in verses:
            assert all(key.pitch(root + 4) - key.pitch(root) == 7 for root in each.chords), name
            on_the_beat = (note for note in each.notes if note.start % each.pulses_in_bar == 0)
            assert all(in_chord(note.step, each.chord_at(note.start)) for note in on_the_beat), name

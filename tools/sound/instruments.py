"""Each instrument turns a MIDI pitch and a length into one note, which may ring on past that length."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from tools.sound.waves import (
    TAU,
    Wave,
    dice_for,
    drift,
    dying,
    faded,
    hertz,
    noise,
    phase_of,
    ringing,
    times,
    together,
)

Instrument = Callable[[int, float], Wave]
# The resonances of a fiddle's body: a frequency, a width and a strength.
BODY = ((280, 70, 0.9), (460, 110, 1.0), (1050, 300, 0.4), (2500, 600, 0.5))
HIGHEST_PARTIAL = 6500


def _plucked(pitch: int, seconds: float, place: float, mellowness: float, decay: float) -> Wave:
    """A string plucked at `place` along it. High strings, and high partials, die sooner."""
    base = hertz(pitch)
    decay *= (220 / base) ** 0.45
    modes = (
        (base * n * (1 + 4e-5 * n * n), np.sin(np.pi * n * place) / n**mellowness, decay / (1 + 0.3 * (n - 1) ** 1.2))
        for n in range(1, min(20, int(HIGHEST_PARTIAL / base)) + 1)
    )
    string = ringing(modes, seconds, 0.004)
    return np.asarray(0.8 * string / np.abs(string).max())


@cache
def harp(pitch: int, seconds: float) -> Wave:
    return _plucked(pitch, seconds + 0.85, 0.27, 1.7, 0.95)


@cache
def lute(pitch: int, seconds: float) -> Wave:
    finger = 0.03 * dying(noise(dice_for(f"lute{pitch}"), 0.06, 300, 2500), 0.01, 0.002)
    return together(1.25 * _plucked(pitch, seconds + 0.45, 0.16, 1.35, 0.7), finger)


@cache
def chime(pitch: int, seconds: float) -> Wave:
    """A small tuned bell, with a slow beat in it."""
    partials = ((1, 0.42, 0.8), (1.003, 0.14, 0.9), (2, 0.1, 0.45), (3.01, 0.08, 0.25), (5.43, 0.03, 0.07))
    return ringing(((hertz(pitch) * ratio, level, decay) for ratio, level, decay in partials), seconds + 1.5, 0.003)


@cache
def bell(pitch: int, seconds: float) -> Wave:
    """A tower bell, with its hum below and its minor third above."""
    partials = ((0.5, 0.2, 1.6), (1, 0.3, 1.2), (1.004, 0.1, 1.2), (1.19, 0.12, 0.7), (1.5, 0.07, 0.6), (2, 0.24, 0.7))
    strike = ((3, 0.1, 0.3), (4.07, 0.06, 0.16), (5.4, 0.03, 0.08))
    modes = ((hertz(pitch) * ratio, level, decay) for ratio, level, decay in (*partials, *strike))
    return ringing(modes, seconds + 2, 0.003)


def _held(pitch: float, seconds: float, levels: Sequence[float], vibrato: float, attack: float) -> Wave:
    """The vibrato grows as the note goes on, and its upper partials speak later than its lower."""
    dice, t = dice_for(f"{pitch} {seconds}"), times(seconds)
    waver = vibrato * np.clip((t - 0.15) / 0.5, 0, 1) * np.sin(TAU * dice.uniform(4.7, 5.5) * t)
    phase = phase_of(hertz(pitch) * (1 + waver) * drift(dice, seconds, 9, 0.0008))
    opening, wave = 1 - 0.5 * np.exp(-t / attack), np.zeros_like(t)
    for n, level in enumerate(levels, 1):
        wave += level * np.sin(n * phase + n * n) * opening ** min(n - 1, 3)
    swell = (0.8 + 0.2 * np.sin(np.pi * t / seconds)) * drift(dice, seconds, 6, 0.04)
    return faded(wave * swell / np.linalg.norm(levels), attack, max(0.14, attack))


def _bowed_levels(pitch: float, brightest: float) -> list[float]:
    partials = hertz(pitch) * np.arange(1, min(24, int(HIGHEST_PARTIAL / hertz(pitch))) + 1)
    body = 0.5 + sum(strength / (1 + ((partials - centre) / width) ** 2) for centre, width, strength in BODY)
    return list(body * partials[0] / partials / (1 + (partials / brightest) ** 2))


@cache
def viol(pitch: int, seconds: float) -> Wave:
    length = seconds + 0.12
    rosin = faded(noise(dice_for(f"viol{pitch}"), length, 900, 3000), 0.04, 0.15)
    return 0.33 * _held(pitch, length, _bowed_levels(pitch, 2200), 0.005, min(0.11, seconds / 3)) + 0.003 * rosin


@cache
def consort(pitch: int, seconds: float) -> Wave:
    """Three muted viols, not quite in tune, which swell slowly."""
    players = (
        _held(pitch + off, seconds + 0.6, _bowed_levels(pitch, 1000)[:10], 0.002, 0.6) for off in (-0.06, 0, 0.05)
    )
    return 0.2 * together(*players)


@cache
def flute(pitch: int, seconds: float) -> Wave:
    length = seconds + 0.08
    breath = faded(noise(dice_for(f"flute{pitch}"), length, hertz(pitch), 4 * hertz(pitch)), 0.02, length / 2)
    return 0.3 * _held(pitch, length, (1, 0.22, 0.14, 0.04, 0.02), 0.004, 0.05) + 0.007 * breath


@cache
def horn(pitch: int, seconds: float) -> Wave:
    levels = [1 / (1 + (n * hertz(pitch) / 620) ** 2.4) for n in range(1, 15)]
    return 0.38 * _held(pitch, seconds + 0.1, levels, 0.001, 0.08)


@cache
def drum(pitch: int, seconds: float) -> Wave:
    """A frame drum. Its skin is sharp for an instant after the blow."""
    phase = phase_of(hertz(pitch) * (1 + 0.45 * np.exp(-times(0.5) / 0.02)))
    modes = ((1, 0.7, 0.12), (1.59, 0.35, 0.07), (2.3, 0.25, 0.05), (3.6, 0.12, 0.03))
    skin = (dying(level * np.sin(ratio * phase), decay, 0.002) for ratio, level, decay in modes)
    return together(*skin, 0.1 * dying(noise(dice_for(f"drum{pitch}"), 0.12, 300, 2600), 0.018))

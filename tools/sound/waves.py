"""The arithmetic of sound. A wave is one row of samples, or two for left and right."""

import zlib
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
TAU = 2 * np.pi
Wave = NDArray[np.float64]
Dice = np.random.Generator


def dice_for(name: str) -> Dice:
    """So that a change to one sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=float) / RATE


def hertz(pitch: float) -> float:
    """Of a MIDI note."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def curve(seconds: float, *points: float) -> Wave:
    """Through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def phase_of(frequencies: Wave) -> Wave:
    return TAU * np.cumsum(frequencies) / RATE


def faded(wave: Wave, attack: float, release: float) -> Wave:
    elapsed = np.arange(wave.shape[-1]) / RATE
    part = np.minimum(np.minimum(elapsed / attack, elapsed[::-1] / release), 1)
    return np.asarray(wave * np.sin(part * np.pi / 2) ** 2)


def dying(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    """It falls to a third in each `decay` seconds."""
    return faded(wave * np.exp(-np.arange(wave.shape[-1]) / RATE / decay), attack, 0.02)


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """What lies between two frequencies. The wave is taken as a loop, so a loop stays seamless."""
    frequencies = np.fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1e-9
    response = ((1 + (low / frequencies) ** 6) * (1 + (frequencies / high) ** 6)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    band = filtered(dice.standard_normal(samples(seconds)), low, high)
    return band / rms(band)


def drift(dice: Dice, seconds: float, per_second: float, depth: float) -> Wave:
    """A level that wanders about 1."""
    return np.exp(depth * noise(dice, seconds, per_second / 4, per_second))


def ringing(modes: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.001) -> Wave:
    """Something struck. Each mode is a frequency, a level and a decay."""
    t = times(seconds)
    wave = np.zeros_like(t)
    for frequency, level, decay in modes:
        if frequency < 0.45 * RATE:
            wave += level * np.sin(TAU * frequency * t) * np.exp(-t / decay)
    return faded(wave, attack, seconds / 5)


def panned(wave: Wave, pan: float) -> Wave:
    """From -1, the left, to 1."""
    angle = (pan + 1) * np.pi / 4
    return np.outer((np.cos(angle), np.sin(angle)), wave)


def mixed(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Each from its own time."""
    placed = [(samples(max(0, start)), wave) for start, wave in parts]
    whole = np.zeros((*placed[0][1].shape[:-1], max(start + wave.shape[-1] for start, wave in placed)))
    for start, wave in placed:
        whole[..., start : start + wave.shape[-1]] += wave
    return whole


def together(*waves: Wave) -> Wave:
    return mixed((0, wave) for wave in waves)


def cut_to(wave: Wave, length: int) -> Wave:
    """Or filled out with silence."""
    whole = np.zeros((*wave.shape[:-1], length))
    whole[..., : wave.shape[-1]] = wave[..., :length]
    return whole


def wrapped(wave: Wave, seconds: float) -> Wave:
    """A loop: whatever rings past the end is heard at the start."""
    length = samples(seconds)
    laps = -(-wave.shape[-1] // length)
    return np.asarray(cut_to(wave, laps * length).reshape(*wave.shape[:-1], laps, length).sum(axis=-2))


def in_a_hall(wave: Wave, seconds: float, wet: float) -> Wave:
    """In stereo, with an echo that takes so many seconds to die."""
    dry = wave if wave.ndim == 2 else panned(wave, 0)
    length = dry.shape[-1] + samples(seconds)
    size = 1 << length.bit_length()
    echo = np.fft.irfft(np.fft.rfft(dry.mean(axis=0), size) * np.fft.rfft(_hall(seconds), size))
    return cut_to(dry, length) + wet * echo[:, :length]


@cache
def _hall(seconds: float) -> Wave:
    """High notes die first, and the lowest are left dry so that they stay clear."""
    dice = dice_for("hall")
    sides = [
        dying(noise(dice, seconds, 220, 1800), seconds / 7, 0.03)
        + 0.7 * dying(noise(dice, seconds, 1800, 5000), seconds / 14, 0.02)
        for _ in range(2)
    ]
    return np.array([0.4 * side / np.linalg.norm(side) for side in sides])

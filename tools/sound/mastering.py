"""Brings waves to their levels, and writes them."""

from pathlib import Path

import numpy as np
import soundfile

from tools.sound.waves import RATE, Wave, cut_to, faded, filtered, gain, rms, samples

# Of full scale. Encoding adds a little to a peak.
HIGHEST_PEAK = 0.72
LOWEST_HERTZ, HIGHEST_HERTZ = 32, 11_000
# A short sound's level is that of its loudest stretch of this length.
MOMENT_SECONDS = 0.1
# Against a sound's peak.
INAUDIBLE = gain(-54)


def trimmed(wave: Wave) -> Wave:
    """It begins and ends at rest, with no rumble."""
    clean = filtered(cut_to(wave, 1 << (wave.shape[-1] + samples(0.2)).bit_length()), LOWEST_HERTZ, HIGHEST_HERTZ)
    heights = np.abs(np.atleast_2d(clean)).max(axis=0)[: wave.shape[-1]]
    end = int(np.flatnonzero(heights > INAUDIBLE * heights.max())[-1])
    sound = faded(clean[..., :end], 0.0005, end / RATE / 30)
    # The encoder smears a sharp attack backwards, and needs room for that.
    return np.concatenate([np.zeros((*sound.shape[:-1], samples(0.004))), sound], axis=-1)


def at_level(wave: Wave, decibels: float) -> Wave:
    return rounded(wave * gain(decibels) / rms(wave))


def at_loudest(wave: Wave, decibels: float) -> Wave:
    moment = samples(MOMENT_SECONDS)
    energy = np.cumsum(np.pad(np.mean(np.atleast_2d(wave) ** 2, axis=0), moment))
    return rounded(wave * gain(decibels) / np.sqrt((energy[moment:] - energy[:-moment]).max() / moment))


def rounded(wave: Wave) -> Wave:
    """Only what passes two thirds of the highest peak is bent."""
    knee, room = HIGHEST_PEAK * 2 / 3, HIGHEST_PEAK / 3
    return np.where(np.abs(wave) < knee, wave, np.sign(wave) * (knee + room * np.tanh((np.abs(wave) - knee) / room)))


def write(path: Path, wave: Wave, compression: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    frames = np.atleast_2d(wave).T
    with soundfile.SoundFile(path, "w", RATE, frames.shape[1], compression_level=compression) as file:
        # The encoder keeps each block on the stack, which a whole piece would overflow.
        for start in range(0, len(frames), RATE):
            file.write(frames[start : start + RATE])

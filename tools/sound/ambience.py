"""Loops of weather, water, fire and crickets, and the calls that the game scatters over them."""

import numpy as np

from tools.sound.effects import Takes, bubble, burst, glide, thunder
from tools.sound.waves import (
    Dice,
    Wave,
    curve,
    drift,
    faded,
    filtered,
    mixed,
    noise,
    panned,
    phase_of,
    together,
    wrapped,
)

# Loops differ in length, so that together they do not repeat.


def wind(dice: Dice) -> Wave:
    seconds = 23
    gusts = drift(dice, seconds, 0.3, 0.3)
    bands = ((90, 320, 1, 1), (320, 620, 0.5, 2), (680, 900, 0.2, 2.6), (1000, 2600, 0.08, 2))
    sides = (
        together(*(level * noise(dice, seconds, low, high) * gusts**power for low, high, level, power in bands))
        for _ in range(2)
    )
    return np.array(list(sides))


def rain(dice: Dice) -> Wave:
    seconds = 11
    drops = (
        (
            dice.uniform(0, seconds),
            panned(burst(dice, 1200, 5000, 0.003, 2.5 * dice.random() ** 2), dice.uniform(-1, 1)),
        )
        for _ in range(700)
    )
    hiss = np.array([noise(dice, seconds, 700, 5500) + 0.6 * noise(dice, seconds, 150, 900) for _ in range(2)])
    return 0.5 * hiss * drift(dice, seconds, 0.5, 0.1) + wrapped(mixed(drops), seconds)


def water(dice: Dice) -> Wave:
    seconds = 13
    bubbles = ((dice.uniform(0, seconds), dice.random() ** 2 * bubble(380 * 6 ** dice.random())) for _ in range(1500))
    flow = noise(dice, seconds, 250, 2200) * drift(dice, seconds, 3, 0.2)
    return 0.09 * flow + wrapped(mixed(bubbles), seconds)


def fire(dice: Dice) -> Wave:
    seconds = 14
    cracks = (
        (dice.uniform(0, seconds), burst(dice, dice.uniform(600, 2400), 5500, 0.003, 0.15 + 1.3 * dice.random() ** 4))
        for _ in range(190)
    )
    roar = noise(dice, seconds, 70, 380) * drift(dice, seconds, 5, 0.25)
    return 0.22 * roar + 0.02 * noise(dice, seconds, 900, 4000) + wrapped(mixed(cracks), seconds)


def crickets(dice: Dice) -> Wave:
    seconds, chirps = 17, list[tuple[float, Wave]]()
    for pitch, count, pan, level in ((3700, 29, -0.7, 1), (4150, 37, 0.6, 0.6), (3350, 22, 0.1, 0.4)):
        pulse = faded(glide(0.022, pitch, 0.97 * pitch), 0.007, 0.012)
        chirp = panned(level * mixed((0.034 * each, pulse) for each in range(4)), pan)
        starts = (np.arange(count) + dice.normal(0.5, 0.06, count)) * seconds / count
        chirps += [(start, dice.uniform(0.5, 1) * chirp) for start in starts if dice.random() < 0.8]
    air = np.array([noise(dice, seconds, 120, 600) for _ in range(2)])
    return 0.03 * air + wrapped(mixed(chirps), seconds)


def _whistle(seconds: float, *pitches: float) -> Wave:
    phase = phase_of(curve(seconds, *pitches))
    return faded(np.sin(phase) + 0.06 * np.sin(2 * phase), 0.3 * seconds, 0.45 * seconds)


def blackbird(dice: Dice) -> Wave:
    """A few fluted slurs, and a twitter."""
    lengths = dice.uniform(0.1, 0.26, dice.integers(4, 7))
    starts = np.cumsum([0, *(lengths + 0.035)])
    slurs = [_whistle(length, *dice.uniform(1700, 2400) * dice.uniform(0.85, 1.25, 4)) for length in lengths]
    twitter = mixed((0.05 * each, 0.3 * _whistle(0.04, *dice.uniform(3300, 5200, 2))) for each in range(5))
    return mixed(zip(starts, [*slurs, twitter], strict=True))


def finch(dice: Dice) -> Wave:
    """A falling trill, and a flourish."""
    pitch, count, gap = dice.uniform(3900, 4600), int(dice.integers(9, 15)), dice.uniform(0.07, 0.09)
    pitches = pitch * np.linspace(1, 0.7, count)
    trill = [(gap * n, (0.4 + 0.6 * n / count) * _whistle(0.05, 1.15 * p, 0.85 * p)) for n, p in enumerate(pitches)]
    return mixed([*trill, (gap * count + 0.03, _whistle(0.2, 2600, pitch, 3200, 2300))])


def tit(dice: Dice) -> Wave:
    pitch = dice.uniform(3700, 4400)
    call = mixed([(0, _whistle(0.09, pitch, 1.03 * pitch)), (0.13, _whistle(0.13, 0.76 * pitch, 0.74 * pitch))])
    return mixed((0.36 * each, call) for each in range(dice.integers(2, 5)))


def dove(dice: Dice) -> Wave:
    pitch = dice.uniform(440, 500)
    coos = ((0, 0.22, 0.7), (0.32, 0.5, 1), (0.98, 0.26, 0.8), (1.45, 0.2, 0.6), (1.72, 0.24, 0.6))
    return mixed((start, level * _whistle(length, 0.9 * pitch, 1.06 * pitch, pitch)) for start, length, level in coos)


def crow(dice: Dice) -> Wave:
    def caw() -> Wave:
        pitch = dice.uniform(400, 440)
        phase = phase_of(curve(0.3, 0.9 * pitch, 1.1 * pitch, pitch, 0.8 * pitch) * drift(dice, 0.3, 160, 0.04))
        voice = together(*(np.sin(n * phase) for n in range(1, 10))) * (1 + 0.6 * glide(0.3, 70, 60))
        return faded(filtered(voice, 900, 1900), 0.04, 0.14)

    return mixed((0.48 * each, caw()) for each in range(dice.integers(2, 4)))


def owl(dice: Dice) -> Wave:
    pitch = dice.uniform(560, 660)
    quaver = _whistle(0.9, pitch, 1.04 * pitch, pitch, 0.88 * pitch) * (0.7 + 0.3 * glide(0.9, 14, 9))
    return mixed(
        [
            (0, _whistle(0.5, 0.92 * pitch, 1.05 * pitch, 0.95 * pitch)),
            (1.2, 0.5 * _whistle(0.1, pitch, pitch)),
            (1.5, quaver),
        ]
    )


# Each with its level in decibels.
LOOPS = {wind: -25, rain: -24, water: -26, fire: -27, crickets: -33}
CALLS: Takes = {
    blackbird: (5, -25),
    finch: (3, -28),
    tit: (3, -29),
    dove: (2, -27),
    crow: (2, -27),
    owl: (2, -26),
    thunder: (3, -15),
}

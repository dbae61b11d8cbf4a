"""Work and blows. Each is made afresh from its dice, so that no two takes are alike."""

from collections.abc import Callable

import numpy as np

from tools.sound.instruments import chime, drum, lute
from tools.sound.waves import (
    TAU,
    Dice,
    Wave,
    curve,
    drift,
    dying,
    faded,
    mixed,
    noise,
    phase_of,
    ringing,
    times,
    together,
)

# Sounds, each with its number of takes and its level in decibels.
Takes = dict[Callable[[Dice], Wave], tuple[int, int]]

# Modes: a ratio to the pitch, a level, and a share of the decay.
WOOD = ((1, 1, 1), (1.62, 0.7, 0.7), (2.71, 0.5, 0.5), (4.3, 0.3, 0.3))
IRON = ((1, 1, 1), (1.47, 0.5, 0.8), (2.76, 0.55, 0.55), (3.9, 0.25, 0.3), (5.4, 0.15, 0.2))


def knock(dice: Dice, pitch: float, decay: float, stuff: tuple[tuple[float, float, float], ...] = WOOD) -> Wave:
    pitch *= dice.uniform(0.93, 1.07)
    modes = ((pitch * ratio * dice.uniform(0.98, 1.02), level, decay * share) for ratio, level, share in stuff)
    return together(ringing(modes, 6 * decay + 0.02, 0.0006), burst(dice, 2 * pitch, 5000, 0.004, 0.35))


def burst(dice: Dice, low: float, high: float, decay: float, level: float = 1) -> Wave:
    return level * dying(noise(dice, 6 * decay + 0.02, low, high), decay)


def whoosh(dice: Dice, seconds: float, *centres: float) -> Wave:
    """Noise that passes through each pitch in turn."""
    bands = (
        noise(dice, seconds, 0.7 * centre, 1.4 * centre) * curve(seconds, *np.eye(len(centres))[place])
        for place, centre in enumerate(centres)
    )
    return faded(together(*bands), 0.45 * seconds, 0.5 * seconds)


def glide(seconds: float, *pitches: float) -> Wave:
    return np.sin(phase_of(curve(seconds, *pitches)))


def bubble(pitch: float) -> Wave:
    seconds = 0.03 + 40 / pitch
    return dying(glide(seconds, pitch, 1.5 * pitch), seconds / 5, 0.002)


def debris(dice: Dice, seconds: float, count: int, low: float, high: float) -> Wave:
    starts = seconds * dice.random(count) ** 1.6
    return mixed((start, (1.05 - start / seconds) * knock(dice, dice.uniform(low, high), 0.012)) for start in starts)


def chop(dice: Dice) -> Wave:
    return together(knock(dice, 290, 0.032), burst(dice, 900, 3800, 0.018, 0.5), 0.1 * debris(dice, 0.2, 4, 900, 1700))


def mallet(dice: Dice) -> Wave:
    return together(knock(dice, 470, 0.022), 0.5 * knock(dice, 170, 0.035))


def anvil(dice: Dice) -> Wave:
    return together(knock(dice, 1080, 0.1, IRON), 0.6 * knock(dice, 260, 0.015))


def pickaxe(dice: Dice) -> Wave:
    chips = 0.16 * debris(dice, 0.3, 7, 1100, 2300)
    return together(
        knock(dice, 1650, 0.022, IRON), 0.8 * knock(dice, 210, 0.02), burst(dice, 700, 4500, 0.02, 0.3), chips
    )


def saw(dice: Dice) -> Wave:
    def stroke(seconds: float, teeth: float, low: float) -> Wave:
        bite = (0.55 + 0.45 * glide(seconds, 0.6 * teeth, teeth, 0.7 * teeth)) ** 2
        rasp = noise(dice, seconds, low, 3 * low) + 0.5 * noise(dice, seconds, 260, 420)
        return faded(bite * rasp, 0.08, 0.1)

    return mixed([(0, stroke(0.32, dice.uniform(85, 105), 1000)), (0.36, 0.5 * stroke(0.27, 120, 1300))])


def rustle(dice: Dice) -> Wave:
    return faded(noise(dice, 0.35, 1400, 5000) * drift(dice, 0.35, 60, 0.7), 0.1, 0.2)


def scythe(dice: Dice) -> Wave:
    return mixed([(0, whoosh(dice, 0.3, 900, 2800, 3600)), (0.12, 0.25 * rustle(dice))])


def bellows(dice: Dice) -> Wave:
    return mixed([(0, whoosh(dice, 0.6, 260, 620, 380)), (0.2, 0.5 * whoosh(dice, 0.7, 130, 180))])


def stir(dice: Dice) -> Wave:
    return mixed([(0, whoosh(dice, 0.55, 240, 420, 260) * drift(dice, 0.55, 45, 0.5)), (0.4, knock(dice, 330, 0.02))])


def splash(dice: Dice) -> Wave:
    drops = ((dice.uniform(0.05, 0.4), 0.3 * bubble(dice.uniform(700, 2000))) for _ in range(9))
    return mixed([(0, bubble(dice.uniform(330, 430))), (0.01, burst(dice, 900, 5000, 0.07, 0.25)), *drops])


def timber(dice: Dice) -> Wave:
    """Something of wood comes down."""
    cracks = debris(dice, 0.7, 14, 250, 900)
    return mixed([(0, 0.5 * cracks), (0.1, 0.2 * rustle(dice)), (0.25, burst(dice, 60, 260, 0.13, 0.8))])


def swing(dice: Dice) -> Wave:
    return whoosh(dice, dice.uniform(0.2, 0.26), 450, 1500, 700)


def shot(dice: Dice) -> Wave:
    string = dying(lute(int(dice.integers(46, 50)), 0.1), 0.05)
    return mixed([(0, string), (0.04, 0.13 * whoosh(dice, 0.28, 3200, 2200, 1400))])


def hit(dice: Dice) -> Wave:
    return together(
        drum(int(dice.integers(46, 51)), 0), 0.4 * knock(dice, 620, 0.03), burst(dice, 900, 4200, 0.03, 0.25)
    )


def hurt(dice: Dice) -> Wave:
    """Duller and lower than a blow on a monster."""
    return together(
        drum(int(dice.integers(38, 42)), 0), 0.5 * knock(dice, 190, 0.04), burst(dice, 250, 1100, 0.05, 0.3)
    )


def batter(dice: Dice) -> Wave:
    return together(knock(dice, 115, 0.07), burst(dice, 200, 1600, 0.05, 0.4), 0.25 * debris(dice, 0.45, 8, 350, 1100))


def slain(dice: Dice) -> Wave:
    pitch = dice.uniform(260, 340)
    groan = glide(0.55, pitch, 0.6 * pitch, 0.3 * pitch) * (1 + 0.6 * np.sin(TAU * 31 * times(0.55)))
    return together(dying(np.tanh(2 * groan), 0.2, 0.015), 0.3 * whoosh(dice, 0.6, 1800, 700, 250))


def blaze(dice: Dice) -> Wave:
    return together(whoosh(dice, 0.8, 180, 800, 420, 220), 0.3 * debris(dice, 0.8, 12, 1200, 2400))


def drain(dice: Dice) -> Wave:
    return together(
        faded(glide(0.7, 900, 640, 420) + glide(0.7, 912, 655, 426), 0.3, 0.3), whoosh(dice, 0.7, 2400, 900)
    )


def heal(dice: Dice) -> Wave:
    return mixed((0.07 * order, dying(chime(pitch, 0), 0.3)) for order, pitch in enumerate((81, 86, 88)))


def thunder(dice: Dice) -> Wave:
    rolls = (
        dying(noise(dice, 5, low, high) * drift(dice, 5, 7, 0.55), decay, attack) * level
        for low, high, decay, attack, level in (
            (45, 150, 1.3, 0.25, 1),
            (130, 420, 0.9, 0.1, 0.6),
            (400, 1300, 0.4, 0.05, 0.2),
        )
    )
    return faded(together(*rolls), 0.01, 1.5)


def lightning(dice: Dice) -> Wave:
    crack = burst(dice, 500, 5500, 0.09, 1.4)
    return mixed([(0, crack), (0.07, 0.6 * crack), (0.05, thunder(dice))])


WORK: Takes = {
    chop: (3, -20),
    mallet: (3, -21),
    anvil: (3, -23),
    pickaxe: (3, -22),
    saw: (2, -24),
    rustle: (2, -29),
    scythe: (2, -27),
    bellows: (2, -23),
    stir: (2, -25),
    splash: (3, -24),
    timber: (2, -19),
}
BLOWS: Takes = {
    swing: (3, -21),
    shot: (2, -19),
    hit: (3, -15),
    hurt: (2, -14),
    batter: (2, -16),
    slain: (2, -18),
    blaze: (1, -19),
    drain: (1, -23),
    heal: (1, -23),
    lightning: (1, -13),
}

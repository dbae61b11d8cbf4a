"""Music for fights, which may be of any length.

A suite's phrases all end in the same bar, and all begin under that bar's echo, so that any can follow any other.
"""

from typing import NamedTuple

from tools.sound.arranging import STRINGS, Part, beat, figure, graced, played, second, tune
from tools.sound.instruments import chime, flute, harp, horn, lute, viol
from tools.sound.notation import DORIAN, MINOR, Key, Strain, strain
from tools.sound.waves import Wave, cut_to, dice_for, faded, in_a_hall, mixed, samples, wrapped

BARS = 8
# The encoder leaves a tick at a file's ends unless they are at rest. A dip this short is hidden by the first drum.
DIP_SECONDS = 0.004


class Suite(NamedTuple):
    key: Key
    pulse: float
    # Each is a bar short.
    phrases: list[tuple[Strain, list[Part]]]
    last_bar: tuple[Strain, list[Part]]


def render(name: str, suite: Suite) -> list[Wave]:
    bar = suite.last_bar[0].pulses_in_bar * suite.pulse

    def play(music: tuple[Strain, list[Part]], start: float, seed: str) -> Wave:
        notes = played(*music, suite.key, suite.pulse, dice_for(seed), lambda pulse: start + pulse * suite.pulse)
        return in_a_hall(mixed(notes), 1.6, 0.6)

    join = wrapped(play(suite.last_bar, (BARS - 1) * bar, name), BARS * bar)
    bodies = (play(phrase, 0, f"{name}{number}") for number, phrase in enumerate(suite.phrases))
    phrases = (join + faded(cut_to(body, samples(BARS * bar)), 0.001, bar / 2) for body in bodies)
    return [faded(phrase, DIP_SECONDS, DIP_SECONDS) for phrase in phrases]


def _hold_the_gate() -> Suite:
    call = strain(
        "1: 1 - - 5 - - | 4: 6 - 5 4 - - | 1: 3 - 2 1 - 3 | 7: 2 - - - - -",
        "1: 1 - - 5 - - | 4: 1' - 7 6 - 4 | 6: 3 - - 6 - -",
    )
    answer = strain(
        "6: 1' - 7 6 - 3 | 7: 7 - 6 4 - 2 | 3: 5 - 3 7 - 5 | 4: 6 - - 4 - -",
        "6: 6 - 7 1' - 3' | 7: 2' - 1' 7 - 4 | 4: 6 - 5 4 - 6",
    )
    lull = strain(
        "1: 5 - - - - - | 1: . . . 3 4 5 | 6: 6 - - - - - | 6: . . . 1' 7 6",
        "4: 4 - - - - - | 3: 5 - - 3 - - | 4: 4 - - 6 - -",
    )
    riding = [figure(lute, "1 1' 5 1 1' 5", 0.5), beat("1 . 5 1 . 5", 0.42)]
    stalking = [figure(harp, "1 . 5 1' . 5", 0.55), beat("1 . . . . 5", 0.4)]
    phrases = [
        (call, [tune(horn), *riding]),
        (answer, [tune(viol), STRINGS, *riding]),
        (lull, [tune(chime, 1, 0.6), STRINGS, *stalking]),
        (call, [graced(flute, 1), second(viol), *riding]),
        (answer, [tune(harp, 1, 0.9), second(horn), *stalking]),
        (lull, [tune(viol), second(horn), *riding]),
    ]
    turn = strain("5: 5 - - 2 - 7,"), [tune(viol, 0, 0.8), riding[0], beat("1 . 5 1' 5 5", 0.45)]
    return Suite(Key(59, MINOR), 0.24, phrases, turn)


def _torches() -> Suite:
    call = strain(
        "1: 1 - - 3 - - 5 - | 1: 5 - - 4 - - 3 - | 4: 4 - - 6 - - 1' - | 4: 6 - - - - - . .",
        "3: 7 - - 5 - - 3 - | 7: 4 - - 2 - - 7, - | 4: 1 - - 4 - - 6 -",
    )
    answer = strain(
        "3: 5 - 7 - 3' - 2' 1' | 7: 2' - - 7 - - 4 - | 4: 4 - 6 - 1' - 7 6 | 1: 5 - - - - - . .",
        "3: 3 - 5 - 7 - 6 5 | 4: 6 - - 4 - - 1 - | 5: 2 - - 5 - - 7 -",
    )
    lull = strain(
        "1: 1' - - - - - - - | 7: 7 - - - - - - - | 4: 6 - - - - - - - | 1: 5 - - - - - . .",
        "3: 3 - - - - - 5 - | 4: 4 - - - - - 6 - | 5: 5 - - - - - . .",
    )
    driving = [figure(lute, "1 5 1' 1 5 1' 3' 5", 0.5), beat("1 . . 1 . . 5 .", 0.45)]
    stalking = [figure(harp, "1 . . 5 . . 1' .", 0.55), beat("1 . . . . . 5 5", 0.38)]
    phrases = [
        (call, [tune(viol), *driving]),
        (answer, [tune(flute), second(horn), *driving]),
        (lull, [tune(horn), STRINGS, *stalking]),
        (call, [graced(harp, 1), STRINGS, *stalking]),
        (answer, [graced(viol), STRINGS, *driving]),
    ]
    turn = strain("7: 4 - - 2 - - 7, -"), [tune(horn, 0, 0.8), driving[0], beat("1 . 5 1 . 5 1' 5", 0.45)]
    return Suite(Key(64, DORIAN), 0.22, phrases, turn)


SUITES = {"hold_the_gate": _hold_the_gate(), "torches": _torches()}

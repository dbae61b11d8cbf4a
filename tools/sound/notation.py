"""How tunes are written.

A strain is bars between `|`. A bar is its chord's degree and a colon, and then one sign for each pulse: a degree of the
scale, with `'` for the octave above or `,` for the one below; `-` to hold the last note; or `.` to rest.
"""

from collections.abc import Iterator
from typing import NamedTuple

MAJOR = (0, 2, 4, 5, 7, 9, 11)
LYDIAN = (0, 2, 4, 6, 7, 9, 11)
MIXOLYDIAN = (0, 2, 4, 5, 7, 9, 10)
DORIAN = (0, 2, 3, 5, 7, 9, 10)
MINOR = (0, 2, 3, 5, 7, 8, 10)
OCTAVE = 7
TRIAD = (0, 2, 4)


class Key(NamedTuple):
    # As a MIDI pitch.
    tonic: int
    mode: tuple[int, ...]

    def pitch(self, step: int) -> int:
        """Steps count along the scale from the tonic, which is 0."""
        octave, degree = divmod(step, OCTAVE)
        return self.tonic + 12 * octave + self.mode[degree]


class Note(NamedTuple):
    # In pulses.
    start: int
    length: int
    step: int


class Strain(NamedTuple):
    # The step of each bar's root.
    chords: tuple[int, ...]
    notes: tuple[Note, ...]
    pulses_in_bar: int

    def chord_at(self, pulse: int) -> int:
        return self.chords[pulse // self.pulses_in_bar]


def in_chord(step: int, root: int) -> bool:
    return (step - root) % OCTAVE in TRIAD


def notes_in(text: str) -> Iterator[Note]:
    signs = text.split()
    for start, sign in enumerate(signs):
        if sign not in "-.":
            end = next((later for later in range(start + 1, len(signs)) if signs[later] != "-"), len(signs))
            yield Note(start, end - start, int(sign[0]) - 1 + OCTAVE * (sign.count("'") - sign.count(",")))


def strain(*lines: str) -> Strain:
    chords, bars = zip(*(bar.split(":") for line in lines for bar in line.split("|")), strict=True)
    lengths = {len(bar.split()) for bar in bars}
    if len(lengths) > 1:
        raise ValueError(f"the bars of {lines} are not of one length")
    return Strain(tuple(int(chord) - 1 for chord in chords), tuple(notes_in(" ".join(bars))), lengths.pop())

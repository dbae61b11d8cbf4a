"""Parts that are worked out from a strain's tune and chords, and the playing of them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, groupby
from typing import NamedTuple

from tools.sound import instruments
from tools.sound.instruments import Instrument
from tools.sound.notation import OCTAVE, Key, Note, Strain, in_chord, notes_in
from tools.sound.waves import Dice, Wave, panned

# How far a player strays from the beat, in seconds, and from an even touch.
LOOSENESS, UNEVENNESS = 0.005, 0.07
# Whatever its key, the bass has its lowest root here, as a MIDI pitch.
LOWEST_ROOT = 40


class Part(NamedTuple):
    instrument: Instrument
    line: Callable[[Strain, Key], Iterable[Note]]
    level: float
    pan: float
    # It carries the bass.
    is_ground: bool = False


def tune(instrument: Instrument, octave: int = 0, level: float = 1) -> Part:
    def line(strain: Strain, _: Key) -> Iterator[Note]:
        return (note._replace(step=note.step + OCTAVE * octave) for note in strain.notes)

    return Part(instrument, line, level, 0.1)


def graced(instrument: Instrument, octave: int = 0) -> Part:
    """The tune, with its thirds filled in by passing notes, and a turn in each long note that is left by step."""

    def line(strain: Strain, key: Key) -> Iterator[Note]:
        notes = list(tune(instrument, octave).line(strain, key))
        for (start, length, step), following in zip(notes, [*notes[1:], notes[-1]], strict=True):
            leap = following.step - step
            if length >= 2 and abs(leap) == 2:
                yield from (Note(start, length - 1, step), Note(start + length - 1, 1, step + leap // 2))
            elif length >= 4 and abs(leap) == 1:
                yield Note(start, length - 2, step)
                yield from (Note(start + length - 2, 1, step - leap), Note(start + length - 1, 1, step))
            else:
                yield Note(start, length, step)

    return Part(instrument, line, 1, 0.1)


def second(instrument: Instrument, octave: int = 0) -> Part:
    """A slower voice, a third to a sixth under the tune. It keeps to the chord, and moves as little as it can."""

    def line(strain: Strain, _: Key) -> Iterator[Note]:
        last = strain.notes[0].step - 2
        for bar, notes in groupby(strain.notes, lambda note: note.start // strain.pulses_in_bar):
            first, end = next(notes), (bar + 1) * strain.pulses_in_bar
            choices = (first.step - below for below in (2, 5, 3, 4) if in_chord(first.step - below, strain.chords[bar]))
            last = min((abs(step - last) + 2 * (first.step - step in (3, 4)), step) for step in choices)[1]
            yield Note(first.start, end - first.start, last + OCTAVE * octave)

    return Part(instrument, line, 0.45, 0.45)


def _in_the_bass(root: int, key: Key) -> int:
    return next(step for step in range(root - 4 * OCTAVE, OCTAVE, OCTAVE) if key.pitch(step) >= LOWEST_ROOT)


def figure(instrument: Instrument, pattern: str, level: float = 0.42) -> Part:
    """A bar's worth of signs, whose degrees count from each chord's root in the bass."""

    def line(strain: Strain, key: Key) -> Iterator[Note]:
        for bar, chord in enumerate(strain.chords):
            for start, length, step in notes_in(pattern):
                yield Note(bar * strain.pulses_in_bar + start, length, _in_the_bass(chord, key) + step)

    return Part(instrument, line, level, -0.4, is_ground=True)


def beat(pattern: str, level: float = 0.5) -> Part:
    """Drums, tuned to the key whatever the chord."""

    def line(strain: Strain, key: Key) -> Iterator[Note]:
        tonic = _in_the_bass(0, key)
        bars = range(0, len(strain.chords) * strain.pulses_in_bar, strain.pulses_in_bar)
        return (Note(bar + start, 1, tonic + step) for bar in bars for start, _, step in notes_in(pattern))

    return Part(instruments.drum, line, level, -0.1)


def _held_chords(strain: Strain, _: Key) -> Iterator[Note]:
    """Three voices under the tune, each of which goes to the nearest note of the next chord."""
    voices: tuple[int, ...] = (-5, -3, 0)
    for bar, chord in enumerate(strain.chords):
        tones = [step for step in range(-OCTAVE, 2) if in_chord(step, chord)]
        whole = (each for each in combinations(tones, 3) if len({step % OCTAVE for step in each}) == 3)
        voices = min((sum(abs(a - b) for a, b in zip(each, voices, strict=True)), each) for each in whole)[1]
        yield from (Note(bar * strain.pulses_in_bar, strain.pulses_in_bar, step) for step in voices)


STRINGS = Part(instruments.consort, _held_chords, 0.22, 0.3)


def played(
    strain: Strain, parts: Iterable[Part], key: Key, pulse: float, dice: Dice, clock: Callable[[float], float]
) -> Iterator[tuple[float, Wave]]:
    """Each note and its time, which `clock` gives for a pulse. Bars lean on their first beat, and phrases swell."""
    phrase = 4 * strain.pulses_in_bar
    for instrument, line, level, pan, _ in parts:
        for start, length, step in line(strain, key):
            stress = 1 if start % strain.pulses_in_bar == 0 else 0.86 if length > 1 else 0.76
            swell = 1 - 0.35 * abs(start % phrase / phrase - 0.45)
            touch = level * stress * swell * dice.normal(1, UNEVENNESS)
            wave = instrument(key.pitch(step), round(length * pulse, 3))
            yield clock(start) + abs(dice.normal(0, LOOSENESS)), panned(touch * wave, pan)

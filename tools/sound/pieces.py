"""The music of the title, the day and the night. The first tune is the hearth's, which others quote.

Every key is within one sharp of D major, so that a signal can sound over any piece.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tools.sound.arranging import STRINGS, Part, beat, figure, graced, played, second, tune
from tools.sound.instruments import chime, flute, harp, horn, lute, viol
from tools.sound.notation import DORIAN, LYDIAN, MAJOR, MINOR, MIXOLYDIAN, Key, Strain, strain
from tools.sound.waves import Wave, dice_for, in_a_hall, mixed, panned

# The last bars are held back by so many pulses in all.
RITARDANDO_BARS, RITARDANDO = 2, 0.9


class Piece(NamedTuple):
    key: Key
    # In seconds.
    pulse: float
    # It is heard alone for two bars, and then under every verse that names no other.
    ground: Part
    verses: list[tuple[Strain, list[Part]]]
    hall: float = 2.2


def render(name: str, piece: Piece) -> Wave:
    return in_a_hall(mixed(_notes(name, piece)), piece.hall, 0.75)


def _notes(name: str, piece: Piece) -> Iterator[tuple[float, Wave]]:
    first, dice = piece.verses[0][0], dice_for(name)
    bar = first.pulses_in_bar
    verses = [(Strain((0, first.chords[1]), (), bar), []), *piece.verses]
    total = sum(len(each.chords) for each, _ in verses) * bar

    def clock(start: int, pulse: float) -> float:
        held_back = max(0, 1 - (total - start - pulse) / (RITARDANDO_BARS * bar)) ** 2
        return 0.05 + (start + pulse + RITARDANDO * held_back) * piece.pulse

    start = 0
    for each, parts in verses:
        grounded = parts if any(part.is_ground for part in parts) else [*parts, piece.ground]
        yield from played(each, grounded, piece.key, piece.pulse, dice, partial(clock, start))
        start += len(each.chords) * bar
    for order, step in enumerate((-7, -3, 0, 2, 7)):
        yield clock(total, 0) + 0.09 * order, panned(0.33 * harp(piece.key.pitch(step), 2.5), 0.2 * order - 0.4)


def _hearth() -> Piece:
    a = strain(
        "1: 1 - - - 5 - | 4: 6 - - 5 4 - | 1: 3 - - 2 1 - | 5: 2 - - - - -",
        "6: 1 - - - 6 - | 4: 1' - - 7 6 - | 5: 5 - - 3 2 - | 1: 1 - - - - -",
    )
    b = strain(
        "6: 6 - - 7 1' - | 3: 7 - 5 - 3 - | 4: 4 - - 5 6 - | 1: 5 - - - 3 -",
        "2: 4 - - 3 2 - | 6: 3 - 6 - 1' - | 4: 1' - - - 6 - | 5: 5 - - - - -",
    )
    verses = [
        (a, [tune(chime, 1, 0.7)]),
        (a, [tune(viol), STRINGS]),
        (b, [tune(flute, 1), second(viol)]),
        (a, [graced(flute, 1), tune(horn, 0, 0.5), STRINGS]),
    ]
    return Piece(Key(62, MAJOR), 0.35, figure(harp, "1 - 5 1' 3' 5"), verses)


def _first_furrow() -> Piece:
    a = strain(
        "1: 3 - 5 - 5 - 6 5 | 4: 4 - 6 - 1' - - - | 1: 5 - 3 - 1 - 2 3 | 5: 2 - - - - - . .",
        "1: 3 - 5 - 5 - 6 5 | 4: 6 - 1' - 2' - 1' 6 | 5: 5 - 2 - 4 - 3 2 | 1: 1 - - - - - . .",
    )
    b = strain(
        "6: 1' - - 7 6 - 3 - | 4: 4 - 5 6 1' - - - | 2: 2' - - 1' 6 - 4 - | 5: 5 - 6 7 2' - - -",
        "6: 3' - - 2' 1' - 6 - | 3: 7 - - 6 5 - 3 - | 4: 4 - 6 - 1' - 6 - | 5: 5 - - - - - . .",
    )
    walking = figure(lute, "1 - 5 3' 1' - 5 3'")
    verses = [
        (a, [tune(harp)]),
        (a, [tune(flute), walking]),
        (b, [tune(flute), STRINGS]),
        (b, [tune(viol, -1), second(chime, 1), walking]),
        (a, [graced(flute), second(viol), walking]),
    ]
    return Piece(Key(67, MAJOR), 0.29, figure(harp, "1 - - - 5 - 3' -"), verses)


def _millrace() -> Piece:
    a = strain(
        "1: 1 - 3 5 - 3 | 7: 4 - 2 7, - 2 | 1: 3 - 5 1' - 6 | 5: 5 - - - - .",
        "4: 6 - 1' 6 5 4 | 1: 5 - 3 1 - 3 | 7: 4 3 2 7, - 2 | 1: 1 - - - - .",
    )
    b = strain(
        "7: 7 - - 2' 1' 7 | 4: 6 - - 4 - 6 | 1: 1' - - 3' 2' 1' | 5: 7 - - 5 - .",
        "6: 6 - 1' 3' - 1' | 4: 1' - 6 4 5 6 | 7: 7 - 4 2 3 4 | 5: 5 - - - - .",
    )
    tabor = beat("1 . . 5 . 5", 0.2)
    verses = [
        (a, [tune(lute)]),
        (a, [tune(flute), tabor]),
        (b, [tune(flute), second(viol), tabor]),
        (a, [tune(chime, 0, 0.8), STRINGS, figure(harp, "1 - - 5 - -")]),
        (b, [graced(lute), STRINGS]),
        (a, [graced(flute), second(viol), tabor]),
    ]
    return Piece(Key(69, MIXOLYDIAN), 0.26, figure(harp, "1 5 1' 3' 1' 5", 0.36), verses)


def _high_pasture() -> Piece:
    a = strain(
        "1: 5 - - - 3 5 | 2: 6 - - - 4 - | 1: 5 - 1' - 7 - | 3: 5 - - - - -",
        "6: 3 - - - 6 1' | 5: 7 - - - 5 - | 2: 6 - 4 - 2 - | 1: 3 - - - - -",
    )
    b = strain(
        "5: 2' - - 1' 7 - | 6: 1' - - - 6 - | 3: 7 - - 6 5 - | 2: 6 - - - - -",
        "1: 3' - - 2' 1' - | 5: 2' - 7 - 5 - | 2: 4 - - 5 6 - | 2: 2 - - - . .",
    )
    verses = [
        (a, [tune(flute)]),
        (b, [tune(flute), STRINGS]),
        (a, [tune(chime, 1, 0.6), second(viol)]),
        (a, [graced(viol), STRINGS, figure(harp, "1 5 1' 3' 5' 3'", 0.36)]),
    ]
    return Piece(Key(67, LYDIAN), 0.4, figure(harp, "1 - 5 - 3' -"), verses, 2.8)


def _timber_road() -> Piece:
    a = strain(
        "1: 1 - 1 2 3 - 5 - | 4: 4 - 6 - 4 - - - | 3: 3 - 3 4 5 - 7 - | 7: 4 - 2 - - - . .",
        "1: 1 - 1 2 3 - 5 - | 4: 6 - 1' - 6 - 4 - | 7: 4 - 3 2 7, - 2 - | 1: 1 - - - - - . .",
    )
    b = strain(
        "3: 7 - - - 5 - 7 - | 7: 2' - 1' 7 4 - - - | 4: 1' - - - 6 - 4 - | 1: 5 - 4 3 5 - - -",
        "3: 7 - - - 3' - 2' 1' | 7: 2' - - - 7 - 4 - | 4: 6 - 5 4 6 - 1' - | 5: 5 - - - - - . .",
    )
    tread = beat("1 . . . 5 . . 5", 0.18)
    verses = [
        (a, [tune(viol)]),
        (b, [tune(viol), second(harp, 1), tread]),
        (a, [graced(harp, 1), STRINGS, figure(harp, "1 - - - 5 - - -")]),
        (b, [tune(flute), second(viol), tread]),
        (a, [tune(flute, 1, 0.7), tune(viol, 0, 0.7), tread]),
    ]
    return Piece(Key(64, DORIAN), 0.28, figure(lute, "1 - 5 1' 3' - 5 1'"), verses)


def _bread_and_salt() -> Piece:
    a = strain(
        "1: 1' - 5 - 3 4 | 1: 5 - - - 1' - | 2: 2' - 6 - 4 5 | 2: 6 - - - 2' -",
        "5: 7 - - 6 5 - | 4: 6 - - 5 4 - | 5: 2 - 5 - 7 - | 1: 1' - - - . .",
    )
    b = strain(
        "4: 6 5 4 - 1' - | 1: 5 4 3 - 1' - | 2: 4 3 2 - 6 - | 6: 3 - - - . .",
        "4: 6 5 4 - 1' - | 3: 7 6 5 - 3' - | 2: 2' - 6 - 1' - | 5: 7 - - - 5 -",
    )
    waltz = [figure(lute, "1 - 3' - 3' -", 0.36), figure(lute, ". . 1' - 5 -", 0.2)]
    verses = [
        (a, [tune(chime, 0, 0.8)]),
        (a, [tune(viol, -1), *waltz]),
        (b, [tune(flute), *waltz]),
        (b, [tune(harp), STRINGS]),
        (a, [graced(flute), second(viol), *waltz]),
    ]
    return Piece(Key(69, MAJOR), 0.29, figure(harp, "1 - 5 - 3' -"), verses)


def _last_sheaf() -> Piece:
    a = strain(
        "6: 3 - - - 6 - 7 1' | 4: 1' - - - 6 - - - | 1: 5 - - 3 1 - 3 5 | 5: 5 - - - 2 - - -",
        "6: 3 - - - 6 - 7 1' | 2: 2' - - 1' 6 - 4 - | 5: 5 - - - 2 - 3 2 | 1: 1 - - - - - . .",
    )
    b = strain(
        "4: 1 - - - 6 - 5 4 | 1: 3 - - 2 1 - - - | 2: 2 - - - 6 - 5 4 | 3: 5 - - 4 3 - - -",
        "4: 4 - 6 - 1' - 2' - | 1: 3' - - 2' 1' - 5 - | 2: 6 - - - 4 - 2 - | 5: 5 - - - - - . .",
    )
    verses = [
        (a, [tune(viol)]),
        (b, [tune(harp, 1), STRINGS]),
        (a, [graced(flute, 1), second(viol), figure(harp, "1 5 1' 3' 5' 3' 1' 5", 0.34)]),
        (a, [tune(horn), STRINGS]),
    ]
    return Piece(Key(62, MAJOR), 0.33, figure(harp, "1 - 5 - 3' - 5 -"), verses, 2.6)


def _ford() -> Piece:
    """In five."""
    a = strain(
        "1: 5 - 3 2 1 | 5: 2 - - 5, - | 6: 1 - 3 6 - | 3: 5 - - - .",
        "4: 6 - 4 5 6 | 1: 1' - - 5 - | 5: 5 - 4 3 2 | 1: 1 - - - .",
    )
    b = strain(
        "2: 4 - 6 2' - | 6: 1' - - 6 - | 4: 4 - 6 1' - | 1: 5 - - 3 -",
        "2: 2 - 4 6 - | 3: 7 - - 5 - | 4: 6 - 7 1' 6 | 5: 5 - - - .",
    )
    verses = [
        (a, [tune(harp)]),
        (b, [tune(harp), second(viol)]),
        (a, [tune(flute), STRINGS]),
        (b, [tune(viol, -1), second(chime, 1)]),
        (a, [graced(chime), second(flute), STRINGS]),
    ]
    return Piece(Key(67, MAJOR), 0.35, figure(lute, "1 5 3' 1' 5", 0.36), verses)


def _banked_embers() -> Piece:
    """The hearth's tune, in the minor."""
    a = strain(
        "1: 1 - - - 5 - | 4: 6 - - 5 4 - | 1: 3 - - 2 1 - | 7: 2 - - - - -",
        "6: 1 - - - 6 - | 4: 1' - - 7 6 - | 5: 5 - - 3 2 - | 1: 1 - - - - -",
    )
    b = strain("6: 6 - - 7 1' - | 3: 7 - 5 - 3 - | 4: 4 - - 5 6 - | 5: 5 - - - - -")
    verses = [(a, [tune(chime, 1, 0.6)]), (b, [tune(flute), STRINGS]), (a, [tune(viol), STRINGS])]
    return Piece(Key(59, MINOR), 0.48, figure(harp, "1 - 5 - 3' -"), verses, 3.4)


def _barrow_mist() -> Piece:
    a = strain(
        "1: 5 - - - - - 6 5 | 6: 3 - - - - - . . | 4: 4 - - - - - 5 4 | 1: 1 - - - - - . .",
        "6: 6 - - - 1' - - - | 7: 7 - - - 4 - - - | 4: 6 - - - 4 - 3 2 | 1: 1 - - - - - . .",
    )
    verses = [(a, [tune(flute), STRINGS]), (a, [tune(viol, -1), second(chime, 1), STRINGS])]
    return Piece(Key(64, MINOR), 0.43, figure(harp, "1 - - 5 - - 1' -"), verses, 3.4)


def _the_watch() -> Piece:
    a = strain(
        "1: . . 5 - 1' - | 5: 7 - - - 5 - | 4: . . 4 - 6 - | 1: 5 - - - - -",
        "3: . . 3 - 5 - | 7: 4 - - - 2 - | 4: 1 - - - 6, - | 1: 1 - - - - -",
    )
    b = strain("3: 3' - - - 7 - | 7: 2' - - - 7 - | 4: 1' - 6 - 4 - | 5: 5 - - - - -")
    verses = [(a, [tune(harp)]), (b, [tune(chime, 0, 0.7), STRINGS]), (a, [tune(horn, -1), second(flute, 1), STRINGS])]
    return Piece(Key(69, DORIAN), 0.46, figure(lute, "1 - - 5 3' -", 0.36), verses, 3.4)


PIECES = {
    "title/hearth": _hearth(),
    "day/first_furrow": _first_furrow(),
    "day/millrace": _millrace(),
    "day/high_pasture": _high_pasture(),
    "day/timber_road": _timber_road(),
    "day/bread_and_salt": _bread_and_salt(),
    "day/last_sheaf": _last_sheaf(),
    "day/ford": _ford(),
    "night/banked_embers": _banked_embers(),
    "night/barrow_mist": _barrow_mist(),
    "night/the_watch": _the_watch(),
}

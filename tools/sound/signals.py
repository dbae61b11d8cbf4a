"""The interface's answers, and the short tunes that mark a moment. Those with a pitch are in the hearth's key."""

from tools.sound.effects import knock, whoosh
from tools.sound.instruments import Instrument, bell, chime, consort, drum, flute, harp, horn, lute
from tools.sound.notation import MAJOR, MINOR, Key, notes_in
from tools.sound.waves import Wave, dice_for, dying, in_a_hall, mixed, together

BRIGHT, DARK = Key(62, MAJOR), Key(59, MINOR)


def _phrase(instrument: Instrument, signs: str, pulse: float, key: Key = BRIGHT) -> Wave:
    notes = notes_in(signs)
    return mixed((start * pulse, instrument(key.pitch(step), length * pulse)) for start, length, step in notes)


def _chord(instrument: Instrument, signs: str, seconds: float, key: Key = BRIGHT) -> Wave:
    return together(*(instrument(key.pitch(note.step), seconds) for note in notes_in(signs)))


def _moment(*parts: tuple[float, Wave]) -> Wave:
    return in_a_hall(mixed(parts), 1.8, 0.7)


def signals() -> dict[str, tuple[Wave, float]]:
    """Each with its level in decibels."""
    dice = dice_for("signals")
    peg, toll = knock(dice, 430, 0.022), bell(59, 2)
    return {
        "click": (knock(dice, 880, 0.008), -29),
        "refusal": (dying(_phrase(lute, "3 1", 0.09, DARK), 0.12), -21),
        "place": (mixed([(0, knock(dice, 180, 0.04)), (0.08, 0.5 * peg)]), -20),
        "cancel": (mixed([(0, 0.25 * whoosh(dice, 0.16, 1600, 600)), (0.1, knock(dice, 260, 0.02))]), -24),
        "slot": (dying(_phrase(harp, "5 1'", 0.07), 0.22), -22),
        "turn": (dying(_phrase(harp, "1 5", 0.08), 0.25), -26),
        "alert": (dying(_phrase(chime, "5' 2'", 0.16), 0.5), -22),
        "danger": (_moment((0, bell(71, 0)), (0.3, bell(71, 0))), -18),
        "built": (_moment((0, 0.5 * peg), (0.13, 0.5 * peg), (0.28, _phrase(harp, "1 3 5 1'", 0.09))), -19),
        "good_news": (_moment((0, _phrase(harp, "5 6 1'", 0.12))), -22),
        "promotion": (_moment((0, _phrase(chime, "1' 3' 5' - 1''", 0.11)), (0, 0.5 * _chord(harp, "1 5", 0.6))), -20),
        "loss": (_moment((0, toll), (0.2, 0.5 * _chord(consort, "1, 5, 3", 1.5, DARK))), -19),
        "raid": (_moment((0, _phrase(horn, "1, - 5, - - - . 1, 5, - - - - -", 0.19))), -17),
        "fight": (_moment((0, _phrase(drum, "1,, . 1,, 5,, 1,,", 0.12)), (0.48, _chord(horn, "1, 5,", 0.6))), -17),
        "dawn": (
            _moment((0, 0.5 * _phrase(harp, "1, 5, 1 3", 0.13)), (0.4, _phrase(flute, "1' 5' - 6' 5' - -", 0.17))),
            -24,
        ),
        "dusk": (_moment((0, 0.7 * bell(59, 1)), (0.3, 0.6 * _phrase(harp, "5 3 2 1 -", 0.24, DARK))), -24),
        "sealed": (
            _moment(
                (0, 0.3 * knock(dice, 140, 0.05)),
                (0, 0.25 * whoosh(dice, 0.9, 90, 220, 110)),
                (0.7, drum(38, 0)),
                (0.9, _chord(consort, "1, 5, 3 5", 2.6)),
                (1.0, _phrase(chime, "1' - 5' - 6' 5' 1'' -", 0.2)),
            ),
            -16,
        ),
        "victory": (
            _moment(
                (0, _phrase(horn, "1 - 5 - 6 - 7 - 1' - - - - - - -", 0.22)),
                (0, 0.6 * _chord(consort, "1, 5, 3", 0.8)),
                (0.88, 0.6 * _chord(consort, "4, 6, 1", 0.6)),
                (1.76, 0.8 * _chord(consort, "1, 5, 3 5", 2)),
                (1.76, 0.5 * _phrase(chime, "1' 3' 5' 1''", 0.14)),
            ),
            -16,
        ),
        "defeat": (
            _moment((0, _phrase(horn, "5 - 3 - 2 - - 1 - - - - -", 0.28, DARK)), (0, 0.5 * toll), (1.96, bell(47, 2))),
            -18,
        ),
    }

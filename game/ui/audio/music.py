"""Which music is played. Calm pieces have rests between them, and a fight's phrases run on until it is over."""

from enum import StrEnum

from game.ui.audio.desk import Bus, Desk, towards
from game.ui.audio.speakers import takes_of

REST_SECONDS = (20, 50)
# Day and night pass quickly, so each must have lasted this long before it ends the other's piece.
SETTLE_SECONDS = 10
FADE_SECONDS, FADE_INTO_FIGHT_SECONDS = 4, 1.5
# A piece swells from this, under whatever is dying away.
OPENING_LEVEL = 0.3


class Mood(StrEnum):
    """The calm ones are folders in music/."""

    TITLE = "title"
    DAY = "day"
    NIGHT = "night"
    FIGHT = "fight"
    HUSH = "hush"


class Music:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._mood = Mood.HUSH
        self._unsettled_for = 0.0
        self._pieces, self._suite = _Pieces(desk), _Suite(desk)

    def update(self, seconds: float, wanted: Mood) -> None:
        passing = {wanted, self._mood} == {Mood.DAY, Mood.NIGHT}
        self._unsettled_for = self._unsettled_for + seconds if passing else 0
        if not passing or self._unsettled_for >= SETTLE_SECONDS:
            self._mood = wanted
        self._pieces.update(seconds, self._mood)
        self._suite.update(seconds, self._mood is Mood.FIGHT)


class _Pieces:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        # That of the piece that is playing.
        self._playing: Mood | None = None
        self._level = self._sent = 0.0
        self._rest_until = 0.0
        self._resting_from: Mood | None = None

    def update(self, seconds: float, mood: Mood) -> None:
        desk, speakers = self._desk, self._desk.speakers
        if self._playing:
            fade = FADE_INTO_FIGHT_SECONDS if mood is Mood.FIGHT else FADE_SECONDS
            self._set_level(towards(self._level, float(mood is self._playing), seconds / fade))
            if not self._level:
                speakers.stop_stream()
                self._playing = None
            elif not speakers.is_streaming():
                self._rest_until = desk.now + desk.dice.uniform(*REST_SECONDS)
                self._playing, self._resting_from = None, self._playing
        elif mood in (Mood.FIGHT, Mood.HUSH):
            self._resting_from = None
        elif mood is not self._resting_from or desk.now >= self._rest_until:
            self._playing, self._resting_from = mood, None
            self._set_level(OPENING_LEVEL)
            speakers.stream(desk.draw(f"music/{mood}"))

    def _set_level(self, level: float) -> None:
        self._level = level
        if (sent := level * self._desk.gains[Bus.MUSIC]) != self._sent:
            self._desk.speakers.set_stream_level(sent)
            self._sent = sent


class _Suite:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._channel = desk, desk.claim_channel()
        self._name = ""
        self._level = 0.0

    def update(self, seconds: float, fighting: bool) -> None:
        desk, speakers = self._desk, self._desk.speakers
        if not fighting and not self._name:
            return
        self._level = towards(self._level, fighting, seconds / (FADE_INTO_FIGHT_SECONDS if fighting else FADE_SECONDS))
        levels = desk.through(Bus.MUSIC, (self._level, self._level))
        if not fighting and not self._level:
            speakers.stop(self._channel)
            self._name = ""
        elif not self._name:
            self._name = desk.draw("fight", sorted({phrase.partition(".")[0] for phrase in takes_of("fight")}))
            speakers.play(self._channel, desk.draw(self._name), levels)
        else:
            speakers.set_levels(self._channel, levels)
            if not speakers.has_next(self._channel):
                speakers.play_next(self._channel, desk.draw(self._name))

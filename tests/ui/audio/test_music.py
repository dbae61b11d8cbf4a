"""Which music is played when."""

import random
from collections import Counter
from itertools import pairwise

import numpy as np

from game.model.clock import NIGHTFALL
from game.storage.settings import Settings
from game.ui.audio.desk import Desk
from game.ui.audio.music import REST_SECONDS, Mood, Music
from game.ui.audio.speakers import takes_of
from tests.scenes import yard
from tests.ui.audio.hearer import SECONDS, STEP, FakeSpeakers


def listen_to_music(*moods, step=STEP):
    """Each with its seconds. Returns the speakers, and each step's levels of the piece and the fight."""
    desk, levels = Desk(speakers := FakeSpeakers(), random.Random(0)), []
    music = Music(desk)
    for mood, seconds in moods:
        for _ in range(round(seconds / step)):
            speakers.pass_time(step)
            desk.update(step, Settings(volume=100, music_volume=100))
            music.update(step, mood)
            levels.append((speakers.level_of("music/"), speakers.level_of("fight/")))
    return speakers, np.array(levels)


def test_an_hour_of_days_has_every_piece_with_rests_between():
    played = listen_to_music((Mood.DAY, 3600), step=1)[0].played
    counts = Counter(each.file for each in played)
    assert set(counts) == set(takes_of("music/day")) and max(counts.values()) - min(counts.values()) <= 1
    assert all(a.file != b.file and b.at - a.at >= SECONDS["music"] + REST_SECONDS[0] for a, b in pairwise(played))


def test_a_short_night_leaves_the_piece_alone_and_a_long_one_has_its_own():
    speakers, _ = listen_to_music((Mood.DAY, 10), (Mood.NIGHT, 6), (Mood.DAY, 5), (Mood.NIGHT, 20))
    assert [each.file.split("/")[1] for each in speakers.played] == ["day", "night"]
    assert speakers.played[1].at > 31


def test_a_fight_cross_fades_in_and_out_and_keeps_to_one_suite():
    speakers, levels = listen_to_music((Mood.NIGHT, 10), (Mood.FIGHT, 100), (Mood.NIGHT, 10))
    assert levels.sum(axis=1)[50:].min() > 0.9 and np.abs(np.diff(levels[:, 1])).max() < 0.1
    assert [tuple(levels[step]) for step in (99, 200, -1)] == [(1, 0), (0, 1), (1, 0)]
    phrases = speakers.heard("fight/")
    assert len({each.name for each in phrases}) == 1 and len({each.file for each in phrases}) >= 5
    assert all(a.file != b.file for a, b in pairwise(phrases))


def test_the_title_and_the_game_have_their_own_music(no_game):
    assert no_game.names("music/", 1) == ["title/hearth"]
    no_game.start(yard()).sim.world.tick = NIGHTFALL + 1
    assert no_game.names("music/", 15)[0].startswith("day/")
    no_game.session.unhurried = True
    assert no_game.names("music/", 15)[0].startswith("night/")

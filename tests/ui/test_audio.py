"""What is played when, through speakers that only take notes, and once through SDL's own mixer."""

import math
import random
import re
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
import soundfile

from game.bot.fighter import next_command
from game.commands.building import Place
from game.commands.labour import SetSlots
from game.content.grid import Area
from game.content.loading import load_content
from game.content.map_art import MapArt
from game.content.seasons import Season
from game.model import events
from game.model.clock import DUSK, NIGHTFALL, TICKS_PER_DAY
from game.model.upkeep import Storm
from game.model.world import Outcome
from game.queries.alerts import Alert, Urgency
from game.storage.settings import Settings, SettingsFile
from game.ui.audio import ambience, cues, work
from game.ui.audio.desk import Desk
from game.ui.audio.music import REST_SECONDS, Mood, Music
from game.ui.audio.soundscape import Soundscape
from game.ui.audio.speakers import BUFFER_SAMPLES, CHANNELS, SOUNDS, Speakers, all_files, takes_of
from game.ui.camera import cell_centre
from game.ui.keeper import GameScreen
from game.ui.screens.screen import Screens
from game.ui.session import Session
from tests.fights import at_once
from tests.scenes import Scene, yard

STEP = 0.1
SECONDS = {"music": 80, "fight": 12, "work": 0.3}


class FakeSpeakers:
    ready, closed = True, False

    def __init__(self):
        self.now = self.stream_level = 0.0
        self.played, self.levels, self.files, self.ends, self.next = [], {}, {}, {}, {}

    def pass_time(self, seconds):
        self.now += seconds
        for channel in [each for each in self.next if not self.is_busy(each)]:
            self.play(channel, self.next.pop(channel), self.levels[channel])

    def play(self, channel, file, levels, loop=False):
        assert takes_of(file) == (file,) and not self.is_busy(channel) and channel in (*range(CHANNELS), "stream")
        self.levels[channel], self.files[channel] = levels, file
        self.ends[channel] = math.inf if loop else self.now + SECONDS.get(file.partition("/")[0], 0.5)
        self.played.append(SimpleNamespace(at=self.now, file=file, name=file.partition(".")[0], levels=levels))

    def play_next(self, channel, file):
        self.next[channel] = file

    def has_next(self, channel):
        return channel in self.next

    def is_busy(self, channel):
        return self.now < self.ends.get(channel, 0)

    def set_levels(self, channel, levels):
        self.levels[channel] = levels

    def stop(self, channel):
        self.ends[channel] = 0
        self.next.pop(channel, None)

    def stream(self, file):
        self.play("stream", file, (self.stream_level,) * 2)

    def is_streaming(self):
        return self.is_busy("stream")

    def set_stream_level(self, level):
        self.stream_level, self.levels["stream"] = level, (level, level)

    def stop_stream(self):
        self.stop("stream")

    def close(self):
        self.closed = True

    def heard(self, prefix):
        return [each for each in self.played if each.file.startswith(prefix)]

    def level_of(self, prefix):
        sounding = (each for each, file in self.files.items() if file.startswith(prefix) and self.is_busy(each))
        return max((max(self.levels[each]) for each in sounding), default=0)


class UndrawnScreen(GameScreen):
    def __init__(self, session):
        self.session = session

    def draw(self, hud):
        pass


class Hearer:
    """A session and its sound, with nothing drawn."""

    def __init__(self, sound, speakers):
        self.sound, self.speakers, self.screens = sound, speakers, Screens(SettingsFile(None))
        self.settings = self.screens.settings.values

    def start(self, sim):
        self.sim = sim
        self.session = Session(sim, MapArt(16, {}, ()), (1280, 720), self.settings, lambda: 0.0)
        self.screens[:] = [UndrawnScreen(self.session)]
        self.listen(STEP)
        return self

    def listen(self, seconds, *, playing=False):
        for _ in range(round(seconds / STEP)):
            if playing:
                self.session.update(STEP)
            self.speakers.pass_time(STEP)
            self.sound.update(STEP, self.screens)

    def names(self, prefix, seconds, **how):
        """Of what is played in the next so many seconds."""
        self.speakers.played.clear()
        self.listen(seconds, **how)
        return [each.name.removeprefix(prefix) for each in self.speakers.heard(prefix)]

    def look_at(self, x, y):
        self.session.camera.centre = cell_centre((x, y))


@pytest.fixture
def no_game():
    pygame.display.init()
    pygame.font.init()
    window, sound, speakers = pygame.Window(size=(1, 1)), Soundscape(), FakeSpeakers()
    window.get_surface()
    with sound.switched_on(lambda: speakers, seed=1):
        yield Hearer(sound, speakers)
    assert speakers.closed
    window.destroy()


@pytest.fixture
def hearer(no_game):
    return no_game.start(yard())


def at_work(kind):
    stock = load_content().buildings[kind].work.recipes[0].inputs
    scene = yard(1, stock, buildings={"shop": (kind, (8, 0))})
    scene.until(lambda: work.stroke_of(scene, scene.pawn("Ada")))
    return scene


def test_every_sound_that_is_named_exists_and_every_file_is_named():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(work.__file__).parent.glob("*.py"))
    named = set(re.findall(r'"((?:work|blows|signals)/\w+)"', source))
    assert all(map(takes_of, named))
    birds = {bird for birds, _ in (*ambience.BIRDS.values(), ambience.OWLS, ambience.THUNDER) for bird in birds}
    assert all(takes_of(f"calls/{bird}") for bird in birds)
    assert all(takes_of(f"signals/{name}") for name in (*cues._ORDERS.values(), *cues._MOMENTS.values()))
    for file in all_files():
        assert file.startswith(("music/", "fight/")) or re.search(rf'["/]{re.split("[/.]", file)[1]}"', source), file


def test_every_motion_in_the_data_has_a_stroke():
    content = load_content()
    recipes = [recipe for kind in content.buildings.values() if kind.work for recipe in kind.work.recipes]
    assert {each.motion for each in (*recipes, *content.gatherables.values())} <= set(work.BY_MOTION)


@pytest.mark.parametrize(
    ("kind", "sound"),
    [("sawmill", "saw"), ("smithy", "anvil"), ("smelter", "bellows"), ("mill", "stir"), ("mine", "pickaxe")],
)
def test_work_sounds_as_its_data_says(no_game, kind, sound):
    assert set(no_game.start(at_work(kind)).names("work/", 3, playing=True)) == {sound}


def test_a_motion_that_a_mod_has_drawn_is_heard(monkeypatch):
    scene = at_work("mill")
    monkeypatch.delitem(work.BY_MOTION, "stir")
    assert work.stroke_of(scene, scene.pawn("Ada")) == work.HANDIWORK


def test_work_is_heard_from_its_side_and_less_from_afar(no_game):
    hearer = no_game.start(at_work("smithy"))
    x, y = hearer.sim.pawn("Ada").cell

    def levels(across):
        hearer.look_at(x + across, y)
        hearer.names("work/", 2.5, playing=True)
        return np.mean([each.levels for each in hearer.speakers.heard("work/")] or [(0, 0)], axis=0)

    near, (left, right), far = levels(0), levels(15), levels(60)
    assert near[0] == pytest.approx(near[1], rel=0.05) and near[0] > left > 1.5 * right > 0 and not far.any()
    hearer.session.camera.zoom = 0.5
    assert 0 < levels(0)[0] < 0.6 * near[0]


def test_work_stops_with_the_clock_and_is_no_rattle_at_speed(no_game):
    hearer = no_game.start(at_work("smithy"))
    hearer.session.pace.choose(8)
    assert 2 <= len(hearer.names("work/", 2, playing=True)) <= 5
    hearer.session.pace.paused = True
    assert not hearer.names("work/", 2, playing=True)


def test_only_so_many_of_a_kind_sound_at_once():
    desk = Desk(speakers := FakeSpeakers(), random.Random(0))
    desk.update(0, Settings())
    for stroke in work.BY_MOTION.values():
        desk.play(stroke.sound)
    desk.play("signals/click")
    desk.play("signals/click")
    assert (len(speakers.heard("work/")), len(speakers.heard("signals/"))) == (4, 1)


def test_orders_are_answered(hearer):
    for command, sound in (
        (Place("house", (10, 5), name="home"), "place"),
        (Place("house", (10, 5)), "refusal"),
        (Place("house", (10, 5)), "refusal"),
        (SetSlots("home", 3), "slot"),
    ):
        hearer.session.send(command)
        assert hearer.names("signals/", 1) == [sound]
    hearer.session.notices.refuse("Select a pawn first.")
    assert hearer.names("signals/", 1) == ["refusal"]
    assert hearer.names("signals/", 30, playing=True).count("built") == 1


def test_moments_have_their_tunes_and_a_flood_is_one(hearer):
    for event, sound in (
        (events.Promoted(0, "Ada", "miner", 1), "promotion"),
        (events.Sealed(0, "Barrow", Area(1, 1), None), "sealed"),
        (events.RaidBegan(0, "Barrow", (1, 1), 2), "raid"),
        (events.Died(0, "Ada", (1, 1), None), "loss"),
    ):
        hearer.session.happenings.extend([event] * 5)
        assert hearer.names("signals/", 1) == [sound]


def test_an_alert_sounds_when_it_comes_or_worsens(hearer):
    for urgency, sounds in ((0, []), (1, ["alert"]), (1, []), (2, ["danger"]), (1, [])):
        hearer.session.watch.alerts = [Alert("food", Urgency(urgency), "", "", "")]
        assert hearer.names("signals/", 21) == sounds


def test_dusk_dawn_and_the_ending_sound_once_and_a_loaded_game_begins_quietly(hearer):
    for tick, sounds in ((DUSK - 1, []), (DUSK, ["dusk"]), (TICKS_PER_DAY, ["dawn"]), (TICKS_PER_DAY + 1, [])):
        hearer.sim.world.tick = tick
        assert hearer.names("signals/", 1) == sounds
    hearer.sim.world.outcome = Outcome.WON
    assert hearer.names("signals/", 6) == ["victory"] and not hearer.speakers.level_of("music/")
    hearer.start(hearer.sim)
    assert len(hearer.speakers.heard("signals/")) == 1


def test_each_blow_sounds_in_the_frame_of_its_line(no_game):
    hearer, told = no_game.start(at_once("S.......\n..sWG...\n........")), []
    hearer.look_at(90, 90)
    while hearer.sim.world.encounter:
        if not hearer.sim.world.crawl:
            hearer.session.send(next_command(hearer.sim))
        lines = len(hearer.sim.world.log)
        blows = hearer.names("blows/", STEP, playing=True)
        text = " ".join(line.text for line in hearer.sim.world.log[lines:])
        assert ("A hit!" in text) == bool({"hit", "hurt"} & set(blows)) and (text or not blows)
        told += blows
    assert {"swing", "hit", "slain"} <= set(told)


def test_the_place_is_heard_by_season_hour_and_weather(hearer):
    world, level_of = hearer.sim.world, hearer.speakers.level_of
    spring = hearer.names("calls/", 90)
    assert "blackbird" in spring and not level_of("loops/crickets") and not level_of("loops/water")
    world.tick = NIGHTFALL
    assert set(hearer.names("calls/", 90)) == {"owl"} and level_of("loops/crickets")
    world.tick, world.season, breeze = 0, Season.WINTER, level_of("loops/wind")
    assert {"crow", "tit"} >= set(winter := hearer.names("calls/", 90)) and len(winter) < len(spring)
    assert level_of("loops/wind") > breeze
    world.season, world.storm = Season.SPRING, Storm(begins=0, ends=99, raging=True)
    assert set(hearer.names("calls/", 60)) == {"thunder"} and level_of("loops/rain")
    hearer.screens.clear()
    hearer.listen(3)
    assert not level_of("loops/")


def test_water_and_fire_are_heard_near_the_camera(no_game):
    scene = Scene.draw(f"~~~~~~...L{'.' * 70}\n" + f"~~~~~~{'.' * 74}\n" * 5)
    next(iter(scene.layout.lights.values())).fire.lit = True
    hearer = no_game.start(scene)
    for x, audible in ((12, True), (70, False)):
        hearer.look_at(x, 3)
        hearer.listen(4)
        assert [bool(hearer.speakers.level_of(f"loops/{each}")) for each in ("water", "fire")] == [audible] * 2
    assert all(each.levels[0] >= each.levels[1] for each in hearer.speakers.heard("loops/water"))


def test_volumes_are_followed_live_and_apart(hearer):
    level_of = hearer.speakers.level_of
    hearer.listen(10)
    hearer.sound.click()
    hearer.listen(STEP)
    music, wind, click = map(level_of, ("music/", "loops/", "signals/"))
    hearer.settings.music_volume, hearer.settings.interface_volume = 30, 100
    hearer.listen(STEP)
    assert 0 < level_of("music/") < music and level_of("loops/") == wind > 0 and level_of("signals/") > click > 0
    hearer.settings.volume = 0
    hearer.listen(STEP)
    assert level_of("") == 0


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


def test_listening_changes_nothing(no_game):
    hearer, unheard = no_game.start(at_work("sawmill")), at_work("sawmill")
    dice = random.getstate()
    assert hearer.names("", 10, playing=True)
    unheard.run(hearer.sim.world.tick - unheard.world.tick)
    assert hearer.sim.world.state_hash() == unheard.world.state_hash() and random.getstate() == dice


def test_a_device_that_fails_in_mid_game_leaves_silence(hearer, monkeypatch):
    def gone(*_):
        raise pygame.error("Audio device lost")

    monkeypatch.setattr(hearer.speakers, "is_streaming", gone)
    hearer.listen(1, playing=True)
    hearer.sound.click()
    assert hearer.speakers.closed and not hearer.names("", 1, playing=True) and hearer.sim.world.tick > 15


def test_with_no_device_there_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    sound = Soundscape()
    with sound.switched_on():
        for _ in range(2):
            sound.update(STEP, Screens(SettingsFile(None)))
        assert pygame.mixer.get_init() is None


def test_the_main_loop_is_heard_only_when_switched_on_and_after_its_first_frame(at_title, monkeypatch):
    app, speakers, frames = at_title.app, FakeSpeakers(), []
    assert pygame.mixer.get_init() is None

    def connect():
        assert frames
        return speakers

    def frame(seconds, frame=app.frame):
        if len(frames) == 1:
            click = {"pos": at_title.point("campaign"), "button": pygame.BUTTON_LEFT}
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, click))
        if len(frames) == 2:
            pygame.event.post(pygame.Event(pygame.QUIT))
        frames.append(frame(seconds))

    monkeypatch.setattr(app, "frame", frame)
    with app.sound.switched_on(connect):
        app.run(reporting=False)
    assert [each.name for each in speakers.played] == ["music/title/hearth", "signals/click"]


@pytest.mark.slow
def test_what_comes_out_of_the_real_mixer(tmp_path, monkeypatch):
    """A loop on the left alone, a pause, and a fight's phrase at half volume that runs into the next."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    speakers, phrases = Speakers(), takes_of("fight/torches")[:2]
    try:
        while not speakers.ready:
            time.sleep(0.01)
        speakers.play(0, "loops/rain", (0.5, 0), loop=True)
        time.sleep(0.2)
        speakers.stop(0)
        time.sleep(0.2)
        speakers.play(0, phrases[0], (0.5, 0.5))
        speakers.play_next(0, phrases[1])
        while speakers.is_busy(0) or speakers.has_next(0):
            time.sleep(0.05)
        speakers.stream("music/title/hearth")
        speakers.set_stream_level(0)
        assert speakers.is_streaming()
        time.sleep(0.1)
    finally:
        speakers.close()
    out = np.fromfile(tmp_path / "out.raw", np.int16).reshape(-1, 2) / 32768
    wanted = 0.5 * np.concatenate([soundfile.read(SOUNDS / f"{file}.ogg")[0] for file in phrases])
    start = np.flatnonzero(out[:, 1])[0] // BUFFER_SAMPLES * BUFFER_SAMPLES
    assert np.abs(out[:start, 0]).max() > 0.05
    assert np.abs(out[start : start + len(wanted)] - wanted).max() < 0.002

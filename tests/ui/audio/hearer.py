"""Speakers that only take notes, and a session that is heard through them."""

import math
from types import SimpleNamespace

from game.content.loading import load_content
from game.content.map_art import MapArt
from game.storage.settings import SettingsFile
from game.ui.audio import work
from game.ui.audio.speakers import CHANNELS, takes_of
from game.ui.camera import cell_centre
from game.ui.keeper import GameScreen
from game.ui.screens.screen import Screens
from game.ui.session import Session
from tests.scenes import yard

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


def at_work(kind):
    stock = load_content().buildings[kind].work.recipes[0].inputs
    scene = yard(1, stock, buildings={"shop": (kind, (8, 0))})
    scene.until(lambda: work.stroke_of(scene, scene.pawn("Ada")))
    return scene

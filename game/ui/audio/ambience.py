"""The sound of the place: loops that swell and sink, and calls that come at random."""

import numpy as np

from game.content.grid import Area, Terrain
from game.content.seasons import Season
from game.model.clock import DUSK, TICKS_PER_HOUR, since_dawn
from game.model.world import World
from game.simulation import Simulation
from game.ui.audio.desk import Bus, Desk, towards
from game.ui.audio.earshot import Earshot, panned
from game.ui.audio.speakers import Levels
from game.ui.draw.weather import GATHERING_TICKS

LOOPS = ("wind", "rain", "water", "fire", "crickets")
SILENT: Levels = (0, 0)
FADE_SECONDS = 2.5
LOOK_SECONDS = 0.5
WIND = {Season.SPRING: 0.25, Season.SUMMER: 0.18, Season.AUTUMN: 0.4, Season.WINTER: 0.55}
CRICKETS = {Season.SPRING: 0.5, Season.SUMMER: 1, Season.AUTUMN: 0.6, Season.WINTER: 0}
# Who calls, and the mean seconds between two calls.
BIRDS = {
    Season.SPRING: (("blackbird", "blackbird", "finch", "tit"), 5),
    Season.SUMMER: (("blackbird", "finch", "dove"), 7),
    Season.AUTUMN: (("tit", "dove", "crow"), 12),
    Season.WINTER: (("crow", "tit"), 22),
}
OWLS, THUNDER = (("owl",), 20), (("thunder",), 11)
# Until so long after dawn, birds call twice as often.
DAWN_CHORUS_TICKS = 3 * TICKS_PER_HOUR
# So much of the view under water is as loud as it gets.
FULL_WATER = 0.2


class Ambience:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._channels = {loop: desk.claim_channel() for loop in LOOPS}
        self._levels = dict.fromkeys(LOOPS, SILENT)
        self._wanted: dict[str, Levels] = {}
        self._sent = dict.fromkeys(LOOPS, SILENT)
        self._look_at = 0.0

    def listen(self, sim: Simulation, earshot: Earshot) -> None:
        desk = self._desk
        if desk.now < self._look_at:
            return
        self._look_at = desk.now + LOOK_SECONDS
        self._wanted = {**_weather(sim.world), "water": _water(sim, earshot), "fire": _fire(sim, earshot)}
        callers, seconds = _callers(sim.world)
        if callers and desk.dice.random() < LOOK_SECONDS / seconds:
            levels = panned(desk.dice.uniform(0.4, 1), desk.dice.uniform(-1, 1))
            desk.play(f"calls/{desk.dice.choice(callers)}", levels, gap=2)

    def leave(self) -> None:
        self._wanted = {}

    def update(self, seconds: float) -> None:
        speakers, step = self._desk.speakers, seconds / FADE_SECONDS
        for loop, channel in self._channels.items():
            now, wanted = self._levels[loop], self._wanted.get(loop, SILENT)
            if now != wanted:
                now = self._levels[loop] = towards(now[0], wanted[0], step), towards(now[1], wanted[1], step)
            if (levels := self._desk.through(Bus.AMBIENCE, now)) == self._sent[loop]:
                continue
            if self._sent[loop] == SILENT:
                speakers.play(channel, f"loops/{loop}", levels, loop=True)
            elif levels == SILENT:
                speakers.stop(channel)
            else:
                speakers.set_levels(channel, levels)
            self._sent[loop] = levels


def _is_evening(world: World) -> bool:
    return since_dawn(world.tick) >= DUSK


def _weather(world: World) -> dict[str, Levels]:
    """A winter's storm is of snow."""
    storm, winter = world.storm, world.season is Season.WINTER
    raging = storm is not None and storm.raging
    gale = min(1, 1 - (storm.begins - world.tick) / GATHERING_TICKS) if storm else 0
    levels = {
        "wind": max(WIND[world.season], gale),
        "rain": float(raging and not winter),
        "crickets": CRICKETS[world.season] * (_is_evening(world) and not raging),
    }
    return {loop: (level, level) for loop, level in levels.items()}


def _callers(world: World) -> tuple[tuple[str, ...], float]:
    if world.storm and world.storm.raging:
        return THUNDER
    if world.encounter:
        return (), 1
    if _is_evening(world):
        return OWLS
    birds, seconds = BIRDS[world.season]
    return birds, seconds / 2 if since_dawn(world.tick) < DAWN_CHORUS_TICKS else seconds


def _water(sim: Simulation, earshot: Earshot) -> Levels:
    (x, y), (across, down) = earshot.middle, earshot.half_view
    view = Area.between((round(x - across), round(y - down)), (round(x + across), round(y + down)))
    terrain = sim.routes.terrain[view.overlap(sim.world.bounds).slices]
    by_column = np.count_nonzero((terrain == Terrain.WATER.value) | (terrain == Terrain.FORD.value), axis=1)
    if not (cells := int(by_column.sum())):
        return SILENT
    side = float(by_column @ np.linspace(-1, 1, len(by_column))) / cells
    return panned(earshot.closeness * min(1, cells / terrain.size / FULL_WATER) ** 0.5, side)


def _fire(sim: Simulation, earshot: Earshot) -> Levels:
    lit = (light for light in sim.layout.lights.values() if light.fire and light.fire.lit)
    return max((earshot.levels(light.area.centre) for light in lit), key=sum, default=SILENT)

"""The world with no HUD over it: its moments, its seasons, and what reduced motion leaves of them."""

from dataclasses import replace

import numpy as np
import pygame
import pytest
from pygame import Surface, Vector2

from game.commands.building import DemolishArea, Place
from game.commands.debug import CallStorm
from game.content.grid import Area, Facing, Terrain
from game.content.loading import load_content
from game.content.seasons import Season
from game.model import events
from game.storage.settings import Settings
from game.ui.camera import Camera
from game.ui.draw.buildings import finished_name
from game.ui.draw.loose_things import loose_figures
from game.ui.draw.seasons import LARGEST_TILE, seasonal_ground
from game.ui.draw.sprites import sprite
from tests import scenes
from tests.steward import valley
from tests.ui.onlooker import NOON, WINDOW, Onlooker
from tests.ui.test_screenshots import FOLDER, PIXEL_TOLERANCE, differing_pixels

pytestmark = pytest.mark.usefixtures("display")


def changed(before, after):
    return differing_pixels(before, after).sum()


def finish(onlooker):
    house = next(iter(onlooker.sim.layout.of_kind["house"].values()))
    return house.area.centre, lambda: onlooker.scene.notice(events.Built(0, house.name, house.kind, house.area))


def promote(onlooker):
    pawn = next(iter(onlooker.sim.world.pawns.values()))
    return pawn.cell, lambda: onlooker.scene.notice(events.Promoted(0, pawn.name, "miner", 1))


def seal(onlooker):
    barrow = next(iter(onlooker.sim.world.barrows.values()))
    return barrow.area.centre, lambda: onlooker.scene.notice(events.Sealed(0, barrow.name, barrow.area, None))


def refuse(onlooker):
    return (38, 19), lambda: onlooker.order(Place("house", (37, 18)))


def condemn(onlooker):
    cell, _ = finish(onlooker)
    return cell, lambda: onlooker.order(DemolishArea(cell))


MOMENTS = (finish, promote, seal, refuse, condemn)


def test_with_reduced_motion_each_moment_shows_at_once_holds_still_and_goes():
    onlooker = Onlooker(reduce_motion=True)
    for moment in MOMENTS:
        cell, happen = moment(onlooker)
        before = onlooker.look(at=cell)
        happen()
        shown = onlooker.look()
        assert changed(before, shown) > 200, moment
        assert changed(shown, onlooker.look(0.3)) == 0, moment
        assert changed(before, onlooker.look(3)) == 0, moment


def test_what_happens_out_of_sight_is_not_drawn_on_a_later_visit():
    onlooker = Onlooker(reduce_motion=True)
    cell, happen = promote(onlooker)
    before = onlooker.look(at=cell)
    onlooker.look(at=(70, 55))
    happen()
    assert changed(before, onlooker.look(at=cell)) == 0


def test_reduced_motion_stills_a_storm_and_its_lightning_but_keeps_the_gloom():
    onlooker = Onlooker()
    sim, clear = onlooker.sim, onlooker.look()
    sim.do(CallStorm())
    sim.until(lambda: sim.world.storm.raging)
    tick = sim.world.tick
    assert changed(onlooker.look(tick=tick), onlooker.look(0.3, tick=tick)) > 1000
    onlooker.settings.reduce_motion = True
    still = onlooker.look(tick=tick)
    assert changed(still, onlooker.look(0.3, tick=tick)) == 0
    assert sum(pygame.transform.average_color(still)[:3]) < 0.8 * sum(pygame.transform.average_color(clear)[:3])
    onlooker.scene.notice(events.LightningStruck(0, "", Area(40, 25)))
    assert changed(still, onlooker.look(0.1, tick=tick)) < 1000


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_makes_a_glide_a_cut(reduced):
    camera = Camera(Area(0, 0, 80, 80), WINDOW, Vector2(400, 400), Settings(reduce_motion=reduced))
    camera.glide_to(Vector2(800, 700))
    camera.update(WINDOW, 1 / 60)
    assert (camera.centre == (800, 700)) is reduced


@pytest.mark.parametrize("season", list(Season)[1:])
def test_a_tile_is_recoloured_from_its_known_colours_as_a_large_picture_is_from_its_pixels(season):
    large = pygame.image.frombytes(np.random.default_rng(0).bytes(4 * 80 * 80), (80, 80), "RGBA")
    assert large.width * large.height > LARGEST_TILE
    whole = seasonal_ground(large, season)
    for part in ((0, 0, 16, 16), (8, 8, 16, 24)):
        tile, expected = seasonal_ground(large.subsurface(part), season), whole.subsurface(part)
        assert pygame.image.tobytes(tile, "RGBA") == pygame.image.tobytes(expected, "RGBA")
        assert changed(tile, large.subsurface(part))


def test_a_barrow_is_green_only_among_grass():
    sim = Onlooker().sim
    barrow = next(iter(sim.world.barrows.values()))

    def green_pixels():
        (mound,) = (each for each in loose_figures(sim, barrow.area, dark=False) if each.owner == barrow.id)
        red, green, blue = pygame.surfarray.array3d(mound.sprite.image).astype(int).transpose(2, 0, 1)
        return ((green > red + 20) & (green > blue + 20)).sum()

    assert green_pixels() > 300
    sim.world.season = Season.WINTER
    assert green_pixels() == 0
    bare = replace(valley(), terrain=np.full_like(valley().terrain, Terrain.DIRT))
    sim = scenes.Scene.from_map(bare, load_content())
    barrow = next(iter(sim.world.barrows.values()))
    assert green_pixels() == 0


def test_a_wide_road_is_laid_from_many_tiles():
    square = Area(40, 24, 8, 8)
    sim = Onlooker().sim
    names = {
        finished_name(sim, "road", cell, Facing.SOUTH, frozenset(square.grown(1).cells())) for cell in square.cells()
    }
    assert len({pygame.image.tobytes(sprite(name).image, "RGBA") for name in names}) == 6


@pytest.fixture
def sheet_looks_like(request):
    def compare(frames, columns, name):
        sheet = Surface((columns * WINDOW[0], len(frames) // columns * WINDOW[1]))
        sheet.fblits([(each, (n % columns * WINDOW[0], n // columns * WINDOW[1])) for n, each in enumerate(frames)])
        if request.config.getoption("--renew-screenshots"):
            pygame.image.save(sheet, FOLDER / f"{name}.png")
        assert changed(sheet, pygame.image.load(FOLDER / f"{name}.png")) <= PIXEL_TOLERANCE

    return compare


def test_the_moments(sheet_looks_like):
    onlooker, frames = Onlooker(), []
    for moment, pauses in ((finish, (0.1, 0.35)), (seal, (0.6, 0.9)), (promote, (0.6,)), (refuse, (0.1,))):
        cell, happen = moment(onlooker)
        onlooker.look(3, at=cell)
        happen()
        frames += map(onlooker.look, pauses)
    sheet_looks_like(frames, 3, "world_moments")


def test_the_seasons_dusk_and_dawn_at_a_north_south_gate(sheet_looks_like):
    wall = [("gate" if y == 26 else "wall", (35, y)) for y in range(23, 30)]
    onlooker, frames = Onlooker(*wall, *(("road", cell) for cell in Area(36, 25, 5, 3).cells())), []
    for season, tick in (*((each, NOON) for each in Season), (Season.SUMMER, 930), (Season.SUMMER, 1425)):
        onlooker.sim.world.season = season
        frames.append(onlooker.look(2, at=(36, 26), tick=tick))
    sheet_looks_like(frames, 3, "world_seasons")

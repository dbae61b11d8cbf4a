"""Whatever drawing keeps from frame to frame, against the same worked out afresh."""

import gc
import random
import weakref

import pygame
import pytest
from pygame import Rect, Surface, Vector2

from game.commands.building import Gather, Place
from game.commands.debug import AddPawn, SkipToDusk, SkipToSeason
from game.content.grid import Area
from game.content.loading import load_content
from game.content.paths import ASSETS
from game.storage.settings import Settings
from game.ui.camera import ZOOMS, Camera, cell_centre
from game.ui.draw.actors import position_of
from game.ui.draw.atlas import Atlas, Sprite, shipped_atlas
from game.ui.draw.compositor import compose_moving
from game.ui.draw.covers import Covers
from game.ui.draw.crowd import Crowd
from game.ui.draw.figure import Figure, precedence
from game.ui.draw.land_colors import land_in_dots
from game.ui.draw.mosaic import FRAMES_TO_SETTLE, Mosaic
from game.ui.draw.motions import Motions
from game.ui.draw.movers import Cast
from game.ui.draw.scene import Scene
from game.ui.gradual import SUBJECTS_PER_FRAME, Gradual
from tests import scenes
from tests.steward import valley

WINDOW = (480, 300)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def sim(at_title):
    return scenes.Scene.from_map(valley(), load_content())


@pytest.mark.parametrize(
    ("zoom", "seasons"), [(2, 0), *(pytest.param(zoom, 2, marks=pytest.mark.slow) for zoom in ZOOMS[:3])]
)
def test_a_scene_kept_through_building_felling_panning_and_dusk_is_as_one_drawn_afresh(sim, zoom, seasons):
    kept, window = Scene(sim, valley().art, Settings()), Surface(WINDOW)
    camera = Camera(sim.world.bounds, WINDOW, cell_centre((40, 18)))

    def watch(ticks, frames, pan=(0, 0)):
        for _ in range(frames):
            sim.run(ticks)
            camera.pan(Vector2(pan))
            kept.motions.update(0.05)
            kept.draw(window, camera, sim.world.tick, beat=(sim.revision, kept.motions.now if ticks else 0))

    def check():
        watch(0, 60)
        fresh, afresh = Scene(sim, valley().art, Settings()), Surface(WINDOW)
        fresh.motions.now = kept.motions.now
        fresh.draw(afresh, camera, sim.world.tick, beat=None)
        assert pixels(window) == pixels(afresh)

    camera.zoom = ZOOMS[1] if zoom < 1 else ZOOMS[0]
    watch(1, 2)
    camera.zoom = zoom
    sim.do(Place("house", (43, 17)), Place("wall", (30, 23), to=(36, 23)), Gather((44, 14), (48, 17)))
    watch(20, 12, pan=(40, 16))
    sim.do(SkipToDusk())
    watch(4, 12, pan=(-40, -16))
    check()
    for _ in range(seasons):
        sim.do(SkipToSeason())
        check()


@pytest.mark.parametrize("shrink", [1, 2])
def test_a_mosaic_shows_every_change_whether_its_view_moves_or_settles(shrink):
    dice, land = random.Random(2), Surface((1024, 1024))
    view, canvas = Rect(200, 150, 400, 300), Surface((400 // shrink, 300 // shrink))

    def paint(rect):
        return pygame.transform.scale(land.subsurface(rect), (rect.width // shrink, rect.height // shrink))

    mosaic = Mosaic(paint, shrink)
    for frames in [1, FRAMES_TO_SETTLE, 3 * FRAMES_TO_SETTLE] * 4:
        view.topleft = 2 * dice.randrange(200), 2 * dice.randrange(200)
        for _ in range(frames):
            corner = view.x + dice.randrange(400), view.y + dice.randrange(300)
            mosaic.spoil(land.fill([dice.randrange(256) for _ in range(3)], (corner, (90, 70))))
            mosaic.catch_up(view)
            mosaic.draw(canvas, view)
            assert pixels(canvas) == pixels(paint(view))


def test_covers_hide_movers_as_painting_everything_from_the_back_does():
    dice, view = random.Random(1), Rect(-40, -30, 200, 150)

    def figure(owner, side):
        image = Surface((dice.randint(1, side), dice.randint(1, side)), pygame.SRCALPHA)
        pygame.draw.ellipse(image, [dice.randrange(256) for _ in range(3)], image.get_rect())
        return Figure(Sprite(image, (3, 5)), (dice.randint(-60, 170), dice.randint(-50, 130)), dice.random(), owner)

    def painted(figures):
        picture = Surface(view.size)
        picture.fblits([(each.sprite.image, each.corner_in(view, 1)) for each in sorted(figures, key=precedence)])
        return picture

    cast, covers, standing = Cast(), Covers(), []
    for turn in range(5):
        standing = [*standing[20:], *(figure(100 * turn + number + 1, 60) for number in range(40))]
        moving = [figure(None, dice.choice((20, 32, 90))) for _ in range(40)]
        covers.file((0, 0), standing)
        canvas = painted(standing)
        compose_moving(canvas, view, cast, cast.place(cast.describe(moving), view, 0, 0), covers)
        assert pixels(canvas) == pixels(painted(standing + moving))


def test_a_large_crowd_is_where_it_should_be_at_once_and_in_its_poses_within_a_few_looks(sim):
    for command in (Gather((44, 12), (56, 18)), *map(AddPawn, Area(26, 20, 24, 8).cells())):
        sim.apply(command)
    cast, motions, view = Cast(), Motions(Settings()), Rect(0, 0, 2000, 2000)
    kept = Crowd(sim, cast, motions)
    for _ in range(40):
        sim.step()
        tick = sim.world.tick - 0.6
        placed = cast.place(kept.movers(view, tick, small=False), view, tick, 0)
        drawn = {each.owner: each.position for each in cast.figures(placed, placed.actor)}
        assert drawn == {pawn.id: position_of(pawn, motions, tick) for pawn in sim.world.pawns.values()}
    for _ in range(3):
        sim.settle()
        described = kept.movers(view, tick, small=False)
    assert len(drawn) > 160 and described == Crowd(sim, cast, motions).movers(view, tick, small=False)


def test_from_afar_a_click_still_selects_and_a_new_site_shows_in_the_next_frame(player):
    player.press(pygame.K_SPACE, *[pygame.K_COMMA] * 4)
    beacon, camera = next(iter(player.sim.layout.beacons.values())), player.session.camera
    player.click(beacon.area.centre)
    assert (camera.zoom, player.session.selected) == (0.5, beacon.id)
    player.session.send(Place("house", (43, 17)))
    player.wait(0)
    shown = {player.session.scene.subject_at(Vector2(43 * 16 + x, 17 * 16 + x)) for x in range(16)}
    assert max(player.world.buildings) in shown
    player.press(pygame.K_F5, pygame.K_F9)
    assert player.session.camera.zoom == 1


def test_marks_follow_a_pan(player):
    player.press(pygame.K_SPACE)
    plaque = f"plaque:{player.build_house().target}"
    player.wait(2)
    before = player.controls[plaque].rect.copy()
    player.drag((40, 22), (39, 20), pygame.BUTTON_MIDDLE)
    assert player.controls[plaque].rect == before.move(-32, -64)


def test_a_gradual_list_shows_the_old_one_until_the_new_is_whole():
    subjects, factor = list(range(3 * SUBJECTS_PER_FRAME)), [1]
    gradual = Gradual(subjects.copy, lambda subject: [subject * factor[0]])
    assert gradual.get(key=0, inputs=0) == subjects
    factor[0] = 2
    assert [gradual.get(key=1, inputs=0) for _ in range(3)] == [subjects, subjects, [2 * each for each in subjects]]
    factor[0] = 3
    assert gradual.get(key=1, inputs=1) == [3 * each for each in subjects]


@pytest.mark.parametrize("size", [(160, 128), (37, 23)])
def test_the_land_in_dots_at_another_size_is_the_whole_of_it_scaled(sim, size):
    whole = land_in_dots(sim, sim.world.bounds)
    assert pixels(land_in_dots(sim, sim.world.bounds, size)) == pixels(pygame.transform.scale(whole, size))


@pytest.mark.parametrize(
    "index",
    [
        pytest.param(path, id=path.stem, marks=() if path.stem == "buildings" else pytest.mark.slow)
        for path in sorted((ASSETS / "sprites").glob("*.toml"))
    ],
)
def test_a_shipped_sheet_is_read_as_a_mod_s_would_be(index):
    plain, shipped = Atlas(), shipped_atlas()
    plain.add_sheet(index, index.with_suffix(".png"))
    assert plain.points.items() <= shipped.points.items()
    for name, sprite in plain.sprites.items():
        assert shipped.sprites[name].bounds == sprite.bounds
        assert pygame.image.tobytes(shipped.sprites[name].image, "RGBA") == pygame.image.tobytes(sprite.image, "RGBA")


def test_the_title_s_picture_gives_way_to_the_same_scene_in_motion(at_title):
    """If the valley or its art has changed: python -m tools.maps.pictures title"""
    still = pixels(at_title.app.hud.surface)
    for _ in range(15):
        at_title.wait(0)
    assert pixels(at_title.app.hud.surface) == still
    at_title.wait(0.3)
    assert pixels(at_title.app.hud.surface) != still


def test_a_game_that_was_kept_from_the_garbage_collector_is_freed_once_another_replaces_it(player):
    player.app.tidy_memory()
    first = weakref.ref(player.sim)
    player.app.keeper.current = None
    player.start()
    gc.collect()
    assert first() is not None
    player.app.tidy_memory()
    assert first() is None

import random

import pygame
import pytest

from game.content.loading import load_content
from game.content.tiled import load_map
from game.model.clock import DUSK
from game.queries import goods
from game.ui.debug_keys import DEBUG_KEYS
from game.ui.draw.actors import position_of
from game.ui.draw.enlarger import Enlarger
from game.ui.draw.scene import Scene
from tests.invariants import check_invariants
from tests.steward import valley
from tests.tmx import COLORS, layer, thing, things, write_tmx


def test_from_the_title_to_a_game_and_back_and_out(at_title):
    at_title.click("new_game", "begin")
    colony = at_title.app.screens[-1]
    at_title.press(pygame.K_ESCAPE)
    assert (at_title.screen_name, "tool:house" in at_title.controls) == ("PauseScreen", False)
    at_title.wait(1)
    assert colony.session.sim.world.tick == 0
    at_title.click("title", "continue")
    assert at_title.app.screens[-1] is colony
    at_title.post(pygame.QUIT)
    assert not at_title.app.screens


@pytest.mark.parametrize("speed", [1, 2, 4, 8])
def test_ten_ticks_a_second_times_the_speed(player, speed):
    player.click(f"speed:{speed}")
    player.wait(1)
    assert player.world.tick == 10 * speed


def test_drawing_glides_between_ticks_and_changes_nothing(player):
    player.wait(0.5)
    walker = next(pawn for pawn in player.world.pawns.values() if pawn.task)
    before, places = player.world.state_hash(), set()
    for _ in range(4):
        player.app.frame(0.02)
        places.add(tuple(position_of(walker, player.session.scene.motions, player.session.drawn_tick)))
    assert (len(places), player.world.state_hash()) == (4, before)


def test_the_wheel_zooms_on_the_cursor(player):
    camera, point = player.session.camera, player.point((30, 16))
    player.hover((30, 16))
    for turn in (1, 1, -1):
        player.post(pygame.MOUSEWHEEL, y=turn)
        assert camera.cell_at(point) == (30, 16)
    assert camera.zoom == 3


def test_keys_and_the_middle_button_pan(player):
    camera = player.session.camera
    start = camera.view
    player.post(pygame.KEYDOWN, key=pygame.K_d)
    player.wait(0.2)
    player.post(pygame.KEYUP, key=pygame.K_d)
    player.wait(0.2)
    assert camera.view == start.move(90, 0)
    player.drag((40, 22), (40, 20), pygame.BUTTON_MIDDLE)
    assert camera.view == start.move(90, 32)


@pytest.mark.parametrize("size", [(1024, 600), (1601, 903)])
def test_after_a_resize_every_control_is_inside_the_window_and_no_panels_overlap(player, size):
    player.build_house()
    player.app.window.size = size
    player.wait(0)
    controls = player.controls
    assert player.app.hud.rect.size == size
    assert all(player.app.hud.rect.contains(spot.rect) for spot in controls.values())
    assert not controls["card"].rect.colliderect(controls["build_bar"].rect)


def test_debug_keys_work_only_while_the_layer_is_open(player):
    player.press(pygame.K_SPACE)
    player.hover((44, 20))
    before = player.world.state_hash()
    for key in DEBUG_KEYS:
        player.press(pygame.key.key_code(key.default.removeprefix("Ctrl+")), ctrl="Ctrl" in key.default)
    assert player.world.state_hash() == before
    player.session.board = None
    player.session.hold(None)
    player.press(pygame.K_F3, pygame.K_p)
    assert len(player.world.pawns) == 8
    player.click((44, 20))
    player.press(pygame.K_BACKSPACE, pygame.K_i, pygame.K_HOME, pygame.K_SLASH)
    player.press(pygame.K_b, pygame.K_SEMICOLON, pygame.K_b)
    assert (len(player.world.pawns), len(player.world.monsters), player.world.tick) == (7, 2, DUSK + 1)
    assert goods.all_wares(player.sim)["plank"] == 16 + 20


def test_every_clickable_control_has_a_tooltip(player):
    player.build_house()
    player.click("board:work")
    assert [name for name, spot in player.controls.items() if spot.action and spot.rect and not spot.tooltip] == []


@pytest.mark.parametrize(
    ("flags", "corner"), [(0, (14, 1)), (0x80000000, (1, 1)), (0x40000000, (14, 14)), (0x20000000, (1, 14))]
)
def test_any_tileset_is_drawn_as_tiled_shows_it(at_title, tmp_path, flags, corner):
    path = write_tmx(tmp_path, layer([2] * 9 + [1 | flags] + [2] * 38), side=32)
    player = at_title.start(load_map(path, load_content()))

    def color_at(x, y):
        return player.app.hud.surface.get_at(player.session.camera.to_window((16 + x, 16 + y)))[:3]

    assert color_at(*corner) == pytest.approx(COLORS[3], abs=3)
    assert color_at(8, 8) == pytest.approx(COLORS[0], abs=3)
    assert color_at(24, 8) == pytest.approx(COLORS[1], abs=3)


def test_a_felled_tree_is_no_longer_drawn(player):
    player.click("tool:gather")
    player.drag((44, 14), (48, 17))
    cell = next(task.cell for task in player.world.tasks.values() if task.kind == "clear")
    position = pygame.Vector2(cell) * 16 + (8, 10)
    assert player.session.scene.subject_at(position) == cell
    player.click("speed:8")
    player.wait_until(lambda: not player.sim.routes.features[cell])
    assert player.session.scene.subject_at(position) != cell
    patched, fresh = player.session.scene, Scene(player.sim, valley().art, player.session.settings)
    fresh.motions = patched.motions
    pictures = [pygame.Surface((1280, 720)) for _ in range(2)]
    for scene, picture in zip((patched, fresh), pictures, strict=True):
        scene.draw(picture, player.session.camera, player.session.drawn_tick, beat=None)
    assert pygame.image.tobytes(pictures[0], "RGB") == pygame.image.tobytes(pictures[1], "RGB")


@pytest.mark.parametrize("zoom", [2, 3, 5])
@pytest.mark.parametrize(("width", "height"), [(41, 23), (40, 22)])
def test_enlarging_is_nearest_neighbour_at_any_window_size(zoom, width, height):
    window = pygame.Surface((width, height))
    size = (-(-width // zoom), -(-height // zoom))
    canvas = pygame.Surface(size)
    canvas.blit(pygame.image.frombytes(random.Random(0).randbytes(3 * size[0] * size[1]), size, "RGB"))
    Enlarger().enlarge(canvas, window, zoom)
    expected = pygame.transform.scale_by(canvas, zoom).subsurface(window.get_rect())
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(expected, "RGB")


def random_input(player, seed, count):
    rng, hud = random.Random(seed), player.app.hud
    keys = [
        getattr(pygame, f"K_{name}")
        for name in [*"12345gxceqrlopuibmntwy", "F3", "F5", "F9", "SPACE", "ESCAPE", "RETURN", "TAB"]
    ]
    for _ in range(count):
        spots = [spot.rect.center for spot in hud.hotspots if spot.action]
        point = rng.choice(spots) if rng.random() < 0.4 else (rng.randrange(1280), rng.randrange(720))
        under = hud.hotspot_at(point)
        if under and under.name == "quit":
            continue
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION] * 3 + [pygame.KEYDOWN] * 3)
        fields = {"pos": point, "rel": (3, 3), "button": rng.choice([1, 1, 1, 1, 2, 3]), "key": rng.choice(keys)}
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=rng.choice([-1, 1]) * (rng.random() < 0.05)))
        pygame.event.post(pygame.Event(kind, **fields))
        player.app.frame(0.1)
    check_invariants(player.sim)


def test_random_input_breaks_nothing(player):
    random_input(player, seed=0, count=600)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_much_random_input_breaks_nothing(player, seed):
    random_input(player, seed, count=4000)


def test_a_debug_key_reloads_the_map_and_a_broken_one_leaves_the_game_alone(at_title, tmp_path):
    path = write_tmx(tmp_path, things(thing("pawn", (1, 1))))
    at_title.app.keeper.start(load_map(path, load_content()), seed=5)
    at_title.wait(0)
    at_title.click("begin")
    write_tmx(tmp_path, things(thing("pawn", (1, 1)), thing("warden", (2, 2))))
    at_title.press(pygame.K_F3, pygame.K_8)
    assert (len(at_title.world.pawns), at_title.world.dice.seed) == (2, 5)
    write_tmx(tmp_path, things(thing("prawn")))
    at_title.press(pygame.K_8)
    assert "did you mean 'pawn'?" in at_title.session.notices.refusal and len(at_title.world.pawns) == 2

"""However Tiled saves a map, the game and the picture are those of a plain one."""

import struct
import tracemalloc
import zlib

import pygame
import pytest
import zstandard

from game.commands.script import read_script
from game.content.errors import BadInputError
from game.content.grid import Terrain
from game.content.image_sizes import PNG_SIGNATURE, image_size
from game.content.loading import load_content
from game.content.maps import PileStart
from game.content.scenario import read_scenario
from game.content.seasons import Season
from game.content.tiled import load_map
from game.ui import theme
from game.ui.draw.ground import Ground
from game.ui.draw.tiles import TileImages
from tests.tmx import COLORS, encoded, layer, thing, things, write_tmx

GREEN, BLUE, BROWN, RED = COLORS
FLIPPED, HEX_TURNED = 0x8000_0000, 0x1000_0000
INFINITE = {"attributes": 'infinite="1"'}
PACKERS = {"zlib": zlib.compress, "zstd": zstandard.compress}


def load(*args, **options):
    return load_map(write_tmx(*args, **options), load_content())


def chunks(*placed, attributes=""):
    rows = (f'<chunk x="{x}" y="{y}" width="2" height="2">{gids}</chunk>' for x, y, gids in placed)
    return f'<layer {attributes}><data encoding="csv">{"".join(rows)}</data></layer>'


def colors(game_map, *points):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    canvas = pygame.Surface([16 * side for side in game_map.size])
    ground = Ground(TileImages(game_map.art), game_map.features, game_map.features, Season.SPRING)
    ground.picture.catch_up(canvas.get_rect())
    canvas.fblits(ground.picture.blits(canvas.get_rect()))
    return [tuple(canvas.get_at(point))[:3] for point in points]


def png_header(width, height):
    return PNG_SIGNATURE + struct.pack(">I4sII", 13, b"IHDR", width, height)


def test_an_infinite_map_is_cut_to_what_is_painted_and_its_objects_move_with_it(tmp_path):
    painted = chunks((-2, -2, "0,0,0,2"), (0, 0, "0,1,0,0"), (900, 0, "0,0,0,0"))
    hidden = chunks((40, 40, "1,1,1,1"), attributes='visible="0"')
    found = load(tmp_path, painted, hidden, chunks(), things(thing("pawn", (1, 0))), size=(999, 1), **INFINITE)
    assert found.terrain.T.tolist() == [[Terrain.WATER, 0, 0], [0, 0, 0]]
    assert found.starts[0].cell == (2, 1)
    assert colors(found, (1, 1), (33, 17)) == [BLUE, GREEN]


@pytest.mark.parametrize(("offset", "cell"), [(16, 2), (8, 1), (-8, 1), (-9, 0)])
def test_an_offset_tile_counts_where_most_of_it_is_seen(tmp_path, offset, cell):
    found = load(tmp_path, f'<group offsetx="{offset}">{layer([0, 2, 0])}</group>', size=(3, 1))
    assert found.terrain[:, 0].tolist().index(Terrain.WATER) == cell
    assert colors(found, (15 + offset, 0), (16 + offset, 0)) == [theme.GRASS, BLUE]


def test_a_collections_tiles_can_be_flipped_and_be_part_of_an_image(tmp_path):
    tile = '<tile id="40" x="0" y="0" width="16" height="16"><image source="TILES.png"/></tile>'
    collection = f'<tileset firstgid="9" name="loose" tilewidth="64" tileheight="16">{tile}</tileset>'
    found = load(tmp_path, collection, layer([49 | FLIPPED | HEX_TURNED, 0]), size=(2, 1))
    assert colors(found, (0, 0), (15, 0), (20, 0)) == [RED, GREEN, theme.GRASS]


def test_a_sheet_with_a_margin_is_cut_by_its_files_size(tmp_path):
    sheet = '<image source="tiles.png" width="999" height="999"/>'
    tileset = (
        f'<tileset firstgid="9" name="spaced" tilewidth="4" tileheight="4" margin="5" spacing="3">{sheet}</tileset>'
    )
    found = load(tmp_path, tileset, layer([9 + 8]), size=(1, 1))
    assert found.art.tiles[1].frames[0].rect == (5, 12, 4, 4)


def test_tints_multiply_through_groups_and_leave_other_layers_alone(tmp_path):
    inner = layer([0, 2], 'tintcolor="#ffff80"')
    found = load(tmp_path, layer([2, 0]), f'<group tintcolor="#ffffff80">{inner}</group>', size=(2, 1))
    assert colors(found, (0, 0), (16, 0)) == [BLUE, (0, 0, 50)]


def test_scenery_is_turned_about_its_origin_and_drawn_from_the_top_down(tmp_path):
    turned = '<object gid="1" x="0" y="0" width="32" height="16" rotation="90"/>'
    low, high = '<object gid="2" x="16" y="24"/>', '<object gid="3" x="16" y="16"/>'
    found = load(tmp_path, things(turned, low, high), size=(2, 2))
    assert colors(found, (15, 31), (0, 0), (20, 4), (20, 12)) == [RED, GREEN, BROWN, BLUE]


def test_an_image_layer_repeats(tmp_path):
    found = load(tmp_path, '<imagelayer offsetx="16" repeatx="1"><image source="tiles.png"/></imagelayer>')
    assert colors(found, (0, 0), (100, 0), (100, 16)) == [RED, BLUE, theme.GRASS]


@pytest.mark.parametrize(
    "written",
    [
        '<object class="pawn" x="48" y="16" width="16" height="16" rotation="90"/>',
        '<object type="pawn" x="64" y="48"><polygon points="0,0 -32,0 0,-32"/></object>',
        '<object type="pawn" x="40" y="24"><point/></object>',
        f'<object gid="{4 | FLIPPED}" x="32" y="32"/>',
    ],
)
def test_an_object_of_any_shape_stands_in_the_cell_of_its_top_left(tmp_path, written):
    assert load(tmp_path, things(written)).starts[0].cell == (2, 1)


def test_a_template_brings_its_own_tileset_and_gives_way_to_its_object(tmp_path):
    properties = '<properties><property name="ware" value="log"/><property name="count" value="3"/></properties>'
    tile = f'<tile id="0" type="pile">{properties}</tile>'
    tileset = f'<tileset name="more" tilewidth="16" tileheight="16"><image source="tiles.png"/>{tile}</tileset>'
    (tmp_path / "more.tsx").write_text(tileset)
    (tmp_path / "logs.tx").write_text('<template><tileset firstgid="1" source="more.tsx"/><object gid="1"/></template>')
    own = '<properties><property name="count" value="5"/></properties>'
    objects = ('<object template="logs.tx" x="0" y="16"/>', f'<object template="Logs.tx" x="16" y="16">{own}</object>')
    assert load(tmp_path, things(*objects)).starts == (PileStart((0, 0), "log", 3), PileStart((1, 0), "log", 5))


def test_a_tiles_own_class_makes_scenery_unless_it_is_a_slip_for_one_of_ours(tmp_path):
    def with_class(name):
        tile = f'<image source="tiles.png"/><tile id="0" type="{name}"/>'
        tileset = f'<tileset firstgid="9" name="more" tilewidth="16" tileheight="16">{tile}</tileset>'
        return load(tmp_path, tileset, things('<object gid="9" x="0" y="16"/>'))

    assert (with_class("pine").starts, len(with_class("pine").art.layers)) == ((), 1)
    with pytest.raises(BadInputError, match="did you mean 'warden'"):
        with_class("wardn")


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp"])
def test_an_images_size_is_read_from_its_header(tmp_path, suffix):
    pygame.image.save(pygame.Surface((300, 7)), path := tmp_path / f"image.{suffix}")
    assert image_size(path.name, path.read_bytes()) == (300, 7)
    with pytest.raises(BadInputError, match="is damaged"):
        image_size(path.name, path.read_bytes()[:20])


def test_a_gif_is_as_large_as_its_first_frame():
    screen, extension = b"GIF89a" + struct.pack("<HHBxx", 1, 1, 0x80) + bytes(6), b"!\xf9\x04" + bytes(5)
    assert image_size("a.gif", screen + extension + struct.pack("<c4xHH", b",", 300, 7)) == (300, 7)


def bomb(compression):
    return encoded([], f'compression="{compression}"', lambda _: PACKERS[compression](bytes(16 << 20)))


@pytest.mark.parametrize(
    ("body", "options", "cause"),
    [
        (lambda: bomb("zlib"), {}, "more cells than its 8x6"),
        (lambda: bomb("zstd"), {}, "more cells than its 8x6"),
        (lambda: layer(["0," * 2_000_000]), {"size": (2000, 1000)}, "2000x1000 cells"),
        (lambda: layer([]) * 65, {"size": (512, 512)}, "too many layers"),
        (lambda: chunks((0, 0, "1,0,0,0"), (10**6, 10**6, "1,0,0,0")), INFINITE, "1000001x1000001 cells"),
        (lambda: '<imagelayer><image source="wide.png"/></imagelayer>', {}, "wide.png is 16385x1"),
        (lambda: '<imagelayer><image source="vast.png"/></imagelayer>', {}, "vast.png is 9000x9000"),
        (lambda: things('<object gid="1" width="16000" height="16000"/>'), {}, "too large as drawn"),
    ],
)
def test_what_is_past_a_limit_is_refused_in_little_memory(tmp_path, body, options, cause):
    (tmp_path / "wide.png").write_bytes(png_header(16_385, 1))
    (tmp_path / "vast.png").write_bytes(png_header(9000, 9000))
    path, content = write_tmx(tmp_path, body(), **options), load_content()
    tracemalloc.start()
    try:
        with pytest.raises(BadInputError, match=cause):
            load_map(path, content)
        assert tracemalloc.get_traced_memory()[1] < 2 << 20
    finally:
        tracemalloc.stop()


def test_an_xml_entity_is_never_expanded(tmp_path):
    path = write_tmx(tmp_path)
    path.write_text('<!DOCTYPE map [<!ENTITY a "a">]>' + path.read_text())
    with pytest.raises(BadInputError, match="declares an XML entity"):
        load_map(path, load_content())


def as_windows_saves(path, text):
    path.write_bytes(b"\xef\xbb\xbf\r\n" + text.replace("\n", "\r\n\r\n").encode())
    return path


def test_a_scenario_reads_the_same_in_any_letter_case(tmp_path):
    clean = 'title = "Öde"\nseasons = ["winter"]\n[[goals]]\ntext = "Go"\nby_day = 3\nreach = "Tür"\nmade = { log = 2 }'
    typed = (
        'Title = "Öde"\nSEASONS = ["Winter"]\n[[Goals]]\nText = "Go"\n"By day" = 3\n'
        'Reach = "Tu\N{COMBINING DIAERESIS}r"\nMade = { Log = 2 }'
    )
    (path := tmp_path / "öde.toml").write_text(clean, encoding="utf-8")
    assert read_scenario(path, load_content()) == read_scenario(as_windows_saves(path, typed), load_content())
    with pytest.raises(BadInputError, match="'title' and 'Title' are the same key"):
        read_scenario(as_windows_saves(path, 'title = "A"\nTitle = "B"'), load_content())


def test_a_script_reads_the_same_in_any_letter_case(tmp_path):
    clean = '{"tick": 1, "do": "place", "kind": "house", "at": [1, 2], "name": "Öde"}\n'
    typed = '{"Tick": 1, "DO": "Place", "Kind": "House", "At": [1, 2], "Name": "Öde"}\n'
    (path := tmp_path / "script.jsonl").write_text(clean, encoding="utf-8")
    assert read_script(path, load_content()) == read_script(as_windows_saves(path, typed), load_content())


def test_a_scenario_whose_name_the_system_refuses_is_bad_input(tmp_path):
    name = f"{'x' * 300}.toml"
    path = write_tmx(tmp_path, f'<properties><property name="scenario" value="{name}"/></properties>')
    with pytest.raises(BadInputError, match=name):
        load_map(path, load_content())

import gzip
import zlib

import pytest
import zstandard

from game.content.errors import BadInputError
from game.content.grid import Facing, Feature, Terrain
from game.content.loading import load_content
from game.content.map_art import Scenery
from game.content.maps import BarrowStart, BuildingStart, PawnStart, PileStart
from game.content.tiled import load_map
from game.queries import goods
from game.simulation import Simulation
from tests.tmx import encoded, layer, thing, things, write_tmx

FLIPPED = 0x80000000


def load(*args, **options):
    return load_map(write_tmx(*args, **options), load_content())


@pytest.mark.parametrize("external", [False, True])
def test_the_topmost_tile_with_a_terrain_decides_and_a_cell_with_none_is_grass(tmp_path, external):
    layers = (layer([2, 2, 2, 0, 0]), layer([1, 4, 3, 2 | FLIPPED, 0]), layer([2] * 5, 'visible="0"'))
    found = load(tmp_path, *layers, size=(5, 1), external=external)
    assert found.terrain[:, 0].tolist() == [Terrain.GRASS, *[Terrain.WATER] * 3, Terrain.GRASS]
    assert found.features[:, 0].tolist() == [0, 0, Feature.TREE, 0, 0]
    assert found.starts == ()


@pytest.mark.parametrize(
    "written",
    [
        encoded([1, 2], "", bytes),
        encoded([1, 2], 'compression="zlib"', zlib.compress),
        encoded([1, 2], 'compression="gzip"', gzip.compress),
        encoded([1, 2], 'compression="zstd"', zstandard.compress),
        '<layer><data><tile/><tile gid="2"/></data></layer>',
    ],
)
def test_every_layer_encoding_reads_the_same(tmp_path, written):
    assert load(tmp_path, written, size=(2, 1)).terrain[:, 0].tolist() == [Terrain.GRASS, Terrain.WATER]


def test_objects_as_people_type_them(tmp_path):
    objects = things(
        thing(" Building ", (1.4, 2.9), 'name=" Hütte "', side=32, Kind=" HOUSE", facing="East", name="ignored"),
        thing("PILE", (5, 0), side=32, ware="Log ", count=" 12.0 "),
        thing("barrow", (5, 3), side=32, monster="Vampire Bat", strength="1.5"),
        '<object id="9" class="Warden" x="0" y="0"/>',
    )
    assert load(tmp_path, objects, side=32).starts == (
        BuildingStart("Hütte", (1, 2), "house", Facing.EAST),
        PileStart((5, 0), "log", 12),
        BarrowStart("", (5, 3), "vampire_bat", 1.5),
        PawnStart("", (0, 0), warden=True),
    )


def test_groups_pass_on_offsets_and_visibility(tmp_path):
    shown = things(thing("pawn", (1, 1)), thing("pawn", attributes='visible="0"'), attributes='offsetx="16.2"')
    hidden = things(thing("pawn", (2, 2)))
    found = load(tmp_path, f'<group offsety="32">{shown}<group visible="0">{hidden}</group></group>')
    assert [start.cell for start in found.starts] == [(2, 3)]


def test_a_tile_object_stands_in_the_cell_of_its_top_left_and_takes_its_tiles_class(tmp_path):
    objects = (f'<object id="{gid}" gid="{gid}" x="32" y="48" width="16" height="16"/>' for gid in (4, 3))
    found = load(tmp_path, things(*objects))
    assert found.starts == (PawnStart("", (2, 2), warden=False),)
    assert [(type(art), art.position) for art in found.art.layers] == [(Scenery, (32, 32))]


def test_a_template_gives_an_object_its_class_and_properties(tmp_path):
    (tmp_path / "logs.tx").write_text(f"<template>{thing('pile', ware='log', count=3)}</template>")
    own = '<properties><property name="count" type="int" value="5"/></properties>'
    found = load(tmp_path, things(f'<object id="1" template="logs.tx" x="16" y="0">{own}</object>'))
    assert found.starts == (PileStart((1, 0), "log", 5),)


def test_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path):
    path = write_tmx(tmp_path, things(thing("pawn", (1, 1), 'name="Zoë"')))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_map(path, load_content()).starts == (PawnStart("Zoë", (1, 1), warden=False),)


def test_things_inside_buildings_come_out_and_a_pile_in_a_store_is_its_stock(tmp_path):
    objects = things(
        thing("building", (0, 0), kind="storehouse"),
        thing("building", (5, 0), kind="house"),
        *(thing("pile", cell, ware="log", count=2) for cell in ((1, 1), (6, 1))),
        thing("pawn", (1, 1)),
        thing("pawn", (0, 5), 'name="Maren"'),
    )
    sim = Simulation.from_map(load(tmp_path, objects), load_content())
    assert (goods.stored(sim), goods.all_wares(sim)) == ({"log": 2}, {"log": 4})
    assert all(sim.routes.pawns.is_open(each.cell) for each in (*sim.world.pawns.values(), *sim.world.piles.values()))
    assert {pawn.name for pawn in sim.world.pawns.values()} == {"Maren", "Tobin"}


@pytest.mark.parametrize(
    ("body", "options", "cause"),
    [
        ("", {"size": (513, 4)}, "513x4 cells, and the limit is 512x512"),
        ("", {"size": ("wide", 4)}, "width must be a whole number"),
        (things("<object/>" * 50_001), {}, "too many objects: the limit is 50,000"),
        ("", {"attributes": 'orientation="isometric"'}, "isometric"),
        ("<layer>", {}, "not well-formed XML"),
        (layer([1, 1]), {}, "fewer cells"),
        (encoded([0] * 10**6, 'compression="zlib"', zlib.compress), {}, "more cells"),
        (encoded([1], 'compression="lz4"', bytes), {}, "it uses lz4; choose CSV"),
        (encoded([1], 'compression="zstd"', bytes), {}, "layer '': its data is malformed"),
        ('<tileset firstgid="9" source="tiles.tsj"/>', {}, "JSON format; save it as XML"),
        ('<imagelayer><image format="png"><data/></image></imagelayer>', {}, "an image is embedded"),
        ('<imagelayer><image source="test.tmx"/></imagelayer>', {}, "not a PNG, JPEG, GIF or BMP"),
        (things('<object gid="1" x="1e30"/>'), {}, "too far from the map"),
        (layer([1] * 48, 'opacity="nan"'), {}, "opacity must be from 0 to 1"),
        ("<group>" * 200, {}, "nested too deeply"),
        (layer(["x"] * 48), {}, "malformed"),
        (layer([99] * 48), {}, "tile 99 is in none"),
        ('<tileset firstgid="9" source="gone.tsx"/>', {}, "cannot read gone.tsx"),
        ('<imagelayer><image source="gone.png"/></imagelayer>', {}, "gone.png is missing"),
        (things(thing("pwan")), {}, "object 7: unknown class 'pwan'; did you mean 'pawn'?"),
        (things(thing("building", kind="hous")), {}, "did you mean 'house'?"),
        (things(thing("monster", kind="pink_slim")), {}, "did you mean 'pink_slime'?"),
        (things(thing("pile", ware="logs", count=1)), {}, "did you mean 'log'?"),
        (things(thing("pile", ware="log")), {}, "needs the property 'count'"),
        (things(thing("pile", ware="log", count=-1)), {}, "'count' must be a number from 0"),
        (things(thing("pile", ware="log", count=1.5)), {}, "whole number"),
        (things(thing("pawn", (8, 0))), {}, "outside the 8x6 map"),
        (things(thing("building", (6, 0), kind="house")), {}, "runs off the map"),
        (things(*[thing("building", kind="wall")] * 2), {}, "cell (0, 0) is already taken"),
        (things(*[thing("pawn", attributes='name="Al"')] * 2), {}, "the name 'Al' is already taken"),
        (things(*[thing("warden")] * 2), {}, "the Warden's post is already taken"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_map_names_the_file_and_the_cause(tmp_path, body, options, cause):
    with pytest.raises(BadInputError, match=r"test\.tmx") as caught:
        load(tmp_path, body, **options)
    assert cause in str(caught.value)

"""What a mod can add and change, and how a wrong one is refused."""

import shutil
import struct
import unicodedata

import pygame
import pytest

from game.cli.games import content_asked_for, open_game
from game.cli.headless import play_headless
from game.commands.script import read_script
from game.content.errors import BadInputError
from game.content.loading import load_content, modded_content
from game.content.mod_maps import with_modded_scenario
from game.content.mods import read_mod
from game.content.paths import SHIPPED_MODS
from game.content.scenario import read_scenario
from game.model.world import Outcome
from game.ui.draw.sprites import marked_point, optional_sprite, series, sprite
from game.ui.on_show import showing
from game.ui.themes import theme_named
from tests.invariants import check_invariants
from tests.mods import SALT, write_mod
from tests.steward import valley
from tests.tmx import layer, write_tmx
from tools.art import beeswax
from tools.art.palette import PALETTE

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
BUILDINGS, MONSTERS = "data/buildings.toml", "data/monsters.toml"
HUGE_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 50_000, 50_000)
PLAN = """
{"tick": 0, "do": "place", "kind": "apiary", "at": [13, 16], "name": "hives"}
{"tick": 0, "do": "slots", "target": "hives", "count": 2}
{"tick": 0, "do": "place", "kind": "forager", "at": [8, 13]}
{"tick": 600, "do": "slots", "target": "hives", "count": 2}
"""


def content_of(files, name="mine"):
    return content_asked_for([str(write_mod(name, files))])


def test_a_change_takes_only_the_keys_that_differ_and_leaves_the_usual_game_alone():
    changes = "[kiln]\ncost.log = 9\ncost.stone = 0\nwork.posts = 3\n[carpenter]\nlimit = false"
    content = content_of({BUILDINGS: changes, "data/dials.toml": "embers = 5", "data/colony.toml": "warden.move = 6"})
    kiln, usual = content.buildings["kiln"], load_content()
    assert (kiln.cost, kiln.work.posts, kiln.work.recipes) == ({"log": 9}, 3, usual.buildings["kiln"].work.recipes)
    assert (content.buildings["carpenter"].limit, content.dials.embers) == (None, 5)
    assert (content.colony.warden.move, content.colony.warden.health) == (6, 14)
    assert (usual.buildings["kiln"].cost, usual.dials.embers, usual.mods) == ({"log": 2, "stone": 5}, 3, [])


def test_a_later_mod_builds_on_an_earlier_one_and_is_blamed_without_it():
    write_mod("salt", SALT | {BUILDINGS: "[house]\nbeds = 4\ncost.log = 1"})
    write_mod("pans", {BUILDINGS: "[house]\nbeds = 5\ncost.salt = 2"})
    house = content_asked_for(["salt", "pans", "salt"]).buildings["house"]
    assert (house.beds, house.cost) == (5, {"log": 1, "plank": 2, "stone": 2, "salt": 2})
    with pytest.raises(BadInputError, match=r"pans.data.buildings.toml: \[house\]: cost: unknown ware 'salt'"):
        content_asked_for(["pans", "salt"])


def test_a_mod_as_people_save_it_reads_as_a_clean_one():
    clean = '["käse_haus"]\nlike = "kiln"\ngroup = "Food"\npool = "food"\ncost.log = 3\nwork.worker = "chief_baker"\n'
    typed = (
        '["Käse Haus"]\nLike = "Kiln"\nGROUP = "food"\npool = " Food"\nCost.Log = "3"\nwork.Worker = "Chief Baker"\n'
    )
    files = {
        "Mod.TOML": '\ufeffTitle = "Käserei"\r\n',
        "Data/Buildings.TOML": "\ufeff\r\n" + typed.replace("\n", "\r\n\r\n"),
        "Data/._Buildings.TOML": b"\0\5\26\7",
        unicodedata.normalize("NFD", "Sprites/Käse Haus.PNG"): ((32, 40), RED),
    }
    write_mod(unicodedata.normalize("NFD", "Mein Käse"), files)
    content = content_asked_for(["MEIN KÄSE"])
    assert content == modded_content((read_mod(write_mod("clean", {BUILDINGS: clean})),))
    assert (content.mods[0].name, content.mods[0].title) == ("mein_käse", "Käserei")
    with showing(content.mods):
        assert sprite("käse_haus.east").image.get_at((0, 0)) == RED


def test_like_borrows_keys_and_pictures_until_the_entry_has_its_own():
    files = {MONSTERS: '[imp]\nlike = "goblin"\nstats.health = 2', BUILDINGS: '[oven]\nlike = "kiln"'}
    content = content_of(files | {"sprites/imp.portrait.png": ((8, 8), RED)})
    assert (content.monsters["imp"].stats.health, content.monsters["imp"].steals) == (2, 6)
    with showing(content.mods):
        assert series("imp.laden.{}") == series("goblin.laden.{}") != ()
        assert sprite("imp.portrait").image.size == (8, 8) != sprite("goblin.portrait").image.size
        assert sprite("oven.west.work.1") is sprite("kiln.west.work.1")
        assert marked_point("oven.south.smoke") == marked_point("kiln.south.smoke") is not None
    with showing(content_of(files | {"sprites/oven.png": ((32, 40), RED)}, "own").mods):
        assert optional_sprite("oven.west.work.1") is None
    assert optional_sprite("imp.down") is None


def test_a_repainted_piece_of_road_has_no_shipped_variants_left():
    with showing(content_of({"sprites/road.15.png": ((16, 16), BLUE)}).mods):
        assert optional_sprite("road.15.v1") is None and optional_sprite("road.5.v1")


def test_one_picture_redraws_a_building_from_every_side_and_only_while_its_mod_is_on_show():
    usual = series("woodcutter.south.stage{}")
    with showing(content_of({"sprites/woodcutter.png": ((40, 50), BLUE)}).mods):
        assert (sprite("woodcutter.south").bounds.midbottom, sprite("woodcutter.east").bounds.midbottom) == (
            (24, 32),
            (16, 48),
        )
        assert optional_sprite("woodcutter.south.glow") is None
        _, *stages = series("woodcutter.south.stage{}")
        assert [stage.image.get_at((0, 30)) == BLUE for stage in stages] == [False, True, True]
    assert series("woodcutter.south.stage{}") == usual and optional_sprite("woodcutter.south.glow")


def test_a_theme_is_added_or_changed():
    themes = {"themes/Slate.toml": '[colors]\nstud = "#ff0000"', "themes/Rosé.toml": '[colors]\npanel = "#0000ff"'}
    mods = tuple(content_of(themes).mods)
    assert theme_named("slate", mods).colors == theme_named("slate").colors._replace(stud=RED[:3])
    assert theme_named("rosé", mods).colors == theme_named("rosé").colors._replace(panel=BLUE[:3])


def test_a_scenario_with_a_shipped_maps_name_replaces_that_maps():
    content = content_of({"maps/Valley.toml": 'title = "Short"\n[[goals]]\ntext = "Last"\nday = 2'})
    scenario = with_modded_scenario(valley(), content).scenario
    assert (scenario.title, scenario.name, len(scenario.goals), scenario.unlocks) == ("Short", "valley", 1, {})


@pytest.mark.parametrize(
    ("file", "holds", "told"),
    [
        ("mod.toml", 'titel = "x"', "unknown key 'titel'; did you mean 'title'?"),
        ("wares.toml", "", "it belongs in one of the mod's folders: data"),
        ("data/building.toml", "", "unknown file 'building'; did you mean 'buildings'?"),
        (BUILDINGS, "[house\n", "line 1"),
        (BUILDINGS, "beds = 4", "[beds]: this key belongs to no entry"),
        (BUILDINGS, "[house]\nbedz = 4", "[house]: unknown key 'bedz'; did you mean 'beds'?"),
        (BUILDINGS, "[huose]\nbeds = 4", "or did you mean to change 'house'?"),
        (BUILDINGS, "[house]\nbeds = 4\nBeds = 5", "'Beds'"),
        (BUILDINGS, "[house]\nbuild_days = nan", "[house]: `build_days` must be a number within 1,000,000"),
        (BUILDINGS, "[kiln]\nentrance = false", "[kiln]: a store, workplace, garrison or home needs an `entrance`"),
        (BUILDINGS, '["a.b"]\nlike = "kiln"', "[a.b]: an id can hold only"),
        (BUILDINGS, '[x]\nlike = "klin"', "[x]: unknown `like` 'klin'; did you mean 'kiln'?"),
        (BUILDINGS, '[x]\nlike = "kiln"\nsize = [4, 4]', "[x]: the pictures of kiln do not fit its shape"),
        (
            BUILDINGS,
            '[kiln]\nwork.recipes = [{ outputs.log = 1, ticks = 5, motion = "stirr" }]',
            "[kiln]: unknown motion 'stirr'; did you mean 'stir'?",
        ),
        (MONSTERS, '[slimelet]\nsplits_into = "pink_slime"', "it would split for ever"),
        ("data/wares.toml", 'salt = { one = "s", many = "s", target = 1 }', "add the picture sprites/salt.png"),
        ("sprites/goblim.png", ((4, 4), RED), "did you mean 'goblin'?"),
        ("sprites/goblin.png", ((300, 4), RED), "too large for one sprite: 300x4"),
        ("sprites/goblin.png", HUGE_PNG, "too large: 50000x50000 pixels, and the limit is 2048"),
        ("sprites/goblin.png", "GIF89a" * 9, "it is not a PNG image"),
        ("sprites/goblin.png", HUGE_PNG[:16] + struct.pack(">II", 5, 5), "cannot read it"),
        ("sprites/sheet.toml", "", "there is no sheet.png"),
        ("themes/mine.toml", '[colors]\npannel = "#000000"', "[colors]: unknown key 'pannel'; did you mean 'panel'?"),
        ("maps/valey.toml", "", "unknown shipped map 'valey'; did you mean 'valley'?"),
    ],
)
def test_a_wrong_file_is_named_with_its_entry_and_the_cause(file, holds, told):
    folder = write_mod("mine", {file: holds})
    with pytest.raises(BadInputError) as caught:
        content_asked_for(["mine"])
    assert str(caught.value).startswith(f"{folder / file}: ") and told in str(caught.value)


def test_a_sprite_that_runs_off_its_sheet_is_named():
    with pytest.raises(BadInputError, match=r'a.toml: "grave": it runs off a.png, which is 8x8'):
        content_of({"sprites/a.toml": "[sprites]\ngrave = [4, 0, 8, 8, 0, 0]", "sprites/a.png": ((8, 8), RED)})


@pytest.mark.parametrize(
    "part",
    [
        '<properties><property name="Scenario" value="../../other.toml"/></properties>',
        '<tileset firstgid="9" source="../../other.tsx"/>',
        r'<tileset firstgid="9" source="..\..\other.tsx"/>',
        '<imagelayer><image source="{shelf}/other.png"/></imagelayer>',
        '<objectgroup><object id="1" template="../../other.tx"/></objectgroup>',
    ],
)
def test_a_mods_map_cannot_name_a_file_outside_it(part):
    folder = write_mod("mine", {"maps/notes.txt": ""})
    for suffix in (".toml", ".tsx", ".png", ".tx"):
        folder.with_name(f"other{suffix}").touch()
    write_tmx(folder / "maps", part.format(shelf=folder.parent), layer([1] * 48))
    with pytest.raises(BadInputError, match=r"other\.\w+': it leads outside the mod's folder"):
        content_asked_for(["mine"])


def test_nor_can_a_tileset():
    with pytest.raises(BadInputError, match=r"a\.tsx: '\.\./\.\./b\.png': it leads outside"):
        content_of({"art/a.tsx": '\ufeff\r\n<?xml version="1.0"?><tileset><image source="../../b.png"/></tileset>'})


def test_nor_can_a_link(tmp_path):
    folder = write_mod("mine", {"data/dials.toml": ""})
    (tmp_path / "other.toml").touch()
    (folder / "data/wares.toml").symlink_to(tmp_path / "other.toml")
    with pytest.raises(BadInputError, match=r"wares\.toml: it leads outside the mod's folder"):
        content_asked_for(["mine"])


@pytest.mark.slow
def test_a_mod_that_spoils_a_shipped_map_is_refused():
    with pytest.raises(BadInputError, match=r"mine: it spoils a shipped map: .*\.tmx"):
        content_of({"data/ranks.toml": "chief_miner = { becomes = false, after_days = false }"})


@pytest.mark.slow
def test_the_example_is_drawn_by_its_generator_in_the_palette(tmp_path):
    beeswax.draw(tmp_path)
    for path in (beeswax.MOD / "sprites").glob("*.png"):
        pixels = pygame.image.tobytes(pygame.image.load(path), "RGBA")
        assert pixels == pygame.image.tobytes(pygame.image.load(tmp_path / path.name), "RGBA")
        assert {each for each in struct.iter_unpack("4B", pixels) if each[3]} <= {(*each, 255) for each in PALETTE}


@pytest.mark.slow
@pytest.mark.parametrize(("lines", "outcome"), [(5, Outcome.WON), (4, Outcome.LOST), (0, Outcome.LOST)])
def test_a_copy_of_the_example_is_won_only_with_a_second_beekeeper(tmp_path, lines, outcome):
    copy = shutil.copytree(SHIPPED_MODS / "beeswax", tmp_path / "bees")
    sim = open_game("moth_meadow", 0, [str(copy)], digested=False).game.sim
    (script := tmp_path / "plan.jsonl").write_text("\n".join(PLAN.splitlines()[:lines]))
    play_headless(sim, 8 * 1440, read_script(script, sim.content), None)
    check_invariants(sim)
    assert sim.world.outcome is outcome


def test_a_scenario_finds_a_mods_id_however_its_accent_was_typed(tmp_path):
    content = content_of({"data/wares.toml": '"Käse" = { like = "bread" }'})
    goal = unicodedata.normalize("NFD", '[[goals]]\ntext = "Cheese"\nmade = { "Käse" = 2 }')
    (path := tmp_path / "dairy.toml").write_text(goal, encoding="utf-8")
    assert read_scenario(path, content).goals[0].made == {"käse": 2}

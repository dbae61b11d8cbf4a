import re
from pathlib import Path

import pygame
import pytest

from game.cli.starter import copy_starter
from game.content.errors import BadInputError
from game.content.loading import load_content
from game.content.map_objects import MapObject, read_starts
from game.content.scenario import read_scenario
from game.content.tiled import load_map
from game.queries.map_warnings import warnings
from game.simulation import Simulation
from game.storage.own_maps import STARTER, maps_folder, own_maps, write_starter
from tools.maps import starter, things, tiled_project

PAGE = Path(__file__).parents[2] / "docs/making-a-map.md"


def contents(folder):
    """Pictures by their pixels, since encoders differ."""
    return {
        path.relative_to(folder): pygame.image.tobytes(pygame.image.load(path), "RGBA")
        if path.suffix == ".png"
        else path.read_text(encoding="utf-8")
        for path in folder.rglob("*.*")
        if path.suffix != ".toml"
    }


def test_the_starter_is_current_with_the_games_data(tmp_path):
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    starter.write(tmp_path, load_content())
    fresh, shipped = contents(tmp_path), contents(STARTER)
    stale = [name for name in fresh | shipped if fresh.get(name) != shipped.get(name)]
    assert not stale, "run `python -m tools.maps.starter`"


def test_every_thing_can_be_placed_and_the_defaults_that_tiled_shows_are_the_games():
    content = load_content()

    def start(thing, properties):
        return read_starts([MapObject(1, "", thing.class_name, (0, 0), properties)], (9, 9), content)[0]

    for thing in things.things(content):
        own = {key: str(value) for key, value in thing.properties.items()}
        shown = {key: each.text for key, each in tiled_project.classes(content)[thing.class_name].items() if each.text}
        assert float(shown.pop("wear", content.dials.new_wear)) == content.dials.new_wear
        assert start(thing, shown | own) == start(thing, own)


def test_a_copy_stands_alone_plays_without_warnings_and_is_never_overwritten(tmp_path, capsys):
    copy_starter(None)
    folder = maps_folder() / "my-map"
    assert str(folder) in capsys.readouterr().out
    assert own_maps() == [folder / "blank.tmx", folder / "starter.tmx"]
    assert write_starter() == maps_folder() / "my-map-2"
    moved = folder.rename(tmp_path / "für Zoë")
    game_map = load_map(moved / "starter.tmx", load_content())
    assert (game_map.scenario.title, warnings(Simulation.from_map(game_map, load_content()))) == ("The Meadow", [])
    (moved / "blank.tmx").unlink()
    with pytest.raises(BadInputError, match="already holds"):
        copy_starter(moved)
    assert not (moved / "blank.tmx").exists()
    with pytest.raises(BadInputError, match="cannot write"):
        copy_starter(moved / "starter.tmx")


def test_a_thing_painted_on_a_tile_layer_is_an_error_with_the_way_out():
    path = write_starter() / "blank.tmx"
    warden = re.search(r'firstgid="(\d+)" source="things.tsx"', text := path.read_text())[1]
    path.write_text(text.replace("\n0,", f"\n{warden},", 1))
    with pytest.raises(BadInputError, match=r"tileset 'things'.*Insert Tile"):
        load_map(path, load_content())


@pytest.mark.parametrize(("page", "title"), [(PAGE, "The Pond"), (PAGE.with_name("maps.md"), "The Ford")])
def test_the_manuals_scenarios_are_valid(tmp_path, page, title):
    (path := tmp_path / "shown.toml").write_text(re.search("(?s)```toml(.*?)```", page.read_text(encoding="utf-8"))[1])
    assert read_scenario(path, load_content()).title == title

import argparse
import shutil

import pytest

from game.cli.generate import add_arguments
from game.cli.main import main
from game.content.errors import BadInputError


def generate(out, *more):
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    args = parser.parse_args([str(out), "--size", "48", "--land", "forest", *more])
    args.action(args)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    generate(folder / "wild é.tmx")
    return folder


@pytest.fixture
def out(original, tmp_path):
    return shutil.copytree(original, tmp_path / "moved") / "wild é.tmx"


def test_a_generated_folder_can_be_moved_and_generated_again(original, out, capsys):
    assert main(["check", str(out)]) == 0
    assert "valid 48x48 map" in capsys.readouterr().out
    generate(out)
    assert contents(out.parent) == contents(original)


def test_an_edited_scenario_is_kept(out):
    out.with_suffix(".toml").write_text('title = "Mine"')
    before = contents(out.parent)
    with pytest.raises(BadInputError, match=r"wild é\.toml has been edited.*--force"):
        generate(out, "--seed", "1")
    assert contents(out.parent) == before


@pytest.mark.slow
@pytest.mark.parametrize("name", ["wild é.tmx", "wild é-tilesets/trees.png"])
def test_an_edited_file_is_replaced_only_by_force(original, out, name):
    (out.parent / name).write_text("mine")
    with pytest.raises(BadInputError, match="has been edited"):
        generate(out)
    assert (out.parent / name).read_text() == "mine"
    generate(out, "--force")
    assert contents(out.parent) == contents(original)


@pytest.mark.slow
def test_an_untouched_map_gives_way_to_another_seed(out):
    before = out.read_bytes()
    generate(out, "--seed", "1")
    assert out.read_bytes() != before


@pytest.mark.slow
def test_a_place_that_cannot_be_written_is_named(out):
    with pytest.raises(BadInputError, match=r"inside\.tmx: cannot write it"):
        generate(out / "inside.tmx")


def test_a_name_that_is_not_a_maps_is_refused(tmp_path):
    with pytest.raises(BadInputError, match=r"must end in \.tmx"):
        generate(tmp_path / "wild.toml")
    assert not contents(tmp_path)

import pickle
import random
import tracemalloc
import zlib

import pytest
from msgspec.structs import replace

from game.commands.labour import SetSlots
from game.content.errors import BadInputError
from game.content.image_sizes import PNG_SIGNATURE
from game.content.loading import load_content
from game.content.map_art import MapArt
from game.storage import history, saves
from game.storage.packing import SectionReader, join_sections
from game.storage.playthrough import Playthrough
from tests.invariants import check_invariants
from tests.scenes import Scene
from tests.steward import valley
from tests.storage.games import FIXTURES, HAMLET, forge, hamlet, play, read, saved


@pytest.fixture
def path(tmp_path):
    return saved(hamlet(20), tmp_path / "a.save")


def refusal(path):
    with pytest.raises(BadInputError) as caught:
        read(path)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


def test_a_save_holds_the_world_and_its_history_and_saving_changes_neither(tmp_path):
    game = hamlet(1500)
    before = game.sim.world.state_hash()
    summary, _, loaded = read(saved(game, tmp_path / "a.save"))
    assert loaded.sim.world.state_hash() == game.sim.world.state_hash() == before
    assert (loaded.history.chapters, loaded.colony) == (game.history.chapters, game.colony)
    assert (summary.name, summary.tick, summary.people) == ("A save", 1500, len(game.sim.world.pawns))


def test_what_is_written_is_the_moment_that_was_captured(tmp_path):
    game = hamlet()
    before, encoding = game.sim.world.state_hash(), saves.capture(game, "", saves.Kind.AUTO, saves.Glimpse())
    play(game, 30)
    saves.write(tmp_path / "a.save", encoding)
    loaded = read(tmp_path / "a.save").game
    assert (loaded.sim.world.state_hash(), loaded.history.chapters[-1].moves) == (before, 62)


def test_numbers_of_any_size_are_kept(tmp_path):
    game = Playthrough.begin(Scene.draw(HAMLET, seed=-(10**30)), MapArt(16, {}, ()))
    game.sim.do(SetSlots(game.sim.place("house", (2, 6)).id, 10**30))
    assert read(saved(game, tmp_path / "a.save")).game.sim.world == game.sim.world


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[:-1], "it is cut short"),
        (lambda data: data + b"\n", "added to its end"),
        (lambda data: data.replace(b"A save", b"B save"), "checksum does not match"),
        (lambda data: data.replace(b"\n", b"\r\n"), "not an Emberhold save"),
        (lambda data: pickle.dumps({"tick": 3}), "not an Emberhold save"),
        (lambda data: zlib.compress(data), "not an Emberhold save"),
    ],
)
def test_a_spoilt_file_is_refused_with_its_cause(path, spoil, cause):
    path.write_bytes(spoil(path.read_bytes()))
    assert cause in refusal(path)


def test_no_cut_and_no_changed_bit_gets_through_or_passes_for_a_newer_version(path):
    data, rng = path.read_bytes(), random.Random(0)
    for place in [*range(1, 70), *rng.sample(range(len(data)), 60)]:
        path.write_bytes(data[:place])
        assert "cut short" in refusal(path)
        path.write_bytes(data[:place] + bytes([data[place] ^ 1 << rng.randrange(8)]) + data[place + 1 :])
        assert "newer" not in refusal(path)


def test_a_newer_version_is_refused_as_that(path):
    assert "from a newer Emberhold: its format is version 999" in refusal(forge(path, version=999))


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    assert "not a file" in refusal(tmp_path)
    assert "No such file" in refusal(tmp_path / "gone.save")


def test_a_file_that_unpacks_past_the_limit_is_refused_there(path, monkeypatch):
    monkeypatch.setattr(saves, "MAX_MB", 1)
    with path.open("rb") as file:
        summary = SectionReader(file).next()
    path.write_bytes(join_sections(1, [summary, zlib.compress(bytes(64 << 20), 1)]))
    tracemalloc.start()
    cause, (_, peak) = refusal(path), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "unpacks to more than the limit of 1 MB" in cause
    assert peak < 8 << 20


def test_a_game_too_large_to_load_again_does_not_replace_a_save(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(saves, "MAX_WORLD_MB", 0)
    with pytest.raises(BadInputError, match="too large to save"):
        saved(hamlet(), path)
    assert path.read_bytes() == before


def test_the_oldest_chapters_make_way_so_that_a_long_game_still_fits(monkeypatch):
    monkeypatch.setattr(history, "MAX_HISTORY_MB", 0)
    assert [chapter.tick for chapter in hamlet(1500).history.chapters] == [1440]


def first(table, **having):
    return next(each for each in table.values() if having.items() <= each.items())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda world: first(world["pawns"]).update(task=999), "there is no task 999"),
        (lambda world: first(world["pawns"]).update(bed=999), "there is no building 999"),
        (lambda world: first(world["pawns"]).update(cell=[-1, 3]), "(-1, 3) is off the map"),
        (lambda world: first(world["pawns"]).update(traits=["winged"]), "there is no trait 'winged'"),
        (lambda world: first(world["tasks"]).update(barred=[999]), "there is no pawn 999"),
        (lambda world: first(world["tasks"], type="HaulTask").update(destination=999), "there is no building 999"),
        (lambda world: first(world["tasks"], type="ConstructionTask").update(children=[999]), "there is no task 999"),
        (lambda world: first(world["tasks"], type="HaulTask").update(parent=1), "parent does not list it"),
        (lambda world: first(world["buildings"]).update(kind="castle"), "there is no kind of building 'castle'"),
        (lambda world: first(world["buildings"], kind="beacon").update(fire=None), "it is no beacon"),
        (lambda world: first(world["transfers"]).update(source=999), "there is no building or pile 999"),
        (lambda world: world.update(muster=999), "there is no building 999"),
        (lambda world: world.update(last_id=2), "there is no building"),
        (lambda world: world.update(bounds=[0, 0, 9000, 9000]), "its map is 9000x9000"),
        (lambda world: world.update(crawl=[{"type": "TurnComplete"}]), "there is a crawl, but no encounter"),
        (lambda world: world.update(encounter={"fighters": {"999": {}}}), "there is no pawn 999"),
        (lambda world: world.update(tick="noon"), "Expected `int`, got `str` - at `$.tick`"),
    ],
)
def test_a_world_that_is_inconsistent_is_refused_with_the_place(path, spoil, cause):
    assert cause in refusal(forge(path, world=spoil))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda body: body.update(autosaves=["../../notes"]), "$.autosaves[0]"),
        (lambda body: body.update(chapters=[]), "$.chapters"),
        (lambda body: body["chapters"][0].update(moves=1), "a command after its end"),
        (lambda body: body["art"]["files"].update(big=PNG_SIGNATURE + bytes(8) + b"\x01" * 8), "16,384 pixels"),
        (lambda body: body["art"]["layers"][0].update(tile_ids=b""), "not the size of its map"),
        (lambda body: body["art"]["tiles"].popitem(), "has no picture"),
        (lambda body: body["art"]["files"].popitem(), "is missing"),
    ],
)
def test_so_is_inconsistent_art_or_history(tmp_path, spoil, cause):
    (path := tmp_path / "a.save").write_bytes((FIXTURES / "1-mid-crawl.save").read_bytes())
    assert cause in refusal(forge(path, body=spoil))


@pytest.mark.parametrize("cost", [{"log": 1}, {"log": 9, "stone": 5}])
def test_a_site_is_finished_after_its_cost_has_changed(path, cost):
    usual = load_content()
    content = replace(usual, buildings=usual.buildings | {"house": replace(usual.buildings["house"], cost=cost)})
    game = saves.read(path, content).game
    play(game, 900)
    check_invariants(game.sim)
    assert game.sim.layout.building_named["home"].built


def test_a_save_names_its_images_and_not_the_folders_that_they_were_in():
    assert {"ground.png", "trees.png"} <= valley().art.files.keys()
    assert not any("/" in name for name in (*valley().art.files, *(each.file for each in valley().art.pictures)))

"""The files in tests/saves were written by released formats. They are never renewed."""

from difflib import unified_diff

import msgspec
import pytest
from msgspec import inspect

from game.commands.catalogue import COMMANDS
from game.commands.command import Command
from game.content.errors import BadInputError
from game.model.world import World
from game.queries import goods, timesheets
from game.storage import migrations
from game.storage.playback import Playback
from game.storage.records import Body, Summary
from game.storage.snapshots import json_in
from tests.invariants import check_invariants
from tests.scenes import Scene
from tests.storage.games import FIXTURES, forge, hamlet, play, read, saved


def test_the_mid_game_save_of_version_1_opens_whole_and_plays_on():
    summary, _, game = read(FIXTURES / "1-mid-game.save")
    world = game.sim.world
    assert (summary.name, world.tick, len(world.pawns), len(world.buildings)) == ("The twelfth morning", 16040, 17, 24)
    assert [pawn.name for pawn in world.pawns.values()][:3] == ["Warden", "Maren", "Tobin"]
    assert {"log": 91, "stone": 46, "bread": 36, "flour": 24}.items() <= goods.all_wares(game.sim).items()
    assert len(world.transfers) == 3 and world.storm
    play(game, 1440)
    check_invariants(game.sim)
    assert world.tick == 16040 + 1440


def test_the_mid_crawl_save_of_version_1_tells_its_next_line_and_plays_on():
    game = read(FIXTURES / "1-mid-crawl.save").game
    world = game.sim.world
    assert world.log[-1].text == "Gervase thrusts at the pink slime."
    health = world.monsters[43].health
    game.sim.advance_crawl()
    assert (world.log[-1].text, world.monsters[43].health) == ("A hit! The pink slime takes 3.", health - 3)
    Scene.fight_on(game.sim)
    play(game, 600)
    check_invariants(game.sim)
    assert world.tick == 5403 + 600


def test_every_dawn_and_fight_of_version_1_can_be_gone_back_to_and_the_last_watched():
    game = read(FIXTURES / "1-mid-game.save").game
    chapters = game.history.chapters
    assert [each.tick // 1440 for each in chapters if each.dawn] == list(range(12))
    assert sum(each.fight for each in chapters) == 5
    for index, chapter in enumerate(chapters):
        assert game.back_at(chapters, index).sim.world.tick == chapter.tick
    playback = Playback.of(read(FIXTURES / "1-mid-crawl.save"))
    playback.seek(5400)
    playback.finish()
    assert playback.game.sim.world.tick == 5403


@pytest.mark.parametrize(
    ("name", "wares", "deadlines", "mods"),
    [("2-deadline", {"log": 27, "plank": 7}, [6, 6, 4], []), ("2-modded", {"log": 13, "wax": 3}, [6], ["beeswax"])],
)
def test_the_saves_of_version_2_open_whole_and_play_on(name, wares, deadlines, mods):
    game = read(FIXTURES / f"{name}.save").game
    world, before = game.sim.world, game.sim.world.tick
    assert wares.items() <= goods.all_wares(game.sim).items()
    assert [goal.by_day for goal in world.scenario.goals if goal.by_day] == deadlines
    assert [mod.name for mod in game.sim.content.mods] == mods
    play(game, 300)
    check_invariants(game.sim)
    assert world.tick == before + 300


def test_the_save_of_version_3_opens_with_its_names_and_replays_the_renaming():
    recording = read(FIXTURES / "3-renamed.save")
    playback = Playback.of(recording)
    playback.finish()
    for sim in (recording.game.sim, playback.game.sim):
        assert "Άννα" in sim.layout.actor_named and not sim.layout.building_named["Stübchen"].built
    play(recording.game, 300)
    check_invariants(recording.game.sim)


def test_the_save_of_version_4_opens_with_its_timesheets_and_earlier_ones_begin_them():
    game = read(FIXTURES / "4-timesheets.save").game
    saw = game.sim.layout.building_named["saw"]
    assert timesheets.greatest_loss(timesheets.shares(game.sim, saw)).words == "want of logs"
    play(game, 300)
    check_invariants(game.sim)
    older = read(FIXTURES / "1-mid-game.save").game
    assert not older.sim.world.chronicle.timesheets
    play(older, 200)
    assert all(timesheets.shares(older.sim, each) for each in older.sim.layout.workplaces.values() if each.built)


def test_the_save_of_version_5_opens_with_its_militia_and_replays_its_orders():
    recording = read(FIXTURES / "5-militia.save")
    playback = Playback.of(recording)
    playback.finish()
    for sim in (recording.game.sim, playback.game.sim):
        assert sim.layout.actor_named["Ada"].militia == "bow" and sim.layout.building_named["ruin"].declined
        assert [each.at_large for each in sim.world.monsters.values()] == [True]
    play(recording.game, 300)
    check_invariants(recording.game.sim)


def shape(kind, records):
    """In words, with each record that it mentions added to `records`."""
    match kind:
        case inspect.StructType() | inspect.NamedTupleType():
            name = str(getattr(kind, "tag", None) or kind.cls.__name__)
            if name not in records:
                records[name] = []
                records[name] += [f"{name}.{each.encode_name}: {shape(each.type, records)}" for each in kind.fields]
            return name
        case inspect.EnumType():
            return "/".join(repr(member.value) for member in kind.cls)
        case inspect.UnionType():
            return " | ".join(sorted(shape(each, records) for each in kind.types))
        case inspect.TupleType():
            return f"({', '.join(shape(each, records) for each in kind.item_types)})"
        case inspect.CollectionType():
            return f"[{shape(kind.item_type, records)}]"
        case inspect.DictType():
            return f"{{{shape(kind.key_type, records)}: {shape(kind.value_type, records)}}}"
    return type(kind).__name__.removesuffix("Type").lower()


def stored_shape():
    records = {}
    for root in (Summary, Body, World, *COMMANDS.values()):
        shape(inspect.type_info(root), records)
    return sorted(line for name, lines in records.items() for line in lines or [name])


def test_what_is_stored_changes_only_with_a_new_format_version():
    """If this fails, add a migration, and write `stored_shape()` to the new version's file."""
    pinned = (FIXTURES / f"{migrations.format_version()}-shape.txt").read_text("utf-8").splitlines()
    assert list(unified_diff(pinned, stored_shape(), n=0)) == []
    assert list(migrations.MIGRATIONS) == list(range(2, migrations.format_version() + 1))


def test_every_command_can_be_replayed():
    def kinds(base):
        return [kind for each in base.__subclasses__() for kind in (each, *kinds(each))]

    assert {kind for kind in kinds(Command) if not kind.__subclasses__()} <= set(COMMANDS.values())


class Suffix(migrations.Migration):
    def __init__(self, letter):
        self.letter = letter

    def summary(self, summary):
        summary["name"] += self.letter

    def body(self, body):
        body["view"]["board"] = (body["view"]["board"] or "") + self.letter

    def world(self, world):
        world["scenario"]["title"] += self.letter


@pytest.mark.parametrize(("version", "steps"), [(1, "23"), (2, "3"), (3, "")])
def test_migrations_run_in_order_from_the_files_version_on_every_part(tmp_path, monkeypatch, version, steps):
    path = forge(saved(hamlet(), tmp_path / "a.save"), version=version)
    monkeypatch.setattr(migrations, "MIGRATIONS", {2: Suffix("2"), 3: Suffix("3")})
    summary, body, game = read(path)
    first_dawn = msgspec.json.decode(json_in(body.chapters[0].snapshot), type=World)
    assert (summary.name, body.view.board or "") == ("A save" + steps, steps)
    assert game.sim.world.scenario.title == first_dawn.scenario.title == "Free play" + steps
    saved(game, path)
    monkeypatch.setattr(migrations, "MIGRATIONS", {})
    with pytest.raises(BadInputError, match="version 3"):
        read(path)

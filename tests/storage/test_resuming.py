"""Saving, loading in a new process and playing on gives the same game as never stopping."""

import os
import random
import subprocess
import sys
from collections import defaultdict

import pytest

from game.commands.building import Gather
from game.commands.debug import CallRaid, CallStorm, GiveWares, SetDial
from game.commands.labour import SetSlots
from game.content.loading import load_content
from game.storage import saves
from game.storage.history import History
from game.storage.playthrough import Playthrough
from tests import steward
from tests.scenes import Scene
from tests.storage.games import FIXTURES, encoding, saved
from tests.ui.driver import fortified

SITUATIONS = ("mid-crawl", "mid-turn", "exchange", "hauls")
# Plays the rest of the whole game's moves on the loaded save, with none of the whole game's snapshots.
PLAY_ON = """
import pathlib, sys, msgspec
from game.commands.catalogue import COMMANDS
from game.content.loading import load_content
from game.storage.saves import read
whole, *stopped = (read(pathlib.Path(name), load_content()).game for name in sys.argv[1:])
moves = [dict(each.commands).get(move) for each in whole.history.chapters for move in range(each.moves)]
for game in stopped:
    for text in moves[sum(each.moves for each in game.history.chapters):]:
        if text:
            assert not game.sim.apply(msgspec.json.decode(text, type=COMMANDS[msgspec.json.decode(text)["do"]]))
        elif game.sim.world.crawl:
            game.sim.advance_crawl()
        else:
            game.sim.step()
    print(game.sim.world.state_hash())
"""


def situation_of(world):
    if world.encounter:
        begun = any(turn.moved or turn.acted for turn in world.encounter.fighters.values())
        return "mid-crawl" if world.crawl else "mid-turn" if begun else None
    if any(each.roster and each.roster.exchange for each in world.buildings.values()):
        return "exchange"
    return "hauls" if world.transfers else None


class Sampler(History):
    """Keeps so many seeded moments of each situation, each as likely as any other."""

    def __init__(self, sim, each):
        super().__init__(sim)
        self.kept, self.game = defaultdict(list), None
        self._seen, self._each, self._rng = defaultdict(int), each, random.Random(0)

    def move_ends(self, *, refused=False):
        super().move_ends(refused=refused)
        if not refused and (situation := situation_of(self.game.sim.world)):
            self._seen[situation] += 1
            kept, place = self.kept[situation], self._rng.randrange(self._seen[situation])
            if len(kept) < self._each:
                kept.append(encoding(self.game))
            elif place < self._each:
                kept[place] = encoding(self.game)


def busy_game(days, each):
    """The steward's plan, in a walled valley with soldiers to swap, a storm, and a raid each day."""
    game_map = fortified()
    scene = Scene.from_map(game_map, load_content(), seed=3)
    sampler = Sampler(scene, each)
    sampler.game = Playthrough(scene, game_map.art, sampler)
    scene.do(GiveWares((31, 17), 30), SetDial("lesson_minutes", 40), CallStorm(), Gather((44, 12), (50, 18)))
    scene.do(SetSlots("Tower", 2), SetSlots("Yard", 1))
    for day in range(days):
        for tick in range(day * 1440, day * 1440 + 1200, 40):
            steward.play(scene, tick + 40)
            scene.apply(SetSlots("Yard", 1 + day % 2))
        scene.apply(CallRaid())
        steward.play(scene, (day + 1) * 1440)
    return sampler


def check_resuming(folder, days, each, per_process):
    sampler = busy_game(days, each)
    assert {situation: len(kept) for situation, kept in sampler.kept.items()} == dict.fromkeys(SITUATIONS, each)
    whole, paths = saved(sampler.game, folder / "whole.save"), []
    for number, moment in enumerate(moment for kept in sampler.kept.values() for moment in kept):
        saves.write(path := folder / f"{number}.save", moment)
        paths.append(path)
    for first in range(0, len(paths), per_process):
        command = [sys.executable, "-c", PLAY_ON, whole, *paths[first : first + per_process]]
        environment = os.environ | {"PYTHONHASHSEED": str(first + 1)}
        hashes = subprocess.check_output(command, env=environment, cwd=FIXTURES.parents[1], text=True, timeout=120)
        assert hashes.split() == [sampler.game.sim.world.state_hash()] * per_process, paths[first]


def test_one_moment_of_each_situation(tmp_path):
    check_resuming(tmp_path, days=1, each=1, per_process=4)


@pytest.mark.slow
def test_200_moments(tmp_path):
    check_resuming(tmp_path, days=4, each=50, per_process=1)

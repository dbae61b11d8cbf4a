"""At dawn, people change places to be at the work that they are better at."""

import pytest

from game.commands.labour import Pin, SendPawn, SetPriority
from game.model.clock import TICKS_PER_DAY
from game.queries.people import post_of
from tests.scenes import Scene

CLEARING = """
    S.........................
    ..........................
    ..........................
    ..........................
    .@.@.@....................
    TTTTTTTTTTTTbbbbbbbbbbbbbb
    TTTTTTTTTTTTbbbbbbbbbbbbbb
"""
PLACES = {"camp": ("woodcutter", (6, 1)), "hut": ("forager", (16, 1))}
GIFTS = {"Ada": {"traits": ("green_thumb",)}, "Bo": {"traits": ("woodwise",)}}


def posts_after_a_night(at_camp, at_hut, *orders):
    scene = Scene.draw(CLEARING, {"bread": 12}, buildings=PLACES, pawns=GIFTS, dials={"berry_days": 0.1})
    scene.do(SendPawn(at_camp, "camp"), SendPawn(at_hut, "hut"), Pin(at_camp, False), Pin(at_hut, False), *orders)
    scene.run(TICKS_PER_DAY + 1)
    return {post.target: pawn.name for pawn in scene.world.pawns.values() if (post := post_of(scene, pawn))}


@pytest.mark.parametrize(("at_camp", "at_hut"), [("Ada", "Bo"), ("Cy", "Ada"), ("Bo", "Ada")])
def test_each_ends_up_at_their_gift(at_camp, at_hut):
    assert posts_after_a_night(at_camp, at_hut) == {"camp": "Bo", "hut": "Ada"}


def test_someone_who_is_pinned_stays():
    assert posts_after_a_night("Ada", "Bo", Pin("Ada", True)) == {"camp": "Ada", "hut": "Bo"}


def test_nobody_leaves_a_more_important_post_for_their_gift():
    assert posts_after_a_night("Ada", "Bo", SetPriority("camp", 80)) == {"camp": "Ada", "hut": "Bo"}


def test_the_faster_of_two_miners_takes_the_richer_mine():
    mines = {"adit": ("mine", (6, 1)), "shaft": ("deep_mine", (16, 1))}
    chiefs = {"Ada": {"trade": "miner", "rank": 1}, "Bo": {"trade": "miner", "rank": 1, "traits": ("stoneborn",)}}
    scene = Scene.draw(CLEARING, {"bread": 12}, buildings=mines, pawns=chiefs)
    scene.do(SendPawn("Bo", "adit"), SendPawn("Ada", "shaft"), Pin("Ada", False), Pin("Bo", False))
    scene.run(TICKS_PER_DAY + 1)
    assert [post_of(scene, scene.pawn(name)).target for name in chiefs] == ["adit", "shaft"]

"""No two living people look alike, for as long as there are looks to spare."""

import pytest

from game.content.loading import load_content
from game.content.paths import shipped_maps
from game.content.tiled import load_map
from game.model.chronicle import Death
from game.model.clock import TICKS_PER_DAY
from game.rules.colony.arrivals import welcome
from game.rules.colony.faces import usual_look
from game.rules.colony.people import add_pawn
from tests.scenes import Scene, yard


def looks_in(scene):
    return [pawn.look for pawn in scene.world.pawns.values() if not pawn.warden]


@pytest.mark.parametrize("name", sorted(shipped_maps().keys() - {"city"}))
def test_the_founders_of_a_shipped_map_all_differ_and_women_look_like_women(name):
    scene = Scene.from_map(load_map(shipped_maps()[name], load_content()), load_content())
    assert len(set(looks_in(scene))) == len(looks_in(scene))
    listed = [pawn for pawn in scene.world.pawns.values() if pawn.name in scene.content.colony.names]
    assert all(pawn.look % 2 == usual_look(scene, pawn.name) % 2 for pawn in listed)


def test_every_look_is_used_before_any_is_repeated_and_no_dice_are_drawn():
    scene = yard(0)
    colony, rolls = scene.content.colony, scene.world.dice.rolls
    for number in range(colony.looks + 1):
        add_pawn(scene, (5, 5), f"{colony.names[0]} {number}")
    assert sorted(looks_in(scene)[:-1]) == list(range(colony.looks))
    assert scene.world.dice.rolls == rolls


def test_travellers_differ_from_everyone_even_when_only_names_with_taken_looks_are_left():
    houses = {f"home {x}": ("house", (x, 0)) for x in (6, 10, 14)}
    scene = yard(2, {"bread": 80}, buildings=houses, arrivals=True)
    others = (name for name in scene.content.colony.names if usual_look(scene, name) not in looks_in(scene))
    scene.world.chronicle.deaths += [Death(name, 0, (20, 8), "age") for name in others]
    scene.run(TICKS_PER_DAY)
    looks = [*looks_in(scene), *(each.look for each in scene.world.applicants)]
    assert len(set(looks)) == len(looks) == 5
    welcome(scene, scene.world.applicants[2])
    assert looks_in(scene) == [*looks[:2], looks[4]]

"""A farm's fields go by its open slots, and it says so."""

import numpy as np

from game.commands.labour import SetSlots
from game.model.places import Growth
from tests.scenes import Scene

PLAIN = "\n".join(["S" + "." * 29, *["." * 30] * 3, ".@.@" + "." * 26, *["." * 30] * 15])


def sown(**farms):
    scene = Scene.draw(PLAIN, {"bread": 40}, buildings={name: ("farm", cell) for name, cell in farms.items()})
    scene.run(900)
    return scene


def crops(scene):
    return np.count_nonzero(scene.land.growth == Growth.CROP)


def test_a_farm_that_has_sown_its_share_says_so_and_offers_a_slot():
    scene = sown(Farm=(10, 8))
    why = scene.why(scene.post("Farm"))
    assert crops(scene) == 12 and why.sentence.startswith("Farm has sown its 12 fields for each open slot.")
    scene.do(SetSlots(why.remedy.task, 2))
    scene.run(650)
    assert crops(scene) > 12


def test_a_neighbours_fields_do_not_count_against_a_farms_own():
    assert crops(sown(East=(14, 8), West=(8, 8))) >= 24

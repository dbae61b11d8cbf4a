"""Nothing invents orders but the standing orders that the player switches on."""

from game.commands.building import Cancel, CancelArea, Demolish
from game.commands.debug import Damage, SetWear
from game.commands.upkeep import FileOrder, KeepTuned, SetStandingOrder
from game.model import events
from game.model.clock import TICKS_PER_DAY
from game.model.upkeep import StandingOrder, Tier
from game.queries import upkeep
from tests.scenes import PLENTY, yard

REPAIR, TUNE = map(SetStandingOrder, StandingOrder)
BUILDINGS = {
    "worn": ("gate", (7, 7), 0.7),
    "plain": ("gate", (9, 7), 0.3),
    "broken": ("gate", (11, 7), 0.3, True),
    "wall": ("wall", (13, 7)),
}


def street(**more):
    return yard(2, PLENTY | {"bread": 50}, buildings=BUILDINGS, **more)


def filed(scene):
    return [(order.target, order.kind, order.priority) for order in upkeep.orders(scene)]


def test_they_are_off_at_first():
    scene = street()
    scene.run(TICKS_PER_DAY)
    assert not [each for each in scene.seen(events.TaskClaimed) if each.kind != "haul"] and not filed(scene)


def test_each_covers_its_own_tier_and_files_at_normal():
    for switch, order in ((REPAIR, ("broken", "repair", 50)), (TUNE, ("worn", "maintain", 50))):
        scene = street()
        scene.do(switch)
        assert filed(scene) == [order]


def test_they_follow_what_breaks_or_wears_later_and_leave_an_order_that_is_there():
    scene = street()
    scene.do(FileOrder("worn"), FileOrder("broken", priority=80), REPAIR, TUNE, Damage("wall"), SetWear("plain", 0.6))
    assert filed(scene) == [
        ("broken", "repair", 80),
        ("wall", "repair", 50),
        ("plain", "maintain", 50),
        ("worn", "maintain", 10),
    ]


def test_with_both_a_patch_is_followed_by_tuning_and_with_one_it_is_not():
    for switches, tier in (([REPAIR], Tier.WORN), ([REPAIR, TUNE], Tier.TUNED)):
        scene = street()
        scene.do(*switches)
        scene.until(lambda scene=scene: not filed(scene))
        assert scene.tier("broken") is tier


def test_keep_tuned_tunes_one_building_whenever_it_is_not():
    scene = street(dials={"wear_per_day": 0.3})
    scene.do(KeepTuned("plain"))
    assert filed(scene) == [("plain", "maintain", 50)]
    scene.run(2 * TICKS_PER_DAY + 300)
    assert [each.target for each in scene.seen(events.Mended)] == ["plain"] * 3
    assert scene.refuses(KeepTuned("wall")).reason == "wall does not wear, so it cannot be tuned."


def test_a_wall_marked_for_demolition_is_not_repaired_unless_the_mark_is_cancelled():
    scene = street()
    scene.do(Demolish("wall"), Demolish("broken"), REPAIR, Damage("wall"))
    assert filed(scene) == []
    scene.do(Cancel("wall"))
    assert filed(scene) == [("wall", "repair", 50)]


def test_what_the_player_cancelled_is_not_filed_again():
    scene = street()
    scene.do(REPAIR, TUNE, KeepTuned("plain"), Cancel("worn"), CancelArea((9, 7), (11, 7)), REPAIR, KeepTuned("plain"))
    scene.run(2 * TICKS_PER_DAY)
    assert filed(scene) == [] and not scene.seen(events.Mended)
    assert upkeep.is_passed_by(scene, scene.building("worn"))


def test_a_new_trouble_or_a_new_instruction_is_covered_after_a_cancel():
    scene = street()
    scene.do(REPAIR, TUNE, Cancel("worn"), Cancel("broken"), Damage("worn"))
    assert filed(scene) == [("worn", "repair", 50)]
    scene.do(SetStandingOrder(StandingOrder.REPAIR, False), REPAIR)
    assert filed(scene) == [("worn", "repair", 50), ("broken", "repair", 50)]

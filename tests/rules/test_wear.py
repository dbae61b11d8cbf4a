"""Damage, wear, the tiers, and what efficiency scales."""

import pytest

from game.cli.report import report
from game.commands.debug import AddPawn, Damage, SetDial, SetWear, SkipToDusk
from game.commands.labour import SetSlots
from game.commands.upkeep import FileOrder
from game.content.definitions import Pool
from game.content.dials import FULL_WEAR, as_wear
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.reasons import Damaged
from game.model.tasks import Status
from game.model.upkeep import Tier
from game.queries import goods, upkeep
from game.queries.alerts import alerts
from game.rules.colony.lights import in_firelight
from tests.scenes import NO_WEAR, PLENTY, Scene, yard
from tests.steward import play, valley_with

SAW = {"saw": ("sawmill", (6, 0))}
FED = {"log": 400, "bread": 200}
SIEGE = """
    H..w....
    ...w....
    ...w....
    ...w....
    ...g..p.
    ...w....
"""


def sawmill(wear, pawns=1, **dials):
    scene = yard(pawns, FED, buildings={"saw": ("sawmill", (6, 0), wear)}, dials=dials)
    scene.world.stock_targets["plank"] = 9999
    return scene


def besieged(wear, **dials):
    """The slime makes for its home, beyond the gate."""
    scene = Scene.draw(SIEGE, dials=dials)
    scene.monster("pink_slime").haunt = (1, 5)
    scene.do(SetWear("Gate 1", wear))
    return scene


@pytest.mark.parametrize(
    ("wear", "tier", "efficiency"),
    [
        (0, "tuned", 1.1),
        (0.1, "tuned", 1.1),
        (0.100001, "nominal", 1.0),
        (0.599999, "nominal", 1.0),
        (0.6, "worn", 0.75),
        (1, "worn", 0.75),
    ],
)
def test_both_sides_of_each_threshold(wear, tier, efficiency):
    row = next(each for each in report(sawmill(wear))["buildings"] if each["name"] == "saw")
    assert (row["wear"], row["tier"], row["efficiency"]) == (wear, tier, efficiency)


def test_damage_is_apart_from_wear_and_a_broken_building_does_not_wear():
    scene = sawmill(0.05)
    scene.do(Damage("saw"))
    scene.run(TICKS_PER_DAY)
    assert (scene.tier("saw"), scene.wear("saw"), upkeep.efficiency(scene, scene.building("saw"))) == (
        "damaged",
        0.05,
        0,
    )


def test_wear_stops_at_one_and_breaks_nothing():
    scene = sawmill(0.9, wear_per_day=1, wear_per_work_day=1)
    scene.run(2 * TICKS_PER_DAY)
    assert (scene.wear("saw"), scene.tier("saw")) == (1, Tier.WORN)
    assert scene.seen(events.Produced)[-1].tick > TICKS_PER_DAY


def test_a_new_building_has_a_quarter_wear_and_a_site_does_not_wear():
    scene = yard(1)
    site = scene.place("kiln", (8, 5), name="kiln")
    scene.until(lambda: site.finished)
    assert scene.world.tick > 400 and (scene.wear("kiln"), scene.tier("kiln")) == (0.25, Tier.NOMINAL)


def test_only_systems_wear():
    kinds = ("house", "storehouse", "hall", "wall", "road", "carpenter", "kiln", "brazier", "beacon", "gate")
    picture = "\n".join(["." * 60] * 6)
    scene = Scene.draw(picture, buildings={kind: (kind, (6 * place, 0), 0.59) for place, kind in enumerate(kinds)})
    scene.run(TICKS_PER_DAY)
    assert [kind for kind in kinds if scene.wear(kind) != 0.59] == ["kiln", "brazier", "beacon", "gate"]
    assert [scene.tier(kind) for kind in kinds] == [Tier.NOMINAL] * 6 + [Tier.WORN] * 4


def test_time_wears_by_the_dial_exactly_and_half_as_fast_while_tuned():
    plain, tuned = sawmill(0.25, pawns=0, wear_per_day=0.007), sawmill(0, pawns=0, wear_per_day=0.024)
    for scene in (plain, tuned):
        scene.run(2 * TICKS_PER_DAY)
    assert (plain.wear("saw"), tuned.wear("saw")) == (0.264, 0.024)


def test_each_cycle_wears_by_its_share_of_a_working_day():
    scene = sawmill(0.25, pawns=2, wear_per_day=0, wear_per_work_day=0.15)
    scene.do(SetSlots("saw", 2))
    scene.run(600)
    assert (
        scene.building("saw").wear == as_wear(0.25) + len(scene.seen(events.Produced)) * as_wear(0.01) > as_wear(0.35)
    )


def test_a_fire_wears_by_the_hours_that_it_burns():
    scene = yard(1, FED, buildings={"fire": ("brazier", (6, 2))}, dials={"wear_per_day": 0})
    scene.run(NIGHTFALL)
    assert scene.wear("fire") == 0.25
    scene.run(TICKS_PER_DAY - NIGHTFALL)
    assert scene.wear("fire") == 0.27


def test_a_new_sawmill_is_worn_in_about_seven_working_days_as_its_panel_says():
    scene = sawmill(0.25, pawns=2)
    scene.run(5)
    promised = upkeep.days_left_in_tier(scene, scene.building("saw"))
    took = scene.until(lambda: scene.tier("saw") is Tier.WORN, limit=20_000) / TICKS_PER_DAY
    assert promised == pytest.approx(7) and took == pytest.approx(promised, rel=0.1)


def test_the_panel_says_how_long_tuning_lasts_at_the_present_use():
    scene = sawmill(0, pawns=3)
    saw = scene.building("saw")
    assert upkeep.outlook(scene, saw) == "Stays tuned for about 20 days at this use."
    scene.do(SetSlots("saw", 2))
    scene.run(5)
    promised = upkeep.days_left_in_tier(scene, saw)
    took = scene.until(lambda: scene.tier("saw") is Tier.NOMINAL, limit=9000) / TICKS_PER_DAY
    assert took == pytest.approx(promised, rel=0.15)


@pytest.mark.parametrize(("wear", "ticks"), [(0, 59), (0.3, 64), (0.7, 86)])
def test_efficiency_scales_the_length_of_a_cycle(wear, ticks):
    scene = sawmill(wear, pawns=2)
    scene.until(lambda: len(scene.seen(events.Produced)) == 3)
    second, third = scene.seen(events.Produced)[1:]
    assert third.tick - second.tick == ticks


def test_a_change_of_tier_takes_effect_in_the_next_tick_even_in_mid_cycle():
    scene = sawmill(0.1, wear_per_day=0)
    scene.until(lambda: scene.post("saw").cycles and scene.post("saw").cycles[0].effort)
    (cycle,), added = scene.post("saw").cycles, []
    for wear in (0.1, 0.11, 0.6, 0):
        scene.do(SetWear("saw", wear))
        before = cycle.effort
        scene.run(1)
        added.append(cycle.effort - before)
    assert added == [110, 100, 75, 110]


def test_the_record_of_output_shows_what_tuning_added_and_what_wear_cost():
    made = {}
    for wear in (0, 0.3, 0.7):
        scene = sawmill(wear, pawns=2, **NO_WEAR)
        scene.run(4 * TICKS_PER_DAY)
        days = [day["plank"] for day in scene.world.chronicle.output.values()]
        made[wear] = sum(day.made for day in days), sum(day.gained - day.lost for day in days) / 100
        assert upkeep.recent_output(scene, scene.building("saw")) == (days[-1].made, 0)
    assert made[0][0] > made[0.3][0] > made[0.7][0] and made[0.3][1] == 0
    for count, owed in made.values():
        assert count - owed == pytest.approx(made[0.3][0], abs=1.5)


@pytest.mark.parametrize(("wear", "rings"), [(0, 6), (0.3, 5), (0.7, 4)])
def test_a_tuned_brazier_lights_one_more_ring(wear, rings):
    scene = yard(1, FED, buildings={"fire": ("brazier", (8, 6), wear)})
    scene.run(NIGHTFALL + 1)
    assert goods.light_radius(scene, scene.building("fire")) == rings
    assert [in_firelight(scene, (8 + ring, 6)) for ring in (rings - 1, rings)] == [True, False]


@pytest.mark.parametrize(("wear", "blows"), [(0, 11), (0.3, 10), (0.7, 8), (0.09, 10), (0.58, 8)])
def test_a_tuned_gate_holds_for_one_more_blow_and_its_panel_allows_for_the_wear_of_blows(wear, blows):
    scene = besieged(wear, wear_per_day=0)
    assert upkeep.effect(scene, scene.building("Gate 1")).startswith(f"{blows} blows")
    scene.until(lambda: scene.tier("Gate 1") is Tier.DAMAGED)
    assert len(scene.seen(events.Struck)) == blows
    assert scene.wear("Gate 1") == pytest.approx(wear + (blows - 1) * 0.005)
    scene.until(lambda: scene.monster("pink_slime").cell == (1, 5))


def test_a_gate_under_attack_has_an_alert_that_counts_down():
    scene = besieged(0.3)
    scene.do(AddPawn((1, 3)))
    scene.pawn("Maren").inside = scene.building("House 1").id
    scene.pawn("Maren").alarm_until = 999
    scene.until(lambda: len(scene.seen(events.Struck)) == 3)
    assert next(each.advice for each in alerts(scene) if each.name == "siege:Gate 1").startswith("7 more blows")


def test_a_gate_that_stands_until_dawn_starts_afresh():
    scene = besieged(0.3, minutes_per_blow=200)
    scene.run(3 * TICKS_PER_DAY)
    assert len(scene.seen(events.Struck)) > 20 and scene.tier("Gate 1") is Tier.NOMINAL


def test_a_broken_wall_lets_anyone_through_and_a_repaired_one_does_not():
    scene = Scene.draw("S...w...\n....w...\n....w...\n.@..w...\n....g...", PLENTY)
    assert not scene.routes.walkers.connects((3, 3), (6, 3))
    scene.do(Damage("Wall 4"))
    assert scene.routes.walkers.connects((3, 3), (6, 3)) and scene.routes.pawns.is_open((4, 3))
    scene.do(FileOrder("Wall 4"))
    scene.until(lambda: scene.tier("Wall 4") is Tier.NOMINAL)
    assert not scene.routes.walkers.connects((3, 3), (6, 3))


def test_a_broken_workplace_lets_its_worker_go_at_once_and_loses_nothing():
    scene = sawmill(0.3)
    scene.until(lambda: scene.post("saw").cycles and scene.post("saw").cycles[0].effort > 1000)
    before, post = goods.all_wares(scene), scene.post("saw")
    scene.do(Damage("saw"))
    assert (post.status, post.obstacle, goods.all_wares(scene)) == (Status.BLOCKED, Damaged(), before)
    assert post.cycles[0].effort > 1000


def test_a_broken_house_has_no_beds_and_turns_its_sleepers_out():
    scene = yard(1, FED, buildings={"home": ("house", (8, 0))})
    scene.until(lambda: scene.pawn("Ada").inside and scene.world.tick > NIGHTFALL + 100)
    scene.do(Damage("home"))
    scene.run(TICKS_PER_DAY)
    assert (scene.pawn("Ada").inside, scene.pawn("Ada").bed, scene.pawn("Ada").rough_nights) == (None, None, 1)


def test_a_broken_store_takes_nothing_in_but_gives_what_its_own_repair_needs():
    scene = yard(1, piles=[((9, 6), "ore", 4)])
    scene.do(Damage("Storehouse 1"))
    scene.run(200)
    assert "ore" not in goods.stored(scene)
    scene.do(FileOrder("Storehouse 1"))
    scene.until(lambda: goods.stored(scene)["ore"] == 4)


def test_a_broken_beacon_is_dark_and_burns_nothing():
    scene = yard(1, FED, buildings={"fire": ("beacon", (8, 0))})
    scene.run(400)
    scene.do(Damage("fire"), SkipToDusk())
    scene.run(200)
    assert (scene.world.embers, scene.seen(events.Burnt), goods.light_radius(scene, scene.building("fire"))) == (
        2,
        [],
        0,
    )


def test_a_pool_shows_the_mean_of_its_finished_members():
    kilns = {f"kiln {wear}": ("kiln", (6 + 3 * place, 0), wear) for place, wear in enumerate((0, 0.3, 0.7, 0.4))}
    scene = yard(0, buildings=kilns)
    scene.place("kiln", (8, 6))
    scene.do(Damage("kiln 0.4"))
    means = {state.pool: state.efficiency for state in upkeep.pools(scene)}
    assert means == dict.fromkeys(Pool) | {Pool.TIMBER: pytest.approx((1.1 + 1 + 0.75 + 0) / 4)}


def test_wear_within_a_tier_recomputes_nothing(monkeypatch):
    scene = yard(0, {}, buildings=SAW | {"gate": ("gate", (12, 5))})
    looked_at = []
    monkeypatch.setattr(scene.tasks, "evaluate", looked_at.append)
    monkeypatch.setattr(scene.economy, "_ask_for_needs", looked_at.append)
    monkeypatch.setattr(scene.routes, "refresh", lambda *args: looked_at.append(args))
    scene.events.clear()
    scene.run(TICKS_PER_DAY)
    assert (scene.wear("saw"), looked_at, scene.events) == (0.26, [], [])


def test_a_dial_changes_tiers_at_once_and_is_part_of_the_state():
    scene = sawmill(0.5)
    before = scene.world.state_hash()
    scene.do(SetDial(" Worn Threshold", 0.5), SetDial("worn_efficiency", 0.5))
    assert upkeep.efficiency(scene, scene.building("saw")) == 0.5 and scene.world.state_hash() != before
    assert [(each.was, each.tier) for each in scene.seen(events.TierChanged)] == [(Tier.NOMINAL, Tier.WORN)]


@pytest.mark.parametrize(
    ("name", "value", "told"),
    [
        ("storm_ware", 0.1, "unknown dial 'storm_ware'; did you mean 'storm_wear'?"),
        ("storm_wear", 1.5, "storm_wear must be a number from 0 to 1, not 1.5"),
        ("storm_wear", float("nan"), "storm_wear must be a number from 0 to 1, not nan"),
        ("storm_hours", 2.5, "storm_hours must be a whole number from 1 to 12, not 2.5"),
        ("tuned_threshold", 0.7, "tuned_threshold must be from 0 to below worn_threshold (0.6), not 0.7"),
        ("worn_threshold", 0.05, "worn_threshold must be from above tuned_threshold (0.1) to 1, not 0.05"),
    ],
)
def test_a_wrong_dial_is_refused_during_play_and_nothing_changes(name, value, told):
    assert sawmill(0.3).refuses(SetDial(name, value)).reason == told


def test_with_every_rate_at_zero_a_long_game_is_as_if_wear_did_not_exist():
    """The second game has no storms, and tiers that would be worth nothing if it ever reached them."""
    still = valley_with(dials=NO_WEAR)
    without = valley_with(storms=False, dials=NO_WEAR | {"worn_efficiency": 1, "tuned_efficiency": 1})
    for day in range(1, 11):
        for scene in (still, without):
            play(scene, day * TICKS_PER_DAY)
        assert {(each.wear, upkeep.efficiency(still, each)) for each in still.world.buildings.values()} == {
            (FULL_WEAR // 4, 1.0)
        }
    assert len(still.seen(events.StormEnded)) == 2 and len(still.layout.systems) > 10
    still.world.scenario = without.world.scenario
    assert still.world == without.world

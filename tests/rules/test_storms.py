"""Storms: the calendar, the warning, gusts on the pools, and lightning."""

from collections import Counter

from game.commands.debug import CallStorm, SkipToDusk
from game.commands.upkeep import SetStandingOrder
from game.model import events
from game.model.clock import TICKS_PER_DAY, day_of, time_of_day
from game.model.upkeep import StandingOrder, Tier
from game.queries import remedies, upkeep
from game.queries.alerts import alerts
from game.queries.highlights import highlight_of
from tests.scenes import PLENTY, Scene, yard

KILNS = {f"kiln {place}": ("kiln", (5 + 3 * place, 0), 0.45) for place in range(5)}
CALM = {"wear_per_day": 0, "wear_per_work_day": 0, "lightning_percent": 0}


def weathered(scene):
    scene.do(CallStorm())
    scene.until(lambda: scene.world.storm is None)
    return scene


def test_storms_keep_their_calendar_and_each_is_announced_that_dawn():
    scene = yard(0, storms=True)
    scene.run(10 * TICKS_PER_DAY)
    told = scene.seen(events.StormAnnounced, events.StormBegan, events.StormEnded)
    assert [(day_of(each.tick), time_of_day(each.tick)) for each in told] == [
        (day, time) for day in (5, 9) for time in ("06:00", "12:00", "15:59")
    ]


def test_free_play_has_no_storms():
    scene = yard(0)
    scene.run(6 * TICKS_PER_DAY)
    assert not scene.seen(events.StormAnnounced)


def test_gusts_land_on_members_drawn_at_random_so_a_pool_does_not_turn_all_together():
    struck = Counter()
    for seed in range(12):
        scene = weathered(yard(0, buildings=KILNS | {"gate": ("gate", (9, 7))}, dials=CALM, seed=seed))
        gusts = Counter(each.target for each in scene.seen(events.Buffeted))
        assert (gusts.total(), gusts["gate"], scene.wear("gate")) == (4, 1, 0.45)
        assert all(scene.wear(name) == min(1, round(0.45 + 0.2 * gusts[name], 2)) for name in KILNS)
        assert {scene.tier(name) for name in KILNS} == {Tier.NOMINAL, Tier.WORN}
        struck += gusts
    assert struck.keys() == {*KILNS, "gate"}


def test_gusts_break_nothing_however_worn_it_is():
    scene = weathered(yard(0, buildings=KILNS, dials=CALM | {"storm_wear": 1, "storm_gust_percent": 300}))
    assert len(scene.seen(events.Buffeted)) == 15 and not any(each.damaged for each in scene.world.buildings.values())


def test_lightning_breaks_one_roofed_building_but_never_the_hall_or_the_beacon():
    buildings = {
        "hall": ("hall", (5, 0)),
        "beacon": ("beacon", (11, 0)),
        "home": ("house", (15, 0)),
        "w": ("wall", (9, 8)),
    }
    broken = set()
    for seed in range(10):
        scene = weathered(yard(0, buildings=buildings, dials={"lightning_percent": 100}, seed=seed))
        (name,) = [each.name for each in scene.world.buildings.values() if each.damaged]
        broken.add(name)
    assert broken == {"home", "Storehouse 1"}


def test_lightning_spares_what_was_tuned_when_the_storm_broke():
    buildings = {"hall": ("hall", (0, 0)), "kiln": ("kiln", (6, 0), 0.1)}
    for seed in range(6):
        scene = Scene.draw("........\n" * 6, buildings=buildings, dials=CALM | {"lightning_percent": 100}, seed=seed)
        assert weathered(scene).tier("kiln") is Tier.NOMINAL
        assert weathered(scene).tier("kiln") is Tier.DAMAGED


def test_a_storm_that_is_skipped_over_still_lands_and_a_second_cannot_be_called_into_it():
    scene = yard(0, buildings=KILNS, dials=CALM)
    scene.do(CallStorm())
    scene.run(31)
    assert scene.refuses(CallStorm()).reason == "A storm is already blowing."
    scene.do(SkipToDusk())
    scene.run(1)
    assert (scene.world.storm, len(scene.seen(events.Buffeted))) == (None, 3)


def test_standing_orders_bring_a_colony_through_a_storm_with_no_other_command():
    scene = yard(4, PLENTY | {"bread": 60}, buildings=KILNS, dials={"lightning_percent": 100})
    scene.do(CallStorm())
    (warning,) = [each for each in alerts(scene) if each.name == "storm"]
    assert (warning.title, type(warning.remedy)) == ("A storm breaks at 06:30", remedies.StandBy)
    scene.do(*map(SetStandingOrder, StandingOrder))
    scene.until(lambda: scene.world.storm is None and not upkeep.orders(scene))
    assert {each.tier for each in scene.seen(events.TierChanged)} == {Tier.WORN, Tier.DAMAGED, Tier.TUNED}
    assert {upkeep.tier_of(scene, each) for each in scene.world.buildings.values()} == {Tier.NOMINAL, Tier.TUNED}


def test_the_timeline_tells_what_lightning_broke_and_that_it_was_patched():
    scene = yard(buildings={"Saw": ("sawmill", (6, 0))}, dials=CALM | {"lightning_percent": 100})
    scene.do(SetStandingOrder(StandingOrder.REPAIR))
    weathered(scene).until(lambda: scene.seen(events.Mended))
    told = [each.text for event in scene.events if (each := highlight_of(scene, event))]
    (struck,) = scene.seen(events.LightningStruck)
    assert {f"Lightning struck {struck.target}", f"{struck.target} was patched"} <= set(told)

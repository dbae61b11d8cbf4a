"""Advice that is followed helps, and never contradicts the panel beside it."""

import pytest

from game.commands.colony import Pause, SetFuel
from game.commands.debug import AddPawn, SkipToDusk
from game.commands.defence import SetMilitia, SetMuster
from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots
from game.content.scenario import Goal
from game.model.clock import NIGHTFALL, TICKS_PER_DAY, day_of
from game.model.places import Growth
from game.queries import defence, goals, goods, land, people, remedies
from game.queries.alerts import alerts
from game.queries.dead_ends import dead_end
from game.queries.forecast import forecast
from game.queries.strength import outmatches
from game.queries.wording import moment
from game.rules.routes.walking import put_at
from tests.scenes import YARD, Scene, yard

SAWS = {"saw": ("sawmill", (5, 0)), "other saw": ("sawmill", (10, 0))}
SHORE = """
    S..............~~~~~
    ...............~~~~~
    ...............~~~~~
    ....................
    .@.@.@.@.@.@........
    bbbbbbbbbb..........
    bbbbbbbbbb..........
"""
WARBAND = """
    S..............X....
    ....................
    ....................
    ....................
    .W.s.s.s............
"""


def alert(scene, name):
    return next((each for each in alerts(scene) if each.name == name), None)


def test_a_slot_that_would_stand_empty_is_offered_with_the_priority_that_fills_it():
    scene = yard(2, {"log": 99, "bread": 9}, buildings=SAWS)
    scene.until(lambda: scene.staff("saw") and scene.staff("other saw"))
    remedy = remedies.open_slot(scene, scene.post("saw"))
    assert remedy.label == "Open a slot at saw, at High"
    scene.do(SetSlots(remedy.task, 2), SetPriority(remedy.task, remedy.priority))
    scene.until(lambda: len(scene.staff("saw")) == 2, limit=200)


def test_no_slot_is_offered_when_nobody_could_come_at_any_priority():
    scene = yard(2, {"log": 99, "bread": 9}, buildings=SAWS)
    scene.until(lambda: scene.staff("saw") and scene.staff("other saw"))
    scene.do(Pin("Ada"), Pin("Bo"))
    assert remedies.open_slot(scene, scene.post("saw")) is None
    scene.do(AddPawn((3, 6)))
    assert remedies.open_slot(scene, scene.post("saw")).priority is None


def test_the_food_alert_asks_for_nothing_more_while_someone_is_about_to_come():
    scene = yard(4, {"flour": 40, "log": 20, "bread": 9}, buildings={"oven": ("bakery", (5, 0))})
    scene.until(lambda: scene.staff("oven"))
    scene.do(SetSlots(alert(scene, "food").remedy.task, 2))
    assert alert(scene, "food").advice.endswith("A post at oven has been opened.")
    assert alert(scene, "food").remedy is None


def test_the_food_alert_offers_a_priority_while_everyone_is_on_long_work():
    scene = yard(
        2, {"flour": 40, "log": 20, "plank": 9, "stone": 9, "bread": 5}, buildings={"oven": ("bakery", (5, 0))}
    )
    scene.until(lambda: scene.staff("oven"))
    site = scene.supplied("storehouse", (12, 5))
    scene.until(lambda: site.assignees and scene.staff("oven"))
    scene.do(SetSlots("oven", 2))
    scene.goods.empty(scene.building("oven"))
    scene.goods.store(scene.building("oven"), "flour", 8)
    scene.goods.store(scene.building("oven"), "log", 2)
    scene.settle()
    assert alert(scene, "food").remedy.label == "Raise oven to High"


def test_a_post_whose_only_expert_is_needed_elsewhere_says_so_and_who_is_learning():
    mines = {"pit": ("ember_mine", (5, 0)), "deep": ("deep_mine", (9, 0)), "adit": ("mine", (13, 0))}
    scene = yard(4, {"bread": 40}, buildings=mines, pawns={"Ada": {"trade": "miner", "rank": 2}})
    scene.run(60)
    for order in ([], [Pin("Ada")]):
        scene.do(*order)
        first, learner = scene.why(scene.post("deep")).links
        assert first.text == "deep needs a chief miner, and Ada is needed at pit"
        assert learner.text.startswith(f"{scene.staff('adit')[0]} will be one after")


def test_a_workshop_that_loses_its_fuel_to_the_beacon_offers_to_burn_another():
    buildings = {"furnace": ("smelter", (5, 0)), "fire": ("beacon", (10, 0))}
    scene = yard(1, {"log": 40, "charcoal": 2, "ore": 8, "bread": 9}, buildings=buildings)
    remedy = scene.why(scene.post("furnace")).remedy
    assert remedy == remedies.BurnInstead("Burn logs there instead", "fire", "log")
    scene.do(SetFuel(remedy.light, remedy.ware))
    scene.run(NIGHTFALL)
    assert scene.world.chronicle.made["iron"] == 2 and goods.share_of_tonight_held(scene, scene.building("fire")) == 1


def test_the_fuel_gauge_falls_evenly_through_the_night_with_no_step_at_dawn():
    scene = yard(2, {"log": 30, "bread": 20}, buildings={"fire": ("beacon", (10, 0))})
    scene.run(NIGHTFALL)
    readings = []
    for _ in range(10):
        readings.append(round(goods.nights_left(scene, scene.building("fire")), 2))
        scene.run(60)
    assert readings == [5, 4.88, 4.75, 4.62, 4.5, 4.38, 4.25, 4.12, 4, 4]
    assert goods.held_by_fires(scene, "log") + goods.in_stock(scene, "log") == 24


@pytest.mark.parametrize(("people", "planks"), [(1, 40), (3, 170)])
def test_a_maker_that_began_late_in_the_day_does_not_make_its_goal_seem_lost(people, planks):
    stock = {"log": 199, "stone": 9, "bread": 99}
    scene = yard(people, stock, goals=(Goal(text="Saw", made={"plank": planks}, by_day=8),))
    site = scene.place("sawmill", (5, 0), name="saw")
    scene.do(SetSlots("saw", people))
    scene.until(lambda: site.finished)
    scene.do(SetSlots("saw", min(people, 2)))
    scene.until(lambda: scene.world.chronicle.made.get("plank"), limit=3 * TICKS_PER_DAY)
    while not scene.world.goals_met:
        assert not goals.current(scene)[0].outlook.behind
        scene.run(120)


def test_a_march_is_called_rash_until_the_party_is_a_match():
    scene = Scene.draw(WARBAND, barrows=["goblin"])
    (barrow,) = scene.world.barrows.values()
    guardians, party = defence.guardians_of(scene, barrow), defence.field_force(scene)
    assert outmatches(scene, guardians, party[:1]) and not outmatches(scene, guardians, party)
    for pawn in party:
        pawn.health = 1
    assert outmatches(scene, guardians, party)


def test_at_night_a_site_waits_for_the_dawn_and_not_for_hands():
    scene = yard(2)
    scene.do(SkipToDusk())
    scene.until(lambda: scene.world.tick > NIGHTFALL)
    assert scene.why(scene.place("house", (8, 5), name="hut")).sentence == "It is night, so hut waits until 06:00."


def test_a_raid_of_thieves_is_to_be_met_at_the_store():
    scene = Scene.draw(WARBAND, {"log": 9}, barrows=["goblin"])
    scene.run(1)
    remedy = alert(scene, "raid").remedy
    assert alert(scene, "raid").advice.endswith("Thieves make for the stores.")
    scene.do(SetMuster(remedy.building))
    assert alert(scene, "raid").remedy is None


@pytest.mark.parametrize(("goal", "told"), [({"sealed": 1}, True), ({"day": 9}, False)])
def test_a_barrow_that_can_be_sealed_is_an_alert_only_where_that_is_the_goal(goal, told):
    scene = Scene.draw(WARBAND, {"emberstone": 1}, barrows=["goblin"], goals=(Goal(text="Win", **goal),))
    assert bool(alert(scene, "seal")) == told


@pytest.mark.parametrize(
    ("party", "title"), [("W.s.s.s", "A barrow can be sealed"), ("W......", "Too weak to seal a barrow")]
)
def test_the_call_to_seal_a_barrow_agrees_with_the_odds_in_its_panel(party, title):
    scene = Scene.draw(WARBAND.replace("W.s.s.s", party), {"emberstone": 1}, barrows=["goblin"])
    barrow = scene.world.barrows[alert(scene, "seal").place]
    rash = outmatches(scene, defence.guardians_of(scene, barrow), defence.field_force(scene))
    assert (alert(scene, "seal").title, rash) == (title, "weak" in title)


@pytest.mark.parametrize(
    ("built", "missing"),
    [((), ["farm", "woodcutter", "mill"]), (("woodcutter",), ["farm", "mill"]), (("woodcutter", "mill"), [])],
)
def test_a_bakery_is_advised_only_after_what_supplies_it(built, missing):
    scene = yard(buildings={kind: (kind, (6 + 5 * place, 0)) for place, kind in enumerate(built)})
    assert goods.missing_links(scene, "bakery") == missing


def test_a_hungry_colony_with_no_fields_is_not_told_to_build_a_bakery():
    huts = {"hut": ("forager", (5, 0)), "boat": ("fisher", (12, 0))}
    scene = Scene.draw(SHORE, {"bread": 70}, buildings=huts, dials={"food_per_day": 8})
    scene.do(SetSlots("hut", 3), SetSlots("boat", 3))
    scene.run(NIGHTFALL + 300)
    assert alert(scene, "food").remedy == remedies.build(scene, "forager")


def test_someone_who_is_promised_to_one_site_is_not_called_free_for_another():
    scene = yard(2)
    first = scene.place("house", (6, 5), name="first")
    scene.do(SetSlots("first", 2))
    second = scene.place("house", (12, 5))
    assert len(first.expected) == 2 and forecast(scene, second).costs.endswith(
        "would come, but is promised to first too."
    )


@pytest.mark.parametrize(("bread", "told"), [(5, "dawn, if food reaches 6 by supper."), (6, "at dawn.")])
def test_the_promise_of_travellers_allows_for_supper(bread, told):
    scene = yard(1, {"bread": bread}, buildings={"home": ("house", (8, 0))}, arrivals=True)
    assert people.prospect_of_arrivals(scene).endswith(told)
    scene.run(TICKS_PER_DAY)
    assert bool(scene.world.applicants) == (told == "at dawn.")


@pytest.mark.parametrize(("trees", "planted", "warned"), [(3, False, True), (3, True, False), (9, False, False)])
def test_a_woodcutter_is_warned_of_before_its_last_trees_unless_they_are_replanted(trees, planted, warned):
    buildings = {"camp": ("woodcutter", (5, 0))} | ({"nursery": ("forester", (10, 0))} if planted else {})
    picture = "\n".join(["S" + "." * 15, *["." * 16] * 3, ".@.@" + "." * 12, "." * 16, ("T" * trees).ljust(16, ".")])
    scene = Scene.draw(picture, {"log": 4, "bread": 40}, buildings=buildings)
    scene.until(lambda: scene.staff("camp"))
    warning = alert(scene, "timber")
    assert (warning is not None) is warned
    if warned:
        assert warning.title == "camp has 3 trees left" and warning.remedy


def test_nothing_is_advised_that_the_map_has_no_ground_for():
    scene = yard(1)
    assert dead_end(scene, "mine") == "This map has no ore seam."
    assert dead_end(scene, "smithy") == "It needs iron, and this map has no ore seam."
    assert remedies.build(scene, "smithy", "fisher", "house").kind == "house"
    assert not dead_end(yard(1, {"ore": 2}), "smithy")
    assert not dead_end(Scene.draw("S...o\n.....\n.....\n@...."), "smithy")


def test_a_tower_that_waits_for_the_militia_says_so():
    scene = yard(2, {"arms": 1, "bread": 20}, buildings={"tower": ("tower", (8, 0))})
    scene.do(SetMilitia("Ada"))
    scene.run(1)
    why = scene.why(defence.garrison_at(scene, scene.building("tower").id))
    assert why.sentence.endswith("the militia man it from 19:00 before a raid.") and why.remedy is None


def test_a_raids_alert_offers_to_resume_a_paused_tower():
    scene = Scene.draw(WARBAND, {"bread": 20}, buildings={"tower": ("tower", (8, 0))}, barrows=["pink_slime"])
    scene.do(Pause("tower"))
    assert alert(scene, "raid").remedy.label == "Resume tower"


def test_a_promotion_comes_on_the_day_that_was_given():
    scene = Scene.draw(SHORE, {"bread": 99}, buildings={"jetty": ("fisher", (11, 0))}, dials={"fish_days": 0.1})
    scene.run(600)
    pawn = scene.pawn(scene.staff("jetty")[0])
    scene.do(Pin(pawn.name))
    said = people.when_promoted(scene, pawn, "fisher", 1)
    scene.until(lambda: pawn.ranks.get("fisher"), 6 * TICKS_PER_DAY)
    assert said == f"on day {day_of(scene.world.tick)} at this pace"


def test_the_small_hours_are_told_by_their_night():
    assert [moment(tick, 0) for tick in (1300, 1500, 2800, 4300)] == [
        "03:40",
        "tomorrow 07:00",
        "tomorrow night, 04:40",
        "the night of day 3, 05:40",
    ]


def test_a_gate_is_under_attack_only_while_a_monster_is_at_it():
    scene = Scene.draw("...w.........\n@..g.p.......\n...w.........")
    scene.until(lambda: scene.fight_on() or scene.building("Gate 1").blows)
    assert alert(scene, "siege:Gate 1")
    put_at(scene.monster("pink_slime"), (12, 0))
    assert not alert(scene, "siege:Gate 1")


def test_an_empty_yard_names_the_tower_that_has_its_pupil_and_pausing_that_fills_it():
    places = {"school": ("training_yard", (12, 0)), "keep": ("tower", (7, 0))}
    scene = Scene.draw(YARD.replace("@", "s", 1), {"bread": 40}, buildings=places)
    scene.run(100)
    school = defence.garrison_at(scene, scene.building("school").id)
    why = scene.why(school)
    assert "Gil guards keep" in why.sentence and why.remedy.label == "Pause keep"
    scene.do(Pause(why.remedy.building))
    scene.until(lambda: school.assignees, 200)


def test_a_beacon_that_a_wisp_has_drained_says_so_and_blames_no_woodcutter():
    scene = Scene.draw(YARD, {"bread": 40, "log": 90}, buildings={"fire": ("beacon", (8, 0))})
    scene.run(NIGHTFALL + 60)
    scene.spawn("wisp", (12, 1))
    scene.until(lambda: not scene.building("fire").fire.lit, 400)
    assert alert(scene, "fuel").advice.startswith("A wisp has drunk its fuel. There is more in stock")


def test_a_post_of_rank_names_a_pinned_expert_before_one_who_is_needed_more():
    mines = {"pit": ("ember_mine", (5, 0)), "deep": ("deep_mine", (9, 0)), "adit": ("mine", (14, 0))}
    ranks = {"Ada": {"trade": "miner", "rank": 2}, "Bo": {"trade": "miner", "rank": 1}}
    scene = yard(3, {"bread": 40}, buildings=mines, pawns=ranks)
    scene.do(SendPawn("Bo", "adit"))
    scene.run(60)
    assert scene.why(scene.post("deep")).remedy.label == "Unpin Bo"


def test_the_odds_count_a_resumed_tower_before_its_guard_has_walked_there():
    scene = Scene.draw(
        WARBAND.replace("@", "s", 1), {"bread": 20}, buildings={"tower": ("tower", (8, 0))}, barrows=["pink_slime"]
    )
    scene.do(Pause("tower"))
    paused = alert(scene, "raid").advice
    scene.do(Pause("tower", False))
    resumed = alert(scene, "raid").advice
    scene.run(200)
    assert (
        resumed == alert(scene, "raid").advice and resumed.split("strength")[1][:6] != paused.split("strength")[1][:6]
    )


def test_a_sown_field_is_ripe_when_it_said_and_a_farm_that_waits_is_still_worth_a_slot():
    scene = Scene.draw(YARD, {"bread": 90}, buildings={"farm": ("farm", (8, 0))})
    scene.until(lambda: scene.post("farm").obstacle)
    assert forecast(scene, scene.post("farm")).buys == "Another slot would add 12 fields to sow."
    plot = next(each for each in scene.world.plots.values() if each.growth is Growth.CROP)
    hours = int(land.ground_at(scene, plot.cell).removeprefix("A sown field. It is ripe in ").split()[0])
    began = scene.world.tick
    scene.until(lambda: scene.land.growth[plot.cell] == Growth.RIPE_CROP)
    assert abs(scene.world.tick - began - 60 * hours) <= 60


def test_a_want_of_beds_names_the_broken_house_and_offers_its_repair():
    scene = yard(2, buildings={"home": ("house", (8, 0), None, True)})
    found = alert(scene, "beds")
    assert found.advice.startswith("Broken: home.") and found.remedy.label == "Repair home"


def test_a_fallen_warden_who_missed_supper_is_no_famine():
    scene = Scene.draw(YARD.replace("@", "W", 1), {"bread": 200})
    warden = scene.pawn("Warden")
    warden.health, warden.out_until, warden.fed_until = 0, 1000, 0
    scene.run(5)
    assert not any(each.name == "food" for each in alerts(scene))


def test_a_post_of_rank_says_where_its_expert_has_been_borrowed_to():
    scene = yard(1, buildings={"pit": ("ember_mine", (12, 0))}, pawns={"Ada": {"trade": "miner", "rank": 2}})
    site = scene.supplied("house", (5, 6), name="home")
    scene.until(lambda: site.assignees)
    why = scene.why(scene.post("pit"))
    assert "waits for Ada, who was nearest to home" in why.sentence and why.remedy.label == "Pin them here"

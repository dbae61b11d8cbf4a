"""The why-trace, its remedies, and the alerts that are made from it."""

from game.commands.building import DemolishArea, Gather, GatherNearest
from game.commands.colony import Pause, SetStockTarget
from game.commands.debug import AddPawn, Damage, GiveWares, Promote, SetWear, SkipToSeason
from game.commands.defence import Enlist
from game.commands.labour import SendPawn, SetPriority, SetSlots
from game.commands.upkeep import FileOrder
from game.model import events
from game.model.clock import TICKS_PER_DAY
from game.queries import goods, remedies
from game.queries.alerts import Urgency, alerts
from game.queries.remedies import Send
from game.queries.why import why_idle, why_lacking, why_unfilled
from tests.scenes import YARD, Scene, yard

TIMBER = {"the sawmill": ("sawmill", (6, 0)), "the woodcutter": ("woodcutter", (12, 0))}
WOODED = YARD[:-2] + "T\n"


def alert(scene, name):
    return next((each for each in alerts(scene) if each.name.startswith(name)), None)


def test_a_site_is_traced_through_two_workplaces_to_the_root_cause():
    scene = yard(2, {"stone": 9}, buildings=TIMBER)
    why = scene.why(scene.place("bakery", (17, 5), name="Bakery"))
    assert why.sentence == "Bakery waits for planks > the sawmill has no logs > the woodcutter has no trees in range."
    assert [link.place for link in why.links] == [scene.building(name).id for name in ("Bakery", *TIMBER)]
    assert (why.stuck, why.remedy) == (True, remedies.Build("Build a forester", "forester"))


def test_a_wait_on_a_maker_at_work_is_no_stall():
    scene = Scene.draw(WOODED, {"stone": 9}, buildings=TIMBER)
    site = scene.place("bakery", (17, 5))
    scene.run(5)
    why = scene.why(site)
    assert (why.links[-1].text, why.stuck, type(why.remedy)) == (
        "the woodcutter is working on more",
        False,
        remedies.OpenSlot,
    )


def test_what_the_player_chose_is_a_stall_only_for_those_who_miss_the_goods():
    for order, remedy in ((Pause("the sawmill"), remedies.Resume), (SetStockTarget("plank", 0), remedies.RaiseTarget)):
        scene = yard(2, {"stone": 9, "log": 60}, buildings=TIMBER)
        scene.do(order)
        assert not scene.why(scene.post("the sawmill")).stuck and not alert(scene, "stall")
        why = scene.why(scene.place("bakery", (17, 5)))
        assert (why.stuck, type(why.remedy), alert(scene, "stall").remedy) == (True, remedy, why.remedy)


def test_the_trace_goes_on_through_a_maker_that_is_still_a_site():
    scene = yard(2, {"stone": 9})
    bakery, _ = scene.place("bakery", (17, 5)), scene.place("sawmill", (6, 0))
    expected = "Bakery 1 waits for planks > Sawmill 1 waits for logs > nothing in the colony makes logs."
    assert scene.why(bakery).sentence == expected


def test_a_circular_need_ends_in_a_plain_sentence_and_a_way_out():
    scene = Scene.draw(WOODED)
    site = scene.place("woodcutter", (12, 0))
    why = scene.why(site)
    assert why.sentence == "Woodcutter 1 waits for logs > this goes round in a circle: it takes logs to get logs."
    assert why.remedy.label == "Fell trees by hand"


def test_a_workplace_that_stalls_in_six_ways_gives_six_messages_each_with_a_remedy_and_gone_once_mended():
    picture = "\n".join(["." * 9 + "w" + "." * 9] * 8 + ["o" + "." * 8 + "w" + "." * 9])
    scene = Scene.draw(picture, buildings={"deep": ("deep_mine", (1, 0)), "furnace": ("smelter", (5, 0))})
    scene.do(AddPawn((15, 5)))
    (pawn,) = scene.world.pawns.values()
    messages = []

    def stalls(name, words, *cure):
        scene.run(1)
        scene.until(lambda: (why := scene.why(scene.post(name))) and words in why.sentence)
        assert scene.why(scene.post(name)).remedy
        messages.append(scene.why(scene.post(name)).sentence)
        scene.do(*cure)
        scene.until(lambda: not (why := scene.why(scene.post(name))) or words not in why.sentence)

    scene.goods.drop((15, 5), "bread", 50)
    scene.settle()
    stalls("deep", "no route", DemolishArea((9, 5)))
    stalls("deep", "nobody has that rank", Promote(pawn.name, "miner"))
    stalls("furnace", "has no", GiveWares((4, 6), 2))
    stalls("furnace", "every hand holds a post", SetPriority("furnace", 80))
    stalls("deep", "is full of ore", GiveWares((4, 6), 2))
    scene.do(Damage("deep"), GiveWares((4, 6), 4))
    stalls("deep", "is broken", FileOrder("deep", priority=100))
    assert len(set(messages)) == 6


def test_damage_is_told_before_any_other_reason():
    scene = Scene.draw("\n".join([".....w..."] * 5 + [".....w.@."]), buildings={"deep": ("deep_mine", (1, 0))})
    scene.do(Pause("deep"), Damage("deep"))
    assert scene.why(scene.post("deep")).sentence == "deep is broken."


def test_the_trace_goes_on_through_a_broken_maker_and_its_repair():
    scene = Scene.draw(WOODED, {"stone": 9}, buildings=TIMBER)
    scene.do(Damage("the sawmill"), Damage("the woodcutter"))
    site = scene.place("bakery", (17, 5))
    assert scene.why(site).remedy == remedies.Mend("Repair the sawmill", ("the sawmill",))
    scene.do(FileOrder("the sawmill"), FileOrder("the woodcutter"))
    why = scene.why(site)
    assert [link.text for link in why.links] == [
        "Bakery 1 waits for planks",
        "the sawmill is broken",
        "the repair of the sawmill waits for logs",
        "the woodcutter is broken",
        "the repair of the woodcutter waits for logs",
        "this goes round in a circle: it takes logs to get logs",
    ]
    scene.do(GatherNearest(why.remedy.ware, why.remedy.near, why.remedy.count))
    scene.until(lambda: scene.seen(events.Mended))


def test_what_is_broken_or_worn_has_an_alert_until_it_has_an_order():
    scene = yard(2, buildings=TIMBER | {"the beacon": ("beacon", (17, 0))})
    scene.do(Damage("the sawmill"), Damage("the beacon"), SetWear("the woodcutter", 0.7))
    found = [alert(scene, name) for name in ("beacon", "broken", "worn")]
    assert [(each.urgency, each.remedy.label) for each in found] == [
        (Urgency.DANGER, "Repair the beacon"),
        (Urgency.WARNING, "Repair the sawmill"),
        (Urgency.NOTE, "Tune the woodcutter"),
    ]
    scene.do(*(FileOrder(each.remedy.buildings[0]) for each in found))
    assert [bool(alert(scene, name)) for name in ("beacon", "broken", "worn")] == [True, False, False]


def test_a_post_whose_expert_is_under_arms_or_at_lesser_work_says_so():
    places = {"deep": ("deep_mine", (12, 0)), "saw": ("sawmill", (6, 0))}
    scene = yard(1, {"arms": 1, "log": 40, "bread": 9}, buildings=places, pawns={"Ada": {"trade": "miner", "rank": 1}})
    scene.do(SetPriority("saw", 80))
    scene.until(lambda: scene.staff("saw"))
    assert scene.why(scene.post("deep")).remedy == Send("Send them here", "Ada", scene.post("deep").id)
    scene.do(Enlist("Ada"))
    scene.until(lambda: scene.pawn("Ada").weapon)
    assert scene.why(scene.post("deep")).sentence == "deep needs a chief miner, and Ada, who is one, is under arms."


def test_a_maker_that_is_busy_with_its_other_ware_is_traced_to_the_stock_target():
    scene = yard(2, {"iron": 9, "charcoal": 9, "plank": 9, "stone": 9}, buildings={"forge": ("smithy", (6, 0))})
    scene.do(SetStockTarget("tools", 0))
    scene.until(lambda: scene.staff("forge"))
    why = why_lacking(scene, "tools", scene.building("forge"))
    assert (why.sentence, why.remedy.ware) == ("forge has reached the stock target of 0 tools.", "tools")


def test_a_post_that_needs_a_rank_offers_to_send_whoever_is_nearest_to_it():
    mines = {"ember": ("ember_mine", (12, 0)), "pit": ("mine", (6, 0))}
    scene = yard(2, {"bread": 40}, buildings=mines, pawns={"Bo": {"trade": "miner", "rank": 1}})
    scene.until(lambda: scene.staff("pit") == ["Ada"])
    why = scene.why(scene.post("ember"))
    assert why.links[-1].text == "Bo would be one soonest, after 4.0 days of work at pit"
    scene.do(SendPawn(why.remedy.pawn, why.remedy.task))
    assert scene.why(scene.post("ember")).links[-1].text.startswith("Bo will be one after 4.0 days")


def test_a_post_that_needs_a_rank_names_who_is_learning():
    scene = yard(1, {}, buildings={"deep": ("deep_mine", (12, 0)), "pit": ("mine", (6, 0))})
    scene.run(500)
    said = "Ada will be one after 1.5 days of work, on day 3 at this pace"
    assert scene.why(scene.post("deep")).links[-1] == (said, scene.pawn("Ada").id)


def test_an_idle_pawn_points_to_a_slot_a_stall_or_something_to_build():
    scene = yard(4, {"stone": 9})
    di = scene.pawn("Di")
    assert why_idle(scene, di).sentence == "Di is idle > nothing has been ordered."
    scene.place("bakery", (17, 5))
    scene.run(150)
    assert (
        why_idle(scene, di).sentence == "Di is idle > Bakery 1 waits for planks > nothing in the colony makes planks."
    )
    road = scene.place("road", (0, 8), to=(3, 9))
    scene.run(1)
    assert why_idle(scene, di).remedy == remedies.OpenSlot("Open a slot at Road 1", road.id)
    assert why_idle(scene, scene.crew(road)[0]) is None


def test_with_every_log_spent_and_no_woodcutter_an_alert_points_to_the_way_back():
    wood = YARD.replace("..\n", "TT\n")
    scene = Scene.draw(wood, {"bread": 99}, buildings={"fire": ("beacon", (8, 0)), "pit": ("mine", (13, 0))})
    scene.do(SetSlots("pit", 3))
    camp = scene.place("woodcutter", (14, 5), name="camp")
    scene.run(10)
    assert alert(scene, "fuel").remedy.label == alert(scene, "stall").remedy.label == "Fell trees by hand"
    while not camp.finished and scene.clock_runs:
        for remedy in [each.remedy for each in alerts(scene) if isinstance(each.remedy, remedies.GatherByHand)][:1]:
            scene.do(GatherNearest(remedy.ware, remedy.near, remedy.count))
        scene.run(240)
    scene.run(2 * TICKS_PER_DAY)
    assert scene.world.embers == 3 and goods.in_stock(scene, "log") > 6


def test_marks_that_nobody_is_free_for_offer_to_be_hurried():
    scene = Scene.draw(WOODED.replace("@", ".", 3), buildings={"pit": ("mine", (8, 0))})
    wall = scene.place("wall", (15, 5))
    scene.do(Gather((21, 9)))
    scene.run(5)
    why = scene.why(wall)
    assert why.sentence == "Wall 1 waits for logs > nobody is free for the marked trees: every hand holds a post."
    scene.do(SetPriority(why.remedy.task, why.remedy.priority))
    scene.until(lambda: wall.finished)


def test_alerts_grow_more_urgent_and_clear_themselves():
    scene = yard(2, {"log": 13, "bread": 4}, buildings={"fire": ("beacon", (8, 0))})
    scene.run(1)
    assert [(each.name, each.urgency) for each in alerts(scene)] == [
        (name, Urgency.WARNING) for name in ("fuel", "food", "beds")
    ]
    scene.run(2 * TICKS_PER_DAY + 5)
    assert [(each.name, each.urgency) for each in alerts(scene)][:2] == [
        ("fuel", Urgency.DANGER),
        ("food", Urgency.DANGER),
    ]
    assert "tomorrow 06:00" in alert(scene, "food").advice
    scene.do(GiveWares((0, 0), 50))
    scene.run(60)
    assert not alert(scene, "fuel") and not alert(scene, "food")


def test_winter_is_announced_three_days_ahead_with_the_food_that_it_will_take():
    scene = yard(2, {"bread": 19})
    scene.do(SkipToSeason(), SkipToSeason())
    assert not alert(scene, "winter")
    scene.run(TICKS_PER_DAY)
    assert (alert(scene, "winter").title, alert(scene, "winter").urgency) == ("Winter comes in 3 days", Urgency.WARNING)
    assert "take 16 food, and 15 is in stock" in alert(scene, "winter").advice


def test_winters_alert_counts_grain_that_can_be_baked_and_the_beacons_fuel():
    chain = {"mill": ("mill", (5, 0)), "oven": ("bakery", (9, 0)), "fire": ("beacon", (14, 0))}
    scene = yard(2, {"bread": 5, "grain": 10, "log": 60}, buildings=chain)
    scene.do(Pause("mill"), SkipToSeason(), SkipToSeason())
    scene.run(TICKS_PER_DAY)
    winter = alert(scene, "winter")
    assert "1 is in stock. Your grain would make 20 more. The beacon will burn 36 logs or 12" in winter.advice
    assert (winter.urgency, winter.remedy) == (Urgency.NOTE, None)


def test_no_remedy_offers_what_is_already_going_up():
    scene = yard(2, {"log": 9, "plank": 9}, buildings=TIMBER)
    scene.place("forester", (17, 5))
    why = scene.why(scene.post("the woodcutter"))
    assert (why.links[-1].text, why.stuck, why.remedy) == ("Forester 1 is not finished yet", False, None)
    assert alert(scene, "beds").remedy
    scene.place("house", (10, 5))
    assert not alert(scene, "beds").remedy


def test_a_woodcutter_far_from_the_trees_is_told_to_move():
    scene = Scene.draw(WOODED, {"log": 9}, buildings={"axe": ("woodcutter", (5, 0))})
    assert scene.why(scene.post("axe")).remedy == remedies.Build("Build a woodcutter by the trees", "woodcutter")


def test_a_dip_in_food_is_no_warning_until_a_supper_has_shown_the_trend():
    scene = yard(4, {"bread": 22})
    scene.run(10)
    scene.goods.store(next(iter(scene.layout.stores.values())), "bread", -1)
    assert "food" not in [alert.name for alert in alerts(scene)]
    scene = yard(4, {"bread": 28})
    scene.run(TICKS_PER_DAY)
    assert "Food for under 3 days" in [alert.title for alert in alerts(scene)]


def test_food_that_was_only_found_does_not_silence_the_warning():
    scene = yard(4, {"bread": 18})
    scene.run(TICKS_PER_DAY)
    scene.goods.drop((3, 3), "fish", 12)
    scene.run(1)
    assert "Food for under 3 days" in [alert.title for alert in alerts(scene)]


def test_an_open_post_beside_a_held_one_says_why_it_stands_empty():
    scene = yard(2, {"log": 60, "bread": 40}, buildings={"saw": ("sawmill", (6, 0)), "kiln": ("kiln", (12, 0))})
    saw = scene.post("saw")
    scene.until(lambda: saw.cycles and scene.post("kiln").cycles)
    assert why_unfilled(scene, saw) is None
    scene.do(SetSlots(saw.id, 2))
    scene.until(lambda: not saw.obstacle)
    why = why_unfilled(scene, saw)
    assert why.sentence == "A post stands open > nobody is free for saw: every hand holds a post."
    scene.do(SetPriority(why.remedy.task, why.remedy.priority))
    scene.until(lambda: len(saw.assignees) == 2)
    assert why_unfilled(scene, saw) is None

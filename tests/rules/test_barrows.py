"""The raid calendar, the muster, sealing, and relics."""

import pytest

from game.commands.debug import AddPawn, CallRaid, SkipToDusk
from game.commands.defence import Retreat, Seal, SetMuster
from game.commands.fighting import EndTurn, Strike
from game.content.scenario import Goal
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.world import Outcome
from game.queries import goods, people
from game.queries.alerts import alerts
from game.queries.goals import standings
from game.queries.marching import arrival_in_words, ticks_to_arrive
from game.rules.colony.skills import effort_by_hand, effort_in_building
from game.rules.combat.raids import raid_on
from game.rules.routes.walking import ticks_to_walk
from game.rules.upkeep.condition import strength
from tests.caches import reloaded
from tests.fights import at_once
from tests.scenes import Scene, yard

VALE = """
    S.....L...............................X.....X...
    ................................................
    ................................................
    ................................................
    ..W.sa..........................................
    ................................................
    ................................................
    ................................................
    ................................................
    ................................................
"""
VETERANS = {"Gil": {"levels": (3, 3, 3)}, "Hal": {"levels": (3, 3, 3)}}
STOCK = {"emberstone": 2, "bread": 60, "charcoal": 20}


def vale(*barrows, stock=STOCK, **more):
    return Scene.draw(VALE, stock, barrows=barrows or ("pink_slime", "goblin"), pawns=VETERANS, **more)


def sealed(scene, name):
    scene.do(Seal(name))
    scene.until(lambda: scene.fight_on() or not scene.world.sortie)
    return scene


def holding(scene, relic):
    scene.world.relics.append(relic)
    return reloaded(scene)


def test_raids_come_on_the_first_night_and_even_nights_from_the_fourth_with_a_great_one_at_each_seasons_end():
    scene = vale("pink_slime", "vampire_bat")
    raids = [raid for day in range(1, 13) if (raid := raid_on(scene, day))]
    assert [(raid.day, len(raid.kinds), raid.great) for raid in raids] == [
        *((1, 2, False), (4, 4, True), (6, 4, False)),
        *((8, 7, True), (10, 6, False), (12, 10, True)),
    ]
    assert [raid.barrow.name for raid in raids] == ["Barrow 1", "Barrow 2"] * 3


def test_raids_grow_with_the_barrows_sealed_and_never_with_the_colony():
    scene = vale("pink_slime", "vampire_bat")
    before = raid_on(scene, 6).kinds
    scene.do(*(AddPawn((x, 8)) for x in range(20)))
    assert raid_on(scene, 6).kinds == before == ["pink_slime", "vampire_bat"] * 2
    sealed(scene, "Barrow 1")
    assert raid_on(scene, 6).kinds == ["vampire_bat"] * 5


def test_what_the_morning_announces_is_what_comes():
    scene = vale()
    scene.run(1)
    (warning,), (announced,) = [each for each in alerts(scene) if each.name == "raid"], scene.seen(events.RaidAnnounced)
    assert (warning.title, warning.advice[:30]) == ("A raid from the east at 22:00", "2 pink slimes, from Barrow 1. ")
    scene.run(NIGHTFALL)
    assert [monster.kind for monster in scene.world.monsters.values()] == announced.kinds


@pytest.mark.parametrize(
    ("day", "word", "damage", "percent"), [(12, "", 3, 70), (14, "dire ", 4, 80), (22, "dread ", 5, 90)]
)
def test_later_raids_hit_harder_and_are_announced_so(day, word, damage, percent):
    scene = vale("pink_slime", "pink_slime")
    scene.world.tick = (day - 1) * TICKS_PER_DAY + NIGHTFALL - 1
    (warning,) = [each for each in alerts(scene) if each.name == "raid"]
    assert warning.advice.split(" ", 1)[1].startswith(f"{word}pink slimes")
    scene.run(2)
    assert {(stats.damage, stats.hit_percent) for stats in map(scene.stats_of, scene.world.monsters.values())} == {
        (damage, percent)
    }


def test_a_barrow_whose_monster_is_not_due_yet_sends_it_if_it_is_the_only_one():
    assert raid_on(vale("troll", "troll"), 1).kinds == ["troll"]


def test_soldiers_stand_to_from_dusk_at_the_muster_each_on_a_cell_of_their_own():
    scene = vale(buildings={"post": ("brazier", (20, 8))})
    scene.do(SetMuster("post"), SkipToDusk())
    scene.run(NIGHTFALL + 30 - scene.world.tick)
    cells = {pawn.cell for pawn in scene.world.pawns.values()}
    assert len(cells) == 3 and all(abs(x - 20) <= 3 and abs(y - 8) <= 2 for x, y in cells)
    assert people.activity(scene, scene.pawn("Gil")) == "Standing to at post"


def test_in_a_raid_a_settler_takes_the_nearest_roof_and_not_the_way_to_a_far_bed():
    scene = vale(buildings={"home": ("house", (12, 0)), "pit": ("mine", (28, 6))})
    scene.do(AddPawn((29, 9)))
    scene.run(30)
    scene.do(CallRaid())
    scene.run(20)
    assert scene.pawn("Maren").inside == scene.building("pit").id


def test_sealing_takes_an_emberstone_and_its_guardians_lives_and_grants_the_relic():
    scene = sealed(vale(), "Barrow 1")
    assert len(scene.seen(events.Died, kind="pink_slime")) == 8
    assert (scene.world.relics, goods.all_wares(scene)["emberstone"]) == (["resin"], 1)
    assert scene.refuses(Seal("Barrow 1")).reason == "Barrow 1 is already sealed."


@pytest.mark.parametrize(
    ("scene", "name", "told"),
    [
        (lambda: vale(stock={}), "Barrow 1", "It takes 1 emberstone, and there is none in stock."),
        (lambda: vale("barrow_king", "goblin"), "Barrow 1", "Barrow 1 can be sealed only when all the others are."),
        (lambda: Scene.draw("W#X..\n.#...\n.#...\n.#..."), "Barrow 1", "The Warden has no route to Barrow 1."),
        (
            lambda: Scene.draw("@.X..\n.....\n....."),
            "Barrow 1",
            "Only a Warden can seal a barrow, and this hold has none.",
        ),
        (vale, "Barrow 9", "There is no barrow called Barrow 9."),
    ],
)
def test_a_march_that_cannot_be_made_is_refused_with_the_reason(scene, name, told):
    assert scene().refuses(Seal(name)).reason == told


@pytest.mark.parametrize("ticks", [1, 40])
def test_calling_a_march_off_keeps_the_stone(ticks):
    scene = vale()
    scene.do(Seal("Barrow 1"))
    scene.run(ticks)
    scene.do(Retreat())
    scene.until(lambda: goods.stored(scene)["emberstone"] == 2)


def test_if_the_warden_falls_the_march_fails_and_the_guardians_go_back_in():
    scene = vale("troll", "troll")
    scene.do(Seal("Barrow 1"), AddPawn((5, 3)))
    scene.until(lambda: scene.world.encounter)
    while scene.world.encounter:
        scene.apply(EndTurn())
        scene.drain()
    scene.run(1)
    assert scene.seen(events.SortieFailed) and not scene.world.monsters and goods.all_wares(scene)["emberstone"] == 2
    scene.until(lambda: scene.fight_on() or scene.pawn("Warden").health, limit=2 * TICKS_PER_DAY)
    assert scene.pawn("Warden").health == 7


def test_sealing_the_last_barrow_against_its_king_is_victory():
    scene = vale("goblin", "barrow_king", goals=(Goal(text="Seal both", sealed=2),))
    for x in range(8, 12):
        scene.enlist((x, 5), "bow", (3, 3, 3))
    sealed(sealed(scene, "Barrow 1"), "Barrow 2")
    assert scene.seen(events.Died, kind="barrow_king") and scene.world.outcome is Outcome.WON
    assert raid_on(scene, 4) is None


def test_the_relics_of_the_day():
    def measures(scene):
        pawn, fire = scene.world.pawns[yard(1).pawn("Ada").id + 1], scene.layout.building_named["fire"]
        for _ in range(TICKS_PER_DAY):
            scene.step()
        lasting = goods.reach_of(scene, fire), goods.all_wares(scene)["log"], strength(scene, fire), fire.wear
        return (
            *lasting,
            ticks_to_walk(scene, pawn, (0, 8), (10, 8)),
            effort_by_hand(scene, pawn),
            effort_in_building(scene, pawn),
        )

    def changes(relic):
        def scene():
            return yard(1, {"log": 9, "bread": 9}, buildings={"fire": ("brazier", (8, 2))})

        return [(a, b) for a, b in zip(measures(scene()), measures(holding(scene(), relic)), strict=True) if a != b]

    assert changes("lantern") == [(5, 7), (7, 8)]
    assert changes("knuckle") == [(12, 24), (100, 200)]
    assert changes("laces") == [(30, 20)]
    assert changes("crown") == [(100, 125), (100, 125)]
    assert changes("resin") == [(280_000, pytest.approx(257_500, abs=20))]


def test_the_relics_of_the_night():
    def shot(relic):
        scene = at_once("a..tt", seed=1)
        scene.pawn("Gil").health = 1
        scene = holding(scene, relic)
        scene.apply(Strike("Gil", "Troll 1"))
        return [line.text for line in scene.world.crawl]

    assert "The arrow flies on at the troll." in shot("quiver") and "Gil drinks, and heals 1." in shot("chalice")
    assert len(shot("crown")) == 3


def test_the_stone_that_the_warden_sets_out_for_is_not_also_given_to_a_hauler():
    scene = Scene.draw(VALE.replace("sa", "@."), piles=[((8, 6), "emberstone", 1)], barrows=["goblin"])
    scene.do(Seal("Barrow 1"))
    scene.step()
    (pile,) = scene.world.piles
    assert scene.goods.free(pile, "emberstone") == 0


@pytest.mark.parametrize("second_rank", ["..........", "ssssssssss"])
def test_a_march_gets_there_when_the_panel_said_however_long_its_line(second_rank):
    scene = Scene.draw(VALE + second_rank.ljust(48, "."), STOCK, barrows=("pink_slime", "goblin"))
    barrow = next(iter(scene.world.barrows.values()))
    due = scene.world.tick + ticks_to_arrive(scene, barrow)
    scene.do(Seal(barrow.name))
    scene.until(lambda: scene.world.monsters)
    assert abs(scene.world.tick - due) <= 15


def test_a_march_that_night_would_overtake_says_so():
    scene = vale()
    scene.run(NIGHTFALL - 30)
    assert "cannot get there by nightfall" in arrival_in_words(scene, next(iter(scene.world.barrows.values())))


def test_guardians_do_not_stand_behind_one_another():
    scene = vale()
    scene.do(Seal("Barrow 1"))
    scene.until(lambda: scene.world.monsters)
    cells = {each.haunt for each in scene.world.monsters.values()}
    assert len(cells) == 8 and not any((x, y + 1) in cells for x, y in cells)


def test_a_goal_of_seals_says_what_the_stones_wait_for():
    scene = vale(stock={"emberstone": 1}, goals=(Goal(text="Seal", sealed=2),))
    assert standings(scene)[0].outlook.text.startswith("You are 1 emberstone short. Nothing in the colony makes")


def test_fighters_who_muster_at_a_store_stand_on_the_side_of_the_raid():
    scene = vale(buildings={"depot": ("storehouse", (20, 4))})
    scene.do(SetMuster("depot"), SkipToDusk())
    scene.run(NIGHTFALL + 20 - scene.world.tick)
    assert scene.pawn("Warden").cell == (24, 4)


def test_a_settler_who_works_by_the_barrow_is_indoors_before_it_opens_and_one_far_off_works_on():
    rows = ["S" + "." * 44 + "X..", *["." * 48] * 4, "........@" + "." * 30 + "@" + "." * 8, *["." * 48] * 3]
    mines = {"near": ("mine", (37, 0)), "far": ("mine", (8, 0)), "home": ("house", (28, 5))}
    scene = Scene.draw("\n".join(rows), {"bread": 20}, buildings=mines, barrows=["pink_slime"])
    scene.run(NIGHTFALL - 1)
    assert (scene.staff("far"), scene.staff("near")) == (["Ada"], ["Bo"])
    assert scene.pawn("Bo").inside and not scene.pawn("Ada").inside

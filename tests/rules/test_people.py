"""Hunger, beds, traits and newcomers."""

import pytest
from msgspec.structs import replace

from game.commands.colony import TurnAway, Welcome
from game.commands.debug import GiveWares, RemovePawn, SkipToSeason
from game.commands.labour import SendPawn
from game.content.loading import load_content
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.world import Outcome
from game.queries import goods, people
from game.queries.people import Hunger, Rest
from tests.scenes import PLENTY, YARD, Scene, draw_map, yard

HOME = {"home": ("house", (10, 0))}


def eaten(scene, name):
    return sum(event.count for event in scene.seen(events.Ate, pawn=name))


def test_a_pawn_eats_two_units_a_day_at_supper_unless_a_trait_says_otherwise():
    scene = yard(3, {"bread": 20, "fish": 20}, pawns={"Bo": {"traits": ("frugal",)}, "Cy": {"traits": ("glutton",)}})
    scene.run(4 * TICKS_PER_DAY)
    assert [eaten(scene, name) for name in ("Ada", "Bo", "Cy")] == [8, 4, 12]
    assert all(event.tick % TICKS_PER_DAY >= NIGHTFALL for event in scene.seen(events.Ate))
    assert goods.food_in_stock(scene) == 40 - 24


def test_hunger_warns_for_a_day_before_it_harms_and_then_kills():
    scene = yard(1, {})
    ada = scene.pawn("Ada")
    scene.run(TICKS_PER_DAY + 1)
    assert people.hunger_of(scene, ada) is Hunger.HUNGRY
    scene.run(TICKS_PER_DAY - 2)
    assert (people.hunger_of(scene, ada), ada.health) == (Hunger.HUNGRY, 4)
    scene.run(TICKS_PER_DAY)
    assert people.hunger_of(scene, ada) is Hunger.STARVING and ada.health < 4
    scene.run(2 * TICKS_PER_DAY)
    assert (
        scene.world.outcome,
        len(scene.seen(events.Starved)),
        [each.name for each in scene.world.chronicle.deaths],
    ) == (
        Outcome.LOST,
        1,
        ["Ada"],
    )


def test_a_hungry_pawn_frees_the_slot_to_eat_but_a_pinned_one_keeps_it():
    scene = yard(2, PLENTY)
    scene.run(TICKS_PER_DAY)
    roads = [scene.place("road", (2, y), to=(21, y)) for y in (7, 9)]
    scene.do(SendPawn("Ada", roads[0].id))
    scene.run(30)
    scene.do(GiveWares((0, 0), 4))
    scene.until(lambda: len(scene.seen(events.Ate)) == 2)
    assert [event.pawn for event in scene.seen(events.TaskReleased, kind="construction")] == ["Bo"]
    assert all(people.hunger_of(scene, pawn) is Hunger.FED for pawn in scene.world.pawns.values())


def test_scarce_food_is_shared():
    scene = yard(4, {"bread": 4})
    scene.run(TICKS_PER_DAY)
    assert [eaten(scene, name) for name in ("Ada", "Bo", "Cy", "Di")] == [1] * 4


def test_food_is_eaten_from_a_pile_when_there_is_no_store_of_it():
    scene = yard(1, {})
    scene.run(NIGHTFALL)
    scene.goods.drop((15, 8), "fish", 2)
    scene.run(200)
    assert eaten(scene, "Ada") == 2


def test_two_nights_without_a_bed_tire_and_the_beds_go_round():
    scene = yard(4, {"bread": 99}, buildings=HOME)
    rough = []
    for _ in range(2):
        scene.run(TICKS_PER_DAY)
        rough += [pawn.name for pawn in scene.world.pawns.values() if people.rest_of(scene, pawn) is Rest.SLEPT_ROUGH]
    assert len(rough) == len(set(rough)) == 2
    scene = yard(1, {"bread": 99})
    scene.run(2 * TICKS_PER_DAY)
    assert (people.rest_of(scene, scene.pawn("Ada")), people.speed_percent(scene, scene.pawn("Ada"))) == (
        Rest.TIRED,
        80,
    )


def test_a_worker_sleeps_in_the_bed_nearest_the_post():
    scene = yard(
        1, {"bread": 9}, buildings={"near": ("house", (18, 5)), "far": ("house", (5, 0)), "pit": ("mine", (17, 0))}
    )
    scene.run(TICKS_PER_DAY - 10)
    assert scene.pawn("Ada").inside == scene.building("near").id


@pytest.mark.parametrize(
    ("trait", "ratio"), [("handy", 1 / 1.4), ("clumsy", 1 / 0.6), ("diligent", 1 / 1.15), ("stoneborn", 1)]
)
def test_traits_scale_building(trait, ratio):
    scene = yard(1, pawns={"Ada": {"traits": (trait,)}})
    site = scene.supplied("house", (8, 0))
    scene.until(lambda: scene.seen(events.TaskStarted, task=site.id))
    assert scene.until(lambda: site.finished) == pytest.approx(480 * ratio, abs=3)


def test_traits_scale_walking_learning_and_a_trade():
    def shift(*traits):
        scene = yard(1, {}, buildings={"pit": ("mine", (17, 0))}, pawns={"Ada": {"traits": traits}})
        walk = scene.until(lambda: scene.seen(events.TaskStarted))
        return walk, scene.until(lambda: scene.seen(events.Produced)), scene.pawn("Ada").experience["miner"]

    plain = shift()
    assert shift("fleet")[0] < plain[0] < shift("plodder")[0]
    assert shift("stoneborn")[1] < plain[1] < shift("fears_the_dark")[1]
    assert shift("quick_study")[2] == 2 * plain[2]


def hamlet(count=2, stock=None, seed=0, **more):
    scene = yard(
        count, stock or {"bread": 40}, buildings=HOME | more.pop("buildings", {}), seed=seed, arrivals=True, **more
    )
    scene.run(TICKS_PER_DAY)
    return scene


@pytest.mark.parametrize("seed", range(6))
def test_three_travellers_each_have_a_gift_and_a_flaw_and_one_joins(seed):
    scene = hamlet(seed=seed)
    applicants, traits = scene.world.applicants, scene.content.traits
    assert (
        len({each.name for each in applicants})
        == len({each.look for each in applicants})
        == len({each.traits[0] for each in applicants})
        == 3
    )
    assert all([traits[trait].flaw for trait in each.traits] == [False, True] for each in applicants)
    assert all(
        each.traits not in (("frugal", "glutton"), ("handy", "clumsy"), ("fleet", "plodder")) for each in applicants
    )
    scene.refuses(Welcome(3))
    scene.do(Welcome(2))
    newcomer = scene.pawn(applicants[2].name)
    assert (newcomer.traits, newcomer.trade, newcomer.rank) == (
        applicants[2].traits,
        applicants[2].trade,
        applicants[2].rank,
    )
    assert scene.refuses(Welcome(0)).reason == "Nobody is asking to join."


def test_travellers_can_be_turned_away_and_leave_by_nightfall():
    scene = hamlet()
    scene.do(TurnAway())
    scene.run(TICKS_PER_DAY)
    assert scene.world.applicants
    scene.run(NIGHTFALL + 1)
    assert (scene.world.applicants, len(scene.world.pawns)) == ([], 2)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"count": 3}, "free bed"),
        ({"stock": {"bread": 11}}, "food"),
        ({"stock": {"bread": 40, "log": 5}, "buildings": {"fire": ("beacon", (15, 0))}}, "dark"),
    ],
)
def test_nobody_comes_without_a_bed_food_and_light(more, words):
    scene = hamlet(**more)
    assert scene.world.applicants == []
    assert words in people.prospect_of_arrivals(scene)


def test_nobody_comes_in_winter_or_in_free_play():
    scene = hamlet()
    scene.do(SkipToSeason(), SkipToSeason(), SkipToSeason())
    free = yard(2, {"bread": 40}, buildings=HOME)
    for each in (scene, free):
        each.run(TICKS_PER_DAY)
        assert each.world.applicants == []


def test_supper_waits_until_a_raid_is_over():
    scene = Scene.draw("S.....H...#X..\n..........#...\n..........#...\n.......@..#...\n..........#...", {"bread": 9})
    scene.run(TICKS_PER_DAY - 1)
    assert scene.world.monsters and not scene.seen(events.Ate)
    scene.run(60)
    assert people.hunger_of(scene, scene.pawn("Ada")) is Hunger.FED


def test_traits_that_a_mod_copied_with_like_can_go_together():
    plain = load_content()
    copies = {name: replace(plain.traits[name], like=name) for name in ("handy", "glutton")}
    scene = Scene.from_map(draw_map(YARD, {"bread": 40}, buildings=HOME, arrivals=True), replace(plain, traits=copies))
    scene.do(RemovePawn("Cy"), RemovePawn("Di"))
    scene.run(TICKS_PER_DAY)
    assert scene.world.applicants[0].traits == ("handy", "glutton")

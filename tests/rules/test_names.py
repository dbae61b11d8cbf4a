"""What people and buildings are called."""

from itertools import permutations

import pytest

from game.commands.building import Cancel, Demolish, Place
from game.commands.defence import Enlist, Learn, Seal
from game.commands.fighting import Guard
from game.commands.labour import SetPriority
from game.commands.naming import Rename
from game.model import events
from game.rules.combat.blows import sentence
from tests.scenes import Scene, yard

WARDENS = [("Warden", "The Warden", "the Warden"), ("Ida", "Ida", "Ida"), ("de Vere", "de Vere", "de Vere")]


@pytest.mark.parametrize(("name", "opening", "within"), WARDENS)
def test_the_crawl_calls_the_warden_by_name_or_else_by_title(name, opening, within):
    scene = Scene.draw(".pW.")
    scene.do(Rename("Warden", name))
    scene.until(lambda: scene.world.encounter)
    scene.drain()
    scene.do(Guard(name))
    scene.drain()
    told = {line.text for line in scene.seen(events.CrawlLine)}
    assert {f"{opening} stands on guard.", f"The pink slime lunges at {within}."} <= told
    slime, warden = scene.monster("pink_slime"), scene.pawn(name)
    assert sentence(scene, "{target} is stung by {actor}.", slime, warden) == f"{opening} is stung by the pink slime."


@pytest.mark.parametrize(("name", "opening"), [each[:2] for each in WARDENS])
def test_so_do_refusals(name, opening):
    scene = Scene.draw("W.~X..\n..~...\n..~...\n..~...")
    scene.do(Rename("Warden", name))
    assert [scene.refuses(each).reason for each in (Enlist(name), Learn("cleave"), Seal("Barrow 1"))] == [
        f"{opening} fights already.",
        f"{opening} has no level to spend.",
        f"{opening} has no route to Barrow 1.",
    ]


def test_a_settler_who_takes_the_name_does_not_take_the_title():
    scene = Scene.draw("W@")
    scene.do(Rename("Warden", "Ida"), Rename("Ada", "Warden"))
    assert sentence(scene, "{actor} waits.", scene.pawn("Warden")) == "Warden waits."


def houses(scene, count, row=6):
    return [scene.place("house", (6 + 4 * place, row)).target for place in range(count)]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_cancelled_sites_give_their_numbers_back_in_any_order(order):
    scene = yard()
    names = houses(scene, 3)
    scene.do(*(Cancel(names[each]) for each in order))
    assert houses(scene, 3) == names == ["House 1", "House 2", "House 3"]


def test_so_does_a_cancelled_run():
    scene = yard()
    scene.do(Cancel(scene.place("wall", (8, 7), to=(12, 7)).id), Place("wall", (8, 8), to=(9, 8)))
    assert [each.name for each in scene.layout.of_kind["wall"].values()] == ["Wall 1", "Wall 1-2"]


@pytest.mark.parametrize("cancelled_first", [False, True])
def test_the_number_of_a_building_that_has_stood_is_never_given_again(cancelled_first):
    scene = yard(1)
    houses(scene, 2)
    scene.do(Cancel("House 1") if cancelled_first else SetPriority("House 1", 0))
    scene.until(lambda: scene.building("House 2").built)
    scene.do(Demolish("House 2"))
    scene.until(lambda: "House 2" not in scene.layout.building_named)
    if not cancelled_first:
        scene.do(Cancel("House 1"))
    assert houses(scene, 2) == ["House 3", "House 4"]


def test_a_run_keeps_its_name_to_itself_after_its_first_cell_is_built_over():
    scene = yard()
    lone, run = scene.place("wall", (8, 2)), scene.place("wall", (8, 7), to=(12, 7))
    scene.do(Cancel(lone.id), Place("gate", (8, 7)))
    assert run.target == "Wall 2" and "Wall 2" not in scene.layout.building_named
    assert scene.place("wall", (8, 2)).target == "Wall 3"
    for command in (Rename("Ada", "Wall 2"), Place("house", (15, 1), name="Wall 2")):
        assert scene.refuses(command).reason == "The name Wall 2 is taken."

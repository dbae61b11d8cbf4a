"""What people and buildings are called."""

import pytest

from game.commands.defence import Enlist, Learn, Seal
from game.commands.fighting import Guard
from game.commands.naming import Rename
from game.model import events
from game.rules.combat.blows import sentence
from tests.scenes import Scene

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

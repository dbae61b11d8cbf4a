"""However many alerts there are, they keep to a short column, and the one being read stays open."""

import pytest

from game.queries.alerts import Alert, Urgency, alerts
from game.queries.alerts.defence import LAST_CHANCE_TO_ARM
from game.ui import watch
from tests.scenes import Scene
from tests.storage.games import HAMLET


def raising(monkeypatch, player, *troubles):
    found = [Alert(name, urgency, "moon", name.title(), "Do something.") for name, urgency in troubles]
    monkeypatch.setattr(watch, "look_round", lambda *_: iter(found))
    player.wait(1)


def test_a_new_warning_does_not_fold_the_one_that_is_open_but_a_danger_does(player, monkeypatch):
    raid = ("raid", Urgency.WARNING)
    raising(monkeypatch, player, raid)
    raising(monkeypatch, player, ("fuel", Urgency.WARNING), raid)
    assert player.session.watch.unfolded.name == "raid"
    raising(monkeypatch, player, ("fuel", Urgency.DANGER), raid)
    assert player.session.watch.unfolded.name == "fuel"


def test_a_raid_that_is_announced_takes_the_place_of_the_warning_that_is_open(player, monkeypatch):
    ruins, raid = (
        Alert("broken", Urgency.WARNING, "moon", "Ruins", ""),
        next(each for each in alerts(awaiting_slimes()) if each.name == "raid"),
    )
    for found, shown in (([ruins], "broken"), ([ruins, raid], "raid")):
        monkeypatch.setattr(watch, "look_round", lambda *_, found=found: iter(found))
        player.wait(1)
        assert player.session.watch.unfolded.name == shown


def test_a_risky_raid_becomes_a_danger_while_there_is_still_time_to_arm():
    scene = Scene.draw(HAMLET.replace("s", "."), {"arms": 1, "log": 60, "bread": 60}, barrows=["pink_slime"])
    scene.pawn("Warden").health, urgencies = 2, []
    for ticks in (LAST_CHANCE_TO_ARM - 1, 1):
        scene.run(ticks)
        urgencies += [each.urgency for each in alerts(scene) if each.name == "raid"]
    assert urgencies == [Urgency.WARNING, Urgency.DANGER]


def test_the_least_of_many_alerts_share_a_row_and_open_with_a_click(player, monkeypatch):
    raising(monkeypatch, player, *((f"trouble {number}", Urgency.NOTE) for number in range(8)))
    rows = [player.controls[f"alert:trouble {number}"].rect.y for number in range(8)]
    assert len(set(rows)) == 4
    player.click("alert:trouble 6")
    assert player.session.watch.unfolded.name == "trouble 6" and "alert" in player.controls


def awaiting_slimes():
    return Scene.draw("\n".join(["W" + "." * 29, "." * 26 + "X...", *["." * 30] * 4]), barrows=["pink_slime"])


def test_the_warning_of_a_raid_says_that_the_warden_is_hurt():
    scene = awaiting_slimes()
    (warden,), whole = scene.world.pawns.values(), next(each for each in alerts(scene) if each.name == "raid")
    full, warden.health = warden.health, 5
    hurt = next(each for each in alerts(scene) if each.name == "raid")
    assert "health" not in whole.advice and f"the Warden, at 5 health of {full}, and no soldiers" in hurt.advice


@pytest.mark.parametrize(
    ("health", "odds"), [(14, "5 to their 2, so you should hold"), (2, "0 (5 unhurt) to their 2, so someone may fall")]
)
def test_the_warning_of_a_raid_gives_the_odds(health, odds):
    scene = awaiting_slimes()
    next(iter(scene.world.pawns.values())).health = health
    assert odds in next(each for each in alerts(scene) if each.name == "raid").advice


@pytest.mark.parametrize(("urgency", "stays"), [(Urgency.WARNING, False), (Urgency.DANGER, True)])
def test_a_warning_folds_itself_after_a_while_of_play_and_a_danger_does_not(player, monkeypatch, urgency, stays):
    player.session.pace.choose(1)
    raising(monkeypatch, player, ("fuel", urgency))
    player.session.pace.paused = False
    player.wait(watch.SECONDS_UNFOLDED - 2)
    assert "alert" in player.controls
    player.wait(3)
    assert ("alert" in player.controls) is stays
    assert "alert:fuel" in player.controls


@pytest.mark.parametrize("how", ["paused", "pointed at", "opened"])
def test_a_warning_that_is_being_read_stays_open(player, monkeypatch, how):
    raising(monkeypatch, player, ("fuel", Urgency.WARNING))
    player.session.pace.paused = how == "paused"
    if how == "opened":
        player.click("alert:fuel")
    player.hover("alert" if how == "pointed at" else "menu")
    player.wait(watch.SECONDS_UNFOLDED + 1)
    assert "alert" in player.controls


def test_no_other_alert_takes_the_place_of_the_one_under_the_pointer(player, monkeypatch):
    raising(monkeypatch, player, ("beds", Urgency.WARNING))
    player.hover("alert")
    raising(monkeypatch, player, ("fuel", Urgency.DANGER), ("beds", Urgency.WARNING))
    assert player.session.watch.unfolded.name == "beds"
    player.hover("menu")
    assert player.session.watch.unfolded.name == "fuel"

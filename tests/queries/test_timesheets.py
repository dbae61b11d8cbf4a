"""A workplace that makes less than it could names the cause."""

import pytest

from game.commands.colony import Pause, SetStockTarget
from game.commands.labour import SetSlots
from game.model.chronicle import PostTime
from game.model.clock import TICKS_PER_DAY
from game.queries import timesheets, upkeep
from game.queries.forecast import output_a_day
from tests.scenes import Scene, yard

SAW = {"saw": ("sawmill", (4, 0))}
FAR_STORE = "\n".join(["S" + "." * 59, *["." * 60] * 3, "." * 56 + "@..."])


def saw_yard(people=2, logs=60):
    return yard(people, {"log": logs, "bread": 60}, buildings=SAW)


def loss_after_a_day(scene, *commands):
    scene.do(*commands)
    scene.run(TICKS_PER_DAY)
    return timesheets.greatest_loss(timesheets.shares(scene, scene.building("saw")))


@pytest.mark.parametrize(
    ("scene", "commands", "words"),
    [
        (lambda: saw_yard(logs=4), (), "want of logs"),
        (saw_yard, (SetStockTarget("plank", 4),), "the stock target"),
        (saw_yard, (Pause("saw"),), "being paused"),
        (lambda: saw_yard(people=1), (SetSlots("saw", 2),), "an empty post"),
        (
            lambda: Scene.draw(FAR_STORE, {"log": 60, "bread": 9}, buildings={"saw": ("sawmill", (54, 0))}),
            (),
            "carrying",
        ),
    ],
)
def test_the_greatest_loss_is_the_one_that_was_arranged(scene, commands, words):
    loss = loss_after_a_day(scene(), *commands)
    assert loss.words == words and loss.percent >= 40 and loss.advice


@pytest.mark.parametrize("logs", [4, 8, 60])
def test_the_share_of_work_accounts_for_what_was_made(logs):
    scene = saw_yard(logs=logs)
    scene.run(TICKS_PER_DAY - 1)
    saw = scene.building("saw")
    working = next(each for each in timesheets.shares(scene, saw) if each.use is PostTime.WORKING)
    most = output_a_day(scene, scene.post("saw"), [None])[0]
    assert upkeep.recent_output(scene, saw)[1] == pytest.approx(most * working.percent / 100, abs=1)


def test_a_trouble_is_forgotten_two_days_after_it_is_mended():
    scene = saw_yard()
    assert loss_after_a_day(scene, Pause("saw"), SetStockTarget("plank", 99)).use is PostTime.PAUSED
    scene.do(Pause("saw", False))
    scene.run(TICKS_PER_DAY + 60)
    assert PostTime.PAUSED not in [each.use for each in timesheets.shares(scene, scene.building("saw"))]

import pytest

from game.content.loading import load_content
from game.content.paths import shipped_maps
from game.content.scenario import Condition, Goal
from game.content.tiled import load_map
from game.queries.map_warnings import warnings
from game.simulation import Simulation
from tests.scenes import Scene

STOCK = {"log": 20, "bread": 20}
# Whatever stands in the column of question marks parts the colony from the ore, the barrow and the house.
PARTED = """
    S...L...?.X...H...
    ........?.........
    ........?.........
    ........?.........
    W@.T.b.B?..o......
"""


def warned(barrier=".", stock=STOCK, without="", **more):
    picture = PARTED.replace("?", barrier).translate(dict.fromkeys(map(ord, without), "."))
    return warnings(Scene.draw(picture, stock, **more))


@pytest.mark.parametrize("barrier", ".~TBw")
def test_what_takes_only_a_bridge_or_some_clearing_is_in_reach(barrier):
    assert warned(barrier, goals=(Goal(text="Win", sealed=1, reach="House 1", made={"iron": 9}),)) == []


@pytest.mark.parametrize(("barrier", "unlocks"), [("#", {}), ("~", {"bridge": Condition(made={"ore": 1})})])
def test_what_lies_behind_rock_or_behind_water_that_cannot_be_bridged_is_not(barrier, unlocks):
    assert warned(barrier, unlocks=unlocks, piles=[((16, 4), "iron", 1)]) == [
        "Nobody can reach the mouth of Barrow 1, at (11, 3).",
        "Nobody can reach the door of House 1, at (15, 3).",
        "Nobody can reach 1 cell of ore, starting at (11, 4).",
        "Nobody can reach the pile of iron at (16, 4).",
        *["The bridge can never be unlocked: there is no way to make or gather ore."] * len(unlocks),
    ]


@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"without": "T"}, "There is no wood in reach."),
        ({"without": "b"}, "There is no food in reach."),
        ({"without": "B"}, "There is no stone in reach"),
        ({"without": "W@"}, "Nobody lives here."),
        ({"without": "Wo"}, "Nobody can fight the monsters."),
        ({"stock": {"log": 20}}, "There is nothing to eat"),
        ({"stock": {"log": 5, "bread": 9}}, "Beacon 1 has no fuel for its first night. Add a pile of at least 2 char"),
        ({"buildings": {"Stub": ("wall", (15, 3))}}, "The door of House 1, at (15, 3), is blocked."),
    ],
)
def test_each_lack_is_one_warning(changes, warning):
    assert [line[: len(warning)] for line in warned(**changes)] == [warning]


@pytest.mark.parametrize(
    ("goal", "changes", "cause"),
    [
        ({"sealed": 2}, {}, "the map has 1 barrow in reach"),
        ({"sealed": 1}, {"without": "W"}, "only a Warden can seal a barrow, and there is none"),
        ({"sealed": 1}, {"without": "o"}, "the map has 0 emberstones in reach, and no way to get more"),
        ({"made": {"fish": 1}}, {}, "there is no way to make or gather fish"),
        ({"built": {"smithy": 1}}, {"without": "o"}, "no smithy can be built"),
        ({"built": {"beacon": 2}}, {}, "a colony can have only 1 beacon"),
        ({"people": 3}, {}, "the map starts with 2 people, and `arrivals` is false"),
        ({"slain": 1}, {"without": "X"}, "there is no barrow and no monster"),
        ({"levels": 1}, {"without": "o"}, "there is no way to arm and train so many soldiers"),
        ({"reach": "House 1"}, {"barrier": "#", "without": "Xo"}, "nobody can reach House 1"),
        ({"day": 9, "by_day": 5}, {}, "its `day` comes after its `by_day`"),
    ],
)
def test_a_goal_that_the_map_rules_out(goal, changes, cause):
    assert warned(goals=(Goal(text="Win", **goal),), **changes)[0] == f"The goal 'Win' can never be met: {cause}."


def test_a_long_list_is_cut_short():
    lines = warnings(Scene.draw("@@@TbB#@#s#s#s#s#s#s", piles=[((0, 0), "bread", 9)]))
    assert lines[0] == "Di, at (7, 0), is cut off from the others."
    assert lines[5:] == ["And 2 more like that."]


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "crossing")) for name in shipped_maps()]
)
def test_no_shipped_map_has_a_warning(name):
    assert warnings(Simulation.from_map(load_map(shipped_maps()[name], load_content()), load_content())) == []

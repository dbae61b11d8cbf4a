"""The games that the monkey is dropped into. They are small, and each is close to something worth clicking on.

An opening may return the name of a control that chance would seldom find in time.
"""

from functools import cache

from game.commands.debug import AddPawn, GiveWares, LevelUp, SkipToDusk, SpawnMonster
from game.commands.defence import Learn
from game.content.loading import load_content
from game.content.paths import find_map
from game.content.scenario import Goal
from game.content.tiled import load_map
from game.model.clock import NIGHTFALL, TICKS_PER_DAY, TICKS_PER_HOUR
from game.simulation import Simulation
from game.storage.playthrough import Playthrough
from game.ui.list_view import LONG
from game.ui.session import Board
from tests.scenes import draw_map

HOLD = """
    TTT.....................##....
    TT..S.....H....H........##.o..
    T.............................
    ..............................
    ...@.@.@..L.............B.....
    bb............................
    b.......W.....................
    ......s.a.....................
    ..............................
    ..............................
    ..............................
    ..............................
    ....wwwgwww...............X...
    ~~~...........................
    ~~~~.........T.B..............
    ~~~~=.........................
"""
AT_PEACE = HOLD.replace("X", ".")
STOCK = {"log": 60, "plank": 30, "stone": 30, "bread": 60, "arms": 2, "tools": 2, "emberstone": 1}
BUILDINGS = {
    "Sawmill": ("sawmill", (15, 6), 0.7),
    "Kiln": ("kiln", (20, 6), 0.3, True),
    "Carpenter": ("carpenter", (20, 1)),
    "Tower": ("tower", (12, 9)),
    "Yard": ("training_yard", (16, 11)),
    "Brazier": ("brazier", (9, 10)),
}


def _hold(keeper, dice, *commands, until=0, picture=HOLD, stock=STOCK, **scenario):
    game_map = draw_map(picture, stock, buildings=BUILDINGS, barrows=["goblin"], **scenario)
    sim = Simulation.from_map(game_map, keeper.content, dice.randrange(1000))
    for command in commands:
        assert sim.apply(command) is None
    for _ in range(until - sim.world.tick):
        sim.step()
    sim.take_events()
    keeper.play(Playthrough.begin(sim, game_map.art))


def a_day(keeper, dice):
    _hold(keeper, dice, LevelUp(), storms=True, dials={"first_storm_day": 1})


def travellers(keeper, dice):
    _hold(keeper, dice, SkipToDusk(), until=TICKS_PER_DAY + 1, picture=AT_PEACE, arrivals=True)


def a_raid(keeper, dice):
    _hold(keeper, dice, SkipToDusk(), until=NIGHTFALL - 5)


def a_fight(keeper, dice):
    kinds = dice.sample(list(keeper.content.monsters), 3)
    monsters = (SpawnMonster(kind, (6 + place, 9)) for place, kind in enumerate(kinds))
    _hold(keeper, dice, *(LevelUp() for _ in range(3)), *map(Learn, list(keeper.content.abilities)[1:4]), *monsters)


def a_win(keeper, dice):
    _hold(keeper, dice, until=2, goals=(Goal(text="Hold a log", stock={"log": 1}),))


def a_loss(keeper, dice):
    last_ember, dark = {"embers": 1, "dark_hours_per_ember": 1}, NIGHTFALL + TICKS_PER_HOUR
    _hold(keeper, dice, SkipToDusk(), until=dark, picture=AT_PEACE, stock={"bread": 20}, dials=last_ember)


def a_crowd(keeper, dice):
    """Enough for the lists to gain their groups and Find."""
    _hold(keeper, dice, GiveWares((5, 5)), *(AddPawn((4 + place % 8, 8)) for place in range(LONG)))
    keeper.current.session.board = Board.PEOPLE
    return "people:find"


def the_tutorial(keeper, dice):
    keeper.start(_tutorial_map(), dice.randrange(1000))


def the_title(keeper, dice):
    keeper.screens.back_to_first()


@cache
def _tutorial_map():
    return load_map(find_map("firstlight"), load_content())


OPENINGS = (a_day, travellers, a_raid, a_win, a_loss, a_crowd, the_tutorial, *[a_fight, the_title] * 3)

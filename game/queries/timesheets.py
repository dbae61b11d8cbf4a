"""Where a workplace's hours went, yesterday and today, and what would win them back."""

from collections import Counter
from typing import NamedTuple

from game.model.chronicle import PostTime
from game.model.places import Building
from game.rules.game import Game

# A smaller share is no cause of anything.
LEAST_PERCENT = 5
# A shorter record is mostly the first walk to work.
LEAST_TICKS = 150

_WORDS = {
    PostTime.WORKING: ("working", ""),
    PostTime.WALKING: ("walking", "Roads help, and so does a place nearer to the work and the beds."),
    PostTime.CARRYING: ("carrying", "Its workers do their own hauling. A store nearby helps, or someone with no post."),
    PostTime.AWAY: ("time off", "Its workers were eating, hiding or hurt."),
    PostTime.NO_WORKER: ("an empty post", "Its hands were on other work. A higher priority keeps them."),
    PostTime.NO_GOODS: ("want of {inputs}", "Make more, or raise this above whatever else takes them."),
    PostTime.AT_TARGET: ("the stock target", "There was enough. Raise the target to have more."),
    PostTime.FULL: ("a full yard", "Nobody took its goods away. A store nearby helps."),
    PostTime.NOTHING_IN_RANGE: ("bare land", "What it works on had run out, or was still growing back or ripening."),
    PostTime.PAUSED: ("being paused", "It was paused, or marked to be pulled down."),
    PostTime.BROKEN: ("being broken", "The standing order to repair what breaks would shorten that."),
    PostTime.CUT_OFF: ("being cut off", "There was no way to its door."),
}


class Share(NamedTuple):
    use: PostTime
    words: str
    percent: int
    advice: str


def shares(game: Game, workplace: Building) -> list[Share]:
    """The largest first."""
    ticks, work = _ticks(game, workplace), game.kind_of(workplace).work
    taken = dict.fromkeys(ware for recipe in (work.recipes if work else ()) for ware in recipe.inputs)
    inputs = " or ".join(game.content.wares[ware].many for ware in taken) or "goods"
    return [
        Share(use, _WORDS[use][0].format(inputs=inputs), round(100 * count / ticks.total()), _WORDS[use][1])
        for use, count in ticks.most_common()
    ]


def share_at_the_bench(game: Game, workplace: Building) -> float | None:
    """Of the time for which its posts were held."""
    ticks = _ticks(game, workplace)
    held = sum(ticks[use] for use in (PostTime.WORKING, PostTime.WALKING, PostTime.CARRYING, PostTime.AWAY))
    return ticks[PostTime.WORKING] / held if ticks[PostTime.WORKING] >= LEAST_TICKS else None


def _ticks(game: Game, workplace: Building) -> Counter[PostTime]:
    ticks: Counter[PostTime] = Counter()
    for sheets in game.world.chronicle.timesheets.values():
        ticks.update(sheets.get(workplace.id, {}))
    return ticks if ticks.total() >= LEAST_TICKS else Counter()


def greatest_loss(found: list[Share]) -> Share | None:
    return next((each for each in found if each.use is not PostTime.WORKING and each.percent >= LEAST_PERCENT), None)

"""Numbered names, such as Sawmill 2. Each is given once, unless its site is cancelled before it ever stood.

`World.name_numbers` counts for each label, and no name above the count has belonged to a finished building.
"""

from itertools import count

from game.model.places import Building
from game.rules.game import Game


def numbered_name(game: Game, label: str) -> str:
    counts = game.world.name_numbers
    while True:
        counts[label] = counts.get(label, 0) + 1
        if not game.layout.name_is_taken(name := f"{label} {counts[label]}"):
            return name


def name_in_run(game: Game, first: str, place: int) -> str:
    """Wall 2-3 is the third cell of Wall 2."""
    return next(name for number in count(place) if not game.layout.name_is_taken(name := f"{first}-{number}"))


def give_number_back(game: Game, site: Building) -> None:
    """Before a cancelled site is removed. The count can go back only past others that are still sites."""
    label, number = _label_and_number(game, site)
    if 0 < number <= (last := game.world.name_numbers.get(label, 0)):
        later = (game.layout.building_named.get(f"{label} {each}") for each in range(number, last + 1))
        if all(each and not each.built for each in later):
            game.world.name_numbers[label] = number - 1


def spend_number(game: Game, site: Building) -> None:
    """It is finished or built over, and the count may have gone back past it."""
    label, number = _label_and_number(game, site)
    if number > game.world.name_numbers.get(label, number):
        game.world.name_numbers[label] = number


def _label_and_number(game: Game, site: Building) -> tuple[str, int]:
    """0 for a name of another form."""
    label, _, number = site.name.rpartition(" ")
    return label, int(number) if label == game.kind_of(site).label and number.isdecimal() and len(number) < 10 else 0

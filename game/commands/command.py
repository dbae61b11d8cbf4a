"""What every command is, and how commands find what they name."""

import msgspec

from game.content.errors import as_id
from game.model.actors import Monster, Pawn
from game.model.places import Building
from game.model.refusals import Cause, Refusal
from game.model.tasks import AnyTask
from game.model.world import Outcome
from game.rules.game import Game
from game.rules.labour.task_index import Filed

# A building's or site's name, or a task's id.
Target = str | int

MAX_PRIORITY = 10_000


class Command(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    def check(self, game: Game) -> None:
        """Raise a `Refusal`, or do nothing. Never writes."""

    def apply(self, game: Game) -> None:
        """Called only after `check` has passed."""
        raise NotImplementedError


def find_task(game: Game, target: Target) -> AnyTask:
    if isinstance(target, int):
        return game.tasks.unfinished(target)
    name = target.strip()
    building = game.layout.building_named.get(name)
    # A run answers to its name after its first cell is finished.
    runs = (task for task in game.world.tasks.values() if task.target == name and task.effort and not task.parent)
    if task := next(iter(game.tasks.on(building.id) if building else ()), None) or next(runs, None):
        return task
    for task in game.tasks.on((Filed.WORK, find_building(game, name).id)):
        return task
    raise Refusal(Cause.NOT_ALLOWED, f"There is no work under way at {name}.")


def find_building(game: Game, name: str) -> Building:
    if building := game.layout.building_named.get(name.strip()):
        return building
    alike = (each for each in game.layout.building_named if as_id(each) == as_id(name))
    hint = next((f" Did you mean {each}?" for each in alike), "")
    raise Refusal(Cause.UNKNOWN, f"There is no building or site called {name}.{hint}")


def check_priority(value: int) -> None:
    if not 0 <= value <= MAX_PRIORITY:
        raise Refusal(Cause.NOT_ALLOWED, f"A priority runs from 0 to {MAX_PRIORITY:,}, so {value} is none.")


def check_name_is_free(game: Game, name: str) -> None:
    """A run keeps the name of its first cell, even if that has gone."""
    if game.layout.name_is_taken(name) or any(task.target == name for task in game.world.tasks.values()):
        raise Refusal(Cause.NOT_ALLOWED, f"The name {name} is taken.")


def check_playing(game: Game) -> None:
    if game.world.encounter:
        raise Refusal(Cause.OUT_OF_TURN, "Not during a fight.")
    if game.world.outcome is not Outcome.PLAYING:
        raise Refusal(Cause.OUT_OF_TURN, "The game is over.")


def find_pawn(game: Game, name: str) -> Pawn:
    if isinstance(pawn := game.layout.actor_named.get(name.strip()), Pawn):
        return pawn
    raise Refusal(Cause.UNKNOWN, f"There is nobody called {name}.")


def find_monster(game: Game, name: str) -> Monster:
    if isinstance(monster := game.layout.actor_named.get(name.strip()), Monster):
        return monster
    raise Refusal(Cause.UNKNOWN, f"There is no monster called {name}.")

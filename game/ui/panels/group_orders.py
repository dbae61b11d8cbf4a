"""Orders that are given to many at once. Each is the command for one of them, or None if it is so already."""

from game.commands.colony import Pause
from game.commands.command import Command
from game.commands.labour import SetPriority, SetSlots
from game.model.places import Building
from game.model.tasks import AnyTask, Priority


def change_slots(change: int, task: AnyTask) -> Command | None:
    count = task.open_slots + change
    return SetSlots(task.id, count) if 1 <= count <= task.max_workers else None


def set_priority(rung: Priority, task: AnyTask) -> Command | None:
    return None if task.priority == rung else SetPriority(task.id, rung.value)


def set_paused(paused: bool, building: Building) -> Command | None:
    return None if building.paused is paused else Pause(building.name, paused)

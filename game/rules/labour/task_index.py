"""What the task manager keeps beside the tasks, so that nobody has to scan them. All of it is derived."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from game.model.tasks import AnyTask
from game.rules.labour.job import Places
from game.rules.labour.offers import Offers


class TaskIndex:
    def __init__(self) -> None:
        self.offers: defaultdict[int, Offers] = defaultdict(Offers)
        self.places: dict[int, Places] = {}
        self._offered_in: dict[int, list[int]] = {}
        self._by_subject: dict[Hashable, dict[int, AnyTask]] = {}

    def on(self, subject: Hashable) -> list[AnyTask]:
        return list(self._by_subject.get(subject, {}).values())

    def file(self, task: AnyTask, subjects: Iterable[Hashable]) -> None:
        for subject in subjects:
            self._by_subject.setdefault(subject, {})[task.id] = task

    def unfile(self, task: AnyTask, subjects: Iterable[Hashable]) -> None:
        for subject in subjects:
            del self._by_subject[subject][task.id]
            if not self._by_subject[subject]:
                del self._by_subject[subject]

    def offer(self, task: AnyTask, places: Places) -> None:
        """Note where the task can be done, and offer it there while it has a free slot."""
        self.withdraw(task)
        self.places[task.id] = places
        if task.has_free_slot:
            self._offered_in[task.id] = list(places)
            for region, cell in places.items():
                self.offers[region].post(task, cell)

    def withdraw(self, task: AnyTask) -> None:
        self.places.pop(task.id, None)
        for region in self._offered_in.pop(task.id, ()):
            self.offers[region].withdraw(task.id)
            if not self.offers[region]:
                del self.offers[region]

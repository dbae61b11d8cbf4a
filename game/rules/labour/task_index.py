"""What the task manager keeps beside the tasks, so that nobody has to scan them. All of it is derived."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from enum import StrEnum, auto

from game.model.tasks import AnyTask, GarrisonTask, WorkTask
from game.rules.labour.job import Places
from game.rules.labour.offers import Offers


class Filed(StrEnum):
    """Paired with a building's, pile's or ware's id, each is a subject. A bare id or cell finds the job on it."""

    WORK = auto()
    SUPPLY_TO = auto()
    # Those, and the materials of a site or an order.
    CARRY_TO = auto()
    STORE_FROM = auto()
    REQUESTED = auto()
    SITE_WANTS = auto()


class TaskIndex:
    def __init__(self) -> None:
        self.offers: defaultdict[int, Offers] = defaultdict(Offers)
        # Vacant posts that need a rank. Few can fill them, so they stay out of the offers that everyone searches.
        self.ranked_posts: dict[int, WorkTask] = {}
        # Tasks for which a forecast has named someone who has not come yet.
        self.expecting: set[int] = set()
        self.places: dict[int, Places] = {}
        self.barred_from: defaultdict[int, list[int]] = defaultdict(list)
        self._offered_in: dict[int, list[int]] = {}
        self._by_subject: dict[Hashable, dict[int, AnyTask]] = {}

    def on(self, subject: Hashable) -> list[AnyTask]:
        return list(self._by_subject.get(subject, {}).values())

    def has(self, subject: Hashable) -> bool:
        return subject in self._by_subject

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
        if task.expected:
            self.expecting.add(task.id)
        if places and task.has_free_slot and isinstance(task, WorkTask) and task.rank:
            self.ranked_posts[task.id] = task
        elif task.has_free_slot and not isinstance(task, GarrisonTask):
            self._offered_in[task.id] = list(places)
            for region, cell in places.items():
                self.offers[region].post(task, cell)

    def withdraw(self, task: AnyTask) -> None:
        self.places.pop(task.id, None)
        self.expecting.discard(task.id)
        self.ranked_posts.pop(task.id, None)
        for region in self._offered_in.pop(task.id, ()):
            self.offers[region].withdraw(task.id)
            if not self.offers[region]:
                del self.offers[region]

"""A long list that is worked out over several frames, so that no one frame pays for all of it."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")

SUBJECTS_PER_FRAME = 6
SUBJECTS_PER_FRAME_AFTER_AN_INPUT = 30


class Gradual(Generic[T]):
    def __init__(self, subjects: Callable[[], list[int]], describe: Callable[[int], Iterable[T]]) -> None:
        """Subjects are ids, and one may have gone by the time that it is described."""
        self._subjects, self._describe = subjects, describe
        self._finished: list[T] = []
        self._begun: list[T] = []
        self._waiting: list[int] = []
        self._share = 0
        self._key: object = None
        self._inputs: int | None = None

    def get(self, key: object, inputs: int) -> list[T]:
        """The last finished list. The next begins after it if `key` has changed, and at once if `inputs` has."""
        if inputs != self._inputs or (key != self._key and not self._waiting):
            self._begun, self._waiting = [], self._subjects()
            self._share = SUBJECTS_PER_FRAME if inputs == self._inputs else SUBJECTS_PER_FRAME_AFTER_AN_INPUT
            if self._inputs is None:
                self._share = len(self._waiting)
            self._key, self._inputs = key, inputs
        for subject in self._waiting[: self._share]:
            self._begun += self._describe(subject)
        del self._waiting[: self._share]
        if not self._waiting:
            self._finished = self._begun
        return self._finished

"""Most frames fall between two ticks, and can reuse what the frame before them worked out."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Latest(Generic[T]):
    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    def get(self, key: object, make: Callable[[], T]) -> T:
        # The newer of two equal keys is kept: it is likely to come again, and to be known at a glance.
        self._kept = key, self._kept[1] if self._kept and self._kept[0] == key else make()
        return self._kept[1]

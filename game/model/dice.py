"""The game's one random generator. Its whole state is two numbers, so a save keeps it."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

import msgspec

T = TypeVar("T")


class Dice(msgspec.Struct):
    seed: int
    rolls: int = 0

    def below(self, limit: int) -> int:
        self.rolls += 1
        digest = hashlib.blake2b(f"{self.seed}:{self.rolls}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

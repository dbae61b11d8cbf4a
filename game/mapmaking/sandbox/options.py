"""What a player chooses about a sandbox."""

from dataclasses import dataclass

from game.content.errors import BadInputError, known_id
from game.mapmaking.noise import dice_for, pick
from game.mapmaking.sandbox.difficulties import DIFFICULTIES, Difficulty
from game.mapmaking.sandbox.lands import LANDS, Land

SMALLEST, LARGEST = 48, 256


@dataclass(frozen=True)
class Options:
    seed: int = 0
    # Cells along each side.
    size: int = 80
    # With none, the seed picks.
    land: str | None = None
    difficulty: str = "normal"
    peaceful: bool = False

    def __post_init__(self) -> None:
        if not SMALLEST <= self.size <= LARGEST:
            raise BadInputError(f"the size must be from {SMALLEST} to {LARGEST}, not {self.size}")
        if self.land is not None:
            known_id("land", self.land, LANDS)
        known_id("difficulty", self.difficulty, DIFFICULTIES)

    @property
    def chosen_land(self) -> Land:
        return LANDS[known_id("land", self.land or pick(dice_for(self.seed, "land"), list(LANDS)), LANDS)]

    @property
    def chosen_difficulty(self) -> Difficulty:
        return DIFFICULTIES[known_id("difficulty", self.difficulty, DIFFICULTIES)]

    @property
    def described(self) -> str:
        parts = [f"seed {self.seed}", f"size {self.size}", self.chosen_land.label, self.chosen_difficulty.label]
        return ", ".join(parts + ["peaceful"] * self.peaceful).lower()

    @property
    def land_seed(self) -> str:
        """The difficulty is no part of it, so that the same land can be played again at another."""
        return f"{self.seed} {self.size} {self.chosen_land.label}"

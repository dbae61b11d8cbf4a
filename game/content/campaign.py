"""The campaign's scenarios, in order. Listing them loads no map."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.content.fields import Definition
from game.content.loading import load_content
from game.content.paths import ASSETS, SHIPPED_MAPS
from game.content.scenario import Scenario, read_scenario
from game.content.toml_files import read_entries

PICTURE_SIZE = (224, 126)


class _Entry(Definition, frozen=True):
    question: str


class Stage(NamedTuple):
    question: str
    scenario: Scenario

    @property
    def name(self) -> str:
        return self.scenario.name

    @property
    def picture(self) -> Path:
        return ASSETS / "pictures" / "campaign" / f"{self.name}.png"


@cache
def campaign() -> tuple[Stage, ...]:
    return tuple(
        Stage(entry.question, read_scenario(SHIPPED_MAPS / f"{name}.toml", load_content()))
        for name, entry in read_entries(ASSETS / "data" / "campaign.toml", _Entry).items()
    )


def stage_of(scenario: Scenario) -> Stage | None:
    """The title tells it from a player's own scenario whose file has the same name."""
    return next(
        (each for each in campaign() if (each.name, each.scenario.title) == (scenario.name, scenario.title)), None
    )


def stage_after(stage: Stage) -> Stage | None:
    return next(iter(campaign()[campaign().index(stage) + 1 :]), None)

"""The named numbers that a scenario, or a debug command, may change. Their defaults are in assets/data/dials.toml."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, inspect

from game.content.errors import BadInputError, known_id
from game.content.fields import Percent, Share

# Wear is counted in millionths.
FULL_WEAR = 1_000_000

Days = Annotated[float, Meta(ge=0.01, le=1000)]
WholeDays = Annotated[int, Meta(ge=1, le=1000)]
Wear = Annotated[float, Meta(ge=0, le=1)]


class Dials(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """docs/dials.md says what each one means."""

    season_days: WholeDays
    food_per_day: Annotated[float, Meta(ge=0.01, le=8)]
    hunger_warning_days: Days
    starving_hours: Annotated[int, Meta(ge=1, le=1000)]
    starving_work_percent: Percent
    rough_nights_to_tire: WholeDays
    tired_work_percent: Percent
    arrival_food_days: Annotated[int, Meta(ge=0, le=1000)]
    embers: Annotated[int, Meta(ge=1, le=9)]
    dark_hours_per_ember: Annotated[int, Meta(ge=1, le=8)]
    winter_fuel_percent: Percent
    firelight_hit_penalty: Share
    firelight_damage: Annotated[int, Meta(ge=0, le=10)]
    rest_heals: Annotated[int, Meta(ge=0, le=100)]
    lesson_minutes: Annotated[int, Meta(ge=1, le=10_000)]
    lesson_food: Annotated[int, Meta(ge=0, le=4)]
    stump_days: Days
    sapling_days: Days
    berry_days: Days
    crop_days: Days
    fish_days: Days
    stubble_days: Days

    tuned_threshold: Wear
    worn_threshold: Wear
    tuned_efficiency: Annotated[float, Meta(ge=1, le=3)]
    worn_efficiency: Annotated[float, Meta(ge=0.05, le=1)]
    new_wear: Wear
    wear_per_day: Wear
    wear_per_work_day: Wear
    tuned_wear_percent: Share
    wear_per_hit: Wear
    wear_per_shot: Wear
    minutes_per_blow: Annotated[int, Meta(ge=1, le=1440)]

    first_storm_day: WholeDays
    storm_every_days: WholeDays
    storm_warning_hours: Annotated[int, Meta(ge=1, le=12)]
    storm_hours: Annotated[int, Meta(ge=1, le=12)]
    storm_wear: Wear
    storm_gust_percent: Annotated[int, Meta(ge=0, le=300)]
    lightning_percent: Share

    tuning_minutes: Annotated[int, Meta(ge=1, le=10_000)]
    tuning_minutes_per_wear: Annotated[int, Meta(ge=0, le=10_000)]
    repair_work_percent: Percent
    repair_cost_percent: Share
    repaired_wear: Wear
    overhaul_work_percent: Percent
    overhaul_cost_percent: Share
    overhauled_wear: Wear

    @cached_property
    def tuned_at(self) -> int:
        return as_wear(self.tuned_threshold)

    @cached_property
    def worn_at(self) -> int:
        return as_wear(self.worn_threshold)


class Range(NamedTuple):
    least: float
    most: float
    whole: bool

    def __str__(self) -> str:
        return f"a {'whole ' * self.whole}number from {self.least:g} to {self.most:,g}"


def as_wear(part: float) -> int:
    return round(part * FULL_WEAR)


@cache
def dial_ranges() -> dict[str, Range]:
    shape, ranges = inspect.type_info(Dials), {}
    assert isinstance(shape, inspect.StructType)
    for field in shape.fields:
        kind = field.type
        assert isinstance(kind, inspect.IntType | inspect.FloatType)
        assert kind.ge is not None and kind.le is not None
        ranges[field.name] = Range(kind.ge, kind.le, whole=isinstance(kind, inspect.IntType))
    return ranges


def turned(dials: Dials, changes: Mapping[str, object]) -> Dials:
    """All of the changes are judged together, so that both thresholds can move past where the other was."""
    fields = msgspec.structs.asdict(dials)
    given = {known_id("dial", name, fields): value for name, value in changes.items()}
    for field in (each for each in msgspec.structs.fields(Dials) if each.name in given):
        try:
            fields[field.name] = msgspec.convert(given[field.name], field.type, strict=False)
        except msgspec.ValidationError as error:
            wanted = dial_ranges()[field.name]
            raise BadInputError(f"{field.name} must be {wanted}, not {_shown(given[field.name])}") from error
    result = Dials(**fields)
    if result.tuned_at < result.worn_at:
        return result
    tuned, worn = result.tuned_threshold, result.worn_threshold
    if "tuned_threshold" in given:
        raise BadInputError(f"tuned_threshold must be from 0 to below worn_threshold ({worn:g}), not {tuned:g}")
    raise BadInputError(f"worn_threshold must be from above tuned_threshold ({tuned:g}) to 1, not {worn:g}")


def _shown(value: object) -> str:
    return f"{value:g}" if isinstance(value, float) else repr(value)

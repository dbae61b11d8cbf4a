"""A city of wards, each of a hundred people who feed, fuel and house themselves."""

import os
from dataclasses import replace
from pathlib import Path

from game.commands.colony import SetStockTarget
from game.commands.command import Command
from game.commands.upkeep import SetStandingOrder
from game.content.loading import load_content
from game.content.tmx_cells import MAX_SIDE
from game.mapmaking.tmx import MapObject, write_tmx
from game.model.upkeep import StandingOrder
from game.rules.economy.needs import MAX_STOCK_TARGET
from tools.art.sheet import ASSETS
from tools.maps.city_ground import CityGround
from tools.maps.city_lots import Lot, Lots
from tools.maps.city_people import names, people_of
from tools.maps.city_plan import CITY, TOWN, CityPlan
from tools.maps.sketching import MAPS, barrow

# In each of a ward's two storehouses.
STOCK = {"bread": 200, "fish": 50, "grain": 80, "flour": 20, "log": 40, "plank": 20, "stone": 20, "charcoal": 8}
PILED_UP = ("log", "plank", "stone", "charcoal", "ore", "iron", "tools", "arms", "grain", "flour")
PEACE = 'title = "A city at peace"\narrivals = false\n\n'


def write_city(folder: Path, wards: int, size: int, *, raids: bool = False) -> Path:
    """Up to 4 wards fit a size of 128, and up to 10 one of 256. On a larger map they stand alike, in its middle.

    Without `raids` it has no barrows, soldiers, newcomers or goals. With them it is played by the shipped scenario.
    """
    country = CITY if raids or wards > len(TOWN.seats) else TOWN
    if not 1 <= wards <= len(country.seats):
        raise ValueError(f"a city has 1 to {len(country.seats)} wards, not {wards}")
    # Foresters plant on even cells, so the margin must be even too.
    if size not in range(country.side, MAX_SIDE + 1, 4):
        raise ValueError(f"its size must be a multiple of 4 from {country.side} to {MAX_SIDE}, not {size}")
    content, plan = load_content(), CityPlan(country, wards, haunted=raids)
    ground = CityGround(plan, size)
    lots = Lots(plan, ground, content)
    lots.build(guarded=raids)
    objects, unused_names = [barrow(monster, name, cell) for name, monster, cell in plan.haunts], names(content)
    for ward in lots.of_ward.values():
        objects += [thing for lot in ward for thing in _standing_on(lot)]
        objects += people_of(ward, content, unused_names, guarded=raids)
    objects = [replace(thing, cell=ground.on_map(thing.cell)) for thing in objects]

    folder.mkdir(parents=True, exist_ok=True)
    path, tilesets = folder / "city.tmx", Path(os.path.relpath(ASSETS / "tilesets", folder.resolve())).as_posix()
    # Either way the land is as rich: a hundred could not live off so little of it otherwise.
    scenario = (MAPS / "city.toml").read_text(encoding="utf-8")
    path.with_suffix(".toml").write_bytes(
        (scenario if raids else PEACE + scenario[scenario.index("[dials]") :]).encode()
    )
    write_tmx(path, ground.finish(lots.built, lots.doors), objects, {"scenario": "city.toml"}, tilesets)
    return path


def full_employment() -> list[Command]:
    """Orders that keep a city at work. Without them, each chain but food's stops for good at its stock target."""
    return [*map(SetStandingOrder, StandingOrder), *(SetStockTarget(ware, MAX_STOCK_TARGET) for ware in PILED_UP)]


def _standing_on(lot: Lot) -> list[MapObject]:
    cell, size = lot.area[:2], lot.area[2:]
    # Staggered, or every workshop would be worn on the same day.
    wear = f"{0.15 + (cell[0] * 7 + cell[1] * 3) % 30 / 100:.2f}"
    things = [MapObject("building", lot.name, cell, size, {"kind": lot.kind, "facing": lot.facing.value, "wear": wear})]
    for ware, count in STOCK.items() if lot.kind == "storehouse" else ():
        things.append(MapObject("pile", "", cell, properties={"ware": ware, "count": count}))
    return things


if __name__ == "__main__":
    write_city(MAPS, len(CITY.seats), CITY.side, raids=True)

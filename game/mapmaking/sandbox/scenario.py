"""Who and what a sandbox begins with, and the text of its scenario."""

import json
from collections.abc import Mapping

from game.content.grid import Area, Cell
from game.content.loading import load_content
from game.mapmaking.noise import dice_for
from game.mapmaking.sandbox.layout import Layout
from game.mapmaking.tmx import MapObject

# The valley's six, so that no seed deals a hopeless hand. Each stands so far from the cell before the beacon.
SETTLERS = (
    ("stoneborn", (-8, 0)),
    ("woodwise", (-5, 1)),
    ("green_thumb", (-3, -1)),
    ("hearthwise, stubborn", (-2, 3)),
    ("quick_study", (4, -1)),
    ("woodwise, fears_the_dark", (6, 2)),
)
WINDS = ("north-west", "north", "north-east", "west", "", "east", "south-west", "south", "south-east")
NUMBERS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven"}
UNLOCKS = "[unlocks]\ndeep_mine = { built = { mine = 1 } }\nember_mine = { built = { deep_mine = 1 } }"


def objects_of(layout: Layout) -> list[MapObject]:
    town, options = layout.town, layout.options
    x, y = town.heart
    # Neighbours in the list never share a look.
    names = load_content().colony.names
    first = int(dice_for(options.seed, "names").integers(len(names) - len(SETTLERS) + 1))
    return [
        _covering(town.hall, "building", "Ember Hall", kind="hall"),
        _covering(town.beacon, "building", "Great Beacon", kind="beacon"),
        *(_covering(each.mound, "barrow", each.haunt.name, monster=each.haunt.monster) for each in layout.barrows),
        MapObject("warden", "Warden", (x + 2, y + 1)),
        *(
            MapObject("pawn", name, (x + across, y + down), properties={"traits": traits})
            for name, (traits, (across, down)) in zip(names[first:], SETTLERS, strict=False)
        ),
        *(
            MapObject("pile", f"hall {ware}", cell, properties={"ware": ware, "count": count})
            for cell, (ware, count) in zip(town.hall.cells()[6:], options.chosen_difficulty.stock.items(), strict=False)
        ),
    ]


def scenario_text(layout: Layout) -> str:
    options = layout.options
    land, difficulty = options.chosen_land, options.chosen_difficulty
    head = {"title": f"{land.label} {options.seed}", "briefing": _briefing(layout)}
    tables = [
        f"# Generated with {options.described}.\n{_lines(head)}",
        *(f'[[goals]]\ntext = "{text}"\n{condition}' for text, condition in _goals(layout).items()),
        UNLOCKS,
        *([f"[raids]\n{_lines(difficulty.raids)}"] if difficulty.raids and layout.barrows else []),
        *([f"[dials]\n{_lines(difficulty.dials)}"] if difficulty.dials else []),
    ]
    return "\n\n".join(tables) + "\n"


def _covering(area: Area, kind_of_object: str, name: str, **properties: str) -> MapObject:
    return MapObject(kind_of_object, name, (area.x, area.y), (area.width, area.height), properties)


def _briefing(layout: Layout) -> str:
    berries, water, ore = (
        _bearing(layout.town.heart, area.centre) for area in (layout.berries, layout.landing, layout.seam)
    )
    task = (
        f"{NUMBERS[len(layout.barrows)].title()} barrows lie in the wilds, and their raids grow. "
        "Seal them all with emberstone, which lies under the ore."
        if layout.barrows
        else "No barrow troubles this land. Raise a town in it, and dig the emberstone that lies under the ore."
    )
    return (
        f"Six settlers and their Warden have lit a beacon in new country. {layout.options.chosen_land.about}\n\n"
        f"There are berries to the {berries}, fish to the {water} and ore to the {ore}. "
        "Keep the beacon fed: with its last ember the hold is lost.\n\n"
        f"{task} Only a master miner can dig it, so start one early."
    )


def _goals(layout: Layout) -> dict[str, str]:
    first = {"Make 6 iron": "made = { iron = 6 }", "Dig the first emberstone": "made = { emberstone = 1 }"}
    if count := len(layout.barrows):
        return first | {f"Seal all {NUMBERS[count]} barrows": f"sealed = {count}"}
    people = layout.options.chosen_difficulty.people
    loaves = people * 4
    return first | {
        f"Grow to {people} people, with {loaves} bread in store": f"people = {people}\nstock = {{ bread = {loaves} }}"
    }


def _bearing(start: Cell, end: Cell) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    column = (across > 0) - (across < 0) if abs(across) * 2 > abs(down) else 0
    row = (down > 0) - (down < 0) if abs(down) * 2 > abs(across) else 0
    return WINDS[(row + 1) * 3 + column + 1]


def _lines(table: Mapping[str, object]) -> str:
    """JSON writes these strings, numbers and lists as TOML does."""
    return "\n".join(f"{key} = {json.dumps(value)}" for key, value in table.items())

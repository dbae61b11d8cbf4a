"""A data entry with no sprite stops the start, rather than the game when it first comes into view."""

import re
from collections.abc import Iterator

from game.content.definitions import Content, Passage
from game.content.errors import BadInputError, unknown
from game.content.grid import Facing
from game.content.loading import data_file
from game.ui.draw.actors import ARMED_MOTIONS
from game.ui.draw.atlas import shipped_atlas
from game.ui.draw.sprites import optional_sprite
from game.ui.on_show import showing

ONE_PICTURE_WILL_DO = ("buildings", "wares", "monsters", "abilities", "relics")


def check_sprites(content: Content) -> None:
    with showing(mods := tuple(content.mods)):
        for file, entry, names in _needed(content):
            if missing := next((name for name in names if not optional_sprite(name)), None):
                cause = _lacking(missing, entry if mods and file in ONE_PICTURE_WILL_DO else None)
                raise BadInputError(f"{data_file(mods, file)}: [{entry}]: {cause}")


def _lacking(name: str, entry: str | None) -> str:
    if motion := re.fullmatch(r"warden\.south\.(.*)\.0", name):
        known = {each.split(".")[2] for each in shipped_atlas().sprites if each.startswith("warden.south.")}
        return unknown("motion", motion[1], known)
    way_out = f"; add the picture sprites/{entry}.png, or make it `like` an entry that has one" if entry else ""
    return f"no sheet has the sprite '{name}'{way_out}"


def _needed(content: Content) -> Iterator[tuple[str, str, list[str]]]:
    looks = ["warden", *(f"settler{number}" for number in range(content.colony.looks))]

    def motion(name: str) -> list[str]:
        return [f"{look}.{facing}.{name}.0" for look in looks for facing in Facing]

    yield "colony", "looks", [f"{look}.{part}" for look in looks for part in ("portrait", "sleep", "down")]
    for name, kind in content.buildings.items():
        forms = [f"{name}.{form}" for form in (range(16) if kind.dragged else Facing)]
        staged = [name] if kind.dragged or optional_sprite(f"{name}.stage0") else forms
        plots = [f"{each}.stage{stage}" for each in staged for stage in (0, 1)]
        forms += [f"{form}.open" for form in forms if kind.passage is Passage.PAWNS]
        work = [each for recipe in kind.work.recipes for each in motion(recipe.motion)] if kind.work else []
        yield "buildings", name, [f"icon.{name}", *forms, *plots, *work]
    for name in content.wares:
        yield "wares", name, [f"ware.{name}", f"load.{name}", *(f"pile.{name}.{size}" for size in range(3))]
    for name in content.monsters:
        yield "monsters", name, [f"{name}.{part}" for part in ("idle.0", "strike.0", "down", "portrait")]
    for name in content.weapons:
        armed = [f"{look}.{name}" for look in looks[1:]]
        frames = [f"{each}.{facing}.{motion}.0" for each in armed for facing in Facing for motion in ARMED_MOTIONS]
        yield "weapons", name, [f"icon.{name}", *(f"{each}.portrait" for each in armed), *frames]
    for file, entries in (("abilities", content.abilities), ("relics", content.relics)):
        yield from ((file, name, [f"icon.{name}"]) for name in entries)
    for feature, gatherable in content.gatherables.items():
        yield "gathering", feature.name.lower(), [f"mark.{gatherable.motion}", *motion(gatherable.motion)]

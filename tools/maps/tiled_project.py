"""The game's classes and their properties, as Tiled 1.8 (object types) and later (the project's classes) want them."""

import json
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.content.definitions import Content
from game.content.grid import Facing, Feature, Terrain
from game.content.map_objects import CLASSES, SOLDIER
from game.content.warfare import AXES
from game.storage.own_maps import STARTER_PROJECT

OBJECT_TYPES = "objecttypes.xml"
COLORS = {
    "pawn": "#4fa4e8", "warden": "#ffd447", "building": "#c98f4e",
    "pile": "#e8dcc0", "monster": "#c4363f", "barrow": "#9a5fc9",
}  # fmt: skip
TYPE_NAMES = {str: "string", int: "int", float: "float", bool: "bool"}

Value = str | int | float | bool


class Member(NamedTuple):
    """Tiled does not save a default, so each must be the game's own, or empty where the game has none."""

    value: Value = ""
    choices: str = ""

    def attributes(self, name: str) -> dict[str, str]:
        chosen = {"propertytype": self.choices} if self.choices else {}
        return {"name": name, "type": TYPE_NAMES[type(self.value)], **chosen}

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else json.dumps(self.value)


def choices(content: Content) -> dict[str, list[str]]:
    """Tiled shows an empty default as the first choice, so lists that can be left empty begin with a blank."""
    return {
        "building kind": ["", *content.buildings],
        "monster kind": ["", *content.monsters],
        "ware": ["", *content.wares],
        "facing": list(Facing),
        "trade": ["", *content.trades, SOLDIER],
        "traits": list(content.traits),
        "weapon": list(content.weapons),
        "terrain": [each.name.lower() for each in Terrain],
        "feature": [each.name.lower() for each in Feature if each],
    }


def classes(content: Content) -> dict[str, dict[str, Member]]:
    person = {"trade": Member("", "trade"), "rank": Member(0), "traits": Member("", "traits")}
    soldier = {"weapon": Member(next(iter(content.weapons)), "weapon"), **dict.fromkeys(AXES, Member(0))}
    members = {
        "pawn": person | soldier,
        "warden": person,
        "building": {
            "kind": Member("", "building kind"),
            "facing": Member(Facing.SOUTH.value, "facing"),
            "wear": Member(float(content.dials.new_wear)),
            "damaged": Member(False),
        },
        "pile": {"ware": Member("", "ware"), "count": Member(0)},
        "monster": {"kind": Member("", "monster kind")},
        "barrow": {"monster": Member("", "monster kind"), "strength": Member(1.0)},
    }
    return {name: members[name] for name in CLASSES}


def add_properties(parent: ET.Element, members: Mapping[str, Member]) -> None:
    if members:
        properties = ET.SubElement(parent, "properties")
        for name, member in members.items():
            ET.SubElement(properties, "property", member.attributes(name), value=member.text)


def write_xml(path: Path, root: ET.Element) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def write(folder: Path, content: Content) -> None:
    _write_object_types(folder / OBJECT_TYPES, content)
    enums: list[dict[str, object]] = [
        {"type": "enum", "name": name, "storageType": "string", "values": values, "valuesAsFlags": name == "traits"}
        for name, values in choices(content).items()
    ]
    types = [*enums, *(_class(name, members) for name, members in classes(content).items())]
    project = {
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [{"id": number, **each} for number, each in enumerate(types, 1)],
    }
    (folder / STARTER_PROJECT).write_bytes(json.dumps(project, indent=1).encode() + b"\n")


def _class(name: str, members: Mapping[str, Member]) -> dict[str, object]:
    rows = [
        {"name": key, "type": TYPE_NAMES[type(value)], "value": value} | ({"propertyType": chosen} if chosen else {})
        for key, (value, chosen) in members.items()
    ]
    return {"type": "class", "name": name, "color": COLORS[name], "useAs": ["object", "tile"], "members": rows}


def _write_object_types(path: Path, content: Content) -> None:
    root = ET.Element("objecttypes")
    for name, members in classes(content).items():
        element = ET.SubElement(root, "objecttype", name=name, color=COLORS[name])
        for key, member in members.items():
            ET.SubElement(element, "property", member.attributes(key), default=member.text)
    write_xml(path, root)

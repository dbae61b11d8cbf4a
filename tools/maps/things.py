"""A tileset of everything that can stand on a map. Each tile fills its footprint, and brings its class and kind."""

import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from game.content.definitions import BARROW_SIDE, BuildingKind, Content
from game.content.map_objects import SOLDIER
from game.mapmaking.tile_kinds import TILE
from game.ui.draw.sprites import sprite
from tools.maps.tiled_project import COLORS, Value, add_properties, classes, write_xml

NAME = "things"
PILE_COUNT = 20
PLATE_ALPHA = 90


class Thing(NamedTuple):
    name: str
    class_name: str
    sprite: str
    properties: dict[str, Value]
    cells: tuple[int, int] = (1, 1)


def things(content: Content) -> Iterator[Thing]:
    yield Thing("warden", "warden", "warden.south.idle.0", {})
    yield Thing("pawn", "pawn", "settler0.south.idle.0", {})
    # What every map needs comes first, in sight.
    yield from (_building(name, kind) for name, kind in content.buildings.items() if kind.permanent)
    yield Thing("barrow", "barrow", "barrow", {}, (BARROW_SIDE, BARROW_SIDE))
    for weapon in content.weapons:
        yield Thing(weapon, "pawn", f"settler1.{weapon}.south.idle.0", {"trade": SOLDIER, "weapon": weapon})
    for ware in content.wares:
        yield Thing(ware, "pile", f"ware.{ware}", {"ware": ware, "count": PILE_COUNT})
    for monster in content.monsters:
        yield Thing(monster, "monster", f"{monster}.idle.0", {"kind": monster})
    yield from (_building(name, kind) for name, kind in content.buildings.items() if not kind.permanent)


def _building(name: str, kind: BuildingKind) -> Thing:
    return Thing(name, "building", f"{name}.{10 if kind.dragged else 'south'}", {"kind": name}, kind.size)


def write(folder: Path, content: Content) -> None:
    listed, members = list(things(content)), classes(content)
    width, height = (str(TILE * max(each.cells[axis] for each in listed)) for axis in (0, 1))
    root = ET.Element("tileset", version="1.8", tiledversion="1.8.2", name=NAME, tilewidth=width, tileheight=height)
    root.attrib |= {"tilecount": str(len(listed)), "columns": "0", "objectalignment": "topleft"}
    ET.SubElement(ET.SubElement(root, "properties"), "property", name="objects_only", type="bool", value="true")
    (folder / NAME).mkdir(exist_ok=True)
    for number, thing in enumerate(listed):
        tile = ET.SubElement(root, "tile", id=str(number), type=thing.class_name)
        own = members[thing.class_name]
        add_properties(tile, {key: own[key]._replace(value=value) for key, value in thing.properties.items()})
        image, source = _picture(thing), f"{NAME}/{thing.class_name}-{thing.name}.png"
        pygame.image.save(image, folder / source)
        ET.SubElement(tile, "image", width=str(image.width), height=str(image.height), source=source)
    write_xml(folder / f"{NAME}.tsx", root)


def _picture(thing: Thing) -> pygame.Surface:
    plate = pygame.Surface((thing.cells[0] * TILE, thing.cells[1] * TILE), pygame.SRCALPHA)
    color = pygame.Color(COLORS[thing.class_name])
    plate.fill((color.r, color.g, color.b, PLATE_ALPHA))
    pygame.draw.rect(plate, color, plate.get_rect(), 1)
    image = sprite(thing.sprite).image
    if not plate.get_rect().contains(image.get_rect()):
        image = pygame.transform.scale(image, image.get_rect().fit(plate.get_rect()).size)
    plate.blit(image, image.get_rect(center=plate.get_rect().center))
    return plate

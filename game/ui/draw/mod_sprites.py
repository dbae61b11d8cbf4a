"""Adds the pictures of mods to the game's: single pictures, sheets, and what an entry borrows with `like`."""

import difflib
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from pygame import Surface

from game.content.definitions import BuildingKind, Content, WareKind
from game.content.errors import BadInputError
from game.content.grid import Facing
from game.content.loading import data_file, modded_content
from game.content.mods import Mods
from game.content.warfare import Entry, MonsterKind, Weapon
from game.ui.draw import one_picture
from game.ui.draw.atlas import MAX_SPRITE_SIDE, Atlas, Sprite, read_picture, shipped_atlas

T = TypeVar("T")
_RUN_VARIANT = re.compile(r".+\.\d+\.v\d+")


class _Thing(NamedTuple):
    name: str
    entry: Entry
    peers: Mapping[str, Entry]


@cache
def modded_atlas(mods: Mods) -> Atlas:
    """Kept for good, so that a game in play never depends on a mod's files again."""
    if not mods:
        return shipped_atlas()
    before, content = modded_atlas(mods[:-1]), modded_content(mods)
    atlas = Atlas(dict(before.sprites), dict(before.points))
    indexes, pictures = mods[-1].files("sprites", ".toml"), mods[-1].files("sprites", ".png")
    singles = {name: path for name, path in pictures.items() if name not in indexes}
    things = list(_things(content))
    for thing in things:
        if thing.name in singles:
            _redraw(atlas, thing, _single(singles[thing.name]), content)
    for name, index in indexes.items():
        if name not in pictures:
            raise BadInputError(f"{index}: it is the index of a sheet, but there is no {index.stem}.png beside it")
        atlas.add_sheet(index, pictures[name])
    for thing in things:
        _borrow(atlas, thing, content)
    names = {thing.name for thing in things}
    for name, path in singles.items():
        if name not in names:
            atlas.sprites[name] = _in_place_of(atlas, name, path, names)
    _drop_outdated_variants(atlas, before)
    return atlas


def _drop_outdated_variants(atlas: Atlas, before: Atlas) -> None:
    """Or a repainted piece of road would show in only a few of its cells."""
    for name in [each for each in atlas.sprites if _RUN_VARIANT.fullmatch(each)]:
        piece = name.rpartition(".")[0]
        repainted = atlas.sprites.get(piece) is not before.sprites.get(piece)
        if repainted and atlas.sprites[name] is before.sprites.get(name):
            del atlas.sprites[name]


def _things(content: Content) -> Iterator[_Thing]:
    tables = content.wares, content.buildings, content.monsters, content.weapons, content.abilities, content.relics
    for table in tables:
        yield from (_Thing(name, entry, table) for name, entry in table.items())


def _stems(name: str, entry: Entry, content: Content) -> tuple[str, ...]:
    """How the names of its sprites begin. The first is the one that it is known by."""
    match entry:
        case WareKind():
            stems = [f"{use}.{name}" for use in ("ware", "load", "pile")]
        case BuildingKind():
            forms = [*(range(16) if entry.dragged else Facing), *(f"stage{number}" for number in range(10))]
            stems = [*(f"{name}.{form}" for form in forms), f"icon.{name}"]
        case MonsterKind():
            stems = [f"{name}.{part}" for part in ("idle", "strike", "laden", "down", "portrait")]
        case Weapon():
            stems = [*(f"settler{look}.{name}" for look in range(content.colony.looks)), f"icon.{name}"]
        case _:
            stems = [f"icon.{name}"]
    return tuple(f"{stem}." for stem in stems)


def _under(table: dict[str, T], stems: tuple[str, ...]) -> dict[str, T]:
    return {name: each for name, each in table.items() if f"{name}.".startswith(stems)}


def _single(path: Path) -> Surface:
    picture = read_picture(path)
    if max(picture.size) > MAX_SPRITE_SIDE:
        size = f"{picture.width}x{picture.height} pixels, and the limit is {MAX_SPRITE_SIDE} on a side"
        raise BadInputError(f"{path}: it is too large for one sprite: {size}. A sheet needs its index beside it")
    return picture


def _redraw(atlas: Atlas, thing: _Thing, picture: Surface, content: Content) -> None:
    """What it had before goes, or the old windows would glow on the new walls."""
    name, entry, _ = thing
    stems = () if isinstance(entry, Weapon) else _stems(name, entry, content)
    for table in (atlas.sprites, atlas.points):
        for old in [each for each in table if f"{each}.".startswith(stems)]:
            del table[old]
    match entry:
        case WareKind():
            atlas.sprites.update(one_picture.ware_sprites(name, picture))
        case BuildingKind():
            atlas.sprites.update(one_picture.building_sprites(name, entry, picture))
        case MonsterKind():
            atlas.sprites.update(one_picture.monster_sprites(name, picture))
        case _:
            atlas.sprites.update(one_picture.icon_sprites(name, picture))


def _borrow(atlas: Atlas, thing: _Thing, content: Content) -> None:
    name, entry, peers = thing
    if entry.like is None or _under(atlas.sprites, (stems := _stems(name, entry, content))[:1]):
        return
    model = peers[entry.like]
    if len({(each.size, each.dragged) for each in (entry, model) if isinstance(each, BuildingKind)}) > 1:
        cause = f"the pictures of {entry.like} do not fit its shape; add the picture sprites/{name}.png"
        raise BadInputError(f"{data_file(tuple(content.mods), 'buildings')}: [{name}]: {cause}")
    renaming = dict(zip(_stems(entry.like, model, content), stems, strict=True))
    _copy(atlas.sprites, renaming)
    _copy(atlas.points, renaming)


def _copy(table: dict[str, T], renaming: dict[str, str]) -> None:
    for name, each in _under(table, tuple(renaming)).items():
        stem = next(stem for stem in renaming if f"{name}.".startswith(stem))
        table.setdefault(f"{name}.".replace(stem, renaming[stem], 1).removesuffix("."), each)


def _in_place_of(atlas: Atlas, name: str, path: Path, entries: set[str]) -> Sprite:
    """The middle of its lower edge is where the old one's was."""
    if (old := atlas.sprites.get(name)) is None:
        near = difflib.get_close_matches(name, entries | atlas.sprites.keys(), n=1, cutoff=0.75)
        hint = f"did you mean '{near[0]}'?" if near else "a sheet needs its index beside it"
        raise BadInputError(f"{path}: no entry or sprite is called '{name}'; {hint}")
    picture, (x, y) = _single(path), old.anchor
    return Sprite(picture, (x + (picture.width - old.image.width) // 2, y + picture.height - old.image.height))

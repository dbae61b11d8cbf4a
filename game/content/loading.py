"""Reads assets/data, with any mods laid over it, and checks that the files agree with each other."""

import difflib
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, partial, reduce
from pathlib import Path
from typing import TypeVar

from game.content import definitions as kinds
from game.content import warfare
from game.content.definitions import Content
from game.content.dials import Dials, turned
from game.content.errors import BadInputError, blaming, known_id, unknown
from game.content.fields import Amounts
from game.content.grid import Feature
from game.content.map_objects import MAX_RANK
from game.content.mods import Mods
from game.content.patching import RECORDS, Table, patched
from game.content.paths import ASSETS
from game.content.toml_files import convert, read_toml

T = TypeVar("T")

DATA = ASSETS / "data"
FILES = ("wares", "buildings", "gathering", "ranks", "traits", "monsters", "weapons", "abilities", "relics", *RECORDS)
GATHERED_FEATURES = (Feature.TREE, Feature.BOULDER, Feature.BERRIES)


@cache
def load_content(folder: Path = DATA) -> Content:
    """The game with no mods."""
    return _checked(_read_files(folder), lambda file: folder / f"{file}.toml")


@cache
def modded_content(mods: Mods) -> Content:
    """Each mod must be sound on top of those before it, so that an error is always laid at the right door."""
    if not mods:
        return load_content()
    modded_content(mods[:-1])
    content = _checked(reduce(patched, mods, _read_files(DATA)), partial(data_file, mods))
    content.mods.extend(mods)
    return content


def data_file(mods: Mods, file: str) -> Path:
    """What to blame for a wrong entry."""
    return mods[-1].files("data", ".toml").get(file, mods[-1].folder) if mods else DATA / f"{file}.toml"


@cache
def _read_files(folder: Path) -> dict[str, Table]:
    return {file: read_toml(folder / f"{file}.toml", Table) for file in FILES}


def _checked(files: dict[str, Table], path_of: Callable[[str], Path]) -> Content:
    def record(file: str, shape: type[T]) -> T:
        with blaming(path_of(file)):
            return convert(files[file], shape)

    def entries(file: str, shape: type[T]) -> dict[str, T]:
        found, path = dict[str, T](), path_of(file)
        for name, table in files[file].items():
            with blaming(f"{path}: [{name}]"):
                found[name] = _entry(name, table, shape, found)
        return found

    def check(file: str, entries: Mapping[str, T], check_entry: Callable[[Content, str, T], None]) -> None:
        path = path_of(file)
        for name, entry in entries.items():
            with blaming(f"{path}: [{name}]"):
                check_entry(content, name, entry)

    features = {feature.name.lower(): feature for feature in GATHERED_FEATURES}
    gatherables = entries("gathering", kinds.Gatherable)
    with blaming(path_of("gathering")):
        by_feature = {features[known_id("feature", name, features)]: kind for name, kind in gatherables.items()}
    content = Content(
        wares=entries("wares", kinds.WareKind),
        buildings=entries("buildings", kinds.BuildingKind),
        gatherables=by_feature,
        ranks=entries("ranks", kinds.Rank),
        traits=entries("traits", kinds.Trait),
        monsters=entries("monsters", warfare.MonsterKind),
        weapons=entries("weapons", warfare.Weapon),
        abilities=entries("abilities", warfare.Ability),
        relics=entries("relics", warfare.Relic),
        colony=record("colony", kinds.Colony),
        dials=record("dials", Dials),
    )
    # Ranks come first: nothing may follow a `becomes` chain until it is known to end.
    check("ranks", content.ranks, _check_chain)
    check("ranks", content.ranks, _check_rank)
    check("buildings", content.buildings, _check_building)
    check("gathering", gatherables, lambda _, __, kind: _all_known("ware", [kind.ware], content.wares))
    check("traits", content.traits, lambda _, __, trait: _all_known("trade", trait.trade_percent, content.trades))
    check("monsters", content.monsters, _check_monster)
    with blaming(f"{path_of('colony')}: [raids]"):
        _all_known("monster", content.colony.raids.monsters, content.monsters)
    check("weapons", content.weapons, lambda _, __, weapon: _check_lines(weapon.attack_line))
    with blaming(path_of("colony")):
        _all_known("ware", [content.colony.arms, content.colony.seal], content.wares)
    with blaming(path_of("dials")):
        turned(content.dials, {})
    return content


def _entry(name: str, table: object, shape: type[T], earlier: Collection[str]) -> T:
    """A change to a misspelt entry looks like a new one that lacks most of its keys."""
    try:
        return convert(table, shape)
    except BadInputError as error:
        if "missing required" in str(error) and (near := difflib.get_close_matches(name, earlier, n=1, cutoff=0.75)):
            raise BadInputError(f"{error}; or did you mean to change '{near[0]}'?") from error
        raise


def _all_known(what: str, names: Iterable[str | None], known: Collection[str]) -> None:
    for name in names:
        if name is not None and name not in known:
            raise BadInputError(unknown(what, name, known))


def _check_amounts(content: Content, key: str, amounts: Amounts) -> None:
    with blaming(key):
        _all_known("ware", amounts, content.wares)
        for ware, count in amounts.items():
            if count < 1:
                raise BadInputError(f"{ware} must be 1 or more, not {count}")


def _loop_from(name: str, leads_to: Mapping[str, str | None]) -> str | None:
    """The chain in words, if it never ends."""
    chain = [name]
    while following := leads_to.get(chain[-1]):
        if following in chain:
            return " > ".join([*chain, following])
        chain.append(following)
    return None


def _check_chain(content: Content, name: str, rank: kinds.Rank) -> None:
    _all_known("rank", [rank.becomes], content.ranks)
    if loop := _loop_from(name, {each: other.becomes for each, other in content.ranks.items()}):
        raise BadInputError(f"its `becomes` chain loops: {loop}")


def _check_rank(content: Content, name: str, rank: kinds.Rank) -> None:
    if (rank.becomes is None) != (rank.after_days is None):
        raise BadInputError("`becomes` and `after_days` go together")
    if name in content.rungs and content.rungs[name].rank > MAX_RANK:
        raise BadInputError(f"a trade has {MAX_RANK + 1} ranks at most")
    if len(lower := [each for each, other in content.ranks.items() if other.becomes == name]) > 1:
        raise BadInputError(f"a rank belongs to one trade, but both {lower[0]} and {lower[1]} become it")


def _check_building(content: Content, name: str, kind: kinds.BuildingKind) -> None:
    _check_amounts(content, "cost", kind.cost)
    _check_amounts(content, "fuel", kind.fuel)
    _check_amounts(content, "overhauls", kind.overhauls)
    _all_known("building", (*kind.joins, *kind.replaces), content.buildings)
    _check_amounts(content, "heals", kind.heals)
    if sum(map(bool, (kind.store, kind.work, kind.fuel, kind.garrison))) > 1:
        raise BadInputError("it can have only one of `store`, `work`, `fuel` and `garrison`")
    if bool(kind.work or kind.fuel or kind.garrison or kind.passage is kinds.Passage.PAWNS) != bool(kind.pool):
        raise BadInputError("a workplace, fire, garrison or gate wears and needs a `pool`, and nothing else has one")
    if (kind.store or kind.work or kind.garrison or kind.beds) and (kind.dragged or not kind.entrance):
        raise BadInputError("a store, workplace, garrison or home needs an `entrance`, and cannot be `dragged`")
    if kind.beacon and not kind.fuel:
        raise BadInputError("a beacon needs `fuel`")
    if kind.dragged and (kind.size != (1, 1) or kind.limit):
        raise BadInputError("a dragged kind is 1x1, and has no `limit`")
    if kind.work:
        _all_known("rank", [kind.work.worker], content.ranks)
        for recipe in kind.work.recipes:
            _check_recipe(content, kind.work, recipe)


def _check_recipe(content: Content, work: kinds.Workplace, recipe: kinds.Recipe) -> None:
    _check_amounts(content, "inputs", recipe.inputs)
    _check_amounts(content, "outputs", recipe.outputs)
    if both := next((ware for ware in recipe.inputs if ware in work.outputs), None):
        raise BadInputError(f"{both} cannot be both an input and an output")
    if recipe.outing and not work.range:
        raise BadInputError("a recipe with an `outing` needs a `range`")
    if recipe.outing and len(recipe.outputs) > 1:
        raise BadInputError("a recipe with an `outing` brings back one ware at most")
    if not recipe.outing and not recipe.outputs:
        raise BadInputError("a recipe needs `outputs` or an `outing`")


def _check_monster(content: Content, name: str, kind: warfare.MonsterKind) -> None:
    _all_known("monster", [kind.splits_into, kind.summons, *kind.sends, *kind.guarded_by], content.monsters)
    _all_known("relic", [kind.relic], content.relics)
    if loop := _loop_from(name, {each: other.splits_into for each, other in content.monsters.items()}):
        raise BadInputError(f"it would split for ever: {loop}")
    _check_lines(kind.attack_line, kind.death_line)


def _check_lines(*lines: str) -> None:
    for line in lines:
        try:
            line.format(actor="", target="")
        except (LookupError, ValueError, AttributeError) as error:
            raise BadInputError(f"'{line}' can hold only {{actor}} and {{target}}") from error

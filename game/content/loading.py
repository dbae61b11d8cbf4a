"""Reads assets/data, and checks that its files agree with each other."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.content import definitions as kinds
from game.content import warfare
from game.content.definitions import Content
from game.content.dials import Dials, turned
from game.content.errors import BadInputError, blaming, known_id, unknown
from game.content.fields import Amounts
from game.content.grid import Feature
from game.content.paths import ASSETS
from game.content.toml_files import read_entries, read_toml

T = TypeVar("T")

GATHERED_FEATURES = (Feature.TREE, Feature.BOULDER, Feature.BERRIES)


@cache
def load_content(folder: Path = ASSETS / "data") -> Content:
    features = {feature.name.lower(): feature for feature in GATHERED_FEATURES}
    gatherables = read_entries(folder / "gathering.toml", kinds.Gatherable)
    with blaming(folder / "gathering.toml"):
        by_feature = {features[known_id("feature", name, features)]: kind for name, kind in gatherables.items()}
    content = Content(
        wares=read_entries(folder / "wares.toml", kinds.WareKind),
        buildings=read_entries(folder / "buildings.toml", kinds.BuildingKind),
        gatherables=by_feature,
        ranks=read_entries(folder / "ranks.toml", kinds.Rank),
        traits=read_entries(folder / "traits.toml", kinds.Trait),
        monsters=read_entries(folder / "monsters.toml", warfare.MonsterKind),
        weapons=read_entries(folder / "weapons.toml", warfare.Weapon),
        abilities=read_entries(folder / "abilities.toml", warfare.Ability),
        relics=read_entries(folder / "relics.toml", warfare.Relic),
        colony=read_toml(folder / "colony.toml", kinds.Colony),
        dials=read_toml(folder / "dials.toml", Dials),
    )

    def check(file: str, entries: Mapping[str, T], check_entry: Callable[[Content, str, T], None]) -> None:
        for name, entry in entries.items():
            with blaming(f"{folder / file}: [{name}]"):
                check_entry(content, name, entry)

    # Ranks come first: nothing may follow a `becomes` chain until it is known to end.
    check("ranks.toml", content.ranks, _check_chain)
    check("ranks.toml", content.ranks, _check_rank)
    check("buildings.toml", content.buildings, _check_building)
    check("gathering.toml", gatherables, lambda _, __, kind: _all_known("ware", [kind.ware], content.wares))
    check("traits.toml", content.traits, lambda _, __, trait: _all_known("trade", trait.trade_percent, content.trades))
    check("monsters.toml", content.monsters, _check_monster)
    with blaming(f"{folder / 'colony.toml'}: [raids]"):
        _all_known("monster", content.colony.raids.monsters, content.monsters)
    check("weapons.toml", content.weapons, lambda _, __, weapon: _check_lines(weapon.attack_line))
    with blaming(folder / "colony.toml"):
        _all_known("ware", [content.colony.arms, content.colony.seal], content.wares)
    with blaming(folder / "dials.toml"):
        turned(content.dials, {})
    return content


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


def _check_chain(content: Content, name: str, rank: kinds.Rank) -> None:
    _all_known("rank", [rank.becomes], content.ranks)
    chain = [name]
    while chain[-1] in content.ranks and (following := content.ranks[chain[-1]].becomes):
        if following in chain:
            raise BadInputError(f"its `becomes` chain loops: {' > '.join([*chain, following])}")
        chain.append(following)


def _check_rank(content: Content, name: str, rank: kinds.Rank) -> None:
    if (rank.becomes is None) != (rank.after_days is None):
        raise BadInputError("`becomes` and `after_days` go together")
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
    _all_known("monster", [kind.splits_into, kind.summons, *kind.sends], content.monsters)
    _all_known("relic", [kind.relic], content.relics)
    _check_lines(kind.attack_line, kind.death_line)


def _check_lines(*lines: str) -> None:
    for line in lines:
        try:
            line.format(actor="", target="")
        except (LookupError, ValueError, AttributeError) as error:
            raise BadInputError(f"'{line}' can hold only {{actor}} and {{target}}") from error

"""How badly more of each ware is wanted."""

from game.bot.outlook import Outlook
from game.content.seasons import Season
from game.queries import goods

DIRE, FOR_A_SITE, FOR_A_GOAL, IN_RESERVE = 3.0, 1.6, 1.3, 0.7
DAYS_OF_FOOD, NIGHTS_OF_FUEL = 4, 4
# Of a winter's food, the part that is laid in beforehand.
LAID_IN = 0.6
SPARE_MATERIALS, SPARE_INPUTS, SPARE_SALVES = 10, 10, 3

Urgency = dict[str, float]


def urgency_of_wares(outlook: Outlook) -> Urgency:
    """A workshop's passes to its inputs, as far as those are short."""
    urgency = {ware: _own_urgency(outlook, ware) for ware in outlook.content.wares}
    kinds = [kind for name, kind in outlook.content.buildings.items() if outlook.standing(name)]
    recipes = [recipe for kind in kinds if kind.work for recipe in kind.work.recipes if recipe.inputs]
    # Each pass carries it at least one step down the longest chain.
    for _ in recipes:
        for recipe in recipes:
            wanted = max(urgency[ware] for ware in recipe.outputs)
            for ware in recipe.inputs:
                lack = 1 - (max(0, outlook.spare(ware)) / _buffer(outlook, ware)) ** 2
                urgency[ware] = max(urgency[ware], 0.97 * wanted * lack)
    return urgency


def _buffer(outlook: Outlook, ware: str) -> int:
    """Crops come in all at once, and take days to follow."""
    return SPARE_INPUTS * (4 if any(len(work.round) > 1 for work in outlook.makers(ware).values()) else 1)


def _own_urgency(outlook: Outlook, ware: str) -> float:
    content, kind, claims = outlook.content, outlook.content.wares[ware], [0.0]
    if kind.food:
        for_winter = LAID_IN * outlook.lean_days * (outlook.world.season is not Season.WINTER)
        claims.append(_shortage(outlook.days_of_food, DAYS_OF_FOOD + for_winter))
    if outlook.beacon and ware in outlook.nightly_fuel:
        claims.append(_shortage(goods.nights_of_fuel(outlook.sim, outlook.beacon) - 0.3, NIGHTS_OF_FUEL))
    if outlook.asked_for[ware] and outlook.spare(ware) < 0:
        claims.append(FOR_A_SITE)
    if kind.patches:
        claims.append(IN_RESERVE * (1 - max(0, outlook.spare(ware)) / (2 * SPARE_MATERIALS)) + 0.2)
    if ware == content.colony.arms and outlook.lacks_arms:
        claims.append(FOR_A_SITE)
    if any(ware in content.buildings[each].heals for each in content.infirmaries):
        claims.append(IN_RESERVE * (outlook.stock[ware] < SPARE_SALVES))
    return max(*claims, FOR_A_GOAL * (ware in outlook.for_goals))


def _shortage(days: float, wanted: float) -> float:
    return DIRE if days < 1 else max(0.1, 0.9 + 2.2 * (1 - days / wanted))

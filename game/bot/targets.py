"""Sets the stock targets at which workplaces stop."""

from collections.abc import Iterator

from game.bot.outlook import Outlook
from game.bot.urgency import FOR_A_GOAL, Urgency
from game.commands.colony import SetStockTarget
from game.commands.command import Command
from game.queries import goods


def set_targets(outlook: Outlook, urgency: Urgency, for_practice: tuple[str, ...]) -> Iterator[Command]:
    """Raised for what is wanted in bulk, and lowered for what is dear, so that no iron is forged for nothing."""
    for ware, kind in outlook.content.wares.items():
        usual = kind.target + kind.target_per_head * len(outlook.world.pawns)
        recipes = (recipe for work in outlook.makers(ware).values() for recipe in work.recipes)
        forged = any(len(recipe.inputs) > 1 for recipe in recipes) and not kind.food
        wanted = None
        if (ware in for_practice or urgency[ware] >= FOR_A_GOAL / 2) and outlook.stock[ware] >= usual - 4:
            wanted = 10 * (outlook.stock[ware] // 10 + 3)
        elif forged and urgency[ware] == 0:
            wanted = 0
        target = goods.target_for(outlook.sim, ware)
        if wanted != (None if target.is_default else target.count_wanted):
            yield SetStockTarget(ware, wanted)

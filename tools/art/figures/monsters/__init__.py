"""Everything on the monsters sheet: the monsters, and the effects of a fight."""

from tools.art.figures import effects
from tools.art.figures.monsters import barrow_king, bat, goblin, marks, skeleton_archer, slimes, troll, wisp
from tools.art.figures.pixels import Pixels


def sprites() -> dict[str, Pixels]:
    drawn: dict[str, Pixels] = {}
    for module in (bat, slimes, effects, goblin, skeleton_archer, troll, wisp, barrow_king, marks):
        drawn |= module.sprites()
    return drawn

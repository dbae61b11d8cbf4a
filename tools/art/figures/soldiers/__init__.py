"""Every settler as a spearman and as an archer."""

from dataclasses import replace

from tools.art.figures import bodies
from tools.art.figures.bodies import EAST, NECK_HEIGHT, NORTH
from tools.art.figures.looks import LOOKS, WARDEN
from tools.art.figures.people import FACINGS
from tools.art.figures.pixels import Pixels, numbered
from tools.art.figures.portraits import SIZE
from tools.art.figures.soldiers import archery, hatless, spear_drill, uniforms
from tools.art.figures.soldiers.stances import Stance, legs
from tools.art.figures.soldiers.uniforms import Uniform
from tools.art.sheet import Point

TROOPS = {"spear": (uniforms.SPEARMAN, spear_drill.ACTIONS), "bow": (uniforms.ARCHER, archery.ACTIONS)}


def sprites() -> dict[str, Pixels]:
    drawn: dict[str, Pixels] = {}
    for name, look in LOOKS.items():
        if look is WARDEN:
            continue
        for weapon, (uniform, actions) in TROOPS.items():
            slots = replace(look, sleeves=uniform.sleeves, trousers=uniform.trousers).slots
            for facing, view in FACINGS.items():
                head = hatless.head(look.head, view) + uniform.hats[view]
                for action, animation in actions.items():
                    frames = [_figure(head, uniform, view, stance).swapped(slots) for stance in animation[view]]
                    if facing == "west":
                        frames = [frame.mirrored() for frame in frames]
                    drawn |= numbered(f"{name}.{weapon}.{facing}.{action}", frames)
            bust = uniform.shoulders + hatless.face(look.head) + uniform.portrait_hat
            drawn[f"{name}.{weapon}.portrait"] = bust.swapped(slots).moved(1, 1).outlined().framed(SIZE, SIZE)
    return drawn


def _figure(head: Pixels, uniform: Uniform, view: int, stance: Stance) -> Pixels:
    head = head.moved(0, stance.nod - NECK_HEIGHT).moved(*stance.lean)
    trunk = legs(view, stance.legs) + uniform.torsos[view].moved(*stance.lean)
    pack = uniform.packs[view].moved(*stance.lean).outlined()
    shoulders = (-1, 1) if view == EAST else (-4, 4)
    left, right = (_arm(x, hand, stance.lean) for x, hand in zip(shoulders, stance.hands, strict=True))
    if view == NORTH:
        body = (left + right + trunk + head).outlined() + pack
    elif view == EAST:
        body = pack + (right + trunk + left + head).outlined()
    else:
        body = pack + (trunk + left + right + head).outlined()
    return stance.behind + body + stance.before


def _arm(shoulder_x: int, hand: Point, lean: Point) -> Pixels:
    return bodies.arm((shoulder_x + lean[0], 1 - NECK_HEIGHT + lean[1]), hand)

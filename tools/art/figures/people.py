"""Puts heads, bodies and gear together into every frame of every pawn."""

from tools.art.figures import bodies, chores, effects, gear, poses
from tools.art.figures.bodies import EAST, NECK_HEIGHT, NORTH, SOUTH
from tools.art.figures.heads import head_views
from tools.art.figures.looks import LOOKS, WARDEN, Look
from tools.art.figures.pixels import Pixels, numbered
from tools.art.figures.portraits import portrait
from tools.art.figures.poses import Animation, Pose
from tools.art.sheet import Point

FACINGS = {"south": SOUTH, "north": NORTH, "east": EAST, "west": EAST}

EVERYDAY_ACTIONS: dict[str, tuple[Animation, str | None]] = {
    "idle": (poses.IDLE, None),
    "walk": (poses.WALK, None),
    "carry": (poses.CARRY, None),
    "hammer": (poses.WORK, "hammer"),
    "chop": (poses.WORK, "axe"),
    "mine": (poses.WORK, "pick"),
    "saw": (chores.SAW, None),
    "pick": (chores.PICK, None),
    "fish": (chores.FISH, None),
    "reap": (chores.REAP, None),
    "stir": (chores.STIR, None),
    "eat": (chores.EAT, None),
}
FIGHTING_ACTIONS: dict[str, tuple[Animation, str | None]] = {
    "ready": (poses.READY, "sword"),
    "strike": (poses.STRIKE, "sword"),
    "guard": (poses.GUARD, "sword"),
}


def sprites() -> dict[str, Pixels]:
    drawn: dict[str, Pixels] = {}
    for name, look in LOOKS.items():
        actions = EVERYDAY_ACTIONS | FIGHTING_ACTIONS if look is WARDEN else EVERYDAY_ACTIONS
        for facing, view in FACINGS.items():
            for action, (animation, tool) in actions.items():
                frames = [_figure(look, view, pose, tool).swapped(look.slots) for pose in animation[view]]
                if facing == "west":
                    frames = [frame.mirrored() for frame in frames]
                drawn |= numbered(f"{name}.{facing}.{action}", frames)
        drawn[f"{name}.down"] = _fallen(look).swapped(look.slots)
        drawn[f"{name}.sleep"] = _asleep(look).swapped(look.slots)
        drawn[f"{name}.portrait"] = portrait(look)
    return drawn


def _figure(look: Look, view: int, pose: Pose, tool: str | None) -> Pixels:
    figure = _body(look, view, pose).outlined()
    if tool:
        held = gear.tool(tool, pose.tool_angle)
        # Seen from behind, the same arm swings anticlockwise.
        held = (held.mirrored() if view == NORTH else held).moved(*pose.tool_hand).outlined()
        figure = held + figure if pose.tool_behind else figure + held + bodies.fist(pose.tool_hand)
    if pose.prop and pose.tool_behind:
        figure = pose.prop.outlined() + figure
    elif pose.prop:
        figure = sum(map(bodies.fist, filter(None, (pose.off_hand, pose.tool_hand))), figure + pose.prop.outlined())
    if pose.wisps:
        figure = pose.wisps + figure
    if tool == "sword" and pose.off_hand:
        shield = (gear.SHIELD_BACK if view == NORTH else gear.SHIELD_FACE).moved(*pose.off_hand).outlined()
        figure = shield + figure if view == NORTH else figure + shield
    if pose.smear:
        figure = effects.arc(pose.smear.radius, pose.smear.tail, pose.smear.tip).moved(*pose.smear.centre) + figure
    if pose.spark:
        figure = effects.SPARKS.moved(*pose.spark) + figure
    return figure


def _body(look: Look, view: int, pose: Pose) -> Pixels:
    legs = bodies.legs(view, pose.stance)
    torso = bodies.torso(look.outfit, view).moved(*pose.lean)
    head = head_views(look.head)[view].moved(0, -NECK_HEIGHT).moved(*pose.lean).moved(*pose.nod)
    cape = bodies.cape(view).moved(*pose.lean) if look is WARDEN else Pixels()
    off_shoulder, tool_shoulder = (1, -1) if view == EAST else (-4, 4)
    off_arm = _arm(off_shoulder, pose.off_hand, pose) if pose.off_hand else Pixels()
    tool_arm = _arm(tool_shoulder, pose.tool_hand, pose)
    if view == NORTH:
        return legs + off_arm + tool_arm + torso + cape + head
    if view == SOUTH:
        return cape + legs + torso + off_arm + tool_arm + head
    if pose.tool_hand[1] < -NECK_HEIGHT - 2:
        return off_arm + cape + legs + torso + head + tool_arm
    return off_arm + cape + legs + torso + tool_arm + head


def _arm(shoulder_x: int, hand: Point, pose: Pose) -> Pixels:
    shoulder = (shoulder_x + pose.lean[0], 1 - NECK_HEIGHT + pose.lean[1])
    if hand[1] > -NECK_HEIGHT - 4:
        return bodies.arm(shoulder, hand)
    # A raised arm bends at the elbow to get around the big head.
    elbow = (hand[0], shoulder[1] - 2)
    return bodies.arm(shoulder, elbow) + bodies.arm(elbow, hand)


def _fallen(look: Look) -> Pixels:
    return _eyes_shut(_body(look, SOUTH, poses.FALLEN)).turned(-1).outlined().standing().moved(0, 3)


def _asleep(look: Look) -> Pixels:
    # The head stays upright on its pillow: turned on its side, shut eyes look like open ones.
    head = _eyes_shut(head_views(look.head)[SOUTH]).where(lambda _, y: y <= 0)
    return (bodies.PILLOW.outlined() + head.outlined() + bodies.BLANKET.outlined()).standing().moved(0, 3)


def _eyes_shut(figure: Pixels) -> Pixels:
    eyes = [point for point, letter in figure.letters.items() if letter == "K"]
    lid_row = max(y for _, y in eyes)
    lids = Pixels({(x + inward, lid_row): "k" for x, _ in eyes for inward in (0, 1 if x < 0 else -1)})
    return figure.swapped({"K": "F"}) + lids

"""Spars, open sheds, rails and carts."""

from tools.art import palette as p
from tools.art.buildings.canvas import WOOD, Canvas, Ramp, stamp
from tools.art.buildings.materials import Roofing, post
from tools.art.buildings.roofs import side_roof
from tools.art.buildings.site import Site, Stage
from tools.art.buildings.wings import Wing
from tools.art.sheet import Point

CART_END = stamp(
    """...1C3.2... ..2E3342C3. 11111111112 .233333334. .1OOTOOTB3. .2OTTOTTB3. .222233334. .2TTBTTBB4.
    ..4#####4.. ..2.....2.."""
).outlined()
CART_SIDE = stamp(
    """....1C3.2.... ..22E3342C3.. 1111111111122 .2OOOO2OOOT3. .2TTTT3TTTB3. .2OOOT3OTTB4. ..3##333##4..
    ..#21#.#21#.. ..#32#.#32#.."""
).outlined()


def spar(start: Point, end: Point, ramp: Ramp = WOOD[2:4]) -> Canvas:
    """An outlined pole, a pixel thick for each colour of `ramp`."""
    pole = Canvas()
    steep = abs(end[1] - start[1]) >= abs(end[0] - start[0])
    for layer, color in enumerate(ramp):
        dx, dy = (layer, 0) if steep else (0, layer)
        pole.line((start[0] + dx, start[1] + dy), (end[0] + dx, end[1] + dy), color)
    return pole.outlined()


def rails(length: int, sideways: bool = False) -> Canvas:
    """Thirteen pixels broad, or nine when they run sideways and are foreshortened."""
    track = Canvas()
    breadth = 9 if sideways else 13
    for along in range(length):
        row = dict.fromkeys(range(breadth), (p.TIMBER, p.BARK)[along % 4]) if along % 4 < 2 else {}
        for rail in (1, 6) if sideways else (2, 9):
            row |= {rail: p.PALE_STONE, rail + 1: p.DEEP_SLATE}
        for across, color in row.items():
            track.put(*((along, across) if sideways else (across, along)), color)
    return track


def shed(site: Site, wing: Wing, roofing: Roofing, hips: tuple[int, int] = (1, 1)) -> None:
    """A roof on two posts before a wall of boards in deep shade."""
    if site.stage is Stage.PLOT:
        return
    bay = Canvas()
    if site.stage >= Stage.ROOFING:
        bay.rect(wing.left, wing.eave, wing.width, wing.height - 1, p.BARK)
        for u in range(wing.width):
            bay.rect(wing.left + u, wing.eave, 1, wing.height - 6, p.INK if u % 4 == 0 else p.PLUM_SHADOW)
    for x, reach in ((wing.left, 4), (wing.left + wing.width - 2, -3)):
        post(bay, x, wing.eave, wing.height, fresh=True)
        bay.rect(x, wing.base - 2, 2, 2, p.STONE)
        if site.stage >= Stage.FRAME:
            bay.line((x + (reach > 0), wing.eave + 5), (x + reach + (reach > 0), wing.eave + 1), p.OAK)
    site.paste(bay.outlined())
    side_roof(site, wing.left - 2, wing.width + 4, wing.eave, wing.depth, roofing, hips)

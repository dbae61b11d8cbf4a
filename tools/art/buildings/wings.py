"""Roofed blocks, from which every timber building is put together."""

from dataclasses import dataclass

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, area
from tools.art.buildings.materials import Cladding, Roofing, beam, half_timber, masonry, post, posts
from tools.art.buildings.roofs import gable_roof, rake, side_roof
from tools.art.buildings.site import Facing, Site, Stage

FOOTING = 4
OVERHANG = 3


@dataclass(frozen=True)
class Style:
    roofing: Roofing
    cladding: Cladding = half_timber


@dataclass(frozen=True)
class Wing:
    left: int
    width: int
    base: int  # the row below the front wall
    height: int  # of the front wall
    depth: int  # rows of roof above the wall

    @property
    def eave(self) -> int:
        return self.base - self.height


def long_wing(site: Site, wing: Wing, style: Style, hip: int = 3) -> None:
    """A block seen from its long side."""
    walls(site, wing, style.cladding)
    left, width = wing.left - OVERHANG, wing.width + 2 * OVERHANG
    side_roof(site, left, width, wing.eave, wing.depth, style.roofing, (hip, hip))


def gable_wing(site: Site, wing: Wing, style: Style, rise: int, valley: int = 0) -> None:
    """A block seen from its gable end."""
    left, width = wing.left - OVERHANG, wing.width + 2 * OVERHANG
    walls(site, wing, style.cladding)
    if site.stage >= Stage.FRAME:
        face = Canvas()
        clad = style.cladding if site.stage > Stage.FRAME else open_frame
        clad(face, wing.left, wing.eave - rise, wing.width, rise + 6)
        edge = rake(left, width, wing.eave + 1, rise)
        for (x, y), color in face.pixels.items():
            if edge[x] <= y < wing.eave:
                site.put(x, y, color)
        beam(site, wing.left, wing.eave, wing.width, fresh=site.stage is Stage.FRAME)
        site.darken(wing.left, wing.eave + 2, wing.width, 1)
    gable_roof(site, left, width, wing.eave + 1, rise, wing.depth, style.roofing, valley)


def side_porch(site: Site, wing: Wing, roofing: Roofing) -> None:
    """An open porch that marks an east or west entrance, whose door is out of sight. `wing` is laid out for east."""
    if site.stage < Stage.FOOTINGS:
        return
    porch = Canvas()
    left, floor = site.turned(wing.left, wing.width), wing.base - 10
    masonry(porch, left, floor, wing.width, 10)
    porch.rect(left, wing.base - 3, wing.width, 1, p.PALE_STONE)
    porch.darken(left, wing.base - 2, wing.width, 2)
    if site.stage >= Stage.FRAME:
        porch.rect(left, wing.eave, wing.width - 1, floor - wing.eave, p.PLUM_SHADOW)
        porch.darken(left, floor, wing.width, 2)
        post(porch, site.turned(wing.left + wing.width - 2, 2), wing.eave, wing.height - 3, fresh=True)
    if site.stage >= Stage.ROOFING:
        _door_ajar(porch, site.turned(wing.left, 4), wing.eave + 2, wing.height - 7)
    site.paste(porch.outlined())
    for tread in range(2):
        x = site.turned(wing.left + wing.width + 1 + tread * 2, 2)
        masonry(site, x, floor + tread, 2, 10 - tread)
        site.rect(x, floor + tread, 2, 8 - tread, p.STONE if tread else p.PALE_STONE)
    hips = (-7, 2) if site.facing is Facing.EAST else (2, -7)
    side_roof(site, site.turned(wing.left - 1, wing.width + 4), wing.width + 4, wing.eave, wing.depth, roofing, hips)
    site.furnish(props.LANTERN, site.turned(wing.left + wing.width, 5), wing.eave + 1)


def _door_ajar(canvas: Canvas, x: int, y: int, height: int) -> None:
    for u in range(4):
        canvas.rect(x + u, y, 1, height, p.TIMBER if u % 2 else p.OAK)
    for strap in (2, height - 3):
        canvas.rect(x, y + strap, 4, 1, p.BARK)


def walls(site: Site, wing: Wing, cladding: Cladding) -> None:
    if site.stage is Stage.PLOT:
        return
    if site.stage is Stage.FOOTINGS:
        _footings(site, wing)
        return
    wall = Canvas()
    clad = cladding if site.stage > Stage.FRAME else open_frame
    clad(wall, wing.left, wing.eave, wing.width, wing.height - FOOTING)
    masonry(wall, wing.left, wing.base - FOOTING, wing.width, FOOTING)
    site.darken(wing.left + wing.width, wing.eave, 4, wing.height)
    site.paste(wall.outlined())


def open_frame(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.rect(x, y, width, height, p.PLUM_SHADOW)
    canvas.rect(x, y + height - 4, width, 4, p.BARK)
    for start, end in ((x + 1, x + 10), (x + width - 2, x + width - 11)):
        canvas.line((start, y + height - 2), (end, y + 2), p.OAK)
    for left in posts(x, width):
        post(canvas, left, y, height, fresh=True)
    beam(canvas, x, y + height - 2, width, fresh=True)


def _footings(site: Site, wing: Wing) -> None:
    """A low ring of stone round bare earth, with the first truss raised. Joists across it would look like shelves."""
    back = max(10, wing.eave - wing.depth + 14)
    depth, right = wing.base - back, wing.left + wing.width
    ring = Canvas()
    masonry(ring, wing.left, back, wing.width, depth)
    for spot in area(wing.left + 3, back + 5, wing.width - 6, depth - 10):
        del ring.pixels[spot]
    ring.darken(wing.left + 3, back + 3, wing.width - 6, 2)
    ring.darken(wing.left, wing.base - 2, wing.width, 2)
    if site.facing is Facing.SOUTH and wing.width > 24:
        for spot in area(wing.left + wing.width // 2 - 5, wing.base - 5, 10, 5):
            ring.pixels.pop(spot, None)
    for x, y in area(wing.left, back, wing.width, depth - 2):
        if y < back + 8 or x < wing.left + 6:
            site.ground.put(x, y, p.TIMBER)
    site.paste(ring.outlined())
    site.paste(_truss(wing.width - 2).outlined(), wing.left + 1, back + 2)
    for x, height in ((wing.left + 1, 11), (right - 3, 6)):
        upright = Canvas()
        post(upright, x, wing.base - 3 - height, height, fresh=True)
        upright.rect(x, wing.base - 3 - height, 2, 1, p.PLASTER)
        site.paste(upright.outlined())


def _truss(width: int) -> Canvas:
    """Two posts, a tie beam and a pair of rafters. The origin is the bottom left corner."""
    truss, tie, middle = Canvas(), -10, width // 2
    apex = tie - min(middle * 2 // 3, 14)
    for x, top, foot in ((0, tie, 0), (width - 2, tie, 0), (middle - 1, apex + 1, tie)):
        post(truss, x, top, foot - top, fresh=True)
    beam(truss, 0, tie, width, fresh=True)
    for drop, color in ((1, p.STRAW), (0, p.PLASTER)):
        truss.line((-1, tie + drop), (middle - 1, apex + drop), color)
        truss.line((width, tie + drop), (middle, apex + drop), color)
    return truss

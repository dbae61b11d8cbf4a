"""A block under a barrel roof, seen from its round end."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import WOOD, Canvas
from tools.art.buildings.materials import Roofing, beam
from tools.art.buildings.roofs import is_covered, rafters
from tools.art.buildings.site import Site, Stage
from tools.art.buildings.wings import OVERHANG, Style, Wing, open_frame, walls

RIB = 3


def vaulted_wing(site: Site, wing: Wing, style: Style, rise: int) -> None:
    walls(site, wing, style.cladding)
    if site.stage < Stage.FRAME:
        return
    centre, half = wing.left + wing.width // 2, wing.width // 2 + OVERHANG
    outer, inner = _arch(half, rise), _arch(half - RIB, rise - RIB)
    face = Canvas()
    clad = _loft_boards if site.stage > Stage.FRAME else open_frame
    clad(face, wing.left, wing.eave - rise, wing.width, rise + 6)
    for (x, y), color in face.pixels.items():
        if 0 < wing.eave - y <= inner.get(x - centre, 0):
            site.put(x, y, color)
    beam(site, wing.left, wing.eave, wing.width, fresh=True)
    site.darken(wing.left, wing.eave + 2, wing.width, 1)
    roof = _barrel(site, outer, wing.depth, style.roofing)
    for u, top in outer.items():
        bottom = inner.get(u, -2)
        for level in range(bottom, top):
            roof.put(u, -1 - level, WOOD[(1 if level == top - 1 else 2) + (u > half // 3) + (level == bottom)])
        site.darken(centre + u, wing.eave - bottom, 1, 3)
    site.paste(roof.outlined(), centre, wing.eave)


def _loft_boards(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """Dark, to set off whatever hangs under the arch."""
    for u in range(width):
        canvas.rect(x + u, y, 1, height, p.PLUM_SHADOW if u % 3 == 1 else p.WINE)


def _arch(half: int, rise: int) -> dict[int, int]:
    """The height of half an ellipse in each column, counted from its middle."""
    return {u: round(rise * math.sqrt(1 - ((u + 0.5) / half) ** 2)) for u in range(-half, half)}


def _barrel(site: Site, arch: dict[int, int], depth: int, roofing: Roofing) -> Canvas:
    roof, half = Canvas(), len(arch) // 2
    for u, height in arch.items():
        light = 1.7 * math.cos(math.asin((u + 0.5) / half) + 0.45) - 0.85
        for along in range(depth):
            if not (site.done or is_covered(site, along // 2, -u, depth, half)):
                frame = along == depth - 1 or u in (-half, half - 1)
                color = p.STRAW if frame else rafters(along + 2, u + half)
            elif along == 0:
                color = roofing.ramp[4]
            else:
                color = roofing.color(along, u + half, light)
            roof.put(u, -1 - height - along, color)
    return roof

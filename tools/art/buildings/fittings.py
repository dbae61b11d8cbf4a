"""Doors, windows, chimneys and the like, set into walls and roofs."""

from tools.art import palette as p
from tools.art.buildings.canvas import LEGEND, Canvas, Ramp, area
from tools.art.buildings.materials import Roofing, beam, masonry
from tools.art.buildings.roofs import gable_roof
from tools.art.buildings.site import Site, Stage


def window(site: Site, x: int, y: int, width: int = 5, height: int = 6, flowers: bool = False) -> None:
    """`x` and `y` are the corner of the glass."""
    if site.stage < Stage.ROOFING:
        return
    site.rect(x - 1, y - 1, width + 2, height + 2, p.BARK)
    site.rect(x - 1, y + height, width + 2, 1, p.OAK)
    site.darken(x - 1, y + height + 1, width + 2, 1)
    if not site.done:
        site.rect(x, y, width, height, p.INK)
        return
    for u, v in area(0, 0, width, height):
        if (width % 2 and width > 3 and u == width // 2) or (height > 5 and v == height // 2 - 1):
            site.put(x + u, y + v, p.TIMBER)
            continue
        glint = u + v == 1
        site.put(x + u, y + v, p.TUNED_CYAN if glint else p.SHALLOWS if u + v == 5 else p.RIVER if v else p.DEEP_WATER)
        low = v >= height - 2 and u == 1
        site.lights[x + u, y + v] = p.CANDLE_WHITE if low else p.WORN_GOLD if v and u < width - 1 else p.EMBER
    if flowers:
        beam(site, x - 1, y + height + 1, width + 2)
        for u in range(width + 2):
            site.put(x - 1 + u, y + height, LEGEND["gfgRgfg"[u % 7]])
            if u % 2 == 0:
                site.put(x - 1 + u, y + height - 1, LEGEND["kmRm"[u // 2 % 4]])


def shutters(site: Site, x: int, y: int, paint: Ramp, width: int = 5, height: int = 6) -> None:
    if site.done:
        for left in (x - 3, x + width + 1):
            for v in range(-1, height):
                site.rect(left, y + v, 2, 1, paint[1 if v % 3 == 1 else 0])


def door(site: Site, centre: int, base: int, width: int = 8, height: int = 13) -> None:
    """A round-headed plank door with a stone step; a wide one has two leaves."""
    if site.stage < Stage.ROOFING:
        return
    x, y = centre - width // 2, base - height
    site.rect(x - 1, y + 1, width + 2, height - 1, p.PLUM_SHADOW)
    site.rect(x, y, width, 1, p.PLUM_SHADOW)
    site.rect(x + 1, y - 1, width - 2, 1, p.PLUM_SHADOW)
    for u in range(width):
        top = 2 if u in (0, width - 1) else 1
        site.rect(x + u, y + top, 1, height - top, (p.TIMBER if u % 3 == 2 else p.OAK) if site.done else p.INK)
        site.darken(x + u, y + top)
    if site.done:
        for strap in (y + 4, base - 4):
            site.rect(x, strap, width, 1, p.BARK)
            site.put(x + 1, strap, p.STONE)
        handles = (centre - 2, centre + 1) if width > 9 else (x + width - 2,)
        if width > 9:
            site.rect(centre, y + 1, 1, height - 1, p.PLUM_SHADOW)
        for handle in handles:
            site.put(handle, base - 6, p.WORN_GOLD)
    site.rect(x - 1, base - 1, width + 2, 2, p.PALE_STONE)
    site.rect(x - 1, base + 1, width + 2, 1, p.SLATE)


def barn_doors(site: Site, centre: int, base: int, width: int = 20, height: int = 17) -> None:
    if site.stage < Stage.ROOFING:
        return
    x, y, leaf = centre - width // 2, base - height, width // 2 - 1
    site.rect(x - 1, y - 1, width + 2, height + 1, p.INK)
    for left in (x, x + width - leaf) if site.done else ():
        site.rect(left, y, leaf, height, p.PLASTER)
        site.rect(left + 1, y + 1, leaf - 2, height - 2, p.WINE)
        site.rect(left + 2, y + 2, leaf - 3, height - 3, p.DAMAGE_CRIMSON)
        rail = base - leaf
        site.rect(left, rail, leaf, 1, p.PLASTER)
        site.line((left, rail), (left + leaf - 1, base - 1), p.PLASTER)
        site.line((left + leaf - 1, rail), (left, base - 1), p.PLASTER)
    site.rect(x - 2, y - 2, width + 4, 1, p.DEEP_SLATE)


def chimney(site: Site, x: int, top: int, height: int) -> None:
    if site.stage < Stage.ROOFING:
        return
    stack = Canvas()
    masonry(stack, x, top + 4, 6, height - 4)
    stack.darken(x + 4, top + 4, 2, height - 4)
    stack.darken(x, top + 4, 6, 1)
    stack.rect(x - 1, top, 8, 3, p.PALE_STONE)
    stack.rect(x - 1, top + 3, 8, 1, p.STONE)
    stack.rect(x - 1, top, 3, 1, p.PLASTER)
    stack.rect(x + 1, top + 1, 4, 1, p.INK)
    site.darken(x + 7, top + 5, 2, height - 4)
    site.paste(stack.outlined())
    site.marks["smoke"] = (x + 3, top + 1)


def hearth(site: Site, x: int, top: int, base: int) -> None:
    """A chimney that climbs the outside of a wall from a broad, shouldered foot."""
    chimney(site, x, top, base - top - 14)
    if site.stage < Stage.ROOFING:
        return
    breast = Canvas()
    masonry(breast, x - 3, base - 18, 12, 18)
    breast.darken(x + 7, base - 18, 2, 18)
    for u, v in area(0, 0, 3, 3):
        if u + v < 3:
            del breast.pixels[x - 3 + u, base - 18 + v], breast.pixels[x + 8 - u, base - 18 + v]
    site.darken(x + 10, base - 15, 2, 15)
    site.paste(breast.outlined())
    site.rect(x, base - 19, 6, 1, p.STONE)


def dormer(site: Site, centre: int, base: int, roofing: Roofing) -> None:
    if site.done:
        site.rect(centre - 5, base - 9, 10, 10, p.PLUM_SHADOW)
        site.rect(centre - 4, base - 10, 8, 10, p.PLASTER)
        gable_roof(site, centre - 7, 14, base - 5, 6, 5, roofing, valley=3)
        window(site, centre - 2, base - 5, 4, 4)


def hayloft(site: Site, centre: int, base: int) -> None:
    """An open hatch with hay spilling over its sill."""
    if site.stage < Stage.ROOFING:
        return
    site.rect(centre - 5, base - 9, 10, 9, p.STRAW)
    site.rect(centre - 4, base - 8, 8, 8, p.INK)
    for u, height in enumerate((2, 3, 3, 4, 3, 2, 2, 1) if site.done else ()):
        site.rect(centre - 4 + u, base - height, 1, height + u % 3, p.STRAW if u % 2 else p.WORN_GOLD)

"""The infirmary: a whitewashed cottage under a steep roof of glazed lozenges, with its linen out to dry."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, noise, stamp, tone
from tools.art.buildings.fittings import chimney, door, window
from tools.art.buildings.materials import SQUARE_TILE, Roofing, post
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import OVERHANG, Style, Wing, long_wing, side_porch
from tools.art.buildings.works import add_works
from tools.art.palette import Color

WIDTH, BASE, WALL = 31, 44, 21
SLOPE = 27
SIGN = stamp(
    """...WWWWW... ..WWWWWWgP. .WWWWgggfWP WWWWgmggfWP WWWgmgfgfWP WWWggfgffWP WWWgfgffWWP WWWfffdWWPP .WfWWWWWPP.
    ..WWWWWPP.. ...PPPPP..."""
).outlined()
HERBS = (
    stamp(".T. .S. gmg mgf gfg f.f"),
    stamp(".T. .S. fgf gfg kgk .k."),
    stamp(".T. .S. gmf GgG EGE .E."),
)
SHEET = stamp("TWWWWT WWWPWP WWWPWP WWWPWP WWWPWP WWWPWP aaabab WWWPWP WWP.PP").outlined()
TOWEL = stamp("TWWT WWWP WWWP WWPP WWPP WP..").outlined()
HERB_BED = stamp(".m..k...G.m. mgmkgk.GgGgm gfggfgmgfgfg SSSSSSSSSSSO OTOOOTOOOTOT").outlined()


class Glazed(Roofing):
    """Green tiles crossed by a lattice of pale ones, with a gold one in each lozenge."""

    def color(self, along: int, down: int, light: float) -> Color:
        # Counted from the middle of the main roof, so that the pattern is symmetrical about the sign.
        ring = abs((along - WIDTH // 2 - OVERHANG + 6) % 12 - 6) + abs(down % 12 - 6)
        shaded = light + (noise(along // 2, down // 2, 73) - 0.5) * 0.2 < 0.1
        if ring == 6:
            return p.PATH_DUST if shaded else p.PLASTER
        if ring < 2:
            return p.EMBER if shaded else p.WORN_GOLD
        return tone(self.ramp, 2 + (shaded or ring > 6))


def _whitewash(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for u, v in area(x, y, width, height):
        dull = u >= x + width - 2 or noise(u // 3, v, 74) < 0.05 + 0.4 * (v >= y + height - 2)
        canvas.put(u, v, p.PLASTER if dull else p.CANDLE_WHITE)


LOZENGES = Glazed((p.PLASTER, p.STRAW, p.MOSS, p.PINE, p.DEEP_PINE, p.INK), SQUARE_TILE)
STYLE = Style(LOZENGES, _whitewash)


def infirmary(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 3), facing, stage)
    facing.choose(_front, _back, _side)(site)
    add_works(site)
    return site


def infirmary_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    # Lower than the real one, to fit a button.
    _front(site, slope=19)
    return site.outlined()


def _cottage(site: Site, left: int, slope: int = SLOPE) -> None:
    long_wing(site, Wing(left, WIDTH, BASE, WALL, slope), STYLE, hip=10)
    chimney(site, left + 22, BASE - WALL - slope - 4, 13)
    site.furnish(SIGN, left + 10, BASE - WALL - 12)


def _herbs(site: Site, x: int, bunches: int) -> None:
    for number in range(bunches):
        site.furnish(HERBS[number % len(HERBS)], x + 4 * number, BASE - WALL + 2)


def _linen(site: Site, wall: int, pole: int, top: int) -> None:
    if not site.done:
        return
    prop = Canvas()
    post(prop, pole, top - 2, min(19, site.depth - top), fresh=True)
    site.line((wall, top), (pole, top), p.PLUM_SHADOW)
    site.paste(prop.outlined())
    site.paste(SHEET, min(wall, pole) + 3, top)
    site.paste(TOWEL, min(wall, pole) + 10, top)


def _front(site: Site, slope: int = SLOPE) -> None:
    _linen(site, 32, 48, 25)
    _cottage(site, 2, slope)
    door(site, 24, BASE)
    window(site, 7, 33, 7, 5)
    _herbs(site, 4, 4)
    site.furnish(HERB_BED, 34, 42)


def _back(site: Site) -> None:
    _linen(site, 15, -1, 25)
    _cottage(site, 16)
    for x in (21, 37):
        window(site, x, 33, 5, 5)
    _herbs(site, 20, 6)
    site.furnish(HERB_BED, 2, 42)


def _side(site: Site) -> None:
    side_porch(site, Wing(34, 9, 33, 18, 8), LOZENGES)
    _cottage(site, site.turned(2, WIDTH))
    window(site, site.turned(8, 7), 33, 7, 5)
    _herbs(site, site.turned(6, 23), 6)
    # The porch has the side wall, so the line is strung in front of it.
    _linen(site, *((32, 48) if site.facing is Facing.EAST else (15, -1)), 32)
    site.furnish(HERB_BED, site.turned(19, 12), 42)

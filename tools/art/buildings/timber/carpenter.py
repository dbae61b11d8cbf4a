"""The carpenter's workshop: a copper barrel roof with a great cog in its round end."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area, noise, tone
from tools.art.buildings.fittings import door, window
from tools.art.buildings.materials import SQUARE_TILE, Roofing, post
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.joinery import BENCH, COG, SHAVINGS, cartwheel, hang_sign, leaning_boards
from tools.art.buildings.timber.vault import vaulted_wing
from tools.art.buildings.wings import Style, Wing, side_porch
from tools.art.buildings.works import add_works
from tools.art.palette import Color

BASE = 43
EAVE = 24
RISE = 18
DEPTH = 18


class Copper(Roofing):
    """Weathered sheets bent over the vault, with a standing seam between each and the next."""

    def color(self, along: int, down: int, light: float) -> Color:
        bay, row = divmod(along, 5)
        sheet, across = divmod(down + bay % 2 * 4, 8)
        streak = (noise(sheet, bay, 61) - 0.5) * 0.5 + (noise(down // 2, along, 63) - 0.5) * 0.35
        step = min(3, max(1, round(1.55 - light * 1.4 + streak)))
        return tone(self.ramp, step + (row == 4 or across == 0) - (row == 1 and light > 0.45))


def _pale_boards(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for u, v in area(x, y, width, height):
        worn = noise(u, v // 4, 62) < 0.15
        canvas.put(u, v, p.PATH_DUST if (u - x) % 4 == 1 else p.STRAW if worn else p.PLASTER)
    for corner in (x, x + width - 2):
        post(canvas, corner, y, height)


VERDIGRIS = Copper((p.TUNED_CYAN, p.SHALLOWS, p.MOSS, p.PINE, p.DEEP_PINE, p.INK), SQUARE_TILE)
STYLE = Style(VERDIGRIS, _pale_boards)


def carpenter(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 3), facing, stage)
    facing.choose(_front, _back, _side)(site)
    add_works(site)
    return site


def carpenter_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    # Lower and shallower than the real one, to fit a button.
    _front(site, depth=6, base=41)
    return site.outlined()


def _workshop(site: Site, left: int, depth: int = DEPTH, base: int = BASE) -> None:
    vaulted_wing(site, Wing(left, 30, base, base - EAVE, depth), STYLE, RISE)
    site.furnish(COG, left + 9, EAVE - 14)


def _bench(site: Site, x: int, base: int = BASE) -> None:
    site.furnish(BENCH, x, base - 8)
    if site.done:
        site.ground.paste(SHAVINGS, x + 1, base + 1)


def _front(site: Site, depth: int = DEPTH, base: int = BASE) -> None:
    hang_sign(site, 34, 14)
    _workshop(site, 3, depth, base)
    door(site, 24, base)
    window(site, 9, 28, 7, 5)
    _bench(site, 32, base)
    site.furnish(cartwheel(), 7, base - 3)


def _back(site: Site) -> None:
    site.furnish(leaning_boards(), 3, 40)
    _workshop(site, 15)
    window(site, 20, 29, 7, 5)
    window(site, 33, 29, 7, 5)
    site.furnish(cartwheel(), 12, 39)


def _side(site: Site) -> None:
    hang_sign(site, 34, -2)
    side_porch(site, Wing(34, 8, 40, 18, 8), VERDIGRIS)
    _workshop(site, site.turned(3, 30))
    window(site, site.turned(20, 7), 28, 7, 5)
    _bench(site, site.turned(17, 15))
    site.furnish(cartwheel(), site.turned(7, 1), 39)

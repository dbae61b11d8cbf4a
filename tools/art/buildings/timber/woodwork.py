"""Walls of logs and of boards, roofs of planks, and narrow side entrances."""

from tools.art import palette as p
from tools.art.buildings.canvas import WOOD, Canvas, Ramp, area, noise, stamp, tone
from tools.art.buildings.materials import Cladding, Roofing, post
from tools.art.buildings.site import Site, Stage
from tools.art.buildings.wings import Wing, side_porch
from tools.art.palette import Color

LOG_END = stamp(".SS. SPOO SOOT .TT.")


class Planks(Roofing):
    """Long boards laid from ridge to eave."""

    def color(self, along: int, down: int, light: float) -> Color:
        board, across = divmod(along, 4)
        length, row = divmod(down + int(noise(board, 21) * 4), 11)
        step = min(3, max(1, round(2 - light + (noise(board, length, 22) - 0.5) * 0.8)))
        glint = across == 1 and noise(board, down // 3, 23) < 0.35
        return tone(self.ramp, step + (across == 0 or row == 10) - glint)


def logs(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    """Courses follow the canvas's rows, so that a gable carries on from the wall below it."""
    for u, v in area(x, y, width, height):
        course, row = divmod(v, 4)
        grain = row < 2 and noise((u + course * 2) // 4, course, row) < 0.25
        canvas.put(u, v, WOOD[(2, 2, 3, 5)[row] + grain * (1 if row else -1)])
    for top in range(y + -y % 4, y + height - 2, 4):
        for left in (x - 1, x + width - 3):
            canvas.rect(left, top, 4, 4, p.PLUM_SHADOW)
            canvas.paste(LOG_END, left, top)


def weatherboards(ramp: Ramp) -> Cladding:
    """Lapped boards; `ramp` is worn, plain and the shadow under each lap."""

    def clad(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        for u, v in area(x, y, width, height):
            course, row = divmod(v, 3)
            worn = noise((u + course * 3) // 6, course, 24) < 0.4
            canvas.put(u, v, ramp[2 if row == 2 else 0 if worn and row == 0 else 1])
        for corner in (x, x + width - 2):
            post(canvas, corner, y, height)

    return clad


def cabin_porch(site: Site, roofing: Roofing) -> None:
    """The east or west entrance of a building two tiles wide and three deep."""
    side_porch(site, Wing(23, 6, 31, 17, 8), roofing)


def side_hood(site: Site, x: int, base: int, height: int, roofing: Ramp) -> None:
    """A roofed door frame and step that jut from the east or west of a round wall. `x` is laid out for east."""
    if site.stage < Stage.ROOFING:
        return
    hood = Canvas()
    hood.rect(site.turned(x, 5), base - height, 5, height, p.INK)
    hood.rect(site.turned(x + 1, 1), base - height, 1, height, p.OAK)
    for left in (x, x + 4):
        hood.rect(site.turned(left, 1), base - height, 1, height, p.TIMBER)
    for u in range(8):
        for row, color in enumerate(roofing[1:4]):
            hood.rect(site.turned(x - 1 + u, 1), base - height - 4 + u // 2 + 2 * row, 1, 2 - row // 2, color)
    hood.rect(site.turned(x, 7), base - 2, 7, 2, p.PALE_STONE)
    hood.rect(site.turned(x, 7), base, 7, 1, p.SLATE)
    site.paste(hood.outlined())

"""The sawmill: an open shed beside a boarded loft."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas
from tools.art.buildings.fittings import window
from tools.art.buildings.materials import RED_TILE, post
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.saw import saw_bench
from tools.art.buildings.timber.woodwork import weatherboards
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing, side_porch
from tools.art.buildings.works import add_works


def _open_bay(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    canvas.rect(x, y, width, height, p.INK)
    for left in range(x + 4, x + width - 2, 4):
        canvas.rect(left, y, 3, height, p.PLUM_SHADOW)
    canvas.rect(x, y + height - 4, width, 4, p.BARK)
    for foot, head in ((x + 1, x + 7), (x + width - 2, x + width - 8)):
        canvas.line((foot, y + 8), (head, y + 2), p.OAK)
    for left in (x, x + width - 2):
        post(canvas, left, y, height, fresh=True)


SHED = Style(RED_TILE, _open_bay)
LOFT = Style(RED_TILE, weatherboards((p.STRAW, p.OAK, p.BARK)))


def sawmill(facing: Facing, stage: Stage = Stage.DONE, frame: int | None = None) -> Site:
    site = Site((4, 3), facing, stage)
    if facing.sideways:
        _side(site, frame)
    else:
        _long_side(site, frame)
    add_works(site)
    return site


def sawmill_at_work(facing: Facing, frame: int) -> Site:
    return sawmill(facing, frame=frame)


def sawmill_icon() -> Canvas:
    site = Site((3, 3), Facing.SOUTH)
    long_wing(site, Wing(3, 42, 45, 27, 15), SHED)
    site.paste(saw_bench(19, 1), 24, 44)
    return site.picture()


def _long_side(site: Site, frame: int | None) -> None:
    shed, loft = (20, 3) if site.facing is Facing.SOUTH else (3, 43)
    long_wing(site, Wing(shed, 41, 45, 28, 17), SHED, hip=1)
    gable_wing(site, Wing(loft, 18, 45, 33, 16), LOFT, rise=9)
    window(site, loft + 6, 18, 6, 5)
    window(site, loft + 6, 30, 6, 5)
    site.furnish(saw_bench(18, frame), shed + 21, 44)


def _side(site: Site, frame: int | None) -> None:
    long_wing(site, Wing(site.turned(3, 30), 30, 22, 22, 10), LOFT, hip=2)
    gable_wing(site, Wing(site.turned(2, 34), 34, 62, 27, 21), SHED, rise=11)
    side_porch(site, Wing(38, 7, 48, 20, 12), RED_TILE)
    for x in (6, 26):
        window(site, site.turned(x, 4), 4, 4, 3)
    site.furnish(saw_bench(15, frame), site.turned(19), 61)
    site.furnish(props.LANTERN, site.turned(17, 5), 28)

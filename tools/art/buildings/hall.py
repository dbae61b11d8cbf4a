"""The great hall."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas
from tools.art.buildings.fittings import chimney, door, dormer, hearth, window
from tools.art.buildings.materials import BLUE_SLATE, beam, half_timber, post
from tools.art.buildings.roofs import spire
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing, side_porch
from tools.art.buildings.works import add_works

STYLE = Style(BLUE_SLATE)


def hall(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((5, 4), facing, stage)
    facing.choose(_front, _back, _side)(site)
    add_works(site, scaffold_height=40)
    return site


def hall_icon() -> Site:
    site = Site((3, 3), Facing.SOUTH)
    long_wing(site, Wing(1, 46, 46, 16, 13), STYLE)
    site.paste(spire(18, 8, BLUE_SLATE), 15, 9)
    site.rect(19, 10, 10, 7, p.OAK)
    site.rect(20, 10, 8, 7, p.INK)
    site.paste(props.BELL, 21, 10)
    gable_wing(site, Wing(15, 18, 46, 15, 3), STYLE, rise=9)
    door(site, 24, 45, 10, 11)
    for x in (5, 37):
        site.paste(props.BANNER, x, 32)
    return site


def _bell_tower(site: Site, centre: int, base: int) -> None:
    if not site.done:
        return
    tower = Canvas()
    left = centre - 7
    half_timber(tower, left, base - 7, 14, 7)
    tower.line((left + 2, base - 6), (left + 6, base - 2), p.TIMBER)
    tower.line((left + 11, base - 6), (left + 7, base - 2), p.TIMBER)
    tower.rect(left, base - 18, 14, 10, p.INK)
    tower.paste(props.BELL, centre - 3, base - 16)
    for x in (left, left + 12):
        post(tower, x, base - 18, 10, fresh=True)
    beam(tower, left - 1, base - 9, 16, fresh=True)
    tower.darken(left, base - 7, 14, 1)
    site.darken(centre + 8, base - 6, 2, 7)
    site.paste(tower.outlined())
    site.paste(spire(22, 13, BLUE_SLATE), centre - 11, base - 18)
    site.rect(centre - 1, base - 39, 1, 7, p.OAK)
    for row, length in enumerate((4, 7, 5)):
        site.rect(centre, base - 39 + row, length, 1, p.WINE if row == 2 else p.DAMAGE_CRIMSON)


def _body(site: Site) -> None:
    long_wing(site, Wing(3, 74, 59, 26, 30), STYLE, hip=7)
    _bell_tower(site, 40, 9)


def _front(site: Site) -> None:
    _body(site)
    chimney(site, 62, -6, 16)
    for centre in (13, 67):
        dormer(site, centre, 28, BLUE_SLATE)
    for x in (8, 67):
        window(site, x, 40, 5, 9, flowers=True)
    if site.stage > Stage.FOOTINGS:
        gable_wing(site, Wing(21, 38, 62, 26, 11), STYLE, rise=19, valley=5)
    window(site, 37, 26, 6, 6)
    door(site, 40, 61, 12, 18)
    for x in (25, 49):
        site.furnish(props.BANNER, x, 41)
    site.furnish(props.SHIELD, 36, 34)
    for x in (15, 60):
        site.furnish(props.LANTERN, x, 40)
    for x in (1, 11, 61, 71):
        site.furnish(props.BUSH, x, 57)


def _back(site: Site) -> None:
    _body(site)
    for centre in (40, 64):
        dormer(site, centre, 28, BLUE_SLATE)
    hearth(site, 9, 14, 62)
    for x in (23, 52, 67):
        window(site, x, 40, 5, 9)
    site.furnish(props.BANNER, 37, 38)
    site.furnish(props.IVY, 4, 52)
    site.furnish(props.woodpile(3), 28, 63)
    for x in (62, 70):
        site.furnish(props.BARREL, x, 55)


def _side(site: Site) -> None:
    gable_wing(site, Wing(site.turned(2, 44), 44, 79, 26, 47), STYLE, rise=21)
    side_porch(site, Wing(49, 12, 49, 24, 17), BLUE_SLATE)
    centre = site.turned(24)
    _bell_tower(site, centre, 7)
    chimney(site, site.turned(5, 6), 18, 14)
    window(site, centre - 3, 43, 6, 6)
    window(site, centre - 3, 59, 7, 10, flowers=True)
    for x in (centre - 17, centre + 11):
        site.furnish(props.BANNER, x, 58)
    for prop, x, y in ((props.standard(), 54, 51), (props.BARREL, 48, 70), (props.BUSH, 55, 73)):
        site.furnish(prop, site.turned(x, 8), y)

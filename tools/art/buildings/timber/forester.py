"""The forester's turf-roofed lodge."""

from tools.art import palette as p
from tools.art.buildings.canvas import LEAF, Canvas, noise, smooth_noise, stamp, tone
from tools.art.buildings.fittings import door, window
from tools.art.buildings.materials import SQUARE_TILE, Roofing
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.timber.woodwork import cabin_porch, weatherboards
from tools.art.buildings.wings import Style, Wing, gable_wing, long_wing
from tools.art.buildings.works import add_works
from tools.art.palette import Color


class Turf(Roofing):
    def color(self, along: int, down: int, light: float) -> Color:
        """Cushions of moss, each lit on the side where it rises from its neighbour."""
        here, above = (smooth_noise((along - back) / 4, (down - back) / 3) for back in (0, 1))
        return tone(self.ramp, 2.1 - light * 1.3 + (above - here) * 3.6)


# Darker than the meadow, or the roof would vanish into it.
STYLE = Style(
    Turf((p.SUNLIT_LEAF, p.GRASS, p.MOSS, p.PINE, p.DEEP_PINE, p.DEEP_PINE), SQUARE_TILE),
    weatherboards((p.STRAW, p.OAK, p.TIMBER)),
)
POT = "..EEECT.. ...CCT... ...CTT..."
POTTED_PINE = stamp(f"....m.... ...mgf... ...gfd... ..mggfd.. ...gfd... ..mgffd.. .mggffdd. ....B.... {POT}").outlined()
POTTED_OAK = stamp(f"...yym... ..yymmg.. ..ymmgf.. ..mggff.. ...gff... ....T.... ....B.... {POT}").outlined()
ROOF_PINE = stamp(
    """.....m..... ....mgf.... ....gfd.... ...mggfd... ..mggffdd.. ....fdd.... ..ymggffd.. .mggfgffdd. ...ffddd...
    .ymggfffdd. mggfgffdddd ....TB..... ....TB....."""
).outlined()
TOADSTOOL = stamp(".RWR. RRRRV ..P..")
FLOWERS = (stamp(".W. WGW .W."), stamp("k.. ..k"), stamp("G.. ..G"))


def forester(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 2), facing, stage)
    if facing.sideways:
        _side(site)
    else:
        _long_side(site)
    add_works(site)
    return site


def forester_icon() -> Canvas:
    return forester(Facing.SOUTH).picture()


def _overgrow(site: Site, left: int, width: int, eave: int) -> None:
    """Sods hang over the eave."""
    for x in range(left, left + width) if site.done else ():
        drop = int(smooth_noise(x / 2.5, 5) * 4)
        site.rect(x, eave - 1, 1, drop + 1, LEAF[3 + (noise(x, 31) < 0.3)])
        site.put(x, eave + drop, p.DEEP_PINE)


def _tufts(site: Site, left: int, width: int, ridge: int) -> None:
    """Grass breaks the straight line of the ridge."""
    tufts = Canvas()
    for x in range(left, left + width):
        top = ridge - 1 - int(smooth_noise(x / 2, 9) * 4)
        tufts.rect(x, top, 1, ridge - top, p.GRASS)
        tufts.put(x, top, p.SUNLIT_LEAF if noise(x, 32) < 0.5 else p.MEADOW)
    site.furnish(tufts.outlined(), 0, 0)
    for x in range(left, left + width) if site.done else ():
        site.rect(x, ridge, 1, 2, p.MOSS)
        site.rect(x, ridge, 1, int(smooth_noise(x / 2, 12) * 4), p.GRASS)


def _long_side(site: Site) -> None:
    south = site.facing is Facing.SOUTH
    long_wing(site, Wing(4, 40, 27, 17, 16), STYLE, hip=8)
    _overgrow(site, 1, 46, 10)
    _tufts(site, 9, 30, -6)
    site.furnish(ROOF_PINE, 29 if south else 9, -13)
    site.furnish(TOADSTOOL, 9 if south else 33, 3)
    for flower, spot in zip(FLOWERS, ((19, 1), (26, 5), (38, 5) if south else (7, 5)), strict=True):
        site.furnish(flower, *spot)
    if south:
        door(site, 24, 27, height=12)
        window(site, 8, 16, 4, 4)
        pots = ((POTTED_OAK, 11, 20), (POTTED_PINE, 29, 19), (POTTED_OAK, 37, 16))
    else:
        window(site, 33, 16, 5, 4)
        pots = ((POTTED_PINE, 8, 18), (POTTED_OAK, 16, 21), (POTTED_PINE, 23, 20))
    for pot in pots:
        site.furnish(*pot)


def _side(site: Site) -> None:
    gable_wing(site, Wing(site.turned(2, 20), 20, 42, 16, 23), STYLE, rise=8)
    cabin_porch(site, STYLE.roofing)
    window(site, site.turned(7, 5), 30, 5, 4)
    site.furnish(ROOF_PINE, site.turned(6, 11), -11)
    site.furnish(TOADSTOOL, site.turned(15, 5), 11)
    for flower, (x, y) in zip(FLOWERS, ((4, 13), (17, 4), (2, 6)), strict=True):
        site.furnish(flower, site.turned(x, 3), y)
    site.furnish(POTTED_PINE, site.turned(22, 9), 32)
    site.furnish(POTTED_OAK, site.turned(13, 9), 37)

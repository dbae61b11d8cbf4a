"""The beacon tower, without its flame."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import FIRE, ROCK, Canvas, area, noise, stamp, tone
from tools.art.buildings.drums import bulge, disc, drum
from tools.art.buildings.fittings import door, window
from tools.art.buildings.flame import flame
from tools.art.buildings.materials import beam, post
from tools.art.buildings.site import Facing, Site, Stage
from tools.art.buildings.works import add_works, scaffold

CENTRE = 24
FOOT = 22  # the row of the tower's axis where it meets the plinth
RADIUS = 12
SHAFT_HEIGHTS = {Stage.FOOTINGS: 4, Stage.FRAME: 20, Stage.ROOFING: 38, Stage.DONE: 46}
BRASS = (p.CANDLE_WHITE, p.WORN_GOLD, p.EMBER, p.TERRACOTTA, p.TIMBER, p.BARK)
LAMP_POST = stamp(
    "..+.. .+3+. +344+ +GWG+ +GGE+ +EEE+ .+++. .+O+. .+O+. .+T+. .+T+. +112+ +223+ .+++.", props.LAMPLIGHT
)
LONG_BANNER = stamp(
    """GGGGGGGE .RRRRRV. .RRGRRV. .RRGGRV. .RGGGRV. .GGWGEV. .GWWGEV. .RGGERV. .RRRRRV. .GGGGEC. .RRRRRV.
    .RRRRVV. ..RRVV.. ...RV..."""
)


def beacon(facing: Facing, stage: Stage = Stage.DONE) -> Site:
    site = Site((3, 3), facing, stage)
    if stage is not Stage.PLOT:
        _plinth(site)
        top = FOOT - SHAFT_HEIGHTS[stage]
        _side_door(site)
        _shaft(site, top)
        if site.done:
            _crown(site, top)
        else:
            _open_top(site, top)
    add_works(site, scaffold_height=56)
    if stage is Stage.ROOFING:
        site.paste(scaffold(8, 40), 3, 22)
    return site


def beacon_icon() -> Canvas:
    icon = Canvas()
    icon.paste(drum(15, 3, squash=0.35).outlined())
    icon.paste(drum(8, 20, 1, squash=0.35).outlined(), 0, -3)
    icon.paste(props.BANNER, -3, -14)
    icon.paste(drum(10, 3, squash=0.35).outlined(), 0, -19)
    icon.paste(_bowl(10), 0, -28)
    icon.paste(flame(0, 0.62), 0, -25)
    return icon


def _plinth(site: Site) -> None:
    site.paste(drum(24, 4, squash=0.8), CENTRE, 28)
    site.paste(drum(18, 4, squash=0.68), CENTRE, 25)
    if site.stage >= Stage.FRAME:
        for u, v in area(0, -8, 24, 24):
            if abs(v - u * 0.35) < 7 and site.pixels.get((CENTRE + u, FOOT + v)) in ROCK[:3]:
                site.darken(CENTRE + u, FOOT + v)
    if site.facing is Facing.SOUTH:
        _front_stairs(site)
    elif site.facing.sideways:
        _side_stairs(site)
    lamps = {Facing.SOUTH: ((5, 25), (38, 25)), Facing.NORTH: ((4, 3), (39, 3))}
    for x, y in lamps.get(site.facing, ((40, 1), (37, 28))):
        site.furnish(LAMP_POST, site.turned(x, 5), y)


def _front_stairs(site: Site) -> None:
    for tread in range(5):
        half, y = 5 + tread // 2, 32 + tread * 3
        site.rect(CENTRE - half - 1, y, 2 * half + 2, 3, p.DEEP_SLATE)
        site.rect(CENTRE - half, y, 2 * half, 2, p.PALE_STONE)
        site.rect(CENTRE - half, y + 1, 2 * half - 3, 1, p.PLASTER)
        site.rect(CENTRE - half, y + 2, 2 * half, 1, p.SLATE)


def _side_stairs(site: Site) -> None:
    for tread in range(3):
        x, y = site.turned(39 + tread * 3, 3), 17 + tread * 2
        site.rect(x, y - 1, 3, 17 - tread * 2, p.DEEP_SLATE)
        site.rect(x, y, 3, 10, p.PALE_STONE)
        site.rect(site.turned(41 + tread * 3, 1), y, 1, 10, p.PLASTER)
        site.rect(site.turned(39 + tread * 3, 1), y, 1, 10, p.SLATE)
        site.rect(x, y + 10, 3, 5 - tread * 2, p.SLATE)


def _side_door(site: Site) -> None:
    """The door is out of sight, so an awning and an open leaf show where it is."""
    if site.facing.sideways and site.stage >= Stage.ROOFING:
        porch = stamp(
            "CC..... RCCC... RRRCCC. VRRRRCC .VVVRRR ....VVV" + " OTOTO BBBBB OTOTO OTOGO OTOTO OTOTO BBBBB OTOTO"
        )
        for (u, v), color in porch.outlined().pixels.items():
            site.put(site.turned(36 + u, 1), 9 + v, color)


def _shaft(site: Site, top: int) -> None:
    height = FOOT - top
    site.paste(drum(RADIUS, height, taper=height // 18).outlined(), CENTRE, FOOT)
    if site.stage < Stage.ROOFING:
        return
    if site.facing is Facing.SOUTH:
        site.rect(CENTRE - 5, FOOT - 8, 10, 2, p.PLASTER)
        door(site, CENTRE, FOOT + 6)
    else:
        window(site, CENTRE - 2, FOOT - 6, 3, 5)
        site.furnish(props.IVY, CENTRE - 11, FOOT - 5)
    if site.done:
        for u in range(-RADIUS, RADIUS):
            y = FOOT - 18 + bulge(u, RADIUS)
            for row in range(2):
                site.put(CENTRE + u, y + row, tone(BRASS, 0.7 + row + abs(u + 5) / 10))
            site.darken(CENTRE + u, y + 2)
        site.paste(LONG_BANNER, CENTRE - 4, top + 14)


def _crown(site: Site, top: int) -> None:
    for u in range(-RADIUS, RADIUS):
        site.darken(CENTRE + u, top + 4 + bulge(u, RADIUS), 1, 3)
    site.paste(drum(12, 4).outlined(), CENTRE, top + 4)
    site.paste(drum(15, 5, squash=0.45).outlined(), CENTRE, top + 1)
    site.paste(_bowl(13), CENTRE, top - 15)
    for u, shade in ((-15, 0), (-9, 0), (-2, 0), (5, 1), (11, 1)):
        merlon = stamp("PP11 1112 1122 2223" if shade == 0 else "1112 2223 2233 3334")
        site.paste(merlon.outlined(), CENTRE + u, top - 8 + bulge(u + 2, 15, 0.45))
    site.marks["flame"] = (CENTRE, top - 11)


def _bowl(radius: int) -> Canvas:
    """A brass bowl of coals; the origin is the centre of its rim."""
    bowl = Canvas()
    for u in range(-radius, radius):
        rim, belly = bulge(u, radius, 0.36), bulge(u, radius, 0.9)
        shade = abs(u + radius * 0.4) / radius * 1.7
        for v in range(rim, belly + 1):
            bowl.put(u, v, tone(BRASS, 2 + shade) if u % 5 == 2 else tone(ROCK, 3.2 + shade))
        for v in range(-rim, rim):
            bowl.put(u, v, tone(FIRE, 4 + noise(u // 2, v) * 2.4))
        bowl.rect(u, rim - 1, 1, 2, tone(BRASS, 0.4 + shade))
        bowl.put(u, -rim - 1, p.EMBER)
    return bowl.outlined()


def _open_top(site: Site, top: int) -> None:
    site.paste(disc(7, ramp=(p.PLUM_SHADOW, p.INK, p.INK)), CENTRE, top)
    frame = Canvas()
    height = 10 if site.stage is Stage.FOOTINGS else 18
    for x in (CENTRE - 9, CENTRE + 7):
        post(frame, x, top - height, height + 1, fresh=True)
    if site.stage > Stage.FOOTINGS:
        beam(frame, CENTRE - 11, top - height + 1, 22, fresh=True)
        frame.rect(CENTRE, top - height + 3, 1, 6, p.PLASTER)
        frame.paste(stamp("P111 1122 2223"), CENTRE - 2, top - height + 9)
    site.paste(frame.outlined())

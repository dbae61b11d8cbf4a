"""Roofs seen from the side or from the gable end, finished or still showing their rafters."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, noise, tone
from tools.art.buildings.materials import Roofing
from tools.art.buildings.site import Site, Stage
from tools.art.palette import Color


def rafters(along: int, down: int) -> Color:
    if along % 7 < 2:
        return p.OAK if along % 7 else p.STRAW
    if down % 9 == 7:
        return p.TIMBER
    return p.INK if along % 7 == 2 or down % 9 == 8 else p.PLUM_SHADOW


def is_covered(site: Site, along: int, down: int, length: int, slope: int) -> bool:
    """Roofers start at one end of the eave and work up in steps."""
    if site.stage is Stage.ROOFING:
        return along // 5 * 5 / length < 0.1 + 0.75 * (down // 4 * 4) / slope
    return site.done


def side_roof(
    site: Site, left: int, width: int, eave: int, slope: int, roofing: Roofing, hips: tuple[int, int] = (3, 3)
) -> None:
    """The ridge runs east-west. `hips` draws each end of it in; a negative one runs it out over another roof."""
    if site.stage < Stage.FRAME:
        return
    roof = Canvas()
    ridge, back = eave - slope, slope // 8
    for down in range(-back, slope):
        height = 1 - max(down, 0) / slope
        start, end = round(hips[0] * height), width - round(hips[1] * height)
        if down < 0:
            start, end = start - down // 2, end + down // 2
        for along in range(start, end):
            edge = along - start if along - start < 2 else along - end if end - along <= 2 else None
            if not is_covered(site, along, max(down, 0), width, slope):
                frame = edge is not None or down in (0, 1, -back, slope - 1)
                color = (p.STRAW if down != 1 and edge in (None, 0, -2) else p.OAK) if frame else rafters(along, down)
            elif down < 0:
                color = roofing.ramp[3 if (along + down // 2 * 2) % 5 == 0 or down == -2 else 2]
            elif edge in (0, -1):
                color = roofing.ramp[1 if edge == 0 else 3]
            else:
                light = 0.75 - 0.55 * along / width - 0.55 * down / slope
                color = roofing.color(along, down + -slope % 4, light)
            roof.put(left + along, ridge + down, color)
    if site.done:
        _ridge_cap(roof, left + hips[0], ridge, width - sum(hips), roofing)
        _eave_edge(roof, left, eave, width, roofing)
    site.darken(left, eave, width, 3)
    site.paste(roof.outlined())


def _ridge_cap(roof: Canvas, left: int, y: int, width: int, roofing: Roofing) -> None:
    for along in range(width):
        if roofing.tile is None:
            scallop = (3, 4, 5, 5, 4, 3)[along % 6]
            roof.rect(left + along, y - 1, 1, scallop + 1, roofing.ramp[1])
            roof.put(left + along, y - 1, roofing.ramp[0])
            roof.put(left + along, y + (0, 1, 2, 2, 1, 0)[along % 6], roofing.ramp[3])
            roof.put(left + along, y + scallop, roofing.ramp[4])
        else:
            joint = along % 5 == 4
            for down, step in enumerate((1, 1 + joint, 4)):
                roof.put(left + along, y - 1 + down, roofing.ramp[step])


def _eave_edge(roof: Canvas, left: int, eave: int, width: int, roofing: Roofing) -> None:
    if roofing.tile is None:
        for x in range(left + 1, left + width - 1):
            roof.put(x, eave - 1, roofing.ramp[3])
            if noise(x // 2, 11) < 0.6:
                roof.put(x, eave, roofing.ramp[4])


def rake(left: int, width: int, eave: int, rise: int) -> dict[int, int]:
    """The y of a gable's sloping edge in each column."""
    half = width // 2
    return {left + u: eave - round(rise * min(u, width - 1 - u) / (half - 1)) for u in range(width)}


def gable_roof(
    site: Site, left: int, width: int, eave: int, rise: int, depth: int, roofing: Roofing, valley: int = 0
) -> None:
    """The ridge runs north-south. `valley` shortens the eaves where the back dies into another roof."""
    if site.stage < Stage.FRAME:
        return
    roof = Canvas()
    half = width // 2
    for x, front in rake(left, width, eave, rise).items():
        sunny = x < left + half
        down = left + half - 1 - x if sunny else x - left - half
        length = depth - round(valley * down / half)
        for along in range(length):
            covered = site.done or (sunny and is_covered(site, along // 2, down + 4, depth, half + 12))
            if not covered:
                frame = down in (0, half - 1) or along == length - 1
                color = (p.STRAW if sunny else p.OAK) if frame else rafters(along + 2, down)
            elif down == 0 or along == length - 1:
                color = roofing.ramp[(0 if down == 0 and along % 5 else 1) if sunny else 2]
            elif down == 1 and not sunny:
                color = roofing.ramp[4]
            else:
                color = roofing.color(along, down - 1, 0.9 - 0.6 * down / half if sunny else -0.5)
            roof.put(x, front - 2 - along, color)
        _bargeboard(roof, x, front, sunny, roofing if site.done else None)
        site.darken(x, front + 1, 1, 3)
        site.darken(x + 3, front - length, 1, length * (down >= half - 3 and not sunny))
    site.paste(roof.outlined())


def _bargeboard(roof: Canvas, x: int, y: int, sunny: bool, roofing: Roofing | None) -> None:
    colors: tuple[Color, ...]
    if roofing is None:
        colors = (p.STRAW, p.OAK)
    elif roofing.tile is None:
        colors = tuple(roofing.ramp[step + (not sunny)] for step in (0, 1, 1 + x % 2, 3))
    else:
        colors = (roofing.ramp[4], p.STRAW, p.OAK) if sunny else (roofing.ramp[4], p.OAK, p.TIMBER)
    for row, color in enumerate(colors):
        roof.put(x, y + 1 - len(colors) + row, color)


def spire(width: int, height: int, roofing: Roofing) -> Canvas:
    """A pointed cap with flared eaves and a brass tip; the origin is the left end of its eave."""
    cap = Canvas()
    for down in range(height):
        share = (down + 1) / height
        reach = max(1, round(width / 2 * (0.65 * share + 0.35 * share**3)))
        for u in range(-reach, reach):
            step = 1 if u < -reach * 0.35 else 2 if u < reach * 0.4 else 3
            cap.put(width // 2 + u, down - height, tone(roofing.ramp, step + ((height - down) % 3 == 1)))
    cap.rect(width // 2 - 1, -height - 1, 1, 2, p.WORN_GOLD)
    cap.rect(width // 2, -height - 1, 1, 2, p.EMBER)
    return cap.outlined()

"""Raw rock, trodden yards and tapering furnace masonry."""

from tools.art import palette as p
from tools.art.buildings.canvas import LEAF, ROCK, Canvas, Ramp, area, noise, smooth_noise, stamp, tone
from tools.art.buildings.site import Site, Stage

CHARCOAL = stamp("....33.... ..3424#3.. .34#4#34#. 34#434#4## 4#4#4##4##").outlined()

Box = tuple[int, int, int, int]  # left, the row below its foot, width, height

EARTH = (p.STONE, p.PATH_DUST, p.OAK)

# How much of a stack's height stands at each stage.
RISEN = {Stage.PLOT: 0, Stage.FOOTINGS: 0.2, Stage.FRAME: 0.55, Stage.ROOFING: 0.85, Stage.DONE: 1}


def boulder(width: int, height: int, seed: int, ramp: Ramp = ROCK, pitch: float = 0.3, mossy: bool = False) -> Canvas:
    """A top and two faces; `pitch` sharpens the peak. The origin is the bottom left corner."""
    rock = Canvas()
    peak, ridge = width * (0.3 + 0.3 * noise(seed, 1)), round(width * (0.45 + 0.25 * noise(seed, 2)))
    for u in range(width):
        edge = min(u, width - 1 - u)
        top = round(abs(u - peak) * pitch + max(0, 2 - edge) * 1.5)
        brow = round(min(height * 0.48, width * (0.2 + pitch)) - abs(u - ridge) * pitch)
        foot = round(height - abs(u - ridge) * 0.15 - (edge == 0))
        for v in range(top, foot):
            if v < brow:
                step = 0 if v == brow - 1 and 1 < u < ridge else 1
            else:
                crack = noise(u, (v + u * 3) // 5, seed) < 0.12
                step = (2 if u + (v - brow) // 4 < ridge + 1 else 3) + (crack or v >= foot - 2)
            color = tone(ramp, step)
            moss = smooth_noise(u / 5 + seed, v / 3) - abs(v - top - 3) * 0.05
            if mossy and top < v <= brow and moss > 0.52:
                color = LEAF[3 if v == brow or moss < 0.6 else 2]
            rock.put(u, v - height, color)
    return rock.outlined()


def crag(site: Site, *rocks: Box, ramp: Ramp = ROCK, pitch: float = 0.3, mossy: bool = False) -> None:
    """Boulders, the farthest first, laid out for an east facing. They grow with the spoil as digging goes on."""
    if site.stage is Stage.PLOT:
        return
    for left, foot, width, height in rocks:
        grown = round(height * (0.5 + RISEN[site.stage] / 2))
        x = site.turned(left, width)
        site.darken(x + 2, foot - grown // 2, width + 1, grown // 2 + 2)
        site.paste(boulder(width, grown, left + foot, ramp, pitch, mossy and site.done), x, foot)


def yard(site: Site, ramp: Ramp) -> None:
    """Ground trodden bare; `ramp` is its flecks, its body and its patches."""
    for x, y in area(0, 0, site.width, site.depth) if site.done else ():
        across, down = min(x, site.width - 1 - x), min(y, site.depth - 1 - y)
        ragged = smooth_noise(x / 3, y / 3) * 3.5
        if min(across, down) > ragged - 1.5 and across + down > ragged + 3:
            patch = smooth_noise(x / 5 + 9, y / 3) > 0.66
            site.ground.put(x, y, ramp[0 if noise(x // 2, y, 5) < 0.05 else 2 if patch else 1])


def stack(widths: list[int], ramp: Ramp = ROCK, block: int = 6) -> Canvas:
    """An open-topped square flue, one width to a row from the foot up; the origin is the middle of its foot."""
    flue = Canvas()
    for level, width in enumerate(widths):
        course, row = divmod(level, 3)
        for u in range(-width // 2, width // 2):
            number, column = divmod(u + course % 2 * (block // 2), block)
            shade = 1.0 if u >= width * 0.27 else -0.35 if u < -width * 0.3 else 0
            step = 2.5 if row == 0 or column == 0 else 1.1 + noise(number, course) * 0.8 - 0.25 * (row == 2)
            flue.put(u, -1 - level, tone(ramp, min(4, step + shade + 0.2 * (row == 0))))
    half, top = widths[-1] // 2, -len(widths)
    depth = 2 + half // 2
    flue.rect(-half, top - depth, 2 * half, depth, ramp[1])
    flue.rect(-half, top - 1, half, 1, ramp[0])
    flue.rect(2 - half, top - depth + 1, 2 * half - 4, depth - 2, ramp[-1])
    return flue

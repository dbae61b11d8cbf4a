"""The builders' own things: pegs, scraped earth, ladders and scaffolds."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, area, noise, smooth_noise, stamp
from tools.art.buildings.materials import beam, post
from tools.art.buildings.site import Site, Stage

PEG = stamp("PS SO OT OT").outlined()
LITTER = (stamp("11 23"), stamp(".D. TTT"), stamp("m.m gfg"), stamp("DD.. .TTT"))
FLAG_PEG = stamp("PRRC SRV. O... O... T...").outlined()


def scraped_earth(canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
    ragged = 2 if width < 20 else 4

    def dug(u: int, v: int) -> bool:
        across, down = min(u, width - 1 - u), min(v, height - 1 - v)
        return (
            across >= int(smooth_noise(v / 4, u > 8) * ragged)
            and down >= int(smooth_noise(u / 4, 2 + (v > 8)) * ragged)
            and across + down > ragged
        )

    for u, v in area(0, 0, width, height):
        if dug(u, v):
            dry = smooth_noise(u / 7, v / 4) + noise(u // 2, v) * 0.15 > 0.66
            lip = not dug(u, v - 1) or not dug(u - 1, v)
            canvas.put(left + u, top + v, p.TIMBER if lip else p.PATH_DUST if dry else p.OAK)
    for u, v in area(4, 4, width - 10, height - 9):
        if noise(u, v, 6) < 0.012:
            canvas.paste(LITTER[(u + v) % len(LITTER)], left + u, top + v)


def pegged_out(canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
    """String between pegs; the arguments are where the corner pegs meet the ground."""
    for y in (top, bottom):
        canvas.line((left, y - 2), (right, y - 2), p.CANDLE_WHITE)
        canvas.darken(left, y, right - left, 1)
    for x in (left, right):
        canvas.line((x, top - 2), (x, bottom - 2), p.CANDLE_WHITE)
    for x in (left, (left + right) // 2, right) if right - left > 20 else (left, right):
        for y in (top, bottom):
            canvas.paste(PEG, x - 1, y - 4)


def ladder(height: int) -> Canvas:
    result = Canvas()
    for rung in range(2, height - 1, 3):
        result.rect(1, rung, 4, 1, p.STRAW)
    result.rect(0, 0, 1, height, p.PLASTER)
    result.rect(5, 0, 1, height, p.PATH_DUST)
    return result.outlined()


def scaffold(width: int, height: int) -> Canvas:
    """Two poles with a braced deck at every storey; the origin is the bottom left corner."""
    result = Canvas()
    for deck in range(-14, -height, -17):
        result.line((2, deck + 3), (width - 3, deck + 12), p.OAK)
        result.rect(-1, deck - 1, width + 2, 1, p.PLASTER)
        beam(result, -1, deck, width + 2, fresh=True)
    for x in (0, width - 2):
        post(result, x, -height, height, fresh=True)
    return result.outlined()


def add_works(site: Site, scaffold_height: int = 28) -> None:
    """Dress an unfinished building; call it after the building is drawn."""
    if site.done:
        return
    earth = Canvas()
    scraped_earth(earth, 0, 0, site.width, site.depth)
    earth.paste(site.ground)
    site.ground = earth
    floor = site.depth - 2
    if site.stage is Stage.PLOT:
        pegged_out(earth, 4, 7, site.width - 4, floor - 1)
        earth.paste(FLAG_PEG, site.width // 2, site.depth // 2 - 4)
    elif site.stage is Stage.FOOTINGS:
        site.paste(props.PLANK_PILE, 0, floor - 5)
        site.paste(props.STONE_PILE, site.width - 13, floor - 5)
    else:
        site.paste(ladder(26), 7, floor - 25)
        if site.stage is Stage.ROOFING:
            site.paste(scaffold(14, scaffold_height), site.width - 14, floor + 1)
        else:
            site.paste(props.PLANK_PILE, site.width - 17, floor - 6)

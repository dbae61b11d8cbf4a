"""The builders' own things: pegs, scraped earth, ladders and scaffolds."""

from tools.art import palette as p
from tools.art.buildings import props
from tools.art.buildings.canvas import Canvas, area, noise, stamp
from tools.art.buildings.materials import beam, post
from tools.art.buildings.site import Site, Stage

PEG = stamp("PS SO OT OT").outlined()
FLAG_PEG = stamp("PRRC SRV. O... O... T...").outlined()


def scraped_earth(canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
    for u, v in area(0, 0, width, height):
        across, down = min(u, width - 1 - u), min(v, height - 1 - v)
        inside = min(across - noise(v // 2, u > 8) * 2, down - noise(u // 3, v > 8, 1) * 2, (across + down - 3) / 2)
        if inside < 0:
            continue
        furrow = noise((u + v * 3) // 4, v, 2)
        lip = inside < 1 and (u == across or v == down) and v < height - 3 and u < width - 3
        canvas.put(left + u, top + v, p.TIMBER if lip or furrow < 0.05 else p.PATH_DUST if furrow > 0.87 else p.OAK)


def pegged_out(canvas: Canvas, left: int, top: int, right: int, bottom: int) -> None:
    """String between pegs; the arguments are where the corner pegs meet the ground."""
    for y in (top, bottom):
        canvas.line((left, y - 2), (right, y - 2), p.PLASTER)
    for x in (left, right):
        canvas.line((x, top - 2), (x, bottom - 2), p.PLASTER)
    for x in (left, right):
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
        site.paste(props.PLANK_PILE, site.width // 2 - 12, floor - 19)
        site.paste(props.STONE_PILE, site.width - 20, floor - 6)
    else:
        site.paste(ladder(26), 7, floor - 25)
        if site.stage is Stage.ROOFING:
            site.paste(scaffold(14, scaffold_height), site.width - 14, floor + 1)
        else:
            site.paste(props.PLANK_PILE, site.width - 17, floor - 6)

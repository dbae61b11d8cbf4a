"""A borough: just enough people and workplaces to be treated as a city, on a small map."""

from dataclasses import replace

from game.content.loading import load_content
from game.content.maps import PawnStart
from tests.scenes import Scene, draw_map

WIDTH, HEIGHT = 48, 26
NAMES = [f"{first} {last}" for last in ("Ashby", "Oakley") for first in load_content().colony.names[:35]]


def borough_map(stock=None, picture_rows=(), **more):
    """Eight sawmills, six mills and 70 people. Nothing makes logs or grain."""
    rows = ["S".ljust(WIDTH, "."), *["." * WIDTH] * (HEIGHT - 1 - len(picture_rows))]
    rows += [row.ljust(WIDTH, ".") for row in picture_rows]
    buildings = {f"East Sawmill {n + 1}": ("sawmill", (6 + 5 * n, 0)) for n in range(8)}
    buildings |= {f"West Mill {n + 1}": ("mill", (6 + 5 * n, 5)) for n in range(6)}
    buildings |= more.pop("buildings", {})
    drawn = draw_map("\n".join(rows), {"bread": 900, **(stock or {})}, buildings=buildings, **more)
    people = (PawnStart(name, (5 + n % 35, 10 + n // 35), False) for n, name in enumerate(NAMES))
    return replace(drawn, starts=(*drawn.starts, *people))


def borough(*args, **more):
    return Scene.from_map(borough_map(*args, **more), load_content())

"""For putting one thing where it hides least of the others."""

from collections.abc import Iterable, Sequence

from pygame import Rect

# Rectangles to keep off, and how much it matters.
Obstacles = Sequence[tuple[list[Rect], float]]


def covered(rect: Rect, others: list[Rect]) -> int:
    """As an area."""
    area = 0
    for index in rect.collidelistall(others):
        _, _, width, height = rect.clip(others[index])
        area += width * height
    return area


def clearest(places: Iterable[tuple[Rect, float]], obstacles: Obstacles) -> Rect:
    """Each place comes with a cost of its own, the cheapest first."""
    best, least = Rect(), float("inf")
    for place, cost in places:
        if cost >= least:
            break
        for rects, weight in obstacles:
            if (cost := cost + weight * covered(place, rects)) >= least:
                break
        else:
            best, least = place, cost
    return best

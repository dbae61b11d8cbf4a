"""The beacon's looping flame."""

import math

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, area

FRAMES = 6
# Each tongue: root x, lean, half width, height, and its place in the loop.
TONGUES = ((-6.0, -5.0, 5.0, 19.0, 0.35), (6.0, 5.0, 5.0, 21.0, 0.7), (0.0, 0.0, 9.0, 30.0, 0.0))
# Each layer is the whole flame again, smaller: colour, share of the width, share of the height.
LAYERS = (
    (p.DAMAGE_CRIMSON, 1.0, 1.0),
    (p.TERRACOTTA, 0.92, 0.92),
    (p.EMBER, 0.8, 0.77),
    (p.WORN_GOLD, 0.6, 0.57),
    (p.CANDLE_WHITE, 0.34, 0.33),
)


def flame(frame: int, scale: float = 1.0) -> Canvas:
    """The origin is the bottom centre."""
    canvas = Canvas()
    time = frame / FRAMES
    for color, wide, tall in LAYERS:
        for x, y in area(-15, -35, 30, 35):
            across, up = (x + 0.5) / scale, (-y - 0.5) / scale
            in_bowl = up > (across / 7.5) ** 2 - 0.3
            if in_bowl and _burns(across / wide, up / tall, time):
                canvas.put(x, y, color)
    for start, x in ((0.0, -7), (0.5, 7), (0.17, 3)):
        age = (time + start) % 1
        spark = round((x + math.sin(age * 5) * 2) * scale), round((-23 - age * 12) * scale)
        if spark not in canvas.pixels:
            canvas.rect(*spark, 1, 2 if age < 0.5 else 1, p.WORN_GOLD if age < 0.5 else p.EMBER)
    return canvas


def _burns(x: float, up: float, time: float) -> bool:
    for root, lean, half_width, height, offset in TONGUES:
        phase = math.tau * (time + offset)
        share = up / (height + 3 * math.sin(phase))
        if share < 1:
            # The wave travels upwards, so that the fire seems to climb.
            spine = root + lean * share**0.7 + 2.4 * share * math.sin(share * 6.5 - phase)
            if abs(x - spine) < half_width * (1 - share) ** 0.95 * (1 + 1.1 * share * (1 - share)) + 0.2:
                return True
    return False

"""What the monsters share. Soles rest on row 0, with their outline below."""

from tools.art.figures.pixels import Pixels, numbered

PORTRAIT_SIZE = 20


def stacked(*parts: Pixels) -> Pixels:
    """Lay parts back to front. Each has its own outline, so that an arm shows against a chest of the same colour."""
    return sum((part.outlined() for part in parts), Pixels())


def bust(figure: Pixels, top: int, middle: int = 0) -> Pixels:
    """Cut a portrait out of a figure, from row `top` down."""
    return figure.moved(PORTRAIT_SIZE // 2 - middle, -top).framed(PORTRAIT_SIZE, PORTRAIT_SIZE)


def monster(name: str, idle: list[Pixels], strike: list[Pixels], down: Pixels, portrait: Pixels) -> dict[str, Pixels]:
    return {
        **numbered(f"{name}.idle", idle),
        **numbered(f"{name}.strike", strike),
        f"{name}.down": down.standing().moved(0, 2),
        f"{name}.portrait": portrait,
    }

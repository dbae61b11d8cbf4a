"""The debug layer's list of dials, each with buttons that turn it."""

from functools import partial

from pygame import Rect

from game.commands.debug import SetDial
from game.content.dials import Range, dial_ranges
from game.ui import theme
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud
from game.ui.widgets.table import draw_table

ROW_HEIGHT = 24
VALUE, RANGE = 200, 450


def draw_dials(hud: Hud, session: Session, rect: Rect) -> None:
    headings = (("Dial", 6), ("Value", VALUE + 30), ("Range", RANGE))
    draw_table(hud, "dials", rect, headings, list(dial_ranges()), ROW_HEIGHT, partial(_row, hud, session))


def _step(default: float, limits: Range) -> float:
    if limits.whole:
        return 1 if default <= 12 else 5 if default < 200 else 50
    return 0.005 if default < 0.1 else 0.05 if limits.most <= 3 else 0.5


def _row(hud: Hud, session: Session, name: str, rect: Rect) -> None:
    limits, value, default = (
        dial_ranges()[name],
        getattr(session.sim.world.dials, name),
        getattr(session.sim.content.dials, name),
    )
    step, ink = _step(default, limits), theme.WHITE if value == default else theme.GOLD
    hud.text(name, (rect.x + 6, rect.centery), Type.SMALL, ink, anchor="midleft")
    hud.text(f"{value:g}", (rect.x + VALUE + 48, rect.centery), Type.SMALL, ink, anchor="center")
    hud.text(str(limits).capitalize(), (rect.x + RANGE, rect.centery), Type.SMALL, theme.PALE_STONE, anchor="midleft")
    turns = (
        ("-", value - step, 0, 20),
        ("+", value + step, 76, 20),
        ("Least", limits.least, 108, 56),
        ("Default", default, 168, 66),
    )
    for label, wanted, x, width in turns:
        turn = partial(session.send, SetDial(name, round(wanted, 6)))
        button = Button(f"dial:{name}:{label.lower()}", label, turn, f"Set it to {round(wanted, 6):g}.")
        button.draw(hud, Rect(rect.x + VALUE + x, rect.y + 2, width, 20), Type.SMALL)

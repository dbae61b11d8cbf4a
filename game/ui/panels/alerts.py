"""Alerts, down the left. One is unfolded, with its advice and its remedy."""

from functools import lru_cache, partial

from pygame import Rect

from game.queries import defence
from game.queries.alerts import MANY, Alert, Urgency
from game.ui import theme
from game.ui.draw.badges import themed_icon
from game.ui.draw.sprites import Sprite, sprite
from game.ui.lettering import Picture, lettering, width_of
from game.ui.panels import boards, minimap
from game.ui.remedies import remedy_button
from game.ui.session import Session
from game.ui.theme import Color, Type
from game.ui.widgets.button import Button, draw_in_a_row
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.hud import Action, Hud

WIDTH, CHIP_HEIGHT = boards.TABS.width, 27
MOST_LINES = 3
BORDERS = {Urgency.NOTE: theme.BARK, Urgency.WARNING: theme.EMBER, Urgency.DANGER: theme.CRIMSON}


def draw_alerts(hud: Hud, session: Session, meet_travellers: Action, choose_ability: Action) -> None:
    """With a board open there is room only for their icons, beside the tabs."""
    above = hud.rect_of("current_goals") or boards.POOLS
    x, y = (boards.TABS.right + 6, boards.TABS.y) if session.board else (above.x, above.bottom + 4)
    choices = (
        (
            session.sim.world.applicants,
            "travellers",
            "door",
            "Travellers ask to join",
            meet_travellers,
            "They move on at nightfall.",
        ),
        (defence.ability_choice(session.sim), "level_up", "star", "The Warden has gained a level", choose_ability, ""),
    )
    for _, name, icon, text, choose, note in (each for each in choices if each[0]):
        rect = hud.blit(
            _chip(sprite(f"icon.{icon}"), "" if session.board else text, theme.GOLD, theme.GOLD, hud.scale), (x, y)
        )
        hud.hotspot(name, rect, choose, f"{text}. Choose one of three. {note}")
        x, y = (rect.right + 3, y) if session.board else (x, rect.bottom + 3)
    unfolded = None if session.board else session.watch.unfolded
    alerts = session.watch.alerts
    in_words = [] if session.board else [each for each in alerts if _has_a_line(each, alerts, unfolded)]
    for alert in (*in_words, *(each for each in alerts if each not in in_words)):
        if y + CHIP_HEIGHT > hud.rect.bottom - minimap.HEIGHT - 8:
            break
        if unfolded and alert.name == unfolded.name:
            hud.keep("alert", (unfolded, y), partial(_unfolded, hud, session, unfolded, y))
            y = next(spot.rect for spot in reversed(hud.hotspots) if spot.name == "alert").bottom + 3
            continue
        ink = theme.PINK if alert.urgency is Urgency.DANGER else theme.PARCHMENT
        title = alert.title if alert in in_words else ""
        rect = hud.blit(
            _chip(themed_icon(alert.icon, hud.theme), title, BORDERS[alert.urgency], ink, hud.scale), (x, y)
        )
        hud.hotspot(f"alert:{alert.name}", rect, partial(_open, session, alert), f"{alert.title}. {alert.advice}")
        x, y = (x, rect.bottom + 3) if title else (rect.right + 3, y)


def _has_a_line(alert: Alert, alerts: list[Alert], unfolded: Alert | None) -> bool:
    """The rest share a row of icons, so that they do not cover the town."""
    is_unfolded = unfolded is not None and alert.name == unfolded.name
    is_early = alerts.index(alert) < MOST_LINES or len(alerts) == MOST_LINES + 1
    return is_unfolded or is_early or alert.urgency is Urgency.DANGER


def _unfolded(hud: Hud, session: Session, alert: Alert, y: int) -> None:
    advice = lettering(alert.advice, Type.SMALL, theme.PARCHMENT, WIDTH - 20)
    many = len(alert.places) >= MANY
    rect = Rect(boards.TABS.x, y, WIDTH, CHIP_HEIGHT + advice.height + (40 if alert.remedy or many else 8))
    hud.box(rect, theme.WINE if alert.urgency is Urgency.DANGER else theme.INK, BORDERS[alert.urgency])
    hud.hotspot("alert", rect)
    tooltip = "Go to the next of them." if len(alert.places) > 1 else "Go there." if alert.place else ""
    hud.hotspot(f"alert:{alert.name}", rect, partial(_open, session, alert), tooltip)
    hud.icon(themed_icon(alert.icon, hud.theme), (rect.x + 15, y + 15), scale=1)
    hud.text(alert.title, (rect.x + 28, y + 15), Type.STRONG, anchor="midleft", fit=WIDTH - 56)
    hud.blit(advice, (rect.x + 10, y + CHIP_HEIGHT))
    fold = hud.text("\N{EN DASH}", (rect.right - 14, y + 13), Type.FIGURE, theme.STRAW, anchor="center")
    hud.hotspot("fold", fold.inflate(14, 0), session.watch.fold, "Fold it up.")
    buttons = [remedy_button(session, alert.remedy, "alert_remedy")] if alert.remedy else []
    if alert.dismissal:
        buttons.append(remedy_button(session, alert.dismissal, "alert_dismissal"))
    if many:
        position = session.watch.position_in(alert)
        label = f"{f'{position}/' * bool(position)}{len(alert.places)}  \N{RIGHTWARDS ARROW}"
        buttons.append(Button("alert_next", label, partial(_open, session, alert), tooltip))
    if buttons:
        draw_in_a_row(hud, buttons, Rect(rect.x + 8, rect.bottom - 35, WIDTH - 16, 28), Type.SMALL)


def _open(session: Session, alert: Alert) -> None:
    session.board = None
    session.watch.unfold(alert)
    if (place := session.watch.next_place(alert)) is not None:
        session.show(place)


@lru_cache(maxsize=64)
def _chip(icon: Sprite, text: str, border: Color, ink: Color, scale: float) -> Picture:
    canvas = Canvas.off_screen((min(WIDTH, width_of(text, Type.SMALL) + 38) if text else 30, CHIP_HEIGHT))
    canvas.box(canvas.rect, theme.INK, border)
    canvas.icon(icon, (15, canvas.rect.centery), scale=1)
    canvas.text(text, (28, canvas.rect.centery), Type.SMALL, ink, anchor="midleft", fit=WIDTH - 36)
    return canvas.as_picture(text)

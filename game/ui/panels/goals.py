"""The scenario's briefing and goals: in full on their board, and in brief beside the map."""

from functools import partial

from pygame import Rect

from game.queries import goals
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import area_rect
from game.ui.lettering import height_of, lettering, shortened, width_of
from game.ui.panels import goal_row
from game.ui.panels.goal_row import GoalRow
from game.ui.remedies import remedy_button
from game.ui.session import Board, Session
from game.ui.theme import Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

FREE_PLAY = "This map has no scenario: there is nothing to win, and nobody will come to join."
LINE = 22
RELICS_HEIGHT, MORE_WIDTH = 28, 120


def draw_goals(hud: Hud, session: Session, rect: Rect, *, under_way: bool = False) -> None:
    """What does not fit scrolls. Once play is under way, the figures come before the tale."""
    sim, page = session.sim, "goals" if under_way else "briefing"
    top = hud.text(sim.world.scenario.title, rect.topleft, Type.TITLE, fit=rect.width - MORE_WIDTH - 30).bottom + 6
    body = Rect(rect.x, top, rect.width, rect.bottom - top - RELICS_HEIGHT * bool(sim.world.relics))
    standings = goals.standings(sim, session.look_ahead.of if under_way else goals.as_guessed)
    rows = [GoalRow(each, rect.width) for each in standings]
    briefing, listed = (
        lettering(_briefing(sim), Type.BODY, theme.PARCHMENT, rect.width),
        sum(each.height for each in rows),
    )
    hidden = -(-(briefing.height + 12 + listed - goal_row.GAP - body.height) // LINE)
    y = top - LINE * (lines := hud.scrolled(page, rect, hidden))
    hud.clip(body)
    tale, y = (y + listed + 6, y) if under_way else (y, y + briefing.height + 12)
    hud.text(_briefing(sim), (rect.x, tale), color=theme.PARCHMENT, wrap=rect.width)
    for row in rows:
        remedy = row.standing.outlook.remedy
        row.draw(hud, (rect.x, y), body, remedy_button(session, remedy, "save_goal") if remedy else None)
        y += row.height
    hud.clip(None)
    if hidden > 0:
        label, change = ("More below", hidden) if lines < hidden else ("Back to the top", -hidden)
        more = Button("more_goals", label, partial(hud.scroll, page, change), "Or use the wheel.")
        more.draw(hud, Rect(rect.right - MORE_WIDTH - 24, rect.y + 6, MORE_WIDTH, 22), Type.SMALL)
    for place, name in enumerate(sim.world.relics):
        relic, spot = sim.content.relics[name], Rect(rect.x + 34 * place, body.bottom + 2, 28, 26)
        hud.icon(f"icon.{name}", spot.center)
        hud.hotspot(f"relic:{name}", spot, tooltip=f"{relic.label}: {relic.about}")


def goals_height(sim: Simulation, width: int) -> int:
    """Of all that `draw_goals` would show."""
    briefing = lettering(_briefing(sim), Type.BODY, theme.PARCHMENT, width)
    return (
        height_of(Type.TITLE) + briefing.height + 18 + sum(GoalRow(each, width).height for each in goals.standings(sim))
    )


def draw_current_goals(hud: Hud, session: Session, above: Rect) -> None:
    rows = []
    for standing in goals.current(session.sim, session.look_ahead.of):
        figures = "   ".join(filter(None, (standing.fraction, standing.time)))
        color = theme.PALE_STONE if standing.goal.optional else theme.PARCHMENT
        room = above.width - 42 - width_of(figures, Type.SMALL)
        rows.append(
            (
                standing,
                figures,
                lettering(shortened(standing.goal.text, Type.SMALL, 3 * room // 2), Type.SMALL, color, room),
            )
        )
    if not rows:
        return
    rect = Rect(above.x, above.bottom + 2, above.width, sum(words.height + 2 for _, _, words in rows) + 6)
    hud.box(rect, theme.INK, theme.BARK)
    hud.hotspot("current_goals", rect)
    y, show = rect.y + 4, partial(setattr, session, "board", Board.GOALS)
    for place, (standing, figures, words) in enumerate(rows):
        hud.icon(goal_row.icon_of(standing), (rect.x + 15, y + 9), scale=1)
        hud.blit(words, (rect.x + 28, y))
        hud.text(
            figures, (rect.right - 8, y), Type.SMALL, theme.PINK if standing.pressing else theme.GOLD, anchor="topright"
        )
        tooltip = f"{'A harder goal, which a win does not need. ' * standing.goal.optional}{standing.in_full}"
        tooltip += " Click for all the goals." if standing.outlook.foreseen else " Click for a look ahead."
        hud.hotspot(f"goal:{place}", Rect(rect.x, y, rect.width, words.height + 2), show, tooltip)
        y += words.height + 2


def name_places_to_reach(hud: Hud, session: Session) -> None:
    """Not while a fight is still being summed up, over the map."""
    for name, area in goals.places_to_reach(session.sim).items() if session.floater.empty else ():
        if hud.rect.collidepoint(roof := session.camera.rect_in_window(area_rect(area)).midtop):
            hud.note(name, roof, "midbottom", theme.GOLD)


def _briefing(sim: Simulation) -> str:
    scenario = sim.world.scenario
    return scenario.briefing or ("" if scenario.goals or scenario.arrivals else FREE_PLAY)

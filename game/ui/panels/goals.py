"""The scenario's briefing and goals: in full on their board, and in brief beside the map."""

from functools import partial

from pygame import Rect

from game.bot.foresight import Foresight
from game.queries import goals
from game.queries.goal_outlook import Outlook
from game.queries.goals import Standing, State
from game.simulation import Simulation
from game.ui import theme
from game.ui.camera import area_rect
from game.ui.lettering import height_of, lettering, shortened, width_of
from game.ui.session import Board, Session
from game.ui.theme import Color, Type
from game.ui.widgets.button import Button
from game.ui.widgets.hud import Hud

FREE_PLAY = "This map has no scenario: there is nothing to win, and nobody will come to join."
LINE, INDENT, ROW_GAP = 22, 34, 6
RELICS_HEIGHT, MORE_WIDTH = 28, 120
FORESIGHT = (
    "The game is played ahead as it stands, storms included, with no traveller taken in and every fight on Auto. "
    "Any order moves it, if only by who is where, and work that just misses 22:00 ends the next morning."
)


def draw_goals(hud: Hud, sim: Simulation, rect: Rect, foresight: Foresight | None = None) -> None:
    """What does not fit scrolls."""
    top = hud.text(sim.world.scenario.title, rect.topleft, Type.TITLE, fit=rect.width - MORE_WIDTH - 30).bottom + 6
    body = Rect(rect.x, top, rect.width, rect.bottom - top - RELICS_HEIGHT * bool(sim.world.relics))
    foreseen = [_with_foresight(each, foresight) for each in goals.standings(sim)]
    briefing = lettering(_briefing(sim), Type.BODY, theme.PARCHMENT, rect.width)
    notes = [lettering(words, Type.SMALL, theme.CYAN, rect.width - INDENT) if words else None for _, words in foreseen]
    rows = sum(standing_height(each, rect.width) for each, _ in foreseen) + sum(each.height for each in notes if each)
    hidden = -(-(briefing.height + 12 + rows - ROW_GAP - body.height) // LINE)
    y = top - LINE * (lines := hud.scrolled("briefing", rect, hidden))
    hud.clip(body)
    # Once play has begun, the figures matter more than the tale.
    tale, y = (y + rows + 6, y) if foresight else (y, y + briefing.height + 12)
    hud.text(_briefing(sim), (rect.x, tale), color=theme.PARCHMENT, wrap=rect.width)
    for (standing, words), note in zip(foreseen, notes, strict=True):
        y = draw_standing(hud, standing, Rect(rect.x, y, rect.width, 0))
        if note:
            line = hud.text(words, (rect.x + INDENT, y - 6), Type.SMALL, theme.CYAN, wrap=rect.width - INDENT)
            hud.hotspot(f"foresight:{standing.goal.text}", line.clip(body), tooltip=FORESIGHT)
            y += note.height
    hud.clip(None)
    if hidden > 0:
        label, change = ("More below", hidden) if lines < hidden else ("Back to the top", -hidden)
        more = Button("more_goals", label, partial(hud.scroll, "briefing", change), "Or use the wheel.")
        more.draw(hud, Rect(rect.right - MORE_WIDTH - 24, rect.y + 6, MORE_WIDTH, 22), Type.SMALL)
    for place, name in enumerate(sim.world.relics):
        relic, spot = sim.content.relics[name], Rect(rect.x + 34 * place, body.bottom + 2, 28, 26)
        hud.icon(f"icon.{name}", spot.center)
        hud.hotspot(f"relic:{name}", spot, tooltip=f"{relic.label}: {relic.about}")


def _with_foresight(standing: Standing, foresight: Foresight | None) -> tuple[Standing, str]:
    """A guess from yesterday's pace would only contradict what is known, or about to be, of how the goal ends."""
    if foresight is None:
        return standing, ""
    return standing._replace(outlook=Outlook()) if foresight.looking or foresight.is_sure_of(
        standing
    ) else standing, foresight.of(standing)


def goals_height(sim: Simulation, width: int) -> int:
    """Of all that `draw_goals` would show."""
    briefing = lettering(_briefing(sim), Type.BODY, theme.PARCHMENT, width)
    rows = sum(standing_height(each, width) for each in goals.standings(sim))
    return height_of(Type.TITLE) + briefing.height + 18 + rows


def standing_height(standing: Standing, width: int) -> int:
    return LINE + lettering(standing.in_full, Type.SMALL, theme.STRAW, width - INDENT).height + 4


def draw_standing(hud: Hud, standing: Standing, rect: Rect) -> int:
    """Returns where the next one goes."""
    missed = "Too late" if standing.days_left is not None and standing.days_left < 1 else "Missed"
    verdict = {State.MET: "Done", State.MISSED: missed, State.OPEN: standing.time}[standing.state]
    color = {State.MET: theme.LEAF, State.MISSED: theme.PINK, State.OPEN: theme.WHITE}[standing.state]
    hud.icon(_icon(standing), (rect.x + 13, rect.y + 20))
    right = hud.text(verdict, rect.topright, Type.STRONG, _time_color(standing, color), anchor="topright").left
    text = f"Harder goal: {standing.goal.text}" if standing.goal.optional else standing.goal.text
    hud.text(text, (rect.x + INDENT, rect.y), Type.STRONG, color, fit=right - rect.x - INDENT - 8)
    hud.text(standing.in_full, (rect.x + INDENT, rect.y + LINE - 2), Type.SMALL, theme.STRAW, wrap=rect.width - INDENT)
    return rect.y + standing_height(standing, rect.width)


def draw_current_goals(hud: Hud, session: Session, above: Rect) -> None:
    rows = []
    for standing in goals.current(session.sim):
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
        hud.icon(_icon(standing), (rect.x + 15, y + 9), scale=1)
        hud.blit(words, (rect.x + 28, y))
        hud.text(figures, (rect.right - 8, y), Type.SMALL, _time_color(standing, theme.GOLD), anchor="topright")
        tooltip = f"{'A harder goal, which a win does not need. ' * standing.goal.optional}{standing.in_full}"
        tooltip += " Click for a look ahead."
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


def _icon(standing: Standing) -> str:
    if standing.state is State.OPEN:
        return "icon.star" if standing.goal.optional else "icon.target"
    return "icon.check" if standing.state is State.MET else "icon.ember_out"


def _time_color(standing: Standing, otherwise: Color) -> Color:
    return theme.PINK if standing.pressing else otherwise

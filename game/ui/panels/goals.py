"""The scenario's briefing and goals."""

from pygame import Rect

from game.queries import land
from game.simulation import Simulation
from game.ui import theme
from game.ui.theme import Type, lettering
from game.ui.widgets.hud import Hud

FREE_PLAY = "This map has no scenario: there is nothing to win, and nobody will come to join."
GOAL_HEIGHT = 26


def draw_goals(hud: Hud, sim: Simulation, rect: Rect) -> None:
    scenario, goals = sim.world.scenario, list(land.goal_lines(sim))
    y = hud.text(scenario.title, rect.topleft, Type.TITLE, fit=rect.width).bottom + 6
    text = scenario.briefing or ("" if goals or scenario.arrivals else FREE_PLAY)
    briefing = lettering(text, Type.BODY, theme.PARCHMENT, rect.width)
    room = max(3 * GOAL_HEIGHT, rect.bottom - y - GOAL_HEIGHT * (len(goals) + bool(sim.world.relics)) - 12)
    lines = hud.scrolled("briefing", rect, -(-(briefing.height - room) // GOAL_HEIGHT))
    y += hud.surface.blit(briefing, (rect.x, y), (0, lines * GOAL_HEIGHT, rect.width, room)).height + 12
    for goal, progress, met in goals[: (rect.bottom - y) // GOAL_HEIGHT]:
        middle = y + GOAL_HEIGHT // 2
        hud.icon("icon.check" if met else "icon.target", (rect.x + 13, middle))
        color = theme.LEAF if met else theme.WHITE
        right = hud.text(goal, (rect.x + 34, middle), Type.STRONG, color, anchor="midleft", fit=rect.width - 150).right
        hud.text("Done" if met else progress, (right + 10, middle), Type.BODY, theme.STRAW, anchor="midleft")
        y += GOAL_HEIGHT
    for place, name in enumerate(sim.world.relics):
        relic, spot = sim.content.relics[name], Rect(rect.x + 34 * place, y + 2, 28, GOAL_HEIGHT)
        hud.icon(f"icon.{name}", spot.center)
        hud.hotspot(f"relic:{name}", spot, tooltip=f"{relic.label}: {relic.about}")

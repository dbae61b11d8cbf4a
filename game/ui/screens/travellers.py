"""The choice of one newcomer in three. The clock waits."""

from functools import partial

from pygame import Rect

from game.commands.colony import TurnAway, Welcome
from game.commands.command import Command
from game.model.actors import Applicant
from game.queries import goods, people
from game.ui import keys, theme
from game.ui.draw.actors import settler_look
from game.ui.keys import Key
from game.ui.panels.pawn import draw_trait, trait_height
from game.ui.screens.screen import Screen, Screens
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

CARD_SIZE = (232, 318)


class TravellersScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, session: Session) -> None:
        self._screens, self._session = screens, session

    def draw(self, hud: Hud) -> None:
        sim = self._session.sim
        rect = hud.dialog("travellers", (3 * (CARD_SIZE[0] + 10) + 42, CARD_SIZE[1] + 152))
        hud.text("Three travellers ask to join", (rect.centerx, rect.y + 18), Type.TITLE, anchor="midtop")
        stock = (
            f"You can take in one: a pair of hands, and a mouth. There is food for {goods.days_of_food(sim):.1f} days."
        )
        hud.text(stock, (rect.centerx, rect.y + 54), color=theme.PARCHMENT, anchor="midtop")
        for choice, applicant in enumerate(sim.world.applicants):
            self._card(
                hud, choice, applicant, Rect((rect.x + 26 + choice * (CARD_SIZE[0] + 10), rect.y + 86), CARD_SIZE)
            )
        later = Button("later", "Decide later", self._screens.close_top, "They wait until nightfall.", Key.BACK)
        later.draw(hud, Rect(rect.centerx - 185, rect.bottom - 56, 180, 34))
        refuse = Button("turn_away", "Turn them away", partial(self._decide, TurnAway()), "Others may come tomorrow.")
        refuse.draw(hud, Rect(rect.centerx + 5, rect.bottom - 56, 180, 34))

    def _card(self, hud: Hud, choice: int, applicant: Applicant, rect: Rect) -> None:
        sim = self._session.sim
        hud.box(rect, theme.INK, theme.OAK)
        frame = Rect(rect.centerx - 48, rect.y + 10, 96, 86)
        hud.box(frame, (theme.SHALLOWS, theme.DUST, theme.GRASS)[choice % 3], theme.OAK)
        hud.icon(f"{settler_look(applicant.look)}.portrait", frame.center, scale=4)
        hud.text(applicant.name, (rect.centerx, frame.bottom + 2), Type.HEADING, anchor="midtop", fit=rect.width - 16)
        color = theme.GOLD if applicant.rank else theme.STRAW
        title = people.title_of(sim, applicant)
        line = hud.text(title, (rect.centerx, frame.bottom + 28), Type.SMALL, color, anchor="midtop")
        hud.hotspot(f"trade:{choice}", line, tooltip=people.worth_of_trade(sim, applicant))
        y = line.bottom
        for trait in map(sim.content.traits.__getitem__, applicant.traits):
            row = Rect(rect.x + 12, y + 8, rect.width - 20, trait_height(trait, rect.width - 20))
            draw_trait(hud, trait, row)
            y = row.bottom
        take = partial(self._decide, Welcome(choice))
        button = Button(
            f"welcome:{choice}", f"Welcome {applicant.name}", take, "The others move on.", keys.choice(choice), Look.GO
        )
        button.draw(hud, Rect(rect.x + 10, rect.bottom - 42, rect.width - 20, 32))

    def _decide(self, command: Command) -> None:
        self._session.send(command)
        self._screens.close_top()

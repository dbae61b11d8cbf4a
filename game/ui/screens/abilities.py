"""The Warden's choice of an ability. The clock waits."""

from functools import partial

from pygame import Rect

from game.commands.defence import Learn
from game.queries import defence
from game.ui import keys, theme
from game.ui.keys import Key
from game.ui.screens.screen import Screen, Screens
from game.ui.session import Session
from game.ui.theme import Type
from game.ui.widgets.button import Button, Look
from game.ui.widgets.hud import Hud

CARD_SIZE = (232, 262)


class AbilitiesScreen(Screen):
    overlay = True

    def __init__(self, screens: Screens, session: Session) -> None:
        self._screens, self._session = screens, session

    def draw(self, hud: Hud) -> None:
        offered = defence.ability_choice(self._session.sim)
        rect = hud.dialog("abilities", (3 * (CARD_SIZE[0] + 10) + 42, CARD_SIZE[1] + 152))
        warden = defence.warden_of(self._session.sim)
        title = f"The Warden's ability for level {len(warden.abilities) + 2 if warden else ''}"
        hud.text(title, (rect.centerx, rect.y + 18), Type.TITLE, anchor="midtop")
        text = "Choose an ability. In a fight it takes the place of a strike."
        hud.text(text, (rect.centerx, rect.y + 54), color=theme.PARCHMENT, anchor="midtop")
        for place, name in enumerate(offered):
            self._card(hud, name, place, Rect((rect.x + 26 + place * (CARD_SIZE[0] + 10), rect.y + 86), CARD_SIZE))
        later = Button("later", "Decide later", self._screens.close_top, "The choice keeps.", Key.BACK)
        later.draw(hud, Rect(rect.centerx - 90, rect.bottom - 56, 180, 34))

    def _card(self, hud: Hud, name: str, place: int, rect: Rect) -> None:
        ability = self._session.sim.content.abilities[name]
        hud.box(rect, theme.INK, theme.OAK)
        hud.box(frame := Rect(rect.centerx - 40, rect.y + 10, 80, 72), theme.DEEP_WATER, theme.OAK)
        hud.icon(f"icon.{name}", frame.center, scale=4)
        hud.text(ability.label, (rect.centerx, frame.bottom + 2), Type.HEADING, anchor="midtop")
        hud.text(
            f"Once in {ability.cooldown} rounds",
            (rect.centerx, frame.bottom + 28),
            Type.SMALL,
            theme.STRAW,
            anchor="midtop",
        )
        hud.text(ability.about, (rect.x + 12, frame.bottom + 52), Type.SMALL, theme.PARCHMENT, wrap=rect.width - 24)
        learn = Button(
            f"learn:{name}",
            f"Learn {ability.label}",
            partial(self._learn, name),
            "The others stay on offer.",
            keys.choice(place),
            Look.GO,
        )
        learn.draw(hud, Rect(rect.x + 10, rect.bottom - 42, rect.width - 20, 32))

    def _learn(self, name: str) -> None:
        self._session.send(Learn(name))
        if not defence.ability_choice(self._session.sim):
            self._screens.close_top()

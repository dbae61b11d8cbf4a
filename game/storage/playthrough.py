"""A game with all that a save needs to be whole in itself: its map's art and its history."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Self

import msgspec

from game.content.definitions import Content
from game.content.errors import BadInputError
from game.content.map_art import MapArt
from game.simulation import Simulation
from game.storage.history import Chapter, History
from game.storage.records import View
from game.storage.rules_stamp import rules_stamp
from game.storage.snapshots import looking_inside, restore, snapshot_of


def new_token() -> str:
    return secrets.token_hex(6)


@dataclass(frozen=True)
class Playthrough:
    sim: Simulation
    art: MapArt
    history: History
    # The same for every save, rewind and replay of one founding.
    colony: str = field(default_factory=new_token)
    # Those that it carries on from, the oldest first. No others are its to rotate.
    autosaves: list[str] = field(default_factory=list)
    # As it was when this was loaded.
    view: View = field(default_factory=View)

    @classmethod
    def begin(cls, sim: Simulation, art: MapArt, *, digested: bool = True) -> Self:
        return cls(sim, art, History(sim, digested=digested))

    def back_at(self, chapters: list[Chapter], index: int) -> Self:
        """At the start of one of its chapters. This one is left as it is."""
        sim, history = reopen(chapters, index, self.sim.content)
        with looking_inside():
            if sim.world.bounds != self.sim.world.bounds:
                raise BadInputError("that day was spent on another map")
        return replace(self, sim=sim, history=history, autosaves=self.autosaves[:], view=View())


def reopen(chapters: list[Chapter], index: int, content: Content) -> tuple[Simulation, History]:
    sim = restore(chapters[index].snapshot, content, chapters[index].rules)
    afresh = msgspec.structs.replace(
        chapters[index].unplayed(), snapshot=snapshot_of(sim.world), rules=rules_stamp(content)
    )
    return sim, History(sim, [*chapters[:index], afresh])

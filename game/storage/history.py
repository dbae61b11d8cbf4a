"""Every game records itself, in chapters: a snapshot at each dawn and each fight, and the moves made since."""

from collections.abc import Iterable
from typing import Self

import msgspec

from game.commands.command import Command
from game.content.fields import Count
from game.model.clock import day_of, since_dawn
from game.model.world import Outcome
from game.queries.highlights import Highlight, highlight_of
from game.simulation import Simulation, Witness
from game.storage.digests import DIGEST_BYTES, digest_of
from game.storage.rules_stamp import rules_stamp
from game.storage.snapshots import snapshot_of

# Past this the oldest chapters are dropped, so that a save always fits within the limit on loading one.
MAX_HISTORY_MB = 96


class Chapter(msgspec.Struct, kw_only=True):
    """A loaded game also begins one, if the rules have changed since it was saved."""

    snapshot: bytes
    tick: Count
    people: Count
    dawn: bool
    fight: bool
    rules: str
    moves: Count = 0
    # As JSON, each with its place among the moves. Any other move is a tick, or a record of the crawl.
    commands: list[tuple[Count, str]] = []
    # Of the world after each move, as far as they were taken. A command's is blank: the tick that follows tells.
    digests: bytearray = msgspec.field(default_factory=bytearray)
    highlights: list[Highlight] = []

    def unplayed(self) -> Self:
        return msgspec.structs.replace(self, moves=0, commands=[], digests=bytearray(), highlights=[])

    def copy(self) -> Self:
        growing = {"commands": self.commands[:], "digests": self.digests[:], "highlights": self.highlights[:]}
        return msgspec.structs.replace(self, **growing)

    def add_move(self, command: Command | None) -> None:
        if command:
            self.commands.append((self.moves, msgspec.json.encode(command).decode()))
        self.moves += 1

    def digest_after(self, move: int) -> bytes:
        return bytes(self.digests[move * DIGEST_BYTES : (move + 1) * DIGEST_BYTES])

    @property
    def size(self) -> int:
        return len(self.snapshot) + len(self.digests) + 128 * (len(self.commands) + len(self.highlights))


class History(Witness):
    def __init__(self, sim: Simulation, chapters: Iterable[Chapter] = (), *, digested: bool = True) -> None:
        """`chapters` lead up to the world as it is. One that will not be saved need not be `digested`.

        It is then only for an error's report, and keeps just the chapter under way.
        """
        self.chapters = list(chapters)
        self.last_digest = b""
        self._sim, self._digested = sim, digested
        self._rules = rules_stamp(sim.content)
        self._under_way: list[Command | None] = []
        self._day, self._fighting, self._events = day_of(sim.world.tick), sim.world.encounter is not None, 0
        if not self.chapters:
            self._open(dawn=since_dawn(sim.world.tick) == 0, fight=self._fighting)
        elif self.chapters[-1].rules != self._rules:
            self._open(dawn=False, fight=False)
        sim.witness = self

    def move_begins(self, command: Command | None) -> None:
        self._under_way, self._events = [command], len(self._sim.events)

    def move_ends(self, *, refused: bool = False) -> None:
        sim, chapter, command = self._sim, self.chapters[-1], self._under_way.pop()
        if refused:
            return
        chapter.add_move(command)
        if self._digested:
            self.last_digest = bytes(DIGEST_BYTES) if command else digest_of(sim.world)
            chapter.digests += self.last_digest
        chapter.highlights += filter(None, (highlight_of(sim, event) for event in sim.events[self._events :]))
        day, fighting = day_of(sim.world.tick), sim.world.encounter is not None
        dawn, fight = day != self._day, fighting and not self._fighting
        self._day, self._fighting = day, fighting
        if (dawn or fight) and sim.world.outcome is not Outcome.LOST:
            self._open(dawn=dawn, fight=fight)

    def so_far(self, *, with_failed_move: bool = False) -> list[Chapter]:
        """Safe to read while the game goes on."""
        last = self.chapters[-1].copy()
        for command in self._under_way if with_failed_move else ():
            last.add_move(command)
        return [*self.chapters[:-1], last]

    def _open(self, *, dawn: bool, fight: bool) -> None:
        world = self._sim.world
        snapshot = snapshot_of(world)
        self.chapters.append(
            Chapter(
                snapshot=snapshot, tick=world.tick, people=len(world.pawns), dawn=dawn, fight=fight, rules=self._rules
            )
        )
        size = sum(chapter.size for chapter in self.chapters)
        while (size > MAX_HISTORY_MB << 20 or not self._digested) and len(self.chapters) > 1:
            size -= self.chapters.pop(0).size

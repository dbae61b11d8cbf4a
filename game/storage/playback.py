"""Plays a recording again, move by move, and notices where it no longer goes as it did."""

from bisect import bisect_right
from dataclasses import replace
from functools import cache, reduce
from operator import or_
from typing import Self

import msgspec

from game.commands.catalogue import COMMANDS
from game.commands.command import Command
from game.storage.history import Chapter
from game.storage.playthrough import Playthrough
from game.storage.rules_stamp import rules_stamp
from game.storage.saves import Recording
from game.storage.snapshots import json_in, looking_inside


class Playback:
    """Its `game` records itself as any other does, so that it can be played on from any move."""

    def __init__(
        self, recorded: Playthrough, chapters: list[Chapter], end: bytes | None = None, *, chapter: int = 0
    ) -> None:
        """`end` is a snapshot of where the last chapter should lead."""
        self._recorded, self.chapters, self._end = recorded, chapters, end
        self.last_tick = recorded.sim.world.tick
        self.under_other_rules = {each.rules for each in chapters} != {rules_stamp(recorded.sim.content)}
        # The first tick that went otherwise than recorded.
        self.differs_at: int | None = None
        self._open(chapter)

    @classmethod
    def of(cls, recording: Recording) -> Self:
        """A report starts at its last snapshot."""
        chapters, failed = recording.body.chapters, recording.summary.failure is not None
        playback = cls(recording.game, chapters, recording.body.world, chapter=failed * (len(chapters) - 1))
        playback.last_tick = recording.summary.tick
        return playback

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self.index]

    @property
    def finished(self) -> bool:
        return self.index == len(self.chapters) - 1 and self.moves >= self.chapter.moves

    @property
    def next_command(self) -> Command | None:
        """None if the next move is a tick, or a record of the crawl."""
        return self._commands.get(self.moves)

    def seek(self, tick: int) -> None:
        """Always in a new `game`. A fight that begins there is still to be seen."""
        starts = [chapter.tick for chapter in self.chapters]
        self._open(max(0, bisect_right(starts, tick) - 1))
        while self.game.sim.world.tick < tick and not self.finished:
            self.move()
            self.game.sim.take_events()

    def finish(self) -> None:
        while not self.finished:
            self.move()
            self.game.sim.take_events()

    def move(self) -> None:
        """Where a chapter has gone astray, the next starts from its own snapshot, so the errors never add up."""
        sim, tick = self.game.sim, self.game.sim.world.tick
        if self.moves < self.chapter.moves:
            if command := self.next_command:
                sim.apply(command)
            elif sim.world.crawl:
                sim.advance_crawl()
            else:
                sim.step()
            if not command and self.chapter.digest_after(self.moves) not in (b"", self.game.history.last_digest):
                self._note_difference(tick)
            self.moves += 1
        if self.moves >= self.chapter.moves:
            self._end_chapter(tick)

    def _open(self, index: int) -> None:
        game = replace(self._recorded.back_at(self.chapters, index), autosaves=[])
        self._enter(index)
        self.game = game

    def _enter(self, index: int) -> None:
        with looking_inside():
            self._commands = {move: _decoder().decode(text) for move, text in self.chapters[index].commands}
        self.index, self.moves = index, 0

    def _end_chapter(self, tick: int) -> None:
        following = None if self.finished else self.chapters[self.index + 1]
        snapshot = following.snapshot if following else self._end
        in_step = not snapshot or json_in(snapshot) == msgspec.json.encode(self.game.sim.world)
        if not in_step:
            self._note_difference(tick)
        if following and in_step and self.game.history.chapters[-1] == following.unplayed():
            self._enter(self.index + 1)
        elif following:
            self._open(self.index + 1)

    def _note_difference(self, tick: int) -> None:
        self.differs_at = tick if self.differs_at is None else min(tick, self.differs_at)


@cache
def _decoder() -> msgspec.json.Decoder[Command]:
    return msgspec.json.Decoder(reduce(or_, COMMANDS.values()))

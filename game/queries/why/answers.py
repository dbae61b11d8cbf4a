"""The shape of an answer."""

from typing import NamedTuple

from game.content.grid import Cell
from game.model.reasons import Reason
from game.queries.remedies import Remedy
from game.queries.wording import capitalised

# How a link can begin other than with a name. A name is the player's text, and keeps its case.
_OPENERS = (
    "nobody ",
    "nothing ",
    "someone ",
    "there is ",
    "the ground ",
    "the repair of ",
    "the overhaul of ",
    "the tuning of ",
    "mending ",
    "this goes ",
    "what there ",
    "on the way ",
    "every ",
    "a post ",
    "it is ",
    "work is ",
    "taking down ",
)


class Link(NamedTuple):
    text: str
    # A building's or pawn's id, or a cell.
    place: int | Cell | None = None

    @property
    def line(self) -> str:
        """To stand first, or by itself."""
        return capitalised(self.text) if self.text.startswith(_OPENERS) else self.text


class Why(NamedTuple):
    # That of the last link.
    reason: Reason
    links: tuple[Link, ...]
    # It will not mend itself: the player has to act.
    stuck: bool = False
    remedy: Remedy | None = None

    @property
    def sentence(self) -> str:
        return " > ".join([self.links[0].line, *(link.text for link in self.links[1:])]) + "."

    def in_brief(self, subject: str | None) -> str:
        """The root cause, for a row that names its subject. One that lies elsewhere needs a word of the way there."""
        first, last = self.links[0], self.links[-1]
        if first.place == last.place:
            return last.line
        way = (
            capitalised(first.text.removeprefix(f"{subject} ")) if first.text.startswith(f"{subject} ") else first.line
        )
        return f"{way} > {last.text}"

    def behind(self, text: str, place: int | Cell | None) -> "Why":
        """As the cause of something else. A site that waits for what it would itself make is named once."""
        link = Link(text, place)
        return self._replace(links=(link, *(each for each in self.links if each != link)))


def because(
    reason: Reason, text: str, place: int | Cell | None = None, remedy: Remedy | None = None, *, stuck: bool = False
) -> Why:
    return Why(reason, (Link(text, place),), stuck, remedy)

"""Why a post has nobody of its rank, and who is on the way to it."""

from game.model.actors import Pawn
from game.model.places import Building
from game.model.reasons import Condemned, NobodyOfRank, OutputFull, Paused, TargetReached
from game.model.tasks import WorkTask
from game.queries import people, remedies
from game.queries.remedies import Send, StandDown
from game.queries.why.answers import Why, because
from game.queries.why.causes import halted
from game.queries.wording import days, with_article
from game.rules.economy.staffing import can_fill
from game.rules.game import Game
from game.rules.labour.posts import post_of

# Someone who lacks no more than this share of the best learner's work is worth sending instead.
WORTH_SENDING = 0.75


def no_expert(game: Game, post: WorkTask, busy: Pawn | None = None) -> Why:
    """There is none, or only such as `busy`, who hold other posts."""
    needed = with_article(game.content.rank(post.trade, post.rank).label)
    elsewhere = post_of(game, busy) if busy else None
    lack = f"{busy.name} is needed at {elsewhere.target}" if busy and elsewhere else "nobody has that rank"
    if busy and elsewhere and elsewhere.rank < post.rank:
        text = f"{post.target} needs {needed}, and {busy.name} is at {elsewhere.target}"
        return because(NobodyOfRank(), text, post.building, Send("Send them here", busy.name, post.id), stuck=True)
    armed = (
        pawn for pawn in game.layout.fighters.values() if pawn.weapon and pawn.ranks.get(post.trade, 0) >= post.rank
    )
    if not busy and (soldier := next(armed, None)):
        text = f"{post.target} needs {needed}, and {soldier.name}, who is one, is under arms"
        return because(NobodyOfRank(), text, soldier.id, StandDown("Discharge them", soldier.name), stuck=True)
    cause = _who_is_learning(game, post) or _why_nobody_learns(game, post.trade)
    return cause.behind(f"{post.target} needs {needed}, and {lack}", post.building)


def _who_is_learning(game: Game, post: WorkTask) -> Why | None:
    def to_go(pawn: Pawn) -> int:
        return people.ticks_to_rank(game, pawn, post.trade, post.rank)

    novices = [pawn for pawn in game.world.pawns.values() if pawn.ranks.get(post.trade, 0) < post.rank]
    lessons = {pawn.id: held for pawn in novices if (held := post_of(game, pawn)) and held.trade == post.trade}
    if (learner := min((pawn for pawn in novices if pawn.id in lessons), key=to_go, default=None)) is None:
        return None
    school = lessons[learner.id]
    nearest = min((pawn for pawn in novices if can_fill(game, school, pawn)), key=to_go, default=learner)
    if to_go(nearest) < WORTH_SENDING * to_go(learner):
        text = f"{nearest.name} would be one soonest, after {days(to_go(nearest))} of work at {school.target}"
        return because(
            NobodyOfRank(), text, nearest.id, Send("Send them to learn", nearest.name, school.id), stuck=True
        )
    when = people.when_promoted(game, learner, post.trade, post.rank)
    text = f"{learner.name} will be one after {days(to_go(learner))} of work{f', {when}' * bool(when)}"
    return because(NobodyOfRank(), text, learner.id)


def _why_nobody_learns(game: Game, trade: str) -> Why:
    content = game.content
    kinds = [
        name for name, kind in content.buildings.items() if kind.work and content.rungs[kind.work.worker] == (trade, 0)
    ]
    if school := next((each for name in kinds for each in game.layout.of_kind[name].values() if each.built), None):
        return _why_empty(game, school)
    return because(
        NobodyOfRank(), "there is nowhere to learn the trade", None, remedies.build(game, *kinds), stuck=True
    )


def _why_empty(game: Game, school: Building) -> Why:
    task, reason = game.tasks.work_at(school.id), NobodyOfRank()
    if school.damaged and not game.tasks.has(school.id):
        return because(reason, f"{school.name} is broken", school.id, remedies.mend([school]), stuck=True)
    if isinstance(task.obstacle, Paused | Condemned | TargetReached | OutputFull):
        return halted(game, task, task.obstacle, missed=True).behind("nobody is learning the trade", school.id)
    text = f"nobody is learning the trade at {school.name}"
    return because(reason, text, school.id, remedies.hurry(game, task), stuck=True)

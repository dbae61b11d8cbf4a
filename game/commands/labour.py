"""Slots, priorities, and sending particular people."""

from game.commands.command import Command, Target, check_priority, find_pawn, find_task
from game.model.actors import Pawn
from game.model.refusals import Cause, Refusal
from game.model.tasks import AnyCrewTask, bump
from game.rules.forecast.rehearsal import newcomers_for
from game.rules.game import Game
from game.rules.labour.posts import to_relieve


class SetSlots(Command, frozen=True, tag="slots"):
    """A new slot on a site is promised to `pawn`, whom the player saw named, or else to whomever a forecast would."""

    target: Target
    count: int
    pawn: str | None = None

    def check(self, game: Game) -> None:
        find_task(game, self.target)
        if self.pawn:
            find_pawn(game, self.pawn)

    def apply(self, game: Game) -> None:
        task = find_task(game, self.target)
        if isinstance(task, AnyCrewTask) and task.open_slots < (count := min(self.count, task.max_workers)):
            coming = newcomers_for(game, task, count)
            if self.pawn and (named := find_pawn(game, self.pawn)).task != task.id and named not in coming:
                coming = [*coming[:-1], named]
            game.tasks.expect(task, coming)
        game.tasks.set_open_slots(task.id, self.count)


class OpenSlotEverywhere(Command, frozen=True, tag="open_slots"):
    def check(self, game: Game) -> None:
        if all(task.open_slots == task.max_workers for task in game.world.tasks.values()):
            raise Refusal(Cause.NO_FREE_SLOT, "No site or workplace has a slot left to open.")

    def apply(self, game: Game) -> None:
        for task in game.world.tasks.values():
            if task.max_workers > 1:
                game.tasks.set_open_slots(task.id, task.open_slots + 1)


class SetPriority(Command, frozen=True, tag="priority"):
    target: Target
    value: int

    def check(self, game: Game) -> None:
        find_task(game, self.target)
        check_priority(self.value)

    def apply(self, game: Game) -> None:
        game.tasks.set_priority(find_task(game, self.target).id, self.value)


class BumpPriority(Command, frozen=True, tag="bump"):
    target: Target
    steps: int

    def check(self, game: Game) -> None:
        find_task(game, self.target)

    def apply(self, game: Game) -> None:
        task = find_task(game, self.target)
        game.tasks.set_priority(task.id, bump(task.priority, self.steps))


class SendPawn(Command, frozen=True, tag="send"):
    """Opens a slot if need be, or else takes someone's place, and pins the claim.

    To a job that awaits its materials, they go when those have come.
    """

    pawn: str
    target: Target

    def check(self, game: Game) -> None:
        pawn, task = find_pawn(game, self.pawn), find_task(game, self.target)
        if pawn.id in task.assignees:
            return
        if not pawn.health:
            raise Refusal(Cause.NOT_ALLOWED, f"{pawn.name} has fallen, and cannot work yet.")
        if task.children and not pawn.weapon:
            regions = {
                region for piece in task.effort for region in game.layout.approaches(game.world.buildings[piece])
            }
            if len(self._sent_ahead(game)) > task.max_workers:
                raise Refusal(Cause.NO_FREE_SLOT, f"{task.max_workers} people have been sent there already.")
        else:
            game.tasks.check_claim(task.id, pawn, spare_slots=1, relieving=bool(to_relieve(game, task)))
            regions = set(game.tasks.index.places[task.id])
        if game.routes.pawns.region(pawn.cell) not in regions:
            raise Refusal(Cause.OUT_OF_REACH, f"{pawn.name} has no route there.")

    def apply(self, game: Game) -> None:
        pawn, task = find_pawn(game, self.pawn), find_task(game, self.target)
        game.tasks.set_barred(task, pawn.id, False)
        if task.children:
            game.tasks.expect(task, sent := self._sent_ahead(game))
            game.tasks.set_open_slots(task.id, max(task.open_slots, len(sent)))
            game.economy.reconsider(game.content.wares)
        elif pawn.id not in task.assignees:
            if relieved := to_relieve(game, task):
                game.tasks.release_pawn(relieved)
            game.tasks.set_open_slots(task.id, max(task.open_slots, len(task.assignees) + 1))
            game.tasks.claim(task.id, pawn)
        pawn.pinned_to = task.id

    def _sent_ahead(self, game: Game) -> list[Pawn]:
        pawn, task = find_pawn(game, self.pawn), find_task(game, self.target)
        return [each for each in game.world.pawns.values() if each.pinned_to == task.id or each is pawn]


class Pin(Command, frozen=True, tag="pin"):
    """Nothing moves a pinned pawn off the present task. At a workplace the pin outlasts a standstill."""

    pawn: str
    value: bool = True

    def check(self, game: Game) -> None:
        if find_pawn(game, self.pawn).task is None and self.value:
            raise Refusal(Cause.NOT_ASSIGNED, f"{self.pawn} has no job to be pinned to. Send them to one.")

    def apply(self, game: Game) -> None:
        pawn = find_pawn(game, self.pawn)
        pawn.pinned_to = pawn.task if self.value else None
        game.economy.reconsider(game.content.wares)


class TakeOff(Command, frozen=True, tag="take_off"):
    """The pawn is not offered that task again unless sent."""

    pawn: str

    def check(self, game: Game) -> None:
        if find_pawn(game, self.pawn).task is None:
            raise Refusal(Cause.NOT_ASSIGNED, f"{self.pawn} is on no task.")

    def apply(self, game: Game) -> None:
        pawn = find_pawn(game, self.pawn)
        assert pawn.task is not None
        game.tasks.set_barred(game.world.tasks[pawn.task], pawn.id, True)
        game.tasks.release_pawn(pawn)

import pytest

from game.commands.building import Cancel, Demolish, Gather, Place
from game.commands.debug import RemovePawn, SkipToDusk
from game.commands.labour import OpenSlotEverywhere, SendPawn, SetSlots
from game.model import events
from game.model.clock import NIGHTFALL, TICKS_PER_DAY
from game.model.refusals import Cause, Refusal
from game.model.tasks import HaulTask, Purpose, Status
from game.queries import work
from tests.scenes import PLENTY, Scene, yard


def at_work(scene, task):
    return [pawn for pawn in scene.crew(task) if work.working_on(scene, pawn)]


def busy_site(slots=3, pawns=4):
    scene = yard(pawns)
    task = scene.supplied("house", (10, 3), name="h")
    scene.do(SetSlots("h", slots))
    scene.until(lambda: len(at_work(scene, task)) == slots)
    return scene, task


def refusal_of(call, *args):
    with pytest.raises(Refusal) as caught:
        call(*args)
    return caught.value


def test_max_workers_belongs_to_the_kind_of_task():
    scene = Scene.draw(
        "@T.w......\n" + "..........\n" * 4, buildings={"kiln": ("kiln", (7, 0)), "pit": ("mine", (0, 2))}
    )
    scene.do(Gather((1, 0)), Demolish("Wall 1"), Place("wall", (5, 1)))
    most = {(task.kind, task.max_workers) for task in scene.world.tasks.values()}
    assert most == {("haul", 1), ("clear", 1), ("construction", 3), ("deconstruction", 3), ("work", 1), ("work", 3)}


def test_a_new_task_takes_one_worker_however_many_are_idle():
    scene = yard()
    task = scene.supplied("house", (10, 3))
    scene.run(100)
    assert (task.open_slots, len(task.assignees)) == (1, 1)


@pytest.mark.parametrize("kind", ["wall", "road"])
def test_a_dragged_run_is_one_job_with_one_crew(kind):
    scene = yard()
    task = scene.supplied(kind, (6, 7), to=(15, 7), name="run")
    scene.run(100)
    assert [each for each in scene.world.tasks.values() if not each.parent] == [task]
    assert len(task.assignees) == 1
    assert scene.until(lambda: scene.layout.building_named["run"].built) < 400
    scene.do(SetSlots("run", 3))
    scene.run(1)
    assert len(task.assignees) == 3
    scene.until(lambda: task.finished)
    assert len(scene.seen(events.Built, kind=kind)) == 10
    assert len(scene.seen(events.TaskCompleted, kind="construction")) == 1


@pytest.mark.parametrize(("asked", "applied"), [(-5, 1), (0, 1), (2, 2), (3, 3), (99, 3)])
def test_open_slots_clamp(asked, applied):
    scene = yard()
    task = scene.place("house", (10, 3))
    assert scene.tasks.set_open_slots(task.id, asked) == applied == task.open_slots


def test_closing_slots_releases_the_newest_first():
    scene, task = busy_site()
    first, second, third = (pawn.name for pawn in scene.crew(task))
    scene.do(SetSlots("h", 1))
    assert [event.pawn for event in scene.seen(events.TaskReleased, task=task.id)] == [third, second]
    assert [pawn.name for pawn in scene.crew(task)] == [first]


def test_an_unknown_task_is_refused_by_its_id_everywhere():
    scene = yard()
    tasks, ada = scene.tasks, scene.pawn("Ada")
    calls = [
        (tasks.set_open_slots, 777, 2),
        (tasks.claim, 777, ada),
        (tasks.release, 777, ada),
        (tasks.cancel, 777),
        (tasks.complete, 777, "Ada"),
        (tasks.set_priority, 777, 80),
        (tasks.can_start, 777),
    ]
    for call in calls:
        refusal = refusal_of(*call)
        assert refusal.cause is Cause.UNKNOWN
        assert "777" in refusal.reason
    assert "777" in scene.refuses(SetSlots(777, 2)).reason


def test_assignees_are_listed_in_claim_order():
    scene = yard()
    task = scene.supplied("house", (10, 3))
    scene.do(*(SendPawn(name, task.id) for name in ("Cy", "Ada", "Di")))
    assert [pawn.name for pawn in scene.crew(task)] == ["Cy", "Ada", "Di"]


def test_a_pawn_holds_one_task_at_most():
    scene, task = busy_site(slots=1, pawns=1)
    road = scene.place("road", (3, 8))
    scene.do(SendPawn("Ada", road.id))
    assert (task.assignees, road.assignees) == ([], [scene.pawn("Ada").id])


def test_a_claim_is_refused_with_the_pawn_and_the_cause_and_displaces_nobody():
    scene, full = busy_site(slots=1)
    done, cancelled = scene.place("road", (3, 8)), scene.place("road", (5, 8))
    scene.do(Cancel(cancelled.id))
    scene.until(lambda: done.finished)
    blocked = scene.place("house", (16, 3))
    (holder,) = scene.crew(full)
    other = next(pawn for pawn in scene.world.pawns.values() if pawn is not holder)
    cases = [
        (full, holder, Cause.ALREADY_ASSIGNED),
        (full, other, Cause.NO_FREE_SLOT),
        (blocked, other, Cause.BLOCKED),
        (done, other, Cause.FINISHED),
        (cancelled, other, Cause.FINISHED),
    ]
    for task, pawn, cause in cases:
        refusal = refusal_of(scene.tasks.claim, task.id, pawn)
        assert refusal.cause is cause
        assert pawn.name in refusal.reason
    assert scene.crew(full) == [holder]


def test_status_runs_forward_and_a_joiner_never_winds_it_back():
    scene = yard()
    task = scene.place("road", (20, 8), to=(14, 8))
    statuses = [task.status]
    while not task.finished:
        if task.status is Status.IN_PROGRESS:
            scene.do(SetSlots(task.id, 3))
        scene.step()
        statuses += [task.status] * (task.status is not statuses[-1])
    assert statuses == [Status.PENDING, Status.CLAIMED, Status.IN_PROGRESS, Status.COMPLETE]
    assert len(scene.seen(events.TaskClaimed)) == 3
    assert len(scene.seen(events.TaskStarted)) == 1


def test_release_frees_one_pawn_and_keeps_the_progress():
    scene, task = busy_site(slots=2)
    first, second = scene.crew(task)
    progress = work.progress(scene, task)
    scene.tasks.release(task.id, first)
    assert (scene.events[-1].pawn, task.status, scene.crew(task)) == (first.name, Status.IN_PROGRESS, [second])
    assert refusal_of(scene.tasks.release, task.id, first).cause is Cause.NOT_ASSIGNED
    scene.tasks.release(task.id, second)
    assert task.status is Status.PENDING
    assert work.progress(scene, task) == progress > 0


def test_a_removed_pawn_frees_the_slot_and_the_task_lives_on():
    scene, task = busy_site(slots=1)
    (gone,) = scene.crew(task)
    scene.do(RemovePawn(gone.name))
    assert task.assignees == []
    scene.until(lambda: task.status is Status.COMPLETE)


def test_sleep_frees_a_slot_but_a_pinned_claim_is_kept():
    scene, task = busy_site(slots=2)
    pinned = scene.crew(task)[1]
    scene.do(SendPawn(pinned.name, "h"), SkipToDusk())
    scene.until(lambda: scene.world.tick > NIGHTFALL)
    at_nightfall = work.progress(scene, task)
    scene.until(lambda: scene.world.tick == TICKS_PER_DAY)
    assert scene.crew(task) == [pinned]
    assert work.progress(scene, task) == at_nightfall
    scene.run(1)
    assert len(task.assignees) == 2


def test_next_for_offers_only_free_slots_that_the_pawn_can_reach_and_is_not_on():
    scene = Scene.draw("""
        @@...~.@
        .....~..
    """)
    task = scene.place("road", (4, 0))
    ada, bo, cy = scene.world.pawns.values()
    assert [scene.tasks.next_for(pawn) for pawn in (ada, bo, cy)] == [task, task, None]
    scene.do(SendPawn("Ada", task.id))
    assert scene.tasks.next_for(bo) is None
    scene.do(SetSlots(task.id, 2))
    assert [scene.tasks.next_for(pawn) for pawn in (ada, bo, cy)] == [None, task, None]


def test_a_task_is_never_blocked_under_its_pawns_but_is_offered_to_no_more():
    scene, task = busy_site(slots=1)
    site = scene.layout.building_named["h"]
    scene.tasks.add_subtask(
        task.id, HaulTask(target="h", purpose=Purpose.SITE, ware="log", count=1, destination=site.id)
    )
    scene.tasks.set_open_slots(task.id, 3)
    scene.settle()
    assert task.status is Status.IN_PROGRESS
    assert all(scene.tasks.next_for(pawn) is not task for pawn in scene.world.pawns.values())


@pytest.mark.parametrize(("workers", "ticks"), [(1, 480), (2, 240), (3, 160)])
def test_build_days_are_pawn_days(workers, ticks):
    scene, task = busy_site(slots=workers)
    spent = round(work.progress(scene, task) * ticks)
    assert abs(scene.until(lambda: task.finished) + spent - ticks) <= 1


def test_a_pawn_who_is_still_walking_adds_no_effort():
    scene = yard(1)
    task = scene.place("road", (20, 8))
    scene.run(30)
    assert (len(task.assignees), work.progress(scene, task)) == (1, 0)


def test_skill_scales_effort():
    scene, task = busy_site(slots=1)
    scene.crew(task)[0].skill = 200
    assert 238 <= scene.until(lambda: task.finished) <= 240


def test_completion_fires_once_frees_everyone_and_records_who_finished():
    scene, task = busy_site()
    crew = scene.crew(task)
    scene.until(lambda: task.finished)
    scene.run(10)
    assert len(scene.seen(events.TaskCompleted, task=task.id)) == 1
    assert scene.seen(events.TaskReleased, task=task.id) == []
    assert all(pawn.task is None for pawn in crew)
    assert task.finished_by in [pawn.name for pawn in crew]


def test_cancelling_frees_everyone_before_it_is_told():
    scene, task = busy_site()
    scene.do(Cancel("h"))
    told = scene.seen(events.TaskReleased, events.TaskCancelled, task=task.id)
    assert [type(event) for event in told] == [events.TaskReleased] * 3 + [events.TaskCancelled]


def test_co_workers_stand_on_different_cells_around_the_footprint():
    scene, task = busy_site()
    cells = {pawn.cell for pawn in scene.crew(task)}
    assert len(cells) == 3
    assert cells <= set(scene.layout.building_named["h"].area.beside())


def test_co_workers_share_a_cell_when_there_is_no_room():
    scene = Scene.draw("@@....")
    task = scene.place("road", (5, 0))
    scene.do(SetSlots(task.id, 2))
    scene.until(lambda: len(at_work(scene, task)) == 2)
    assert {pawn.cell for pawn in scene.crew(task)} == {(4, 0)}


def test_one_command_opens_a_slot_on_every_task_that_allows_more():
    picture = """
        S......H......T
        ...............
        ...............
        .@.............
    """
    scene = Scene.draw(picture, PLENTY)
    wall, road = scene.place("wall", (12, 2)), scene.place("road", (13, 3))
    scene.do(SetSlots(road.id, 3), Demolish("House 1"), Gather((14, 0)), OpenSlotEverywhere())
    slots = {(task.kind, task.open_slots) for task in scene.world.tasks.values()}
    assert slots == {("construction", 2), ("construction", 3), ("deconstruction", 2), ("haul", 1), ("clear", 1)}
    scene.do(OpenSlotEverywhere())
    assert wall.open_slots == road.open_slots == 3

"""Why someone stands idle beside a post, and the click that puts them there."""

from game.commands.labour import Pin, SendPawn, SetPriority, SetSlots, TakeOff
from game.queries.remedies import Send
from game.queries.why import why_idle, why_unfilled
from tests.scenes import Scene

WOOD = "\n".join(["S.......TTTTTTTT", *["........TTTTTTTT"] * 6, ".@.@.@..TTTTTTTT"])


def camp(**more):
    scene = Scene.draw(WOOD, {"bread": 60}, buildings={"Camp": ("woodcutter", (4, 2))}, **more)
    return scene, scene.post("Camp")


def test_one_who_was_taken_off_is_named_by_the_post_and_by_their_own_panel():
    scene, post = camp()
    scene.do(SetSlots(post.id, 2), SendPawn("Ada", post.id), SendPawn("Bo", post.id), TakeOff("Bo"))
    scene.do(SendPawn("Cy", scene.place("road", (0, 5), to=(7, 5)).id))
    scene.run(2)
    for why in (why_unfilled(scene, post), why_idle(scene, scene.pawn("Bo"))):
        assert "took Bo off Camp" in why.sentence and why.remedy == Send("Send them back", "Bo", post.id)


def test_an_idle_expert_is_offered_the_place_of_a_slower_worker():
    scene, post = camp(pawns={"Cy": {"traits": ("woodwise",)}})
    scene.do(SendPawn("Ada", post.id), SendPawn("Bo", post.id), Pin("Bo", False))
    scene.run(2)
    why = why_idle(scene, scene.pawn("Cy"))
    assert "Bo is slower at Camp" in why.sentence
    scene.do(SendPawn(why.remedy.pawn, why.remedy.task))
    scene.run(2)
    assert scene.pawn("Cy").task == post.id and not isinstance(why_idle(scene, scene.pawn("Bo")).remedy, Send)


def test_a_job_that_has_been_raised_above_the_rest_is_not_offered_a_second_raise():
    scene, post = camp()
    road = scene.place("road", (0, 5), to=(7, 5))
    scene.do(SetSlots(road.id, 3))
    scene.run(2)
    assert scene.why(post).remedy.priority == 80
    scene.do(SetPriority(post.id, 80))
    assert (scene.why(post).remedy, scene.why(post).stuck) == (None, False)

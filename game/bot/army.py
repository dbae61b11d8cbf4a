"""Enlists, trains, and marches on the barrows."""

from collections.abc import Iterator

from game.bot.habits import Slots
from game.bot.outlook import Outlook
from game.commands.colony import Pause
from game.commands.command import Command
from game.commands.defence import Enlist, Seal
from game.commands.labour import SetSlots
from game.model.clock import since_dawn
from game.model.tasks import GarrisonTask
from game.queries import defence
from game.queries.strength import outmatches, threat_of

LATEST_MARCH = 360
DAYS_OF_FOOD_TO_TRAIN = 1.8


def defend(outlook: Outlook) -> Iterator[Command]:
    yield from _enlist(outlook)
    for post in [task for task in outlook.world.tasks.values() if isinstance(task, GarrisonTask)]:
        if (slots := _slots_for(outlook, post)) != post.open_slots:
            yield SetSlots(post.id, slots)
        building = outlook.world.buildings[post.building]
        idle = post.trains and (not outlook.habits.trains or outlook.days_of_food < DAYS_OF_FOOD_TO_TRAIN)
        if idle != building.paused:
            yield Pause(building.name, idle)
    yield from _march(outlook)


def _slots_for(outlook: Outlook, post: GarrisonTask) -> int:
    """A tower takes half the soldiers, unless they have barrows to march on."""
    if outlook.habits.slots is Slots.NEVER_A_SECOND:
        return 1
    if post.trains or outlook.habits.slots is Slots.ALWAYS_ALL:
        return post.posts
    return 1 if outlook.barrows_to_seal else max(1, min(len(outlook.soldiers) // 2, post.posts))


def _enlist(outlook: Outlook) -> Iterator[Command]:
    """Whoever has learnt least at work."""
    settlers = [pawn for pawn in outlook.settlers if not pawn.pinned_to]
    if settlers and len(outlook.soldiers) < outlook.soldiers_wanted:
        weapons = list(outlook.content.weapons)
        held = [pawn.weapon or pawn.enlisting for pawn in outlook.soldiers]
        recruit = min(settlers, key=lambda pawn: sum(pawn.experience.values()))
        yield Enlist(recruit.name, min(weapons, key=held.count))


def _march(outlook: Outlook) -> Iterator[Command]:
    """Early in the day, on the weakest barrow, with a force that is rested and a match for it."""
    sim, force = outlook.sim, defence.field_force(outlook.sim)
    if not outlook.barrows_to_seal or sim.world.sortie or since_dawn(sim.world.tick) > LATEST_MARCH:
        return
    bands = {each.name: defence.guardians_of(sim, each) for each in outlook.awake_barrows}
    for name in sorted(bands, key=lambda name: (threat_of(sim, bands[name]), name)):
        if not outmatches(sim, bands[name], force):
            yield Seal(name)

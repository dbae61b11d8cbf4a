"""What answers an order, an event, an alert and the clock."""

import re
from pathlib import Path

from game.bot.fighter import next_command
from game.commands.building import Place
from game.commands.labour import SetSlots
from game.content.grid import Area
from game.model import events
from game.model.clock import DUSK, TICKS_PER_DAY
from game.model.world import Outcome
from game.queries.alerts import Alert, Urgency
from game.ui.audio import ambience, cues, work
from game.ui.audio.speakers import all_files, takes_of
from tests.fights import at_once
from tests.ui.audio.hearer import STEP


def test_every_sound_that_is_named_exists_and_every_file_is_named():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(work.__file__).parent.glob("*.py"))
    named = set(re.findall(r'"((?:work|blows|signals)/\w+)"', source))
    assert all(map(takes_of, named))
    birds = {bird for birds, _ in (*ambience.BIRDS.values(), ambience.OWLS, ambience.THUNDER) for bird in birds}
    assert all(takes_of(f"calls/{bird}") for bird in birds)
    assert all(takes_of(f"signals/{name}") for name in (*cues._ORDERS.values(), *cues._MOMENTS.values()))
    for file in all_files():
        assert file.startswith(("music/", "fight/")) or re.search(rf'["/]{re.split("[/.]", file)[1]}"', source), file


def test_orders_are_answered(hearer):
    for command, sound in (
        (Place("house", (10, 5), name="home"), "place"),
        (Place("house", (10, 5)), "refusal"),
        (Place("house", (10, 5)), "refusal"),
        (SetSlots("home", 3), "slot"),
    ):
        hearer.session.send(command)
        assert hearer.names("signals/", 1) == [sound]
    hearer.session.notices.refuse("Select a pawn first.")
    assert hearer.names("signals/", 1) == ["refusal"]
    assert hearer.names("signals/", 30, playing=True).count("built") == 1


def test_moments_have_their_tunes_and_a_flood_is_one(hearer):
    for event, sound in (
        (events.Promoted(0, "Ada", "miner", 1), "promotion"),
        (events.Sealed(0, "Barrow", Area(1, 1), None), "sealed"),
        (events.RaidBegan(0, "Barrow", (1, 1), 2), "raid"),
        (events.Died(0, "Ada", (1, 1), None), "loss"),
    ):
        hearer.session.happenings.extend([event] * 5)
        assert hearer.names("signals/", 1) == [sound]


def test_an_alert_sounds_when_it_comes_or_worsens(hearer):
    for urgency, sounds in ((0, []), (1, ["alert"]), (1, []), (2, ["danger"]), (1, [])):
        hearer.session.watch.alerts = [Alert("food", Urgency(urgency), "", "", "")]
        assert hearer.names("signals/", 21) == sounds


def test_dusk_dawn_and_the_ending_sound_once_and_a_loaded_game_begins_quietly(hearer):
    for tick, sounds in ((DUSK - 1, []), (DUSK, ["dusk"]), (TICKS_PER_DAY, ["dawn"]), (TICKS_PER_DAY + 1, [])):
        hearer.sim.world.tick = tick
        assert hearer.names("signals/", 1) == sounds
    hearer.sim.world.outcome = Outcome.WON
    assert hearer.names("signals/", 6) == ["victory"] and not hearer.speakers.level_of("music/")
    hearer.start(hearer.sim)
    assert len(hearer.speakers.heard("signals/")) == 1


def test_each_blow_sounds_in_the_frame_of_its_line(no_game):
    hearer, told = no_game.start(at_once("S.......\n..sWG...\n........")), []
    hearer.look_at(90, 90)
    while hearer.sim.world.encounter:
        if not hearer.sim.world.crawl:
            hearer.session.send(next_command(hearer.sim))
        lines = len(hearer.sim.world.log)
        blows = hearer.names("blows/", STEP, playing=True)
        text = " ".join(line.text for line in hearer.sim.world.log[lines:])
        assert ("A hit!" in text) == bool({"hit", "hurt"} & set(blows)) and (text or not blows)
        told += blows
    assert {"swing", "hit", "slain"} <= set(told)

"""What is said during a fight and after it, and how the clock starts again."""

import pygame
import pytest

from game.model import events
from game.model.fights import EndEncounter, Line, Tone
from game.model.upkeep import Tier
from game.storage.settings import Reaction
from game.ui.fight_tally import FightTally
from tests.fights import at_once
from tests.scenes import draw_map
from tests.ui.proofreader import words_in


def meet(at_title, picture=".....\n.pW..\n.....", **more):
    player = at_title.start(draw_map(picture, **more))
    player.wait_until(lambda: player.world.encounter)
    player.wait_for_turn()
    return player


def crawl(player):
    return [line.text for line in player.session.floater._lines]


def win_by_hand(player):
    next(iter(player.world.monsters.values())).health = 1
    player.click((1, 1))
    player.wait_until(lambda: not player.world.encounter)


def test_an_automatic_fight_counts_its_rounds_and_never_says_your_move(at_title):
    player = meet(at_title, ".....\n.tW..\n.....")
    player.click("auto")
    player.wait_until(lambda: "Round 3." in crawl(player))
    assert crawl(player).count("Your move.") == 1 and "Round 2." in crawl(player)
    assert not any("Click a cell to move" in text for text in words_in(player))


@pytest.mark.parametrize(
    ("picture", "said"),
    [
        (".pW..\n.....\nL....\n.....\n.....", "Light gives 1 of that."),
        (".pW..", "By a fire it would take 1 more."),
        (".iW..", "Light adds nothing against it."),
    ],
)
def test_the_strike_tooltips_say_what_light_does(at_title, picture, said):
    player = meet(at_title, picture)
    if "L" in picture:
        next(iter(player.sim.layout.beacons.values())).fire.lit = True
    player.hover(next(iter(player.world.monsters.values())).cell)
    assert any(text.startswith("Strike for") and text.endswith(said) for text in words_in(player))
    assert "flare it takes 1 more" in player.controls["strike"].tooltip


def test_a_summary_stays_for_ten_seconds_and_then_goes(at_title):
    win_by_hand(player := meet(at_title))
    player.wait(10)
    assert crawl(player)[-3:] == ["It took 1 round.", "Killed: a pink slime.", "Nobody was hurt."]
    player.wait(3)
    assert not crawl(player)


def test_the_summary_names_each_loss_once_and_leaves_out_loot_that_was_won_back():
    tally, cell = FightTally(at_once("Wssp")), (0, 0)
    for event in (
        *(events.HealthChanged(0, name, -1, cell) for name in ("Gil", "Gil", "Hal", "Warden")),
        events.Died(0, "Hal", cell, None),
        events.Fell(0, "Warden"),
        *(events.Stole(0, thief, "Store", {"log": 6}) for thief in "ABCD"),
        events.GotAway(0, "A", {"log": 6}),
        *(events.Died(0, thief, cell, "goblin") for thief in "BC"),
        events.TierChanged(0, "Gate", Tier.DAMAGED, Tier.WORN),
    ):
        tally.notice(event)
    assert [line.text for line in tally.lines()][1:] == [
        "Killed: 2 goblins.",
        "Dead: Hal.",
        "Out for a day: Warden.",
        "Hurt: Gil.",
        "Stolen: 12 logs.",
        "Broken: Gate.",
    ]


def test_the_summary_of_a_loaded_fight_says_where_it_counts_from(at_title):
    player = meet(at_title)
    player.press(pygame.K_F5)
    player.wait(1)
    player.press(pygame.K_F9)
    player.wait(2)
    win_by_hand(player)
    assert "It took 1 round. Since loading, in round 1:" in crawl(player)


@pytest.mark.parametrize(
    ("chosen", "by_hand", "wary", "after"),
    [(8, True, False, 1), (4, True, True, 1), (2, True, True, 2), (8, False, True, 1), (8, False, False, 8)],
)
@pytest.mark.parametrize("raid", [False, True])
def test_the_clock_races_after_a_fight_only_for_those_who_ask(at_title, chosen, by_hand, wary, after, raid):
    player = meet(at_title)
    player.session.settings.on_danger = Reaction.SLOW_DOWN if wary else Reaction.CARRY_ON
    player.session.pace.choose(chosen)
    if raid:
        player.session.pace.slow_for_raid()
    if by_hand:
        win_by_hand(player)
    else:
        player.click("auto", "hurry")
    player.wait(0.5)
    assert (player.world.encounter, player.session.pace.speed) == (None, after)


def test_a_space_just_after_the_last_blow_does_not_pause_but_a_later_one_does(at_title):
    win_by_hand(player := meet(at_title))
    player.wait(0.5)
    player.press(pygame.K_SPACE)
    assert not player.session.pace.paused
    player.wait(1.5)
    player.press(pygame.K_SPACE)
    assert player.session.pace.paused


def test_a_level_is_told_as_it_is_gained(at_title):
    player = meet(at_title, ".....\n.pW.t\n.....")
    player.sim.pawn("Warden").renown = player.sim.content.colony.warden_levels[0] - 1
    next(each for each in player.world.monsters.values() if each.kind == "pink_slime").health = 1
    player.click((1, 1))
    player.wait_until(lambda: "The Warden reaches level 2! Choose an ability after the fight." in crawl(player), 20)


def test_a_monster_round_a_corner_says_why_it_cannot_strike(at_title):
    player = meet(at_title, ".pp..\n~W~~~\n~.~~~")
    player.hover((2, 0))
    assert any("no blow passes the corner between them" in text for text in words_in(player))


def test_an_automatic_fight_is_handed_back_once_when_someone_could_fall(at_title):
    player = meet(at_title, ".....\n.tW..\n.....")
    player.sim.pawn("Warden").health = 2
    player.click("auto")
    player.wait(30)
    assert crawl(player)[-1].startswith("Auto fight has stopped, as the Warden could fall.")
    assert (player.world.encounter.round, player.session.command_post.auto_fight) == (1, False)
    player.click("auto")
    player.wait_until(lambda: not player.world.encounter)


def test_a_fight_says_who_is_missing_from_it(at_title):
    player = meet(at_title, ".pW" + "." * 30 + "s")
    assert "Gil: too far off" in words_in(player)


def test_a_fight_in_which_settlers_only_ran_has_no_summary(at_title):
    player = at_title.start(draw_map("p.....@" + "." * 20))
    player.wait_until(lambda: player.world.encounter)
    player.wait_until(lambda: not player.world.encounter)
    assert crawl(player) and not any(line.startswith("It took") for line in crawl(player))


def test_a_monster_out_of_sight_has_a_marker_that_leads_to_it(at_title):
    player = meet(at_title, "\n".join(["." * 60] * 20 + ["." * 30 + "pW" + "." * 28] + ["." * 60] * 20))
    (slime,) = player.world.monsters.values()
    marker = f"out_of_sight:{slime.name}"
    assert marker not in player.controls
    player.session.look_at((55, 20))
    player.wait(2)
    assert player.controls[marker].rect.left < 20
    player.click(marker)
    player.wait(2)
    assert marker not in player.controls


def test_an_automatic_fight_is_handed_back_when_a_settler_could_die(at_title):
    player = meet(at_title, "@t...W\n......")
    player.click("auto")
    player.wait(2)
    assert crawl(player)[-1].startswith("Auto fight has stopped, as Ada could fall.")


@pytest.mark.parametrize(("raider", "auto"), [(True, True), (True, False), (False, True)])
def test_a_raid_that_broke_off_on_auto_is_taken_up_on_auto_and_no_other_fight_is(at_title, raider, auto):
    player = meet(at_title, "......\n.p..W.\n......")
    next(iter(player.world.monsters.values())).raider = raider
    player.session.command_post.auto_fight = auto
    player.world.crawl.append(Line("The fight breaks off.", Tone.PROMPT, EndEncounter()))
    player.wait_until(lambda: not player.world.encounter)
    player.wait_until(lambda: player.world.encounter)
    assert player.session.command_post.auto_fight == (raider and auto)


def test_the_first_end_turn_of_a_fight_is_questioned_whichever_round_it_comes_in(at_title):
    player = meet(at_title, "..........\n.p.......W\n..........")
    player.world.encounter.round = 2
    player.press(pygame.K_SPACE)
    assert not player.world.crawl and "Nobody has moved or acted yet." in player.session.notices.refusal


def test_the_summary_covers_every_fight_with_the_same_raid(at_title):
    player = meet(at_title, "......\nppW...\n......")
    for monster in player.world.monsters.values():
        monster.raider, monster.health = True, 1
    for fight in range(2):
        player.wait_until(lambda: player.world.encounter)
        player.wait_for_turn()
        player.session.command_post.auto_fight = bool(fight)
        if not fight:
            player.click((1, 1))
            player.world.crawl.append(Line("The fight breaks off.", Tone.PROMPT, EndEncounter()))
        player.wait_until(lambda: not player.world.encounter)
    player.wait(1)
    assert "Killed: 2 pink slimes." in crawl(player)
    assert any(text.startswith("Tonight's 2 fights took") for text in crawl(player))

"""Soldiers, tactics and barrows through the real interface, with the mouse alone and with the keyboard alone."""

import pygame
import pytest

from game.commands.debug import GiveWares, LevelUp
from game.model.defence import Policy
from game.queries import fight
from tests.ui.driver import fortified


@pytest.fixture
def raided(at_title):
    return at_title.meet_a_mixed_raid()


def threat_of(player, kind):
    return next(each for each in fight.threats(player.sim) if each.monster.kind == kind)


def test_a_move_changes_what_would_land_and_is_taken_back(raided):
    before, mark = raided.world.state_hash(), raided.world.pawns[threat_of(raided, "pink_slime").intent.target]
    assert threat_of(raided, "pink_slime").lands
    raided.click(f"fighter:{mark.name}", (38, 23))
    raided.wait(1)
    assert not threat_of(raided, "pink_slime").lands
    raided.click("take_back")
    assert raided.world.state_hash() == before


def test_pointing_at_a_cell_shows_what_would_come_there_and_changes_nothing(raided):
    before, post, ivy = raided.world.state_hash(), raided.session.command_post, raided.sim.pawn("Ivy")
    raided.click("fighter:Ivy")
    assert post.damage_due(ivy) >= ivy.health
    raided.hover((38, 23))
    assert (post.damage_due(ivy), raided.world.state_hash()) == (0, before)


def test_a_click_out_of_reach_and_an_ability_with_no_target_are_refused_and_cost_nothing(raided):
    before = raided.world.state_hash()
    for where in ((44, 29), raided.sim.monster("skeleton_archer").cell, "ability:bash"):
        raided.session.notices.refusal = ""
        raided.click(where)
        assert raided.session.notices.refusal and raided.world.state_hash() == before


def test_an_ability_of_two_inputs_can_be_dropped_halfway_or_finished(raided):
    before, archer = raided.world.state_hash(), raided.sim.monster("skeleton_archer")
    raided.click("ability:charge", archer.cell)
    raided.click(archer.cell, button=pygame.BUTTON_RIGHT)
    assert raided.world.state_hash() == before
    raided.click("ability:charge", archer.cell, (34, 27))
    raided.wait_for_turn()
    assert raided.sim.pawn("Warden").cell == (34, 27) and "The Warden charges!" in [
        each.text for each in raided.world.log
    ]


def test_a_mixed_raid_is_beaten_with_the_keyboard_alone(raided):
    for _ in range(12):
        for _ in fight.fighters(raided.sim) if raided.world.encounter else ():
            raided.press(pygame.K_e, pygame.K_RETURN)
            raided.wait_for_turn()
            raided.press(pygame.K_TAB)
        if raided.world.encounter:
            raided.press(pygame.K_SPACE, pygame.K_SPACE)
            raided.wait_for_turn()
    assert not raided.world.monsters and any(each.text.startswith("Ivy looses") for each in raided.world.log)


def test_one_key_fights_one_turn_and_gives_the_next_back(raided):
    raided.press(pygame.K_t)
    raided.wait_until(lambda: raided.world.encounter.round == 2)
    raided.wait(20)
    assert (raided.world.encounter.round, raided.world.crawl) == (2, [])


def test_a_settler_is_armed_and_a_tower_placed_with_the_keyboard_alone(player):
    player.press(pygame.K_SPACE, pygame.K_TAB, pygame.K_TAB)
    recruit = player.world.pawns[player.session.selected]
    player.reach(f"soldier:{recruit.name}")
    player.press(pygame.K_RETURN)
    player.reach(f"weapon:{recruit.name}")
    player.press(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_LEFTBRACKET)
    player.reach("tool:tower")
    player.press(pygame.K_RETURN)
    player.cursor_to((42, 24))
    player.press(pygame.K_RETURN)
    player.sim.until(lambda: player.sim.fight_on() or recruit.inside == player.sim.building("Tower 1").id)
    assert recruit.weapon == "bow"


def test_a_policy_and_the_muster_are_set_from_the_panel(at_title):
    player = at_title.start(fortified())
    player.click("pause", (33, 21), "policy:heroes", "muster")
    yard = player.sim.building("Yard")
    assert (yard.roster.policy, player.world.muster) == (Policy.HEROES, yard.id)


def test_a_level_is_spent_on_an_ability(player):
    player.sim.do(LevelUp())
    player.wait(1)
    player.click("level_up", "learn:bash")
    assert player.sim.pawn("Warden").abilities == ["bash"]


def test_the_warning_leads_to_the_barrow_which_is_sealed_from_its_panel(at_title):
    player = at_title.start(fortified())
    player.sim.do(GiveWares((30, 16), 1))
    for x in range(34, 38):
        player.sim.enlist((x, 28), "bow", (3, 3, 3))
    player.wait(1)
    player.click("alert:raid")
    player.wait(1)
    player.click("seal")
    player.sim.until(lambda: player.world.encounter)
    player.wait_for_turn()
    player.click("auto")
    player.sim.fight_on()
    player.wait(0)
    player.click("speed:8")
    player.wait_until(lambda: player.sim.fight_on() or player.world.relics)
    assert (player.world.relics, player.session.pace.speed) == (["resin"], 1) and "card" in player.controls

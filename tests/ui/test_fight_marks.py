"""However a fight is packed, pips can be read, and neither they nor the chips hide a face."""

import random
from itertools import combinations

import pygame
import pytest

from game.content.map_art import MapArt
from game.queries import fight
from game.storage.playthrough import Playthrough
from game.ui.camera import TILE
from game.ui.draw.buildings import Circumstances, building_figures, stages_of
from game.ui.draw.elbow_room import covered
from game.ui.draw.fight_marks import FightMarks
from game.ui.draw.figure import FLAT
from game.ui.draw.health_pips import draw_health
from game.ui.draw.intent_layout import head_of
from tests.fights import at_once
from tests.scenes import yard

PICTURES = {
    "a row": "..........\n.pp.....W.\n..........",
    "a column": "...a...\n...W...\n...s...\n.......\n...p...\n...G...",
    "a troll below": "...a...\n...t...\n.......\n.W.....",
    "a king below": "...W...\n...K...\n.......",
    "surrounded": ".......\n..pGk..\n..vWp..\n..GtG..\n.......",
}


def melee(seed):
    marks = [*"Wssaa", *"ppGGkvt", *"." * 8]
    random.Random(seed).shuffle(marks)
    return "\n".join("." + "".join(marks[row : row + 5]) + "." for row in range(0, 20, 5))


def marks_of(player, picture, zoom=None):
    player.app.keeper.play(Playthrough.begin(at_once(picture), MapArt(16, {}, ())))
    player.session.camera.zoom = zoom or player.session.camera.zoom
    player.wait(1)
    return player.screen.fight_marks


@pytest.mark.parametrize("zoom", [2, 3])
@pytest.mark.parametrize("picture", [*PICTURES.values(), *map(melee, range(4))], ids=[*PICTURES, *"0123"])
def test_nothing_is_drawn_over_pips_and_no_chip_is_on_a_face(at_title, picture, zoom):
    marks, hud = marks_of(at_title, picture, zoom), at_title.app.hud
    lineup, chips = marks.lineup, [sign.chip for sign in marks.signs if sign.chip]
    assert chips and not any(a.colliderect(b) for a, b in combinations((*lineup.pips.values(), *chips), 2))
    assert not any(covered(chip, lineup.faces) for chip in chips)
    for sign in marks.signs:
        body = lineup.standings[sign.threat.monster.id].body.inflate(2, 2)
        assert not sign.chip or sign.tether or sign.chip.colliderect(body) or any(map(sign.chip.collidepoint, sign.arc))
    frame = pygame.image.tobytes(hud.surface, "RGB")
    for actor in fight.combatants(at_title.sim):
        draw_health(hud, at_title.session, actor, lineup.pips[actor.id])
        assert lineup.pips[actor.id].colliderect(lineup.standings[actor.id].body.inflate(4 * zoom, 4 * zoom))
    assert pygame.image.tobytes(hud.surface, "RGB") == frame


@pytest.mark.parametrize("name", ["a column", "a troll below", "a king below"])
def test_in_a_column_everyone_steps_aside_and_faces_and_arrowheads_are_clear_of_pips(at_title, name):
    marks, placed = marks_of(at_title, PICTURES[name]), at_title.session.scene.placed
    pips, drawn = list(marks.lineup.pips.values()), dict(zip(placed.owner.tolist(), placed.x.tolist(), strict=True))
    assert not any(covered(face, pips) for face in marks.lineup.faces)
    assert not any(covered(head_of(sign.arc[-3], sign.arc[-1]), pips) for sign in marks.signs if sign.arc)
    for a, b in combinations(fight.combatants(at_title.sim), 2):
        assert drawn[a.id] // TILE == a.cell[0]
        if a.cell[0] == b.cell[0] and abs(a.cell[1] - b.cell[1]) == 1:
            assert abs(drawn[a.id] - drawn[b.id]) >= TILE // 2


def test_marks_that_have_followed_a_pan_are_where_they_would_be_laid_out_afresh(at_title):
    (player := at_title).meet_a_mixed_raid().session.camera.pan(pygame.Vector2(90, -60))
    player.wait(0)
    kept, fresh = player.screen.fight_marks, FightMarks(player.session)
    fresh.draw(player.app.hud, None)
    assert (kept.lineup.pips, kept.insignia) == (fresh.lineup.pips, fresh.insignia)
    assert [(sign.arc, sign.chip) for sign in kept.signs] == [(sign.arc, sign.chip) for sign in fresh.signs]


def test_in_a_fight_a_site_shows_how_far_it_has_got_but_hides_nobody(display):
    scene = yard()
    task = scene.supplied("house", (10, 3))
    site = scene.layout.building_at[10, 3]

    def figure():
        return next(building_figures(scene, site, Circumstances(False, 0, set)))

    scene.until(lambda: figure().sprite is stages_of("house", site.facing)[2])
    by_day = figure()
    scene.enlist((8, 8), "spear")
    scene.spawn("goblin", (9, 8))
    scene.until(lambda: scene.world.encounter)
    shown = figure()
    assert task.id in scene.world.tasks and shown.depth < FLAT < by_day.depth
    assert pygame.image.tobytes(shown.sprite.image, "RGB") == pygame.image.tobytes(by_day.sprite.image, "RGB")

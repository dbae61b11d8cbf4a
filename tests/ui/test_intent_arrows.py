"""A blow that would land has a solid red arrow from the monster to its victim, and one that would not has none."""

import numpy as np
import pygame
from pygame import Vector2

from game.content.map_art import MapArt
from game.storage.playthrough import Playthrough
from game.ui import theme
from game.ui.camera import TILE, cell_centre
from game.ui.draw.fight_marks import FightMarks
from game.ui.draw.intents import DASH
from tests.fights import at_once


def arrow_in(player, picture):
    """The only threat, and for each colour how far along the way to the victim each pixel of it lies, from 0 to 1."""
    player.app.keeper.play(Playthrough.begin(at_once(picture), MapArt(16, {}, ())))
    player.wait(2)
    hud, session = player.app.hud, player.session
    hud.surface.fill("black")
    FightMarks(session).draw(hud, None)
    (threat,), pixels = session.command_post.threats, pygame.surfarray.array3d(hud.surface)
    start, end = (Vector2(session.camera.to_window(cell_centre(cell))) for cell in (threat.monster.cell, threat.cell))
    way = np.array(end - start) / (end - start).length_squared()
    return threat, lambda color: np.sort((np.argwhere((pixels == color).all(axis=2)) - np.array(start)) @ way)


def test_a_blow_that_would_land_has_an_unbroken_red_arrow_with_its_head_at_the_victim(at_title):
    threat, along = arrow_in(at_title, "........\n.W..G...\n........")
    red = along(theme.CRIMSON)
    assert threat.lands and not len(along(theme.STONE))
    # Further back lies the chip with the damage, on the monster's own cell.
    chip, red = red[red < 0.16], red[red >= 0.16]
    assert len(chip) and red[0] < 0.25 and 0.75 < red[-1] < 1
    assert np.diff(red).max() < 0.02
    head, shaft = (((first < red) & (red < first + 0.06)).sum() for first in (red[-1] - 0.11, 0.5))
    assert head > 1.3 * shaft


def test_a_blow_that_would_fall_short_has_a_broken_grey_arrow(at_title):
    threat, along = arrow_in(at_title, "..........\n.W.....G..\n..........")
    grey = along(theme.STONE)
    assert not threat.lands and not len(along(theme.CRIMSON))
    assert grey[-1] > 0.75 and (np.diff(grey) > 0.03).sum() >= 3


def test_a_long_broken_arrow_has_short_gaps_all_the_way_to_its_head(at_title):
    grey = arrow_in(at_title, "..........\n.W.....G..\n..........")[1](theme.STONE)
    # Past the chip.
    assert 0 < np.diff(grey[grey > 0.25]).max() * 6 * TILE * at_title.session.camera.zoom < 1.5 * DASH

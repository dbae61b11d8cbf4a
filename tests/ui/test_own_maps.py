import pygame

from game.storage.own_maps import maps_folder
from game.ui.screens.own_maps import OwnMapsScreen


def test_a_starter_is_made_and_played_and_a_bad_map_says_why_it_cannot_be(at_title):
    player = at_title
    player.app.screens.append(screen := OwnMapsScreen(player.app.keeper))
    player.wait(0)
    assert "play:0" not in player.controls
    player.click("starter")
    (bad := maps_folder() / "Zerbrochen.TMX").write_text("<map>")
    (maps_folder() / "._twin.tmx").write_text("")
    player.post(pygame.WINDOWFOCUSGAINED)
    player.wait(0.3)
    blank, starter, broken = (screen.verdicts[path] for path in screen.paths)
    assert blank.warnings == ("Nobody lives here. Add a warden and some pawns.",)
    assert (starter.error, starter.warnings) == ("", ())
    assert broken.error.startswith(f"{bad.name}: the map's width must be")
    player.click("play:2")
    assert player.screen is screen
    player.press(pygame.K_UP, pygame.K_RETURN)
    assert (player.screen_name, player.world.scenario.title) == ("BriefingScreen", "The Meadow")

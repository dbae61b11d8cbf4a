"""The `starter` command."""

from pathlib import Path

from game.storage.own_maps import STARTER_MAP, STARTER_PROJECT, write_starter


def copy_starter(folder: Path | None) -> None:
    """With no folder, into a new one among the player's own maps."""
    folder = write_starter(folder)
    print(f"The starter is in {folder}.")
    print(f"Open {STARTER_PROJECT} there in Tiled, and edit {STARTER_MAP} or begin from blank.tmx. To play it:")
    # Windows' command prompt knows only double quotes.
    print(f'  emberhold play "{folder / STARTER_MAP}"')

"""Packs named sprites into one PNG, with a TOML index beside it."""

from pathlib import Path

import pygame

ASSETS = Path(__file__).parents[2] / "assets"
SHEET_WIDTH = 512

Point = tuple[int, int]


class Sheet:
    def __init__(self, name: str) -> None:
        self.name = name
        self.sprites: dict[str, tuple[pygame.Surface, Point]] = {}
        self.points: dict[str, Point] = {}

    def add(self, name: str, image: pygame.Surface, anchor: Point = (0, 0)) -> None:
        """`anchor` is the pixel of `image` that the game puts on the thing's position."""
        self.sprites[name] = (image, anchor)

    def mark(self, name: str, offset: Point) -> None:
        """Name a spot, such as a chimney's mouth, by its offset from the thing's position."""
        self.points[name] = offset

    def write(self, folder: Path = ASSETS / "sprites") -> None:
        places: dict[str, Point] = {}
        x = y = row_height = 0
        for name, (image, _) in self.sprites.items():
            if x + image.width > SHEET_WIDTH:
                x, y, row_height = 0, y + row_height + 1, 0
            places[name] = (x, y)
            x, row_height = x + image.width + 1, max(row_height, image.height)
        picture = pygame.Surface((SHEET_WIDTH, y + row_height), pygame.SRCALPHA)
        lines = ["# name = [x, y, width, height, anchor x, anchor y]", "[sprites]"]
        for name, (image, anchor) in self.sprites.items():
            picture.blit(image, places[name])
            lines.append(f'"{name}" = {[*places[name], *image.size, *anchor]}')
        lines += ["", "[points]", *(f'"{name}" = {list(offset)}' for name, offset in self.points.items())]
        pygame.image.save(picture, folder / f"{self.name}.png")
        (folder / f"{self.name}.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")

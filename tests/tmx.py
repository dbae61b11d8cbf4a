"""Writes small TMX files. Tiles: 1 grass, 2 water, 3 a tree, 4 nothing in particular."""

import base64
import struct

import pygame

TILESET = """<tileset {where} name="tiles" tilewidth="{side}" tileheight="{side}" tilecount="4" columns="4">
<image source="tiles.png" width="{width}" height="{side}"/>
<tile id="0"><properties><property name="terrain" value="grass"/></properties></tile>
<tile id="1"><properties><property name="terrain" value=" Water "/></properties>
<objectgroup><object id="1" type="pawn" x="0" y="0"/></objectgroup></tile>
<tile id="2"><properties><property name="feature" value="tree"/></properties></tile>
<tile id="3" class="pawn"/>
</tileset>"""
COLORS = ((0, 200, 0), (0, 0, 200), (90, 50, 0), (200, 0, 0))


def layer(gids, attributes=""):
    return f'<layer name="any" {attributes}><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def encoded(gids, compression, pack):
    text = base64.b64encode(pack(struct.pack(f"<{len(gids)}I", *gids))).decode()
    return f'<layer><data encoding="base64" {compression}>\n {text}\n</data></layer>'


def thing(class_name, cell=(0, 0), attributes="", side=16, **properties):
    rows = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    place = f'x="{cell[0] * side}" y="{cell[1] * side}"'
    return f'<object id="7" type="{class_name}" {place} {attributes}><properties>{rows}</properties></object>'


def things(*objects, attributes=""):
    return f"<objectgroup {attributes}>{''.join(objects)}</objectgroup>"


def write_tmx(folder, *parts, size=(8, 6), side=16, attributes='orientation="orthogonal"', external=False):
    """The first tile has a red dot in its top-right corner, to tell how it is turned."""
    sheet = pygame.Surface((4 * side, side))
    for index, color in enumerate(COLORS):
        sheet.fill(color, (index * side, 0, side, side))
    sheet.fill(COLORS[3], (side * 3 // 4, 0, side // 4, side // 4))
    tileset = TILESET.format(where="" if external else 'firstgid="1"', side=side, width=4 * side)
    if external:
        (folder / "art").mkdir()
        (folder / "art/tiles.tsx").write_text(tileset)
        tileset = '<tileset firstgid="1" source="art/tiles.tsx"/>'
    pygame.image.save(sheet, folder / ("art/tiles.png" if external else "tiles.png"))
    shape = f'width="{size[0]}" height="{size[1]}" tilewidth="{side}" tileheight="{side}"'
    path = folder / "test.tmx"
    path.write_text(f"<map {attributes} {shape}>\n{tileset}\n{''.join(parts)}\n</map>", encoding="utf-8")
    return path

"""Torsos, legs and arms, placed around the ground point between the feet."""

from tools.art.figures.pixels import Pixels, grid, grids, line
from tools.art.sheet import Point

SOUTH, EAST, NORTH = range(3)
NECK_HEIGHT = 8

# Each is seen facing south, east and north.
OUTFITS = {
    "tunic": """
    .ABccBC. .ABBBBc. .CCCCCC.
    .ABBBBC. .CBBBBB. .ABBBBC.
    .BBBBBC. .CBBBBB. .BBBBBC.
    .ppggpp. .pppppg. .pppppp.
    .ABBBCC. .CBBBBB. .ABBBCC.
    """,
    "overalls": """
    .ALMMBN. .MBMMMM. .BMMMMC.
    .gABBgC. .MBMMAg. .LBMMCN.
    .ABBBBC. .CBBBBB. .LMBCMN.
    .ABCCBC. .CBBBBB. .ABBBBC.
    .ABBBCC. .CCBBBB. .BBBBCC.
    """,
    "waistcoat": """
    .ABLLBC. .ABBBBL. .CCCCCC.
    .ABLMBC. .CBBBBL. .ABBBBC.
    .BBLMBC. .CBBBBM. .BBBBBC.
    .YYXYZZ. .ZYYYYX. .YYYYZZ.
    .TTTTUU. .UTTTTT. .TTTTUU.
    """,
    "pinafore": """
    .AwBBcC. .ABBBBw. .CCCCCC.
    .BwwwcC. .CBBBBw. .ABBBBC.
    .CccclC. .wccccc. .ccwwcl.
    .BwwwcC. cCBBBww. .AwBBcC.
    ABwwccBC CBBBBwwc ABBBBBCC
    BBBBCBCC CCBCBBBB BBCBBCCC
    """,
    "bodice": """
    .LMFFMN. .MMMMMF. .LMMMMN.
    .ABMMBC. .CBBBBM. .ABBBBC.
    .YXYYZZ. .ZYYYYX. .YYXYZZ.
    .ABBBBC. .CBBBBA. .ABZZBC.
    ABABBCBC CBCBBBAB ABABBCBC
    LLMMMMNN NNMMMMLL LLMMMMNN
    """,
    "shawl": """
    .XYYYYZ. .XYYYYY. .XYYYYZ.
    .BXYYZC. .YYYZYX. .YYYYZZ.
    .BBYZBC. .ZYBBBY. .BYYZZC.
    .ABBBBC. .CBBBBA. .ABZZBC.
    ABABBCBC CBCBBBAB ABABBCBC
    BBBBBCCC CCCBBBBB BBBBBCCC
    """,
    "apron": """
    .LAMMBN. .MMMMMA. .LBMMCN.
    .LABBBN. .NMMMBA. .LMBCMN.
    .MABBCN. .bbbBBA. .bbggbb.
    .ABCCBC. .UTTBBB. .BTTTUC.
    .ABBBCC. .UTTCBB. .BTTUUC.
    """,
    "jersey": """
    .ABBBBC. .ABBBBB. .ABBBBC.
    .wwwwcl. .lcwwww. .wwwwcl.
    .ABBBBC. .CBBBBB. .ABBBBC.
    .wwwwcl. .lcwwww. .wwwwcl.
    .BBBBCC. .CCBBBB. .BBBBCC.
    """,
    "robe": """
    .AXBBYC. .ABBBXY. .XYYYYZ.
    .ABXYBC. .CBBBBX. .ABBBBC.
    .YYYYZZ. .ZYYYYX. .YYYYZZ.
    .ABXBBC. .CBBBBX. .ABBBBC.
    .ABYBCC. .CBBBBY. .ABBCBC.
    .BBYCCC. .CCBBBY. .BBCCCC.
    """,
    "tabard": """
    .gYYYZe. .YYYYYg. .XYYYYZ.
    .ABggBC. .CBBBBg. .XYYYYZ.
    .AgggeC. .CBBBgg. .XYYYYZ.
    .BBgeBC. .ppppBg. .XYYYYZ.
    .ABBBCC. .CBBBBB. .XYYYYZ.
    ..ggee.. ..eeggg. ........
    """,
}

CAPE = """
    ..ZZZZZZZZ.. ..XY........ ...XYYYYZ...
    .YZZZZZZZZZ. ..YY........ ...XYYYYZ...
    .YZZZZZZZZZ. .XYZ........ ..XYYYYYYZ..
    .YZZZZZZZZZ. .XYZ........ ..XYZYYZYZ..
    XYZZZZZZZZZZ XYZZ........ .XYYZYYZYZZ.
    XYZZZZZZZZZZ XYZZ........ .XYYZYYZYZZ.
    YYZ......ZZZ YZZ......... .ggggggeeee.
"""

# Standing, then the four steps of the walk. The front view also has the legs of the fallen.
SPRAWLED = 5
FRONT_LEGS = """
    .TTUUTU. .TTUUTU. .TTUUTU. .TTUUTU. .TTUUTU. .TTUUTU.
    .TT..TU. .TT..bb. .TT..TU. .tb..TU. .TT..TU. .TT..TU.
    .tb..tb. .TT..... .tb..tb. .....TU. .tb..tb. .TT..TU.
    ........ .tb..... ........ .....tb. ........ ttb..ttb
"""
SIDE_LEGS = """
    ..UUTT.. .UUUTTT. ..UTTT.. .TTTUUU. ..TTUU..
    ..UUTT.. bUU..TTt .bbTT... tTT..UUb .ttUU...
    ..bbttt. bb....tt ...ttt.. tt....bb ...bbb..
"""

# Both are placed around the sleeper's chin.
PILLOW = grid(
    """
    .wwwwwwwww
    wwwwwwwwww
    wwwwwwwwww
    wwwwwwwwww
    cwwwwwwwww
    cccccccccc
    .lllllllll
    """,
    -9,
    -5,
)
BLANKET = grid(
    """
    ...........wcAyA.....
    ...........wcByBA.AA.
    ..........wwcByBBAyBC
    ..........wcAByBBByBC
    ........wwwcBByBCByBC
    wwwwwwwwwccBByBCBByCC
    cAAAAAAAABBBCoCCCCoCC
    .CCCCCCCCCCCCoCCCCoC.
    """,
    -5,
    -5,
)


def torso(outfit: str, view: int) -> Pixels:
    return grids(OUTFITS[outfit], -4, -NECK_HEIGHT)[view]


def cape(view: int) -> Pixels:
    return grids(CAPE, -6, -NECK_HEIGHT)[view]


def legs(view: int, stance: int) -> Pixels:
    return grids(SIDE_LEGS if view == EAST else FRONT_LEGS, -4, -3)[stance]


def arm(shoulder: Point, hand: Point) -> Pixels:
    """Both points are the middle of a two-pixel square. Arms on the right are out of the light."""
    sleeve = grid("MN\nMN" if shoulder[0] > 1 else "LM\nMN", -1, -1)
    return line(shoulder, hand, sleeve) + fist(hand)


def fist(hand: Point) -> Pixels:
    return grid("FF\nFE", -1, -1).moved(*hand)

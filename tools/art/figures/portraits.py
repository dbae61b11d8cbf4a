"""Busts of the pawns, with the same hair, hats and colours as their small figures."""

from tools.art.figures.looks import Look
from tools.art.figures.pixels import Pixels, grid, grids

SIZE = 20

WOMAN, MAN = grids("""
    .................. ..................
    .................. ..................
    ......FFFFFF...... ......FFFFFF......
    ....FFFFFFFFFE.... ....FFFFFFFFFE....
    ...FFFFFFFFFFFE... ...FFFFFFFFFFFE...
    ...FFFFFFFFFFFE... ...FFFFFFFFFFFE...
    ...FFFFFFFFFFFE... ...FFFFFFFFFFFE...
    ...FFFFFFFFFFFE... ...FFIIFFFFIIFE...
    ...FkkkFFFFkkkE... ...FFFFFFFFFFFE...
    ...FFwkFFFFwkFE... ..FFFwkFFFFwkFEE..
    ...FFwkFFFFwkFE... ..EFFwkFFFFwkFEE..
    ...FRRFFFEFFRRE... ...FFFFFEEFFFFE...
    ....FFFmFFmFFE.... ...FFFFFFFFmFFE...
    .....FFFmmFFE..... ....FFFFmmmFFE....
    ......EFFFEE...... .....EFFFFFEE.....
    .......EEEE....... ......EEEEEE......
""")

SHOULDERS = {
    "tunic": """
    ...AAAcEEEEcBBC...
    .AAABBBcFFcBBBBCC.
    AABBBBBBccBBBBBBCC
    ABBCBBBBbbBBBBCBCC
    """,
    "overalls": """
    ...LABLEEEEMBCN...
    .LLLABMLFFMMBCMNN.
    LLMMggBBBBBBggMMNN
    LMMNABBBBBBBBCNMNN
    """,
    "waistcoat": """
    ...AABLEEEELBBC...
    .LAABBLLFFLMBBCCN.
    LLABBBBLLMMBBBBCNN
    LMABBBBLMMNBBBBCNN
    """,
    "pinafore": """
    ....AwwEEEEccC....
    ..AABwwBFFBccBCC..
    .AABBwwwwwwccBBCC.
    .ABBCwwwwwcccCBCC.
    """,
    "bodice": """
    ....LLFEEEEEMN....
    ..LLMAMFFFFMBMNN..
    .LLMMABMMMMBCMMNN.
    .LMMNABBYYBBCNMNN.
    """,
    "shawl": """
    ....XXYEEEEYYZ....
    ..XXYYYYFFYYYYZZ..
    .XYYYYZYacYZYYYZZ.
    .ABZZYYYvvYYYZZCC.
    """,
    "tabard": """
    .wwlXYYYYYYYYZlln.
    wwllgXYYYYYZZelnns
    wllnABBBggBBBCnnss
    gggeABBgggeBBCeeee
    """,
}

BRAIDS, KERCHIEF, BUN, CURLS, LONG_HAIR, HOOD = grids("""
.................. .................. .......GGHH....... .....GGHGGHHH..... .................. ........XY........
......GGGHHH...... ......XXXYYY...... ......GGHHHI...... ...GGHHHHHHGHHH... ......GGGGHH...... ......XXXYYY......
....GGGHHHHHHH.... ....XXYYwYYYYY.... ......YYYYZZ...... ..GHHHGHHGHHHHHH.. ....GGGHHHHHHY.... ....XXXYYYYYYZ....
...GGHHHHIHHHHI... ...XwYYYYYYwYYZ... ....GGGGHIHHHH.... .GHHGHHHHHHHHGHHH. ...GGHHHHHHHYwY... ...XXYYYYYYYYYZ...
..GGHHHHIIHHHHHI.. ..XYYYwYYYYYYYwZ.. ...GGGHHHIHHHHI... .GHHHXXXYYYYZHHHH. ..GGHHHHHHIHHYHI.. ..XXYYZZZZZZYYYZ..
..GHHHHI..IHHHHI.. ..YYGGHHHIHHHHZZ.. ..GGHHHI..IHHHHI.. GHHGXYHHHHHHZZHGHH ..GHHHHHHI..IHHI.. ..XYZZHGHHHHZZYZ..
..HHHI......IHHI.. ..YGHHHH..HHHHIZ.Y ..GHHI......IHHI.. GHHHY........ZHHHH ..HHHHII.....IHI.. .XYZHGHHH.HHHHZYZ.
..HHI........IHI.. ..HHH........HHIYZ ..HH..........HI.. HHGH..........HHHH .GHHI.........HHI. .XYZHH......HHZYZ.
..HH..........HI.. ..HH..........HIZ. ..HH..........HI.. .HHH..........HGH. .GHH..........HHI. .XZH..........HZZ.
..HI..........HI.. ..HH..........HIYZ ..HI..........II.. .GHH..........HHH. .HHI..........IHI. .YZH..........HZZ.
..HI..........II.. ..HI..........II.Z ..F............E.. ..HH..........HH.. .HHI..........IHI. .YZH..........HZZ.
.GHI..........IHH. ..HI..........II.. ..a............a.. ..g............g.. .HGI..........IHI. .YZH..........HZZ.
.HI............HI. ..gII........IIg.. .................. .g.e..........g.e. .HGHI........IHHI. .YYZH........HZYZ.
.GH............GH. ..eHII......IIIe.. .................. ..e............e.. .HHHII......IIHHI. ..YYZH......HZYZ..
.HI............HI. ...III......III... .................. .................. .HIHIII....IIIHII. ...YYZZ....ZZYZ...
.XY............YZ. .................. .................. .................. .HIHI........IHII. ...XYYYZZZZYYYZ...
GHHI..........GHHI .................. .................. .................. ..HHI........IHI.. ....ZYYYgeYYZZ....
.HI............HI. .................. .................. .................. ...H..........I... ..................
""")

WOOL_CAP, STRAW_HAT, GREYBEARD, TOUSLED, HEADBAND, FEATHER_CAP = grids("""
........wc........ ......cccyyy...... .................. ......G...G....... .................. ..............www.
......XXccYY...... .....ccyyyyyo..... .................. ...G..GG.GH..H.... .....GGHGGHHH..... .....XXXXYY..wwwc.
....XXXYYYYYYZ.... .....cyyyyyoo..... .................. ...GGGGHGHHHHH.... ....GHHHHHHHHH.... ..XXXXYYYYYYwwcc..
...XXYYYYYYYYYZ... .....XYYYYYZZ..... ......cc.......... .GGGGHHHHHHHHHHI.. ...GHHGHHHHHHHH... .XXYYYYYYYYYwcZ...
...XYYYYYYYYYZZ... .ccccyyyyyyyyyyyo. .....c............ ..GHHHHHHHHHHHHII. ...XXXXXXYYYYYZ..Y .XYYYYYYYYYgeYZZ..
..YZYZYZYZYZYZZZ.. ccyyyoyyyoyyyoyyoo ..G....EEEE....H.. ..HHHHIHHHIHHHII.. ...YYYYYYYYYZZZYYZ ..ZZZZZZZZZeeZZ...
..YZYZYZYZYZYZZZ.. .ooIEEEEEEEEEEIoo. .GGH..........HHI. .HHHI..HI..HI.HI.. ...H..........HZ.. ...H..........H...
...H..........I... ..HH..........HI.. .GHHGGGG..GGGGHHI. ..HI..........II.. ...H.HHH..HHH.H.Y. ...H..........H...
...H..........I... ...H..........I... ..HH..........HI.. ...I..........I... ...H..........H.Z. ...H..........H...
...H..........I... .................. .................. .................. .................. ..................
...H..........I... .................. ...H..........I... .................. .................. ..................
...HH........HI... ....x.x.....x..... ...GH.GG..GG.HI... ....x.x....x.x.... .................. ...............g..
...HHHGGGGHHHHI... ..............cy.. ...GGGGGGGGGHHI... .......mwwwm...... ......HHHHHH...... ..................
...HHHHmmmmHHII... ...........ycc.... ...GGHHmmmmHHHI... .......Fmmm....... .....HH.mmFHH..... ..................
....HHGHHHHHII.... .................. ....GGGGGGGHHI.... .................. .................. ........HHH.......
.....IHHHHIII..... .................. ....HGGHGGHGHI.... .................. .................. ........HHH.......
.......IIII....... .................. .....HGHGGHHI..... .................. .................. ..................
.................. .................. .......HGHI....... .................. .................. ..................
""")

HELMET = grid("""
    .......xxxrrrm....
    ......xxrrrmrrrm..
    .....wwlrrmln.rrm.
    ...wwwllgglllnn.m.
    ..wwllllgelllnns..
    ..ggggggggeeeeee..
    ..lnEEEEgeEEEEns..
    ..ln....ln....ns..
    ..ln..........ns..
    ..ln..........ns..
    ..ln..........ns..
    ..ln..........ns..
    ..wln........nns..
    ...ll........ns...
    ....n........s....
""")

FACES: dict[str, Pixels] = {
    "braids": WOMAN + BRAIDS,
    "kerchief": WOMAN + KERCHIEF,
    "bun": WOMAN + BUN,
    "curls": WOMAN + CURLS,
    "long_hair": WOMAN + LONG_HAIR,
    "hood": WOMAN + HOOD,
    "wool_cap": MAN + WOOL_CAP,
    "straw_hat": MAN + STRAW_HAT,
    "greybeard": MAN + GREYBEARD,
    "tousled": MAN + TOUSLED,
    "headband": MAN + HEADBAND,
    "feather_cap": MAN + FEATHER_CAP,
    "helmet": MAN + HELMET,
}


def portrait(look: Look) -> Pixels:
    bust = grid(SHOULDERS[look.outfit], top=15) + FACES[look.head]
    # The frame cuts off the bottom outline, so that the bust rises out of its panel's edge.
    return bust.swapped(look.slots).moved(1, 1).outlined().framed(SIZE, SIZE)

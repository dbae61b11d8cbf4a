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
    "apron": """
    ..LLLABEEEEBCMNN..
    .LLMMABMFFMBCMMNN.
    LLMMAgBBBBBBgCMMNN
    LMMNABBBBBBBBCNMNN
    """,
    "jersey": """
    ...AAABEEEEBBBC...
    .wwwwwwBBBBwwwccl.
    AABBBBBBBBBBBBBBCC
    wwwcwwwwwwwwwwlccl
    """,
    "robe": """
    ...AAXYEEEEYZBC...
    .AAABBXYFFYZBBBCC.
    AABBBBBXYYZBBBBBCC
    ABBCBBBBXYBBBBCBCC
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

BONNET, BOB, PUFFS, SUN_HAT, PONYTAIL, GARLAND = grids("""
.................. .................. .GGHH........GGHH. ......XXXYYZ...... ...........GGGH... ..................
.....wwwwwwcc..... ......GGGHHH...... GHHGHH......GHHGHH .....XXYYYYwgw.... ......GGGHXYHHHH.. ......GGGHHH......
...wwwwwwwwwccl... ....GGHHHHHHHH.... HGHHHXGGHHHHXHHHHH .....XYYYYYgeg.... ....GGGHHHYZIIHHI. ....GwGHHhHHHw....
..wwXXYYYYYYZZcl.. ...GHHHHHHHHHHH... HHHHXYHHHIHHYXHGHH ....cwwwcccwgw.... ...GGHHHHHHHHI.HHI ..h5wgw5hgh5wgw...
.wwwwcwwcwwcwccll. ..GHnnnGGHHHHHHH.. .HHYYHHHHIHHHYYHH. ..XXXXXYYYYYYYYZ.. ..GGHHHHHHHIHHI.HI .hgh4wHH4hH4Hw5h..
.wcwcGGHHIHHHclcl. ..GHHHHHHHHHHXYH.. ..HGHHHH..HHHHHH.. XXXYYYYYYYYYYYYYZZ ..GHHHHHHI..IHI.HI ..hHHHHI.IHHHHhgh.
wwcGGHH....HHHIcll .GHHHHHHHHHHHYZHH. ..HHHH......HHHH.. XYYZZZHHHIHHZZZYZZ ..HHHHII.....HI.HI .GHHHI.....IHHHh..
.wcH..........Icl. .GHH..........HHH. ..HH..........HH.. YZZHHH......HHIZZZ ..HHI.........IGHI .GHH..........HHI.
wwc............cll .GHH..........HHH. ..H............H.. ..HH..........HI.. ..HI..........IHHI ..HH..........HI..
.wc............cl. .HHH..........HHH. ..F............E.. ..HI..........HI.. ..H............HI. .GHI..........HHI.
wwc............cll .HHH..........HHH. ..F............E.. .GHI..........IHI. ..F............HI. GHHI..........IHHI
.wc............cl. .HGH..........HHH. ..w............w.. .HHI..........IHI. ....x.x....x.x.HI. .HHI..........IHI.
..cY..E....E..Zl.. .HHHH........HHHH. .......mwwm....... ..HHI........IHI.. ................I. ..HHI........IHI..
...Y..........Z... ..HHHH......HHHH.. .................. .GHI..........IHI. .................. .GHHII......IIHHI.
....Y........Z.... .................. .................. ..HI..........HI.. .................. GHHIHI......IHIHHI
.....YY.XY.ZZ..... .................. .................. .................. .................. .HIHI........IHII.
......XYYZYZ...... .................. .................. .................. .................. ..HI..........HI..
......Y....Z...... .................. .................. .................. .................. ..................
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

FORKED_BEARD, TURBAN, EYEPATCH, SPECTACLES, FUR_HAT, TALL_HAT = grids("""
.................. ......XXXYYY...... .................. .................. ......XXYYYZ...... ....XXXXYYYYYZ....
.................. ....XXXYYYZXYY.... ......GGGHHH...... .....GGHGGHGH..... ....XXXYYYYYYZ.... ....XXYYYYYYZZ....
.................. ..XXXYYYYZXYYYYZ.. ....GGGHHIHHHH.... ...GGHGGHGGHGHH... ...XXYYYYYYYYZZ... ....XYYYYYYYZZ....
......cc.......... .XXYYYYZZXYYYYYZZ. ...GGHHHI.IHHHI... ..GGHGH....HGHHI.. .ddoddoddoodootot. ....rrrggggrmm....
.....c............ .XYYYZZXwrZYYYYZZ. ..GGHHHI...IHHHI.. .GGHG........HHHI. .doddodoooootottb. ...rrrrgkkermmm...
.................. .XYZZXXYrmYZZYYZZ. ..GHkkI......HHI.. .GHG...EEEE...HHI. .oodooootoototttb. .XXXXYYYYYYYYYYZZ.
....HH......HH.... ..ZXYYZZ..ZYYZZZ.. ..HHI.kkk.....HI.. .GGH..........HHI. .dotott.tt.tttttb. ..ZZZZZZZZZZZZZZ..
....HHHH..HHHH.... ..ZZ..........ZZ.. .GHH.....kkkkkkHI. ..HH.GGG..GGG.HI.. .doo..........ttb. ..HH..........HI..
.................. ...H..........H... .GHI......kqqk.HI. ..H.gggg..gggg.I.. .odo..........otb. ..HH..........HI..
...H..........I... ...H..........H... .HHI......kqkk.HI. ..gggzkggggzkggg.. .doo..........ttb. .GHH..........HHI.
...H..........I... ...H..........H... .HHI.......kk..HI. ....gakg..gakg.... .oot..........ttb. .GHH..........HHI.
..GHH.GG..GG.HHI.. ...HH........HH... .HHI........r.IHI. ....gggg..gggg.... .dot..........otb. .GHHH........HHHI.
..GHGGGHHHHGGHHI.. ...HHGGGGHHHHHH... .HIH.I......IIHII. ......GGGGGH...... .oot.GGGGHHHH.ttb. ..GHHH......HHHI..
..GHGHHmmmmHHGHI.. ...HHH.mmmm.HHH... ..I.II......II.I.. ......GmmmmH...... ..otGHHmmmmHHItb.. ..HHHI......HHII..
...HHHHHHHHHHHI... ....HHHHHHHHHH.... .....IHIHHIHI..... ......GGGGHH...... ..t.GH......HI.b.. ...HI........II...
....GHHHIIHHHI.... .....HGHHHHHH..... .......IHHI....... .......GGGH....... ..b.H........I.b.. ..................
.....GHI..GHI..... .......HHHH....... .................. ........GH........ .................. ..................
.....gge..gge..... .................. .................. .................. .................. ..................
......H....H...... .................. .................. .................. .................. ..................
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
    "bonnet": WOMAN + BONNET,
    "bob": WOMAN + BOB,
    "puffs": WOMAN + PUFFS,
    "sun_hat": WOMAN + SUN_HAT,
    "ponytail": WOMAN + PONYTAIL,
    "garland": WOMAN + GARLAND,
    "wool_cap": MAN + WOOL_CAP,
    "straw_hat": MAN + STRAW_HAT,
    "greybeard": MAN + GREYBEARD,
    "tousled": MAN + TOUSLED,
    "headband": MAN + HEADBAND,
    "feather_cap": MAN + FEATHER_CAP,
    "forked_beard": MAN + FORKED_BEARD,
    "turban": MAN + TURBAN,
    "eyepatch": MAN + EYEPATCH,
    "spectacles": MAN + SPECTACLES,
    "fur_hat": MAN + FUR_HAT,
    "tall_hat": MAN + TALL_HAT,
    "helmet": MAN + HELMET,
}


def portrait(look: Look) -> Pixels:
    bust = grid(SHOULDERS[look.outfit], top=15) + FACES[look.head]
    # The frame cuts off the bottom outline, so that the bust rises out of its panel's edge.
    return bust.swapped(look.slots).moved(1, 1).outlined().framed(SIZE, SIZE)

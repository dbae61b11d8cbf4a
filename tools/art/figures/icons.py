"""Interface icons. They sit on dark plum, so their own colours carry the shape rather than the outline."""

from tools.art.figures.pixels import Pixels, grids

# Each key names the pictures under it, left to right.
ICONS = {
    "sun moon people idle bed": """
    .....g..... ...wwc..... .......cyy. .......zzzz ...........
    .g.......g. .wwwc....g. .oott.cyyyo .........z. ot.........
    ....ggg.... .wwc....gwg otttttyfffo .oott...z.. ot.........
    ...gwwgg... wwwc.....g. tffffbykfko otttttbzzzz otwwc....ot
    ..gwwggge.. wwwc....... fkffkfyfffo tfffffb.... otwwcxxxrot
    g.gwgggge.g wwwc....... fffffd.ffd. kkffkkd.... otccxrrrrot
    ..gggggee.. wwwcc...... .fffd.xrrrm ffffffd.... otllrrrrmot
    ...gggee... cwwwcc...cc avccvukrrrm .ffffd..... ooooooooott
    ....eee.... .cwwwccccl. avvvvukrrmm avvccvu.... otbbbbbbbtb
    .g.......g. ..ccccccl.. avvvuu..... avvvvuu.... tb.......tb
    .....g..... ....lll.... ........... ........... ...........
    """,
    "flame hourglass lock check warning": """
    ....x.... oooooooot ..wllln.. ........... .....r.....
    ....ex... .tttttbb. .wl...ln. .........66 ....xrr....
    ...xex... .w.....l. .l.....n. ........665 ....xwr....
    ...eeex.x .wggggel. .l.....n. .......6654 ...xrwrm...
    x.xegex.x ..wggel.. cgggggge. 66....6654. ...xrwrm...
    xxeggeexx ...wgl... ggggkggee 566..6654.. ..xrrwrrm..
    xegggggex ..w.g.l.. gggkkkgee 45666654... ..xrrwrrm..
    xegwwggex .w..g..l. ggggkggee .456654.... .xrrrrrrrm.
    xegwwwgex .wggggel. ggggkgeee ..4554..... .xrrrwrrrm.
    .xgwwwgx. oooooooot eeeeeeeex ...44...... xrrrrrrrrrm
    ..xeeex.. .tttttbb. ......... ........... rmmmmmmmmmm
    """,
    "boot sword shield auto hammer": """
    .ccyyyo... .........ww gggggggge ww.......ww ....wll....
    .yyyooo... ........wwl gaavgvvue wwl.....wwl ...wllnn...
    ..ootb.... .......wwl. gavvgvvue .wwl...wwl. ...llnnnn..
    ..ootg.... ......wwl.. gvgggggue ..wwl.wwl.. ....snnnnl.
    ..ootb.... .....wwl... gvvvgvuue ...wwwwl... .....snnnnn
    ..ootgt... .g..wwl.... gvvvgvuue ....wwl.... ....otsnnss
    ..ootttoo. .ggwwl..... .gvvguue. .g.wwlwl.g. ...ot..sss.
    .oottttoot ..ggl...... .gvvuuue. .ggwl.wwge. ..ot....s..
    .ottttttbb ..ogee..... ..gvuue.. ..ge...ge.. .ot........
    .lln.lllnn got..e..... ...gue... .otee.geot. ot.........
    .......... ge......... ....e.... gt.......te t..........
    """,
    "scroll pin skull": """
    .wccccccyy. ..xxrr.. ..wwwwc..
    wcyccccccyo .xwxrrr. .wwwwwcc.
    yoccccccyoo xwxrrrrm wwwwwwccl
    ..cttttcy.. xxrrrrrm wkkkwkkkl
    ..ccccccy.. rrrrrrmm wkkkwkkkl
    ..ctttccy.. .rrrmmm. wwkwwckcl
    ..ccccccy.. ..mmmm.. .cwwkccl.
    ..cttcrry.. ...wn... ..wwccl..
    .wccccrmcy. ...ln... ..wkwkl..
    wccccccccyo ...ln... ..c.c.l..
    .yyyyyyyoo. ...l.... .........
    """,
    "heart heart_empty": """
    .rr.rr. .ss.ss.
    rwhrrrm sqqsqqs
    rhrrrrm sqqqqqs
    .rrrrm. .sqqqs.
    ..rrm.. ..sqs..
    ...m... ...s...
    """,
    "gather demolish cancel": """
    .................yo. ..........wl........ ....................
    ................yot. .........wlll....... .wccccccccccccccccl.
    ...............yot.. ........wllnnn...... .cavvvvvvvvvvvvvvul.
    .......lln....yot... ........llnnnnn..... .cvvvvvvvzzvvvvvvul.
    ......wlnnn..yot.... .........snnnnnl.... .cvvvvvvzvvzvvvvvul.
    .....wllnnnnyot..... ..........snnnnnl... .cvvvvvzvvvvzvvvvul.
    ....wllnnnnnst...... .........yosnnnnns.. .cvvvvzvvvvvvzvvvul.
    ...wwllnnnsss....... ........yot.snnnss.. .cvvvzvvvvvvvvzvvul.
    ...wwllnns.s........ .......yot...snss... .cvvzzzzzzzzzzzzvul.
    ...cwwllnsyyyy...... ......yot.....ss..g. .cvvvzvvvvvvvvzvvul.
    ..ccyowwlkoyyyyo.... .....yot............ .cvvvzvvvvvvvvzvvul.
    ..cyocykkyyyoyyo.... ....yot..g....w..... .cvvvzvvvzzvvvzvvul.
    ..yyyoooooooyyoo.... ...yot....w......c.. .cvvvzvvvzzvvvzvvul.
    ..toyyyyyyyyoobb.... ...ot...c..c..c..... .cvvvzzzzzzzzzzvvul.
    ..ottooooootbbbb.... ......cccy....ycc... .cuuuuuuuuuuuuuuuul.
    ..otbttbtttbtbpb.... ....cccyyyc..cyyycc. .llllllllllllllllll.
    ..otbttbttbbtbpb.... ..cccyyyoo....ooyyyc ....................
    .ootttbtttbttbbbb... ccyyoyoo........ooyo ....................
    ottb5ttbttbbb5bbbb.. yyyyoo....cy......ot ....................
    tb.354.bbb..3543.b.. ooot.....yoo..o..... ....................
    """,
}


def sprites() -> dict[str, Pixels]:
    drawn = {
        name: picture for names, text in ICONS.items() for name, picture in zip(names.split(), grids(text), strict=True)
    }
    drawn["cancel"] += _cross().moved(9, 9).outlined()
    return {f"icon.{name}": picture.outlined().cornered() for name, picture in drawn.items()}


def _cross() -> Pixels:
    (cross,) = grids("""
    .x.......x.
    xxr.....xrr
    .rrr...xrrm
    ..rrr.xrrm.
    ...rrrrrm..
    ....rrrm...
    ...xrrrrr..
    ..xrrmmrrr.
    .xrrm..mrrr
    xrrm....mrm
    .mm......m.
    """)
    return cross

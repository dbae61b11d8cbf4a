"""Interface icons. They sit on dark plum, so their own colours carry the shape rather than the outline."""

from tools.art.figures.pixels import Pixels, grid, grids

# Each key names the pictures under it, left to right.
ICONS = {
    "sun moon people idle bed": """
    .....g..... ...wwc..... .......cyy. .......zzzz ...........
    .g...g...g. .wwwc....g. .oott.cyyyo .........z. ot.........
    ..e.....e.. .wwc....gwg otttttkfffo .oott...z.. ot.........
    ....ggg.... wwwc.....g. tffffbkfkfo otttttbzzzz otwwc....ot
    ...gwwge... wwwc....... fkffkfkfffo tfffffb.... otwwcxxxrot
    gg.gwgge.gg wwwc....... fffffdkffd. kkffkkd.... otccxrrrrot
    ...gggee... wwwcc...... .fffd.xrrrm ffffffd.... otllrrrrmot
    ....eee.... cwwwcc...cc avccvukrrrm .ffffd..... ooooooooott
    ..e.....e.. .cwwwccccl. avvvvukrrmm avvccvu.... otbbbbbbbtb
    .g...g...g. ..ccccccl.. avvvuu..... avvvvuu.... tb.......tb
    .....g..... ....lll.... ........... ........... ...........
    """,
    "flame hourglass lock check warning": """
    ....x.... oooooooot ..wllln.. ........... .....r.....
    ....ex... .tttttbb. .wl...ln. .........66 ....xrr....
    ...xex... .w.....l. .l.....n. ........665 ....xwr....
    ...eeex.x .wggggel. .l.....n. .......6654 ...xrwrm...
    x.xegex.x ..wggel.. cggggggge 66....6654. ...xrwrm...
    xxeggeexx ...wgl... gggkkkgee 566..6654.. ..xrrwrrm..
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
    .wccccccyy. ...xxrrrm.. ..wwwwc..
    wcyccccccyo ....xrrm... .wwwwwcc.
    yoccccccyoo ....xwrm... wwwwwwccl
    ..cttttcy.. ....xrrm... wkkkwkkkl
    ..ccccccy.. ...xwrrrm.. wkkkwkkkl
    ..ctttccy.. ..xxrrrrmm. wwkwwckcl
    ..ccccccy.. ..rrmmmmmm. .cwwkccl.
    ..cttcrry.. .....wn.... ..wwccl..
    .wccccrmcy. .....ln.... ..wkwkl..
    wccccccccyo .....ln.... ..c.c.l..
    .yyyyyyyoo. .....l..... .........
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
    .................... ..........wl........ ....................
    ................yo.. .........wlll....... .wccccccccccccccccl.
    ..............yyot.. ........wllnnn...... .cavvvvvvvvvvvvvvul.
    ...sn.......yyott... ........llnnnnn..... .cvvvvvvvzzvvvvvvul.
    ..snnn....yyott..... .........snnnnnl.... .cvvvvvvzvvzvvvvvul.
    ..nnnnn.yyott....... ..........snnnnnl... .cvvvvvzvvvvzvvvvul.
    ...lnnnnott......... .........yosnnnnns.. .cvvvvzvvvvvvzvvvul.
    ...llnnnt........... ........yot.snnnss.. .cvvvzvvvvvvvvzvvul.
    ...llnnn............ .......yot...snss... .cvvzzzzzzzzzzzzvul.
    ..wlllnns........... ......yot.....ss..g. .cvvvzvvvvvvvvzvvul.
    ..wwllllnsyyyyy..... .....yot............ .cvvvzvvvvvvvvzvvul.
    .cywwwlllnkoyyyo.... ....yot..g....w..... .cvvvzvvvzzvvvzvvul.
    .cyokkwwwkyyoyyo.... ...yot....w......c.. .cvvvzvvvzzvvvzvvul.
    .yyyooookoooyyoo.... ...ot...c..c..c..... .cvvvzzzzzzzzzzvvul.
    .toyyyyyyyyyoobb.... ......cccy....ycc... .cuuuuuuuuuuuuuuuul.
    .ottoooooootbbbb.... ....cccyyyc..cyyycc. .llllllllllllllllll.
    .otbttbttttbtbpb.... ..cccyyyoo....ooyyyc ....................
    .otbttbtttbbtbbbb... ccyyoyoo........ooyo ....................
    ottb5ttbttbbb5bbbb.. yyyyoo....cy......ot ....................
    tb.354.bbb..3543.b.. ooot.....yoo..o..... ....................
    """,
}

CROSS = grid("""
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


def sprites() -> dict[str, Pixels]:
    drawn = {
        name: picture for names, text in ICONS.items() for name, picture in zip(names.split(), grids(text), strict=True)
    }
    drawn["cancel"] += CROSS.moved(9, 9).outlined()
    return {f"icon.{name}": picture.outlined().cornered() for name, picture in drawn.items()}

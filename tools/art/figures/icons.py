"""Interface icons. They sit on dark plum, so their own colours carry the shape rather than the outline."""

from tools.art.figures.pixels import Pixels, grid, named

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
    "spring summer autumn winter": """
    ....hwh.... ...g.g.g... .....e..... ...z.w.z...
    ...hwhhh... .g.gggge.e. ....eex.... ....zwz....
    .hh.hhj.hh. ..ggtttee.. .e..egx..x. .z...w...z.
    hwhhjgjhhhj gggtobtbeee .eexegxxxr. ..z..w..z..
    hhhhgwghhjj ..gtbtbbe.. eeeexgxxrrr z..zwwwz..z
    .hjjjgejjj. .geebbbeee. .xeegggxrr. wwwwwawwwww
    ..hhhjhhh.. ...eeeee... ..xxxgxrr.. z..zwwwz..z
    .hwhhjhhhj. .56e.4.e... ...xxerrm.. ..z..w..z..
    .hhhj4jhjj. .4554465... ..xrrtrmmm. .z...w...z.
    ..jj.4.jj65 ..33.4443.. .....t..... ....zwz....
    .....44543. .....3..... ....tb..... ...z.w.z...
    """,
    "food hungry ember ember_out": """
    ......eeex. ........... ..g.....e.. ......l....
    .....eyccxt ........... .....g..... .....l.....
    ....eexxxxt ..cccccyy.. ...xeeex... .....nl....
    .65eeyccxt. .cppppppbo. ..xeggebbr. ......n....
    ..4tkxxxxt. cpkkkkkpbbo .xbbgwgbbbr .....n.....
    .xrtrkccxt. cypppppbboo xbbbgwwgbbr ...........
    xwhrrrkxt.. yycccyyyoot xbbggwggeer ...ln.ns...
    xhrrrmkt... .yoooooott. eeggwgbbexr ..lns.nss..
    rrrrrmk.... ..oooottb.. xegbgebbbxm .lnnsqnssq.
    rrrrmm..... ...tttbb... .xbbbexbbm. nnnsqqsssqs
    .rmmm...... ........... ..rrxxrmm.. .ssssqqqqq.
    """,
    "rank1 rank2 up down star": """
    ........... .....w..... .....6..... ...xxrrm... .....w.....
    ........... ....wgg.... ....665.... ...xrrrm... ....wgg....
    .....w..... ...wggge... ...66554... ...xrrrm... ....wge....
    ....wgg.... ..wge.gge.. ..6655554.. ...xrrrm... wwwwgggggge
    ...wggge... .wge...gge. .665555554. ...xrrrm... .gggggggge.
    ..wggggge.. wge..w..gge 66555555443 xxxxrrrrrrm ..gggggge..
    .wgge.ggge. ge..wgg..ge ...65543... .xrrrrrrrm. ...gggge...
    wgge...ggge ...wggge... ...65543... ..xrrrrrm.. ..ggggeee..
    gge.....gge ..wge.gge.. ...65543... ...xrrrm... ..gge.eee..
    ........... .wge...gge. ...65543... ....rrm.... .gge...eex.
    ........... wge.....gge ...44433... .....m..... .e.......x.
    """,
    "pause board graph gear": """
    wwwc.wwwc ...nlln... c.......... ....wll....
    wccy.wccy ooonllnoot c.......ggg .wl.lll.ln.
    wccy.wccy owwwwwwwct c.......gge .llllllnnn.
    wccy.wccy ow3wbbbbct c.......gee ..lllssnn..
    wccy.wccy owwwwwwwct c....665gee wlll...nnnn
    wccy.wccy ow3wbbbwct c....654gee llls...lnns
    wccy.wccy owwwwwwwct c.zza654gee lnns...lnss
    wccy.wccy owrwbbbbct c.zav654gee ..nnnllns..
    wccy.wccy owwwwwwcct c.zav654gee .lnnnnnnss.
    wccy.wccy occcccccct c.......... .nn.nns.ss.
    cyyy.cyyy tttttttttb cccccccyyyy ....nss....
    """,
    "route lamp bell door target": """
    ........cxr ...lnn... .....ot.... ...llllnn.. ....xrr....
    ........crr ..l...n.. ....gwge... .llbbbbbbn. ..xxrrrrr..
    .....wc.cm. ...lns... ...gwggee.. .lbggggggbs .xrwwwwwrm.
    ..wc.cy.c.. .llnnnss. ...gwggee.. lbgggbbgggs .xwwwrwwcm.
    ..cy....... lnnnnsssq ...wgggee.. lbggbffbggs xrwwxrrwcrm
    ........... .ngggges. ..gwgggee.. lbgggffgggs rrwrrgrmcrm
    ....wc..... .nggwges. ..gggggee.. nbggvvvuggs rrwwrrmccmm
    ....cy.wc.. .ngwwwes. .gwggggeee. nbgfvvvufgs .rwwwmcccm.
    zza....cy.. .negwges. gggggeeeeex nbggvvuuggs .rrcccccmm.
    zav.wc..... .neeeexs. .xxxtbtxxx. nbeebeebees ..rmrrmmm..
    avv.cy..... lnnnnsssq .....ge.... nnnnnnsssss ....mmm....
    """,
    "nominal storm gauge": """
    ........... ...wwll.... ...lllln...
    ........... ..wllllnll. ..leggg4n..
    ........... .wlllnnllnn .lreggg44s.
    ........... llllnnnnnns lrrwwwwk44s
    ..lllllln.. lnnnqwgqnss lrrwwwkw44s
    ..lnnnnns.. .ssqwgqsss. lrwwwkwww4s
    ..nssssss.. ...wgggge.. nwwwkkwwwcs
    ........... .a...gge... nwwwwwwwccs
    ........... a....ge..a. .nnnnnnnns.
    ........... ....ge..a.. ..nssssss..
    ........... ....e...... ...sssss...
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
    "mend": """
    ...wwl.......cy.....
    ....wll.....cyyo....
    .....lln...cyyyoo...
    w....lln...yyyoooo..
    wl..wlln....yoooooo.
    wllwllln.....ooooooo
    .llllllln...yotooott
    ..nnnnllln.yot.tottb
    ......nllnyot...ttb.
    .......nnyot.....b..
    ........yotln.......
    .......yotllln......
    ......yot.nllln.....
    .....yot...nllln....
    ....yot.....nllln...
    ...xrm.......nlllln.
    ..xrm.........lnkln.
    .xrm..........lkkns.
    yot...........nnnss.
    ot..................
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
    drawn = named(ICONS)
    drawn["cancel"] += CROSS.moved(9, 9).outlined()
    icons = {f"icon.{name}": picture.outlined().cornered() for name, picture in drawn.items()}
    # Padded to the size of the condition badges, whose place it takes in a row.
    icons["icon.nominal"] = drawn["nominal"].moved(1, 1).outlined().framed(13, 13)
    return icons

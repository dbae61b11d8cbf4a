"""Every ware as an icon, carried overhead and heaped on the ground."""

from tools.art.figures.loads import LOADS
from tools.art.figures.piles import piles
from tools.art.figures.pixels import Pixels, named, numbered
from tools.art.figures.poses import CARRY_HEIGHT

# Charcoal sits in a basket, because black alone is lost on a dark panel.
ICONS = {
    "log plank stone": """
    .......oot.. ..cccccccccc ...wwllll...
    .....ooottt. .cyyooyyyyyo ..wllllllln.
    ...oootttbtb cyyyyyyooyot .wllllllnss.
    .oootttbttbb ooooooooott. .nlllllnsssq
    .ccytttttbb. .bbbbbbbbbbc .nnnnlnssssq
    cyooytbbbb.. .cyyyyyooyyo lnnnnnnswlln
    cocyotbb.... cyyooyyyyyot nnsnnnsqlnns
    yoyoobb..... ooooooooott. nnnsnnsqnnss
    .yoob....... ............ .sssssqqssq.
    ............ ............ ............
    """,
    "charcoal ore iron emberstone": """
    .......ln... ....lnx..... ............ .......wg...
    .ln...nssq.. ...lfxns.... ......wwwwl. ......wgex..
    nssq..sqqk.. ...nxtsxq... .....wlwlls. .....wgeex..
    .sqqk.sqkln. ...snssqq... ....wlwllssq ....wgeexr..
    .ksqqsqknssq .lnx.qqq.nn. ...wlwllsssq wge.ggeexr..
    qksqksqksqqk lnfxs..lfxns ..wlwllsssq. geexggexrrwg
    yyyyyyyyyyoo nnxtsqnnxtsq .wwwwwsssq.. gexrgeexrwge
    .otoototottb xnssxqnssssx .nwannssq... .exrgeexgeer
    .totootottb. .sqqqq.sxqq. nwannnsq.... .tbxeexrexr.
    ..otototbb.. ............ sssssssq.... tbbbbpbbbbpp
    """,
    "tools arms berries fish": """
    ..wl....l.w. gggggge...ww ......56.... ....vv......
    .wlln...l.l. gxrrrme..wwl ..566.3654.. ..vvvvvv...a
    wllnn...nln. grrgrme.wwl. .54433.43... .aaavavvv.av
    lnnsot..ln.. grgwgmewwl.. ...xr3xr.... awkaavaavvav
    .ns..otln... grrgrmewl... ..xwrmhwr... aaalaaaaaavv
    ......ot.... .grrmekl.... ..rrmmrrm... lwwlwwwll.av
    ....ln.ot... ..gmekge.... xwr.xwrmxwr. .lwwwwll...v
    ...ln...ot.. ...ekoege... rrrmrrrmrrrm ...la.......
    ..ln.....ot. ...got...... .rm.mrmm.rm. ............
    ..n.......t. ...ge....... .....mm..... ............
    """,
    "grain flour bread": """
    .....cg..... ...w.ww.c... ............
    .cg..gy..cg. ....wwcl.... ....eeeeo...
    .gyg.cg.gyo. ....tttb.... ..eeyceeyco.
    ..cgogyocg.. ...wwwccl... .eyceecexcxt
    ..gyoygoyo.. ..wwwowccl.. eeecxxcxxcxt
    ...oyyyyo... .wwwoyowccl. exxcxxxxxxtt
    ....rrrm.... .wwwoyowccl. xxxxxxxxtttb
    ....yyyo.... .wwwwowccll. dyydddoootb.
    ...ycyoyo... .cwwwcccllln .oooottbb...
    ..ycoyoyoo.. wwcllllllnl. ............
    """,
    "salve": """
    ..yyyyoo..
    .yrhwhhrt.
    .yrhhhjrt.
    ..ooohtt..
    ..btthbb..
    .oyoojttb.
    oyyooottbb
    oyoootttbb
    .ootttbbb.
    ..ttbbbb..
    """,
}


def sprites() -> dict[str, Pixels]:
    drawn: dict[str, Pixels] = {}
    loads, heaps = named(LOADS), piles()
    for name, icon in named(ICONS).items():
        drawn[f"ware.{name}"] = icon.outlined().cornered()
        drawn[f"load.{name}"] = loads[name].outlined().standing().moved(0, -CARRY_HEIGHT - 1)
        drawn |= numbered(f"pile.{name}", heaps[name])
    return drawn

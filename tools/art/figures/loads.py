"""Wares as they are carried overhead. Each is wide enough to rest on both hands."""

LOADS = {
    "log": """
    ..........ot........
    .oooooooootooooccy..
    ootttbtttttttocooyo.
    tttttttbbttttyocyoo.
    btbbtttttttbbyooyoo.
    .bbbbbbbbbbbbbyooo..
    """,
    "plank": """
    ..ccccccccccccccccccyy
    ..yyyooyyyyyyyyoyyyyoo
    ..tttttttttttttttttttt
    ccccccccccccccccccyy..
    yyyyyyyyooyyyyyyyyoo..
    """,
    "stone": """
    ....wwlll.......
    ..wwllllllns....
    .wlllllllnssswl.
    .nlllllnnsssllln
    lnnnnsnnnssqnnss
    nnnnsnnnsssqnssq
    .ssssssssqqqssq.
    """,
    "charcoal ore iron": """
    ........ln.... ................ ..................
    ..ln...nssq... ......lnx....... .....wwwwwwl......
    .nssq..sqqkln. .....lfxns...... .....wllllls......
    ..sqqk.sqknssq ..lx.nxtsxq.nx.. ....nwannnssq.....
    sqksqqsqksqqk. .lfxnqsssqqlfxs. ....sssssssqq.....
    yyyyyyyyyyyyoo lnxtsqlnxsqnxtsq .wwwwwwl..wwwwwwl.
    .otootoototttb nnssxqnfxtqnssxq .wllllls..wllllls.
    .totootoototb. xnsssqnxtsqxssqq nwannnssqnwannnssq
    ..ototototbb.. .sqqq.ssqqq.qqq. sssssssqqsssssssqq
    """,
    "emberstone tools": """
    .......wg..... ................
    ......wgex.... .wlll.....w.l...
    .wge.wgeex.... .lnnn..l..l.l...
    .geexggexr.wg. .nsss.wln.nln...
    .geexgeexrwgex ..ot..lln..n....
    ..exrgeexrgexr yyyyyyyyyyyyyyoo
    .tbxreexxrexr. otttttkkkttttttb
    ttbbtbxrbbbbbp oooooooooooooott
    .bbbbbbpbbppp. .tbbbbbbbbbbbbb.
    """,
    "arms fish": """
    ........gggggge....... ......vvvv.......
    ...g....gxrrrme....... ...vvvvvvvvv...aa
    gbbgwwwwgrrgrmewwwwww. .aaaavavavvvv.aav
    ebbellllgrgwgmellllllw awkalaavaavavvav.
    ...e....grrgrme....... aaaalaaaaaaaaavv.
    .otttttt.grrme.ttnwl.. .lwlwwwwwwwll.avv
    ..........gme......... ...llwawwll....vv
    """,
    "berries grain": """
    .....xr.56.... .cg.................
    ..xr.wrm543... cgygcg...........yc.
    .hwrmrmxwr.xr. .gcgoyyy......cyyyo.
    xrrmxwrmrrmwrm cgygcgoyyyrxyyyooyyc
    rrmmrrmmrmmrrm gygoygyocyrrcyyyyyo.
    ccccccccccyyyo .cgygoyyoymroooyyoyo
    .yoyyoyyoyoot. cgoygooo..m...ooooo.
    ..ooooooottt.. .yo.o...........oo..
    """,
    "flour bread": """
    ....w.ww.c.... ..................
    .....wwcl..... ..................
    .....tttb..... ......eeeex.......
    ..wwwwwwccl... .....eycecxt......
    .wwwwwowwcccl. ..eeexxcxxcteeex..
    wwwwwoyowwccll .eycecxtttbeycecx.
    wwwwwwowwcccll eexcxxcxtbeexcxxct
    cwwwccccccllll ddddoootbbddddoott
    .cllllllllnnn. cccccccccccccyyyyo
    """,
    "salve": """
    ....yyyyoo....
    ...yrhwhhrt...
    ...yrhhhjrt...
    ....ooohtt....
    .ot.btthbb.tb.
    o..oyoojttb..b
    .ooyyooottbbb.
    ..oyoootttbb..
    ...ootttbbb...
    """,
}

"""Small things that stand beside buildings or hang on them."""

from tools.art import palette as p
from tools.art.buildings.canvas import Canvas, stamp

LAMPLIGHT = {"G": p.WORN_GOLD, "W": p.CANDLE_WHITE, "E": p.EMBER}

LANTERN = stamp("..#.. .434. #EGE# #GWG# #GGE# .444.", LAMPLIGHT)
BARREL = stamp(".OSSSO. OTBBBTT SOSSOTB 1223344 SOOTOTB SOOTOTB 1223344 .OOTTB.").outlined()
CRATE = stamp("PSSSSSSS SOSOSOSO SSSSSSSO OOOOOOOT OBTTTOBT OTTOOBTT OTOBBTTT OOOOOOTT").outlined()
SACK = stamp("..P.P.. ..TTT.. .PWPPD. PWPPPDD PPPPPDD PPPPDDO .DDDOO.").outlined()
GRAIN_SACK = stamp(".PSGSD. PSGGGSD PPSSSDD .PPPDD. PWPPPDD PPPPDDO .DDDOO.").outlined()
HAY_BALE = stamp(".PSTPSSTS. PSSTSSPTSS SSPTSSSTSO OSOBOSOBOT SOOBSOOBOT OOTBOOTBTT").outlined()
BUSH = stamp("..mym... .mykmgg. mmmggkgf gkgggfff ggfgkffd .fffddd.").outlined()
IVY = stamp("gm.... fgm.g. .fggm. gm.fg. fggm.. .fg.gm gmgmfg fgfgf. dfgmgm .fdffd")
MOSS = stamp("..gm.. gmggfg .ff.f.")
STONE_PILE = stamp("...1112.... ...2223.... .1112+1112. .2223+2223. 112+1112+12 223+2223+23").outlined()
PLANK_PILE = stamp(
    ".PPSSSSSSSSSS. .SSSSSDDSSSSS. .OOOOOOOOOOOT. BBBBBBBBBBBBB. SOOOOOOOOOOOOT .BBBBBBBBBBBBB .SOOOOOOOOOOOT"
).outlined()
BANNER = stamp("GGGGGE RRRRRV RRGRRV RRGGRV RGGGRV RGWGEV RRGERV RRRRRV RRRRRV RR..RV R....V")
SHIELD = stamp("GGGGGGGE GabGbbnE GabGGbnE GbGWGEnE GbbGEnnE .GbbnnE. ..GnnE.. ...GE...").outlined()
BELL = stamp("..GE.. .GWGE. .GGGE. .GGEC. GGGEEC ..CC..")
HOIST = stamp("SOOOOOOT TTTTTB12 ......23 ......P. ......D. ......P. ......D.")
CART_WHEEL = stamp("..OOOO.. .O+S+BT. O++S+++T OSS12OOT O++23++T O++O+++B .T+O++B. ..TBBB..").outlined()


def standard() -> Canvas:
    """A banner on a free-standing pole."""
    pole = stamp("...GE... SOOOOOOT " + "...OT... " * 15 + "..1122.. ..2233..")
    pole.paste(BANNER, 1, 2)
    return pole.outlined()


def woodpile(logs: int) -> Canvas:
    """Log ends, `logs` of them in the bottom row; the origin is the bottom left corner."""
    pile = Canvas()
    end = stamp(".SS. SPSO SOSO .OO.").outlined()
    for row in range(min(logs, 3)):
        for number in range(logs - row):
            pile.paste(end, number * 5 + row * 5 // 2, -4 - row * 4)
    return pile

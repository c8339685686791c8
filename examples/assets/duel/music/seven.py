"""Seven: a dance in 7/8 and the Phrygian mode on E. Its middle part turns the bar round, to three, two and two."""

from notation import Player, Song

SONG = Song("seven", {0: 126}, eighths=7)
KIT = Player("Village kit", "c2", 108)
BASS = Player("Double bass", "a1", 124)
BOWS = Player("Short strings", "e3", 78)
STRINGS = Player("Strings", "g3", 54)
CHOIR = Player("Choir", "g3", 56)
ORGAN = Player("Church organ", "e3", 54)
CIMBALOM = Player("Cimbalom", "b3", 98, 0.35)
FIDDLE = Player("Fiddle", "g3", 92, -0.3)

CRASH = {"crash": "X............."}
TICKING = {"rim": "X...x...x.g.g.", "shaker": "x.g.x.g.x.g.g."}
LIMP = {"dum": "X.......x.....", "tek": "....X.g...x.x. ..g.X.gg..x.xg", "shaker": "x.g.x.g.x.g.g."}
DANCE = {**LIMP, **CRASH, "kick": "X.......X.....", "jingle": "X.xgX.xgX.x.xg"}
WEB = {**CRASH, "kick": "X.........x...", "dum": "X.....x.......", "tek": "..g.x...g.X.gg ..ggx...x.X.x.", "jingle": "X.g.g.X.g.X.g."}
PEAL = {**CRASH, "kick": "X...x...X.....", "snare": "..g.X.gg..X.xg", "tek": "..x...x.....x.", "jingle": "XgxgXgxgXgxgxg"}
FLICK = {"tek": "xgxgXx"}
TOMS = {"high": "Xx....x...", "low": "..Xx...x..", "floor": "....Xx..XX"}
ROLL = {"snare": "g.g.ggggxxxxXX", "kick": "x...x...x.x.x.", "swell": "x......."}
HELD = "x-------------"

WALK = "R--.f--.o-f-t- R--.f--.r-t-f-"
THEME = """b4 - e5 - g5 f5 e5 | b4 - - - . . . | c5 - e5 - g5 a5 g5 | e5 - - - . . . | a5 - e5 - c5 d5 e5 | a4 - - - . b4 c5 |
           a4 - c5 - f5 e5 d5 | c5 - a4 - f4 - - |"""
FULL = dict(bass=(BASS, WALK), rhythm=(BOWS, "X.x.X.x.X.x.x."), pad=(ORGAN, HELD), keys=(CIMBALOM, "34323432345432"))

# The limp.
SONG.section("Em Em Em Em Em Em F F Em Em", 0.92,
             normal="rest rest J...... J.J.J.. J.J.P..:a5 J.J.P..:b5",
             hard="rest rest J.J.P..:e5 J.J.L--:e3 J.P.H--:a5,c5 l.L.p..:e3,g3,b5",
             drums=(KIT, TICKING), fill=FLICK, bass=(BASS, "R--.r--.f----."), pad=(CHOIR, HELD), keys=(CIMBALOM, "0...1...2.1.0."))
SONG.section("Am Am Em Em F F Em Em", 0.96,
             normal="L.L.H..:a3,c4,e5 J.P.P..:g5,b5 H.H.L..:f5,c5,a3 J.J.PP.:g5,e5",
             hard="l.L.H--:a3,c4,e5 J.P.pP.:g5,b5,g5 h.H.L-=:f5,c5,a3 J.JJPPH:g5,e5,b4",
             drums=(KIT, LIMP), fill=FLICK, bass=(BASS, "R--.f--.r----. R--.f--.r-t-f-"), rhythm=(BOWS, "..x...x...x.x."),
             pad=(CHOIR, HELD), keys=(CIMBALOM, "0.2.1.2.3.2.1."),
             tune=(FIDDLE, """e5 - - - - - - | . . c5 - b4 c5 a4 | b4 - - - - - - | . . g4 - a4 b4 g4 |
                 a4 - - - - - - | . . c5 - a4 g4 f4 | e4 - - - - - - | - - - - . . ."""))
SONG.section("Am Am G G F F Dm Dm F F Em Em", 0.98,
             normal="P.P.J..:c6,a5 L.H.L..:g3,d5,b3 J.J.P.P:a5,c6 J.P.H..:a5,f5 JJ..P..:c6 J.J.PPP:b5,g5,e5",
             hard="p.P.JJL:c6,a5,e4 L-H-l..:g3,d5,b3 J.JJp.P:a5,c6 J.P.H-=:a5,f5 JJL.p.H:a3,c6,f5 l-=.PPP:e3,b5,g5,e5",
             drums=(KIT, DANCE), fill=TOMS, bass=(BASS, WALK), rhythm=(BOWS, "..X...X...X.x."), pad=(STRINGS, HELD),
             keys=(CIMBALOM, "0.212.1.343.2."),
             tune=(FIDDLE, """a4 - c5 - e5 - - | a5 - e5 - c5 d5 e5 | d5 - - - b4 - - | g4 - b4 - d5 e5 d5 | c5 - - - a4 - - |
                 f4 - a4 - c5 d5 e5 | f5 - - - d5 - - | a5 - f5 - d5 e5 f5 | a5 - - - f5 - - | c5 - a4 - a4 g4 f4 |
                 e4 - - - - - - | b4 - - - - - ."""))

# The web, with its break.
SPUN = dict(bass=(BASS, "R----.f--.o--. R----.f--.t-f-"), keys=(CIMBALOM, "0.1.2.3.2.4.2. 3.2.1.0.1.2232"))
SONG.section("Am Am F F Dm Dm E E", 0.96,
             normal="J..J.J. J..P.P.:c6,a5 L..H.H.:d3,f5,a5 J..J.PP:g#5,b5",
             hard="l--J.J.:a3 J.JP.pP:c6,a5,f5 L--h.H.:d3,f5,a5 H--=.PP:e5,g#5,b5",
             drums=(KIT, WEB), fill=FLICK, **SPUN, pad=(CHOIR, HELD),
             tune=(FIDDLE, """e5 - - - - - - | c5 - b4 a4 - b4 c5 | a4 - - - - - - | c5 - d5 e5 - f5 - |
                 d5 - - - - - - | f5 - e5 d5 - c5 d5 | b4 - - - - - - | g#4 - f4 e4 - - ."""))
SONG.section("Am Am C C Dm Dm E E", 0.98,
             normal="P..P.J.:e6,c6 H..L.L.:g5,c4,g3 J.J..P.:a5 J.P..P.:b5,g#5",
             hard="p.PP.JJ:e6,d6,c6 H--l.LL:g5,c4,g3,e3 J.JL-p.:f3,a5 J.Ph-=-:b5,e5",
             drums=(KIT, {**WEB, "snare": "......X......g"}), fill=TOMS, **SPUN, rhythm=(BOWS, "X.x.x.X.x.X.x."), pad=(STRINGS, HELD),
             tune=(FIDDLE, """a5 - - e5 - c5 - | a4 - b4 c5 - e5 - | g5 - - e5 - c5 - | g4 - c5 e5 - g5 - |
                 f5 - - - - a5 - | d5 - e5 f5 - d5 - | e5 - - - - f5 - | g#5 - f5 e5 - - ."""))
SONG.section("Am Am F F Dm Dm E E", 0.89,
             normal="L.L..H.:a3,c4,e5 JJ.P.P.:a5,c6 H.L..LH:f5,d4,a3,d5 J..PP.P:e5,g#5,b5",
             hard="?L..L.H.:a3,c4,e5 ?J..P.P.:a5,c6 ?H..L.J.:f5,d4 ?J.JP.H.:g#5,e5",
             drums=(KIT, {"rim": "X.....x...x...", "shaker": "g.g.g.g.g.g.g."}), fill=FLICK,
             bass=(BASS, "r------------- .............."), pad=(CHOIR, HELD), keys=(CIMBALOM, "3.....4...5... .............."))
SONG.section("Am Am G G F F E E", 0.97,
             normal="L.HH.L.:a3,c5,e5,e4 J.JJ.P.:d6 P.P.JJJ:c6,a5 J..P.H.:b5,e5",
             hard="l.HH-L.:a3,c5,e5,e4 J.JJ.pP:d6,b5 p.PLJJJ:c6,a5,f3 L-=P.h.:e3,b5,e5",
             drums=(KIT, {"kick": "X.....x...x...", "floor": "x.g.g.x.g.x.g.", "tek": "gggggggggggggg", "jingle": "X.....X...X..."}),
             fill=ROLL, bass=(BASS, "R-r-r-R-r-R-r-"), rhythm=(BOWS, "X.x.x.X.x.X.x."), pad=(STRINGS, HELD),
             keys=(CIMBALOM, "33333344445555"),
             tune=(FIDDLE, """a4 - - - - - - | c5 - - - - - - | b4 - - - - - - | d5 - - - - - - |
                 c5 - - - - - - | f5 - - - - - - | e5 - - - - - - | g#5 - - - - - ."""))

# The peal.
SONG.section("Em Em C C Am Am F F Em Em", 1,
             normal="J.J.PPP:e6,b5,g5 JJP.JJP:c6,g5 L.H.LLH:a3,c5,c4,e4,e5 J.PP.JJ:c6,a5 HH.LL.H:g5,e5,b3,g3,b4",
             hard="J.JJpPP:e6,b5,g5 JJp.H-=:c6,g5 l.H.lLH:a3,c5,c4,e4,e5 J.PPL-=:c6,a5,f3 hH.lL.H:g5,e5,b3,g3,b4",
             drums=(KIT, PEAL), fill=TOMS, **FULL, tune=(FIDDLE, THEME + "e4 - - - - - - | - - - - . . ."))
SONG.section("Am C Am F Dm Dm", 0.95,
             normal="J.J.P..>:e6 L.L.H..>:c4,e4,g5 J.J.P..>:c6 H.H.L..>:a5,f5,a3 J.P.J.P:a5,d6",
             hard="J.J.p..>:e6 l.L.H-.>:c4,e4,g5 J.P.p..>:a5,c6 h.H.L-.>:a5,f5,a3 J.PPJ.p:f5,a5,d6",
             drums=(KIT, DANCE), fill=ROLL, bass=(BASS, "R--.r--.R----."), rhythm=(BOWS, "X...X...X....."), pad=(CHOIR, HELD),
             keys=(CIMBALOM, "5.4.3.2.1.2.3."))
SONG.section("Em Em C C Am Am F F Dm Dm F F E E", 1,
             normal="""JJ.PP.H:b5,g5,e5 L.LHH.P:c4,g3,e5,g5,c6 J.J.JJP:e6 PP.JJ.P:c6,a5,f5 J.P.LLH:a5,d4,f4,d5
                 JJJ.PPP:f5,a5,c6 J......""",
             hard="""JJ.Pp.H:b5,g5,e5 l.LHh.P:c4,g3,e5,g5,c6 H-=-JJP:a5,e6 pP.JL-=:c6,a5,f3 J.P.lLH:a5,d4,f4,d5
                 JJJ.pPp:f5,a5,c6 p......:e6""",
             drums=(KIT, PEAL), fill=ROLL, **FULL,
             tune=(FIDDLE, THEME + """d5 - f5 - a5 - - | f5 - d5 - d5 e5 f5 | a5 - - - f5 - - | c6 - a5 - a5 g5 f5 |
                 e5 - - - - - - | g#5 - - - b5 - ."""))

# The encore.
SONG.section("Em Em F F Em Em Dm Dm", 1,
             normal="J.J.PPP:e5,g5,b5 L.L.HHH:f3,a3,c5,f5,a5 J.P.J.P:b5,g5 H.H.LLL:a5,f5,d4,a3,f3",
             hard="J.JJpPP:e5,g5,b5 L-=.hHH:f3,c5,f5,a5 J.PPJ.p:e6,b5,g5 H-=.lLL:a5,d4,a3,f3",
             drums=(KIT, {**PEAL, "floor": "X.x.X.x.X.x.x."}), fill=TOMS, **{**FULL, "bass": (BASS, "R-r-R-r-R-r-r-")},
             tune=(FIDDLE, """e5 f5 g5 f5 e5 f5 g5 | b5 - - - . . . | f5 g5 a5 g5 f5 g5 a5 | c6 - - - . . . |
                 b5 a5 g5 a5 g5 f5 e5 | b4 - - - . . . | a5 g5 f5 g5 f5 e5 d5 | a4 - - - . . ."""))
SONG.section("Am Am C C Dm Dm F F Dm Dm E E", 1,
             normal="JJ.P.P.:c6,e6 L.H.LLH:c4,e5,g3,c4,g5 J.J.JJP:d6 P.P.JJJ:c6,a5 J.P.LLH:a5,d4,f4,d5 JJJ.PPP:e5,g#5,b5",
             hard="JJ.p.PH:c6,e6,a5 l.H.lLH:c4,e5,g3,c4,g5 L-=-JJP:d4,d6 p.P.H-=:c6,a5,f5 J.p.LLH:a5,d4,f4,d5 JJJ.pPp:e5,g#5,b5",
             drums=(KIT, PEAL), fill=TOMS, **FULL,
             tune=(FIDDLE, """a5 - e5 - c5 d5 e5 | a4 - - - . . . | c5 - e5 - g5 a5 g5 | e5 - - - . . . | d5 - f5 - a5 - - |
                 f5 - d5 - d5 e5 f5 | a5 - - - f5 - - | c6 - a5 - a5 g5 f5 | d5 - - - f5 - - | a5 - - - f5 - - |
                 e5 - - - - - - | g#5 - - - b5 - ."""))

# The endings. Beaten, it finds its eighth step at last.
SONG.section("E", 1, drums=(KIT, {}), fill={**ROLL, "floor": "X.X.X.X......."})
SONG.at_rest()
LAST = "x--------------- ------------...."
SONG.section("Am F", 1, drums=(KIT, {"crash": "X...............", "kick": "X...x...X...x...", "jingle": "XgxgXgxgXgxgXgxg"}), fill=TOMS,
             bass=(BASS, "R--.f--.o--.f--."), rhythm=(BOWS, "X.x.X.x.X.x.X.x."), pad=(ORGAN, "x---------------"),
             keys=(CIMBALOM, "0123123423453456"), tune=(FIDDLE, "a4 - c5 - e5 - a5 - | c6 - a5 - a5 g5 f5 -"))
SONG.section("E E", 1, drums=(KIT, {"crash": "X...............", "kick": "X............... ................"}),
             bass=(BASS, LAST.replace("x", "R")), rhythm=(CHOIR, LAST), pad=(ORGAN, LAST),
             keys=(CIMBALOM, "01234566666666-- ----............"), tune=(FIDDLE, "e5 - - - - - - - | - - - - . . . ."))
SONG.section("E", 1)
SONG.section("Dm F Em Em", 0.91, drums=(KIT, {"rim": "x...x...x....... x.....x......... x............... ................"}),
             bass=(BASS, "r--------------- r--------------- r--------------- ----............"),
             pad=(CHOIR, "x--------------- x--------------- " + LAST),
             rhythm=(FIDDLE, "a4 - - - f4 - d4 - | a4 - g4 - f4 - - - | e4 - - - - - - - | . . . . . . . ."))

"""The Engine: a train song in D minor, which gathers speed."""

from notation import Player, Song

SONG = Song("engine", {0: 100, 26: 100, 50: 124, 76: 148})
KIT = Player("Rock kit", "c2", 112)
BASS = Player("Picked bass", "g1", 114)
GUITARS = Player("Guitars", "e2", 74)
ORGAN = Player("Drawbar organ", "f3", 46)
STABS = Player("Drawbar organ", "d4", 68, 0.3)
STRINGS = Player("Strings", "a3", 50)
BRASS = Player("Brass section", "c4", 94, -0.2)

CHUFF = {"steam": "XgxgXgxgXgxgXgxg"}
CRASH = {"crash": "X..............."}
ROLLING = {**CHUFF, "kick": "x.......x.......", "rim": "....x.......x..."}
VERSE = {**CRASH, **CHUFF, "kick": "X.....x.X....... X.....x.X.x.....", "snare": "....X.......X... ....X..g....X..g"}
PUSH = {**CRASH, "kick": "X...X...X...X...", "snare": "....X.......X...", "hat": "xg.gxg.gxg.gxg.g", "open": "..x...x...x...x."}
CHORUS = {"crash": "X...............", "kick": "X.x...x.X.x..... X.x...x.X.x...x.", "snare": "....X..g.g..X...",
          "ride": "X.x.X.x.X.x.X.x.", "open": "x...x...x...x..."}
TRAIN = {**CRASH, "kick": "X...X...X...X...", "snare": "ggXgggXgggXgggXg", "open": "x...x...x...x..."}
PICKUP = {"snare": "g.xx"}
TOMS = {"snare": "Xx......", "high": "..Xx....", "low": "....Xx..", "floor": "......XX", "kick": "x...x..."}
ROLL = {"snare": "g.g.gggggxxxxxXX", "kick": "x...x...x...x...", "swell": "x......."}
HELD = "x---------------"

HOOK = """f4 - - d4 - - f4 - | g4 - - e4 - - g4 - | a4 - - - - - g4 f4 | d4 - - - - - . . |
          f4 - - d4 - - f4 - | g4 - - a4 - - c5 - |"""
FULL = dict(bass=(BASS, "R-r-r-o-r-r-f-o- R-r-r-o-r-r-o-a-"), rhythm=(GUITARS, "R-----R-----R-m. R-----R---m.R---"),
            pad=(STRINGS, HELD), keys=(STABS, "3-2-1-3-2-1-4-3-"))

# Warming up: the lesson. Each pair of bars may be played again, and every call is over by its fourth beat.
SONG.section("Dm Dm Dm Dm Dm Dm Dm", 0.91,
             normal="rest J....... J...J... J.J.J...",
             hard="rest J.J.P...:d6 L---....:d4 H---....:a5",
             drums=(KIT, {**CHUFF, "rim": "x...x...x...x..."}), fill=PICKUP,
             bass=(BASS, "r-----..r-..s-.. r-----..r-....f-"), pad=(ORGAN, HELD), keys=(STABS, "....x.......x..."))
SONG.section("Dm Dm Bb Bb F F C C", 0.93,
             normal="P.......:d6 P...P...:d6,f6 J...P...:c6 J.J.P...:e6",
             hard="J.L--...:f4 L-.H-...:d4,f5 p.......:c6 l...h...:c4,g5",
             drums=(KIT, ROLLING), fill=PICKUP, bass=(BASS, "r--.r-..r--.f-o- r--.r-..r--.o-a-"), pad=(ORGAN, HELD),
             keys=(STABS, "..x...x...x..x.."))
SONG.section("Dm Dm Bb Bb Gm Gm Dm Dm Bb C A", 0.95,
             normal="L.......:d4 H.......:f5 L...H...:d4,g5 L.L.H...:d4,f4,a5 J.P.H...:d6,g5 rest",
             hard="J.p.h...:d6,f5 H-=-J...:f5 ?J...P...:d6 ?L.L.H...:d4,f4,a5 ?J.P.H...:d6,g5 rest",
             drums=(KIT, {**ROLLING, "hat": "..x...x...x...x."}), fill=ROLL, bass=(BASS, "r--.r-..r--.f-o-"),
             rhythm=(GUITARS, "m.m.m.m.m.m.m.mm"), pad=(ORGAN, HELD), keys=(STABS, "..x...x...x..x.."),
             tune=(BRASS, """. . . . . . . . | . . a3 c4 d4 - f4 - | . . . . . . . . | . . f4 - d4 - c4 d4 | . . . . . . . . |
                 . . d4 f4 g4 - bb4 - | a4 - - - . . . . | . . a4 - f4 - d4 - | f4 - - - - - - - | g4 - - - - - - - | a4 - - - - - - ."""))

# Full steam.
SONG.section("Dm Dm Dm Dm Bb Bb Gm Asus", 0.97,
             normal="J.J.P...:d6 J.J.P.P.:f6,d6 L.H.L...:d4,f5,bb3 J.J.PP..:d6,e6",
             hard="J.JJp.P.:d6,a5 J.JP.PL-:f6,d6,a3 l.LH--L.:bb3,d4,f5,d4 J.JJPPh.:d6,e6,a5",
             drums=(KIT, VERSE), fill=PICKUP, bass=(BASS, "R-.rr-r-R-.rs-o- R-.rr-r-R-.rf-a-"),
             rhythm=(GUITARS, "R-.mm.m.R-.mm.m. R-.mm.m.R-.mS-R-"), pad=(ORGAN, HELD), keys=(STABS, "..x...x...x..x.."),
             tune=(BRASS, """a4 - - - - - . . | . . d4 f4 a4 - c5 a4 | d5 - - - - - . . | . . c5 - a4 - g4 a4 |
                 f4 - - - - - . . | . . d4 f4 bb4 - a4 f4 | g4 - - - - - bb4 - | a4 - - - - - . ."""))
SONG.section("Gm Gm Dm Dm Bb Bb C A7", 0.98,
             normal="H.H.L.L.:g5,d5,g4,d4 J.P.J.P.:f6,d6 JJ..P...:f6 L.LH..H.:e4,g4,e5,g5",
             hard="H-=.L-=.:g5,d4 J.PPJ.PH:f6,d6,a5,f5 JJ.Pp.L-:d6,f6,d4 L.LH-=H.:e4,g4,e5,g5",
             drums=(KIT, PUSH), fill=TOMS, bass=(BASS, "r-o-r-o-r-o-r-o- r-o-r-o-r-o-f-a-"),
             rhythm=(GUITARS, "R--.R--.m.mmm.mm"), pad=(STRINGS, HELD), keys=(STABS, "x-.x-.x-..x-.x-."),
             tune=(BRASS, """bb4 - - - - - a4 g4 | d4 - - - - - . . | a4 - - - - - g4 f4 | d4 - - - - - . . |
                 d4 - - - f4 - - - | bb4 - - - d5 - - - | c5 - - - - - - - | c#5 - - - e5 - - ."""))
SONG.section("Bb C Dm Dm Bb C Asus A", 1,
             normal="J.P.JJP.:d6,c6 H.L.H.LL:a5,d4,f5,f4,d4 PP..PP..:d6,f6,g6,d6 J.J.J.P.:e6",
             hard="p.PJ.JH-:d6,c6,g5 h.L.H-=L:a5,d4,f5,f4 PPJ.PPl-:d6,f6,g6,d6,c4 J.JJh---:e5",
             drums=(KIT, CHORUS), fill=TOMS, **FULL, tune=(BRASS, HOOK + "d5 - - - - - - - | c#5 - - - a4 - - ."))

# Runaway: a break, a build, and the chorus as a canon.
SONG.section("Dm Dm Dm Dm Gm Gm Asus A", 0.9,
             normal="J.P.J.P.:a5,d6 JJP.JJP.:f6,d6 L.H.LLH.:g3,d5,bb3,d4,g5 J.J.PPP.:a5,e6,a5",
             hard="?J.J.P...:d6 ?L...H.H.:d4,f5,a5 ?J.P.L...:d6,g3 ?L.L.H.P.:a3,e4,e5,a5",
             drums=(KIT, {**CRASH, **CHUFF, "rim": "x...x...x...x..."}), fill=ROLL,
             bass=(BASS, "r--------------- ............f-a-"), pad=(STRINGS, HELD), keys=(STABS, "0.......2....... 1.......3......."))
SONG.section("Dm Dm F F Gm Gm Asus A", 0.98,
             normal="HH.L..L.:a5,f5,f4,d4 J.PPJ.P.:c6,f6,c6 LLH.LLH.:g3,bb3,d5,bb3,d4,g5 J.JJP.P.:e6,a5",
             hard="hH.L-=L.:a5,f5,f4,d4 J.PPJPH-:c6,f6,c6,a5 lLH.lLH.:g3,bb3,d5,bb3,d4,g5 J.JJp.pP:e6,a5,e6",
             drums=(KIT, TRAIN), fill=TOMS, bass=(BASS, "R-r-r-r-R-r-r-r- R-r-r-r-R-r-f-a-"),
             rhythm=(GUITARS, "R-mmm.mmR-mmm.mm"), pad=(ORGAN, HELD), keys=(STABS, "0123012301230123"),
             tune=(BRASS, """d4 - - - - - e4 - | f4 - - - - - g4 - | a4 - - - - - - - | c5 - - - a4 - - - |
                 bb4 - - - - - c5 - | d5 - - - - - - - | e5 - - - d5 - - - | c#5 - - - - - - ."""))
SONG.section("Bb C Dm Dm Bb C Gm Asus A A", 1,
             normal="J...P...>:d6 J...P...>:a5 L...H...>:d4,f5 J.P.H...>:d6,a5 J.J.P.P.:d6,g6 JJJ.P...:d6 J.......",
             hard="J.J.p...>:d6 J.P.L--.>:a5,c4 l...H--.>:d4,f5 J.P.h.H.>:d6,a5,f5 J.JJp.P.:d6,g6 JJJ.H-=-:d5 p.......:a5",
             drums=(KIT, CHORUS), fill=ROLL, **FULL,
             tune=(BRASS, HOOK + "d5 - - bb4 - - d5 - | e5 - - d5 - - a4 - | c#5 - - - - - - - | e5 - - - - - - ."))

# The encore is a tone higher.
SONG.section("Dm Dm Bb Bb Gm Gm Asus A", 1, shift=2,
             normal="J.J.P.P.:d6,f6 L.L.H.H.:bb3,d4,f5,d5 J.JJP.P.:g6,d6 H.H.LL..:a5,e5,e4,a3",
             hard="J.JJp.P.:d6,f6 l.L.H-=.:bb3,d4,f5 J.JJPPL-:g6,d6,d4 h.H.LLp.:a5,e5,e4,a3,a5",
             drums=(KIT, TRAIN), fill=TOMS, bass=(BASS, "R-r-r-r-R-r-r-r-"), rhythm=(GUITARS, "R-mmm.mmR-mmm.mm"),
             pad=(STRINGS, HELD), keys=(STABS, "0123012301230123"),
             tune=(BRASS, """a4 - - - - - . . | . . d4 f4 a4 - c5 a4 | bb4 - - - - - . . | . . d4 f4 bb4 - a4 f4 |
                 g4 - - - - - . . | . . g4 a4 bb4 - d5 - | d5 - - - - - - - | c#5 - - - - - - ."""))
SONG.section("Bb C Dm Dm Bb C Asus A", 1, shift=2,
             normal="J.P.J.P.:d6,c6 LLH.L.H.:d4,f4,a5,d4,f5 J.J.PPP.:d6,f6,g6 JJP.JJP.:e6,a5",
             hard="p.PJ.JH-:d6,c6,g5 lLH.L-=H:d4,f4,a5,d4,f5 J.JJPPp.:d6,f6,g6 JJp.H-=.:e6,e5",
             drums=(KIT, CHORUS), fill=TOMS, **FULL, tune=(BRASS, HOOK + "d5 - - - - - - - | c#5 - - - a4 - - ."))

# A fill that leads from wherever the fight is won, the ending for that, a silent bar, and the ending for a loss.
SONG.section("A", 1, drums=(KIT, {}), fill={**ROLL, "floor": "X.X.X.X........."})
SONG.at_rest()
LAST = "R--------------- ----------------"
SONG.section("Bb C", 1, drums=(KIT, {**CHORUS, "snare": "....X.......X..."}), fill=TOMS, **FULL,
             tune=(BRASS, "f4 - - d4 - - f4 - | g4 - - a4 - - c5 -"))
SONG.section("D D", 1, drums=(KIT, {**CRASH, "kick": "X............... ................", "steam": "........x...g... ..g......g......"}),
             bass=(BASS, LAST), rhythm=(GUITARS, LAST), pad=(STRINGS, LAST.replace("R", "x")),
             keys=(STABS, "0123456--------- ------------...."), tune=(BRASS, "d5 - - - - - - - | - - - - . . . ."))
SONG.section("D", 1)
SONG.section("Gm A Dm Dm", 0.91, drums=(KIT, {"steam": "X.x.x..x..x...x. ...x....g.....g. ................ ................"}),
             bass=(BASS, "r--------------- r--------------- " + LAST), pad=(ORGAN, f"{HELD} {HELD} {HELD} ------.........."),
             rhythm=(BRASS, "bb4 - - - a4 - g4 - | e4 - - - c#4 - - - | d4 - - - - - - - | . . . . . . . ."))

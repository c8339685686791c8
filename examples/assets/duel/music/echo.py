"""Echo: a night drive in A minor. Under each free bar, the chords suit any note of the minor pentatonic scale."""

from notation import Player, Song

SONG = Song("echo", {0: 116})
KIT = Player("Machine kit", "c2", 106)
BASS = Player("Synth bass", "f1", 127)
PIANO = Player("Electric piano", "e3", 74, -0.25)
PAD = Player("Warm pad", "g3", 50)
CHOIR = Player("Choir", "a3", 56)
PLUCK = Player("Pluck", "a3", 112, 0.3)
LEAD = Player("Saw lead", "c4", 86, -0.15)

CRASH = {"crash": "X..............."}
STILL = {"kick": "X.........x.....", "rim": "....x.......x...", "shaker": "x.g.x.g.x.g.x.gg"}
STEP = {"kick": "X.....x...x.....", "clap": "....X.......X...", "hat": "x.g.x.ggx.g.x.g.", "open": "................ ..............x."}
SKIP = {**CRASH, "kick": "X..x..x...x..... X.....x...x..x..", "snare": "....X.......X..g", "hat": "xgxgxg.gxgxgxg.g", "open": "......x.......x."}
FLOOR = {**CRASH, "kick": "X...X...X...X...", "snare": "....X.......X...", "clap": "....X.......X...",
         "open": "..x...x...x...x.", "hat": "xg.gxg.gxg.gxg.g", "shaker": "gxgxgxgxgxgxgxgx"}
CLAPS = {"clap": "x.gx"}
TOMS = {"high": "X.xx....", "low": "....Xx..", "floor": "......Xx", "kick": "x...x..."}
ROLL = {"snare": "g.g.g.ggggxxxxXX", "kick": "x...x...x.x.x.x.", "swell": "x......."}
HELD = "x---------------"
# The tune leaves the free bars to the player.
TACET = ". . . . . . . . |"

FULL = dict(bass=(BASS, "R.o.r.o.R.o.r.oo"), rhythm=(PIANO, "X--x--x---x-x---"), pad=(PAD, HELD), keys=(PLUCK, "4265426542654276"))

# Reflection.
SONG.section("Am7 Am7 Am7 Am7 Fmaj7 Fmaj7 Gsus Am7 Am7 Dm7 Dm7 Em7", 0.92,
             normal="rest rest L.H.L...:a3,e5,c4 free J..J..P.:e6 free",
             hard="rest rest L-H-L--.:a3,e5,c4 free J..J.Pp.:c6,e6 free",
             drums=(KIT, STILL), fill=CLAPS, bass=(BASS, "r---------r-----"), rhythm=(PIANO, "x---------------"), pad=(PAD, HELD),
             keys=(PLUCK, "0..2..4...3..2.."))
SONG.section("Fmaj7 Fmaj7 C C Gsus Fmaj7 Fmaj7 Dm7 Dm7 Esus", 0.96,
             normal="L..H..H.:a3,c5,e5 free J.PP.J..:c6,a5 free",
             hard="l--H.Hh.:a3,c5,a4,e5 free J.PP.h--:c6,a5,e5 free",
             drums=(KIT, STEP), fill=TOMS, bass=(BASS, "R----.r--.r-..o."), rhythm=(PIANO, "x-----x---x-----"), pad=(PAD, HELD),
             keys=(PLUCK, "0.24.24.0.24.32."),
             tune=(LEAD, f"""a4 - - - - - g4 - | e4 - - - - - - . | {TACET} g4 - - - - - - - | d4 - - - - - . . |
                 a4 - - - - - c5 - | e5 - - - - - - . | {TACET} d5 - - - c5 - - - | b4 - - - - - - ."""))

# Refraction, with its break.
BENT = dict(bass=(BASS, "R-.r-.r-..r-o.r. R-.r-.r-..o-f-r."), rhythm=(PIANO, "x--x--x---x--x--"), pad=(PAD, HELD),
            keys=(PLUCK, "0240240240241352"))
SONG.section("Am7 Am7 Fmaj7 Fmaj7 C C Gsus", 0.97,
             normal="J..J..P.:e6 H.HL..L.:e5,c5,a3,c4 free",
             hard="l-.J.Pp.:a3,c6,e6 h.HL-=L.:e5,c5,a3,c4 free",
             drums=(KIT, SKIP), fill=CLAPS, **BENT,
             tune=(LEAD, f"e5 - - c5 - - a4 - | g4 - - a4 - - - . | c5 - - a4 - - f4 - | e4 - - - - - - . | {TACET} e4 - - - g4 - - - | d5 - - - - - - ."))
SONG.section("Dm7 Dm7 Fmaj7 Fmaj7 Am7 Am7 Em7", 0.99,
             normal="JJ.P..P.:d6,a5 L.LH.HL.:f3,a3,e5,c5,c4 free",
             hard="JJ.p.PH-:d6,a5,f5 l.LH-=LL:f3,a3,e5,c4,a3 free",
             drums=(KIT, {**SKIP, "clap": "....X.......X..."}), fill=TOMS, **BENT,
             tune=(LEAD, f"f5 - - d5 - - a4 - | c5 - - d5 - - - . | e5 - - c5 - - a4 - | c5 - - - - - - . | {TACET} a4 - - - c5 - - - | b4 - - - - - - ."))
SONG.section("Fmaj7 Fmaj7 C C Dm7 Dm7 Dm7", 0.89,
             normal="P..P.JJ.:e6,c6 J.PJ.PH.:g5,c6,e5 free",
             hard="?P..P..J.:e6,c6 ?L..H..H.:g3,c5,e5 ?free",
             drums=(KIT, {**CRASH, "rim": "x...x...x...x...", "shaker": "..g...g...g...g."}),
             rhythm=(PIANO, "0-1-2-3---------"), pad=(CHOIR, HELD), keys=(PLUCK, "........7...5..."))
SONG.section("Fmaj7 Gsus Esus", 0.96, normal="free", hard="?free",
             drums=(KIT, {"kick": "X...X...X...X...", "hat": "ggxgggxgggxgggxg"}), fill=ROLL,
             bass=(BASS, "r.r.r.r.r.r.r.r."), pad=(PAD, HELD), keys=(PLUCK, "0123123423453456"))

# Shatter.
HOOK = "a4 - - c5 - - e5 - | d5 - - c5 - - d5 - | e5 - - - - - g5 - | e5 - - - - - - . |"
SONG.section("Fmaj7 Gsus Am7 Am7 Fmaj7 Gsus Am7", 1,
             normal="J..P..H.>:c6,g5 L..H..P.>:g3,c5,c6 JJ.PP.H.:e6,c6,a5 free",
             hard="J..p..H->:c6,g5 l--H..p.>:g3,c5,c6 JJ.Pp.HL:e6,c6,a5,a3 free",
             drums=(KIT, FLOOR), fill=CLAPS, **FULL, tune=(LEAD, f"{HOOK} {TACET} d5 - - - - - - - | c5 - - - a4 - - ."))
SONG.section("Fmaj7 Fmaj7 C C Dm7 Dm7 Gsus Fmaj7 Gsus Am7", 1,
             normal="L.HH.LLH:a3,c5,e5,c4,a3,a5 J.JP.PP.:g5,c6,e6 free free",
             hard="l.HH.lLH:a3,c5,e5,c4,a3,a5 L-=P.Pp.:c4,g5,c6,e6 free free",
             drums=(KIT, FLOOR), fill=TOMS, **FULL,
             tune=(LEAD, f"""a5 - - g5 - - e5 - | c5 - - - - - d5 - | e5 - - g5 - - e5 - | c5 - - - - - - . | {TACET}
                 a4 - - - - - - - | d5 - - - - - - . | {TACET} d5 - - - - - - - | e5 - - - - - - ."""))
SONG.section("Dm7 Dm7 Fmaj7 Fmaj7 Esus E", 1,
             normal="J.P.LLH.:a5,d4,f4,d5 JJ.JJ.P.:e6 J.......",
             hard="J.p.LLH-:a5,d4,f4,d5 JJ.JH-=P:c5,e6 p.......:e6",
             drums=(KIT, FLOOR), fill=ROLL, **FULL,
             tune=(LEAD, "f5 - - e5 - - d5 - | a4 - - d5 - - f5 - | a5 - - g5 - - e5 - | c5 - - e5 - - a5 - | b5 - - - a5 - - - | g#5 - - - - - - ."))

# The encore.
SONG.section("Am7 Am7 Fmaj7 Fmaj7 Gsus Am7 Am7 Dm7 Dm7 Em7", 1,
             normal="J..J.PP.:c6,e6 free L.LH.HL.:a3,c4,e5,g5,e4 free",
             hard="l--J.Pp.:a3,c6,e6 free l.LH-=HL:a3,c4,e5,g5,e4 free",
             drums=(KIT, FLOOR), fill=TOMS, **{**FULL, "bass": (BASS, "RrorrrorRrorrror")},
             tune=(LEAD, f"""e5 - - c5 - - a4 - | g4 - - a4 - - - . | {TACET} c5 - - - - - - - | d5 - - - - - - . |
                 e5 - - g5 - - a5 - | g5 - - e5 - - - . | {TACET} d5 - - - - - - - | b4 - - - - - - ."""))
SONG.section("Fmaj7 Fmaj7 C C Gsus Esus E", 1,
             normal="JJ.P.JP.:c6,e6 free J.P.LLH.:b5,e4,b3,e5",
             hard="JJ.p.JH-:c6,a5 free J.p.LLh.:b5,e4,b3,e5",
             drums=(KIT, FLOOR), fill=TOMS, **FULL,
             tune=(LEAD, f"a4 - - c5 - - e5 - | a5 - - - - - - . | {TACET} g5 - - - e5 - - - | d5 - - - - - - - | b4 - - - a4 - - - | g#4 - - - - - - ."))

# The endings.
SONG.section("E", 1, drums=(KIT, {}), fill={**ROLL, "floor": "X.X.X.X........."})
SONG.at_rest()
LAST = "x--------------- ------------...."
SONG.section("Fmaj7 G", 1, drums=(KIT, FLOOR), fill=TOMS, **FULL, tune=(LEAD, "a4 - - c5 - - e5 - | d5 - - g5 - - b5 -"))
SONG.section("A A", 1, drums=(KIT, {**CRASH, "kick": "X............... ................"}), bass=(BASS, "R--------------- ................"),
             rhythm=(PIANO, LAST), pad=(PAD, LAST), keys=(PLUCK, "9876876576546543 5.4.3..2...1...."),
             tune=(LEAD, "a5 - - - - - - - | - - . . . . . ."))
SONG.section("A", 1)
SONG.section("Dm7 Esus Am Am", 0.91, bass=(BASS, "r--------------- r--------------- r--------------- ................"),
             pad=(CHOIR, "x--------------- x--------------- " + LAST),
             rhythm=(PIANO, "7-6-5-4-3------- 5--4--3--2------ x--------------- ----............"))

"""The music of the title, which quotes each boss in turn, and of the curtain call, at which all three bands play."""

import echo
import engine
import seven
from notation import Song

HELD = "x---------------"

TITLE = Song("title", {0: 100})
WAITING = dict(bass=(seven.BASS, "r-------....f--- r-----r-....f---"), pad=(seven.STRINGS, HELD), rhythm=(echo.PIANO, "0-2-3-2-4-2-3-2-"))
PULSE = {"kick": "x.........g.....", "rim": "....x.......x...", "shaker": "x.g.x.g.x.g.x.gg"}
TITLE.section("Am Fmaj7 Dm7 Esus", 0.91, **WAITING, keys=(seven.CIMBALOM, "........5.4.3... ................"))
TITLE.section("F G Am Am", 0.93, **WAITING, drums=(echo.KIT, PULSE),
              tune=(engine.BRASS, "c4 - - a3 - - c4 - | d4 - - b3 - - d4 - | e4 - - - - - d4 c4 | a3 - - - - - . ."))
TITLE.section("Em Em C Dm", 0.93, **WAITING, drums=(echo.KIT, PULSE),
              tune=(seven.FIDDLE, "b4 - e5 - g5 f5 e5 - | b4 - - - - - . . | c5 - e5 - g5 a5 g5 - | f5 - - - d5 - - ."))
TITLE.section("Fmaj7 Gsus Esus E", 0.93, **WAITING, drums=(echo.KIT, PULSE), fill={"swell": "x....."},
              tune=(echo.LEAD, "a4 - - c5 - - e5 - | d5 - - c5 - - d5 - | e5 - - - - - - - | - - - - . . . ."))

FINALE = Song("finale", {0: 100})
TUTTI = dict(drums=(engine.KIT, engine.CHORUS), fill=engine.TOMS, bass=(engine.BASS, "R-.rr-o-R-.rf-o-"),
             pad=(seven.CHOIR, HELD), keys=(seven.CIMBALOM, "0123432101234543"))
FINALE.section("F G C C", 0.98, **TUTTI, rhythm=(engine.GUITARS, "R-----R-----R-m."),
               tune=(engine.BRASS, "a4 - - f4 - - a4 - | b4 - - g4 - - b4 - | c5 - - - - - b4 a4 | g4 - - - - - . ."))
FINALE.section("Am Em F C", 0.96, **TUTTI, rhythm=(seven.BOWS, "X.x.X.x.X.x.X.x."),
               tune=(seven.FIDDLE, "e5 - a5 - c6 b5 a5 - | g5 - - - e5 - - . | f5 - a5 - c6 d6 c6 - | g5 - - - - - . ."))
FINALE.section("Fmaj7 G Em7 Am7 Dm7 G C C", 1, **TUTTI, rhythm=(echo.PIANO, "X--x--x---x-x---"),
               tune=(echo.LEAD, """a4 - - c5 - - e5 - | d5 - - b4 - - d5 - | e5 - - - - - g5 - | e5 - - - - - - . |
                   f5 - - e5 - - d5 - | g5 - - a5 - - b5 - | c6 - - - - - - - | - - - - . . . ."""))

"""The duel's three pieces, as data. A step is an eighth note in a call, and a sixteenth in the band's parts.

In a call, J is the drum (jump), P the bell (parry), and L and H the low and high sung notes. Each string is one bar
that the boss plays; the bar after it is left for the answer, unless the string ends in > (a canon: the next call
overlaps the answer). "free" is a bar of the player's own, which is echoed and then answered, and "rest" is a silent bar.
The last line is the encore, which is heard only if the boss is still standing.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Piece:
    name: str
    eighths: int  # in a bar
    bpm: int  # of the stems
    tempos: dict  # the tempo at some bars; it moves evenly between them
    chords: list  # eight bars, each a root and the notes above it, as MIDI pitches
    kick: str
    snare: str
    hat: str
    bass: str  # semitones above the root: 0, 7 (f) or 12 (o)
    keys: str  # indexes into the chord
    tune: list  # eight bars of eighths: a pitch, "-" to hold it, or "." for a rest
    calls: str


def minor(root):
    return [root, root + 3, root + 7]


def major(root):
    return [root, root + 4, root + 7]


ENGINE = Piece(
    "engine", 8, 120, {0: 100, 26: 100, 50: 124, 76: 148},
    [minor(50), minor(50), major(46), major(48), minor(50), major(53), minor(55), major(45)],
    kick="x...x...x...x...", snare="....x.......x..-", hat="-.x--.x--.x--.x-",
    bass="0.0o.00.0.0o.0f.", keys="..012...012..012",
    tune=["74 - - 72 74 - 77 -", "76 - 74 - 69 - - .", "70 - - 72 74 - 77 -", "79 - 76 - 72 - - .",
          "81 - - 79 77 - 74 -", "77 - - 76 77 - 81 -", "82 - 81 - 79 - 74 -", "76 - - - 73 - 69 ."],
    calls="""
        rest J....... J...J... J.J.J... P....... P...P... J...P... J.J.P... L....... H....... L...H... L.L.H... J.P.H... rest
        J.J.P... J.J.P.P. L.H.L... J.J.PP.. H.H.L.L. J.P.J.P. JJ..P... L.LH..H. J.P.JJP. H.L.H.LL PP..PP.. J.J.J.P.
        J.P.J.P. JJP.JJP. L.H.LLH. J.J.PPP. HH.L..L. J.PPJ.P. LLH.LLH. J.JJP.P. J...P...> J...P...> L...H...> J.P.H...> J.J.P.P.
        JJJ.P... J.......
        J.J.P.P. L.L.H.H. J.JJP.P. H.H.LL.. J.P.J.P. LLH.L.H. J.J.PPP. JJP.JJP.
    """)

SEVEN = Piece(
    "seven", 7, 126, {0: 126},
    [minor(52), major(53), minor(52), minor(50), minor(52), major(53), major(55), major(53)],
    kick="x...x...x.....", snare="....-...x...-.", hat="x.-.x.-.x.-.--",
    bass="0..0o...0.f.0.", keys="0.1.2.1.0.2.1.",
    tune=["76 - 77 - 79 77 76", "77 - - - 81 - -", "79 - 77 - 76 74 76", "74 - - - 69 - .",
          "83 - 81 - 79 77 79", "81 - - - 84 - -", "83 - 79 - 74 76 79", "77 - - - 76 77 ."],
    calls="""
        rest rest J...... J.J.J.. J.J.P.. J.J.P.. L.L.H.. J.P.P.. H.H.L.. J.J.PP. P.P.J.. L.H.L.. J.J.P.P J.P.H.. JJ..P.. J.J.PPP
        J..J.J. J..P.P. L..H.H. J..J.PP P..P.J. H..L.L. J.J..P. J.P..P. L.L..H. JJ.P.P. H.L..LH J..PP.P L.HH.L. J.JJ.P. P.P.JJJ J..P.H.
        J.J.PPP JJP.JJP L.H.LLH J.PP.JJ HH.LL.H J.J.P..> L.L.H..> J.J.P..> H.H.L..> J.P.J.P JJ.PP.H L.LHH.P J.J.JJP PP.JJ.P
        J.P.LLH JJJ.PPP J......
        J.J.PPP L.L.HHH J.P.J.P H.H.LLL JJ.P.P. L.H.LLH J.J.JJP P.P.JJJ J.P.LLH JJJ.PPP
    """)

ECHO = Piece(
    "echo", 8, 116, {0: 116},
    [minor(57), minor(57), major(53), major(53), minor(50), minor(50), major(52), major(52)],
    kick="x.....x...x.....", snare="....x.......x...", hat="x.-.x.--x.-.x-x-",
    bass="0.....0...0.o.f.", keys="0120120120120121",
    tune=["81 - - - 76 - 79 -", "81 - 84 - 83 - 79 .", "81 - - - 77 - 72 -", "77 - 79 - 81 - - .",
          "86 - - - 81 - 77 -", "81 - 79 - 77 - 74 .", "76 - - - 80 - 83 -", "88 - 86 - 83 - 80 ."],
    calls="""
        rest rest L.H.L... free J..J..P. free L..H..H. free J.PP.J.. free
        J..J..P. H.HL..L. free JJ.P..P. L.LH.HL. free P..P.JJ. J.PJ.PH. free free
        J..P..H.> L..H..P.> JJ.PP.H. free L.HH.LLH J.JP.PP. free free J.P.LLH. JJ.JJ.P. J.......
        J..J.PP. free L.LH.HL. free JJ.P.JP. free J.P.LLH.
    """)

PIECES = [ENGINE, SEVEN, ECHO]

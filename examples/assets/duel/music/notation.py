"""Turns sections of a song into MIDI files: one for its band, and a chart for each difficulty.

Chords are one to a bar. A figure has a character for each sixteenth, and its bars go round; "." is a rest.
  Drums    X is an accent, x a stroke, and g a ghost note.
  Others   - holds a note, x is the chord, and a digit counts up the chord's notes. r, t, f, s and o are its root, third,
           fifth, flat seventh and octave; m is its root, softly; and a leads to the next root. A capital is an accent.
A tune has a word for each eighth.

A call has a character for each eighth, and after a colon the notes that it sings. The next bar is left for the answer.
  J P L H  the drum (jump), the bell (parry), and the low and the high voice
  p l h    the same, with the drum
  - =      hold the note, for up to half a bar; = has a drum under it
  >        at the end: a canon, in which the next call overlaps the answer
  ?        at the start: played by ear
"free" is a bar of the player's own, its echo and the answer to that. "rest" is one silent bar.
"""

import re
import struct
from collections import defaultdict

import numpy as np

from instruments import DRUM_KEYS, PRESETS

SIXTEENTH = 120
CHANNELS = {"bass": 0, "rhythm": 1, "pad": 2, "keys": 3, "tune": 4, "drums": 9}
MOVES = {"J": "JUMP", "P": "PARRY", "L": "LOW", "H": "HIGH"}
QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11), "sus": (0, 5, 7)}
DRUM_LEVELS = {"hat": 0.76, "open": 0.62, "ride": 0.62, "crash": 0.75, "swell": 0.75, "shaker": 0.78, "jingle": 0.72,
               "steam": 0.8, "rim": 1.15, "clap": 0.9}
PROGRAMS = {preset.name: preset.program for preset in PRESETS}


def pitch(name):
    letter, accidental, octave = re.fullmatch(r"([a-g])([#b]?)(\d?)", name.lower()).groups()
    return "c.d.ef.g.a.b".index(letter) + {"#": 1, "b": -1, "": 0}[accidental] + (12 * int(octave) + 12 if octave else 0)


def chord(name, shift):
    root, quality = re.fullmatch(r"([A-G][#b]?)(.*)", name).groups()
    return [pitch(root) + shift + step for step in QUALITIES[quality]]


def above(lowest, note):
    return lowest + (note - lowest) % 12


class Player:
    """An instrument, the lowest note of its figures, its level from 0 to 127, and its place from -1 to 1."""

    def __init__(self, instrument, lowest, level, pan=0.0):
        self.program, self.lowest, self.level, self.pan = PROGRAMS[instrument], pitch(lowest), level, pan

    def notes(self, mark, tones, following):
        root = above(self.lowest, tones[0])
        voicing = sorted(above(self.lowest, tone) for tone in tones)
        if mark.isdigit():
            return [voicing[int(mark) % len(voicing)] + 12 * (int(mark) // len(voicing))]
        steps = {"r": 0, "m": 0, "t": tones[1] - tones[0], "f": 7, "s": 10, "o": 12}
        return voicing if mark == "x" else [above(self.lowest, following[0]) - 1 if mark == "a" else root + steps[mark]]


class Song:
    def __init__(self, name, tempos, eighths=8):
        """The tempo moves evenly between those that are given for some bars."""
        self.name, self.tempos, self.eighths = name, tempos, eighths
        self.bar, self.tick = 0, 0
        self.conductor, self.last_metre = [], None
        self.files = defaultdict(lambda: defaultdict(list))
        self.chance = np.random.default_rng(7)

    def section(self, chords, force, normal="", hard="", fill=None, shift=0, **parts):
        """Each part is a player and what it plays. `force` is how hard they play, and `shift` changes the key."""
        harmony = [chord(name, shift) for name in chords.split()]
        for bar in range(len(harmony)):
            self.conduct(self.bar + bar, self.at(bar))
        for part, (player, music) in parts.items():
            self.files["band"][part] += [(self.tick, bytes([kind | CHANNELS[part], *data])) for kind, *data in (
                (0xC0, player.program), (0xB0, 7, player.level), (0xB0, 10, round(64 + 63 * player.pan)))]
            if part == "drums":
                self.drums(music, fill or {}, len(harmony), force)
            elif "|" in music:
                self.tune(part, music, len(harmony), force, shift)
            else:
                self.figure(part, player, self.repeated(music, len(harmony)), harmony, force)
        for difficulty, calls in (("normal", normal), ("hard", hard)):
            if calls:
                self.calls(self.files[difficulty], calls, harmony, shift)
        self.bar, self.tick = self.bar + len(harmony), self.at(len(harmony))

    def at_rest(self):
        """The endings are played at the tempo of the screens between fights."""
        self.tempos, self.eighths = {0: 100}, 8

    def at(self, bar, sixteenth=0):
        return self.tick + (2 * self.eighths * bar + sixteenth) * SIXTEENTH

    def conduct(self, bar, tick):
        bpm = np.interp(bar, list(self.tempos), list(self.tempos.values()))
        if self.eighths != self.last_metre:
            self.conductor.append((tick, bytes([255, 0x58, 4, *((4, 2) if self.eighths == 8 else (self.eighths, 3)), 24, 8])))
            self.last_metre = self.eighths
        self.conductor.append((tick, b"\xff\x51\x03" + round(60e6 / bpm).to_bytes(3, "big")))

    def repeated(self, figure, bars):
        words = figure.split()
        assert all(len(word) == 2 * self.eighths for word in words), figure
        return "".join(words[bar % len(words)] for bar in range(bars))

    def play(self, part, step, length, key, velocity):
        """No two strokes are quite alike, but all are on time, since the player keeps time by them."""
        velocity = int(np.clip(velocity + self.chance.integers(-3, 4), 1, 127))
        self.files["band"][part] += note(CHANNELS[part], self.at(0, step), round(length * SIXTEENTH), key, velocity)

    def drums(self, groove, fill, bars, force):
        """A fill takes the place of the groove at the end of the section. A crash is only at its start."""
        span = max(map(len, fill.values()), default=0)
        for drum in {**groove, **fill}:
            marks = self.repeated(groove.get(drum, "." * 2 * self.eighths), 1 if drum == "crash" else bars)
            marks = marks.ljust(2 * self.eighths * bars, ".")
            for step, mark in enumerate(marks[:len(marks) - span] + fill.get(drum, "").rjust(span, ".")):
                if mark != ".":
                    velocity = {"X": 124, "x": 104, "g": 66}[mark] * DRUM_LEVELS.get(drum, 1) * force
                    self.play("drums", step, 1, DRUM_KEYS[drum], velocity)

    def figure(self, part, player, marks, harmony, force):
        for found in re.finditer(r"[^.-]-*", marks):
            mark, step = found.group()[0], found.start()
            bar, within = divmod(step, 2 * self.eighths)
            velocity = 86 if mark == "m" else 124 if mark.isupper() else 110 if within % 4 == 0 else 98
            for key in player.notes(mark.lower(), harmony[bar], harmony[(bar + 1) % len(harmony)]):
                self.play(part, step, len(found.group()) - 0.2, key, velocity * force)

    def tune(self, part, text, bars, force, shift):
        words = text.replace("|", " ").split()
        assert len(words) == self.eighths * bars, text
        for found in re.finditer(r"n-*", "".join(word if word in ".-" else "n" for word in words)):
            self.play(part, 2 * found.start(), 2 * len(found.group()) - 0.2, pitch(words[found.start()]) + shift, 112 * force)

    def calls(self, chart, text, harmony, shift):
        def mark(track, bar, eighth, length, key):
            chart[track] += note(0, self.at(bar, 2 * eighth), 2 * length * SIXTEENTH, key, 110)

        bar = 0
        for call in text.split():
            unseen, rhythm, canon, sung = re.fullmatch(r"(\??)([^>:]+)(>?):?(.*)", call).groups()
            if unseen:
                mark("BY EAR", bar + (rhythm == "free"), 0, self.eighths, 60)
            if rhythm == "free":
                mark("FREE", bar, 0, self.eighths, 60)
            elif rhythm != "rest":
                melody = list(re.finditer(r"[PLHplh][-=]*", rhythm))
                assert len(rhythm) == self.eighths and len(melody) == len(sung.replace(",", " ").split()), call
                for found, name in zip(melody, sung.split(",")):
                    assert len(found.group()) <= 4, call
                    mark(MOVES[found.group()[0].upper()], bar, found.start(), len(found.group()), pitch(name) + shift)
                for found in re.finditer(r"[Jplh=]", rhythm):
                    mark("JUMP", bar, found.start(), 1, above(pitch("g2"), harmony[bar][0]))
            bar += 3 if rhythm == "free" else 1 if rhythm == "rest" or canon else 2
        assert bar == len(harmony), text

    def write(self, folder):
        for name, tracks in self.files.items():
            named = [[(0, bytes([255, 3, len(title)]) + title.encode())] + events for title, events in tracks.items()]
            chunks = [track(events, self.tick) for events in [self.conductor] + named]
            header = b"MThd" + struct.pack(">IHHH", 6, 1, len(chunks), 4 * SIXTEENTH)
            (folder / f"{self.name}-{name}.mid").write_bytes(header + b"".join(chunks))


def note(channel, tick, length, key, velocity):
    return [(tick, bytes([0x90 | channel, key, velocity])), (tick + length, bytes([0x80 | channel, key, 0]))]


def track(events, end):
    data, now = b"", 0
    for tick, message in sorted(events, key=lambda event: event[0]) + [(end, b"\xff\x2f\0")]:
        delta, now = tick - now, tick
        groups = [delta >> shift & 127 for shift in (21, 14, 7) if delta >> shift]
        data += bytes([group | 128 for group in groups] + [delta & 127]) + message
    return b"MTrk" + struct.pack(">I", len(data)) + data

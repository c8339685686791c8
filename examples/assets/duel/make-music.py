#!/usr/bin/env python3
"""Writes each boss's MIDI chart and its four stems. Needs numpy and ffmpeg."""

import struct
import subprocess
from pathlib import Path

import numpy as np

from pieces import PIECES

OUT = Path(__file__).resolve().parents[2] / "src/main/resources/dev/downbeat/examples/duel"
RATE = 48_000
TICKS_AN_EIGHTH = 240
LOWEST_HIGH_NOTE = 72
# Each stem's loudness, as a root mean square, and its Vorbis quality.
STEMS = {"drums": (0.075, 1), "bass": (0.07, 0), "keys": (0.055, 0), "tune": (0.05, 0)}
noise = np.random.default_rng(1)


# The chart

def strokes(piece):
    """Returns each part's notes as (eighth, pitch, length), and the number of bars."""
    parts = {"Drum": [], "Bell": [], "Voice": [], "Free": []}
    bar = 0
    for call in piece.calls.split():
        start = bar * piece.eighths
        if call == "free":
            parts["Free"].append((start, 60, piece.eighths))
        elif call != "rest":
            assert len(call.rstrip(">")) == piece.eighths, call
            # The note is heard in this bar and answered in the next, so it takes a pitch that suits both if it can.
            here, there = piece.chords[bar % 8], piece.chords[(bar + 1) % 8]
            tone = next((n for n in here if n % 12 in {m % 12 for m in there}), piece.chords[0][2]) % 12
            pitches = {"J": ("Drum", 36 + here[0] % 12), "P": ("Bell", 84 + tone),
                       "L": ("Voice", LOWEST_HIGH_NOTE - 12 + tone), "H": ("Voice", LOWEST_HIGH_NOTE + tone)}
            for step, letter in enumerate(call):
                if letter in pitches:
                    parts[pitches[letter][0]].append((start + step, pitches[letter][1], 1))
        bar += 3 if call == "free" else 1 if call == "rest" or call.endswith(">") else 2
    return parts, bar


def track(events):
    data, now = b"", 0
    for tick, message in sorted(events, key=lambda event: event[0]):
        delta, now = tick - now, tick
        groups = [delta >> shift & 127 for shift in (21, 14, 7) if delta >> shift]
        data += bytes([group | 128 for group in groups] + [delta & 127]) + message
    data += b"\0\xff\x2f\0"
    return b"MTrk" + struct.pack(">I", len(data)) + data


def write_chart(piece):
    parts, bars = strokes(piece)
    metre = (4, 2) if piece.eighths == 8 else (piece.eighths, 3)
    tempos = np.interp(range(bars), list(piece.tempos), list(piece.tempos.values()))
    tracks = [track([(0, bytes([255, 0x58, 4, *metre, 24, 8]))] + [
        (bar * piece.eighths * TICKS_AN_EIGHTH, b"\xff\x51\x03" + round(60e6 / bpm).to_bytes(3, "big"))
        for bar, bpm in enumerate(tempos)])]
    for channel, (name, notes) in enumerate(parts.items()):
        events = [(0, bytes([255, 3, len(name)]) + name.encode())]
        for eighth, pitch, length in notes:
            events += [(eighth * TICKS_AN_EIGHTH, bytes([0x90 | channel, pitch, 110])),
                       ((eighth + length) * TICKS_AN_EIGHTH, bytes([0x80 | channel, pitch, 0]))]
        tracks += [track(events)] if notes else []
    header = b"MThd" + struct.pack(">IHHH", 6, 1, len(tracks), 2 * TICKS_AN_EIGHTH)
    (OUT / f"{piece.name}.mid").write_bytes(header + b"".join(tracks))
    print(f"{piece.name}: {bars} bars, {sum(30 * piece.eighths / tempos):.0f} s")


# The instruments

def seconds(length):
    return np.arange(round(length * RATE)) / RATE


def band(sound, low, high):
    hertz = np.fft.rfftfreq(sound.shape[-1], 1 / RATE) + 1e-9
    return np.fft.irfft(np.fft.rfft(sound) / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)), sound.shape[-1])


def saw(pitch, length, bright, fall, attack=0.004, vibrato=0.0):
    """Harmonics under a corner, which starts at `bright` hertz and falls to a quarter of that in `fall` seconds."""
    t = seconds(length + 0.06)
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    angle = 2 * np.pi * hertz * np.cumsum(1 + vibrato * np.minimum(1, t / 0.4) * np.sin(2 * np.pi * 5.4 * t)) / RATE
    corner = bright * (0.25 + 0.75 * np.exp(-t / fall))
    wave = sum(np.sin(n * angle) / n / (1 + (n * hertz / corner) ** 2) for n in range(1, min(40, int(12_000 / hertz))))
    return wave * np.minimum(1, t / attack) * np.clip((t[-1] - t) / 0.06, 0, 1)


def kick():
    t = seconds(0.3)
    return np.tanh(2 * np.sin(2 * np.pi * np.cumsum(50 + 130 * np.exp(-t / 0.022)) / RATE) * np.exp(-t / 0.07)) * (1 - t / 0.3)


def snare():
    t = seconds(0.25)
    return 0.5 * band(noise.normal(size=t.size), 900, 7000) * np.exp(-t / 0.05) + 0.5 * np.sin(2 * np.pi * 190 * t) * np.exp(-t / 0.035)


def hat():
    t = seconds(0.09)
    return 0.2 * band(noise.normal(size=t.size), 7000, 14_000) * np.exp(-t / 0.018)


class Loop:
    """Eight bars of stereo sound. What rings past the end comes round to the start, so it has no seam."""

    def __init__(self, piece):
        self.steps = 2 * piece.eighths
        self.step = 15 / piece.bpm
        self.sound = np.zeros((2, round(8 * self.steps * self.step * RATE)))

    def add(self, bar, step, sound, pan=0.0):
        places = (round((bar * self.steps + step) * self.step * RATE) + np.arange(sound.size)) % self.sound.shape[1]
        self.sound[:, places] += np.outer([np.cos((pan + 1) * np.pi / 4), np.sin((pan + 1) * np.pi / 4)], sound)

    def in_a_room(self, level, decay):
        t = np.arange(self.sound.shape[1]) / RATE
        room = band(noise.normal(size=self.sound.shape), 300, 4500) * np.exp(-6.9 * t / decay) * (t > 0.02)
        room /= np.sqrt((room ** 2).sum(axis=1, keepdims=True))
        return self.sound + level * np.fft.irfft(np.fft.rfft(self.sound.mean(axis=0)) * np.fft.rfft(room), t.size)


# The band

def drums(piece, loop):
    for bar in range(8):
        fill = piece.snare[:-4] + "-x-x" if bar % 4 == 3 else piece.snare
        for part, voice, pan in ((piece.kick, kick, 0), (fill, snare, -0.1), (piece.hat, hat, 0.45)):
            for step, mark in enumerate(part):
                if mark != ".":
                    loop.add(bar, step, voice() * (1 if mark == "x" else 0.4), pan)
    return loop.in_a_room(0.25, 0.7)


def bass(piece, loop):
    for bar, chord in enumerate(piece.chords):
        for step, mark in enumerate(piece.bass):
            if mark != ".":
                rests = len(piece.bass[step + 1:]) - len(piece.bass[step + 1:].lstrip("."))
                pitch = 33 + (chord[0] - 33) % 12 + {"0": 0, "f": 7, "o": 12}[mark]
                loop.add(bar, step, saw(pitch, loop.step * (0.6 + 0.8 * rests), 1100, 0.07))
        # A quiet chord keeps the harmony there even when the rest of the band is out.
        for pitch in chord:
            for pan in (-0.9, 0.9):
                loop.add(bar, 0, 0.09 * saw(pitch + 0.08 * pan, loop.steps * loop.step, 2600, 9, attack=0.25), pan)
    return loop.sound


def keys(piece, loop):
    for bar, chord in enumerate(piece.chords):
        for step, mark in enumerate(piece.keys):
            if mark != ".":
                note = saw(chord[int(mark)] + 12, 1.5 * loop.step, 4200, 0.06)
                loop.add(bar, step, note * np.exp(-np.arange(note.size) / RATE / 0.16) * (1 if step % 4 == 0 else 0.7), 0.6 * (int(mark) - 1))
    return loop.in_a_room(0.6, 1.6)


def tune(piece, loop):
    for bar, line in enumerate(piece.tune):
        words = line.split()
        assert len(words) == piece.eighths, line
        for eighth, word in enumerate(words):
            if word.isdigit():
                held = next((n for n, later in enumerate(words[eighth + 1:]) if later != "-"), len(words) - eighth - 1)
                for pan in (-0.4, 0.4):
                    loop.add(bar, 2 * eighth, saw(int(word) - 12 + 0.1 * pan, (held + 0.8) * 2 * loop.step, 5000, 0.5, 0.02, 0.006), pan)
    return loop.in_a_room(0.55, 2.2)


def write_stem(piece, player):
    loudness, quality = STEMS[player.__name__]
    sound = player(piece, Loop(piece))
    sound *= loudness / np.sqrt((sound ** 2).mean())
    subprocess.run(
        ["ffmpeg", "-v", "error", "-y", "-f", "f32le", "-ar", str(RATE), "-ac", "2", "-i", "-", "-c:a", "libvorbis",
         "-q:a", str(quality), "-fflags", "+bitexact", OUT / f"{piece.name}-{player.__name__}.ogg"],
        input=sound.T.astype("<f4").tobytes(), check=True)


for each in PIECES:
    write_chart(each)
    for musician in (drums, bass, keys, tune):
        write_stem(each, musician)

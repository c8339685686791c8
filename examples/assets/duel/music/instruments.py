"""The three bands. Each instrument has the General MIDI number of its nearest kin, so the songs play on any bank."""

import numpy as np

from soundfont import Preset
from synthesis import below, filtered, hertz, metal, modes, noise, peaks, seconds, skin, struck, tone

PRESETS = []
DRUM_KEYS = {"kick": 36, "rim": 37, "snare": 38, "clap": 39, "floor": 41, "hat": 42, "low": 45, "open": 46, "high": 48,
             "crash": 49, "ride": 51, "jingle": 54, "swell": 55, "tek": 62, "dum": 64, "steam": 69, "shaker": 70}
SINGING = {"vibrato": 14, "vibrato_rate": 5.4, "vibrato_delay": 0.22}


def zones(make, keys, wide=False, **settings):
    """A sample for each key, which reaches half way to its neighbours. A wide one plays from two places in its loop."""
    edges = [0] + [(a + b) // 2 + 1 for a, b in zip(keys, keys[1:])] + [128]
    samples = [make(key) for key in keys]
    return [(sample, {"keys": (low, high - 1), **settings, **side})
            for sample, low, high in zip(samples, edges, edges[1:])
            for side in ([{"pan": -420, "cents": -5}, {"pan": 420, "cents": 5, "start": sample.loop // 3}] if wide else [{}])]


def instrument(name, program, *keys, **settings):
    """Adds the function under it to the bank."""
    return lambda make: PRESETS.append(Preset(name, program, zones(make, keys, **settings)))


def breath(low, high, level, fall):
    return lambda t: level * noise(t, low, high) * np.exp(-t / fall)


def plucked(n, f, t, place, ring):
    """A string that is plucked at some share of its length. Its overtones at 1 kHz ring for `ring` seconds."""
    return abs(np.sin(np.pi * n * place)) / n * np.exp(-t * f / 1000 / ring)


def blown(f, t, corner):
    """A lip or a reed: it speaks dully, flares, and settles."""
    return below(f, corner * (0.3 + 1.2 * np.exp(-t / 0.09) * (1 - np.exp(-t / 0.012)) + 0.5 * np.minimum(1, t / 0.03)))


# The Engine: a rock band with brass.

@instrument("Piston", 117, 43, release=1.2)
def _(key):
    t, f = seconds(0.55), hertz(key)
    body = skin(t, f, 2.2, 0.02, 0.16) + 0.6 * skin(t, 2 * f, 1.8, 0.02, 0.1) + 0.4 * skin(t, 3 * f, 1.5, 0.02, 0.08)
    clank = modes(t, (610, 0.35, 0.05), (985, 0.3, 0.04), (1730, 0.2, 0.03)) + 0.3 * noise(t, 500, 4000) * np.exp(-t / 0.035)
    return struck(np.tanh(1.8 * (body + clank)), key)


@instrument("Brass bell", 112, 86, release=1.6)
def _(key):
    t, f = seconds(1.1), hertz(key)
    ring = modes(t, (f / 2, 0.25, 0.5), (f, 1, 0.4), (f * 1.003, 0.4, 0.45), (2 * f, 0.55, 0.22), (2.76 * f, 0.45, 0.1),
                 (4.07 * f, 0.3, 0.07), (5.4 * f, 0.3, 0.04), (8.9 * f, 0.2, 0.02))
    return struck(ring + 0.3 * noise(t, 3000, 10_000) * np.exp(-t / 0.005), key)


@instrument("Horn", 57, 57, 65, release=0.3, **SINGING)
def _(key):
    return tone(key, lambda n, f, t: n ** -0.55 * blown(f, t, 1900) * (1 + peaks(f, (620, 250, 1))), 0.3, scoop=0.03,
                chiff=breath(400, 2500, 0.25, 0.02))


@instrument("Whistle", 82, 74, 81, release=0.35, **SINGING)
def _(key):
    return tone(key, lambda n, f, t: (n ** -1.1 if n % 2 else 0.4 / n ** 1.3) * (1 + (n == 3) * 1.5 * np.exp(-t / 0.03)), 0.3,
                0.4, 2, 3, scoop=0.04, chiff=breath(1500, 7000, 0.55, 0.06))


@instrument("Picked bass", 34, 33, 43, decay=7, sustain=1000, release=0.12)
def _(key):
    return tone(key, lambda n, f, t: plucked(n, f, t, 0.17, 0.2) * (1 + peaks(f, (900, 450, 2))) * below(f, 3000), 0.5,
                chiff=breath(900, 3500, 0.3, 0.005), shaped=lambda sound: np.tanh(0.6 * sound))


def power_chord(ring, fall):
    """A root and its fifth are the second and third harmonics of the octave below, which the amplifier fills in."""
    def cabinet(sound):
        driven = np.tanh(7 * sound + 0.4)
        return filtered(driven, lambda f: below(95, f) * below(f, 4300, 3) * (0.6 + peaks(f, (160, 80, 0.5), (2400, 900, 1.3))))

    def make(key):
        sample = tone(key - 12, lambda n, f, t: (n % 2 == 0 or n % 3 == 0) * plucked(n, f, t, 0.07, ring) * np.exp(-t / fall),
                      0.35, 0.12, stiffness=2e-5, chiff=breath(1000, 4500, 0.4, 0.008), shaped=cabinet)
        sample.key = key
        return sample
    return make


# A soft note is muted with the palm. Each side has its own take, as a record would.
PRESETS.append(Preset("Guitars", 30, [zone for pan, cents in ((-450, -4), (450, 4)) for zone in (
    zones(power_chord(0.012, 0.06), (45,), velocities=(0, 94), pan=pan, cents=cents, decay=1.6, sustain=1000, release=0.1)
    + zones(power_chord(0.4, 1), (45,), velocities=(95, 127), pan=pan, cents=cents, decay=14, sustain=1000, release=0.15))]))


@instrument("Drawbar organ", 17, 60, 74, wide=True, attack=0.004, release=0.12, vibrato=7, vibrato_rate=6.6)
def _(key):
    drawbars = {1: 1, 2: 0.8, 3: 0.7, 4: 0.45, 5: 0.12, 6: 0.3, 8: 0.25}
    return tone(key, lambda n, f, t: drawbars.get(n, 0) + 0 * t, 0, 0.3, shaped=lambda sound: np.tanh(0.5 * sound))


@instrument("Brass section", 61, 60, 71, release=0.35, **SINGING)
def _(key):
    return tone(key, lambda n, f, t: n ** -0.7 * blown(f, t, 3200) * (1 + peaks(f, (1200, 500, 0.9))), 0.3, 0.7, 3, 7, scoop=0.025)


# Seven: a village band in a belfry.

@instrument("Timpani", 47, 45, release=1.6)
def _(key):
    t, f = seconds(0.7), hertz(key)
    head = modes(t, (0.6 * f, 0.6, 0.05), (f, 1, 0.16), (1.5 * f, 0.7, 0.16), (1.99 * f, 0.7, 0.14), (2.44 * f, 0.45, 0.1),
                 (2.9 * f, 0.4, 0.1), (3.6 * f, 0.3, 0.07), (4.4 * f, 0.3, 0.05), (5.7 * f, 0.25, 0.04))
    return struck(np.tanh(0.8 * (head + 0.8 * noise(t, 250, 2500) * np.exp(-t / 0.025))), key)


@instrument("Tower bell", 14, 81, release=2.4)
def _(key):
    t, f = seconds(1.6), hertz(key)
    ring = modes(t, (f / 4, 0.12, 0.9), (f / 2, 0.45, 0.8), (0.75 * f, 0.15, 0.4), (f, 1, 0.55), (1.002 * f, 0.4, 0.6),
                 (1.5 * f, 0.5, 0.3), (2.02 * f, 0.5, 0.22), (2.72 * f, 0.35, 0.13), (3.4 * f, 0.25, 0.08), (5.1 * f, 0.2, 0.04))
    return struck(ring + 0.3 * noise(t, 2000, 8000) * np.exp(-t / 0.006), key)


@instrument("Bassoon", 70, 53, 62, release=0.25, **SINGING)
def _(key):
    return tone(key, lambda n, f, t: (0.35 / n + peaks(f, (480, 150, 1), (1150, 220, 0.55), (2100, 400, 0.12))) * blown(f, t, 3200),
                scoop=0.012, chiff=breath(500, 2500, 0.2, 0.015))


@instrument("Shawm", 111, 72, 79, release=0.25, **SINGING)
def _(key):
    return tone(key, lambda n, f, t: (0.7 / n + peaks(f, (1250, 350, 0.8), (3000, 600, 0.4))) * blown(f, t, 5500), scoop=0.05,
                chiff=breath(2000, 6000, 0.15, 0.02))


@instrument("Double bass", 32, 33, 43, decay=3.5, sustain=1000, release=0.25)
def _(key):
    return tone(key, lambda n, f, t: plucked(n, f, t, 0.22, 0.07) * (1 + peaks(f, (105, 40, 0.6), (420, 200, 1.5))), 0.5,
                scoop=-0.015, chiff=breath(150, 1500, 0.4, 0.012))


@instrument("Cimbalom", 15, 57, 67, 77, decay=4, sustain=1000, release=1.4)
def _(key):
    return tone(key, lambda n, f, t: n ** 0.35 * plucked(n, f, t, 0.12, 0.55) * np.exp(-t / 0.35), 0.55, 0.3, 2, 2, 1.5e-4,
                chiff=breath(800, 6000, 0.7, 0.004))


def bowed(n, f, t):
    return (0.5 + peaks(f, (290, 70, 0.6), (500, 120, 0.7), (1100, 200, 0.3), (2700, 700, 0.9))) / n * below(f, 5500) + 0 * t


@instrument("Strings", 48, 50, 62, 73, wide=True, attack=0.14, release=0.9)
def _(key):
    return tone(key, bowed, 0, 1, 5, 13)


@instrument("Short strings", 45, 52, 64, wide=True, attack=0.008, decay=1.7, sustain=1000, release=0.3)
def _(key):
    return tone(key, bowed, 0, 0.4, 3, 14)


@instrument("Fiddle", 40, 67, 77, attack=0.03, release=0.4, vibrato=22, vibrato_rate=6, vibrato_delay=0.12)
def _(key):
    return tone(key, bowed, 0.2, scoop=0.02, chiff=breath(2000, 7000, 0.2, 0.06))


@instrument("Choir", 52, 57, 66, wide=True, attack=0.3, release=1.2, vibrato=9, vibrato_rate=4.8)
def _(key):
    return tone(key, lambda n, f, t: (0.12 + peaks(f, (680, 110, 1), (1080, 120, 0.7), (2750, 220, 0.5))) / n * below(f, 4200, 3) + 0 * t,
                0, 1, 5, 16)


@instrument("Church organ", 19, 55, 67, wide=True, attack=0.04, release=0.8)
def _(key):
    return tone(key, lambda n, f, t: (n ** -0.45 if n in (1, 2, 3, 4, 6, 8, 12, 16) else 0.25 / n) * below(f, 5000) + 0 * t, 0, 0.6, 2, 2)


# Echo: synthesisers and glass.

@instrument("Synth drum", 118, 45, release=1.2)
def _(key):
    t, f = seconds(0.5), hertz(key)
    return struck(np.tanh(2.2 * (skin(t, f, 3.5, 0.035, 0.13) + 0.6 * skin(t, 3 * f, 2.5, 0.035, 0.08)
                                 + 0.25 * noise(t, 900, 5000) * np.exp(-t / 0.03))), key)


@instrument("Glass", 8, 84, release=2)
def _(key):
    t, f = seconds(1.2), hertz(key)
    return struck(modes(t, (f, 1, 0.42), (1.004 * f, 0.35, 0.5), (2 * f, 0.2, 0.3), (3.01 * f, 0.45, 0.14), (4.2 * f, 0.35, 0.08),
                        (6.8 * f, 0.3, 0.03), (9.4 * f, 0.2, 0.015)), key)


@instrument("Low voice", 53, 55, 62, release=0.35, **SINGING)
def _(key):
    def vowel(n, f, t):
        opening = 1 - np.exp(-t / 0.025)
        return (0.2 + peaks(f, (330 + 330 * opening, 110, 2), (750 + 400 * opening, 130, 1.8), (2600, 250, 1.2))) / n * below(f, 4000)
    return tone(key, vowel, 0.3, scoop=0.03)


@instrument("Prism", 80, 72, 80, release=0.45, cutoff=3200, sweep=2200, sweep_decay=0.35, sweep_sustain=1000, resonance=40, **SINGING)
def _(key):
    return tone(key, lambda n, f, t: abs(np.sin(np.pi * n * 0.42)) / n + 0 * t, 0.02, 0.5, 2, 4)


def saw(n, f, t):
    return 1 / n + 0 * t


@instrument("Synth bass", 38, 36, release=0.1, cutoff=330, sweep=3000, sweep_decay=0.28, sweep_sustain=900, resonance=50)
def _(key):
    return tone(key, lambda n, f, t: saw(n, f, t) * (1 + (n == 1)), 0.02)


@instrument("Electric piano", 4, 55, 67, decay=7, sustain=1000, release=0.5)
def _(key):
    return tone(key, lambda n, f, t: n ** -1.4 * np.exp(-t * (n - 1) / 0.9) * below(f, 2500) + (n in (7, 14)) * 0.12 * np.exp(-t / 0.05), 0.6)


@instrument("Warm pad", 89, 55, 67, wide=True, attack=0.45, release=1.5, cutoff=2400)
def _(key):
    return tone(key, saw, 0, 1, 5, 15)


@instrument("Pluck", 84, 69, decay=2.2, sustain=1000, release=0.6, cutoff=900, sweep=4200, sweep_decay=0.25, sweep_sustain=1000, resonance=60)
def _(key):
    return tone(key, saw, 0.02, 0.4, 3, 10)


@instrument("Saw lead", 81, 67, 77, attack=0.015, release=0.6, cutoff=5200, **SINGING)
def _(key):
    return tone(key, saw, 0, 0.7, 5, 14)


# The drums. A kit is a drum's name, its sample, its place from left to right, and how many semitones to retune it.

def cymbal(length, low, fall):
    t = seconds(length)
    return metal(t, low, 14_000, fall) + 0.9 * noise(t, 1.5 * low, 13_000) * np.exp(-t / fall / 0.7)


def kick(f, fall, click):
    t = seconds(4 * fall)
    return struck(np.tanh(1.7 * skin(t, f, 3.6, 0.016, fall)) + click * noise(t, 1500, 6000) * np.exp(-t / 0.006))


def snare(f, fall):
    t = seconds(4.5 * fall)
    return struck(np.tanh(1.1 * skin(t, f, 1.5, 0.008, 0.05) + 0.5 * skin(t, 1.7 * f, 1.3, 0.008, 0.035)
                          + 0.6 * noise(t, 1100, 9000) * np.exp(-t / fall)))


def hiss(length, low, high, rise, fall):
    t = seconds(length)
    return struck(noise(t, low, high) * (1 - np.exp(-t / rise)) * np.exp(-t / fall))


def kit(name, program, **drums):
    PRESETS.append(Preset(name, program, [
        (sample, {"keys": (DRUM_KEYS[drum],) * 2, "root": DRUM_KEYS[drum] - tuning, "pan": pan, "release": 20,
                  "exclusive": drum in ("hat", "open")})
        for drum, (sample, pan, tuning) in drums.items()], bank=128))


SHORT, LONG = seconds(0.2), seconds(0.5)
TOM = struck(np.tanh(1.4 * skin(LONG, 120, 1.5, 0.04, 0.14) + 0.4 * skin(LONG, 205, 1.4, 0.04, 0.06)
                     + 0.2 * noise(LONG, 600, 5000) * np.exp(-LONG / 0.015)))
CRASH = struck(cymbal(1.9, 2200, 0.6))
SHARED = {
    "floor": (TOM, 250, -6), "low": (TOM, 0, -1), "high": (TOM, -250, 4), "crash": (CRASH, -200, 0),
    "swell": (struck(np.append(CRASH.sound[:30_000][::-1], np.zeros(10_000))), 150, 0),
    "hat": (struck(cymbal(0.12, 5500, 0.025)), 220, 0), "open": (struck(cymbal(0.5, 5000, 0.17)), 220, 0),
    "rim": (struck(modes(SHORT, (470, 1, 0.014), (1650, 0.9, 0.012), (2900, 0.5, 0.006))), -100, 0),
    "shaker": (hiss(0.12, 4500, 11_000, 0.012, 0.022), -280, 0)}

kit("Rock kit", 16, **SHARED, kick=(kick(54, 0.07, 0.3), 0, 0), snare=(snare(185, 0.07), -40, 0),
    ride=(struck(cymbal(0.9, 3200, 0.35) * 0.4 + metal(seconds(0.9), 2800, 8000, 0.4, 14)), 300, 0),
    steam=(hiss(0.22, 700, 4500, 0.008, 0.05), -300, 0))
kit("Village kit", 48, **SHARED, kick=(kick(58, 0.11, 0.08), 0, 0), snare=(snare(225, 0.05), 80, 0),
    dum=(struck(skin(LONG, 98, 1.3, 0.02, 0.12) + modes(LONG, (290, 0.4, 0.04), (520, 0.3, 0.02))), -120, 0),
    tek=(struck(modes(SHORT, (640, 0.7, 0.03), (1010, 0.8, 0.03), (1480, 0.6, 0.025), (2350, 0.5, 0.015))
                + 0.4 * noise(SHORT, 2500, 9000) * np.exp(-SHORT / 0.008)), -200, 0),
    jingle=(struck(metal(SHORT, 5000, 12_500, 0.06, 40) * (1 + 0.6 * np.sin(2 * np.pi * 55 * SHORT))), 320, 0))
kit("Machine kit", 24, **SHARED, kick=(kick(47, 0.12, 0.12), 0, 0), snare=(snare(200, 0.1), 0, 0),
    clap=(struck(noise(LONG, 900, 4500) * np.where(LONG < 0.02, np.exp(-(LONG % 0.01) / 0.003), np.exp(-(LONG - 0.02) / 0.05))), 60, 0))

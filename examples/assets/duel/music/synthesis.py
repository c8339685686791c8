"""Makes samples from sine waves and noise."""

import numpy as np

from soundfont import RATE, Sample

HIGHEST = 12_000
chance = np.random.default_rng(1)


def hertz(key):
    return 440 * 2 ** ((key - 69) / 12)


def seconds(length):
    return np.arange(round(length * RATE)) / RATE


def below(f, corner, poles=2):
    """The gain of a low-pass filter."""
    return 1 / np.sqrt(1 + (f / corner) ** (2 * poles))


def peaks(f, *formants):
    """The gain of a body or a throat, from the centre, width and height of each resonance."""
    return sum(height / (1 + ((f - centre) / width) ** 2) for centre, width, height in formants)


def filtered(sound, gain):
    return np.fft.irfft(np.fft.rfft(sound) * gain(np.fft.rfftfreq(sound.size, 1 / RATE) + 1e-9), sound.size)


def noise(t, low, high):
    sound = filtered(chance.normal(size=t.size), lambda f: below(low, f) * below(f, high))
    return sound / sound.std()


def modes(t, *rows):
    """A struck body, from the frequency, level and time constant of each way in which it rings."""
    return sum(level * np.sin(2 * np.pi * f * t) * np.exp(-t / fall) for f, level, fall in rows if f < RATE / 2)


def skin(t, f, bend, slackening, fall):
    """A drum head, whose pitch starts `bend` times higher."""
    return np.sin(2 * np.pi * f * (t + (bend - 1) * slackening * (1 - np.exp(-t / slackening)))) * np.exp(-t / fall)


def metal(t, low, high, fall, count=160):
    """A cymbal: many modes, of which the highest die first."""
    rows = [(f, chance.normal(), fall * chance.uniform(0.5, 1.2) * (low / f) ** 0.25) for f in chance.uniform(low, high, count)]
    return modes(t, *rows) / np.sqrt(count / 2)


def levelled(sound):
    """Gives every sample about the same loudness, as far as its peak allows."""
    heard = filtered(sound[:RATE * 3 // 10], lambda f: below(70, f, 1) * (1.5 - 0.5 * below(f, 1500, 1)))
    return sound * min(0.3 / heard.std(), 0.98 / np.abs(sound).max())


def struck(sound, key=60):
    return Sample(levelled(sound * np.minimum(1, np.linspace(4, 0, sound.size))), key)


def tone(key, level, settle=0.25, loop=0.1, players=1, spread=0, stiffness=0, scoop=0, chiff=None, shaped=None):
    """A note that changes for `settle` seconds and then loops.

    level(n, f, t) is that of harmonic n, at f hertz and t seconds. Several players are `spread` cents apart; a stiff
    string's harmonics are sharp; `scoop` is how flat the note starts; `chiff(t)` is the noise of its attack.
    """
    cycles = 2 * max(1, round(loop * hertz(key) / 2))
    frames = round(cycles * RATE / hertz(key))
    t = np.arange(round(settle * RATE) + 2 * frames) / RATE
    slowed = np.minimum(t, settle) * (1 - np.minimum(t, settle) / (2 * settle)) if settle else 0 * t
    bent = t + scoop * 0.025 * np.exp(-t / 0.025)
    sound = np.zeros(t.size)
    for n in range(1, min(90, int(HIGHEST / hertz(key)))):
        for cents in np.linspace(-spread, spread, players):
            # Every partial fits the loop a whole number of times, so the loop has no seam.
            f = round(n * np.sqrt(1 + stiffness * n * n) * 2 ** (cents / 1200) * cycles) * RATE / frames
            sound += level(n, f, slowed) * np.sin(2 * np.pi * (f * bent + chance.uniform())) * (f < HIGHEST)
    sound = (shaped(sound / sound.std()) if shaped else sound)[:-frames]
    if chiff:
        sound += sound.std() * chiff(t[:-frames]) * np.clip(1 - t[:-frames] / settle, 0, 1)
    if settle:
        sound *= np.minimum(1, t[:-frames] / 0.002)
    return Sample(levelled(sound), key, frames)

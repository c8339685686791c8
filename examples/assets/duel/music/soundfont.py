"""Writes a SoundFont 2 bank."""

import struct
from dataclasses import dataclass, field

import numpy as np

RATE = 32_000
GENERATORS = {
    "start": 0, "vibrato": 6, "cutoff": 8, "resonance": 9, "sweep": 11, "pan": 17, "vibrato_delay": 23,
    "vibrato_rate": 24, "sweep_decay": 28, "sweep_sustain": 29, "attack": 34, "decay": 36, "sustain": 37, "release": 38,
    "keys": 43, "velocities": 44, "cents": 52, "sample": 53, "looped": 54, "exclusive": 57, "root": 58}
INSTRUMENT = 41


@dataclass(eq=False)
class Sample:
    sound: np.ndarray
    key: int = 60
    loop: int = 0  # the length of the loop that ends it, in frames


@dataclass
class Preset:
    name: str
    program: int
    zones: list = field(default_factory=list)  # each is a sample, and a value for some of the generators
    bank: int = 0


def amount(name, value):
    """Converts seconds, hertz and ranges to the format's units. The rest are given in them."""
    if name in ("keys", "velocities"):
        return value[0] | value[1] << 8
    if name in ("attack", "decay", "release", "sweep_decay", "vibrato_delay"):
        return round(1200 * np.log2(value))
    if name in ("cutoff", "vibrato_rate"):
        return round(1200 * np.log2(value / 8.176))
    return round(value)


def chunk(tag, data):
    return tag.encode() + struct.pack("<I", len(data)) + data


def bank(name, presets):
    samples = list(dict.fromkeys(sample for preset in presets for sample, _ in preset.zones))
    frames, headers = b"", b""
    for number, sample in enumerate(samples):
        # A player reads a little past a loop's end, and the format asks for 46 frames of silence after each sample.
        sound = np.concatenate([sample.sound, sample.sound[-sample.loop:][:8]]) if sample.loop else sample.sound
        start = len(frames) // 2
        loop_end = start + sample.sound.size
        frames += np.round(sound * 32767).astype("<i2").tobytes() + bytes(92)
        headers += struct.pack("<20s5IBbHH", b"%d" % number, start, start + sound.size,
                               loop_end - sample.loop if sample.loop else start, loop_end, RATE, sample.key, 0, 0, 1)
    parts = dict.fromkeys(("phdr", "pbag", "pmod", "pgen", "inst", "ibag", "imod", "igen"), b"")
    for number, preset in enumerate(presets + [Preset("End", 0)]):
        parts["phdr"] += struct.pack("<20s3H3I", preset.name.encode(), preset.program, preset.bank, number, 0, 0, 0)
        parts["pbag"] += struct.pack("<HH", number, 0)
        parts["pgen"] += struct.pack("<HH", INSTRUMENT, number) if preset.zones else bytes(4)
        parts["inst"] += struct.pack("<20sH", preset.name.encode(), len(parts["ibag"]) // 4)
        for sample, settings in preset.zones:
            parts["ibag"] += struct.pack("<HH", len(parts["igen"]) // 4, 0)
            # The ranges must come first, and the sample last.
            ordered = {"keys": (0, 127), "velocities": (0, 127), "looped": sample.loop > 0, **settings,
                       "sample": samples.index(sample)}
            parts["igen"] += b"".join(
                struct.pack("<HH", GENERATORS[key], amount(key, value) & 0xFFFF) for key, value in ordered.items())
    parts["ibag"] += struct.pack("<HH", len(parts["igen"]) // 4, 0)
    parts.update(igen=parts["igen"] + bytes(4), pmod=bytes(10), imod=bytes(10), shdr=headers + struct.pack("<46s", b"End"))
    info = chunk("ifil", struct.pack("<HH", 2, 1)) + chunk("isng", b"EMU8000\0") + chunk("INAM", struct.pack("32s", name.encode()))
    return chunk("RIFF", b"sfbk" + chunk("LIST", b"INFO" + info) + chunk("LIST", b"sdta" + chunk("smpl", frames))
                 + chunk("LIST", b"pdta" + b"".join(chunk(tag, data) for tag, data in parts.items())))

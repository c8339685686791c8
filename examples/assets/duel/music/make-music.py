#!/usr/bin/env python3
"""Writes the duel's bank of instruments, its songs and its charts. Needs numpy."""

from pathlib import Path

import echo
import engine
import interludes
import seven
from instruments import PRESETS
from soundfont import bank

OUT = Path(__file__).resolve().parents[3] / "src/main/resources/dev/downbeat/examples/duel"

(OUT / "bands.sf2").write_bytes(bank("The duel's bands", PRESETS))
for song in (engine.SONG, seven.SONG, echo.SONG, interludes.TITLE, interludes.FINALE):
    song.write(OUT)

#!/usr/bin/env python3
"""Draws the duel's arenas and sprites into the game's resources. Needs Pillow and NumPy."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True

import arenas
import bosses
import duellists
from formats import write_map, write_sheet

FOLDER = Path(__file__).resolve().parents[2] / "src/main/resources/dev/downbeat/examples/duel"

FOLDER.mkdir(parents=True, exist_ok=True)
for name, arena in {"engine": arenas.foundry, "seven": arenas.belfry, "echo": arenas.mirrors}.items():
    write_map(FOLDER, name, [arena(frame) for frame in range(arenas.FRAMES)])
write_sheet(FOLDER, "hero", duellists.hero(duellists.HERO))
write_sheet(FOLDER, "partner", duellists.hero(duellists.PARTNER))
write_sheet(FOLDER, "echo", duellists.echo())
write_sheet(FOLDER, "engine", bosses.animations(bosses.engine))
write_sheet(FOLDER, "seven", bosses.animations(bosses.seven))

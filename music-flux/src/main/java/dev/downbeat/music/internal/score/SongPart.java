package dev.downbeat.music.internal.score;

import dev.downbeat.clock.Splice;
import dev.downbeat.music.internal.stems.StemSound;

/** A recording that plays once, from where its tempo map is spliced in. */
public record SongPart(StemSound sound, Splice splice) {}

package dev.downbeat.music.internal.decoding;

/** Holds an {@code Audio}'s samples where the engine can read them and a game cannot; see {@link Samples#of}. */
public abstract class SamplesHolder {
    final Samples samples;

    protected SamplesHolder(Samples samples) {
        this.samples = samples;
    }
}

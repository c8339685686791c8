package dev.downbeat.music.internal.stems;

import dev.downbeat.music.internal.Frames;
import dev.downbeat.music.internal.decoding.Resampler;
import dev.downbeat.music.internal.decoding.Samples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** A recording made ready to loop: at the mixer's rate, and with its attacks found. It is immutable. */
public final class StemSound {
    // A layer that the state chooses is made anew on every tick.
    private static final Map<Samples, StemSound> PREPARED = new WeakHashMap<>();

    private final FloatBuffer values;
    private final int channels;
    private final int frames;
    private final int[] attacks;
    private final Map<Double, StemSound> byTempo = new ConcurrentHashMap<>();

    private StemSound(FloatBuffer values, int channels, int[] attacks) {
        this.values = values;
        this.channels = channels;
        frames = values.limit() / channels;
        this.attacks = attacks;
    }

    public static StemSound of(Samples samples) {
        synchronized (PREPARED) {
            return PREPARED.computeIfAbsent(samples, StemSound::prepare);
        }
    }

    /** This with the soft attacks too, which can only be found from the tempo at which it was recorded. */
    public StemSound recordedAt(double bpm) {
        return byTempo.computeIfAbsent(
                bpm, unused -> new StemSound(values, channels, GridAttacks.of(this, attacks, bpm)));
    }

    public int frames() {
        return frames;
    }

    public double seconds() {
        return (double) frames / Frames.RATE;
    }

    /** The first frame after this one at which a sound starts sharply, or else one that is never reached. */
    long attackAfter(long frame) {
        int found = Arrays.binarySearch(attacks, (int) Math.min(frame, frames));
        int index = found >= 0 ? found + 1 : -found - 1;
        return index < attacks.length ? attacks[index] : Integer.MAX_VALUE;
    }

    /** Copies frames that all lie within the recording, with left and right side by side. */
    void read(int from, int count, float[] into, int at) {
        if (channels == 2) {
            values.get(2 * from, into, 2 * at, 2 * count);
            return;
        }
        for (int i = 0; i < count; i++) {
            into[2 * (at + i)] = values.get(from + i);
            into[2 * (at + i) + 1] = into[2 * (at + i)];
        }
    }

    private static StemSound prepare(Samples samples) {
        try {
            FloatBuffer values =
                    Resampler.forListening(samples.rate(), Frames.RATE).seamless(samples);
            return new StemSound(values, samples.channels(), AttackFinder.in(values, samples.channels()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure.getMessage(), failure);
        }
    }
}

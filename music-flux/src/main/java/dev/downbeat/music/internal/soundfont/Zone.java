package dev.downbeat.music.internal.soundfont;

import static dev.downbeat.music.internal.soundfont.Generators.within;

import dev.downbeat.music.internal.synthesis.Sample;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One recording as a preset plays it, for some keys and velocities: an instrument's region under a preset's. */
public final class Zone {
    private static final int COARSE_POINTS = 32_768;
    private static final int SHORTEST_LOOP = 2;
    private static final int LOOPS = 1;
    private static final int LOOPS_WHILE_HELD = 3;

    /** The first SoundFont cards took this much of a stated attenuation, and banks are balanced for it. */
    private static final double ATTENUATION_TAKEN = 0.4;

    final Recording recording;

    /** What plays while the key is down, and what plays after. */
    final Cut held;

    final Cut released;

    private final Region outer;
    private final Region inner;
    private volatile @Nullable Loaded loaded;

    /** The points of a recording up to an end, of which the last may loop. */
    record Cut(Recording recording, int end, int loopLength) {}

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record Loaded(double[] values, Modulator[] modulators, Sample held, Sample released) {}

    Zone(Region outer, Region inner, Recording recording) {
        this.outer = outer;
        this.inner = inner;
        this.recording = recording;
        int end = point(recording.length(), Generators.END, Generators.COARSE_END);
        int from = point(recording.loopStart(), Generators.LOOP_START, Generators.COARSE_LOOP_START);
        int to = point(recording.loopEnd(), Generators.LOOP_END, Generators.COARSE_LOOP_END);
        int mode = Math.abs(to - from) < SHORTEST_LOOP ? 0 : inner.values()[Generators.LOOP_MODE] & 3;
        Cut once = new Cut(recording, mode == LOOPS_WHILE_HELD ? Math.max(end, Math.max(from, to)) : end, 0);
        Cut looped = new Cut(recording, Math.max(from, to), Math.abs(to - from));
        held = mode == LOOPS || mode == LOOPS_WHILE_HELD ? looped : once;
        released = mode == LOOPS ? looped : once;
    }

    boolean plays(int key, int velocity) {
        return inner.covers(Generators.KEYS, key)
                && outer.covers(Generators.KEYS, key)
                && inner.covers(Generators.VELOCITIES, velocity)
                && outer.covers(Generators.VELOCITIES, velocity);
    }

    /** The point at which a note starts, given its settings. */
    int firstPoint(double[] values) {
        int first = (int) within(
                (int) values[Generators.START] + COARSE_POINTS * (double) (int) values[Generators.COARSE_START],
                0,
                recording.length());
        return first < held.end() ? first : held.end() - held.loopLength();
    }

    boolean isLoaded() {
        return loaded != null;
    }

    Loaded loaded() {
        return Objects.requireNonNull(loaded, "a zone is loaded before it is played");
    }

    void load(Map<Cut, Sample> samples) {
        double[] values = new double[Generators.COUNT];
        for (int i = 0; i < values.length; i++) {
            values[i] = inner.values()[i] + (Generators.isForInstruments(i) ? 0 : outer.values()[i]);
        }
        values[Generators.ATTENUATION] *= ATTENUATION_TAKEN;
        loaded = new Loaded(
                values,
                Stream.concat(inner.modulators().stream(), outer.modulators().stream())
                        .filter(modulator -> modulator.amount() != 0)
                        .toArray(Modulator[]::new),
                Objects.requireNonNull(samples.get(held)),
                Objects.requireNonNull(samples.get(released)));
    }

    private int point(long stated, int fine, int coarse) {
        long moved = stated + inner.values()[fine] + (long) COARSE_POINTS * inner.values()[coarse];
        return (int) within((double) moved, 0, recording.length());
    }
}

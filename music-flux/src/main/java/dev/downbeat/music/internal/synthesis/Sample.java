package dev.downbeat.music.internal.synthesis;

import dev.downbeat.music.internal.Frames;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One side of a recorded sound, in 16 bits, which may loop. As a timbre it plays once, faster for a higher note. */
public final class Sample implements Timbre {
    /** The most points that go by in a frame. */
    static final int FASTEST = 32;

    /** A slice reads on past the end with no test, into silence or more of the loop. */
    public static final int OVERRUN = FASTEST * Frames.SLICE + 4;

    private static final int FADE_FRAMES = 96;

    private static final int BLOCK = 256;

    /** Point n is at n + 1, since a curve through the first needs one before it. */
    final short[] points;

    final double scale;
    final int end;

    /** The points before the end that repeat; 0 if it does not loop. */
    final int loopLength;

    /** For each block of points, the highest that can still be played from there on. */
    private final int[] peaks;

    /** Its last points as they were before they were faded, for a loop. */
    private final short[] unfaded;

    private transient volatile @Nullable Sample looped;

    private Sample(short[] recorded, int end, int loopLength, double fullScale, short[] unfaded) {
        this.unfaded = unfaded;
        this.end = end;
        this.loopLength = loopLength;
        scale = fullScale / -Short.MIN_VALUE;
        points = new short[1 + end + OVERRUN];
        System.arraycopy(recorded, 0, points, 1, end);
        for (int i = 1 + end; loopLength > 0 && i < points.length; i++) {
            points[i] = points[i - loopLength];
        }
        peaks = new int[end / BLOCK + 2];
        for (int i = end, peak = 0; i >= 0; i--) {
            peak = Math.max(peak, Math.abs(points[i]));
            peaks[i / BLOCK] = peak;
        }
    }

    /** The first points of a recording, of which the last may loop. */
    public static Sample of(short[] recorded, int end, int loopLength) {
        return new Sample(recorded, end, loopLength, 1, new short[0]);
    }

    /** A sound at the mixer's rate, with its end faded. However loud it is, its peak takes all 16 bits. */
    public static Sample of(int frames, IntToDoubleFunction side) {
        double peak = Float.MIN_NORMAL;
        for (int i = 0; i < frames; i++) {
            peak = Math.max(peak, Math.abs((float) side.applyAsDouble(i)));
        }
        short[] recorded = new short[frames];
        short[] unfaded = new short[Math.min(frames, FADE_FRAMES)];
        for (int i = 0; i < frames; i++) {
            double point = side.applyAsDouble(i) / peak * Short.MAX_VALUE;
            recorded[i] = (short) Math.round(point * Math.min(1, (double) (frames - i) / FADE_FRAMES));
            if (frames - i <= unfaded.length) {
                unfaded[unfaded.length - (frames - i)] = (short) Math.round(point);
            }
        }
        return new Sample(recorded, frames, 0, peak * -Short.MIN_VALUE / Short.MAX_VALUE, unfaded);
    }

    @Override
    public List<Source> play(Partial partial, Tone tone, long seed) {
        Articulation plain = new Articulation(this, pace(partial, tone), tone.strength());
        return List.of(new Sampler(partial, tone, plain, partial.slices(tone)));
    }

    @Override
    public long slices(Partial partial, Tone tone) {
        return loopLength > 0 ? Long.MAX_VALUE : (long) (end / pace(partial, tone) / Frames.SLICE + 1);
    }

    @Override
    public Sample looped() {
        Sample known = looped;
        if (known == null) {
            short[] whole = Arrays.copyOfRange(points, 1, 1 + end);
            System.arraycopy(unfaded, 0, whole, end - unfaded.length, unfaded.length);
            known = new Sample(whole, end, end, scale * -Short.MIN_VALUE, unfaded);
            looped = known;
        }
        return known;
    }

    /** The highest level that is still to come from a point on, which may be in the loop. */
    double peakFrom(int point) {
        return scale * peaks[Math.min(point, end - loopLength) / BLOCK];
    }

    private static double pace(Partial partial, Tone tone) {
        return Math.min(FASTEST, partial.hertz(tone) / tone.ownHertz());
    }
}

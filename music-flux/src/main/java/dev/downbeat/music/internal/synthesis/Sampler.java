package dev.downbeat.music.internal.synthesis;

import static dev.downbeat.music.internal.Frames.SLICE;

import org.jspecify.annotations.Nullable;

/** A recording as it sounds, read along a cubic curve through its points. It allocates nothing. */
public final class Sampler implements Source {
    // The position is a point's number with 32 bits of fraction.
    private static final double ONE_POINT = 0x1p32;

    /** Half a step of 16 bits. A slice that stays below it is passed over. */
    private static final double UNHEARD = 0x1p-16;

    private static final int FRACTION_BITS = 9;
    private static final int WHOLE_WEIGHT = 1 << 15;

    /** For each fraction, the weights of the four points around it. */
    private static final int[] WEIGHTS = catmullRom();

    private final Shaping shaping;
    private final Articulation articulation;
    private final double gain;
    private final boolean hasOwnFilter;

    private long position;
    private long step;
    private double left;
    private double right;
    private double corner;
    private double resonance;
    private double lastIn;
    private double earlierIn;
    private double lastOut;
    private double earlierOut;

    /** Plays for some slices at most. */
    public Sampler(Partial partial, Tone tone, Articulation articulation, long slices) {
        this.articulation = articulation;
        shaping = new Shaping(partial, tone, slices);
        gain = partial.gain();
        hasOwnFilter = partial.filter().response() != Filter.Response.ALL;
        position = (long) articulation.first << 32;
    }

    @Override
    public void addSlice(MixBuffer mix, int at, double noteGain) {
        double level = begin() * noteGain * gain;
        double toLeft = level * shaping.toLeft * articulation.left;
        double toRight = level * shaping.toRight * articulation.right;
        double peak = articulation.sample.peakFrom((int) (position >>> 32))
                * (articulation.resonance > 1 ? articulation.resonance : 1);
        double unheard = UNHEARD / peak;
        if (left > unheard || right > unheard || toLeft > unheard || toRight > unheard) {
            add(mix, at, toLeft, toRight);
        }
        left = toLeft;
        right = toRight;
        advance();
    }

    @Override
    public void skip(long slices) {
        for (long i = 0; i < slices && !isOver(); i++) {
            begin();
            advance();
        }
    }

    @Override
    public boolean isOver() {
        return articulation.over
                || shaping.envelope.isOver()
                || (articulation.sample.loopLength == 0 && position >= (long) articulation.sample.end << 32);
    }

    @Override
    public double level() {
        return shaping.envelope.prominence() * articulation.prominence() * gain;
    }

    @Override
    public @Nullable Object group() {
        return articulation.group;
    }

    @Override
    public void choke() {
        articulation.choke();
    }

    /** Returns the partial's own level at the end of the slice. */
    private double begin() {
        articulation.next();
        step = (long) (Math.min(Sample.FASTEST, shaping.bent(articulation.pace)) * ONE_POINT);
        return shaping.envelope.next();
    }

    private void advance() {
        shaping.advance();
        position += SLICE * step;
        Sample sample = articulation.sample;
        // One point late, so that the point before is always the loop's own.
        long past = position - ((sample.end + 1L) << 32);
        if (past >= 0 && sample.loopLength > 0) {
            long loop = (long) sample.loopLength << 32;
            position -= (past / loop + 1) * loop;
        }
    }

    private void add(MixBuffer mix, int at, double toLeft, double toRight) {
        // A filter that the voice was given takes the place of the instrument's.
        if (!hasOwnFilter && (articulation.corner != corner || articulation.resonance != resonance)) {
            corner = articulation.corner;
            resonance = articulation.resonance;
            shaping.filter.tune(Filter.Response.LOW, corner, resonance);
        }
        short[] points = articulation.sample.points;
        double scale = articulation.sample.scale / WHOLE_WEIGHT;
        double[] lefts = mix.left;
        double[] rights = mix.right;
        double leftLevel = left * scale;
        double rightLevel = right * scale;
        double leftStep = (toLeft - left) * scale / SLICE;
        double rightStep = (toRight - right) * scale / SLICE;
        long place = position;
        long stride = step;
        Biquad filter = shaping.filter;
        double in1 = lastIn;
        double in2 = earlierIn;
        double out1 = lastOut;
        double out2 = earlierOut;
        for (int i = at; i < at + SLICE; i++, place += stride) {
            double in = read(points, place);
            double out = filter.b0 * in + filter.b1 * in1 + filter.b2 * in2 - filter.a2 * out2 - filter.a1 * out1;
            in2 = in1;
            in1 = in;
            out2 = out1;
            out1 = out;
            leftLevel += leftStep;
            rightLevel += rightStep;
            lefts[i] += out * leftLevel;
            rights[i] += out * rightLevel;
        }
        // Left to ring down through a recording's silence, it would reach numbers that are slow to compute with.
        boolean spent = Math.abs(out1) + Math.abs(out2) < UNHEARD;
        lastIn = in1;
        earlierIn = in2;
        lastOut = spent ? 0 : out1;
        earlierOut = spent ? 0 : out2;
    }

    private static int read(short[] points, long position) {
        int point = (int) (position >>> 32);
        int row = ((int) position >>> (32 - FRACTION_BITS)) << 2;
        return points[point] * WEIGHTS[row]
                + points[point + 1] * WEIGHTS[row + 1]
                + points[point + 2] * WEIGHTS[row + 2]
                + points[point + 3] * WEIGHTS[row + 3];
    }

    private static int[] catmullRom() {
        int[] weights = new int[4 << FRACTION_BITS];
        for (int row = 0; row < weights.length; row += 4) {
            double x = (double) row / weights.length;
            double y = 1 - x;
            weights[row] = (int) Math.round(WHOLE_WEIGHT * -x * y * y / 2);
            weights[row + 2] = (int) Math.round(WHOLE_WEIGHT * x * (1 + x * (4 - 3 * x)) / 2);
            weights[row + 3] = (int) Math.round(WHOLE_WEIGHT * -x * x * y / 2);
            weights[row + 1] = WHOLE_WEIGHT - weights[row] - weights[row + 2] - weights[row + 3];
        }
        return weights;
    }
}

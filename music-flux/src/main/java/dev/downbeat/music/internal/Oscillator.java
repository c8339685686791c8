package dev.downbeat.music.internal;

import static dev.downbeat.music.internal.Frames.SLICE;

/** A partial as it sounds. All the mixer's time goes in {@link #addSlice}, which allocates nothing. */
public final class Oscillator implements Source {
    // The phase is a table index with 32 bits of fraction.
    private static final double ONE_ENTRY = 0x1p32;

    private final Partial partial;
    private final double hertz;
    private final double ownHertz;
    private final double corner;
    private final float toLeft;
    private final float toRight;
    private final Contour contour;
    private final Glide pitchGlide;
    private final Glide filterGlide;
    private final Biquad filter = new Biquad();
    private final long lastPhase;

    private float[] table;
    private long phase;
    private long phaseStep;
    private float gain;
    private double state1;
    private double state2;

    public Oscillator(Partial partial, Tone tone, long startFrame) {
        this.partial = partial;
        hertz = partial.hertz(tone);
        ownHertz = tone.ownHertz();
        corner = partial.filter().hertz() * tone.filterRatio();
        toLeft = (float) (partial.gain() * side(-partial.pan()) * side(-tone.pan()));
        toRight = (float) (partial.gain() * side(partial.pan()) * side(tone.pan()));
        contour = new Contour(partial.envelope(), tone, partial.slices(tone));
        pitchGlide = new Glide(partial.sweep(), partial.envelope(), tone);
        filterGlide = new Glide(partial.filter().sweep(), partial.envelope(), tone);
        lastPhase = (long) (partial.wave().entries() * ONE_ENTRY);
        phase = (long) (partial.wave().firstEntry(startFrame) * ONE_ENTRY);
        table = tune();
        filter.tune(partial.filter(), corner * filterGlide.ratio());
    }

    @Override
    public void addSlice(float[] left, float[] right, int at, double noteGain) {
        float target = (float) (contour.next() * noteGain);
        float level = gain;
        float levelStep = (target - level) / SLICE;
        float[] entries = table;
        int mask = partial.wave().mask();
        long position = phase;
        double s1 = state1;
        double s2 = state2;
        double b0 = filter.b0;
        double b1 = filter.b1;
        double b2 = filter.b2;
        double a1 = filter.a1;
        double a2 = filter.a2;
        for (int i = at; i < at + SLICE; i++) {
            int index = (int) (position >>> 32) & mask;
            float between = ((int) position >>> 8) * 0x1p-24f;
            position += phaseStep;
            double in = entries[index] + between * (entries[index + 1] - entries[index]);
            double out = b0 * in + s1;
            s1 = b1 * in + s2 - a1 * out;
            s2 = b2 * in - a2 * out;
            level += levelStep;
            float sample = (float) out * level;
            left[i] += sample * toLeft;
            right[i] += sample * toRight;
        }
        state1 = s1;
        state2 = s2;
        gain = target;
        advance();
    }

    @Override
    public void skip(long slices) {
        for (long i = 0; i < slices && !isOver(); i++) {
            contour.next();
            advance();
        }
    }

    @Override
    public boolean isOver() {
        return contour.isOver() || phase >= lastPhase;
    }

    @Override
    public double level() {
        return contour.prominence() * partial.gain();
    }

    private void advance() {
        phase = (phase + SLICE * phaseStep) & (((long) partial.wave().mask() << 32) | 0xFFFFFFFFL);
        if (pitchGlide.advance()) {
            table = tune();
        }
        if (filterGlide.advance()) {
            filter.tune(partial.filter(), corner * filterGlide.ratio());
        }
    }

    private float[] tune() {
        double pace = partial.wave().pace(hertz * pitchGlide.ratio(), ownHertz);
        phaseStep = Math.round(pace * ONE_ENTRY);
        return partial.wave().table(pace);
    }

    /** Constant power, and 1 at the centre. */
    private static double side(double towards) {
        return Math.sqrt(1 + towards);
    }
}

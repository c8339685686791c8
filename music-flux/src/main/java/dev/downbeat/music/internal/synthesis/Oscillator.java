package dev.downbeat.music.internal.synthesis;

import static dev.downbeat.music.internal.Frames.SLICE;

import dev.downbeat.music.internal.Frames;

/** A partial as it sounds. All the mixer's time goes in {@link #addSlice}, which allocates nothing. */
public final class Oscillator implements Source {
    // The phase is a table index with 32 bits of fraction.
    private static final double ONE_ENTRY = 0x1p32;

    private final Partial partial;
    private final Tone tone;
    private final boolean bends;
    private final double hertz;
    private final double ownHertz;
    private final double corner;
    private final double toLeft;
    private final double toRight;
    private final EnvelopeProgress envelope;
    private final SweepProgress pitchSweep;
    private final SweepProgress filterSweep;
    private final Biquad filter = new Biquad();
    private final long lastPhase;

    private float[] table;
    private long slices;
    private double frequency;
    private long phase;
    private long phaseStep;
    private double gain;
    private double lastIn;
    private double earlierIn;
    private double lastOut;
    private double earlierOut;

    public Oscillator(Partial partial, Tone tone, long startFrame) {
        this.partial = partial;
        this.tone = tone;
        bends = !partial.bend().equals(Bend.NONE);
        hertz = partial.hertz(tone);
        ownHertz = tone.ownHertz();
        corner = partial.filter().hertz() * tone.filterRatio();
        toLeft = MixBuffer.side(-partial.pan()) * MixBuffer.side(-tone.pan());
        toRight = MixBuffer.side(partial.pan()) * MixBuffer.side(tone.pan());
        envelope = new EnvelopeProgress(partial.envelope(), tone, partial.slices(tone));
        pitchSweep = new SweepProgress(partial.sweep(), partial.envelope(), tone);
        filterSweep = new SweepProgress(partial.filter().sweep(), partial.envelope(), tone);
        lastPhase = (long) (partial.wave().entries() * ONE_ENTRY);
        phase = (long) (partial.wave().firstEntry(startFrame) * ONE_ENTRY);
        table = tune();
        filter.tune(partial.filter(), corner * filterSweep.ratio());
    }

    @Override
    public void addSlice(MixBuffer mix, int at, double noteGain) {
        partial.wave().prepareSlice(frequency);
        double target = envelope.next() * noteGain * partial.gain();
        double leftShare = toLeft;
        double rightShare = toRight;
        boolean centred = leftShare == 1 && rightShare == 1;
        double[] centre = mix.centre;
        double[] left = mix.left;
        double[] right = mix.right;
        double level = gain;
        double levelStep = (target - level) / SLICE;
        float[] entries = table;
        int mask = 2 * partial.wave().mask();
        long position = phase;
        long step = phaseStep;
        double in1 = lastIn;
        double in2 = earlierIn;
        double out1 = lastOut;
        double out2 = earlierOut;
        double b0 = filter.b0;
        double b1 = filter.b1;
        double b2 = filter.b2;
        double a1 = filter.a1;
        double a2 = filter.a2;
        for (int i = at; i < at + SLICE; i++) {
            int index = (int) (position >>> 31) & mask;
            double in = entries[index] + ((int) position >>> 1) * entries[index + 1];
            position += step;
            // The last output comes in last: waiting for it is what bounds the loop's speed.
            double out = b0 * in + b1 * in1 + b2 * in2 - a2 * out2 - a1 * out1;
            in2 = in1;
            in1 = in;
            out2 = out1;
            out1 = out;
            level += levelStep;
            double sample = out * level;
            if (centred) {
                centre[i] += sample;
            } else {
                left[i] += sample * leftShare;
                right[i] += sample * rightShare;
            }
        }
        lastIn = in1;
        earlierIn = in2;
        lastOut = out1;
        earlierOut = out2;
        gain = target;
        advance();
    }

    @Override
    public void skip(long count) {
        for (long i = 0; i < count && !isOver(); i++) {
            partial.wave().prepareSlice(frequency);
            envelope.next();
            advance();
        }
    }

    @Override
    public boolean isOver() {
        return envelope.isOver() || phase >= lastPhase;
    }

    @Override
    public double level() {
        return envelope.prominence() * partial.gain();
    }

    private void advance() {
        phase = (phase + SLICE * phaseStep) & (((long) partial.wave().mask() << 32) | 0xFFFFFFFFL);
        slices++;
        if (pitchSweep.advance() || bends) {
            table = tune();
        }
        if (filterSweep.advance()) {
            filter.tune(partial.filter(), corner * filterSweep.ratio());
        }
    }

    private float[] tune() {
        frequency = hertz * pitchSweep.ratio() * partial.bend().ratioAt((double) slices * SLICE / Frames.RATE, tone);
        double pace = partial.wave().pace(frequency, ownHertz);
        phaseStep = Math.round(pace * ONE_ENTRY);
        return partial.wave().table(pace);
    }
}

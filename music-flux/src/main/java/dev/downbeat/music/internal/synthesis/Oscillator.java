package dev.downbeat.music.internal.synthesis;

import static dev.downbeat.music.internal.Frames.SLICE;

/** A wave as it sounds. It allocates nothing. */
final class Oscillator implements Source {
    // The phase is a table index with 32 bits of fraction.
    private static final double ONE_ENTRY = 0x1p32;

    private final Wave wave;
    private final Shaping shaping;
    private final double strength;
    private final double hertz;

    private float[] table;
    private double frequency;
    private long phase;
    private long phaseStep;
    private double gain;
    private double lastIn;
    private double earlierIn;
    private double lastOut;
    private double earlierOut;

    Oscillator(Wave wave, Partial partial, Tone tone, long seed) {
        this.wave = wave;
        shaping = new Shaping(partial, tone, partial.slices(tone));
        strength = partial.gain() * tone.strength();
        hertz = partial.hertz(tone);
        phase = (long) (wave.firstEntry(seed) * ONE_ENTRY);
        table = tune();
    }

    @Override
    public void addSlice(MixBuffer mix, int at, double noteGain) {
        wave.prepareSlice(frequency);
        double target = shaping.envelope.next() * noteGain * strength;
        double leftShare = shaping.toLeft;
        double rightShare = shaping.toRight;
        boolean centred = leftShare == 1 && rightShare == 1;
        double[] centre = mix.centre;
        double[] left = mix.left;
        double[] right = mix.right;
        double level = gain;
        double levelStep = (target - level) / SLICE;
        float[] entries = table;
        int mask = 2 * wave.mask();
        long position = phase;
        long step = phaseStep;
        double in1 = lastIn;
        double in2 = earlierIn;
        double out1 = lastOut;
        double out2 = earlierOut;
        Biquad filter = shaping.filter;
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
            wave.prepareSlice(frequency);
            shaping.envelope.next();
            advance();
        }
    }

    @Override
    public boolean isOver() {
        return shaping.envelope.isOver();
    }

    @Override
    public double level() {
        return shaping.envelope.prominence() * strength;
    }

    private void advance() {
        phase = (phase + SLICE * phaseStep) & (((long) wave.mask() << 32) | 0xFFFFFFFFL);
        if (shaping.advance()) {
            table = tune();
        }
    }

    private float[] tune() {
        frequency = shaping.bent(hertz);
        double pace = wave.pace(frequency);
        phaseStep = Math.round(pace * ONE_ENTRY);
        return wave.table(pace);
    }
}

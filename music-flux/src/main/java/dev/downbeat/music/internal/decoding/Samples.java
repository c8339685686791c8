package dev.downbeat.music.internal.decoding;

import java.nio.FloatBuffer;
import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;

/** Decoded sound at its own rate, mono or stereo. It is immutable, and any thread may read it. */
public final class Samples {
    private static final float SILENCE = 0.001f;

    private final int rate;
    private final int channels;
    private final FloatBuffer values;

    Samples(int rate, int channels, FloatBuffer values) {
        this.rate = rate;
        this.channels = channels;
        this.values = values;
    }

    public static Samples of(SamplesHolder audio) {
        return audio.samples;
    }

    /** Copies two sides of the same length. */
    public static Samples of(int rate, float[] left, float[] right) {
        float[] values = new float[2 * SampleWriter.withinLimit(left.length, rate)];
        for (int i = 0; i < values.length; i++) {
            float value = (i % 2 == 0 ? left : right)[i / 2];
            values[i] = SampleWriter.isSound(value) ? value : 0;
        }
        return new Samples(rate, 2, FloatBuffer.wrap(values));
    }

    public int rate() {
        return rate;
    }

    public int channels() {
        return channels;
    }

    public int frames() {
        return values.limit() / channels;
    }

    public float at(int channel, int frame) {
        return values.get(frame * channels + channel);
    }

    /** Every frame in turn, each with its channels side by side. Read it by index only, since it is shared. */
    public FloatBuffer values() {
        return values;
    }

    /** What a checksum reads. */
    public List<?> contents() {
        return List.of(IntStream.range(0, channels).mapToObj(this::side).toList(), frames(), rate);
    }

    /** Whether no side ever swings by more than -60 dB. */
    public boolean isSilent() {
        for (int i = channels; i < values.limit(); i++) {
            if (Math.abs(values.get(i) - values.get(i % channels)) > SILENCE) {
                return false;
            }
        }
        return true;
    }

    private List<Float> side(int channel) {
        return new AbstractList<>() {
            @Override
            public Float get(int frame) {
                return at(channel, frame);
            }

            @Override
            public int size() {
                return frames();
            }
        };
    }
}

package dev.downbeat.music.internal.decoding;

import java.util.Arrays;
import java.util.List;

/** Decoded sound at its own rate. A decoder fills it; the limits on what may be decoded are all here. */
public final class Samples {
    static final int MOST_MINUTES = 20;
    private static final float SILENCE = 0.001f;

    private final int rate;
    private final float[][] channels;
    private int frames;

    /** Checks the limits before any decoding is done. {@code expectedFrames} is 0 when the file does not say. */
    public Samples(int rate, int channels, long expectedFrames) {
        if (rate < 8_000 || rate > 96_000) {
            throw new BadAudio("has a sample rate of " + rate + " Hz; convert it to between 8 and 96 kHz");
        }
        if (channels < 1 || channels > 2) {
            throw new BadAudio("has " + channels + " channels; convert it to mono or stereo");
        }
        this.rate = rate;
        this.channels = new float[channels][withinLimit(expectedFrames, rate)];
    }

    public int rate() {
        return rate;
    }

    public int channels() {
        return channels.length;
    }

    public int frames() {
        return frames;
    }

    /** One side's samples. The array may be longer than {@link #frames}, and {@link #extend} may replace it. */
    public float[] channel(int channel) {
        return channels[channel];
    }

    /** Adds silent frames for the caller to fill in, and gives the index of the first. */
    public int extend(long count) {
        int first = frames;
        frames = withinLimit(first + count, rate);
        if (frames > channels[0].length) {
            Arrays.setAll(channels, side -> Arrays.copyOf(channels[side], frames + frames / 2));
        }
        return first;
    }

    /** What a checksum reads. */
    public List<?> contents() {
        return List.of(channels, frames, rate);
    }

    /** Whether no side ever swings by more than -60 dB. */
    boolean isSilent() {
        for (float[] side : channels) {
            for (int i = 1; i < frames; i++) {
                if (Math.abs(side[i] - side[0]) > SILENCE) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Throws unless at least as many frames were decoded as the file's header promised. */
    Samples expecting(long promised) {
        if (frames < promised) {
            throw BadAudio.cutShort(frames, promised, rate);
        }
        return this;
    }

    static int withinLimit(long frames, int rate) {
        if (frames > 60L * MOST_MINUTES * rate) {
            throw BadAudio.tooLong();
        }
        return (int) frames;
    }
}

package dev.downbeat.music.internal.decoding;

import java.io.IOException;

/** Takes what a decoder gives, in order, and makes mono or stereo of it. The limits on what is decoded are all here. */
final class SampleWriter {
    static final int MOST_MINUTES = 20;

    /** 18 dB over full scale. A sample beyond it is damage, and would hold the limiter down long afterwards. */
    private static final float LOUDEST = 8;

    private final FloatStore store;
    private final int rate;
    private final int channels;
    private final float[][] shares;
    private int frames;
    private long dropped;

    /** Some decoded frames, however their decoder lays them out. */
    interface Decoded {
        float at(int channel, int frame);
    }

    /** Checks the limits before any decoding is done. {@code expectedFrames} is 0 when the file does not say. */
    SampleWriter(FloatStore store, int rate, int channels, ChannelOrder order, long expectedFrames) {
        if (rate < 8_000 || rate > 192_000) {
            throw new BadAudio("has a sample rate of " + rate + " Hz; convert it to between 8 and 192 kHz");
        }
        if (channels < 1 || channels > ChannelOrder.MOST_CHANNELS) {
            throw new BadAudio("has " + channels + " channels; convert it to 7.1 or fewer");
        }
        withinLimit(expectedFrames, rate);
        this.store = store;
        this.rate = rate;
        this.channels = channels;
        shares = channels > 2 ? order.shares(channels) : new float[0][];
    }

    static int withinLimit(long frames, int rate) {
        if (frames > 60L * MOST_MINUTES * rate) {
            throw BadAudio.tooLong();
        }
        return (int) frames;
    }

    static boolean isSound(float sample) {
        return Math.abs(sample) <= LOUDEST;
    }

    int frames() {
        return frames;
    }

    BadAudio damagedHere() {
        return BadAudio.damaged(frames, rate);
    }

    /** Adds the frames of a block from one index up to another, if there are any. */
    void add(Decoded block, int from, int to) throws IOException {
        frames = withinLimit((long) frames + Math.max(0, to - from), rate);
        for (int frame = from; frame < to; frame++) {
            for (int side = 0; side < Math.min(2, channels); side++) {
                store.add(channels > 2 ? mixedDown(block, frame, shares[side]) : sound(block.at(side, frame)));
            }
        }
    }

    /** Throws unless at least as many frames were decoded as the file's header promised. */
    Samples finish(long promised) throws IOException {
        if (frames < promised) {
            throw BadAudio.cutShort(frames, promised, rate);
        }
        if (dropped > 16 + (long) frames * channels / 10) {
            throw new BadAudio("is far louder than full scale; normalise it to between -1 and 1");
        }
        return new Samples(rate, Math.min(2, channels), store.finish());
    }

    private float mixedDown(Decoded block, int frame, float[] side) {
        float sum = 0;
        for (int channel = 0; channel < channels; channel++) {
            sum += side[channel] == 0 ? 0 : side[channel] * sound(block.at(channel, frame));
        }
        return sum;
    }

    private float sound(float sample) {
        if (isSound(sample)) {
            return sample;
        }
        dropped += Float.isFinite(sample) ? 1 : 0;
        return 0;
    }
}

package dev.downbeat.music.internal.decoding;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.Obuffer;

/** MP3, through JLayer, in stretches that decode side by side. Each frame is written to its own place in time. */
final class Mp3Decoder {
    private static final int STRETCH = 512;

    /** A frame borrows bits from those before it and overlaps them, so a stretch starts this many frames early. */
    private static final int RUN_UP = 24;

    /** More than the longest file at the highest bit rate, with room for pictures. */
    private static final int MOST_BYTES = 100_000_000;

    private Mp3Decoder() {}

    static Samples decode(InputStream in) throws IOException {
        byte[] file = in.readNBytes(MOST_BYTES);
        if (file.length == MOST_BYTES) {
            throw BadAudio.tooLong();
        }
        Mp3Frames frames = new Mp3Frames(file);
        Samples samples = new Samples(frames.rate(), frames.channels(), frames.length());
        samples.extend(frames.length());
        // JLayer builds its static tables on first use, without a lock.
        synchronized (Mp3Decoder.class) {
            decodeStretch(frames, 0, 1, samples);
        }
        IntStream.range(0, (frames.count() + STRETCH - 1) / STRETCH)
                .parallel()
                .forEach(n -> decodeStretch(frames, n * STRETCH, Math.min(frames.count(), (n + 1) * STRETCH), samples));
        return samples;
    }

    private static void decodeStretch(Mp3Frames frames, int from, int to, Samples samples) {
        int first = Math.max(0, from - RUN_UP);
        Bitstream bits = new Bitstream(new ByteArrayInputStream(frames.slice(first, to)));
        Output output = new Output(samples);
        Decoder decoder = new Decoder();
        decoder.setOutputBuffer(output);
        for (int frame = first; frame < to; frame++) {
            int start = frame * frames.samplesEach() - frames.leadIn();
            output.moveTo(frame < from ? samples.frames() : start);
            try {
                decoder.decodeFrame(bits.readFrame(), bits);
            } catch (JavaLayerException | IndexOutOfBoundsException e) {
                throw BadAudio.damaged(Math.max(0, start), samples.rate());
            }
            bits.closeFrame();
        }
    }

    /** Takes JLayer's samples before it rounds them, and drops those that fall outside the sound. */
    private static final class Output extends Obuffer {
        private static final float SCALE = 1f / 32_700;

        private final Samples samples;
        private final int[] next = new int[MAXCHANNELS];

        Output(Samples samples) {
            this.samples = samples;
        }

        void moveTo(int frame) {
            Arrays.fill(next, frame);
        }

        @Override
        public void appendSamples(int channel, float[] values) {
            float[] side = samples.channel(channel);
            int first = next[channel];
            int end = Math.min(values.length, samples.frames() - first);
            for (int i = Math.max(0, -first); i < end; i++) {
                side[first + i] = values[i] * SCALE;
            }
            next[channel] += values.length;
        }

        @Override
        public void append(int channel, short value) {
            appendSamples(channel, new float[] {value});
        }

        @Override
        public void write_buffer(int unused) {}

        @Override
        public void clear_buffer() {}

        @Override
        public void set_stop_flag() {}

        @Override
        public void close() {}
    }
}

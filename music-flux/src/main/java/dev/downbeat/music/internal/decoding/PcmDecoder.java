package dev.downbeat.music.internal.decoding;

import static javax.sound.sampled.AudioFormat.Encoding.ALAW;
import static javax.sound.sampled.AudioFormat.Encoding.PCM_FLOAT;
import static javax.sound.sampled.AudioFormat.Encoding.PCM_SIGNED;
import static javax.sound.sampled.AudioFormat.Encoding.ULAW;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** WAV and AIFF, through the JDK. It converts at the file's own rate, because the JDK's resampler drifts. */
final class PcmDecoder {
    private static final int BLOCK = 8_192;

    /** A program that writes to a pipe cannot go back to fill in the length, and claims about 2 or 4 GiB instead. */
    private static final long PLACEHOLDER_BYTES = 0x7f00_0000L - 8;

    private PcmDecoder() {}

    static Samples decode(InputStream in, long fileSize) throws IOException {
        try (AudioInputStream source = AudioSystem.getAudioInputStream(in)) {
            AudioFormat format = source.getFormat();
            long claimed = source.getFrameLength();
            long promised = claimed * format.getFrameSize() >= PLACEHOLDER_BYTES ? 0 : claimed;
            Samples samples = new Samples(
                    Math.round(format.getSampleRate()),
                    format.getChannels(),
                    Math.min(claimed, fileSize / Math.max(1, format.getFrameSize())));
            try (AudioInputStream floats = asFloats(source)) {
                copy(floats, samples);
            }
            // Some writers of AIFF count the chunk's own eight bytes of header as sound.
            return samples.frames() + 8 >= promised ? samples : samples.expecting(promised);
        } catch (BadAudio e) {
            throw e;
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new BadAudio("is a WAV or AIFF file that is compressed, or whose header is damaged or cut short;"
                    + " save it as plain PCM");
        }
    }

    private static AudioInputStream asFloats(AudioInputStream source) {
        AudioFormat from = source.getFormat();
        if (from.getEncoding().equals(ULAW) || from.getEncoding().equals(ALAW)) {
            return asFloats(AudioSystem.getAudioInputStream(PCM_SIGNED, source));
        }
        float rate = from.getSampleRate();
        int channels = from.getChannels();
        return AudioSystem.getAudioInputStream(
                new AudioFormat(PCM_FLOAT, rate, Float.SIZE, channels, Float.BYTES * channels, rate, false), source);
    }

    private static void copy(AudioInputStream floats, Samples samples) throws IOException {
        int channels = samples.channels();
        float[] block = new float[BLOCK * channels];
        byte[] bytes = new byte[block.length * Float.BYTES];
        int frames;
        do {
            frames = floats.readNBytes(bytes, 0, bytes.length) / Float.BYTES / channels;
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer()
                    .get(block);
            int first = samples.extend(frames);
            for (int channel = 0; channel < channels; channel++) {
                float[] side = samples.channel(channel);
                for (int i = 0; i < frames; i++) {
                    float sample = block[i * channels + channel];
                    side[first + i] = Float.isFinite(sample) ? sample : 0;
                }
            }
        } while (frames == BLOCK);
    }
}

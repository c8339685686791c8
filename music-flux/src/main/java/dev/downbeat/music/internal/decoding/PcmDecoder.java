package dev.downbeat.music.internal.decoding;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static javax.sound.sampled.AudioFormat.Encoding.ALAW;
import static javax.sound.sampled.AudioFormat.Encoding.PCM_FLOAT;
import static javax.sound.sampled.AudioFormat.Encoding.PCM_SIGNED;
import static javax.sound.sampled.AudioFormat.Encoding.ULAW;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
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

    private static final int RF64_HEAD = 1 << 16;
    private static final int RF64_LENGTH_AT = 28;

    private PcmDecoder() {}

    static Samples decode(InputStream in, FloatStore store) throws IOException {
        try (AudioInputStream source = AudioSystem.getAudioInputStream(in)) {
            AudioFormat format = source.getFormat();
            long claimed = source.getFrameLength();
            long promised = claimed * format.getFrameSize() >= PLACEHOLDER_BYTES ? 0 : claimed;
            SampleWriter out = new SampleWriter(
                    store,
                    Math.round(format.getSampleRate()),
                    format.getChannels(),
                    ChannelOrder.WAV,
                    Math.min(promised, in.available() / Math.max(1, format.getFrameSize())));
            try (AudioInputStream floats = asFloats(source)) {
                copy(floats, out);
            }
            // Some writers of AIFF count the chunk's own eight bytes of header as sound.
            return out.finish(out.frames() + 8 >= promised ? 0 : promised);
        } catch (BadAudio e) {
            throw e;
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new BadAudio("is a WAV or AIFF file that is compressed, or whose header is damaged or cut short;"
                    + " save it as plain PCM");
        }
    }

    /** RF64 is WAV under another name, with the true length of its sound in a chunk of its own. */
    static Samples decodeRf64(InputStream in, FloatStore store) throws IOException {
        byte[] head = in.readNBytes(RF64_HEAD);
        String text = new String(head, ISO_8859_1);
        ByteBuffer bytes = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).put("RIFF".getBytes(ISO_8859_1));
        int data = text.indexOf("data\u00ff\u00ff\u00ff\u00ff");
        if (text.startsWith("ds64", 12) && data > RF64_LENGTH_AT + Long.BYTES) {
            long length = bytes.getLong(RF64_LENGTH_AT);
            bytes.putInt(data + 4, length > 0 && length < PLACEHOLDER_BYTES ? (int) length : -1);
        }
        return decode(new BufferedInputStream(new SequenceInputStream(new ByteArrayInputStream(head), in)), store);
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

    private static void copy(AudioInputStream floats, SampleWriter out) throws IOException {
        int channels = floats.getFormat().getChannels();
        float[] block = new float[BLOCK * channels];
        byte[] bytes = new byte[block.length * Float.BYTES];
        int frames;
        do {
            frames = floats.readNBytes(bytes, 0, bytes.length) / Float.BYTES / channels;
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer()
                    .get(block);
            out.add((channel, frame) -> block[frame * channels + channel], 0, frames);
        } while (frames == BLOCK);
    }
}

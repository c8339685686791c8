package dev.downbeat.music.audio;

import dev.downbeat.music.internal.decoding.AudioFile;
import dev.downbeat.music.internal.decoding.Resampler;
import dev.downbeat.music.internal.decoding.Samples;
import dev.downbeat.music.internal.decoding.SamplesHolder;
import dev.downbeat.streams.internal.AssetCache;
import dev.downbeat.streams.internal.Resources;
import dev.downbeat.streams.internal.StandIn;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * A recording, heard as stereo at 48,000 frames a second whatever its file's rate. It is immutable, and any thread
 * may read it.
 *
 * <p>Frame 0 is the first frame that was encoded: a codec's lead-in and padding are removed, and the change of rate is
 * exact, so a sound is at the same time in every format, however far into the file.
 *
 * <p>Surround sound is mixed down with the centre and the surrounds at -3 dB, without the subwoofer, and scaled so that
 * it cannot clip.
 */
@SuppressWarnings("exports") // Its superclass has no member that a game can use.
public final class Audio extends SamplesHolder implements AutoCloseable {
    private static final int RATE = 48_000;

    static {
        StandIn.summary(Audio.class, Audio::frames);
    }

    // Kept at the file's rate and resampled as it is played, so a long song opens without a wait.
    private final Samples samples;
    private final Resampler resampler;
    private final int frames;

    private Audio(Samples samples) {
        super(samples);
        this.samples = samples;
        this.resampler = Resampler.forListening(samples.rate(), RATE);
        this.frames = resampler.lengthOf(samples.frames());
    }

    /**
     * Reads a WAV, AIFF, MP3, M4A, Ogg Vorbis, Opus or FLAC file of 8 to 192 kHz and 20 minutes at most. The format is
     * told from the contents, not the name. All but the first two need a decoder library. Surround sound is mixed down
     * to stereo. More than a few seconds of sound is kept in a temporary file, not on the heap.
     *
     * <p>WAV, RF64 and AIFF may have 8 to 32 bits, or be float WAV, and FLAC 8 to 24. An MP3 or MP4 file may have 80
     * MB, and an Ogg file 128 MB. MP2, WebM, AAC outside an MP4 file, ADPCM and little-endian AIFF-C are refused by
     * name. So is an M4A file with HE-AAC, Apple Lossless, copy protection, several edits or an unusual layout of
     * channels, and any file that has lost frames or fails its checksum. A WAV whose length was never filled in is read
     * to its end, and an Ogg file that stops after a whole page is read that far. A lone sample far beyond full scale
     * is dropped.
     *
     * <p>An MP3 that does not state its encoder's delay is taken to have LAME's, 576 samples. An M4A file is trimmed by
     * its edit list, or else by Apple's {@code iTunSMPB} note. On files from ffmpeg 5.1's encoder, the samples differ
     * from its own decoding by -102 dB, but it ignores the edit list of a file in fragments, and plays that 1,024
     * frames later. Apple's encoder has not been tried.
     *
     * <p>The temporary file is in {@code java.io.tmpdir}. If that folder is missing, a sound of up to an eighth of the
     * heap is kept on the heap.
     *
     * @throws IllegalArgumentException with a one-line message if the file is missing, is not audio, is cut short or
     *     too long, or needs a library that is not there
     * @throws IOException if the file cannot be read
     */
    public static Audio read(Path file) throws IOException {
        Audio kept = AssetCache.file(Audio.class, file, () -> new Audio(AudioFile.read(file)));
        return kept.samples.isClosed() ? new Audio(AudioFile.read(file)) : kept;
    }

    /** As {@link #read}, from the rest of a stream, which is left open. */
    public static Audio from(InputStream in) throws IOException {
        return new Audio(AudioFile.read(in, "the stream"));
    }

    /**
     * As {@link #read}, from a resource beside a class, or from the root of its jar if the name starts with {@code /}.
     * It throws nothing checked, so it can set a constant.
     *
     * @throws UncheckedIOException if the resource cannot be read
     */
    public static Audio resource(Class<?> beside, String name) {
        Audio kept = AssetCache.resource(Audio.class, beside, name, () -> decodeResource(beside, name));
        return kept.samples.isClosed() ? decodeResource(beside, name) : kept;
    }

    private static Audio decodeResource(Class<?> beside, String name) {
        return Resources.unchecked(name, () -> {
            try (InputStream in = Resources.open(beside, name)) {
                return new Audio(AudioFile.read(in, name));
            }
        });
    }

    /**
     * A recording of these samples, which are copied: 48,000 a second, with full scale from -1 to 1.
     *
     * @throws IllegalArgumentException if the sides differ in length, or last over 20 minutes
     */
    public static Audio of(float[] left, float[] right) {
        if (left.length != right.length) {
            throw new IllegalArgumentException("the left side has " + left.length + " frames and the right "
                    + right.length + "; give both the same length");
        }
        return new Audio(Samples.of(RATE, left, right));
    }

    /**
     * Frees its temporary files at once. Call it on a song that will not be played again, since it is silent from then on.
     * A recording that is kept in a constant never needs it.
     *
     * <p>Otherwise the files go when it is collected, or when the process ends. After each 256 MB of files that were
     * not closed, the next read prompts the collector.
     */
    @Override
    public void close() {
        samples.close();
    }

    /** The length in frames, 48,000 to the second. */
    public int frames() {
        return frames;
    }

    /** The length as a time. */
    public Duration duration() {
        return Duration.ofSeconds(frames).dividedBy(RATE);
    }

    /** Whether nothing in it is louder than -60 dB. */
    public boolean isSilent() {
        return samples.isSilent();
    }

    /** The left sample of a frame, with full scale from -1 to 1; 0 before the start and from the end on. */
    public float left(long frame) {
        return sample(0, frame);
    }

    /** The right sample of a frame, as {@link #left}. A mono file is the same on both sides. */
    public float right(long frame) {
        return sample(samples.channels() - 1, frame);
    }

    /**
     * The mean of both sides in a new array, for analysis or for drawing a waveform.
     *
     * @param rate samples a second, from 1,000 to 48,000
     */
    public float[] mono(int rate) {
        if (rate < 1_000 || rate > RATE) {
            throw new IllegalArgumentException(rate + " is not a rate from 1000 to " + RATE);
        }
        return Resampler.forAnalysis(samples.rate(), rate).meanOf(samples);
    }

    private float sample(int channel, long frame) {
        return frame < 0 || frame >= frames ? 0 : resampler.at(samples, channel, frame);
    }

    @Override
    public String toString() {
        return "Audio of " + duration();
    }
}

package dev.downbeat.music.audio;

import dev.downbeat.music.internal.decoding.AudioFile;
import dev.downbeat.music.internal.decoding.Resampler;
import dev.downbeat.music.internal.decoding.Samples;
import dev.downbeat.streams.internal.Contents;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * A recording, heard as stereo at 48,000 frames a second whatever its file's rate. It is immutable, and any thread
 * may read it.
 *
 * <p>Frame 0 is the first frame that was encoded: a codec's lead-in and padding are removed, and the change of rate is
 * exact, so a sound is at the same time in every format, however far into the file.
 */
public final class Audio {
    private static final int RATE = 48_000;

    static {
        Contents.declare(
                Audio.class,
                audio -> Contents.parts(audio.frames, audio.resampler.contents(), audio.samples.contents()));
    }

    // Kept at the file's rate and resampled as it is played, so a long song opens without a wait.
    private final Samples samples;
    private final Resampler resampler;
    private final int frames;

    private Audio(Samples samples) {
        this.samples = samples;
        this.resampler = Resampler.forListening(samples.rate(), RATE);
        this.frames = resampler.lengthOf(samples.frames());
    }

    /**
     * Reads a WAV, AIFF, MP3, Ogg Vorbis or FLAC file: mono or stereo, 8 to 96 kHz, 20 minutes at most. The format is
     * told from the contents, not the name. The last three need a decoder library on the class path.
     *
     * @throws IllegalArgumentException with a one-line message if the file is missing, is not audio, is cut short,
     *     silent or too long, or needs a library that is not there
     * @throws IOException if the file cannot be read
     */
    public static Audio read(Path file) throws IOException {
        return new Audio(AudioFile.read(file));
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
        Samples samples = new Samples(RATE, 2, left.length);
        samples.extend(left.length);
        System.arraycopy(left, 0, samples.channel(0), 0, left.length);
        System.arraycopy(right, 0, samples.channel(1), 0, right.length);
        return new Audio(samples);
    }

    /** The length in frames, 48,000 to the second. */
    public int frames() {
        return frames;
    }

    /** The length as a time. */
    public Duration duration() {
        return Duration.ofSeconds(frames).dividedBy(RATE);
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
        float[] left = samples.channel(0);
        float[] right = samples.channel(samples.channels() - 1);
        return Resampler.forAnalysis(samples.rate(), rate).meanOf(left, right, samples.frames());
    }

    private float sample(int channel, long frame) {
        return frame < 0 || frame >= frames ? 0 : resampler.at(samples.channel(channel), samples.frames(), frame);
    }

    @Override
    public String toString() {
        return "Audio of " + duration();
    }
}

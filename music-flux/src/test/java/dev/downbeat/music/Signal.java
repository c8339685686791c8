package dev.downbeat.music;

import dev.downbeat.music.audio.Audio;
import dev.downbeat.music.internal.Frames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;

/** One side of some rendered sound, and ways to measure it. */
public final class Signal {
    private final float[] samples;

    private Signal(float[] samples) {
        this.samples = samples;
    }

    public static Signal of(int frames, IntToDoubleFunction sound) {
        float[] samples = new float[frames];
        for (int i = 0; i < frames; i++) {
            samples[i] = (float) sound.applyAsDouble(i);
        }
        return new Signal(samples);
    }

    /** A recording with the same on both sides, from a function of the time in seconds. */
    static Audio recording(double seconds, DoubleUnaryOperator sound) {
        float[] side =
                of((int) Math.round(seconds * Frames.RATE), i -> sound.applyAsDouble((double) i / Frames.RATE)).samples;
        return Audio.of(side, side);
    }

    static Audio tone(double seconds, double hertz) {
        return recording(seconds, time -> 0.2 * Math.cos(2 * Math.PI * hertz * time));
    }

    /** How far it strays from a function of the frame, at most. */
    double distanceFrom(IntToDoubleFunction wanted) {
        return of(samples.length, i -> samples[i] - wanted.applyAsDouble(i)).peak();
    }

    double at(double seconds) {
        return samples[(int) Math.round(seconds * Frames.RATE)];
    }

    public float[] samples() {
        return samples;
    }

    public static Signal left(double seconds, Iterable<Note> notes) {
        return render(mixerOf(notes), seconds, 512)[0];
    }

    public static Signal left(double seconds, Note... notes) {
        return left(seconds, List.of(notes));
    }

    static Mixer mixerOf(Iterable<Note> notes) {
        Mixer mixer = Mixer.startingAt(Duration.ZERO);
        notes.forEach(mixer::add);
        return mixer;
    }

    static Signal[] render(Mixer mixer, double seconds, int block) {
        int frames = (int) Math.round(seconds * Frames.RATE);
        float[][] all = new float[2][frames];
        float[][] part = new float[2][block];
        for (int done = 0; done < frames; done += block) {
            int count = Math.min(block, frames - done);
            mixer.render(part[0], part[1], count);
            System.arraycopy(part[0], 0, all[0], done, count);
            System.arraycopy(part[1], 0, all[1], done, count);
        }
        return new Signal[] {new Signal(all[0]), new Signal(all[1])};
    }

    /** The left side of 16-bit little-endian stereo. */
    public static Signal ofPcm(byte[] bytes) {
        float[] left = new float[bytes.length / 4];
        for (int i = 0; i < left.length; i++) {
            left[i] = (bytes[4 * i + 1] << 8 | (bytes[4 * i] & 0xFF)) / 32767f;
        }
        return new Signal(left);
    }

    public Signal between(double fromSeconds, double toSeconds) {
        return new Signal(Arrays.copyOfRange(
                samples, (int) Math.round(fromSeconds * Frames.RATE), (int) Math.round(toSeconds * Frames.RATE)));
    }

    /** The frames at which sound starts after 10 ms or more of silence. */
    public List<Integer> starts() {
        List<Integer> starts = new ArrayList<>();
        int last = -1000;
        for (int i = 0; i < samples.length; i++) {
            if (samples[i] != 0) {
                if (i - last > 480) {
                    starts.add(i);
                }
                last = i;
            }
        }
        return starts;
    }

    public double peak() {
        double peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    public double rms() {
        double sum = 0;
        for (float sample : samples) {
            sum += sample * sample;
        }
        return Math.sqrt(sum / samples.length);
    }

    /** The largest jump from one sample to the next. */
    public double steepest() {
        double steepest = 0;
        for (int i = 1; i < samples.length; i++) {
            steepest = Math.max(steepest, Math.abs(samples[i] - samples[i - 1]));
        }
        return steepest;
    }

    double mean() {
        double sum = 0;
        for (float sample : samples) {
            sum += sample;
        }
        return sum / samples.length;
    }

    /** The frequency of a sine with the same slope for its level: a rough centre of the spectrum, in hertz. */
    double brightness() {
        double slope = 0;
        for (int i = 1; i < samples.length; i++) {
            slope += Math.pow(samples[i] - samples[i - 1], 2);
        }
        return Math.asin(Math.sqrt(slope / samples.length) / rms() / 2) * Frames.RATE / Math.PI;
    }

    /** The amplitude at a frequency, through a Blackman-Harris window, whose side lobes are below -92 dB. */
    public double amplitudeAt(double hertz) {
        double real = 0;
        double imaginary = 0;
        for (int i = 0; i < samples.length; i++) {
            double x = 2 * Math.PI * i / samples.length;
            double window = 0.35875 - 0.48829 * Math.cos(x) + 0.14128 * Math.cos(2 * x) - 0.01168 * Math.cos(3 * x);
            double angle = 2 * Math.PI * hertz * i / Frames.RATE;
            real += window * samples[i] * Math.cos(angle);
            imaginary += window * samples[i] * Math.sin(angle);
        }
        return 2 * Math.hypot(real, imaginary) / samples.length / 0.35875;
    }

    /** How far the strongest frequency within a quarter of a semitone of a MIDI pitch lies from it. */
    double centsFrom(double midi) {
        double low = -25;
        double high = 25;
        while (high - low > 0.05) {
            double third = (high - low) / 3;
            if (amplitudeAt(hertz(midi + (low + third) / 100)) < amplitudeAt(hertz(midi + (high - third) / 100))) {
                low += third;
            } else {
                high -= third;
            }
        }
        return (low + high) / 2;
    }

    static double hertz(double midi) {
        return 440 * Math.pow(2, (midi - 69) / 12);
    }

    static double decibels(double ratio) {
        return 20 * Math.log10(ratio);
    }
}

package dev.downbeat.benchmarks;

import dev.downbeat.music.Mixer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Voice;
import java.time.Duration;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One block of 256 voices, each a square wave through a two-pole low-pass filter and an envelope. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class VoicesBenchmark {
    static final int VOICES = 256;
    static final int BLOCK = 256;

    private static final float CUTOFF = (float) (2 * Math.sin(Math.PI * 3000 / 48_000));
    private static final float DAMPING = 1.4f;
    private static final float SUSTAIN = 0.5f;
    private static final float DECAY = 1e-5f;

    @Param({"downbeat", "polyblep"})
    public String subject;

    private final float[] left = new float[BLOCK];
    private final float[] right = new float[BLOCK];
    private final float[] phases = new float[VOICES];
    private final float[] steps = new float[VOICES];
    private final float[] lows = new float[VOICES];
    private final float[] bands = new float[VOICES];
    private final float[] levels = new float[VOICES];
    private Mixer mixer;

    @Setup
    public void start() {
        Voice voice = Voice.square().lowPass(3000).attack(Duration.ofMillis(5)).decay(Duration.ofSeconds(10), SUSTAIN);
        mixer = Mixer.startingAt(Duration.ZERO);
        for (int i = 0; i < VOICES; i++) {
            double pitch = 36 + 60.0 * i / VOICES;
            mixer.add(Note.of("square", voice).pitch(pitch).gain(0.01).length(Duration.ofMinutes(10)));
            steps[i] = (float) (440 * Math.pow(2, (pitch - 69) / 12) / Mixer.RATE);
            levels[i] = 1;
        }
        mixer.render(left, right, BLOCK);
    }

    @Benchmark
    public float[] block() {
        if (subject.equals("downbeat")) {
            mixer.render(left, right, BLOCK);
        } else {
            Arrays.fill(left, 0);
            Arrays.fill(right, 0);
            for (int voice = 0; voice < VOICES; voice++) {
                addPolyBlep(voice);
            }
        }
        return left;
    }

    private void addPolyBlep(int voice) {
        float phase = phases[voice];
        float step = steps[voice];
        float low = lows[voice];
        float band = bands[voice];
        float level = levels[voice];
        for (int i = 0; i < BLOCK; i++) {
            float square = (phase < 0.5f ? 1 : -1)
                    + blep(phase, step)
                    - blep(phase < 0.5f ? phase + 0.5f : phase - 0.5f, step);
            low += CUTOFF * band;
            band += CUTOFF * (square - low - DAMPING * band);
            level += DECAY * (SUSTAIN - level);
            left[i] += 0.007f * low * level;
            right[i] += 0.007f * low * level;
            phase += step;
            phase -= phase >= 1 ? 1 : 0;
        }
        phases[voice] = phase;
        lows[voice] = low;
        bands[voice] = band;
        levels[voice] = level;
    }

    private static float blep(float phase, float step) {
        if (phase < step) {
            float t = phase / step;
            return 2 * t - t * t - 1;
        }
        if (phase > 1 - step) {
            float t = (phase - 1) / step;
            return t * t + 2 * t + 1;
        }
        return 0;
    }
}

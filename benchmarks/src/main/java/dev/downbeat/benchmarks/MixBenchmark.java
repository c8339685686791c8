package dev.downbeat.benchmarks;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Mixer;
import dev.downbeat.music.Score;
import dev.downbeat.music.Voice;
import dev.downbeat.music.audio.Audio;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * A tenth of a second of a full mix, booked and rendered: 16 stereo stems and 64 filtered voices, through a bus with a
 * delay, a reverb and a filter. The stems were made at 120 bpm, so any other tempo stretches them all.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class MixBenchmark {
    static final Duration LENGTH = Duration.ofMillis(100);

    private static final int STEMS = 16;
    private static final int VOICES = 64;

    @Param({"120", "60", "240"})
    public String subject;

    private final float[] left = new float[Mixer.RATE / 10];
    private final float[] right = new float[left.length];
    private BeatClock clock;
    private Mixer mixer;

    @Setup
    public void start() {
        Score<String> score = Score.<String>in("c:minor")
                .voice("square", Voice.square().lowPass(3000))
                .bus(
                        "music",
                        Bus.plain()
                                .delay("8n.", 0.3, 0.4)
                                .reverb(0.3, Duration.ofSeconds(2))
                                .lowPass(5_000));
        for (int stem = 0; stem < STEMS; stem++) {
            score = score.layer("stem " + stem, Layer.stem(plucks(stem), 120).gain(0.1));
        }
        for (int voice = 0; voice < VOICES; voice++) {
            score = score.layer(
                    "voice " + voice,
                    Layer.of(voice % 28 + "/4").voice("square").gain(0.05).pan(voice / 32.0 - 1));
        }
        clock = BeatClock.manual(Tempo.of(Integer.parseInt(subject)));
        mixer = Mixer.startingAt(Duration.ZERO);
        score.notes(clock, clock.ticks().map(tick -> Moment.of("playing"))).subscribe(mixer::add);
        // The report's two seconds of warming up are too few for this much code.
        for (int i = 0; i < 300; i++) {
            mix();
        }
    }

    @Benchmark
    public float[] mix() {
        clock.step(LENGTH);
        mixer.render(left, right, left.length);
        return left;
    }

    /** Four bars of a plucked saw, from one note a bar to eight, a little out of tune between the sides. */
    private static Audio plucks(int stem) {
        float[][] sides = new float[2][8 * Mixer.RATE];
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < sides[side].length; i++) {
                double time = (double) i / Mixer.RATE;
                double age = time * (1 << stem % 4) / 2 % 1;
                sides[side][i] = (float) ((time * (55 * (stem + 1) + side) % 1 - 0.5) * Math.exp(-3 * age));
            }
        }
        return Audio.of(sides[0], sides[1]);
    }
}

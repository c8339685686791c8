package dev.downbeat.music;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.music.internal.Frames;
import org.junit.jupiter.api.Test;

/** Changes of level reach notes that are already sounding. */
class FadeTest {
    private static final Layer<Object> DRONE = Layer.of("a4/8").voice("sine");
    private static final double FULL = 0.125;

    @Test
    void aLongNoteFadesOutAndBackWithTheState() {
        Signal sound = Rehearsal.of(following(), 1.0)
                .until(1_880)
                .set(0.0)
                .until(6_000)
                .set(0.5)
                .until(10_000)
                .sound(10);

        assertThat(sound.between(1, 2).rms()).isCloseTo(FULL, within(0.001));
        assertThat(sound.between(2.95, 3.05).rms()).isCloseTo(FULL / 2, within(0.001));
        assertThat(sound.between(4.05, 6).peak()).isZero();
        assertThat(sound.between(9, 10).rms()).isCloseTo(FULL / 2, within(0.001));
    }

    @Test
    void aLongNoteThatBeganInSilenceIsJoinedWhenItsLevelRises() {
        Rehearsal<Double> run = Rehearsal.of(following(), 0.0).until(1_880);
        assertThat(run.notes()).isEmpty();
        Signal sound = run.set(1.0).until(15_000).sound(17);

        assertThat(sound.between(4.05, 15.9).rms()).isCloseTo(FULL, within(0.001));
        assertThat(sound.between(16.1, 17).peak()).isZero();
    }

    @Test
    void aCrossFadeReachesANoteFromBeforeItWasAskedFor() {
        Signal sound = crossing(Transition.on("1m").crossFade("1m"), DRONE, Layer.silence());

        assertThat(sound.between(2.95, 3.05).rms()).isCloseTo(FULL * Math.sqrt(0.5), within(0.001));
        assertThat(sound.between(4.01, 5).peak()).isZero();
    }

    @Test
    void aLinearCrossFadeHoldsTheLevelOfAPartThatIsInBothSections() {
        Layer<Object> part = Layer.stem(Signal.tone(2, 440), 120);
        Signal linear = crossing(Transition.on("1m").linearCrossFade("1m"), part, part);
        Signal usual = crossing(Transition.on("1m").crossFade("1m"), part, part);

        assertThat(linear.distanceFrom(i -> 0.2 * Math.cos(2 * Math.PI * 440 * i / Frames.RATE)))
                .isLessThan(1e-4);
        assertThat(usual.between(2.95, 3.05).peak()).isCloseTo(0.2 * Math.sqrt(2), within(0.001));
    }

    private static Score<Double> following() {
        return Score.<Double>in("c:minor")
                .voice("sine", Voice.sine())
                .layer("drone", DRONE.gain((Double level) -> level, "1m"));
    }

    private static Signal crossing(Transition transition, Layer<Object> first, Layer<Object> second) {
        Score<Integer> score = Score.<Integer>in("c:minor")
                .voice("sine", Voice.sine())
                .sections(part -> part, transition)
                .section(1, part -> part.layer("part", first))
                .section(2, part -> part.layer("part", second));
        return Rehearsal.of(score, 1).until(1_000).set(2).until(5_000).sound(5);
    }
}

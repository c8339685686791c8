package dev.downbeat.music.output;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.music.Note;
import dev.downbeat.music.Voice;
import dev.downbeat.music.internal.device.Tuner;
import dev.downbeat.music.internal.device.Tuning;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;

class AdaptiveSpeakerTest {
    private static final IntFunction<FakeDevice> PULSE = FakeDevice::likePulseAudio;

    private static final Tuning LEAST = new Tuning(ofMillis(30), ZERO);

    private static Tuning afterCleanRun(IntFunction<FakeDevice> devices, Tuning before, int seconds) {
        Tuner tuner = Tuner.startingFrom(before);
        SpeakerRig rig =
                new SpeakerRig(devices, tuner).play(SpeakerRig::hitOnEveryTick).pass(1000L * seconds);
        assertThat(rig.speaker.underruns()).isZero();
        return tuner.learnt();
    }

    @Test
    void atThirtyMillisecondsHitsAreOnTimeAndAShortStallIsNotHeard() {
        SpeakerRig rig = new SpeakerRig(PULSE, Tuner.startingFrom(LEAST)).play(SpeakerRig::hitOnEveryTick);
        for (int i = 0; i < 100; i++) {
            rig.pass(203).starve(12);
        }

        assertThat(rig.speaker.latency()).hasMillis(30);
        assertThat(rig.speaker.lateNotes()).isZero();
        assertThat(rig.line.gaps).isZero();
    }

    @Test
    void aGapGrowsTheBufferWithoutHoldingTheGameOrChangingItsLatency() {
        Tuner tuner = Tuner.startingFrom(LEAST);
        Note drone = Note.of("drone", Voice.sine()).pitch(45).length(ofMinutes(1));
        SpeakerRig rig = new SpeakerRig(PULSE, tuner).play(clock -> Flux.just(drone));
        FakeDevice first = rig.pass(5000).line;
        rig.starve(34).pass(2000);

        assertThat(rig.speaker.underruns()).isOne();
        assertThat(first.closed).isTrue();
        assertThat(rig.line.size).isGreaterThan(first.size);
        assertThat(rig.line.sound().between(0.5, 1).rms()).as("the held note").isGreaterThan(0.1);
        assertThat(rig.longestFreeze).isLessThan(25);
        assertThat(rig.speaker.latency()).hasMillis(30);
        assertThat(rig.warnings).isEmpty();
        assertThat(tuner.learnt()).isEqualTo(new Tuning(ofMillis(40), ofMinutes(10)));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 110})
    void itGrowsUntilTheStallsAreBridged(int stall) {
        SpeakerRig rig = new SpeakerRig(PULSE, Tuner.startingFrom(LEAST)).play(SpeakerRig::hitOnEveryTick);
        for (int i = 0; i < 30; i++) {
            rig.pass(1003).starve(stall);
        }
        long underruns = rig.pass(1000).speaker.underruns();
        double from = rig.millis();
        for (int i = 0; i < 20; i++) {
            rig.pass(1000 - stall).starve(stall);
        }

        assertThat(rig.speaker.underruns()).isEqualTo(underruns).isPositive();
        assertThat(rig.millis() - from).isCloseTo(20_000, within(15.0));
    }

    @ParameterizedTest
    @CsvSource({"60, 400", "110, 0", "110, 60", "110, 400", "140, 0", "140, 60", "140, 400"})
    void gameAndSoundAgreeAfterTheBufferHasGrownAndTheClockHasStalled(int starved, int stalled) {
        SpeakerRig rig = new SpeakerRig(PULSE, Tuner.startingFrom(LEAST)).play(SpeakerRig::clicks);
        for (int i = 0; i < 20; i++) {
            rig.pass(1003).starve(starved);
        }
        rig.pass(2000).clockRuns = false;
        rig.pass(stalled).clockRuns = true;

        long beat = 500 * (long) (rig.pass(3000).millis() / 500 + 1);
        rig.passUntilGameTime(beat);
        double seen = rig.line.played();
        assertThat(rig.pass(2000).millis()).isCloseTo(beat + 2000.0, within(3.0));
        assertThat(rig.line.sound().starts().stream()
                        .mapToDouble(heard -> Math.abs(heard - seen) / 48)
                        .min()
                        .orElseThrow())
                .as("milliseconds between a beat and its click")
                .isLessThan(3);
    }

    @Test
    void aDeviceThatCannotBeOpenedTwicePlaysOnAndGrowsNextTime() {
        Tuner tuner = Tuner.startingFrom(LEAST);
        SpeakerRig rig = new SpeakerRig(frames -> frames < 1440 ? PULSE.apply(frames) : null, tuner);
        rig.play(SpeakerRig::hitOnEveryTick).pass(5000).starve(40).pass(5000);

        assertThat(rig.line.closed).isFalse();
        assertThat(rig.warnings).isEmpty();
        assertThat(tuner.learnt().latency()).hasMillis(40);
    }

    @Test
    void aStallThatNoBufferCouldBridgeTeachesNothing() {
        Tuner tuner = Tuner.startingFrom(LEAST);
        SpeakerRig rig = new SpeakerRig(PULSE, tuner).play(SpeakerRig::hitOnEveryTick);
        rig.pass(5000).starve(250).pass(2000);

        assertThat(rig.speaker.underruns()).isOne();
        assertThat(tuner.learnt()).isEqualTo(LEAST);
    }

    @Test
    void gapsWhileTheJvmIsYoungAreExcused() {
        Tuner tuner = Tuner.startingFrom(LEAST);
        SpeakerRig rig = new SpeakerRig(PULSE, tuner).play(SpeakerRig::hitOnEveryTick);
        rig.pass(500).starve(40).pass(500).starve(40).pass(500).starve(40).pass(3000);
        assertThat(tuner.learnt()).isEqualTo(LEAST);

        rig.starve(40).pass(500);
        assertThat(tuner.learnt().latency()).hasMillis(40);
    }

    @Test
    void aSteadyMachineComesDownToThirty() {
        assertThat(afterCleanRun(PULSE, Tuning.safeFor(false), 15)).isEqualTo(LEAST);
        assertThat(afterCleanRun(PULSE, new Tuning(ofMillis(150), ZERO), 15)).isEqualTo(LEAST);
    }

    @Test
    void aShortRunIsNoEvidence() {
        assertThat(afterCleanRun(PULSE, Tuning.safeFor(false), 8)).isEqualTo(Tuning.safeFor(false));
    }

    @Test
    void nearMissesKeepItFromComingDown() {
        Tuner tuner = Tuner.startingFrom(Tuning.safeFor(false));
        SpeakerRig rig = new SpeakerRig(PULSE, tuner).play(SpeakerRig::hitOnEveryTick);
        for (int i = 0; i < 20; i++) {
            rig.pass(1003).starve(25);
        }

        assertThat(rig.speaker.underruns()).isZero();
        assertThat(tuner.learnt()).isEqualTo(Tuning.safeFor(false));
    }

    @Test
    void afterAGapItComesDownOnlyOnceItsProbationIsServed() {
        Tuning served = afterCleanRun(PULSE, new Tuning(ofMillis(40), ofSeconds(30)), 25);
        assertThat(served).isEqualTo(new Tuning(ofMillis(40), ofSeconds(10)));
        assertThat(afterCleanRun(PULSE, served, 25)).isEqualTo(LEAST);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 100})
    void directSoundSettlesAboveWhatItHoldsBeyondItsBuffer(int from) {
        assertThat(afterCleanRun(frames -> new FakeDirectSound(), new Tuning(ofMillis(from), ZERO), 15)
                        .latency())
                .hasMillis(60);
    }

    @ParameterizedTest
    @ValueSource(ints = {-60, -20, 0, 200})
    void anOffsetMeansWhatItDoesToTheFixedSpeaker(int offset) {
        SpeakerRig rig = new SpeakerRig(PULSE, Tuner.startingFrom(LEAST), ofMillis(offset));
        rig.play(SpeakerRig::clicks).passUntilGameTime(3000);

        assertThat(rig.speaker.latency()).hasMillis(Math.max(0, 30 + offset));
        assertThat((rig.line.played() - rig.line.sound().starts().get(0)) / 48 - offset)
                .isCloseTo(3000, within(2.0));
    }
}

package dev.downbeat.music.output;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.music.internal.device.Tuner;
import dev.downbeat.music.internal.device.Tuning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The speaker on models of Windows' and macOS's devices, with a hit on every tick. */
class DesktopsTest {
    private static final double COARSE_MILLIS = 15.625;

    private static void assertShortStallsGoUnheard(SpeakerRig rig) {
        rig.play(SpeakerRig::hitOnEveryTick).pass(2000);
        for (int i = 0; i < 100; i++) {
            rig.pass(203).starve(10);
        }

        assertThat(rig.millis()).isGreaterThan(22_000);
        assertThat(rig.line.gaps).as("gaps").isZero();
        assertThat(rig.speaker.underruns()).as("underruns").isZero();
        assertThat(rig.speaker.lateNotes()).as("late notes").isZero();
    }

    private static long longestFreezeAfterStalls(FakeDevice device, int firstAfter) {
        SpeakerRig rig =
                new SpeakerRig(device, ZERO).play(SpeakerRig::hitOnEveryTick).pass(firstAfter);
        for (int i = 0; i < 10; i++) {
            rig.starve(100).pass(937);
        }
        assertThat(rig.warnings).isEmpty();
        assertThat(rig.speaker.underruns()).isEqualTo(10);
        return rig.longestFreeze;
    }

    @Test
    void windowsStartsFromALatencyThatHoldsEvenOnACoarseTimer() {
        SpeakerRig rig = new SpeakerRig(frames -> new FakeDirectSound(), Tuner.startingFrom(Tuning.safeFor(true)));
        rig.timerMillis = COARSE_MILLIS;
        assertShortStallsGoUnheard(rig);
    }

    @Test
    void theFixedLatencyHoldsOnDirectSoundOnceTheTimerIsFine() {
        assertShortStallsGoUnheard(new SpeakerRig(new FakeDirectSound(), ZERO));
    }

    @ParameterizedTest
    @ValueSource(ints = {256, 512, 1024})
    void macOsStartsFromALatencyThatHolds(int callback) {
        assertShortStallsGoUnheard(
                new SpeakerRig(frames -> new FakeCoreAudio(callback), Tuner.startingFrom(Tuning.safeFor(false))));
    }

    @Test
    void coreAudioOnACoarseTimerSettlesOnALatencyThatHolds() {
        Tuning tuning = new Tuning(ofMillis(30), ZERO);
        for (int run = 0; run < 3; run++) {
            Tuner tuner = Tuner.startingFrom(tuning);
            SpeakerRig rig = new SpeakerRig(frames -> new FakeCoreAudio(512), tuner);
            rig.timerMillis = COARSE_MILLIS;
            rig.play(SpeakerRig::hitOnEveryTick);
            for (int i = 0; i < 100; i++) {
                rig.pass(203).starve(10);
            }
            tuning = tuner.learnt();
        }

        SpeakerRig settled = new SpeakerRig(frames -> new FakeCoreAudio(512), Tuner.startingFrom(tuning));
        settled.timerMillis = COARSE_MILLIS;
        assertShortStallsGoUnheard(settled);
        assertThat(tuning.latency().toMillis()).isBetween(40L, 60L);
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 3000})
    void aLongStallFreezesTheGameNoLongerThanItLasts(int firstAfter) {
        assertThat(longestFreezeAfterStalls(new FakeDevice(768, 0), firstAfter)).isLessThan(100);
        assertThat(longestFreezeAfterStalls(new FakeCoreAudio(512), firstAfter)).isLessThan(100);
        assertThat(longestFreezeAfterStalls(new FakeDirectSound(), firstAfter)).isLessThan(100);
    }
}

package dev.downbeat.music.output;

import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Signal;
import dev.downbeat.music.Voice;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.reactivestreams.Publisher;
import reactor.core.publisher.Flux;

class SpeakerTest {
    private static final Note DRONE = Note.of("drone", Voice.sine()).pitch(45).length(Duration.ofMinutes(10));

    private final FakeDevice line = new FakeDevice(768, 0);
    private final SpeakerRig rig = new SpeakerRig(line, ZERO);

    private static List<Integer> gaps(List<Integer> starts) {
        return IntStream.range(1, starts.size())
                .mapToObj(i -> starts.get(i) - starts.get(i - 1))
                .toList();
    }

    private static Signal lastSecondOf(SpeakerRig rig) {
        double end = rig.line.played() / 48_000;
        return rig.line.sound().between(end - 1, end);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 200, -30})
    void gameTimeIsTheTimeBeingHeard(int offset) {
        new SpeakerRig(line, ofMillis(offset)).play(SpeakerRig::clicks).passUntilGameTime(3000);
        List<Integer> starts = line.sound().starts();

        assertThat((line.played() - starts.get(0)) / 48 - offset).isCloseTo(3000, within(2.0));
        assertThat(gaps(starts)).containsOnly(24_000);
    }

    @ParameterizedTest
    @CsvSource({"0, 250", "1300, 250", "0, 100", "0, 120", "0, 140", "1300, 150", "0, 160", "0, 180"})
    void aDeviceThatIsLaterThanAllThatIsBookedStopsNeitherTheGameNorItsSound(int from, int lateMillis) {
        rig.play(SpeakerRig::clicks).pass(from);
        line.inFlight = lateMillis * 48;
        double before = rig.pass(2000).millis();

        assertThat(rig.pass(5000).millis() - before).isCloseTo(5000, within(20.0));
        assertThat(gaps(line.sound().between(4, 7).starts())).isNotEmpty().containsOnly(24_000);
    }

    @Test
    void aSteppedPositionOnAFastCrystalGivesASmoothTimeThatDoesNotDrift() {
        SpeakerRig fast = new SpeakerRig(new FakeDevice(1024, 100), ZERO).play(clock -> Flux.never());
        fast.passUntil(() -> fast.millis() > 0);
        double start = fast.millis();
        double roughest = 0;
        for (int i = 0; i < 600_000; i++) {
            double before = fast.millis();
            roughest = Math.max(roughest, Math.abs(fast.pass(1).millis() - before - 1));
        }

        assertThat(fast.millis() - start).isCloseTo(600_060, within(2.0));
        assertThat(roughest).isLessThan(0.5);
        assertThat(fast.speaker.underruns()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 200})
    void aNoteAskedForOnAnyTickIsOnTimeEvenIfThatTickRunsLate(int offset) {
        SpeakerRig busy = new SpeakerRig(line, ofMillis(offset));
        busy.play(SpeakerRig::hitOnEveryTick);
        for (int i = 0; i < 100; i++) {
            busy.pass(37).clockRuns = false;
            busy.pass(22).clockRuns = true;
        }

        assertThat(busy.millis()).isGreaterThan(5000);
        assertThat(busy.speaker.lateNotes()).isZero();
        assertThat(busy.speaker.underruns()).isZero();
    }

    @Test
    void aNoteAskedForWithNoLatencyIsCountedLate() {
        rig.play(clock -> clock.next("1m")
                .thenMany(clock.next("1m"))
                .map(bar -> Note.of("click").at(bar.time())));
        rig.passUntilGameTime(4500);

        assertThat(rig.speaker.lateNotes()).isOne();
        assertThat(line.sound().starts()).hasSize(1);
    }

    @Test
    void aBeatBookedBeforeAPauseSoundsOnceOnTimeAfterIt() {
        rig.play(SpeakerRig::clicks).passUntilGameTime(1450);
        double pausedAt = rig.millis();
        rig.clock.pause();
        rig.pass(10_000);
        assertThat(rig.millis()).isEqualTo(pausedAt);
        assertThat(line.sound().starts()).hasSize(3);

        double resumed = line.played();
        rig.clock.resume();
        rig.passUntilGameTime(1500);
        double beatSeen = line.played();
        rig.passUntilGameTime(1900);

        List<Integer> starts = line.sound().starts();
        assertThat(starts).hasSize(4);
        assertThat((starts.get(3) - resumed) / 48)
                .as("to within a step of the device")
                .isCloseTo(50, within(16.0));
        assertThat((starts.get(3) - beatSeen) / 48).as("sound and game agree").isCloseTo(0, within(2.0));
    }

    @Test
    void echoesAndReverbWaitThroughAPauseAndThenRingOn() {
        Score<String> oneBlip = Score.<String>in("c:major")
                .bus("music", Bus.plain().delay("8n", 0.5, 0.5).reverb(0.5, ofSeconds(2)))
                .layer("blip", "a4/100");
        Function<BeatClock, Publisher<Note>> notes =
                clock -> oneBlip.notes(clock, clock.horizons().map(horizon -> Moment.of("")));
        SpeakerRig unbroken = new SpeakerRig(new FakeDevice(768, 0), ZERO).play(notes);
        unbroken.passUntilGameTime(1400);

        rig.play(notes).passUntilGameTime(400);
        rig.clock.pause();
        assertThat(lastSecondOf(rig.pass(5000)).peak()).isZero();
        rig.clock.resume();
        rig.passUntilGameTime(1400);

        assertThat(lastSecondOf(rig).rms())
                .isPositive()
                .isCloseTo(lastSecondOf(unbroken).rms(), withinPercentage(10));
    }

    @Test
    void pausingResumingAndClosingFadeWithoutAClick() {
        rig.play(clock -> Flux.just(DRONE)).pass(500);
        for (int i = 0; i < 10; i++) {
            rig.clock.pause();
            rig.pass(101).clock.resume();
            rig.pass(53);
        }
        rig.speaker.close();
        rig.pass(200);

        Signal sound = line.sound();
        double end = sound.samples().length / 48_000.0;
        assertThat(sound.starts()).hasSize(11);
        assertThat(sound.steepest()).isLessThan(1.5 * Signal.left(1, DRONE).steepest());
        assertThat(sound.between(end - 0.1, end).peak()).isZero();
    }

    @Test
    void aBlockedClockHoldsTheMusicAsAPauseDoes() {
        rig.play(SpeakerRig::clicks).passUntilGameTime(1200);
        rig.clockRuns = false;
        rig.pass(2000).clockRuns = true;

        assertThat(rig.pass(1).millis()).isLessThanOrEqualTo(1321);
        rig.passUntilGameTime(3200);
        assertThat(gaps(line.sound().starts()))
                .hasSize(6)
                .filteredOn(gap -> gap != 24_000)
                .singleElement()
                .satisfies(gap -> assertThat(gap / 48).isBetween(2300, 2500));
        assertThat(rig.warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMachineThatSleepsForHoursWakesWhereItWas(boolean hasDevice) {
        SpeakerRig laptop = new SpeakerRig(hasDevice ? line : null, ZERO).play(SpeakerRig::clicks);
        laptop.passUntilGameTime(1200);
        laptop.wall.addAndGet(Duration.ofHours(8).toNanos());

        assertThat(laptop.pass(1).millis()).isLessThan(1250);
        assertThat(laptop.pass(2000).millis()).isCloseTo(3200, within(5.0));
        assertThat(laptop.warnings).hasSize(hasDevice ? 0 : 1);
        assertThat(gaps(line.sound().starts())).hasSize(hasDevice ? 6 : 0).allMatch(gap -> gap == 24_000);
    }

    @ParameterizedTest
    @ValueSource(ints = {55, 70, 250})
    void anUnderrunIsCountedAndTheGameWaitsForTheSound(int starvedMillis) {
        rig.play(SpeakerRig::clicks).passUntilGameTime(1200);
        rig.starve(starvedMillis).passUntilGameTime(3000);

        assertThat(rig.speaker.underruns()).isOne();
        assertThat((line.played() - line.sound().starts().get(0)) / 48).isCloseTo(3000, within(2.0));
        assertThat(rig.warnings).isEmpty();
    }

    @Test
    void withNoDeviceItWarnsOnceAndKeepsTheSystemsPace() {
        SpeakerRig silent = new SpeakerRig(null, ZERO).play(SpeakerRig::clicks).pass(5000);
        assertThat(silent.millis()).isCloseTo(5000, within(2.0));

        silent.clock.pause();
        silent.pass(1000).clock.resume();
        assertThat(silent.pass(1000).millis()).isCloseTo(6000, within(2.0));
        assertThat(silent.warnings).singleElement().asString().startsWith("no sound device");
    }

    @Test
    void aDeviceThatNeverOpensHoldsTheStartOnlyBriefly() {
        rig.lineIsFed = false;
        assertThat(rig.play(SpeakerRig::clicks).passUntilGameTime(100)).isBetween(1500L, 1700L);
        assertThat(rig.warnings).hasSize(1);
    }

    @Test
    void aLineThatTakesNothingIsGivenUpAndTheSoundComesBackWithANewOne() {
        rig.play(clock -> Flux.just(DRONE)).passUntilGameTime(2000);
        line.dead = true;
        assertThat(rig.passUntil(() -> !rig.warnings.isEmpty())).isLessThan(500);
        double lostAt = rig.millis();
        assertThat(rig.pass(3000).millis() - lostAt).isCloseTo(3000, within(2.0));

        rig.line = new FakeDevice(768, 0);
        assertThat(rig.pass(2000).millis() - lostAt).as("with no jump").isCloseTo(5000, within(20.0));
        assertThat(rig.line.sound().between(0.3, 0.6).rms()).as("the held note").isGreaterThan(0.1);
        assertThat(rig.warnings).singleElement().asString().contains("has stopped");
        assertThat(rig.speaker.lateNotes()).isZero();
    }

    @Test
    void aLineThatBlocksForEverHoldsUpNeitherTheGameNorClosing() throws InterruptedException {
        rig.play(SpeakerRig::clicks).passUntilGameTime(2000);
        line.frozen = true;
        rig.lineIsFed = false;
        Thread writer = new Thread(rig.connection);
        writer.setDaemon(true);
        writer.start();
        line.blocked.acquire();

        assertTimeoutPreemptively(ofSeconds(20), () -> {
            assertThat(rig.passUntil(() -> !rig.warnings.isEmpty())).isLessThan(500);
            assertThat(rig.pass(3000).millis()).isBetween(5000.0, 5100.0);
            rig.speaker.close();
        });
        assertThat(rig.warnings).hasSize(1);

        line.thaw.release(100);
        writer.join();
        assertThat(line.closed).isTrue();
    }

    @Test
    void aNewClockTakesOverFromItsStartWithItsFirstBeatWhole() {
        rig.play(SpeakerRig::clicks).passUntilGameTime(1200);
        rig.clock.dispose();
        rig.play(rig.settings().startAt(Duration.ofMinutes(10)), SpeakerRig::clicks)
                .passUntilGameTime(601_200);
        Signal sound = line.sound();
        List<Integer> starts = sound.starts();

        assertThat(starts).hasSize(6);
        assertThat((line.played() - starts.get(3)) / 48).isCloseTo(1200, within(2.0));
        assertThat(sound.between(starts.get(3) / 48_000.0, starts.get(3) / 48_000.0 + 0.1)
                        .samples())
                .isEqualTo(sound.between(starts.get(1) / 48_000.0, starts.get(1) / 48_000.0 + 0.1)
                        .samples());
        assertThat(rig.speaker.lateNotes()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aResumedClockIsHeardAgainOnceANewerOneIsDisposedOrPaused(boolean disposed) {
        rig.play(SpeakerRig::clicks).passUntilGameTime(1200);
        BeatClock first = rig.clock;
        first.pause();
        rig.pass(100).play(SpeakerRig::clicks).passUntilGameTime(700);
        if (disposed) {
            rig.clock.dispose();
        } else {
            rig.clock.pause();
        }
        rig.turnTo(first).pass(100).clock.resume();
        rig.passUntilGameTime(2700);

        List<Integer> starts = line.sound().starts();
        assertThat(starts).hasSize(3 + 2 + 3);
        assertThat((line.played() - starts.get(7)) / 48).isCloseTo(200, within(3.0));
    }

    @Test
    void ticksSteppedThroughInAPauseAreNotPlayedAfterwards() {
        rig.play(SpeakerRig::clicks).passUntilGameTime(200);
        rig.clock.pause();
        rig.clock.step(ZERO);
        for (int tick = 0; tick < 120; tick++) {
            rig.pass(5).clock.nudge();
        }
        rig.pass(5).clock.resume();

        assertThat(rig.passUntilGameTime(1700)).isBetween(500L, 560L);
        assertThat(line.sound().starts()).hasSize(2);
    }

    @Test
    void aReplayWithLessLatencyThanTheOffsetStillRunsAtFullPace() {
        SpeakerRig wireless = new SpeakerRig(line, ofMillis(300));
        wireless.play(wireless.settings().latency(ZERO), SpeakerRig::clicks);

        assertThat(wireless.passUntilGameTime(3000)).isLessThan(3300);
        assertThat(gaps(line.sound().starts())).containsOnly(24_000);
    }

    @Test
    void theVolumeCanChangeDuringPlay() {
        rig.play(clock -> Flux.just(DRONE)).pass(1000).speaker.volume(0.5, 1);
        Signal sound = rig.pass(1000).line.sound();
        assertThat(sound.between(1.5, 1.9).rms() / sound.between(0.5, 0.9).rms())
                .isCloseTo(0.5, within(0.01));
    }

    @Test
    void aNoteWithAnUnknownVoiceFailsItsStreamAndNotTheDevice() {
        rig.play(SpeakerRig::clicks).passUntilGameTime(100);
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        rig.speaker.play(rig.clock, Flux.just(Note.of("tuba"))).block())
                .withMessageStartingWith("\"tuba\" is not a voice");

        rig.passUntilGameTime(1100);
        assertThat(line.sound().starts()).hasSize(3);
    }

    @Test
    void anAbsurdOffsetIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new SpeakerRig(line, ofSeconds(5)))
                .withMessage("5000 ms is not a latency offset; try -60 to 1000 ms");
    }
}

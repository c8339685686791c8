package dev.downbeat.music.output;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Signal;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Runs against the private sound server of {@code .ci/with-devices}, whose output can be recorded. */
class SpeakerDeviceTest {
    private static final String SERVER = System.getenv("WITH_DEVICES_PULSE_PID");
    private static final Score<String> CLICKS = Score.<String>in("c:major").layer("clicks", "x*16");
    private static final Duration PATIENCE = ofSeconds(60);

    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();

    @BeforeEach
    void needsTheSoundServer() {
        assumeTrue(SERVER != null, "needs .ci/with-devices");
    }

    @Test
    void whatIsHeardIsWhatTheWavWriterWrites() throws Exception {
        Path wav = folder.resolve("run.wav");
        Signal heard = record(() -> {
            try (Speaker speaker = Speaker.open(Duration.ZERO, warnings::add)) {
                BeatClock.run(
                                settings(speaker),
                                speaker,
                                clock -> clicks(clock, ofMillis(2350))
                                        .publish(notes -> speaker.play(clock, notes)
                                                .and(WavWriter.to(wav).play(clock, notes))))
                        .blockLast(PATIENCE);
            }
        });
        byte[] file = Files.readAllBytes(wav);
        Signal written = Signal.ofPcm(Arrays.copyOfRange(file, 44, file.length));

        // A busy machine may starve the device. That moves the clicks after it, but must leave most gaps exact.
        List<Integer> live = heard.starts();
        List<Integer> exact = written.starts();
        int agreeing = 0;
        for (int i = 1; i < live.size(); i++) {
            agreeing += Math.abs(live.get(i) - live.get(i - 1) - (exact.get(1) - exact.get(0))) <= 1 ? 1 : 0;
        }
        assertThat(exact).hasSize(21);
        assertThat(live).hasSizeGreaterThanOrEqualTo(21);
        assertThat(agreeing).isGreaterThanOrEqualTo(12);
        assertThat(heard.peak()).isEqualTo(written.peak());
    }

    @Test
    void theGameGoesOnThroughAFrozenServerAndTheSoundComesBack() throws Exception {
        Signal heard = record(() -> {
            try (Speaker speaker = Speaker.open(Duration.ZERO, warnings::add)) {
                BeatClock.run(settings(speaker), speaker, clock -> {
                            Mono<?> freeze = Mono.delay(ofMillis(500), clock).doOnNext(time -> signal("-STOP"));
                            Mono<?> thaw = Mono.delay(ofMillis(1500), clock).doOnNext(time -> signal("-CONT"));
                            Flux<Note> late = clicks(clock, ofSeconds(5))
                                    .filter(note -> note.time().toSeconds() >= 2);
                            return Mono.when(freeze, thaw, speaker.play(clock, late));
                        })
                        .blockLast(PATIENCE);
            } finally {
                signal("-CONT");
            }
        });

        assertThat(warnings).isNotEmpty();
        assertThat(heard.starts()).hasSizeGreaterThan(4);
    }

    private static ClockSettings settings(Speaker speaker) {
        return ClockSettings.of(Tempo.of(133)).latency(speaker.latency());
    }

    private static Flux<Note> clicks(BeatClock clock, Duration length) {
        return CLICKS.notes(clock, clock.horizons().map(horizon -> Moment.of("")))
                .takeUntilOther(Mono.delay(length, clock));
    }

    private Signal record(Runnable play) throws IOException, InterruptedException {
        Path raw = folder.resolve("heard.raw");
        Process recorder = new ProcessBuilder(
                        "parec",
                        "--device=out.monitor",
                        "--rate=48000",
                        "--channels=2",
                        "--format=s16le",
                        "--latency-msec=10")
                .redirectOutput(raw.toFile())
                .redirectError(Redirect.INHERIT)
                .start();
        try {
            while (recorder.isAlive() && Files.size(raw) == 0) {
                Thread.sleep(10);
            }
            play.run();
            Thread.sleep(300);
        } finally {
            recorder.destroy();
            recorder.waitFor();
        }
        return Signal.ofPcm(Files.readAllBytes(raw));
    }

    private static void signal(String name) {
        try {
            assertThat(new ProcessBuilder("sh", "-c", "kill " + name + " " + SERVER)
                            .start()
                            .waitFor())
                    .isZero();
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
    }
}

package dev.downbeat.music.output;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Signal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

class WavWriterTest {
    private static final Score<String> CLICKS = Score.<String>in("c:major").layer("clicks", "x*16");

    @TempDir
    Path folder;

    private final BeatClock clock = BeatClock.manual(Tempo.of(128));

    private CompletableFuture<Void> write(Path file, Function<Flux<Note>, Flux<Note>> ending, Score<String> score) {
        Flux<Note> notes = score.notes(clock, clock.horizons().map(horizon -> Moment.of("")));
        return WavWriter.to(file).play(clock, notes.transform(ending)).toFuture();
    }

    private Function<Flux<Note>, Flux<Note>> endingAt(Duration time) {
        return notes -> notes.takeUntilOther(Mono.delay(time, clock));
    }

    @Test
    void frameZeroIsGameTimeZeroAndTheFileEndsWithTheRun() throws Exception {
        Path file = folder.resolve("a.wav");
        CompletableFuture<Void> writing = write(file, endingAt(ofMillis(450)), CLICKS);
        clock.step(ofSeconds(1));
        assertThat(writing).isCompleted();

        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            assertThat(in.getFormat().matches(new AudioFormat(48_000, 16, 2, true, false)))
                    .isTrue();
            assertThat(in.getFrameLength()).isEqualTo(21_600);
            assertThat(Signal.ofPcm(in.readAllBytes()).starts()).containsExactly(0, 5625, 11_250, 16_875);
        }
        assertThat(folder.toFile().list()).containsExactly("a.wav");
    }

    @Test
    void aHeldNoteIsFadedAtTheEnd() throws IOException {
        Path file = folder.resolve("a.wav");
        CompletableFuture<Void> writing =
                write(file, endingAt(ofSeconds(1)), Score.<String>in("c:major").layer("bass", "0"));
        clock.step(ofSeconds(1));
        assertThat(writing).isCompleted();
        Signal sound = Signal.ofPcm(Files.readAllBytes(file));
        double end = sound.samples().length / 48_000.0;

        assertThat(sound.between(0.9, 0.99).peak()).isGreaterThan(0.1);
        assertThat(sound.between(end - 0.0002, end).peak()).isLessThan(0.01);
    }

    @Test
    void theBytesAreTheSameOnEveryJvm() throws IOException {
        Path file = folder.resolve("a.wav");
        Score<String> band = CLICKS.layer("kit", "kick snare hat blip zap boom pulse bass lead riser")
                .layer("chords", "c:minor");
        CompletableFuture<Void> writing = write(file, endingAt(ofSeconds(2)), band);
        clock.step(ofSeconds(2));
        assertThat(writing).isCompleted();

        assertThat(file).hasDigest("MD5", "B5EF5983B38E4E043A3F5C9FDE7E910E");
    }

    @Test
    void itWritesAsItGoesButAFailedOrCancelledRunLeavesTheOldFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("a.wav"), "old");
        CompletableFuture<Void> cancelled = write(file, notes -> notes, CLICKS);
        CompletableFuture<Void> failed = write(
                file, endingAt(ofSeconds(3)).andThen(notes -> notes.concatWith(Mono.error(new Exception()))), CLICKS);

        clock.step(ofSeconds(2));
        assertThat(folder.toFile().listFiles(each -> each.length() > 300_000)).hasSize(2);
        cancelled.cancel(false);
        clock.step(ofSeconds(2));

        assertThat(failed).isCompletedExceptionally();
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.wav");
    }

    @Test
    void aPathThatCannotBeWrittenGetsOneLine() throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WavWriter.to(folder.resolve("no/a.wav")))
                .withMessageContaining("there is no folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WavWriter.to(folder))
                .withMessageContaining("not a file");

        Path file = folder.resolve("a.wav");
        CompletableFuture<Void> blocked = write(file, endingAt(ofSeconds(1)), CLICKS);
        Files.createDirectories(file.resolve("in the way"));
        clock.step(ofSeconds(1));
        assertThat(blocked)
                .failsWithin(Duration.ZERO)
                .withThrowableThat()
                .havingCause()
                .isInstanceOf(UncheckedIOException.class)
                .withMessageStartingWith("cannot write " + file);
    }
}

package dev.downbeat.music;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Hit;
import dev.downbeat.clock.Moment;
import dev.downbeat.clock.Tempo;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;
import reactor.util.context.Context;

/** A score's notes as a stream among others. */
class ScoreStreamTest {
    private static final Score<String> SCORE = Score.<String>in("c:minor").layer("lead", steps -> steps);

    private final BeatClock clock = BeatClock.manual(Tempo.of(120));

    @Test
    void theSubscribersContextReachesTheMoments() {
        Flux<Moment<String>> moments =
                Flux.deferContextual(context -> clock.ticks().map(tick -> Moment.of(context.<String>get("tune"))));

        StepVerifier.create(SCORE.notes(clock, moments).map(Note::pitch).contextWrite(Context.of("tune", "a4")))
                .then(() -> clock.step(ofMillis(100)))
                .expectNext(69.0)
                .thenCancel()
                .verify(ofSeconds(10));
    }

    @Test
    void slowDemandChangesNoNote() {
        Flux<Note> notes = SCORE.notes(
                clock, clock.ticks().map(tick -> Moment.of(clock.time().toMillis() < 600 ? "a4*4" : "c4*4")));

        StepVerifier.create(notes.map(Note::pitch), 0)
                .then(() -> clock.step(ofMillis(1_500)))
                .thenRequest(4)
                .expectNext(69.0, 69.0, 60.0, 60.0)
                .thenCancel()
                .verify(ofSeconds(10));
    }

    @Test
    @SuppressWarnings("SystemOut")
    void aHitWithNoSoundIsNamedOnce() {
        Hit<Void> shot = Hit.named("shot");
        PrintStream standard = System.err;
        ByteArrayOutputStream warnings = new ByteArrayOutputStream();
        System.setErr(new PrintStream(warnings, true, UTF_8));
        try {
            Rehearsal.of(SCORE, "~").hit(shot, null).until(100).hit(shot, null).until(200);
        } finally {
            System.setErr(standard);
        }
        assertThat(warnings.toString(UTF_8)).hasLineCount(1).startsWith("hit \"shot\" has no sound");
    }
}

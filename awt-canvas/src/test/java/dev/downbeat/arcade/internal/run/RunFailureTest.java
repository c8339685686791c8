package dev.downbeat.arcade.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.Toy;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.world.Inputs;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reactor.core.publisher.Mono;

class RunFailureTest {
    @TempDir
    Path folder;

    @AutoClose
    private final Supervisor supervisor = new Supervisor();

    private String failureWith(RunSubscriber<Long> subscriber) throws IOException {
        Launch<Long> launch = Toy.launch(folder, "--headless --bars 1");
        Playthrough<Long> playthrough =
                new Playthrough<>(launch, Branch.first(launch), List.of(subscriber), supervisor);
        PlaythroughTest.byHand(playthrough, Inputs.script(), clock -> Mono.never());
        return playthrough.finish(null).failure().get().thrown().getMessage();
    }

    @Test
    void thePainterIsNamedEvenForAnErrorThatReactorWouldNotCarry() throws IOException {
        assertThat(failureWith(run -> run.outcome()
                        .map(outcome -> RunFailure.guarding("the painter", () -> {
                            throw new StackOverflowError();
                        }))))
                .isEqualTo("the painter failed at 1:0: java.lang.StackOverflowError");
    }

    @Test
    void aFailureOfUnknownOriginIsNotLaidAtTheScoresDoor() throws IOException {
        assertThat(failureWith(run -> run.beats().skip(2).next().then(Mono.error(new IllegalStateException("odd")))))
                .isEqualTo("the run failed at 0:2: odd");
    }
}

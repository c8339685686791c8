package dev.downbeat.world;

import static dev.downbeat.world.Run.diary;
import static dev.downbeat.world.Run.note;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.UP;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.snapshot.ProfileSlot;
import io.vavr.collection.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Sinks;

class InputSourcesTest {
    private static final Game<List<String>> PRESSES = diary().rule(
                    "fire",
                    on -> on.pressed(FIRE),
                    (world, press) -> note(world, press.time().toMillis()));

    @Test
    void aSourceThatStartsLateMissesWhatCameBefore() {
        Inputs late = Inputs.script().taps(FIRE, "x*4").startingAt(ofMillis(700));

        assertThat(Run.of(PRESSES, late).after(1500).state()).containsExactly("960", "1440");
    }

    @Test
    void oneThatWasToStartLateIsNeverOpenedOnceTheGameIsOver() {
        AtomicInteger opened = new AtomicInteger();
        Inputs late = Inputs.from(Flux.<Input>never().doOnSubscribe(any -> opened.incrementAndGet()))
                .startingAt(ofMillis(700));
        Run<List<String>> run =
                Run.of(PRESSES.rule("end", on -> Flux.error(new IllegalStateException()), Run::note), late);

        assertThat(run.failureWithin(1000)).isNotNull();
        assertThat(opened).hasValue(0);
    }

    @Test
    void aSourceThatFailsEndsTheRunAndIsNamed() {
        Inputs unplugged = Inputs.from(Flux.error(new IllegalStateException("unplugged")));
        Inputs unlisted = Inputs.script().tap(UP, ofMillis(5));
        Game<List<String>> confused = PRESSES.bot(world -> {
            throw new IllegalStateException("lost");
        });

        assertThat(Run.of(PRESSES, unplugged).failureWithin(50)).hasMessageContainingAll("input", "unplugged");
        assertThat(Run.of(PRESSES.controls(FIRE), unlisted).failureWithin(50)).hasMessageStartingWith("input failed");
        assertThat(Run.of(confused, confused.bot()).failureWithin(50)).hasMessageContainingAll("the bot", "lost");
    }

    @Test
    void aProfileThatIsLoadedAtTimeZeroIsThereForTheStartAndALaterOneWhenItComes() {
        Game<List<String>> game = diary().start(
                        world -> note(world, ProfileSlot.in(world).getOrElse("none")))
                .rule(
                        "look",
                        on -> on.at("0:1"),
                        (world, time) -> note(world, ProfileSlot.in(world).getOrElse("none")));
        Input other = Input.message("song", "other");
        Input late = ProfileSlot.message("late").at(ofMillis(9));

        assertThat(Run.of(game, Inputs.script(List.of(other, ProfileSlot.message("first"))))
                        .after(500)
                        .state())
                .containsExactly("first", "first");
        assertThat(Run.of(game, Inputs.script(List.of(other, late))).after(500).state())
                .containsExactly("none", "late");
    }

    @Test
    void aRuleThatEmitsFromAnotherThreadEndsTheRun() {
        Sinks.Many<String> outside = Sinks.many().multicast().directBestEffort();
        Run<List<String>> run = Run.of(diary().rule("stray", on -> outside.asFlux(), Run::note));
        run.after(20);

        outside.tryEmitNext("early");

        assertThat(run.failureWithin(20)).hasMessageContaining("stray");
        assertThat(outside.currentSubscriberCount()).isZero();
    }
}

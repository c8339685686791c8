package dev.downbeat.arcade;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

@Timeout(60)
class TakeTest {
    private static final Inputs SCRIPT =
            Inputs.script().tap(FIRE, ofMillis(500)).hold(FIRE, ofMillis(1040), ofMillis(1300));

    @TempDir
    Path folder;

    static Recording byHand(Take<Long> take, Inputs player, Function<BeatClock, Mono<?>> stop) {
        BeatClock clock = BeatClock.manual(take.clockSettings());
        take.play(clock, player, Option.none(), stop.apply(clock)).subscribe(null, null, clock::dispose);
        clock.step(ofMinutes(1));
        return take.recording();
    }

    private String log(String line, BiConsumer<Take<Long>, Supplier<Flux<Throwable>>> pace) throws IOException {
        Launch<Long> launch = Toy.launch(folder, line + " --headless --log a.jsonl");
        Take<Long> take = new Take<>(launch, Branch.first(launch));
        pace.accept(
                take,
                () -> BeatClock.run(
                        take.clockSettings(), clock -> take.play(clock, SCRIPT, Option.none(), Mono.never())));
        take.finish(null);
        return Files.readString(folder.resolve("a.jsonl"));
    }

    @ParameterizedTest
    @CsvSource({"120, 0", "120, 200", "133, 0", "133, 200"})
    void oneScriptGivesTheSameLogLiveInVirtualTimeAndByHand(int bpm, int latency) throws IOException {
        String line = "--bars 1 --bpm " + bpm + " --latency " + latency;
        String byHand = log(line, (take, run) -> byHand(take, SCRIPT, clock -> Mono.never()));
        String virtual = log(
                line,
                (take, run) -> StepVerifier.withVirtualTime(run)
                        .thenAwait(ofSeconds(3))
                        .verifyComplete());
        String live = log(line, (take, run) -> StepVerifier.create(run.get()).verifyComplete());
        assertThat(byHand)
                .contains("\"t\":1.04,\"type\":\"press\"", "\"blip\"")
                .isEqualTo(virtual)
                .isEqualTo(live);
    }

    @Test
    void aRewindBringsBackChanceTempoAndOperatorsAndTheRecordingFollowsTheNewBranch() throws IOException {
        Launch<Long> launch = Toy.launch(folder, "--headless --bars 10 --record a.replay");
        Branch first = Branch.first(launch);
        Take<Long> take = new Take<>(launch, first);
        Recording played = byHand(take, Toy.GAME.bot(), clock -> clock.at("8:2"));
        Branch second = first.rewound(played, take.tempo());
        assertThat(second.start()).isEqualTo(take.tempo().timeOf(Fraction.of(32)));

        Take<Long> again = new Take<>(launch, second);
        Recording branched = byHand(again, Inputs.script(), clock -> Mono.never());
        again.finish(null);
        assertThat(branched.checks().take(9)).isEqualTo(played.checks());
        assertThat(branched.inputs())
                .isEqualTo(played.inputs().filter(input -> input.time().compareTo(second.start()) < 0));
        assertThat(ReplayReader.read(folder.resolve("a.replay"))).isEqualTo(branched);
    }

    @Test
    void aRewindJustAfterABarLineGoesToTheOneBefore() throws IOException {
        Launch<Long> launch = Toy.launch(folder, "--headless --bars 10");
        Take<Long> take = new Take<>(launch, Branch.first(launch));
        Recording played = byHand(take, SCRIPT, clock -> clock.after(ofMillis(4200)));
        assertThat(Branch.first(launch).rewound(played, take.tempo()).start()).isEqualTo(ofSeconds(2));
    }

    @Test
    void pressesDuringAPauseAreDroppedAndTheDifferenceIsLoggedOnResuming() {
        InputGate gate = new InputGate(Toy.GAME.controls());
        Transport transport = new Transport(gate);
        BeatClock clock = BeatClock.manual(Toy.GAME.tempo());
        ArrayList<String> taken = new ArrayList<>();
        transport.attach(clock).subscribe();
        Toy.GAME
                .worlds(
                        clock,
                        Inputs.from(gate.inputs())
                                .peek(input -> taken.add(input.type() + " " + input.control() + " "
                                        + input.time().toMillis())))
                .subscribe();
        clock.step(ofMillis(100));
        gate.take(Input.press(LEFT));
        clock.step(ofMillis(100));
        transport.togglePause();
        List.of(Input.press(FIRE), Input.release(FIRE), Input.release(LEFT), Input.press(RIGHT))
                .forEach(gate::take);
        clock.step(ofSeconds(5));
        transport.togglePause();
        clock.step(ofMillis(100));
        assertThat(taken).containsExactly("PRESS left 100", "RELEASE left 200", "PRESS right 200");
    }
}

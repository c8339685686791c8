package dev.downbeat.arcade.internal.run;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.Toy;
import dev.downbeat.arcade.internal.files.RunFiles;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.streams.Fraction;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

@Timeout(60)
class PlaythroughTest {
    private static final Inputs SCRIPT =
            Inputs.script().tap(FIRE, ofMillis(500)).hold(FIRE, ofMillis(1040), ofMillis(1300));

    @AutoClose
    private final Supervisor supervisor = new Supervisor();

    @TempDir
    Path folder;

    static Recording byHand(Playthrough<Long> playthrough, Inputs player, Function<BeatClock, Mono<?>> stop) {
        BeatClock clock = BeatClock.manual(playthrough.clockSettings());
        playthrough.play(clock, player, stop.apply(clock)).subscribe(null, null, clock::dispose);
        clock.step(ofMinutes(1));
        return playthrough.recording();
    }

    private String log(String line, BiConsumer<Playthrough<Long>, Supplier<Flux<Throwable>>> pace) throws IOException {
        Launch<Long> launch = Toy.launch(folder, line + " --headless --log a.jsonl");
        Playthrough<Long> playthrough = playthrough(launch, Branch.first(launch));
        pace.accept(
                playthrough,
                () -> BeatClock.run(
                        playthrough.clockSettings(), clock -> playthrough.play(clock, SCRIPT, Mono.never())));
        playthrough.finish(null);
        return Files.readString(folder.resolve("a.jsonl"));
    }

    @ParameterizedTest
    @CsvSource({"120, 0", "120, 200", "133, 0", "133, 200"})
    void oneScriptGivesTheSameLogLiveInVirtualTimeAndByHand(int bpm, int latency) throws IOException {
        String line = "--bars 1 --bpm " + bpm + " --latency " + latency;
        String byHand = log(line, (playthrough, run) -> byHand(playthrough, SCRIPT, clock -> Mono.never()));
        String virtual = log(
                line,
                (playthrough, run) -> StepVerifier.withVirtualTime(run)
                        .thenAwait(ofSeconds(3))
                        .verifyComplete());
        String live =
                log(line, (playthrough, run) -> StepVerifier.create(run.get()).verifyComplete());
        assertThat(byHand)
                .contains("\"t\":1.04,\"type\":\"press\"", "\"blip\"")
                .isEqualTo(virtual)
                .isEqualTo(live);
    }

    @Test
    void aRewindBringsBackChanceTempoAndOperatorsAndTheRecordingFollowsTheNewBranch() throws IOException {
        Launch<Long> launch = Toy.launch(folder, "--headless --bars 10 --record a.replay");
        Branch first = Branch.first(launch);
        Playthrough<Long> playthrough = playthrough(launch, first);
        Recording played = byHand(playthrough, Toy.GAME.bot(), clock -> clock.at("8:2"));
        Branch second = first.rewound(played, playthrough.tempo());
        assertThat(second.start()).isEqualTo(playthrough.tempo().timeOf(Fraction.of(32)));

        Playthrough<Long> again = playthrough(launch, second);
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
        Playthrough<Long> playthrough = playthrough(launch, Branch.first(launch));
        Recording played = byHand(playthrough, SCRIPT, clock -> clock.after(ofMillis(4200)));
        assertThat(Branch.first(launch).rewound(played, playthrough.tempo()).start())
                .isEqualTo(ofSeconds(2));
    }

    private Playthrough<Long> playthrough(Launch<Long> launch, Branch branch) {
        return new Playthrough<>(launch, branch, RunFiles.of(launch.options()), supervisor);
    }
}

package dev.downbeat.arcade.internal.session;

import static dev.downbeat.arcade.internal.state.Mode.CATCHING_UP;
import static dev.downbeat.arcade.internal.state.Mode.COUNTING_IN;
import static dev.downbeat.arcade.internal.state.Mode.ENDING;
import static dev.downbeat.arcade.internal.state.Mode.IN_MENU;
import static dev.downbeat.arcade.internal.state.Mode.PAUSED;
import static dev.downbeat.arcade.internal.state.Mode.PLAYING;
import static dev.downbeat.arcade.internal.state.Mode.RESTARTING;
import static dev.downbeat.arcade.internal.state.Mode.REWINDING;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.arcade.internal.drivers.FullSpeed;
import dev.downbeat.arcade.internal.drivers.Progress;
import dev.downbeat.arcade.internal.drivers.Sound;
import dev.downbeat.arcade.internal.files.Exports;
import dev.downbeat.arcade.internal.files.RecordedPass;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.launch.Options;
import dev.downbeat.arcade.internal.launch.Setup;
import dev.downbeat.arcade.internal.state.Mode;
import dev.downbeat.arcade.internal.state.State;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.clock.Splice;
import dev.downbeat.clock.Tempo;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.On;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.replay.Replay;
import dev.downbeat.world.replay.internal.Recording;
import dev.downbeat.world.replay.internal.ReplayReader;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Mono;
import reactor.test.StepVerifier;

/** Pausing, rewinding, restarting and ending. At 110 bpm a bar line is at 2,181 ms, between two ticks. */
@Timeout(60)
class SessionTest {
    @TempDir
    Path folder;

    private Rig rig = rig(Rig.TOY, "");

    private static Rig rig(Game<Long> game, String line) {
        return new Rig(new Edition<>(game, Rig.SCORE), extras -> {}, "--latency 40 --bpm 110" + line);
    }

    private void close(StepVerifier.Step<Mode> steps) {
        steps.then(rig.doing(Gesture.Left.FOR_GOOD))
                .expectNext(ENDING)
                .thenAwait(ofMillis(1))
                .verifyComplete();
    }

    private StepVerifier.Step<Mode> rewind(StepVerifier.Step<Mode> steps, Mode then) {
        return steps.then(rig.keys("Backspace"))
                .expectNext(REWINDING)
                .thenAwait(ofMillis(1))
                .expectNext(CATCHING_UP, then);
    }

    @Test
    void aPlainLaunchSaysThatItIsLoadingEvenOverItsFirstWorld() {
        close(rig.playing().thenAwait(ofMillis(100)));

        assertThat(List.ofAll(rig.states).flatMap(State::work)).containsOnly("LOADING");
    }

    @ParameterizedTest
    @CsvSource({"7, 8", "5, 4", "1, 4"})
    void theBarsOfARunAreCountedInTheMetresThatArePlayed(int count, int unit) {
        Splice song = Splice.at(2, Tempo.of(150).metre(0, count, unit));
        rig = rig(Rig.TOY.rule("song", on -> on.at("1:0"), (world, time) -> world.splice(song)), " --bars 5");
        rig.playing().thenAwait(ofSeconds(30)).verifyComplete();

        assertThat(rig.world().bar()).isBetween(4.95, 5.0);
    }

    @Test
    void aPauseStopsTimeDropsPressesAndTellsTheGameWhatChangedOnResuming() {
        close(rig.playing()
                .thenAwait(ofMillis(100))
                .then(rig.doing(Rig.down("Left")))
                .thenAwait(ofMillis(100))
                .then(rig.keys("P"))
                .expectNext(IN_MENU)
                .then(rig.keys("J"))
                .thenAwait(ofSeconds(5))
                .then(rig.keys("Escape"))
                .expectNext(PLAYING)
                .thenAwait(ofMillis(100))
                .then(rig.keys("Space"))
                .thenAwait(ofMillis(100)));

        assertThat(rig.played()).containsExactly("+left 100", "-left 200", "+fire 300", "-fire 300");
    }

    @Test
    void losingTheFocusOrAPlayersPadPausesAndAPadResumes() {
        close(rig.playing()
                .then(rig.doing(Gesture.Left.FOR_ANOTHER_WINDOW))
                .expectNext(IN_MENU)
                .then(rig.doing(new PadEvent.Pressed(1, PadButton.A, true, Duration.ZERO)))
                .expectNext(PLAYING)
                .then(rig.doing(new PadEvent.Lost(1)))
                .expectNext(IN_MENU));

        assertThat(rig.played()).isEmpty();
    }

    @Test
    void underTheOverlayThePausedGameStepsOneTickAtATime() {
        close(rig.playing()
                .thenAwait(ofMillis(1001))
                .then(rig.keys("Escape F3"))
                .expectNext(IN_MENU, PAUSED)
                .then(rig.keys("Period Period Period"))
                .thenAwait(ofSeconds(1))
                .then(() -> assertThat(rig.world().time()).isEqualTo(ofMillis(1025))));
    }

    @Test
    void theOverlayHasEachRulesEventsAndKnowsWhichHaveCompletedOrAreHeldUp() {
        rig = rig(
                Game.of(0L)
                        .rule("once", on -> on.at("0:1"), (world, time) -> world)
                        .rule("slow", on -> on.beats().concatMap(beat -> on.after("1m")), (world, time) -> world)
                        .during(
                                state -> state > 0,
                                Rules.<Long>empty().rule("later", On::beats, (world, beat) -> world)),
                "");

        close(rig.playing().thenAwait(ofMillis(2500)).then(rig.keys("F3")).then(rig::frame));

        assertThat(rig.state().display().view().get().rules())
                .map(row -> row.name() + " "
                        + row.stamps().map(nanos -> nanos / 1_000_000).mkString(",") + " " + row.completed() + " "
                        + (row.waiting() > 0))
                .containsExactly("once 545 true false", "slow 2181 false true");
        assertThat(rig.ending.failure()).isEmpty();
    }

    @Test
    void aRewindBringsBackChanceTempoAndOperatorsAndTheRecordingFollowsTheNewBranch() throws IOException {
        Path file = folder.resolve("a.replay");
        rig = rig(Rig.TOY, " --bot --record " + file);

        close(rewind(rig.playing().thenAwait(ofSeconds(17)), PLAYING).thenAwait(ofMillis(500)));
        Recording recording = rig.finish().recording();

        List<World<?>> shown =
                List.ofAll(rig.states).flatMap(state -> state.display().world());
        assertThat(recording.end()).isBetween(ofMillis(16_936), ofMillis(16_938)); // Bar 8 is at 16,436 ms.
        assertThat(rig.world().hash())
                .isEqualTo(shown.find(world -> world.time().equals(rig.world().time()))
                        .get()
                        .hash());
        assertThat(ReplayReader.read(file)).isEqualTo(recording);
        Replay.read(file).verify(Rig.TOY);
    }

    @ParameterizedTest
    @CsvSource({"5000, 4363", "4500, 2181", "300, 0"})
    void aRewindGoesToTheBarLineOrJustAfterOneToTheOneBeforeAndStaysPaused(int from, int to) {
        close(rewind(rig.playing().thenAwait(ofMillis(from)).then(rig.keys("P")).expectNext(IN_MENU), IN_MENU)
                .thenAwait(ofSeconds(3)));

        assertThat(rig.ending.pass().past().time().toMillis()).isEqualTo(to);
    }

    @Test
    void aRewindForgetsWhatWasPlayedAfterItsLineAndGivesTheNewestProfileThere() {
        rig.newestProfile = Option.some(Input.message("stored", "old"));

        close(rewind(
                        rig.playing()
                                .thenAwait(ofSeconds(1))
                                .then(rig.keys("Space"))
                                .thenAwait(ofSeconds(2))
                                .then(rig.keys("Space"))
                                .then(() -> rig.newestProfile = Option.some(Input.message("stored", "new")))
                                .then(rig.stored::clear),
                        PLAYING)
                .thenAwait(ofMillis(100)));

        assertThat(rig.played()).containsExactly("old 0", "+fire 1000", "-fire 1000", "new 2181");
        assertThat(rig.stored).isNotEmpty().allMatch(world -> world.time().toMillis() >= 2181);
    }

    @Test
    void restartBeginsAgainWithNoPastAndTheNewestProfile() {
        close(rig.playing()
                .then(rig.keys("Space"))
                .thenAwait(ofSeconds(3))
                .then(() -> rig.newestProfile = Option.some(Input.message("stored", "new")))
                .then(rig.keys("Escape Down Enter"))
                .expectNext(IN_MENU, RESTARTING)
                .thenAwait(ofMillis(1))
                .expectNext(CATCHING_UP, PLAYING));

        assertThat(rig.played()).containsExactly("new 0");
    }

    @Test
    void closingInTheMidstOfARewindKeepsTheRunAsItStood() {
        close(rig.playing().thenAwait(ofSeconds(3)).then(rig.keys("Backspace")).expectNext(REWINDING));

        assertThat(rig.finish().recording().end()).isBetween(ofSeconds(3), ofMillis(3001));
    }

    @Test
    void aShutdownEndsEvenAPausedRun() {
        rig.playing()
                .then(rig.keys("P"))
                .expectNext(IN_MENU)
                .then(() -> rig.shutdown.tryEmitValue(new Thread(() -> {})))
                .thenAwait(ofMillis(1))
                .verifyComplete();

        assertThat(rig.finish().failure()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1092, 2181", "1200, 2290", "1500, 2045"})
    void theCountInClicksInStepWithTheGamesNextBeat(int pausedAt, int resumesAfter) {
        rig = new Rig(
                new Edition<>(Rig.TOY, Score.in("c:major")),
                extras -> extras.countInBeats = 4,
                "--latency 0 --bpm 110");

        close(rig.playing()
                .thenAwait(ofMillis(pausedAt))
                .then(rig.keys("P P"))
                .expectNext(IN_MENU, COUNTING_IN)
                .expectNoEvent(ofMillis(resumesAfter))
                .thenAwait(ofMillis(12))
                .expectNext(PLAYING));

        assertThat(rig.notes).map(note -> note.time().toMillis()).containsExactly(0L, 545L, 1090L, 1636L);
    }

    @Test
    void pausingAgainCallsTheCountInOff() {
        rig = new Rig(new Edition<>(Rig.TOY, Rig.SCORE), extras -> extras.countInBeats = 4, "--latency 0");

        close(rig.playing()
                .then(rig.keys("P P"))
                .expectNext(IN_MENU, COUNTING_IN)
                .thenAwait(ofSeconds(1))
                .then(rig.keys("P"))
                .expectNext(IN_MENU)
                .expectNoEvent(ofSeconds(5)));
    }

    @Test
    void whileAGameTakesANameKeysAreTextAndNeitherControlsNorTools() {
        rig = rig(
                Rig.TOY.rule(
                        "name", on -> on.pressed(Control.FIRE), (world, press) -> Request.START_TYPING.from(world)),
                "");

        close(rig.playing()
                .then(rig.doing(Rig.down("J")))
                .thenAwait(ofMillis(20))
                .then(rig.doing(new Gesture.KeyDown("J", List.of("J"), List.empty(), true), new Gesture.Typed('j')))
                .then(rig.doing(
                        Rig.down("P"),
                        new Gesture.Typed('p'),
                        Rig.down("Backspace"),
                        Rig.down("A"),
                        new Gesture.Typed('a')))
                .thenAwait(ofMillis(20)));

        assertThat(rig.played()).containsExactly("+fire 0", "-fire 8", "p 20", "a 20");
    }

    @Test
    void aDrawingThatFailsEndsTheRunWithACommandThatDrawsItAgain() {
        rig = rig(Rig.TOY.hud(world -> Picture.circle(-1)), "");

        rig.playing().then(rig::frame).expectNext(ENDING).thenAwait(ofMillis(1)).verifyComplete();

        assertThat(rig.finish().failure().get().arguments()).contains("--png");
    }

    @ParameterizedTest
    @CsvSource({"120, 0", "133, 200"})
    void oneScriptGivesTheSameLogInVirtualTimeAtFullSpeedAndByTheSystemsClock(int bpm, int latency) throws IOException {
        Inputs script =
                Inputs.script().tap(Control.FIRE, ofMillis(500)).hold(Control.FIRE, ofMillis(1040), ofMillis(1300));
        Path file = folder.resolve("a.jsonl");
        Options options = Options.parse(
                        "toy",
                        List.empty(),
                        "--bars=1",
                        "--seed=1",
                        "--mute",
                        "--bpm=" + bpm,
                        "--latency=" + latency,
                        "--log=" + file)
                .get();
        Launch<?> launch = new Setup(options, new Extras().with(it -> it.inputs = script))
                .launch(new Edition<>(Rig.TOY, Rig.SCORE));
        ArrayList<String> logs = new ArrayList<>();

        for (Sound pace : List.of(rig, new FullSpeed(), Sound.MUTED)) {
            Drivers drivers = new Drivers(
                    Option.none(),
                    pace,
                    Option.none(),
                    PlayerFiles.NONE,
                    new Exports(null, new Progress()),
                    Mono.never(),
                    Runnable::run);
            StepVerifier.create(new Session(launch, drivers, new Inbox()).play())
                    .then(() -> rig.time.advanceTimeBy(ofSeconds(3)))
                    .consumeNextWith(ending -> ((RecordedPass<?>) ending.pass()).finish(ending.failure()))
                    .verifyComplete();
            logs.add(Files.readString(file));
        }

        assertThat(logs.get(0))
                .contains("\"t\":1.04,\"type\":\"press\"", "\"blip\"")
                .isEqualTo(logs.get(1))
                .isEqualTo(logs.get(2));
    }
}

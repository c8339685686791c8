package dev.downbeat.world;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.PAUSE;
import static dev.downbeat.world.input.Control.RIGHT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Input;
import dev.downbeat.world.internal.snapshot.Prompts;
import dev.downbeat.world.replay.Replay;
import dev.downbeat.world.replay.internal.Recorder;
import dev.downbeat.world.replay.internal.ReplayWriter;
import dev.downbeat.world.replay.internal.RunSettings;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reactor.core.publisher.Sinks;
import reactor.test.StepVerifier;

/** Several players, messages and prompts. */
class PlayersTest {
    private static final Game<String> GAME = Game.of("")
            .controls(LEFT, RIGHT, FIRE, LEFT.forPlayer(2), RIGHT.forPlayer(2))
            .rule("type", On::typed, (world, key) -> world.state(text -> text + key))
            .rule("fire", on -> on.pressed(FIRE), (world, press) -> world.state(text -> text + "!"));

    private static World<String> after(Input... inputs) {
        BeatClock clock = BeatClock.manual(GAME.tempo());
        AtomicReference<World<String>> last = new AtomicReference<>();
        GAME.worlds(clock, Inputs.script(List.of(inputs))).subscribe(last::set);
        clock.step(ofSeconds(1));
        return last.get();
    }

    @Test
    void eachPlayerHasAStickThatTheirOwnControlsFollow() {
        InputState input =
                after(Input.stick(2, Vec.of(0.5, 0)), Input.press(LEFT)).input();

        assertThat(input.axis(LEFT.forPlayer(2), RIGHT.forPlayer(2))).isEqualTo(0.5);
        assertThat(List.of(input.stick(), input.stick(2), input.stick(3)))
                .containsExactly(Vec.of(-1, 0), Vec.of(0.5, 0), Vec.ZERO);
        assertThat(after(Input.press(RIGHT.forPlayer(2))).input().stick(2)).isEqualTo(Vec.of(1, 0));
    }

    @Test
    void aMessageIsHeardEachTimeAndPressesNoControlOfItsName() {
        World<String> world = after(Input.typed("a"), Input.typed("a"), Input.message("fire", "no"));

        assertThat(world.state()).isEqualTo("aa");
        assertThat(world.input().down(FIRE)).isFalse();
    }

    @Test
    void messagesAndSticksComeBackFromAReplay(@TempDir Path folder) throws IOException {
        Seq<Input> inputs = List.of(
                Input.message("song list", " it's 100%0041 \n\r\u2028\uFEFF\uD83C é $1\\ "),
                Input.typed(""),
                Input.stick(4, Vec.of(-0.25, 1)),
                Input.press(FIRE.forPlayer(3)));
        Recorder recorder = new Recorder(RunSettings.of(GAME, 1));
        inputs.forEach(recorder::take);
        Path file = Files.writeString(folder.resolve("a.replay"), ReplayWriter.whole(recorder.ended(ofSeconds(1))));

        assertThat(Replay.read(file).inputs()).isEqualTo(inputs);
        assertThat(Replay.read(file).inputs().map(Input::player)).containsExactly(1, 1, 4, 3);
    }

    @Test
    void anInputThatCameLateIsStampedWithTheTimeItHappened() {
        Sinks.Many<Input> pad = Sinks.many().multicast().directBestEffort();
        Game<Duration> timed = Game.of(Duration.ZERO)
                .rule("fire", on -> on.pressed(FIRE), (world, press) -> world.state(old -> press.time()));

        StepVerifier.withVirtualTime(() -> BeatClock.run(
                                timed.tempo(), clock -> timed.worlds(clock, Inputs.from(pad.asFlux())))
                        .map(world -> world.state().toMillis())
                        .filter(millis -> millis > 0)
                        .next())
                .thenAwait(ofMillis(1007))
                .then(() -> pad.tryEmitNext(Input.press(FIRE).at(ofMillis(-4))))
                .thenAwait(ofMillis(100))
                .expectNext(1003L)
                .verifyComplete();
    }

    @Test
    void promptsNameKeysSideBySide() {
        InputState input = after().input();

        assertThat(input.prompts(LEFT, RIGHT)).containsExactly("← →", "A D");
        assertThat(input.prompt(PAUSE)).isEqualTo("ESC");
        assertThat(new Prompts(GAME.controls(), true).ways(List.of(LEFT, RIGHT)))
                .containsExactly("← →", "STICK ← →");
    }

    @Test
    void askingForPauseGivesAdviceThatWorks() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> after().input().down(PAUSE))
                .withMessageContaining("a control of your own")
                .withMessageNotContaining("list it");
    }
}

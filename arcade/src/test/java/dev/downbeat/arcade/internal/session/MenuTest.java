package dev.downbeat.arcade.internal.session;

import static dev.downbeat.arcade.internal.state.Mode.ENDING;
import static dev.downbeat.arcade.internal.state.Mode.IN_MENU;
import static dev.downbeat.arcade.internal.state.Mode.PLAYING;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.controls.PadEvent;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.state.Choices;
import dev.downbeat.arcade.internal.state.Mode;
import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.arcade.shell.Request;
import dev.downbeat.world.Game;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.input.PadButton;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import reactor.test.StepVerifier;

@Timeout(60)
class MenuTest {
    private Rig rig = rig(extras -> {}, "");

    private static Rig rig(Consumer<Extras> extras, String line) {
        return new Rig(new Edition<>(Rig.TOY.size(1280, 720), Rig.SCORE), extras, "--latency 0" + line);
    }

    private StepVerifier.Step<Mode> inMenu() {
        return rig.playing().then(rig.keys("Escape")).expectNext(IN_MENU);
    }

    private void close(StepVerifier.Step<Mode> steps) {
        steps.then(rig.doing(Gesture.Left.FOR_GOOD))
                .expectNext(ENDING)
                .thenAwait(ofMillis(1))
                .verifyComplete();
    }

    private Runnable click(double x, double y, boolean focusing) {
        Vec place = Vec.of(x, y);
        return rig.doing(
                new Gesture.Moved(place, place), new Gesture.Clicked(Gesture.MouseButton.LEFT, place, focusing));
    }

    @Test
    void quitIsInSightBelowAGamesOwnRestartAndOneMoreItem() {
        rig = rig(extras -> extras.offers = LinkedHashMap.of(Extras.RESTART, "AGAIN", "leave", "LEAVE"), "");

        inMenu().then(click(640, 622, false))
                .expectNext(ENDING)
                .thenAwait(ofMillis(1))
                .expectComplete()
                .verify(ofSeconds(10));
    }

    @Test
    void aVolumeIsDraggedUnlessTheClickMissesOrOnlyBringsTheFocus() {
        Runnable letGo = rig.doing(new Gesture.LetGo(Gesture.MouseButton.LEFT));
        close(inMenu().then(click(700, 300, false))
                .then(() -> assertThat(rig.musicVolume).isEqualTo(0.5))
                .then(rig.doing(new Gesture.Moved(Vec.of(645, 400), Vec.of(645, 400))))
                .then(letGo)
                .then(click(400, 300, false))
                .then(letGo)
                .then(click(800, 300, true)));

        assertThat(rig.musicVolume).isEqualTo(0.25);
    }

    @Test
    void aTitleOpensTheSettingsAndGoesOnWhenTheyAreLeftThoughNotInABotsRun() {
        Game<Long> titled =
                Rig.TOY.rule("title", on -> on.at("0:1"), (world, time) -> Request.SHOW_SETTINGS.from(world));
        rig = new Rig(new Edition<>(titled, Rig.SCORE), extras -> extras.countInBeats = 4, "--latency 0");
        close(rig.playing()
                .thenAwait(ofSeconds(1))
                .expectNext(IN_MENU)
                .then(rig.keys("Left Up Enter"))
                .expectNext(PLAYING));
        assertThat(rig.musicVolume).isEqualTo(0.9);

        rig = new Rig(new Edition<>(titled, Rig.SCORE), extras -> {}, "--latency 0 --bot");
        close(rig.playing().thenAwait(ofSeconds(1)));
    }

    @Test
    void aGamesOwnItemsAndItsOwnRestartComeToItAsMessagesInTheSameRun() {
        Game<Long> game = Rig.TOY
                .rule("again", on -> on.messages("restart"), (world, text) -> world.state(n -> n + 10))
                .rule("leave", on -> on.messages("leave"), (world, text) -> world.state(n -> n * 3));
        rig = new Rig(
                new Edition<>(game, Rig.SCORE),
                extras -> extras.offers = LinkedHashMap.of("leave", "LEAVE", "restart", "AGAIN"),
                "--latency 0");

        close(inMenu().then(rig.keys("Down Enter Escape Down Down Enter"))
                .expectNext(PLAYING, IN_MENU, PLAYING)
                .thenAwait(ofMillis(20)));

        assertThat(rig.world().state()).isEqualTo(30L);
    }

    @Test
    void whatThePlayerChangesIsRememberedAndWhatTheCommandLineSaidIsNot() {
        rig = rig(extras -> {}, " --music-volume 0.2 --key left=Q");

        close(inMenu().then(rig.keys("Down Down Down Left Down Down Down Enter F11")));

        assertThat(rig.musicVolume).isEqualTo(0.2);
        assertThat(rig.fullScreen).isTrue();
        assertThat(rig.remembered)
                .isEqualTo(new Choices(1, 0.9, true, true, LinkedHashMap.empty(), LinkedHashMap.empty()));
    }

    @Test
    void aControlIsReboundToTheNextKeyOrButtonAndEscapeCallsThatOff() {
        close(inMenu().then(rig.keys("Down Down Down Down Enter Enter Escape Enter Z Enter"))
                .then(rig.doing(new PadEvent.Pressed(1, PadButton.RB, true, Duration.ZERO)))
                .then(rig.keys("Escape Escape"))
                .expectNext(PLAYING)
                .then(rig.keys("Left Z"))
                .thenAwait(ofMillis(10)));

        assertThat(rig.played()).containsExactly("+left 0", "-left 0");
        assertThat(rig.remembered.keys()).isEqualTo(LinkedHashMap.of("left", List.of("Z")));
        assertThat(rig.remembered.buttons().get("left")).contains(List.of(PadButton.RB));
    }

    @Test
    void theWheelMovesThroughAMenuAndAControlCanBePutOnAMouseButton() {
        Runnable notch = button(Gesture.MouseButton.WHEEL_DOWN);
        close(inMenu().then(notch)
                .then(notch)
                .then(notch)
                .then(notch)
                .then(rig.keys("Enter Enter"))
                .then(button(Gesture.MouseButton.BACK))
                .then(rig.keys("Escape Escape"))
                .expectNext(PLAYING)
                .then(button(Gesture.MouseButton.BACK))
                .thenAwait(ofMillis(10)));

        assertThat(rig.played()).containsExactly("+left 0", "-left 0");
        assertThat(rig.remembered.keys()).isEqualTo(LinkedHashMap.of("left", List.of("Mouse_Back")));
    }

    @Test
    void aGamesOwnCursorHidesTheSystemsExceptInTheMenuWhereThePointerIsStillFollowed() {
        rig = new Rig(new Edition<>(Rig.TOY.cursor(world -> Picture.dot()), Rig.SCORE), extras -> {}, "--latency 0");
        ArrayList<Boolean> shown = new ArrayList<>();
        Runnable look = () -> shown.add(rig.frame() != null && rig.cursorShown);

        close(rig.playing()
                .then(look)
                .then(rig.keys("Escape"))
                .expectNext(IN_MENU)
                .then(look)
                .then(rig.doing(new Gesture.Moved(Vec.of(5, 6), Vec.of(5, 6))))
                .then(rig.keys("Escape"))
                .expectNext(PLAYING)
                .thenAwait(ofMillis(20))
                .then(look));

        assertThat(shown).containsExactly(false, true, false);
        assertThat(rig.world().pointer()).isEqualTo(Vec.of(5, 6));
    }

    @Test
    void aStillMouseIsKnownOnTheFirstLineAndSelectsNothing() {
        Game<Long> game = Rig.TOY.rule(
                "look",
                on -> on.at("0:0"),
                (world, time) -> world.state(n -> (long) world.pointer().x()));
        rig = new Rig(new Edition<>(game.size(1280, 720), Rig.SCORE), extras -> {}, "--latency 0");
        Runnable resting = rig.doing(new Gesture.Moved(Vec.of(640, 600), Vec.of(640, 600)));
        resting.run();

        close(inMenu().then(resting).then(rig.keys("Enter")).expectNext(PLAYING));

        assertThat(rig.world().state()).isEqualTo(640L);
    }

    private Runnable button(Gesture.MouseButton button) {
        return rig.doing(new Gesture.Clicked(button, Vec.ZERO, false), new Gesture.LetGo(button));
    }

    @Test
    void storedKeysAreUsedAndOneThatThisReleaseLacksIsLeftOut() {
        rig.remembered =
                new Choices(1, 1, false, false, LinkedHashMap.of("fire", List.of("Hyper", "P")), LinkedHashMap.empty());

        close(rig.playing().then(rig.keys("Space P")).thenAwait(ofMillis(10)));

        assertThat(rig.played()).containsExactly("+fire 0", "-fire 0");
    }

    /** Three more than count, and then a rest. */
    private StepVerifier.Step<Mode> tappedLate() {
        StepVerifier.Step<Mode> steps =
                inMenu().then(rig.keys("Up Up Up Up Enter")).thenAwait(ofMillis(90));
        for (int tap = 0; tap < 19; tap++) {
            steps = steps.then(rig.keys("Space")).thenAwait(ofMillis(800));
        }
        return steps.thenAwait(ofSeconds(1));
    }

    @Test
    void aMeasuredLatencyIsNotStoredUnlessThePlayerSavesIt() {
        close(tappedLate().then(rig.keys("Space Escape Escape")).expectNext(PLAYING));

        assertThat(rig.measured).isNull();
        assertThat(rig.played()).isEmpty();
    }

    @Test
    void aLatencyIsAdjustedAndSavedAndTheNextRunHasIt() {
        close(tappedLate()
                .then(rig.keys("Right Right Left Down Enter"))
                .expectNext(Mode.RESTARTING)
                .thenAwait(ofMillis(200))
                .expectNext(Mode.CATCHING_UP, PLAYING));

        assertThat(rig.measured.latency()).isEqualTo(ofMillis(95));
        assertThat(rig.world().latency()).isEqualTo(ofMillis(95));
    }

    @Test
    void theLatencyInUseCanBeAdjustedByEyeWithNoTaps() {
        rig = new Rig(new Edition<>(Rig.TOY, Rig.SCORE), extras -> {}, "--latency=-55");

        close(inMenu().then(rig.keys("Up Up Up Up Enter Left Left Left Down Down Enter")));

        assertThat(rig.measured.latency()).isEqualTo(ofMillis(-60));
    }

    @Test
    void aNoticeIsShownForEightSeconds() {
        rig = rig(extras -> {}, " --mute");
        ArrayList<Picture> frames = new ArrayList<>();
        Runnable look = () -> frames.add(rig.frame());

        close(inMenu().then(rig.keys("Up Up Up Up"))
                .then(look)
                .then(rig.keys("Enter"))
                .thenAwait(ofSeconds(7))
                .then(look)
                .thenAwait(ofSeconds(2))
                .then(look));

        assertThat(frames.get(0)).isNotEqualTo(frames.get(1)).isEqualTo(frames.get(2));
    }

    @Test
    void aGamesOwnMenuActsThroughItsShellAndIsNamedIfItThrows() {
        rig = rig(
                extras -> extras.menu = Option.some(shell -> new PauseMenu() {
                    @Override
                    public Picture picture(Vec size) {
                        return Picture.dot();
                    }

                    @Override
                    public void press(Control control) {
                        if (control.equals(Control.UP)) {
                            throw new IllegalStateException("jammed");
                        }
                        shell.musicVolume(0.5);
                        shell.musicVolume(shell.musicVolume() / 2);
                        shell.resume();
                    }
                }),
                "");

        inMenu().then(rig::frame)
                .then(() -> assertThat(rig.state().page().get().picture(rig.state(), Vec.of(1, 1)))
                        .isEqualTo(Picture.dot()))
                .then(rig.keys("Down Escape Up"))
                .expectNext(PLAYING, IN_MENU, ENDING)
                .thenAwait(ofMillis(1))
                .verifyComplete();

        assertThat(rig.musicVolume).isEqualTo(0.25);
        assertThat(rig.finish().failure().get().thrown()).hasMessage("the menu failed at 0:0: jammed");
    }
}

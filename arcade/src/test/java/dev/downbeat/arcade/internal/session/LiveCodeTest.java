package dev.downbeat.arcade.internal.session;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.arcade.internal.controls.Gesture;
import dev.downbeat.arcade.internal.drivers.Edit;
import dev.downbeat.arcade.internal.launch.Edition;
import dev.downbeat.arcade.internal.state.Mode;
import dev.downbeat.clock.Hit;
import dev.downbeat.music.Bus;
import dev.downbeat.music.Layer;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.music.Voice;
import dev.downbeat.music.audio.Audio;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveCodeTest {
    private static final Score<Integer> CLICKS = Score.<Integer>in("c:major").layer("clicks", "x*4");

    private static Game<Integer> scoring(int points) {
        return Game.of(0).rule("score", on -> on.pressed(FIRE), (world, press) -> world.state(n -> n + points));
    }

    private static Edition<Integer> clicking(Game<Integer> game) {
        return new Edition<>(game, CLICKS);
    }

    private static Edited toyPlayed(Score<Long> score, boolean withEdits) {
        Edited played = new Edited(new Edition<>(Rig.TOY, score));
        for (int millis = 70; millis < 16_000; millis += 130) {
            played.until(millis).tap("Space");
            if (withEdits && millis % 11 == 0) {
                played.save(new Edition<>(Rig.TOY.hud(world -> Picture.dot()), score));
            }
        }
        return played;
    }

    @Test
    void aSoundThatIsCarriedGoesOnThroughAnEditAndIsNotDoubled() {
        Hit<Void> hum = Hit.named("hum");
        Kind<Void> bee = Kind.named("bee").sound(hum);
        Game<Integer> game = Game.of(0).start(world -> world.spawn(bee.at(world.centre())));
        Score<Integer> score = Score.<Integer>in("c:major")
                .sound(hum, () -> Note.of("pure", Voice.sine()).pitch(69));
        Edited played = new Edited(new Edition<>(game, score))
                .until(1000)
                .save(new Edition<>(game.edition(2), score))
                .until(6000);
        List<Float> peaks = List.of(24_000, 240_000)
                .map(from ->
                        List.range(from, from + 4800).map(played::sample).max().get());

        assertThat(played.seen(state -> state.code().playing())).hasSize(2);
        assertThat(peaks.last()).isPositive().isCloseTo(peaks.head(), within(1e-3f));
    }

    @Test
    void anEditToTheDrawingChangesNeitherTheWorldNorTheSound() {
        float[] wave = new float[96_000];
        List.range(0, wave.length)
                .forEach(i -> wave[i] = (float) (0.1 * StrictMath.sin(2 * Math.PI * 220 * i / 48_000)));
        Score<Long> score = Rig.SCORE
                .layer("pad", Layer.of("0/2").gain(0.2).bus("hall"))
                .bus("hall", Bus.plain().reverb(0.4, ofSeconds(2)))
                .layer("stem", Layer.stem(Audio.of(wave, wave), 120).gain(0.5));
        Edited plain = toyPlayed(score, false);
        Edited edited = toyPlayed(score, true);

        assertThat(edited.worlds().map(World::hash).distinct())
                .isEqualTo(plain.worlds().map(World::hash).distinct());
        assertThat(edited.seen(state -> state.code().playing()).size()).isGreaterThan(5);
        assertThat(List.ofAll(edited.rig.notes).filter(note -> !note.isStem()).map(note -> note.voice() + note.time()))
                .containsExactlyInAnyOrderElementsOf(List.ofAll(plain.rig.notes)
                        .filter(note -> !note.isStem())
                        .map(note -> note.voice() + note.time()));
        assertThat(edited.lateNotes()).isZero();
        // Up to the toy's change of tempo, where a stem that is joined afresh is stretched in other grains.
        assertThat(IntStream.range(0, 12 * 48_000)
                        .filter(frame -> Math.abs(edited.sample(frame) - plain.sample(frame)) > 0.002)
                        .map(frame -> frame / 48)
                        .distinct())
                .as("milliseconds that differ")
                .isEmpty();
    }

    @Test
    void anEditToARuleChangesThePastOnTheNextBarLineAndCanBeTakenBack() {
        Edited played = new Edited(clicking(scoring(1)))
                .until(300)
                .tap("Space")
                .until(900)
                .save(clicking(scoring(10)));

        assertThat(played.until(1950).tap("Space").until(1990).world().state()).isEqualTo(2);
        assertThat(played.until(2010).world().state()).isEqualTo(20);
        played.tap("F6");
        assertThat(played.until(4010).world().state()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"240, 250", "50, 1200"})
    void afterAnEditToTheTempoItGoesOnFromTheSameBar(int bpm, int beat) {
        Edited played = new Edited(clicking(scoring(1)))
                .until(3000)
                .tap("Space")
                .until(3100)
                .save(clicking(scoring(1).bpm(bpm)))
                .until(4000 + 2 * beat + 100);

        assertThat(played.onsets().drop(7)).containsExactly(3500, 4000, 4000 + beat, 4000 + 2 * beat);
        assertThat((int) played.world().bar()).isEqualTo(2);
        assertThat(played.world().state()).isEqualTo(1);
        played.rig.doing(Gesture.Left.FOR_GOOD).run();
        assertThat(played.until(7000)
                        .rig
                        .ending
                        .pass()
                        .past()
                        .inputs()
                        .last()
                        .time()
                        .toMillis())
                .isCloseTo(6L * beat, within(12L));
    }

    @Test
    void anEditMayChangeTheStatesTypeAndDropAControl() {
        Game<String> other = Game.of("")
                .controls(LEFT)
                .rule("left", on -> on.pressed(LEFT), (world, press) -> world.state(text -> text + "<"));
        Edited played = new Edited(clicking(scoring(1)))
                .until(300)
                .tap("Space")
                .tap("Left")
                .until(400)
                .save(new Edition<>(other, Score.in("c:major")));

        assertThat(played.until(2100)
                        .tap("Space")
                        .tap("Left")
                        .until(2200)
                        .world()
                        .state())
                .isEqualTo("<<");
    }

    @Test
    void newCodeThatThrowsIsNamedAndTheOldPlaysOn() {
        Edited played = new Edited(clicking(scoring(1))).until(300).tap("Space").until(400);

        played.save(clicking(scoring(1).rule("bad", on -> on.pressed(FIRE), (world, press) -> world.timeScale(-1))))
                .until(2100);
        assertThat(played.pinned()).contains("rule \"bad\" failed at 0:0", "The old code plays on");
        played.save(clicking(scoring(1).hud(world -> Picture.circle(-1)))).until(4100);
        assertThat(played.pinned()).contains("the HUD failed");

        assertThat(played.onsets()).isEqualTo(List.rangeClosedBy(0, 4000, 500));
    }

    @Test
    void aGameThatThrowsInPlayWaitsThereForTheNextSave() {
        Edited played = new Edited(
                clicking(scoring(1).rule("bad", on -> on.pressed(FIRE), (world, press) -> world.timeScale(-1))));
        played.until(1200).tap("Space").until(5000).tap("Space").until(6000);
        assertThat(played.pinned()).endsWith("Waiting for the next save.");

        played.save(clicking(scoring(7))).until(6600);

        assertThat(played.pinned()).isEmpty();
        assertThat(played.world().state()).isEqualTo(7);
        assertThat(played.world().time()).isBetween(ofMillis(1500), ofMillis(1700));
        assertThat(played.onsets()).hasSize(4);
    }

    @Test
    void theLoopRepeatsItsBarsAndInputTakesEditsAndYieldsToAnyControl() {
        Kind<Void> ball = Kind.named("ball");
        IntFunction<Edition<Integer>> rolling = speed ->
                clicking(scoring(speed).start(world -> world.spawn(ball.at(9, 9).moving(speed, 0))));
        Edited played = new Edited(rolling.apply(1))
                .until(1000)
                .tap("Space")
                .until(5000)
                .tap("Space")
                .until(9000);
        played.tap("F5");

        assertThat(played.until(10_500).world().bar()).isCloseTo(1.25, within(0.01));
        assertThat(played.world().state()).isEqualTo(1);
        assertThat(played.until(13_500).world().state()).isEqualTo(2);
        assertThat(played.save(rolling.apply(10)).until(14_100).world().state()).isEqualTo(20);
        assertThat(played.until(18_500).world().state()).isEqualTo(10);
        assertThat(played.seen(state -> state.display().trails())).hasSize(3).doesNotHaveDuplicates();
        assertThat(played.said()).contains("Ready in 0.25 s. F5 loops, F6 takes it back.");

        assertThat(played.tap("Left").until(27_000).world().bar()).isCloseTo(5.5, within(0.01));
        assertThat(played.world().state())
                .as("the recorded shot is no longer played")
                .isEqualTo(10);
        assertThat(played.seen(state -> state.display().trails())).endsWith(Picture.empty());
        assertThat(played.onsets()).isEqualTo(List.rangeBy(0, 27_000, 500));
    }

    @Test
    void aRewindKeepsTheNewestCode() {
        Edited played = new Edited(clicking(scoring(1)))
                .until(300)
                .tap("Space")
                .save(clicking(scoring(10)))
                .until(2700)
                .tap("Space")
                .until(3000);

        played.tap("Backspace").until(3010);

        assertThat(played.world().state()).isEqualTo(10);
        assertThat(played.world().time()).isBetween(ofMillis(1990), ofMillis(2010));
    }

    @Test
    void theLineThatSaysASaveIsReadySoonUncoversTheGame() {
        Edited played = new Edited(clicking(scoring(1))).until(1000);
        played.rig.frame();
        played.save(clicking(scoring(10))).until(2000).rig.frame();
        assertThat(played.rig.state().display().notices().passing()).hasSize(1);

        played.until(3500).rig.frame();
        assertThat(played.rig.state().display().notices().passing()).isEmpty();
    }

    @Test
    void aSaveDuringAPauseIsTakenUpAfterItAndOneThatDoesNotCompileIsOnlyShown() {
        Rig rig = new Rig(clicking(scoring(1)), extras -> {}, "--watch --mute --bpm 110");
        Edit broken = new Edit(
                Option.some(Try.failure(new IllegalArgumentException("Lamp.java:3: oops"))), () -> Duration.ZERO);

        rig.playing()
                .then(rig.keys("Space"))
                .then(rig.doing(Gesture.Left.FOR_ANOTHER_WINDOW))
                .then(() -> rig.edits.tryEmitNext(new Edit(Option.none(), () -> Duration.ZERO)))
                .then(() -> assertThat(rig.state().work()).contains("COMPILING"))
                .then(() -> rig.edits.tryEmitNext(broken))
                .then(() -> assertThat(rig.state().work()).isEmpty())
                .expectNoEvent(ofSeconds(1))
                .then(() -> assertThat(rig.state().display().notices().pinned()).endsWith("Lamp.java:3: oops"))
                .then(rig.keys("P"))
                .expectNext(Mode.IN_MENU)
                .then(() -> rig.edits.tryEmitNext(
                        new Edit(Option.some(Try.success(clicking(scoring(10)))), () -> Duration.ZERO)))
                .expectNoEvent(ofSeconds(9))
                .then(() -> assertThat(rig.state().work()).contains("CATCHING UP"))
                .then(rig.keys("P"))
                .expectNext(Mode.PLAYING)
                .thenAwait(ofMillis(1170))
                .then(() -> assertThat(rig.world().state()).isEqualTo(1))
                .thenAwait(ofMillis(30))
                .then(() -> assertThat(rig.world().state()).isEqualTo(10))
                .thenCancel()
                .verify();
    }
}

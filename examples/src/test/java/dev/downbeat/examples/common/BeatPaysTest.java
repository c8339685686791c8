package dev.downbeat.examples.common;

import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.examples.asteroids.Asteroids;
import dev.downbeat.examples.parsec.Parsec;
import dev.downbeat.music.Note;
import dev.downbeat.music.Score;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import io.vavr.collection.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shooting in Asteroids and Parsec, both at 120 bpm. */
class BeatPaysTest {
    private record Shooter<S>(Game<S> game, Score<S> score, String shot) {
        Played<S> play(Inputs inputs) {
            return Played.of(game.bpm(120), score, inputs, ofSeconds(2));
        }

        int salvosFrom(Integer... presses) {
            Inputs taps = List.of(presses)
                    .prepend(10)
                    .foldLeft(Inputs.script(), (script, at) -> script.tap(FIRE, ofMillis(at)));
            return play(taps).layer("salvo").distinctBy(Note::time).size();
        }

        @Override
        public String toString() {
            return shot;
        }
    }

    static Stream<Shooter<?>> shooters() {
        return Stream.of(
                new Shooter<>(Asteroids.GAME, Asteroids.SCORE, "shot"),
                new Shooter<>(Parsec.GAME, Parsec.SCORE, "laser"));
    }

    @ParameterizedTest
    @MethodSource("shooters")
    void onlyADeliberatePressOnTheBeatFiresASalvo(Shooter<?> shooter) {
        assertThat(shooter.salvosFrom(560, 940)).isEqualTo(2);
        assertThat(shooter.salvosFrom(580, 1_250)).isZero();
        assertThat(shooter.salvosFrom(860, 1_000)).isZero();
    }

    @ParameterizedTest
    @MethodSource("shooters")
    void fireThatIsHeldFromTheTitleShootsUntilItIsLetGo(Shooter<?> shooter) {
        assertThat(shooter.play(Inputs.script().hold(FIRE, ofMillis(10), ofMillis(900)))
                        .layer(shooter.shot()))
                .hasSizeGreaterThan(2)
                .allMatch(note -> note.time().toMillis() <= 1_000);
    }
}

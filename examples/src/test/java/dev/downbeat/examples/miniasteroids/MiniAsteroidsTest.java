package dev.downbeat.examples.miniasteroids;

import static dev.downbeat.examples.miniasteroids.MiniAsteroids.GAME;
import static dev.downbeat.examples.miniasteroids.MiniAsteroids.ROCK;
import static dev.downbeat.examples.miniasteroids.MiniAsteroids.SCORE;
import static dev.downbeat.examples.miniasteroids.MiniAsteroids.SHIP;
import static dev.downbeat.world.input.Control.FIRE;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.examples.miniasteroids.MiniAsteroids.Size;
import dev.downbeat.examples.miniasteroids.MiniAsteroids.State;
import dev.downbeat.music.Note;
import dev.downbeat.world.Game;
import dev.downbeat.world.Happening;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.replay.Playtest;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.test.StepVerifier;

class MiniAsteroidsTest {
    private static Flux<Note> notes(Game<State> game, Inputs inputs) {
        return BeatClock.run(game.tempo(), clock -> SCORE.notes(clock, game.worlds(clock, inputs)));
    }

    private static Flux<Duration> times(String voice, Game<State> game, Inputs inputs) {
        return notes(game, inputs).filter(note -> note.voice().equals(voice)).map(Note::time);
    }

    /** The game, with a rock brought to rest this far to the left of the ship at a moment. */
    private static Game<State> withRockAt(double distance, Duration time) {
        return GAME.rule(
                "plant",
                on -> on.after(time),
                (world, now) -> world.clear(ROCK)
                        .spawn(ROCK.with(Size.L))
                        .update(
                                ROCK,
                                rock -> rock.at(world.centre().plus(-distance, 0))
                                        .moving(0, 0)));
    }

    @Test
    void rocksEnterOnTheStepsOfTheWaveEveryFourBars() {
        StepVerifier.withVirtualTime(() -> BeatClock.run(GAME.tempo(), GAME::worlds)
                        .flatMapIterable(World::happenings)
                        .filter(happening -> happening.type() == Happening.Type.SPAWN
                                && happening.name().equals("rock"))
                        .map(happening -> happening.time().toMillis())
                        .take(6))
                .thenAwait(ofSeconds(10))
                .expectNext(0L, 1000L, 1500L, 8000L, 9000L, 9500L)
                .verifyComplete();
    }

    @Test
    void theShotIsHeardOnTheNextSixteenth() {
        StepVerifier.withVirtualTime(() -> times("blip", GAME, Inputs.script().tap(FIRE, ofMillis(1040)))
                        .next())
                .thenAwait(ofSeconds(2))
                .expectNext(ofMillis(1125))
                .verifyComplete();
    }

    @Test
    void theExplosionIsHeardOnTheNextEighth() {
        Game<State> game = withRockAt(200, ofMillis(1600));
        StepVerifier.withVirtualTime(() -> times("boom", game, Inputs.script().tap(FIRE, ofMillis(1600)))
                        .next())
                .thenAwait(ofSeconds(3))
                .expectNext(ofMillis(2000))
                .verifyComplete();
    }

    @Test
    void theHatsJoinOnTheirNextStepWhenARockComesNear() {
        StepVerifier.withVirtualTime(() -> times("hat", withRockAt(290, ofSeconds(2)), Inputs.script())
                        .take(2))
                .thenAwait(ofSeconds(3))
                .expectNext(ofMillis(2250), ofMillis(2750))
                .verifyComplete();
    }

    @Test
    void theChordTurnsMinorOnTheLastLife() {
        Game<State> twoCrashes = GAME.rule(
                "crash twice",
                on -> on.wave("~ x x ~"),
                (world, cue) ->
                        world.clear(ROCK).spawn(ROCK.with(Size.L)).update(ROCK, rock -> rock.at(world.centre())));
        StepVerifier.withVirtualTime(() -> notes(twoCrashes, Inputs.script())
                        .filter(note -> note.layer().equals("chords"))
                        .map(note -> (int) note.pitch() % 12)
                        .take(6))
                .thenAwait(ofSeconds(3))
                .expectNext(0, 4, 7)
                .expectNext(0, 3, 7)
                .verifyComplete();
    }

    @Test
    void survivesPlaytests() {
        Playtest<State> playtest = Playtest.of(GAME)
                .seeds(3)
                .deterministic()
                .invariant(
                        "one ship, with one to three lives",
                        world -> world.count(SHIP) == 1
                                && world.state().lives() >= 1
                                && world.state().lives() <= 3);
        playtest.run();
        playtest.bot()
                .invariant(
                        "the bot keeps a life to spare", world -> world.state().lives() > 1)
                .run();
    }
}

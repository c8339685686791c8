package dev.downbeat.benchmarks;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.ClockSettings;
import dev.downbeat.examples.asteroids.Asteroids;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The first five minutes of Asteroids, with its bot and its score, and no audio rendered. */
@State(Scope.Thread)
public class AsteroidsBenchmark {
    static final Duration LENGTH = Duration.ofMinutes(5);

    private long seed;

    /** A whole game is far more code than the other benchmarks, and takes the compiler this much longer. */
    @Setup
    public void warmUp(Blackhole notes) {
        for (int round = 0; round < 30; round++) {
            play(notes);
        }
    }

    @Benchmark
    public void play(Blackhole notes) {
        BeatClock clock =
                BeatClock.manual(ClockSettings.of(Asteroids.GAME.tempo()).seed(++seed % 4));
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Asteroids.SCORE
                .notes(clock, Asteroids.GAME.worlds(clock, Asteroids.GAME.bot()))
                .subscribe(notes::consume, failure::set);
        clock.step(LENGTH);
        if (failure.get() != null) {
            throw new IllegalStateException("the game failed", failure.get());
        }
    }
}

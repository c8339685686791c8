package dev.downbeat.benchmarks;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One tick among 10,000 entities: a quiet one, or one that kills 1,000 from all over and spawns 1,000. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class ChurnBenchmark {
    private static final int SIZE = 10_000;
    private static final Duration TICK = Duration.ofNanos(8_333_334);
    private static final Kind<Void> ROCK = Kind.named("rock").radius(8).update((rock, step) -> rock.turn(step.dt()));

    @Param({"quiet", "churn"})
    public String subject;

    private BeatClock clock;
    private World<Integer> world;

    @Setup
    public void start() {
        Game<Integer> quiet = Game.of(0).start(first -> first.spawn(Array.tabulate(SIZE, ChurnBenchmark::rock)));
        Game<Integer> game =
                subject.equals("quiet") ? quiet : quiet.rule("churn", on -> on.ticks(), (now, tick) -> churn(now));
        clock = BeatClock.manual(game.tempo());
        game.worlds(clock).subscribe(snapshot -> world = snapshot);
    }

    @Benchmark
    public World<Integer> tick() {
        clock.step(TICK);
        return world;
    }

    private static World<Integer> churn(World<Integer> before) {
        Seq<Entity<Void>> all = before.all(ROCK);
        World<Integer> world = before;
        for (int i = 0; i < SIZE; i += 10) {
            world = world.kill(all.get(i)).spawn(rock(i));
        }
        return world;
    }

    private static Entity<Void> rock(int serial) {
        return ROCK.at(10 + serial % 997, 10 + serial % 907).moving(serial % 31, serial % 37);
    }
}

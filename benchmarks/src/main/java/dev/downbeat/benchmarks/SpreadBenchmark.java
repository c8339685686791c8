package dev.downbeat.benchmarks;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Entity;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.World;
import io.vavr.collection.Array;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One tick of 4,000 bodies that listen for each other and never touch, spread over the world in different ways. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class SpreadBenchmark {
    private static final int SIZE = 4000;
    private static final int ACROSS = 64;
    private static final int CLUSTERS = 10;
    private static final int GIANTS = 10;

    /** Bodies are sifted 64 at a time, so this puts giants at both ends of the first block. */
    private static final int GIANTS_APART = 63;

    private static final double APART = 20;
    private static final double FAR = 1e6;
    private static final Duration TICK = Duration.ofNanos(8_333_334);
    private static final Kind<Void> ROCK = Kind.named("rock").radius(5).edges(Edges.FREE);

    /** In a square; with one far away; with ten far away and huge; of many sizes; in ten far-flung squares; in one long row. */
    @Param({"even", "outlier", "giants", "mixed", "clustered", "row"})
    public String subject;

    private BeatClock clock;
    private World<Integer> world;

    @Setup
    public void start() {
        Game<Integer> game = Game.of(0)
                .start(first -> first.spawn(Array.tabulate(SIZE, this::rock)))
                .rule("count", on -> on.touching(ROCK, ROCK), (now, contact) -> now.state(count -> count + 1));
        clock = BeatClock.manual(game.tempo());
        game.worlds(clock).subscribe(snapshot -> world = snapshot);
    }

    @Benchmark
    public World<Integer> tick() {
        clock.step(TICK);
        return world;
    }

    @TearDown
    public void check() {
        if (world.state() != 0) {
            throw new IllegalStateException("bodies touched in the " + subject + " scene");
        }
    }

    private Entity<Void> rock(int serial) {
        int cluster = serial / (SIZE / CLUSTERS);
        return switch (subject) {
            case "outlier" -> serial == 0 ? ROCK.at(-FAR, -FAR) : inSquare(serial, 0, 0);
            case "giants" ->
                serial % GIANTS_APART == 0 && serial < GIANTS * GIANTS_APART
                        ? ROCK.at(-FAR * (serial + 1), -FAR).radius(FAR / 2)
                        : inSquare(serial, 0, 0);
            case "mixed" -> inSquare(serial, 0, 0).radius(2 + serial * 5 % 7);
            case "clustered" -> inSquare(serial, FAR * cluster, FAR * (cluster * 7 % CLUSTERS));
            case "row" -> ROCK.at(APART * (serial + 1), APART);
            default -> inSquare(serial, 0, 0);
        };
    }

    private static Entity<Void> inSquare(int serial, double left, double top) {
        int row = serial / ACROSS;
        return ROCK.at(left + APART * (serial % ACROSS + 1), top + APART * (row + 1));
    }
}

package dev.downbeat.benchmarks;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.kit.Tiles;
import io.vavr.collection.Array;
import io.vavr.collection.Stream;
import java.time.Duration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Half a second of enemies that find their way to a running hero, slide along walls and push each other. A fifth of the
 * map's tiles are walls, and the enemies start anywhere in the 200 by 200 tiles at its corner.
 */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init")
public class ChaseBenchmark {
    static final int TICKS = 60;

    private static final double TILE = 32;
    private static final Kind<Void> HERO =
            Kind.named("hero").radius(10).slidesOnWalls().mass(9);
    private static final Kind<Void> ENEMY =
            Kind.named("enemy").radius(10).slidesOnWalls().mass(1);

    @Param({"200", "2000"})
    public int size;

    @Param({"200", "600"})
    public int tiles;

    private Game<Integer> game;
    private BeatClock clock;

    @Setup
    public void build() {
        Dice dice = Rng.seeded(1).dice();
        int[][] grid = new int[tiles][tiles];
        for (int cell = 0; cell < tiles * tiles; cell++) {
            grid[cell / tiles][cell % tiles] = dice.between(0.0, 1) < 0.2 ? 1 : 0;
        }
        Walls walls = Walls.of(Tiles.merge(grid, TILE, 1).map(Platform::solid));
        Vec middle = Vec.of(100 * TILE, 100 * TILE);
        Array<Vec> places = Stream.continually(
                        () -> middle.plus(dice.between(-99, 99) * TILE + 16, dice.between(-99, 99) * TILE + 16))
                .filter(place -> !walls.contains(place))
                .take(size + 1)
                .toArray();
        game = Game.of(0)
                .bpm(110)
                .start(world -> world.walls(walls)
                        .spawn(HERO.at(middle))
                        .spawn(places.tail().map(ENEMY::at)))
                .update(
                        HERO,
                        (it, step) -> it.moving(
                                walls.towards(it.place(), places.head(), 10).times(200)))
                .update(
                        ENEMY,
                        (it, step) -> it.moving(walls.towards(
                                        it.place(), step.world().only(HERO).place(), 10)
                                .times(90)));
    }

    /** The game starts afresh every four bars, before the hero arrives and the search has nothing left to do. */
    @Setup(Level.Invocation)
    public void begin() {
        if (clock == null || clock.bar() >= 4) {
            clock = BeatClock.manual(game.tempo());
            game.worlds(clock).subscribe();
            clock.step(Duration.ofMillis(50));
        }
    }

    @Benchmark
    public void play() {
        clock.step(Duration.ofSeconds(TICKS).dividedBy(120));
    }
}

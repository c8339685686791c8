package dev.downbeat.world;

import static dev.downbeat.world.Run.diary;
import static dev.downbeat.world.Run.note;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.clock.Hit;
import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Hitbox;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.List;
import java.util.Locale;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;

class CollisionTest {
    private static final Kind<Void> BULLET = Kind.named("bullet").radius(3).edges(Edges.FREE);
    private static final Kind<Void> WALL =
            Kind.named("wall").hitbox(Hitbox.box(1, 200)).edges(Edges.FREE);
    private static final Kind<Void> ROCK = Kind.named("rock").radius(40);
    private static final Kind<Void> SHIP = Kind.named("ship").radius(12);

    private static Game<List<String>> watching(Kind<Void> first, Kind<Void> second, Entity<?>... entities) {
        return diary().size(1000, 1000)
                .start(world -> world.spawn(List.of(entities)))
                .rule(
                        "hit",
                        on -> on.collisions(first, second),
                        (world, c) -> note(
                                world,
                                String.format(
                                        Locale.ROOT,
                                        "%.3f %.0f,%.0f",
                                        c.first().x(),
                                        c.normal().x() + 0.0,
                                        c.normal().y() + 0.0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 60, 120, 240, 1000})
    void nothingTunnelsAtAnyTickRate(int rate) {
        var game = watching(BULLET, WALL, BULLET.at(0, 0).moving(700, 0), WALL.at(100.5, 0));
        var run =
                new Run<>(game, Inputs.script(), ClockSettings.of(game.tempo()).tickRate(rate));
        assertThat(run.after(1000).state()).containsExactly("97.000 -1,0");
    }

    @Test
    void twoBulletsNeverSplitOneRockTwice() {
        Hit<Void> boom = Hit.on("8n", "boom");
        var game = diary().start(world -> world.spawn(List.of(
                        ROCK.at(500, 500),
                        BULLET.at(452, 500).moving(700, 0),
                        BULLET.at(544, 500).moving(-700, 0))))
                .rule(
                        "break",
                        on -> on.collisions(BULLET, ROCK),
                        (world, c) -> world.kill(c.first()).kill(c.second()).hit(boom))
                .rule("deaths", on -> on.deaths(ROCK), (world, rock) -> note(world, "death"))
                .rule(
                        "other way round",
                        on -> on.collisions(ROCK, BULLET),
                        (world, c) -> note(world, "by " + c.second().id()));
        var run = Run.of(game);
        var world = run.after(100);
        assertThat(world.state()).containsExactly("by 3", "death");
        assertThat(world.only(BULLET).id()).isEqualTo(2);
        assertThat(List.ofAll(run.worlds).flatMap(World::hits)).hasSize(1);
    }

    @Test
    void aLastingContactIsOneCollisionAndManyTouches() {
        var game = watching(SHIP, ROCK, SHIP.at(445, 500).moving(2880, 0), ROCK.at(500, 500))
                .rule("touch", on -> on.touching(SHIP, ROCK), (world, c) -> note(world, "touch"));
        assertThat(Run.of(game).after(100).state())
                .containsExactly("448.000 -1,0", "touch", "touch", "touch", "touch", "touch");
    }

    @Test
    void aWrapOrAJumpSweepsNothing() {
        var wraps = watching(SHIP, ROCK, SHIP.at(980, 500).moving(300, 0), ROCK.at(500, 500));
        var world = Run.of(wraps).after(500);
        assertThat(world.state()).isEmpty();
        assertThat(world.only(SHIP).x()).isCloseTo(130, within(1e-6));
        var jumps = watching(SHIP, ROCK, SHIP.at(400, 500).moving(1200, 0), ROCK.at(500, 500))
                .rule(
                        "jump",
                        on -> on.after(ofMillis(10)),
                        (w, time) -> w.update(w.only(SHIP), ship -> ship.at(555, 500)));
        assertThat(Run.of(jumps).after(100).state()).isEmpty();
    }

    @Test
    void oneThatStraddlesAnEdgeIsHitOnBothSides() {
        var game = watching(SHIP, ROCK, SHIP.at(20, 500), ROCK.at(950, 500).moving(40, 0));
        assertThat(Run.of(game).after(1000).state()).containsExactly("20.000 1,0");
    }

    @Test
    void aHitboxTurnsWithItsEntity() {
        assertThat(Run.of(watching(
                                BULLET,
                                WALL,
                                BULLET.at(0, 0).moving(700, 0),
                                WALL.at(300, 0).facing(Math.PI / 2)))
                        .after(1000)
                        .state())
                .containsExactly("197.000 -1,0");
    }

    @Test
    void polygonsMeetAtEdgesAndWhenNestedButNotInAHollow() {
        Entity<Void> cup = WALL.at(0, 0).hitbox(Hitbox.polygon(0, -50, 100, -50, 100, 50, 0, 50, 80, 0));
        Entity<Void> crate = BULLET.at(0, 0).hitbox(Hitbox.box(10, 10));
        assertThat(Run.of(watching(BULLET, WALL, crate.at(20, 0), cup))
                        .after(50)
                        .state())
                .isEmpty();
        assertThat(Run.of(watching(BULLET, WALL, crate.at(90, 20), cup))
                        .after(50)
                        .state())
                .hasSize(1);
        assertThat(Run.of(watching(BULLET, WALL, crate.at(200, 0).moving(-900, 0), cup))
                        .after(200)
                        .state())
                .containsExactly("105.000 1,0");
        Entity<Void> beam = BULLET.at(50, 0).hitbox(Hitbox.segment(Vec.of(-500, -40), Vec.of(500, -40)));
        assertThat(Run.of(watching(BULLET, WALL, beam, cup)).after(50).state()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void theIndexFindsWhatTryingEveryPairFinds(int seed) {
        Dice dice = Rng.seeded(seed).dice();
        Kind<Void> stone = Kind.named("stone").edges(Edges.FREE);
        Function<Kind<Void>, Entity<Void>> scatter =
                kind -> kind.at(dice.between(-100.0, 900), dice.between(0.0, 300 * seed))
                        .radius(dice.chance(0.02) ? 200 : dice.between(0.0, 15));
        var game = Game.of(List.<String>empty())
                .start(world -> world.spawn(List.fill(60 * seed, () -> scatter.apply(BULLET)))
                        .spawn(List.fill(150, () -> scatter.apply(stone))))
                .rule(
                        "across",
                        on -> Flux.merge(on.collisions(BULLET, stone), on.collisions(stone, stone)),
                        (world, c) ->
                                note(world, c.first().id() + "-" + c.second().id()));
        var world = Run.of(game).after(20);
        var pairs = world.all(BULLET)
                .appendAll(world.all(stone))
                .flatMap(a -> world.all(stone)
                        .filter(b -> a.id() < b.id() && a.distanceTo(b) <= a.radius() + b.radius())
                        .map(b -> a.id() + "-" + b.id()));
        assertThat(pairs.size()).isGreaterThan(50);
        assertThat(world.state()).containsExactlyElementsOf(pairs);
    }

    @Test
    void theMoveThatMakesUpForALateSpawnIsSweptToo() {
        var game = watching(BULLET, WALL, WALL.at(5, 0))
                .bpm(133)
                .rule(
                        "shoot",
                        on -> on.beats().take(16),
                        (world, beat) -> world.spawn(BULLET.at(0, 0).moving(2000, 0)));
        assertThat(Run.of(game).after(8000).state()).hasSize(16).containsOnly("1.500 -1,0");
    }

    @Test
    void aLateListenerMissesAContactUnderWayWhoeverElseListens() {
        var late = diary().start(world -> world.spawn(SHIP.at(500, 500)).spawn(ROCK.at(500, 500)))
                .rule("late", on -> on.after("4n").thenMany(on.collisions(SHIP, ROCK)), Run::note);
        assertThat(Run.of(late).after(1000).state()).isEmpty();
        assertThat(Run.of(late.rule("idle", on -> on.touching(SHIP, ROCK), (world, c) -> world))
                        .after(1000)
                        .state())
                .isEmpty();
    }
}

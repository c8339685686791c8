package dev.downbeat.world.kit;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.world.Edges;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import io.vavr.collection.Array;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.test.StepVerifier;

class SteeringTest {
    private static final Craft STILL = Craft.at(Vec.ZERO);

    @Test
    void thrustActsAlongTheFacing() {
        assertNear(Steering.DEFAULT.thrust(100).step(STILL, 0, 1, 2).place(), Vec.of(200, 0), 1e-6);
        assertNear(
                Steering.DEFAULT
                        .facingOffset(-Math.PI / 2)
                        .step(STILL, 0, 0.5, 1)
                        .velocity(),
                Vec.of(0, -200),
                1e-6);
    }

    @Test
    void dragSlowsACoastingBodyExponentially() {
        Craft after = Steering.DEFAULT.drag(Math.log(2)).step(new Craft(Vec.ZERO, Vec.of(0, 80), 0), 0, 0, 3);
        assertNear(after.velocity(), Vec.of(0, 10), 1e-6);
    }

    @Test
    void thrustWhileTurningFollowsTheExactCurve() {
        Craft after = Steering.DEFAULT.turnSpeed(1).thrust(100).step(STILL, 1, 1, Math.PI);
        assertThat(after.angle()).isEqualTo(Math.PI);
        assertNear(after.place(), Vec.of(200, 100 * Math.PI), 1e-3);
    }

    @ParameterizedTest
    @CsvSource({"30,1e-6", "60,1e-6", "240,1e-6", "144,0.05"})
    void aFlightAtTopSpeedEndsInTheSamePlaceAtAnyTickRate(int rate, double tolerance) {
        Steering ship = Steering.DEFAULT.drag(0.3).topSpeed(250);
        Craft end = Array.range(0, 3 * rate).foldLeft(STILL, (body, tick) -> ship.step(body, -0.2, 1, 1.0 / rate));
        assertThat(end.velocity().length()).isCloseTo(250, within(1e-9));
        assertNear(end.place(), ship.step(STILL, -0.2, 1, 3).place(), tolerance);
    }

    @Test
    void anEntityFliesTheSamePathAsACraft() {
        Steering steering = Steering.DEFAULT.drag(0.3).topSpeed(250);
        Kind<Void> ship = Kind.named("ship")
                .edges(Edges.FREE)
                .update((entity, step) -> steering.steer(entity, 0.2, 1, step.dt()));
        Game<String> game = Game.of("").start(world -> world.spawn(ship.at(0, 0)));
        StepVerifier.withVirtualTime(() -> BeatClock.run(game.tempo(), game::worlds)
                        .map(world -> world.only(ship))
                        .elementAt(240))
                .thenAwait(ofSeconds(3))
                .assertNext(entity -> {
                    assertThat(entity.age()).isGreaterThan(1.9);
                    assertNear(
                            entity.place(),
                            steering.step(STILL, 0.2, 1, entity.age()).place(),
                            1e-6);
                })
                .verifyComplete();
    }

    @Test
    void aBodyWrapsOnlyOnceItIsWhollyOutAndKeepsItsOvershoot() {
        Rect field = Rect.of(0, 0, 100, 50);
        assertThat(Wrapping.wrap(Vec.of(109, -10), 10, field)).isEqualTo(Vec.of(109, -10));
        assertThat(Wrapping.wrap(Vec.of(113, -12), 10, field)).isEqualTo(Vec.of(-7, 58));
        assertThat(Wrapping.wrap(Vec.of(113 + 5 * 120, 0), 10, field)).isEqualTo(Vec.of(-7, 0));
        assertThat(Wrapping.wrap(Rect.of(101, -9, 20, 8), field)).isEqualTo(Rect.of(-19, 49, 20, 8));
    }

    private static void assertNear(Vec actual, Vec expected, double tolerance) {
        assertThat(actual.distanceTo(expected))
                .as("%s from %s", actual, expected)
                .isLessThan(tolerance);
    }
}

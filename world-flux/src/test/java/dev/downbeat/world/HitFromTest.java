package dev.downbeat.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.clock.Hit;
import dev.downbeat.world.geometry.Vec;
import java.time.Duration;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HitFromTest {
    private static final Hit<Void> BOOM = Hit.on("8n", "boom");

    @Test
    void anEntityCarriesItsKindsSoundForAsLongAsItLives() {
        Kind<Void> bee = Kind.named("bee").lifetime("2n").sound(BOOM);
        Run<String> run = Run.of(Game.of("")
                .size(800, 600)
                .start(world -> world.spawn(bee.at(0, 300).moving(800, 0))));

        assertThat(run.after(250).carried().single().hit().pan()).isCloseTo(-0.4, within(1e-6));
        assertThat(run.after(500).carried().single().hit().pan()).isCloseTo(0.4, within(1e-6));
        assertThat(run.after(300).carried()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 1", "1, 500, 0.70", "1, 1000, 0.17", "2, 500, 0.17", "1, 1500, 0", "1, 100000, 0"})
    void aHitIsQuieterTheFurtherItIsFromTheMiddleOfTheScreen(double zoom, double below, double gain) {
        World<String> world = Run.of(Game.of("").size(800, 600)).after(0).camera(Vec.of(7000, 0), zoom);

        assertThat(world.hitFrom(Vec.of(7000, below), BOOM.gain(2))
                        .hits()
                        .last()
                        .hit()
                        .gain())
                .isCloseTo(2 * gain, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"500, 1, 500, 0", "500, 1, 0, -0.8", "500, 1, 750, 0.4", "500, 1, 9000, 0.8", "2000, 2, 1875, -0.4"})
    void aHitIsPannedByItsPlaceOnTheScreen(double camera, double zoom, double x, double pan) {
        Game<String> game = Game.of("")
                .size(1000, 500)
                .rule(
                        "boom",
                        on -> on.after("4n"),
                        (world, time) -> world.camera(Vec.of(camera, 0), zoom).hitFrom(Vec.of(x, 0), BOOM));
        BeatClock clock = BeatClock.manual(game.tempo());
        ArrayList<Double> pans = new ArrayList<>();
        game.worlds(clock, Inputs.script())
                .flatMapIterable(World::hits)
                .subscribe(strike -> pans.add(strike.hit().pan()));
        clock.step(Duration.ofSeconds(1));

        assertThat(pans).hasSize(1);
        assertThat(pans.get(0)).isCloseTo(pan, within(1e-9));
    }
}

package dev.downbeat.world;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import dev.downbeat.world.picture.internal.Drawing;
import dev.downbeat.world.picture.internal.Figure;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class BurstTest {
    /** A half note is a second. */
    private static final Game<Integer> FIELD = Game.of(0).size(1000, 1000);

    private static final Burst DOTS = Burst.at(Vec.ZERO).picture(Picture.dot()).lasting("2n");

    private static List<Drawing> dots(Game<Integer> game, long millis) {
        Run<Integer> run = Run.of(game);
        run.after(millis);
        return dotsIn(Drawing.of(
                List.ofAll(run.worlds).foldLeft(Screen.of(game), Screen::with).picture()));
    }

    private static List<Drawing> dotsIn(Drawing whole) {
        return whole.figure() instanceof Figure.Dot
                ? List.of(whole)
                : List.ofAll(whole.figure().parts()).flatMap(part -> dotsIn(part.within(whole)));
    }

    private static Vec placeOf(Drawing dot) {
        return Vec.of(dot.transform().dx(), dot.transform().dy());
    }

    @Test
    void sparksFillTheirFanFallAndFade() {
        Burst burst = DOTS.count(500)
                .towards(Vec.of(0, -7), 0.6)
                .gravity(Vec.of(800, 0))
                .fade(Ease.LINEAR);
        List<Drawing> dots = dots(FIELD.start(world -> world.burst(burst)), 500);
        List<Vec> flights = dots.map(dot -> placeOf(dot).plus(-100, 0));

        assertThat(dots).hasSize(500).allMatch(dot -> dot.style().opacity() == 0.5);
        assertThat(flights.map(Vec::angle).min().get()).isCloseTo(-Math.PI / 2 - 0.3, within(0.01));
        assertThat(flights.map(Vec::angle).max().get()).isCloseTo(-Math.PI / 2 + 0.3, within(0.01));
        assertThat(flights.map(Vec::length).max().get()).isCloseTo(87.5, within(1.0));
    }

    @Test
    void aTrailLiesEvenlyAlongTheWayThatItsEntityCameAndOutlivesIt() {
        Kind<Void> comet = Kind.named("comet")
                .lifetime(ofSeconds(2))
                .update((it, step) -> it.moving(Vec.polar(300, Math.PI / 2 * (int) (it.age() / 1.5))))
                .trail(DOTS.count(300).reach(0));
        Game<Integer> game = FIELD.start(world -> world.spawn(comet.at(50, 100)));
        List<Double> along =
                dots(game, 1900).map(dot -> placeOf(dot).x() + placeOf(dot).y()).sorted();

        assertThat(dots(game, 1900).map(BurstTest::placeOf))
                .hasSize(300)
                .allMatch(place -> Math.abs(place.y() - 100) < 0.01 || Math.abs(place.x() - 500) < 3);
        assertThat(along.zipWith(along.tail(), (one, next) -> next - one)).allMatch(gap -> Math.abs(gap - 1) < 0.01);
        assertThat(dots(game, 2500).size()).isBetween(145, 150);
        assertThat(dots(game, 3000)).isEmpty();
    }

    @Test
    void aTrailTurnsWithItsEntityAndCanBeShutOff() {
        Burst exhaust = Burst.at(Vec.of(-20, 0)).towards(Vec.of(-1, 0), 0).picture(Picture.dot());
        Kind<Boolean> ship = Kind.named("ship", true).trail((it, world) -> it.data() ? exhaust : exhaust.count(0));
        Game<Integer> game = FIELD.start(
                world -> world.spawn(ship.at(500, 500).facing(Math.PI / 2)).spawn(ship.with(false)));

        assertThat(dots(game, 900).map(BurstTest::placeOf))
                .hasSize(16)
                .allMatch(place -> Math.abs(place.x() - 500) < 1e-6 && place.y() <= 480);
    }

    @Test
    void sparksOfAnyLookLeaveAChapterStorableAndItsChecksumAlone() {
        Game<Integer> plain =
                FIELD.chapters(n -> n).rule("on", on -> on.at("0:1"), (world, time) -> world.state(n -> 1));
        Game<Integer> lit = plain.start(world -> world.burst(DOTS.fade(life -> 0)));
        World<Integer> later = Run.of(lit).after(700);

        assertThat(later.hash()).isEqualTo(Run.of(plain).after(700).hash());
        assertThat(later.chapter().get().toText(lit)).contains("\"sparks\":[]");
    }

    @Test
    void aSpreadInDegreesIsRefused() {
        assertThatThrownBy(() -> DOTS.towards(Vec.of(1, 0), 45)).hasMessageContaining("radians");
    }
}

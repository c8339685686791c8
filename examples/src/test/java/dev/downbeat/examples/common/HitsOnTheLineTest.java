package dev.downbeat.examples.common;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.ClockSettings;
import dev.downbeat.examples.asteroids.Asteroids;
import dev.downbeat.examples.duel.Duel;
import dev.downbeat.examples.dungeon.Dungeon;
import dev.downbeat.examples.lanes.Lanes;
import dev.downbeat.examples.miniasteroids.MiniAsteroids;
import dev.downbeat.examples.parsec.Parsec;
import dev.downbeat.examples.platformer.Platformer;
import dev.downbeat.world.Game;
import io.vavr.Tuple;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** In a player's hands there is a latency, and every sound must still be on the beat. */
class HitsOnTheLineTest {
    private static final Duration GRACE_AND_A_TICK = ofMillis(30).plusNanos(8_333_334);

    static Stream<Arguments> gamesAndLatencies() throws ReflectiveOperationException {
        var mini = MiniAsteroids.class.getDeclaredField("GAME");
        mini.setAccessible(true);
        return Stream.of(
                        (Game<?>) mini.get(null),
                        Duel.GAME,
                        Asteroids.GAME,
                        Parsec.GAME,
                        Platformer.GAME,
                        Dungeon.GAME,
                        Lanes.GAME)
                .flatMap(game ->
                        Stream.of(0, 60, 150).map(millis -> Arguments.of(Named.of(game.name(), game), millis)));
    }

    @ParameterizedTest
    @MethodSource("gamesAndLatencies")
    void noHitIsFurtherFromItsLineThanItsGraceAndATick(Game<?> game, int latency) {
        ClockSettings settings = ClockSettings.of(game.tempo()).seed(3).latency(ofMillis(latency));
        var lateness = game.play(settings, game.bot(), "64m")
                .flatMapIterable(world -> world.hits()
                        .flatMap(strike -> strike.line()
                                .map(line -> Tuple.of(
                                        strike.hit().name(),
                                        strike.time(world.tempo())
                                                .minus(world.tempo().timeOf(line))))))
                .collectList()
                .block();
        assertThat(lateness).hasSizeGreaterThan(20);
        assertThat(List.ofAll(lateness)
                        .filter(hit -> hit._2.compareTo(GRACE_AND_A_TICK) > 0)
                        .distinctBy(hit -> hit._1))
                .isEmpty();
    }
}

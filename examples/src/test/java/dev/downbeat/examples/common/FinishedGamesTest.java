package dev.downbeat.examples.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.clock.BeatClock;
import dev.downbeat.examples.asteroids.Asteroids;
import dev.downbeat.examples.dungeon.Dungeon;
import dev.downbeat.examples.parsec.Parsec;
import dev.downbeat.examples.platformer.Platformer;
import dev.downbeat.world.Game;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the larger games have in common for a player. */
class FinishedGamesTest {
    static Stream<Named<Game<?>>> games() {
        return Stream.<Game<?>>of(Asteroids.GAME, Parsec.GAME, Platformer.GAME, Dungeon.GAME)
                .map(game -> Named.of(game.name(), game));
    }

    private static int bestAfterPlay(Game<?> game, int stored) {
        BeatClock clock = BeatClock.manual(game.tempo());
        AtomicInteger best = new AtomicInteger();
        game.worlds(clock, BestScore.SAVE.loaded(new BestScore(stored)).and(game.bot()))
                .subscribe(world -> best.set(BestScore.in(world)));
        clock.step(Duration.ofSeconds(25));
        return best.get();
    }

    @ParameterizedTest
    @MethodSource("games")
    void aBetterScoreIsSavedAndAWorseOneIsNot(Game<?> game) {
        assertThat(bestAfterPlay(game, 1)).isGreaterThan(1);
        assertThat(bestAfterPlay(game, 999_999)).isEqualTo(999_999);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aClickStartsOnlyAGameThatTheMouseCanPlay(Game<?> game) {
        assertThat(game.controls().find(Control.FIRE::equals).get().takesClicks())
                .isEqualTo(List.of("asteroids", "parsec").contains(game.name()));
    }
}

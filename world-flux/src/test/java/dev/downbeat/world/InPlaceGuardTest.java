package dev.downbeat.world;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.world.replay.Playtest;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.nio.file.Path;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guard reads only a few values a tick, and must still come to everything. */
class InPlaceGuardTest {
    private static final class Purse {
        int coins;
    }

    private static final Kind<Object> CHEST = Kind.named("chest", "empty");

    private static Runnable filling(Purse purse) {
        return () -> purse.coins++;
    }

    /** The change is made by an operator, so that no rule's function is applied after it. */
    private static <S> Game<S> doing(Game<S> game, long millis, Runnable change) {
        return game.rule(
                "meddle",
                on -> on.after(ofMillis(millis)).doOnNext(time -> change.run()).ignoreElement(),
                (world, never) -> world);
    }

    @Test
    void aStateThatNoRuleTouchesIsCheckedWithinTwoTicks() {
        Purse purse = new Purse();
        Run<Purse> run = Run.of(doing(Game.of(purse).bpm(110), 101, filling(purse)));

        assertThat(run.failureWithin(110)).isNull();
        assertThat(run.failureWithin(7)).hasMessageContaining("was changed in place");
    }

    @Test
    void soIsTheStateThatAGameStartsWith() {
        Purse purse = new Purse();
        Game<Purse> game = Game.of(purse).start(world -> {
            purse.coins++;
            return world;
        });

        assertThat(Run.of(game).failureWithin(0)).hasMessageContainingAll("start", "was changed in place");
    }

    @Test
    void andOneThatARuleMakesLater() {
        Purse purse = new Purse();
        Game<Object> game = Game.<Object>of("none")
                .rule("find", on -> on.after(ofMillis(50)), (world, time) -> world.state(old -> purse));

        assertThat(Run.of(doing(game, 101, filling(purse))).failureWithin(120))
                .hasMessageContaining("was changed in place");
    }

    @Test
    void dataIsWatchedFromItsSpawn() {
        Purse purse = new Purse();
        Game<Integer> game = Game.of(0).start(world -> world.spawn(List.of(CHEST.at(0, 0), CHEST.with(purse))));

        assertThat(Run.of(doing(game, 21, filling(purse))).failureWithin(30)).hasMessageContaining("a chest's data");
    }

    @Test
    void dataThatIsGivenLaterIsSampled() {
        Purse purse = new Purse();
        Game<Integer> game =
                Game.of(0).start(world -> world.spawn(CHEST.at(0, 0))).update(CHEST, (it, step) -> it.with(purse));

        assertThat(Run.of(doing(game, 135, filling(purse))).failureWithin(145)).hasMessageContaining("a chest's data");
    }

    @Test
    void itGoesOnLookingAfterItHasSpentAllThatItHadSavedUp() {
        Purse purse = new Purse();
        Game<Array<Purse>> game = Game.of(Array.fill(300, Purse::new).append(purse));

        assertThat(Run.of(doing(game, 3000, filling(purse))).failureWithin(4000))
                .hasMessageContaining("state[300]");
    }

    /** Gives the last of some chests the purse, after its spawn. */
    private static Game<Integer> lastOf(int chests, Purse purse) {
        return Game.of(0)
                .bpm(110)
                .start(world -> world.spawn(List.fill(chests, () -> CHEST.with(new Purse()))))
                .rule(
                        "give",
                        on -> on.after(ofMillis(50)),
                        (world, time) -> world.update(world.all(CHEST).last(), it -> it.with(purse)));
    }

    @Test
    void everyoneIsSampledInTurnHoweverManyAreWatched() {
        Purse purse = new Purse();

        assertThat(Run.of(doing(lastOf(60, purse), 9000, filling(purse))).failureWithin(10_000))
                .hasMessageContaining("a chest's data");
    }

    @Test
    void aPlaytestChecksEveryoneOnEachTick(@TempDir Path folder) {
        Purse purse = new Purse();
        Playtest<Integer> playtest = Playtest.of(doing(lastOf(500, purse), 70, filling(purse)));

        assertThatThrownBy(playtest.seeds(1).bars(1).saveIn(folder)::run)
                .hasMessageContaining("a chest's data was changed in place");
    }

    @Test
    void aRandomGeneratorIsRefused() {
        for (Object generator : List.of(new Random(1), new SplittableRandom(1), RandomGenerator.getDefault())) {
            Game<Integer> inData = Game.of(0).start(world -> world.spawn(CHEST.with(generator)));

            assertThat(Run.of(Game.of(List.of(1, generator))).failureWithin(0))
                    .hasMessageContainingAll("state[1]: it is a random generator", "world.roll");
            assertThat(Run.of(inData).failureWithin(0))
                    .hasMessageContaining("a chest's data: it is a random generator");
        }
    }

    @Test
    void theJdksOwnCountersAreRead() {
        AtomicIntegerArray counts = new AtomicIntegerArray(2);

        assertThat(Run.of(doing(Game.of(counts), 101, () -> counts.set(1, 1))).failureWithin(120))
                .hasMessageContaining("state was changed in place");
    }
}

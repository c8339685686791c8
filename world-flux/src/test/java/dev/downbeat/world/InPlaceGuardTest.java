package dev.downbeat.world;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Array;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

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
}

package dev.downbeat.examples.duel;

import static java.time.Duration.ofMillis;

import dev.downbeat.clock.Splice;
import dev.downbeat.examples.duel.State.Stage;
import dev.downbeat.marbles.Marbles;
import dev.downbeat.world.Game;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import reactor.core.publisher.Flux;

/** Ways into a fight, for the tests. */
final class Fights {
    private Fights() {}

    static Setup normal(Boss boss) {
        return Setup.FIRST.boss(boss);
    }

    static Setup hard(Boss boss) {
        return normal(boss).difficulty(Difficulty.HARD);
    }

    /** A fight whose song is at some bar when the case's bar 1 begins. */
    static Marbles<State> from(Setup setup, long songBar) {
        State ready = State.TITLE.setup(first -> setup);
        Splice splice = Splice.at(1, ready.piece().tempo()).from(songBar);
        return Marbles.of(Duel.GAME)
                .score(Duel.SCORE)
                .step("8n")
                .latency(ofMillis(60))
                .given(ready)
                .change(
                        "-x",
                        world -> world.splice(splice)
                                .state(state -> state.at(Stage.FIGHT).splice(Option.some(splice))));
    }

    static Game<State> ready(Setup setup) {
        return Duel.GAME.start(
                world -> world.state(state -> state.setup(first -> setup).afresh(Stage.READY)));
    }

    static Flux<World<State>> fight(Setup setup, Function<World<State>, List<Control>> bot) {
        return fight(setup, Duel.GAME.bot(bot).bot());
    }

    static Flux<World<State>> fight(Setup setup, Inputs inputs) {
        return ready(setup)
                .play(inputs, "120m")
                .takeUntil(world -> world.state().isOver());
    }
}

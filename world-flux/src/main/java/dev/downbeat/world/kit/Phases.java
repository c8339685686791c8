package dev.downbeat.world.kit;

import static dev.downbeat.world.input.Control.FIRE;

import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The way from the title screen into play, and from game over into play again. */
public final class Phases {
    private Phases() {}

    /**
     * Returns rules that run a game's own while it is playing. Fire starts it, on an empty field. After game over, fire
     * is ignored for a bar, so that a last frantic shot does not skip the result.
     *
     * @param newGame turns the title's state, or the last game's, into that of a game that is playing
     */
    public static <S extends Phased> Rules<S> around(UnaryOperator<S> newGame, Rules<S> play) {
        BiFunction<World<S>, Object, World<S>> begin =
                (world, press) -> world.clear().state(newGame);
        return Rules.<S>empty()
                .during(
                        state -> state.phase() == Phase.TITLE,
                        Rules.<S>empty().rule("start", on -> on.pressed(FIRE), begin))
                .during(Phased::isPlaying, play)
                .during(
                        state -> state.phase() == Phase.OVER,
                        Rules.<S>empty().rule("restart", on -> on.after("1m").thenMany(on.pressed(FIRE)), begin));
    }

    /** Returns a bot that taps fire on every off-beat until the game is playing, and then leaves it to a player. */
    public static <S extends Phased> Function<World<S>, Iterable<Control>> bot(
            Function<World<S>, Iterable<Control>> player) {
        return world -> {
            if (world.state().isPlaying()) {
                return player.apply(world);
            }
            return world.phase() >= 0.5 ? List.of(FIRE) : List.empty();
        };
    }
}

package dev.downbeat.examples.duel;

import static dev.downbeat.world.input.Control.DOWN;
import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.RIGHT;
import static dev.downbeat.world.input.Control.UP;

import dev.downbeat.world.Game;
import dev.downbeat.world.On;
import dev.downbeat.world.input.Control;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.BiFunction;
import reactor.core.publisher.Flux;

/** Each player's controls, in the order of the {@link Move}s. */
record Keys(Seq<Control> first, Seq<Control> second) {
    /** The one direction that is no move. */
    static final Control MENU_LEFT = LEFT.label("LEFT IN MENUS");

    static final Keys USUAL =
            of(Array.of(FIRE.boundTo("Space", "Enter").withoutClicks(), RIGHT, DOWN, UP), Array.of("M", "L", "K", "I"));

    static Keys of(Seq<Control> controls, Seq<String> keysOfTheSecond) {
        Seq<Control> first = controls.zipWith(Move.ALL, (control, move) -> control.label(move.name()));
        return new Keys(
                first,
                first.zipWith(
                        keysOfTheSecond, (control, key) -> control.forPlayer(2).boundTo(key)));
    }

    Control of(int player, Move move) {
        return (player == 1 ? first : second).get(Move.ALL.indexOf(move));
    }

    /** Gives a game these controls and some more, in the order in which its Controls page lists them. */
    Game<State> listedIn(Game<State> game, Control... more) {
        Seq<Control> all = List.of(1, 2)
                .flatMap(player -> Move.FROM_THE_TOP.map(move -> of(player, move)))
                .appendAll(List.of(more));
        return game.controls(all.head(), all.tail().toJavaArray(Control[]::new));
    }

    /** Merges a stream for each move of each player who has joined. */
    static <T> Flux<T> forEach(On<State> on, BiFunction<Integer, Move, Flux<T>> stream) {
        return Flux.merge(List.rangeClosed(1, on.world().state().players())
                .flatMap(player -> Move.ALL.map(move -> stream.apply(player, move))));
    }
}

package dev.downbeat.world.internal.running;

import dev.downbeat.clock.Tempo;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.input.Control;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * All that a run needs of a game.
 *
 * @param rules installs the rules in a scope
 * @param mover makes one run's mover
 */
public record Blueprint<S>(
        S state,
        Consumer<Scope<S>> rules,
        Seq<Control> controls,
        Field field,
        UnaryOperator<Object> stateSum,
        Supplier<Mover> mover,
        Failures failures) {

    /** Makes the exception that ends a run. */
    @FunctionalInterface
    public interface Failures {
        GameFailure of(String culprit, Tempo tempo, Duration time, Throwable cause);
    }
}

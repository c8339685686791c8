package dev.downbeat.world;

import dev.downbeat.clock.internal.Owner;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.reactivestreams.Publisher;
import reactor.core.publisher.BaseSubscriber;

/** One running rule: listens to its stream, and queues each event for the next tick. */
final class Rule<S, E> extends BaseSubscriber<E> {
    private final String name;
    private final Scope<S> scope;
    private final BiFunction<World<S>, E, World<S>> then;
    private final Owner owner;

    private Rule(String name, Scope<S> scope, BiFunction<World<S>, E, World<S>> then) {
        this.name = name;
        this.scope = scope;
        this.then = then;
        this.owner = new Owner(failure -> scope.simulation.fail("rule \"" + name + "\"", failure));
    }

    static <S, E> void install(
            String name, Function<On<S>, Publisher<E>> when, BiFunction<World<S>, E, World<S>> then, Scope<S> scope) {
        Rule<S, E> rule = new Rule<>(name, scope, then);
        scope.onClose(rule);
        Owner.run(rule.owner, () -> when.apply(new On<>(scope)).subscribe(rule));
    }

    @Override
    protected void hookOnNext(E event) {
        if (isDisposed()) {
            return;
        }
        if (scope.simulation.timeline.isOnClock()) {
            scope.simulation.queue(name, scope, world -> then.apply(world, event));
        } else {
            cancel();
            owner.fail(Owner.offClock("emitted off the clock"));
        }
    }

    @Override
    protected void hookOnError(Throwable failure) {
        owner.fail(failure);
    }
}

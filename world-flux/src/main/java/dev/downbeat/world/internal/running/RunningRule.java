package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.world.internal.snapshot.Snapshot;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.reactivestreams.Publisher;
import reactor.core.publisher.BaseSubscriber;
import reactor.util.context.Context;

/** One running rule: listens to its stream, and queues each event for the next tick. */
public final class RunningRule<S, E> extends BaseSubscriber<E> {
    private final String name;
    private final Scope<S> scope;
    private final BiFunction<Snapshot<S>, E, Snapshot<S>> then;
    private final Blame blame;

    private RunningRule(String name, Scope<S> scope, BiFunction<Snapshot<S>, E, Snapshot<S>> then) {
        this.name = name;
        this.scope = scope;
        this.then = then;
        this.blame = new Blame(culprit(name), scope.simulation::fail);
    }

    public static <S, E> void install(
            String name, Supplier<Publisher<E>> when, BiFunction<Snapshot<S>, E, Snapshot<S>> then, Scope<S> scope) {
        RunningRule<S, E> rule = new RunningRule<>(name, scope, then);
        scope.onClose(rule);
        Blame.run(rule.blame, () -> when.get().subscribe(rule));
    }

    static String culprit(String name) {
        return "rule \"" + name + "\"";
    }

    @Override
    public Context currentContext() {
        return scope.simulation.subscribersContext;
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
            blame.fail(Blame.emittedOffClock());
        }
    }

    @Override
    protected void hookOnError(Throwable failure) {
        blame.fail(failure);
    }
}

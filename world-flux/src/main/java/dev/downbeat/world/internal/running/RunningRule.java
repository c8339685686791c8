package dev.downbeat.world.internal.running;

import dev.downbeat.clock.internal.queue.Blame;
import java.util.function.Supplier;
import org.reactivestreams.Publisher;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Operators;
import reactor.util.context.Context;

/** One running rule: listens to its stream, and queues each event. */
public final class RunningRule<S, E> extends BaseSubscriber<E> {
    private final Reaction<S, E> reaction;
    private final Simulation simulation;
    private final Blame blame;
    private final Context context;
    private boolean completed;

    private RunningRule(Reaction<S, E> reaction) {
        this.reaction = reaction;
        this.simulation = reaction.scope().simulation;
        this.blame = new Blame(reaction.culprit(), this::fail);
        this.context = blame.context(simulation.subscribersContext);
    }

    private void fail(String culprit, Throwable cause) {
        if (simulation.supervisor.isOver() && !simulation.supervisor.hasFailed()) {
            // A clean-up threw as the run was stopped, so only the log is left to tell.
            Operators.onErrorDropped(cause, simulation.subscribersContext);
        }
        simulation.supervisor.fail(culprit, cause);
    }

    public static <S, E> void install(Supplier<Publisher<E>> when, Reaction<S, E> then) {
        if (then.scope().leavesOut(then.name())) {
            return;
        }
        RunningRule<S, E> rule = new RunningRule<>(then);
        then.scope().onClose(rule);
        rule.simulation.observer.subscribed(rule);
        Blame.run(rule.blame, () -> when.get().subscribe(rule));
    }

    public String name() {
        return reaction.name();
    }

    public boolean isScript() {
        return reaction.sort().equals("script");
    }

    /** Tells whether it still belongs to the game: its scene runs, and no chapter has replaced it. */
    public boolean isInstalled() {
        return !reaction.scope().isClosed();
    }

    public boolean hasCompleted() {
        return completed;
    }

    /** Counts the events that a slow operator is holding up. */
    public int waitingEvents() {
        return blame.waitingEvents();
    }

    @Override
    protected void hookOnComplete() {
        completed = true;
    }

    @Override
    public Context currentContext() {
        return context;
    }

    @Override
    protected void hookOnNext(E event) {
        if (isDisposed()) {
            return;
        }
        if (simulation.timeline.isOnClock()) {
            simulation.observer.emitted(this, simulation.timeline.now());
            simulation.queue(reaction, event);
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
